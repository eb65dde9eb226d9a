"""What a faction may buy, and whether its armies are legal afterwards."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from dagor.armies.army import Army
from dagor.armies.assessment import Assessment
from dagor.armies.legality import problems_of
from dagor.armies.recruiting import recruiting_of
from dagor.armies.terms import Terms
from dagor.campaigns.attrition import Relisting, new_problems, regrouped, relisting, trimmed, within
from dagor.campaigns.levies import Roster, roster_of
from dagor.campaigns.retinues import bereft, retinue_of
from dagor.campaigns.soldiers import Soldier, is_hero, is_named, points_of, soldiers_of
from dagor.campaigns.world.orders import Purchase
from dagor.campaigns.world.realm import capitalised
from dagor.campaigns.world.state import ARMIES
from dagor.campaigns.world.view import View
from dagor.content.library import Library
from dagor.content.schema import Profile
from dagor.core.errors import BadInput, Illegal

STARTING_POINTS = 500
MOST_MODELS = 150
"""In one army, so that four and their militia still fit on one side of a table."""
_WANDERERS = "wanderers-in-the-wild"
_ANY_ALLIES = frozenset({"alignment", "empty"})
_NO_HEROES = frozenset({"hero", "size", "leader", "allies"})


@lru_cache(maxsize=128)
def _listed_in(army_list: str, library: Library) -> list[Profile]:
    return [each for each in library.profiles.all() if army_list in each.factions]


class Market:
    """Who is on offer to one faction."""

    def __init__(self, view: View) -> None:
        self.view, self.realm, self.library = view, view.realm, view.library
        self.world = view.realm.world
        self.own_lists = self.world.faction(view.me).lists
        self.recruiting = recruiting_of(view.library)

    @cached_property
    def patrons(self) -> dict[str, list[str]]:
        """Each army list on offer, and the factions through which it is."""
        found: dict[str, list[str]] = {}
        for faction in (self.view.me, *self.realm.allies_of(self.view.me)):
            for army_list in self.world.faction(faction).lists:
                found.setdefault(army_list, []).append(faction)
        return found

    def is_own(self, profile: Profile) -> bool:
        return any(each in self.own_lists for each in profile.factions) or self._wanders(profile)

    def _wanders(self, profile: Profile) -> bool:
        return profile.id in self.world.wanderers and bool(self._wanders_in(profile))

    def _wanders_in(self, profile: Profile) -> list[str]:
        """Its lists that are of the faction's alignment. One who is listed for both Good and Evil
        wanders only for the side of the Wanderers in the Wild, if he is one of them."""
        lists, alignment = self.recruiting.lists, self.world.faction(self.view.me).alignment
        sides = {each: lists[each].alignment for each in profile.factions if each in lists}
        if sides.get(_WANDERERS, alignment) != alignment:
            return []
        return [each for each, side in sides.items() if side == alignment]

    def will_serve(self, profile: Profile) -> bool:
        return self.is_own(profile) or any(each in self.patrons for each in profile.factions)

    def away_from_home(self, thing: str, profile: Profile) -> str | None:
        """The region that is lacking, for a special profile or its special wargear."""
        home = self.world.home_regions.get(thing)
        holders = [each for name in profile.factions for each in self.patrons.get(name, [])]
        if home is None or self.realm.owner(home) in (holders or [self.view.me]):
            return None
        return self.realm.place(home)

    @cached_property
    def recalled(self) -> list[str]:
        fallen = self.realm.lands.recalled.get(self.view.me, [])
        return [self.world.returning[each] for each in fallen if each in self.realm.lands.dead]

    @cached_property
    def gone(self) -> dict[str, str]:
        """Characters who cannot be had, and why."""
        characters_of, dead = self.recruiting.characters_of, self.realm.lands.dead
        return {who: why for hero, why in dead.items() for who in characters_of(hero)}

    def bar(self, profile: Profile) -> str | None:
        """Why it cannot be bought, if it cannot."""
        lands = self.realm.lands
        if not self.will_serve(profile):
            return "is in none of the lists of your faction or its allies"
        if profile.id in self.world.bygone:
            return "belongs to another age"
        if home := self.away_from_home(profile.id, profile):
            return f"can be bought only while {home} is held"
        if profile.id in self.recalled or profile.id in set(lands.heirs) - set(lands.dead):
            return None
        for character in sorted(self.recruiting.characters_of(profile.id) & self.gone.keys()):
            return self.gone[character]
        return "comes only by returning from death" if profile.id in self.world.heirs else None

    @cached_property
    def _concerned(self) -> list[Profile]:
        listed = (each for name in self.patrons for each in _listed_in(name, self.library))
        wild = filter(
            self._wanders, filter(None, map(self.library.profiles.get, self.world.wanderers))
        )
        return list({each.id: each for each in (*listed, *wild)}.values())

    def rosters(self) -> Iterator[Roster]:
        """Of its own lists, the main one first."""
        return (roster_of(each, self.library, self._barred(each)) for each in self.own_lists)

    def _barred(self, army_list: str) -> frozenset[str]:
        """The profiles and wargear of a list that are not on offer."""
        profiles = _listed_in(army_list, self.library)
        gear = {o for each in profiles for o in each.options if self.away_from_home(o, each)}
        return frozenset(gear).union(each.id for each in profiles if self.bar(each))

    def terms(self, number: int) -> Terms:
        """For a builder. `check_purchase` has the last word, since it sees both armies."""
        view = self.view
        serving = [each.profile for each in view.soldiers[number] if self.will_serve(each.profile)]
        profiles = [*serving, *(each for each in self._concerned if not self.bar(each))]
        others = (each.profile for n in ARMIES if n != number for each in view.soldiers[n])
        room = view.points(number) + view.treasury
        return Terms(
            edition=2018,
            budget=min(room, self.realm.cap(view.me) or room),
            factions=frozenset(
                name
                for each in profiles
                for name in each.factions
                if name in self.patrons or (self._wanders(each) and name in self._wanders_in(each))
            ),
            usual=self.own_lists[0],
            profiles=frozenset(each.id for each in profiles),
            unavailable={p.id: "in your other army" for p in others if is_named(p, self.library)},
            waived=_ANY_ALLIES,
        )

    def militia_terms(self, points: int) -> Terms:
        unnamed = [each for each in self._concerned if not is_named(each, self.library)]
        return Terms(
            edition=2018,
            budget=points,
            factions=frozenset(self.own_lists),
            usual=self.own_lists[0],
            profiles=frozenset(p.id for p in unnamed if self.is_own(p) and not self.bar(p)),
            waived=_NO_HEROES,
        )

    def check_gear(self, soldier: Soldier, had: Soldier | None = None) -> None:
        for option in soldier.unit.options:
            home = self.away_from_home(option, soldier.profile)
            if home and not (had and option in had.unit.options):
                item = self.library.wargear.find(option).name
                raise Illegal("Home regions", f"{item} can be bought only while {home} is held.")
        if set(soldier.unit.without) - set(had.unit.without if had else ()):
            raise Illegal("Army lists", f"{soldier.profile.name} is bought with all its wargear.")

    def allied_points(self, soldiers: list[Soldier]) -> tuple[int, int]:
        """Of its own troops, and of its allies'."""
        allied = points_of(each for each in soldiers if not self.is_own(each.profile))
        return points_of(soldiers) - allied, allied

    def is_mostly_own(self, soldiers: list[Soldier]) -> bool:
        own, allied = self.allied_points(soldiers)
        return own > allied or not allied

    def forced(self, number: int) -> Army:
        """An army after the discards that it cannot avoid, chosen for it."""
        army, soldiers = self.view.army(number), self.view.soldiers[number]
        kept = [each for each in soldiers if self.will_serve(each.profile)]
        if (cap := self.realm.cap(self.view.me)) is not None:
            kept = within(kept, cap, self.library)
        kept = trimmed(kept, self.library, self.is_mostly_own, lambda s: not self.is_own(s.profile))
        if not self.is_mostly_own(kept):
            kept = [each for each in kept if self.is_own(each.profile)]
        return army if len(kept) == len(soldiers) else regrouped(kept, army, self.library)

    def can_keep_a_hero(self, number: int) -> bool:
        """Not if its only heroes are allies who must leave."""
        kept = soldiers_of(self.forced(number), self.library)
        return any(is_hero(each.profile, self.library) for each in kept)


