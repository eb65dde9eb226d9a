"""Backing up, restoring and upgrading, on the kind of database that this run is on."""

import json
import random
import sqlite3
from contextlib import closing
from zipfile import ZipFile

import pytest
from django.db import OperationalError
from django.db.migrations.executor import MigrationExecutor

from dagor import __version__
from dagor.core.errors import BadInput
from dagor.web.accounts.models import Player
from dagor.web.safekeeping import archives, copying
from dagor.web.safekeeping.schema import Schema
from tests import processes
from tests.web.vaults import BACKUP, POSTGRESQL, Vault, rezipped

RENAME = "UPDATE accounts_player SET name = 'Later'"
NAMES = "SELECT DISTINCT name FROM accounts_player"
only_postgresql = pytest.mark.skipif(not POSTGRESQL, reason="DAGOR_TEST_DATABASE is not set")
alike_on_both = pytest.mark.sweep if POSTGRESQL else lambda test: test
only_sqlite = pytest.mark.skipif(bool(POSTGRESQL), reason="It is about SQLite's files")


@pytest.fixture
def club(vault):
    vault.restore()
    return vault


def altered(tmp_path, statement):
    """The fixture's backup, with something done to its database."""
    with ZipFile(BACKUP) as backup:
        file = tmp_path / "altered" / "dagor.sqlite3"
        backup.extract(file.name, file.parent)
    with closing(sqlite3.connect(file, isolation_level=None)) as database:
        database.execute(statement)
    return rezipped(BACKUP, tmp_path / "altered.zip", dagor_sqlite3=file.read_bytes())


def test_every_row_and_the_key_go_into_this_database_and_come_back_into_sqlite(club, tmp_path):
    first, last = Vault(tmp_path / "first"), Vault(tmp_path / "last")
    first.restore()
    with club.served():
        made = club.back_up(tmp_path / "Éowyn's club.zip")
    last.restore(made)
    everything = first.everything()
    assert club.everything() == everything == last.everything()
    assert len(everything["web.Entry"]) > 20
    for private in (made, last.folder, last.folder / "secret-key", last.folder / "dagor.sqlite3"):
        assert private.stat().st_mode & 0o077 == 0
    with club.connected():
        assert Player.objects.create(username="new").pk > max(everything["accounts.Player"])


@alike_on_both
def test_a_data_folder_holds_nothing_that_a_backup_leaves_out(club):
    with club.served():
        names = {
            each.name.removesuffix("-wal").removesuffix("-shm") for each in club.folder.iterdir()
        }
    assert names - {"locks"} <= set(archives.CONTENTS)


def test_a_backup_is_of_one_moment_although_a_server_writes(club, tmp_path, monkeypatch):
    before, rows, copy = club.everything(), copying._rows, Vault(tmp_path / "copy")

    def written_between_tables(model):
        club.sql("UPDATE web_game SET said = said + 1")
        return rows(model)

    with club.connected() as server, monkeypatch.context() as patch:
        patch.setattr(copying, "_rows", written_between_tables)
        # In SQLite this is in the write-ahead log alone, and what follows it is not committed.
        server.cursor().execute("UPDATE accounts_player SET sign_outs = 7")
        server.cursor().execute("BEGIN")
        server.cursor().execute(RENAME)
        made = club.back_up(tmp_path / "club.zip")
    copy.restore(made)
    for player in before["accounts.Player"].values():
        player["sign_outs"] = 7
    assert copy.everything() == before


@alike_on_both
def test_a_backup_overwrites_only_an_earlier_one_and_only_when_asked(club, tmp_path):
    made = club.back_up(tmp_path)
    assert made.name.startswith("dagor-20")
    content = made.read_bytes()
    with pytest.raises(BadInput, match=r"exists already.*--replace"):
        club.back_up(made)
    assert made.read_bytes() == content
    with pytest.raises(BadInput, match="not an earlier backup"):
        club.back_up(club.folder / "secret-key", replace=True)
    with pytest.raises(BadInput, match=r"Cannot back up to .*No such file"):
        club.back_up(tmp_path / "unplugged" / "club.zip")
    with pytest.raises(BadInput, match=r"never been served from .*--data"):
        Vault(tmp_path / "elsewhere").back_up(made, replace=True)
    assert club.back_up(made, replace=True).read_bytes() != content
    assert sorted(tmp_path.iterdir()) == sorted([made, club.folder])


