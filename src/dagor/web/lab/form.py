"""The lab's form: what it offers, and reading what was chosen."""

from __future__ import annotations

from collections import defaultdict
from contextlib import suppress
from typing import Any

from django.http import Http404, HttpRequest, QueryDict
from pydantic import ValidationError

from dagor.battles.rulesets import all_specs, scenario_in
from dagor.battles.shapes import AnyScenario
from dagor.bots import BOTS
from dagor.content import files
from dagor.content.open_scenarios import open_scenarios
from dagor.core.errors import BadInput
from dagor.lab.briefs import USUAL_GAMES, USUAL_MARGIN, WIDEST_MARGIN
from dagor.web.editor.keeping import drafts_of
from dagor.web.lab import keeping, wishes
from dagor.web.lab.models import StoredStudy
from dagor.web.matches.choosing import Choice, any_scenario_for, armies_on_offer
from dagor.web.packs.editions import library_in_force

FILE = "file"
"""What is chosen in place of a scenario, to upload one."""
_SLOTS = {"scenario": "Scenario", "other": "Compared with"}
_NUMBERS = {"games": USUAL_GAMES, "seed": "", "margin": USUAL_MARGIN}


def offer(request: HttpRequest, chosen: QueryDict) -> dict[str, Any]:
    """For the template, with whatever has been chosen so far."""
    books: dict[str, list[tuple[str, str]]] = defaultdict(list)
    for spec in all_specs():
        books[spec.book].append((spec.id, spec.name))
    for_armies = [(it.id, it.name) for it in open_scenarios().all() if 2 in it.numbers_of_sides]
    own = [(each.key, each.name) for each in drafts_of(request)]
    known = {FILE, *(key for shelf in (*books.values(), for_armies, own) for key, _ in shelf)}
    for key in {chosen.get(slot) or FILE for slot in _SLOTS} - known:
        with suppress(BadInput, Http404, ValidationError):
            own.append((key, any_scenario_for(request, Choice(scenario=key, armies=[])).spec.name))
    armies = armies_on_offer(request, library_in_force())
    examples = [key for key, _ in armies["examples"]]
    slots = [
        {
            "name": slot,
            "label": label,
            "chosen": chosen.get(slot) or chosen.get("scenario"),
            "armies": (chosen.getlist(f"{slot}-army") or examples)[:2],
        }
        for slot, label in _SLOTS.items()
    ]
    return {
        "slots": slots,
        "books": ({"Yours": own} if own else {}) | dict(books),
        "for_armies": for_armies,
        "armies": {"Your armies": armies["own"], "Example armies": armies["examples"]},
        "bots": BOTS,
        "chosen": {"kind": "study", "bot": "quick", "rival": "quick", **_NUMBERS} | chosen.dict(),
        "most_games": keeping.most_games(),
        "widest_margin": WIDEST_MARGIN,
    }


def begin(request: HttpRequest) -> StoredStudy:
    """Raises `BadInput`."""
    sent = request.POST
    slots = list(_SLOTS)[: 2 if sent.get("kind") == "compare" else 1]
    scenarios = [_scenario(request, slot) for slot in slots]
    sides = scenarios[0].spec.sides
    terms = {name: _number(name, sent[name]) for name in _NUMBERS if sent.get(name)} | {
        "kind": sent.get("kind", "study"),
        "bots": [sent.get("bot", "quick"), *[sent.get("rival", "quick")] * (len(sides) - 1)],
        "only": {"first": sides[0].id, "second": sides[1].id}.get(sent.get("only", "")),
        "heroes": "heroes" in sent,
    }
    return wishes.begin(request, files.Source("The form", terms).parse(wishes.Terms), scenarios)


def _number(name: str, text: object) -> int:
    try:
        return int(str(text))
    except ValueError:
        raise BadInput(f"The {name} must be a whole number, not {str(text)[:20]!r}.") from None


def _scenario(request: HttpRequest, slot: str) -> AnyScenario:
    key = request.POST.get(slot, FILE)
    if key != FILE:
        armies = request.POST.getlist(f"{slot}-army") if open_scenarios().get(key) else []
        choice = files.Source("The form", {"scenario": key, "armies": armies}).parse(Choice)
        return any_scenario_for(request, choice)
    upload = request.FILES.get(f"{slot}-file")
    if upload is None:
        raise BadInput("Choose a scenario's file to upload.")
    source = files.loaded(upload.read(files.MOST_BYTES + 1), upload.name or "The file")
    return scenario_in(source, library_in_force())
