"""A list as somebody typed it, or kept it in a spreadsheet."""

from __future__ import annotations

import re
from dataclasses import replace

from dagor.armies.importing.forms.phrases import (
    BY,
    is_hero,
    is_unit,
    plain,
    priced,
    rows_in,
    shared,
    trimmed,
)
from dagor.armies.importing.names import Names
from dagor.armies.importing.rows import Listing, Row, TextLine
from dagor.armies.importing.words import key, stems

_WARBAND = re.compile(
    r"(?i)(?:(?:\d(?:st|nd|rd|th)|first|second|third|fourth) war ?band|(?:war ?band|wb)\b ?#?"
    r"(?:\d{1,2}(?!\d| ?p(?:oin)?ts)|one|two|three|four|five|six|[iv]{1,3}\b|[a-f]\b)?|wb\d)"
    r"[ :.,)\-\u2013\u2014]*"
)
_BEFORE_WARBAND = re.compile(r"(?i) (?=warband \d{1,2} ?:)")
_COUNT = re.compile(rf"(?i)(\d{{1,3}}) ?(?:{BY})? ?(?![\d/]|[a-z]\b ?/? ?\d)")
_STORE = re.compile(r"(?i)(extra )?(might|will|fate)\b")
_GEAR_ALONE = re.compile(r"(?i)\W*(bows?|(army )?leader|general|throwing weapons?)\W*")
_TOTAL = re.compile(
    r"(?i)(?:(?:grand|army|list|roster) )?total(?: (?:roster|army))?(?: (?:points?|pts|cost))?"
    r"(?=\W*\d)|(?:points|pts|cost)(?=\W*\d)"
)
_FIGURE = re.compile(r"\d{1,2},\d{3}\b|\d{1,6}")
_MODELS = re.compile(
    r"(?i)\b(\d{1,4}) (?:models|figures|minis)\b|\b(?:models|model count|units)\W{1,3}(\d{1,4})\b"
)
# A line of only these words and numbers is a heading or a summary.
_SUMMARY = frozenset(
    stems(
        "hero heroes warrior troop model figure unit might will fate bow break breaks broken point "
        "pts at after dead quarter quartered total subtotal count number no qty quantity name "
        "wargear option equipment gear cost each profile army list leader general allies ally "
        "alliance level historical convenient impossible green yellow red legend valour fortitude "
        "minor independent limit and warband good evil my casualties left remaining "
        "throwing weapon sep"
    )
)
_LABEL = re.compile(r"(?i)(?:army )?(leader|general|hero|heroes|warriors|troops|allies) ?[:-] ")
_NAMING = re.compile(r"(?i)(?:army(?: list| name)?|list(?: name)?|faction|name|title) ?: ?")
_TITLE_WORDS = frozenset(stems("army list host legion force total roster"))


def read(lines: list[TextLine], names: Names) -> list[Listing]:
    reader = _Reader(names)
    for line in lines:
        reader.take(line)
    return [reader.finished()]


