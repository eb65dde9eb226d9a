"""Looking over a pack for repeats and dangling names, and turning its names into ids."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from dagor.content.army_building import ArmyBuilding, ArmyList, Recruitment, Upgrade
from dagor.content.files import Place, Source
from dagor.content.library import Library
from dagor.content.names import Catalogue, slug
from dagor.content.schema import MOST_HOUSE_RULES, Entry, GroupPack, Pack
from dagor.content.vocabulary import Schema, Selector
from dagor.core.errors import BadInput
from dagor.games.sbg.board import GROUNDS

MOST_FAULTS = 10
SHELVES = ("factions", "profiles", "wargear", "abilities", "powers", "terrain")
_KEYS = {
    "factions": "factions historical convenient",
    "profiles": "profile mount riders commander howdah passenger comes_with fielded_as parts",
    "wargear": "wargear options gear their_gear not_bows",
    "abilities": "abilities ability",
    "powers": "powers",
    "terrain": "on_terrain",
    "kinds": """allies_need needs outside_bow_limit more_followers leads together troops leads_only
        joins yields_to led_by unique characters""",
}
"""For each shelf, the keys that name its entries, wherever they occur."""
_SHELF_OF = {key: shelf for shelf, keys in _KEYS.items() for key in keys.split()}
_OWN_SHELF_OF: dict[tuple[type, str], str | None] = {
    (Selector, "keywords"): "keywords",
    (ArmyList, "id"): "factions",
    (Recruitment, "id"): "profiles",
    (Upgrade, "id"): "wargear",
    (ArmyBuilding, "options"): None,
}


class Inspection:
    """It gathers several faults before it refuses, to save the writer going round again."""

    def __init__(self, source: Source, known: Library) -> None:
        self._source = source
        self._known = known
        self._faults: list[str] = []
        self._shelves: dict[str, Catalogue[Any]] = {key: getattr(known, key) for key in SHELVES}
        profiles, wargear = known.profiles.all(), known.wargear.all()
        conferred = (each.confers for each in (*known.abilities.all(), *wargear))
        words = {"hero", "warrior", *(word for each in profiles for word in each.keywords)}
        words |= {each.keyword for each in conferred if each}
        characters = {c for p in known.packs if p.army_building for c in p.army_building.characters}
        keywords = [*known.factions.all(), *_entries(words)]
        grounds = [*known.terrain.all(), *_entries(set(GROUNDS))]
        self._shelves["terrain"] = Catalogue("terrain or ground", grounds)
        self._shelves["keywords"] = Catalogue("keyword", keywords)
        self._shelves["kinds"] = Catalogue(
            "profile, keyword or wargear", [*wargear, *profiles, *keywords, *_entries(characters)]
        )

    @contextmanager
    def noting(self, place: Place) -> Iterator[None]:
        try:
            with self._source.at(*place):
                yield
        except BadInput as error:
            self._faults.append(str(error))
        if len(self._faults) >= MOST_FAULTS:
            self.conclude()

    def conclude(self) -> None:
        if self._faults:
            raise BadInput("\n".join(self._faults))

    def refuse_repeats(self, pack: GroupPack) -> None:
        ids = {shelf: [each.id for each in getattr(pack, shelf)] for shelf in SHELVES}
        ids["house_rules"] = [slug(rule.name) for rule in pack.house_rules]
        for shelf, given in ids.items():
            for at, name in enumerate(given):
                with self.noting((shelf, at)):
                    if name in given[:at]:
                        raise BadInput(f"{name!r} is already in this pack.")
        with self.noting(("house_rules",)):
            if len(self._known.house_rules) > MOST_HOUSE_RULES:
                raise BadInput(f"All packs together may have {MOST_HOUSE_RULES} house rules.")

    def resolved(self, part: Any, place: Place) -> Any:
        if isinstance(part, list):
            return [self.resolved(each, (*place, at)) for at, each in enumerate(part)]
        if not isinstance(part, Schema):
            return part
        changes = {}
        for key in (key for key in type(part).model_fields if key in part.model_fields_set):
            value, within = getattr(part, key), (*place, key.strip("_"))
            shelf = _OWN_SHELF_OF.get((type(part), key), _SHELF_OF.get(key))
            if shelf is None or isinstance(part, Pack):
                changes[key] = self.resolved(value, within)
            else:
                changes[key] = self._ids(value, self._shelves[shelf], within)
        return part.model_copy(update=changes)

    def _ids(self, names: Any, shelf: Catalogue[Any], place: Place) -> Any:
        if isinstance(names, list):
            return [self._ids(name, shelf, (*place, at)) for at, name in enumerate(names)]
        if isinstance(names, dict):
            return {
                self._ids(key, shelf, (*place, key)): self._ids(value, shelf, (*place, key))
                for key, value in names.items()
            }
        if isinstance(names, str):
            with self.noting(place):
                return shelf.find(names).id
        return names


def _entries(words: set[str]) -> list[Entry]:
    return [Entry(id=word, name=word) for word in sorted(words)]
