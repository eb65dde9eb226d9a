"""The pages with the map: the hall with its curtain, a faction's desk, and the big screen."""

from __future__ import annotations

import re
from typing import Any
from urllib.parse import urlencode

from django.conf import settings
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.csrf import ensure_csrf_cookie

from dagor.web.accounts.players import is_private
from dagor.web.accounts.showing import shareable
from dagor.web.campaigns import running, seating, shown
from dagor.web.campaigns.access import Visit, visit_to
from dagor.web.campaigns.acting import Deeds, act, pause_in
from dagor.web.campaigns.desks import Desk
from dagor.web.campaigns.fronts import Point, front_of
from dagor.web.campaigns.lists import Workbench
from dagor.web.campaigns.models import CampaignSeat
from dagor.web.companies.forms import page
from dagor.web.models import MailWish

_POINT = re.compile(r"(-?\d{1,6}),(-?\d{1,6})", re.ASCII)


def point_in(request: HttpRequest) -> Point | None:
    """Where the map was tapped."""
    point = _POINT.fullmatch(request.GET.get("point", ""))
    return point and (float(point[1]), float(point[2]))


def desk_of(visit: Visit, seat: CampaignSeat | None) -> Desk[Any]:
    request = visit.request
    commander = visit.player if seat is not None and seat == visit.seat else None
    desk: Desk[Any] = Desk(visit.opened, seat, commander)
    desk.at = (request.POST if request.method == "POST" else request.GET).get("at", "")[:80]
    if point := point_in(request):
        desk.at = desk.front.place_at(desk, point)
    return desk


def _board(visit: Visit, desk: Desk[Any], template: str, **context: Any) -> HttpResponse:
    board, row = desk.front.board(desk), visit.row
    if "news" not in board:
        board["news"] = shown.story(row, desk.seat, row.turn - 1, row.turn)[::-1]
    return shown.show(
        visit,
        template,
        desk=desk,
        fixtures=shown.fixtures_of(visit),
        **{"places": desk.front.places(desk.campaign)} | context | board,
    )


def _everyones_deeds(visit: Visit) -> Deeds:
    return {
        "auto-resolve": lambda: running.auto_resolve(visit, pause_in(visit)),
        "play-on": lambda: running.play_on(visit),
    }


def _drop_curtain_on_arrival(visit: Visit) -> None:
    """Not when a public page that is open in another window only brings itself up to date."""
    if "X-Dagor-Update" not in visit.request.headers:
        visit.drop_curtain()


@page
def hall(request: HttpRequest, campaign_id: str) -> HttpResponse:
    """The public map. Where a laptop is passed round, coming here drops the curtain."""
    visit = visit_to(request, campaign_id)

    def deeds(visit: Visit) -> Deeds:
        faction, watchword = request.POST.get("faction", ""), request.POST.get("watchword", "")
        lift = {"lift": lambda: visit.lift_curtain(faction, watchword).address}
        return {**_everyones_deeds(visit), **lift}

    if request.method == "POST":
        return act(visit, deeds)
    if not visit.passes_the_laptop and visit.seat is not None:
        return redirect(visit.seat.address)
    _drop_curtain_on_arrival(visit)
    return _board(visit, desk_of(visit, None), "hall", private=is_private())


@page
def screen(request: HttpRequest, campaign_id: str) -> HttpResponse:
    """The same for everyone, whoever is signed in."""
    visit = visit_to(request, campaign_id)
    _drop_curtain_on_arrival(visit)
    gallery = shareable(request, f"/campaigns/watch/{visit.row.gallery}")
    spectator = Visit(request, visit.opened, None)
    context = {"gallery": gallery if visit.is_member else None}
    return _board(spectator, desk_of(spectator, None), "screen", **context)


@page
def own_page(request: HttpRequest, campaign_id: str, name: str) -> HttpResponse:
    """One that only this kind of campaign has."""
    visit = visit_to(request, campaign_id)
    if (view := front_of(visit.row.kind).pages().get(name)) is None:
        raise Http404("This campaign has no such page.")
    return view(visit)


def _behind_the_curtain(visit: Visit, faction: str) -> bool:
    seat = visit.opened.seat(faction)
    return seat in visit.own and not visit.may_read(seat)


@page
def desk(request: HttpRequest, campaign_id: str, faction: str) -> HttpResponse:
    visit = visit_to(request, campaign_id)
    if _behind_the_curtain(visit, faction):
        return redirect(visit.row.address)
    seat = visit.reading(faction)
    if request.method == "POST":
        back = f"{seat.address}?{urlencode({'at': request.POST.get('at', '')[:80]})}"
        return act(visit, lambda fresh: _deeds_at(fresh, faction), back.removesuffix("?at="))
    at = desk_of(visit, seat)
    words = at.front.in_words
    return _board(
        visit,
        at,
        "desk",
        seat=seat,
        sealed=None if at.sealed is None else words(at, at.sealed),
        shortcuts=[(each, words(at, each.order)) for each in at.shortcuts],
        recap=shown.recap_for(visit.row, seat) if at.commander else None,
        mails=settings.DAGOR_MAIL,
        wants_mail=settings.DAGOR_MAIL and MailWish.objects.filter(player=visit.player).exists(),
    )


def _deeds_at(visit: Visit, faction: str) -> Deeds:
    seat, form = visit.commanding(faction), visit.request.POST
    desk = desk_of(visit, seat)

    def watchword() -> None:
        seating.set_watchword(seat, form.get("watchword", ""))
        messages.success(visit.request, f"The watchword is {'set' if seat.watchword else 'off'}.")

    untimed: Deeds = {
        **_everyones_deeds(visit),
        "to-computer": lambda: seating.hand_over(visit, faction, True),
        "take-back": lambda: seating.hand_over(visit, faction, False),
        "watchword": watchword,
    }
    if form.get("do") in untimed:
        return untimed
    visit.opened.require_pause(pause_in(visit))
    timed: Deeds = {
        "seal": lambda: desk.seal(desk.draft),
        "unseal": desk.unseal,
        "clear": lambda: desk.redraft({}, lists_too=True),
        "take": lambda: desk.seal(desk.shortcut(form.get("shortcut", ""))),
        "adopt": lambda: desk.redraft(desk.shortcut(form.get("shortcut", "")), lists_too=True),
        **desk.front.deeds(desk, form),
    }
    return {name: _then_pass_on(visit, desk, deed) for name, deed in timed.items()}


def _then_pass_on(visit: Visit, desk: Desk[Any], deed: Any) -> Any:
    """After a command the map lets go of its place, and the curtain falls if nothing is left."""

    def done() -> object:
        before, onward = visit.row.revision, deed()
        if onward or visit.row.revision == before or desk.seat is None:
            return onward
        if visit.passes_the_laptop and not desk.front.has_more_to_do(desk):
            visit.drop_curtain()
            return visit.row.address
        return desk.seat.address

    return done


@page
@ensure_csrf_cookie
def army_list(request: HttpRequest, campaign_id: str, faction: str, key: str) -> HttpResponse:
    """A browser's history keeps the key, so a front must choose keys that tell nothing."""
    visit = visit_to(request, campaign_id)
    if _behind_the_curtain(visit, faction):
        return redirect(visit.row.address)
    seat = visit.commanding(faction)
    desk = desk_of(visit, seat)
    if not desk.is_drafting:
        return redirect(seat.address)
    path = f"{seat.address}/lists/{key}/{visit.row.pause}"
    return shown.show(visit, "list", seat=seat, builder=Workbench(desk, key).builder, path=path)
