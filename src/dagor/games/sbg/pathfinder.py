"""The shortest legal path round bases, control zones and terrain.

An A* search over points that ring each obstacle. An obstacle is ringed only once it has got in the
way, and a leg is tested only when it is the most promising, so most searches stay small.
"""

from __future__ import annotations

from math import sqrt
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from dagor.core.geometry import (
    COMPASS,
    FAR,
    SLACK,
    Point,
    heading,
    length,
    run_to_disc,
    touching_both,
)
from dagor.games.sbg.board import Piece
from dagor.games.sbg.footing import Footing, Route
from dagor.games.sbg.model import SLIVER, Model

_RING: Final = COMPASS[1::2]
_ROUND: Final = COMPASS[::2]
_RING_GROWTH: Final = 1.0 / COMPASS[1].x
"""The corners of a 16-sided figure lie this much further out than the circle that it encloses."""
_WRAP: Final = 0.45
"""A leg wraps round an obstacle, and so is worth trying, if its outward slope is below this."""


@final
@mypyc_attr(acyclic=True)
class Disc:
    def __init__(self, x: float, y: float, radius: float) -> None:
        self.x = x
        self.y = y
        self.radius = radius

    def covers(self, x: float, y: float) -> bool:
        dx, dy = x - self.x, y - self.y
        return dx * dx + dy * dy < self.radius * self.radius


def cover_at(discs: list[Disc], x: float, y: float) -> Disc | None:
    for disc in discs:
        if disc.covers(x, y):
            return disc
    return None


@final
@mypyc_attr(acyclic=True)
class Waypoint:
    def __init__(self, x: float, y: float, out_x: float, out_y: float, to_goal: float) -> None:
        self.x = x
        self.y = y
        self.out_x = out_x
        self.out_y = out_y
        self.to_goal = to_goal
        self.is_goal = False
        self.checked = False
        self.closed = False
        self.cost = 0.0
        self.previous: Waypoint | None = None
        self._shadows: list[Disc] = []

    def note_shadow(self, footing: Footing) -> None:
        """Remember a base that has blocked a leg from here, as it will block many more."""
        blocker = footing.blocker
        if blocker is not None:
            radius = blocker.radius + footing.radius - SLACK
            if footing.blocked_by_zone and footing.target is None:
                radius = footing.zone_radius(blocker) - SLACK
            self._shadows.append(Disc(blocker.x - self.x, blocker.y - self.y, radius))

    def is_shadowed(self, ux: float, uy: float, run: float) -> bool:
        for shadow in self._shadows:
            if run_to_disc(shadow.x, shadow.y, ux, uy, shadow.radius) < run:
                return True
        return False


@final
@mypyc_attr(acyclic=True)
class Leg:
    def __init__(self, start: Waypoint, end: Waypoint, run: float) -> None:
        self.start = start
        self.end = end
        self.run = run
        self.cost = run
        self.hoped = 0.0
        self.tested = False


