"""What keeps a draft from being played, each fault with its place."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from pydantic import ValidationError

from dagor.content.files import Place, Source, cause_of
from dagor.content.library import Library
from dagor.content.scenarios import Scenario
from dagor.content.schema import ScenarioSpec
from dagor.core.errors import BadInput
from dagor.web.editor.forms import Json
from dagor.web.editor.frames import Frame, filled

MOST_FAULTS = 50
_BLANK = "Fill this in."


@dataclass(frozen=True)
class _Noted(Source):
    faults: list[tuple[Place, str]] = field(default_factory=list)

    def describe(self, place: Place, cause: str) -> str:
        self.faults.append((place, cause))
        return cause


def faults_in(document: Json, frame: Frame, packs: Library) -> list[tuple[Place, str]]:
    """Empty only if the referee has set the battle up. Of those that it finds, only the first."""
    whole, faults = filled(document, frame.plan), frame.faults
    try:
        ScenarioSpec.model_validate(whole)
    except ValidationError as error:
        faults = [*((each["loc"], _cause(each)) for each in error.errors()), *faults]
    if faults:
        return faults[:MOST_FAULTS]
    source = _Noted("", whole)
    try:
        Scenario(source, packs)
    except BadInput as error:
        return source.faults[:1] or [((), str(error))]
    return []


def _cause(problem: Any) -> str:
    kind, given = problem["type"], problem["input"]
    if kind == "missing" or given is None or (kind == "string_too_short" and not given.strip()):
        return _BLANK
    if kind == "too_short":
        if problem["loc"][-1] == "force":
            return "This side has no models yet."
        return f"This needs at least {problem['ctx']['min_length']}."
    cause = cause_of(problem).replace("Input should", "This should")
    return cause[:1].upper() + cause[1:]
