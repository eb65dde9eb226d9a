"""What the campaign pages show whatever the kind: who is awaited, the news, and the recap."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.http import HttpResponse
from django.utils import timezone

from dagor.campaigns.chronicle import Chapter, chapters
from dagor.games.sbg.text.wording import listed
from dagor.web.campaigns.access import Visit
from dagor.web.campaigns.fronts import front_of
from dagor.web.campaigns.keeping import OpenCampaign, events_of
from dagor.web.campaigns.models import WAYS, CampaignSeat, Clash, StoredCampaign
from dagor.web.companies import forms
from dagor.web.safekeeping.troubles import stalled

LONG_AWAY = timedelta(days=5)
"""A player who has given no order for so long is shown a recap."""
_RECAPPED = 4
_ROUTINE = frozenset(
    {"march", "order", "points", "placed", "tactics", "militia", "militia-revealed", "proposal"}
    | {"battle", "arrival", "spurned", "retreat"}
)
_NAMED = 3
"""With more factions awaited than this, their players' names are left to the list of players."""


@dataclass
class Company:
    """A seat, as everyone sees it."""

    seat: CampaignSeat
    colour: str
    awaited: bool
    ready: bool
    yours: bool


@dataclass
class Fixture:
    """A battle that is waiting, as everyone sees it."""

    clash: Clash
    sides: str
    standing: str
    yours: bool


def company_of(visit: Visit) -> list[Company]:
    campaign, front = visit.opened.campaign, front_of(visit.row.kind)
    awaited, ready, own = campaign.awaited(), campaign.ready(), visit.own
    return [
        Company(
            seat,
            front.colour(campaign, seat.faction),
            seat.faction in awaited if campaign.call else bool(seat.errand),
            seat.faction in ready,
            seat in own,
        )
        for seat in visit.opened.seats
    ]


def standing_of(opened: OpenCampaign, clash: Clash) -> str:
    awaited = listed([opened.seat(each).name for each in opened.awaited_in(clash)])
    if not clash.way:
        return f"Waiting for {awaited} to choose how to fight it"
    if clash.way == "table" and clash.report:
        return f"Waiting for {awaited} to confirm the result"
    return f"Being fought {WAYS[clash.way]}"  # type: ignore[index]


def fixtures_of(visit: Visit) -> list[Fixture]:
    opened, own = visit.opened, {seat.faction for seat in visit.own}
    return [
        Fixture(
            clash,
            " against ".join(opened.campaign.battle(clash.number).side_names),
            standing_of(opened, clash),
            not own.isdisjoint(clash.factions),
        )
        for clash in (opened.clashes if opened.campaign.state.battles else [])
    ]


def awaited_in_words(opened: OpenCampaign) -> str:
    campaign, row = opened.campaign, opened.row
    if row.over:
        winners = [campaign.name_of(each) for each in campaign.state.winners]
        return f"Victory for {listed(winners)}" if winners else "The campaign is over"
    if row.is_resting:
        return "The computer has stopped, having played many turns alone"
    if campaign.call is None:
        count = len(campaign.state.battles)
        return f"Waiting for {count} battles" if count > 1 else "Waiting for a battle"
    seats = [seat for seat in map(opened.seat, campaign.awaited()) if seat.errand]
    people = [s.name if len(seats) > _NAMED else f"{s.name} ({s.holder or 'open'})" for s in seats]
    return f"Waiting for {listed(people) if people else 'the computer'}"


def story(row: StoredCampaign, seat: CampaignSeat | None, first: int, last: int) -> list[Chapter]:
    """Some turns as a seat was told them, or as the public was."""
    return chapters(events_of(row, first, last), seat.number if seat else None)


def recap_for(row: StoredCampaign, seat: CampaignSeat) -> list[Chapter] | None:
    """What mattered in the last few turns, for a player who has been long away."""
    if timezone.now() - seat.acted < LONG_AWAY:
        return None
    told = story(row, seat, row.turn - _RECAPPED + 1, row.turn)
    kept = [Chapter(c.turn, [e for e in c.events if e["kind"] not in _ROUTINE]) for c in told]
    return [chapter for chapter in kept if chapter.events]


def show(visit: Visit, template: str, **context: Any) -> HttpResponse:
    """A page in the campaign's frame."""
    opened, front = visit.opened, front_of(visit.row.kind)
    frame = {
        "visit": visit,
        "row": visit.row,
        "front": front,
        "own_pages": front.links(visit),
        "heading": front.heading(opened.campaign),
        "awaited": awaited_in_words(opened),
        "trouble": stalled.get(visit.row.id, "") if visit.row.due else "",
        "company": company_of(visit),
        "size": front.size(opened.campaign),
        "folder": f"dagor/campaigns/{visit.row.kind}/",
    }
    return forms.show(visit.request, f"campaigns/{template}", **frame | context)
