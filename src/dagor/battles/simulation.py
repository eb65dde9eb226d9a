"""Thousands of battles by bots, on as many cores as are worth starting."""

from __future__ import annotations

import json
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from time import process_time
from typing import Unpack

from dagor.battles.crews import fighting, hired
from dagor.battles.match import Match, ScenarioGiven, Setting, arrange
from dagor.battles.rulesets import scenario_in
from dagor.battles.shapes import AnyScenario
from dagor.battles.tally import Tally
from dagor.content.files import Source
from dagor.core.errors import BadInput

_SECONDS_A_BATCH = 0.2
_GAMES_WORTH_A_WHOLE_ATLAS = 100


def simulate(
    scenario: ScenarioGiven,
    games: int,
    *,
    bots: str | Sequence[str] = "quick",
    seed: int | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Callable[[int], object] | None = None,
    **setting: Unpack[Setting],
) -> Tally:
    """Let bots fight many battles. The result never depends on the number of `workers`.

    `scenario`, `bots`, `seed` and the `setting` are as for `play`. By default every core is used,
    unless the run is too short to gain; or the Dask cluster whose `scheduler` is at an address.
    `progress` is called now and then with the number of games finished.
    """
    if games < 1:
        raise BadInput(f"The number of games must be at least 1, not {games}.")
    match = arrange(scenario, bots, seed, **setting)
    pace = match.games_a_second
    total = _empty_tally(match)
    with hired(workers, scheduler, games, pace) as crew:
        size = max(1, min(round(pace * _SECONDS_A_BATCH), games // crew.size))
        batches = (range(first, min(first + size, games)) for first in range(0, games, size))
        long_run = games // crew.size >= _GAMES_WORTH_A_WHOLE_ATLAS
        work = partial(_fight, match, long_run)
        if crew.executor is not None:
            document = json.dumps(match.scenario.document())
            work = partial(_fight_in_worker, document, match.bots, match.seed, long_run)
        for tally in crew.finish(work, batches):
            total.add(tally)
            if progress is not None:
                progress(total.games)
    return total


def _empty_tally(match: Match) -> Tally:
    return Tally(match.sides, match.bots, match.seed, dict.fromkeys(match.sides, 0))


def _fight(match: Match, long_run: bool, games: range) -> Tally:
    tally = _empty_tally(match)
    with fighting():
        match.rules.prepare(match.scenario, long_run)
        started = process_time()
        for game in games:
            tally.count(match.fight(game).table)
        tally.cpu_seconds = process_time() - started
    return tally


def _fight_in_worker(
    document: str, bots: tuple[str, ...], seed: int, long_run: bool, games: range
) -> Tally:
    return _fight(Match(_scenario(document), bots, seed), long_run, games)


@lru_cache(maxsize=1)
def _scenario(document: str) -> AnyScenario:
    return scenario_in(Source("scenario", json.loads(document)))
