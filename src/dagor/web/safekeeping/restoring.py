"""Putting a backup back. It is checked and brought up to date on a copy, before anything moves."""

from collections.abc import Mapping
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from django.db import DatabaseError, connection, transaction

from dagor.core.errors import BadInput
from dagor.web.environment import DATABASE_FILE, KEY_FILE, database
from dagor.web.safekeeping import archives, backups, locks
from dagor.web.safekeeping.connecting import Config, cause_of, connected, is_postgresql, sqlite_at
from dagor.web.safekeeping.copying import SOURCE, copy, empty
from dagor.web.safekeeping.schema import Schema

_DATABASE_FILES = [DATABASE_FILE + ending for ending in ("", "-wal", "-shm", "-journal")]


@dataclass
class Restored:
    made: datetime
    """When the backup was."""
    kept: Path | None
    """Where the data that it replaced now is."""


def restore(
    file: Path, folder: Path, environment: Mapping[str, str], replace: bool = False
) -> Restored:
    """Raises `BadInput`, and changes no data, if it cannot be done."""
    config, label = database(environment, folder), archives.label_of(file)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder, prefix=".dagor-") as made:
            stage = Path(made)
            archives.unpack(file, stage)
            _make_ready(file, stage)
            put_in = _into_postgresql if is_postgresql(config) else _into_sqlite
            with connected(config), locks.in_turn(folder):
                locks.require_unused(folder, "restore a backup")
                return Restored(label.made, put_in(stage, folder, config, replace))
    except backups.FAILURES as error:
        place = "the database in DAGOR_DATABASE" if is_postgresql(config) else folder
        raise BadInput(
            f"Cannot restore into {place}: {cause_of(error)}. Nothing was changed."
        ) from error


def _make_ready(file: Path, stage: Path) -> None:
    key = (stage / KEY_FILE).read_bytes().strip()
    if not (key and key.isascii()):
        raise archives.damaged(file, "it holds no secret key")
    with connected(sqlite_at(stage / DATABASE_FILE)):
        try:
            with connection.cursor() as cursor:
                cursor.execute("PRAGMA integrity_check(1)")
                if cursor.fetchone() != ("ok",):
                    raise archives.damaged(file, "its database is malformed")
            connection.check_constraints()
            schema = Schema()
        except DatabaseError as error:
            raise archives.damaged(file, cause_of(error)) from error
        schema.require_known(str(file))
        needed = {model._meta.db_table for model in schema.models()}
        if not needed or needed - schema.tables:
            raise archives.damaged(file, "its database lacks Dagor's tables")
        schema.bring_up_to_date()


def _occupied(place: object, folder: Path) -> BadInput:
    return BadInput(
        f"{place} already holds data, so nothing was changed. Add --replace to restore over it; "
        f"what is there now is then kept in {folder / backups.BACKUPS}."
    )


def _into_sqlite(stage: Path, folder: Path, config: Config, replace: bool) -> Path | None:
    """The old files are moved as they are, since they may be damaged or from a newer Dagor."""
    occupied = (folder / DATABASE_FILE).exists()
    if occupied:
        with suppress(DatabaseError):
            occupied = Schema().holds_data()
        connection.close()
    if occupied and not replace:
        raise _occupied(folder, folder)
    kept = backups.set_aside(folder, "replaced") if occupied or _other_key(stage, folder) else None
    with ExitStack() as undo:
        _move([*_DATABASE_FILES, KEY_FILE], folder, kept or stage / "unused", undo)
        _move([KEY_FILE, DATABASE_FILE], stage, folder, undo)
        undo.pop_all()
    return kept if occupied else None


def _into_postgresql(stage: Path, folder: Path, config: Config, replace: bool) -> Path | None:
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() "
            "AND backend_type = 'client backend' AND pid <> pg_backend_pid()"
        )
        if cursor.fetchone():
            raise BadInput(
                "Something else is connected to the database in DAGOR_DATABASE. Stop every Dagor "
                "that uses it before you restore a backup. Nothing was changed."
            )
    schema, kept = Schema(), None
    try:
        schema.require_known("The database in DAGOR_DATABASE")
    except BadInput as error:
        raise BadInput(f"{error} To go back, restore into a new, empty database.") from None
    if schema.holds_data():
        if not replace:
            raise _occupied("The database in DAGOR_DATABASE", folder)
        kept = backups.set_aside(folder, "replaced", ".zip")
        backups.write(kept, folder if (folder / KEY_FILE).exists() else stage, config)
    old_key = backups.set_aside(folder, "replaced") if _other_key(stage, folder) else None
    with ExitStack() as undo, connected(sqlite_at(stage / DATABASE_FILE), SOURCE):
        with transaction.atomic():
            empty(schema.models())
            schema.bring_up_to_date()
            copy(Schema().models())
            _move([KEY_FILE], folder, old_key or stage / "unused", undo)
            _move([KEY_FILE], stage, folder, undo)
        undo.pop_all()
    return kept


def _other_key(stage: Path, folder: Path) -> bool:
    """Then it may be the key to a database of the other kind, and is never thrown away."""
    own = folder / KEY_FILE
    return own.exists() and own.read_bytes() != (stage / KEY_FILE).read_bytes()


def _move(names: list[str], source: Path, target: Path, undo: ExitStack) -> None:
    target.mkdir(mode=0o700, exist_ok=True)
    for name in names:
        if (source / name).exists():
            (source / name).rename(target / name)
            undo.callback((target / name).rename, source / name)
