"""What every game with people in its seats has, whatever its rules: seats, wishes and records."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from dagor.battles import endings
from dagor.battles.gestures import Gesture
from dagor.battles.rolling import Rolling
from dagor.battles.seats import Seat, forces_of
from dagor.battles.shapes import AnyGame, AnyScenario, AnyView
from dagor.battles.table_dice import TableDice
from dagor.core.actions import NOBODY, Action
from dagor.core.errors import Illegal
from dagor.core.game import Event

Snapshot = dict[str, Any]


@dataclass
class Record:
    """A stretch of play that began in `turn` and `phase`, and the state that it left."""

    turn: int
    phase: str
    dice: list[int]
    events: list[Event]
    snapshot: Snapshot | bytes | None
    """Packed, once it is on its way to be stored; or dropped, if it need not be."""
    seats: list[Seat]
    summary: dict[str, Any]
    """What a list of games shows."""
    opens_turn: bool
    """The snapshot is the earliest of its turn."""
    binding: bool
    """It holds a roll, a bot's choice or a secret, so nothing before it may be taken back."""
    stirred: set[int]
    """The seats for which an order that was decided on before it no longer holds."""
    due: bool
    """The computer is to play."""
    awaited: list[int]
    """The seats whose people the game waits for."""


class AnySitting(ABC):
    """Each command is given by a player, for their own seats. A refused one changes nothing.

    Only `play_on` has a bot think.
    """

    rolling: Rolling

    def __init__(self, scenario: AnyScenario, game: AnyGame, seats: list[Seat]) -> None:
        self.scenario = scenario
        self.forces = forces_of(scenario)
        self.seats = seats
        self.table = game.table
        assert isinstance(game.dice, TableDice)
        self.dice = game.dice
        self._game = game
        self._openings: list[Event] = []
        self._since, self._binding, self._stirred = self._moment(), False, set[int]()

    # What a player may know

    def seats_of(self, side: int) -> list[int]:
        return [seat for seat, force in enumerate(self.forces) if force.side == side]

    def held_by(self, player: int | None) -> list[int]:
        """Their seats, with any that a bot plays for them. A spectator is None, and has none."""
        return [
            n for n, seat in enumerate(self.seats) if player is not None and seat.player == player
        ]

    def side_of(self, player: int | None) -> int:
        """Theirs; with several, the one that is asked. A spectator's is `NOBODY`."""
        held, decision = self.held_by(player), self._game.decision
        held = [seat for seat in held if not self.seats[seat].conceded] or held
        sides = [self.forces[seat].side for seat in held]
        if decision is not None and decision.side in sides:
            return decision.side
        if (roller := self.rolling.seat) is not None and roller in held:
            return self.forces[roller].side
        return sides[0] if sides else NOBODY

    def view(self, player: int | None) -> AnyView:
        return self._game.view(self.side_of(player))

    def own_seats(self, player: int | None) -> list[int]:
        """Those that they hold on the side that they view."""
        side = self.side_of(player)
        return [seat for seat in self.held_by(player) if self.forces[seat].side == side]

    def hand_of(self, player: int | None) -> list[int]:
        """The seats that they play on the side that is asked, if it is theirs to answer."""
        hand = [seat for seat in self.own_seats(player) if not self.seats[seat].automatic]
        return hand if set(hand) & set(self._seats_asked()) else []

    @abstractmethod
    def is_due(self) -> bool:
        """Whether the computer has the next decision to look at, for a bot or for a person."""

    # Playing

    @abstractmethod
    def act(self, player: int, action: Action) -> None: ...

    @abstractmethod
    def order(self, player: int, gesture: Gesture) -> None:
        """Carry out one gesture: place, move, charge or shoot with some models."""

    @abstractmethod
    def roll(self, player: int, faces: Sequence[int] | None) -> None:
        """Give the real dice that are awaited, or with None have the computer roll them."""

    @abstractmethod
    def finish(self, player: int) -> None:
        """Leave the rest of the phase to the computer."""

    def delegate(self, player: int) -> None:
        self.finish(player)

    @abstractmethod
    def play_on(self) -> bool:
        """Have the computer play until a person is wanted or the phase ends; False if not due."""

    # Beside the play

    def reseat(self, seat: int, player: int | None, bot: str | None) -> None:
        """Standing orders stay with a seat only while its holder does."""
        self._require_unfinished()
        before = self.seats[seat]
        if before.conceded:
            raise Illegal("Conceding", "That side has conceded.")
        self.seats[seat] = Seat(player, bot, before.orders if before.player == player else {})
        self._stirred.add(seat)
        self._binding = True

    def propose(self, player: int, wish: str) -> None:
        """Offer or accept a draw, or concede. The game ends once all who must agree have."""
        seats = self._seated(player)
        endings.require_possible(wish, self.forces, self.seats)
        playing = [seat for seat in seats if not self.seats[seat].bot]
        if not playing:
            raise Illegal("Seats", "Take your seat back from the bot first.")
        fighting = [seat for seat in self.held_by(player) if not self.seats[seat].conceded]
        for seat in fighting if wish == endings.DRAW else playing:
            self.seats[seat].wish = wish
        if ending := endings.agreed(self.scenario.spec, self.forces, self.seats):
            self._end(*ending)
            self._binding = True
            self._stir_all()

    def proposal_to(self, player: int | None) -> list[int]:
        """The seats whose wishes they may know: anyone's for a draw, their side's to concede."""
        own = self.seats_of(self.side_of(player))
        wishes = [(n, s.wish) for n, s in enumerate(self.seats) if s.wish and not s.conceded]
        return [number for number, wish in wishes if wish == endings.DRAW or number in own]

    def decline(self, player: int) -> None:
        """Turn down, or withdraw, whatever has been proposed."""
        self._seated(player)
        proposers = self.proposal_to(player)
        if not proposers:
            raise Illegal("Draws", "Nothing is on offer.")
        for seat in proposers:
            self.seats[seat].wish = ""

    def remark(self, text: str, audience: list[int] | None = None) -> None:
        """Write a line in the log."""
        self._game.emit("remark", {"text": text}, audience)

    def take_record(self) -> Record:
        """All that has happened since the last was taken."""
        table, rolled, (turn, phase) = self.table, self.dice.take_rolled(), self._since
        thrown = bool(rolled) or (self._game.needs_dice and bool(self.dice.ahead))
        openings, self._openings = self._openings, []
        events, due = openings + self._game.take_events(), self.is_due()
        record = Record(
            turn=turn,
            phase=phase,
            dice=rolled,
            events=events,
            snapshot={"dice": self.dice.save(), "battle": self._game.save(), **self._kept()},
            seats=deepcopy(self.seats),
            summary={
                "name": self.scenario.spec.name,
                "sides": [side.name for side in self.scenario.spec.sides],
                "progress": self._progress(),
                "over": table.over,
            },
            opens_turn=bool(openings) or turn != table.turn,
            binding=thrown or self._binding or any(map(_touches_a_secret, events)),
            stirred=set(range(len(self.seats))) if openings else self._stirred,
            due=due,
            awaited=[] if due else self._awaited(),
        )
        self._since, self._binding, self._stirred = self._moment(), False, set()
        return record

    @abstractmethod
    def _seats_asked(self) -> list[int]:
        """Those that may answer the open decision."""

    @abstractmethod
    def _awaited(self) -> list[int]: ...

    @abstractmethod
    def _kept(self) -> Snapshot:
        """What a snapshot holds besides the game and its dice."""

    @abstractmethod
    def _progress(self) -> str:
        """How far the game has got, in a few words."""

    @abstractmethod
    def _end(self, winner: int, reason: str) -> None: ...

    def _require_unfinished(self) -> None:
        if self.table.over:
            raise Illegal("Turn", "The game is over.")

    def _seated(self, player: int | None) -> list[int]:
        self._require_unfinished()
        seats = self.own_seats(player)
        if not seats:
            raise Illegal("Seats", "You have no seat in this battle.")
        if self.seats[seats[0]].conceded:
            raise Illegal("Conceding", "Your side has conceded, so you can only watch.")
        return seats

    def _asked(self, player: int | None) -> list[int]:
        self._seated(player)
        hand = self.hand_of(player)
        if not hand:
            raise Illegal("Turn", "Nothing is being asked of you.")
        return hand

    def _moment(self) -> tuple[int, str]:
        return self.table.turn, self.table.phase

    def _stir_all(self) -> None:
        self._stirred.update(range(len(self.seats)))

    def _move_on_from(self, moment: tuple[int, str]) -> None:
        if self.table.turn != moment[0]:
            for seat in self.seats:
                seat.wish = seat.wish if seat.conceded else ""


def _touches_a_secret(event: Event) -> bool:
    """At one screen, going back past the making of a secret would show it to the other player."""
    if event["kind"] == "remark":  # Undo leaves it standing, and losing Undo would betray it.
        return False
    revealing = event["kind"] == "quarry-revealed" or "reveals" in event
    return event["audience"] is not None or revealing
