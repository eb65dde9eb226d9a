"""The list of campaigns, and the ways into one: founding, importing, joining and watching."""

from __future__ import annotations

import binascii
from base64 import b64decode, b64encode

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from dagor.campaigns.kinds import KINDS
from dagor.content import files
from dagor.content.files import Source
from dagor.core.errors import BadInput
from dagor.web.accounts.models import LONGEST_NAME, Player
from dagor.web.accounts.players import invited_player, turn_away_strangers, visitor_of
from dagor.web.campaigns import founding, seating
from dagor.web.campaigns.access import admit_to_gallery, campaigns_of
from dagor.web.campaigns.fronts import Offer, front_of, hosted_kinds
from dagor.web.campaigns.organising import HOURS, terms_in
from dagor.web.companies.forms import page, show, whole
from dagor.web.downloads import download
from dagor.web.packs.editions import library_in_force
from dagor.web.safekeeping.receipts import once

MOST_LISTED = 200


def _named(request: HttpRequest) -> Player:
    return invited_player(request, request.POST.get("own_name", ""))


@page
def index(request: HttpRequest) -> HttpResponse:
    rows, fault = campaigns_of(request), ""
    if request.method == "POST":
        try:
            if (upload := request.FILES.get("file")) is None:
                raise BadInput("Choose a campaign's file.")
            row = founding.bring_in(_named(request), upload.read(), upload.name or "The file")
            return redirect("campaign-organise", row.id)
        except BadInput as error:
            fault = str(error)
    kinds = hosted_kinds()
    return show(
        request,
        "campaigns/index",
        rows=[(row, KINDS.find(row.kind).name) for row in rows[:MOST_LISTED]],
        kinds=kinds,
        fault=fault,
        longest=LONGEST_NAME,
    )


def _kind_in(request: HttpRequest) -> str:
    kind = request.GET.get("kind", "world")
    founding.require_hosted(kind)
    return kind


def _uploaded_map(request: HttpRequest) -> tuple[str, bytes]:
    """One that is uploaded is carried in the form until the campaign is founded."""
    if "shipped" in request.POST:
        return "", b""
    if upload := request.FILES.get("map"):
        return upload.name or "The map", upload.read(files.MOST_BYTES + 1)
    try:
        return request.POST.get("map_name", "")[:200], b64decode(request.POST.get("map_text", ""))
    except (binascii.Error, ValueError):
        raise BadInput("The map did not arrive whole. Choose its file again.") from None


def _wish_in(request: HttpRequest, kind: str, offers: list[Offer]) -> founding.Founding:
    form = request.POST
    seats = [
        {"faction": each.id, "by": by, "name": form.get(f"guest:{each.id}", "")}
        for each in offers
        if (by := form.get(f"by:{each.id}"))
    ]
    turns = form.get("turns", "").strip()
    given = terms_in(form) | {
        "kind": kind,
        "seats": seats,
        "turns": whole(turns, "turn limit") if turns else None,
        "options": {k.removeprefix("option:"): form[k] for k in form if k.startswith("option:")},
    }
    return Source("The campaign", given).parse(founding.Founding)


def _found(player: Player, wish: founding.Founding, source: Source | None) -> str:
    row = founding.found(player, wish, source)
    invites = any(each.by == "link" for each in wish.seats)
    return reverse("campaign-organise", args=[row.id]) if invites else row.address


@page
def new(request: HttpRequest) -> HttpResponse:
    turn_away_strangers(request)
    kind, form, library = _kind_in(request), request.POST, library_in_force()
    front, fault, source = front_of(kind), "", None
    offers, (name, content) = front.factions(None, library), _uploaded_map(request)
    try:
        if name:
            wanted = files.loaded(content, name)
            offers, source = front.factions(wanted, library), wanted
        if form.get("do") == "found" and "map" not in request.FILES:
            wish, player = _wish_in(request, kind, offers), _named(request)
            return redirect(once(request, lambda: _found(player, wish, source)))
    except BadInput as error:
        fault = str(error)
    first = next((each for each in offers if each.usual), None)
    usual = {o.id: "me" if o is first else "computer" if o.usual else "" for o in offers}
    return show(
        request,
        "campaigns/new",
        kind=KINDS.find(kind),
        front=front,
        folder=f"dagor/campaigns/{kind}/",
        offers=[
            (each, form.get(f"by:{each.id}", usual[each.id]), form.get(f"guest:{each.id}", ""))
            for each in offers
        ],
        map_name=name if source else "",
        map_text=b64encode(content).decode() if source else "",
        terms=form or front.usual_terms,
        hours=HOURS,
        fault=fault,
        longest=LONGEST_NAME,
    )


@page
def shipped_map(request: HttpRequest) -> HttpResponse:
    file = front_of(_kind_in(request)).map_file
    return download(file.stem, "yaml", file.read_bytes(), "application/yaml")


@page
def join(request: HttpRequest, invitation: str) -> HttpResponse:
    """Only a POST takes the seat, since chat programs open every link to make a preview of it."""
    seat, fault = seating.seat_offered_by(invitation), ""
    bar = seating.bar_to_joining(seat, visitor_of(request))
    if request.method == "POST" and not bar:
        try:
            return redirect(seating.join(invitation, _named(request)).address)
        except (BadInput, PermissionDenied, Http404) as error:
            fault = str(error)
    return show(request, "campaigns/join", seat=seat, bar=bar, fault=fault, longest=LONGEST_NAME)


@page
def watch(request: HttpRequest, token: str) -> HttpResponse:
    return redirect(admit_to_gallery(request, token).address)
