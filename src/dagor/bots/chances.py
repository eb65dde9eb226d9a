"""Quick estimates of how a fight or a shot will go, leaving out Might, Fate and re-rolls."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import mypyc_attr

from dagor.bots.goals import Goals
from dagor.games.sbg import profile
from dagor.games.sbg.model import Model
from dagor.games.sbg.setup import Setup
from dagor.games.sbg.table import Table
from dagor.games.sbg.wounding import IMPOSSIBLE, confirms_on, wounds_on

_MOST_DICE: Final = 12


def _succeeds(needed: int) -> float:
    return min(7 - needed, 6) / 6.0


def wound_chance(strength: int, defence: int, bonus: int = 0) -> float:
    first, second = wounds_on(strength, defence), confirms_on(strength, defence)
    if first == IMPOSSIBLE:
        return 0.0
    return _succeeds(first - bonus) * (_succeeds(second - bonus) if second else 1.0)


@final
class _Duel:
    """The chances that one side's best die is higher than the other's, and that it is level."""

    def __init__(self, dice: int, foe_dice: int, penalty: int) -> None:
        self.higher = 0.0
        self.level = 0.0
        for score in range(1, 7):
            mine = _at_most(dice, score, penalty) - _at_most(dice, score - 1, penalty)
            below = _at_most(foe_dice, score - 1, 0)
            self.higher += mine * below
            self.level += mine * (_at_most(foe_dice, score, 0) - below)


def _at_most(dice: int, score: int, penalty: int) -> float:
    chance = 1.0
    for _ in range(dice):
        chance *= min(score + penalty, 6) / 6.0 if score else 0.0
    return chance


_DUELS: Final = [
    _Duel(dice, foe_dice, penalty)
    for penalty in range(2)
    for dice in range(_MOST_DICE + 1)
    for foe_dice in range(_MOST_DICE + 1)
]


def duel_chance(dice: int, fight: int, foe_dice: int, foe_fight: int, penalty: int = 0) -> float:
    row = penalty * (_MOST_DICE + 1) + min(dice, _MOST_DICE)
    duel = _DUELS[row * (_MOST_DICE + 1) + min(foe_dice, _MOST_DICE)]
    return duel.higher + duel.level * (
        1.0 if fight > foe_fight else 0.5 if fight == foe_fight else 0.0
    )


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Band:
    """One side of a fight, real or proposed. The first model added is the one struck."""

    def __init__(self, table: Table, front: Model) -> None:
        self.front = front
        self.defence = front.kit.stats.defence.base
        self.doubled = False
        """A win would knock the foe down."""
        self.dice = 0
        self.fight = 0
        self.strength = 0
        self.add(table, front)

    def add(self, table: Table, model: Model) -> None:
        self.dice += profile.attacks(table, model)
        self.fight = max(self.fight, profile.fight(table, model))
        self.strength = max(self.strength, profile.strength(table, model))
        self.doubled = self.doubled or model.impetus

    def charge(self, foe: Band) -> None:
        if self.front.mounted and not (foe.front.mounted or foe.front.kit.war_beast):
            self.dice, self.doubled = self.dice + 1, not foe.front.kit.monster

    def wounds_dealt(self, foe: Band, bonus: int = 0) -> float:
        """The wounds to expect from winning, of those that the foe has to lose."""
        each, spared = wound_chance(self.strength, foe.defence, bonus), 1.0
        strikes = self.dice * (2 if self.doubled else 1)
        if foe.front.wounds > 1:
            return min(each * strikes, float(foe.front.wounds))
        for _ in range(strikes):
            spared *= 1.0 - each
        return 1.0 - spared

    def wins(self, foe: Band) -> float:
        return duel_chance(self.dice, self.fight, foe.dice, foe.fight)


def exchange(goals: Goals, ours: Band, theirs: Band, two_handed: int = 0) -> float:
    """What a fight is worth to us: the harm we expect to do, less the harm we expect to take."""
    win = duel_chance(ours.dice, ours.fight, theirs.dice, theirs.fight, two_handed)
    gain = ours.wounds_dealt(theirs, two_handed) * goals.worth(theirs.front)
    return win * gain - (1.0 - win) * _loss(goals, ours, theirs)


def exchange_shielding(goals: Goals, ours: Band, theirs: Band) -> float:
    win = duel_chance(2 * ours.dice, ours.fight, theirs.dice, theirs.fight)
    return (win - 1.0) * _loss(goals, ours, theirs)


def _loss(goals: Goals, ours: Band, theirs: Band) -> float:
    return theirs.wounds_dealt(ours) * goals.worth(ours.front)


def band(table: Table, models: list[Model]) -> Band:
    found = Band(table, models[0])
    for index in range(1, len(models)):
        found.add(table, models[index])
    return found


@final
class Matchups:
    """What each charge between unhurt models is worth, as their profiles are printed."""

    def __init__(self, setup: Setup, goals: Goals) -> None:
        fresh = Table(setup)
        troops = {model.kit.troop: model for model in fresh.models}
        self._goals = goals
        self._troops = len(troops)
        self._values = vec[float]([0.0] * (2 * len(troops) * len(troops)))
        for model in troops.values():
            for enemy in troops.values():
                for engaged in (False, True):
                    enemy.engaged = engaged
                    self._values[self._place(model, enemy)] = self.weigh(fresh, model, enemy)
                enemy.engaged = False

    def _place(self, model: Model, enemy: Model) -> int:
        return 2 * (model.kit.troop * self._troops + enemy.kit.troop) + int(enemy.engaged)

    def value(self, model: Model, enemy: Model) -> float:
        return self._values[self._place(model, enemy)]

    def weigh(self, table: Table, model: Model, enemy: Model) -> float:
        """As things stand. Against an Engaged enemy, it is at least what one more die adds."""
        ours, theirs = Band(table, model), Band(table, enemy)
        ours.charge(theirs)
        alone = exchange(self._goals, ours, theirs)
        if not enemy.engaged:
            return alone
        ours.dice += 1
        return max(exchange(self._goals, ours, theirs) - alone, alone)


def matchups(setup: Setup, goals: Goals) -> Matchups:
    found = goals.matchups
    if not isinstance(found, Matchups):
        found = goals.matchups = Matchups(setup, goals)
    return found
