"""Saving and opening games. Each entry is one transaction, guarded by the game's revision."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from django.db import transaction
from django.db.models import Prefetch, QuerySet
from django.dispatch import Signal
from django.utils import timezone

from dagor.battles import seats
from dagor.battles.any_sitting import AnySitting, Record, Snapshot
from dagor.battles.rulesets import ruleset_of
from dagor.battles.shapes import AnyScenario
from dagor.battles.sitting import Sitting
from dagor.battles.table_dice import Mode
from dagor.battles.thinking import Job, saved_scenario
from dagor.core.errors import BadInput, Illegal, UnreadableSteps
from dagor.web.accounts.models import Player
from dagor.web.models import Entry, Game, Seat, new_game_id

FORMAT = 1
"""Of the JSON in a game and its entries. The battle inside a snapshot has a number of its own."""
_ATTEMPTS = 8
_SEAT_FIELDS = ("player", "bot", "orders", "wish", "stirred", "awaited")

Command = dict[str, Any]

changed = Signal()
"""Sent with `game`, a row, once this process has committed a change that watchers should see."""


class Stale(Exception):
    """The game has moved on since the revision that a command was meant for."""


class Overtaken(Stale):
    """Something else was committed after the game was opened."""

    def __init__(self) -> None:
        super().__init__("The battle has moved on, so that was not done.")


@dataclass
class OpenGame:
    """A game in memory, as it stood at `row.revision`."""

    row: Game
    scenario: AnyScenario
    sitting: AnySitting
    undone: int | None = None
    """The entry that the sitting has been wound back to before, until that is committed."""

    @property
    def battle(self) -> Sitting:
        """The sitting, for what only the Strategy Battle Game has. Else raises `BadInput`."""
        if not isinstance(self.sitting, Sitting):
            raise BadInput(f"That is no part of {self.scenario.spec.name}.")
        return self.sitting


def games() -> QuerySet[Game]:
    """Every game, with its seats and their players at hand."""
    return Game.objects.prefetch_related(Prefetch("seats", Seat.objects.select_related("player")))


def create(
    host: Player,
    scenario: AnyScenario,
    seating: list[seats.Seat],
    dice: Mode = "computer",
    game_id: str | None = None,
) -> OpenGame:
    return keep(host, ruleset_of(scenario).sit(scenario, seating, dice), game_id)


def keep(host: Player, sitting: AnySitting, game_id: str | None = None) -> OpenGame:
    """Store a sitting that has just begun."""
    scenario = sitting.scenario
    with transaction.atomic():
        row = Game.objects.create(
            id=game_id or new_game_id(),
            host=host,
            scenario=scenario.document(),
            format=FORMAT,
            updated=timezone.now(),
        )
        Seat.objects.bulk_create(
            Seat(game=row, number=number, side=force.side)
            for number, force in enumerate(sitting.forces)
        )
        game = OpenGame(games().get(id=row.id), scenario, sitting)
        commit(game, {"kind": "begin"}, host.pk)
    return game


def job_of(row: Game) -> Job:
    """All that it takes to resume. Raises `BadInput` if the game is too new, or `Overtaken`."""
    if row.format > FORMAT:
        raise BadInput(
            f"This game was saved in format {row.format}, and this version of Dagor reads up to "
            f"format {FORMAT}. Upgrade Dagor to open it."
        )
    seating = [seats.Seat(s.player_id, s.bot or None, s.orders, s.wish) for s in row.seats.all()]
    # Read last, and only if the revision has held, so that row, seats and snapshot all agree.
    current = _entries(row).filter(sequence=row.revision, game__revision=row.revision)
    latest = current.values_list("snapshot", flat=True).first()
    if latest is None:
        raise Overtaken
    return Job(json.dumps(row.scenario), seating, latest)


def open_game(row: Game) -> OpenGame:
    """The game at its latest snapshot. Raises `BadInput`, and changes nothing, if it is too new.

    If this version cannot read the steps that were under way, the turn begins again.
    """
    return change(row, lambda _: None)


def change(row: Game, work: Callable[[OpenGame], None]) -> OpenGame:
    """Open a game and work on it, beginning afresh whenever another commit comes between."""
    for _ in range(_ATTEMPTS):
        try:
            game = _resumed(row)
            work(game)
            return game
        except Overtaken:
            row = games().filter(id=row.id).first() or row
    raise Overtaken


def _resumed(row: Game) -> OpenGame:
    job = job_of(row)
    scenario = saved_scenario(job.scenario)
    rules = ruleset_of(scenario)
    try:
        return OpenGame(row, scenario, rules.resume(scenario, job.seats, job.snapshot))
    except UnreadableSteps:
        start = _entries(row).filter(opens_turn=True).latest("sequence").snapshot
        game = OpenGame(row, scenario, rules.restart_turn(scenario, job.seats, start))
        commit(game, {"kind": "restart"})
        return game


def peek(row: Game) -> OpenGame:
    """The same, only to be read. It is shared, since a drag asks about one pause many times."""
    return _peeked(row, row.revision)


@lru_cache(maxsize=16)
def _peeked(row: Game, revision: int) -> OpenGame:
    return open_game(row)


def commit(
    game: OpenGame,
    command: Command,
    author: int | None = None,
    undoable: bool = False,
    aside: bool = False,
) -> None:
    """Store what the sitting has done since the last commit, or else raise `Overtaken`."""
    record = game.sitting.take_record()
    entry = Entry(command=command, author_id=author, undoable=undoable, aside=aside)
    with transaction.atomic():
        if game.undone is not None:
            record.stirred = set(range(len(record.seats)))
        store(game.row, record, entry)
        if game.undone is not None:
            undone = _entries(game.row).filter(sequence__range=(game.undone, entry.sequence - 1))
            undone.filter(aside=False).update(taken_back=True)
            undone.update(undoable=False, snapshot=None)
    game.undone = None


def store(row: Game, record: Record, entry: Entry) -> None:
    """Add an entry, given with its command and author, to a game that is still as it was read."""
    with transaction.atomic():
        _advance_revision(row, record)
        _reseat(row, record)
        others = _entries(row).filter(undoable=True).exclude(author_id=entry.author_id)
        if record.binding or record.opens_turn:
            _forget_the_way_back(row)
        elif entry.undoable:
            others.update(undoable=False)
        entry.game, entry.sequence = row, row.revision
        entry.turn, entry.phase, entry.opens_turn = record.turn, record.phase, record.opens_turn
        entry.dice, entry.events, entry.snapshot = record.dice, record.events, record.snapshot
        entry.undoable = entry.undoable and not (record.binding or record.opens_turn)
        entry.save()
        announce(row)


def announce(row: Game) -> None:
    transaction.on_commit(lambda: changed.send(Game, game=row))


def go_back(game: OpenGame, player: int) -> None:
    """Wind the sitting back to before a player's latest choice, if nothing binding has followed."""
    row = game.row
    choices = _entries(row).filter(undoable=True, author_id=player).order_by("sequence")
    choice = choices.values_list("sequence", flat=True).last()
    if choice is None:
        raise Illegal(
            "Undo",
            "A choice stands once dice, another player's choice or a secret have followed it.",
        )
    before = _entries(row).filter(sequence__lt=choice, snapshot__isnull=False).order_by("sequence")
    snapshot: Snapshot | None = before.values_list("snapshot", flat=True).last()
    assert snapshot is not None
    rules, seating = ruleset_of(game.scenario), game.sitting.seats
    game.sitting = rules.resume(game.scenario, seating, snapshot | {"proposal": None})
    game.undone = choice


