"""The ways in which a model can back away, and how friends make way for it."""

from __future__ import annotations

from math import sqrt
from typing import Final, final

from mypy_extensions import mypyc_attr

from dagor.core.geometry import (
    COMPASS,
    SLACK,
    TURNS,
    Point,
    Shape,
    heading,
    length,
    run_to_disc,
    touching_both,
    turned,
)
from dagor.games.sbg.footing import Footing
from dagor.games.sbg.mishaps import is_at_a_brink
from dagor.games.sbg.model import CONTACT, Model
from dagor.games.sbg.table import Table
from dagor.games.sbg.tactics import current_fight

AWAY: Final = TURNS[:17]
"""Up to a right angle either side of directly away."""
_ASIDE: Final = COMPASS[::2]
_NEARLY_LEAST: Final = 0.05


@final
@mypyc_attr(acyclic=True)
class Shift:
    def __init__(self, model: Model, way: Point, run: float) -> None:
        self.model = model
        self.x = model.x + way.x * run
        self.y = model.y + way.y * run


@final
@mypyc_attr(acyclic=True)
class Retreat:
    """Towards `aim`: the shifts of those who make way, and last the model's own."""

    def __init__(self, aim: Point, shifts: list[Shift]) -> None:
        self.aim = aim
        self.shifts = shifts


def _may_shift(footing: Footing, way: Point, run: float) -> bool:
    """Whether terrain, the board's edge and enemies at its end allow a straight shift."""
    model = footing.model
    x, y = model.x + way.x * run, model.y + way.y * run
    return (
        footing.table.board.holds(x, y, model.radius)
        and footing.run_past_terrain(model.x, model.y, way.x, way.y, run) == run
        and footing.enemy_within(x, y) is None
    )


def is_free(footing: Footing, way: Point, run: float) -> bool:
    model = footing.model
    clear = footing.run_past_models(model.x, model.y, way.x, way.y, run) == run
    return clear and _may_shift(footing, way, run)


def _in_path(model: Model, way: Point, run: float, near: list[Model]) -> list[Model]:
    return [other for other in near if _is_in_path(model, way, run, other)]


def _is_in_path(model: Model, way: Point, run: float, other: Model) -> bool:
    apart = model.radius + other.radius - 2.0 * SLACK
    return run_to_disc(other.x - model.x, other.y - model.y, way.x, way.y, apart) < run


def _makes_way(model: Model, other: Model) -> bool:
    return other.side == model.side and not (other.engaged or other.kit.war_beast)


def retreat(
    table: Table, model: Model, aim: Point, run: float, near: list[Model]
) -> Retreat | None:
    """How a model backs away towards a point, if it can, past the models within `run` of it."""
    way = heading(aim.x - model.x, aim.y - model.y)
    phalanx = model.kit.traits.phalanx.holds(table, model) and not model.mounted
    room = 2 if phalanx else 1
    for other in near:
        if _is_in_path(model, way, run, other):
            room -= 1
            if room < 0 or not _makes_way(model, other):
                return None
    if not _may_shift(Footing(table, model).ground(), way, run):
        return None
    friends = _in_path(model, way, run, near)
    own = Shift(model, way, run)
    if not friends:
        return Retreat(aim, [own])
    path = Shape([Point(model.x, model.y), Point(own.x, own.y)], model.radius)
    aside = _make_way(table, friends[0], path, way, run) if len(friends) == 1 else None
    shifts = (
        [aside]
        if aside is not None
        else _in_step(table, model, friends, way, run)
        if phalanx
        else []
    )
    return Retreat(aim, [*shifts, own]) if shifts else None


def _in_step(
    table: Table, model: Model, friends: list[Model], way: Point, run: float
) -> list[Shift]:
    """Two of a phalanx, side by side or one behind the other, go back together, rearmost first."""
    pair = list(friends)
    for friend in friends:
        pair += [
            each
            for each in _in_path(friend, way, run, table.within(run, friend))
            if each not in pair
        ]
    for friend in pair:
        behind = _in_path(friend, way, run, table.within(run, friend))
        if (
            len(pair) > 2
            or not (_makes_way(model, friend) and friend.kit.traits.phalanx.holds(table, friend))
            or [each for each in behind if each not in pair]
            or not _may_shift(Footing(table, friend).ground(), way, run)
        ):
            return []
    if (pair[-1].x - pair[0].x) * way.x + (pair[-1].y - pair[0].y) * way.y > 0.0:
        pair.reverse()
    return [Shift(friend, way, run) for friend in pair]


