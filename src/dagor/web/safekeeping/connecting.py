"""Connections of their own for work on whole databases, with their failures put into words."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.utils import load_backend

Config = dict[str, Any]
"""A database, as Django's settings describe one."""


def sqlite_at(file: Path) -> Config:
    return {"ENGINE": "django.db.backends.sqlite3", "NAME": file}


def is_postgresql(config: Config) -> bool:
    return "postgresql" in config["ENGINE"]


@contextmanager
def connected(config: Config, alias: str = DEFAULT_DB_ALIAS) -> Iterator[BaseDatabaseWrapper]:
    """For a while, all that this thread does under the alias goes to this database."""
    # The pool would keep trying, and then hide the cause.
    options = {key: value for key, value in config.get("OPTIONS", {}).items() if key != "pool"}
    settings = connections.configure_settings({DEFAULT_DB_ALIAS: config | {"OPTIONS": options}})
    own = load_backend(config["ENGINE"]).DatabaseWrapper(settings[DEFAULT_DB_ALIAS], alias)
    usual = connections[DEFAULT_DB_ALIAS]
    connections[alias] = own
    try:
        yield own
    finally:
        if alias == DEFAULT_DB_ALIAS:
            connections[alias] = usual
        else:
            del connections[alias]
        own.close()


def cause_of(error: BaseException) -> str:
    """One line, with no full stop. PostgreSQL's later lines may quote a row."""
    cause = getattr(error, "strerror", None) or str(error)
    return cause.partition("\n")[0].rstrip(".") or type(error).__name__
