"""Worker processes that start clean, leave Ctrl+C to their parent, and never outlive it."""

from __future__ import annotations

import os
import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ProcessPoolExecutor, wait
from contextlib import ExitStack, contextmanager
from itertools import islice
from multiprocessing import parent_process
from multiprocessing.context import SpawnContext, SpawnProcess
from threading import Lock, Thread
from types import ModuleType
from typing import Any, TypeVar

from dagor.battles.garbage import collect_seldom

TaskT = TypeVar("TaskT")
ResultT = TypeVar("ResultT")

_STARTING = Lock()
_GLANCE = 0.25
"""Seconds between calls of a `watch`."""


def cores() -> int:
    """How many this process is allowed to use."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def pool(workers: int, humble: bool = False) -> Iterator[Executor]:
    """Workers for functions of importable modules. An error or Ctrl+C ends them at once.

    `humble` ones give way to other processes, except on Windows.
    """
    context = _Context()
    with ProcessPoolExecutor(workers, context, _attend, (humble,)) as executor:
        try:
            yield executor
        except BaseException:
            for worker in context.workers:
                if worker.is_alive():
                    worker.terminate()
            raise


def as_finished(
    executor: Executor,
    work: Callable[[TaskT], ResultT],
    tasks: Iterable[TaskT],
    at_once: int,
    watch: Callable[[], None] | None = None,
) -> Iterator[ResultT]:
    """Results in any order. Unlike `Executor.map`, this never holds more than `at_once` tasks.

    `watch` is called while it waits, and may raise.
    """
    waiting = iter(tasks)
    running: set[Future[ResultT]] = set()
    while True:
        running |= {executor.submit(work, task) for task in islice(waiting, at_once - len(running))}
        if not running:
            return
        finished, running = wait(running, _GLANCE if watch else None, FIRST_COMPLETED)
        if watch is not None:
            watch()
        yield from (future.result() for future in finished)


class _Worker(SpawnProcess):
    def start(self) -> None:
        with _STARTING, ExitStack() as undo:
            # Python would run the caller's script again in each worker, with all that it imports.
            undo.callback(sys.modules.__setitem__, "__main__", sys.modules["__main__"])
            sys.modules["__main__"] = ModuleType("__main__")
            if sys.platform != "win32":
                # The worker inherits the mask, which covers it until `_attend` has run.
                mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
                undo.callback(signal.pthread_sigmask, signal.SIG_SETMASK, mask)
            super().start()


class _Context(SpawnContext):
    def __init__(self) -> None:
        self.workers: list[_Worker] = []

    def Process(self, **details: Any) -> _Worker:  # type: ignore[override]
        self.workers.append(_Worker(**details))
        return self.workers[-1]


def _attend(humble: bool) -> None:
    collect_seldom()
    if humble and sys.platform != "win32":
        os.nice(10)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=exit_with_parent, daemon=True).start()


def exit_with_parent() -> None:
    """Wait, in a thread of a spawned process, and end the process however its parent ends."""
    parent = parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
