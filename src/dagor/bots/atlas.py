"""Long-range directions round the terrain, worked out once for a board and a size of base."""

from __future__ import annotations

from heapq import heappop, heappush
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from dagor.core.geometry import COMPASS, FAR, Point, Shape, heading, length
from dagor.games.sbg.board import ROUGH
from dagor.games.sbg.footing import Footing
from dagor.games.sbg.kit import HOWDAH, MOUNT, Kit
from dagor.games.sbg.model import Model
from dagor.games.sbg.setup import Setup
from dagor.games.sbg.table import Table

_CELL: Final = 2.0
_ELBOW_ROOM: Final = 0.08
_SAMPLES: Final = [Point(0.0, 0.0)] + [Point(0.9 * way.x, 0.9 * way.y) for way in COMPASS[::4]]
_AT_HAND: Final = 1.0
_GUESSES: Final = 3


@final
class Corner:
    def __init__(self, number: int, x: float, y: float) -> None:
        self.number: i64 = number
        self.x = x
        self.y = y
        self.links: list[Link] = []


@final
class Link:
    """A corner in plain view of some place, and the Move that it takes to get there."""

    def __init__(self, corner: Corner, cost: float) -> None:
        self.corner = corner
        self.cost = cost


@final
class Cell:
    def __init__(self, number: int, x: float, y: float) -> None:
        self.number = number
        self.x = x
        self.y = y
        self.first_corners: dict[int, Corner | None] = {}
        self.links: list[Link] | None = None
        self.close: list[Link] = []
        """The corners nearby, for the parts of a cell that a wall cuts off from its links."""
        self.distances = vec[float]()
        """From each corner to here, once that has been worked out."""


@final
class Atlas:
    def __init__(self, setup: Setup, radius: float, stride: float) -> None:
        board, walker = setup.board, Model(0, Kit(0, "", radius, 2.0 * stride))
        walker.side = setup.besieged
        self._footing = footing = Footing(Table(setup), walker)
        self._corners: list[Corner] = []
        for piece in board.solids.pieces + board.rough.pieces:
            if piece.bar > footing.step or piece.ground in ROUGH:
                for point in _corners_round(piece.shape, footing.radius + _ELBOW_ROOM):
                    if footing.has_room(point.x, point.y):
                        self._corners.append(Corner(len(self._corners), point.x, point.y))
        for corner in self._corners:
            for link in self._links_from(corner.x, corner.y, self._corners[: corner.number]):
                corner.links.append(link)
                link.corner.links.append(Link(corner, link.cost))
        self._rows = int(board.depth / _CELL) + 1
        self._cells = [
            Cell(column * self._rows + row, (column + 0.5) * _CELL, (row + 0.5) * _CELL)
            for column in range(int(board.width / _CELL) + 1)
            for row in range(self._rows)
        ]

    def complete(self) -> None:
        """Work out now what would otherwise be worked out on first use. No answer changes."""
        for cell in self._cells:
            self._distances(cell)

    def way(self, footing: Footing, x: float, y: float, goal: Point) -> Corner | None:
        """The corner to make for, from a point that has no straight way to a goal."""
        target, cell = self._cell(goal.x, goal.y), self._cell(x, y)
        distances = self._distances(target)
        corner = self._usual(cell, target, distances)
        if corner is None or not _is_open(footing, x, y, corner):
            corner = _best_open(footing, x, y, self._links(cell), distances)
            corner = corner or _best_open(
                footing, x, y, cell.close, distances, FAR, len(cell.close)
            )
        if corner is not None and length(corner.x - x, corner.y - y) < _AT_HAND:
            beyond = _best_open(
                footing, x, y, corner.links, distances, distances[corner.number], 2 * _GUESSES
            )
            if beyond is not None or length(corner.x - x, corner.y - y) < _ELBOW_ROOM:
                return beyond
        return corner

    def distance(self, footing: Footing, x: float, y: float, goal: Point) -> float:
        """About how far that is, all the way round; FAR if there is no way."""
        corner = self.way(footing, x, y, goal)
        if corner is None:
            return FAR
        onward = self._distances(self._cell(goal.x, goal.y))[corner.number]
        return length(corner.x - x, corner.y - y) + onward

    def _usual(self, cell: Cell, target: Cell, distances: vec[float]) -> Corner | None:
        """The best corner from the middle of one cell, for a goal in another."""
        if cell.number not in target.first_corners:
            best: Corner | None = None
            least = FAR
            for link in self._links(cell):
                if link.cost + distances[link.corner.number] < least:
                    best, least = link.corner, link.cost + distances[link.corner.number]
            target.first_corners[cell.number] = best
        return target.first_corners[cell.number]

    def _cell(self, x: float, y: float) -> Cell:
        return self._cells[int(x / _CELL) * self._rows + int(y / _CELL)]

    def _links_from(self, x: float, y: float, corners: list[Corner]) -> list[Link]:
        links = []
        for corner in corners:
            if _is_open(self._footing, x, y, corner):
                way, run = heading(corner.x - x, corner.y - y), length(corner.x - x, corner.y - y)
                links.append(Link(corner, self._footing.cost(x, y, way.x, way.y, run)))
        return links

    def _links(self, cell: Cell) -> list[Link]:
        links = cell.links
        if links is None:
            links = []
            for sample in _SAMPLES:
                x, y = cell.x + sample.x, cell.y + sample.y
                if self._footing.has_room(x, y):
                    links = self._links_from(x, y, self._corners)
                    break
            cell.close = [
                Link(corner, 0.0)
                for corner in self._corners
                if length(corner.x - cell.x, corner.y - cell.y) < 1.5 * _CELL
            ]
            cell.links = links
        return links

    def _distances(self, cell: Cell) -> vec[float]:
        if len(cell.distances) == 0:
            distances = vec[float]([FAR] * len(self._corners))
            queue: list[tuple[float, int]] = []
            _relax(self._links(cell), 0.0, distances, queue)
            while queue:
                distance, number = heappop(queue)
                if distance == distances[number]:
                    _relax(self._corners[number].links, distance, distances, queue)
            cell.distances = distances
        return cell.distances


