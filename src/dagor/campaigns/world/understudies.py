"""What is bought when a hero who was ordered turns out to serve another faction."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import replace

from dagor.armies.army import Army
from dagor.campaigns.attrition import regrouped
from dagor.campaigns.levies import repeated
from dagor.campaigns.soldiers import Soldier, is_named, points_of, soldiers_of
from dagor.campaigns.world.orders import Purchase
from dagor.campaigns.world.recruiting import (
    MOST_MODELS,
    Market,
    bill_of,
    characters,
    check_purchase,
)
from dagor.campaigns.world.view import View
from dagor.core.errors import Illegal


def making_do(view: View, order: Purchase, taken: Collection[str]) -> Purchase | None:
    """The nearest legal order, if there is one, without some heroes and unique wargear."""
    bill, armies = bill_of(view, order), dict(order.armies)
    spoiled = [
        number
        for number, soldiers in bill.soldiers.items()
        if number in armies and not set(characters(view, soldiers).values()).isdisjoint(taken)
    ]
    for number in spoiled:
        for army in _second_choices(view, order, number, taken):
            if _is_legal(view, order.model_copy(update={"armies": armies | {number: army}})):
                armies[number] = army
                break
        else:
            return None
    return order.model_copy(update={"armies": armies})


def _is_legal(view: View, order: Purchase) -> bool:
    try:
        check_purchase(view, order)
    except Illegal:
        return False
    return True


def _second_choices(
    view: View, order: Purchase, number: int, taken: Collection[str]
) -> Iterator[Army]:
    """The list as it was written; or else the army as it stands, and what of the rest will fit."""
    market, bill, library = Market(view), bill_of(view, order), view.library
    change, written, standing = bill.changes[number], order.armies[number], market.forced(number)

    def mended(soldiers: list[Soldier]) -> list[Soldier]:
        instead = (_instead(market, each, written, taken) for each in soldiers)
        return [each for each in instead if each]

    # Nobody is discarded to make room for a hero who does not come.
    if not change.discarded:
        yield regrouped(mended(bill.soldiers[number]), written, library)
    cap = view.realm.cap(view.me) or 0
    points = min(change.cost, cap - points_of(soldiers_of(standing, library)))
    yield repeated(standing, mended(change.bought), points, library, MOST_MODELS)
    yield standing


def _instead(
    market: Market, soldier: Soldier, army: Army, taken: Collection[str]
) -> Soldier | None:
    """A warband's hero gives way to an unnamed one, of its own list if that has any."""
    library = market.library
    if soldier.profile.id not in taken:
        return soldier.changed(library, options=[o for o in soldier.unit.options if o not in taken])
    lists = [army.warbands[soldier.warband].faction, *soldier.profile.factions]
    rosters = sorted(market.rosters(), key=lambda each: each.army_list not in lists)
    for roster in rosters if soldier.leads else ():
        if unnamed := [each for each in roster.heroes if not is_named(each.profile, library)]:
            hero = min(unnamed, key=lambda each: each.points)
            return replace(soldier, unit=hero.unit, profile=hero.profile, points=hero.points)
    return None
