"""What a fight is worth to one side, however many are in it: harm done, less harm taken."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from dagor.bots.chances import duel_chance, wound_chance
from dagor.bots.goals import Goals
from dagor.games.sbg import profile
from dagor.games.sbg.duel import is_near_banner
from dagor.games.sbg.fighting import STEADY_STRENGTH
from dagor.games.sbg.model import Model
from dagor.games.sbg.table import Table

_WITH_FATE = 0.7
"""The share of a wound's worth that is left if Fate may save it."""
_SPILLS = 0.6
"""The share of spare wounds that find a second loser."""


class Fighter(NamedTuple):
    """All that the odds ask of a model. Many are alike, and so share their answers."""

    attacks: int
    fight: int
    strength: int
    defence: int
    wounds: int
    worth: float
    """Of one wound."""
    mounted: bool
    charging: bool
    steady: bool
    """Cavalry do not knock it down."""
    prone: bool
    rerolls: bool
    """A banner or Might gives it about one more die in the duel."""
    supports: bool = False


Band = tuple[Fighter, ...]


class Fighters:
    """The table's models as fighters, in one phase."""

    def __init__(self, table: Table, goals: Goals) -> None:
        self._table = table
        self._goals = goals
        self._known: dict[tuple[int, bool], Fighter] = {}

    def of(self, model: Model, charging: bool = False) -> Fighter:
        key = model.id, model.mounted and (charging or model.charged)
        if key not in self._known:
            table, strength = self._table, profile.strength(self._table, model)
            self._known[key] = Fighter(
                attacks=profile.attacks(table, model),
                fight=profile.fight(table, model),
                strength=strength,
                defence=profile.defence(table, model),
                wounds=model.wounds + model.fate // 2,
                worth=self._goals.worth(model) * (_WITH_FATE if model.fate else 1.0),
                mounted=model.mounted or model.kit.war_beast,
                charging=key[1],
                steady=model.kit.monster or strength >= STEADY_STRENGTH,
                prone=model.prone,
                rerolls=model.might > 0 or is_near_banner(table, model),
            )
        return self._known[key]

    def supporting(self, model: Model) -> Fighter:
        return self.of(model)._replace(attacks=1, supports=True)

    def band(self, models: Sequence[Model], supporters: Sequence[Model] = ()) -> Band:
        return (*map(self.of, models), *map(self.supporting, supporters))


class Odds(NamedTuple):
    wins: float
    gain: float
    """The harm done on winning."""
    loss: float

    @property
    def worth(self) -> float:
        return self.wins * self.gain - (1.0 - self.wins) * self.loss


@lru_cache(maxsize=20_000)
def odds(ours: Band, theirs: Band, they_are_trapped: bool = False, trapped: bool = False) -> Odds:
    wins = duel_chance(_dice(ours, theirs), _fight(ours), _dice(theirs, ours), _fight(theirs))
    return Odds(wins, _harm(ours, theirs, they_are_trapped), _harm(theirs, ours, trapped))


@lru_cache(maxsize=20_000)
def worth(ours: Band, theirs: Band, they_are_trapped: bool = False, trapped: bool = False) -> float:
    return odds(ours, theirs, they_are_trapped, trapped).worth if ours and theirs else 0.0


def _rides_down(fighter: Fighter, foes: Band) -> bool:
    return fighter.charging and not any(foe.mounted for foe in foes)


def _dice(band: Band, foes: Band) -> int:
    extra = any(each.rerolls for each in band)
    return sum(each.attacks + _rides_down(each, foes) for each in band) + extra


def _fight(band: Band) -> int:
    return max(each.fight for each in band)


def _harm(winners: Band, losers: Band, trapped: bool) -> float:
    """To the loser best worth striking, and with what is spare to another."""
    targets = [each for each in losers if not each.supports]
    floors = any(_rides_down(each, losers) for each in winners)
    most = 0.0
    for target in targets:
        doubled = trapped or target.prone or (floors and not target.steady)
        expected, spared = 0.0, 1.0
        for each in winners:
            strikes = 0 if each.prone else (each.attacks + _rides_down(each, losers)) << doubled
            chance = wound_chance(each.strength, target.defence)
            expected += strikes * chance
            for _ in range(strikes):
                spared *= 1.0 - chance
        dealt = 1.0 - spared
        if target.wounds > 1:
            dealt = min(expected, (target.wounds + expected) / 2.0, target.wounds)
        spare = min(expected - dealt, len(targets) - 1.0) * min(each.worth for each in targets)
        most = max(most, dealt * target.worth + _SPILLS * spare)
    return most
