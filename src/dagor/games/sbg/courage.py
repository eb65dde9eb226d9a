"""Courage tests, and Stand Fast."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from dagor.core.actions import Action
from dagor.core.errors import Illegal
from dagor.games.sbg import casualties, feat, flight, profile
from dagor.games.sbg.kit import COMMANDER, CREW
from dagor.games.sbg.model import Model
from dagor.games.sbg.performing import trigger
from dagor.games.sbg.rolls import need, spend
from dagor.games.sbg.sight import sees
from dagor.games.sbg.steps import PASS, BattleDecision, BattleStep, call_for, expect, tell
from dagor.games.sbg.table import MOVE, Table
from dagor.games.sbg.terms import Term

if TYPE_CHECKING:
    from dagor.games.sbg.battle import Battle

PASSES_ON: Final = 10
BROKEN: Final = "broken"
TERROR: Final = "terror"
RIDERLESS: Final = "riderless"
WAVERING: Final = "wavering"
STAMPEDE: Final = "stampede"


def owes_broken_test(table: Table, model: Model) -> bool:
    return (
        table.broken[model.side]
        and table.phase == MOVE
        and not (model.stood_firm or model.kit.war_beast or model.side != model.kit.side)
        and not model.kit.steadfast
        and flight.RETREATED not in model.marks
    )


def leads(table: Table, hero: Model, friend: Model) -> bool:
    """Whether a friend can gain from a hero's Stand Fast and heroic actions."""
    unled = friend is not hero and friend.kit.traits.unled.holds(table, friend)
    return not (unled or hero.kit.traits.cannot_lead.holds(table, hero, friend))


def stand_fast_from(table: Table, model: Model) -> Model | None:
    """The hero whose Stand Fast spares a Warrior its test. One on a war beast needs no test."""
    if model.kit.traits.hears_no_stand_fast.holds(table, model):
        return None
    for hero in table.heroes[model.side]:
        base = table.base_of(hero)
        if (
            hero.on_table
            and hero.kit.hero
            and (hero.stood_firm or base.kit.war_beast)
            and base.done_moving
            and not (hero.engaged or hero.transfixed)
            and (not model.kit.hero or hero.kit.traits.steadies_heroes.holds(table, hero, model))
            and (
                model.is_within(float(hero.kit.stats.stand_fast_range.of(table, hero, model)), base)
                or model.kit.traits.hears_any_stand_fast.holds(table, model)
            )
            and leads(table, hero, model)
            and sees(table, model, hero)
        ):
            return hero
    return None


def is_fearless(table: Table, model: Model) -> bool:
    traits = model.kit.traits
    return traits.fearless.holds(table, model) and not traits.never_fearless.holds(table, model)


def _has_first_test_in_hand(table: Table, model: Model) -> bool:
    traits = model.kit.traits
    return traits.passes_first_broken_test.holds(table, model) and BROKEN not in model.used


def driver(table: Table, beast: Model) -> Model | None:
    """A war beast's commander, or whoever of its crew has taken over."""
    for part_id in beast.aboard:
        if table.models[part_id].kit.role in (COMMANDER, CREW):
            return table.models[part_id]
    return None


@final
class TakeCourageTest(BattleStep):
    """Leaves the outcome in `table.passed`. A `grim` test drops the highest of three dice."""

    def __init__(
        self, model: int, cause: str, grim: bool = False, penalty: int = 0, again: bool = False
    ) -> None:
        self.model = model
        self.cause = cause
        self.grim = grim
        self.penalty = penalty
        self.again = again

    def run(self, game: Battle) -> None:
        table = game.table
        model = table.models[self.model]
        if not model.on_table:
            table.passed = True
            return
        hero = stand_fast_from(table, model) if self.cause == BROKEN else None
        if hero is not None:
            if game.listening:
                game.emit("stand-fast", {"model": model.id, "hero": hero.id})
            _conclude(game, model, self.cause, True)
        elif is_fearless(table, model):
            self._spare(game, model, model.kit.traits.fearless)
        elif self.cause == BROKEN and model.kit.traits.spared_broken_test.holds(table, model):
            self._spare(game, model, model.kit.traits.spared_broken_test)
        elif self.cause == BROKEN and _has_first_test_in_hand(table, model):
            model.used.append(BROKEN)
            self._spare(game, model, model.kit.traits.passes_first_broken_test)
        else:
            self._roll(game, model)

    def _spare(self, battle: Battle, model: Model, trait: Term) -> None:
        if battle.listening:
            rules = trait.reasons(battle.table, model)
            battle.emit("fearless", {"model": model.id, "cause": self.cause, "notes": rules})
        _conclude(battle, model, self.cause, True)

    def _roll(self, battle: Battle, model: Model) -> None:
        table = battle.table
        bold = model.kit.traits.bold.holds(table, model)
        grim = self.grim and not bold
        count = 2 if bold == self.grim else 3
        call_for(battle, "courage", model, count)
        faces = [battle.dice.d6() for _ in range(count)]
        dropped = faces.pop(faces.index(max(faces) if grim else min(faces))) if count > 2 else 0
        courage = (
            profile.nerve(table, model) if self.cause == TERROR else profile.courage(table, model)
        )
        courage -= self.penalty
        if battle.listening:
            details = {"faces": faces, "courage": courage, "needed": PASSES_ON, "grim": grim}
            battle.emit(
                "courage", {"model": model.id, "cause": self.cause, "dropped": dropped, **details}
            )
        short = PASSES_ON - faces[0] - faces[1] - courage
        if short > 0 and not self.again and model.kit.traits.rerolls_courage.holds(table, model):
            tell(battle, "second-chance", model)
            battle.push(TakeCourageTest(self.model, self.cause, self.grim, self.penalty, True))
            return
        if short <= 0 and faces[0] == faces[1] and self.cause == WAVERING:
            trigger(battle, feat.PASSES_ON_A_DOUBLE, model)
        for briber in table.bearers("bribes") if model.kit.hero else []:
            tempts = briber.side != model.side and briber.kit.traits.bribes.holds(
                table, briber, model
            )
            if tempts and briber.will > 0 and short + briber.will > 0:
                battle.ask(OfferBribe(briber.side, briber.id, model.id, self.cause, short))
                return
        battle.push(OfferWill(model.side, model.id, self.cause, short))


