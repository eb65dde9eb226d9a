"""Finds which of many boxes may overlap another, without looking at the rest.

Sets of boxes are the bits of whole numbers, so a search builds nothing:

    window = sieve.window(x, y, reach, reach)
    for word in range(sieve.words):
        bits = sieve.sift(window, word)
        while bits:
            thing = things[lowest(word, bits)]
            bits &= bits - 1
"""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

WORD: Final = 62
"""How many boxes one number stands for."""
_CELLS_AN_INCH: Final = 2.0
_FURTHEST: Final = 1e6
_PRIME: Final = 67
"""Divided by this, each power of two in a word leaves a different remainder."""

Window = tuple[i64, i64, i64, i64]
"""Where a box's west, east, south and north edges fall."""


def _places() -> vec[i64]:
    places = vec[i64]([0] * _PRIME)
    for place in range(WORD):
        places[(1 << place) % _PRIME] = place
    return places


_PLACES: Final = _places()


def lowest(word: i64, bits: i64) -> i64:
    """The number of the first box in a set."""
    return word * WORD + _PLACES[(bits & -bits) % _PRIME]


def bit_of(number: i64) -> i64:
    """The set of one box, within word `number // WORD`."""
    one: i64 = 1
    return one << number % WORD


def _within(cell: i64, last: i64) -> i64:
    if cell < 0:
        return 0
    return cell if cell < last else last


def _cell(inches: float, last: i64) -> i64:
    if 0.0 < inches < _FURTHEST:
        return _within(int(inches * _CELLS_AN_INCH), last)
    if inches > 0.0:
        return last
    return 0


@final
@mypyc_attr(acyclic=True)
class Sieve:
    """For each column of the board it keeps the boxes that have begun by there, and those that
    ended before it; and the same for each row. A box that has not been `put` is never found.
    """

    def __init__(self, width: float, depth: float, boxes: int) -> None:
        self.words: i64 = (boxes + WORD - 1) // WORD
        self._last: i64 = int(max(width, depth) * _CELLS_AN_INCH)
        self._track: i64 = self._last + 2
        self._sets = vec[i64]([0] * (4 * self._track * self.words))
        self._edges = vec[i64]([self._last + 1] * (4 * WORD * self.words))

    def window(self, x: float, y: float, half_width: float, half_depth: float) -> Window:
        last = self._last
        return (
            _cell(x - half_width, last),
            _cell(x + half_width, last),
            _cell(y - half_depth, last),
            _cell(y + half_depth, last),
        )

    def window_along(
        self, x: float, y: float, ux: float, uy: float, run: float, reach: float
    ) -> Window:
        """Round everything within `reach` of a line."""
        dx, dy = ux * run * 0.5, uy * run * 0.5
        return self.window(x + dx, y + dy, abs(dx) + reach, abs(dy) + reach)

    def widened(self, window: Window, inches: float) -> Window:
        """By whole inches or halves."""
        west, east, south, north = window
        last, cells = self._last, _cell(inches, self._last)
        return (
            _within(west - cells, last),
            _within(east + cells, last),
            _within(south - cells, last),
            _within(north + cells, last),
        )

    def sift(self, window: Window, word: i64) -> i64:
        """Of one word's boxes, at least those that overlap a window."""
        west, east, south, north = window
        sets, track = self._sets, self._track
        start = 4 * track * word
        across = sets[start + east] & ~sets[start + track + west]
        start += 2 * track
        return across & sets[start + north] & ~sets[start + track + south]

    def put(self, number: i64, window: Window) -> None:
        west, east, south, north = window
        self._move_edge(number, 0, west)
        self._move_edge(number, 1, east + 1)
        self._move_edge(number, 2, south)
        self._move_edge(number, 3, north + 1)

    def _move_edge(self, number: i64, edge: i64, cell: i64) -> None:
        edges, sets, bit = self._edges, self._sets, bit_of(number)
        was, start = edges[4 * number + edge], (4 * (number // WORD) + edge) * self._track
        edges[4 * number + edge] = cell
        low, high = (was, cell) if was < cell else (cell, was)
        for at in range(start + low, start + high):
            sets[at] ^= bit
