"""Saving and opening campaigns. Each command is one transaction, guarded by the revision."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import groupby
from typing import Any

from django.db import transaction
from django.db.models import Prefetch, QuerySet
from django.http import Http404
from django.utils import timezone

from dagor.battles.table_dice import TableDice
from dagor.campaigns.campaign import Campaign, Json
from dagor.campaigns.thinking import charter_of, resumed
from dagor.core.game import Event
from dagor.web import storage
from dagor.web.accounts.models import Player, new_token
from dagor.web.campaigns.models import (
    CampaignEntry,
    CampaignSeat,
    Clash,
    ListInHand,
    StoredCampaign,
)

AnyCampaign = Campaign[Any, Any]
TURNS_ALONE = 10
"""How far the computer plays on after the last thing that a person did."""
MISSING = "There is no such campaign, or none that you may see."
_SEAT_FIELDS = ("draft", "errand", "noticed")


def hosted_dice() -> TableDice:
    return TableDice({})


def campaigns() -> QuerySet[StoredCampaign]:
    """With their seats and players at hand."""
    seats = Prefetch("seats", CampaignSeat.objects.select_related("player"))
    return StoredCampaign.objects.defer("charter").prefetch_related(seats)


@lru_cache(maxsize=32)
def _charter(campaign_id: str, chartered: str) -> str:
    rows = StoredCampaign.objects.filter(id=campaign_id)
    return str(rows.values_list("charter", flat=True).get())


@dataclass
class OpenCampaign:
    """A campaign in memory, as it stood at `row.revision`."""

    row: StoredCampaign

    @property
    def charter(self) -> str:
        return _charter(self.row.id, self.row.chartered)

    @cached_property
    def campaign(self) -> AnyCampaign:
        """Raises `BadInput`, and changes nothing, if it was saved by a newer version."""
        return resumed(self.charter, self.row.snapshot, hosted_dice())

    @cached_property
    def seats(self) -> list[CampaignSeat]:
        return list(self.row.seats.all())

    @cached_property
    def clashes(self) -> list[Clash]:
        """Those that are still to be settled."""
        return list(Clash.objects.filter(campaign=self.row, settled=False))

    def seat(self, faction: str) -> CampaignSeat:
        for seat in self.seats:
            if seat.faction == faction:
                return seat
        raise Http404("This campaign has no such faction.")

    def people_in(self, clash: Clash) -> list[CampaignSeat]:
        """The seats of a battle that the computer does not play."""
        return [s for s in self.seats if s.faction in clash.factions and not s.by_computer]

    @property
    def left_to_the_computer(self) -> list[str]:
        """The seats for which it owes an order."""
        covering = self.row.covered == self.campaign.state.pause
        awaited = self.campaign.awaited() if self.campaign.call else []
        return [each for each in awaited if covering or self.seat(each).by_computer]

    def require_pause(self, pause: int) -> None:
        if pause != self.campaign.state.pause:
            raise storage.Stale("The campaign has moved on, so that was not done.")

    def announce(self, text: str, reason: str = "") -> None:
        """A line in everybody's chronicle."""
        self.campaign.tell("notice", f"{text} Reason: {reason}" if reason else text)

    def recharter(self) -> None:
        """Keep a changed setting or library. Commit afterwards."""
        self.row.chartered = new_token()
        rows = StoredCampaign.objects.filter(id=self.row.id)
        rows.update(charter=charter_of(self.campaign), chartered=self.row.chartered)

    def commit(self, command: Json, author: Player | None = None) -> None:
        """Store what has been done, or else raise `Overtaken`. Seats are saved by their changer."""
        row, campaign, state = self.row, self.campaign, self.campaign.state
        events = campaign.take_events()
        assert isinstance(campaign.dice, TableDice)
        with transaction.atomic():
            if state.pause != row.pause or state.over != row.over:
                self._begin_pause()
            row.turn, row.pause, row.over = state.turn, state.pause, state.over
            row.leash = row.leash if author is None else state.turn + TURNS_ALONE
            row.snapshot, row.updated = campaign.save(), timezone.now()
            row.looked = state.turn if row.all_seeing else row.looked
            self.seat_newcomers()
            self._hand_out_work()
            self._advance_revision()
            CampaignEntry.objects.create(
                campaign=row,
                sequence=row.revision,
                turn=events[0]["turn"] if events else state.turn,
                last_turn=state.turn,
                command=command,
                author=author,
                dice=campaign.dice.take_rolled(),
                events=events,
            )
            transaction.on_commit(lambda: storage.changed.send(StoredCampaign, game=row))

    def _begin_pause(self) -> None:
        self.row.set_deadline(self.row.deadline.restarted(timezone.now()))
        if drafting := [seat for seat in self.seats if seat.draft is not None]:
            ListInHand.objects.filter(seat__in=drafting).delete()
        for seat in self.seats:
            seat.draft, seat.noticed = None, False

    def seat_newcomers(self) -> None:
        """A campaign may gain a seat as it goes on. It is open, like any other at first."""
        state, name_of = self.campaign.state, self.campaign.name_of
        self.seats += CampaignSeat.objects.bulk_create(
            CampaignSeat(
                campaign=self.row,
                number=number,
                faction=seat,
                name=name_of(seat),
                acted_in=state.turn,
            )
            for number, seat in enumerate(state.seats)
            if number >= len(self.seats)
        )

    def _hand_out_work(self) -> None:
        row, campaign = self.row, self.campaign
        clashes = self._waiting_clashes() if campaign.state.battles else []
        computers = self.left_to_the_computer
        row.due = not row.is_resting and bool(computers or any(c.way == "bots" for c in clashes))
        errands: dict[str, str] = {}
        if campaign.call:
            errands = {s: campaign.call.title for s in campaign.awaited() if s not in computers}
        for clash in clashes:
            errands |= dict.fromkeys(self.awaited_in(clash), clash.title)
        for seat in self.seats:
            seat.errand = errands.get(seat.faction, "")
        CampaignSeat.objects.bulk_update(self.seats, _SEAT_FIELDS)

    def awaited_in(self, clash: Clash) -> list[str]:
        """A battle on screen asks for its players itself."""
        people = [seat.faction for seat in self.people_in(clash)]
        if not clash.way:
            return [each for each in people if each not in clash.wishes] or people
        if clash.way == "table":
            return [each for each in people if each not in clash.agreed]
        return []

    def _waiting_clashes(self) -> list[Clash]:
        known = {clash.number: clash for clash in self.clashes if not clash.settled}
        self.clashes = []
        for battle in self.campaign.state.battles:
            clash = known.get(battle.number)
            if clash is None:
                details = {"number": battle.number, "title": battle.title, "factions": battle.seats}
                way = "bots" if self.row.way == "bots" else ""
                clash = Clash(campaign=self.row, turn=self.row.turn, way=way, **details)
            unattended = not self.people_in(clash) and not clash.game_id and clash.way != "bots"
            if unattended:
                clash.way = "bots"
            if unattended or clash.pk is None:
                clash.save()
            self.clashes.append(clash)
        return self.clashes

    def _advance_revision(self) -> None:
        row = self.row
        fields = (each.attname for each in row._meta.concrete_fields)
        changes = {name: getattr(row, name) for name in fields if name not in ("id", "charter")}
        changes["revision"] += 1
        if not StoredCampaign.objects.filter(id=row.id, revision=row.revision).update(**changes):
            raise storage.Stale("The campaign has moved on, so that was not done.")
        row.revision += 1


