"""The bases of a battle's steps, and the topics that its decisions fall under."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from dagor.core.actions import NOBODY, Action
from dagor.core.errors import Illegal
from dagor.core.game import Decision, Step
from dagor.games.sbg.model import Model
from dagor.games.sbg.table import Table

if TYPE_CHECKING:
    from dagor.games.sbg.battle import Battle

DONE: Final = "done"
PASS: Final = "pass"
ENEMYS_DICE: Final = ("rider-or-mount", "rider-or-passenger", "wounds", "cow")
"""The purposes of dice that are rolled against the model that they name."""
Verbs = tuple[str, ...]


class BattleStep(Step["Battle"]):
    def run(self, game: Battle) -> None:
        raise NotImplementedError


class BattleDecision(Decision["Battle", Table]):
    def run(self, game: Battle) -> None:
        game.ask(self)

    def options(self, table: Table) -> list[Action]:
        raise NotImplementedError

    def answer(self, game: Battle, action: Action) -> None:
        raise NotImplementedError


@final
class CarryOn(BattleStep):
    """One stage of a twist."""

    def __init__(self, twist: int, stage: str, model: int = NOBODY, detail: int = 0) -> None:
        self.twist = twist
        self.stage = stage
        self.model = model
        self.detail = detail

    def run(self, game: Battle) -> None:
        twist = game.table.setup.schedule.twists[self.twist]
        twist.carry_on(game, self.stage, self.model, self.detail)


def call_on_twists(battle: Battle, moment: str) -> None:
    for twist in battle.table.setup.schedule.twists:
        battle.push(CarryOn(twist.place, moment))


def expect(action: Action, rule: str, verbs: Verbs) -> None:
    """Refuse an action that is no answer to the question being asked."""
    for verb in verbs:
        if verb == action.verb:
            return
    raise Illegal(rule, f"The choice now is {' or '.join(verbs)}, not {action.verb!r}.")


def tell(battle: Battle, kind: str, model: Model, other: Model | None = None) -> None:
    """Emit an event that needs no more than who, and perhaps with whom."""
    if battle.listening:
        battle.emit(kind, {"model": model.id, "target": NOBODY if other is None else other.id})


def call_for(battle: Battle, purpose: str, model: Model, count: int = 1, needed: int = 0) -> None:
    """Say what a model's coming dice are for, in case they are real ones that must be asked for."""
    if battle.listening:
        side = battle.table.opponent(model.side) if purpose in ENEMYS_DICE else model.side
        battle.dice.announce(purpose, side, model.id, count, needed)


def inches(distance: float, limit: float = -1.0) -> str:
    """A distance for a refusal, with enough decimals to tell it from the limit that it breaks."""
    for places in (1, 2, 3):
        if round(distance, places) != round(limit, places):
            break
    return f"{round(distance, places):g}"
