"""Which moves and charges are legal, and why the others are not."""

from __future__ import annotations

from typing import Final, final

from dagor.core.actions import NOBODY, NOWHERE, Action
from dagor.core.errors import Illegal
from dagor.core.geometry import COMPASS, FAR, SLACK, Point, heading, length
from dagor.games.sbg import profile
from dagor.games.sbg.approaches import Approach, approach_to, needs_own_search, take_first_reached
from dagor.games.sbg.board import STAIRS
from dagor.games.sbg.engagement import barrier_cover, defended_barrier
from dagor.games.sbg.footing import Footing, Route
from dagor.games.sbg.model import CONTACT, CONTROL_ZONE, SLIVER, Model
from dagor.games.sbg.pathfinder import route_to, route_to_any, spots_touching
from dagor.games.sbg.sight import sight_of
from dagor.games.sbg.steps import inches
from dagor.games.sbg.table import Table
from dagor.games.sbg.tethers import bar_to_lagging, bar_to_straying, pursued, strays

MOST_TURNING_POINTS: Final = 64


def may_end_at(footing: Footing, x: float, y: float) -> bool:
    """Whether a move that is no charge may stop at a point that it can reach."""
    table, model = footing.table, footing.model
    return (
        footing.enemy_within(x, y) is None
        and (not footing.scuttling or footing.is_on_firm_ground(x, y))
        and not strays(table, model, x, y)
        and bar_to_lagging(table, model, x, y) is None
    )


def may_touch(table: Table, model: Model, enemy: Model) -> bool:
    return (
        (enemy.rival == NOBODY or enemy.rival == model.id)
        and not model.kit.traits.cannot_charge.holds(table, model, enemy)
        and not (model.spotted < 0 and enemy.kit.traits.hard_to_charge.holds(table, enemy))
    )


def _some_are_barred(table: Table, model: Model) -> bool:
    if model.spotted < 0 or model.kit.traits.cannot_charge.is_possible():
        return True
    for hero in table.heroes[model.side]:
        if hero.rival != NOBODY:
            return True
    return len(table.heroes) > 2


def can_charge_anyone(table: Table, model: Model) -> bool:
    return model.marching == NOBODY and not (
        model.prone
        or model.rooted
        or model.climbed > 0.0
        or profile.is_weighed_down(table, model)
        or profile.tramples(table, model)
    )


def may_charge(table: Table, model: Model, target: Model) -> bool:
    """Whether a charge would be allowed if there were a route."""
    return (
        can_charge_anyone(table, model)
        and not target.aloft
        and may_touch(table, model, target)
        and (
            not sight_of(table, model, model.start_x, model.start_y, target).hidden
            or model.kit.traits.charges_unseen.holds(table, model)
        )
    )


def bar_to_ending_charge(table: Table, model: Model, x: float, y: float) -> Illegal | None:
    if _some_are_barred(table, model):
        for other in table.crowd.around(x, y, model.radius + CONTACT, model.side):
            if not may_touch(table, model, other):
                return _not_to_charge(table, model, other)
    quarry = pursued(table, model)
    if quarry is not None:
        foes = table.enemies_touching(quarry) if quarry.side == model.side else [quarry]
        joins = [each for each in foes if each.gap_from(x, y, model.radius) <= CONTACT]
        bar = None if joins else bar_to_lagging(table, model, x, y)
        if bar is not None:
            return bar
    return bar_to_straying(table, model, x, y)


def may_end_charge_at(table: Table, model: Model, x: float, y: float) -> bool:
    return not strays(table, model, x, y) and bar_to_ending_charge(table, model, x, y) is None


def climb_to(table: Table, model: Model, target: Model) -> float:
    """The Move that a charger needs, besides its path, to get at a target on another level."""
    if model.is_level_with(target) or Footing(table, model).anywhere:
        return 0.0
    rise = target.level - model.level
    floor = table.board.floor_at(target.x, target.y, target.level)
    if 0.0 < rise <= model.stature:
        return 0.0
    if rise < 0.0 or floor is None or model.mounted:
        return FAR
    if floor.flight:
        return 0.0
    return rise if floor.ground == STAIRS else 2.0 * rise if floor.scalable else FAR


