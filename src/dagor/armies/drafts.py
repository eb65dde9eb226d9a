"""An army while it is being built, and the edits that a builder makes to it.

Each warband and row has a key that outlasts other edits. An edit names a key and a change, and
never a whole army, so edits made from two stale pages all count.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass
from itertools import count
from typing import Any, Literal

from pydantic import BaseModel, Field, ValidationError

from dagor.armies.army import MOST_POINTS, MOST_ROWS, MOST_WARBANDS, Army
from dagor.armies.recruiting import recruiting_of, slot_of
from dagor.content.library import Library
from dagor.content.schema import MOST_MODELS
from dagor.core.errors import BadInput

Node = dict[str, Any]
_LIMITS = (
    f"An army can have {MOST_WARBANDS} warbands of {MOST_ROWS} rows, 12 rows in a howdah, "
    f"and {MOST_MODELS} models."
)


class Edit(BaseModel):
    """docs/api.md lists what each verb takes."""

    verb: Literal[
        "rename", "limit", "edition", "begin", "add", "captain", "list", "lead", "more", "fewer",
        "take", "drop", "raise", "lower", "copy", "move", "remove", "undo",
    ]  # fmt: skip
    at: str = Field("", max_length=40, description="The key of a warband or a row.")
    value: str = Field("", max_length=200)
    faction: str = Field("", max_length=80, description="The list of a new hero.")


@dataclass(frozen=True)
class Draft:
    army: Army
    keys: Sequence[str] = ()
    """Each warband's, followed by those of its rows and their crew. Left out, they are numbers."""

    def each_key(self) -> Iterator[str]:
        return iter(self.keys) if self.keys else map(str, count())

    def edited(self, edit: Edit, library: Library, new_key: str) -> Draft:
        """Anything that the edit adds has a key beginning with `new_key`, the first being it.

        Raises `BadInput` if the edit cannot be made. One that makes the army illegal can.
        """
        bench = _Bench(self, library)
        bench.apply(edit)
        fresh = (f"{new_key}-{number}" if number else new_key for number in count())
        keys = [node.pop("key", None) or next(fresh) for node, _ in bench.walk()]
        try:
            return Draft(Army.model_validate(bench.army), keys)
        except ValidationError:
            raise BadInput(_LIMITS) from None


