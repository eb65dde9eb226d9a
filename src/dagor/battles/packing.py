"""Large JSON values as few bytes. Most of their text is the same names over again."""

import zlib
from typing import Any

from pydantic_core import from_json, to_json

_FASTEST = 1


def packed(value: Any) -> bytes:
    return zlib.compress(to_json(value), _FASTEST)


def unpacked(stored: bytes | str) -> Any:
    """Plain JSON text is read as well."""
    return from_json(stored if isinstance(stored, str) else zlib.decompress(stored))
