"""The areas that a draft names, as the editor draws them on its board."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass

from dagor.content.files import Place
from dagor.content.vocabulary import AreaSpec
from dagor.core.errors import BadInput
from dagor.web.editor.forms import Json
from dagor.web.editor.frames import sound
from dagor.web.handbook.plan import Plan
from dagor.web.shown.ground import Rings, rings_of

MOST_ZONES = 100
_DOORSTEP = 0.75
"""How far round an edge or a point is drawn, to be seen and picked up."""
_BY_KEY = {"exit": "Way out", "confine": "May not leave", "return": "The slain return"}
_BY_PART = {
    "victory": "Fought over",
    "deployment": "Deploys first",
    "arrivals": "Arrival",
    "markers": "Marker",
}


@dataclass
class DraftZone:
    places: list[list[str | int]]
    """Several conditions of victory may name the same ground, which then moves as one."""
    owners: list[list[str | int]]
    """What goes with it when it is deleted."""
    label: str
    side: int | None
    rings: Rings


def zones_of(plan: Plan, document: Json, parts: list[tuple[Place, str, Json]]) -> list[DraftZone]:
    zones: dict[object, DraftZone] = {}
    outer: Place | None = None
    for place, form, part in parts:
        if form != "AreaSpec" or (outer and place[: len(outer)] == outer):
            continue
        outer, area = place, sound(AreaSpec, part)
        key = area.model_dump_json() if area and place[0] == "victory" else place
        if key not in zones and len(zones) < MOST_ZONES:
            side = _side_of(plan, document, place)
            label, joint = _label(document, place), " " if place[0] == "sides" else ": "
            named = label if side is None else f"{plan.spec.sides[side].name}{joint}{label}"
            zones[key] = DraftZone([], [], named, side, _rings(plan, area))
        if key in zones:
            zones[key].places.append(list(place))
            zones[key].owners.append(list(_owner(place)))
    return list(zones.values())


def _rings(plan: Plan, area: AreaSpec | None) -> Rings:
    with suppress(BadInput):
        if area is not None:
            thin = any(not (each.rect or each.within >= 1) for each in area.any or [area])
            return rings_of(plan.ground(area, _DOORSTEP * thin))
    return []


def _owner(place: Place) -> Place:
    """The rule, step or clause that it is part of; but a side outlasts its zone."""
    entries = [at for at, key in enumerate(place) if isinstance(key, int)]
    return place if place[0] == "sides" or not entries else place[: entries[-1] + 1]


def _side_of(plan: Plan, document: Json, place: Place) -> int | None:
    if place[0] == "sides":
        return int(place[1])
    part: Json = document
    for key in _owner(place):
        part = part[key]  # type: ignore[index]
    named = part.get("who", {}).get("side") if place[0] != "victory" else None
    return next((at for at, side in enumerate(plan.spec.sides) if side.id == named), None)


def _label(document: Json, place: Place) -> str:
    if place[0] == "sides":
        return "deploys"
    titled = document["special_rules"][place[1]].get("name") if place[0] == "special_rules" else ""
    by_key = next((words for key, words in _BY_KEY.items() if key in place), "")
    return str(by_key or titled or _BY_PART.get(str(place[0]), "A rule's area"))