@dataclass(frozen=True)
class Bill:
    """What a purchase comes to."""

    changes: dict[int, Relisting]
    soldiers: dict[int, list[Soldier]]

    @property
    def cost(self) -> int:
        return sum(change.cost for change in self.changes.values())


def bill_of(view: View, order: Purchase) -> Bill:
    soldiers = view.soldiers | {
        number: without_the_dead(view, soldiers_of(army, view.library))
        for number, army in order.armies.items()
    }
    changes = {n: relisting(view.soldiers[n], soldiers[n], view.library) for n in order.armies}
    return Bill(changes, soldiers)


def without_the_dead(view: View, soldiers: list[Soldier]) -> list[Soldier]:
    """A named hero comes without those of his retinue who have fallen, in any version."""
    library, dead = view.library, view.realm.lands.dead
    characters_of = recruiting_of(library).characters_of
    gone = {who for hero in dead for who in (hero, *characters_of(hero))}

    def mourning(hero: Soldier) -> Soldier:
        retinue = (each.profile.id for each in retinue_of(hero, library))
        lost = [name for name in retinue if not gone.isdisjoint([name, *characters_of(name)])]
        return bereft(hero, lost, library) if lost else hero

    return [mourning(each) if is_named(each.profile, library) else each for each in soldiers]


