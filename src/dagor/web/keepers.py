"""Who may look at which game, and as whom."""

from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest
from ninja.errors import HttpError

from dagor.web import storage
from dagor.web.accounts.models import Player
from dagor.web.accounts.players import is_private, visitor_of
from dagor.web.campaigns.models import clashes_between_browsers, clashes_kept_from
from dagor.web.models import Game, Invitation, Seat

_WATCHING = "watching"
_MOST_WATCHED = 50


def games_of(request: HttpRequest) -> QuerySet[Game]:
    """Those that the visitor began, has a seat in or has been asked to watch.

    Anyone at a private server may look at every game, and so may the organiser, except at rivals'
    battles in a campaign.
    """
    games, visitor = storage.games(), visitor_of(request)
    theirs = Q(id__in=_watched(request).values("game"))
    if visitor is not None:
        theirs |= Q(host=visitor) | Q(id__in=Seat.objects.filter(player=visitor).values("game"))
    if is_private():
        theirs |= ~Q(id__in=clashes_between_browsers().exclude(game=None).values("game"))
    elif visitor is not None and visitor.is_organiser:
        theirs |= ~Q(id__in=clashes_kept_from(visitor).exclude(game=None).values("game"))
    return games.filter(theirs)


def game_of(request: HttpRequest, game_id: str) -> Game:
    """Someone else's game is answered for exactly as one that does not exist."""
    game = storage.game_called(game_id) if game_id.isalnum() else None
    if game is None or not (
        sides_held(game, visitor_of(request)) or games_of(request).filter(id=game_id).exists()
    ):
        raise Http404(
            "There is no such game, or none that you may see. It may have been deleted, or the "
            "link to it revoked, or you may need to sign in."
        )
    return game


def viewer_of(request: HttpRequest, game: Game) -> Player | None:
    """The visitor. At a private server a game of one player's is anyone's who was not sent to
    watch it, so that clearing cookies loses none.
    """
    players = {seat.player for seat in game.seated if seat.player is not None}
    if is_private() and len(players) == 1 and game.id not in request.session.get(_WATCHING, {}):
        return players.pop()
    return visitor_of(request)


def seated_in(request: HttpRequest, game_id: str) -> tuple[Game, Player]:
    """A game and the viewer, who must have a seat in it."""
    game = game_of(request, game_id)
    player = viewer_of(request, game)
    if player is None or not sides_held(game, player):
        raise HttpError(403, "You have no seat in this battle, so you can only watch.")
    return game, player


def sides_of(request: HttpRequest, game: Game) -> list[int]:
    """The sides whose secrets the visitor may know: none for a spectator."""
    return sides_held(game, viewer_of(request, game))


def sides_held(game: Game, player: Player | None) -> list[int]:
    held = {seat.side for seat in game.seated if player and seat.player_id == player.pk}
    return sorted(held)


def admit_to_watch(request: HttpRequest, game: Game, invitation: Invitation) -> None:
    """For as long as the link stands. It takes no account, and gives none."""
    if not sides_held(game, visitor_of(request)):
        watched = [*request.session.get(_WATCHING, {}).items(), (game.id, invitation.token)]
        request.session[_WATCHING] = dict(watched[-_MOST_WATCHED:])


def _watched(request: HttpRequest) -> QuerySet[Invitation]:
    return Invitation.objects.filter(token__in=request.session.get(_WATCHING, {}).values())
