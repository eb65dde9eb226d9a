"""Which version of Dagor a database belongs to, and which tables it has under that version."""

from __future__ import annotations

import re

from django.db import connections
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Model

from dagor import __version__
from dagor.core.errors import BadInput

_RELEASES = "safekeeping_release"
_MADE_BY_STARTING = {
    "accounts_attempt",
    "accounts_onetimelink",
    "auth_permission",
    "django_content_type",
    "django_session",
    _RELEASES,
}
"""The tables that may have rows although nobody has played."""


def _ordered(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)[:3]]


def refuse_newer(what: str, version: str) -> None:
    if _ordered(version) > _ordered(__version__):
        raise BadInput(
            f"{what} is from Dagor {version}, and this is Dagor {__version__}. "
            "Upgrade Dagor to open it. Nothing was changed."
        )


class Schema:
    """A database as it stood when this was made."""

    def __init__(self, alias: str = "default") -> None:
        self.connection = connections[alias]
        self._executor = MigrationExecutor(self.connection)
        self._loader = self._executor.loader
        self.applied = sorted(self._loader.applied_migrations)
        self.tables = set(self.connection.introspection.table_names())
        latest = self._first(f"SELECT version FROM {_RELEASES} ORDER BY id DESC", _RELEASES)
        self.version = latest or ""
        """That of the last Dagor to serve it, if that is known."""

    def _first(self, query: str, table: str) -> str | None:
        if table not in self.tables:
            return None
        with self.connection.cursor() as cursor:
            cursor.execute(f"{query} LIMIT 1")
            row = cursor.fetchone()
        return None if row is None else str(row[0])

    @property
    def is_current(self) -> bool:
        return self.version == __version__ and not self._executor.migration_plan(self._latest)

    @property
    def _latest(self) -> list[tuple[str, str]]:
        return list(self._loader.graph.leaf_nodes())

    def holds_data(self) -> bool:
        """Whether anyone has played. Other programs' tables in the same database do not count."""
        prefixes = tuple({f"{app}_" for app, _ in self.applied})
        own = [table for table in self.tables - _MADE_BY_STARTING if table.startswith(prefixes)]
        quoted = self.connection.ops.quote_name
        return any(self._first(f"SELECT 1 FROM {quoted(table)}", table) for table in own)

    def require_known(self, what: str) -> None:
        """Raises `BadInput` if a newer Dagor has had it."""
        refuse_newer(what, self.version)
        on_disk = self._loader.disk_migrations
        known = {*on_disk, *(key for each in on_disk.values() for key in each.replaces)}
        if unknown := [key for key in self.applied if key not in known]:
            raise BadInput(
                f"{what} is from a later build of Dagor {self.version or __version__} than this "
                f"Dagor {__version__}, which lacks the change {'.'.join(unknown[0])}. "
                "Upgrade Dagor to open it. Nothing was changed."
            )

    def models(self) -> list[type[Model]]:
        """One for each table of every app, as the migrations so far have left it."""
        nodes = [key for key in self.applied if key in self._loader.graph.nodes]
        state = self._loader.graph.make_state(nodes, real_apps=self._loader.unmigrated_apps)
        every = state.apps.get_models(include_auto_created=True) if nodes else []
        return [model for model in every if model._meta.managed and not model._meta.proxy]

    def become(self, other: Schema) -> None:
        """Give an empty database the tables of another."""
        nodes, applied = self._loader.graph.node_map, set(other.applied)
        last = [key for key in other.applied if key in nodes and not nodes[key].children & applied]
        self._executor.migrate(last)

    def bring_up_to_date(self) -> None:
        """For the default database, since that is where a migration's own queries go."""
        self._executor.migrate(self._latest)
        if self.version != __version__:
            with self.connection.cursor() as cursor:
                cursor.execute(f"INSERT INTO {_RELEASES} (version) VALUES (%s)", [__version__])
