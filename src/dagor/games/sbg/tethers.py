"""Rules that tie the end of a move to a place: a leader, an area, or someone to be pursued."""

from __future__ import annotations

from typing import Final

from dagor.core.actions import NOBODY
from dagor.core.errors import Illegal
from dagor.core.geometry import SLACK, Point, heading
from dagor.games.sbg import heroic_actions, profile
from dagor.games.sbg.footing import Footing
from dagor.games.sbg.kit import Bounds
from dagor.games.sbg.model import CONTROL_ZONE, Model
from dagor.games.sbg.steps import inches
from dagor.games.sbg.table import MOVE, Table

_IN_RANGE: Final = heroic_actions.RANGE + SLACK
_NEAR_ENOUGH: Final = 0.25
_SHORT: Final = 0.05
"""How far a pursuit stops short of an obstacle, or goes inside the range of a friend."""


def strays(table: Table, model: Model, x: float, y: float) -> bool:
    """Whether a point is in a gate, too far from a hero that it follows or out of bounds."""
    return (
        _is_in_a_gate(table, model, x, y)
        or _leader_left(table, model, x, y) is not None
        or _bounds_left(table, model, x, y) is not None
    )


def bar_to_straying(table: Table, model: Model, x: float, y: float) -> Illegal | None:
    """The refusal, if it `strays`."""
    if _is_in_a_gate(table, model, x, y):
        return Illegal("Gates", "Defenders pass through a closed gate, but may not stop in it.")
    leader = _leader_left(table, model, x, y)
    if leader is not None:
        hero = table.base_of(leader)
        gap = inches(hero.gap_from(x, y, model.radius), heroic_actions.RANGE)
        return Illegal(
            "With Me" if leader.id == model.following else "At the Double",
            f"That is {gap} inches from {hero.name}, and those who follow must end within 6.",
        )
    bounds = _bounds_left(table, model, x, y)
    if bounds is not None:
        return Illegal(bounds.name, f"{model.name} may not go there of its own will.")
    return None


def _is_in_a_gate(table: Table, model: Model, x: float, y: float) -> bool:
    for gate in table.board.gates:
        shape, radius = gate.shape, model.radius
        inside = shape.is_within_box(x, y, radius, radius) and shape.distance(x, y) < radius - SLACK
        if inside and not table.is_breached(gate.gate):
            return True
    return False


def _leader_left(table: Table, model: Model, x: float, y: float) -> Model | None:
    if (
        (model.following != NOBODY or model.marching != NOBODY)
        and table.phase == MOVE
        and not model.kit.traits.free_spirit.holds(table, model)
    ):
        for place in range(2):
            hero_id = model.marching if place else model.following
            hero = model if hero_id == NOBODY else table.base_of(table.models[hero_id])
            if hero is not model and hero.gap_from(x, y, model.radius) > _IN_RANGE:
                return table.models[hero_id]
    return None


def _bounds_left(table: Table, model: Model, x: float, y: float) -> Bounds | None:
    for bounds in model.kit.confines:
        area, when = bounds.area, bounds.when
        if (
            not area.holds(table, x, y, model.radius)
            and area.distance(table, x, y) > area.distance(table, model.x, model.y) - SLACK
            and (when is None or when.holds(table, model, None))
        ):
            return bounds
    return None


def pursued(table: Table, model: Model) -> Model | None:
    """The model, standing or fallen, that a rule makes this one head for."""
    term = model.kit.traits.must_approach
    if not term.is_possible() or model.transfixed or not term.might_hold(table, model):
        return None
    anyone = term.holds(table, model)
    nearest: Model | None = None
    for other in table.models:
        if anyone:
            wanted = other.on_table and other.side != model.side and not other.aloft
        else:
            present = other.on_table or (other.lost and other.side == model.side)
            wanted = other is not model and present and term.holds(table, model, other)
        if wanted and (nearest is None or model.gap(other) < model.gap(nearest)):
            nearest = other
    return nearest


def pursuit(table: Table, model: Model, quarry: Model) -> Point:
    """Where a straight walk towards the one it pursues would take a model."""
    footing, way = Footing(table, model), heading(quarry.x - model.x, quarry.y - model.y)
    run = model.gap(quarry) - _stop_within(table, model, quarry)
    if run <= 0.0:
        return Point(model.x, model.y)
    if quarry.side == model.side:
        run += 2.0 * _SHORT
    run = footing.clear_run(model.x, model.y, way.x, way.y, run)
    run = footing.affordable(model.x, model.y, way.x, way.y, run, profile.move_left(table, model))
    run = max(run - _SHORT, 0.0)
    end = Point(model.x + way.x * run, model.y + way.y * run)
    free = footing.enemy_within(end.x, end.y) is None and footing.has_room(end.x, end.y)
    allowed = free and not strays(table, model, end.x, end.y)
    return end if allowed else Point(model.x, model.y)


def _stop_within(table: Table, model: Model, quarry: Model) -> float:
    return max(float(model.kit.traits.must_approach.of(table, model, quarry)), CONTROL_ZONE)


def bar_to_lagging(table: Table, model: Model, x: float, y: float) -> Illegal | None:
    """The refusal, if a point is further from the one it pursues than a straight walk would be."""
    quarry = pursued(table, model)
    if quarry is None:
        return None
    best = pursuit(table, model, quarry)
    stop, nearest = (
        _stop_within(table, model, quarry),
        quarry.gap_from(best.x, best.y, model.radius),
    )
    least, gap = max(nearest, stop), quarry.gap_from(x, y, model.radius)
    if gap <= least + (_NEAR_ENOUGH if nearest > stop else SLACK):
        return None
    return Illegal(
        model.kit.traits.must_approach.reasons(table, model, quarry)[0],
        f"{model.name} must make for {quarry.name}, and can get within {inches(least, gap)} "
        f"inches, not {inches(gap, least)}.",
    )
