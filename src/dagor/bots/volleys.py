"""How `quick` shoots: each archer at the enemy it is likeliest to hurt most."""

from __future__ import annotations

from math import sqrt
from typing import Final, final

from mypy_extensions import mypyc_attr

from dagor.bots.chances import wound_chance
from dagor.bots.goals import Goals
from dagor.bots.preparations import is_at_work
from dagor.core.actions import NOBODY, Action
from dagor.games.sbg.battering import BOMBARD, works_in_reach
from dagor.games.sbg.missiles import (
    has_sure_shot,
    line_of_fire,
    longest_reach,
    may_shoot,
    objectives_in_reach,
    targets,
)
from dagor.games.sbg.model import Model
from dagor.games.sbg.shooting import SURE_SHOT, ShootModels
from dagor.games.sbg.steps import DONE
from dagor.games.sbg.table import Table

_MISSES: Final = 3
_ALLOWANCE: Final = 5.0
"""Further targets are likelier to be hidden: one promises its harm over its distance plus this."""
_STAMPEDE_BONUS: Final = 4.0
"""Each wound on a war beast may also hand its next move to the shooter's side."""


@final
@mypyc_attr(acyclic=True)
class Mark:
    """An enemy, and the harm that a hit on it would do."""

    def __init__(self, place: int, enemy: Model, harm: float) -> None:
        self.place = place
        self.model = enemy.id
        self.x = enemy.x
        self.y = enemy.y
        self.harm = harm
        self.misses = 0
        """How many archers in a row have had no shot at it."""


@final
class Volleys:
    """The plan for one decision to shoot."""

    def __init__(self, table: Table, goals: Goals, decision: ShootModels) -> None:
        self.hero = decision.hero
        self._goals = goals
        self._strength = 0
        self._known: list[Mark] = []
        self._queue = [m.id for m in decision.shooters(table) if not is_at_work(table, m)]

    def next_action(self, table: Table) -> Action:
        while self._queue:
            model = table.models[self._queue[-1]]
            action = self._best_shot(table, model) if may_shoot(table, model) else None
            if action is not None:
                return action
            self._queue.pop()
        return Action(DONE)

    def _best_shot(self, table: Table, model: Model) -> Action | None:
        for objective in objectives_in_reach(table, model) if self._goals.burns else []:
            return Action("shoot-at", model.id, amount=objective)
        target = self._best_target(table, model)
        if target is not None:
            return Action("shoot", model.id, target.id)
        for work in works_in_reach(table, model)[:1]:
            return Action(BOMBARD, model.id, amount=work)
        if has_sure_shot(table, model):
            for enemy in targets(table, model, True):
                return Action(SURE_SHOT, model.id, enemy.id)
        return None

    def _best_target(self, table: Table, model: Model) -> Model | None:
        """Of the two most promising, the one with the best odds once cover is counted."""
        reach, missile = longest_reach(table, model), model.kit.missiles[0]
        first, second, highest, next_highest = NOBODY, NOBODY, 0.0, 0.0
        for mark in self._marks(table, missile.strength):
            dx, dy = mark.x - model.x, mark.y - model.y
            square, spare = dx * dx + dy * dy, mark.harm - _ALLOWANCE * next_highest
            if (
                mark.misses < _MISSES
                and spare > 0.0
                and square * next_highest * next_highest < spare * spare
            ):
                enemy = table.models[mark.model]
                if enemy.on_table and model.is_within(reach, enemy):
                    promise = mark.harm / (_ALLOWANCE + sqrt(square))
                    second, next_highest = mark.place, promise
                    if promise > highest:
                        first, second, highest, next_highest = second, first, promise, highest
        best: Model | None = None
        most = 0.0
        for choice in range(2):
            place = second if choice else first
            if place == NOBODY:
                break
            mark = self._known[place]
            enemy = table.models[mark.model]
            value = mark.harm
            if value <= most:
                break
            in_the_way = line_of_fire(table, model, enemy)
            if in_the_way is None:
                mark.misses += 1
                continue
            for thing in in_the_way:
                friendly = thing.model >= 0 and table.models[thing.model].side == model.side
                value *= float(7 - thing.cover) / 6.0 - (0.5 if friendly else 0.0)
            if value > most:
                best, most = enemy, value
            mark.misses = 0
            if len(in_the_way) < 2:
                break
        return best

    def _marks(self, table: Table, strength: int) -> list[Mark]:
        if strength != self._strength:
            self._strength = strength
            self._known = []
            for enemy in table.models:
                free = enemy.on_table and not (enemy.engaged or enemy.kit.is_object)
                if free and enemy.side != self._goals.side:
                    self._known.append(Mark(len(self._known), enemy, self._harm(strength, enemy)))
        return self._known

    def _harm(self, strength: int, enemy: Model) -> float:
        chance = wound_chance(strength, enemy.kit.stats.defence.base)
        return (
            chance
            * self._goals.worth(enemy)
            * (0.5 if enemy.fate else 1.0)
            * (0.5 if enemy.aloft else _STAMPEDE_BONUS if enemy.kit.war_beast else 1.0)
        )
