"""What models' own rules bring about as a turn opens and closes, and before their side moves."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from dagor.core.actions import NOBODY, Action
from dagor.core.errors import Illegal
from dagor.games.sbg import feat
from dagor.games.sbg.afflictions import hold_if_paralysed
from dagor.games.sbg.board import DEEP, SHALLOW
from dagor.games.sbg.casualties import CheckWill, regain
from dagor.games.sbg.courage import (
    WAVERING,
    TakeCourageTest,
    TestForStampede,
    driver,
)
from dagor.games.sbg.deeds import take_aboard
from dagor.games.sbg.frenzy import OfferFrenzy, turn_coat
from dagor.games.sbg.mishaps import Swim
from dagor.games.sbg.model import CONTACT, Model
from dagor.games.sbg.performing import trigger
from dagor.games.sbg.rolls import draw_on_passenger, roll_plain, spend
from dagor.games.sbg.steps import PASS, BattleDecision, BattleStep, expect, tell
from dagor.games.sbg.table import Table
from dagor.games.sbg.trampling import Stampede

if TYPE_CHECKING:
    from dagor.games.sbg.battle import Battle

_DESPAIR: Final = "despair"


def refresh(battle: Battle) -> None:
    """End last turn's effects, and give this turn's free points."""
    table = battle.table
    for force in table.forces:
        for model in force:
            table.model_turns += int(model.kit.counts or not model.aloft)
            model.start_turn()
            hold_if_paralysed(model)
    for object_id in table.setup.objects:
        table.models[object_id].start_turn()
    for heroes in table.heroes:
        for hero in heroes:
            if hero.on_table:
                _refresh_hero(battle, hero)
            else:
                hero.fought = False


def _refresh_hero(battle: Battle, hero: Model) -> None:
    table, traits = battle.table, hero.kit.traits
    hero.light = 0 if hero.light == 1 else hero.light
    hero.might, hero.will = hero.might - hero.free_might, hero.will - hero.free_will
    if hero.might == 0 and hero.kit.might > 0 and traits.regains_might.holds(table, hero):
        regain(battle, hero, "might", 1)
    hero.free_might, hero.free_will = (
        traits.free_might.of(table, hero),
        traits.free_will.of(table, hero),
    )
    hero.might, hero.will = hero.might + hero.free_might, hero.will + hero.free_will
    draw_on_passenger(table, hero)
    if hero.aloft:
        hero.prone = False


def before_priority(battle: Battle) -> None:
    table = battle.table
    if "may_be_cowed" in table.setup.bearers:
        for side in sorted({model.side for model in table.bearers("may_be_cowed")}):
            battle.push(ChooseVictim(table.opponent(side)))


def sole_seizer(table: Table) -> list[int]:
    """The side that claims Priority without a roll. Rival claims cancel out."""
    sides = {
        model.side
        for model in table.bearers("seizes_priority")
        if model.kit.traits.seizes_priority.holds(table, model)
    }
    return list(sides) if len(sides) == 1 else []


def after_priority(battle: Battle) -> None:
    table = battle.table
    for model in table.bearers("wavers"):
        battle.push(Waver(model.id))
    for beast in table.setup.beasts:
        for crew in table.models[beast].aboard:
            table.models[crew].prone = False


@final
class Waver(BattleStep):
    """First to take the test, then, once `tested`, to change sides if it failed."""

    def __init__(self, model: int, tested: bool = False) -> None:
        self.model = model
        self.tested = tested

    def run(self, game: Battle) -> None:
        table = game.table
        model = table.models[self.model]
        despairs = _DESPAIR not in model.used and model.kit.traits.despairs.holds(table, model)
        if despairs:
            model.used.append(_DESPAIR)
        if despairs or (self.tested and not table.passed):
            turn_coat(game, model, table.opponent(model.side))
        elif not self.tested and model.kit.traits.wavers.holds(table, model):
            game.push(Waver(self.model, True))
            game.push(TakeCourageTest(self.model, WAVERING))


@final
class ChooseVictim(BattleDecision):
    """Pick an enemy to `cow` (target), or `pass`."""

    def __init__(self, side: int) -> None:
        self.side = side

    @property
    def topic(self) -> str:
        return "dread"

    def victims(self, table: Table) -> list[Model]:
        return [
            model
            for model in table.bearers("may_be_cowed")
            if model.side != self.side and model.kit.traits.may_be_cowed.holds(table, model)
        ]

    def options(self, table: Table) -> list[Action]:
        return [*[Action("cow", NOBODY, model.id) for model in self.victims(table)], Action(PASS)]

    def answer(self, game: Battle, action: Action) -> None:
        expect(action, "Dread", ("cow", PASS))
        if action.verb != PASS:
            if game.table.model(action.target) not in self.victims(game.table):
                raise Illegal("Dread", "That model cannot be picked.")
            game.push(Cow(action.target))


@final
class Cow(BattleStep):
    def __init__(self, model: int) -> None:
        self.model = model

    def run(self, game: Battle) -> None:
        model = game.table.models[self.model]
        needed = model.kit.traits.may_be_cowed.of(game.table, model)
        if roll_plain(game, "cow", model, needed) >= needed:
            model.cowed, model.rooted, model.done_moving = True, True, True
            tell(game, "cowed", model)


def test_swimmers(battle: Battle) -> None:
    table = battle.table
    for force in table.forces if table.board.waters else []:
        for model in force:
            grounds = (DEEP, SHALLOW) if model.prone else (DEEP,)
            dry = model.aloft or model.level > 0.0
            if not dry and _is_in_water(table, model, grounds):
                battle.push(Swim(model.id))


def _is_in_water(table: Table, model: Model, grounds: tuple[str, ...]) -> bool:
    return table.board.is_in(grounds, model.x, model.y, model.radius)


def before_moving(battle: Battle, side: int) -> None:
    table = battle.table
    for model in table.bearers("frenzy"):
        if model.side == side:
            battle.push(OfferFrenzy(side, model.id))
    for model in table.forces[side] if feat.SIDE_MOVES in table.setup.feats_at else []:
        trigger(battle, feat.SIDE_MOVES, model)
    for beast_id in table.setup.beasts:
        beast = table.models[beast_id]
        if beast.on_table and beast.side == side:
            battle.push(Stampede(table.opponent(side), beast_id))
            if driver(table, beast) is None:
                battle.push(TestForStampede(beast_id))


def lapse_free_will(table: Table) -> None:
    for model in table.bearers("free_will_lapses"):
        if model.kit.traits.free_will_lapses.holds(table, model):
            model.will, model.free_will = model.will - model.free_will, 0


@final
class TakeAim(BattleStep):
    """Lend the Might that is free only for shooting; or, if not `aiming`, take it back."""

    def __init__(self, aiming: bool) -> None:
        self.aiming = aiming

    def run(self, game: Battle) -> None:
        for model in game.table.bearers("free_shooting_might"):
            points = model.kit.traits.free_shooting_might.of(game.table, model)
            change = points if self.aiming else -min(points, model.free_might)
            model.might, model.free_might = model.might + change, model.free_might + change


def close_turn(battle: Battle) -> None:
    table = battle.table
    for model in table.bearers("wavers") + table.bearers("frenzy"):
        if model.side != model.kit.side:
            turn_coat(battle, model, model.kit.side)
    for model in table.bearers("boards_in_end_phase"):
        battle.push(OfferRide(model.side, model.id))
    for model in table.bearers("fades"):
        if (
            model.fought
            and model.will > 0
            and model.kit.traits.fades.holds(table, model)
            and not model.kit.traits.keeps_will.holds(table, model)
        ):
            spend(battle, model, "will", 1, "fighting")
            battle.push(CheckWill(model.id))


@final
class OfferRide(BattleDecision):
    """`board` (target) a touching rider without a test, or `pass`."""

    def __init__(self, side: int, model: int) -> None:
        self.side = side
        self.model = model

    @property
    def topic(self) -> str:
        return "move"

    def _riders(self, table: Table) -> list[int]:
        model = table.models[self.model]
        return [
            other.id
            for other in ([] if model.aloft or not model.on_table else table.within(CONTACT, model))
            if other.mounted
            and not other.carrying
            and model.kit.traits.boards_in_end_phase.holds(table, model, other)
        ]

    def run(self, game: Battle) -> None:
        if self._riders(game.table):
            game.ask(self)

    def options(self, table: Table) -> list[Action]:
        return [
            *[Action("board", self.model, rider) for rider in self._riders(table)],
            Action(PASS),
        ]

    def answer(self, game: Battle, action: Action) -> None:
        expect(action, "Passengers", ("board", PASS))
        if action.verb != PASS:
            if action.target not in self._riders(game.table):
                raise Illegal("Passengers", "That is not a rider that it may join.")
            take_aboard(game, game.table.models[action.target], game.table.models[self.model])