def direct_spot(model: Model, x: float, y: float, radius: float) -> Point:
    """Where a model that walks straight at a disc comes into contact with it."""
    back = heading(model.x - x, model.y - y)
    reach = min(radius + model.radius + SLIVER, length(model.x - x, model.y - y))
    return Point(x + back.x * reach, y + back.y * reach)


def charge_spots(footing: Footing, target: Model) -> list[Point]:
    """The places where a charge may end: touching the target, or the barrier that it defends."""
    table, model = footing.table, footing.model
    spots = spots_touching(footing, target.x, target.y, target.radius)
    if not footing.flying:
        spots += _barrier_spots(footing, target)
    return [spot for spot in spots if may_end_charge_at(table, model, spot.x, spot.y)]


def _barrier_spots(footing: Footing, target: Model) -> list[Point]:
    table, model = footing.table, footing.model
    barrier = defended_barrier(table, target, model, model.x, model.y)
    if barrier is None and target.level > model.level and not model.is_level_with(target):
        barrier = table.board.floor_at(target.x, target.y, target.level)
    if barrier is None:
        return []
    spots = []
    for way in COMPASS:
        run = barrier.shape.run_through(target.x, target.y, way.x, way.y, model.radius) + SLIVER
        x, y = target.x + way.x * run, target.y + way.y * run
        if barrier_cover(table, model, target, x, y) and footing.has_room(x, y):
            spots.append(Point(x, y))
    return spots


def find_charge(table: Table, model: Model, target: Model) -> Route | None:
    """The cheapest legal charge on a target, if there is one."""
    move = profile.charge_left(table, model) - climb_to(table, model, target)
    if move < 0.0 or not model.is_within(move + CONTROL_ZONE, target):
        return None
    if not may_charge(table, model, target):
        return None
    footing = Footing(table, model, target)
    spot = direct_spot(model, target.x, target.y, target.radius)
    route = footing.straight_to(spot.x, spot.y, move)
    if route is not None and may_end_charge_at(table, model, spot.x, spot.y):
        return route
    return route_to_any(footing, charge_spots(footing, target), move)


def enemies_in_reach(table: Table, model: Model) -> list[Model]:
    return table.enemies_within(profile.charge_left(table, model) + SLACK, model)


def rival_in_reach(table: Table, model: Model) -> Model | None:
    """The other hero of its Challenge, if it can charge that hero and so must."""
    if model.rival != NOBODY and find_charge(table, model, table.models[model.rival]) is not None:
        return table.models[model.rival]
    return None


def is_eager(table: Table, model: Model, enemy: Model | None = None) -> bool:
    """Whether a rule would make it charge an enemy if it can; with None, whether one might."""
    traits = model.kit.traits
    if model.transfixed:
        return False
    if traits.must_charge_unless_will.holds(table, model) and not model.held_back:
        return True
    if enemy is None:
        return traits.must_charge.is_possible() and traits.must_charge.might_hold(table, model)
    return traits.must_charge.holds(table, model, enemy)


def may_hold_back(table: Table, model: Model) -> bool:
    """Whether a point of Will would free it from having to charge."""
    traits = model.kit.traits
    urged = traits.must_charge_unless_will.holds(table, model) and not model.held_back
    return urged and model.will > 0 and not traits.must_charge.holds(table, model)


def compulsion(table: Table, model: Model) -> Illegal | None:
    """The refusal of anything but a charge, if the model must charge and can."""
    rival = rival_in_reach(table, model)
    if rival is not None:
        return Illegal("Heroic Challenge", f"{model.name} must charge {rival.name}.")
    charge = any_charge(table, model) if is_eager(table, model) else None
    if charge is None:
        return None
    traits, enemy = model.kit.traits, charge.target
    rules = traits.must_charge.reasons(table, model, enemy)
    rules += traits.must_charge_unless_will.reasons(table, model)
    way_out = ", unless it spends 1 Will" if may_hold_back(table, model) else ""
    return Illegal(rules[0], f"{model.name} can reach {enemy.name}, so must charge{way_out}.")


@final
class Charge:
    def __init__(self, target: Model, route: Route) -> None:
        self.target = target
        self.route = route


