"""Line of sight: nine rays from the viewer's eyes to the head, body and legs of its target."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import mypyc_attr

from dagor.core.actions import NOBODY
from dagor.core.geometry import FAR, Point, heading, length, run_to_disc
from dagor.games.sbg.board import Piece
from dagor.games.sbg.model import CONTACT, Model
from dagor.games.sbg.table import Table

BODY: Final = 0.5
"""A body is a cylinder of this share of its base's radius."""
_EYES: Final = 0.9
_HEAD: Final = 0.92
_CHEST: Final = 0.6
_LEGS: Final = 0.2
_EVERY_RAY: Final = 0o777
_SEEN_WITHIN: Final = 6.0
_LEAN: Final = 0.5
MODEL_COVER: Final = 4


@final
@mypyc_attr(acyclic=True)
class Obstruction:
    """A model, or else a piece of terrain, that is in the way."""

    def __init__(self, distance: float, name: str, cover: int, model: int) -> None:
        self.distance = distance
        self.name = name
        self.cover = cover
        self.model = model


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Sight:
    """What a viewer standing at a point sees of a target."""

    def __init__(self, table: Table, viewer: Model, x: float, y: float, target: Model) -> None:
        self.in_the_way: list[Obstruction] = []
        """Nearest first. Incomplete if the target is hidden."""
        self._pair = viewer.id * len(table.models) + target.id
        self._changes = table.changes
        self._x = x
        self._y = y
        self._eyes = viewer.z + standing_height(viewer) * _EYES
        self._feet = target.z
        self._height = standing_height(target)
        self._run = length(target.x - x, target.y - y)
        self._blocked = 0
        self._ahead = ahead = heading(target.x - x, target.y - y)
        self._body = body = target.radius * BODY
        self._left = heading(target.x - ahead.y * body - x, target.y + ahead.x * body - y)
        self._right = heading(target.x + ahead.y * body - x, target.y - ahead.x * body - y)
        if self._run - viewer.radius - target.radius > table.setup.schedule.visibility:
            self._blocked = _EVERY_RAY
            return
        self._look_past_terrain(table, viewer)
        if self._blocked and _stalks_unseen(table, viewer, x, y, target):
            self._blocked = _EVERY_RAY
        if not self.hidden:
            self._look_past_models(table, viewer, target)

    @property
    def hidden(self) -> bool:
        return self._blocked == _EVERY_RAY

    def is_still(self, table: Table, viewer: Model, x: float, y: float, target: Model) -> bool:
        same = self._pair == viewer.id * len(table.models) + target.id
        return same and self._changes == table.changes and self._x == x and self._y == y

    def _look_past_terrain(self, table: Table, viewer: Model) -> None:
        solids, x, y, ux, uy = table.board.solids, self._x, self._y, self._ahead.x, self._ahead.y
        window = solids.sieve.window_along(x, y, ux, uy, self._run, self._body)
        for word in range(solids.words):
            bits = solids.sieve.sift(window, word)
            while bits and not self.hidden:
                piece = solids.first(word, bits)
                bits &= bits - 1
                if piece.shape.is_beside(x, y, ux, uy, self._body):
                    self._look_past_piece(table, viewer, piece)

    def _look_past_piece(self, table: Table, viewer: Model, piece: Piece) -> None:
        x, y, shape = self._x, self._y, piece.shape
        if piece.height == 0.0 or (piece.has_top and piece.height <= max(viewer.z, self._feet)):
            return
        if (piece.gate >= 0 or piece.battlements) and _is_seen_past(table, viewer, x, y, piece):
            return
        left = shape.run_to(x, y, self._left.x, self._left.y, 0.0)
        centre = shape.run_to(x, y, self._ahead.x, self._ahead.y, 0.0)
        right = shape.run_to(x, y, self._right.x, self._right.y, 0.0)
        if (
            self._block(left, centre, right, piece.height)
            and not self.hidden
            and shape.distance(x, y) > viewer.radius + CONTACT
        ):
            distance = min(left, min(centre, right))
            self._note(Obstruction(distance, piece.name, piece.cover, NOBODY))

    def _look_past_models(self, table: Table, viewer: Model, target: Model) -> None:
        crowd, x, y, ux, uy = table.crowd, self._x, self._y, self._ahead.x, self._ahead.y
        window = crowd.sieve.window_along(x, y, ux, uy, self._run, self._body)
        for word in range(crowd.words):
            bits = crowd.sift(window, word)
            while bits and not self.hidden:
                other = crowd.first(word, bits)
                bits &= bits - 1
                across = abs((other.x - x) * uy - (other.y - y) * ux)
                if across <= self._body + other.radius * BODY and other is not target:
                    self._look_past_model(viewer, target, other)

    def _look_past_model(self, viewer: Model, target: Model, other: Model) -> None:
        if other is viewer or other.id == viewer.host or other.id == target.host:
            return
        if other.invisible or _is_looked_past(viewer, self._x, self._y, other):
            return
        left = self._run_to_body(other, self._left)
        centre = self._run_to_body(other, self._ahead)
        right = self._run_to_body(other, self._right)
        if self._block(left, centre, right, other.z + standing_height(other)) and not self.hidden:
            distance = min(left, min(centre, right))
            self._note(Obstruction(distance, other.kit.name, MODEL_COVER, other.id))

    def _run_to_body(self, other: Model, ray: Point) -> float:
        return run_to_disc(other.x - self._x, other.y - self._y, ray.x, ray.y, other.radius * BODY)

    def _block(self, left: float, centre: float, right: float, height: float) -> bool:
        """Note the rays stopped by something that they meet at these distances; were any?"""
        if left == FAR and centre == FAR and right == FAR:
            return False
        rays = self._under(left, height) << 6 | self._under(centre, height) << 3
        rays |= self._under(right, height)
        self._blocked |= rays
        return rays != 0

    def _under(self, distance: float, height: float) -> int:
        """Which of three rays, one above another, pass below a height at some distance."""
        if distance >= self._run:
            return 0
        highest = self._eyes + (height - self._eyes) * self._run / max(distance, 0.01)
        share = (highest - self._feet) / self._height
        return 7 if share > _HEAD else 3 if share > _CHEST else 1 if share > _LEGS else 0

    def _note(self, obstruction: Obstruction) -> None:
        index = len(self.in_the_way)
        while index > 0 and self.in_the_way[index - 1].distance > obstruction.distance:
            index -= 1
        self.in_the_way.insert(index, obstruction)


