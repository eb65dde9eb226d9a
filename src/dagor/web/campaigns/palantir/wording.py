"""Orders, directions and forecasts in words."""

from __future__ import annotations

from collections.abc import Iterator

from dagor.armies.army import MOST_POINTS
from dagor.armies.costs import Line, cost_of
from dagor.campaigns.palantir import orders, recruiting
from dagor.campaigns.palantir.orders import ContactOrder, CouncilOrder, SeasonOrder
from dagor.campaigns.palantir.state import Force
from dagor.campaigns.palantir.view import Forecast, View
from dagor.core.errors import Illegal
from dagor.games.sbg.text.wording import counted, listed

KINDS = {
    "army": "Army",
    "scouts": "Scouts",
    "allies": "Allies",
    "company": "Battle Company",
    "garrison": "Garrison",
}


def directions_in_words(view: View, force: Force) -> str:
    """For one of the seat's own. A rule may send it where it was not told to go."""
    wish, parts, forecast = force.directions, [], view.forecast(force.id)
    if forecast.note and forecast.hexes and not (wish.route or wish.follow):
        parts.append(f"must move to {view.map.describe(forecast.hexes[-1])}")
    if wish.route:
        *by, goal = map(view.map.describe, wish.route)
        parts.append(f"marches to {goal}" + (f", by {listed(by)}" if by else ""))
    if other := view.state.forces.get(wish.follow or ""):
        verb = "pursues" if view.war.hostile(other.faction, force.faction) else "keeps with"
        parts.append(f"{'goes to join' if wish.join else verb} {other.name}")
    if wish.ambush_up_to:
        limit = f" of up to {wish.ambush_up_to} points" * (wish.ambush_up_to < MOST_POINTS)
        parts.append(f"ambushes any enemy{limit}")
    if wish.tunnellers:
        parts.append(f"sends {wish.tunnellers} Dwarves under any wall")
    if wish.driven:
        parts.append("is driven by fear")
    return listed(parts) or "holds"


def forecast_in_words(view: View, force: Force, forecast: Forecast) -> str:
    stop = view.map.describe([force.hex, *forecast.hexes][-1])
    now = f"It {'attacks at' if forecast.attacks else 'reaches'} {stop} this season."
    if not (forecast.hexes or forecast.attacks):
        now = "It stays where it is this season."
    if forecast.beyond:
        seasons = counted(forecast.seasons, "season")
        return f"{now} The whole way costs {forecast.cost:g}, and takes about {seasons}."
    cost = f" The way costs {forecast.cost:g} of its {forecast.allowance}."
    return now + cost * bool(forecast.hexes)


def new_force(wish: orders.Muster) -> str:
    return wish.name or ("new scouts" if wish.scouts else "a new army")


def _recruit(line: Line) -> str:
    gear = listed([item.name for item in line.options])
    return f"{line.unit.count} {line.name}" + f" with {gear}" * bool(gear)


def arrangements_in_words(view: View, order: SeasonOrder) -> list[str]:
    """`view` is from before the order."""
    known = _after(view, order).state.forces | view.state.forces
    captives = {each.hero.id: each.hero.name for each in view.state.prisoners}

    def name(id: str) -> str:
        return known[id].name if id in known else "a new force"

    def told(wish: orders.Arrangement) -> str:
        match wish:
            case orders.Muster():
                bill = cost_of(recruiting.list_of(wish.models), view.war.library)
                whom = listed([_recruit(line) for line in bill.lines()]) or "nobody"
                force = name(wish.into) if wish.into else new_force(wish)
                return f"Recruit {whom} for {force}: {bill.points} points."
            case orders.Split():
                models = counted(sum(wish.warriors.values()) + len(wish.heroes), "model")
                new = wish.name or ("scouts" if wish.scouts else "an army")
                return f"{models} of {name(wish.force)} become {new}."
            case orders.Join():
                return f"Join {name(wish.force)} to {name(wish.into)}."
            case orders.Build():
                return f"Build a {wish.kind} with {name(wish.force)}."
            case orders.PassStone():
                return f"Hand the Palantír to {name(wish.to)}."
            case orders.MovePrisoner():
                return f"Hand {captives.get(wish.hero)} over to {name(wish.to)}."
            case orders.Release():
                return f"Release {captives.get(wish.hero)}."
            case orders.Exchange():
                give, want = (
                    [captives.get(id, id) for id in ids] for ids in (wish.give, wish.want)
                )
                bargain = f"{listed(give) or 'nobody'} for {listed(want) or 'nobody'}"
                return f"Offer {view.war.name_of(wish.faction)} {bargain}."

    return list(map(told, order.arrangements))


def order_in_words(view: View, order: CouncilOrder | ContactOrder) -> list[str]:
    if isinstance(order, ContactOrder):
        return [
            ("Retreat from " if each.hex in order.retreat else "Stand at ")
            + f"{view.map.describe(each.hex)}."
            for each in view.retreats
        ]
    return list(_lines(view, order)) or ["Spend no command points."]


def _after(view: View, order: CouncilOrder) -> View:
    try:
        return view.after(order)
    except Illegal:
        return view


def _lines(view: View, order: CouncilOrder) -> Iterator[str]:
    after = _after(view, order)
    if view.boons and after.realm and after.realm.boon:
        yield f"Take {after.realm.boon.text}."
    if after.realm and view.realm and after.realm.watched != view.realm.watched:
        yield f"Watch the hidden forces of {view.war.called(after.realm.watched or '')}."
    for shown in after.rolls:
        if shown.roll.spent and shown.roll.faction == view.seat:
            yield f"{shown.roll.label}: spend {abs(shown.roll.spent)}, for {shown.meaning}."
    if order.standing is not None:
        yield "Keep new standing orders."
    if isinstance(order, SeasonOrder):
        yield from arrangements_in_words(view, order)
        yield from (f"{each.name}: it {directions_in_words(after, each)}." for each in after.forces)
        if order.carry_on:
            yield f"Carry on for {counted(order.carry_on, 'more season')}, or until contact."
