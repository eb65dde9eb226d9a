"""The turn: Priority, Move, Shoot, Fight and End."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, final

from dagor.core.actions import NOBODY
from dagor.core.game import Step
from dagor.games.sbg import afflictions, feat, heroic_actions, twists, upkeep
from dagor.games.sbg.backing_away import SeparateSurvivors
from dagor.games.sbg.battering import Batter
from dagor.games.sbg.charts import DeployInTurns, RollForReserves
from dagor.games.sbg.declaring import DeclareHeroics, pursue_vendettas
from dagor.games.sbg.fighting import ChooseFight
from dagor.games.sbg.fires import ChooseObjective
from dagor.games.sbg.hauling import SetOut
from dagor.games.sbg.heroic_order import ResolveHeroics
from dagor.games.sbg.markers import PlaceMarker
from dagor.games.sbg.model import PHASE
from dagor.games.sbg.moving import MoveModels
from dagor.games.sbg.pairing import PairFights
from dagor.games.sbg.parties import FormGroups, RaiseParty
from dagor.games.sbg.performing import trigger
from dagor.games.sbg.placing import BringOnArrivals, DeployContingent, RollToArrive
from dagor.games.sbg.quarry import NameQuarry
from dagor.games.sbg.rout import Rout
from dagor.games.sbg.setup import Schedule
from dagor.games.sbg.shooting import ShootModels
from dagor.games.sbg.steps import BattleStep, call_on_twists
from dagor.games.sbg.table import END, FIGHT, MOVE, PRIORITY, SHOOT
from dagor.games.sbg.victory import destroy_objectives, judge, note_milestones, roll_to_end

if TYPE_CHECKING:
    from dagor.games.sbg.battle import Battle


@final
class Deploy(BattleStep):
    def run(self, game: Battle) -> None:
        setup = game.table.setup
        game.push(BeginTurn())
        if "opening_volley" in setup.bearers:
            game.push(OpeningVolley())
        trigger(game, feat.BATTLE_BEGINS)
        for model_id in setup.bearers.get("secret_quarry", []):
            game.push(NameQuarry(setup.kits[model_id].side, model_id))
        steps = _setting_up(setup.schedule)
        while steps:
            game.push(steps.pop())
        for work in reversed(game.table.works):
            game.push(SetOut(work.plan.side, work.id))


def _setting_up(schedule: Schedule) -> list[Step[Any]]:
    """In order. All who deploy by a chart take turns, where the first of them is listed."""
    steps: list[Step[Any]] = []
    if schedule.objectives_chosen:
        steps.append(ChooseObjective(schedule.first_to_choose))
    for index, marker in enumerate(schedule.markers):
        steps.append(PlaceMarker(marker.side, index))
    for index in range(len(schedule.parties)):
        steps.append(RaiseParty(index))
    charted = []
    for index, contingent in enumerate(schedule.contingents):
        chart = contingent.chart
        if chart is not None and chart.in_groups:
            steps.append(FormGroups(contingent.side, index))
        if chart is not None and contingent.turn == 0:
            charted.append(index)
    for index, contingent in enumerate(schedule.contingents):
        if index in charted[:1]:
            steps.append(DeployInTurns(charted))
        elif contingent.turn == 0 and index not in charted:
            steps.append(DeployContingent(index))
    return steps


@final
class OpeningVolley(BattleStep):
    def run(self, game: Battle) -> None:
        _open_phase(game, SHOOT)
        for side in reversed(game.table.order):
            game.push(ShootModels(side))


@final
class BeginTurn(BattleStep):
    def run(self, game: Battle) -> None:
        table = game.table
        table.turn += 1
        table.phase, table.feat_work = PRIORITY, 0
        if game.listening:
            game.emit("turn", {"turn": table.turn})
        upkeep.refresh(game)
        for side in range(len(table.forces)):
            if not table.broken[side] and table.losses(side) >= table.break_point(side):
                table.broken[side] = True
                if game.listening:
                    game.emit("broken", {"side": side, "losses": table.losses(side)})
        game.push(EndPhase())
        game.push(FightPhase())
        call_on_twists(game, twists.AFTER_SHOOTING)
        game.push(ShootPhase())
        game.push(MovePhase())
        call_on_twists(game, twists.AFTER_PRIORITY)
        trigger(game, feat.AFTER_PRIORITY)
        upkeep.after_priority(game)
        game.push(RollPriority())
        upkeep.before_priority(game)
        trigger(game, feat.BEFORE_PRIORITY)
        call_on_twists(game, twists.BEFORE_PRIORITY)


@final
class RollPriority(BattleStep):
    def run(self, game: Battle) -> None:
        table = game.table
        given = [
            each.side
            for each in table.setup.schedule.priority
            if each.when.holds(table, None, None)
        ]
        if "seizes_priority" in table.setup.bearers:
            given += upkeep.sole_seizer(table)
        rest = [side for side in range(len(table.order)) if side not in given[:1]]
        if len(rest) < 2:
            _give_priority(game, given[:1] + rest, [])
            return
        faces = _roll_off(game, rest)
        if given or feat.PRIORITY_ROLLED not in table.setup.feats_at:
            _give_priority(game, given[:1] + _ranked(game, rest, faces), faces)
        else:
            table.priority_dice = list(faces)
            game.push(SettlePriority())
            trigger(game, feat.PRIORITY_ROLLED)


@final
class SettlePriority(BattleStep):
    """By the dice as feats have left them."""

    def run(self, game: Battle) -> None:
        table = game.table
        faces = table.priority_dice
        _give_priority(game, _ranked(game, list(range(len(table.order))), faces), faces)
        table.priority_dice = []


def _give_priority(battle: Battle, order: list[int], faces: list[int]) -> None:
    battle.table.order = order
    battle.table.priority_tied = _is_tied(faces)
    if battle.listening:
        battle.emit("priority", {"order": list(order)})


def _is_tied(faces: list[int]) -> bool:
    highest, tied = 0, False
    for face in faces:
        if face >= highest:
            highest, tied = face, face == highest
    return tied


def _roll_off(battle: Battle, sides: list[int]) -> list[int]:
    if battle.listening:
        for side in sides:
            battle.dice.announce("priority", side, NOBODY, 1, 0)
    faces = [battle.dice.d6() for _ in sides]
    if battle.listening:
        battle.emit("priority-roll", {"sides": sides, "faces": faces})
    return faces


def _ranked(battle: Battle, sides: list[int], faces: list[int]) -> list[int]:
    """Sides by their rolls. After turn 1, a tie in two-sided play changes who has Priority."""
    table = battle.table
    if len(table.order) == 2 and table.turn > 1 and faces[0] == faces[1]:
        return [table.order[1], table.order[0]]
    if len(sides) == 2 and faces[0] != faces[1]:
        return [sides[0], sides[1]] if faces[0] > faces[1] else [sides[1], sides[0]]
    order = []
    for face in range(6, 0, -1):
        level = [side for index, side in enumerate(sides) if faces[index] == face]
        order += _ranked(battle, level, _roll_off(battle, level)) if len(level) > 1 else level
    return order


def _open_phase(battle: Battle, phase: str) -> None:
    table = battle.table
    table.phase = phase
    table.changes += 1
    table.last_mover, moved = NOBODY, phase == SHOOT
    for heroes in table.heroes:
        for hero in heroes:
            hero.start_phase()
    for force in table.forces:
        for model in force:
            model.following = NOBODY
            if model.marks:
                model.end_marks(PHASE)
            if moved:
                model.moved_x, model.moved_y = model.x, model.y
    if battle.listening:
        battle.emit("phase", {"phase": phase})


def _heroics_first(battle: Battle, action: str) -> None:
    battle.push(ResolveHeroics(action))
    battle.push(DeclareHeroics(battle.table.order[-1], 0))


@final
class MovePhase(BattleStep):
    def run(self, game: Battle) -> None:
        _open_phase(game, MOVE)
        game.push(PairFights())
        for side in reversed(game.table.order):
            game.push(BringOnArrivals(side))
            if game.table.setup.has_charts:
                game.push(RollForReserves(side))
            game.push(MoveModels(side))
            upkeep.before_moving(game, side)
        _heroics_first(game, heroic_actions.MOVE)
        trigger(game, feat.MOVE_OPENS)
        upkeep.test_swimmers(game)


@final
class ShootPhase(BattleStep):
    def run(self, game: Battle) -> None:
        _open_phase(game, SHOOT)
        upkeep.lapse_free_will(game.table)
        aiming = "free_shooting_might" in game.table.setup.bearers
        if aiming:
            game.push(upkeep.TakeAim(False))
        for side in reversed(game.table.order):
            game.push(ShootModels(side))
        game.push(ResolveHeroics(heroic_actions.SHOOT))
        if aiming:
            game.push(upkeep.TakeAim(True))
        game.push(DeclareHeroics(game.table.order[-1], 0))
        trigger(game, feat.SHOOT_OPENS)


@final
class FightPhase(BattleStep):
    def run(self, game: Battle) -> None:
        _open_phase(game, FIGHT)
        if game.table.works:
            game.push(Batter())
        if game.table.fights:
            game.push(SeparateSurvivors())
            game.push(ChooseFight(game.table.order[0]))
            _heroics_first(game, heroic_actions.COMBAT)
            pursue_vendettas(game)
        trigger(game, feat.FIGHT_OPENS)


@final
class EndPhase(BattleStep):
    def run(self, game: Battle) -> None:
        _open_phase(game, END)
        game.push(CloseTurn())
        if game.table.setup.routs:
            game.push(Rout())
        call_on_twists(game, twists.TURN_ENDS)
        upkeep.close_turn(game)
        if game.table.setup.has_feats:
            afflictions.end_turn(game)
            trigger(game, feat.TURN_ENDS)


@final
class CloseTurn(BattleStep):
    def run(self, game: Battle) -> None:
        table = game.table
        called_off = roll_to_end(game)
        destroy_objectives(game)
        note_milestones(game)
        judge(game, called_off)
        if not table.over:
            game.push(BeginTurn())
            for index, contingent in enumerate(table.setup.schedule.contingents):
                if contingent.roll and index not in table.due:
                    game.push(RollToArrive(index))
