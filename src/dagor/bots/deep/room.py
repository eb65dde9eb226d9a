"""The ways in which a model could back away, as one bit for each point of the compass.

This foretells who will be Trapped. The referee has the last word.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from math import sqrt

from dagor.core.geometry import COMPASS
from dagor.games.sbg.backing_away import INCH
from dagor.games.sbg.footing import Footing
from dagor.games.sbg.model import Model
from dagor.games.sbg.table import Table

_WAYS = [(1 << place, way.x, way.y) for place, way in enumerate(COMPASS)]
ALL = (1 << len(_WAYS)) - 1
HALF = len(_WAYS) // 2
_GRAIN = 16.0
"""Offsets are rounded to this many to the inch, so that answers can be kept."""


@lru_cache(maxsize=50_000)
def _arc(dx: int, dy: int, apart: int) -> int:
    """The ways in which an inch's run would come within `apart` of an offset."""
    square, run = dx * dx + dy * dy, INCH * _GRAIN
    clear = max(square - apart * apart, 0)
    least = sqrt(clear) if clear <= run * run else (clear + run * run) / (2.0 * run)
    return sum(bit for bit, x, y in _WAYS if x * dx + y * dy > least)


def barred(x: float, y: float, radius: float, by_x: float, by_y: float, by_radius: float) -> int:
    """The ways that one base bars to another."""
    apart = round((radius + by_radius) * _GRAIN)
    return _arc(round((by_x - x) * _GRAIN), round((by_y - y) * _GRAIN), apart)


def away_from(x: float, y: float, attackers: Iterable[tuple[float, float]]) -> int:
    """The half of the compass that leads away from them all."""
    dx = dy = 0.0
    for other_x, other_y in attackers:
        dx, dy = dx + other_x - x, dy + other_y - y
    return ALL & ~_arc(round(dx * _GRAIN), round(dy * _GRAIN), 1 << 12)


def past_models(table: Table, model: Model, x: float, y: float) -> int:
    """The ways that are open at a point. A friend who is not Engaged makes way."""
    ways, radius = ALL, model.radius
    for other in table.crowd.around(x, y, radius + INCH):
        if other is not model and (other.side != model.side or other.engaged):
            ways &= ~barred(x, y, radius, other.x, other.y, other.radius)
    return ways


def past_terrain(table: Table, model: Model) -> int:
    x, y, board, footing = model.x, model.y, table.board, Footing(table, model).ground()
    return sum(
        bit
        for bit, ux, uy in _WAYS
        if board.holds(x + ux, y + uy, model.radius)
        and footing.run_past_terrain(x, y, ux, uy, INCH) == INCH
    )


def is_trapped(table: Table, model: Model, attackers: Iterable[Model]) -> bool:
    x, y = model.x, model.y
    ways = past_models(table, model, x, y) & away_from(x, y, [(a.x, a.y) for a in attackers])
    return not model.kit.war_beast and not (ways and ways & past_terrain(table, model))
