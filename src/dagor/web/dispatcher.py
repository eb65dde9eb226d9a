"""Handing the computer's play to worker processes, and storing what they send back.

What is due is read from the database, so it goes on with no page open and after a restart. Several
server processes may each think about one game, but the revision lets only one store its play.
"""

import logging
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from queue import LifoQueue, SimpleQueue
from threading import Event, Lock, Thread
from typing import Any

from django.db import DatabaseError, close_old_connections
from django.db.models import Exists, Model, OuterRef, QuerySet
from django.utils import timezone

from dagor.battles.any_sitting import Record
from dagor.battles.thinking import Job, Thinker, think
from dagor.battles.workers import cores
from dagor.bots import EFFORTS
from dagor.core.errors import UnreadableSteps
from dagor.web import storage
from dagor.web.models import Game, Seat
from dagor.web.safekeeping import troubles

MOST_WORKERS = 4
_SWEEP = 1.0
"""Seconds between looks for a game that is due, which is left that long to whoever made it so."""
_RETRY = 30.0
"""Seconds for which a game is left alone after the computer has failed at it."""
_RETRY_SOON = 5.0
"""The same, if the disk or a worker was at fault."""

_log = logging.getLogger("django.dagor")

Run = Callable[[Callable[[Any], Any], Any], Any]
"""Has a worker call a function with a job."""


@dataclass(frozen=True)
class Duty:
    """Something that the computer plays in. Its rows have an `id`, `due` and `updated`."""

    model: type[Model]
    due: Callable[[], QuerySet[Any]]
    play: Callable[[str, Run], bool]
    """As `play_due`."""
    covers: Callable[[Any], bool] = lambda _: True
    """Whether `due` would give a row that is due."""


def play_due(game_id: str, think: Callable[[Job], list[Record]]) -> bool:
    """Store one stretch of the computer's play, if any is due. True if more may be."""
    row = storage.game_called(game_id)
    if row is None or not row.due:
        return False
    try:
        storage.store_play(row, think(storage.job_of(row)))
    except storage.Overtaken:
        return True
    except UnreadableSteps:
        return storage.open_game(row).row.due
    return row.due


def _battles(searching: bool) -> Duty:
    seated = Exists(Seat.objects.filter(game=OuterRef("id"), bot__in=EFFORTS))
    return Duty(
        Game,
        lambda: Game.objects.filter(seated if searching else ~seated, due=True),
        lambda game_id, run: play_due(game_id, partial(run, think)),
        lambda game: any(seat.bot in EFFORTS for seat in game.seated) == searching,
    )


BATTLES = _battles(searching=False)
DEEP_BATTLES = _battles(searching=True)
"""Those with a bot that searches. They have workers of their own, and so hold up no others."""
_Task = tuple[Duty, str]


class Dispatcher:
    """Games take turns at the workers, so that no great battle holds up a small one for long."""

    def __init__(self, workers: int, duties: Sequence[Duty], humble: bool = False) -> None:
        """`humble` workers give way to other processes, and none starts before it is wanted."""
        self._humble = humble
        self._duties = {duty.model: duty for duty in duties}
        self._queue: SimpleQueue[_Task | None] = SimpleQueue()
        # The worker that was used last has the scenario built, and the rest need never start.
        self._thinkers: LifoQueue[Thinker] = LifoQueue()
        self._lock = Lock()
        self._in_hand: dict[_Task, bool] = {}
        """The games that are queued or being played, and whether each has been woken since."""
        self._failed: dict[_Task, float] = {}
        self._stopping = Event()
        self._runners = [Thread(target=self._run, daemon=True) for _ in range(workers)]

    @contextmanager
    def running(self) -> Iterator[None]:
        thinkers = [Thinker(self._humble) for _ in self._runners]
        if not self._humble:
            thinkers[-1].warm()
        for thinker in thinkers:
            self._thinkers.put(thinker)
        threads = [*self._runners, Thread(target=self._sweep, daemon=True)]
        for thread in threads:
            thread.start()
        storage.changed.connect(self._on_change)
        try:
            yield
        finally:
            storage.changed.disconnect(self._on_change)
            self._stopping.set()
            for _ in self._runners:
                self._queue.put(None)
            for thread in threads:
                thread.join()
            for thinker in thinkers:
                thinker.close()

    def _on_change(self, sender: type[Model], game: Any, **_: object) -> None:
        duty = self._duties.get(sender)
        if duty is not None and game.due and duty.covers(game):
            self._wake((duty, game.id))

    def _wake(self, task: _Task) -> None:
        with self._lock:
            if task not in self._in_hand:
                self._queue.put(task)
            self._in_hand[task] = True

    def _sweep(self) -> None:
        while True:
            try:
                for duty in self._duties.values():
                    left = duty.due().filter(updated__lt=timezone.now() - timedelta(0, _SWEEP))
                    for key in left.values_list("id", flat=True):
                        if time.monotonic() > self._failed.get((duty, key), 0.0):
                            self._wake((duty, key))
            except DatabaseError:
                _log.exception("The games that are due could not be read.")
            close_old_connections()
            if self._stopping.wait(_SWEEP):
                return

    def _run(self) -> None:
        while (task := self._queue.get()) is not None and not self._stopping.is_set():
            self._in_hand[task] = False
            more = self._play(task)
            with self._lock:
                if more or self._in_hand[task]:
                    self._queue.put(task)
                else:
                    del self._in_hand[task]

    def _play(self, task: _Task) -> bool:
        thinker, (duty, key) = self._thinkers.get(), task

        def run(work: Callable[[Any], Any], job: Any) -> Any:
            close_old_connections()
            return thinker.run(work, job)

        try:
            more = duty.play(key, run)
            troubles.stalled.pop(key, None)
            return more
        except Exception as error:
            troubles.note_stall(key, error)
            _log.exception("The computer could not play in game %s, and will try again.", key)
            rest = _RETRY_SOON if troubles.trouble(error) else _RETRY
            self._failed[task] = time.monotonic() + rest
            self._in_hand[task] = False
            return False
        finally:
            close_old_connections()
            self._thinkers.put(thinker)


def workers() -> int:
    """Two at least, so that one long phase never stops every other game."""
    return max(2, min(cores(), MOST_WORKERS))
