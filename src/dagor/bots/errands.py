"""The last stretch of a duty: on to a post, against an objective, out by an exit, or to a
burden.
"""

from __future__ import annotations

from typing import Final

from dagor.bots.duties import LEAVE, POST, TOUCH, Duty
from dagor.bots.goals import Goals
from dagor.core.actions import NOBODY, Action
from dagor.core.geometry import COMPASS, Point, Shape, heading, length
from dagor.games.sbg import deeds, exits, movement, profile
from dagor.games.sbg.footing import Footing, Route
from dagor.games.sbg.model import CONTACT, CONTROL_ZONE, SLIVER, Model
from dagor.games.sbg.pathfinder import route_to, route_to_any
from dagor.games.sbg.table import Table

_TRIES: Final = 8
_LAST_RIDE: Final = 9.0


def is_there(model: Model, duty: Duty) -> bool:
    shape = duty.shape
    if shape is not None:
        return shape.distance(model.x, model.y) <= model.radius + CONTACT
    return duty.kind == POST and length(duty.at.x - model.x, duty.at.y - model.y) < 0.1


def approach(model: Model, duty: Duty) -> Point:
    """The point of a duty's place that a model should head for."""
    shape = duty.shape
    if shape is None:
        return duty.at
    way = heading(duty.at.x - model.x, duty.at.y - model.y)
    run = min(
        shape.run_to(model.x, model.y, way.x, way.y, 0.0),
        length(duty.at.x - model.x, duty.at.y - model.y),
    )
    return Point(model.x + way.x * (run - 0.05), model.y + way.y * (run - 0.05))


def arrive(footing: Footing, duty: Duty, move: float) -> Route | None:
    """A route that fulfils the duty this turn, if there is one."""
    model, at = footing.model, duty.at
    away = length(at.x - model.x, at.y - model.y)
    if duty.kind == LEAVE:
        return exits.find_exit(footing.table, model) if away <= move + 0.1 else None
    if duty.kind == POST:
        route = footing.straight_to(at.x, at.y, move)
        if route is None and away < 2.5 and footing.has_room(at.x, at.y):
            route = route_to(footing, at.x, at.y, min(move, away + 1.0))
        return route if route is not None and movement.may_end_at(footing, at.x, at.y) else None
    shape = duty.shape
    if (
        shape is None
        or duty.tries >= _TRIES
        or shape.distance(model.x, model.y) - model.radius > move
    ):
        return None
    return _against(footing, duty, shape, move)


def _against(footing: Footing, duty: Duty, shape: Shape, move: float) -> Route | None:
    model, at = footing.model, duty.at
    if duty.spots is None:
        duty.spots = []
        for way in COMPASS[:: 2 if duty.radius < 1.0 else 1]:
            run = shape.run_through(at.x, at.y, way.x, way.y, model.radius) + SLIVER
            x, y = at.x + way.x * run, at.y + way.y * run
            if footing.has_room(x, y) and (duty.urgent or not _is_watched(footing, x, y)):
                duty.spots.append(Point(x, y))
    spots = [
        spot
        for spot in duty.spots
        if length(spot.x - model.x, spot.y - model.y) <= move
        and shape.distance(spot.x, spot.y) <= model.radius + CONTACT
        and footing.base_at(spot.x, spot.y) is None
        and movement.may_end_at(footing, spot.x, spot.y)
    ]
    duty.tries += 1 if duty.spots else _TRIES
    if not spots:
        return None
    spots.sort(key=lambda spot: length(spot.x - model.x, spot.y - model.y))
    for spot in spots[:3]:
        route = footing.straight_to(spot.x, spot.y, move)
        if route is not None:
            return route
    away = length(spots[0].x - model.x, spots[0].y - model.y)
    if away > 3.0 and duty.thing == NOBODY and not model.kit.hero:
        return None
    duty.tries += 3
    return route_to_any(footing, spots, min(move, away + 2.0))


def _is_watched(footing: Footing, x: float, y: float) -> bool:
    """Whether an enemy's control zone covers a place."""
    reach = footing.radius + 0.8 * CONTROL_ZONE
    for other in footing.table.crowd.around(x, y, reach, footing.model.side):
        if other.has_zone():
            return True
    return False


def at_hand(table: Table, goals: Goals, model: Model, duty: Duty | None) -> Action | None:
    """Lift, lay down, or get off a horse for, the object of an errand."""
    if duty is not None and duty.on_foot and model.mounted and not model.done_moving:
        near = model.gap_from(duty.at.x, duty.at.y, 0.0) < _LAST_RIDE
        if near and Action("dismount", model.id) in deeds.deeds(table, model):
            return Action("dismount", model.id)
    if duty is None or duty.kind != TOUCH or not (goals.errands or goals.treasures):
        return None
    near = duty.thing != NOBODY and model.gap(table.models[duty.thing]) < 4.0
    for deed in deeds.deeds(table, model):
        lifts = deed.verb == "lift" and deed.target == duty.thing
        if (
            lifts
            or (deed.verb == "lay" and duty.thing == NOBODY)
            or (near and deed.verb in ("dismount", "alight") and not model.done_moving)
        ):
            return deed
    return None


def smother(table: Table, model: Model) -> Action | None:
    """One who is ablaze lies down, and then crawls."""
    if Action("lie", model.id) in deeds.deeds(table, model):
        return Action("lie", model.id)
    footing, move = Footing(table, model), profile.move_left(table, model)
    for way in COMPASS[::4] if model.prone and move > 0.0 else []:
        x, y = model.x + way.x * (move - SLIVER), model.y + way.y * (move - SLIVER)
        if footing.straight_to(x, y, move) is not None and movement.may_end_at(footing, x, y):
            return Action("move", model.id, NOBODY, x, y, via=[])
    return None