def check_purchase(view: View, order: Purchase) -> None:
    market, bill, realm = Market(view), bill_of(view, order), view.realm
    for faction in order.court:
        if faction not in realm.living or realm.are_friends(view.me, faction):
            raise Illegal("Alliances", "Only a rival who is still in the campaign can be courted.")
    if bill.cost > view.treasury:
        raise Illegal("Points", f"That costs {bill.cost}, and the treasury holds {view.treasury}.")
    for number in ARMIES:
        title = capitalised(realm.title_of(view.me, number))
        _check_standing(market, title, bill.soldiers[number])
        if number in order.armies:
            _check_change(market, title, number, order.armies[number], bill)
        if view.turn == 1 and not bill.soldiers[number]:
            raise Illegal("Setting up", f"Both armies need a hero to begin with. {title} has none.")
    heroes = Counter(who for some in bill.soldiers.values() for who in characters(view, some))
    for who in (who for who, times in heroes.items() if times > 1):
        raise Illegal("Named heroes", f"{market.recruiting.name_of(who)} can be in only one army.")


def problems_of_army(view: View, order: Purchase, number: int) -> list[str]:
    """For a builder: what is wrong with one army of a purchase, whatever the other still lacks."""
    market, bill = Market(view), bill_of(view, order)
    title, found = capitalised(view.realm.title_of(view.me, number)), []
    if bill.cost > view.treasury:
        found.append(f"Your purchases cost {bill.cost}, and the treasury holds {view.treasury}.")
    try:
        _check_standing(market, title, bill.soldiers[number])
        if number in order.armies:
            _check_change(market, title, number, order.armies[number], bill)
    except Illegal as error:
        found.append(error.reason)
    return found


def characters(view: View, soldiers: list[Soldier]) -> dict[str, str]:
    """The named heroes and unique items among some soldiers, each with the id that it has here."""
    characters_of = recruiting_of(view.library).characters_of
    return {
        who: thing
        for each in soldiers
        for thing in (each.profile.id, *each.unit.options)
        for who in sorted(characters_of(thing))
        if not any(who in characters_of(lost) for lost in each.unit.lost)
    }


