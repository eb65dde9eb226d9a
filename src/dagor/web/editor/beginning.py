"""The document with which a draft begins: another scenario's, or a file's."""

from __future__ import annotations

from collections import defaultdict

from django.http import HttpRequest

from dagor.battles.rulesets import SBG, ruleset_in
from dagor.content import files
from dagor.content.open_scenarios import open_scenarios
from dagor.content.scenarios import Scenario, scenario_specs
from dagor.content.schema import ScenarioSpec
from dagor.content.vocabulary import LONGEST_NAME
from dagor.core.errors import BadInput
from dagor.lab.documents import lean, written
from dagor.web.editor.forms import Json, require_form
from dagor.web.editor.frames import blanked
from dagor.web.editor.keeping import draft_called
from dagor.web.matches.choosing import Choice, any_scenario_for
from dagor.web.packs.editions import library_in_force

_STAND_INS = ["minas-tirith", "mordor", "rohan", "isengard"]
"""The example armies with which a scenario for any armies begins."""
_NOT_HERE = "is not of the Strategy Battle Game, and the editor makes no other kind."


def on_offer() -> dict[str, list[tuple[str, str]]]:
    """Keys and names, by book."""
    books = defaultdict(list)
    for spec in scenario_specs():
        books[spec.book].append((spec.id, spec.name))
    return {**books, "For any armies": [(it.id, it.name) for it in open_scenarios().all()]}


def copy_of(request: HttpRequest, key: str) -> Json:
    """It has a name and an id of its own, since results and rulings are kept by those."""
    if draft := draft_called(request, key):
        return _renamed(draft.document, str(draft.document.get("name") or draft.name), "copy")
    plan, packs = open_scenarios().get(key), library_in_force()
    armies = _STAND_INS[: min(plan.numbers_of_sides)] if plan else []
    choice = files.Source("The form", {"scenario": key, "armies": armies}).parse(Choice)
    scenario = any_scenario_for(request, choice)
    if not isinstance(scenario, Scenario):
        raise BadInput(f"{scenario.spec.name} {_NOT_HERE}")
    document, name = blanked(lean(scenario, packs), packs), (plan or scenario.spec).name
    shipped = plan or any(spec.name == name for spec in scenario_specs())
    return _renamed(document, name, "my version" if shipped else "")


def _renamed(document: Json, name: str, mark: str) -> Json:
    ending = mark and f" ({mark})"
    kept = {key: part for key, part in document.items() if key != "id"}
    return kept | {"name": name[: LONGEST_NAME - len(ending)] + ending}


def from_file(content: bytes, name: str) -> Json:
    """A file with faults opens too, as long as the forms can show all of it."""
    source = files.loaded(content, name)
    with source.at("ruleset"):
        if ruleset_in(source.data) is not SBG:
            raise BadInput(f"This {_NOT_HERE}")
    if isinstance(source.data, dict):
        source.data.pop("ruleset", None)
    try:
        document = written(source.parse(ScenarioSpec))
    except BadInput as refusal:
        try:
            require_form(document := source.data)
        except BadInput:
            raise refusal from None
    return blanked(document, library_in_force())
