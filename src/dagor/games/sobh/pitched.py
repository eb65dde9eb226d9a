"""The plain game: two warbands meet from opposite edges, and the last on the field wins."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from dagor.core.actions import NOBODY
from dagor.core.geometry import Zone
from dagor.games.sbg.area import Area
from dagor.games.sbg.board import Board
from dagor.games.sbg.text.grammar import does
from dagor.games.sobh.deployment import Deploy
from dagor.games.sobh.fighter import Fighter
from dagor.games.sobh.profile import MEDIUM
from dagor.games.sobh.setup import PLAYERS, Script
from dagor.games.sobh.table import Table

if TYPE_CHECKING:
    from dagor.games.sobh.skirmish import Skirmish


def points_lost(table: Table, side: int) -> int:
    return sum([each.profile.points for each in table.warband(side) if each.lost])


@final
class Pitched(Script):
    def __init__(self, board: Board) -> None:
        edges = [Zone(0.0, y, board.width, y, MEDIUM) for y in (0.0, board.depth)]
        self.zones = [Area([edge], [], 0.0) for edge in edges]

    def begin(self, game: Skirmish) -> None:
        game.push(Deploy(1))
        game.push(Deploy(0))

    def zone_of(self, fighter: Fighter) -> Area:
        return self.zones[fighter.side]

    def zone_rule(self, fighter: Fighter) -> str:
        return f"within Medium of the {('south', 'north')[fighter.side]} edge"

    def judge(self, game: Skirmish) -> None:
        for side in range(PLAYERS):
            if not game.table.forces[side]:
                game.end(
                    1 - side,
                    f"{does(game.table.setup.sides[side], 'has')} nobody left on the field.",
                )
                return

    def call_time(self, game: Skirmish) -> None:
        south, north = points_lost(game.table, 0), points_lost(game.table, 1)
        if south == north:
            game.end(NOBODY, f"Time is up, and each side has lost {south} points.")
        else:
            least, most = min(south, north), max(south, north)
            game.end(int(north < south), f"Time is up, with {least} points lost against {most}.")
