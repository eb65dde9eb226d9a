"""Small questions that a bot asks of the table."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from dagor.bots.goals import Goals
from dagor.core.geometry import FAR, Point, length
from dagor.games.sbg.model import Model
from dagor.games.sbg.setup import Objective
from dagor.games.sbg.table import Table

_IDS: Final = 4096
_NARROW: Final = 5.0
_PATIENCE: Final = 12


def ranked(score: float, model: Model) -> int:
    """A score from 0 up and a model packed in one number, since those sort fastest."""
    return int(score * 256.0) * _IDS + model.id


def of_rank(table: Table, rank: int) -> Model:
    model_id: i64 = rank & (_IDS - 1)
    return table.models[model_id]


def take_highest(ranks: list[int]) -> int:
    highest, where = -1, 0
    for index, rank in enumerate(ranks):
        if rank > highest:
            highest, where = rank, index
    ranks[where] = -1
    return highest


def enemies_afoot(table: Table, side: int) -> list[Model]:
    """A side's enemies that have a base of their own."""
    found = []
    for other_side, force in enumerate(table.forces):
        if other_side != side:
            for model in force:
                if not model.aloft:
                    found.append(model)
    return found


def nearest(models: list[Model], x: float, y: float) -> Model:
    best, least = models[0], FAR
    for model in models:
        dx, dy = model.x - x, model.y - y
        square = dx * dx + dy * dy
        if model.radius > 1.0:
            square = model.gap_from(x, y, -0.5) * model.gap_from(x, y, -0.5)
        if square < least:
            best, least = model, square
    return best


def must_force_it(table: Table) -> bool:
    """Whether a battle with no end of its own has gone on so long that caution is pointless."""
    return table.turn > _PATIENCE and table.setup.victory.house_limit


def is_storming(table: Table, model: Model) -> bool:
    """Whether it attacks a fortress, where one who hangs back in a breach only blocks it."""
    return len(table.works) > 0 and model.side != table.setup.besieged


def centre_of(models: list[Model]) -> Point:
    x, y = 0.0, 0.0
    for model in models:
        x += model.x
        y += model.y
    return Point(x / float(len(models)), y / float(len(models)))


def enemy_ground(table: Table, side: int) -> Point:
    """Where the next side is, or else where it will first come on."""
    enemy, schedule = (side + 1) % len(table.forces), table.setup.schedule
    if table.forces[enemy]:
        return centre_of(table.forces[enemy])
    for contingent in schedule.contingents:
        if table.models[contingent.models[0]].side == enemy:
            return schedule.entrances[contingent.entrance].area.centre(table)
    return Point(table.board.width / 2.0, table.board.depth / 2.0)


def standing(table: Table) -> list[Objective]:
    objectives = table.setup.objectives
    return [objectives[index] for index in range(len(objectives)) if index not in table.destroyed]


def defenders(table: Table, side: int, x: float, y: float) -> int:
    """How many of a side's enemies are near a point."""
    return len(table.crowd.around(x, y, 6.0, side))


def to_guard(table: Table, goals: Goals, here: Point) -> list[Objective]:
    """The objectives nearest to a point, as many as the side needs to keep."""
    if goals.to_keep == 0:
        return []
    left = standing(table)
    kept: list[Objective] = []
    while left and len(kept) < goals.to_keep:
        closest = 0
        for index, each in enumerate(left):
            best = left[closest]
            if length(each.x - here.x, each.y - here.y) < length(best.x - here.x, best.y - here.y):
                closest = index
        kept.append(left.pop(closest))
    return kept


def narrow_gate(table: Table, goals: Goals) -> Point | None:
    """The middle of the way out of a whole army, if a few models can fill it."""
    for chased in goals.chased[:1]:
        area = table.models[chased].kit.exits[0].area
        zone = area.fixed[0]
        whole = len(goals.chased) >= len(table.armies[table.models[chased].kit.side])
        if whole and 0.0 < zone.east - zone.west + zone.north - zone.south < _NARROW:
            return area.centre(table)
    return None


def is_spearman(model: Model) -> bool:
    return model.kit.has_spear and not (model.kit.hero or model.mounted)


def has_a_bow(model: Model) -> bool:
    """One on foot, and no great fighter, who can shoot far."""
    for missile in model.kit.missiles:
        if missile.reach > 12.0:
            return not (model.mounted or model.kit.stats.attacks.base > 2)
    return False


def is_archer(model: Model) -> bool:
    """One who is better off shooting than fighting."""
    return has_a_bow(model) and not is_spearman(model)