def can_undo(row: Game, player: int | None) -> bool:
    return _entries(row).filter(undoable=True, author_id=player).exists()


def stirred(game: OpenGame, player: int | None) -> int:
    """The earliest revision at which a player could have decided on an order that still holds."""
    held = game.sitting.held_by(player)
    return max((seat.stirred for seat in game.row.seats.all() if seat.number in held), default=0)


def was_applied(row: Game, revision: int, author: int, command: Command) -> bool:
    """Whether a player has given this very command since a revision."""
    since = _entries(row).filter(sequence__gt=revision, author_id=author).order_by("sequence")
    return command in since.values_list("command", flat=True)


def first_to_act(row: Game, revision: int) -> Player | None:
    """The first person who played after a revision."""
    since = _entries(row).filter(sequence__gt=revision, aside=False, author__isnull=False)
    first = since.select_related("author").only("author").order_by("sequence").first()
    return None if first is None else first.author


def history(row: Game, after: int) -> QuerySet[Entry]:
    """The entries that stand, from just after one revision up to the row's own."""
    standing = _entries(row).filter(sequence__range=(after + 1, row.revision), taken_back=False)
    return standing.defer("snapshot", "dice").order_by("sequence")


def taken_back(row: Game) -> list[int]:
    return list(_entries(row).filter(taken_back=True).values_list("sequence", flat=True))


def _entries(row: Game) -> QuerySet[Entry]:
    return Entry.objects.filter(game_id=row.id)


def _advance_revision(row: Game, record: Record) -> None:
    sworn = {player: set(sides) for player, sides in row.sworn.items()}
    for stored, seat in zip(row.seats.all(), record.seats, strict=True):
        if seat.player is not None:
            sworn.setdefault(str(seat.player), set()).add(stored.side)
    changes = {
        "revision": row.revision + 1,
        "due": record.due,
        "summary": record.summary,
        "sworn": {player: sorted(sides) for player, sides in sworn.items()},
        "updated": timezone.now(),
    }
    if not Game.objects.filter(id=row.id, revision=row.revision).update(**changes):
        raise Overtaken
    vars(row).update(changes)


def _reseat(row: Game, record: Record) -> None:
    rows = list(row.seats.all())
    for stored, seat in zip(rows, record.seats, strict=True):
        stored.player_id, stored.bot = seat.player, seat.bot or ""
        stored.orders, stored.wish = seat.orders, seat.wish
        stored.awaited = stored.number in record.awaited
        if stored.number in record.stirred:
            stored.stirred = row.revision
    Seat.objects.bulk_update(rows, _SEAT_FIELDS)


def _forget_the_way_back(row: Game) -> None:
    _entries(row).filter(undoable=True).update(undoable=False)
    _entries(row).filter(opens_turn=False, snapshot__isnull=False).update(snapshot=None)
