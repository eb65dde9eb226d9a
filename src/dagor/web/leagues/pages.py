"""A league's own pages: founding it, joining it, its standings, and the site to download."""

from __future__ import annotations

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone

from dagor.companies.leagues.standings import Terms
from dagor.core.errors import BadInput
from dagor.web.accounts.models import LONGEST_NAME, Player
from dagor.web.accounts.players import invited_player, turn_away_strangers, visitor_of
from dagor.web.companies.forms import carry_out, page, require_revision, show, whole
from dagor.web.companies.keeping import open_company
from dagor.web.downloads import download
from dagor.web.leagues import careers, running
from dagor.web.leagues.access import Visit, league_of
from dagor.web.leagues.annals import Annals
from dagor.web.leagues.forms import TermsForm
from dagor.web.leagues.meetings import collect
from dagor.web.leagues.models import League, Membership, Minute, StoredCompany
from dagor.web.leagues.site import site_of
from dagor.web.problems import problem
from dagor.web.safekeeping.receipts import once

_LATEST = 12
_A_PAGE = 100
"""Of the chronicle and the log, for a reader who asks for more than the latest."""


def _named(request: HttpRequest) -> Player:
    return invited_player(request, request.POST.get("own_name", ""))


@page
def new(request: HttpRequest) -> HttpResponse:
    turn_away_strangers(request)
    form, fault = TermsForm(request.POST or None, "", Terms()), ""
    if form.is_valid():
        try:
            player, name = _named(request), form.cleaned_data["name"]
            return redirect(once(request, lambda: running.found(player, name, form.terms).address))
        except BadInput as error:
            fault = str(error)
    return show(request, "leagues/new", form=form, fault=fault, longest=LONGEST_NAME)


@page
def join(request: HttpRequest, invitation: str) -> HttpResponse:
    """The link is an invitation to the server too. It lapses if its organiser is shut out."""
    offered = League.objects.filter(invitation=invitation, solo=False, organiser__is_active=True)
    league, visitor, fault = offered.select_related("organiser").first(), visitor_of(request), ""
    if league is None:
        detail = "It has been withdrawn. Ask the league's organiser for a new one."
        return problem(request, 404, "No such invitation", detail)
    if visitor and Membership.objects.filter(league=league, player=visitor).exists():
        return redirect(league.address)
    if request.method == "POST":
        try:
            Membership.objects.get_or_create(league=league, player=_named(request))
            return redirect(league.address)
        except BadInput as error:
            fault = str(error)
    return show(request, "leagues/join", league=league, fault=fault, longest=LONGEST_NAME)


@page
def home(request: HttpRequest, league_id: str) -> HttpResponse:
    league, visit = league_of(request, league_id)
    collect(league)
    if request.method == "POST":
        return _act(league, visit)
    annals = Annals(league)
    unattached = StoredCompany.objects.filter(owner=visit.player, league=None)
    minutes = Minute.objects.filter(league=league).order_by("-id")
    leaf = whole(request.GET.get("page", "0"), "page", 10**6)
    shown = slice((leaf - 1) * _A_PAGE, leaf * _A_PAGE) if leaf else slice(_LATEST)
    return show(
        request,
        "leagues/league",
        league=league,
        visit=visit,
        annals=annals,
        own=[each for each in annals.active if visit.commands(each)],
        unattached=unattached if visit.is_member and not league.solo else [],
        chronicle=annals.chronicle(shown),
        minutes=minutes[shown],
        leaf=leaf,
        abridged=max(annals.battles_fought, minutes.count()) > shown.stop,
    )


def _act(league: League, visit: Visit) -> HttpResponse:
    request = visit.request
    if not visit.is_member:
        raise PermissionDenied("Only those who have joined this league can do that.")

    def named(place: League | None) -> StoredCompany:
        rows = StoredCompany.objects.filter(league=place)
        for row in rows if place else rows.filter(owner=visit.player):
            if row.id == request.POST.get("company"):
                visit.require_command(row)
                return row
        raise BadInput("That company is not one that you can use here.")

    def bring() -> None:
        company = open_company(named(None))
        running.enter(running.locked(league), company)
        visit.log(f"brings in {company.row.name}, rated {company.row.rating}.")

    def arrive() -> None:
        when = timezone.now() if "here" in request.POST else None
        StoredCompany.objects.filter(id=named(league).id).update(arrived=when)

    def challenge() -> str:
        own = named(league)
        visit.account_for(own, "makes a challenge.")
        return running.challenge(running.locked(league), own, request.POST.getlist("foe")).address

    def pair() -> None:
        visit.require_organiser()
        require_revision(request, running.locked(league).rounds)
        running.pair(league, request.POST.getlist("present"))

    if league.solo:
        return carry_out(
            request, {"next": lambda: careers.next_battle(running.locked(league)).address}
        )
    deeds = {"bring": bring, "arrive": arrive, "challenge": challenge, "pair": pair}
    return carry_out(request, deeds)


@page
def site(request: HttpRequest, league_id: str) -> HttpResponse:
    league, _ = league_of(request, league_id)
    collect(league)
    return download(league.name, "zip", site_of(league), "application/zip")
