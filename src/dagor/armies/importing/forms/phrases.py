"""A line of somebody's own words, taken apart into counts, names, shares and prices."""

from __future__ import annotations

import re
from dataclasses import replace
from itertools import islice, pairwise

from dagor.armies.importing.names import LONGEST_NAME, Candidate, Names, Reading
from dagor.armies.importing.rows import Row
from dagor.armies.importing.words import stems

_MOST_UNITS = 24
BY = r"x(?![^\W\d])|(?<=\d)x(?!bow)|(?-i:x(?=[A-Z]))"
"""The x of `3 x Orcs`, `3xOrcs` and `3 xOrcs`, and not that of `3 Xyzzies` or `3 xbows`."""
_NUMBERS = "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
_SPELT = re.compile(rf"(?ai)(?:^|(?<=[,:] )|(?<=\()|(?<=and ))({_NUMBERS}) (?!hand|sw|ax|ring|elv)")
_TWO_HANDED = re.compile(r"(?i)\b2[ -]?(?:handed|handers?|hand|her|h)\b")
_BULLET = re.compile(r"(?:[^\w(\[]|_|\d{1,2}[.)](?!\d)|o (?=[\dA-Z]))*")
_PRICE = re.compile(
    r"(?i)(?:[-=@:,] ?)?[(\[]? ?\+?(?<![\d/])(\d{1,2},\d{3}|\d{1,6}) ?(?:points?|pts?|p)\b\.?"
    r"(?: each| ea\b| per model|/model)?[)\]]?|[=@] ?(\d{1,6})\b|\b(?:points|pts):? (\d{1,6})\b"
)
_LEADING = re.compile(rf"(?i)\(?(?:x ?(\d{{1,6}})\b|(\d{{1,6}}) ?(?:{BY}|\*)?)\)?[ ,:|.-]*(?=\D)")
_TIMES = re.compile(r"(?i)[(\[]?(?:\bx ?(\d{1,6})\b|\b(\d{1,6}) ?x(?=[)\]]|\W{0,9}$))[)\]]?")
_BARE = re.compile(r"(?<![\w/:+])(?<![/+] )(?<!\d-)[(\[]?(\d{1,6})[)\]]?(?= ?(?:[,|(\[]|- |$))")
_STORE_BEFORE = re.compile(r"(?i)\b(might|will|fate|[mwf]):? $")
_NEXT = re.compile(rf"(?i)(?<![^\s,(:+])(\d{{1,3}}) ?(?:{BY})? ?(?=[^\W\d])")
_BEGUN = re.compile(r"(?i)\d|\b(with|w/|on)\b")
_JOINT = re.compile(r"(?i)(?:,|&|\+|\band) (?=[^\W\d])")
_NOT_A_SHARE = re.compile(r"(?i)(extra |additional )?(might|will|fate|[mwfa])\b(?!/ ?[a-z])|w/\d")
_AMONG = re.compile(r"(?i)[:(]|\b(of (which|whom)|includ\w+|inc)\b")
_TRAILING = re.compile(
    r"(?i)(?:[\s,.:;&+|(\-\u2013\u2014]|\b(?:and|each|with|of wh\w+|inc\w*)\b|w/)*$"
)


def plain(text: str) -> str:
    """Without bullets, numbering or emphasis, and with a figure for each count."""
    text = text.replace("\N{MULTIPLICATION SIGN}", "x").replace('"', "")
    text = re.sub(r"(?i)\[/?[biu]\]|\*\*|__", "", text).strip()
    bullet = _BULLET.match(text)
    text = _TWO_HANDED.sub("two-handed", text[bullet.end() if bullet else 0 :])
    text = re.sub(r"(?i)(?<= and )a (?=banner|(war )?horn)", "1 ", text)
    return _SPELT.sub(lambda m: f"{_NUMBERS.split('|').index(m[1].lower()) + 1} ", text)


def priced(text: str) -> tuple[str, int | None]:
    """The text without its prices, and the greatest of them."""
    prices = ["".join(groups).replace(",", "") for groups in _PRICE.findall(text)]
    return _PRICE.sub(" ", text).strip(), max(map(int, prices), default=None)


def trimmed(text: str) -> str:
    """Without the punctuation and joining words at its end."""
    tail = _TRAILING.search(text, max(0, len(text) - 24))
    return text[: tail.start()] if tail else text


def rows_in(text: str, line: int, names: Names) -> list[Row]:
    rows: list[Row] = []
    for clause in _clauses(text, names):
        for at, part in enumerate(_units(clause, names)):
            found = shared(_row(part, line), names)
            beast = names.read(rows[-1].name) if at and not rows[-1].aboard else None
            carried = "howdah" in part.lower() or (at and rows[-1].aboard)
            for row in found:
                row.aboard = bool(carried or (beast and _has_howdah(beast.candidates, names)))
            rows += found
    return [row for row in rows if row.name]


