"""Opening the data folder and the database, and bringing the tables up to date."""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from os import environ
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings
from django.db import connection
from platformdirs import user_data_path

from dagor.core.errors import BadInput
from dagor.web.environment import database
from dagor.web.safekeeping import locks
from dagor.web.safekeeping.backups import FAILURES
from dagor.web.safekeeping.connecting import cause_of, connected, is_postgresql
from dagor.web.safekeeping.upgrading import upgrade
from dagor.web.settings import configure


def data_folder(chosen: Path | None) -> Path:
    return chosen or user_data_path("dagor", appauthor=False)


def know_the_tables() -> None:
    """Set Django up for work on whole databases, without touching any data folder."""
    if not settings.configured:
        with TemporaryDirectory(prefix="dagor-") as nowhere:
            configure(Path(nowhere), "127.0.0.1", 0)


@contextmanager
def opened(
    folder: Path, host: str, port: int, environment: Mapping[str, str] = environ
) -> Iterator[None]:
    """Set Django up, with the data up to date and marked as in use. Else raises `BadInput`."""
    config = database(environment, folder)
    with ExitStack() as using:
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not settings.configured:
                configure(folder, host, port, environment)
            with connected(config), locks.in_turn(folder):
                upgrade(folder, config)
                using.enter_context(locks.in_use(folder))
        except FAILURES as error:
            cause = cause_of(error)
            if is_postgresql(config) and not isinstance(error, OSError):
                raise BadInput(f"Cannot use the database in DAGOR_DATABASE: {cause}") from error
            advice = "Choose another folder with --data"
            if "malformed" in cause or "not a database" in cause:
                advice = "Put a backup in its place with `dagor restore FILE --replace`"
            raise BadInput(f"Cannot keep games in {folder}: {cause}. {advice}.") from error
        using.callback(connection.close)
        yield
