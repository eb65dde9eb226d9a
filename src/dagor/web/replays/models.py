"""Games that were imported from a file, and the links that share a battle with strangers."""

from __future__ import annotations

from datetime import datetime

from django.db import models

from dagor.web.accounts.models import Player, new_token
from dagor.web.models import Game, new_game_id


class Imported(models.Model):
    """Kept apart from `Game`, so that it never changes and is among nobody's results."""

    id: models.CharField[str, str] = models.CharField(
        primary_key=True, max_length=32, default=new_game_id
    )
    owner: models.ForeignKey[Player, Player] = models.ForeignKey(
        Player, on_delete=models.CASCADE, related_name="+"
    )
    name: models.TextField[str, str] = models.TextField()
    verdict: models.TextField[str, str] = models.TextField()
    # A recording's file, compressed.
    content: models.BinaryField[bytes, bytes] = models.BinaryField()
    created: models.DateTimeField[datetime, datetime] = models.DateTimeField(auto_now_add=True)


class Share(models.Model):
    """The one link to a game or to an imported one. Deleting it revokes the link."""

    token: models.CharField[str, str] = models.CharField(
        primary_key=True, max_length=32, default=new_token
    )
    game: models.OneToOneField[Game | None, Game | None] = models.OneToOneField(
        Game, null=True, on_delete=models.CASCADE, related_name="+"
    )
    game_id: str | None
    imported: models.OneToOneField[Imported | None, Imported | None] = models.OneToOneField(
        Imported, null=True, on_delete=models.CASCADE, related_name="+"
    )
    imported_id: str | None
