"""All that the computer plays at a sitting: bots' seats, errands and standing orders."""

from __future__ import annotations

import secrets
from dataclasses import dataclass

from dagor.battles.routing import Hand, Routing
from dagor.battles.seats import Seat
from dagor.battles.tally import SLOWNESS
from dagor.bots import make_bot
from dagor.bots.bot import Bot
from dagor.bots.quick import QuickBot
from dagor.bots.standing_orders import ASK, AUTOMATIC, standing_answer
from dagor.core.actions import Action
from dagor.games.sbg.hauling import SetOut
from dagor.games.sbg.placing import PlaceModels
from dagor.games.sbg.shooting import ShootModels
from dagor.games.sbg.steps import DONE, PASS, BattleDecision
from dagor.games.sbg.table import DEPLOYMENT, Table

ADVISER = "quick"
SHARE = 1.0 / SLOWNESS
"""Of a bot's usual effort, so that nobody waits longer for an engine that is not compiled."""
PHASE = "phase"
"""An errand: all that remains of the phase, or all the placing of a deployment."""
STEP = "step"
"""An errand in a deployment: the choice or volley in hand, or placing models for adjustment."""


@dataclass(frozen=True)
class Role:
    """Seats with the same role are played together, so that one plan covers their forces."""

    bot: str
    for_one_step: bool = False


class StandIn:
    def __init__(self, routing: Routing, table: Table, seats: list[Seat]) -> None:
        self._routing = routing
        self._table = table
        self._seats = seats
        self._bots: dict[tuple[object, ...], Bot] = {}
        self._advisers: dict[tuple[int, ...], QuickBot] = {}
        self.errands = ["" for _ in seats]
        """What each seat's player has left to the computer."""
        self.consulted: list[int] = []
        """The seats whose standing orders have been found to leave this question to the player."""

    def is_due(self) -> bool:
        """Whether it has, or may have, the next decision to make. No bot is made to think."""
        return self._next_role() is not None or self._next_to_consult() is not None

    def choose(self) -> tuple[Hand, Action] | None:
        """Its next answer, and for whom; None once only people are wanted."""
        while (role := self._next_role()) is not None:
            hand = [seat for seat in self._team() if self._role(seat) == role]
            action = self._think(role, hand)
            if not (role.for_one_step and self._ends_errand(hand, action)):
                return hand, action
        while (own := self._next_to_consult()) is not None:
            standing = self._standing_answer(own)
            if standing is not None:
                return own, self._permitted(own, standing)
            self.consulted += own
        return None

    def _think(self, role: Role, hand: Hand) -> Action:
        key = (role.bot, *hand)
        if key not in self._bots:
            self._bots[key] = make_bot(role.bot, secrets.randbits(32), SHARE)
        with self._routing.view(hand) as view:
            action = self._bots[key].choose(view)
        return self._permitted(hand, action)

    def _permitted(self, hand: Hand, action: Action) -> Action:
        """Where a bot would order another force's model, it passes, or takes its first choice."""
        if self._routing.permits(hand, action):
            return action
        with self._routing.view(hand) as view:
            assert view.decision is not None
            options = view.decision.options(view.table)
        options.sort(key=lambda option: option.verb not in (DONE, PASS))
        return next(option for option in options if self._routing.permits(hand, option))

    def _ends_errand(self, hand: Hand, action: Action) -> bool:
        """Strike out a step's errand that is complete. True if the answer is left to the player."""
        decision = self._decision()
        if action.verb == DONE or not isinstance(decision, (PlaceModels, ShootModels)):
            for seat in hand:
                self.errands[seat] = ""
        return action.verb == DONE and isinstance(decision, PlaceModels)

    def _next_role(self) -> Role | None:
        on_errands = [seat for seat in self._routing.asked() if self.errands[seat]]
        return next(filter(None, map(self._role, on_errands + self._routing.awaited())), None)

    def _role(self, number: int) -> Role | None:
        seat, errand, decision = self._seats[number], self.errands[number], self._decision()
        if seat.automatic:
            return Role(seat.bot or ADVISER)
        choosing = self._table.phase == DEPLOYMENT and not isinstance(
            decision, PlaceModels | SetOut
        )
        if (errand == PHASE and not choosing) or seat.modes.get(decision.topic) == AUTOMATIC:
            return Role(ADVISER)
        return Role(ADVISER, for_one_step=True) if errand == STEP else None

    def _next_to_consult(self) -> Hand | None:
        awaited = self._routing.awaited()
        for player in dict.fromkeys(self._seats[seat].player for seat in awaited):
            team = [(number, self._seats[number]) for number in self._team()]
            hand = [number for number, seat in team if seat.player == player and not seat.bot]
            mode = self._seats[hand[0]].modes.get(self._decision().topic, ASK)
            if isinstance(self._decision(), ShootModels):
                # Whether anyone has a shot left is a matter of rule, and changes with each one.
                if self._standing_answer(hand) is not None:
                    return hand
            elif mode != ASK and hand[0] not in self.consulted:
                return hand
        return None

    def _standing_answer(self, hand: Hand) -> Action | None:
        adviser = self._advisers.setdefault(tuple(hand), QuickBot())
        with self._routing.view(hand) as view:
            return standing_answer(view, self._seats[hand[0]].modes, adviser)

    def _decision(self) -> BattleDecision:
        decision = self._routing.decision
        assert decision is not None
        return decision

    def _team(self) -> Hand:
        return self._routing.seats_of(self._decision().side)