def any_charge(table: Table, model: Model) -> Charge | None:
    """Some charge that a model must make and can, if there is one."""
    if table.no_charge[model.id] == table.changes or not can_charge_anyone(table, model):
        return None
    footing, move = Footing(table, model), profile.move_left(table, model)
    swift = model.kit.traits.swift_charge.holds(table, model)
    approaches: list[Approach] = []
    for enemy in enemies_in_reach(table, model):
        if not is_eager(table, model, enemy):
            continue
        if swift or needs_own_search(footing, enemy):
            route = find_charge(table, model, enemy)
            if route is not None:
                return Charge(enemy, route)
            continue
        approach = approach_to(footing, enemy, move)
        if approach is not None and may_charge(table, model, enemy):
            approaches.append(approach)
    while True:
        approach = take_first_reached(footing, approaches)
        if approach is None:
            table.no_charge[model.id] = table.changes
            return None
        route = find_charge(table, model, approach.enemy)
        if route is not None:
            return Charge(approach.enemy, route)


def legal_move(table: Table, model: Model, action: Action) -> Route:
    """The route of a `move`, or `Illegal`."""
    if profile.tramples(table, model):
        raise Illegal("Trample", f"{model.name} moves only by trampling in a straight line.")
    footing = Footing(table, model)
    route = _route(footing, action, profile.move_left(table, model))
    enemy = footing.enemy_within(action.x, action.y)
    if enemy is not None:
        raise Illegal("Charging", f"Only a charge may end in contact with {enemy.name}.")
    refuse(bar_to_straying(table, model, action.x, action.y))
    refuse(bar_to_lagging(table, model, action.x, action.y))
    return route


def legal_charge(table: Table, model: Model, target: Model, action: Action) -> Route:
    """The route of a `charge`, or `Illegal`."""
    move = profile.charge_left(table, model) - climb_to(table, model, target)
    if not can_charge_anyone(table, model):
        raise _not_to_charge(table, model, target)
    if move < 0.0:
        raise Illegal("Heights", f"{model.name} cannot get at {target.name} on that level.")
    defends = defended_barrier(table, target, model, model.x, model.y) is not None
    defends = defends or not model.is_level_with(target)
    if not model.is_within(move + (CONTROL_ZONE if defends else 0.0), target):
        raise _too_far(table, model, f"{target.name} is", model.gap(target))
    if not may_charge(table, model, target):
        raise _not_to_charge(table, model, target)
    if target.id != model.rival and not (model.rival == NOBODY and is_eager(table, model, target)):
        bar = compulsion(table, model) if model.rival != NOBODY or is_eager(table, model) else None
        refuse(bar if rival_in_reach(table, model) or not is_eager(table, model, target) else None)
    if action.x == NOWHERE:
        route = find_charge(table, model, target)
        if route is None:
            raise _no_charge(table, model, target)
        return route
    gap = target.gap_from(action.x, action.y, model.radius)
    if not gap <= CONTACT and not barrier_cover(table, model, target, action.x, action.y):
        raise Illegal("Charging", f"That spot is {inches(gap, 0.0)} inches from {target.name}.")
    route = _route(Footing(table, model, target), action, move)
    refuse(bar_to_ending_charge(table, model, action.x, action.y))
    return route


def refuse(bar: Illegal | None) -> None:
    if bar is not None:
        raise bar


def require_on_board(table: Table, model: Model, x: float, y: float) -> None:
    if not table.board.holds(x, y, model.radius):
        raise Illegal("Board edge", f"The base of {model.name} must stay on the board.")


def obstruction(footing: Footing) -> Illegal:
    """The refusal for whatever the footing last found in the way."""
    blocker, wall = footing.blocker, footing.wall
    if blocker is not None and footing.blocked_by_zone:
        return Illegal(
            "Control zone", f"That goes within 1 inch of {blocker.name} without charging it."
        )
    if blocker is not None:
        return Illegal("Bases", f"{blocker.name} is in the way, and bases cannot overlap.")
    if wall is None:
        if footing.at_ledge:
            return Illegal("Heights", "That goes over the edge: jump or climb down instead.")
        return Illegal("Flying", "A flyer cannot land in woods.")
    if wall.bar == FAR:
        way_in = "Take a Swim test at its edge first." if wall.deep else "There is no footing."
        return Illegal("Obstacles", f"{wall.name} is in the way. {way_in}")
    return Illegal("Obstacles", f"{wall.name} is in the way, {wall.height:g} inches high.")


