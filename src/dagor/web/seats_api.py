"""The API of who sits at a game: seats, links, chat and notices by mail."""

from dataclasses import dataclass
from typing import Annotated

from django.conf import settings
from django.http import Http404, HttpRequest
from django.urls import reverse
from ninja import Router, Status
from ninja.errors import HttpError
from pydantic import Field

from dagor.battles.rulesets import ruleset_of
from dagor.battles.seats import seats_named
from dagor.content.schema import MOST_MODELS
from dagor.core.errors import BadInput
from dagor.web import chat, seating, storage
from dagor.web.accounts.models import Player
from dagor.web.accounts.players import player_of
from dagor.web.addresses import absolute
from dagor.web.inputs import Input, Word
from dagor.web.keepers import game_of, viewer_of
from dagor.web.models import Game, Invitation, MailWish

Seats = Annotated[list[Annotated[int, Field(ge=0)]], Field(max_length=MOST_MODELS)]

router = Router(tags=["seats"])


class Reseating(Input):
    seats: Annotated[Seats, Field(min_length=1)]
    to: seating.Change
    """One of each seat's `rights`. A seat that is handed to a bot stays its holder's."""
    bot: Word = "quick"


class Inviting(Input):
    seats: Seats
    """Of one side; or none, for a link to watch."""


class Saying(Input):
    text: str
    side_only: bool = False


class MailChoice(Input):
    wanted: bool


@dataclass
class Link:
    token: str
    seats: list[int]
    name: str
    """Of the side or the forces; empty for a link to watch."""
    url: str


@router.post("/games/{game_id}/seats", response={204: None})
def change_seats(request: HttpRequest, game_id: str, wish: Reseating) -> Status[None]:
    """Hand seats to a bot, take them back, or leave them open. The log says who did."""
    row, player = _attending(request, game_id)
    scenario = storage.peek(row).scenario
    bot = ruleset_of(scenario).bot_called(scenario, wish.bot)
    storage.change(row, lambda game: seating.reseat(game, player, wish.seats, wish.to, bot))
    return Status(204, None)


@router.get("/games/{game_id}/invitations", response=list[Link])
def list_invitations(request: HttpRequest, game_id: str) -> list[Link]:
    """The links that stand, of those that you could make yourself."""
    row = game_of(request, game_id)
    links = seating.invitations_for(row, viewer_of(request, row))
    return [_link(request, row, each) for each in links]


@router.post("/games/{game_id}/invitations", response={201: Link})
def invite(request: HttpRequest, game_id: str, wish: Inviting) -> Status[Link]:
    row, player = _attending(request, game_id)
    invitation = seating.invite(storage.open_game(row), player, wish.seats)
    return Status(201, _link(request, row, invitation))


@router.delete("/games/{game_id}/invitations/{token}", response={204: None})
def revoke_invitation(request: HttpRequest, game_id: str, token: str) -> Status[None]:
    """Revoking a link to watch also shuts out all who came by it."""
    row, player = _attending(request, game_id)
    if token not in [each.token for each in seating.invitations_for(row, player)]:
        raise Http404("There is no such link. It may have been used or revoked already.")
    Invitation.objects.filter(token=token).delete()
    return Status(204, None)


@router.post("/invitations/{token}", response=str)
def accept_invitation(request: HttpRequest, token: str) -> str:
    """Take the seats of a link, given the end of its address. Answers with the game's id."""
    invitation, row = seating.invitation_to(token)
    if not invitation.seats:
        raise BadInput("This link is for watching: open it in a browser.")
    player = player_of(request)
    storage.change(row, lambda game: seating.accept(game, invitation, player))
    return row.id


@router.post("/games/{game_id}/chat", response={204: None})
def say(request: HttpRequest, game_id: str, saying: Saying) -> Status[None]:
    row, player = _attending(request, game_id)
    chat.say(row, player, saying.text, saying.side_only)
    return Status(204, None)


@router.put("/notices/mail", response={204: None})
def choose_mail(request: HttpRequest, choice: MailChoice) -> Status[None]:
    """Whether you are sent a mail when any game has been kept waiting for you."""
    player = player_of(request)
    if not choice.wanted:
        MailWish.objects.filter(player=player).delete()
    elif not settings.DAGOR_MAIL:
        raise BadInput("This server sends no mail.")
    elif not player.email:
        raise BadInput("Give an address on your account page first.")
    else:
        MailWish.objects.get_or_create(player=player)
    return Status(204, None)


def _attending(request: HttpRequest, game_id: str) -> tuple[Game, Player]:
    row = game_of(request, game_id)
    player = viewer_of(request, row)
    if player is None or not seating.has_a_say(row, player):
        raise HttpError(403, "A spectator can only watch.")
    return row, player


def _link(request: HttpRequest, row: Game, invitation: Invitation) -> Link:
    seats = [seat.number for seat in seating.seats_on_offer(row, invitation)]
    name = seats_named(storage.peek(row).scenario, seats)
    url = absolute(reverse("join", args=[invitation.token]), request)
    return Link(invitation.token, seats, name, url)
