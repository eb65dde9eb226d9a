"""Making a backup of one moment, while any number of servers go on writing."""

import shutil
import sqlite3
from collections.abc import Mapping
from contextlib import ExitStack
from datetime import datetime
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from django.db import Error, transaction

from dagor.core.errors import BadInput
from dagor.web.environment import DATABASE_FILE, KEY_FILE, database
from dagor.web.safekeeping import archives, locks
from dagor.web.safekeeping.connecting import Config, cause_of, connected, is_postgresql, sqlite_at
from dagor.web.safekeeping.copying import SOURCE, copy
from dagor.web.safekeeping.schema import Schema

BACKUPS = "backups"
"""Where, in the data folder, Dagor keeps whatever it was about to change."""
FAILURES = (OSError, Error, sqlite3.Error)


def back_up(
    file: Path, folder: Path, environment: Mapping[str, str], replace: bool = False
) -> Path:
    """Returns the file, which is given a dated name if `file` is a folder. Raises `BadInput`."""
    config = database(environment, folder)
    require_served(folder)
    if not is_postgresql(config) and not (folder / DATABASE_FILE).exists():
        raise BadInput(
            f"{folder} has no {DATABASE_FILE}. If its games are in PostgreSQL, set DAGOR_DATABASE."
        )
    try:
        file = dated(file, "dagor", ".zip") if file.is_dir() else file
        _require_room_at(file, replace)
        with ExitStack() as using:
            with connected(config), locks.in_turn(folder):
                using.enter_context(locks.in_use(folder))
            write(file, folder, config)
    except FAILURES as error:
        raise BadInput(f"Cannot back up to {file}: {cause_of(error)}.") from error
    return file


def require_served(folder: Path) -> None:
    if not (folder / KEY_FILE).exists():
        raise BadInput(f"Dagor has never been served from {folder}. Name its folder with --data.")


def _require_room_at(file: Path, replace: bool) -> None:
    if not file.exists() or (file.is_file() and not file.stat().st_size):
        return
    if not replace:
        raise BadInput(f"{file} exists already. Choose another name, or add --replace.")
    if not (file.is_file() and archives.is_backup(file)):
        raise BadInput(f"{file} is not an earlier backup, so it is not replaced.")


def dated(folder: Path, stem: str, ending: str = "") -> Path:
    """A name in the folder that nothing has yet."""
    name = f"{stem}-{datetime.now():%Y-%m-%d-%H%M%S}"
    paths = (folder / f"{name}{f'-{n}' if n > 1 else ''}{ending}" for n in count(1))
    return next(path for path in paths if not path.exists())


def set_aside(folder: Path, stem: str, ending: str = "") -> Path:
    (folder / BACKUPS).mkdir(mode=0o700, exist_ok=True)
    return dated(folder / BACKUPS, stem, ending)


def write(file: Path, folder: Path, config: Config) -> None:
    """The file appears whole or not at all."""
    target = file.resolve()
    with TemporaryDirectory(dir=target.parent, prefix=".dagor-") as made:
        stage = Path(made)
        shutil.copyfile(folder / KEY_FILE, stage / KEY_FILE)
        with connected(config, SOURCE) as source:
            if is_postgresql(config):
                version = _copy_postgresql(stage / DATABASE_FILE)
            else:
                version = _served().version
                source.cursor().execute("VACUUM INTO %s", [str(stage / DATABASE_FILE)])
        archives.pack(stage, version, stage / "backup")
        (stage / "backup").replace(target)


def _served() -> Schema:
    schema = Schema(SOURCE)
    if not schema.applied:
        raise BadInput("The database has none of Dagor's tables, so there is nothing to back up.")
    return schema


def _copy_postgresql(file: Path) -> str:
    with transaction.atomic(SOURCE), connected(sqlite_at(file)) as target:
        source = transaction.get_connection(SOURCE)
        source.cursor().execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        schema = _served()
        schema.require_known("The database in DAGOR_DATABASE")
        target.cursor().execute("PRAGMA synchronous=OFF")
        Schema().become(schema)
        with transaction.atomic():
            copy(schema.models())
    return schema.version
