"""How `quick` picks a charge, and whom its spears stand behind."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from dagor.bots import steering, survey
from dagor.bots.chances import matchups
from dagor.bots.duties import HOLD, Duty
from dagor.bots.goals import Goals
from dagor.core.actions import NOBODY, Action
from dagor.core.geometry import FAR, SLACK
from dagor.games.sbg import movement, profile
from dagor.games.sbg.footing import Footing, Route
from dagor.games.sbg.model import Model
from dagor.games.sbg.moving import route_action
from dagor.games.sbg.table import Table

_TRIED: Final = 2
_MISSES: Final = 3
_SEARCHES: Final = 2
"""Full searches for a charge in one phase, when a battle must be brought to an end."""
_BESIDE: Final = 1.2
_LEASH: Final = 3.0
"""How far beyond the ground that it holds a model will charge."""
_BEST_VALUE: Final = 50.0


@final
class Charges:
    """One side's choices in one Move phase."""

    def __init__(self, table: Table, goals: Goals) -> None:
        self._goals = goals
        self._matchups = matchups(table.setup, goals)
        self._misses = vec[i64]([0] * len(table.models))
        """How often each model has proved out of reach. Those who move later stand further off."""
        self._searches = 0
        self._hunted = [
            each for each in goals.quarry(table) + goals.chased[:7] if table.models[each].on_table
        ]

    def value(self, table: Table, model: Model, enemy: Model) -> float:
        if _is_as_printed(model) and _is_as_printed(enemy):
            return self._matchups.value(model, enemy)
        return self._matchups.weigh(table, model, enemy)

    def best(self, footing: Footing, foe: Model, duty: Duty | None) -> Action | None:
        """Of those it hunts, the nearest enemy and those beside that, the best it has a way to."""
        table, model = footing.table, footing.model
        near = model.gap(foe)
        crowded_out = (
            near > 2.0
            and self._misses[foe.id] >= _MISSES
            and not (footing.flying or model.kit.hero)
        )
        if crowded_out:
            return None
        move, least, ranks = profile.charge_left(table, model), self._least(table, model, duty), []
        reach = min(move, near + _BESIDE)
        enemies = table.enemies_within(reach + SLACK, model)
        if self._hunted:
            for hunted in self._hunted:
                enemies.append(table.models[hunted])
        for enemy in enemies:
            if enemy.side == model.side or enemy.aloft or not enemy.on_table:
                continue
            gap = model.gap(enemy)
            wanted = len(self._hunted) > 0 and self._goals.is_vital(enemy)
            if gap > (move if wanted else reach) or (
                gap > 2.0 and self._misses[enemy.id] >= _MISSES and not footing.flying
            ):
                continue
            value = -0.12 * gap + (2.0 if wanted else 0.0)
            if duty is not None:
                astray = enemy.gap_from(duty.at.x, duty.at.y, duty.radius)
                if astray > _LEASH and duty.kind == HOLD and not duty.urgent and gap > 1.1:
                    continue
                value -= 0.02 * astray
            odds = self.value(table, model, enemy)
            # On foot, one model is enough to pin a war beast.
            futile = (
                enemy.kit.war_beast
                and enemy.engaged
                and odds < 0.0
                and not model.mounted
                and not survey.must_force_it(table)
            )
            if odds >= least and not futile:
                ranks.append(survey.ranked(max(_BEST_VALUE + value + odds, 0.0), enemy))
        for index in range(len(ranks)):
            enemy = survey.of_rank(table, survey.take_highest(ranks))
            if index < _TRIED or enemy is foe:
                route = steering.straight_charge(footing, enemy, enemy is foe)
                if (
                    route is None
                    and enemy is foe
                    and survey.must_force_it(table)
                    and not foe.engaged
                    and self._searches < _SEARCHES
                ):
                    self._searches += 1
                    route = movement.find_charge(table, model, enemy)
                if route is not None:
                    return route_action(model, route, enemy)
                self._misses[enemy.id] += 1
        return None

    def _least(self, table: Table, model: Model, duty: Duty | None) -> float:
        """The worst odds that a model will take."""
        if survey.must_force_it(table) or survey.is_storming(table, model):
            return -_BEST_VALUE
        if self._goals.is_vital(model):
            return -0.25 * self._goals.worth(model) if model.wounds + model.fate > 2 else 0.0
        if survey.is_archer(model) or (
            duty is not None and duty.kind == HOLD and self._goals.to_keep
        ):
            return -0.35
        return -_BEST_VALUE

    def compelled(
        self, table: Table, model: Model, foe: Model | None, duty: Duty | None
    ) -> Action | None:
        """A charge, or Will to avoid a bad one, if a rule leaves the model no other move."""
        rival = movement.rival_in_reach(table, model)
        if rival is not None:
            return Action("charge", model.id, rival.id)
        if not movement.is_eager(table, model) or not movement.can_charge_anyone(table, model):
            return None
        if foe is not None and movement.is_eager(table, model, foe):
            action = self.best(Footing(table, model), foe, duty)
            if action is not None and movement.is_eager(table, model, table.models[action.target]):
                return action
        charge = movement.any_charge(table, model)
        if charge is None:
            return None
        if movement.may_hold_back(table, model) and self.value(table, model, charge.target) < 0.0:
            return Action("resist", model.id)
        return route_action(model, charge.route, charge.target)

    def back_a_friend(self, footing: Footing, foe: Model, engaged: bool) -> Route | None:
        """Put a spear behind a friend who is Engaged, or else one who has moved up to fight."""
        table, model = footing.table, footing.model
        first, second, least, next_least = NOBODY, NOBODY, FAR, FAR
        move, crowd = profile.move_left(table, model), table.crowd
        window = crowd.sieve.window(model.x, model.y, model.radius + move, model.radius + move)
        for word in range(crowd.words):
            bits = crowd.sift(window, word) & ~crowd.sift(window, word, model.side)
            while bits:
                friend = crowd.first(word, bits)
                bits &= bits - 1
                if friend.engaged != engaged or not (engaged or friend.moved):
                    continue
                gap = model.gap(friend)
                if gap <= move and gap < next_least and self._wants(model, friend, foe):
                    second, next_least = friend.id, gap
                    if gap < least:
                        first, second, least, next_least = second, first, gap, least
        route = None if first == NOBODY else self._behind(footing, table.models[first], foe)
        if route is None and second != NOBODY:
            return self._behind(footing, table.models[second], foe)
        return route

    def _wants(self, model: Model, friend: Model, foe: Model) -> bool:
        return (
            self._misses[friend.id] < _MISSES
            and friend.radius <= model.radius
            and (friend.engaged or (_is_front_rank(friend) and friend.gap(foe) < model.gap(foe)))
        )

    def _behind(self, footing: Footing, friend: Model, foe: Model) -> Route | None:
        enemies = footing.table.enemies_touching(friend) if friend.engaged else []
        route = steering.behind(footing, friend, enemies[0] if enemies else foe)
        if route is None and friend.engaged:
            route = steering.up_to(footing, friend.x, friend.y, friend.radius)
        self._misses[friend.id] += 1 if route is None else _MISSES
        return route


def _is_as_printed(model: Model) -> bool:
    kit = model.kit
    return (
        model.wounds == kit.wounds
        and model.mounted == (kit.mount != NOBODY)
        and not model.transfixed
    )


def _is_front_rank(model: Model) -> bool:
    return not survey.is_spearman(model) and not survey.is_archer(model)
