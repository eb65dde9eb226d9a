"""How `quick` moves: front rank first, each model to its duty, its best charge or its place."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from dagor.bots import driving, errands, sorcery, steering, survey
from dagor.bots.assault import Assault
from dagor.bots.atlas import atlases
from dagor.bots.charges import Charges
from dagor.bots.duties import HOLD, LEAVE, POST, TOUCH, Duty, Orders, Roster
from dagor.bots.garrison import Garrison
from dagor.bots.goals import A_FEW, Goals
from dagor.bots.shortcuts import shortcut
from dagor.bots.siegecraft import Siegecraft
from dagor.core.actions import NOBODY, Action
from dagor.core.geometry import Point, heading, length
from dagor.games.sbg import deeds, missiles, movement, profile, tethers
from dagor.games.sbg.footing import Footing, Route
from dagor.games.sbg.heroic_actions import RANGE
from dagor.games.sbg.model import Model
from dagor.games.sbg.moving import MoveModels, route_action
from dagor.games.sbg.sight import sees
from dagor.games.sbg.steps import DONE
from dagor.games.sbg.table import Table

_DIRECT: Final = 0.6
"""A route is a detour if less than this share of it is towards its goal."""
_FLANK: Final = 7.0
_SAFE_DISTANCE: Final = 7.0


@final
class Manoeuvres:
    """The plan for one decision to move. It holds no models, so it outlives a save and reload."""

    def __init__(
        self, table: Table, goals: Goals, decision: MoveModels, orders: Orders | None = None
    ) -> None:
        self.hero = decision.hero
        self.phase = table.phase
        self.finished = False
        self._goals = goals
        self._atlases = atlases(table.setup)
        self._charges = Charges(table, goals)
        self._centre = survey.centre_of(table.forces[goals.side])
        self._duties = Roster(table, goals).duties
        if orders is not None:
            orders.amend(table, self._duties)
        self._foes = vec[i64]([NOBODY] * len(table.models))
        self._failed_flanks = [0, 0]
        self._bound_for: Point | None = None
        """Where the model in hand was last steered for."""
        self._queue: list[int] = []
        self._next: i64 = 0
        self._siege: Siegecraft | None = None
        if table.works:
            besieged = goals.side == table.setup.besieged
            self._siege = Garrison(table, goals.side) if besieged else Assault(table, goals.side)
        self._fill_queue(table, decision)

    def _fill_queue(self, table: Table, decision: MoveModels) -> None:
        hero = None if decision.hero == NOBODY else table.base_of(table.models[decision.hero])
        enemies = survey.enemies_afoot(table, decision.side)
        siege = self._siege
        regions = [] if siege is None else siege.enemies_by_region(table)
        for model in table.forces[decision.side]:
            if decision.is_due(model) or (hero is not None and hero.is_within(RANGE, model)):
                gap, within_reach = 0.0, enemies
                if siege is not None and not Footing(table, model).anywhere:
                    within_reach = regions[siege.walls.region(table, model)]
                    gap = max(
                        abs(siege.walls.depth(model.x, model.y)) + 5.0 - 3.0 * model.climbed, 0.0
                    )
                if within_reach and model.climbing == NOBODY:
                    foe = survey.nearest(within_reach, model.x, model.y)
                    self._foes[model.id], gap = foe.id, max(model.gap(foe), 0.0)
                self._queue.append(
                    survey.ranked(
                        0.0 if model is hero else self._precedence(table, model, gap), model
                    )
                )
        self._queue.sort()

    def _precedence(self, table: Table, model: Model, gap: float) -> float:
        if model.id == model.marching:
            return 0.0
        if (
            (model.kit.hero and table.broken[model.side])
            or model.kit.powers
            or (model.parties and self._goals.is_vital(model))
        ):
            return 1.0 + gap
        duty = self._duties[model.id]
        if duty is not None and (duty.kind == TOUCH or duty.kind == LEAVE):
            to_go = max(model.gap_from(duty.at.x, duty.at.y, duty.radius), 0.0)
            gap = to_go if duty.urgent else min(gap, to_go)
        return (400.0 if survey.is_spearman(model) else 200.0) + gap

    def next_action(self, table: Table, decision: MoveModels) -> Action:
        last = decision.lingerer(table)
        if last is not None and last.done_moving and (last.kit.powers or table.setup.objects):
            action = errands.at_hand(table, self._goals, last, self._duties[last.id])
            action = action or sorcery.best_cast(table, self._goals, last)
            if action is not None:
                return action
        siege = self._siege
        if siege is not None:
            action = siege.at_hand(table, last) if last is not None and last.done_moving else None
            action = action or siege.next_haul(table, decision)
            if action is not None:
                return action
        while self._next < len(self._queue):
            model = survey.of_rank(table, self._queue[self._next])
            if decision.may_move(table, model):
                action = self._choose(table, decision, model)
                if action is not None:
                    return action
                # One who holds now need not prove again that it has no charge to make.
                if model.kit.hero or model.aboard or table.no_charge[model.id] == table.changes:
                    return self._obey(table, model) or Action("hold", model.id)
            self._next += 1
        for model in table.forces[decision.side]:
            if decision.is_due(model) and (
                self._foes[model.id] == NOBODY or _may_be_compelled(table, model)
            ):
                leader = decision.awaited_leader(table, model)
                action = self._obey(table, leader or model)
                if action is not None or leader is not None:
                    return action or Action("hold", (leader or model).id)
        self.finished = True
        return Action(DONE)

    def _obey(self, table: Table, model: Model) -> Action | None:
        """Whatever a rule obliges a model to do."""
        if not _may_be_compelled(table, model):
            return None
        action = self._charges.compelled(
            table, model, self._foe(table, model), self._duties[model.id]
        )
        quarry = tethers.pursued(table, model) if action is None else None
        if quarry is None or tethers.bar_to_lagging(table, model, model.x, model.y) is None:
            return action
        end = tethers.pursuit(table, model, quarry)
        return Action("move", model.id, NOBODY, end.x, end.y, via=[])

    def _foe(self, table: Table, model: Model) -> Model | None:
        foe = self._foes[model.id]
        if foe == NOBODY or table.models[foe].on_table:
            return None if foe == NOBODY else table.models[foe]
        enemies = survey.enemies_afoot(table, model.side)
        return survey.nearest(enemies, model.x, model.y) if enemies else None

    def _choose(self, table: Table, decision: MoveModels, model: Model) -> Action | None:
        goals, duty, foe = self._goals, self._duties[model.id], self._foe(table, model)
        action: Action | None = None
        if model.kit.hero or model.aboard:
            hero = decision.caller(table, model)
            if hero is not None and not (
                duty is not None and duty.urgent and len(goals.runners) == 1
            ):
                return Action("call", hero.id)
        if model.kit.powers:
            action = sorcery.best_cast(table, goals, model)
        if model.ablaze and action is None and not _may_be_compelled(table, model):
            action = errands.smother(table, model)
        if (
            action is None
            and model.prone
            and Action("stand", model.id) in deeds.deeds(table, model)
        ):
            return Action("stand", model.id)
        siege = self._siege
        if profile.tramples(table, model):
            if isinstance(siege, Assault) and foe is None:
                gate = siege.walls.at(0.0, -4.0 if table.works[0].stands else 4.0)
                action, duty = action or siege.drive(table, model), Duty(HOLD, gate.x, gate.y, 0.0)
            return action or driving.drive(table, goals, model, foe, duty)
        if action is None and _may_be_compelled(table, model):
            action = self._obey(table, model)
        if action is None and table.setup.objects:
            action = errands.at_hand(table, goals, model, duty)
        footing = Footing(table, model)
        if action is None and siege is not None and not footing.anywhere:
            return self._in_a_siege(siege, footing, foe)
        return action or self._go(footing, foe, duty)

    def _in_a_siege(self, siege: Siegecraft, footing: Footing, foe: Model | None) -> Action | None:
        table, model = footing.table, footing.model
        action = siege.at_hand(table, model)
        if action is not None or model.climbing != NOBODY:
            return action
        foe = siege.foe_of(table, model, foe)
        bound = siege.bound_for(table, model, foe)
        if bound is None:
            return self._go(footing, foe, None)
        if foe is not None and bound.on_top and model.is_within(3.0, foe):
            action = self._charges.best(footing, foe, None)
        return action or siege.go(footing, self._atlases.of(model), bound)

    def _go(self, footing: Footing, foe: Model | None, duty: Duty | None) -> Action | None:
        table, model = footing.table, footing.model
        move = profile.move_left(table, model)
        if duty is not None and duty.kind != HOLD:
            if errands.is_there(model, duty):
                return None
            route = errands.arrive(footing, duty, move)
            if route is not None:
                verb, end = "exit" if duty.kind == LEAVE else "move", route.end
                return Action(verb, model.id, NOBODY, end.x, end.y, via=route.via())
        near = foe is not None and model.is_within(move, foe)
        self._bound_for = None
        if duty is not None and duty.urgent:
            route = self._advance(footing, duty, foe, move)
            blocked = route is None or route.cost < 0.45 * move
            action = (
                self._charges.best(footing, foe, duty)
                if foe is not None and near and blocked and duty.kind != POST
                else None
            )
            return action or self._set_out(footing, route)
        if (
            foe is not None
            and near
            and not (
                footing.flying or model.is_within(1.2, foe) or steering.has_an_opening(footing, foe)
            )
        ):
            return None
        spearman = survey.is_spearman(model)
        route = None
        if spearman and foe is not None and model.is_within(move + 2.0, foe):
            route = self._charges.back_a_friend(footing, foe, True)
        if route is None and foe is not None and near and not _has_no_charge(table, model, foe):
            action = self._charges.best(footing, foe, duty)
            if action is not None:
                return action
        if route is None and spearman and foe is not None and not (near or survey.has_a_bow(model)):
            route = self._charges.back_a_friend(footing, foe, False)
        return self._set_out(footing, route or self._advance(footing, duty, foe, move))

    def _set_out(self, footing: Footing, route: Route | None) -> Action | None:
        """By a route, unless terrain has turned it so far aside that crossing would be quicker."""
        model, goal = footing.model, self._bound_for
        if goal is not None and footing.blocker is None and not footing.flying:
            way = heading(goal.x - model.x, goal.y - model.y)
            if route is None or (
                (route.end.x - model.x) * way.x + (route.end.y - model.y) * way.y
                < _DIRECT * route.cost
            ):
                action = shortcut(footing, self._atlases.of(model), goal)
                if action is not None:
                    return action
        return None if route is None else route_action(model, route)

    def _advance(
        self, footing: Footing, duty: Duty | None, foe: Model | None, move: float
    ) -> Route | None:
        table, model, goals = footing.table, footing.model, self._goals
        if duty is not None and (duty.kind == HOLD or duty.kind == POST):
            at, within = duty.at, duty.radius + (model.radius if duty.kind == HOLD else 0.0)
            if foe is not None and goals.is_vital(model) and not duty.urgent:
                rear = heading(at.x - foe.x, at.y - foe.y)
                at, within = (
                    steering.on_board(footing, at.x + rear.x * 2.2, at.y + rear.y * 2.2),
                    0.7,
                )
            self._bound_for = at if length(at.x - model.x, at.y - model.y) > within + 1.0 else None
            return steering.advance(footing, self._atlases.of(model), at, within, move)
        if (
            foe is not None
            and not (duty is not None and duty.urgent)
            and _would_shoot(table, model, foe)
        ):
            if duty is None:
                return None
            move = min(move, missiles.longest_move(table, model))
        if duty is not None:
            goal = errands.approach(model, duty)
            if duty.evades:
                road = steering.open_road(footing, goal, survey.enemies_afoot(table, model.side))
                if road is not goal:
                    return self._press_on(footing, road, -model.radius, move)
            return self._press_on(footing, goal, 0.1 if duty.kind == TOUCH else -model.radius, move)
        if foe is None:
            return None
        if goals.is_vital(model) and not survey.must_force_it(table):
            return self._keep_safe(footing, foe, move)
        prey = self._prey(table, model, foe)
        keep = _out_of_trampling(table, model, prey)
        return self._press_on(footing, Point(prey.x, prey.y), prey.radius + keep, move)

    def _prey(self, table: Table, model: Model, foe: Model) -> Model:
        goals = self._goals
        sought = goals.chased if 0 < len(goals.chased) <= A_FEW else goals.quarry(table)
        if not sought:
            return foe
        wanted = [
            table.base_of(table.models[each])
            for each in sought
            if table.models[each].on_table
            and movement.may_touch(table, model, table.models[each])
            and (len(table.milestones) > 0 or each not in goals.spared)
        ]
        return survey.nearest(wanted, model.x, model.y) if wanted else foe

    def _keep_safe(self, footing: Footing, foe: Model, move: float) -> Route | None:
        """One who must live follows the army in, unless it has prey of its own or cannot fight."""
        table, model = footing.table, footing.model
        atlas, prey = self._atlases.of(model), self._prey(table, model, foe)
        if model.prone:
            away = heading(model.x - prey.x, model.y - prey.y)
            refuge = steering.on_board(footing, model.x + away.x * 9.0, model.y + away.y * 9.0)
            return steering.advance(footing, atlas, refuge, 0.0, move)
        bold = self._charges.value(table, model, prey) > 0.0 or len(table.forces[model.side]) <= 3
        keep = (
            prey.radius
            + model.radius
            + (_out_of_trampling(table, model, prey) if bold else _SAFE_DISTANCE)
        )
        return steering.advance(footing, atlas, Point(prey.x, prey.y), keep, move)

    def _press_on(self, footing: Footing, goal: Point, radius: float, move: float) -> Route | None:
        """Make for a goal, or round its flank when friends fill the direct way."""
        model, atlas = footing.model, self._atlases.of(footing.model)
        for bounds in model.kit.confines:
            if bounds.when is None or bounds.when.holds(footing.table, model, None):
                inside = bounds.area.nearest(footing.table, goal.x, goal.y)
                goal, radius = (
                    inside,
                    radius if length(inside.x - goal.x, inside.y - goal.y) < 0.1 else 0.0,
                )
        way, self._bound_for = heading(goal.x - model.x, goal.y - model.y), goal
        route = steering.advance(footing, atlas, goal, radius + model.radius, move)
        blocker = footing.blocker
        if blocker is None or (route is not None and route.cost > 0.4 * move):
            return route
        centre = self._centre
        left = way.x * (model.y - centre.y) - way.y * (model.x - centre.x) > 0.0
        if blocker.side != model.side or self._failed_flanks[int(left)] >= 2:
            return route
        aside = _FLANK if left else -_FLANK
        flank = steering.on_board(footing, goal.x - way.y * aside, goal.y + way.x * aside)
        other = steering.advance(footing, atlas, flank, 1.0, move)
        if other is not None and other.cost > (1.0 if route is None else route.cost + 1.0):
            return other
        self._failed_flanks[int(left)] += 1
        return route


def _may_be_compelled(table: Table, model: Model) -> bool:
    pursues = model.kit.traits.must_approach.is_possible()
    return model.rival != NOBODY or pursues or movement.is_eager(table, model)


def _has_no_charge(table: Table, model: Model, foe: Model) -> bool:
    """Whether that is known already, from finding that it is not compelled to make one."""
    return table.no_charge[model.id] == table.changes and movement.is_eager(table, model, foe)


def _out_of_trampling(table: Table, model: Model, prey: Model) -> float:
    """One who outpaces a war beast waits where it can charge and the beast cannot trample."""
    if not prey.kit.war_beast or survey.must_force_it(table):
        return 0.0
    danger = profile.full_move(table, prey) + 0.3
    return danger if danger < profile.full_move(table, model) else 0.0


def _would_shoot(table: Table, model: Model, foe: Model) -> bool:
    return (
        survey.has_a_bow(model)
        and not (foe.engaged or survey.must_force_it(table) or survey.is_storming(table, model))
        and model.is_within(missiles.longest_reach(table, model), foe)
        and sees(table, model, foe)
    )
