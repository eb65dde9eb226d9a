"""Spending points on a legal army without being told on what: for the computer, and in one tap."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from dagor.armies.army import MOST_WARBANDS, Army, Unit, Warband
from dagor.armies.assessment import FOLLOWERS, Assessment
from dagor.armies.costs import line_of
from dagor.armies.legality import bar_to_following
from dagor.armies.recruiting import recruiting_of
from dagor.armies.terms import Terms
from dagor.campaigns.attrition import new_problems, regrouped
from dagor.campaigns.soldiers import Soldier, is_named, rows, soldiers_of
from dagor.content.library import Library
from dagor.content.schema import Profile
from dagor.core.dice import SeededDice

_UNWIELDY = frozenset({"siege-engine", "war-beast", "chariot"})
_LEADING = ("fortitude", "valour", "legend")
_SPEARS = ("spear", "throwing-spears")
_MODELS_TO_A_BOW = 3
_FAVOURITES, _NEARLY_AS_GOOD = 3, 0.8


@dataclass(frozen=True)
class Recruit:
    unit: Unit
    profile: Profile
    points: int
    bow: bool
    worth: float
    """What it adds to an army in a fight, for each point."""


@dataclass(frozen=True)
class Roster:
    """What can be bought from one army list with no further condition, best value first."""

    army_list: str
    heroes: list[Recruit]
    warriors: list[Recruit]

    def without(self, characters: Iterable[str], library: Library) -> Roster:
        gone, characters_of = set(characters), recruiting_of(library).characters_of
        heroes = [each for each in self.heroes if gone.isdisjoint(characters_of(each.profile.id))]
        return Roster(self.army_list, heroes, self.warriors)


@lru_cache(maxsize=512)
def roster_of(army_list: str, library: Library, barred: frozenset[str] = frozenset()) -> Roster:
    """`barred` are the profiles and wargear that cannot be had."""
    recruits = [
        recruit
        for recruit in _recruits(army_list, library)
        if barred.isdisjoint([recruit.profile.id, *recruit.unit.options])
    ]
    heroes = [each for each in recruits if each.profile.tier in _LEADING]
    warriors = [each for each in recruits if each.profile.tier is None]
    return Roster(army_list, heroes, warriors)


@lru_cache(maxsize=128)
def _recruits(army_list: str, library: Library) -> list[Recruit]:
    found = [
        _recruit(profile, kit, library)
        for profile in library.profiles.all()
        if army_list in profile.factions and _is_plain(profile, library)
        for kit in _kits(profile, library)
    ]
    return sorted(found, key=lambda recruit: -recruit.worth)


def _is_plain(profile: Profile, library: Library) -> bool:
    """It can fight, and is recruited under no rule of its own."""
    recruiting = recruiting_of(library)
    return (
        recruiting.is_recruitable(profile)
        and recruiting.rules_of(profile).model_fields_set <= {"id", "most_options"}
        and min(profile.move, profile.attacks) > 0
        and _UNWIELDY.isdisjoint(profile.keywords)
        and (profile.tier is not None or not is_named(profile, library))
    )


def _kits(profile: Profile, library: Library) -> list[list[str]]:
    """Bare if nothing better is offered; else a shield, a spear with it, a bow or a mount."""
    recruiting = recruiting_of(library)
    own = [library.wargear.find(name) for name in profile.wargear]
    offers = [library.wargear.find(n) for n in profile.options if n not in recruiting.upgrades]
    offers = [item for item in offers if not recruiting.characters_of(item.id)]
    shield = [item.id for item in offers if item.shield][:1]
    if any(item.shield or item.hampers_shield for item in own):
        shield = []
    kits = [shield]
    if profile.tier is not None and not any(item.mount for item in own):
        kits += [[*shield, item.id] for item in offers if item.id in ("horse", "warg")][:1]
    if profile.tier is None and recruiting.rules_of(profile).most_options is None:
        kits += [[*shield, item.id] for item in offers if item.id in _SPEARS]
        kits += [[item.id] for item in offers if recruiting.is_bow(item)][:1]
    return kits


def _recruit(profile: Profile, kit: list[str], library: Library) -> Recruit:
    unit = Unit(profile=profile.id, options=kit)
    gear = [library.wargear.find(name) for name in (*profile.wargear, *kit)]
    bow = any(map(recruiting_of(library).is_bow, gear))
    defence = profile.defence + any(library.wargear.find(name).shield for name in kit)
    spear, mounted = any(item.id in _SPEARS for item in gear), any(item.mount for item in gear)
    # The factors are fitted to the losses in bots' battles between armies picked at random.
    skill = 1.11**profile.fight * 1.09**profile.strength * 1.04**profile.courage
    blows = profile.attacks**1.3 * 1.11**profile.might * 1.12**bow * 1.4**spear * 1.23**mounted
    lasting = profile.wounds**0.36 * 1.23**profile.fate * 1.13**defence
    points = max(line_of(unit, library).each, 1)
    return Recruit(unit, profile, points, bow, skill * blows * lasting / points)


@dataclass
class _Levy:
    roster: Roster
    dice: SeededDice
    left: int
    models_left: int
    bows: int = 0
    warriors: int = 0

    def warrior(self, may_follow: set[str]) -> Unit | None:
        has_bow = (self.bows + 1) * _MODELS_TO_A_BOW <= self.warriors + 1
        able = [
            each
            for each in self.roster.warriors
            if each.points <= self.left and each.profile.id in may_follow
        ]
        archers = [each for each in able if each.bow and has_bow]
        others = [each for each in able if not each.bow]
        shelf = archers if archers and (not others or self.dice.below(3)) else others
        if not shelf or self.models_left <= 0:
            return None
        recruit = self.pay(shelf)
        self.bows += recruit.bow
        self.warriors += 1
        return recruit.unit

    def pay(self, shelf: list[Recruit]) -> Recruit:
        least = _NEARLY_AS_GOOD * shelf[0].worth
        favourites = [each for each in shelf[:_FAVOURITES] if each.worth >= least]
        recruit = favourites[self.dice.below(len(favourites))]
        self.left -= recruit.points
        self.models_left -= 1
        return recruit

    def warriors_for(self, places: int, may_follow: set[str]) -> list[Unit]:
        units: list[Unit] = []
        while len(units) < places and (unit := self.warrior(may_follow)):
            units.append(unit)
        return units


def levied(roster: Roster, points: int, dice: SeededDice, most_models: int) -> Army:
    """Warriors with no hero, within the bow limit."""
    levy = _Levy(roster, dice, points, most_models)
    units = levy.warriors_for(most_models, {each.profile.id for each in roster.warriors})
    warbands = [Warband(faction=roster.army_list, followers=rows(units))] if units else []
    return Army(warbands=warbands)


def reinforced(
    army: Army, roster: Roster, points: int, library: Library, dice: SeededDice, most_models: int
) -> Army:
    """With up to so many points added: heroes for the leaderless, then warriors, then warbands.

    A named hero is bought at most once here. Bar from the roster any who serve elsewhere.
    """
    levy = _Levy(roster, dice, points, most_models - len(soldiers_of(army, library)))
    cheapest = min((each.points for each in roster.warriors), default=0)
    while True:
        assessment = Assessment(army, library)
        unled = any(
            not band.hero and band.faction == roster.army_list for band in assessment.bands
        ) or not any(map(assessment.tier_of, assessment.bands))
        if not unled:
            army = _filled(assessment, levy)
        present = {
            character
            for _, profile, _ in assessment.members()
            for character in assessment.recruiting.characters_of(profile.id)
        }
        escort = 0 if unled else cheapest * FOLLOWERS["minor"]
        heroes = [
            each
            for each in roster.heroes
            if each.points + escort <= levy.left
            and present.isdisjoint(assessment.recruiting.characters_of(each.profile.id))
        ]
        if not heroes or levy.models_left <= 0 or len(army.warbands) >= MOST_WARBANDS:
            return army
        modest = [each for each in heroes if 2 * each.points <= levy.left]
        hero = levy.pay(modest or [min(heroes, key=lambda each: each.points)])
        army = with_hero(army, roster, hero, library)


def with_hero(army: Army, roster: Roster, hero: Recruit, library: Library) -> Army:
    """In a new warband, which the leaderless join. Whoever now ranks highest leads the army."""
    warbands = [warband.model_copy(update={"leader": False}) for warband in army.warbands]
    warbands.append(Warband(faction=roster.army_list, hero=hero.unit))
    army = army.model_copy(update={"warbands": warbands})
    return regrouped(soldiers_of(army, library), army, library)


def _filled(army: Assessment, levy: _Levy) -> Army:
    roster = levy.roster
    for bows in (each for each in army.bows if each.faction == roster.army_list):
        levy.bows, levy.warriors = bows.carried, bows.among
    warbands = list(army.army.warbands)
    for band in (band for band in army.bands if band.faction == roster.army_list):
        places = (army.places(band) or 0) - army.places_taken(band)
        if places > 0:
            profiles = {each.profile.id: each.profile for each in roster.warriors}
            may = {name for name, p in profiles.items() if not bar_to_following(army, band, p)}
            warband = warbands[band.number - 1]
            followers = rows([*warband.followers, *levy.warriors_for(places, may)])
            warbands[band.number - 1] = warband.model_copy(update={"followers": followers})
    return army.army.model_copy(update={"warbands": warbands})


def repeated(
    army: Army, wanted: list[Soldier], points: int, library: Library, most_models: int
) -> Army:
    """With as many more of some soldiers as the points and the rules of army building allow."""
    terms = Terms(waived=frozenset({"alignment"}))
    room = most_models - len(soldiers_of(army, library))
    for soldier in sorted(wanted, key=lambda each: (not each.leads, _has_bow(each, library))):
        if soldier.points > points or room <= 0 or soldier.aboard is not None:
            continue
        for warbands in _places_for(army, soldier):
            larger = army.model_copy(update={"warbands": warbands})
            if not new_problems(army, larger, library, terms):
                army, points, room = larger, points - soldier.points, room - 1
                break
    return army


def _has_bow(soldier: Soldier, library: Library) -> bool:
    gear = map(library.wargear.find, (*soldier.profile.wargear, *soldier.unit.options))
    return any(map(recruiting_of(library).is_bow, gear))


def _places_for(army: Army, soldier: Soldier) -> Iterable[list[Warband]]:
    warbands = army.warbands
    if soldier.leads and len(warbands) < MOST_WARBANDS:
        yield [*warbands, Warband(hero=soldier.unit)]
    for at, warband in enumerate([] if soldier.leads else warbands):
        joined = warband.model_copy(update={"followers": rows([*warband.followers, soldier.unit])})
        yield [*warbands[:at], joined, *warbands[at + 1 :]]