def test_restoring_over_data_must_be_asked_for_and_keeps_that_data(club, tmp_path):
    club.sql(RENAME)
    (club.folder / "secret-key").write_text("later")
    later = club.everything()
    with pytest.raises(BadInput, match=r"already holds data.*--replace"):
        club.restore()
    with club.served(), pytest.raises(BadInput, match="Dagor is running"):
        club.restore(replace=True)
    assert club.everything() == later

    kept = club.restore(replace=True).kept
    assert ("Ann",) in club.sql(NAMES)
    assert club.key != "later"
    aside = Vault(tmp_path / "aside" if POSTGRESQL else kept)
    if POSTGRESQL:
        aside.restore(kept)
    assert aside.everything() == later


@alike_on_both
def test_a_server_that_nobody_has_played_on_is_restored_over_unasked(vault):
    with vault.served():
        (vault.folder / "secret-key").write_text("new")
    assert vault.restore().kept is None
    assert ("Ann",) in vault.sql(NAMES)


@only_sqlite
def test_a_ruined_database_is_reported_and_can_be_restored_over(club):
    (club.folder / "dagor.sqlite3").write_bytes(b"ruin" * 5000)
    with pytest.raises(BadInput, match=r"not a database.*dagor restore"), club.served():
        pass
    with pytest.raises(BadInput, match="already holds data"):
        club.restore()
    assert (club.restore(replace=True).kept / "dagor.sqlite3").read_bytes() == b"ruin" * 5000
    assert ("Ann",) in club.sql(NAMES)


@only_postgresql
def test_a_row_that_postgresql_refuses_leaves_the_old_data(club, tmp_path):
    club.sql(RENAME)
    before = club.everything()
    file = altered(tmp_path, "UPDATE web_message SET text = hex(zeroblob(400))")
    with pytest.raises(BadInput, match=r"too long.*Nothing was changed"):
        club.restore(file, replace=True)
    with club.connected() as elsewhere:
        elsewhere.ensure_connection()
        with pytest.raises(BadInput, match="Something else is connected"):
            club.restore(replace=True)
    assert club.everything() == before


@alike_on_both
def test_a_damaged_foreign_or_newer_file_is_refused_and_changes_nothing(club, tmp_path):
    club.sql(RENAME)
    before, whole, file = club.everything(), BACKUP.read_bytes(), tmp_path / "file.zip"
    label = json.loads(ZipFile(BACKUP).read("backup.json"))
    middle = len(whole) // 2

    def refusal(file):
        with pytest.raises(BadInput) as refused:
            club.restore(file, replace=True)
        assert str(file) in str(refused.value)
        return str(refused.value)

    assert "No such file" in refusal(file)
    assert "is a folder" in refusal(tmp_path)
    for content, words in [
        (b"", "not a backup"),
        (b"SQLite format 3\0", "not a backup"),
        (whole[:middle], "cut short"),
        (whole[:middle] + bytes([whole[middle] ^ 1]) + whole[middle + 1 :], "has changed"),
    ]:
        file.write_bytes(content)
        assert words in refusal(file)
    for changed, words in [
        ({"backup_json": None}, "not a backup"),
        ({"backup_json": "[]"}, "another program's"),
        ({"backup_json": json.dumps(label | {"format": 99})}, "format 99, and this"),
        (
            {"backup_json": json.dumps(label | {"version": "99.0"})},
            f"from Dagor 99.0, and this is Dagor {__version__}",
        ),
        ({"secret_key": None}, "damaged"),
        ({"secret_key": "\n"}, "no secret key"),
        ({"dagor_sqlite3": ""}, "lacks Dagor's tables"),
        ({"dagor_sqlite3": "ruin" * 5000}, "not a database"),
    ]:
        assert words in refusal(rezipped(BACKUP, file, **changed))
    assert "invalid foreign key" in refusal(altered(tmp_path, "DELETE FROM web_game"))
    assert club.everything() == before
    assert {each.name for each in club.folder.iterdir()} <= {*archives.CONTENTS, "locks"}


