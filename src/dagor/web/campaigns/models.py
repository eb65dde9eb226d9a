"""The tables that hold campaigns. Only `keeping` writes a campaign's snapshot and entries."""

from __future__ import annotations

from datetime import datetime
from typing import Any, Literal

from django.db import models
from django.urls import reverse
from django.utils import timezone

from dagor.campaigns.deadlines import Deadline
from dagor.web.accounts.models import Player, new_token
from dagor.web.armies.models import ArmyInHand
from dagor.web.companion.models import TableBattle
from dagor.web.models import Game, new_game_id
from dagor.web.packed import PackedJSON

Way = Literal["screen", "table", "bots"]
WAYS: dict[Way, str] = {"screen": "on screen", "table": "on a real table", "bots": "by bots"}


def _player() -> models.ForeignKey[Player | None, Player | None]:
    return models.ForeignKey(Player, null=True, on_delete=models.SET_NULL, related_name="+")


def _whole(default: int = 0) -> models.IntegerField[int, int]:
    return models.IntegerField(default=default)


def _flag(indexed: bool = False) -> models.BooleanField[bool, bool]:
    return models.BooleanField(default=False, db_index=indexed)


def _text() -> models.TextField[str, str]:
    return models.TextField(default="")


class StoredCampaign(models.Model):
    id: models.CharField[str, str] = models.CharField(
        primary_key=True, max_length=32, default=new_game_id
    )
    kind = _text()
    name = _text()
    organiser: models.ForeignKey[Player, Player] = models.ForeignKey(
        Player, on_delete=models.PROTECT, related_name="+"
    )
    organiser_id: int
    seats: models.Manager[CampaignSeat]
    # The map, the options and the packs, as `charter_of` writes them, and a name for that text.
    charter: Any = PackedJSON()
    chartered: models.CharField[str, str] = models.CharField(max_length=32, default=new_token)
    snapshot: Any = PackedJSON()
    # The sequence number of the latest entry.
    revision = _whole()
    # The computer players' own dice come from it, and none of the campaign's.
    seed = _whole()
    # What lists show, so that they open no snapshot.
    turn = _whole()
    pause = _whole(-1)
    over = _flag()
    # The computer is to play. It stops after the turn `leash`, until a person does something.
    due = _flag(indexed=True)
    leash = _whole()
    clock: Any = models.JSONField(default=dict)
    # Whether the computer plays for those who miss a deadline, and the last pause at which it did.
    computer_covers = _flag()
    covered = _whole(-1)
    # How battles are fought, unless their players agree otherwise.
    way: models.CharField[Way, Way] = models.CharField(max_length=10, default="screen")
    # The secret in the link for spectators.
    gallery: models.CharField[str, str] = models.CharField(
        max_length=32, default=new_token, unique=True
    )
    # The organiser sees every secret now; and the last turn in which they could.
    all_seeing = _flag()
    looked: models.IntegerField[int | None, int | None] = models.IntegerField(null=True)
    # For each player who has come by a link, the faction whose secrets they have seen.
    sworn: Any = models.JSONField(default=dict)
    updated: models.DateTimeField[datetime, datetime] = models.DateTimeField(default=timezone.now)

    @property
    def address(self) -> str:
        return reverse("campaign", args=[self.id])

    @property
    def deadline(self) -> Deadline:
        return Deadline.model_validate(self.clock)

    def set_deadline(self, deadline: Deadline) -> None:
        self.clock = deadline.model_dump(mode="json")

    @property
    def is_overdue(self) -> bool:
        return not self.over and self.deadline.has_passed(timezone.now())

    @property
    def is_resting(self) -> bool:
        """The computer has played long enough by itself."""
        return not self.over and self.turn > self.leash


def _campaign(name: str = "+") -> models.ForeignKey[StoredCampaign, StoredCampaign]:
    return models.ForeignKey(StoredCampaign, on_delete=models.CASCADE, related_name=name)


