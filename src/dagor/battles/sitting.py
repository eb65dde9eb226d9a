"""A battle with people in some of its seats, and the computer doing all that they leave to it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import asdict
from typing import Any

from dagor.battles import endings
from dagor.battles.any_sitting import AnySitting, Record, Snapshot
from dagor.battles.gestures import Gesture, plan_gesture
from dagor.battles.referee import Referee, SwitchDice, Wish
from dagor.battles.rolling import BattleRolling
from dagor.battles.routing import Hand, Routing
from dagor.battles.seats import Seat
from dagor.battles.stand_in import PHASE, STEP, StandIn
from dagor.battles.table_dice import Mode, TableDice
from dagor.battles.withdrawal import Withdrawal
from dagor.bots.standing_orders import ORDERS
from dagor.content.scenarios import Scenario
from dagor.core.actions import Action
from dagor.core.errors import BadInput, Illegal
from dagor.core.game import Event
from dagor.core.records import fields_of
from dagor.games.sbg.battle import Battle, View
from dagor.games.sbg.table import DEPLOYMENT, Table
from dagor.games.sbg.text.grammar import does
from dagor.games.sbg.text.outcome import progress_of


class Sitting(AnySitting):
    """At the Strategy Battle Game, where a side may have several seats."""

    scenario: Scenario
    table: Table

    def __init__(
        self, scenario: Scenario, battle: Battle, seats: list[Seat], saved: Snapshot
    ) -> None:
        super().__init__(scenario, battle, seats)
        self.routing = Routing(battle, self.forces, seats, saved.get("passed", {}))
        self.rolling = BattleRolling(battle, self.dice, self.routing, self.forces, seats)
        self.referee = Referee(battle, self.dice, seats, saved.get("proposal"))
        self._battle = battle
        self._stand_in = StandIn(self.routing, battle.table, seats)
        self._stand_in.errands = list(saved.get("errands", self._stand_in.errands))
        self._stand_in.consulted = list(saved.get("consulted", []))
        self._planned = [Action(**action) for action in saved.get("planned", [])]
        """What is left of a gesture that a question, such as one of Might, has interrupted."""
        self._planned_for: dict[str, Any] | None = saved.get("planned_for")

    @staticmethod
    def begin(scenario: Scenario, seats: list[Seat], dice: Mode = "computer") -> Sitting:
        battle = Battle.begin(scenario.setup, TableDice({}), True)
        return Sitting._opened(scenario, battle, seats, dice, [{"kind": "begun", "audience": None}])

    @staticmethod
    def take_up(
        scenario: Scenario, seats: list[Seat], saved: Snapshot, past: list[Event], dice: Mode
    ) -> Sitting:
        """A new game from the top of another's turn, with the events that led there as its own."""
        battle = Battle.restart_turn(scenario.setup, saved, TableDice({}), True)
        remark = {"kind": "remark", "audience": None, "text": "Taken up from a file."}
        return Sitting._opened(scenario, battle, seats, dice, [*past, remark])

    @staticmethod
    def _opened(
        scenario: Scenario, battle: Battle, seats: list[Seat], dice: Mode, openings: list[Event]
    ) -> Sitting:
        sitting = Sitting(scenario, battle, seats, {})
        if dice != sitting.dice.mode:
            SwitchDice(battle, sitting.dice, dice).change()
        sitting._openings += openings
        return sitting

    @staticmethod
    def resume(scenario: Scenario, seats: list[Seat], snapshot: Snapshot) -> Sitting:
        """At the very pause of a snapshot. Raises as `Battle.load` does."""
        dice = TableDice(snapshot.get("dice", {}))
        battle = Battle.load(scenario.setup, snapshot["battle"], dice, True)
        return Sitting(scenario, battle, seats, snapshot)

    @staticmethod
    def restart_turn(scenario: Scenario, seats: list[Seat], start: Snapshot) -> Sitting:
        """From the top of a turn, given the snapshot that opened it."""
        battle = Battle.restart_turn(scenario.setup, start["battle"], TableDice({}), True)
        sitting = Sitting(scenario, battle, seats, {})
        sitting.dice.mode = TableDice(start.get("dice", {})).mode
        sitting._openings.append({"kind": "restarted", "audience": None})
        return sitting

    # What a player may know

    def view(self, player: int | None) -> View:
        return self._battle.view(self.side_of(player))

    def view_for_orders(self, player: int | None, models: list[int]) -> View:
        """The view in which to plan an order. Raises `Illegal` unless it is theirs to give."""
        self.routing.require_own(self._asked(player), models)
        return self.view(player)

    def is_due(self) -> bool:
        if self.routing.decision is None:
            return self.rolling.is_due()
        return self._has_plan() or self._stand_in.is_due()

    # Playing

    def act(self, player: int, action: Action) -> None:
        self._apply(self._asked(player), action)
        self._follow_plan()

    def order(self, player: int, gesture: Gesture) -> None:
        plan = plan_gesture(self.view_for_orders(player, gesture.models), gesture)
        self._planned = [step.action for step in plan.steps]
        self._planned_for = {"question": self._question(), "hand": self.hand_of(player)}
        self._follow_plan()

    def follow(self, player: int, actions: Sequence[Action]) -> None:
        """Give answers to one question in order. Only the first has to be legal."""
        hand, question, moment = self._asked(player), self._question(), self._moment()
        self._apply(hand, actions[0])
        if self._moment() == moment and actions[1:]:
            self._planned = list(actions[1:])
            self._planned_for = {"question": question, "hand": hand}
        self._follow_plan()

    def roll(self, player: int, faces: Sequence[int] | None) -> None:
        self.dice.add(self.rolling.checked(player, faces))
        self._interpose(self._battle.advance)
        self._follow_plan()

    def finish(self, player: int) -> None:
        """Leave the rest of the phase to the computer.

        In a deployment it makes only the choice or the volley in hand, and leaves placed models to
        be adjusted.
        """
        self._send_on_errand(player, STEP if self.table.phase == DEPLOYMENT else PHASE)

    def delegate(self, player: int) -> None:
        """Leave all that remains of the phase to the computer; of a deployment, all the placing."""
        self._send_on_errand(player, PHASE)

    def play_on(self) -> bool:
        moment, due = self._moment(), self.is_due()
        if self.rolling.is_due():
            self._interpose(self._battle.advance)
        self._follow_plan()
        while self._moment() == moment and (choice := self._stand_in.choose()):
            hand, action = choice
            self._apply(hand, action)
            self._binding = self._binding or any(self.seats[seat].bot for seat in hand)
            self._follow_plan()
        return due

    # Beside the play

    def set_order(self, player: int, topic: str, mode: str) -> None:
        modes = {order.topic: order.modes for order in ORDERS}
        if topic not in modes:
            raise BadInput(f"Standing orders cover {', '.join(modes)}; not {topic!r}.")
        if mode not in modes[topic]:
            raise BadInput(f"The order for {topic} is one of {', '.join(modes[topic])}.")
        for seat in self._seated(player):
            self.seats[seat].orders[topic] = mode
        self._stand_in.consulted = []

    def reseat(self, seat: int, player: int | None, bot: str | None) -> None:
        super().reseat(seat, player, bot)
        self.referee.lapse()
        self._stand_in.errands[seat], self._stand_in.consulted = "", []

    def propose(self, player: int, wish: str) -> None:
        if wish == endings.CONCEDE:
            side = self.forces[self._seated(player)[0]].side
            endings.require_free_to_concede(self.table, side)
        before = self._sides_conceded()
        super().propose(player, wish)
        for side in self._sides_conceded() - before:
            name = self.scenario.spec.sides[side].name
            self.remark(f"{does(name, 'concedes')}. The others fight on.")
            self._interpose(lambda: None)

    def propose_ruling(self, player: int, wish: Wish, number: int) -> None:
        """Then call `rule_if_agreed`, as after `accept_ruling`."""
        self._seated(player)
        self.referee.propose(player, wish, number)

    def accept_ruling(self, player: int, number: int) -> None:
        self._seated(player)
        self.referee.accept(player, number)

    def refuse_ruling(self, player: int, number: int) -> bool:
        """True if it was their own."""
        self._seated(player)
        return self.referee.refuse(number).backers[0] == player

    def rule_if_agreed(self) -> None:
        if ruling := self.referee.take_agreed():
            self._interpose(ruling.carry_out)

    def take_record(self) -> Record:
        """The result names the sides that conceded earlier, of which the rules know nothing."""
        record = super().take_record()
        if sides := self._sides_conceded():
            for event in record.events:
                if event["kind"] == "result":
                    event["conceded"] = sorted(sides)
        return record

    def _seats_asked(self) -> Hand:
        return self.routing.asked()

    def _awaited(self) -> list[int]:
        playing = self.routing.awaited() if self.rolling.seat is None else [self.rolling.seat]
        return playing + self.referee.awaited()

    def _kept(self) -> Snapshot:
        proposal = self.referee.proposal
        return {
            "proposal": proposal and asdict(proposal),
            "passed": deepcopy(self.routing.passed),
            "errands": list(self._stand_in.errands),
            "consulted": list(self._stand_in.consulted),
            "planned": [action.save() for action in self._planned],
            "planned_for": self._planned_for,
        }

    def _progress(self) -> str:
        return progress_of(self.table)

    def _end(self, winner: int, reason: str) -> None:
        endings.end(self._battle, winner, reason)
        self.routing.passed, self.referee.proposal = {}, None

    def _sides_conceded(self) -> set[int]:
        return {self.forces[n].side for n, seat in enumerate(self.seats) if seat.conceded}

    def _withdraw(self) -> None:
        if sides := self._sides_conceded():
            withdrawal = Withdrawal(self._battle, sides)
            if withdrawal.is_due():
                self._interpose(withdrawal.carry_out)
            withdrawal.deny_victory()

    def _send_on_errand(self, player: int, errand: str) -> None:
        for seat in self._asked(player):
            self._stand_in.errands[seat] = errand
            self._stirred.add(seat)

    def _question(self) -> dict[str, Any] | None:
        decision = self.routing.decision
        return None if decision is None else {"kind": decision.kind, **fields_of(decision)}

    def _has_plan(self) -> bool:
        return bool(self._planned) and (self._planned_for or {}).get("question") == self._question()

    def _follow_plan(self) -> None:
        while self._planned_for and self._has_plan():
            # An earlier model's flight or an earlier shot's kill may have spoilt this step.
            with suppress(Illegal):
                self._apply(self._planned_for["hand"], self._planned.pop(0))

    def _apply(self, hand: Hand, action: Action) -> None:
        routing, moment = self.routing, self._moment()
        decision, step = routing.decision, routing.step
        answerers = hand if decision is step else routing.asked()
        routing.answer(hand, action)
        self.referee.lapse()
        if step is None or routing.step is not step:
            self._stir_all()
        else:
            self._stirred.update(answerers, [] if routing.decision is step else routing.asked())
        if routing.decision is not decision:
            self._stand_in.consulted = []
        self._move_on_from(moment)

    def _interpose(self, change: Callable[[], None]) -> None:
        moment = self._moment()
        self.referee.lapse()
        self.routing.interpose(change)
        self._stir_all()
        self._stand_in.consulted, self._binding = [], True
        self._move_on_from(moment)

    def _move_on_from(self, moment: tuple[int, str]) -> None:
        if self._moment() != moment:
            self._stand_in.errands, self._planned = ["" for _ in self.seats], []
        super()._move_on_from(moment)
        self._withdraw()