def _best_open(
    footing: Footing,
    x: float,
    y: float,
    links: list[Link],
    distances: vec[float],
    nearer_than: float = FAR,
    guesses: int = _GUESSES,
) -> Corner | None:
    """Of the few corners that promise the shortest way on, the best with a free run to it."""
    tried = -1.0
    for _ in range(guesses):
        best: Corner | None = None
        least = FAR
        for link in links:
            corner = link.corner
            onward = distances[corner.number]
            if onward < least and onward < nearer_than:
                total = onward + length(corner.x - x, corner.y - y)
                if tried < total < least:
                    best, least = corner, total
        if best is None or _is_open(footing, x, y, best):
            return best
        tried = least
    return None


def _relax(
    links: list[Link], start: float, distances: vec[float], queue: list[tuple[float, int]]
) -> None:
    for link in links:
        number = link.corner.number
        if start + link.cost < distances[number]:
            distances[number] = start + link.cost
            heappush(queue, (start + link.cost, number))


def _is_open(footing: Footing, x: float, y: float, corner: Corner) -> bool:
    way, run = heading(corner.x - x, corner.y - y), length(corner.x - x, corner.y - y)
    return footing.run_past_terrain(x, y, way.x, way.y, run) == run


def _corners_round(shape: Shape, radius: float) -> list[Point]:
    """Points from which a base can pass all the way round a shape in straight lines."""
    reach = radius + shape.pad
    points = []
    for index, edge in enumerate(shape.edges):
        before = shape.edges[index - 1]
        straightness = before.ux * edge.ux + before.uy * edge.uy
        if len(shape.edges) < 3 or straightness < -0.2:
            out = reach / COMPASS[2].x
            points += [Point(edge.x + way.x * out, edge.y + way.y * out) for way in COMPASS[2::4]]
        elif before.ux * edge.uy - before.uy * edge.ux > 0.0:
            out = reach / (1.0 + straightness)
            x, y = before.uy + edge.uy, -before.ux - edge.ux
            points.append(Point(edge.x + x * out, edge.y + y * out))
    return [point for point in points if shape.distance(point.x, point.y) >= radius - 0.01]


@final
class Sized:
    def __init__(self, radius: float, stride: float, atlas: Atlas) -> None:
        self.radius = radius
        self.stride = stride
        self.atlas = atlas


@final
class Atlases:
    """A board's atlases, one for each size of model. They show every gate as open."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._sizes: list[Sized] = []
        earlier = setup.board.studies.setdefault("atlases", self)
        if isinstance(earlier, Atlases):
            self._sizes = earlier._sizes

    def of(self, model: Model) -> Atlas:
        for sized in self._sizes:
            if sized.radius == model.radius and sized.stride == model.stride:
                return sized.atlas
        atlas = Atlas(self._setup, model.radius, model.stride)
        self._sizes.append(Sized(model.radius, model.stride, atlas))
        return atlas

    def complete(self) -> None:
        """Work out every atlas that a model may need, riding or on foot."""
        for model in Table(self._setup).models:
            if not (model.kit.war_beast or model.kit.role in (MOUNT, HOWDAH)):
                self.of(model)
                model.stand_alone()
                self.of(model)
        for sized in self._sizes:
            sized.atlas.complete()


def atlases(setup: Setup) -> Atlases:
    found = setup.studies.get("atlases")
    if not isinstance(found, Atlases):
        found = setup.studies["atlases"] = Atlases(setup)
    return found
