"""The fights that are forming in a Move phase, and what one more model would add to each."""

from __future__ import annotations

from dataclasses import dataclass

from dagor.bots import survey
from dagor.bots.deep import room
from dagor.bots.deep.duels import Band, Fighters, worth
from dagor.bots.goals import Goals
from dagor.games.sbg.model import CONTACT, Model
from dagor.games.sbg.table import FIGHT, Table
from dagor.games.sbg.tactics import could_support

_PINNED = 0.35
"""For each die that an enemy who has yet to move cannot take where it likes."""
SHOT = 0.05
"""What an archer loses by fighting."""


@dataclass
class Knot:
    """One enemy's fight as it stands."""

    attackers: list[Model]
    """Those whom one more would join."""
    ours: Band
    theirs: Band
    worth: float
    besides: float
    """What a charge gains elsewhere: by splitting a fight, or pinning, or taking off a spear."""
    ways: int
    """In which the enemy could back away."""


class Knots:
    def __init__(self, table: Table, goals: Goals) -> None:
        self.fighters = Fighters(table, goals)
        self._table = table
        self._side = goals.side
        self._terrain: dict[int, int] = {}

    def round(self, enemy: Model) -> Knot:
        table, besides = self._table, 0.0
        touching = self._friends_on(enemy) if enemy.engaged else []
        sole = [friend for friend in touching if self._has_one_foe(friend)]
        if not touching:
            besides = 0.0 if enemy.engaged else self._worth_of_pinning(enemy)
        elif not sole:
            foes = table.enemies_touching(touching[0])
            if others := [foe for foe in foes if foe is not enemy and self._has_one_foe(foe)]:
                alone = self._band(touching[:1])
                before = worth(alone, self._band([enemy, *others]))
                besides = worth(alone, self._band(others)) - before
            else:
                sole = touching[:1]
        if enemy.id not in self._terrain:
            self._terrain[enemy.id] = room.past_terrain(table, enemy)
        ways = room.past_models(table, enemy, enemy.x, enemy.y) & self._terrain[enemy.id]
        trapped = not ways & room.away_from(enemy.x, enemy.y, [(f.x, f.y) for f in sole])
        ours, theirs = self._band(sole), self._band([enemy])
        return Knot(sole, ours, theirs, worth(ours, theirs, trapped), besides, ways)

    def wanting_support(self, friend: Model) -> tuple[Band, Band] | None:
        """Both sides of a friend's fight, unless it has a spear behind it already."""
        enemies = self._table.enemies_touching(friend)
        if not enemies or self._supporters([friend]):
            return None
        fellows = [friend] if len(enemies) > 1 else self._friends_on(enemies[0])
        return self._band(fellows), self._band(enemies)

    def _friends_on(self, enemy: Model) -> list[Model]:
        return [each for each in self._table.enemies_touching(enemy) if each.side == self._side]

    def _has_one_foe(self, model: Model) -> bool:
        return len(self._table.enemies_touching(model)) == 1

    def _band(self, models: list[Model]) -> Band:
        return self.fighters.band(models, self._supporters(models)) if models else ()

    def _supporters(self, fighters: list[Model]) -> list[Model]:
        """Of our own spears, only those that have moved are sure to stay."""
        table = self._table
        found: list[Model] = []
        for fighter in fighters if table.setup.has_spears[fighters[0].side] else []:
            for other in table.within(CONTACT, fighter):
                if (
                    other.kit.has_spear
                    and (other.done_moving or other.side != self._side)
                    and other is not fighter
                    and other not in found
                    and could_support(table, other, fighter)
                ):
                    found.append(other)
                    break
        return found

    def _worth_of_pinning(self, enemy: Model) -> float:
        table, fighters = self._table, self.fighters
        gain = SHOT * survey.has_a_bow(enemy)
        if not enemy.done_moving and table.phase != FIGHT:
            return gain + _PINNED * (fighters.of(enemy).attacks + 2 * enemy.mounted)
        for friend in table.within(CONTACT, enemy) if enemy.kit.has_spear else []:
            if friend.engaged and could_support(table, enemy, friend):
                ours = self._band(table.enemies_touching(friend))
                backed = worth(ours, fighters.band([friend], [enemy]))
                return gain + worth(ours, fighters.band([friend])) - backed
        return gain