def standing_height(model: Model) -> float:
    return model.height / 2.0 if model.prone else model.height


def _stalks_unseen(table: Table, viewer: Model, x: float, y: float, target: Model) -> bool:
    return (
        target.kit.traits.stalks_unseen.holds(table, target)
        and target.side != viewer.side
        and not viewer.kit.traits.sees_stalkers.holds(table, viewer, target)
        and not (target.mounted or target.aloft)
        and target.gap_from(x, y, viewer.radius) > _SEEN_WITHIN
    )


def _is_seen_past(table: Table, viewer: Model, x: float, y: float, piece: Piece) -> bool:
    """A broken gate, or battlements that one on the walkway leans over."""
    if piece.gate >= 0:
        return table.is_breached(piece.gate)
    high = viewer.z > 0.0 and not viewer.prone
    return high and piece.shape.distance(x, y) <= viewer.radius + _LEAN


def _is_looked_past(viewer: Model, x: float, y: float, other: Model) -> bool:
    """A model looks past an unengaged friend that it touches, on a base no larger than its own."""
    return (
        other.side == viewer.side
        and not (other.engaged or viewer.aloft)
        and other.radius <= viewer.radius
        and other.gap_from(x, y, viewer.radius) <= CONTACT
    )


def sight_of(table: Table, viewer: Model, x: float, y: float, target: Model) -> Sight:
    """The latest sight is kept until anything moves, since whoever chooses a target looks first."""
    last = table.last_sight
    if isinstance(last, Sight) and last.is_still(table, viewer, x, y, target):
        return last
    sight = Sight(table, viewer, x, y, target)
    table.last_sight = sight
    return sight


def sees(table: Table, viewer: Model, target: Model) -> bool:
    return not Sight(table, viewer, viewer.x, viewer.y, target).hidden
