"""Holding a request for news of a game until there is some.

This happens in front of Django, so an idle watcher costs no thread and no database connection. The
request is then let through, to be admitted or refused like any other.
"""

import asyncio
import logging
import re
import time
from collections.abc import Awaitable, Callable, Iterator, MutableMapping
from contextlib import contextmanager
from dataclasses import dataclass
from threading import Event, Thread
from typing import Any
from urllib.parse import parse_qs

from django.db import DatabaseError, close_old_connections, connection

from dagor.web import storage
from dagor.web.campaigns.models import StoredCampaign
from dagor.web.handler import HELD
from dagor.web.models import Game

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]

LONGEST_WAIT = 25.0
"""Seconds, which is less than proxies allow a silent request."""
TICK = 0.1
"""Seconds between looks at the database, which is how another process's commits are seen."""
_GAME = re.compile(r"/api/(?:games/(\w{1,32})|campaigns/(\w{1,32})/revision)", re.ASCII)
_AT_ONCE = 400
_STANDING = (
    f"SELECT id, revision, said FROM {Game._meta.db_table} WHERE id IN ({{among}}) UNION ALL "
    f"SELECT id, revision, 0 FROM {StoredCampaign._meta.db_table} WHERE id IN ({{among}})"
)

_log = logging.getLogger("django.dagor")


@dataclass(eq=False)
class _Watcher:
    game: str
    seen: tuple[int, int]
    """The revision, and the number of the latest message."""
    release: Callable[[], object]


class Lookout:
    """One thread and one query watch every game that anyone in this process is waiting on."""

    def __init__(self) -> None:
        self._watchers: set[_Watcher] = set()
        self._latest: dict[str, int] = {}
        """The revisions that this process has committed since the last look."""
        self._look = Event()
        self._closed = False

    @contextmanager
    def running(self) -> Iterator[None]:
        thread = Thread(target=self._watch, daemon=True)
        thread.start()
        storage.changed.connect(self._on_change)
        try:
            yield
        finally:
            storage.changed.disconnect(self._on_change)
            self.close()
            thread.join()

    def close(self) -> None:
        """Let every request go, now and from now on."""
        self._closed = True
        self._look.set()

    async def hold(self, scope: Message, receive: Receive) -> Receive | None:
        """Wait if the request asks to. Returns how to read it then, or None if its sender left."""
        wish = _wish_of(scope)
        if wish is None or self._closed:
            return receive
        unread = [await receive()]
        if unread[0]["type"] != "http.request":
            return None
        if not unread[0].get("more_body") and not await self._wait(*wish, receive):
            return None

        scope[HELD] = True

        async def again() -> Message:
            return unread.pop() if unread else await receive()

        return again

    async def _wait(self, game: str, seen: tuple[int, int], receive: Receive) -> bool:
        loop, news = asyncio.get_running_loop(), asyncio.Event()
        watcher = _Watcher(game, seen, lambda: loop.call_soon_threadsafe(news.set))
        told, left = asyncio.ensure_future(news.wait()), asyncio.ensure_future(receive())
        self._watchers.add(watcher)
        self._look.set()
        if self._closed or self._latest.get(game, 0) > seen[0]:
            news.set()
        try:
            first: set[asyncio.Future[Any]] = {told, left}
            await asyncio.wait(first, timeout=LONGEST_WAIT, return_when=asyncio.FIRST_COMPLETED)
            return not left.done()
        finally:
            self._watchers.discard(watcher)
            told.cancel()
            left.cancel()

    def _on_change(self, game: Game | StoredCampaign, **_: object) -> None:
        if self._watchers:
            self._latest[game.id] = game.revision
        for watcher in self._watchers.copy():
            if watcher.game == game.id:
                watcher.release()

    def _watch(self) -> None:
        while not self._closed:
            self._look.wait()
            self._look.clear()
            self._latest = {}
            watchers = self._watchers.copy()
            try:
                now = _standing(sorted({watcher.game for watcher in watchers}))
            except DatabaseError:
                _log.exception("The games that are being watched could not be read.")
                now = {}
            finally:
                close_old_connections()
            for watcher in watchers:
                if now.get(watcher.game) != watcher.seen:
                    watcher.release()
            if watchers and not self._closed:
                time.sleep(TICK)
                self._look.set()
        for watcher in self._watchers.copy():
            watcher.release()


def _standing(games: list[str]) -> dict[str, tuple[int, int]]:
    found: dict[str, tuple[int, int]] = {}
    for start in range(0, len(games), _AT_ONCE):
        some = games[start : start + _AT_ONCE]
        with connection.cursor() as cursor:
            cursor.execute(_STANDING.format(among=", ".join(["%s"] * len(some))), some * 2)
            found |= {game: (revision, said) for game, revision, said in cursor.fetchall()}
    return found


def _wish_of(scope: Message) -> tuple[str, tuple[int, int]] | None:
    game = _GAME.fullmatch(scope["path"])
    if game is None or scope.get("method") != "GET":
        return None
    query = {key: given[-1] for key, given in parse_qs(scope["query_string"]).items()}
    if query.get(b"wait", b"").lower() not in (b"true", b"1"):
        return None
    try:
        return game[1] or game[2], (int(query.get(b"after", 0)), int(query.get(b"said", 0)))
    except ValueError:
        return None
