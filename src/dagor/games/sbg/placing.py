"""Putting models on the table: at deployment, and when the slain return."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from dagor.core.actions import NOBODY, Action, is_listed
from dagor.core.errors import Illegal
from dagor.core.geometry import FAR, SLACK, Point, heading, length, run_to_disc
from dagor.games.sbg import profile
from dagor.games.sbg.footing import Footing, is_flying
from dagor.games.sbg.model import Model
from dagor.games.sbg.movement import obstruction, require_on_board
from dagor.games.sbg.moving import MoveModels
from dagor.games.sbg.rolls import Attempt
from dagor.games.sbg.setup import Entrance
from dagor.games.sbg.steps import DONE, BattleDecision, BattleStep, expect, inches
from dagor.games.sbg.table import Table

if TYPE_CHECKING:
    from dagor.games.sbg.battle import Battle

_SEARCH_STEP: Final = 0.5


def placing_footing(table: Table, model: Model) -> Footing:
    footing = Footing(table, model).ground()
    footing.anywhere = True
    return footing


def entry_reach(table: Table, model: Model, entrance: Entrance) -> float:
    """How far from an entrance a model's middle may be put."""
    if not entrance.walks_on:
        return model.radius
    return (
        model.radius + 0.1
        if entrance.may_charge
        else max(profile.full_move(table, model), model.radius + 0.1)
    )


def may_place(footing: Footing, entrance: Entrance, x: float, y: float) -> bool:
    """Any part of the base in the area suffices. One that walks on must have a free
    straight way.
    """
    table, model = footing.table, footing.model
    return (
        entrance.area.holds(table, x, y, entry_reach(table, model, entrance))
        and (footing.has_room(x, y) or (model.kit.is_object and table.board.holds(x, y, 0.0)))
        and (
            model.kit.is_object
            or footing.enemy_within(x, y, entrance.clear_of_enemy - SLACK) is None
        )
        and (not entrance.walks_on or _has_way_in(footing, entrance, x, y))
        and (entrance.apart == 0.0 or _too_near(table, model, entrance, x, y) is None)
    )


def _too_near(table: Table, model: Model, entrance: Entrance, x: float, y: float) -> Model | None:
    return table.crowd.any_around(x, y, model.radius + entrance.apart - SLACK, NOBODY, model)


def is_open(table: Table, model: Model, entrance: Entrance) -> bool:
    """Whether terrain and the enemy let a model step straight in at a point on the edge."""
    point, board = entrance.area.centre(table), table.board
    edge, footing = model.radius + SLACK, placing_footing(table, model)
    x, y = min(max(point.x, edge), board.width - edge), min(max(point.y, edge), board.depth - edge)
    return footing.is_on_firm_ground(x, y) and footing.enemy_within(x, y, 1.0) is None


def is_awaited(model: Model, party: str = "") -> bool:
    """Whether it has still to come on, and belongs to a party if one is given."""
    gone = model.lost or model.exited or model.submerged
    return not (model.on_table or gone) and (not party or party in model.parties)


def _has_way_in(footing: Footing, entrance: Entrance, x: float, y: float) -> bool:
    table, model = footing.table, footing.model
    if is_flying(table, model):
        return True
    start = entrance.area.nearest(table, x, y)
    way, run = heading(x - start.x, y - start.y), length(x - start.x, y - start.y)
    if footing.run_past_terrain(start.x, start.y, way.x, way.y, run) < run:
        return False
    for other in table.crowd.along(start.x, start.y, way.x, way.y, run, model.radius):
        apart = other.radius + model.radius
        if (
            other.side != model.side
            and run_to_disc(other.x - start.x, other.y - start.y, way.x, way.y, apart) < run
        ):
            return False
    return (
        footing.cost(start.x, start.y, way.x, way.y, run)
        <= entry_reach(table, model, entrance) + SLACK
    )


def free_places(table: Table, model: Model, entrance: Entrance, most: int) -> list[Point]:
    """The first few places, on a grid over an entrance, where a model may be put."""
    footing, board = placing_footing(table, model), table.board
    found: list[Point] = []
    step = max(_SEARCH_STEP, entrance.apart / 4.0)
    for zone in entrance.area.zones(table):
        reach, edge = zone.reach + entry_reach(table, model, entrance), model.radius
        west, south = max(zone.west - reach, edge), max(zone.south - reach, edge)
        east, north = (
            min(zone.east + reach, board.width - edge),
            min(zone.north + reach, board.depth - edge),
        )
        columns, rows = (
            int((east - west) / step) + 1,
            int((north - south) / step) + 1,
        )
        for column in range(columns + 1):
            for row in range(rows + 1):
                x, y = west + (east - west) * column / columns, south + (north - south) * row / rows
                if may_place(footing, entrance, x, y):
                    found.append(Point(x, y))
                    if len(found) == most:
                        return found
    return found


