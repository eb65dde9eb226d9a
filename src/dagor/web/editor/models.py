"""The table that holds players' own scenarios."""

from __future__ import annotations

import json
from datetime import datetime
from typing import Any

from django.db import models

from dagor.web.accounts.models import Player
from dagor.web.models import new_game_id

OWN = "own-"


class Draft(models.Model):
    id: models.CharField[str, str] = models.CharField(
        primary_key=True, max_length=32, default=new_game_id
    )
    owner: models.ForeignKey[Player, Player] = models.ForeignKey(
        Player, on_delete=models.CASCADE, related_name="+"
    )
    name: models.CharField[str, str] = models.CharField(max_length=80)
    # JSON as text, since PostgreSQL's own type would put its keys in another order.
    text: models.TextField[str, str] = models.TextField()
    # Rises with each change.
    revision: models.IntegerField[int, int] = models.IntegerField(default=0)
    # The window that last changed it.
    writer: models.CharField[str, str] = models.CharField(max_length=40, default="")
    updated: models.DateTimeField[datetime, datetime] = models.DateTimeField(auto_now=True)

    class Meta:
        ordering = ("-updated",)

    @property
    def document(self) -> dict[str, Any]:
        document: dict[str, Any] = json.loads(self.text)
        return document

    @property
    def key(self) -> str:
        """What a game or a study calls it."""
        return OWN + self.id

    @property
    def address(self) -> str:
        return f"/editor/{self.id}"
