"""Saving and opening games. Each entry is one transaction, guarded by the game's revision."""

import json
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from threading import Lock
from typing import Any, TypeVar, cast

from django.db import transaction
from django.db.models import Prefetch, QuerySet
from django.dispatch import Signal
from django.utils import timezone

from dagor.battles import seats
from dagor.battles.any_sitting import AnySitting, Record, Snapshot
from dagor.battles.packing import packed, unpacked
from dagor.battles.recent import Recent
from dagor.battles.rulesets import ruleset_of
from dagor.battles.shapes import AnyScenario
from dagor.battles.sitting import Sitting
from dagor.battles.table_dice import Mode
from dagor.battles.thinking import Job, saved_scenario
from dagor.core.errors import BadInput, Illegal, UnreadableSteps
from dagor.core.game import Event
from dagor.web import game_queries
from dagor.web.accounts.models import Player
from dagor.web.models import Entry, Game, GameScenario, Seat, new_game_id

FORMAT = 1
"""Of the JSON in a game and its entries. The battle inside a snapshot has a number of its own."""
_ATTEMPTS = 8

Command = dict[str, Any]
_Stamp = tuple[int, datetime, list[seats.Seat]]
ShownT = TypeVar("ShownT")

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
    _found: dict[str, Any] = field(default_factory=dict)

    def once(self, name: str, find: Callable[[], ShownT]) -> ShownT:
        """Something that is the same for every viewer, worked out once for each revision."""
        if name not in self._found:
            self._found[name] = find()
        return cast(ShownT, self._found[name])

    @property
    def battle(self) -> Sitting:
        """The sitting, for what only the Strategy Battle Game has. Else raises `BadInput`."""
        if not isinstance(self.sitting, Sitting):
            raise BadInput(f"That is no part of {self.scenario.spec.name}.")
        return self.sitting


@dataclass
class _Marks:
    undoers: set[int | None]
    """The players who have a choice to take back."""
    taken_back: list[int]


@dataclass
class _Live:
    """What this process remembers of a game. The database decides whether it is still true."""

    document: str = ""
    """The scenario, which never changes."""
    turn: Lock = field(default_factory=Lock)
    idle: tuple[_Stamp, OpenGame] | None = None
    """As `serve` last left it."""
    peeked: tuple[_Stamp, OpenGame] | None = None


live = Recent(lambda game_id: _Live())


def games() -> QuerySet[Game]:
    """Every game, with its seats and their players at hand."""
    seated = Prefetch("seats", Seat.objects.select_related("player"))
    return Game.objects.prefetch_related(seated)


def game_called(game_id: str) -> Game | None:
    """One of `games`, read with its seats in a single query."""
    seated = game_queries.seats_and_game(game=game_id)
    if not seated:
        return None
    row = seated[0].game
    row.seated = seated
    del seated[0]._state.fields_cache["game"]  # A cycle, which only a collection would free.
    return row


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
            id=game_id or new_game_id(), host=host, format=FORMAT, updated=timezone.now()
        )
        GameScenario.objects.create(game=row, document=scenario.document())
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
    known = live(row.id)
    if not known.document:
        known.document = sys.intern(json.dumps(scenario_of(row)))
    # Read last, and only if the revision has held, so that row, seats and snapshot all agree.
    latest = game_queries.packed_snapshot(game=row.id, revision=row.revision)
    if not latest:
        raise Overtaken
    return Job(known.document, _seating(row), latest[0])


def scenario_of(row: Game) -> dict[str, Any]:
    """Its document. Raises `Overtaken` if the game has been deleted."""
    stored = GameScenario.objects.filter(game=row).first()
    if stored is None:
        raise Overtaken
    return dict(stored.document)


def _seating(row: Game) -> list[seats.Seat]:
    return [seats.Seat(s.player_id, s.bot or None, dict(s.orders), s.wish) for s in row.seated]


