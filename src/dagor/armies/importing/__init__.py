"""Importing the lists that players already have. docs/armies.md describes the forms.

A reader in `forms` turns a text into rows, `matching` decides which profile each row means, and
`units` and `warbands` make the army.
"""

from __future__ import annotations

import logging
import re
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from dagor.armies.army import MOST_POINTS, Army
from dagor.armies.costs import Bill, cost_of
from dagor.armies.files import read_army
from dagor.armies.importing.forms import is_own_file, listings_in
from dagor.armies.importing.matching import Match, matches_of
from dagor.armies.importing.names import names_of
from dagor.armies.importing.rows import Listing
from dagor.armies.importing.units import NO_CREW, Muster
from dagor.armies.importing.warbands import is_engine, warbands_of
from dagor.armies.summary import counted
from dagor.content.files import MOST_BYTES, Source, control_in
from dagor.content.library import Library
from dagor.content.names import slug
from dagor.content.schema import MOST_MODELS, Profile
from dagor.core.errors import BadInput

MOST_ROWS = 1_000
_OTHER_FILES = {
    rb"(?s)<roster\s|^PK\x03\x04.{26}[^\0]{0,200}\.ros": (
        "this is BattleScribe's own roster file. Open it in BattleScribe, view the roster, and "
        "paste the text that it shows, or share it as plain text."
    ),
    rb"^PK\x03\x04|^\xd0\xcf\x11\xe0|^\{\\rtf": (
        "this is a spreadsheet, a document or an archive. Copy the list out of it and paste that, "
        "or save it as CSV or plain text."
    ),
    rb"^%PDF|(?i:<!doctype html|<html)": (
        "this is a PDF or a web page. Open it, select all, copy, and paste the text."
    ),
    rb"^\x89PNG|^\xff\xd8\xff": "this is a picture. Paste or type the list's text.",
}


@dataclass(frozen=True)
class Question:
    """A name that only the player can settle."""

    key: str
    written: str
    row: str
    offers: tuple[Profile, ...]
    taken: Profile | None
    """What it stands for in the army, if it is in the army."""


@dataclass(frozen=True)
class Imported:
    army: Army
    bill: Bill
    form: str
    stated_points: int | None
    unmatched: list[str]
    hopeless: list[str]
    """Those of `unmatched` about which there is no question to ask."""
    warnings: list[str]
    questions: list[Question]
    lists: list[str]
    """The names of all the lists that the text holds."""


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return decoded(file.read(MOST_BYTES + 1), str(path))
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}.") from None


def clean_army(path: Path, library: Library) -> Army:
    """The army in a list of any form, provided that every model in it matches.

    Our own file is taken just as it stands. What an import has to warn of is logged.
    """
    text = read_text(path)
    if is_own_file(text):
        return read_army(path, library)
    imported = import_text(text, str(path), library)
    if imported.unmatched:
        raise BadInput("\n".join(f"{path}: {each}" for each in imported.unmatched[:10]))
    for warning in imported.warnings:
        logging.getLogger(__name__).warning("%s: %s", path, warning)
    return imported.army


def decoded(content: bytes, source: str) -> str:
    for signature, cause in _OTHER_FILES.items():
        if re.search(signature, content[:500]):
            raise BadInput(f"{source}: {cause}")
    if len(content) > MOST_BYTES:
        raise BadInput(f"{source}: the list is larger than the limit of {MOST_BYTES:,} bytes.")
    marked_wide = content.startswith((BOM_UTF16_LE, BOM_UTF16_BE))
    try:
        return content.decode("utf-16" if marked_wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise BadInput(
            f"{source}, line {line}: this is not UTF-8 text. Save the list as UTF-8 text, "
            "or paste it into the browser."
        ) from None


def import_text(
    text: str,
    source: str,
    library: Library,
    answers: Mapping[str, str] | None = None,
    which: int = 1,
) -> Imported:
    """The `which`th list in a text. `source` names the text in any `BadInput`.

    `answers` gives the profile for a doubtful name as it is written, or "" to leave it out.
    """
    names = names_of(library)
    listings = listings_in(text, source, names)
    listing = _chosen(listings, which, source)
    settled = {slug(k): library.profiles.find(v) if v else None for k, v in (answers or {}).items()}
    muster = Muster(names, listing.exact)
    try:
        for match in matches_of(listing, names, settled):
            muster.take(match)
        _check_size(muster)
        document = _document(listing, muster)
    except BadInput as error:
        raise BadInput(f"{source}: {error}") from None
    if not any(muster.bands.values()) and not _looks_like_a_list(listing, muster):
        raise BadInput(f"{source}: there is no army list in this: no line names any models.")
    army = Source(source, document).parse(Army)
    bill = cost_of(army, library)
    lists = [each.name or f"List {at}" for at, each in enumerate(listings, 1)]
    warnings = [
        *muster.warnings(),
        *listing.notes,
        *_differences(listing, muster, bill),
    ]
    return Imported(
        army,
        bill,
        listing.form,
        listing.points,
        muster.unmatched,
        muster.hopeless,
        warnings,
        _questions(muster.doubtful),
        lists,
    )


def _chosen(listings: list[Listing], which: int, source: str) -> Listing:
    if not 1 <= which <= len(listings):
        raise BadInput(f"{source} holds {counted(len(listings), 'list')}, so has no list {which}.")
    listing = listings[which - 1]
    if len(listing.rows) > MOST_ROWS:
        raise BadInput(f"{source}: the list has more than the limit of {MOST_ROWS:,} rows.")
    return listing


def _looks_like_a_list(listing: Listing, muster: Muster) -> bool:
    """Whether a text in which nothing matched is an empty or foreign army, or no army at all."""
    begun = listing.exact or any(band.headless for band in listing.bands)
    return begun or any(match.offers or match.row.count for match in muster.doubtful)


def _check_size(muster: Muster) -> None:
    models = sum(recruit.unit.models for band in muster.bands.values() for recruit in band)
    if models > MOST_MODELS:
        raise BadInput(f"the army has {models} models, and the limit is {MOST_MODELS}.")


def _document(listing: Listing, muster: Muster) -> dict[str, object]:
    budget = listing.budget if 0 < (listing.budget or 0) <= MOST_POINTS else None
    name = "".join(c for c in listing.name[:80] if not control_in(c)).strip() or "Imported army"
    warbands = warbands_of(listing, muster)
    return {"name": name, "points": budget, "edition": listing.edition, "warbands": warbands}


def _differences(listing: Listing, muster: Muster, bill: Bill) -> list[str]:
    warnings = []
    if listing.points is not None and listing.points != bill.points:
        warnings.append(
            f"The list states {counted(listing.points, 'point')}, and what was imported costs "
            f"{bill.points} here."
        )
    if repriced := list(dict.fromkeys(muster.repriced)):
        more = f"; and {len(repriced) - 12} more" if len(repriced) > 12 else ""
        warnings.append(f"These points differ from the stated: {'; '.join(repriced[:12])}{more}.")
    if listing.models is not None and listing.models != bill.models:
        warnings.append(
            f"The list states {counted(listing.models, 'model')}, and the import has {bill.models}."
            + f" {NO_CREW}" * any(is_engine(line.profile) for line in bill.lines() if line.profile)
        )
    return warnings


def _questions(doubtful: list[Match]) -> list[Question]:
    questions: dict[str, Question] = {}
    for match in doubtful:
        question = Question(match.question, match.written, match.label, match.offers, match.profile)
        questions.setdefault(question.key, question)
    return list(questions.values())
