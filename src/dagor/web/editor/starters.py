"""A blank scenario, and the ready-made parts of starters.yaml, fitted to a draft."""

from __future__ import annotations

from collections.abc import Iterator
from copy import deepcopy
from functools import cache
from pathlib import Path
from string import Template
from typing import Any

from dagor.content import files
from dagor.content.schema import ScenarioSpec, SideSpec
from dagor.web.editor.forms import Json
from dagor.web.editor.zones import DraftZone

_FOR_ALL = "For all"


@cache
def _starters() -> Json:
    found: Json = files.read(Path(__file__).with_suffix(".yaml")).data
    return found


def blank() -> Json:
    document: Json = deepcopy(_starters()["blank"])
    return document


def starters_for(spec: ScenarioSpec, zones: list[DraftZone]) -> dict[str, list[Json]]:
    """By shelf. One that names a side is offered once for each."""
    taken = {side.id for side in spec.sides}
    spare = [each for each in _starters()["sides"] if each["id"] not in taken]
    words = [_words(spec, at, side, zones) for at, side in enumerate(spec.sides)]
    shelves = {shelf: list(_fitted(words, shelf)) for shelf in ("rules", "victory", "zones")}
    return shelves | {"sides": spare[:1]}


def _fitted(sides_words: list[Json], shelf: str) -> Iterator[Json]:
    starters = _starters()[shelf]
    for words in sides_words:
        for each in starters:
            if not each.get("for_all"):
                yield _with(each, words) | {"heading": f"For {words['Side']}"}
    for each in starters:
        if each.get("for_all") and sides_words:
            yield _with(each, sides_words[0]) | {"heading": _FOR_ALL}


def _words(spec: ScenarioSpec, at: int, side: SideSpec, zones: list[DraftZone]) -> Json:
    others = [each for each in spec.sides if each is not side] or [side]
    foe = next((each for each in others if each.alignment != side.alignment), others[0])
    width, depth = spec.board.size
    return {
        "side": side.id,
        "Side": side.name,
        "foe": foe.id,
        "Foe": foe.name,
        "at": at,
        "centre": [width / 2, depth / 2],
        "far_edge": _far_edge(at, zones, width, depth),
    }


def _far_edge(at: int, zones: list[DraftZone], width: float, depth: float) -> str:
    """The furthest from where a side deploys."""
    homes = [zone for zone in zones if ["sides", at, "deploy"] in zone.places]
    corners = [corner for zone in homes for ring in zone.rings for corner in ring]
    if not corners:
        return ("north", "south", "east", "west")[at]
    xs, ys = zip(*corners, strict=True)
    gaps = {"north": depth - max(ys), "south": min(ys), "east": width - max(xs), "west": min(xs)}
    return max(gaps, key=gaps.__getitem__)


def _with(part: Any, words: Json) -> Any:
    if isinstance(part, dict):
        return {key: _with(each, words) for key, each in part.items()}
    if isinstance(part, list):
        return [_with(each, words) for each in part]
    if isinstance(part, str) and part.startswith("$") and part[1:] in words:
        return words[part[1:]]
    return Template(part).safe_substitute(words) if isinstance(part, str) else part
