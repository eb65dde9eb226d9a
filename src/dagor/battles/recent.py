"""A cache that is as large as the number of games being played, and shrinks when they stop."""

from collections import OrderedDict
from collections.abc import Callable
from threading import Lock
from time import monotonic
from typing import Generic, TypeVar

ValueT = TypeVar("ValueT")

FEWEST, MOST = 16, 400
LINGER = 600.0  # seconds


class Recent(Generic[ValueT]):
    """Keeps the last `FEWEST` results, and up to `MOST` that were wanted in the last `LINGER`."""

    def __init__(self, make: Callable[[str], ValueT]) -> None:
        self._make = make
        self._kept: OrderedDict[str, tuple[float, ValueT]] = OrderedDict()
        self._lock = Lock()

    def __call__(self, key: str) -> ValueT:
        kept = self._kept
        value = found[1] if (found := kept.get(key)) else self._make(key)
        with self._lock:
            now = monotonic()
            kept[key] = now, value
            kept.move_to_end(key)
            while len(kept) > MOST or (
                len(kept) > FEWEST and next(iter(kept.values()))[0] < now - LINGER
            ):
                kept.popitem(last=False)
        return value

    def cache_clear(self) -> None:
        with self._lock:
            self._kept.clear()
