"""A skirmish as the referee needs it. Built once, and shared by every game of it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final, final

from dagor.core.geometry import Point
from dagor.games.sbg import setup as sbg
from dagor.games.sbg.area import Area
from dagor.games.sbg.board import HILL, WOODS, Board
from dagor.games.sbg.kit import Kit
from dagor.games.sobh.profile import Profile

if TYPE_CHECKING:
    from dagor.games.sobh.fighter import Fighter
    from dagor.games.sobh.skirmish import Skirmish
    from dagor.games.sobh.table import Table

TURN_LIMIT: Final = 30
PLAYERS: Final = 2
"""The first two sides have seats. The referee plays any other."""


@final
@dataclass
class Recruit:
    side: int
    name: str
    profile: Profile
    spare: bool = False
    """Only a rule can bring it on."""


class Script:
    """All that one scenario does differently from another."""

    def begin(self, game: Skirmish) -> None:
        """Push the steps that come before the first turn."""
        raise NotImplementedError

    def zone_of(self, fighter: Fighter) -> Area:
        raise NotImplementedError

    def zone_rule(self, fighter: Fighter) -> str:
        """Where it deploys, to follow `It is placed`."""
        raise NotImplementedError

    def judge(self, game: Skirmish) -> None:
        """End the game if a loss has decided it."""
        raise NotImplementedError

    def call_time(self, game: Skirmish) -> None:
        """End the game at the turn limit."""
        raise NotImplementedError

    def is_coward(self, table: Table, profile: Profile) -> bool:
        sun_shy = "fear-of-sunlight" in profile.traits
        return "coward" in profile.traits or (sun_shy and not table.night)

    def takes_the_turn(self, game: Skirmish, side: int) -> bool:
        """Whether the referee plays this side's turn, having pushed the steps for it."""
        return False

    def after_both_sides(self, game: Skirmish) -> None:
        """Push whatever ends a turn."""

    def before_attack(self, game: Skirmish, attacker: Fighter, target: Fighter) -> None:
        """Push whatever follows a blow, a shot or a spell."""

    def after_loss(self, game: Skirmish, fighter: Fighter) -> None:
        """Settle what a loss brings about, before anyone tests morale for it."""

    def after_move(self, game: Skirmish, fighter: Fighter, start: Point) -> bool:
        """Push whatever follows one straight move. True if that is news to stop and hear."""
        return False

    def after_activation(self, game: Skirmish) -> None:
        """Note what the models that have just acted have brought about."""


@final
class Setup:
    def __init__(
        self, board: Board, sides: list[str], recruits: list[Recruit], script: Script
    ) -> None:
        self.board = board
        self.sides = sides
        """Their names."""
        self.recruits = recruits
        self.script = script
        self.woods = [piece for piece in board.rough.pieces if piece.ground == WOODS]
        self.solids = [piece for piece in board.solids.pieces if piece.ground != HILL]
        self.ground = sbg.Setup(
            board,
            [sbg.Side(name, name, True) for name in sides],
            [_base_of(recruit) for recruit in recruits],
            [],
            sbg.Victory(TURN_LIMIT, True, False, [], [], [], [], []),
            sbg.Schedule(),
        )
        """The same models as bare bases, for moving and seeing."""
        self.spreads: dict[int, list[Point]] = {}
        """Places all over each deployment zone, by its identity, kept for the next game."""


def _base_of(recruit: Recruit) -> Kit:
    kit = Kit(recruit.side, recruit.name, recruit.profile.radius, recruit.profile.height)
    if "forester" in recruit.profile.traits:
        kit.traits.woodland_creature.add("Forester", 1, None)
    return kit
