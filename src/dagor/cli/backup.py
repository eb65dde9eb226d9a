"""`dagor backup` and `dagor restore`."""

from os import environ
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from dagor.cli.serve import Data


def backup(
    file: Annotated[
        Path, Argument(metavar="FILE", help="The zip to make, or a folder for one with a date.")
    ],
    data: Data = None,
    replace: Annotated[
        bool, Option("--replace", help="Write over an earlier backup of that name.")
    ] = False,
) -> None:
    """Save everything in one file. The server can stay running."""
    from dagor.web.database import data_folder, know_the_tables
    from dagor.web.safekeeping.backups import back_up

    know_the_tables()
    folder = data_folder(data)
    made = back_up(file, folder, environ, replace)
    print(f"Backed up {_place(folder)} to {made} ({max(made.stat().st_size / 1e6, 0.1):,.1f} MB).")
    print("Keep it private: whoever has it can read every secret and sign in as anyone.")


def restore(
    file: Annotated[Path, Argument(metavar="FILE", help="What `dagor backup` made.")],
    data: Data = None,
    replace: Annotated[
        bool, Option("--replace", help="Restore over other data, which is kept aside.")
    ] = False,
) -> None:
    """Bring everything back from a backup. Stop the server first."""
    from dagor.web.database import data_folder, know_the_tables
    from dagor.web.safekeeping import restoring

    know_the_tables()
    folder = data_folder(data)
    done = restoring.restore(file, folder, environ, replace)
    print(f"Restored the backup of {done.made.astimezone():%Y-%m-%d %H:%M} into {_place(folder)}")
    if done.kept:
        print(f"What was there before is kept in {done.kept}")


def _place(folder: Path) -> str:
    return f"PostgreSQL and the key in {folder}" if environ.get("DAGOR_DATABASE") else str(folder)
