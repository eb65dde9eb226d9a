"""Keeping Python's cycle collector out of the way of a long run of battles."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_ALLOCATIONS = 200_000


@contextmanager
def seldom_collected() -> Iterator[None]:
    """Otherwise each full collection walks all of the content and the atlases, and there are many.

    It holds for the whole process, so a server's requests must not use it.
    """
    usual = gc.get_threshold()
    gc.freeze()
    gc.set_threshold(_ALLOCATIONS, *usual[1:])
    try:
        yield
    finally:
        gc.set_threshold(*usual)
        gc.unfreeze()


def collect_seldom() -> None:
    """For the whole of a process that is Dagor's own: a fifth of a start went in finding none.

    A full collection stops a busy server for half a second, so it comes only every few minutes.
    """
    gc.set_threshold(30_000, 1, 100)
