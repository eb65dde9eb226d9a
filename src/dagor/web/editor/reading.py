"""All that the editor's page is told of a draft: its faults, words, points, board and zones."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from dagor.armies.army import Unit
from dagor.armies.costs import line_of, offers_of
from dagor.content import terrain
from dagor.content.files import Place
from dagor.content.library import Library
from dagor.content.muster import Recruit
from dagor.content.procedures import AwardSpec, TwistSpec
from dagor.content.reference import STAT_HEADINGS, stat_line
from dagor.content.schema import ClauseSpec, DrawSpec, Milestone, Pack, VictorySpec
from dagor.content.troops import Troop
from dagor.content.vocabulary import AreaSpec, Rule, Selector
from dagor.core.errors import BadInput
from dagor.games.sbg.text.wording import counted
from dagor.web.editor import choices, starters
from dagor.web.editor.faults import faults_in
from dagor.web.editor.forms import Json, parts_of
from dagor.web.editor.frames import Frame, sound
from dagor.web.editor.zones import DraftZone, zones_of
from dagor.web.handbook import victory
from dagor.web.handbook.conditions import condition_in_words
from dagor.web.handbook.effects import rule_in_words, sentence, twist_in_words
from dagor.web.handbook.phrases import area_in_words
from dagor.web.handbook.plan import Plan


@dataclass
class DraftNote:
    at: list[str | int]
    """The keys, and the positions from 0, that lead to its part of the document."""
    text: str


@dataclass
class DraftRow:
    at: list[str | int]
    name: str
    points: int
    stats: str
    options: list[dict[str, Any]]
    """The wargear that its profile may buy, and any other that it has."""


@dataclass
class DraftSide:
    id: str
    name: str
    alignment: str
    models: int
    points: int


@dataclass
class DraftReading:
    faults: list[DraftNote]
    """None once it can be played."""
    words: list[DraftNote]
    sides: list[DraftSide]
    rows: list[DraftRow]
    board: dict[str, Any]
    zones: list[DraftZone]
    choices: dict[str, list[dict[str, Any]]]
    starters: dict[str, list[dict[str, Any]]]


def reading_of(document: Json, packs: Library) -> DraftReading:
    frame = Frame(document, packs)
    plan, spec = frame.plan, frame.plan.spec
    parts = [each for each in parts_of(document) if not _is_in_an_entry(each[0])]
    rows = [_row(plan, place, recruits) for place, recruits in frame.rows.items()]
    sides = [
        DraftSide(
            side.id,
            side.name,
            side.alignment,
            side.models,
            sum(row.points for row in rows if row.at[1] == at),
        )
        for at, side in enumerate(spec.sides)
    ]
    drawn = [terrain.drawing(p, plan.library.terrain.find(p.kind)) for p in spec.board.terrain]
    width, depth = spec.board.size
    zones = zones_of(plan, document, parts)
    return DraftReading(
        [DraftNote(list(place), cause) for place, cause in faults_in(document, frame, packs)],
        list(_words(plan, parts)),
        sides,
        rows,
        {"width": width, "depth": depth, "ground": spec.board.ground, "terrain": drawn},
        zones,
        choices.of_a_draft(plan),
        starters.starters_for(spec, zones),
    )


def _is_in_an_entry(place: Place) -> bool:
    """An ability's rules are about its bearer, and it has a summary of its own."""
    return bool(place) and place[0] in Pack.model_fields


def _row(plan: Plan, place: Place, recruits: list[Recruit]) -> DraftRow:
    troop, fielded = recruits[0].troop, Counter(each.troop for each in recruits if each.counts)
    profile, find = troop.profile, plan.library.wargear.find
    offers = offers_of(profile, plan.library)
    costs = offers | {item.id: offers.get(item.id) for item in troop.bought}
    stats = zip(STAT_HEADINGS, stat_line(profile, troop.defence), strict=False)
    return DraftRow(
        list(place),
        profile.name,
        sum(count * _cost(plan, each) for each, count in fielded.items()),
        " · ".join(f"{heading}\N{NO-BREAK SPACE}{value}" for heading, value in stats),
        [{"value": key, "label": find(key).name, "points": cost} for key, cost in costs.items()],
    )


def _cost(plan: Plan, troop: Troop) -> int:
    """With options, Might, Will and Fate priced as in an army."""
    bought = [item.id for item in troop.bought]
    unit = Unit(
        profile=troop.printed.id,
        options=bought,
        might=troop.might,
        will=troop.will,
        fate=troop.fate,
    )
    line = line_of(unit, plan.library)
    return troop.profile.points + line.each - line.base


def _words(plan: Plan, parts: list[tuple[Place, str, Json]]) -> Iterator[DraftNote]:
    for place, form, part in parts:
        with suppress(BadInput):
            if words := _in_words(plan, place, form, part):
                yield DraftNote(list(place), words)


def _in_words(plan: Plan, place: Place, form: str, part: Json) -> str:
    if form == "Rule" and (rule := sound(Rule, part)):
        return rule_in_words(plan, rule)
    if form == "TwistSpec" and (twist := sound(TwistSpec, part)):
        return twist_in_words(plan, twist)
    if form == "ClauseSpec" and (clause := sound(ClauseSpec, part | {"reason": ""})):
        wins = "at_best_a_draw" not in place
        wording = victory.win_in_words if wins else victory.draw_at_best_in_words
        return " ".join(wording(plan, clause))
    if form == "DrawSpec" and (draw := sound(DrawSpec, part | {"reason": ""})):
        return f"With no win, it is a draw if {condition_in_words(plan, draw.when)}."
    if form == "AwardSpec" and (award := sound(AwardSpec, part)):
        return victory.award_in_words(plan, award)
    if form == "Milestone" and (milestone := sound(Milestone, part)) and milestone.when:
        return f"It is reached once {condition_in_words(plan, milestone.when)}."
    if form == "AreaSpec" and (area := sound(AreaSpec, part)):
        return sentence(area_in_words(plan, area))
    if form == "Selector" and (who := sound(Selector, part)):
        return f"That is {counted(len(plan.models(who)), 'model')}."
    if form == "VictorySpec":
        return _ending(plan, part)
    return ""


def _ending(plan: Plan, part: Json) -> str:
    wins = [clause | {"reason": ""} for clause in part.get("wins", [])]
    spec = sound(VictorySpec, part | {"wins": wins})
    return f"The battle ends {victory.ending_in_words(plan, spec)}" if spec else ""