def open_game(row: Game) -> OpenGame:
    """The game at its latest snapshot. Raises `BadInput`, and changes nothing, if it is too new.

    If this version cannot read the steps that were under way, the turn begins again.
    """
    return change(row, lambda _: None)


def change(row: Game, work: Callable[[OpenGame], None]) -> OpenGame:
    """Open a game and work on it, beginning afresh whenever another commit comes between."""
    return _changed(row, work, _resumed)


def serve(
    row: Game, work: Callable[[OpenGame], None], show: Callable[[OpenGame], ShownT]
) -> ShownT:
    """As `change`, but the game stays open for the next to be served, unless either one raises.

    `work` must commit whatever it changes. Each game is served to one thread at a time, so this is
    never to be called inside a transaction.
    """
    known = live(row.id)

    def take(row: Game) -> OpenGame:
        if known.idle is None or known.idle[0] != _stamp(row):
            return _resumed(row)
        (_, game), known.idle = known.idle, None
        game.row = row
        return game

    with known.turn:
        game = _changed(row, work, take)
        shown = show(game)
        known.idle = _stamp(game.row), game
    return shown


def _stamp(row: Game) -> _Stamp:
    """A revision's number is used again if its transaction was rolled back, but not its time."""
    return row.revision, row.updated, _seating(row)


def _changed(
    row: Game, work: Callable[[OpenGame], None], opening: Callable[[Game], OpenGame]
) -> OpenGame:
    for _ in range(_ATTEMPTS):
        try:
            game = opening(row)
            work(game)
            return game
        except Overtaken:
            row = game_called(row.id) or row
    raise Overtaken


def _resumed(row: Game) -> OpenGame:
    job = job_of(row)
    scenario = saved_scenario(job.scenario)
    rules = ruleset_of(scenario)
    try:
        return OpenGame(row, scenario, rules.resume(scenario, job.seats, unpacked(job.snapshot)))
    except UnreadableSteps:
        start = _entries(row).filter(opens_turn=True).latest("sequence").snapshot
        game = OpenGame(row, scenario, rules.restart_turn(scenario, job.seats, start))
        commit(game, {"kind": "restart"})
        return game


def peek(row: Game) -> OpenGame:
    """The same, only to be read. It is shared, since a drag asks about one pause many times."""
    known = live(row.id)
    if (peeked := known.peeked) is None or peeked[0] != _stamp(row):
        game = open_game(row)
        peeked = known.peeked = _stamp(game.row), game
    return peeked[1]


def commit(
    game: OpenGame,
    command: Command,
    author: int | None = None,
    undoable: bool = False,
    aside: bool = False,
) -> None:
    """Store what the sitting has done since the last commit, or else raise `Overtaken`."""
    record = game.sitting.take_record()
    record.snapshot = packed(record.snapshot)  # Before others have to wait for the database.
    entry = Entry(command=command, author_id=author, undoable=undoable, aside=aside)
    before: _Marks | None = game._found.get("marks") if game.undone is None else None
    with transaction.atomic():
        if game.undone is not None:
            record.stirred = set(range(len(record.seats)))
        store(game.row, record, entry, before.undoers if before else None)
        if game.undone is not None:
            undone = _entries(game.row).filter(sequence__range=(game.undone, entry.sequence - 1))
            undone.filter(aside=False).update(taken_back=True)
            undone.update(undoable=False, snapshot=None)
    game.undone, game._found = None, {}
    # What is about to be shown need not be read back.
    game._found["latest"] = entry.sequence, entry.turn, entry.phase, unpacked(entry.events)
    if before is not None:
        undoers = set() if record.binding or record.opens_turn else before.undoers
        game._found["marks"] = _Marks({author} if entry.undoable else undoers, before.taken_back)