@contextmanager
def changing(campaign_id: str) -> Iterator[OpenCampaign]:
    """The campaign as it now stands, with every other change kept waiting."""
    with transaction.atomic():
        row = campaigns().select_for_update().filter(id=campaign_id).first()
        if row is None:
            raise Http404(MISSING)
        yield OpenCampaign(row)


def create(row: StoredCampaign, campaign: AnyCampaign, past: Sequence[Event] = ()) -> OpenCampaign:
    """With every seat open, and for its founder to commit. `past` is the history from a file."""
    row.kind, row.charter, row.snapshot = campaign.kind, charter_of(campaign), campaign.save()
    entries = [
        CampaignEntry(
            campaign=row,
            sequence=sequence,
            turn=turn,
            last_turn=turn,
            command={"kind": "import"},
            events=list(events),
        )
        for sequence, (turn, events) in enumerate(groupby(past, lambda e: e["turn"]), 1)
    ]
    row.revision = len(entries)
    row.save()
    CampaignEntry.objects.bulk_create(entries)
    opened = OpenCampaign(row)
    opened.campaign, opened.seats = campaign, []
    opened.seat_newcomers()
    return opened


def events_of(row: StoredCampaign, first: int = 0, last: int | None = None) -> list[Event]:
    """Those of some turns, secrets and all, up to the row's own revision. One query."""
    last = row.turn if last is None else last
    entries = CampaignEntry.objects.filter(
        campaign=row, last_turn__gte=first, turn__lte=last, sequence__lte=row.revision
    )
    return [
        event
        for events in entries.order_by("sequence").values_list("events", flat=True)
        for event in events
        if first <= event["turn"] <= last
    ]
