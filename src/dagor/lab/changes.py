"""Changes to a scenario's forces, and the ladders of ever greater ones that balancing climbs."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from dagor.content.library import library
from dagor.content.schema import MOST_MODELS, OLDER, ScenarioSpec
from dagor.content.troops import troop_of
from dagor.content.vocabulary import LONGEST_NAME
from dagor.lab.casts import title_of

Change = tuple[tuple[int, int, int], ...]
"""Sides, rows of their forces, and the models that each gains or loses. It is kept sorted."""
_GROWTH = 2
"""A side may gain so many times the models that it has."""
_LEAST_ROOM = 12
_SUFFIX = "balanced"


@dataclass(frozen=True)
class Row:
    side: int
    place: int
    name: str
    count: int
    points: int
    """Of each. One that is free counts as 1."""
    hero: bool


@dataclass(frozen=True)
class Forces:
    rows: tuple[Row, ...]
    """Those that may change: no objects, spares, or models with others aboard."""
    models: tuple[int, ...]
    """Each side's."""
    sides: tuple[str, ...]
    """Their names."""

    def parts(self, change: Change) -> list[tuple[Row, int]]:
        rows = {(row.side, row.place): row for row in self.rows}
        return [(rows[side, place], by) for side, place, by in change]

    def size(self, change: Change) -> int:
        """The points added and the points taken away, together."""
        return sum(row.points * abs(by) for row, by in self.parts(change))


@lru_cache(maxsize=4)
def ladders(forces: Forces, weak: int, only: int | None, heroes: bool) -> list[list[Change]]:
    """Ways to help the weaker side, the broadest first. Each rung is one model more."""
    gaining = [r for r in forces.rows if r.side == weak and only in (None, weak)]
    losing = [r for r in forces.rows if r.side != weak and only != weak]
    room = min(max(_GROWTH * forces.models[weak], _LEAST_ROOM), MOST_MODELS - sum(forces.models))
    recruits = list(_in_proportion([row for row in gaining if not row.hero], room, 1))
    warriors = [row for row in losing if not row.hero]
    cuts = list(_in_proportion(warriors, sum(row.count - 1 for row in warriors), -1))
    cuts += [(row, -1) for row in sorted(warriors, key=lambda row: row.points)]
    ways = [cuts, recruits]
    if recruits and cuts:
        paces = [(at / len(way), step) for way in ways for at, step in enumerate(way)]
        ways.append([step for _, step in sorted(paces, key=lambda each: each[0])])
    # A hero who stands alone in a row is taken to be one of a kind.
    ways += [[(row, 1)] * room for row in gaining if not row.hero or row.count > 1]
    ways += [[(row, -1)] * row.count for row in losing if heroes or not row.hero]
    return [list(each) for each in dict.fromkeys(tuple(_rungs(way)) for way in ways if way)]


def _in_proportion(rows: list[Row], models: int, by: int) -> Iterator[tuple[Row, int]]:
    """Sainte-Laguë's order, which keeps a force's mix. Each row keeps a model."""
    moved: Counter[Row] = Counter()
    for _ in range(models if rows else 0):
        able = [row for row in rows if by > 0 or moved[row] < row.count - 1]
        row = max(able, key=lambda each: each.count / (2 * moved[each] + 1))
        moved[row] += 1
        yield row, by


def _rungs(steps: Iterable[tuple[Row, int]]) -> Iterator[Change]:
    so_far: Counter[tuple[int, int]] = Counter()
    for row, by in steps:
        so_far[row.side, row.place] += by
        yield tuple(sorted((*where, total) for where, total in so_far.items()))


@lru_cache(maxsize=4)
def forces_in(document: str) -> Forces:
    spec = ScenarioSpec.model_validate_json(document)
    known, rows = library().in_edition(spec.edition).with_pack(spec), []
    for side, army in enumerate(spec.sides):
        for place, row in enumerate(army.force):
            if not (row.spare or row.object or row.crew):
                troop = troop_of(known, row, spec.edition == OLDER)
                name, hero = title_of(row.name or troop.profile.name, troop), troop.profile.tier
                points = max(troop.profile.points + troop.options_cost, 1)
                rows.append(Row(side, place, name, row.count, points, hero is not None))
    sides = spec.sides
    return Forces(tuple(rows), tuple(s.models for s in sides), tuple(s.name for s in sides))


def changed(document: str, change: Change) -> dict[str, Any]:
    """The scenario with other forces, under a name of its own."""
    data: dict[str, Any] = json.loads(document)
    taken = {name for side in data["sides"] for row in side["force"] for name in row["ids"]}
    fresh = (name for n in range(1, 4 * MOST_MODELS) if (name := f"added-{n}") not in taken)
    for side, place, by in change:
        row = data["sides"][side]["force"][place]
        row["count"] += by
        if row["ids"]:
            row["ids"] = [*row["ids"], *(next(fresh) for _ in range(by))][: row["count"]]
    for army in data["sides"]:
        army["force"] = [row for row in army["force"] if row["count"]]
    for key, ending in (("id", f"-{_SUFFIX}"), ("name", f" ({_SUFFIX})")):
        data[key] = data[key].removesuffix(ending)[: LONGEST_NAME - len(ending)] + ending
    return data
