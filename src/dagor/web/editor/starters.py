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

_FOR_ALL = "For all"


@cache
def _starters() -> Json:
    found: Json = files.read(Path(__file__).with_suffix(".yaml")).data
    return found


def blank() -> Json:
    document: Json = deepcopy(_starters()["blank"])
    return document


def starters_for(spec: ScenarioSpec) -> dict[str, list[Json]]:
    """By shelf. One that names a side is offered once for each."""
    taken = {side.id for side in spec.sides}
    spare = [each for each in _starters()["sides"] if each["id"] not in taken]
    shelves = {shelf: list(_fitted(spec, shelf)) for shelf in ("rules", "victory", "zones")}
    return shelves | {"sides": spare[:1]}


def _fitted(spec: ScenarioSpec, shelf: str) -> Iterator[Json]:
    starters = _starters()[shelf]
    for at, side in enumerate(spec.sides):
        words = _words(spec, at, side)
        for each in starters:
            if not each.get("for_all"):
                yield _with(each, words) | {"heading": f"For {side.name}"}
    for each in starters:
        if each.get("for_all") and spec.sides:
            yield _with(each, _words(spec, 0, spec.sides[0])) | {"heading": _FOR_ALL}


def _words(spec: ScenarioSpec, at: int, side: SideSpec) -> Json:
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
        "far_edge": ("north", "south", "east", "west")[at],
    }


def _with(part: Any, words: Json) -> Any:
    if isinstance(part, dict):
        return {key: _with(each, words) for key, each in part.items()}
    if isinstance(part, list):
        return [_with(each, words) for each in part]
    if isinstance(part, str) and part.startswith("$") and part[1:] in words:
        return words[part[1:]]
    return Template(part).safe_substitute(words) if isinstance(part, str) else part
