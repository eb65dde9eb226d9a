"""Cheap, good-enough routes: onward towards a goal, into a charge, or in behind a friend.

Every route given here is legal, though not always the shortest.
"""

from __future__ import annotations

from math import sqrt
from typing import Final

from dagor.bots.atlas import Atlas
from dagor.core.geometry import COMPASS, FAR, TURNS, Point, heading, length, turned
from dagor.games.sbg import movement, profile
from dagor.games.sbg.board import Piece
from dagor.games.sbg.engagement import defended_barrier
from dagor.games.sbg.footing import Footing, Route
from dagor.games.sbg.model import SLIVER, Model

_MOST_LEGS: Final = 3
_WORTH_WALKING: Final = 0.15
_DETOURS: Final = [7.0, -7.0, 13.0, -13.0]
_SHUFFLE: Final = 0.6
"""In a crowd, a shorter step than this is not worth taking."""
_CLOSE: Final = 2.5
_FORESIGHT: Final = 14.0
_ROUND_A_BASE: Final = [COMPASS[index] for index in (0, 3, -3, 6, -6, 8, -8)]
_NEAR_SIDES: Final = _ROUND_A_BASE[:5]
_ANY_SIDE: Final = TURNS[::3]
_AHEAD: Final = [COMPASS[index] for index in (0, 3, -3, 6, -6)]
_BEHIND_A_FRIEND: Final = TURNS[:1] + _ROUND_A_BASE[1:5]


def advance(
    footing: Footing, atlas: Atlas, goal: Point, short_by: float, move: float
) -> Route | None:
    """Go for at most `move`, round terrain and bases, until within `short_by` of a goal.

    Afterwards `footing.blocker` is whoever was last in the way.
    """
    model, board = footing.model, footing.table.board
    if footing.flying:
        return _fly(footing, goal, short_by, move)
    x, y, left = model.x, model.y, move
    points: list[Point] = []
    for _ in range(_MOST_LEGS):
        run = length(goal.x - x, goal.y - y) - short_by
        if run < _WORTH_WALKING or left < _WORTH_WALKING:
            break
        way = heading(goal.x - x, goal.y - y)
        # With a base close ahead, what lies beyond it can wait.
        free = footing.run_past_models(x, y, way.x, way.y, min(run, left))
        seen = free + 1.0 if footing.blocker is not None and free < _CLOSE else left + _FORESIGHT
        seen = min(run, seen)
        open_run = footing.run_past_terrain(x, y, way.x, way.y, seen)
        if open_run < seen:
            corner = atlas.way(footing, x, y, goal)
            if corner is None:
                run = open_run
            else:
                way, run = heading(corner.x - x, corner.y - y), length(corner.x - x, corner.y - y)
            free = footing.run_past_models(x, y, way.x, way.y, min(run, left))
        run = min(run, left)
        blocker = footing.blocker
        stuck = blocker is not None
        if blocker is not None:
            detour = _round(footing, blocker, x, y, way, run, free)
            if detour is not None:
                way, free, stuck = heading(detour.x, detour.y), length(detour.x, detour.y), False
        free = footing.affordable(x, y, way.x, way.y, free, left) - SLIVER
        footing.blocker = blocker
        if free <= 0.0 or not board.holds(x + way.x * free, y + way.y * free, model.radius):
            break
        left -= free if footing.rough is None else footing.cost(x, y, way.x, way.y, free)
        x, y = x + way.x * free, y + way.y * free
        points.append(Point(x, y))
        if stuck or (blocker is not None and free < _SHUFFLE and len(points) > 1):
            break
    least = _WORTH_WALKING if footing.blocker is None else _SHUFFLE
    if move - left < least or not movement.may_end_at(footing, x, y):
        return None
    return Route(points, move - left)


