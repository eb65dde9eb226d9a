"""The profiles, wargear, abilities and terrain that a scenario can draw on."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import TypeVar

from dagor.content import files
from dagor.content.names import Catalogue, slug
from dagor.content.schema import OLDER, Ability, GroupPack, Pack, PowerSpec, Wargear

PACKS = files.PACKS
FormT = TypeVar("FormT", Ability, Wargear, PowerSpec)


class Library:
    """Some packs together. A later pack's entry replaces an earlier one of the same id."""

    def __init__(self, packs: Sequence[Pack]) -> None:
        self.packs = packs
        self.profiles = Catalogue("profile", (each for pack in packs for each in pack.profiles))
        self.wargear = Catalogue("wargear", (each for pack in packs for each in pack.wargear))
        self.abilities = Catalogue("ability", (each for pack in packs for each in pack.abilities))
        self.factions = Catalogue("faction", (each for pack in packs for each in pack.factions))
        self.powers = Catalogue("power", (each for pack in packs for each in pack.powers))
        self.terrain = Catalogue("terrain", (each for pack in packs for each in pack.terrain))
        rules = (rule for pack in packs if isinstance(pack, GroupPack) for rule in pack.house_rules)
        self.house_rules = list({slug(rule.name): rule for rule in rules}.values())

    def with_pack(self, pack: Pack) -> Library:
        return Library([*self.packs, pack])

    def in_edition(self, edition: int) -> Library:
        """With that edition's own forms of shipped entries, which a group's still replace."""
        if edition != OLDER:
            return self
        shipped = len(library().packs)
        return Library([*self.packs[:shipped], _older_forms(), *self.packs[shipped:]])


@cache
def _older_forms() -> Pack:
    """Each under the id and name of the entry whose place it takes."""
    known = library()
    return Pack(
        abilities=_renamed(known.abilities),
        wargear=_renamed(known.wargear),
        powers=_renamed(known.powers),
    )


def _renamed(entries: Catalogue[FormT]) -> list[FormT]:
    return [
        form.model_copy(update={"id": name, "name": entries.find(name).name, "in_2012_for": []})
        for form in entries.all()
        for name in form.in_2012_for
    ]


@cache
def library() -> Library:
    """Everything that Dagor ships."""
    return Library([files.read(path).parse(Pack) for path in sorted(PACKS.glob("*/*.yaml"))])
