"""The words of terms.yaml."""

from functools import cache
from pathlib import Path

from pydantic import BaseModel

from dagor.content import files


class Terms(BaseModel):
    traits: dict[str, dict[str, str]]
    """Under their headings."""
    characteristics: dict[str, str]
    rolls: dict[str, str]
    states: dict[str, str]
    statuses: dict[str, tuple[str, str]]
    twists: dict[str, str]


@cache
def terms() -> Terms:
    return files.read(Path(__file__).with_suffix(".yaml")).parse(Terms)
