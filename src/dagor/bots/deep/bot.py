"""The `deep` bot: a stance by rollouts, charges by the odds, and `quick` for the rest."""

from __future__ import annotations

from dataclasses import dataclass

from dagor.bots import sorcery
from dagor.bots.bot import Bot
from dagor.bots.deep import fights
from dagor.bots.deep.onslaught import Onslaught
from dagor.bots.deep.search import Trial, search
from dagor.bots.deep.stances import USUAL, Standing, stances
from dagor.bots.duties import Roster
from dagor.bots.goals import Goals, goals_of
from dagor.bots.quick import QuickBot
from dagor.core.actions import NOBODY, Action
from dagor.games.sbg.battle import View
from dagor.games.sbg.duel import OfferDuelMight
from dagor.games.sbg.fighting import ChooseFight
from dagor.games.sbg.model import Model
from dagor.games.sbg.moving import MoveModels
from dagor.games.sbg.pairing import SplitFight
from dagor.games.sbg.rolls import OfferMight
from dagor.games.sbg.table import MOVE, Table


@dataclass(frozen=True)
class Effort:
    """In each turn. Neither is a time, so a seed gives the same game on any machine."""

    rollouts: int
    searches: int
    """For a way round something, into a charge."""

    def times(self, share: float) -> Effort:
        return Effort(int(self.rollouts * share), int(self.searches * share))

    @property
    def seconds_a_game(self) -> float:
        """Roughly, with the compiled engine. No result depends on it."""
        return 0.1 + 0.04 * self.rollouts


LIGHT = Effort(rollouts=0, searches=0)
MIDDLING = Effort(rollouts=66, searches=200)
HARDEST = Effort(rollouts=400, searches=600)


class DeepBot(Bot):
    """Like `quick`, it plans from the table alone, so a new one can take over at any pause."""

    def __init__(self, seed: int, effort: Effort) -> None:
        self.trials: list[Trial] = []
        """The stances that it weighed in this turn, the chosen one first."""
        self._seed = seed
        self._effort = effort
        self._quick = QuickBot()
        self._turn = NOBODY
        self._orders = Standing(USUAL, NOBODY, 0)
        self._moving: tuple[Table, MoveModels] | None = None
        self._onslaught: Onslaught | None = None
        self._mover = self._quick

    def choose(self, view: View) -> Action:
        decision, table = view.decision, view.table
        if isinstance(decision, MoveModels):
            return self._move(view, goals_of(table.setup, view.side), decision)
        action = None
        if isinstance(decision, ChooseFight):
            action = fights.next_fight(table, goals_of(table.setup, view.side))
        elif isinstance(decision, SplitFight):
            action = fights.split(table, goals_of(table.setup, view.side), decision)
        elif isinstance(decision, OfferDuelMight):
            action = fights.might_on_duel(table, goals_of(table.setup, view.side), decision)
        elif isinstance(decision, OfferMight):
            action = fights.might_to_wound(table, goals_of(table.setup, view.side), decision)
        return action or self._quick.choose(view)

    def _move(self, view: View, goals: Goals, decision: MoveModels) -> Action:
        table = view.table
        if self._turn != table.turn:
            self._take_stance(view, goals)
        if self._moving != (table, decision):
            if _has_first_business(table, goals, decision):
                return QuickBot(self._orders).choose(view)
            duties = Roster(table, goals).duties
            self._orders.amend(table, duties)
            self._moving, self._mover = (table, decision), QuickBot(self._orders)
            self._onslaught = Onslaught(table, goals, decision, duties, self._effort.searches)
        if self._onslaught is not None and (action := self._onslaught.next_action()):
            return action
        self._onslaught = None
        return self._mover.choose(view)

    def _take_stance(self, view: View, goals: Goals) -> None:
        table = view.table
        trials = list(map(Trial, stances(table, goals) if table.phase == MOVE else [USUAL]))
        self.trials = search(view, trials, self._effort.rollouts, self._seed)
        self._turn, self._orders = (
            table.turn,
            Standing(self.trials[0].stance, view.side, table.turn),
        )


def _has_first_business(table: Table, goals: Goals, decision: MoveModels) -> bool:
    """Whether a hero should call, lead, cast or Stand Fast before any charge is planned."""

    def would_cast(model: Model) -> bool:
        return bool(model.kit.powers) and sorcery.best_cast(table, goals, model) is not None

    last = decision.lingerer(table)
    if last is not None and last.done_moving and would_cast(last):
        return True
    return any(
        decision.caller(table, base) is not None
        or hero.called
        or hero.marching == hero.id
        or (table.broken[goals.side] and table.phase == MOVE)
        or would_cast(base)
        for hero in table.heroes[goals.side]
        if hero.on_table and decision.may_move(table, base := table.base_of(hero))
    )
