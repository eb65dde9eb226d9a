"""The tests that come before a charge, and the weapon that may be thrown on the way in."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from dagor.core.actions import NOBODY, Action
from dagor.core.errors import Illegal
from dagor.core.geometry import Point, heading, length, run_to_disc
from dagor.games.sbg import missiles, movement, profile
from dagor.games.sbg.courage import TERROR, TakeCourageTest
from dagor.games.sbg.footing import Footing, Route
from dagor.games.sbg.model import CONTACT, CONTROL_ZONE, Model
from dagor.games.sbg.rolls import roll_plain
from dagor.games.sbg.shots import loose
from dagor.games.sbg.steps import BattleStep
from dagor.games.sbg.table import Table
from dagor.games.sbg.walking import Walk

if TYPE_CHECKING:
    from dagor.games.sbg.battle import Battle

NO_THROW: Final = "no-throw"


def charge(battle: Battle, model: Model, target: Model, route: Route, throwing: bool) -> None:
    """Push a legal charge, and over it the tests that may yet stop it."""
    table, end = battle.table, route.end
    walk = Walk(model.id, route.via(), end.x, end.y, route.cost, target.id)
    throws = throwing and missiles.to_throw(table, model) != NOBODY
    steps = _with_a_throw(table, model, target, route) if throws else None
    met = table.crowd.around(end.x, end.y, model.radius + CONTACT, model.side)
    met.insert(0, target)
    fearsome: Model | None = None
    elusive: Model | None = None
    for other in met:
        if not (model.faced_terror or model.frenzied or model.transfixed) and profile.causes_terror(
            table, other, model
        ):
            fearsome = other
        if model.spotted == 0 and other.kit.traits.hard_to_charge.holds(table, other):
            elusive = other
    depth = len(battle.steps)
    if steps is None:
        battle.push(walk)
    else:
        for step in steps:
            battle.push(step)
    if fearsome is not None:
        penalty = int(model.gap(fearsome)) if table.is_unseen(fearsome, model) else 0
        battle.push(TakeCourageTest(model.id, TERROR, fearsome.aura == 2, penalty))
    if elusive is not None:
        battle.push(Spot(model.id, elusive.id, depth))


def _with_a_throw(
    table: Table, model: Model, target: Model, route: Route
) -> list[BattleStep] | None:
    """The charge in two parts, halting an inch from its target, as steps to push in order."""
    footing, reach = Footing(table, model, target), model.radius + target.radius + CONTROL_ZONE
    x, y, cost = model.x, model.y, 0.0
    for index, point in enumerate(route.points):
        way, leg = heading(point.x - x, point.y - y), length(point.x - x, point.y - y)
        run = 0.0
        if length(target.x - x, target.y - y) > reach:
            run = run_to_disc(target.x - x, target.y - y, way.x, way.y, reach)
        cost += footing.cost(x, y, way.x, way.y, min(run, leg))
        if run <= leg:
            halt = Point(x + way.x * run, y + way.y * run)
            if not footing.has_room(halt.x, halt.y) or footing.enemy_within(halt.x, halt.y):
                return None
            rest, end = Route(route.points[index:], 0.0), route.end
            before = Route([*route.points[:index], halt], 0.0)
            return [
                CloseIn(model.id, rest.via(), end.x, end.y, target.id),
                Throw(model.id, target.id),
                Walk(model.id, before.via(), halt.x, halt.y, cost, NOBODY, True),
            ]
        x, y = point.x, point.y
    return None


@final
class Throw(BattleStep):
    def __init__(self, model: int, target: int) -> None:
        self.model = model
        self.target = target

    def run(self, game: Battle) -> None:
        table = game.table
        model, target = table.models[self.model], table.models[self.target]
        if model.on_table and not model.done_moving:
            in_the_way = missiles.line_of_fire(table, model, target)
            if in_the_way is not None:
                loose(game, model, target, missiles.to_throw(table, model), len(in_the_way))
                model.done_shooting = True


@final
class CloseIn(BattleStep):
    """Finish a charge after its throw, by another way if that has unhorsed or killed someone."""

    def __init__(self, model: int, via: list[float], x: float, y: float, target: int) -> None:
        self.model = model
        self.via = via
        self.x = x
        self.y = y
        self.target = target

    def run(self, game: Battle) -> None:
        table = game.table
        model, target = table.models[self.model], table.models[self.target]
        if not (model.on_table and target.on_table) or model.done_moving:
            return
        if model.engaged:
            # Its throw has dragged an enemy on to it.
            model.charged, model.done_moving = True, True
            return
        planned = Action("charge", model.id, target.id, self.x, self.y, via=self.via)
        route: Route | None
        try:
            route = movement.legal_charge(table, model, target, planned)
        except Illegal:
            route = movement.find_charge(table, model, target)
        if route is not None:
            game.push(Walk(model.id, route.via(), route.end.x, route.end.y, route.cost, target.id))


@final
class Spot(BattleStep):
    """The roll to charge one who is hard to charge. A failure drops the steps above `depth`."""

    def __init__(self, model: int, target: int, depth: int) -> None:
        self.model = model
        self.target = target
        self.depth = depth

    def run(self, game: Battle) -> None:
        table = game.table
        model, target = table.models[self.model], table.models[self.target]
        if model.on_table:
            needed = target.kit.traits.hard_to_charge.of(table, target)
            model.spotted = 1 if roll_plain(game, "spot", model, needed) >= needed else -1
            table.changes += 1
            if model.spotted < 0:
                del game.steps[self.depth :]
