"""How `quick` points a war beast or a chariot."""

from __future__ import annotations

from typing import Final

from dagor.bots import survey
from dagor.bots.duties import LEAVE, Duty
from dagor.bots.goals import Goals
from dagor.core.actions import NOBODY, Action
from dagor.core.geometry import TURNS, Point, heading, run_to_disc, turned
from dagor.games.sbg import profile
from dagor.games.sbg.footing import Footing
from dagor.games.sbg.model import Model
from dagor.games.sbg.table import Table
from dagor.games.sbg.trampling import run_to_edge

_CHARIOT_TURNS: Final = TURNS[:7]
_BEAST_TURNS: Final = TURNS[:9] + TURNS[11:21:4] + TURNS[12:21:4]


def _toll(
    table: Table, goals: Goals, model: Model, way: Point, run: float, wild: bool
) -> tuple[float, float]:
    """What a run would be worth to the side with these goals, and how far it would get."""
    footing = Footing(table, model).ground()
    run = footing.run_past_terrain(model.x, model.y, way.x, way.y, run)
    ranks = []
    for other in table.crowd.along(model.x, model.y, way.x, way.y, run, model.radius):
        free = run_to_disc(
            other.x - model.x, other.y - model.y, way.x, way.y, model.radius + other.radius
        )
        if free < run:
            ranks.append(survey.ranked(free, other))
    ranks.sort()
    toll = 0.0
    for rank in ranks:
        other = survey.of_rank(table, rank)
        stops = other.side == model.side and not wild
        if not stops:
            toll += goals.worth(other) * (1.0 if other.side != goals.side else -1.0)
        if stops or other.wounds + other.fate > 2 or not model.kit.war_beast:
            return toll, max(model.gap(other), 0.0)
    rammed = footing.wall is not None and model.kit.war_beast and not wild
    return toll - 3.0 if rammed else toll, run


def drive(
    table: Table, goals: Goals, model: Model, foe: Model | None, duty: Duty | None
) -> Action | None:
    leaving = duty is not None and duty.kind == LEAVE
    goal = (
        duty.at
        if duty is not None and (leaving or foe is None)
        else None
        if foe is None
        else Point(foe.x, foe.y)
    )
    if goal is None:
        return None
    wanted, move = heading(goal.x - model.x, goal.y - model.y), profile.move_left(table, model)
    beast = model.kit.war_beast
    start = wanted if beast else Point(model.facing_x, model.facing_y)
    best, most = wanted, 0.3
    for turn in _BEAST_TURNS if beast else _CHARIOT_TURNS:
        way = turned(start, turn)
        edge = run_to_edge(table, model, way.x, way.y)
        toll, run = _toll(table, goals, model, way, min(move, edge), False)
        onward = way.x * wanted.x + way.y * wanted.y
        value = toll * (0.2 if leaving else 1.0) + run * (onward + 0.3) * (1.0 if leaving else 0.3)
        value += 20.0 if leaving and run == edge and onward > 0.5 else 0.0
        if value > most:
            best, most = way, value
    if most > 0.3:
        return Action("trample", model.id, NOBODY, model.x + best.x * 10.0, model.y + best.y * 10.0)
    return None if beast or model.moved else Action("face", model.id, NOBODY, goal.x, goal.y)


def stampede(table: Table, goals: Goals, beast: Model, options: list[Action]) -> Action:
    """Through its own side, off the board, or at least away from where it was going."""
    best, most = options[0], -1000.0
    for option in options:
        way, move = heading(option.x - beast.x, option.y - beast.y), profile.move_left(table, beast)
        edge = run_to_edge(table, beast, way.x, way.y)
        toll, run = _toll(table, goals, beast, way, min(move, edge), True)
        x, y = beast.x + way.x * run, beast.y + way.y * run
        homeward = min([1000.0, *[each.area.distance(table, x, y) for each in beast.kit.exits]])
        value = (
            toll + 0.3 * homeward + (50.0 if run == edge and homeward > beast.radius + 0.1 else 0.0)
        )
        if value > most:
            best, most = option, value
    return best
