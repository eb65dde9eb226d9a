"""The lists that the editor's fields are picked from. labels.yaml says which is for which."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

from dagor.content.library import Library
from dagor.content.names import Named
from dagor.content.schema import PHASES
from dagor.games.sbg.board import GROUNDS, OPEN
from dagor.games.sbg.heroic_actions import BY_PHASE
from dagor.games.sbg.power_effects import POWER_TARGETS
from dagor.web.editor.forms import Json, option
from dagor.web.handbook.plan import Plan

Choices = dict[str, list[Json]]
_BARE_GROUNDS = ("field", "forest", "city", "ash", "stone")
_HEADINGS = {
    "solid": "Blocks the way",
    "difficult": "Slows",
    "woods": "Slows",
    "rocky": "Slows",
    "shallow": "Slows",
    "deep": "Dangerous",
    "drop": "Dangerous",
    "hill": "To stand on",
    "platform": "To stand on",
    "stairs": "To stand on",
    "doorway": "To stand on",
    OPEN: "Only for show",
}


def _named(things: Iterable[Named], needs: str = "") -> list[Json]:
    options = {each.id: option(each.id, each.name, needs=needs) for each in things}
    return sorted(options.values(), key=lambda each: each["label"])


def _entries(known: Library) -> Choices:
    kinds = sorted(known.terrain.all(), key=lambda kind: kind.name)
    headings = list(_HEADINGS.values())
    kinds.sort(key=lambda kind: headings.index(_HEADINGS[kind.ground]))
    profiles = sorted(known.profiles.all(), key=lambda profile: profile.name)
    return {
        "profiles": [
            option(each.id, each.name) | {"points": each.points, "factions": each.factions}
            for each in profiles
        ],
        "wargear": _named(known.wargear.all()),
        "abilities": _named(known.abilities.all()),
        "powers": _named(known.powers.all()),
        "factions": _named(known.factions.all()),
        "terrain": [option(k.id, k.name, _HEADINGS[k.ground]) | {"hint": k.summary} for k in kinds],
    }


@lru_cache(maxsize=2)
def of_the_packs(packs: Library) -> Choices:
    """Those that are the same for every draft."""
    keywords = {word for profile in packs.profiles.all() for word in profile.keywords}
    footing = [option(ground, heading="Any such ground") for ground in GROUNDS if ground != OPEN]
    entries = _entries(packs)
    plain: dict[str, Iterable[str]] = {
        "keywords": sorted(keywords),
        "phases": PHASES,
        "grounds": _BARE_GROUNDS,
        "kinds-of-ground": GROUNDS,
        "heroic-actions": [name for some in BY_PHASE.values() for name in some],
        "power-effects": POWER_TARGETS,
    }
    solid = [each for each in entries["terrain"] if each["heading"] != _HEADINGS[OPEN]]
    return (
        entries
        | {name: [option(word) for word in words] for name, words in plain.items()}
        | {"footing": [*footing, *(each for each in solid if each["value"] not in GROUNDS)]}
    )


def of_a_draft(plan: Plan) -> Choices:
    """Each comes before the packs' list of the same name."""
    spec = plan.spec
    troops = list(dict.fromkeys(each.troop for each in plan.recruits))
    sides = [option(side.id, side.name) for side in spec.sides]
    relative = [
        option("friend", "its own side", needs="viewer"),
        option("enemy", "its enemies", needs="viewer"),
    ]
    alignments = [
        option(each, f"every {each.title()} side")
        for each in ("good", "evil")
        if all(side.id != each for side in spec.sides)
    ]
    return _entries(Library([spec])) | {
        "sides": sides,
        "any-sides": [*sides, *alignments, *relative],
        "broken-sides": [*sides, option("any", "any side"), *relative],
        "fielded": _named(troop.printed for troop in troops),
        "fielded-keywords": [option(w) for w in sorted({w for t in troops for w in t.keywords})],
        "groups": [
            {"value": group, "label": group}
            for group in sorted({each.group for each in plan.recruits if each.group})
        ],
        "milestones": _named(spec.milestones),
        "parties": _named(spec.parties),
    }
