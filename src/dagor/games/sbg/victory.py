"""Objectives, and whether the battle is over."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from dagor.core.actions import NOBODY
from dagor.games.sbg import holding
from dagor.games.sbg.model import CONTACT
from dagor.games.sbg.setup import Clause
from dagor.games.sbg.steps import BattleStep
from dagor.games.sbg.table import UNDECIDED, Table

if TYPE_CHECKING:
    from dagor.games.sbg.battle import Battle


def destroy_objectives(battle: Battle) -> None:
    """Each model that is able to destroys one objective that it touches, and as many fall
    as can.
    """
    table = battle.table
    if "destroys_objectives" not in table.setup.bearers:
        return
    wreckers: list[tuple[int, int, list[int]]] = []
    for index, objective in enumerate(table.setup.objectives):
        able = [
            model.id
            for model in table.crowd.around(objective.x, objective.y, objective.radius + CONTACT)
            if objective.shape.distance(model.x, model.y) <= model.radius + CONTACT
            and model.kit.traits.destroys_objectives.holds(table, model)
        ]
        if able and index not in table.destroyed:
            wreckers.append((len(able), index, able))
    busy: list[int] = []
    for _, index, able in sorted(wreckers):
        free = [model for model in able if model not in busy]
        if free:
            busy.append(free[0])
            table.destroyed.append(index)
            if battle.listening:
                battle.emit("destroyed", {"objective": index, "model": free[0]})


def note_milestones(battle: Battle) -> None:
    table = battle.table
    for index, milestone in enumerate(table.setup.schedule.milestones):
        if index not in table.milestones and milestone.holds(table, None, None):
            reach_milestone(battle, index)


def reach_milestone(battle: Battle, milestone: int) -> None:
    table = battle.table
    if milestone not in table.milestones:
        table.milestones.append(milestone)
        table.milestone_turns.append(table.turn)
        if battle.listening:
            battle.emit("milestone", {"milestone": milestone})


def points_of(table: Table, side: int) -> int:
    points = table.banked[side]
    for award in table.setup.victory.awards[side]:
        points += award.points * award.number.total(table)
    return points


def roll_to_end(battle: Battle) -> bool:
    """Whether a battle that may end suddenly does so now."""
    table = battle.table
    end = table.setup.victory.sudden_end
    if end is None or not end.when.holds(table, None, None) or len(_standing(table)) < 2:
        return False
    if battle.listening:
        battle.dice.announce("sudden-end", table.order[0], NOBODY, 1, 0)
    face, least = battle.dice.d6(), max(end.least - table.end_rolls * int(end.eases), 1)
    table.end_rolls += 1
    if battle.listening:
        battle.emit("end-roll", {"face": face, "least": least, "most": end.most})
    return least <= face <= end.most


@final
class JudgeAtOnce(BattleStep):
    def run(self, game: Battle) -> None:
        table = game.table
        if _is_decided(table):
            finish(game, False)


def judge(battle: Battle, called_off: bool = False) -> None:
    """In the End phase: finish if something decides it, one side is left, or time is up."""
    table = battle.table
    victory = table.setup.victory
    for index, contest in enumerate(victory.contests):
        ends = contest.ends
        if (
            table.contests[index] == UNDECIDED
            and ends is not None
            and ends.holds(table, None, None)
        ):
            _settle(battle, index)
    settled = len(table.contests) > 0 and UNDECIDED not in table.contests
    if called_off or settled or _is_decided(table) or len(_standing(table)) < 2:
        finish(battle, False)
    elif table.turn >= victory.turns:
        table.turn_capped = victory.house_limit
        finish(battle, True)


def _is_decided(table: Table) -> bool:
    victory = table.setup.victory
    for clause in victory.wins:
        if not clause.only_at_end and clause.when.holds(table, None, None):
            return True
    for condition in victory.ends:
        if condition.holds(table, None, None):
            return True
    return holding.is_settled(table)


def _met(table: Table, clauses: list[Clause]) -> list[Clause]:
    return [clause for clause in clauses if clause.when.holds(table, None, None)]


def _sole_side(clauses: list[Clause]) -> int:
    sides = {clause.side for clause in clauses}
    return clauses[0].side if len(sides) == 1 else NOBODY


def leader_of(table: Table, contest: int) -> int:
    """Who has taken a contest, or would if the battle ended now."""
    if table.contests[contest] != UNDECIDED:
        return table.contests[contest]
    return _sole_side(_met(table, table.setup.victory.contests[contest].wins))


def _settle(battle: Battle, contest: int) -> None:
    battle.table.contests[contest] = winner = leader_of(battle.table, contest)
    if battle.listening:
        battle.emit("contest", {"contest": contest, "winner": winner})


def _standing(table: Table) -> list[int]:
    """The sides with a model on the table or still to come."""
    sides = []
    for side, army in enumerate(table.armies):
        for model in army:
            gone = model.exited or model.fled or (model.slain and not model.kit.returns_on)
            if not (gone or model.kit.is_object):
                sides.append(side)
                break
    return sides


def _by_score(table: Table, what: str, scores: list[int]) -> tuple[int, str]:
    told = ", ".join([f"{side.name} {scores[at]}" for at, side in enumerate(table.setup.sides)])
    level = scores.count(max(scores)) > 1
    return NOBODY if level else scores.index(max(scores)), f"{what}: {told}."


def _result(battle: Battle, out_of_time: bool) -> tuple[int, str]:
    table = battle.table
    victory, standing = table.setup.victory, _standing(table)
    wins, draws = _met(table, victory.wins), _met(table, victory.draws)
    if wins:
        winner = _sole_side(wins)
        return winner, wins[0].reason if winner != NOBODY else " ".join([c.reason for c in wins])
    if draws:
        return NOBODY, draws[0].reason
    if victory.holder != NOBODY:
        return holding.verdict(table)
    if victory.scored_as:
        points = [points_of(table, side) for side in range(len(table.armies))]
        return _by_score(table, victory.scored_as, points)
    if victory.contests:
        for index in range(len(table.contests)):
            if table.contests[index] == UNDECIDED:
                _settle(battle, index)
        taken = [table.contests.count(side) for side in range(len(table.armies))]
        return _by_score(table, "Objectives taken", taken)
    if len(standing) == 1:
        return standing[0], f"No side but {table.setup.sides[standing[0]].name} has models left."
    if out_of_time:
        return NOBODY, f"Nothing is decided after {victory.turns} turns."
    return NOBODY, "Neither side has met its aim." if standing else "No side has any model left."


def finish(battle: Battle, out_of_time: bool) -> None:
    table = battle.table
    winner, reason = _result(battle, out_of_time)
    for clause in _met(table, table.setup.victory.at_best_a_draw):
        if clause.side == winner:
            winner, reason = NOBODY, clause.reason
    conclude(battle, winner, reason)


def conclude(battle: Battle, winner: int, reason: str) -> None:
    table = battle.table
    table.over, table.winner, table.reason = True, winner, reason
    table.fight, table.fights = None, []
    battle.steps.clear()
    if battle.listening:
        result: dict[str, object] = {"winner": winner, "reason": reason}
        if table.setup.victory.scored_as:
            result["scores"] = [points_of(table, side) for side in range(len(table.armies))]
        battle.emit("result", result)
