"""Who plays which faction, and every way in which that changes. Each change is announced."""

from __future__ import annotations

from django.contrib.auth.hashers import make_password
from django.contrib.auth.signals import user_logged_in
from django.core.exceptions import PermissionDenied
from django.db.models import Q
from django.dispatch import receiver
from django.http import Http404

from dagor.core.errors import BadInput
from dagor.web.accounts.models import Player, new_token
from dagor.web.accounts.players import is_private
from dagor.web.campaigns import battles, grounds
from dagor.web.campaigns.access import Visit
from dagor.web.campaigns.keeping import OpenCampaign, changing
from dagor.web.campaigns.models import CampaignSeat, ListInHand, StoredCampaign
from dagor.web.seating import GONE


def _reseated(opened: OpenCampaign, seat: CampaignSeat, by: Player, news: str, reason: str) -> None:
    opened.announce(news, reason)
    seat.save()
    for clash in [each for each in opened.clashes if seat.faction in each.factions]:
        grounds.reseat(opened, clash, [seat.faction])
        battles.begin_if_agreed(opened, clash)
        battles.settle_if_agreed(opened, clash)
        clash.save()
    opened.commit({"kind": "seat", "seat": seat.faction}, by)


def hand_over(visit: Visit, faction: str, to_computer: bool, reason: str = "") -> None:
    """To the computer, or back to whoever holds the seat. An order that is in stays in."""
    seat, player = visit.opened.seat(faction), visit.member()
    if seat not in visit.own:
        visit.organiser()
        if seat.player_id is not None and not reason:
            raise BadInput("Give a reason. It is kept, for every player to read.")
    if seat.by_computer != to_computer:
        seat.by_computer = to_computer
        whom = "the computer" if to_computer else seat.holder or "whoever takes its link"
        _reseated(visit.opened, seat, player, f"{player.name} hands {seat.name} to {whom}.", reason)


def take(visit: Visit, faction: str, guest: str) -> None:
    """The organiser takes a seat that nobody holds, for themself or for a guest at their laptop."""
    seat, player, row = visit.opened.seat(faction), visit.organiser(), visit.row
    if seat.player_id is not None:
        raise BadInput(f"{seat.holder} plays {seat.name}.")
    seat.player, seat.guest, seat.by_computer = player, guest, False
    news = f"{player.name} takes command of {seat.name}."
    if guest:
        news = f"{guest} takes command of {seat.name}, at the laptop of {player.name}."
    if row.turn and (row.sworn.get(str(player.pk), faction) != faction or len(visit.own) > 1):
        row.looked = row.turn
    _reseated(visit.opened, seat, player, news, "")


def vacate(visit: Visit, faction: str, reason: str) -> None:
    """Leave a seat open, with a new link."""
    seat, player = visit.opened.seat(faction), visit.organiser()
    news = f"{player.name} opens the seat of {seat.name} to a new player"
    news += f", in place of {seat.holder}." if seat.holder else "."
    if seat.player_id is not None and not seat.guest:
        visit.row.sworn.setdefault(str(seat.player_id), faction)
    seat.player, seat.guest, seat.watchword, seat.by_computer = None, "", "", False
    seat.invitation, seat.draft = new_token(), None
    ListInHand.objects.filter(seat=seat).delete()
    for clash in visit.opened.clashes:
        clash.wishes.pop(faction, None)
    _reseated(visit.opened, seat, player, news, reason)


@receiver(user_logged_in)
def tell_of_borrowed_name(user: Player, **_: object) -> None:
    """On a private server anyone can carry on as a guest, so that guest's rivals are told."""
    if not is_private() or user.has_usable_password():
        return
    rows = StoredCampaign.objects.filter(Q(seats__player=user) | Q(organiser=user), over=False)
    rivals = CampaignSeat.objects.exclude(player=user).exclude(player=None, by_computer=True)
    shared = rows.filter(id__in=rivals.values("campaign"))
    for campaign_id in shared.values_list("id", flat=True).distinct():
        with changing(campaign_id) as opened:
            opened.announce(
                f"Someone has signed in as {user.name} with no password, "
                f"and can see all that {user.name} can."
            )
            opened.commit({"kind": "sign-in"})


def set_watchword(seat: CampaignSeat, watchword: str) -> None:
    seat.watchword = make_password(watchword) if watchword else ""
    seat.save(update_fields=["watchword"])


def forget_watchword(visit: Visit, faction: str) -> None:
    seat, player = visit.opened.seat(faction), visit.organiser()
    seat.watchword = ""
    _reseated(visit.opened, seat, player, f"{player.name} clears the watchword of {seat.name}.", "")


def seat_offered_by(invitation: str) -> CampaignSeat:
    """A link is good for one person. It lapses if the campaign's organiser is shut out."""
    seats = CampaignSeat.objects.select_related("campaign__organiser")
    open_seats = seats.defer("campaign__charter", "campaign__snapshot").filter(
        player=None, by_computer=False, campaign__organiser__is_active=True, campaign__over=False
    )
    seat = open_seats.filter(invitation=invitation).first() if invitation.isprintable() else None
    if seat is None:
        raise Http404(GONE)
    return seat


def bar_to_joining(seat: CampaignSeat, player: Player | None) -> str:
    """Nobody is let into a second faction's secrets."""
    if player is None:
        return ""
    if player.pk == seat.campaign.organiser_id:
        return f"This is your own link. Send it to whoever is to play {seat.name}."
    if seat.campaign.sworn.get(str(player.pk), seat.faction) != seat.faction:
        return "You have played another faction in this campaign, so you cannot take this one."
    return ""


def join(invitation: str, player: Player) -> CampaignSeat:
    with changing(seat_offered_by(invitation).campaign_id) as opened:
        offered = seat_offered_by(invitation)
        if bar := bar_to_joining(offered, player):
            raise PermissionDenied(bar)
        seat = opened.seat(offered.faction)
        seat.player, seat.invitation = player, new_token()
        opened.row.sworn[str(player.pk)] = seat.faction
        _reseated(opened, seat, player, f"{player.name} takes command of {seat.name}.", "")
    return seat
