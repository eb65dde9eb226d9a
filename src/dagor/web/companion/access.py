"""Who may look at a battle on a real table, and what each may do in it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property

from django.db import transaction
from django.db.models import QuerySet
from django.http import Http404, HttpRequest
from ninja.errors import HttpError

from dagor.web.accounts.models import Player
from dagor.web.accounts.players import is_private, turn_away_strangers, visitor_of
from dagor.web.campaigns.models import clashes_between_browsers, clashes_kept_from
from dagor.web.companion.layout import Layout, layout_of
from dagor.web.companion.models import Place, TableBattle


@dataclass
class Visit:
    """A battle, and someone who may look at it."""

    battle: TableBattle
    places: list[Place]
    player: Player

    @cached_property
    def layout(self) -> Layout:
        return layout_of(self.battle.scenario)

    @property
    def is_owner(self) -> bool:
        return bool(self.player.pk == self.battle.owner_id)

    @property
    def taken(self) -> list[Place]:
        return [place for place in self.places if place.player_id is not None]

    @property
    def sides(self) -> list[int]:
        """Those that the visitor taps for: none for an organiser who only looks on."""
        owner = self.battle.owner_id
        return [each.side for each in self.places if (each.player_id or owner) == self.player.pk]

    @property
    def own_place(self) -> Place | None:
        return next((each for each in self.places if each.player_id == self.player.pk), None)

    def require_place(self) -> Place:
        if self.own_place is None:
            raise HttpError(403, "Only those who play in this battle can do that.")
        return self.own_place

    def require_owner(self) -> None:
        if not self.is_owner:
            raise HttpError(403, "Only the player who began this battle can do that.")


def places_of(battle: TableBattle) -> list[Place]:
    return list(Place.objects.filter(battle=battle).select_related("player"))


def visit_to(request: HttpRequest, battle_id: str) -> Visit:
    """A battle that is not the visitor's business is answered for as one that does not exist."""
    # The scenario is large, and the commonest request only asks whether anything has changed.
    return _visit(request, TableBattle.objects.defer("scenario", "report"), battle_id)


@contextmanager
def changing(request: HttpRequest, battle_id: str) -> Iterator[Visit]:
    """The same, with every other change kept waiting. The battle is saved afterwards."""
    with transaction.atomic():
        visit = _visit(request, TableBattle.objects.select_for_update(), battle_id)
        yield visit
        save(visit.battle)


def save(battle: TableBattle) -> None:
    battle.revision += 1
    battle.save(update_fields=["revision", "proposal", "proposed", "report", "reported", "updated"])


def _oversees(player: Player, battle: TableBattle) -> bool:
    return player.is_organiser and not clashes_kept_from(player).filter(table=battle).exists()


def _is_guarded(battle: TableBattle) -> bool:
    return clashes_between_browsers().filter(table=battle).exists()


def _visit(request: HttpRequest, battles: QuerySet[TableBattle], battle_id: str) -> Visit:
    turn_away_strangers(request)
    visitor = visitor_of(request)
    battle = battles.filter(id=battle_id).first()
    if battle is not None:
        places = places_of(battle)
        players = [place.player for place in places if place.player is not None]
        # All at a private server are trusted, so clearing cookies there loses nothing.
        if is_private() and len(players) == 1 and not _is_guarded(battle):
            return Visit(battle, places, players[0])
        if visitor is not None and (visitor in players or _oversees(visitor, battle)):
            return Visit(battle, places, visitor)
    raise Http404("There is no such battle. It may have been deleted, or be another player's.")
