"""Army lists that last: what a change to one costs, what losses leave, and what is still legal."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace

from dagor.armies.army import STORES, Army
from dagor.armies.assessment import Assessment
from dagor.armies.legality import Problem, bar_to_following, problems_in
from dagor.armies.terms import Terms
from dagor.campaigns.engagements import Losses
from dagor.campaigns.retinues import bereft, price_of_replacing
from dagor.campaigns.soldiers import (
    Likeness,
    Soldier,
    army_of,
    is_hero,
    points_of,
    soldiers_of,
    unhorsed,
)
from dagor.content.library import Library

REMOUNT, HEROS_REMOUNT = 6, 10
"""For a mount that is part of a profile, and so has no price of its own."""
_UNLED = frozenset({"hero", "size", "allies"})


@dataclass(frozen=True)
class Relisting:
    """How one list becomes another. Discards give no refund."""

    bought: list[Soldier]
    refitted: list[tuple[Soldier, Soldier]]
    """Those who stay and gain wargear, before and after."""
    discarded: list[Soldier]
    cost: int


def relisting(old: list[Soldier], new: list[Soldier], library: Library) -> Relisting:
    spare: dict[Likeness, list[Soldier]] = defaultdict(list)
    for soldier in old:
        spare[soldier.likeness].append(soldier)
    changed = []
    for soldier in new:
        if same := spare[soldier.likeness]:
            same.pop()
        else:
            changed.append(soldier)
    left = [soldier for some in spare.values() for soldier in some]
    bought, refitted, cost = [], [], 0
    for soldier in changed:
        prices = [
            (_refit(each, soldier, library), at)
            for at, each in enumerate(left)
            if each.profile is soldier.profile
        ]
        if prices and min(prices)[0] <= soldier.points:
            cost += min(prices)[0]
            refitted.append((left.pop(min(prices)[1]), soldier))
        else:
            cost += soldier.points
            bought.append(soldier)
    return Relisting(bought, refitted, left, cost)


def _refit(before: Soldier, after: Soldier, library: Library) -> int:
    was, now = before.unit, after.unit
    stores = {
        store: min(getattr(unit, store) or getattr(after.profile, store) for unit in (was, now))
        for store in STORES
    }
    kept = after.changed(library, options=[o for o in now.options if o in was.options], **stores)
    remount = HEROS_REMOUNT if is_hero(after.profile, library) else REMOUNT
    replacements = remount * len(set(was.without) - set(now.without))
    return after.points - kept.points + replacements + price_of_replacing(before, after, library)


def new_problems(old: Army, new: Army, library: Library, terms: Terms) -> list[Problem]:
    """Losses may leave a list outside the rules of army building. No change may make that worse."""
    after = Assessment(new, library, terms)
    problems = problems_in(after)
    if not problems or not old.warbands:
        return problems
    before = Assessment(old, library, terms)
    excused = {each.text for each in problems_in(before)}
    waived = _UNLED if _unled(after) <= _unled(before) else frozenset()
    if _spare_bows(after) <= _spare_bows(before):
        waived |= {"bows"}
    return [
        each
        for each in problems
        if each.rule not in waived and (each.rule in {*_UNLED, "bows"} or each.text not in excused)
    ]


def _unled(army: Assessment) -> int:
    total = 0
    for band in army.bands:
        if army.tier_of(band) is None:
            total += band.bill.models
        elif (places := army.places(band)) is not None:
            total += max(army.places_taken(band) - places, 0)
    return total


def _spare_bows(army: Assessment) -> int:
    return sum(max(bows.carried - bows.most, 0) for bows in army.bows)


def survivors(army: Army, losses: Losses, library: Library) -> list[Soldier]:
    def marked(soldier: Soldier) -> Soldier:
        if lost := losses.retainers.get(soldier.number):
            soldier = bereft(soldier, lost, library)
        return unhorsed(soldier, library) if soldier.number in losses.unhorsed else soldier

    soldiers = soldiers_of(army, library)
    return [marked(soldier) for soldier in soldiers if soldier.number not in losses.fallen]


def regrouped(soldiers: list[Soldier], like: Army, library: Library) -> Army:
    """The list of some of an army's soldiers. Those who lost their hero join one who has room."""
    army = army_of(soldiers, like)
    if all(warband.hero for warband in army.warbands):
        return army
    assessment, soldiers = Assessment(army, library), soldiers_of(army, library)
    bands = [band for band in assessment.bands if band.hero]
    room = {b.number: (assessment.places(b) or 0) - assessment.places_taken(b) for b in bands}
    beasts = {soldier.aboard for soldier in soldiers}
    for at, soldier in enumerate(soldiers):
        if army.warbands[soldier.warband].hero or soldier.aboard is not None or at in beasts:
            continue
        places = assessment.recruiting.rules_of(soldier.profile).places
        for band in (band for band in bands if room[band.number] >= places):
            if not bar_to_following(assessment, band, soldier.profile):
                room[band.number] -= places
                soldiers[at] = replace(soldier, warband=band.number - 1)
                break
    return army_of(soldiers, army)


def trimmed(
    soldiers: list[Soldier],
    library: Library,
    fits: Callable[[list[Soldier]], bool],
    among: Callable[[Soldier], bool] = lambda _: True,
) -> list[Soldier]:
    """Without as few as will do, the cheapest warriors first. The last hero is always kept."""
    heroes = [soldier for soldier in soldiers if is_hero(soldier.profile, library)]
    general = max(heroes, key=lambda hero: (not among(hero), hero.points), default=None)
    spare = [soldier for soldier in soldiers if soldier is not general and among(soldier)]
    spare.sort(key=lambda soldier: (is_hero(soldier.profile, library), soldier.points))
    kept = list(soldiers)
    for soldier in spare:
        if fits(kept):
            break
        kept.remove(soldier)
    return kept


def within(soldiers: list[Soldier], points: int, library: Library) -> list[Soldier]:
    return trimmed(soldiers, library, lambda kept: points_of(kept) <= points)
