"""Who may look at a campaign, who commands a faction, and who may read its secrets."""

from __future__ import annotations

from dataclasses import dataclass

from django.contrib.auth.hashers import check_password
from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest

from dagor.core.errors import BadInput
from dagor.web.accounts.models import Player
from dagor.web.accounts.players import is_private, signed_in, turn_away_strangers, visitor_of
from dagor.web.campaigns.keeping import MISSING, OpenCampaign, campaigns
from dagor.web.campaigns.models import CampaignSeat, StoredCampaign

_GALLERIES, _LIFTED = "galleries", "lifted-curtains"
_MOST_GALLERIES = 50


@dataclass
class Visit:
    """A campaign, and someone who may look at it. A spectator may be nobody."""

    request: HttpRequest
    opened: OpenCampaign
    player: Player | None

    @property
    def row(self) -> StoredCampaign:
        return self.opened.row

    @property
    def organises(self) -> bool:
        return self.player is not None and self.player.pk == self.row.organiser_id

    @property
    def own(self) -> list[CampaignSeat]:
        """The seats that the visitor holds, their guests' among them."""
        return [s for s in self.opened.seats if self.player and s.player_id == self.player.pk]

    @property
    def is_member(self) -> bool:
        return self.organises or bool(self.own)

    @property
    def passes_the_laptop(self) -> bool:
        """Each of their seats is then behind a curtain, of which one at a time is lifted."""
        return len(self.own) > 1 or any(seat.guest for seat in self.own)

    @property
    def is_one_browsers(self) -> bool:
        """Nobody plays, or is still to join, who would not be at the organiser's own browser."""
        seats, organiser = self.opened.seats, self.row.organiser_id
        return all(s.player_id == organiser or (s.by_computer and not s.player_id) for s in seats)

    @property
    def seat(self) -> CampaignSeat | None:
        """The one that the visitor commands at this moment."""
        if not self.passes_the_laptop:
            return next(iter(self.own), None)
        lifted = self.request.session.get(_LIFTED, {}).get(self.row.id)
        return next((seat for seat in self.own if seat.faction == lifted), None)

    @property
    def sees_everything(self) -> bool:
        return self.is_member if self.row.over else self.organises and self.row.all_seeing

    def may_read(self, seat: CampaignSeat) -> bool:
        return self.sees_everything or seat == self.seat

    def reading(self, faction: str) -> CampaignSeat:
        seat = self.opened.seat(faction)
        if not self.may_read(seat):
            raise PermissionDenied(f"Only the player of {seat.name} may see that.")
        return seat

    def commanding(self, faction: str) -> CampaignSeat:
        seat = self.opened.seat(faction)
        if seat != self.seat:
            raise PermissionDenied(f"Only the player of {seat.name} can do that.")
        return seat

    def member(self) -> Player:
        if self.player is None or not self.is_member:
            raise PermissionDenied("Only those who play in this campaign can do that.")
        return self.player

    def organiser(self) -> Player:
        if self.player is None or not self.organises:
            raise PermissionDenied("Only the campaign's organiser can do that.")
        return self.player

    def lift_curtain(self, faction: str, watchword: str) -> CampaignSeat:
        seat = self.opened.seat(faction)
        if seat not in self.own:
            raise PermissionDenied(f"{seat.name} is not played on this device.")
        if seat.watchword and not check_password(watchword, seat.watchword):
            raise BadInput(f"That is not the watchword of {seat.name}.")
        self.request.session[_LIFTED] = {self.row.id: faction}
        return seat

    def drop_curtain(self) -> None:
        self.request.session.pop(_LIFTED, None)

    def of(self, opened: OpenCampaign) -> Visit:
        """The same visit, to the campaign as it stands later."""
        return Visit(self.request, opened, self.player)


def visit_to(request: HttpRequest, campaign_id: str) -> Visit:
    """One that is not the visitor's business is answered for as one that does not exist."""
    known = campaign_id.isascii() and campaign_id.isalnum()
    row = campaigns().select_related("organiser").filter(id=campaign_id * known).first()
    if row is not None:
        visit = Visit(request, OpenCampaign(row), visitor_of(request))
        if visit.is_member or row.gallery in request.session.get(_GALLERIES, []):
            return visit
        if is_private():
            # Clearing cookies loses nothing there, but a rival's second browser gains nothing.
            return Visit(request, visit.opened, row.organiser) if visit.is_one_browsers else visit
        if visit.player is not None and visit.player.is_organiser:
            return visit
    turn_away_strangers(request)
    raise Http404(MISSING)


def admit_to_gallery(request: HttpRequest, token: str) -> StoredCampaign:
    """For as long as the link stands. It takes no account, and gives none."""
    rows = StoredCampaign.objects.filter(gallery=token, organiser__is_active=True)
    row = rows.only("id").first()
    if row is None:
        raise Http404("This link has been withdrawn. Ask the campaign's organiser for a new one.")
    others = [each for each in request.session.get(_GALLERIES, []) if each != token]
    request.session[_GALLERIES] = [*others, token][-_MOST_GALLERIES:]
    return row


def campaigns_of(request: HttpRequest) -> QuerySet[StoredCampaign]:
    """Those that the visitor runs or plays in, the latest first. At a private server, all."""
    rows = campaigns().defer("snapshot").order_by("over", "-updated")
    if is_private():
        return rows
    player = signed_in(request)
    seated = CampaignSeat.objects.filter(player=player).values("campaign")
    return rows.filter(Q(organiser=player) | Q(id__in=seated))
