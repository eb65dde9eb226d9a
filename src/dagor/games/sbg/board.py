"""The ground and what stands on it. Built once, and shared by every game played on it."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from dagor.core.actions import NOBODY
from dagor.core.geometry import FAR, SLACK, Shape
from dagor.core.sieve import Sieve, lowest

OPEN: Final = "open"
DIFFICULT: Final = "difficult"
WOODS: Final = "woods"
ROCKY: Final = "rocky"
SHALLOW: Final = "shallow"
DEEP: Final = "deep"
DROP: Final = "drop"
"""No footing at all: whoever is pushed over it is slain."""
SOLID: Final = "solid"
PLATFORM: Final = "platform"
"""Solid and convex, with a top that can be stood on."""
STAIRS: Final = "stairs"
"""A platform that is climbed without a test."""
HILL: Final = "hill"
"""Raised ground, walked on and off freely."""
DOORWAY: Final = "doorway"
"""Open ground in a gap, which one who fills it defends as a barrier."""
GROUNDS: Final = (
    OPEN,
    DOORWAY,
    DIFFICULT,
    WOODS,
    ROCKY,
    SHALLOW,
    DEEP,
    DROP,
    SOLID,
    PLATFORM,
    STAIRS,
    HILL,
)
RAISED: Final = (SOLID, PLATFORM, STAIRS, HILL)
ROUGH: Final = (DIFFICULT, WOODS, ROCKY, SHALLOW)


@final
class Piece:
    """A piece of terrain. All but plain solids, drops and deep water are convex."""

    def __init__(
        self,
        name: str,
        shape: Shape,
        ground: str,
        height: float,
        cover: int,
        scalable: bool,
        kind: str = "",
    ) -> None:
        self.kind = kind
        self.name = name
        self.shape = shape
        self.ground = ground
        self.height = height
        self.cover = cover
        self.scalable = scalable
        self.deep = ground == DEEP
        self.bar = FAR if ground in (DEEP, DROP) else 0.0 if ground == HILL else height
        """How high it is to someone walking into it."""
        self.has_top = ground in (PLATFORM, STAIRS, HILL)
        self.gate = NOBODY
        """Which of the board's gates it is, and so which of a siege's works."""
        self.battlements = False
        """Ladders are raised against it, and whoever stands behind it sees past it."""
        self.flight = False
        """Of stairs, whose height costs no Move."""


@final
@mypyc_attr(acyclic=True)
class PieceIndex:
    """Finds the pieces near a place, in the way of `Sieve`."""

    def __init__(self, pieces: list[Piece], width: float, depth: float) -> None:
        self.pieces = pieces
        self._pieces = vec[Piece](pieces)
        self.sieve = sieve = Sieve(width, depth, len(pieces))
        self.words = sieve.words
        for number, piece in enumerate(pieces):
            shape = piece.shape
            x, y = (shape.west + shape.east) / 2.0, (shape.south + shape.north) / 2.0
            sieve.put(number, sieve.window(x, y, shape.east - x + SLACK, shape.north - y + SLACK))

    def first(self, word: i64, bits: i64) -> Piece:
        return self._pieces[lowest(word, bits)]

    def around(self, x: float, y: float, reach: float) -> list[Piece]:
        """At least the pieces within `reach` of a point."""
        found = []
        window = self.sieve.window(x, y, reach, reach)
        for word in range(self.words):
            bits = self.sieve.sift(window, word)
            while bits:
                found.append(self.first(word, bits))
                bits &= bits - 1
        return found


@final
class Board:
    def __init__(self, width: float, depth: float, pieces: list[Piece]) -> None:
        self.width = width
        self.depth = depth
        self.solids = PieceIndex(
            [each for each in pieces if each.ground not in ROUGH], width, depth
        )
        self.rough = PieceIndex([each for each in pieces if each.ground in ROUGH], width, depth)
        self.tops = [piece for piece in pieces if piece.has_top]
        self.doorways = [piece for piece in pieces if piece.ground == DOORWAY]
        self.gates = [piece for piece in pieces if piece.gate != NOBODY]
        self.battlements = [piece for piece in pieces if piece.battlements]
        self.flights = [piece for piece in pieces if piece.flight]
        self.studies: dict[str, object] = {}
        """What bots have worked out about the ground, kept for every battle on it."""
        self.has_edges = any(piece.has_top or piece.ground == DROP for piece in pieces)
        """Whether there is anything to fall from."""
        self.waters = [piece for piece in pieces if piece.ground in (SHALLOW, DEEP)]

    def holds(self, x: float, y: float, radius: float) -> bool:
        """Whether a base lies wholly on the board."""
        edge = radius - SLACK
        return edge <= x <= self.width - edge and edge <= y <= self.depth - edge

    def floor_at(self, x: float, y: float, highest: float) -> Piece | None:
        """The highest top under a point, of hills and of those no higher than `highest`."""
        best: Piece | None = None
        for piece in self.tops:
            if (
                piece.shape.is_within_box(x, y, SLACK, SLACK)
                and piece.bar <= highest + SLACK
                and (best is None or piece.height > best.height)
                and piece.shape.distance(x, y) <= 0.0
            ):
                best = piece
        return best

    def is_in(self, grounds: tuple[str, ...], x: float, y: float, radius: float) -> bool:
        """Whether any part of a base is in rough ground or water of some kinds."""
        for piece in self.waters if DEEP in grounds else self.rough.pieces:
            shape = piece.shape
            if (
                shape.is_within_box(x, y, radius, radius)
                and piece.ground in grounds
                and shape.distance(x, y) < radius - SLACK
            ):
                return True
        return False
