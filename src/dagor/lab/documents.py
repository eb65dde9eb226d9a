"""A scenario as a file that a person can read and change."""

from __future__ import annotations

from typing import Any

import yaml

from dagor.battles.shapes import AnyScenario
from dagor.content.library import Library, library
from dagor.content.scenarios import Scenario
from dagor.content.schema import ScenarioSpec

_SHELVES = ("profiles", "wargear", "abilities", "powers", "terrain")


def lean(scenario: AnyScenario, packs: Library | None = None) -> dict[str, Any]:
    """Its document, without what is left to defaults or is just as Dagor, or `packs`, has it."""
    if not isinstance(scenario, Scenario):
        return scenario.document()
    spec = ScenarioSpec.model_validate(scenario.document())
    shipped = (packs or library()).in_edition(spec.edition)
    own = {
        shelf: [
            each for each in getattr(spec, shelf) if getattr(shipped, shelf).get(each.id) != each
        ]
        for shelf in _SHELVES
    }
    house = {rule.name for rule in shipped.house_rules}
    own["special_rules"] = [r for r in spec.special_rules if not (r.house and r.name in house)]
    return written(spec.model_copy(update=own))


def written(spec: ScenarioSpec) -> dict[str, Any]:
    """With no defaults, and in the order in which a person would read it."""
    data = spec.model_dump(mode="json", exclude_defaults=True)
    return {key: data[key] for key in ("id", "name", "briefing", "sides") if key in data} | data


def file_of(scenario: AnyScenario) -> bytes:
    return file_for(lean(scenario))


def file_for(data: dict[str, Any]) -> bytes:
    text = yaml.safe_dump(data, sort_keys=False, allow_unicode=True, default_flow_style=None)
    return text.encode()
