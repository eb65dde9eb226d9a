"""The ways to a replay, and what each visitor may see and do there."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from django.db.models import QuerySet
from django.http import Http404, HttpRequest

from dagor.battles.rulesets import read_recording
from dagor.web import storage
from dagor.web.accounts.players import is_private, visitor_of
from dagor.web.keepers import game_of, sides_held, viewer_of
from dagor.web.lab.keeping import studies_of
from dagor.web.lab.models import Exhibit
from dagor.web.models import Game
from dagor.web.replays.distrust import distrusted
from dagor.web.replays.models import Imported, Share
from dagor.web.replays.replay import Players, Replay, players_of, recording_of
from dagor.web.seating import has_a_say

Shelf = Literal["games", "imports", "shared", "exhibits"]
_EVERY_SIDE = (0, 1, 2, 3)


@dataclass(frozen=True)
class Source:
    """A hosted game, an imported one or a study's, as one visitor has reached it."""

    path: str
    game: Game | None = None
    imported: str | None = None
    """Its id."""
    exhibit: str | None = None
    sides: tuple[int, ...] = ()
    """Those whose secrets the visitor may know."""
    may_share: bool = False
    table: str = ""
    """The address of the game's table, if the visitor may go there."""

    @contextmanager
    def opened(self) -> Iterator[Replay]:
        """Raises `BadInput` for a game that is too new, and for whatever is wrong in a file."""
        if self.game is not None:
            yield _hosted(self.game, self.game.revision, players_of(self.game), self.sides)
        elif self.exhibit is not None:
            yield _exhibited(self.exhibit)
        else:
            with distrusted("Part of this imported game"):
                yield _imported(self.imported, self.sides)


def source_of(request: HttpRequest, shelf: Shelf, key: str) -> Source:
    path = f"/{shelf}/{key}"
    if shelf == "games":
        game = game_of(request, key)
        viewer = viewer_of(request, game)
        sides = tuple(sides_held(game, viewer))
        return Source(path, game, sides=sides, may_share=has_a_say(game, viewer), table=path)
    storable = key.isascii() and key.isprintable()
    if shelf == "imports":
        if not (storable and imports_of(request).filter(id=key).exists()):
            raise Http404("There is no such imported game, or it is someone else's.")
        return Source(path, imported=key, sides=_EVERY_SIDE, may_share=True)
    if shelf == "exhibits":
        if not (
            storable and Exhibit.objects.filter(id=key, study__in=studies_of(request)).exists()
        ):
            raise Http404("There is no such game of a study, or it is someone else's.")
        return Source(path, exhibit=key)
    share = Share.objects.filter(token=key).first() if storable else None
    if share is None:
        raise Http404("This link has been revoked or mistyped, or its battle has been deleted.")
    shared = storage.games().filter(id=share.game_id).first() if share.game_id else None
    return Source(path, shared, share.imported_id)


def imports_of(request: HttpRequest) -> QuerySet[Imported]:
    """The visitor's own. At a private server all, so that clearing cookies loses none."""
    imports, visitor = Imported.objects.defer("content"), visitor_of(request)
    if is_private():
        return imports
    return imports.none() if visitor is None else imports.filter(owner=visitor)


@lru_cache(maxsize=8)
def _hosted(game: Game, revision: int, players: Players, sides: tuple[int, ...]) -> Replay:
    return Replay(recording_of(game, players).known_to(sides), hosted=True)


@lru_cache(maxsize=4)
def _exhibited(key: str) -> Replay:
    return Replay(read_recording(bytes(Exhibit.objects.get(id=key).content), "This game"))


@lru_cache(maxsize=4)
def _imported(key: str, sides: tuple[int, ...]) -> Replay:
    content = bytes(Imported.objects.get(id=key).content)
    return Replay(read_recording(content, "This imported game").known_to(sides))