class _Bench:
    """The army as plain values that can be changed, each node with its key."""

    def __init__(self, draft: Draft, library: Library) -> None:
        self.library, self.recruiting = library, recruiting_of(library)
        self.army = draft.army.model_dump()
        for (node, _), key in zip(self.walk(), draft.each_key(), strict=False):
            node["key"] = key

    def walk(self) -> Iterator[tuple[Node, Node]]:
        """Each warband and row in order, with what holds it."""
        for warband in self.army["warbands"]:
            yield warband, self.army
            for unit in filter(None, [warband["hero"], *warband["followers"]]):
                yield unit, warband
                yield from ((crew, unit) for crew in unit["crew"])

    def find(self, key: str, having: str = "key") -> tuple[Node, Node]:
        for node, holder in self.walk():
            if node["key"] == key and having in node:
                return node, holder
        raise BadInput("That is no longer in the army: it was removed on another page.")

    def apply(self, edit: Edit) -> None:
        at, value = edit.at, edit.value.strip()
        match edit.verb:
            case "rename":
                self.army["name"] = _checked("name", value or Army().name, "at most 80 characters")
            case "limit":
                self.army["points"] = _checked("points", value or None, f"1 to {MOST_POINTS:,}")
            case "edition":
                self.army["edition"] = _checked("edition", value, "2012 or 2018")
            case "begin":
                self._begin(value, edit.faction)
            case "add":
                _rows_of(self.find(at)[0]).append(self._unit(value))
            case "captain":
                self._appoint(self.find(at, "hero")[0], value, edit.faction)
            case "list":
                self.find(at, "hero")[0]["faction"] = self.library.factions.find(value).id
            case "lead":
                chosen = self.find(at, "hero")[0]
                for warband in self.army["warbands"]:
                    warband["leader"] = warband is chosen
            case "more" | "fewer":
                unit = _not_the_hero(*self.find(at, "count"))
                unit["count"] = max(1, unit["count"] + (1 if edit.verb == "more" else -1))
            case "take" | "drop":
                self._equip(self.find(at, "options")[0], value, edit.verb == "take")
            case "raise" | "lower":
                self._buy(self.find(at, "options")[0], value, 1 if edit.verb == "raise" else -1)
            case "copy":
                self._copy(*self.find(at))
            case "move":
                (unit, holder), warband = self.find(at, "count"), self.find(value, "hero")[0]
                _remove(unit, holder)
                warband["followers"].append(unit)
            case "remove":
                _remove(*self.find(at))
            case "undo":
                raise BadInput("That can no longer be undone: the army has changed since.")

    def _unit(self, name: str) -> Node:
        return {
            "count": 1,
            "profile": self.library.profiles.find(name).id,
            "options": [],
            "crew": [],
        }

    def _begin(self, name: str, faction: str) -> None:
        unit, leads = self._unit(name), self.recruiting.tier_of(self.library.profiles.find(name))
        self.army["warbands"].append(
            {
                "faction": self.library.factions.find(faction).id if faction else None,
                "hero": unit if leads else None,
                "followers": [] if leads else [unit],
            }
        )

    def _appoint(self, warband: Node, name: str, faction: str) -> None:
        if warband["hero"]:
            raise BadInput("That warband has a hero already: one was added on another page.")
        warband["hero"] = self._unit(name)
        warband["faction"] = self.library.factions.find(faction).id if faction else None

    def _equip(self, unit: Node, name: str, taking: bool) -> None:
        """Taking a mount, say, gives up the one that was bought before."""
        kept = {each: self.library.wargear.get(each) for each in unit["options"] if each != name}
        if taking:
            item = self.library.wargear.find(name)
            slot = slot_of(item)
            kept = {
                k: old for k, old in kept.items() if not (old and slot and slot_of(old) == slot)
            }
            kept[item.id] = item
        unit["options"] = sorted(kept)

    def _buy(self, unit: Node, store: str, step: int) -> None:
        profile = self.library.profiles.find(unit["profile"])
        if store not in ("might", "will", "fate"):
            raise BadInput("Only Might, Will and Fate can be bought.")
        extras = {str(name): e.most for name, e in self.recruiting.rules_of(profile).extras.items()}
        least = getattr(profile, store)
        total = min((unit.get(store) or least) + step, extras.get(store, least))
        unit[store] = total if total > least else None

    def _copy(self, node: Node, holder: Node) -> None:
        """A warband whole, or one more model of a row, to be armed differently."""
        twin = _without_keys(deepcopy(_not_the_hero(node, holder)))
        twin |= {"count": 1} if "count" in twin else {"leader": False}
        rows = _rows_of(holder)
        rows.insert(rows.index(node) + 1, twin)


def _checked(key: str, value: str | None, expected: str) -> Any:
    try:
        return getattr(Army.model_validate({key: value}), key)
    except ValidationError:
        raise BadInput(f"The army's {key} must be {expected}.") from None


def _not_the_hero(node: Node, holder: Node) -> Node:
    if holder.get("hero") is node:
        raise BadInput("A warband has one hero. Copy the warband instead.")
    return node


def _rows_of(holder: Node) -> list[Node]:
    rows: list[Node] = next(holder[k] for k in ("warbands", "followers", "crew") if k in holder)
    return rows


def _remove(node: Node, holder: Node) -> None:
    if holder.get("hero") is node:
        holder["hero"], holder["leader"] = None, False
    else:
        _rows_of(holder).remove(node)


def _without_keys(node: Node) -> Node:
    del node["key"]
    for part in filter(None, [node.get("hero"), *_rows_of(node)]):
        _without_keys(part)
    return node
