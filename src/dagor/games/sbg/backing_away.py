"""Backing away from a fight, being Trapped, and being pushed over an edge."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from dagor.core.actions import NOBODY, Action, is_listed
from dagor.core.errors import Illegal
from dagor.core.geometry import Point, heading, turned
from dagor.games.sbg import flinging, mishaps
from dagor.games.sbg.board import PLATFORM
from dagor.games.sbg.footing import Footing
from dagor.games.sbg.model import CONTACT, SLIVER, Model
from dagor.games.sbg.retreats import AWAY, directly_away, is_free, over_the_edge, retreat, retreats
from dagor.games.sbg.rolls import roll_plain
from dagor.games.sbg.steps import BattleDecision, BattleStep, Verbs, expect, tell
from dagor.games.sbg.table import Table
from dagor.games.sbg.tactics import current_fight
from dagor.games.sbg.walking import relocate

if TYPE_CHECKING:
    from dagor.games.sbg.battle import Battle

_VERBS: Final[Verbs] = ("back-away", "trapped")
INCH: Final = 1.0
BARGE: Final = 3.0
_EVERY: Final = 1000
_A_STEP: Final = 0.25
_KEEPS_FEET_ON: Final = 4


@final
class LosersBackAway(BattleStep):
    """Ask `side` for the next retreat of `run` inches. Those who have none left are cornered."""

    def __init__(self, side: int, losers: list[int], run_of: float = INCH) -> None:
        self.side = side
        self.losers = losers
        self.run_of = run_of

    def run(self, game: Battle) -> None:
        table = game.table
        losers = [
            loser
            for loser in self.losers
            if table.models[loser].on_table and table.models[loser].climbing == NOBODY
        ]
        for loser in losers:
            for found in retreats(table, table.models[loser], self.run_of, 1):
                game.ask(BackAway(self.side, losers, self.run_of, loser, found.aim.x, found.aim.y))
                return
        _corner(game, losers, self.run_of)


def _corner(battle: Battle, losers: list[int], run: float) -> None:
    table = battle.table
    fight = current_fight(table)
    for model in [table.models[loser] for loser in losers]:
        if run == BARGE:
            flinging.push(battle, model, directly_away(table, model), run, "back-away")
            mishaps.knock_down(battle, model)
        elif over_the_edge(table, model, run) is not None:
            fight.falling.append(model.id)
        elif model.side != fight.winner and not model.kit.traits.never_trapped.holds(table, model):
            trap(battle, model)


def trap(battle: Battle, model: Model) -> None:
    if model.trapped or model.kit.war_beast:
        return
    needed = model.kit.traits.slips_traps.of(battle.table, model)
    if needed == 0:
        _shut(battle, model)
    elif needed > 1:
        battle.push(SlipTrap(model.id, needed))


def _shut(battle: Battle, model: Model) -> None:
    model.trapped = True
    tell(battle, "trapped", model)


@final
class SlipTrap(BattleStep):
    def __init__(self, model: int, needed: int) -> None:
        self.model = model
        self.needed = needed

    def run(self, game: Battle) -> None:
        model = game.table.models[self.model]
        if roll_plain(game, "slip", model, self.needed) < self.needed:
            _shut(game, model)


@final
class BackAway(BattleDecision):
    """`back-away` (model, x, y) moves one of `losers` its `run_of` inches towards a point, with a
    friend making way if one must. `trapped` declines to make way.

    `model`, `x` and `y` are the most direct retreat.
    """

    def __init__(
        self, side: int, losers: list[int], run_of: float, model: int, x: float, y: float
    ) -> None:
        self.side = side
        self.losers = losers
        self.run_of = run_of
        self.model = model
        self.x = x
        self.y = y

    @property
    def topic(self) -> str:
        return "back-away"

    def _must_go(self, table: Table) -> Model | None:
        for loser in self.losers:
            for found in retreats(table, table.models[loser], self.run_of, _EVERY):
                if len(found.shifts) == 1 or self.run_of == BARGE:
                    return table.models[loser]
        return None

    def options(self, table: Table) -> list[Action]:
        options = [
            Action("back-away", loser, NOBODY, found.aim.x, found.aim.y)
            for loser in self.losers
            for found in retreats(table, table.models[loser], self.run_of, _EVERY)
        ]
        return options if self._must_go(table) else [*options, Action("trapped")]

    def answer(self, game: Battle, action: Action) -> None:
        expect(action, "Backing away", _VERBS)
        table, run = game.table, self.run_of
        if action.verb == "trapped":
            free = self._must_go(table)
            if free is not None:
                raise Illegal("Backing away", f"{free.name} has room to back away, so must.")
            _corner(game, self.losers, run)
            return
        model = table.model(action.model)
        if not is_listed(self.losers, model.id):
            raise Illegal("Backing away", f"{model.name} has no backing away to do.")
        aim, on_board = Point(action.x, action.y), table.board.holds(action.x, action.y, 0.0)
        found = retreat(table, model, aim, run, table.within(run, model)) if on_board else None
        if found is None:
            raise Illegal(
                "Backing away",
                "That way is not clear for the full distance: terrain, the board's edge, an enemy "
                "or more than one friend who can make way is in it.",
            )
        start = Point(model.x, model.y)
        for shift in found.shifts:
            how = "back-away" if shift.model is model else "make-way"
            relocate(game, shift.model, shift.x, shift.y, how)
        if len(self.losers) > 1:
            rest = [loser for loser in self.losers if loser != model.id]
            game.push(LosersBackAway(self.side, rest, run))
        beaten_on_high = model.level > 0.0 and model.side != current_fight(table).winner
        if beaten_on_high and _has_gone_downstairs(table, model, start):
            game.push(MissAStep(model.id))


def _has_gone_downstairs(table: Table, model: Model, start: Point) -> bool:
    """Whether it is on a flight of stairs, and further than it was from the walkway above."""
    floor = table.board.floor_at(model.x, model.y, model.level)
    walkways = [piece.shape for piece in table.board.tops if piece.ground == PLATFORM]
    if floor is None or not floor.flight or not walkways:
        return False
    before = min([shape.distance(start.x, start.y) for shape in walkways])
    return min([shape.distance(model.x, model.y) for shape in walkways]) > before + _A_STEP


@final
class MissAStep(BattleStep):
    """One who backs down stairs falls Prone on 1-3, and so is Trapped."""

    def __init__(self, model: int) -> None:
        self.model = model

    def run(self, game: Battle) -> None:
        model = game.table.models[self.model]
        if not model.prone and roll_plain(game, "stairs", model, _KEEPS_FEET_ON) < _KEEPS_FEET_ON:
            mishaps.lay_low(game, model)
            trap(game, model)


def push_over(battle: Battle, model: Model, by: Model | None) -> None:
    """After the Strikes, one whose only way back was a drop goes over it."""
    way = over_the_edge(battle.table, model, INCH) if model.on_table else None
    if way is not None:
        mishaps.go_over(battle, model, way, INCH + model.radius, by)


@final
class SeparateSurvivors(BattleStep):
    """Once every fight is over, part the enemies who still touch, wherever there is room."""

    def run(self, game: Battle) -> None:
        table = game.table
        for force in table.forces[:-1]:
            for model in force:
                if model.fought:
                    for enemy in table.enemies_touching(model):
                        if model.touches(enemy) and not _nudge(game, model, enemy):
                            _nudge(game, enemy, model)


def _nudge(battle: Battle, model: Model, enemy: Model) -> bool:
    footing, run = Footing(battle.table, model).ground(), 5.0 * (CONTACT + SLIVER)
    away = heading(model.x - enemy.x, model.y - enemy.y)
    for turn in AWAY:
        way = turned(away, turn)
        if is_free(footing, way, run):
            relocate(battle, model, model.x + way.x * run, model.y + way.y * run, "separate")
            return True
    return False
