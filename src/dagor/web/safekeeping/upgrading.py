"""Bringing the data up to this version of Dagor as it starts, with a backup made first."""

import sys
from pathlib import Path

from dagor import __version__
from dagor.core.errors import BadInput
from dagor.web.safekeeping import backups, locks
from dagor.web.safekeeping.connecting import Config, cause_of, is_postgresql
from dagor.web.safekeeping.schema import Schema


def upgrade(folder: Path, config: Config) -> None:
    """Call it during a turn, with the database as the default. Raises `BadInput`."""
    schema = Schema()
    schema.require_known(
        "The database in DAGOR_DATABASE" if is_postgresql(config) else f"The data in {folder}"
    )
    if schema.is_current:
        return
    if not schema.holds_data():
        schema.bring_up_to_date()
        return
    locks.require_unused(folder, "start another version")
    try:
        file = backups.set_aside(folder, f"before-{__version__}", ".zip")
        backups.write(file, folder, config)
    except backups.FAILURES as error:
        raise BadInput(
            f"Dagor backs its data up before an upgrade, and cannot in {folder}: "
            f"{cause_of(error)}. Nothing was changed."
        ) from error
    print(f"Upgrading the data for Dagor {__version__}. It is backed up in {file}", file=sys.stderr)
    try:
        schema.bring_up_to_date()
    except Exception as error:
        raise BadInput(
            f"The upgrade stopped: {cause_of(error)}. The next start carries on with it. "
            f"All the data from before it is in {file}, for `dagor restore`."
        ) from error
