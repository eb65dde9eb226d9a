"""How `quick` casts and resists."""

from __future__ import annotations

from dagor.bots import survey
from dagor.bots.goals import Goals
from dagor.core.actions import NOBODY, Action
from dagor.core.geometry import length
from dagor.games.sbg import power_effects as effects
from dagor.games.sbg.casting import (
    OfferResist,
    OfferStrongerCast,
    bar_to_target,
    free_resist_dice,
    may_cast,
    powers_in_hand,
)
from dagor.games.sbg.kit import Power
from dagor.games.sbg.model import Model
from dagor.games.sbg.powers import MoveCompelled
from dagor.games.sbg.steps import PASS
from dagor.games.sbg.table import Table


def spare_will(table: Table, model: Model) -> int:
    """One who lives by Will keeps enough to fight on."""
    return model.will - (4 if model.kit.traits.fades.holds(table, model) else 0)


def _value(table: Table, goals: Goals, caster: Model, power: Power, target: Model) -> float:
    effect = power.effect
    if power.feats[0] != NOBODY:
        advised = power.advice is None or power.advice.holds(table, caster, target)
        return power.worth + 0.1 * goals.worth(target) if advised and power.worth else 0.0
    if effects.POWER_TARGETS[effect] != effects.ENEMY:
        return _value_to_friend(table, goals, caster, effect, target)
    worth = goals.worth(target)
    runs = target.id in goals.chased
    if effect == effects.TRANSFIX or effect == effects.COMPEL:
        matters = (
            target.engaged or (runs and not target.done_moving) or caster.is_within(6.0, target)
        )
        helps = (
            matters
            and not (target.transfixed or target.kit.war_beast)
            and (target.kit.hero or target.kit.monster)
        )
        return (
            worth * (1.1 if runs else 0.5) + 0.1 * (effect == effects.COMPEL and runs)
            if helps
            else 0.0
        )
    if effect == effects.DART or effect == effects.BANISH:
        return 0.6 * worth
    if effect == effects.BLAST:
        return 0.0 if target.engaged else 0.4 * worth + 0.8 + 2.0 * target.mounted
    if effect == effects.BREAK_STAFF:
        return 4.0
    if effect == effects.SAP_WILL:
        return 0.2 * worth if target.will > 1 else 0.0
    if effect == effects.FEAR:
        return 0.5 * len(table.enemies_within(power.reach, caster))
    return 0.1 * worth if target.kit.hero and target.courage_lost < 2 else 0.0


def _value_to_friend(
    table: Table, goals: Goals, caster: Model, effect: str, target: Model
) -> float:
    if effect == effects.LIGHT:
        archers = 0.0
        for each in [] if caster.light else table.models:
            if each.on_table and each.side != caster.side and survey.is_archer(each):
                archers += 1.0 if caster.is_within(24.0, each) else 0.0
        return 0.25 * archers
    if effect == effects.AURA:
        return (
            0.0
            if caster.aura
            else 2.5
            if survey.defenders(table, caster.side, caster.x, caster.y)
            else 0.9
        )
    casters = [table.models[each] for each in table.setup.casters if goals.is_vital(target)]
    threatened = any(each.on_table and each.side != caster.side for each in casters)
    if effect == effects.FORTIFY:
        return 6.0 if threatened and not target.fortified else 0.0
    return 3.0 if threatened and target.will == 0 else 0.0


def best_cast(table: Table, goals: Goals, caster: Model) -> Action | None:
    if not may_cast(table, caster):
        return None
    spare = max(spare_will(table, caster), 0)
    best: Action | None = None
    most = 0.0
    for power in powers_in_hand(table, caster):
        usable = spare - int(power.lasting and spare == caster.will)
        if power.will > usable:
            continue
        aim = effects.POWER_TARGETS[power.effect]
        dice = min(usable, 1 if power.casts_on <= 2 else 2 if power.casts_on <= 4 else 3)
        dice = power.will if power.innate else dice
        # The last points of Will, and any that are not free, have their price.
        price = (dice - caster.free_will) * (1.0 if spare <= 3 else 0.5)
        misses = 0.0 if power.innate else 1.0
        for _ in range(dice):
            misses *= (power.casts_on - 1) / 6.0
        for target in [caster] if aim == effects.SELF else _candidates(table, caster, power, aim):
            value = _value(table, goals, caster, power, target) * (1.0 - misses) - price
            if value > most and not bar_to_target(table, caster, power, target):
                best, most = (
                    Action("cast", caster.id, target.id, amount=dice, option=power.id),
                    value,
                )
    return best


def _candidates(table: Table, caster: Model, power: Power, aim: str) -> list[Model]:
    """The heroes and monsters in range, and the nearest enemy of any kind."""
    found = [
        hero
        for side, heroes in enumerate(table.heroes)
        if (side != caster.side) == (aim == effects.ENEMY)
        for hero in heroes
        if hero.on_table and caster.is_within(power.reach, hero)
    ]
    if aim == effects.ENEMY:
        near = table.enemies_within(power.reach, caster)
        found += [each for each in near if each.kit.monster]
        found += [survey.nearest(near, caster.x, caster.y)] if near else []
    elif power.targets is not None:
        found += [each for each in table.within(power.reach, caster) if each.id in power.targets]
    return found


def strengthen(table: Table, goals: Goals, decision: OfferStrongerCast) -> Action:
    """Only with Might to spare, and against one on whom the battle hangs."""
    caster, options = table.models[decision.model], decision.options(table)
    worthwhile = caster.might > 2 and goals.is_vital(table.models[decision.target])
    return options[0] if worthwhile else options[-1]


def resist(table: Table, decision: OfferResist) -> Action:
    payer = decision.payers(table)[-1]
    wanted = 1 if decision.score <= 3 else 2 if decision.score <= 5 else 3
    dice = min(wanted - free_resist_dice(table, decision.resister(table)), spare_will(table, payer))
    return Action("resist", payer.id, amount=dice) if dice > 0 else Action(PASS)


def compel(table: Table, decision: MoveCompelled) -> Action:
    """Away from its way out if it has one, and otherwise away from its friends."""
    victim, options = table.models[decision.model], decision.options(table)
    home = survey.centre_of(table.forces[victim.side])
    for way_out in victim.kit.exits:
        home = way_out.area.nearest(table, victim.x, victim.y)
    best, most = options[-1], victim.gap_from(home.x, home.y, 0.0)
    for option in options:
        if option.verb == "move":
            dx, dy = option.x - home.x, option.y - home.y
            if dx * dx + dy * dy > most * most:
                best, most = option, length(dx, dy)
    return best