class _Reader:
    def __init__(self, names: Names) -> None:
        self._names = names
        self._listing = Listing("typed list")
        self._faction = ""
        self._heading_points: int | None = None
        self._in_heading: Row | None = None
        self._indent = 0
        self._totals: list[int] = []
        self._subtotals: list[int] = []

    def take(self, line: TextLine) -> None:
        for text in _BEFORE_WARBAND.split(plain(line.text)):
            if warband := _WARBAND.match(text):
                self._begin_warband(plain(text[warband.end() :]), line)
            elif stems(text) and not (self._continues(text, line) or self._heads(text)):
                self._add(text, line)

    def _begin_warband(self, text: str, line: TextLine) -> None:
        """After its number may come its cost, its army list, a nickname or its hero."""
        self._listing.begin()
        words, points = priced(text)
        factions = self._names.factions_in(words)
        reading = self._names.read(words)
        is_row = bool(reading and not factions) or is_hero(reading, self._names)
        if not factions and not _is_summary(words) and "'s " not in words.replace("\u2019", "'"):
            is_row = is_row or bool(re.match(r"\d", words) or self._names.nearest(words))
        if is_row:
            self._add(text, line)
            self._in_heading = self._listing.last
        else:
            self._faction = words if factions else self._faction
            self._subtotals += [points] if points else []

    def _add(self, text: str, line: TextLine) -> None:
        label = _LABEL.match(text)
        rows = rows_in(text[label.end() :] if label else text, line.number, self._names)
        for row in rows:
            row.faction = self._faction
        if rows and label:
            rows[0].leader = label[1].lower() in ("leader", "general")
        heading = self._listing.last
        # `Warband 1: Lurtz`, and then Lurtz again with his wargear.
        again = rows and heading and key(rows[0].name).startswith(key(heading.name))
        if again and heading is self._in_heading:
            self._listing.bands[-1].rows.pop()
        self._listing.add(*rows)
        self._indent = line.indent

    def _continues(self, text: str, line: TextLine) -> bool:
        """Take a line that holds wargear for the row before, or for some of its models."""
        names, last, words = self._names, self._listing.last, priced(text)[0]
        count = _COUNT.match(words)
        gear = words[count.end() :] if count else words
        if last is None or not stems(gear) or not names.armoury.begins(gear):
            return False
        is_upgrade = not count and (own := names.read(gear)) and own.upgraded
        if (is_unit(gear, names) and not is_upgrade) or re.match(r"(?i)mounted \w+ \w", gear):
            return False
        reading = names.read(last.name)
        profile = reading.candidates[0].profile if reading else None
        buys = bool(profile and names.recruiting.rules_of(profile).extras and _STORE.match(gear))
        if _is_summary(words) and not buys and not _GEAR_ALONE.fullmatch(gear):
            return False
        unknown = " ".join(names.armoury.outfit(profile, gear).lacking) if profile else gear
        # A remark may begin with a figure, or with a word such as `in`.
        if not buys and (len(unknown.split()) > 5 or re.search(r"\d", unknown)):
            return False
        if count and not buys and not re.match(r"(?i)w(ith\b|/)", gear):
            if profile is None or unknown:
                return False
            if reading and reading.rest and line.indent <= self._indent and not profile.tier:
                self._listing.add(Row(reading.name, line.number, int(count[1]), [gear]))
                return True
        last.gear.append(words)
        last.points = None if words != text else last.points
        return True

    def _heads(self, text: str) -> bool:
        """Take a title, an army list's name, a total, or any other heading."""
        listing, (words, points) = self._listing, priced(text)
        models = _MODELS.search(words)
        words = trimmed(re.sub(r"[(\[]\W{0,6}[)\]]", "", _MODELS.sub("", words)).strip(" *"))
        if _TOTAL.match(text) and not (models and points is None and len(stems(words)) < 3):
            self._totals.append(points or _figure(text))
        elif _is_summary(words):
            spent = re.match(r"(\d{3,4}) ?/ ?\d{3,4}\b", text)
            points = int(spent[1]) if spent else points
            if points and (not listing.rows or models or spent or not words):
                self._totals.append(points)
        elif naming := _NAMING.match(words):
            listing.name = listing.name or words[naming.end() :]
            self._faction = words[naming.end() :]
        elif self._is_title(text, words, points):
            figure = re.search(r"\b\d{3,4}\b", words)
            name = trimmed(re.sub(r"(?i)\btotal\W*$", "", words)).lstrip("-: ")
            self._faction = name
            if not listing.rows:
                listing.name = listing.name or name
                stated = points or (int(figure[0]) if figure and figure[0].endswith("0") else None)
                self._heading_points = self._heading_points or stated
        else:
            return False
        if models:
            listing.models = int(models[1] or models[2])
        return True

    def _is_title(self, text: str, words: str, points: int | None) -> bool:
        names = self._names
        if re.search(r"\(\d+#", text):
            return True
        if re.search(r"(?i)^\d{1,2}\b|^\d+x|\bx ?\d", words):
            return False
        if (count := re.match(r"\d+ (.*)", words)) and not names.factions_in(count[1]):
            return not is_unit(count[1], names) and not self._listing.bands
        reading = names.read(words)
        leads = bool(reading and all(each.profile.tier for each in reading.candidates))
        equipped = re.search(r"(?i)\b(with\b|w/)", words)
        if names.factions_in(re.split(r"[,:(]| - ", words)[0]) and not leads and not equipped:
            return reading is None or key(reading.name) != key(reading.candidates[0].profile.name)
        if self._listing.bands or (self._listing.name and points is None):
            return False
        if _TITLE_WORDS.intersection(stems(words)):
            return reading is None or not names.armoury.begins(reading.rest) or not leads
        if reading is not None:
            price = max(each.profile.points for each in reading.candidates)
            return not equipped and (points or 0) >= max(300, 2 * price + 1)
        is_unlike = len(stems(words)) > 5 or not names.nearest(words)
        if points is None:
            return is_unlike and not equipped
        return not equipped and points >= (200 if is_unlike else 300)

    def finished(self) -> Listing:
        listing = self._listing
        for band in listing.bands:
            band.rows = [each for row in band.rows for each in self._with_shares(row)]
        # Some people total each warband, and some the army too.
        totals = self._totals
        whole = sum(totals) if len(totals) == len(listing.bands) > 1 else max(totals, default=0)
        by_warband = sum(self._subtotals) if len(self._subtotals) == len(listing.bands) else 0
        listing.points = whole or self._heading_points or by_warband or None
        if whole and self._heading_points and self._heading_points >= whole:
            listing.budget = self._heading_points
        return listing

    def _with_shares(self, row: Row) -> list[Row]:
        """Lines such as `4 with shield` under a row divide it."""
        shares = [each for each in row.gear if re.match(r"\d", each)]
        if not shares or (row.count or 1) < 2:
            return [row]
        common = [each for each in row.gear if each not in shares]
        return shared(
            replace(row, name=f"{row.name}, {', '.join(shares)}", gear=common), self._names
        )


def _is_summary(words: str) -> bool:
    """`Heroes`, `Might: 7` and `Break point 16` are. `12 Warriors` is a row."""
    said = stems(re.sub(r"\d+", " ", words))
    return _SUMMARY.issuperset(said) and not re.match(r"(?i)\d+ ?x? ?warriors?\b", words)


def _figure(text: str) -> int:
    found = _FIGURE.search(text)
    return int(found[0].replace(",", "")) if found else 0
