"""Sharing a side's models among its goals, afresh in each Move phase."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import mypyc_attr

from dagor.bots import survey
from dagor.bots.goals import A_FEW, Errand, Goals
from dagor.core.actions import NOBODY
from dagor.core.geometry import COMPASS, FAR, Point, Shape, Zone, heading, length
from dagor.games.sbg.deeds import lies_on
from dagor.games.sbg.exits import doorstep, open_exits
from dagor.games.sbg.model import SLIVER, Model
from dagor.games.sbg.setup import Objective
from dagor.games.sbg.table import Table
from dagor.games.sbg.tasks import Blaze, Hoard, Search, Task

HOLD: Final = 0
"""Keep within `radius` of a point, and charge what comes near it."""
POST: Final = 1
"""Stand exactly at a point."""
TOUCH: Final = 2
"""End the move against a shape."""
LEAVE: Final = 3

_POSTS: Final = [COMPASS[index] for index in (0, 6, 13, 19, 26)]
"""Models on these sides of an objective leave no room for an enemy to touch it."""
_GUARD_RING: Final = 3.2
_SMALLEST_PARTY: Final = 2
_LAST_TURNS: Final = 5
_GATHERED_BY: Final = 5
"""The turn after which ground that nobody disputes is left to a few."""


@final
@mypyc_attr(acyclic=True)
class Duty:
    def __init__(self, kind: int, x: float, y: float, radius: float, urgent: bool = False) -> None:
        self.kind = kind
        self.at = Point(x, y)
        self.radius = radius
        self.urgent = urgent
        """It keeps out of fights that are not in its way."""
        self.evades = False
        """It goes the long way round to keep clear of the enemy."""
        self.shape: Shape | None = None
        self.thing = NOBODY
        """An object to pick up on getting there."""
        self.spots: list[Point] | None = None
        """The free places that touch the shape, once someone has looked."""
        self.tries = 0
        self.on_foot = False
        """A rider dismounts on getting near."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Orders:
    """Another mind's say in how `quick` moves."""

    def amend(self, table: Table, duties: list[Duty | None]) -> None:
        """Change any of the duties that `quick` has given out for a move, by model id."""
        raise NotImplementedError


def _touch(shape: Shape, urgent: bool) -> Duty:
    x, y = (shape.west + shape.east) / 2.0, (shape.south + shape.north) / 2.0
    duty = Duty(TOUCH, x, y, max(shape.east - shape.west, shape.north - shape.south) / 2.0, urgent)
    duty.shape = shape
    return duty


def _is_a_gate(zone: Zone) -> bool:
    return zone.east - zone.west + zone.north - zone.south <= 12.0


