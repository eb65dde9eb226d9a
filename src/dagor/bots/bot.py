"""What a computer player is, and the loop that lets some play."""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from dagor.core.actions import Action
from dagor.games.sbg.battle import Battle, View


@mypyc_attr(allow_interpreted_subclasses=True)
class Bot:
    """Plays one seat of one battle."""

    def choose(self, view: View) -> Action:
        """A legal answer to `view.decision`."""
        raise NotImplementedError


def play_out(battle: Battle, bots: list[Bot]) -> None:
    """Let one bot for each side play until the battle is over or runs out of dice."""
    views = [battle.view(side) for side in range(len(bots))]
    while battle.decision is not None:
        side = battle.decision.side
        battle.act(side, bots[side].choose(views[side]))


def play_until(battle: Battle, bots: list[Bot], turn: int) -> None:
    """The same, but only as far as the first decision of a turn."""
    views, table = [battle.view(side) for side in range(len(bots))], battle.table
    while battle.decision is not None and table.turn < turn:
        side = battle.decision.side
        battle.act(side, bots[side].choose(views[side]))