@final
class Pathfinder:
    """One search, for the cheapest way to any of some goals."""

    def __init__(self, footing: Footing, move: float) -> None:
        self.footing = footing
        self.move = move + SLACK
        self._goals: list[Point] = []
        start = Waypoint(footing.model.x, footing.model.y, 0.0, 0.0, 0.0)
        self.reached = [start]
        self._open: list[Waypoint] = []
        self._queue: list[Leg] = []
        self._ringed_models: list[int] = []
        self._discs: list[Disc] = []
        self._ringed_pieces: list[Piece] = []

    def find(self, goals: list[Point]) -> Route | None:
        footing, model = self.footing, self.footing.model
        for goal in goals:
            near_enough = length(goal.x - model.x, goal.y - model.y) <= self.move
            if near_enough and (not footing.flying or footing.may_land(goal.x, goal.y)):
                self._goals.append(goal)
                waypoint = Waypoint(goal.x, goal.y, 0.0, 0.0, 0.0)
                waypoint.is_goal = True
                self._add(waypoint)
        while self._queue:
            leg = _take_cheapest(self._queue)
            end = leg.end
            if end.closed or not (leg.tested or self._test(leg)):
                continue
            end.closed, end.cost, end.previous = True, leg.start.cost + leg.cost, leg.start
            if end.is_goal:
                return _route_to(end)
            self.reached.append(end)
            for waypoint in self._open:
                if not waypoint.closed:
                    self._propose(end, waypoint)
        return None

    def explore(self) -> None:
        """Fill `reached` with every corner that the model can round, whatever the goal."""
        footing, model = self.footing, self.footing.model
        board, reach = footing.table.board, self.move + model.radius
        for index in (board.solids, board.rough):
            for piece in index.around(model.x, model.y, reach):
                self._ring_piece(piece)
        for other in footing.table.crowd.around(model.x, model.y, reach):
            if other is not model:
                self._ring_model(other, other.side != model.side and other.has_zone())
        self.find([])

    def _test(self, leg: Leg) -> bool:
        """Whether a leg is free and as cheap as hoped. If it costs more it is queued again."""
        footing, start, end = self.footing, leg.start, leg.end
        if not end.checked:
            end.checked = True
            if not footing.has_room(end.x, end.y):
                end.closed = True
                self._ring_what_blocked()
                return False
        way = heading(end.x - start.x, end.y - start.y)
        if start.is_shadowed(way.x, way.y, leg.run):
            return False
        if footing.clear_run(start.x, start.y, way.x, way.y, leg.run) < leg.run:
            start.note_shadow(footing)
            self._ring_what_blocked()
            return False
        leg.cost = footing.cost(start.x, start.y, way.x, way.y, leg.run)
        if leg.cost == leg.run:
            return True
        leg.tested = True
        self._enqueue(leg)
        if footing.rough is not None:
            self._ring_piece(footing.rough)
        return False

    def _ring_what_blocked(self) -> None:
        footing = self.footing
        if footing.blocker is not None:
            self._ring_model(footing.blocker, footing.blocked_by_zone)
        elif footing.wall is not None:
            self._ring_piece(footing.wall)

    def _ring_model(self, other: Model, its_zone: bool) -> None:
        key = 2 * other.id + int(its_zone)
        if key not in self._ringed_models:
            self._ringed_models.append(key)
            footing = self.footing
            radius = footing.zone_radius(other) if its_zone else footing.radius + other.radius
            self._ring(other.x, other.y, radius)
            if not its_zone or footing.target is None or not footing.target.has_zone():
                self._rule_out(Disc(other.x, other.y, radius - SLACK))

    def _rule_out(self, disc: Disc) -> None:
        """No path turns inside an obstacle, and in a crowd most of each ring lies inside others."""
        self._discs.append(disc)
        still_open = []
        for waypoint in self._open:
            waypoint.closed = waypoint.closed or disc.covers(waypoint.x, waypoint.y)
            if not waypoint.closed:
                still_open.append(waypoint)
        self._open = still_open

    def _ring_piece(self, piece: Piece) -> None:
        if piece not in self._ringed_pieces:
            self._ringed_pieces.append(piece)
            for edge in piece.shape.edges:
                self._ring(edge.x, edge.y, self.footing.radius + piece.shape.pad)

    def _ring(self, centre_x: float, centre_y: float, radius: float) -> None:
        # Turned to face the mover, so that one who touches the obstacle can leave either way.
        model = self.footing.model
        facing = heading(model.x - centre_x, model.y - centre_y)
        radius = radius * _RING_GROWTH + SLIVER
        for turn in _RING:
            out_x, out_y = (
                facing.x * turn.x - facing.y * turn.y,
                facing.x * turn.y + facing.y * turn.x,
            )
            x, y = centre_x + out_x * radius, centre_y + out_y * radius
            spare = self.move - length(x - model.x, y - model.y)
            to_goal = self._to_goal(x, y) if spare >= 0.0 else FAR
            if to_goal <= spare and cover_at(self._discs, x, y) is None:
                self._add(Waypoint(x, y, out_x, out_y, to_goal))

    def _to_goal(self, x: float, y: float) -> float:
        least = FAR if self._goals else 0.0
        for goal in self._goals:
            least = min(least, (goal.x - x) * (goal.x - x) + (goal.y - y) * (goal.y - y))
        return sqrt(least)

    def _add(self, waypoint: Waypoint) -> None:
        self._open.append(waypoint)
        for start in self.reached:
            self._propose(start, waypoint)

    def _propose(self, start: Waypoint, end: Waypoint) -> None:
        dx, dy = end.x - start.x, end.y - start.y
        run = length(dx, dy)
        slope = _WRAP * run
        if (
            start.cost + run + end.to_goal <= self.move
            and abs(dx * end.out_x + dy * end.out_y) <= slope
            and (end.is_goal or abs(dx * start.out_x + dy * start.out_y) <= slope)
        ):
            self._enqueue(Leg(start, end, run))

    def _enqueue(self, leg: Leg) -> None:
        leg.hoped = leg.start.cost + leg.cost + leg.end.to_goal
        if leg.hoped <= self.move:
            _add_to_heap(self._queue, leg)


