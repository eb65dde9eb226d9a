"""Plans for a whole force, each of them a change to the duties that `quick` would give out."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import sqrt

from dagor.bots import survey
from dagor.bots.duties import HOLD, POST, Duty, Orders, Roster
from dagor.bots.goals import Goals
from dagor.core.geometry import Point, heading
from dagor.games.sbg import profile
from dagor.games.sbg.model import Model
from dagor.games.sbg.table import Table
from dagor.games.sbg.text.wording import name_of

Duties = list[Duty | None]
Share = Callable[[Table, list[Model], list[Model], Duties], None]
"""Gives duties to a force, which has enemies on the table."""

_A_WHILE = 3
_TO_THE_END = 1000
_DANGER = 14.0
_MOST_PLACES = 3


@dataclass(frozen=True)
class Stance:
    words: str
    """As an order."""
    share: Share | None = None
    turns: int = _TO_THE_END
    """For how long a rollout keeps to it."""


USUAL = Stance("Play for the scenario's goals")


class Standing(Orders):
    """A stance that a side has taken up in some turn."""

    def __init__(self, stance: Stance, side: int, turn: int) -> None:
        self._share, self._side, self._ends = stance.share, side, turn + stance.turns

    def amend(self, table: Table, duties: Duties) -> None:
        if self._share is not None and table.turn < self._ends and not survey.must_force_it(table):
            force = [model for model in table.forces[self._side] if not model.aloft]
            enemies = survey.enemies_afoot(table, self._side)
            if force and enemies:
                self._share(table, force, enemies, duties)


def _give(force: list[Model], duties: Duties, duty: Duty | None) -> None:
    """To all who have nothing urgent to do."""
    for model in force:
        given = duties[model.id]
        if given is None or not given.urgent:
            duties[model.id] = duty


def _attack(table: Table, force: list[Model], enemies: list[Model], duties: Duties) -> None:
    for model in force:
        duties[model.id] = None


def _rush(table: Table, force: list[Model], enemies: list[Model], duties: Duties) -> None:
    for model in force:
        if duties[model.id] is None:
            foe = survey.nearest(enemies, model.x, model.y)
            duties[model.id] = Duty(HOLD, foe.x, foe.y, 0.0)


def _stand(table: Table, force: list[Model], enemies: list[Model], duties: Duties) -> None:
    for model in force:
        _give([model], duties, Duty(HOLD, model.x, model.y, 7.0 if model.mounted else 3.0))


def _rally(table: Table, force: list[Model], enemies: list[Model], duties: Duties) -> None:
    centre = survey.centre_of(force)
    _give(force, duties, Duty(HOLD, centre.x, centre.y, 0.7 * sqrt(len(force))))


def _withdrawal(table: Table, model: Model, enemies: list[Model], shooting: bool) -> Duty:
    foe, board = survey.nearest(enemies, model.x, model.y), table.board
    if model.gap(foe) > _DANGER:
        return Duty(POST, model.x, model.y, 0.0, True)
    way, edge = heading(model.x - foe.x, model.y - foe.y), model.radius + 0.1
    run = profile.move(table, model) * (0.48 if shooting and model.kit.missiles else 0.98)
    x = min(max(model.x + way.x * run, edge), board.width - edge)
    return Duty(POST, x, min(max(model.y + way.y * run, edge), board.depth - edge), 0.0, True)


def _give_ground(
    shooting: bool, table: Table, force: list[Model], enemies: list[Model], duties: Duties
) -> None:
    for model in force:
        _give([model], duties, _withdrawal(table, model, enemies, shooting))


def _shelter(
    hero: int, table: Table, force: list[Model], enemies: list[Model], duties: Duties
) -> None:
    model = table.models[hero]
    if model in force:
        duties[hero] = _withdrawal(table, model, enemies, False)


def _hunt(
    hero: int, table: Table, force: list[Model], enemies: list[Model], duties: Duties
) -> None:
    prey = table.base_of(table.models[hero])
    if prey.on_table:
        _give(force, duties, Duty(HOLD, prey.x, prey.y, 0.0))


def _wing(
    way: Point, table: Table, force: list[Model], enemies: list[Model], duties: Duties
) -> None:
    end = max(enemies, key=lambda enemy: enemy.x * way.x + enemy.y * way.y)
    _give(force, duties, Duty(HOLD, end.x, end.y, 1.0))


def _mass(
    place: Point,
    radius: float,
    table: Table,
    force: list[Model],
    enemies: list[Model],
    duties: Duties,
) -> None:
    _give(force, duties, Duty(HOLD, place.x, place.y, radius))


def _spread(
    holds: list[Duty], table: Table, force: list[Model], enemies: list[Model], duties: Duties
) -> None:
    free = list(force)
    for _ in range(-(-len(force) // len(holds))):
        for duty in holds[: len(free)]:
            model = survey.nearest(free, duty.at.x, duty.at.y)
            free.remove(model)
            _give([model], duties, duty)


def _bearing(way: Point) -> str:
    if abs(way.x) > abs(way.y):
        return "east" if way.x > 0.0 else "west"
    return "north" if way.y > 0.0 else "south"


def stances(table: Table, goals: Goals) -> list[Stance]:
    """Those worth trying as things stand, the likeliest first. In a siege, the walls decide."""
    force = [model for model in table.forces[goals.side] if not model.aloft]
    enemies = survey.enemies_afoot(table, goals.side)
    if table.works or not (force and enemies) or survey.must_force_it(table):
        return [USUAL]
    found, duties = [USUAL], Roster(table, goals).duties
    if any(duties):
        found.append(Stance("Leave the objectives, and beat the enemy first", _attack, _A_WHILE))
        found.append(Stance("Give up the objectives, and fight to the end", _attack))
    found.append(Stance("Stay put, but charge those in reach", _stand, _A_WHILE))
    found.append(Stance("Close ranks before fighting", _rally, 2))
    if any(
        duties[model.id] is None and (survey.has_a_bow(model) or goals.is_vital(model))
        for model in force
    ):
        found.append(Stance("Everyone forward, archers and all", _rush))
    if any(model.kit.missiles for model in force):
        found.append(Stance("Give ground, shooting", partial(_give_ground, True), _A_WHILE))
    found.append(Stance("Keep out of reach", partial(_give_ground, False)))
    found += _about_heroes(table, goals)
    found += _about_ground(table, goals, survey.centre_of(force))
    ours, theirs = survey.centre_of(force), survey.centre_of(enemies)
    ahead = heading(theirs.x - ours.x, theirs.y - ours.y)
    for way in (Point(-ahead.y, ahead.x), Point(ahead.y, -ahead.x)):
        found.append(
            Stance(f"Fall on the {_bearing(way)} end of their line", partial(_wing, way), _A_WHILE)
        )
    return found


def _about_heroes(table: Table, goals: Goals) -> list[Stance]:
    def foremost(own: bool) -> list[Model]:
        heroes = [
            h for side in table.heroes for h in side if h.on_table and (h.side == goals.side) == own
        ]
        return sorted(heroes, key=lambda hero: -goals.worth(hero) * hero.kit.wounds)[:1]

    return [
        *(Stance(f"Go for {name_of(hero)}", partial(_hunt, hero.id)) for hero in foremost(False)),
        *(
            Stance(f"Keep {name_of(hero)} out of reach", partial(_shelter, hero.id))
            for hero in foremost(True)
        ),
    ]


def _about_ground(table: Table, goals: Goals, centre: Point) -> list[Stance]:
    zones = [zone for area in goals.ground for zone in area.zones(table)]
    holds = [
        Duty(HOLD, (z.west + z.east) / 2.0, (z.south + z.north) / 2.0, max(0.5 * z.reach, 1.0))
        for z in zones
    ]
    holds.sort(key=lambda duty: abs(duty.at.x - centre.x) + abs(duty.at.y - centre.y))
    if not holds:
        return []
    found = [
        Stance(
            "Gather on the nearest ground that counts", partial(_mass, holds[0].at, holds[0].radius)
        )
    ]
    for count in sorted({min(len(holds), _MOST_PLACES), len(holds)} - {1}):
        found.append(Stance(f"Spread out to hold {count} places", partial(_spread, holds[:count])))
    return found
