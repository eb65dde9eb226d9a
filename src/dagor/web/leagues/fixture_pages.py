"""A battle's page, from its plan to both aftermaths, and the page on which it is corrected."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from dagor.battles import missions
from dagor.companies.costs import effective_rating_of
from dagor.companies.leagues.amending import amended, members_in
from dagor.companies.lineups import has_sellswords
from dagor.core.errors import BadInput
from dagor.web.accounts.players import turn_away_strangers
from dagor.web.accounts.showing import told
from dagor.web.companies import forms
from dagor.web.companies.forms import page, reason_in, require_revision, show
from dagor.web.companies.shown import lines_of
from dagor.web.leagues import careers, grounds, planning, rulings
from dagor.web.leagues.access import Visit, visit_to
from dagor.web.leagues.hosts import hosts_in
from dagor.web.leagues.meetings import Host, Meeting, collect, fixtures, meeting_to_change
from dagor.web.leagues.models import OPEN, Contestant, Fixture, League, StoredCompany
from dagor.web.matches.choosing import armies_on_offer

_MOST_WOUNDS = 999


def _found(request: HttpRequest, fixture_id: str) -> tuple[Meeting, Visit]:
    turn_away_strangers(request)
    league = League.objects.filter(fixture=fixture_id).select_related("organiser").first()
    if league is None:
        raise Http404
    visit = visit_to(request, league)
    collect(league)
    return Meeting(league, fixtures().get(id=fixture_id)), visit


def _ground(fixture: Fixture) -> str:
    if fixture.game_id:
        return f"/games/{fixture.game_id}"
    return reverse("companion", args=[fixture.table_id]) if fixture.table_id else ""


@dataclass
class Corner:
    """One company, as the page shows it."""

    contestant: Contestant
    effective: int
    yours: bool
    host: Host | None
    has_sellswords: bool


@page
def fixture(request: HttpRequest, fixture_id: str) -> HttpResponse:
    meeting, visit = _found(request, fixture_id)
    if request.method == "POST":
        return forms.carry_out(request, _Deeds(meeting, visit).by_name())
    row, plan, companies = meeting.fixture, meeting.plan, meeting.battle.companies
    hosts = plan.hosts if plan else {}
    corners = [
        Corner(
            each,
            effective_rating_of(roster),
            visit.commands(each.company),
            hosts.get(at),
            has_sellswords(roster),
        )
        for at, (each, roster) in enumerate(zip(meeting.contestants, meeting.rosters, strict=True))
    ]
    context: dict[str, Any] = {}
    if row.stage == "arranged":
        context = planning.choices_for(meeting) | {"chooser": corners[meeting.chooser]}
        context |= armies_on_offer(request, meeting.book.library)
        if plan is not None:
            owed = len(context["rescuers"])
            wanted = missions.RESCUE if owed else plan.scenario
            context["scenario"] = next((p for p in missions.missions() if p.id == wanted), None)
            context["proposer"] = companies[plan.by]
            if plan.attacker is not None and owed != 1:
                context["attacker"] = companies[plan.attacker]
    elif row.engagement is not None:
        context["notes"] = [note for each in meeting.engagement.lineups for note in each.notes]
    if scout := meeting.scout:
        context["scout"] = scout.company
        context |= planning.ground_for(meeting) if visit.commands(scout.company) else {}
    return show(
        request,
        "leagues/fixture",
        league=meeting.league,
        visit=visit,
        meeting=meeting,
        fixture=row,
        battle=meeting.battle,
        plan=plan,
        report=meeting.report,
        corners=corners,
        plays=any(each.yours for each in corners),
        seated=any(visit.owns(each) for each in companies) or meeting.league.solo,
        ground=_ground(row),
        tales=[(each.row, lines_of(each.ledger, row.id)) for each in meeting.companies],
        stamp=row.revision + sum(each.revision for each in companies),
        unsettled=row.stage in OPEN or any(each.aftermath for each in companies),
        to_accept=any(each.yours and not each.contestant.agrees for each in corners),
        to_finish=_to_finish(meeting, visit),
        **context,
    )


@page
def onward(request: HttpRequest, fixture_id: str) -> HttpResponse:
    """From the table or the companion, straight to the visitor's aftermath if it has begun."""
    meeting, visit = _found(request, fixture_id)
    own = _to_finish(meeting, visit)
    return redirect("aftermath", own.id) if own else redirect(meeting.fixture.address)


def _to_finish(meeting: Meeting, visit: Visit) -> StoredCompany | None:
    for row in meeting.battle.companies:
        if visit.commands(row) and row.aftermath and row.aftermath["battle"] == meeting.fixture.id:
            return row
    return None


