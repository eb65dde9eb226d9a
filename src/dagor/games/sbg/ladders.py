"""Who is on a ladder or a siege tower, how far another may climb, and who may push it away.

A climber's base stays on the ground at the foot, and `Model.climbed` says how high it is.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from dagor.core.actions import NOBODY, Action
from dagor.core.geometry import COMPASS, SLACK, Point
from dagor.games.sbg import mishaps, movement, profile
from dagor.games.sbg.footing import Footing
from dagor.games.sbg.kit import MOUNT
from dagor.games.sbg.model import CONTROL_ZONE, SPENT, Model
from dagor.games.sbg.table import MOVE, Table
from dagor.games.sbg.tethers import bar_to_straying
from dagor.games.sbg.works import LADDER, TOWER, Work

if TYPE_CHECKING:
    from dagor.games.sbg.battle import Battle

CLIMB: Final = "climb"
DESCEND: Final = "descend"
PUSH: Final = "push"
VERBS: Final = (CLIMB, DESCEND, PUSH)
PUSHED: Final = SPENT + "push"
RUNG: Final = 0.75
"""How far a climber keeps below the one above it, or below a top that it cannot pass."""
TOWER_HOLDS: Final = 6
RAMP_WIDTH: Final = 3
"""In models that can fight from it."""
_FURTHEST_CLIMBER: Final = 2.0
_LANDING_RINGS: Final = 6
_RING: Final = 0.45


def tell_of(battle: Battle, work: Work, what: str, models: list[Model]) -> None:
    """Emit what has become of a work, and how it now stands."""
    if battle.listening:
        told = {"work": work.id, "what": what, "models": [model.id for model in models]}
        where = {"x": work.x, "y": work.y, "height": work.height, "left": work.wounds}
        battle.emit("work", {**told, **where})


def climbers(table: Table, work: Work) -> list[Model]:
    """The highest first."""
    near = table.crowd.around(work.x, work.y, work.extent + _FURTHEST_CLIMBER)
    ranks = [(-each.climbed, each.id) for each in near if each.climbing == work.id]
    return [table.models[each] for _, each in sorted(ranks)]


def at_the_top(table: Table, work: Work) -> list[Model]:
    """Those on the walkway within an inch of where it lets climbers off."""
    near = table.crowd.around(work.top_x, work.top_y, CONTROL_ZONE) if work.raised else []
    return [model for model in near if abs(model.level - work.height) < SLACK]


def can_climb(table: Table, model: Model) -> bool:
    return not (
        model.mounted
        or model.prone
        or model.jumped
        or model.level > 0.0
        or model.kit.war_beast
        or model.kit.role == MOUNT
        or model.side == table.setup.besieged
        or Footing(table, model).anywhere
    )


def is_climbable(work: Work, model: Model) -> bool:
    """A tower may be boarded on its way, by its own side."""
    own_tower = work.plan.kind == TOWER and work.plan.side == model.side
    return work.stands and (work.raised or own_tower) and model.climbing in (NOBODY, work.id)


@final
class Ascent:
    """How high some Move takes a model at the foot of a ladder or tower, or already on it."""

    def __init__(self, table: Table, model: Model, work: Work, move: float) -> None:
        top, tower = work.height or work.plan.height, work.plan.kind == TOWER
        aboard = climbers(table, work)
        above = aboard[: aboard.index(model)] if model in aboard else aboard
        highest = top if tower or not above else above[-1].climbed - RUNG
        if tower and len(aboard) >= TOWER_HOLDS and model not in aboard:
            highest = 0.0
        highest = min(highest, model.climbed + move)
        self.foes: list[Model] = []
        """Those at the top whom it can charge."""
        self.landing: Point | None = None
        """Where it steps on to the walkway, if nobody bars that."""
        if work.raised and highest >= top - SLACK:
            guards = [each for each in at_the_top(table, work) if each.side != model.side]
            if model.marching == NOBODY and len([m for m in aboard if m.engaged]) < RAMP_WIDTH:
                self.foes = [each for each in guards if movement.may_touch(table, model, each)]
            if not [each for each in guards if each.has_zone()]:
                self.landing = _landing(table, model, work)
        self.height = highest if tower else min(highest, top - RUNG)
        """Where it stops if it neither charges nor steps off."""
        self.gains = self.landing is not None or self.height > model.climbed + 0.1


def _landing(table: Table, model: Model, work: Work) -> Point | None:
    footing = Footing(table, model)
    footing.anywhere = True
    for ring in range(_LANDING_RINGS):
        for way in COMPASS[::4] if ring else COMPASS[:1]:
            run = ring * _RING
            x, y = work.top_x + way.x * run, work.top_y + way.y * run
            if (
                footing.may_land(x, y)
                and abs(mishaps.level_at(table, x, y) - work.height) < SLACK
                and footing.enemy_within(x, y) is None
                and bar_to_straying(table, model, x, y) is None
            ):
                return Point(x, y)
    return None


def may_push(table: Table, model: Model) -> bool:
    free = not (model.engaged or model.prone or model.rooted or PUSHED in model.marks)
    return free and model.side == table.setup.besieged and profile.can_act(model)


def is_open_to_a_push(table: Table, work: Work) -> bool:
    """Whether it is a raised ladder with no attacker at its top."""
    if work.plan.kind != LADDER or not (work.stands and work.raised) or table.phase != MOVE:
        return False
    for model in at_the_top(table, work):
        if model.side != table.setup.besieged:
            return False
    return not [each for each in climbers(table, work) if each.climbed >= work.height - SLACK]


def deeds(table: Table, model: Model) -> list[Action]:
    """Those open to an unengaged model during its move, or as it ends."""
    found = []
    if model.level > 0.0:
        for work in table.works:
            near = work.raised and model.gap_from(work.top_x, work.top_y, 0.0) <= CONTROL_ZONE
            if near and may_push(table, model) and is_open_to_a_push(table, work):
                found.append(Action(PUSH, model.id, amount=work.id))
        return found
    for work in table.works:
        if (
            is_climbable(work, model)
            and work.is_touched_from(model.x, model.y, model.radius)
            and not model.rooted
            and can_climb(table, model)
        ):
            ascent = Ascent(table, model, work, profile.move_left(table, model))
            found += [Action(CLIMB, model.id, foe.id, amount=work.id) for foe in ascent.foes]
            if ascent.gains:
                found.append(Action(CLIMB, model.id, amount=work.id))
    if model.climbing != NOBODY and not (model.done_moving or model.rooted):
        found.append(Action(DESCEND, model.id, amount=model.climbing))
    return found