def legal_place(table: Table, model: Model, entrance: Entrance, x: float, y: float) -> None:
    footing = placing_footing(table, model)
    if may_place(footing, entrance, x, y):
        return
    require_on_board(table, model, x, y)
    reach, least = entry_reach(table, model, entrance), entrance.clear_of_enemy
    if not entrance.area.holds(table, x, y, reach):
        outside = entrance.area.distance(table, x, y) - reach
        where = (
            f"{inches(outside, 0.0)} inches outside the zone"
            if outside > SLACK
            else "outside the zone"
        )
        raise Illegal("Deployment", f"That is {where}.")
    enemy = footing.enemy_within(x, y, least - SLACK)
    if enemy is not None:
        gap = inches(max(enemy.gap_from(x, y, model.radius), 0.0), least)
        raise Illegal(
            "Deployment", f"That is {gap} inches from {enemy.name}; the least is {least:g}."
        )
    if not footing.has_room(x, y):
        raise obstruction(footing)
    other = _too_near(table, model, entrance, x, y) if entrance.apart else None
    if other is not None:
        raise Illegal("Deployment", f"That is within {entrance.apart:g} inches of {other.name}.")
    raise Illegal("Reinforcements", "There is no free, straight way there within its Move.")


def place(battle: Battle, model: Model, entrance: Entrance, x: float, y: float) -> None:
    table = battle.table
    start, board = entrance.area.nearest(table, x, y), table.board
    table.put(model, x, y, True)
    model.start_move()
    model.waiting_at, model.home_x, model.home_y = NOBODY, x, y
    model.moved = table.turn > 0
    model.done_moving = model.aloft or (model.moved and not entrance.may_charge)
    model.spent = length(x - start.x, y - start.y) if entrance.walks_on else 0.0
    way = heading(board.width / 2.0 - x, board.depth / 2.0 - y)
    model.facing_x, model.facing_y = way.x, way.y
    if battle.listening:
        battle.emit("placed", {"model": model.id, "x": model.x, "y": model.y})


@final
class PlaceModels(BattleDecision):
    """`place` (model, x, y) each of `models`, as often as wished, then `done`.

    Those for whom there is no room wait, and are offered again after their side's next move.
    """

    def __init__(self, side: int, models: list[int], entrance: int, arriving: bool) -> None:
        self.side = side
        self.models = models
        self.entrance = entrance
        self.arriving = arriving

    @property
    def topic(self) -> str:
        return "arrivals" if self.arriving else "deployment"

    def way_in(self, table: Table) -> Entrance:
        return table.setup.schedule.entrances[self.entrance]

    def unplaced(self, table: Table) -> list[Model]:
        return [table.models[each] for each in self.models if not table.models[each].on_table]

    def placeable(self, table: Table, model_id: int) -> Model:
        model = table.model(model_id)
        if not is_listed(self.models, model.id):
            raise Illegal("Deployment", f"{model.name} is not among those to be placed now.")
        return model

    def run(self, game: Battle) -> None:
        table = game.table
        entrance, model = self.way_in(table), table.models[self.models[0]]
        zones = entrance.area.zones(table)
        if len(self.models) == 1 and len(zones) == 1 and not model.on_table:
            zone = zones[0]
            fixed = zone.reach == 0.0 and zone.west == zone.east and zone.south == zone.north
            if fixed and may_place(placing_footing(table, model), entrance, zone.west, zone.south):
                place(game, model, entrance, zone.west, zone.south)
                return
        game.ask(self)

    def next_with_room(self, table: Table) -> Action | None:
        """A place for the first model that has one. Where one has none, no larger one has."""
        if table.no_room_for is self and table.no_room_at == table.changes:
            return None
        smallest_without = FAR
        for model in self.unplaced(table):
            if model.radius < smallest_without:
                for spot in free_places(table, model, self.way_in(table), 1):
                    return Action("place", model.id, NOBODY, spot.x, spot.y)
                smallest_without = model.radius
        table.no_room_for, table.no_room_at = self, table.changes
        return None

    def options(self, table: Table) -> list[Action]:
        due = self.next_with_room(table)
        if due is None or not self.is_optional(table):
            return [due or Action(DONE)]
        return [due, Action(DONE)]

    def is_optional(self, table: Table) -> bool:
        """The slain who walk back on may be kept off."""
        returning = [model for model in self.unplaced(table) if model.deaths > 0]
        return self.way_in(table).walks_on and len(returning) == len(self.unplaced(table))

    def answer(self, game: Battle, action: Action) -> None:
        expect(action, "Deployment", ("place", DONE))
        table = game.table
        if action.verb == DONE:
            optional = self.is_optional(table)
            due = None if optional else self.next_with_room(table)
            if due is not None:
                raise Illegal(
                    "Deployment", f"{table.models[due.model].name} has still to be placed."
                )
            for model in self.unplaced(table):
                model.waiting_at = self.entrance if self.arriving else model.kit.returns_by
                if optional:
                    model.slain, model.waiting_at = True, NOBODY
            if self.arriving and self.way_in(table).may_charge:
                game.push(MoveModels(self.side))
            return
        model = self.placeable(table, action.model)
        legal_place(table, model, self.way_in(table), action.x, action.y)
        place(game, model, self.way_in(table), action.x, action.y)
        model.placed_by = self.entrance
        game.push(self)


