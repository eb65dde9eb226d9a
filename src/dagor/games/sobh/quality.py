"""Quality rolls: what a die needs, a Leader's help, and a Hero's one re-roll."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final, final

from dagor.core.actions import Action
from dagor.games.sbg.steps import PASS, expect
from dagor.games.sobh.fighter import Fighter
from dagor.games.sobh.profile import LONG
from dagor.games.sobh.setup import PLAYERS
from dagor.games.sobh.sight import is_screened
from dagor.games.sobh.steps import SkirmishDecision, SkirmishStep, roll, tell
from dagor.games.sobh.table import Table

if TYPE_CHECKING:
    from dagor.games.sobh.skirmish import Skirmish

ACTIVATION: Final = "activation"
GROUP: Final = "group"
MORALE: Final = "morale"
RESIST: Final = "resist"
TERROR: Final = "terror"
OBSERVATION: Final = "observation"
REROLL: Final = "reroll"


def is_led(table: Table, fighter: Fighter) -> bool:
    if fighter.profile.leader:
        return False
    base = fighter.base
    for other in table.forces[fighter.side]:
        if (
            other.profile.leader
            and not other.is_helpless()
            and base.is_within(LONG, other.base)
            and not is_screened(table, fighter, base.x, base.y, other)
        ):
            return True
    return False


def needed_by(table: Table, fighter: Fighter, bonus: int = 0) -> int:
    """The least face that succeeds. A 1 always fails, and a 6 never does."""
    return min(max(fighter.quality - bonus - int(is_led(table, fighter)), 2), 6)


def chances(dice: int, needed: int, free: int = 0, reroll: bool = False) -> list[float]:
    """The chance of each number of successes, from none up, if some of the dice cannot fail.

    With `reroll`, one failed die is rolled again.
    """
    odds = [0.0] * free + [1.0]
    success = (7 - needed) / 6.0
    for _ in range(dice - free):
        odds = [
            a * (1.0 - success) + b * success
            for a, b in zip([*odds, 0.0], [0.0, *odds], strict=True)
        ]
    if reroll:
        saved = [each * success for each in odds[:-1]]
        odds = [a - b + c for a, b, c in zip(odds, [*saved, 0.0], [0.0, *saved], strict=True)]
    return odds


@final
@dataclass
class RollQuality(SkirmishStep):
    """Leaves the dice, and how many `passed` and `failed`, on the table for the next step."""

    model: int
    purpose: str
    dice: int
    needed: int
    cause: str = ""

    def run(self, game: Skirmish) -> None:
        table = game.table
        fighter = table.fighters[self.model]
        free = int(fighter.profile.hero and self.purpose == ACTIVATION)
        faces = roll(game, self.purpose, fighter, self.dice - free, self.needed)
        table.faces, table.needed = faces, self.needed
        table.failed = len([face for face in faces if face < self.needed])
        table.passed = self.dice - table.failed
        if game.listening:
            shown = {"purpose": self.purpose, "cause": self.cause, "needed": self.needed}
            tell(game, "quality", fighter, faces=list(faces), free=free, **shown)
        if table.failed > 0 and may_reroll(fighter) and self.purpose != GROUP:
            game.push(RerollQuality(fighter.side, fighter.id, self.purpose))


def may_reroll(fighter: Fighter) -> bool:
    """The referee's own creatures have no player to ask."""
    return fighter.profile.hero and not fighter.rerolled and fighter.side < PLAYERS


@dataclass
class OfferReroll(SkirmishDecision):
    """`reroll` a Hero's die, once in the game, or `pass`."""

    model: int

    def candidates(self, table: Table) -> list[Action]:
        return [Action(REROLL, self.model), Action(PASS)]

    def check(self, table: Table, action: Action) -> None:
        expect(action, "Hero", (REROLL, PASS))


@final
@dataclass
class RerollQuality(OfferReroll):
    purpose: str

    def carry_out(self, game: Skirmish, action: Action) -> None:
        if action.verb == REROLL:
            game.push(RollQualityAgain(self.model))


@final
@dataclass
class RollQualityAgain(SkirmishStep):
    model: int

    def run(self, game: Skirmish) -> None:
        table = game.table
        fighter, worst = table.fighters[self.model], min(table.faces)
        faces = roll(game, REROLL, fighter, 1, table.needed)
        fighter.rerolled = True
        table.faces[table.faces.index(worst)] = faces[0]
        if faces[0] >= table.needed:
            table.passed, table.failed = table.passed + 1, table.failed - 1
        tell(game, "rerolled", fighter, faces=faces, was=worst, needed=table.needed)
