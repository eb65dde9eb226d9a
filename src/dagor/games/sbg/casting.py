"""Casting a power, and resisting it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from dagor.core.actions import NOBODY, Action
from dagor.core.errors import Illegal
from dagor.games.sbg import feat, profile
from dagor.games.sbg.casualties import CheckWill, regain
from dagor.games.sbg.kit import MOUNT, Power
from dagor.games.sbg.model import Model
from dagor.games.sbg.performing import is_out_of_reach, trigger
from dagor.games.sbg.power_effects import (
    BREAK_STAFF,
    ENEMY,
    POWER_TARGETS,
    SELF,
    STRENGTHEN_WILL,
)
from dagor.games.sbg.powers import TakeEffect, with_mount
from dagor.games.sbg.rolls import OfferMight, need, on_a_die, spend
from dagor.games.sbg.sight import sees
from dagor.games.sbg.steps import PASS, BattleDecision, BattleStep, call_for, expect, inches
from dagor.games.sbg.table import MOVE, Table

if TYPE_CHECKING:
    from dagor.games.sbg.battle import Battle

MOST_DICE_OFFERED: Final = 3
_FORTIFIED_DICE: Final = 2


def may_cast(table: Table, model: Model) -> bool:
    return (
        len(model.kit.powers) > 0
        and table.phase == MOVE
        and profile.can_act(model)
        and not (model.has_cast or model.engaged or model.prone or model.aloft)
        and len(powers_in_hand(table, model)) > 0
    )


def powers_in_hand(table: Table, model: Model) -> list[Power]:
    """Those that it has the Will for."""
    will = profile.will(table, model)
    return [power for power in model.kit.powers if power.will <= will]


def bar_to_target(table: Table, caster: Model, power: Power, target: Model) -> str:
    """Why a power cannot be aimed at a model; empty if it can."""
    aim, effect = POWER_TARGETS[power.effect], power.effect
    if power.when is not None and not power.when.holds(table, caster, target):
        return f"it has no effect on {target.name} now"
    if is_out_of_reach(table, target, caster):
        return f"{target.name} is shielded from it"
    if aim == SELF:
        return "" if target is caster else "it affects only its caster"
    if (target.side != caster.side) != (aim == ENEMY) or (
        target is caster and effect == STRENGTHEN_WILL
    ):
        return f"it is cast on {'an enemy' if aim == ENEMY else 'a friend'}"
    if not caster.is_within(power.reach, target):
        away = inches(caster.gap(target), power.reach)
        return f"that is {away} inches away, range is {power.reach:g}"
    staffless = effect == BREAK_STAFF and (
        target.staff_broken or not target.kit.traits.staff.is_possible()
    )
    if staffless or (power.targets is not None and target.id not in power.targets):
        return f"it has no effect on {target.name}"
    if power.wounds and (
        profile.spares(table, caster, target) or caster.kit.traits.cannot_harm.holds(table, caster)
    ):
        return "it would wound, which is forbidden here"
    if target.aloft and not table.base_of(target).kit.war_beast:
        return f"{target.name} is carried"
    return "" if target is caster or sees(table, caster, target) else f"it cannot see {target.name}"


def casts(table: Table, caster: Model) -> list[Action]:
    """Each power at each possible target, with one die. `amount` may be raised to its Will."""
    if not may_cast(table, caster):
        return []
    return [
        Action("cast", caster.id, target.id, amount=1, option=power.id)
        for power in powers_in_hand(table, caster)
        for force in table.forces
        for target in force
        if caster.is_within(power.reach, target) and not bar_to_target(table, caster, power, target)
    ]


def legal_cast(table: Table, caster: Model, action: Action) -> Cast:
    """A power that lets the caster pick may name a mount as its target."""
    known = [index for index, power in enumerate(caster.kit.powers) if power.id == action.option]
    if not known:
        raise Illegal("Magic", f"{caster.name} knows no power called {action.option!r}.")
    power = caster.kit.powers[known[0]]
    will = power.will if power.innate else action.amount
    if will < power.will:
        raise Illegal("Magic", "Casting takes at least 1 Will.")
    need(caster, "will", will)
    if not may_cast(table, caster) or power.will > profile.will(table, caster):
        raise Illegal("Magic", "A caster tries once in a Move phase, standing and not Engaged.")
    aim = caster if action.target == NOBODY else table.model(action.target)
    target = table.base_of(aim) if aim.kit.role == MOUNT and power.either_part else aim
    bar = (
        bar_to_target(table, caster, power, target)
        if target.on_table and not target.kit.is_object
        else "there is no such target"
    )
    if bar:
        raise Illegal("Magic", f"{caster.name} cannot cast {power.name}: {bar}.")
    return Cast(caster.id, known[0], aim.id, will)


def _magic_dice(
    battle: Battle, purpose: str, model: Model, count: int, needed: int
) -> tuple[list[int], int]:
    """The faces that stand, and that of a die that was re-rolled or else 0."""
    call_for(battle, purpose, model, count, needed)
    faces, dropped = [battle.dice.d6() for _ in range(count)], 0
    if max(faces) < needed and model.kit.traits.rerolls_a_magic_die.holds(battle.table, model):
        dropped = min(faces)
        call_for(battle, "re-roll", model, 1, needed)
        faces[faces.index(dropped)] = battle.dice.d6()
    return faces, dropped


@final
class Cast(BattleStep):
    def __init__(self, caster: int, power: int, target: int, will: int) -> None:
        self.caster = caster
        self.power = power
        self.target = target
        self.will = will

    def run(self, game: Battle) -> None:
        table = game.table
        caster = table.models[self.caster]
        power, will = caster.kit.powers[self.power], min(self.will, caster.will)
        if not caster.on_table or will < power.will:
            return
        if power.innate:
            caster.has_cast = True
            if game.listening:
                target = NOBODY if self.target == caster.id else self.target
                game.emit("feat", {"model": caster.id, "target": target, "name": power.name})
            game.push(CheckWill(caster.id))
            if will:
                spend(game, caster, "will", will, "feat")
            game.push(TakeEffect(self.caster, self.power, self.target))
            return
        faces, dropped = _magic_dice(game, "cast", caster, will, power.casts_on)
        caster.has_cast, table.scores = True, [max(faces)]
        spend(game, caster, "will", will, "cast")
        if game.listening:
            details = {"power": power.name, "faces": faces, "needed": power.casts_on}
            game.emit(
                "cast", {"model": caster.id, "target": self.target, "dropped": dropped, **details}
            )
        traits, sixes = caster.kit.traits, faces.count(6)
        if sixes and traits.sixes_refund_casting.holds(table, caster):
            regain(game, caster, "will", will)
        elif traits.sixes_regain_will.holds(table, caster):
            regain(game, caster, "will", sixes)
        game.push(CheckWill(caster.id))
        game.push(AfterCast(self.caster, self.power, self.target))
        if POWER_TARGETS[power.effect] == ENEMY:
            game.push(OfferStrongerCast(caster.side, caster.id, self.target, power.casts_on))
        game.push(OfferMight(caster.side, caster.id, self.target, "cast", power.casts_on))


@final
class OfferStrongerCast(BattleDecision):
    """A power that is cast may be made harder to resist: `might` (amount) or `pass`."""

    def __init__(self, side: int, model: int, target: int, needed: int) -> None:
        self.side = side
        self.model = model
        self.target = target
        self.needed = needed

    @property
    def topic(self) -> str:
        return "might"

    def _most(self, table: Table) -> int:
        return min(table.models[self.model].might, 6 - table.scores[0])

    def run(self, game: Battle) -> None:
        table = game.table
        cast = table.scores[0] >= self.needed
        if cast and self._most(table) > 0 and can_resist(table, table.models[self.target]):
            game.ask(self)

    def options(self, table: Table) -> list[Action]:
        amounts = range(1, self._most(table) + 1)
        return [*[Action("might", self.model, amount=amount) for amount in amounts], Action(PASS)]

    def answer(self, game: Battle, action: Action) -> None:
        expect(action, "Might", ("might", PASS))
        table = game.table
        if action.verb != PASS:
            if not 1 <= action.amount <= self._most(table):
                raise Illegal("Might", f"It can add 1 to {self._most(table)} to the casting roll.")
            table.scores[0] += action.amount
            spend(game, table.models[self.model], "might", action.amount, "cast")


@final
class AfterCast(BattleStep):
    def __init__(self, caster: int, power: int, target: int) -> None:
        self.caster = caster
        self.power = power
        self.target = target

    def run(self, game: Battle) -> None:
        table = game.table
        power, score = table.models[self.caster].kit.powers[self.power], table.scores[0]
        if score < power.casts_on:
            return
        trigger(game, feat.CASTS, table.models[self.caster])
        aim = table.models[self.target]
        if POWER_TARGETS[power.effect] == ENEMY:
            side = _resister(table, aim).side
            game.push(OfferResist(side, self.caster, self.power, self.target, score))
        else:
            game.push(TakeEffect(self.caster, self.power, self.target))


@final
class OfferResist(BattleDecision):
    """`resist` (model: the target or its mount, amount: Will), or `pass` for its free dice
    alone.
    """

    def __init__(self, side: int, caster: int, power: int, target: int, score: int) -> None:
        self.side = side
        self.caster = caster
        self.power = power
        self.target = target
        self.score = score

    @property
    def topic(self) -> str:
        return "resist"

    def resister(self, table: Table) -> Model:
        return _resister(table, table.models[self.target])

    def payers(self, table: Table) -> list[Model]:
        return _payers(table, self.resister(table))

    def run(self, game: Battle) -> None:
        if self.payers(game.table):
            game.ask(self)
        else:
            self._roll(game, self.resister(game.table), 0)

    def options(self, table: Table) -> list[Action]:
        options = [
            Action("resist", payer.id, amount=amount)
            for payer in self.payers(table)
            for amount in range(1, min(payer.will, MOST_DICE_OFFERED) + 1)
        ]
        return [*options, Action(PASS)]

    def answer(self, game: Battle, action: Action) -> None:
        expect(action, "Resisting magic", ("resist", PASS))
        table = game.table
        if action.verb == PASS:
            self._roll(game, self.resister(table), 0)
            return
        payer = table.model(action.model)
        if payer not in self.payers(table) or action.amount < 1:
            raise Illegal("Resisting magic", "The target, or its mount, spends 1 or more Will.")
        need(payer, "will", action.amount)
        self._roll(game, payer, action.amount)

    def _roll(self, battle: Battle, payer: Model, will: int) -> None:
        model = self.resister(battle.table)
        free = free_resist_dice(battle.table, model)
        if will:
            spend(battle, payer, "will", will, "resist")
            battle.push(CheckWill(payer.id))
        battle.push(TakeEffect(self.caster, self.power, self.target, self.score))
        battle.push(Resist(model.id, payer.id, will, free, self.score))


def _resister(table: Table, aim: Model) -> Model:
    return aim if aim.on_table else table.base_of(aim)


def _payers(table: Table, model: Model) -> list[Model]:
    return [part for part in with_mount(table, model) if profile.will(table, part) > 0]


def can_resist(table: Table, aim: Model) -> bool:
    model = _resister(table, aim)
    return len(_payers(table, model)) > 0 or free_resist_dice(table, model) > 0


def free_resist_dice(table: Table, model: Model) -> int:
    dice = model.kit.stats.resist_dice.of(table, model) + int(model.resolute)
    return dice + (_FORTIFIED_DICE if model.fortified else 0)


@final
class Resist(BattleStep):
    """Leaves its best score in `table.scores`. Each natural 6 that was paid for is paid back."""

    def __init__(self, model: int, payer: int, will: int, free: int, needed: int) -> None:
        self.model = model
        self.payer = payer
        self.free = free
        self.will = will
        self.needed = needed

    def run(self, game: Battle) -> None:
        table = game.table
        model = table.models[self.model]
        count = self.will + self.free
        if count == 0:
            table.scores = [0]
            return
        faces, dropped = _magic_dice(game, "resist", model, count, self.needed)
        table.scores = [on_a_die(max(faces) + int(model.fortified == 2))]
        if game.listening:
            details = {"faces": faces, "score": table.scores[0], "needed": self.needed}
            game.emit("resist", {"model": model.id, "dropped": dropped, **details})
        regain(game, table.models[self.payer], "will", faces[: self.will].count(6))
        game.push(OfferMight(model.side, model.id, NOBODY, "resist", self.needed))