def _check_standing(market: Market, title: str, soldiers: list[Soldier]) -> None:
    """What must hold of an army at the end of every points phase, changed or not."""
    points, cap = points_of(soldiers), market.realm.cap(market.view.me)
    for profile in (each.profile for each in soldiers if not market.will_serve(each.profile)):
        raise Illegal("Army lists", f"{profile.name} {market.bar(profile)}.")
    last_hero = len(soldiers) == 1 and is_hero(soldiers[0].profile, market.library)
    if cap is not None and points > cap and not last_hero:
        raise Illegal("Army cap", f"{title} comes to {points} points, and the cap is {cap}.")
    if not market.is_mostly_own(soldiers):
        own, allied = market.allied_points(soldiers)
        raise Illegal(
            "Alliances",
            f"{title} has {allied} points of allies, so needs more than {own} of yours.",
        )


def _check_change(market: Market, title: str, number: int, army: Army, bill: Bill) -> None:
    view, change, soldiers = market.view, bill.changes[number], bill.soldiers[number]
    if army.edition != 2018:
        raise BadInput("A campaign's armies are of the 2018 edition.")
    if change.bought and not view.soldiers[number] and view.me not in view.realm.lands.capitals:
        raise Illegal("Rebuilding", "A new army is raised at the capital, and you have none.")
    for soldier in change.bought:
        if why := market.bar(soldier.profile):
            raise Illegal("Recruiting", f"{soldier.profile.name} {why}.")
        market.check_gear(soldier)
    for before, after in change.refitted:
        market.check_gear(after, before)
    has_hero = any(is_hero(each.profile, view.library) for each in soldiers)
    gains = bool(change.cost or change.bought)
    if soldiers and not has_hero and (gains or market.can_keep_a_hero(number)):
        raise Illegal("Army lists", f"{title} must have a hero before anything else.")
    cap = view.realm.cap(view.me)
    if change.cost and cap is not None and points_of(soldiers) > cap and view.has_hero(number):
        raise Illegal("Army cap", f"{title} would be {points_of(soldiers)}, over the cap of {cap}.")
    if len(soldiers) > MOST_MODELS:
        raise Illegal(
            "Army lists", f"{title} has {len(soldiers)} models. The most is {MOST_MODELS}."
        )
    terms = Terms(edition=2018, waived=_ANY_ALLIES)
    unlimited = army.model_copy(update={"points": None})
    problems = new_problems(view.army(number), unlimited, view.library, terms)
    if problems:
        # What forced discards do to a list is excused, as losses in battle are.
        after_discards = new_problems(market.forced(number), unlimited, view.library, terms)
        problems = min(problems, after_discards, key=len)
    if problems and (gains or not change.discarded):
        raise Illegal("Army lists", f"{title}: {problems[0]}")
    if odd := [each for each in problems if each.rule in ("options", "crew", "missing")]:
        raise Illegal("Army lists", f"{title}: {odd[0]}")
    _check_needs(market, army, change)


def _check_needs(market: Market, army: Army, change: Relisting) -> None:
    """Troops stay when the hero whom they need is gone, but no more of them are had."""
    recruiting = market.recruiting
    gear = [option for each in change.bought for option in each.unit.options]
    gear += [
        o for was, now in change.refitted for o in now.unit.options if o not in was.unit.options
    ]
    wants = {each.profile.id: recruiting.rules_of(each.profile).needs for each in change.bought}
    wants |= {name: recruiting.upgrades[name].needs for name in gear if name in recruiting.upgrades}
    for thing, needs in wants.items():
        if needs and not Assessment(army, market.library).meets(needs):
            whom = " or ".join(map(recruiting.name_of, needs))
            raise Illegal("Army lists", f"{recruiting.name_of(thing)} needs {whom} in the army.")


def check_militia(view: View, army: Army, points: int) -> None:
    market = Market(view)
    soldiers = soldiers_of(army, view.library)
    for problem in problems_of(army, view.library, market.militia_terms(points)):
        raise Illegal("Militia", str(problem))
    for soldier in soldiers:
        market.check_gear(soldier)
    for who in characters(view, soldiers):
        raise Illegal("Militia", f"{market.recruiting.name_of(who)} is not for militia.")
