"""Dice are an input: a game asks for faces and does not know where they come from."""

from __future__ import annotations

from collections.abc import Iterable
from hashlib import sha256
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from dagor.core.errors import BadInput, OutOfDice

_WORD: Final = 0xFFFFFFFF


@mypyc_attr(allow_interpreted_subclasses=True)
class Dice:
    """A source of D6 faces. Subclasses supply `face`; games call `d6`."""

    def __init__(self) -> None:
        self.used = 0

    def face(self) -> int:
        raise NotImplementedError

    def announce(self, purpose: str, side: int, model: int, count: int, needed: int) -> None:
        """Hear what the coming dice are for. Only a game that is `listening` says."""

    def d6(self) -> int:
        face = self.face()
        self.used += 1
        return face


def _word(state: bytes, at: int) -> i64:
    return state[at] << 24 | state[at + 1] << 16 | state[at + 2] << 8 | state[at + 3]


@final
class SeededDice(Dice):
    """Repeatable dice, the same in every build and on every machine (xoshiro128**).

    Streams with the same seed and different names are independent, so a bot's own dice tell it
    nothing about the game's.
    """

    def __init__(self, seed: int, stream: str = "") -> None:
        super().__init__()
        state = sha256(f"{seed}/{stream}".encode()).digest()
        self._a = _word(state, 0) | 1
        self._b = _word(state, 4)
        self._c = _word(state, 8)
        self._d = _word(state, 12)

    def below(self, limit: int) -> int:
        """A whole number from 0 up to, but not including, `limit`."""
        a, b = self._a, self._b
        c, d = self._c ^ a, self._d ^ b
        self._a = a ^ d
        self._b = b ^ c
        self._c = c ^ ((b << 9) & _WORD)
        self._d = ((d << 11) & _WORD) | (d >> 21)
        mixed = (b + (b << 2)) & _WORD
        mixed = ((mixed << 7) & _WORD) | (mixed >> 25)
        return int((mixed + (mixed << 3)) & _WORD) % limit

    def face(self) -> int:
        return self.below(6) + 1


@final
class ScriptedDice(Dice):
    """Faces given in advance, by a test or by a player rolling real dice."""

    def __init__(self, faces: Iterable[int] = ()) -> None:
        super().__init__()
        self.faces: list[int] = []
        self.add(faces)

    def add(self, faces: Iterable[int]) -> None:
        more = list(faces)
        for face in more:
            if not 1 <= face <= 6:
                raise BadInput(f"A die shows 1 to 6, not {face}.")
        self.faces.extend(more)

    def face(self) -> int:
        if self.used == len(self.faces):
            raise OutOfDice
        return self.faces[self.used]


def d3(face: int) -> int:
    return (face + 1) // 2
