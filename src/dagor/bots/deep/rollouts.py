"""Playing a battle on from one pause, again and again, with `quick` on every side."""

from __future__ import annotations

from dataclasses import dataclass

from dagor.bots.bot import Bot, play_until
from dagor.bots.duties import Orders
from dagor.bots.quick import QuickBot
from dagor.core.actions import NOBODY, Action
from dagor.core.dice import Dice
from dagor.games.sbg.battle import Battle
from dagor.games.sbg.table import Table
from dagor.games.sbg.victory import points_of

FULL_SIZE = 600
"""The work in one rollout of a battle of 80 models. A smaller one counts for less."""
_A_TURN = 10
"""The work in a turn, besides one for each model on the table."""
_HORIZON = 30


@dataclass(frozen=True)
class Ending:
    table: Table
    work: int

    def result(self, side: int) -> float:
        """1 for a win, and an equal share of a draw."""
        winner = self.table.winner
        return 1.0 / len(self.table.armies) if winner == NOBODY else float(winner == side)

    def margin(self, side: int) -> float:
        """How far a side is ahead of its best rival in strength and in points, from -1 to 1."""
        table, sides = self.table, range(len(self.table.armies))
        shares = [_strength(table, each) for each in sides]
        lead = shares.pop(side) - max(shares)
        if not table.setup.victory.scored_as:
            return lead
        points = [points_of(table, each) for each in sides]
        ahead = points.pop(side) - max(points)
        return (lead + ahead / (abs(ahead) + 4.0)) / 2.0


def _strength(table: Table, side: int) -> float:
    whole = left = 0
    for model in table.armies[side]:
        points = model.kit.points + 6
        whole += points
        left += 0 if model.lost else points
    return left / whole if whole else 0.0


class Position:
    """A pause of an imagined battle, saved once for all of its copies."""

    def __init__(self, imagined: Battle) -> None:
        self._battle = imagined
        self._saved = imagined.table.save()

    def copy(self, dice: Dice) -> Battle:
        battle = Battle(Table.load(self._battle.table.setup, self._saved), dice, False)
        battle.copy_steps_from(self._battle)
        battle.quarries = [list(pair) for pair in self._battle.quarries]
        return battle

    def roll_out(
        self, dice: Dice, orders: Orders | None = None, first: Action | None = None
    ) -> Ending:
        """The side that is asked gives the answer `first`, and moves by `orders`."""
        battle = self.copy(dice)
        table, asked = battle.table, NOBODY if battle.decision is None else battle.decision.side
        turn, model_turns = table.turn, table.model_turns
        bots: list[Bot] = [
            QuickBot(orders if side == asked else None) for side in range(len(table.armies))
        ]
        if first is not None:
            battle.act(asked, first)
        battle.advance()
        play_until(battle, bots, turn + _HORIZON)
        work = (
            table.model_turns - model_turns + len(table.models) + _A_TURN * (table.turn - turn + 1)
        )
        return Ending(table, work)
