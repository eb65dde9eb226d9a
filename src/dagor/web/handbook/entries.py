"""Each shipped scenario as the browser lists it, and in full. Each is worked out once."""

from collections import Counter
from dataclasses import dataclass
from functools import cache

from dagor.content.names import slug
from dagor.content.reference import Remarks, remarks_on
from dagor.content.scenarios import scenario_specs
from dagor.content.schema import TIERS, ScenarioSpec, SideSpec
from dagor.games.sbg.board import OPEN
from dagor.games.sbg.kit import MOUNT
from dagor.web.handbook import maps, phrases
from dagor.web.handbook.plan import DEPLOY, Plan, short_name
from dagor.web.handbook.roster import Gloss, Line, glossary_of, roster_of
from dagor.web.handbook.victory import victory_in_words

_USUAL_TURNS = 10
_MINUTES_TO_SET_UP = 20
_MINUTES_A_MODEL_TURN = 0.15
_LENGTHS = {
    60: "Under an hour",
    120: "1\N{EN DASH}2 hours",
    180: "2\N{EN DASH}3 hours",
    360: "An afternoon",
}
_LEADERS_NAMED = 3


@dataclass
class Army:
    spec: SideSpec
    roster: list[Line]
    leaders: str


@dataclass
class Listing:
    spec: ScenarioSpec
    plan: Plan
    map: maps.Map
    armies: list[Army]
    length: str
    features: list[str]
    words: str
    """All that the filter looks through."""


@dataclass
class Order:
    number: int
    side: SideSpec
    who: str
    what: str


@dataclass
class Details:
    labels: list[maps.Label]
    deployment: list[Order]
    comings_and_goings: list[Order]
    objectives: list[tuple[str, str, str]]
    """The letter, the name and the place."""
    terrain: list[tuple[str, str, int, str]]
    """The style, the name, how many, and the rule."""
    victory: list[tuple[str, str]]
    remarks: list[Remarks]
    glossary: list[Gloss]


@cache
def listing_of(scenario_id: str) -> Listing:
    (spec,) = [each for each in scenario_specs() if each.id == scenario_id]
    return listing_for(spec)


def listing_for(spec: ScenarioSpec) -> Listing:
    plan = Plan(spec)
    armies = [
        Army(side, roster_of(plan, at), _leaders(plan, at)) for at, side in enumerate(spec.sides)
    ]
    features = _features(plan)
    names = [
        spec.name,
        *features,
        *(rule.name for rule in spec.special_rules),
        *dict.fromkeys(each.troop.profile.name for each in plan.recruits),
    ]
    words = slug(" ".join(names))
    return Listing(spec, plan, maps.map_of(plan), armies, rough_length(spec), features, words)


def rough_length(spec: ScenarioSpec) -> str:
    """At a real table, judged from nothing but the number of models and of turns."""
    model_turns = sum(side.models for side in spec.sides) * (spec.victory.turns or _USUAL_TURNS)
    minutes = _MINUTES_TO_SET_UP + _MINUTES_A_MODEL_TURN * model_turns
    return next((words for most, words in _LENGTHS.items() if minutes < most), "A whole day")


def _leaders(plan: Plan, side: int) -> str:
    heroes = [each for each in plan.recruits if each.side == side and each.troop.profile.tier]
    heroes.sort(key=lambda hero: -TIERS.index(hero.troop.profile.tier or TIERS[0]))
    names = list(dict.fromkeys(map(short_name, heroes)))
    return ", ".join(names[:_LEADERS_NAMED]) + "\N{HORIZONTAL ELLIPSIS}" * (
        len(names) > _LEADERS_NAMED
    )


def _features(plan: Plan) -> list[str]:
    troops = {each.troop for each in plan.recruits}
    keywords = {keyword for troop in troops for keyword in troop.keywords}
    found = {
        "Cavalry": any(each.role == MOUNT for each in plan.recruits),
        "Monsters": any("monster" in t.keywords and "war-beast" not in t.keywords for t in troops),
        "War beasts": "war-beast" in keywords,
        "Magic": any(troop.powers for troop in troops),
    }
    return [name for name, present in found.items() if present]


@cache
def details_of(scenario_id: str) -> Details:
    return details_for(listing_of(scenario_id))


def details_for(listing: Listing) -> Details:
    plan = listing.plan
    orders = [
        (step.kind == DEPLOY, Order(number, plan.side_of(step), *phrases.step_in_words(plan, step)))
        for number, step in enumerate(plan.steps, 1)
    ]
    kinds = Counter(
        (maps.style_of(piece), piece["name"], piece["summary"])
        for piece in maps.pieces_of(plan)
        if piece["ground"] != OPEN
    )
    return Details(
        maps.labels_of(plan),
        [order for deploys, order in orders if deploys],
        [order for deploys, order in orders if not deploys],
        [
            (label.text, name, phrases.spot_in_words(spot))
            for label, (name, spot) in zip(
                listing.map.objectives, maps.objectives_of(plan), strict=True
            )
        ],
        [(style, name, count, rule) for (style, name, rule), count in sorted(kinds.items())],
        list(victory_in_words(plan)),
        remarks_on(plan.spec),
        glossary_of(plan),
    )
