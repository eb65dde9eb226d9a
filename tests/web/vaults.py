"""Data folders of a test's own, each on SQLite or on a PostgreSQL database of its own."""

import os
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit
from uuid import uuid4
from zipfile import ZipFile

import psycopg
from django.apps import apps

from dagor.web.database import opened
from dagor.web.environment import database
from dagor.web.safekeeping.backups import back_up
from dagor.web.safekeeping.connecting import connected
from dagor.web.safekeeping.restoring import restore

POSTGRESQL = os.environ.get("DAGOR_TEST_DATABASE", "")
RELEASES = sorted(file.parent for file in Path(__file__).parent.glob("saves/*/backup.zip"))
BACKUP = RELEASES[-1] / "backup.zip"


@contextmanager
def empty_database():
    """DAGOR_DATABASE for one of the kind that this run of the tests is on."""
    if not POSTGRESQL:
        yield ""
        return
    name = f"test_{uuid4().hex}"
    with psycopg.connect(POSTGRESQL, autocommit=True) as cluster:
        cluster.execute(f"CREATE DATABASE {name}")
        try:
            yield urlsplit(POSTGRESQL)._replace(path=f"/{name}").geturl()
        finally:
            cluster.execute(f"DROP DATABASE {name} WITH (FORCE)")


def rezipped(source, target, **changed):
    """A copy of a zip with other content for some files, whose dots and hyphens are `_` here."""
    with ZipFile(source) as old, ZipFile(target, "w") as new:
        for name in old.namelist():
            content = changed.get(name.replace(".", "_").replace("-", "_"), old.read(name))
            if content is not None:
                new.writestr(name, content)
    return target


class Vault:
    def __init__(self, folder, url=""):
        self.folder, self.url = folder, url
        self.environment = {"DAGOR_DATABASE": url}

    def restore(self, file=BACKUP, replace=False):
        return restore(file, self.folder, self.environment, replace)

    def back_up(self, file, replace=False):
        return back_up(file, self.folder, self.environment, replace)

    def served(self):
        return opened(self.folder, "127.0.0.1", 0, self.environment)

    def connected(self):
        return connected(database(self.environment, self.folder))

    def sql(self, query):
        with self.connected() as connection, connection.cursor() as cursor:
            cursor.execute(query)
            return cursor.description and cursor.fetchall()

    @property
    def key(self):
        return (self.folder / "secret-key").read_text(encoding="utf-8")

    def everything(self):
        """The key, and every row of every app."""
        with self.connected():
            tables = {
                model._meta.label: {row[model._meta.pk.attname]: row for row in rows}
                for model in apps.get_models(include_auto_created=True)
                for rows in [model._base_manager.values()]
            }
        return {"key": self.key, **tables}
