"""Ruling out charges on many enemies at once, which is far quicker than trying each in turn."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import mypyc_attr

from dagor.core.geometry import COMPASS, SLACK, Point, chord, length
from dagor.games.sbg.engagement import defended_barrier
from dagor.games.sbg.footing import Footing
from dagor.games.sbg.model import CONTROL_ZONE, SLIVER, Model
from dagor.games.sbg.pathfinder import Disc, cover_at, route_to_any

_ROUND: Final = COMPASS[::2]
_NOWHERE: Final = Disc(0.0, 0.0, 0.0)
_BETWEEN_POINTS: Final = 0.2
"""No point of a circle is further than this share of its radius from one of `_ROUND`."""


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Approach:
    """Where a charge on an enemy can first enter its zone, or touch it if it has none."""

    def __init__(self, footing: Footing, enemy: Model, reach: float, move: float) -> None:
        self.enemy = enemy
        self.move = move
        """The most that it may cost to get to one of them."""
        self.doors: list[Point] = []
        self._from_x, self._from_y = footing.model.x, footing.model.y
        self._bars = bars = _bars(footing, enemy, reach)
        self._last = _NOWHERE
        if _is_ringed(bars, enemy, reach):
            return
        for way in _ROUND:
            self._try(enemy.x + way.x * reach, enemy.y + way.y * reach)
        for bar in bars:
            dx, dy = bar.x - enemy.x, bar.y - enemy.y
            apart = length(dx, dy)
            along, across = chord(apart, reach, bar.radius + SLIVER)
            if across >= 0.0:
                along, across = along / apart, across / apart
                x, y = enemy.x + dx * along, enemy.y + dy * along
                self._try(x - dy * across, y + dx * across)
                self._try(x + dy * across, y - dx * across)

    def _try(self, x: float, y: float) -> None:
        if self._last.covers(x, y) or length(x - self._from_x, y - self._from_y) > self.move:
            return
        bar = cover_at(self._bars, x, y)
        if bar is None:
            self.doors.append(Point(x, y))
        else:
            self._last = bar


def _is_ringed(bars: list[Disc], enemy: Model, reach: float) -> bool:
    """Whether discs cover all of a circle, found by going round it from each to the next."""
    x, y, has_passed_west = enemy.x + reach, enemy.y, False
    for _ in range(len(bars) + 1):
        bar = cover_at(bars, x, y)
        if bar is None:
            return False
        dx, dy = bar.x - enemy.x, bar.y - enemy.y
        apart = length(dx, dy)
        along, across = chord(apart, reach, bar.radius + SLIVER)
        if across < 0.0:
            return False
        x, y = (
            enemy.x + (dx * along - dy * across) / apart,
            enemy.y + (dy * along + dx * across) / apart,
        )
        if has_passed_west and y >= enemy.y:
            return True
        has_passed_west = y < enemy.y
    return False


def _bars(footing: Footing, enemy: Model, reach: float) -> list[Disc]:
    """The discs that the model's centre must keep out of, and that cut a circle round an enemy."""
    model, bars = footing.model, []
    for other in footing.table.crowd.around(enemy.x, enemy.y, reach + model.radius + CONTROL_ZONE):
        if other is not model and other is not enemy:
            zoned = other.side != model.side and other.has_zone()
            radius = footing.zone_radius(other) if zoned else model.radius + other.radius
            if length(other.x - enemy.x, other.y - enemy.y) < reach + radius:
                bars.append(Disc(other.x, other.y, radius - SLACK))
    return bars


def needs_own_search(footing: Footing, enemy: Model) -> bool:
    """Whether wings, heights, a barrier or a zone that it starts in let a model in otherwise."""
    table, model = footing.table, footing.model
    return (
        footing.anywhere
        or len(table.board.tops) > 0
        or (enemy.has_zone() and model.is_within(CONTROL_ZONE + 2.0 * SLIVER, enemy))
        or defended_barrier(table, enemy, model, model.x, model.y) is not None
    )


def approach_to(footing: Footing, enemy: Model, move: float) -> Approach | None:
    """None if other bases and zones leave no such place within a straight Move."""
    reach = footing.radius + enemy.radius + SLIVER
    if enemy.has_zone():
        reach += CONTROL_ZONE
        move += _BETWEEN_POINTS * reach - CONTROL_ZONE
    approach = Approach(footing, enemy, reach, move)
    return approach if approach.doors else None


def take_first_reached(footing: Footing, approaches: list[Approach]) -> Approach | None:
    """One search for them all: whoever it misses cannot be charged."""
    doors: list[Point] = []
    move = 0.0
    for approach in approaches:
        doors += approach.doors
        move = max(move, approach.move)
    route = route_to_any(footing, doors, move)
    if route is None:
        return None
    approaches[:] = [each for each in approaches if route.cost <= each.move + SLACK]
    for approach in approaches:
        for door in approach.doors:
            if door.x == route.end.x and door.y == route.end.y:
                approaches.remove(approach)
                return approach
    return take_first_reached(footing, approaches)
