"""A player who gives legal orders at random, to find what the computer never tries."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TypeVar

from dagor.campaigns.palantir import orders
from dagor.campaigns.palantir.orders import ContactOrder, CouncilOrder, Directions, SeasonOrder
from dagor.campaigns.palantir.state import Force
from dagor.campaigns.palantir.tables import BASE_KINDS
from dagor.campaigns.palantir.view import View
from dagor.core.dice import SeededDice
from dagor.core.errors import Illegal

ItemT = TypeVar("ItemT")


def _pick(dice: SeededDice, some: Sequence[ItemT]) -> ItemT:
    return some[dice.below(len(some))]


def random_order(view: View, dice: SeededDice) -> CouncilOrder | ContactOrder:
    if view.asked == "Attacked":
        return ContactOrder(retreat=[each.hex for each in view.retreats if dice.below(2)])
    own = [roll.id for roll in view.state.rolls if roll.faction == view.seat]
    spend = {_pick(dice, own): 1} if own and view.rating and not dice.below(6) else None
    if view.asked != "Season":
        habits = orders.StandingOrders(
            muster=not dice.below(3),
            prisoners="army" if dice.below(2) else "dungeon",
            manage_company=bool(dice.below(2)),
        )
        boon = _pick(dice, list(view.boons)) if view.boons else None
        watch = _pick(dice, enemies) if (enemies := list(view.watchable(boon))) else None
        return CouncilOrder(spend=spend, standing=habits, boon=boon, watch=watch)
    order = SeasonOrder(spend=spend)
    for wish in _arrangements(view, dice) if view.realm and view.forces else ():
        order = _if_legal(view, order, arrangements=[*order.arrangements, wish])
    after = view.after(order)
    for force in (force for force in after.forces if dice.below(2)):
        directions = order.directions | {force.id: _directions(after, force, dice)}
        order = _if_legal(view, order, directions=directions)
    return order


def _if_legal(view: View, order: SeasonOrder, **changes: object) -> SeasonOrder:
    changed = order.model_copy(update=changes)
    try:
        view.after(changed)
    except Illegal:
        return order
    return changed


def _arrangements(view: View, dice: SeededDice) -> Iterator[orders.Arrangement]:
    force, anyone = _pick(dice, view.forces), list(view.state.forces.values())
    beside = _pick(dice, [each for each in anyone if each.hex == force.hex])
    part = {key: dice.below(count + 1) for key, count in force.warriors.items() if dice.below(2)}
    heroes = [hero.id for hero in force.heroes if not dice.below(3)]
    wishes: list[orders.Arrangement] = [
        orders.Muster(models=view.usual_recruits(dice.below(view.treasury + 1))),
        orders.Split(force=force.id, warriors=part, heroes=heroes, scouts=not dice.below(2)),
        orders.Join(force=force.id, into=beside.id),
        orders.Build(force=force.id, kind=_pick(dice, BASE_KINDS)),
        orders.PassStone(to=beside.id),
    ]
    for prisoner in view.state.prisoners[:2]:
        hero = prisoner.hero.id
        wishes += [orders.Release(hero=hero), orders.MovePrisoner(hero=hero, to=beside.id)]
        wishes += [orders.Exchange(faction=prisoner.faction, give=[hero])]
    yield from (wish for wish in wishes if not dice.below(4))


def _directions(view: View, force: Force, dice: SeededDice) -> Directions:
    other = _pick(dice, list(view.state.forces.values()))
    goal = _pick(dice, [other.hex, view.state.stone.seen_at, _pick(dice, view.map.places).hex])
    follows = not dice.below(3)
    return Directions(
        route=[] if follows else [goal],
        follow=other.id if follows else None,
        join=follows and other.faction == force.faction,
        engage=_pick(dice, ["goal", "blockers", "never"]),
        raze=not dice.below(3),
        ambush_up_to=2000 * (force.kind == "scouts"),
    )
