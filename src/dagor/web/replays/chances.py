"""The plot of each side's chances of winning, turn by turn, once a battle is over."""

import json
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from dagor.battles.counsel import Hindsight, Outlook, outlooks
from dagor.battles.reports import SideReport
from dagor.web.counsel import consult
from dagor.web.replays.charts import Tick, share, stride
from dagor.web.replays.replay import Replay

_A_SWING = 20
"""Points of chance that a turn must gain a side for it to be named."""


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
    step = stride(end - first)
    return ChanceChart(
        [
            Tick(turn, share(turn - first, end - first))
            for turn in range(first, end - step // 2, step)
        ],
        [Tick(level, share(100 - level, 100)) for level in range(0, 101, 25)],
        courses,
        [(each.turn, chances[each.turn], each.games) for each in found],
        _swing(chances, [side.name for side in report.sides]),
    )


def _chances(outlook: Outlook) -> list[int]:
    drawn = (outlook.games - sum(outlook.wins)) / len(outlook.wins)
    return [round(100 * (wins + drawn) / outlook.games) for wins in outlook.wins]


def _swing(chances: dict[int, list[int]], names: list[str]) -> str:
    gain, turn, side = max(
        (chances[later][side] - chances[turn][side], turn, side)
        for turn, later in pairwise(chances)
        for side in range(len(names))
    )
    if gain < _A_SWING:
        return "No one turn decided it."
    before = chances[turn][side]
    change = f"from {before}% to {before + gain}% for {names[side]}"
    return f"The greatest swing came in turn {turn}: {change}."
