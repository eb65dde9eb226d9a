"""The computer's play at a sitting, as a job for a worker process."""

from __future__ import annotations

import json
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor
from contextlib import ExitStack
from dataclasses import dataclass
from threading import Lock, Thread
from typing import TypeVar

from dagor.battles.any_sitting import Record
from dagor.battles.packing import packed, unpacked
from dagor.battles.recent import Recent
from dagor.battles.rulesets import ruleset_of, scenario_in
from dagor.battles.seats import Seat
from dagor.battles.shapes import AnyScenario
from dagor.battles.workers import pool
from dagor.content.files import Source
from dagor.content.library import library

JobT = TypeVar("JobT")
ResultT = TypeVar("ResultT")

_PATIENCE = 0.1
"""Seconds after which the phases played so far are handed back, for the players to watch."""
IDLE = 300.0
"""Seconds after which a worker that has had no job ends, unless it is being kept warm."""


@dataclass
class Job:
    scenario: str
    """Its document, as JSON text."""
    seats: list[Seat]
    snapshot: bytes
    """Packed, as it is stored."""


@Recent
def saved_scenario(document: str) -> AnyScenario:
    scenario = scenario_in(Source("The saved scenario", json.loads(document)))
    # As the game opens, or its first drag would stall.
    ruleset_of(scenario).prepare(scenario, long_run=False)
    return scenario


def think(job: Job) -> list[Record]:
    """A record for each phase played, and at least one. The last says whether more is due.

    They are to be stored together, so only the last and the first of a turn keep their snapshots.
    Those come packed, which spares the server.
    """
    scenario = saved_scenario(job.scenario)
    sitting = ruleset_of(scenario).resume(scenario, job.seats, unpacked(job.snapshot))
    records: list[Record] = []
    until = time.monotonic() + _PATIENCE
    more = True
    while more:
        sitting.play_on()
        record = sitting.take_record()
        more = record.due and time.monotonic() < until
        record.snapshot = packed(record.snapshot) if record.opens_turn or not more else None
        records.append(record)
    return records


class Thinker:
    """A worker process for one thread at a time, started when wanted and again if it dies."""

    def __init__(self, humble: bool = False) -> None:
        self._humble = humble
        self._open = ExitStack()
        self._worker: Executor | None = None
        self._busy = Lock()
        self._used, self._kept_warm = 0.0, False

    def warm(self) -> None:
        """Have it read the packs now, so that the first job need not wait for that."""
        self._kept_warm = True
        self._started().submit(_warm)

    def think(self, job: Job) -> list[Record]:
        return self.run(think, job)

    def run(self, work: Callable[[JobT], ResultT], job: JobT) -> ResultT:
        """Raises `BrokenExecutor` if the job outlasts a second worker as well."""
        with self._busy:
            try:
                return self._attempt(work, job)
            except BrokenExecutor:
                return self._attempt(work, job)
            finally:
                self._used = time.monotonic()

    def close(self) -> None:
        self._worker = None
        self._open.close()

    def _end_when_idle(self, worker: Executor) -> None:
        while self._worker is worker:
            time.sleep(IDLE / 4)
            with self._busy:
                if self._worker is worker and time.monotonic() > self._used + IDLE:
                    self.close()

    def _attempt(self, work: Callable[[JobT], ResultT], job: JobT) -> ResultT:
        try:
            return self._started().submit(work, job).result()
        except BrokenExecutor:
            self.close()
            raise

    def _started(self) -> Executor:
        if self._worker is None:
            self._worker = self._open.enter_context(pool(1, self._humble))
            if not self._kept_warm:
                Thread(target=self._end_when_idle, args=[self._worker], daemon=True).start()
        return self._worker


def _warm() -> None:
    library()