class CampaignSeat(models.Model):
    """With neither a player nor the computer it is open, and the campaign waits for it."""

    campaign = _campaign("seats")
    campaign_id: str
    # Its side in an event's audience.
    number = _whole()
    faction = _text()
    name = _text()
    player = _player()
    player_id: int | None
    # Someone with no account, who plays at `player`'s laptop.
    guest = _text()
    by_computer = _flag()
    invitation: models.CharField[str, str] = models.CharField(
        max_length=32, default=new_token, unique=True
    )
    # The hash of what lifts its curtain, if its player has chosen anything.
    watchword = _text()
    # The order that is being put together at this pause.
    draft: Any = models.JSONField(null=True)
    # What the campaign is waiting for its player to do, and whether a notice of that has gone.
    errand = _text()
    noticed = _flag()
    # When its player last gave an order, and in which turn.
    acted: models.DateTimeField[datetime, datetime] = models.DateTimeField(default=timezone.now)
    acted_in = _whole()

    class Meta:
        ordering = ("number",)
        constraints = (
            models.UniqueConstraint(fields=["campaign", "number"], name="one_seat_a_faction"),
        )

    @property
    def address(self) -> str:
        return reverse("campaign-desk", args=[self.campaign_id, self.faction])

    @property
    def holder(self) -> str:
        return self.guest or (self.player.name if self.player else "")

    @property
    def commander(self) -> str:
        if self.by_computer:
            return f"The computer, for {self.holder}" if self.holder else "The computer"
        return self.holder or "An open seat"


class ListInHand(ArmyInHand):
    """An army list of a seat's draft, as the builder has it."""

    seat: models.ForeignKey[CampaignSeat, CampaignSeat] = models.ForeignKey(
        CampaignSeat, on_delete=models.CASCADE, related_name="+"
    )
    key = _text()

    class Meta:
        constraints = (models.UniqueConstraint(fields=["seat", "key"], name="one_list_a_key"),)


class CampaignEntry(models.Model):
    """One command, with its dice and events. Entries are never changed or removed."""

    campaign = _campaign()
    sequence = _whole()
    # The turns of its first and last events.
    turn = _whole()
    last_turn = _whole()
    command: Any = models.JSONField()
    # Nobody for the computer's play.
    author = _player()
    dice: Any = models.JSONField(default=list)
    events: Any = PackedJSON()

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["campaign", "sequence"], name="one_campaign_sequence"),
        )
        indexes = (models.Index(fields=["campaign", "last_turn"], name="entries_by_turn"),)


class Clash(models.Model):
    """How one of a campaign's battles is fought, and what came of it."""

    campaign = _campaign()
    campaign_id: str
    number = _whole()
    turn = _whole()
    title = _text()
    factions: Any = models.JSONField()
    # The way that each faction's player has asked for.
    wishes: Any = models.JSONField(default=dict)
    # Empty until it has begun.
    way = _text()
    game: models.ForeignKey[Game | None, Game | None] = models.ForeignKey(
        Game, null=True, on_delete=models.SET_NULL, related_name="+"
    )
    game_id: str | None
    table: models.ForeignKey[TableBattle | None, TableBattle | None] = models.ForeignKey(
        TableBattle, null=True, on_delete=models.SET_NULL, related_name="+"
    )
    table_id: str | None
    # The companion's `reported` when its report was last read, and why that would not do.
    heard = _whole(-1)
    fault = _text()
    # The report; until it is `settled`, one that is proposed, and to which some factions agree.
    report: Any = PackedJSON(null=True)
    proposals = _whole()
    agreed: Any = models.JSONField(default=list)
    settled = _flag(indexed=True)

    class Meta:
        ordering = ("number",)
        constraints = (
            models.UniqueConstraint(fields=["campaign", "number"], name="one_clash_a_number"),
        )

    @property
    def address(self) -> str:
        return reverse("campaign-battle", args=[self.campaign_id, self.number])


def clashes_between_browsers() -> models.QuerySet[Clash]:
    """Those in running campaigns that someone has joined by a link.

    Even on a private server, only a battle's own players may look at one of these.
    """
    seats = CampaignSeat.objects.filter(campaign__over=False, player__isnull=False)
    joined = seats.exclude(player=models.F("campaign__organiser"))
    return Clash.objects.filter(campaign__in=joined.values("campaign"))


def clashes_kept_from(player: Player) -> models.QuerySet[Clash]:
    """Rivals' battles in a running campaign. Not even the club's organiser may look at those."""
    seats = CampaignSeat.objects.filter(player=player, campaign__over=False)
    return Clash.objects.filter(campaign__in=seats.values("campaign"))