def _make_way(table: Table, friend: Model, path: Shape, way: Point, most: float) -> Shift | None:
    """The nearest place off a path. Straight back wins a near tie, to keep the ranks."""
    footing = Footing(table, friend).ground()
    back = path.run_through(friend.x, friend.y, way.x, way.y, friend.radius)
    least = friend.radius - path.distance(friend.x, friend.y)
    if back <= min(least + _NEARLY_LEAST, most) and is_free(footing, way, back):
        return Shift(friend, way, back)
    ranks = []
    for index, turn in enumerate(_ASIDE):
        ux, uy = way.x * turn.x - way.y * turn.y, way.x * turn.y + way.y * turn.x
        cleared = path.distance(friend.x + ux * most, friend.y + uy * most) >= friend.radius
        if cleared and not footing.meets_a_neighbour(ux, uy, least):
            run = path.run_through(friend.x, friend.y, ux, uy, friend.radius)
            if run <= most:
                ranks.append(int(run * 1000.0) * len(_ASIDE) + index)
    ranks.sort()
    for rank in ranks:
        aside = turned(way, _ASIDE[rank % len(_ASIDE)])
        run = path.run_through(friend.x, friend.y, aside.x, aside.y, friend.radius)
        if is_free(footing, aside, run):
            return Shift(friend, aside, run)
    return None


def directly_away(table: Table, model: Model) -> Point:
    dx, dy = 0.0, 0.0
    for fighter_id in current_fight(table).fighters:
        fighter = table.models[fighter_id]
        if fighter.side != model.side and fighter.on_table:
            dx += model.x - fighter.x
            dy += model.y - fighter.y
    return heading(dx, dy)


def _aim(model: Model, way: Point, run: float) -> Point:
    return Point(model.x + way.x * run, model.y + way.y * run)


def _grazing(model: Model, away: Point, run: float, near: list[Model]) -> list[Point]:
    """The aims that just miss each neighbour, since the only way out may be a narrow one."""
    aims = []
    for other in near:
        apart = length(other.x - model.x, other.y - model.y)
        clear = (
            model.radius + other.radius + (0.001 if other.side == model.side else CONTACT + 0.001)
        )
        aims += touching_both(model.x, model.y, run, other.x, other.y, clear)
        if clear < apart and apart * apart - clear * clear < run * run:
            at, sine = heading(other.x - model.x, other.y - model.y), clear / apart
            cosine = sqrt(1.0 - sine * sine)
            aims.append(_aim(model, turned(at, Point(cosine, sine)), run))
            aims.append(_aim(model, turned(at, Point(cosine, -sine)), run))
    return [aim for aim in aims if (aim.x - model.x) * away.x + (aim.y - model.y) * away.y > 0.0]


def retreats(table: Table, model: Model, run: float, most: int) -> list[Retreat]:
    """Up to so many ways back, the most direct first."""
    near, away = table.within(run, model), directly_away(table, model)
    fixed = [other for other in near if other is not model and not _makes_way(model, other)]
    found: list[Retreat] = []
    for turn in AWAY:
        way = turned(away, turn)
        if _is_open(model, way, run, fixed):
            way_back = retreat(table, model, _aim(model, way, run), run, near)
            if way_back is not None:
                found.append(way_back)
                if len(found) == most:
                    return found
    for aim in _grazing(model, away, run, near):
        way_back = retreat(table, model, aim, run, near)
        if way_back is not None and len(found) < most:
            found.append(way_back)
    return found


def _is_open(model: Model, way: Point, run: float, others: list[Model]) -> bool:
    for other in others:
        if _is_in_path(model, way, run, other):
            return False
    return True


def over_the_edge(table: Table, model: Model, run: float) -> Point | None:
    """A direction in which nothing but a drop stops a model backing away."""
    if not table.board.has_edges:
        return None
    footing, away = Footing(table, model).ground(), directly_away(table, model)
    for turn in AWAY:
        way = turned(away, turn)
        footing.clear_run(model.x, model.y, way.x, way.y, run)
        brink = is_at_a_brink(footing) and not model.kit.war_beast
        if brink and footing.run_past_models(model.x, model.y, way.x, way.y, run) == run:
            return way
    return None
