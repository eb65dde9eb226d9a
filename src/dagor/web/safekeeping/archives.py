"""A backup's file: a zip of a data folder on SQLite, and a label that says what it is."""

import json
import lzma
import os
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from pydantic import BaseModel

from dagor.battles.recordings import refuse_newer as refuse_newer_format
from dagor.core.errors import BadInput
from dagor.web.environment import DATABASE_FILE, KEY_FILE
from dagor.web.safekeeping.connecting import cause_of
from dagor.web.safekeeping.schema import refuse_newer

FORMAT = 1
CONTENTS = (KEY_FILE, DATABASE_FILE)
_LABEL = "backup.json"
_LONGEST_LABEL = 65_536
_QUICKLY = 3  # Most of a database is compressed already.
_DAMAGE = (BadZipFile, EOFError, KeyError, RuntimeError, ValueError, lzma.LZMAError, zlib.error)
"""What `zipfile` raises for a file that is not as it was written."""


class Label(BaseModel):
    dagor: Literal["backup"]
    format: int
    version: str
    """Of the last Dagor to serve the data."""
    made: datetime


def pack(folder: Path, version: str, file: Path) -> None:
    """Make the file, for its owner alone, and see that it is on the disk."""
    label = Label(dagor="backup", format=FORMAT, version=version, made=datetime.now(UTC))
    file.touch(mode=0o600, exist_ok=False)
    with file.open("wb") as written:
        with ZipFile(written, "w", ZIP_DEFLATED, compresslevel=_QUICKLY) as archive:
            archive.writestr(_LABEL, label.model_dump_json(indent=2))
            for name in CONTENTS:
                # Unlike `write`, this marks it as its owner's alone, for whoever unpacks it.
                member = archive.open(name, "w", force_zip64=True)
                with member, (folder / name).open("rb") as content:
                    shutil.copyfileobj(content, member)
        written.flush()
        os.fsync(written.fileno())


def damaged(file: Path, cause: str) -> BadInput:
    return BadInput(f"{file} is damaged: {cause}. Nothing was changed.")


@contextmanager
def _opened(file: Path) -> Iterator[tuple[ZipFile, str]]:
    """With the folder that its files are in, if someone has unpacked it and zipped that."""
    if file.is_dir():
        raise BadInput(f"{file} is a folder. Name the zip file that `dagor backup` made.")
    try:
        with file.open("rb") as raw:
            zipped = raw.read(2) == b"PK"
    except OSError as error:
        raise BadInput(f"{file}: {cause_of(error)}.") from None
    foreign = BadInput(f"{file} is not a backup that `dagor backup` made. Nothing was changed.")
    if not zipped:
        raise foreign
    try:
        with ZipFile(file) as archive:
            labels = [name for name in archive.namelist() if name.split("/")[-1] == _LABEL]
            if len(labels) != 1:
                raise foreign
            yield archive, labels[0].removesuffix(_LABEL)
    except _DAMAGE:
        raise damaged(file, "it is cut short, or has changed since it was made") from None


def label_of(file: Path) -> Label:
    """Raises `BadInput` unless it is a backup that this version can read, whole and unchanged."""
    try:
        with _opened(file) as (archive, within):
            with archive.open(within + _LABEL) as text:
                said = json.loads(text.read(_LONGEST_LABEL))
            if not isinstance(said, dict) or said.get("dagor") != "backup":
                raise BadInput(f"{file} is another program's backup. Nothing was changed.")
            if isinstance(said.get("format"), int):
                refuse_newer_format(str(file), said["format"], FORMAT)
            label = Label.model_validate(said)
            refuse_newer(str(file), label.version)
            for name in CONTENTS:
                with archive.open(within + name) as member:
                    while member.read(1 << 20):
                        pass
    except OSError as error:
        raise damaged(file, cause_of(error)) from None
    return label


def unpack(file: Path, folder: Path) -> None:
    with _opened(file) as (archive, within):
        for name in CONTENTS:
            (folder / name).touch(mode=0o600, exist_ok=False)
            with archive.open(within + name) as member, (folder / name).open("wb") as written:
                shutil.copyfileobj(member, written)
                written.flush()
                os.fsync(written.fileno())


def is_backup(file: Path) -> bool:
    try:
        with _opened(file):
            return True
    except BadInput:
        return False
