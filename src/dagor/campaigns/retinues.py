"""Those who come with a model in its price: heralds, a beast's commander and crew, a passenger."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from dagor.armies.army import Unit
from dagor.armies.costs import line_of
from dagor.armies.recruiting import recruiting_of
from dagor.campaigns.soldiers import Soldier, mount_of
from dagor.content.library import Library
from dagor.content.schema import Profile
from dagor.games.sbg.kit import COMMANDER, CREW, PASSENGER

RETAINER, HEROIC_RETAINER = 10, 30
"""What it costs to replace one who has no price of his own."""


@dataclass(frozen=True)
class Retainer:
    tag: str
    """What follows its master's id in a battle, to make its own."""
    profile: Profile
    unit: Unit
    counts: bool
    """It is one of its side's models, and not a part of its master's."""


def retinue_of(soldier: Soldier, library: Library) -> list[Retainer]:
    """Those whom it still has. Those who count are first, in the order of their rows."""
    recruiting, unit = recruiting_of(library), soldier.unit
    company = [
        Unit(profile=line.unit.profile, options=[item.id for item in line.options])
        for line in (
            line_of(unit, library).included if recruiting.comes_with(soldier.profile) else ()
        )
        for _ in range(line.unit.count)
    ]
    found = [
        Retainer(f"+{at}", library.profiles.find(each.profile), each, True)
        for at, each in enumerate(company)
    ]
    body = recruiting.body_of(soldier.profile)
    gear = [library.wargear.find(name) for name in (*unit.options, *body.wargear)]
    commander = next((item.commander for item in gear if item.commander), body.commander)
    parts = [(COMMANDER, commander), (PASSENGER, body.passenger)]
    parts += [(CREW, name) for item in gear for name in item.riders]
    kept = [(role, name) for role, name in parts if name and name not in unit.lost]
    for at, (role, name) in enumerate(kept, 1):
        place = at + bool(body.howdah) + bool(mount_of(soldier, library))
        tag = f"/{role}-{place}" if role == CREW else f"/{role}"
        found.append(Retainer(tag, library.profiles.find(name), Unit(profile=name), False))
    return found


def bereft(soldier: Soldier, lost: Iterable[str], library: Library) -> Soldier:
    """With some of its retinue, by profile, lost for good."""
    return soldier.changed(library, lost=sorted([*soldier.unit.lost, *lost]))


def price_of_replacing(before: Soldier, after: Soldier, library: Library) -> int:
    if not before.unit.lost:
        return 0
    regained, price = Counter(before.unit.lost) - Counter(after.unit.lost), 0
    for name, each in {one.profile.id: one for one in retinue_of(after, library)}.items():
        usual = HEROIC_RETAINER if each.profile.tier else RETAINER
        has_own = each.profile.points and each.profile is not after.profile
        price += regained[name] * (line_of(each.unit, library).each if has_own else usual)
    return price