def _fly(footing: Footing, goal: Point, short_by: float, move: float) -> Route | None:
    model = footing.model
    way = heading(goal.x - model.x, goal.y - model.y)
    run = min(length(goal.x - model.x, goal.y - model.y) - short_by, move - SLIVER)
    while run > _WORTH_WALKING:
        for turn in TURNS[:5]:
            aside = turned(way, turn)
            route = footing.straight_to(model.x + aside.x * run, model.y + aside.y * run, move)
            if route is not None and movement.may_end_at(footing, route.end.x, route.end.y):
                return route
        run -= 1.0
    return None


def is_walled_in(footing: Footing, way: Point) -> bool:
    """Whether neighbours block a short step ahead and to either side."""
    for turn in _AHEAD:
        ux, uy = way.x * turn.x - way.y * turn.y, way.x * turn.y + way.y * turn.x
        if not footing.meets_a_neighbour(ux, uy, 0.8):
            return False
    return True


def has_an_opening(footing: Footing, enemy: Model) -> bool:
    model = footing.model
    return not is_walled_in(footing, heading(enemy.x - model.x, enemy.y - model.y))


def open_road(footing: Footing, goal: Point, enemies: list[Model]) -> Point:
    """The goal, or a point to one side by way of which there are fewer enemies to get past."""
    model = footing.model
    way, run = (
        heading(goal.x - model.x, goal.y - model.y),
        length(goal.x - model.x, goal.y - model.y),
    )
    best, least = goal, run + _danger(model.x, model.y, goal, enemies)
    for aside in _DETOURS if least > run and run > 6.0 else []:
        ahead = 0.3 * run
        point = on_board(
            footing,
            model.x + way.x * ahead - way.y * aside,
            model.y + way.y * ahead + way.x * aside,
        )
        cost = length(point.x - model.x, point.y - model.y) + length(
            goal.x - point.x, goal.y - point.y
        )
        if cost < least and footing.is_on_firm_ground(point.x, point.y):
            cost += _danger(model.x, model.y, point, enemies) + _danger(
                point.x, point.y, goal, enemies
            )
            if cost < least:
                best, least = point, cost
    return best


def _danger(x: float, y: float, end: Point, enemies: list[Model]) -> float:
    """What the enemies beside a line are worth going round, in inches."""
    way, run = heading(end.x - x, end.y - y), length(end.x - x, end.y - y)
    total = 0.0
    for enemy in enemies:
        dx, dy = enemy.x - x, enemy.y - y
        if (
            0.0 < dx * way.x + dy * way.y < run
            and abs(dx * way.y - dy * way.x) < 3.0 + enemy.radius
        ):
            total += 1.0 if enemy.engaged else 2.5
    return total


def on_board(footing: Footing, x: float, y: float) -> Point:
    """The nearest point at which a base is wholly on the board."""
    edge, board = footing.radius + 0.01, footing.table.board
    return Point(min(max(x, edge), board.width - edge), min(max(y, edge), board.depth - edge))


def _round(
    footing: Footing, blocker: Model, x: float, y: float, way: Point, run: float, free: float
) -> Point | None:
    """A step, as an offset, that skirts a model and gains more ground than stopping at it."""
    radius = footing.radius + blocker.radius
    if footing.blocked_by_zone:
        radius = footing.zone_radius(blocker)
    at, apart = heading(blocker.x - x, blocker.y - y), length(blocker.x - x, blocker.y - y)
    sine = min((radius + 0.05) / apart, 1.0)
    cosine = sqrt(1.0 - sine * sine)
    past = min(apart * cosine + radius, run)
    if way.y * at.x - way.x * at.y < 0.0:
        sine = -sine
    for _ in range(2):
        aside = turned(at, Point(cosine, sine))
        gain = aside.x * way.x + aside.y * way.y
        if past * (gain + 0.2) > free:
            clear = footing.clear_run(x, y, aside.x, aside.y, past)
            if clear * (gain + 0.2) > free + _WORTH_WALKING:
                return Point(aside.x * clear, aside.y * clear)
        sine = -sine
    return None


