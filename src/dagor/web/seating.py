"""Who may change who sits where, and the links that seat people or let them watch."""

from typing import Literal

from django.db import transaction
from django.http import Http404
from ninja.errors import HttpError

from dagor.battles.seats import CONCEDED, seats_named
from dagor.core.errors import BadInput
from dagor.web import storage
from dagor.web.accounts.models import Player
from dagor.web.accounts.players import is_private
from dagor.web.keepers import sides_held
from dagor.web.models import Game, Invitation, Seat

Change = Literal["bot", "me", "open"]
Right = Change | Literal["invite"]

GONE = "This link has been used or revoked. Ask whoever sent it for a new one."
_DEEDS: dict[Right, str] = {
    "bot": "hand {} to a bot",
    "me": "take {}",
    "open": "leave {} open",
    "invite": "invite anyone to {}",
}


def rights(game: Game, player: Player | None, seat: Seat) -> list[Right]:
    """What a player may do with a seat. Nothing here lets anyone into a second side's secrets."""
    if player is None or game.summary["over"] or seat.wish == CONCEDED:
        return []
    if seat.player_id == player.pk:
        return ["me" if seat.bot else "bot", "open", "invite"]
    sworn = _sworn(game, player)
    if seat.player_id is not None:
        # An organiser who plays could otherwise put a friend in the enemy's place.
        granted: dict[Right, bool] = {"bot": not seat.bot, "open": not sworn}
        return [right for right, has in granted.items() if has and player.is_organiser]
    near = game.host_id == player.pk or seat.side in sides_held(game, player)
    if not (near or player.is_organiser):
        return []
    own: list[Right] = ["me"] if near and seat.side in sworn else []
    return [*own, "open" if seat.bot else "bot", "invite"]


def has_a_say(game: Game, player: Player | None) -> bool:
    """Whether they are more than a spectator."""
    if player is None:
        return False
    return player.is_organiser or game.host_id == player.pk or bool(sides_held(game, player))


def may_delete(game: Game, player: Player | None) -> bool:
    """At a public server only an organiser who is not in a game deletes it from under others."""
    if player is None or not has_a_say(game, player):
        return False
    alone = {seat.player_id for seat in game.seated} <= {player.pk, None}
    return alone or is_private() or (player.is_organiser and not _sworn(game, player))


def reseat(
    game: storage.OpenGame, player: Player, numbers: list[int], to: Change, bot: str
) -> None:
    """Hand seats to a bot, take them, or leave them open, with a line in the log."""
    seats = _permitted(game, player, numbers, to)
    others = {
        seat.player.name for seat in seats if seat.player not in (None, player) and seat.player
    }
    for seat in seats:
        holder = {"bot": seat.player_id, "me": player.pk, "open": None}[to]
        game.sitting.reseat(seat.number, holder, bot if to == "bot" else None)
    names = seats_named(game.scenario, numbers)
    deed = {
        "bot": f"hands {names} to the {bot} bot",
        "me": f"takes command of {names}",
        "open": f"leaves {names} open",
    }[to]
    whose = f" as organiser, in place of {' and '.join(sorted(others))}" if others else ""
    game.sitting.remark(f"{player.name} {deed}{whose}.")
    storage.commit(game, {"kind": "seats", "seats": numbers, "to": to}, player.pk, aside=True)


def invite(game: storage.OpenGame, player: Player, numbers: list[int]) -> Invitation:
    """A link to some seats of one side, or with none to watch. One that stands is given again."""
    numbers = sorted(set(numbers))
    if len({seat.side for seat in _permitted(game, player, numbers, "invite")}) > 1:
        raise BadInput("A link is to the seats of one side.")
    standing = (each for each in invitations_for(game.row, player) if each.seats == numbers)
    return next(standing, None) or Invitation.objects.create(
        game=game.row, seats=numbers, issuer=player
    )


def invitations_for(game: Game, player: Player | None) -> list[Invitation]:
    """The links that a player may see and revoke: those that they could make themselves."""
    if not has_a_say(game, player):
        return []
    return [
        each
        for each in Invitation.objects.filter(game=game).select_related("issuer").order_by("token")
        for seats in [seats_on_offer(game, each)]
        if bool(seats) == bool(each.seats)
        and all("invite" in rights(game, player, seat) for seat in seats)
    ]


def invitation_to(token: str) -> tuple[Invitation, Game]:
    """A link that stands, and its game. Raises `Http404` for any other."""
    links = Invitation.objects.select_related("issuer")
    invitation = links.filter(token=token).first() if token.isprintable() else None
    game = invitation and storage.games().filter(id=invitation.game_id).first()
    if not invitation or not game or (invitation.seats and not seats_on_offer(game, invitation)):
        raise Http404(GONE)
    return invitation, game


def seats_on_offer(game: Game, invitation: Invitation) -> list[Seat]:
    """Those of its seats that are still its sender's to give."""
    issuer = invitation.issuer
    if issuer is None or not issuer.is_active:
        return []
    named = [seat for seat in game.seated if seat.number in invitation.seats]
    return [seat for seat in named if "invite" in rights(game, issuer, seat)]


def bar_to_accepting(game: Game, invitation: Invitation, player: Player | None) -> str:
    """Why a player cannot take the seats of a link that stands, or nothing if they can."""
    if player is None:
        return ""
    if player.pk == invitation.issuer_id:
        return "This is your own link. Send it to whoever is to take the seat."
    sworn = _sworn(game, player)
    if sworn and not any(seat.side in sworn for seat in seats_on_offer(game, invitation)):
        return "You have played for another side in this battle, so you cannot join this one."
    return ""


def accept(game: storage.OpenGame, invitation: Invitation, player: Player) -> None:
    """Seat a player, and use the link up. Raises `Http404` if someone else was quicker."""
    numbers = [seat.number for seat in seats_on_offer(game.row, invitation)]
    if not numbers:
        raise Http404(GONE)
    if bar := bar_to_accepting(game.row, invitation, player):
        raise BadInput(bar)
    for number in numbers:
        game.sitting.reseat(number, player.pk, None)
    game.sitting.remark(f"{player.name} takes command of {seats_named(game.scenario, numbers)}.")
    with transaction.atomic():
        if not Invitation.objects.filter(token=invitation.token).delete()[0]:
            raise Http404(GONE)
        storage.commit(game, {"kind": "join", "seats": numbers}, player.pk, aside=True)
        _forget_spent_links(game.row)


def _forget_spent_links(game: Game) -> None:
    """Or they would come back to life when their seats next fell open."""
    links = Invitation.objects.filter(game=game).select_related("issuer").order_by("token")
    spent = [each.token for each in links if each.seats and not seats_on_offer(game, each)]
    Invitation.objects.filter(token__in=spent).delete()


def _permitted(game: storage.OpenGame, player: Player, numbers: list[int], to: Right) -> list[Seat]:
    seats = game.row.seated
    for number in numbers:
        if number >= len(seats):
            raise BadInput(f"This battle has seats 0 to {len(seats) - 1}, and no seat {number}.")
        if to not in rights(game.row, player, seats[number]):
            deed = _DEEDS[to].format(game.sitting.forces[number].name)
            raise HttpError(403, f"You cannot {deed}.")
    return [seats[number] for number in numbers]


def _sworn(game: Game, player: Player) -> list[int]:
    sides: list[int] = game.sworn.get(str(player.pk), [])
    return sides
