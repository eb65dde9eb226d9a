"""The geometry of a report's charts, in percentages so that lettering keeps its size on a phone."""

from collections import Counter
from dataclasses import dataclass
from itertools import accumulate, count, pairwise

from dagor.battles.luck import Luck
from dagor.battles.reports import BattleReport, SideReport

_MOST_TICKS = 8


@dataclass
class Tick:
    value: int
    at: str


@dataclass
class Trail:
    """One side's casualties so far, turn by turn."""

    side: SideReport
    legs: list[tuple[str, str, str, str]]
    total: int


@dataclass
class CasualtyChart:
    turns: list[Tick]
    levels: list[Tick]
    trails: list[Trail]
    rows: list[tuple[int | None, list[tuple[int, int]]]]
    """Each turn that had casualties, with how many of each side fell and fled in it."""


@dataclass
class Bar:
    face: int
    seen: int
    x: str
    top: str
    height: str


@dataclass
class FaceBars:
    bars: list[Bar]
    due: float
    due_at: str


def casualty_chart(report: BattleReport) -> CasualtyChart | None:
    """None unless some casualty's turn is known. Those whose turn is not are only in the rows."""
    losses = [
        Counter(
            (departure.turn, departure.way)
            for model in report.army(side.id)
            for departure in model.departures
            if departure.way != "left"
        )
        for side in report.sides
    ]
    turns = {turn for lost in losses for turn, _ in lost}
    known = sorted(turn for turn in turns if turn is not None)
    if not known:
        return None
    rows = [
        (turn, [(lost[turn, "fell"], lost[turn, "fled"]) for lost in losses])
        for turn in [*known, *turns.difference(known)]
    ]
    last = max(known[-1], report.turns or 0, 1)
    totals = [
        list(accumulate(lost[turn, "fell"] + lost[turn, "fled"] for turn in range(last + 1)))
        for lost in losses
    ]
    most = max(so_far[-1] for so_far in totals)
    step = stride(most)
    top = -(-most // step) * step
    trails = []
    for side, so_far in zip(report.sides, totals, strict=True):
        spots = [(share(turn, last), share(top - lost, top)) for turn, lost in enumerate(so_far)]
        trails.append(Trail(side, [(*a, *b) for a, b in pairwise(spots)], so_far[-1]))
    return CasualtyChart(
        [Tick(turn, share(turn, last)) for turn in range(0, last + 1, stride(last))][1:],
        [Tick(level, share(top - level, top)) for level in range(0, top + 1, step)],
        trails,
        rows,
    )


def face_bars(luck: Luck) -> FaceBars:
    most, due = max(luck.faces), luck.count / 6
    bars = [
        Bar(face, seen, share(face - 0.5, 6), share(most - seen, most), share(seen, most))
        for face, seen in enumerate(luck.faces, 1)
    ]
    return FaceBars(bars, due, share(most - due, most))


def stride(most: int) -> int:
    """The least of 1, 2, 5, 10, 20... that needs few enough ticks."""
    strides = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return int(next(step for step in strides if most <= step * _MOST_TICKS))


def share(part: float, whole: float) -> str:
    return f"{part / whole:.2%}"