@only_sqlite
def test_no_change_to_a_zips_own_records_gets_past_as_anything_but_a_refusal(tmp_path):
    file, chance = tmp_path / "file.zip", random.Random(1)
    whole, refused = rezipped(BACKUP, file, dagor_sqlite3="small").read_bytes(), 0
    for at in range(len(whole)):
        file.write_bytes(
            whole[:at] + bytes([whole[at] ^ chance.randrange(1, 256)]) + whole[at + 1 :]
        )
        try:
            archives.label_of(file)
        except BadInput:
            refused += 1
    assert refused > len(whole) / 2


@only_sqlite
def test_a_backup_that_was_unpacked_and_zipped_again_is_restored(vault, tmp_path):
    with ZipFile(BACKUP) as old, ZipFile(tmp_path / "again.zip", "w") as new:
        for name in old.namelist():
            new.writestr(f"club/{name}", old.read(name))
            new.writestr(f"__MACOSX/club/._{name}", "")
    vault.restore(tmp_path / "again.zip")
    assert ("Ann",) in vault.sql(NAMES)


def make_older(vault):
    """As before armies could be edited in the browser, and before versions were noted."""
    with vault.connected() as connection:
        MigrationExecutor(connection).migrate([("armies", "0001_initial"), ("safekeeping", None)])


def test_an_upgrade_backs_up_and_then_migrates_and_that_backup_is_restored(club, tmp_path, capsys):
    make_older(club)
    for _ in range(2):
        with club.served():
            assert club.sql("SELECT revision FROM armies_storedarmy") == [(0,)]
    (made,) = (club.folder / "backups").iterdir()
    assert str(made) in capsys.readouterr().err
    with ZipFile(made) as backup:
        assert b"safekeeping_release" not in backup.read("dagor.sqlite3")

    copy = Vault(tmp_path / "copy")
    copy.restore(made)
    assert copy.everything() == club.everything()


@alike_on_both
def test_a_new_version_backs_up_although_no_table_changes_but_not_under_an_old_one(club):
    with club.served():
        club.sql("UPDATE safekeeping_release SET version = '0.0.9'")
        with pytest.raises(BadInput, match="Stop it before you start another"), club.served():
            pass
    with club.served():
        (made,) = (club.folder / "backups").iterdir()
    assert archives.label_of(made).version == "0.0.9"


@alike_on_both
def test_no_upgrade_begins_without_its_backup_and_one_that_fails_names_it(club, monkeypatch):
    club.sql("UPDATE safekeeping_release SET version = '0.0.9'")
    (club.folder / "backups").touch()
    with pytest.raises(BadInput, match="before an upgrade, and cannot"), club.served():
        pass
    assert club.sql("SELECT DISTINCT version FROM safekeeping_release") == [("0.0.9",)]

    def fail(_):
        raise OperationalError("no good")

    (club.folder / "backups").unlink()
    monkeypatch.setattr(Schema, "bring_up_to_date", fail)
    with pytest.raises(BadInput, match=r"stopped: no good.*before-.*\.zip"), club.served():
        pass


@pytest.mark.parametrize(
    ("later", "words"),
    [
        ("UPDATE safekeeping_release SET version = '10.0.0'", "from Dagor 10.0.0, and this is"),
        (
            "INSERT INTO django_migrations (app, name, applied) "
            "VALUES ('web', '9999_eagles', '2030-01-01')",
            "lacks the change web.9999_eagles",
        ),
    ],
)
@alike_on_both
def test_data_from_a_newer_dagor_is_refused_unharmed(club, later, words):
    club.sql(later)
    before = club.everything()
    with pytest.raises(BadInput, match=words) as refused, club.served():
        pass
    assert f"Dagor {__version__}" in str(refused.value)
    assert club.everything() == before


@only_sqlite
def test_the_commands(tmp_path):
    data, file = tmp_path / "data", tmp_path / "club.zip"
    assert f"into {data}" in processes.output("-m", "dagor", "restore", BACKUP, "--data", data)
    assert "Keep it private" in processes.output("-m", "dagor", "backup", file, "--data", data)
    assert archives.label_of(file).version == __version__
