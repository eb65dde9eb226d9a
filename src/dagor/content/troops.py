"""A row of a force as a troop: its profile, as the row changes it, and all that it carries."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from dagor.content.library import Library
from dagor.content.schema import Ability, Participants, PowerSpec, Profile, Wargear
from dagor.core.errors import BadInput

_MOST = {"move": 24, "shoot": 6, "wounds": 30}
_MOST_OTHERWISE = 10


@dataclass(frozen=True, eq=False)
class Troop:
    """A profile with its wargear, the bought pieces last."""

    profile: Profile
    printed: Profile
    """The profile as its pack has it."""
    basic: tuple[Wargear, ...]
    bought: tuple[Wargear, ...]
    left_behind: tuple[Wargear, ...]
    """What the edition does not let it carry with the rest."""
    abilities: tuple[Ability, ...]
    powers: tuple[tuple[PowerSpec, int], ...]
    defence: int
    might: int
    will: int
    fate: int

    @cached_property
    def wargear(self) -> tuple[Wargear, ...]:
        """Better armour takes the place of worse."""
        items = self.basic + self.bought
        best = max((item.armour for item in items), default=0)
        return tuple(item for item in items if item.armour in (0, best))

    @property
    def race(self) -> str:
        return next(iter(self.profile.keywords), "")

    @property
    def options_cost(self) -> int:
        return sum(self.profile.options.get(item.id, 0) for item in self.bought)

    def has(self, ability: str | None) -> bool:
        return any(each.id == ability for each in self.abilities)

    @cached_property
    def keywords(self) -> frozenset[str]:
        rank = "hero" if self.profile.tier else "warrior"
        return frozenset([*self.profile.keywords, *self.profile.factions, rank])


def grants(item: Ability) -> set[str | None]:
    """The traits that something may give its own bearer."""
    return {rule.effect.grant for rule in item.rules if rule.who is None}


def shield_defence(wargear: tuple[Wargear, ...]) -> int:
    if any(item.hampers_shield for item in wargear):
        return 0
    return max((item.shield_defence for item in wargear if item.shield), default=0)


def _protection(wargear: tuple[Wargear, ...]) -> int:
    return max((item.armour for item in wargear), default=0) + shield_defence(wargear)


def troop_of(library: Library, row: Participants, older: bool) -> Troop:
    printed = library.profiles.find(row.profile)
    issued = tuple(library.wargear.find(name) for name in printed.wargear)
    left = [library.wargear.find(name) for name in row.without]
    for item in left:
        if item not in issued:
            raise BadInput(f"{printed.name} has no {item.name} to leave behind.")
    basic = tuple(item for item in issued if item not in left)
    bought = tuple(library.wargear.find(name) for name in row.gear)
    for name, count in Counter(item.name for item in basic + bought).items():
        if count > 1:
            raise BadInput(f"{printed.name} would carry {name} twice.")
    abilities = _abilities(library, [*printed.abilities, *row.abilities])
    ruled_out = _ruled_out_in_2012(basic + bought, abilities) if older else ()
    basic, bought = (tuple(i for i in some if i not in ruled_out) for some in (basic, bought))
    profile = _changed(printed, row, [*basic, *bought, *abilities])
    powers = dict(profile.powers)
    for source in (*basic, *bought, *abilities):
        powers |= source.powers
    return Troop(
        profile,
        printed,
        basic,
        bought,
        ruled_out,
        abilities,
        tuple((library.powers.find(name), value) for name, value in powers.items()),
        profile.defence + _protection(basic + bought) - _protection(issued),
        profile.might if row.might is None else row.might,
        profile.will if row.will is None else row.will,
        profile.fate if row.fate is None else row.fate,
    )


def _abilities(library: Library, names: list[str]) -> tuple[Ability, ...]:
    known = {each.id: each for each in map(library.abilities.find, names)}
    replaced = {name for each in known.values() for name in each.replaces}
    return tuple(each for each in known.values() if each.id not in replaced)


def _ruled_out_in_2012(
    wargear: tuple[Wargear, ...], abilities: tuple[Ability, ...]
) -> tuple[Wargear, ...]:
    """A banner leaves a hand for one plain weapon. A pike leaves none for a bow or a shield."""
    if any("banner" in grants(i) and "no-banner-penalty" not in grants(i) for i in wargear):
        bulky = {"spear", "lance", "two-handed"}
        return tuple(i for i in wargear if i.shield or i.missile or grants(i) & bulky)
    if any("pike" in grants(item) for item in wargear):
        drilled = any("phalanx" in grants(each) for each in abilities)
        return tuple(
            item
            for item in wargear
            if (item.shield and not drilled) or (item.missile and item.hampers_shield)
        )
    return ()


def _changed(printed: Profile, row: Participants, sources: list[Ability]) -> Profile:
    changes: dict[str, Any] = {
        key: value
        for key in ("tier", "points", "base_mm")
        if (value := getattr(row, key)) is not None
    }
    for name, amount in row.changes.items():
        was = getattr(printed, name)
        changes[name] = min(max(was + amount, min(was, 1)), _MOST.get(name, _MOST_OTHERWISE))
    if gained := [word for source in sources for word in source.keywords]:
        changes["keywords"] = [*printed.keywords, *gained]
    for source in sources:
        for keyword in source.bases.keys() & printed.keywords:
            base = changes.get("base_mm", printed.base_mm)
            changes["base_mm"] = max(base, source.bases[keyword])
    return printed.model_copy(update=changes) if changes else printed
