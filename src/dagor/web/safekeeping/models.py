"""The tables that say which Dagor has had this data, and which forms have been carried out."""

from __future__ import annotations

from datetime import datetime

from django.db import models
from django.utils import timezone


class Release(models.Model):
    """A version of Dagor that has served this data. Older ones read it, so it may never change."""

    version: models.TextField[str, str] = models.TextField()


class Receipt(models.Model):
    """A form that has been carried out, stored in the transaction that carried it out."""

    digest: models.CharField[str, str] = models.CharField(primary_key=True, max_length=64)
    # The address that its sender went on to, unless they stayed.
    onward: models.TextField[str, str] = models.TextField(default="")
    made: models.DateTimeField[datetime, datetime] = models.DateTimeField(
        default=timezone.now, db_index=True
    )