def into_contact(
    footing: Footing, x: float, y: float, radius: float, side: Point, turns: list[Point]
) -> Route | None:
    """Straight to a place touching a disc, on one side of it or turned from there."""
    table, model = footing.table, footing.model
    move, reach = profile.move_left(table, model), radius + model.radius + SLIVER
    for turn in turns:
        out_x, out_y = side.x * turn.x - side.y * turn.y, side.x * turn.y + side.y * turn.x
        end_x, end_y = x + out_x * reach, y + out_y * reach
        if out_x * (model.x - end_x) + out_y * (model.y - end_y) < -SLIVER and not footing.flying:
            continue
        run = length(end_x - model.x, end_y - model.y)
        if run > move or (
            run > 0.0
            and footing.meets_a_neighbour((end_x - model.x) / run, (end_y - model.y) / run, run)
        ):
            continue
        route = footing.straight_to(end_x, end_y, move)
        if route is not None and _may_stop(footing, end_x, end_y):
            return route
    return None


def _may_stop(footing: Footing, x: float, y: float) -> bool:
    if footing.target is None:
        return movement.may_end_at(footing, x, y)
    if footing.scuttling and not footing.is_on_firm_ground(x, y):
        return False
    return movement.may_end_charge_at(footing.table, footing.model, x, y)


def up_to(footing: Footing, x: float, y: float, radius: float) -> Route | None:
    """Straight into contact with a disc, on the nearest free side."""
    near_side = heading(footing.model.x - x, footing.model.y - y)
    return into_contact(
        footing, x, y, radius, near_side, _ANY_SIDE if footing.flying else _NEAR_SIDES
    )


def straight_charge(footing: Footing, target: Model, sidestep: bool) -> Route | None:
    if not footing.model.is_level_with(target):
        return movement.find_charge(footing.table, footing.model, target)
    footing.target = target
    route = up_to(footing, target.x, target.y, target.radius)
    if route is None and sidestep and not footing.flying and footing.model.is_within(3.0, target):
        route = _sidestep(footing, target)
    footing.target, wall = None, footing.wall
    if route is None and wall is not None and _defends(footing, target, wall):
        return movement.find_charge(footing.table, footing.model, target)
    if route is None or not movement.may_charge(footing.table, footing.model, target):
        return None
    return route


def _defends(footing: Footing, target: Model, wall: Piece) -> bool:
    model = footing.model
    return defended_barrier(footing.table, target, model, model.x, model.y) is wall


def _sidestep(footing: Footing, target: Model) -> Route | None:
    """Round the one model that blocks a short charge, then straight in."""
    table, model = footing.table, footing.model
    way, run = heading(target.x - model.x, target.y - model.y), max(model.gap(target), 0.0)
    free = footing.run_past_models(model.x, model.y, way.x, way.y, run)
    blocker = footing.blocker
    step = None if blocker is None else _round(footing, blocker, model.x, model.y, way, FAR, free)
    if step is None:
        return None
    aside, first = heading(step.x, step.y), length(step.x, step.y) - SLIVER
    x, y = model.x + aside.x * first, model.y + aside.y * first
    way, run = heading(target.x - x, target.y - y), target.gap_from(x, y, model.radius) - SLIVER
    end = Point(x + way.x * run, y + way.y * run)
    if run <= 0.0 or footing.clear_run(x, y, way.x, way.y, run) < run:
        return None
    cost = footing.cost(model.x, model.y, aside.x, aside.y, first)
    cost += footing.cost(x, y, way.x, way.y, run)
    on_board = table.board.holds(x, y, model.radius) and table.board.holds(
        end.x, end.y, model.radius
    )
    if cost > profile.move_left(table, model) or not (
        on_board and _may_stop(footing, end.x, end.y)
    ):
        return None
    return Route([Point(x, y), end], cost)


def behind(footing: Footing, friend: Model, enemy: Model) -> Route | None:
    """Into contact with a friend, on the side away from an enemy if that can be reached."""
    rear = heading(friend.x - enemy.x, friend.y - enemy.y)
    return into_contact(footing, friend.x, friend.y, friend.radius, rear, _BEHIND_A_FRIEND)
