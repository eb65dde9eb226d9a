"""Setting out siege equipment, and bringing it up to the walls."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from dagor.core.actions import NOBODY, Action
from dagor.core.errors import Illegal
from dagor.core.geometry import FAR, SLACK, Point, heading, length, run_to_disc
from dagor.games.sbg import ladders, mishaps, movement, profile
from dagor.games.sbg.board import Piece
from dagor.games.sbg.footing import Footing
from dagor.games.sbg.kit import MOUNT
from dagor.games.sbg.model import CONTACT, CONTROL_ZONE, SLIVER, TURN, Model
from dagor.games.sbg.steps import BattleDecision, BattleStep, expect
from dagor.games.sbg.table import MOVE, Table
from dagor.games.sbg.tethers import bar_to_straying, pursued
from dagor.games.sbg.trampling import run_to_edge
from dagor.games.sbg.walking import relocate
from dagor.games.sbg.works import GATE, HANDS, LADDER, PUSHING, RAM, TOWER, Work

if TYPE_CHECKING:
    from dagor.games.sbg.battle import Battle
    from dagor.games.sbg.moving import MoveModels

HAUL: Final = "haul"
TOWER_PACE: Final = 6.0
TOWER_PUSHERS: Final = 6
MOST_HANDS: Final = {LADDER: 2, RAM: 10, TOWER: 16}
_ARMS_LENGTH: Final = 1.4
"""How far short of a wall a carrier who touches it may hold the head of a load."""
_LEAST_RUN: Final = 0.05
_SPACING: Final = 3.0
_EVERY: Final = 10_000
_RULES: Final = {LADDER: "Ladders", RAM: "Rams", TOWER: "Siege towers"}


def has_hands(model: Model) -> bool:
    """Whether it is free, on foot and on the ground."""
    return (
        not (model.engaged or model.mounted or model.prone or model.aloft or model.kit.war_beast)
        and model.level + model.climbed == 0.0
        and model.kit.role != MOUNT
        and profile.can_act(model)
    )


def hands_on(table: Table, work: Work) -> list[Model]:
    """Those of its side who touch a piece of equipment, and could carry it."""
    return [
        model
        for model in table.crowd.around(work.x, work.y, work.extent + HANDS)
        if model.side == work.plan.side
        and has_hands(model)
        and work.is_touched_from(model.x, model.y, model.radius)
    ]


def is_movable(table: Table, work: Work) -> bool:
    fresh = work.stands and not work.raised and work.hauled_in != table.turn
    return fresh and work.plan.kind != GATE and table.phase == MOVE


def is_free_to_haul(table: Table, turn: MoveModels, model: Model) -> bool:
    return (
        turn.may_move(table, model)
        and not (model.rooted or model.jumped)
        and pursued(table, model) is None
        and movement.compulsion(table, model) is None
    )


def crew_of(table: Table, turn: MoveModels, work: Work, lead: Model) -> list[Model]:
    """Who would move it with a model, that model first; none if the model cannot."""
    if not is_movable(table, work) or not work.is_touched_from(lead.x, lead.y, lead.radius):
        return []
    free = [model for model in hands_on(table, work) if is_free_to_haul(table, turn, model)]
    if lead not in free:
        return []
    ranks = [(work.distance(each.x, each.y), each.id) for each in free if each is not lead]
    crew = [lead, *[table.models[each] for _, each in sorted(ranks)]]
    return crew[: MOST_HANDS[work.plan.kind]]


def pushers_short(table: Table, work: Work, crew: list[Model]) -> int:
    """How many more Infantry a tower needs."""
    power = sum([TOWER_PUSHERS if model.kit.monster else 1 for model in crew])
    needed = TOWER_PUSHERS + len(ladders.climbers(table, work))
    return max(needed - power, 0) if work.plan.kind == TOWER else 0


def _pace(table: Table, work: Work, model: Model, alone: bool) -> float:
    if work.plan.kind == TOWER:
        return max(TOWER_PACE - model.spent, 0.0)
    easy = model.kit.monster or model.kit.traits.carries_with_ease.holds(table, model)
    whole = profile.move(table, model)
    return max((whole / 2.0 if alone and not easy else whole) - model.spent, 0.0)


def is_against(work: Work, piece: Piece, carriers: list[Model], dx: float, dy: float) -> bool:
    """Whether a load, or one who holds it, would touch a piece ahead if all were shifted."""
    way, shape = work.plan.way, piece.shape
    gap = shape.run_to(work.x + dx, work.y + dy, way.x, way.y, 0.0) - work.extent
    for model in carriers if gap <= _ARMS_LENGTH else []:
        if shape.distance(model.x + dx, model.y + dy) <= model.radius + HANDS:
            return True
    return gap <= HANDS


@final
class Haulage:
    """How far a crew takes a load towards a point for its leader, all keeping their places."""

    def __init__(self, table: Table, work: Work, crew: list[Model], x: float, y: float) -> None:
        lead, rule, name = crew[0], _RULES[work.plan.kind], work.plan.name
        self.way = way = heading(x - lead.x, y - lead.y)
        self.party = crew + ladders.climbers(table, work)
        self.run = self._longest(table, work, crew, length(x - lead.x, y - lead.y))
        dx, dy = way.x * self.run, way.y * self.run
        self.wall: Piece | None = None
        """The battlements that it ends against."""
        for piece in table.board.battlements if work.plan.kind != RAM else []:
            if is_against(work, piece, crew, dx, dy):
                self.wall = piece
        self.bar: Illegal | None = None
        for model in crew:
            self.bar = self.bar or bar_to_straying(table, model, model.x + dx, model.y + dy)
        if self.run < _LEAST_RUN and self.wall is None:
            self.bar = Illegal(rule, f"{name} and those who move it have no room to go that way.")
        short = pushers_short(table, work, crew)
        if short:
            self.bar = Illegal(
                rule, f"{name} takes six pushers and one for each model aboard, and lacks {short}."
            )

    def _longest(self, table: Table, work: Work, crew: list[Model], wanted: float) -> float:
        way, run = self.way, wanted + SLIVER
        ground = Footing(table, crew[0]).ground()
        for model in crew:
            pace = _pace(table, work, model, len(crew) == 1) + SLIVER
            footing = Footing(table, model).ground()
            run = footing.affordable(model.x, model.y, way.x, way.y, run, pace)
        for model in self.party:
            ground.radius, run = model.radius, min(run, run_to_edge(table, model, way.x, way.y))
            run = ground.run_past_terrain(model.x, model.y, way.x, way.y, run)
            run = self._run_past_others(table, model, run)
        ground.radius = work.plan.pad
        for end in (work.ahead(work.half), work.ahead(-work.half)):
            run = ground.run_past_terrain(end.x, end.y, way.x, way.y, run)
        return max(run - SLIVER, 0.0)

    def _run_past_others(self, table: Table, model: Model, run: float) -> float:
        way, reach = self.way, model.radius + CONTROL_ZONE
        for other in table.crowd.along(model.x, model.y, way.x, way.y, run, reach):
            if other not in self.party:
                apart = model.radius + other.radius - SLACK
                if other.side != model.side:
                    zoned = other.has_zone() and other.level <= model.height
                    apart += CONTROL_ZONE if zoned else 2.0 * CONTACT
                dx, dy = other.x - model.x, other.y - model.y
                run = min(run, run_to_disc(dx, dy, way.x, way.y, apart))
        return run


def hauls(table: Table, turn: MoveModels, model: Model) -> list[Action]:
    """Straight ahead, with each load that a model could lead."""
    found = []
    for work in table.works:
        crew, way = crew_of(table, turn, work, model), work.plan.way
        x, y = model.x + way.x * 2.0 * TOWER_PACE, model.y + way.y * 2.0 * TOWER_PACE
        if crew and Haulage(table, work, crew, x, y).bar is None:
            found.append(Action(HAUL, model.id, NOBODY, x, y, work.id))
    return found


def legal_crew(table: Table, turn: MoveModels, lead: Model, action: Action) -> list[Model]:
    """The crew of a `haul`, or `Illegal`."""
    work = table.work(action.amount)
    if work.plan.kind == GATE or not table.board.holds(action.x, action.y, -50.0):
        raise Illegal("Sieges", "Name a ram, a ladder or a tower, and a point to take it towards.")
    rule, name = _RULES[work.plan.kind], work.plan.name
    if not is_movable(table, work):
        raise Illegal(rule, f"{name} moves once in a Move phase, and not while set against a wall.")
    crew = crew_of(table, turn, work, lead)
    if not crew:
        raise Illegal(rule, f"{lead.name} must be free, on foot and touching its side's {name}.")
    movement.refuse(Haulage(table, work, crew, action.x, action.y).bar)
    return crew


@final
class Haul(BattleStep):
    """Move a load by an offset, with those of its crew whom no Courage test has stopped."""

    def __init__(self, work: int, crew: list[int], dx: float, dy: float) -> None:
        self.work = work
        self.crew = crew
        self.dx = dx
        self.dy = dy

    def run(self, game: Battle) -> None:
        table = game.table
        work, called = table.works[self.work], [table.models[each] for each in self.crew]
        crew = [model for model in called if model.on_table and not model.done_moving]
        if not crew:
            return
        haulage = Haulage(table, work, crew, crew[0].x + self.dx, crew[0].y + self.dy)
        if haulage.bar is None:
            _shift(game, work, crew, haulage)
            wall = haulage.wall
            if wall is not None:
                _set_against(game, work, wall, crew)


def _shift(battle: Battle, work: Work, crew: list[Model], haulage: Haulage) -> None:
    table, way, run = battle.table, haulage.way, haulage.run
    foremost = sorted([(-(each.x * way.x + each.y * way.y), each.id) for each in haulage.party])
    for _, model_id in foremost:
        model = table.models[model_id]
        cost = Footing(table, model).ground().cost(model.x, model.y, way.x, way.y, run)
        relocate(battle, model, model.x + way.x * run, model.y + way.y * run, "carry")
        model.z += model.climbed
        if model in crew:
            model.spent, model.moved, model.done_moving = model.spent + cost, True, True
    for model in crew if work.plan.kind == TOWER else []:
        model.mark(PUSHING, TURN)
        model.done_shooting, model.has_cast, model.jumped = True, True, True
    work.x, work.y, work.hauled_in = work.x + way.x * run, work.y + way.y * run, table.turn
    table.last_mover = NOBODY
    if run >= _LEAST_RUN:
        ladders.tell_of(battle, work, "hauled", crew)


def _set_against(battle: Battle, work: Work, wall: Piece, crew: list[Model]) -> None:
    """Those who have raised a ladder keep the rest of their Move, to climb it."""
    way = work.plan.way
    face = work.ahead(wall.shape.run_to(work.x, work.y, way.x, way.y, 0.0))
    top = work.ahead(wall.shape.run_through(work.x, work.y, way.x, way.y, 0.0) + 0.5)
    work.height = mishaps.level_at(battle.table, top.x, top.y)
    if work.raised:
        work.top_x, work.top_y = top.x, top.y
        work.x, work.y = face.x - way.x * work.extent, face.y - way.y * work.extent
        for model in crew if work.plan.kind == LADDER else []:
            model.done_moving = False
        ladders.tell_of(battle, work, "raised", crew)


def may_set_out(table: Table, work: Work, x: float, y: float) -> bool:
    zone, way, extent = work.plan.zone, work.plan.way, work.extent
    if zone is None or not table.board.holds(x, y, extent):
        return False
    for piece in table.board.solids.around(x, y, extent):
        if piece.bar > 0.0 and piece.shape.distance(x, y) < extent:
            return False
    return zone.holds(table, x + way.x * extent, y + way.y * extent, 0.0)


def _spots(table: Table, work: Work, most: int) -> list[Point]:
    """The first few on a grid where it may begin, from the north."""
    found: list[Point] = []
    for row in range(int(table.board.depth / _SPACING), -1, -1):
        for column in range(int(table.board.width / _SPACING) + 1):
            if len(found) < most and may_set_out(table, work, column * _SPACING, row * _SPACING):
                found.append(Point(column * _SPACING, row * _SPACING))
    return found


@final
class SetOut(BattleDecision):
    """`mark` (x, y) where a piece of equipment begins, in its side's zone. With no room, it is
    left behind.
    """

    def __init__(self, side: int, work: int) -> None:
        self.side = side
        self.work = work

    @property
    def topic(self) -> str:
        return "deployment"

    def run(self, game: Battle) -> None:
        work = game.table.works[self.work]
        if not work.placed and _spots(game.table, work, 1):
            game.ask(self)

    def options(self, table: Table) -> list[Action]:
        """Those clear of other equipment, if there are any."""
        work, every, clear = table.works[self.work], [], []
        for spot in _spots(table, work, _EVERY):
            every.append(Action("mark", NOBODY, NOBODY, spot.x, spot.y))
            gaps = [each.distance(spot.x, spot.y) for each in table.works if each.placed]
            if min([FAR, *gaps]) > work.plan.pad:
                clear.append(every[-1])
        return clear or every

    def answer(self, game: Battle, action: Action) -> None:
        expect(action, "Sieges", ("mark",))
        work = game.table.works[self.work]
        if not may_set_out(game.table, work, action.x, action.y):
            raise Illegal("Sieges", f"{work.plan.name} must begin on open ground in your zone.")
        work.x, work.y, work.placed = action.x, action.y, True
        ladders.tell_of(game, work, "placed", [])
