"""The factions and their common tables, joined to the profiles and wargear of a library."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache, cached_property, lru_cache
from hashlib import sha256

from dagor.armies.recruiting import recruiting_of
from dagor.companies.schema import Common, Faction, Gift, Names
from dagor.content import files
from dagor.content.library import PACKS, Library, library
from dagor.content.names import Catalogue, slug
from dagor.content.schema import OLDER, Ability, Entry, Profile, Wargear

_FOLDER = PACKS / "battle-companies"
SCOUT = "local-scout-2012"
PACK_ANIMAL = "pack-animal-2012"
MERCENARY = "mercenary-2012"
DOG = "hunting-dog"
STANDARD = "company-standard"
FALLEN_STANDARD = "fallen-standard"


@cache
def factions() -> Catalogue[Faction]:
    paths = sorted(_FOLDER.glob("factions/*.yaml"))
    return Catalogue("faction of Battle Companies", [files.read(p).parse(Faction) for p in paths])


def plain(entry: Entry) -> str:
    """A name without the year that tells it from the army lists' entry."""
    return entry.name.removesuffix(" (2012)")


def with_article(name: str) -> str:
    return f"an {name}" if slug(name)[0] in "aeiou" else f"a {name}"


class Book:
    def __init__(self, packs: Library) -> None:
        self.library = packs
        self.factions = factions()
        self.common = files.read(_FOLDER / "book" / "common.yaml").parse(Common)
        self.skills = [gift for table in self.common.skills.values() for gift in table]
        self._givers: dict[tuple[str, str], Gift] = {}

    @cached_property
    def names(self) -> dict[str, list[str]]:
        lists = files.read(_FOLDER / "book" / "names.yaml").parse(Names)
        return lists.names | {
            culture: [f"{given} {family}" for given in lists.names[culture] for family in families]
            for culture, families in lists.families.items()
        }

    @cached_property
    def as_played(self) -> Library:
        """The library with the 2012 forms of its rules, by which companies fight."""
        return self.library.in_edition(OLDER)

    @cached_property
    def troops(self) -> list[str]:
        """Every profile that a company's member can have."""
        listed = (troop for faction in self.factions.all() for troop in faction.troops)
        return list(dict.fromkeys([*listed, *self.common.followers]))

    @cached_property
    def version(self) -> str:
        """It changes whenever a list, a price or a troop's profile does."""
        parts = [*self.factions.all(), self.common, *map(self.profile, self.troops)]
        text = "".join(part.model_dump_json(exclude_defaults=True) for part in parts)
        return f"v{sha256(text.encode()).hexdigest()[:8]}"

    def profile(self, troop: str) -> Profile:
        return self.library.profiles.find(troop)

    def item(self, name: str) -> Wargear:
        return self.library.wargear.find(name)

    def troop_name(self, troop: str) -> str:
        return plain(self.profile(troop))

    def a_troop(self, troop: str) -> str:
        return with_article(self.troop_name(troop))

    def item_name(self, name: str) -> str:
        return plain(self.item(name))

    def entry(self, gift: Gift, name: str) -> Ability:
        """One of the things that a gift gives."""
        return self.item(name) if gift.relic else self.library.abilities.find(name)

    def is_bow(self, item: Wargear) -> bool:
        return recruiting_of(self.library).is_bow(item)

    def is_beast(self, troop: str) -> bool:
        words = set(self.profile(troop).keywords)
        return bool(words & {"warg", "spider", "horse"}) and "goblin" not in words

    def is_among(self, troop: str, kinds: Iterable[str]) -> bool:
        own = {"any", troop.removesuffix("-2012"), *self.profile(troop).keywords}
        return any(kind in own or (kind == "beast" and self.is_beast(troop)) for kind in kinds)

    def gifts(self, faction: Faction) -> list[Gift]:
        """All that there are, with those open to a faction first."""
        others = (gift for each in self.factions.all() for gift in each.rules)
        return [*faction.rules, *self.skills, *others]

    def gift_of(self, faction: Faction, entry: str) -> Gift:
        if (key := (faction.id, entry)) not in self._givers:
            self._givers[key] = next(gift for gift in self.gifts(faction) if entry in gift.entries)
        return self._givers[key]

    def find_troop(self, faction: Faction, name: str) -> str:
        """A troop's id from a name as it was typed. The faction's own troops are tried first."""
        return self._found("troop", name, map(self.profile, [*faction.troops, *self.troops]))

    def find_item(self, faction: Faction, name: str) -> str:
        own = map(self.item, [*faction.warrior_gear, *faction.hero_gear])
        return self._found("wargear", name, [*own, *self.library.wargear.all()])

    def _found(self, kind: str, name: str, known: Iterable[Entry]) -> str:
        entries = list(known)
        for entry in entries:
            if slug(name) in map(
                slug, [entry.id, plain(entry), *self.common.also.get(entry.id, [])]
            ):
                return entry.id
        return Catalogue(kind, entries).find(name).id


@lru_cache(maxsize=8)
def _book_of(packs: Library) -> Book:
    return Book(packs)


def book_of(packs: Library | None = None) -> Book:
    """With the shipped packs, unless others are given."""
    return _book_of(packs or library())