def _has_howdah(candidates: tuple[Candidate, ...], names: Names) -> bool:
    return any(names.recruiting.body_of(each.profile).howdah for each in candidates)


def _clauses(text: str, names: Names) -> list[str]:
    """A semicolon parts units, unless it is in brackets or what follows it is wargear."""
    clauses: list[str] = []
    for part in text.split(";"):
        words = priced(plain(part))[0]
        words = _LEADING.sub("", words, count=1) if _LEADING.match(words) else words
        follows = bool(clauses) and (
            clauses[-1].count("(") > clauses[-1].count(")")
            or clauses[-1].strip().isdigit()
            or (names.armoury.begins(words) and not is_unit(words, names))
        )
        if follows:
            clauses[-1] += f", {part}"
        else:
            clauses.append(part)
    return [plain(clause) for clause in clauses]


def is_unit(text: str, names: Names) -> bool:
    """Whether it begins with a name that cannot be taken for wargear."""
    reading = names.read(text[: LONGEST_NAME + 40])
    if reading is None:
        return False
    if names.armoury.begins(text) and not reading.plain:
        return len(stems(text)) < 3 and is_hero(reading, names)
    if reading.plain:
        return names.recruiting.is_recruitable(reading.plain)
    return len(reading.candidates) < 5


def is_hero(reading: Reading | None, names: Names) -> bool:
    """Whether it is a hero with a name of their own."""
    return reading is not None and all(names.is_named(c.profile) for c in reading.candidates)


def _units(clause: str, names: Names) -> list[str]:
    """Another unit begins at a count with a name after it, or at a hero who follows wargear."""
    starts = {
        number.start()
        for number in islice(_NEXT.finditer(clause, 1), _MOST_UNITS)
        if is_unit(clause[number.end() :], names)
    }
    begun = _BEGUN.search(clause)
    joints = _JOINT.finditer(clause, begun.end() if begun else len(clause))
    for joint in islice(joints, _MOST_UNITS):
        rest = clause[joint.end() :][: LONGEST_NAME + 40]
        if names.armoury.begins(rest) or not is_hero(names.read(rest), names):
            continue
        earlier = clause[max((at for at in starts if at < joint.end()), default=0) : joint.start()]
        own = names.read(_LEADING.sub("", earlier, count=1))
        # Heroes named side by side share the wargear that follows.
        if own is None or own.rest or not is_hero(own, names):
            starts.add(joint.end())
    return [clause[start:end] for start, end in pairwise([0, *sorted(starts), len(clause)])]


def _row(text: str, line: int) -> Row:
    text, points = priced(text)
    row = Row("", line, points=points)
    if count := _LEADING.match(text):
        row.count, text = int(count[1] or count[2]), text[count.end() :]
    elif count := _TIMES.search(text):
        row.count, text = int(count[1] or count[2]), _TIMES.sub(",", text, count=1)
    bare = [m for m in _BARE.finditer(text) if not _STORE_BEFORE.search(text[: m.start()][-8:])]
    for number in reversed(bare):
        text = f"{text[: number.start()]},{text[number.end() :]}"
    figures = [int(number[1]) for number in bare]
    if row.count is None and len(figures) > 1:
        row.count = figures.pop(0)
    if figures and row.count is None:
        row.figure = figures[0]
    elif figures and row.points is None:
        row.points = max(figures)
    mounted = re.match(r"(?i)mounted (?=\w)", text)
    row.name = trimmed(f"{text[mounted.end() :]}, mounted" if mounted else text)
    return row


def shared(row: Row, names: Names) -> list[Row]:
    """`12 Orcs: 4 with shield, 4 with bow` is three rows.

    In `6 Orcs with shield, 6 with bow` the second six are more Orcs, unless fewer than half.
    """
    text = row.name
    starts = [m for m in _NEXT.finditer(text, 1) if not _NOT_A_SHARE.match(text, m.end())]
    if not starts or row.count is None or row.count < 2:
        return [row]
    ends = [each.start() for each in starts[1:]] + [len(text)]
    shares = [(int(m[1]), trimmed(text[m.end() : e])) for m, e in zip(starts, ends, strict=True)]
    lead, total = text[: starts[0].start()], sum(count for count, _ in shares)
    name = trimmed(lead)
    reading = names.read(name)
    has_gear = bool(reading and reading.rest.strip(" ,"))
    if has_gear and reading and not _AMONG.search(lead[-16:]) and 2 * total >= row.count:
        more = [replace(row, name=reading.name, count=n, gear=[gear]) for n, gear in shares]
        rows = [replace(row, name=name), *more]
        rows[0].remark = f"is read as {row.count + total} models"
    else:
        rows = [replace(row, name=name, count=n, gear=[*row.gear, gear]) for n, gear in shares]
        if total < row.count:
            rows.append(replace(row, name=name, count=row.count - total, gear=list(row.gear)))
        elif total > row.count:
            rows[0].remark = f"has {row.count} models, but its parts come to {total}"
    for each in rows:
        each.points = None
    return rows
