"""Where one base can go: past other bases, control zones and terrain, and at what cost."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import mypyc_attr

from dagor.core.actions import NOBODY
from dagor.core.geometry import FAR, SLACK, Point, length, run_to_disc
from dagor.core.sieve import Window
from dagor.games.sbg.board import ROCKY, SHALLOW, WOODS, Piece
from dagor.games.sbg.kit import MOUNT
from dagor.games.sbg.model import CONTACT, CONTROL_ZONE, SLIVER, Model
from dagor.games.sbg.table import Table

DIFFICULT_COST: Final = 2.0
CAVALRY_DIFFICULT_COST: Final = 4.0
_FIRST_STRETCH: Final = 1.5
"""In a crowd most runs are stopped this soon, so that those further off need no look."""


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Route:
    """A path from where a model stands, as its turning points and then its end."""

    def __init__(self, points: list[Point], cost: float) -> None:
        self.points = points
        self.cost = cost

    @property
    def end(self) -> Point:
        return self.points[-1]

    def via(self) -> list[float]:
        """The turning points, as an action gives them."""
        flat: list[float] = []
        for index in range(len(self.points) - 1):
            flat.append(self.points[index].x)
            flat.append(self.points[index].y)
        return flat


@final
@mypyc_attr(acyclic=True)
class Stretch:
    """Part of a line, by distance from its start."""

    def __init__(self, start: float, end: float) -> None:
        self.start = start
        self.end = end


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Footing:
    """One model's prospects, when it charges `target` or, with None, nobody.

    After a query that finds something in the way, `blocker` or `wall` says what.
    """

    def __init__(self, table: Table, model: Model, target: Model | None = None) -> None:
        self.table = table
        self.model = model
        self.target = target
        self.radius = model.radius
        self.step = model.stride if model.level <= model.stride else model.level + model.stride
        """The height of the highest thing that it walks on or over. A mere step adds nothing."""
        self.flying = is_flying(table, model)
        """It passes over everything, and only where it lands matters."""
        self.scuttling = not model.prone and model.kit.traits.scuttles.holds(table, model)
        """It passes over all terrain but water and drops."""
        self.anywhere = self.flying or self.scuttling
        """It can be set down on any platform."""
        self.heeds_zones = True
        self.blocker: Model | None = None
        self.blocked_by_zone = False
        self.wall: Piece | None = None
        self.at_ledge = False
        self.rough: Piece | None = None
        self._neighbour: Model | None = None

    def ground(self) -> Footing:
        """For being pushed about: no wings, no heed of control zones, and no gate opened."""
        self.flying, self.scuttling, self.anywhere, self.heeds_zones = False, False, False, False
        return self

    def zone_radius(self, enemy: Model) -> float:
        """How near the two centres may come. One that starts in a zone may get no closer."""
        apart = length(enemy.x - self.model.x, enemy.y - self.model.y)
        return min(self.radius + enemy.radius + CONTROL_ZONE, apart)

    def clear_run(self, x: float, y: float, ux: float, uy: float, run: float) -> float:
        """How much of a straight run is free."""
        return self.run_past_models(x, y, ux, uy, self.run_past_terrain(x, y, ux, uy, run))

    def run_past_terrain(self, x: float, y: float, ux: float, uy: float, run: float) -> float:
        self.wall, self.at_ledge = None, False
        if self.flying:
            return run
        step = FAR / 2.0 if self.scuttling else self.step
        if (self.model.level > 0.0 or self.model.climbed > 0.0) and not self.scuttling:
            run = self._run_to_ledge(x, y, ux, uy, run)
        solids, radius = self.table.board.solids, self.radius - SLACK
        window = solids.sieve.window_along(x, y, ux, uy, run, radius)
        for word in range(solids.words):
            bits = solids.sieve.sift(window, word)
            while bits:
                piece = solids.first(word, bits)
                bits &= bits - 1
                if piece.bar > step and piece.shape.is_beside(x, y, ux, uy, radius):
                    free = piece.shape.run_to(x, y, ux, uy, radius)
                    if free < run and not self._passes(piece):
                        run, self.wall, self.at_ledge = free, piece, False
        return run

    def _passes(self, piece: Piece) -> bool:
        """Whether it is deep water that the model swims, or a gate that is open to it."""
        model = self.model
        if piece.gate >= 0:
            keyed = self.heeds_zones and model.side == self.table.setup.besieged
            return keyed or self.table.is_breached(piece.gate)
        return piece.deep and (model.swimming or walks_on_water(self.table, model))

    def _run_to_ledge(self, x: float, y: float, ux: float, uy: float, run: float) -> float:
        """How far the middle of the base stays on tops that are level with the one it is on."""
        model, board, gone = self.model, self.table.board, 0.0
        while model.climbed == 0.0:
            floor = board.floor_at(x + ux * gone, y + uy * gone, self.step)
            if model.level - (0.0 if floor is None else floor.bar) > model.stride:
                break
            if floor is None or floor.bar <= model.stride:
                return run
            gone = max(floor.shape.run_through(x, y, ux, uy, 0.0), gone) + SLIVER
            if gone - SLIVER > run:
                return run
        self.at_ledge = True
        return min(max(gone - 2.0 * SLIVER, 0.0), run)

    def run_past_models(self, x: float, y: float, ux: float, uy: float, run: float) -> float:
        self.blocker = None
        if self.flying:
            return run
        target = self.target
        zones_until = FAR if self.heeds_zones else 0.0
        if target is not None and target.has_zone():
            zones_until = self._run_into_zone(target, x, y, ux, uy) - 2.0 * SLACK
        sieve, first = self.table.crowd.sieve, 0.0
        if run > 2.0 * _FIRST_STRETCH:
            first = _FIRST_STRETCH
            window = sieve.window_along(x, y, ux, uy, first, self.radius)
            run = self._run_past(window, x, y, ux, uy, run, zones_until)
            if run <= first:
                return run
        window = sieve.window_along(
            x + ux * first, y + uy * first, ux, uy, run - first, self.radius
        )
        return self._run_past(window, x, y, ux, uy, run, zones_until)

    def _run_past(
        self,
        window: Window,
        x: float,
        y: float,
        ux: float,
        uy: float,
        run: float,
        zones_until: float,
    ) -> float:
        """Past the bases that are in a window, and the zones that reach into it."""
        model, target, radius, crowd = self.model, self.target, self.radius, self.table.crowd
        heeding = zones_until > 0.0
        wider = crowd.sieve.widened(window, CONTROL_ZONE) if heeding else window
        for word in range(crowd.words):
            bits = crowd.sift(window, word)
            if heeding:
                bits |= crowd.sift(wider, word, model.side)
            while bits:
                other = crowd.first(word, bits)
                bits &= bits - 1
                dx, dy = other.x - x, other.y - y
                along, across = dx * ux + dy * uy, abs(dx * uy - dy * ux)
                reach = radius + other.radius + (0.0 if other.side == model.side else CONTROL_ZONE)
                if min(min(along, reach - across), run + reach - along) <= 0.0:
                    continue
                if (
                    other.side != model.side
                    and heeding
                    and other is not target
                    and other.has_zone()
                    and abs(other.level - model.level) <= model.height
                ):
                    free = run_to_disc(dx, dy, ux, uy, self.zone_radius(other) - SLACK)
                    if free < zones_until:
                        if free < run:
                            run = self._stopped(free, other, True)
                        continue
                free = run_to_disc(dx, dy, ux, uy, radius + other.radius - SLACK)
                if free < run and other is not model:
                    run = self._stopped(free, other, False)
        return run

    def _stopped(self, run: float, blocker: Model, by_zone: bool) -> float:
        self.blocker, self.blocked_by_zone, self.wall = blocker, by_zone, None
        return run

    def meets_a_neighbour(self, ux: float, uy: float, run: float) -> bool:
        """Whether a base blocks the first stretch of a run from where the model stands."""
        if self.flying:
            return False
        model, crowd, last = self.model, self.table.crowd, self._last_met()
        if last is not None and self._meets(last, ux, uy, run):
            return True
        first = min(run, _FIRST_STRETCH)
        window = crowd.sieve.window_along(model.x, model.y, ux, uy, first, self.radius)
        for word in range(crowd.words):
            bits = crowd.sift(window, word)
            while bits:
                other = crowd.first(word, bits)
                bits &= bits - 1
                if self._meets(other, ux, uy, run):
                    self._neighbour = other
                    return True
        return False

    def _meets(self, other: Model, ux: float, uy: float, run: float) -> bool:
        dx, dy = other.x - self.model.x, other.y - self.model.y
        return run_to_disc(dx, dy, ux, uy, self.radius + other.radius - SLACK) < run

    def base_at(self, x: float, y: float) -> Model | None:
        """Another model that the base would overlap at a point."""
        other, reach = self._last_met(), self.radius - SLACK
        if other is None or not other.reaches(x, y, reach):
            other = self.table.crowd.any_around(x, y, reach, NOBODY, self.model)
            self._neighbour = other
        return other

    def _last_met(self) -> Model | None:
        """The base that barred one try will often bar the next."""
        last = self._neighbour
        return last if last is not None and last.on_table and not last.aloft else None

    def _run_into_zone(self, enemy: Model, x: float, y: float, ux: float, uy: float) -> float:
        dx, dy = enemy.x - x, enemy.y - y
        zone = self.radius + enemy.radius + CONTROL_ZONE
        return 0.0 if dx * dx + dy * dy <= zone * zone else run_to_disc(dx, dy, ux, uy, zone)

    def has_room(self, x: float, y: float) -> bool:
        """Whether the base fits at a point: on the board, and over no terrain or model."""
        self.blocker, self.wall, self.blocked_by_zone = None, None, False
        board = self.table.board
        if not board.holds(x, y, self.radius):
            return False
        self.blocker = self.base_at(x, y)
        return self.blocker is None and self.is_on_firm_ground(x, y)

    def is_on_firm_ground(self, x: float, y: float) -> bool:
        """Whether terrain lets the base stand at a point."""
        model, board, radius, step = self.model, self.table.board, self.radius, self.step
        if board.tops:
            floor = board.floor_at(x, y, FAR if self.anywhere else step)
            level = 0.0 if floor is None else floor.bar
            step = level + model.stride
            if not self.anywhere and model.level - level > model.stride:
                self.at_ledge = True
                return False
        solids = board.solids
        window = solids.sieve.window(x, y, radius, radius)
        for word in range(solids.words):
            bits = solids.sieve.sift(window, word)
            while bits:
                piece = solids.first(word, bits)
                bits &= bits - 1
                if (
                    piece.bar > step
                    and piece.shape.distance(x, y) < radius - SLACK
                    and not self._passes(piece)
                ):
                    self.wall = piece
                    return False
        return not (self.flying and board.is_in((WOODS,), x, y, radius))

    def may_land(self, x: float, y: float) -> bool:
        """Whether a flyer has room at a point, outside control zones unless it is charging."""
        if not self.has_room(x, y):
            return False
        if self.target is None:
            for other in self.table.crowd.around(x, y, self.radius + CONTROL_ZONE, self.model.side):
                if (
                    other.has_zone()
                    and length(other.x - x, other.y - y) < self.zone_radius(other) - SLACK
                ):
                    self.blocker, self.blocked_by_zone = other, True
                    return False
        return True

    def enemy_within(self, x: float, y: float, inches: float = CONTACT) -> Model | None:
        """An enemy that would be within a range of the base at a point; by default, touching."""
        return self.table.crowd.any_around(x, y, self.radius + inches, self.model.side, self.model)

    def _slowness(self) -> float:
        return CAVALRY_DIFFICULT_COST if self.model.mounted else DIFFICULT_COST

    def _is_slowed_by(self, piece: Piece) -> bool:
        table, model, ground = self.table, self.model, piece.ground
        traits = model.kit.traits
        if traits.sure_footed.holds(table, model) or (
            self.target is not None and traits.swift_charge.holds(table, model)
        ):
            return False
        if ground != SHALLOW and traits.scuttles.holds(table, model):
            return False
        if ground == WOODS:
            return not traits.woodland_creature.holds(table, model)
        if ground == ROCKY:
            return not traits.mountain_dweller.holds(table, model)
        if ground == SHALLOW:
            wades = model.mounted or model.kit.monster or model.kit.role == MOUNT
            return not (wades or walks_on_water(table, model))
        return True

    def is_in_difficult_ground(self) -> bool:
        model = self.model
        return self.cost(model.x, model.y, 1.0, 0.0, SLIVER) > SLIVER

    def cost(self, x: float, y: float, ux: float, uy: float, run: float) -> float:
        """The Move that a straight run uses."""
        cost = run
        stretches = self._difficult(x, y, ux, uy, run)
        if stretches is not None:
            for stretch in stretches:
                cost += (stretch.end - stretch.start) * (self._slowness() - 1.0)
        return cost

    def affordable(
        self, x: float, y: float, ux: float, uy: float, run: float, move: float
    ) -> float:
        """How much of a straight run some Move pays for."""
        run = min(run, move)
        stretches = self._difficult(x, y, ux, uy, run)
        if stretches is None:
            return run
        for stretch in stretches:
            if move <= stretch.start:
                break
            slow = min(stretch.end - stretch.start, (move - stretch.start) / self._slowness())
            move -= slow * (self._slowness() - 1.0)
        return min(run, move)

    def _difficult(
        self, x: float, y: float, ux: float, uy: float, run: float
    ) -> list[Stretch] | None:
        """The parts of a run where some of the base is in difficult ground, merged and in order."""
        self.rough = None
        if self.flying or self.model.prone or self.model.level > 0.0:
            return None
        found: list[Stretch] | None = None
        rough, radius = self.table.board.rough, self.radius - SLACK
        window = rough.sieve.window_along(x, y, ux, uy, run, radius)
        end_x, end_y = x + ux * run, y + uy * run
        for word in range(rough.words):
            bits = rough.sieve.sift(window, word)
            while bits:
                piece = rough.first(word, bits)
                bits &= bits - 1
                shape = piece.shape
                if not (shape.is_beside(x, y, ux, uy, radius) and self._is_slowed_by(piece)):
                    continue
                inside = shape.distance(x, y) < radius
                start, end = 0.0 if inside else shape.run_to(x, y, ux, uy, radius), run
                if start >= run:
                    continue
                if shape.distance(end_x, end_y) >= radius:
                    end = max(run - shape.run_to(end_x, end_y, -ux, -uy, radius), start)
                self.rough = piece
                found = [Stretch(start, end)] if found is None else _merged(found, start, end)
        return found

    def straight_to(self, x: float, y: float, move: float) -> Route | None:
        """The straight route to a point, if it is free and some Move pays for it."""
        model = self.model
        dx, dy = x - model.x, y - model.y
        run = length(dx, dy)
        if run > move + SLACK or not self.table.board.holds(x, y, self.radius):
            return None
        if run == 0.0:
            return Route([Point(x, y)], 0.0)
        if self.flying:
            return Route([Point(x, y)], run) if self.may_land(x, y) else None
        ux, uy = dx / run, dy / run
        if (
            self.run_past_models(model.x, model.y, ux, uy, run) < run
            or self.run_past_terrain(model.x, model.y, ux, uy, run) < run
        ):
            return None
        if self.scuttling and not self.is_on_firm_ground(x, y):
            return None
        cost = self.cost(model.x, model.y, ux, uy, run)
        return Route([Point(x, y)], cost) if cost <= move + SLACK else None


def is_flying(table: Table, model: Model) -> bool:
    """Whether it has wings, and did not start its move in woods."""
    flies = model.kit.traits.flies
    if flies.base == 0 and not flies.varies:
        return False
    return (
        flies.holds(table, model)
        and not model.prone
        and not table.board.is_in((WOODS,), model.start_x, model.start_y, model.radius)
    )


def walks_on_water(table: Table, model: Model) -> bool:
    return model.kit.war_beast or model.kit.traits.walks_on_water.holds(table, model)


def _merged(stretches: list[Stretch], start: float, end: float) -> list[Stretch]:
    for stretch in stretches:
        if stretch.start <= end and stretch.end >= start:
            start, end = min(start, stretch.start), max(end, stretch.end)
    before = [stretch for stretch in stretches if stretch.end < start]
    after = [stretch for stretch in stretches if stretch.start > end]
    return [*before, Stretch(start, end), *after]
