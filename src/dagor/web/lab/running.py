"""Fighting the studies that are under way, in workers of their own, so that no live game waits.

Players take turns, a round of about a second each. Every round is stored, so a study goes on with
no page open and after a restart. Of several server processes, the revision lets only one store it.
"""

from __future__ import annotations

import logging
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager, suppress
from threading import Event, Thread
from time import monotonic

from django.db import DatabaseError, connection, transaction

from dagor.battles.crews import MOST_WORKERS, Crew
from dagor.battles.workers import cores, pool
from dagor.lab import wording
from dagor.lab.study import takes_of
from dagor.lab.trials import film
from dagor.web.accounts.players import is_private
from dagor.web.lab import keeping
from dagor.web.lab.models import DONE, STOPPED, UNDER_WAY, Exhibit, StoredStudy
from dagor.web.safekeeping.troubles import trouble

_ROUND = 1.0
_SWEEP = 2.0
"""Seconds between looks for a study that another process has queued."""
_GRACE = 3.0
"""Seconds for which a round's games may run on after their study has been stopped."""
_LONGEST_SHARED_ROUND = 300.0
_LINGER = 30.0
"""Seconds for which idle workers are kept, since one study tends to lead to another."""
_SPENT = f"It has used the {keeping.MOST_SHARED_MINUTES} minutes that a study here may have."
_FAILED = "A game failed. The cause is in the server's terminal."

_log = logging.getLogger("django.dagor")


class Abandoned(Exception):
    """Games are being fought that nobody wants, so their workers must be ended."""


def next_study() -> StoredStudy | None:
    """Of each player's oldest, the one that has waited longest."""
    waiting = StoredStudy.objects.filter(state=UNDER_WAY)
    queue = waiting.order_by("-created").values_list("owner", "served", "id")
    oldest = {owner: (served, key) for owner, served, key in queue}
    return waiting.filter(id=min(oldest.values())[1]).first() if oldest else None


def play_round(stored: StoredStudy, crew: Crew, stopping: Event) -> None:
    """Raises `Abandoned`, and whatever a game raises."""
    study, began = keeping.opened(stored), monotonic()
    if not is_private() and study.cpu_seconds > 60 * keeping.MOST_SHARED_MINUTES:
        keeping.stop(stored.id, _SPENT)
        return

    def watch() -> None:
        taken, same = monotonic() - began, {"id": stored.id, "revision": stored.revision}
        if taken > _LONGEST_SHARED_ROUND and not is_private():
            keeping.stop(stored.id, "Its games are too slow for a shared server.")
        if stopping.is_set() or (
            taken > _GRACE and not StoredStudy.objects.filter(**same).exists()
        ):
            raise Abandoned

    if not study.done:
        for _ in study.advance(crew, lambda: monotonic() < began + _ROUND, watch):
            pass
        share, doing = study.progress()
        stored.change(
            notebook=study.notebook.model_dump(mode="json"),
            engine=keeping.engine(),
            share=share,
            fought=study.fought,
            news="Recording the replays" if study.done else doing,
        )
    elif result := study.result():
        films = list(crew.finish(film, takes_of(result), watch))
        kept, news = result.model_dump(mode="json"), wording.headline(result)[0]
        with transaction.atomic():
            if stored.change(state=DONE, news=news, notebook=None, result=kept):
                Exhibit.objects.bulk_create(
                    Exhibit(f"{stored.id}-{key}", stored.id, content) for key, content in films
                )


@contextmanager
def running() -> Iterator[None]:
    stopping = Event()
    thread = Thread(target=_serve, args=[stopping], daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        keeping.woken.set()
        thread.join()


def _serve(stopping: Event) -> None:
    broken: set[str] = set()
    while not stopping.is_set():
        try:
            if next_study() is not None:
                with suppress(Abandoned):
                    _work(stopping, broken)
        except Exception:
            _log.exception("The lab could not go on with a study.")
        _rest(stopping)


def _work(stopping: Event, broken: set[str]) -> None:
    """A shared server keeps a core for its players, and lets them have the others first."""
    size = min(max(cores() - (not is_private()), 1), MOST_WORKERS)
    with pool(size, humble=not is_private()) as executor:
        idle_from = monotonic()
        while not stopping.is_set() and monotonic() < idle_from + _LINGER:
            if (stored := next_study()) is None:
                _rest(stopping)
                continue
            try:
                play_round(stored, Crew(size, executor), stopping)
            except (Abandoned, DatabaseError):
                raise
            except Exception as error:
                # A worker that is ended from outside is no fault of the study's, the first time.
                if stored.id in broken or not isinstance(error, BrokenExecutor):
                    stored.change(state=STOPPED, news=trouble(error) or _FAILED)
                broken.add(stored.id)
                raise
            broken.discard(stored.id)
            idle_from = monotonic()


def _rest(stopping: Event) -> None:
    connection.close()
    if not stopping.is_set():
        keeping.woken.wait(_SWEEP)
    keeping.woken.clear()