@final
class OfferBribe(BattleDecision):
    """Lower an enemy hero's Courage roll by 1 for each `will` (amount), or `pass`."""

    def __init__(self, side: int, briber: int, model: int, cause: str, short: int) -> None:
        self.side = side
        self.briber = briber
        self.model = model
        self.cause = cause
        self.short = short

    @property
    def topic(self) -> str:
        return "courage"

    def options(self, table: Table) -> list[Action]:
        amounts = range(max(1 - self.short, 1), table.models[self.briber].will + 1)
        return [*[Action("will", self.briber, amount=amount) for amount in amounts], Action(PASS)]

    def answer(self, game: Battle, action: Action) -> None:
        expect(action, "Courage", ("will", PASS))
        briber, amount = game.table.models[self.briber], 0
        if action.verb != PASS:
            amount = action.amount
            if amount < 1:
                raise Illegal("Will", "Spend at least 1 Will, or pass.")
            need(briber, "will", amount)
            spend(game, briber, "will", amount, "bribe")
        side = game.table.models[self.model].side
        game.push(OfferWill(side, self.model, self.cause, self.short + amount))


@final
class TestForStampede(BattleStep):
    def __init__(self, beast: int) -> None:
        self.beast = beast

    def run(self, game: Battle) -> None:
        beast = game.table.models[self.beast]
        if beast.on_table and not beast.stampeding:
            penalty = beast.kit.traits.unruly.of(game.table, beast)
            tester = driver(game.table, beast) or beast
            game.push(TakeCourageTest(tester.id, STAMPEDE, False, penalty))


@final
class OfferWill(BattleDecision):
    """A hero `short` of passing may make it up: `will` or `might` (amount), or `pass`."""

    def __init__(self, side: int, model: int, cause: str, short: int) -> None:
        self.side = side
        self.model = model
        self.cause = cause
        self.short = short

    @property
    def topic(self) -> str:
        return "courage"

    def run(self, game: Battle) -> None:
        model = game.table.models[self.model]
        if 0 < self.short <= profile.will(game.table, model) + model.might:
            game.ask(self)
        else:
            _conclude(game, model, self.cause, self.short <= 0)

    def options(self, table: Table) -> list[Action]:
        hero = table.models[self.model]
        wills = range(min(profile.will(table, hero), self.short), 0, -1)
        mights = range(min(hero.might, self.short), 0, -1)
        return [
            *[Action("will", hero.id, amount=amount) for amount in wills],
            *[Action("might", hero.id, amount=amount) for amount in mights],
            Action(PASS),
        ]

    def answer(self, game: Battle, action: Action) -> None:
        expect(action, "Courage", ("will", "might", PASS))
        hero = game.table.models[self.model]
        if action.verb == PASS:
            _conclude(game, hero, self.cause, False)
            return
        if not 1 <= action.amount <= self.short:
            raise Illegal("Courage", f"The test is {self.short} short: spend 1 to {self.short}.")
        need(hero, action.verb, action.amount)
        if action.verb == "will" and profile.will(game.table, hero) == 0:
            raise Illegal("Will", f"{hero.name} cannot use its Will now.")
        spend(game, hero, action.verb, action.amount, "courage")
        game.push(casualties.CheckWill(hero.id))
        game.push(OfferWill(self.side, self.model, self.cause, self.short - action.amount))


def _conclude(battle: Battle, model: Model, cause: str, passed: bool) -> None:
    battle.table.passed = passed
    if passed:
        model.stood_firm = model.stood_firm or cause == BROKEN
        model.faced_terror = model.faced_terror or cause == TERROR
    elif (
        cause == BROKEN and not model.aloft and model.kit.traits.retreats.holds(battle.table, model)
    ):
        battle.push(flight.Retreat(model.id))
    elif cause in (BROKEN, RIDERLESS):
        casualties.flee(battle, model)
    elif cause == TERROR:
        model.done_moving, model.rooted = True, True
        tell(battle, "terrified", model)
    elif cause == STAMPEDE:
        beast = battle.table.base_of(model)
        beast.stampeding = True
        tell(battle, "stampeding", beast)
