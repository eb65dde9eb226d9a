"""The tables that hold saved games. Only `storage` writes a game's seats and entries."""

from __future__ import annotations

import secrets
from datetime import datetime
from functools import cached_property
from typing import Any

from django.db import models

from dagor.web.accounts.models import Player, new_token
from dagor.web.packed import PackedJSON

LONGEST_MESSAGE = 300


def new_game_id() -> str:
    return secrets.token_hex(8)


def _player() -> models.ForeignKey[Player | None, Player | None]:
    return models.ForeignKey(Player, null=True, on_delete=models.SET_NULL, related_name="+")


class Game(models.Model):
    """One hosted battle. What has happened in it is in its entries."""

    id: models.CharField[str, str] = models.CharField(
        primary_key=True, max_length=32, default=new_game_id
    )
    # Whoever began it.
    host = _player()
    host_id: int | None
    seats: models.Manager[Seat]
    # For each player who has ever had a seat, the sides whose secrets they have been able to see.
    sworn: Any = models.JSONField(default=dict)
    format: models.IntegerField[int, int] = models.IntegerField()
    # The sequence number of the latest entry.
    revision: models.IntegerField[int, int] = models.IntegerField(default=0)
    # The number of the latest message.
    said: models.IntegerField[int, int] = models.IntegerField(default=0)
    # The computer is to play.
    due: models.BooleanField[bool, bool] = models.BooleanField(default=False, db_index=True)
    # What the list of saved games shows, so that listing opens none of them.
    summary: Any = models.JSONField(default=dict)
    updated: models.DateTimeField[datetime, datetime] = models.DateTimeField()

    @cached_property
    def seated(self) -> list[Seat]:
        """Its seats in order, read once."""
        return list(self.seats.all())


class GameScenario(models.Model):
    """A game's whole scenario, so that a changed pack cannot break the save.

    In the game's own row, SQLite would read past it and write it again at every action.
    """

    game: models.OneToOneField[Game, Game] = models.OneToOneField(
        Game, primary_key=True, on_delete=models.CASCADE, related_name="+"
    )
    document: Any = models.JSONField()


class Seat(models.Model):
    """Who commands one force. The first four fields are those of `battles.seats.Seat`."""

    player = _player()
    player_id: int | None
    bot: models.CharField[str, str] = models.CharField(max_length=40, default="")
    orders: Any = models.JSONField(default=dict)
    wish: models.CharField[str, str] = models.CharField(max_length=20, default="")
    game: models.ForeignKey[Game, Game] = models.ForeignKey(
        Game, on_delete=models.CASCADE, related_name="seats"
    )
    number: models.IntegerField[int, int] = models.IntegerField()
    side: models.IntegerField[int, int] = models.IntegerField()
    # An order that was decided on at an earlier revision than this is stale.
    stirred: models.IntegerField[int, int] = models.IntegerField(default=0)
    # The battle is waiting for its player.
    awaited: models.BooleanField[bool, bool] = models.BooleanField(default=False, db_index=True)
    # What `stirred` was when a notice of that was last sent.
    noticed: models.IntegerField[int, int] = models.IntegerField(default=0)

    class Meta:
        ordering = ("number",)
        constraints = (models.UniqueConstraint(fields=["game", "number"], name="one_seat_a_force"),)


class Entry(models.Model):
    """One command or bot phase, with its dice and events. Entries are never removed."""

    game: models.ForeignKey[Game, Game] = models.ForeignKey(Game, on_delete=models.CASCADE)
    sequence: models.IntegerField[int, int] = models.IntegerField()
    # Where play stood when it began.
    turn: models.IntegerField[int, int] = models.IntegerField()
    phase: models.CharField[str, str] = models.CharField(max_length=20)
    command: Any = models.JSONField()
    # Who gave the command; nobody for the computer's play.
    author = _player()
    author_id: int | None
    dice: Any = models.JSONField()
    events: Any = PackedJSON()
    # The game after this entry. Kept for the latest, for a turn's first, and while Undo needs it.
    snapshot: Any = PackedJSON(null=True)
    opens_turn: models.BooleanField[bool, bool] = models.BooleanField(default=False)
    # A person's choice that Undo can still take back.
    undoable: models.BooleanField[bool, bool] = models.BooleanField(default=False)
    # It is beside the play, as a standing order or an offer is, so Undo leaves it in the log.
    aside: models.BooleanField[bool, bool] = models.BooleanField(default=False)
    taken_back: models.BooleanField[bool, bool] = models.BooleanField(default=False)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["game", "sequence"], name="one_entry_per_sequence"),
        )


class Invitation(models.Model):
    """A link to some seats, good for one person; or with no seats, for any number to watch."""

    token: models.CharField[str, str] = models.CharField(
        primary_key=True, max_length=32, default=new_token
    )
    game: models.ForeignKey[Game, Game] = models.ForeignKey(Game, on_delete=models.CASCADE)
    game_id: str
    seats: Any = models.JSONField(default=list)
    issuer = _player()
    issuer_id: int | None


class Message(models.Model):
    """A line of chat. It is no part of the battle, so is in no replay and makes nothing stale."""

    game: models.ForeignKey[Game, Game] = models.ForeignKey(Game, on_delete=models.CASCADE)
    number: models.IntegerField[int, int] = models.IntegerField()
    author = _player()
    # The author's side; none for an organiser who has no seat.
    side: models.IntegerField[int | None, int | None] = models.IntegerField(null=True)
    side_only: models.BooleanField[bool, bool] = models.BooleanField(default=False)
    text: models.CharField[str, str] = models.CharField(max_length=LONGEST_MESSAGE)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["game", "number"], name="one_message_per_number"),
        )


class MailWish(models.Model):
    """A player who wants a mail when a game has been kept waiting for them."""

    player: models.OneToOneField[Player, Player] = models.OneToOneField(
        Player, primary_key=True, on_delete=models.CASCADE, related_name="+"
    )
