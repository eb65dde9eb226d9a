"""An army list as the single models in it, which is how a campaign loses and keeps them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

from dagor.armies.army import Army, Unit, Warband
from dagor.armies.costs import line_of
from dagor.armies.recruiting import recruiting_of
from dagor.content.library import Library
from dagor.content.schema import Profile

Likeness = tuple[object, ...]


@dataclass(slots=True)
class Soldier:
    """One model. Its `number` holds only until the list changes. It is shared: never change it."""

    number: int
    unit: Unit
    """Of one model, and without its crew, who are soldiers themselves."""
    profile: Profile
    points: int
    warband: int
    leads: bool
    aboard: int | None = None
    """The number of the beast in whose howdah it rides."""

    @property
    def likeness(self) -> Likeness:
        return likeness_of(self.unit)

    def changed(self, library: Library, **changes: object) -> Soldier:
        unit = self.unit.model_copy(update=changes)
        return replace(self, unit=unit, points=line_of(unit, library).each)


def likeness_of(unit: Unit) -> Likeness:
    stores = unit.might, unit.will, unit.fate
    crew = tuple((each.count, likeness_of(each)) for each in unit.crew)
    return unit.profile, frozenset(unit.options), frozenset(unit.without), stores, crew, *unit.lost


def soldiers_of(army: Army, library: Library) -> list[Soldier]:
    """In the order of the list, with names as ids. Raises `BadInput` for what no pack has."""
    return list(_soldiers(_TheSame(army), library))


class _TheSame:
    """A key for one list, which never changes but cannot be hashed."""

    def __init__(self, army: Army) -> None:
        self.army = army

    def __hash__(self) -> int:
        return id(self.army)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _TheSame) and other.army is self.army


@lru_cache(maxsize=128)
def _soldiers(key: _TheSame, library: Library) -> list[Soldier]:
    soldiers: list[Soldier] = []

    def add(unit: Unit, warband: int, leads: bool, aboard: int | None) -> None:
        stores = unit.might, unit.will, unit.fate
        lacks = tuple(unit.without), tuple(unit.lost)
        one = _one(unit.profile, tuple(unit.options), *lacks, stores, library)
        for _ in range(unit.count):
            number = len(soldiers)
            soldiers.append(Soldier(number, *one, warband, leads, aboard))
            for crew in unit.crew:
                add(crew, warband, False, number)

    for at, warband in enumerate(key.army.warbands):
        for unit in warband.units:
            add(unit, at, unit is warband.hero, None)
    return soldiers


@lru_cache(maxsize=2048)
def _one(
    name: str,
    options: tuple[str, ...],
    without: tuple[str, ...],
    lost: tuple[str, ...],
    stores: tuple[int | None, ...],
    library: Library,
) -> tuple[Unit, Profile, int]:
    profile, (might, will, fate) = library.profiles.find(name), stores
    unit = Unit(
        profile=profile.id,
        options=[library.wargear.find(each).id for each in options],
        without=[library.wargear.find(each).id for each in without],
        lost=sorted(library.profiles.find(each).id for each in lost),
        might=might,
        will=will,
        fate=fate,
    )
    return unit, profile, line_of(unit, library).each


def army_of(soldiers: Iterable[Soldier], like: Army) -> Army:
    """A list of some of the soldiers of another. Crew whose beast is gone go on foot."""
    kept = {soldier.number: soldier for soldier in soldiers}
    crews: dict[int, list[Unit]] = {}
    for soldier in kept.values():
        if soldier.aboard is not None and soldier.aboard in kept:
            crews.setdefault(soldier.aboard, []).append(soldier.unit)
    heroes: dict[int, Unit] = {}
    followers: dict[int, list[Unit]] = {}
    for soldier in (each for each in kept.values() if each.aboard not in kept):
        unit = soldier.unit
        if soldier.number in crews:
            unit = unit.model_copy(update={"crew": rows(crews[soldier.number])})
        if soldier.leads:
            heroes[soldier.warband] = unit
        else:
            followers.setdefault(soldier.warband, []).append(unit)
    warbands = [
        Warband.model_construct(
            faction=warband.faction,
            leader=warband.leader and at in heroes,
            hero=heroes.get(at),
            followers=rows(followers.get(at, [])),
        )
        for at, warband in enumerate(like.warbands)
        if at in heroes or at in followers
    ]
    return like.model_copy(update={"warbands": warbands})


def rows(units: Iterable[Unit]) -> list[Unit]:
    """With like models in one row."""
    first: dict[Likeness, Unit] = {}
    counts: Counter[Likeness] = Counter()
    for unit in units:
        likeness = likeness_of(unit)
        first.setdefault(likeness, unit)
        counts[likeness] += unit.count
    return [unit.model_copy(update={"count": counts[key]}) for key, unit in first.items()]


def points_of(soldiers: Iterable[Soldier]) -> int:
    return sum(soldier.points for soldier in soldiers)


def is_hero(profile: Profile, library: Library) -> bool:
    return recruiting_of(library).tier_of(profile) is not None


def is_named(profile: Profile, library: Library) -> bool:
    return bool(recruiting_of(library).characters_of(profile.id))


def mount_of(soldier: Soldier, library: Library) -> str | None:
    """The wargear that it rides, if it rides."""
    unit = soldier.unit
    gear = [name for name in (*unit.options, *soldier.profile.wargear) if name not in unit.without]
    return next((name for name in gear if library.wargear.find(name).mount), None)


def unhorsed(soldier: Soldier, library: Library) -> Soldier:
    """With its mount lost for good."""
    while (mount := mount_of(soldier, library)) is not None:
        unit = soldier.unit
        if mount in unit.options:
            soldier = soldier.changed(library, options=[o for o in unit.options if o != mount])
        else:
            soldier = soldier.changed(library, without=[*unit.without, mount])
    return soldier
