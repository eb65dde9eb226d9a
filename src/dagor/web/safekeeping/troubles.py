"""A full disk and a dead worker, in words for players and for the terminal."""

import errno
import logging
import sqlite3
from concurrent.futures import BrokenExecutor

FULL = "The server's disk is full, so it cannot save."
FAILING = "The server cannot write to its disk, which may be full."
WORKER_ENDED = "A worker process keeps being ended from outside, perhaps for lack of memory."
NOTHING_LOST = "Nothing that was saved is lost."

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_DISK_FULL_IN_POSTGRESQL = "53100"

stalled: dict[str, str] = {}
"""Why the computer cannot play, by the id of each game or campaign that it last failed at."""


def disk_trouble(error: BaseException | None) -> str:
    """Empty unless the disk is what caused it."""
    while error is not None:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if (
            code == sqlite3.SQLITE_FULL
            or getattr(error, "sqlstate", "") == _DISK_FULL_IN_POSTGRESQL
            or (isinstance(error, OSError) and error.errno in _NO_ROOM)
        ):
            return FULL
        if code == sqlite3.SQLITE_IOERR:
            return FAILING
        error = error.__cause__ or error.__context__
    return ""


def trouble(error: BaseException | None) -> str:
    """Empty for a fault in Dagor itself."""
    return WORKER_ENDED if isinstance(error, BrokenExecutor) else disk_trouble(error)


def note_stall(key: str, error: Exception) -> None:
    cause = trouble(error) or "The cause is in the server's terminal."
    stalled[key] = f"The computer cannot play. {cause} {NOTHING_LOST} It will try again."


def in_one_line(record: logging.LogRecord) -> bool:
    """A filter for the log. No traceback would help with these."""
    if record.exc_info and (words := trouble(record.exc_info[1])):
        record.msg, record.args = f"{words} ({record.getMessage().rstrip('.')})", ()
        record.exc_info = record.exc_text = None
    return True