def _route(footing: Footing, action: Action, move: float) -> Route:
    table, model, x, y = footing.table, footing.model, action.x, action.y
    require_on_board(table, model, x, y)
    away = length(x - model.x, y - model.y)
    if away > move + SLACK:
        raise _too_far(table, model, "That is", away)
    if footing.flying and not footing.may_land(x, y):
        raise obstruction(footing)
    if footing.scuttling and not footing.is_on_firm_ground(x, y):
        raise obstruction(footing)
    if action.via is not None:
        return _follow(footing, action.via, x, y, move)
    route = footing.straight_to(x, y, move)
    if route is not None:
        return route
    if not footing.has_room(x, y):
        raise obstruction(footing)
    route = route_to(footing, x, y, move)
    if route is not None:
        return route
    longer = route_to(footing, x, y, 2.0 * move)
    if longer is not None:
        raise _too_far(table, model, "By the shortest path, that is", longer.cost)
    return _follow(footing, [], x, y, move)


def _follow(footing: Footing, via: list[float], x: float, y: float, move: float) -> Route:
    table, model = footing.table, footing.model
    if len(via) % 2 or len(via) > 2 * MOST_TURNING_POINTS:
        raise Illegal("Movement", f"A path is up to {MOST_TURNING_POINTS} pairs of numbers.")
    points = [Point(x, y)]
    for index in range(len(via) - 2, -1, -2):
        points.insert(0, Point(float(via[index]), float(via[index + 1])))
    from_x, from_y, cost = model.x, model.y, 0.0
    for point in points:
        require_on_board(table, model, point.x, point.y)
        run = length(point.x - from_x, point.y - from_y)
        if run > 0.0:
            ux, uy = (point.x - from_x) / run, (point.y - from_y) / run
            if footing.clear_run(from_x, from_y, ux, uy, run) < run:
                raise obstruction(footing)
            cost += footing.cost(from_x, from_y, ux, uy, run)
        from_x, from_y = point.x, point.y
    if cost > move + SLACK:
        raise _too_far(table, model, "By that path, with difficult ground counted, it is", cost)
    return Route(points, cost)


def _not_to_charge(table: Table, model: Model, target: Model) -> Illegal:
    name, forbidden = model.name, model.kit.traits.cannot_charge.reasons(table, model, target)
    if model.marching != NOBODY:
        return Illegal("Heroic March", f"{name} is marching, and cannot charge this turn.")
    if model.prone:
        return Illegal("Prone", f"{name} must stand up before it can charge.")
    if profile.is_weighed_down(table, model):
        return Illegal("Heavy objects", f"{name} must drop what it carries before it can charge.")
    if profile.tramples(table, model):
        return Illegal("Trample", f"{name} does not charge: it tramples in a straight line.")
    if not can_charge_anyone(table, model):
        return Illegal("Charging", f"{name} cannot move from where it is this turn.")
    if target.aloft:
        return Illegal("Charging", f"{target.name} is carried: charge what carries it.")
    if target.rival not in (NOBODY, model.id):
        return Illegal("Heroic Challenge", f"Only its rival may charge {target.name}.")
    if not may_touch(table, model, target):
        rules = forbidden or target.kit.traits.hard_to_charge.reasons(table, target)
        return Illegal(rules[0], f"{name} may not charge {target.name}.")
    return Illegal("Line of sight", f"{name} cannot see {target.name}, so cannot charge.")


def _no_charge(table: Table, model: Model, target: Model) -> Illegal:
    footing = Footing(table, model, target)
    spots = charge_spots(footing, target)
    if not spots:
        return Illegal("Charging", f"There is no place for {model.name} beside {target.name}.")
    longer = route_to_any(footing, spots, 2.0 * profile.move(table, model))
    if longer is not None:
        return _too_far(table, model, f"By the shortest path, {target.name} is", longer.cost)
    return Illegal("Charging", f"Bases, control zones or terrain bar every way to {target.name}.")


def _too_far(table: Table, model: Model, what: str, distance: float) -> Illegal:
    move, left = profile.move(table, model), profile.move_left(table, model)
    rest = f" with {inches(left)} left" if model.spent > 0.0 else ""
    return Illegal(
        "Movement", f"{what} {inches(distance, left)} inches away, Move is {move:g}{rest}."
    )
