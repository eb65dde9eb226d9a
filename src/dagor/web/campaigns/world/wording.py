"""A world campaign's orders and lists in words, for the player who gives them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator

from dagor.armies.army import Army
from dagor.campaigns.soldiers import Soldier, points_of, soldiers_of
from dagor.campaigns.world.orders import March, Purchase, Retreat, Site, Tactics
from dagor.campaigns.world.recruiting import bill_of
from dagor.campaigns.world.scouting import nearest, sender
from dagor.campaigns.world.tactics import militia_budget
from dagor.campaigns.world.view import View
from dagor.content.library import Library
from dagor.games.sbg.text.wording import listed

TIMES = "\N{MULTIPLICATION SIGN}"
Order = Site | Purchase | Tactics | March | Retreat


def _counted(names: Iterable[str]) -> list[str]:
    return [f"{n} {TIMES} {name}" if n > 1 else name for name, n in Counter(names).items()]


def roll_call(army: Army, library: Library) -> list[str]:
    """A line for each kind of model."""

    def described(soldier: Soldier) -> str:
        gear = [library.wargear.find(each).name.lower() for each in soldier.unit.options]
        gear += [f"no {library.wargear.find(each).name.lower()}" for each in soldier.unit.without]
        lost = _counted(library.profiles.find(each).name for each in soldier.unit.lost)
        gear += [f"has lost {listed(lost)}"] if lost else []
        return soldier.profile.name + f" ({', '.join(gear)})" * bool(gear)

    return _counted(map(described, soldiers_of(army, library)))


def _some(soldiers: Iterable[Soldier]) -> str:
    return listed(_counted(each.profile.name for each in soldiers))


def in_words(view: View, order: Order) -> list[str]:
    place = view.realm.place
    match order:
        case Site():
            return [f"{place(order.region)}."]
        case March() if order.path:
            return [f"March to {' and on to '.join(map(place, order.path))}."]
        case March():
            return ["The army holds its ground."]
        case Retreat():
            return [f"Army {n} falls back to {place(to)}." for n, to in order.to.items()]
        case Purchase():
            return list(_purchase(view, order))
        case Tactics():
            return [line for _, line in spending(view, order)] or ["Tactical points are not saved."]


def _purchase(view: View, order: Purchase) -> Iterator[str]:
    bill = bill_of(view, order)
    for number, change in bill.changes.items():
        deeds = {
            "gains": change.bought,
            "refits": [after for _, after in change.refitted],
            "discards": change.discarded,
        }
        if told := [f"{verb} {_some(some)}" for verb, some in deeds.items() if some]:
            yield f"Army {number} {'; '.join(told)}."
    left = view.treasury - bill.cost
    if bill.cost:
        yield f"It costs {bill.cost} points" + (f", and {left} are saved." if left > 0 else ".")
    else:
        yield f"All {left} points are saved."
    if order.court:
        yield f"An alliance is offered to {listed([*map(view.realm.name_of, order.court)])}."


def spending(view: View, order: Tactics) -> Iterator[tuple[tuple[str, object], str]]:
    """Each use of tactical points: its field and its place or key there, and its words."""
    realm, name = view.realm, view.realm.name_of
    for at, militia in enumerate(order.militia):
        budget = militia_budget(view, order, militia)
        chosen = militia.army and points_of(soldiers_of(militia.army, view.library))
        worth = f"{chosen} of {budget}" if militia.army else budget
        yield ("militia", at), f"Militia in {realm.place(militia.region)}, worth {worth} points."
    for at, region in enumerate(order.upgrades):
        yield ("upgrades", at), f"Upgrade {realm.place(region)} to {realm.value(region, 1)}."
    for at, number in enumerate(order.boats):
        yield ("boats", at), f"Boats for army {number}."
    for number, engines in order.siege.items():
        yield ("siege", number), f"A ram and {engines} for army {number}."
    for at, scouts in enumerate(order.scouts):
        bonus = f", at +{scouts.points - 1}" * (scouts.points > 1)
        whom = realm.title_of(scouts.faction, scouts.number)
        target = realm.camp(scouts.faction, scouts.number)
        if target and len(nearest(realm, view.me, target)) > 1:
            whom += f" from army {sender(realm, view.me, target, scouts).number}"
        yield ("scouts", at), f"Scout {whom}{bonus}."
    for at, faction in enumerate(order.ally):
        yield ("ally", at), f"Ally with {name(faction)}, if they pay too."
    for faction, points in order.break_with.items():
        when = "at once" if points > 1 else "from next turn"
        yield ("break_with", faction), f"Break with {name(faction)}, to fight {when}."
    for at, hero in enumerate(order.recall):
        yield ("recall", at), f"Recall {view.library.profiles.find(hero).name}."
    if order.influence:
        yield ("influence", None), f"Influence of {order.influence}."
