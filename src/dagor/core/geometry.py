"""Discs moving among shapes, in inches.

Only arithmetic and square roots are used: they round alike everywhere, which trigonometry does not.
A direction is always a unit vector `(ux, uy)`.
"""

from __future__ import annotations

from math import sqrt
from typing import Final, final

from mypy_extensions import mypyc_attr

FAR: Final = 1e9
SLACK: Final = 1e-6
"""How far things may overlap through rounding before it counts."""
_SIDEWAYS: Final = 1e-9
"""Rounding may turn a way along the rim of a disc inwards by less than this."""


def length(dx: float, dy: float) -> float:
    return sqrt(dx * dx + dy * dy)


def run_to_disc(dx: float, dy: float, ux: float, uy: float, radius: float) -> float:
    """How far a point goes before entering a disc centred at offset `(dx, dy)`, or FAR.

    A point already inside is stopped only if it is heading further in.
    """
    along, across = dx * ux + dy * uy, dx * uy - dy * ux
    room = radius * radius - across * across
    if min(along - _SIDEWAYS, room) <= 0.0:
        return FAR
    run = along - sqrt(room)
    return run if run > 0.0 else 0.0


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Point:
    def __init__(self, x: float, y: float) -> None:
        self.x = x
        self.y = y


def _compass(halvings: int) -> list[Point]:
    """Evenly spaced directions, anticlockwise from east, by halving the angles between four."""
    points = [Point(1.0, 0.0), Point(0.0, 1.0), Point(-1.0, 0.0), Point(0.0, -1.0)]
    for _ in range(halvings):
        finer = []
        for index, point in enumerate(points):
            following = points[(index + 1) % len(points)]
            x, y = point.x + following.x, point.y + following.y
            finer += [point, Point(x / length(x, y), y / length(x, y))]
        points = finer
    return points


COMPASS: Final = _compass(3)
"""32 directions, 11.25 degrees apart."""

