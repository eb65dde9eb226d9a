"""Who is using a data folder.

The locks are SQLite's, on empty files, since those work on every system and end with their process.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.db import connection

from dagor.core.errors import BadInput

LOCKS = "locks"
_A_DAY = 24 * 60 * 60
_UPKEEP = int.from_bytes(b"dagor")


@contextmanager
def _held(folder: Path, name: str, how: str, patience: float) -> Iterator[None]:
    (folder / LOCKS).mkdir(exist_ok=True)
    with closing(
        sqlite3.connect(folder / LOCKS / name, timeout=patience, isolation_level=None)
    ) as lock:
        lock.execute("PRAGMA journal_mode=OFF")
        lock.execute(f"BEGIN {how}")
        lock.execute("SELECT * FROM sqlite_master").fetchall()
        yield


@contextmanager
def in_turn(folder: Path) -> Iterator[None]:
    """Wait until nobody else is upgrading or restoring the folder, or the default database."""
    with _held(folder, "upkeep", "EXCLUSIVE", _A_DAY):
        if connection.vendor == "postgresql":
            # It is let go when the connection closes.
            connection.cursor().execute("SELECT pg_advisory_lock(%s)", [_UPKEEP])
        yield


@contextmanager
def in_use(folder: Path) -> Iterator[None]:
    """Any number may be serving it or backing it up. Begin this during a turn."""
    with _held(folder, "use", "DEFERRED", _A_DAY):
        yield


def require_unused(folder: Path, deed: str) -> None:
    """During a turn, so that it stays true until the turn ends."""
    try:
        with _held(folder, "use", "EXCLUSIVE", 0):
            pass
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise BadInput(
            f"Dagor is running on {folder}. Stop it before you {deed}. Nothing was changed."
        ) from None
