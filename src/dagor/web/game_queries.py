"""The queries that `storage` makes for every action."""

from django.db.models import Q, QuerySet

from dagor.web.models import Entry, Game, Seat
from dagor.web.packed import still_packed
from dagor.web.prepared import Prepared, PreparedInsert, PreparedUpdate, given

_GAME, _REVISION = given("game"), given("revision")


def standing(game_id: str, after: int, revision: int) -> QuerySet[Entry]:
    since = Entry.objects.filter(game_id=game_id, sequence__gt=after, sequence__lte=revision)
    return since.filter(taken_back=False).order_by("sequence")


def _entries() -> QuerySet[Entry]:
    return Entry.objects.filter(game_id=_GAME)


seats_and_game = Prepared(
    lambda: Seat.objects.filter(game_id=_GAME).select_related("game", "player")
)
packed_snapshot = Prepared(
    lambda: (
        _entries()
        .filter(sequence=_REVISION, game__revision=_REVISION)
        .values_list(still_packed("snapshot"), flat=True)
    )
)
undo_marks = Prepared(
    lambda: (
        _entries()
        .filter(Q(undoable=True) | Q(taken_back=True))
        .order_by("sequence")
        .values_list("sequence", "author_id", "taken_back")
    )
)
events = Prepared(
    lambda: standing(_GAME, given("after"), _REVISION).values_list(
        "sequence", "turn", "phase", "events"
    )
)

insert_entry = PreparedInsert(Entry)
update_game = PreparedUpdate(lambda: Game.objects.filter(id=_GAME, revision=_REVISION))
update_seat = PreparedUpdate(lambda: Seat.objects.filter(pk=given("seat")))
update_undoable = PreparedUpdate(lambda: _entries().filter(undoable=True))
update_others_undoable = PreparedUpdate(
    lambda: _entries().filter(undoable=True).exclude(author_id=given("author"))
)
update_way_back = PreparedUpdate(
    lambda: _entries().filter(opens_turn=False, snapshot__isnull=False)
)
