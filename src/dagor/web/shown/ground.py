"""The ground that a scenario names, as outlines to draw."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

import shapely
from shapely.geometry.base import BaseGeometry

from dagor.bots.reach import rings_of as rings_of
from dagor.core.actions import NOBODY
from dagor.core.geometry import Shape
from dagor.games.sbg.area import Area
from dagor.games.sbg.placing import PlaceModels, entry_reach
from dagor.games.sbg.setup import Contingent
from dagor.games.sbg.table import Table
from dagor.games.sbg.text.score import held_areas

Spot = tuple[float, float]
Rings = list[list[Spot]]
"""To be filled even-odd."""
Kind = Literal["exit", "entrance", "held", "confines"]

_THINNEST = 0.05
_DOORSTEP = 0.5
"""How far into the board a way on or off is drawn."""


@dataclass
class Ground:
    kind: Kind
    label: str
    side: int | None
    rings: Rings


@dataclass(frozen=True)
class _Lie:
    """How an area lies now. That seldom changes, and drawing it is slow, so drawings are kept."""

    board: tuple[float, float]
    zones: tuple[tuple[float, float, float, float, float], ...]
    """West, south, east and north, and the reach beyond those."""
    inside: "_Lie | None"
    outside: "_Lie | None"


def _lie_of(table: Table, area: Area, margin: float = 0.0) -> _Lie:
    return _Lie(
        (table.board.width, table.board.depth),
        tuple((z.west, z.south, z.east, z.north, z.reach + margin) for z in area.zones(table)),
        None if area.inside is None else _lie_of(table, area.inside, margin),
        None if area.outside is None else _lie_of(table, area.outside),
    )


@lru_cache(maxsize=1024)
def _ground(lie: _Lie) -> BaseGeometry:
    ground = shapely.union_all(
        [
            shapely.multipoints(
                [(x, y) for x in (west, east) for y in (south, north)]
            ).convex_hull.buffer(max(reach, _THINNEST))
            for west, south, east, north, reach in lie.zones
        ]
    )
    if lie.inside is not None:
        ground = ground.intersection(_ground(lie.inside))
    if lie.outside is not None:
        ground = ground.difference(_ground(lie.outside))
    return ground.intersection(shapely.box(0, 0, *lie.board))


@lru_cache(maxsize=1024)
def _rings(lie: _Lie) -> Rings:
    return rings_of(_ground(lie))


@lru_cache(maxsize=1024)
def _alike(one: _Lie, other: _Lie) -> bool:
    return bool(_ground(one).equals(_ground(other)))


def ground_of(table: Table, area: Area, margin: float = 0.0) -> BaseGeometry:
    """The part of the board in an area as it lies now, or within a margin of it."""
    return _ground(_lie_of(table, area, margin))


def outline_of(shape: Shape) -> list[Spot]:
    return [(edge.x, edge.y) for edge in shape.edges]


def deployment_zone(table: Table, side: int) -> Rings:
    """All the ground on which any of a side's models may start."""
    setup = table.setup
    grounds = [
        ground_of(table, setup.schedule.entrances[each.entrance].area)
        for each in setup.schedule.contingents
        if each.turn == 0 and setup.kits[each.models[0]].side == side
    ]
    return rings_of(shapely.union_all(grounds))


def placing_zone(table: Table, decision: PlaceModels) -> Rings:
    """Where the models now being placed may go. Those who walk on may go a Move inwards."""
    entrance, margin = decision.way_in(table), _DOORSTEP / 2
    if entrance.walks_on:
        margin = max(entry_reach(table, table.models[each], entrance) for each in decision.models)
    return _rings(_lie_of(table, entrance.area, margin))


def grounds_of(table: Table) -> list[Ground]:
    """The ways off and on, and the ground that is fought over or may not be left."""
    areas = {
        (kind, id(area)): (kind, label, side, area) for kind, label, side, area in _named(table)
    }
    grounds: list[Ground] = []
    for kind, label, side, area in areas.values():
        margin = _DOORSTEP if kind in ("exit", "entrance") else 0.0
        ground = Ground(kind, label, side, _rings(_lie_of(table, area, margin)))
        if ground.rings and ground not in grounds:
            grounds.append(ground)
    return grounds


def _named(table: Table) -> Iterator[tuple[Kind, str, int | None, Area]]:
    setup = table.setup
    for area in held_areas(table):
        yield "held", "", None, area
    ways_in = {
        each.entrance: (
            each.side,
            "arrives" if each.roll or each.chart or each.after else f"arrives in turn {each.turn}",
        )
        for each in setup.schedule.contingents
        if _awaited(table, each)
    }
    for model in table.models:
        kit, army = model.kit, setup.sides[model.kit.side].name
        if kit.returns_on and kit.returns_by != NOBODY:
            ways_in.setdefault(kit.returns_by, (kit.side, "returns here"))
        if (kit.exits or kit.confines) and not (model.lost or model.exited):
            yield from (("exit", f"{army}: way out", kit.side, each.area) for each in kit.exits)
            binding = [each for each in kit.confines if each.area.outside is None]
            yield from (("confines", each.name, kit.side, each.area) for each in binding)
    areas = {entrance: setup.schedule.entrances[entrance].area for entrance in ways_in}
    lies = {entrance: _lie_of(table, area) for entrance, area in areas.items()}
    for entrance, (side, when) in ways_in.items():
        if any(_alike(lies[entrance], lies[e]) for e in areas if ways_in[e][0] != side):
            yield "entrance", "Either side arrives", None, areas[entrance]
        else:
            yield "entrance", f"{setup.sides[side].name} {when}", side, areas[entrance]


def _awaited(table: Table, contingent: Contingent) -> bool:
    models = [table.models[each] for each in contingent.models]
    return contingent.turn > 0 and not all(m.on_table or m.lost or m.exited for m in models)