@final
class DeployContingent(BattleStep):
    def __init__(self, contingent: int) -> None:
        self.contingent = contingent

    def run(self, game: Battle) -> None:
        table = game.table
        plan = table.setup.schedule.contingents[self.contingent]
        models = [each for each in plan.models if is_awaited(table.models[each], plan.party)]
        if models:
            game.push(PlaceModels(plan.side, models, plan.entrance, False))


def _is_due(table: Table, index: int) -> bool:
    contingent = table.setup.schedule.contingents[index]
    if contingent.after:
        for place, milestone in enumerate(table.milestones):
            if milestone in contingent.after:
                return table.turn >= table.milestone_turns[place] + contingent.after[milestone]
        return False
    if contingent.roll:
        return index in table.due
    return contingent.turn == table.turn and contingent.chart is None


@final
class BringOnArrivals(BattleStep):
    """After a side's move: roll for its slain who may return, then place all who are waiting."""

    def __init__(self, side: int) -> None:
        self.side = side

    def run(self, game: Battle) -> None:
        table = game.table
        game.push(PlaceArrivals(self.side))
        for model in reversed(table.armies[self.side]):
            if model.slain and model.kit.returns_on and model.kit.mount == NOBODY:
                game.push(RollToReturn(model.id))
        for index, contingent in enumerate(table.setup.schedule.contingents):
            if contingent.side == self.side and _is_due(table, index):
                for model in [table.models[each] for each in contingent.models]:
                    if is_awaited(model, contingent.party):
                        model.waiting_at = contingent.entrance


@final
class RollToReturn(BattleStep):
    def __init__(self, model: int) -> None:
        self.model = model

    def run(self, game: Battle) -> None:
        model = game.table.models[self.model]
        needed = model.kit.returns_on
        if needed > 1:
            Attempt("return", model, None, model.kit.rolls.arrival, needed).make(game)
        if needed == 1 or game.table.scores[0] >= needed:
            model.slain, model.side, model.waiting_at = False, model.kit.side, model.kit.returns_by
            model.refresh()
            model.start_turn()


@final
class RollToArrive(BattleStep):
    """In the End phase, for a contingent whose coming depends on a roll."""

    def __init__(self, contingent: int) -> None:
        self.contingent = contingent

    def run(self, game: Battle) -> None:
        table = game.table
        contingent = table.setup.schedule.contingents[self.contingent]
        model, needed = table.models[contingent.models[0]], contingent.roll - table.turn
        attempt = Attempt("arrive", model, None, model.kit.rolls.arrival, needed)
        attempt.allows_might = False
        attempt.make(game)
        if table.scores[0] >= needed:
            table.due.append(self.contingent)


@final
class PlaceArrivals(BattleStep):
    def __init__(self, side: int) -> None:
        self.side = side

    def run(self, game: Battle) -> None:
        waiting = [model for model in game.table.armies[self.side] if model.waiting_at != NOBODY]
        if waiting:
            for entrance in sorted({model.waiting_at for model in waiting}, reverse=True):
                models = [model.id for model in waiting if model.waiting_at == entrance]
                game.push(PlaceModels(self.side, models, entrance, True))
