"""A spreadsheet's rows under a row of headings, saved as CSV or copied as cells."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterator
from dataclasses import replace

from dagor.armies.importing.names import Names
from dagor.armies.importing.rows import Listing, Row, TextLine
from dagor.armies.importing.words import stems

_HEADINGS = {
    "count": {"qty", "quantity", "count", "number", "no", "amount"},
    "points": {"point", "pt", "cost", "total"},
    "gear": {"wargear", "option", "equipment", "gear", "upgrade"},
    "name": {"unit", "name", "profile", "model", "troop"},
    "warband": {"warband"},
}
_MOST_TITLE_LINES = 6
_MOST_CELL_LINES = 12
_WHOLE = re.compile(r"(?i)x? ?(\d{1,6})(?:[.,]0+)?(?:e\+0+)? ?(?:x|pts|points)?")


def _cells(text: str, delimiter: str) -> list[str]:
    return [
        cell.strip()
        for cell in next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))
    ]


def _unbroken(lines: list[TextLine], delimiter: str) -> Iterator[TextLine]:
    """A cell that holds line breaks is quoted, and each of its lines is an item."""
    opens, at = re.compile(rf'(?:^|[{delimiter}] ?)"(?:[^"]|"")*$'), 0
    while at < len(lines):
        line, following = lines[at], lines[at + 1 : at + _MOST_CELL_LINES]
        is_open = line.text.count('"') % 2 and opens.search(line.text)
        more = next((n for n, it in enumerate(following, 1) if is_open and '"' in it.text), 0)
        yield replace(line, text=", ".join(each.text for each in [line, *following[:more]]))
        at += 1 + more


def _header(lines: list[TextLine]) -> tuple[int, str, list[str]] | None:
    """Its place, the delimiter, and what each column holds."""
    for at, line in enumerate(lines[:_MOST_TITLE_LINES]):
        for delimiter in ",;|":
            cells = [set(stems(cell)) for cell in _cells(line.text, delimiter)]
            kinds = [
                next((k for k, words in _HEADINGS.items() if words & cell and len(cell) < 4), "")
                for cell in cells
            ]
            if {"name", "count"} <= set(kinds) and not re.search(r"\d", line.text):
                return at, delimiter, kinds
    return None


def recognises(lines: list[TextLine]) -> bool:
    return _header(lines) is not None


def read(lines: list[TextLine], names: Names) -> list[Listing]:
    header = _header(lines)
    assert header is not None
    at, delimiter, kinds = header
    listing = Listing("spreadsheet", lines[0].text.strip(f'{delimiter}" ') if at else "")
    warband = ""
    for line in _unbroken(lines[at + 1 :], delimiter):
        cells = list(zip(kinds, _cells(line.text, delimiter), strict=False))
        held = {kind: [text for k, text in cells if k == kind and text] for kind in _HEADINGS}
        prices = [int(whole[1]) for each in held["points"] if (whole := _WHOLE.fullmatch(each))]
        first = next((stems(text) for _, text in cells if text.strip("0123456789-: ")), [])
        if first[:1] == ["total"]:
            listing.points = max(prices, default=None)
        elif first[:1] == ["warband"] and not (held["name"] and held["count"]):
            listing.begin()
        elif first:
            if held["warband"] and held["warband"][0] != warband:
                warband = held["warband"][0]
                listing.begin()
            listing.add(_row(held, line, max(prices, default=None)))
    return [listing]


def _row(held: dict[str, list[str]], line: TextLine, points: int | None) -> Row:
    count = _WHOLE.fullmatch(held["count"][0] if held["count"] else "1")
    if count is None or not held["name"]:
        return Row(line.text, line.number, unreadable=True)
    return Row(held["name"][0], line.number, int(count[1]), held["gear"], points=points)
