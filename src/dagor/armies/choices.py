"""Whom a builder offers for a place in an army."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from dagor.armies.assessment import Assessment, Band
from dagor.armies.costs import price_of
from dagor.armies.legality import bar_to_following
from dagor.armies.recruiting import ALLIANCES, TIER_NAMES
from dagor.content.names import slug
from dagor.content.schema import TIERS, Profile


@dataclass(frozen=True)
class Choice:
    profile: Profile
    rank: str
    points: int
    caution: str
    """Why choosing it would make the army illegal, if that is plain already."""


@dataclass(frozen=True)
class Shelf:
    title: str
    faction: str
    note: str
    choices: list[Choice]
    foremost: bool
    """It is what the player most likely wants."""


def captains_for(army: Assessment, search: str = "", heroes_only: bool = False) -> list[Shelf]:
    """Who can begin a warband, list by list: the army's own, then its best allies."""
    recruiting, shelves = army.recruiting, []
    for faction in sorted(
        army.library.factions.all(), key=lambda f: slug(f.name).removeprefix("the-")
    ):
        if army.terms.factions is not None and faction.id not in army.terms.factions:
            continue
        known = recruiting.lists.get(faction.id)
        unled = known is not None and any(each.without_hero for each in known.allowances)
        profiles = [
            profile
            for profile in _offered(army, search, faction.name)
            if faction.id in profile.factions
            and (
                recruiting.tier_of(profile)
                or (not heroes_only and (unled or "siege-engine" in profile.keywords))
            )
        ]
        order, note = _standing(army, faction.id)
        if profiles:
            usual = faction.id == army.terms.usual
            foremost = bool(search) or usual or faction.id in army.factions
            shelf = Shelf(faction.name, faction.id, note, _choices(army, profiles), foremost)
            shelves.append((-1 if usual else order, shelf))
    return [shelf for _, shelf in sorted(shelves, key=lambda each: each[0])]


def _standing(army: Assessment, faction: str) -> tuple[int, str]:
    known = army.recruiting.lists.get(faction)
    if not army.factions:
        return (0, "") if known is None else (known.alignment == "evil", known.alignment.title())
    if faction in army.factions:
        return 0, "In the army"
    if known and army.alignment and known.alignment != army.alignment:
        return len(ALLIANCES) + 1, f"{known.alignment.title()}: cannot join"
    level = min(ALLIANCES.index(army.recruiting.alliance_of(faction, f)) for f in army.factions)
    return len(ALLIANCES) - level, f"{ALLIANCES[level].title()} allies" * (army.edition == 2018)


def followers_for(army: Assessment, band: Band, search: str = "") -> list[Shelf]:
    """Who may follow a warband's hero. A search finds everyone else as well."""
    recruiting = army.recruiting
    together = [kind for each in army.allowances(band) for kind in each.together]
    if not (band.hero and recruiting.is_among(band.hero, together)):
        together = []
    may: list[Profile] = []
    others: list[Profile] = []
    for profile in _offered(army, search):
        fellow = band.faction in profile.factions and recruiting.is_among(profile, together)
        bar = bar_to_following(army, band, profile)
        (others if bar and bar[0] not in army.terms.waived and not fellow else may).append(profile)
    may.sort(key=lambda profile: "siege-engine" in profile.keywords)
    warriors = [profile for profile in may if not recruiting.tier_of(profile)]
    shelves = {
        "Warriors": warriors,
        "Heroes who may follow": [profile for profile in may if profile not in warriors],
        "Not legal in this warband": others if search else [],
    }
    return [
        Shelf(title, "", "", _choices(army, some), True) for title, some in shelves.items() if some
    ]


def _offered(army: Assessment, search: str, also_called: str = "") -> list[Profile]:
    words, allowed = slug(search).split("-"), army.terms.profiles
    return [
        profile
        for profile in army.library.profiles.all()
        if army.recruiting.is_recruitable(profile)
        and (allowed is None or profile.id in allowed)
        and all(word in f"{slug(profile.name)} {slug(also_called)}" for word in words)
    ]


def _choices(army: Assessment, profiles: Iterable[Profile]) -> list[Choice]:
    recruiting = army.recruiting
    present = {c for _, each, _ in army.members() for c in recruiting.characters_of(each.id)}

    def choice(profile: Profile) -> Choice:
        taken = not present.isdisjoint(recruiting.characters_of(profile.id))
        caution = army.why_unavailable(profile.id) or "already in the army" * taken
        points = price_of(profile, army.library, army.terms)
        return Choice(profile, TIER_NAMES[recruiting.tier_of(profile)], points, caution)

    def rank(profile: Profile) -> int:
        tier = recruiting.tier_of(profile)
        return -TIERS.index(tier) if tier else 1

    return [choice(profile) for profile in sorted(profiles, key=rank)]