def store(row: Game, record: Record, entry: Entry, undoers: set[int | None] | None = None) -> None:
    """Add an entry, given with its command and author, to a game that is still as it was read.

    `undoers` are those who can undo something, if that is known.
    """
    with transaction.atomic(savepoint=False):
        _advance_revision(row, record)
        _reseat(row, record)
        if record.binding or record.opens_turn:
            if undoers != set():
                game_queries.update_undoable({"undoable": False}, game=row.id)
            game_queries.update_way_back({"snapshot": None}, game=row.id)
        elif (
            entry.undoable and entry.author_id and (undoers is None or undoers - {entry.author_id})
        ):
            game_queries.update_others_undoable(
                {"undoable": False}, game=row.id, author=entry.author_id
            )
        entry.game, entry.sequence = row, row.revision
        entry.turn, entry.phase, entry.opens_turn = record.turn, record.phase, record.opens_turn
        entry.dice, entry.events = record.dice, packed(record.events)
        entry.snapshot = record.snapshot
        entry.undoable = entry.undoable and not (record.binding or record.opens_turn)
        game_queries.insert_entry(entry)
        announce(row)


def store_play(row: Game, records: list[Record]) -> None:
    """A stretch of the computer's play, as one transaction."""
    undoers: set[int | None] | None = None
    with transaction.atomic():
        for record in records:
            store(row, record, Entry(command={"kind": "advance"}), undoers)
            if record.binding or record.opens_turn:
                undoers = set()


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


def can_undo(game: OpenGame, player: int | None) -> bool:
    return player in _marks(game).undoers


def taken_back(game: OpenGame) -> list[int]:
    return _marks(game).taken_back


def _marks(game: OpenGame) -> _Marks:
    def read() -> _Marks:
        found = game_queries.undo_marks(game=game.row.id)
        return _Marks(
            {author for _, author, undone in found if not undone},
            [sequence for sequence, _, undone in found if undone],
        )

    return game.once("marks", read)


def stirred(game: OpenGame, player: int | None) -> int:
    """The earliest revision at which a player could have decided on an order that still holds."""
    held = game.sitting.held_by(player)
    return max((seat.stirred for seat in game.row.seated if seat.number in held), default=0)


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
    return game_queries.standing(row.id, after, row.revision).defer("snapshot", "dice")


def events_after(game: OpenGame, after: int) -> list[tuple[int, int, str, list[Event]]]:
    """The sequence, turn, phase and events of each entry of that history."""
    row = game.row
    if after >= row.revision:
        return []
    if after == row.revision - 1 and "latest" in game._found:
        return [game._found["latest"]]
    return game_queries.events(game=row.id, after=after, revision=row.revision)


def _entries(row: Game) -> QuerySet[Entry]:
    return Entry.objects.filter(game_id=row.id)


def _advance_revision(row: Game, record: Record) -> None:
    sworn = {player: set(sides) for player, sides in row.sworn.items()}
    for stored, seat in zip(row.seated, record.seats, strict=True):
        if seat.player is not None:
            sworn.setdefault(str(seat.player), set()).add(stored.side)
    changes = {
        "revision": row.revision + 1,
        "due": record.due,
        "summary": record.summary,
        "sworn": {player: sorted(sides) for player, sides in sworn.items()},
        "updated": timezone.now(),
    }
    if not game_queries.update_game(changes, game=row.id, revision=row.revision):
        raise Overtaken
    vars(row).update(changes)


def _reseat(row: Game, record: Record) -> None:
    for stored, seat in zip(row.seated, record.seats, strict=True):
        now = {
            "player_id": seat.player,
            "bot": seat.bot or "",
            "orders": seat.orders,
            "wish": seat.wish,
            "awaited": stored.number in record.awaited,
            "stirred": row.revision if stored.number in record.stirred else stored.stirred,
        }
        changes = {name: value for name, value in now.items() if value != getattr(stored, name)}
        if changes:
            game_queries.update_seat(changes, seat=stored.pk)
            for name, value in changes.items():
                setattr(stored, name, value)
