"""Suggestions and winning chances, worked out in processes that give way to all other work."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from queue import Empty, LifoQueue

from dagor.battles.counsel import Asking, suggest
from dagor.battles.thinking import JobT, ResultT, Thinker
from dagor.bots.deep.advice import Advice
from dagor.web import storage
from dagor.web.models import Game

_WORKERS = 2
_PATIENCE = 15.0
"""Seconds for which a request waits for a worker."""

_thinkers: list[LifoQueue[Thinker]] = []
"""The idle ones, while a server runs."""


class Busy(Exception):
    def __init__(self) -> None:
        super().__init__("The server is busy thinking for others. Try again in a moment.")


@contextmanager
def running() -> Iterator[None]:
    thinkers, idle = [Thinker(humble=True) for _ in range(_WORKERS)], LifoQueue[Thinker]()
    for thinker in thinkers:
        idle.put(thinker)
    _thinkers.append(idle)
    try:
        yield
    finally:
        _thinkers.remove(idle)
        for thinker in thinkers:
            thinker.close()


def consult(work: Callable[[JobT], ResultT], job: JobT) -> ResultT:
    """Outside a server, it is done here. Raises `Busy`, and whatever the work raises."""
    if not _thinkers:
        return work(job)
    idle = _thinkers[0]
    try:
        thinker = idle.get(timeout=_PATIENCE)
    except Empty:
        raise Busy from None
    try:
        return thinker.run(work, job)
    finally:
        idle.put(thinker)


def advice_for(row: Game, player: int) -> Advice:
    # Refused here, where it costs nothing.
    storage.peek(row).battle.view_for_orders(player, [])
    return _advice(row, row.revision, player)


@lru_cache(maxsize=32)
def _advice(row: Game, revision: int, player: int) -> Advice:
    return consult(suggest, Asking(storage.job_of(row), player))
