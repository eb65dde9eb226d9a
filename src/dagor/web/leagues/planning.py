"""The forms before a battle: the underdog's plan for it, and a Local Scout's move of terrain."""

from __future__ import annotations

from itertools import combinations
from typing import Any

from django.http import QueryDict

from dagor.battles import missions
from dagor.battles.orders import pieces_to_shift, scenario_of
from dagor.battles.terrain_shifts import FURTHEST, TerrainShift
from dagor.companies.book import MERCENARY
from dagor.companies.engagements import rescuers
from dagor.companies.lineups import MOST_MERCENARIES, cost_of_hires
from dagor.companies.manager import hires_for
from dagor.content.files import Source
from dagor.web.handbook.entries import listing_for
from dagor.web.handbook.maps import piece_labels
from dagor.web.leagues.meetings import Host, Meeting, Plan

_PLAIN = "plain"


def choices_for(meeting: Meeting) -> dict[str, Any]:
    book, budget = meeting.book, meeting.budget(meeting.chooser)
    options = book.profile(MERCENARY).options
    kits = [gear for count in range(3) for gear in combinations(sorted(options), count)]
    plan, rosters = meeting.plan, meeting.rosters
    suggested = hires_for(rosters[meeting.chooser], budget)
    hired = plan.hires.get(meeting.chooser, suggested) if plan else suggested
    return {
        "way": plan.way if plan else "screen" if meeting.league.solo else "table",
        "scenarios": missions.missions(len(rosters)),
        "rescuers": [rosters[at].company.name for at in rescuers(rosters)],
        "budget": budget,
        "kits": [
            (_value(gear), ", ".join(map(book.item_name, gear)), cost_of_hires(book, [gear]))
            for gear in kits
        ],
        "hires": [*map(_value, hired), *[""] * (len(suggested) - len(hired))],
        "hired": len(plan.hires.get(plan.by, ())) if plan and plan.by not in plan.hosts else 0,
    }


def _value(gear: tuple[str, ...] | list[str]) -> str:
    return " ".join(sorted(gear)) or _PLAIN


def plan_in(given: QueryDict, meeting: Meeting, hosts: dict[int, Host]) -> Plan:
    chooser = meeting.chooser
    hires = [each for each in given.getlist("hire")[: MOST_MERCENARIES + 1] if each]
    parts = {"attack": chooser, "defend": 1 - chooser} if len(meeting.contestants) == 2 else {}
    written = {
        "way": given.get("way"),
        "by": chooser,
        "scenario": given.get("scenario") or None,
        "attacker": parts.get(given.get("part", "")),
        "hires": {chooser: [[] if each == _PLAIN else each.split() for each in hires]},
        "bowmen": [chooser] if "bows" in given else [],
        "real_dice": "real_dice" in given,
    }
    return Source("The plan", written).parse(Plan).model_copy(update={"hosts": hosts})


def ground_for(meeting: Meeting) -> dict[str, Any]:
    order, packs = meeting.engagement.order, meeting.book.library
    listing, pieces = listing_for(scenario_of(order, packs).spec), pieces_to_shift(order, packs)
    find = listing.plan.library.terrain.find
    return {
        "listing": listing,
        "details": {"labels": piece_labels(listing.plan, pieces)},
        "pieces": [(at, find(piece.kind).name) for at, piece in pieces.items()],
        "furthest": FURTHEST,
    }


def shift_in(given: QueryDict) -> TerrainShift | None:
    if not given.get("piece"):
        return None
    written = {key: given[key] for key in TerrainShift.model_fields if given.get(key)}
    return Source("The scout's move", written).parse(TerrainShift)