class _Deeds:
    def __init__(self, meeting: Meeting, visit: Visit) -> None:
        self._seen, self.visit, self.request = meeting, visit, visit.request

    def by_name(self) -> dict[str, forms.Deed]:
        deeds = (self.propose, self.accept, self.decline, self.scout, self.restart)
        return {deed.__name__: deed for deed in (*deeds, self.confirm, self.award, self.waive)}

    def _meeting(self) -> Meeting:
        meeting = meeting_to_change(self._seen.league, self._seen.fixture.id)
        require_revision(self.request, meeting.fixture.revision)
        return meeting

    def _own(self, meeting: Meeting, deed: str) -> Contestant:
        """The visitor's company. Of two, the one that has yet to agree."""
        ranked = sorted(meeting.contestants, key=lambda each: each.agrees)
        own = next((each for each in ranked if self.visit.commands(each.company)), ranked[0])
        self.visit.require_command(own.company)
        self.visit.account_for(own.company, deed)
        return own

    def _begin(self, meeting: Meeting) -> str | None:
        meeting.begin_if_agreed(self.visit.player)
        if meeting.league.solo:
            careers.set_rivals_on_each_other(meeting.league)
        return self._onward(meeting)

    def _onward(self, meeting: Meeting) -> str | None:
        plan = meeting.plan
        plays = any(self.visit.owns(c.company) and not c.by_bot for c in meeting.contestants)
        return _ground(meeting.fixture) if plays and plan and plan.way != "bots" else None

    def propose(self) -> str | None:
        meeting = self._meeting()
        chooser = meeting.contestants[meeting.chooser].company
        self.visit.require_command(chooser)
        self.visit.account_for(chooser, "proposes a battle.")
        given, hosts = self.request.POST, hosts_in(self.request, meeting, meeting.chooser)
        meeting.propose(planning.plan_in(given, meeting, hosts), "bot" in given)
        return self._begin(meeting)

    def accept(self) -> str | None:
        meeting = self._meeting()
        at = meeting.contestants.index(self._own(meeting, "accepts a battle."))
        given, hosts = self.request.POST, hosts_in(self.request, meeting, at)
        meeting.accept(at, hosts, "bows" in given, "bot" in given)
        return self._begin(meeting)

    def decline(self) -> str:
        meeting = self._meeting()
        self._own(meeting, "declines a challenge.")
        meeting.require("arranged")
        if meeting.fixture.round:
            raise BadInput("Only the organiser can call off a battle of a round.")
        rulings.call_off(meeting)
        return meeting.league.address

    def scout(self) -> str | None:
        meeting = self._meeting()
        if meeting.scout is None:
            raise BadInput("No scout is waiting to choose.")
        self.visit.require_command(meeting.scout.company)
        self.visit.account_for(meeting.scout.company, "sends out its scout.")
        meeting.shift(planning.shift_in(self.request.POST))
        meeting.take_the_field(self.visit.player)
        meeting.save()
        return self._onward(meeting)

    def restart(self) -> str:
        meeting = self._meeting()
        self._own(meeting, "begins a battle again.")
        meeting.require("fighting")
        if not (_ground(meeting.fixture) or meeting.scout):
            self.visit.log(f"begins {meeting.battle.headline} again, since it had been deleted.")
            meeting.take_the_field(self.visit.player)
            meeting.save()
        return meeting.fixture.address

    def _ruling(self) -> tuple[Meeting, str]:
        self.visit.require_organiser()
        return self._meeting(), reason_in(self.request)

    def confirm(self) -> None:
        meeting, reason = self._ruling()
        meeting.conclude(grounds.proposed_at(meeting.fixture, self.visit.player))
        self.visit.log(f"confirms a result: {meeting.battle.headline}.", reason)

    def award(self) -> None:
        meeting, reason = self._ruling()
        rulings.award(meeting, self.request.POST.get("winner", ""))
        self.visit.log(f"awards a result: {meeting.battle.headline}.", reason)

    def waive(self) -> str:
        meeting, reason = self._ruling()
        rulings.call_off(meeting)
        self.visit.log(f"calls off {meeting.battle.headline}.", reason)
        return meeting.league.address


@page
def correct(request: HttpRequest, fixture_id: str) -> HttpResponse:
    """The first submission shows what would change, and the second changes it."""
    meeting, visit = _found(request, fixture_id)
    visit.require_organiser()
    report, given = meeting.report, request.POST
    if report is None:
        raise BadInput("This battle has no report, so there is nothing to correct.")
    engagement, effects, fault = meeting.engagement, [], ""
    if request.method == "POST":
        try:
            deeds = {
                each.id: (
                    forms.whole(given.get(f"wounds.{each.id}", ""), "wounds", _MOST_WOUNDS),
                    f"fell.{each.id}" in given,
                )
                for each in members_in(report, engagement)
            }
            report = amended(report, engagement, given.get("winner") or None, deeds)
            if "apply" not in given:
                effects = rulings.effects(meeting, report)
            else:
                with transaction.atomic():
                    fresh, reason = (
                        meeting_to_change(meeting.league, fixture_id),
                        reason_in(request),
                    )
                    require_revision(request, fresh.fixture.revision)
                    rulings.correct(fresh, report, visit.player.name, reason)
                    visit.log(f"corrects {report.scenario_name}: {fresh.battle.headline}.", reason)
                return told(request, "The result is corrected.", meeting.fixture.address)
        except forms.REFUSALS as refusal:
            fault = forms.in_words(refusal)
    return show(
        request,
        "leagues/correct",
        league=meeting.league,
        fixture=meeting.fixture,
        report=report,
        members=members_in(report, engagement),
        effects=effects,
        fault=fault,
    )
