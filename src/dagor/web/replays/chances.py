"""The plot of each side's chances of winning, turn by turn, once a battle is over."""

import json
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from math import hypot, sqrt

from dagor.battles.counsel import Hindsight, Outlook, outlooks
from dagor.battles.reports import SideReport
from dagor.web.counsel import consult
from dagor.web.replays.charts import Tick, share, stride
from dagor.web.replays.replay import Replay

_A_SWING = 20
"""Points of chance that a turn must gain a side for it to be named, however many the games."""


@dataclass
class Course:
    side: SideReport
    legs: list[tuple[str, str, str, str]]


@dataclass
class ChanceChart:
    turns: list[Tick]
    levels: list[Tick]
    courses: list[Course]
    rows: list[tuple[int, list[int], int]]
    """A turn, each side's chance in a hundred as it began, and the games that this rests on."""
    swing: str
    fewest: int
    """The games behind the least sure row."""
    error: int
    """By how many points that may be out."""


def has_chances(replay: Replay) -> bool:
    return replay.report.over and any(each.turn for each in replay.recording.checkpoints[:-1])


@lru_cache(maxsize=8)
def chance_chart(replay: Replay) -> ChanceChart:
    """Of a replay that `has_chances`. A draw is shared between the sides."""
    recording, report = replay.recording, replay.report
    found = consult(outlooks, Hindsight(json.dumps(recording.scenario), recording.checkpoints))
    first, end = found[0].turn, max(report.turns or 0, found[-1].turn) + 1
    result = Outlook(end, 1, [int(side.id == report.winner) for side in report.sides])
    chances = {each.turn: _chances(each) for each in [*found, result]}
    courses = []
    for place, side in enumerate(report.sides):
        spots = [
            (share(t - first, end - first), share(100 - c[place], 100)) for t, c in chances.items()
        ]
        courses.append(Course(side, [(*a, *b) for a, b in pairwise(spots)]))
    step, fewest = stride(end - first), min(each.games for each in found)
    errors = {each.turn: _error(each.games) for each in found} | {end: 0.0}
    return ChanceChart(
        [
            Tick(turn, share(turn - first, end - first))
            for turn in range(first, end - step // 2, step)
        ],
        [Tick(level, share(100 - level, 100)) for level in range(0, 101, 25)],
        courses,
        [(each.turn, chances[each.turn], each.games) for each in found],
        _swing(chances, errors, [side.name for side in report.sides]),
        fewest,
        round(_error(fewest)),
    )


def _chances(outlook: Outlook) -> list[int]:
    drawn = (outlook.games - sum(outlook.wins)) / len(outlook.wins)
    return [round(100 * (wins + drawn) / outlook.games) for wins in outlook.wins]


def _error(games: int) -> float:
    """Two standard errors of an even chance, in points."""
    return 100 / sqrt(games)


def _swing(chances: dict[int, list[int]], errors: dict[int, float], names: list[str]) -> str:
    """Only one that is too large to be the luck of the games that the bots played."""
    swings = [
        (gain, turn, later, side)
        for turn, later in pairwise(chances)
        for side in range(len(names))
        if (gain := chances[later][side] - chances[turn][side])
        >= max(_A_SWING, hypot(errors[turn], errors[later]))
    ]
    if not swings:
        return "No one turn clearly decided it."
    _, turn, later, side = max(swings)
    when = f"turn {turn}" if later == turn + 1 else f"turns {turn} to {later - 1}"
    change = f"from {chances[turn][side]}% to {chances[later][side]}% for {names[side]}"
    return f"The greatest clear swing came in {when}: {change}."