TURNS: Final = [COMPASS[(step + 1) // 2 * (1 if step % 2 else -1)] for step in range(32)]
"""The same as rotations, smallest first: none, left, right, further left, and so on."""


def heading(dx: float, dy: float) -> Point:
    """The direction of an offset; east if there is none."""
    size = length(dx, dy)
    return Point(dx / size, dy / size) if size > 0.0 else Point(1.0, 0.0)


def turned(direction: Point, turn: Point) -> Point:
    return Point(
        direction.x * turn.x - direction.y * turn.y, direction.x * turn.y + direction.y * turn.x
    )


def chord(apart: float, a_reach: float, b_reach: float) -> tuple[float, float]:
    """Where two circles cross: how far from the first centre towards the second, and how far to
    either side. The second is below 0 if they do not cross.
    """
    if apart == 0.0:
        return 0.0, -1.0
    along = (a_reach * a_reach - b_reach * b_reach + apart * apart) / (2.0 * apart)
    room = a_reach * a_reach - along * along
    return along, sqrt(room) if room >= 0.0 else -1.0


def touching_both(
    ax: float, ay: float, a_reach: float, bx: float, by: float, b_reach: float
) -> list[Point]:
    """The points, two or none, that lie `a_reach` from one centre and `b_reach` from another."""
    apart = length(bx - ax, by - ay)
    along, across = chord(apart, a_reach, b_reach)
    if across < 0.0:
        return []
    ux, uy = (bx - ax) / apart, (by - ay) / apart
    x, y = ax + ux * along, ay + uy * along
    return [Point(x - uy * across, y + ux * across), Point(x + uy * across, y - ux * across)]


@final
@mypyc_attr(acyclic=True)
class Edge:
    """From a corner to the next, anticlockwise, so that the outside is on the right."""

    def __init__(self, start: Point, end: Point) -> None:
        direction = heading(end.x - start.x, end.y - start.y)
        self.x = start.x
        self.y = start.y
        self.ux = direction.x
        self.uy = direction.y
        self.length = length(end.x - start.x, end.y - start.y)


@final
@mypyc_attr(acyclic=True)
class Shape:
    """An anticlockwise polygon grown by `pad`: one corner makes a disc, and two a capsule."""

    def __init__(self, corners: list[Point], pad: float) -> None:
        self.pad = pad
        self.edges: list[Edge] = []
        self.west, self.south, self.east, self.north = FAR, FAR, -FAR, -FAR
        for index, corner in enumerate(corners):
            self.edges.append(Edge(corner, corners[(index + 1) % len(corners)]))
            self.west, self.east = min(self.west, corner.x - pad), max(self.east, corner.x + pad)
            self.south, self.north = (
                min(self.south, corner.y - pad),
                max(self.north, corner.y + pad),
            )

    def distance(self, x: float, y: float) -> float:
        """From a point to the shape: 0 or less inside it."""
        least, inside = FAR, False
        for edge in self.edges:
            dx, dy = x - edge.x, y - edge.y
            rise = edge.uy * edge.length
            if (dy < 0.0) != (dy < rise) and dx < dy * edge.ux / edge.uy:
                inside = not inside
            along = min(max(dx * edge.ux + dy * edge.uy, 0.0), edge.length)
            dx -= along * edge.ux
            dy -= along * edge.uy
            least = min(least, dx * dx + dy * dy)
        return -self.pad if inside and len(self.edges) > 2 else sqrt(least) - self.pad

    def is_within_box(self, x: float, y: float, half_width: float, half_depth: float) -> bool:
        """A quick test that is true whenever the shape reaches into a box centred on a point."""
        return (
            self.west < x + half_width
            and self.east > x - half_width
            and self.south < y + half_depth
            and self.north > y - half_depth
        )

    def is_beside(self, x: float, y: float, ux: float, uy: float, reach: float) -> bool:
        """A quick test that is true whenever the shape comes within `reach` of an endless line."""
        half_width, half_depth = (self.east - self.west) * 0.5, (self.north - self.south) * 0.5
        across = (self.west + half_width - x) * uy - (self.south + half_depth - y) * ux
        return abs(across) <= half_width * abs(uy) + half_depth * abs(ux) + reach + SLACK

    def run_to(self, x: float, y: float, ux: float, uy: float, radius: float) -> float:
        """How far a disc that starts outside goes before it overlaps the shape, or FAR."""
        reach = radius + self.pad
        # Rounding could otherwise let a mere point in at a corner, between two edges.
        least, spare = FAR, 0.0 if reach > 0.0 else SLACK
        for edge in self.edges:
            dx, dy = x - edge.x, y - edge.y
            closing = edge.ux * uy - edge.uy * ux
            off = dx * edge.uy - dy * edge.ux
            if closing > 0.0 and off >= 0.0 and edge.length > 0.0:
                run = max((off - reach) / closing, 0.0)
                along = (dx + run * ux) * edge.ux + (dy + run * uy) * edge.uy
                if run < least and -spare <= along <= edge.length + spare:
                    least = run
            if reach > 0.0:
                least = min(least, run_to_disc(-dx, -dy, ux, uy, reach))
        return least

    def run_through(self, x: float, y: float, ux: float, uy: float, radius: float) -> float:
        """How far a disc goes before it is last clear of the shape; 0 if it never overlaps it."""
        beyond = abs(x - self.west) + abs(x - self.east) + abs(y - self.south) + abs(y - self.north)
        beyond += radius + 1.0
        back = self.run_to(x + ux * beyond, y + uy * beyond, -ux, -uy, radius)
        return max(beyond - back, 0.0)


@final
class Zone:
    """The ground within `reach` of a box, which may be as thin as a line or a point."""

    def __init__(self, west: float, south: float, east: float, north: float, reach: float) -> None:
        self.west = west
        self.south = south
        self.east = east
        self.north = north
        self.reach = reach

    def distance(self, x: float, y: float) -> float:
        """From a point to the zone: 0 or less inside it."""
        dx = max(max(self.west - x, x - self.east), 0.0)
        dy = max(max(self.south - y, y - self.north), 0.0)
        return length(dx, dy) - self.reach

    def nearest(self, x: float, y: float) -> Point:
        """The point of the zone that is nearest to a given one."""
        box_x, box_y = min(max(x, self.west), self.east), min(max(y, self.south), self.north)
        out = heading(x - box_x, y - box_y)
        reach = min(self.reach, length(x - box_x, y - box_y))
        return Point(box_x + out.x * reach, box_y + out.y * reach)