# `heapq` compares through the interpreter, which took a fifth of a long search.
def _add_to_heap(heap: list[Leg], leg: Leg) -> None:
    place: i64 = len(heap)
    heap.append(leg)
    while place > 0 and heap[(place - 1) >> 1].hoped > leg.hoped:
        heap[place] = heap[(place - 1) >> 1]
        place = (place - 1) >> 1
    heap[place] = leg


def _take_cheapest(heap: list[Leg]) -> Leg:
    cheapest, last = heap[0], heap.pop()
    size: i64 = len(heap)
    place: i64 = 0
    while 2 * place + 1 < size:
        child = 2 * place + 1
        if child + 1 < size and heap[child + 1].hoped < heap[child].hoped:
            child += 1
        if heap[child].hoped >= last.hoped:
            break
        heap[place] = heap[child]
        place = child
    if size:
        heap[place] = last
    return cheapest


def _route_to(goal: Waypoint) -> Route:
    points = []
    waypoint = goal
    while waypoint.previous is not None:
        points.append(Point(waypoint.x, waypoint.y))
        waypoint = waypoint.previous
    points.reverse()
    return Route(points, goal.cost)


def route_to(footing: Footing, x: float, y: float, move: float) -> Route | None:
    """The cheapest way to a point for at most `move`."""
    return Pathfinder(footing, move).find([Point(x, y)])


def spots_touching(footing: Footing, x: float, y: float, radius: float) -> list[Point]:
    """Free places in contact with a disc: tucked in beside each neighbour, and evenly round it."""
    model = footing.model
    reach = radius + model.radius + SLIVER
    facing = heading(model.x - x, model.y - y)
    neighbours = footing.table.crowd.around(x, y, reach + model.radius)
    spots = []
    for turn in _ROUND:
        out_x, out_y = facing.x * turn.x - facing.y * turn.y, facing.x * turn.y + facing.y * turn.x
        if is_clear_of(neighbours, model, x + out_x * reach, y + out_y * reach):
            spots.append(Point(x + out_x * reach, y + out_y * reach))
    for other in neighbours:
        if other is not model:
            for spot in touching_both(
                x, y, reach, other.x, other.y, model.radius + other.radius + SLIVER
            ):
                if is_clear_of(neighbours, model, spot.x, spot.y):
                    spots.append(spot)
    return [
        spot
        for spot in spots
        if footing.table.board.holds(spot.x, spot.y, model.radius)
        and footing.is_on_firm_ground(spot.x, spot.y)
    ]


def is_clear_of(others: list[Model], model: Model, x: float, y: float) -> bool:
    for other in others:
        dx, dy, apart = other.x - x, other.y - y, other.radius + model.radius
        if other is not model and dx * dx + dy * dy < apart * apart:
            return False
    return True


def route_to_any(footing: Footing, spots: list[Point], move: float) -> Route | None:
    return Pathfinder(footing, move).find(spots) if spots else None
