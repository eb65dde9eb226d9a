"""A faction's other pages: its Battle Company, and the link that seats a guest with its allies."""

from __future__ import annotations

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpResponse

from dagor.campaigns.palantir.war import guest_of
from dagor.companies.book import book_of
from dagor.companies.company import Company
from dagor.companies.files import company_from
from dagor.content import files
from dagor.core.errors import BadInput
from dagor.web.accounts.showing import shareable
from dagor.web.campaigns import shown
from dagor.web.campaigns.access import Visit
from dagor.web.campaigns.acting import Deeds, act
from dagor.web.campaigns.models import CampaignSeat
from dagor.web.campaigns.palantir.coordinating import war_of
from dagor.web.campaigns.play_pages import desk_of
from dagor.web.companies.forms import require_revision, whole
from dagor.web.companies.keeping import open_company
from dagor.web.companies.shown import Sheet
from dagor.web.companies.steps import deal_in
from dagor.web.leagues.access import companies_of, company_of

_LINES = 40


def faction_at(visit: Visit) -> CampaignSeat | None:
    """The seat that the visitor commands, unless that is a guest's."""
    seat = visit.seat
    return seat if seat and seat.faction in war_of(visit).state.realms else None


def _seat(visit: Visit) -> CampaignSeat:
    if (seat := faction_at(visit)) is None:
        raise PermissionDenied("This page is for a faction's own player, with the curtain lifted.")
    return seat


def company(visit: Visit) -> HttpResponse:
    seat, request = _seat(visit), visit.request
    if request.method == "POST":
        return act(visit, _company_deeds)
    view = war_of(visit).view(seat.faction)
    sheet = Sheet(view.company) if view.company else None
    may_enter = not view.state.priority and not visit.row.over
    return shown.show(
        visit,
        "palantir/company",
        seat=seat,
        sheet=sheet,
        entries=len(view.realm.company) if view.realm else 0,
        lines=sheet.history[:_LINES] if sheet else [],
        question=view.company_question,
        managed=view.realm and view.realm.standing.manage_company,
        may_enter=may_enter,
        companies=companies_of(request) if may_enter else [],
    )


def _company_deeds(visit: Visit) -> Deeds:
    seat, request, war = _seat(visit), visit.request, war_of(visit)
    desk, form, faction = desk_of(visit, seat), request.POST, seat.faction

    def own() -> Company:
        if file := request.FILES.get("file"):
            source = files.loaded(file.read(), file.name or "The company")
            return company_from(source, book_of(war.library))
        if not form.get("company"):
            raise BadInput("Choose one of your companies, or a company's file.")
        row, league = company_of(request, form.get("company", ""))
        league.require_command(row)
        return open_company(row).ledger.company

    def enter() -> None:
        war.enter_company(faction, own())
        desk.commit("company")
        messages.success(request, "The company takes the field.")

    def choose() -> None:
        if war.company_choice(faction, form.get("answer", ""), whole(form.get("step", ""), "step")):
            desk.commit("company")

    def deal() -> None:
        require_revision(request, len(war.state.realms[faction].company))
        war.company_deal(faction, deal_in(form))
        desk.commit("company")

    return {"enter": enter, "choose": choose, "deal": deal}


def guest(visit: Visit) -> HttpResponse:
    host = _seat(visit)
    seat = next((s for s in visit.opened.seats if s.faction == guest_of(host.faction)), None)
    is_open = seat is not None and seat.player_id is None and not seat.by_computer
    link = (
        shareable(visit.request, f"/campaigns/join/{seat.invitation}") if seat and is_open else None
    )
    return shown.show(visit, "palantir/guest", seat=host, guest=seat, link=link)
