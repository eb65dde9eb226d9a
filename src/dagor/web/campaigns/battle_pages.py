"""A campaign battle's page: agreeing how to fight it, entering its result, and its report."""

from __future__ import annotations

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.urls import reverse

from dagor.battles.reports import BattleReport
from dagor.content.files import Source
from dagor.content.open_scenarios import open_scenarios
from dagor.core.errors import BadInput
from dagor.web.campaigns import battles, shown
from dagor.web.campaigns.access import Visit, visit_to
from dagor.web.campaigns.acting import Deeds, act
from dagor.web.campaigns.casualties import EnteredResult, troops_of
from dagor.web.campaigns.fronts import front_of
from dagor.web.campaigns.models import WAYS, Clash
from dagor.web.companies.forms import page, reason_in, whole

_MOST_BATTLES = 2**31 - 1


def clash_of(visit: Visit, number: int) -> Clash:
    clashes = Clash.objects.filter(campaign=visit.row, number=min(number, _MOST_BATTLES))
    if (clash := clashes.first()) is None:
        raise Http404("This campaign has no record of that battle.")
    return clash


def sees_the_lists(visit: Visit, clash: Clash) -> bool:
    """Only those who are in it, once it has begun. A bots' battle is behind a curtain."""
    if visit.sees_everything:
        return True
    seats = [visit.seat] if clash.way == "bots" else visit.own
    begun = clash.settled or clash.way in ("screen", "table")
    return begun and any(seat and seat.faction in clash.factions for seat in seats)


def ground_of(clash: Clash) -> str:
    if clash.game_id:
        return f"/games/{clash.game_id}"
    return reverse("companion", args=[clash.table_id]) if clash.table_id else ""


@page
def battle(request: HttpRequest, campaign_id: str, number: int) -> HttpResponse:
    visit = visit_to(request, campaign_id)
    if battles.collect(visit.row.id):
        visit = visit_to(request, campaign_id)
    clash = clash_of(visit, number)
    if request.method == "POST":
        return act(visit, lambda fresh: _deeds(fresh, number))
    sees, own = sees_the_lists(visit, clash), [s for s in visit.own if s.faction in clash.factions]
    told = shown.story(visit.row, visit.seat, clash.turn, clash.turn)
    return shown.show(
        visit,
        "battle",
        clash=clash,
        lines=[e["text"] for each in told for e in each.events if e.get("battle") == number],
        report=BattleReport.model_validate(clash.report) if sees and clash.report else None,
        ground=ground_of(clash) if own else "",
        **{} if clash.settled else _waiting(visit, clash, sees),
    )


def _waiting(visit: Visit, clash: Clash, sees: bool) -> dict[str, Any]:
    opened, library = visit.opened, visit.opened.campaign.library
    battle = opened.campaign.battle(clash.number)
    people = opened.people_in(clash)
    own = [seat for seat in people if seat in visit.own]
    others = [clash.wishes[s.faction] for s in people if s.faction in clash.wishes and s not in own]
    proposals = battle.proposals if own else {}
    return {
        "standing": shown.standing_of(opened, clash),
        "sides": battle.side_names,
        "scenario": open_scenarios().find(battle.scenario),
        "scenarios": battle.scenarios(),
        "either": front_of(visit.row.kind).why_either_may_ask_for_bots(opened.campaign, battle),
        "proposals": [
            (opened.seat(faction), open_scenarios().find(wanted))
            for faction, wanted in proposals.items()
        ],
        "own": own,
        "wishes": [(s, WAYS[clash.wishes[s.faction]]) for s in people if s.faction in clash.wishes],
        "ways": WAYS,
        "likeliest": others[0] if others else visit.row.way,
        "to_confirm": clash.report and any(seat.faction not in clash.agreed for seat in own),
        "armies": [(each, troops_of(each, library)) for each in battle.contingents if sees],
    }


def _result_in(form: QueryDict) -> EnteredResult:
    tolls: dict[str, dict[str, object]] = {}
    for name in form:
        what, _, key = name.partition(":")
        if key and (value := form.get(name, "").strip()):
            tolls.setdefault(key, {})[what] = value if what == "found" else whole(value, "toll")
    if "winner" not in form:
        raise BadInput("Say who won.")
    given = {"winner": form["winner"] or None, "tolls": tolls}
    return Source("The result", given).parse(EnteredResult)


def _deeds(visit: Visit, number: int) -> Deeds:
    form, parley = visit.request.POST, battles.Parley(visit, number)

    def wish() -> str | None:
        way = next((each for each in WAYS if each == form.get("way")), None)
        if way is None:
            raise BadInput("Choose a way to fight the battle.")
        parley.wish(way)
        return ground_of(parley.clash) if parley.clash.way == "screen" else None

    def rule(stands: bool) -> None:
        battles.rule(visit.opened, number, stands, visit.organiser(), reason_in(visit.request))

    return {
        "way": wish,
        "scenario": lambda: parley.propose_scenario(form.get("scenario", "")[:80]),
        "again": parley.begin_again,
        "enter": lambda: parley.enter(_result_in(form)),
        "confirm": lambda: parley.confirm(whole(form.get("proposal", ""), "proposal")),
        "stands": lambda: rule(True),
        "bots": lambda: rule(False),
    }