@final
class Roster:
    """Each model's duty, by id. One with none seeks out the enemy."""

    def __init__(self, table: Table, goals: Goals) -> None:
        self.duties: list[Duty | None] = [None] * len(table.models)
        side = goals.side
        force = [model for model in table.forces[side] if not model.aloft]
        if goals.runners or goals.meetings:
            self._run(table, goals)
        for errand in goals.errands:
            self._fetch(table, force, errand)
        for twist in table.setup.schedule.twists if force else []:
            if isinstance(twist, Task):
                self._work(table, force, twist)
            elif isinstance(twist, Hoard):
                self._seek(table, force, twist)
        guarded = survey.to_guard(table, goals, survey.centre_of(table.forces[side]))
        if guarded:
            self._guard(table, force, guarded)
        elif goals.to_destroy > len(table.destroyed):
            self._raid(
                table, goals, force, survey.standing(table), goals.to_destroy - len(table.destroyed)
            )
        elif goals.burns or goals.douses:
            self._tend_fires(table, goals, force)
        elif goals.ground and table.setup.victory.house_limit:
            self._keep_ground(table, goals, force)
        elif goals.ground:
            self._hold_ground(table, goals, force)
        elif len(goals.chased) > A_FEW or survey.narrow_gate(table, goals) is not None:
            self._bar_the_way(table, goals, force)

    def _nearest_free(self, table: Table, force: list[Model], at: Point, most: int) -> list[Model]:
        """The nearest Warriors who have no duty yet."""
        ranks = [
            survey.ranked(
                length(model.x - at.x, model.y - at.y) + (3.0 if model.engaged else 0.0), model
            )
            for model in force
            if self.duties[model.id] is None and not (model.kit.hero or model.kit.war_beast)
        ]
        ranks.sort()
        return [survey.of_rank(table, rank) for rank in ranks[:most]]

    def _give_the_rest(self, force: list[Model], duties: list[Duty]) -> None:
        for model in force:
            if self.duties[model.id] is None:
                self.duties[model.id] = duties[model.id % len(duties)]

    def _run(self, table: Table, goals: Goals) -> None:
        for runner_id in goals.runners:
            runner = table.models[runner_id]
            for way_out in open_exits(table, runner)[:1] if runner.on_table else []:
                step = doorstep(table, runner, way_out, runner.x, runner.y)
                others = [table.models[each] for each in goals.waits_for.get(runner_id, [])]
                waits = any(m.on_table for m in others) and not any(m.exited for m in others)
                duty = Duty(HOLD if waits else LEAVE, step.x, step.y, 4.0 * waits, not waits)
                duty.evades = not (
                    waits or runner.kit.war_beast or self._can_force_a_way(table, goals)
                )
                self.duties[runner_id] = duty
        for meeting in goals.meetings:
            first, second = table.models[meeting.first], table.models[meeting.second]
            boards = first.kit.traits.boards_in_end_phase.is_possible() and second.mounted
            apart = meeting.milestone not in table.milestones or (boards and not first.aloft)
            if apart and first.on_table and second.on_table:
                for model, other in ((first, second), (second, first)):
                    duty = _touch(Shape([Point(other.x, other.y)], other.radius), True)
                    duty.evades, self.duties[model.id] = True, duty

    def _can_force_a_way(self, table: Table, goals: Goals) -> bool:
        """Whether a whole army is leaving by a gate, where there is no going round."""
        zone = table.models[goals.runners[0]].kit.exits[0].area.fixed[0]
        return len(goals.runners) > A_FEW and _is_a_gate(zone)

    def _fetch(self, table: Table, force: list[Model], errand: Errand) -> None:
        thing, centre = table.models[errand.thing], errand.area.centre(table)
        if not thing.on_table:
            return
        carrier = table.base_of(thing)
        if carrier is not thing and carrier in force:
            floor = table.board.floor_at(centre.x, centre.y, 1000.0)
            if not errand.inside:
                out = heading(carrier.x - centre.x, carrier.y - centre.y)
                self.duties[carrier.id] = Duty(
                    HOLD, centre.x + out.x * 12.0, centre.y + out.y * 12.0, 0.0, True
                )
            elif floor is not None:
                self.duties[carrier.id] = _touch(floor.shape, True)
            else:
                self.duties[carrier.id] = Duty(HOLD, centre.x, centre.y, 0.0, True)
        elif (
            carrier is thing
            and errand.area.holds(table, thing.x, thing.y, thing.radius) != errand.inside
        ):
            bier = lies_on(table, thing)
            duty = _touch(
                Shape([Point(thing.x, thing.y)], thing.radius) if bier is None else bier.shape, True
            )
            duty.thing = thing.id
            self._give_the_rest(force, [duty])
        self._give_the_rest(force, [Duty(HOLD, thing.x, thing.y, 2.0)])

    def _guard(self, table: Table, force: list[Model], guarded: list[Objective]) -> None:
        for objective in guarded:
            keepers = self._nearest_free(table, force, Point(objective.x, objective.y), len(_POSTS))
            for way in _POSTS[: len(keepers)]:
                reach = objective.radius + keepers[0].radius + SLIVER
                x, y = objective.x + way.x * reach, objective.y + way.y * reach
                keeper = survey.nearest(keepers, x, y)
                keepers.remove(keeper)
                self.duties[keeper.id] = Duty(POST, x, y, 0.0, True)
        self._give_the_rest(force, [Duty(HOLD, each.x, each.y, _GUARD_RING) for each in guarded])

    def _raid(
        self, table: Table, goals: Goals, force: list[Model], targets: list[Objective], needed: int
    ) -> None:
        """Small parties go to the least defended objectives, and everyone else to the hardest."""
        held = sorted(
            [(survey.defenders(table, goals.side, t.x, t.y), at) for at, t in enumerate(targets)]
        )
        held = held[:needed]
        for defenders, index in held[:-1]:
            party = _touch(targets[index].shape, True)
            size = min(_SMALLEST_PARTY + 2 * defenders, len(force) // len(held))
            for model in self._nearest_free(table, force, party.at, size):
                self.duties[model.id] = party
        if held:
            self._give_the_rest(force, [_touch(targets[held[-1][1]].shape, False)])

    def _tend_fires(self, table: Table, goals: Goals, force: list[Model]) -> None:
        """A party goes to each objective that wants lighting or dousing, and the rest fight."""
        wanting = [
            table.setup.objectives[each]
            for each in table.chosen
            if (each in table.burning) == goals.douses and each not in table.consumed
        ]
        for objective in wanting:
            party = _touch(objective.shape, True)
            for model in self._nearest_free(
                table, force, party.at, max(len(force) // (len(wanting) + 2), 1)
            ):
                self.duties[model.id] = party

    def _hold_ground(self, table: Table, goals: Goals, force: list[Model]) -> None:
        """One area is held by everyone throughout; several, by shares of the Warriors at
        the last.
        """
        holds = [
            Duty(
                HOLD,
                area.centre(table).x,
                area.centre(table).y,
                max(0.7 * area.fixed[0].reach, 1.0),
            )
            for area in goals.ground
            if area.fixed
        ]
        if len(holds) == 1:
            self._give_the_rest(force, holds)
        elif table.turn > table.setup.victory.turns - _LAST_TURNS:
            for duty in holds:
                for model in self._nearest_free(
                    table, force, duty.at, len(force) // (len(holds) + 2) + 1
                ):
                    self.duties[model.id] = duty

    def _keep_ground(self, table: Table, goals: Goals, force: list[Model]) -> None:
        """With no last turn, ground is held all along, but the enemy must be beaten as well."""
        zones = [zone for area in goals.ground for zone in area.zones(table)]
        holds = [Duty(HOLD, z.west, z.south, max(0.6 * z.reach, 1.0)) for z in zones]
        if len(holds) == 1:
            disputed = survey.defenders(table, goals.side, holds[0].at.x, holds[0].at.y) > 0
            if (disputed or table.turn <= _GATHERED_BY) and not survey.must_force_it(table):
                self._give_the_rest(force, holds)
            else:
                for model in self._nearest_free(table, force, holds[0].at, (len(force) + 2) // 3):
                    self.duties[model.id] = holds[0]
        else:
            self._send_parties(
                force,
                holds,
                1 + len(force) // 20,
                len(force) // (4 if survey.must_force_it(table) else 2),
            )

    def _send_parties(self, force: list[Model], duties: list[Duty], size: int, most: int) -> None:
        """So many to each duty, the handiest first, until `most` models are sent."""
        free, left = (
            [m for m in force if self.duties[m.id] is None and not m.kit.war_beast],
            list(duties),
        )
        while left and free and most > 0:
            best, least = left[0], FAR
            for duty in left:
                model = survey.nearest(free, duty.at.x, duty.at.y)
                if model.gap_from(duty.at.x, duty.at.y, duty.radius) < least:
                    best, least = duty, model.gap_from(duty.at.x, duty.at.y, duty.radius)
            left.remove(best)
            for _ in range(min(size, len(free))):
                model = survey.nearest(free, best.at.x, best.at.y)
                free.remove(model)
                self.duties[model.id], most = best, most - 1

    def _work(self, table: Table, force: list[Model], task: Task) -> None:
        """A fire that it has lit is left to spread, while there are others to light. Fire is slow,
        so most fight for as long as the enemy is strong.
        """
        side, objectives = force[0].side, table.setup.objectives
        sites = [each for each in range(len(objectives)) if task.wants(table, side, each)]
        fresh = [each for each in sites if table.flames[each] < 2] or sites
        duties = [_touch(objectives[each].shape, False) for each in fresh]
        size = (task.hands + 1 if isinstance(task, Search) else _SMALLEST_PARTY) + len(force) // 15
        opposed = 2 * len(survey.enemies_afoot(table, side)) > len(force)
        if isinstance(task, Blaze) and opposed:
            self._send_parties(force, duties, 1, len(force) // 4)
        else:
            self._send_parties(force, duties, size, len(force))

    def _seek(self, table: Table, force: list[Model], hoard: Hoard) -> None:
        """All search the likeliest place, or make for the object where it lies."""
        thing, centre = table.models[hoard.thing], hoard.areas[0].centre(table)
        if hoard.is_hidden(table):
            duty = Duty(HOLD, centre.x, centre.y, 0.5)
            duty.on_foot = True
            self._give_the_rest(force, [duty])
        elif thing.on_table and thing.host == NOBODY:
            duty = _touch(Shape([Point(thing.x, thing.y)], thing.radius), False)
            duty.thing, duty.on_foot = thing.id, True
            self._give_the_rest(force, [duty])
        elif thing.on_table and table.base_of(thing) in force:
            self._clear_the_way(table, force, table.base_of(thing))

    def _clear_the_way(self, table: Table, force: list[Model], runner: Model) -> None:
        """Those just ahead of a runner go on before it and to one side."""
        leaving = self.duties[runner.id]
        if leaving is not None:
            at = leaving.at
            to_go = runner.gap_from(at.x, at.y, 0.0)
            ahead = [
                m for m in force if m.is_within(5.0, runner) and m.gap_from(at.x, at.y, 0.0) < to_go
            ]
            way, board = heading(at.x - runner.x, at.y - runner.y), table.board
            x = min(max(at.x - 8.0 * way.y, 2.0), board.width - 2.0)
            y = min(max(at.y + 8.0 * way.x, 2.0), board.depth - 2.0)
            self._give_the_rest(ahead, [Duty(HOLD, x, y, 1.0, True)])

    def _bar_the_way(self, table: Table, goals: Goals, force: list[Model]) -> None:
        """Stand in front of a narrow way out. A whole edge cannot be held, so is not."""
        area = table.models[goals.chased[0]].kit.exits[0].area
        zone, gate = area.fixed[0], area.centre(table)
        if _is_a_gate(zone):
            filled = survey.narrow_gate(table, goals) is not None
            idle = not survey.defenders(table, goals.side, gate.x, gate.y)
            if filled and idle and survey.must_force_it(table):
                return
            self._give_the_rest(force, [Duty(HOLD, gate.x, gate.y, 2.5 if filled else 7.0)])
