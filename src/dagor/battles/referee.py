"""The referee's tools at a sitting: one player proposes a ruling, and all the rest must accept."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from dagor.battles.seats import Seat
from dagor.battles.table_dice import Mode, TableDice
from dagor.core.errors import Illegal
from dagor.games.sbg.battle import Battle
from dagor.games.sbg.refereeing import (
    RULE,
    Put,
    Ruling,
    Score,
    SetCounter,
    SetScore,
    TakeOff,
    open_roll,
)
from dagor.games.sbg.text.wording import listed

Wish = dict[str, Any]
"""A ruling as JSON: a `tool`, and the details that it takes."""

MODES: dict[Mode, str] = {
    "computer": "The computer rolls all the dice.",
    "own": "The players roll real dice, and type them in.",
    "all": "The players roll real dice, the bots' too, and type them in.",
}


class SetDice(Ruling):
    """Fix the next faces, whoever rolls them, in place of any that were fixed before."""

    def __init__(self, battle: Battle, dice: TableDice, faces: Sequence[int]) -> None:
        super().__init__(battle)
        self.dice, self.faces = dice, list(faces)
        if self.faces == dice.ahead:
            raise Illegal(RULE, "The next dice are like that already.")
        what = "die is" if len(faces) == 1 else "dice are"
        self.text = f"The next {what} set to {listed([str(face) for face in faces])}."
        if not faces:
            self.text = "The dice that were set are left to chance again."

    def change(self) -> None:
        self.dice.set_next(self.faces)
        self.tell("next-dice", faces=self.faces)


class SwitchDice(Ruling):
    def __init__(self, battle: Battle, dice: TableDice, mode: Mode) -> None:
        super().__init__(battle)
        if mode == dice.mode:
            raise Illegal(RULE, "The dice are rolled in that way already.")
        self.dice, self.mode, self.text = dice, mode, MODES[mode]

    def change(self) -> None:
        self.dice.mode = self.mode
        self.battle.emit("dice-mode", {"real": self.mode != "computer", "text": self.text})


@dataclass
class Proposal:
    number: int
    """Tells it from every other of the game, so that nobody accepts what they have not seen."""
    wish: Wish
    backers: list[int]
    """The players who agree, the proposer first."""


class Referee:
    def __init__(
        self, battle: Battle, dice: TableDice, seats: list[Seat], saved: dict[str, Any] | None
    ) -> None:
        self._battle = battle
        self._dice = dice
        self._seats = seats
        self.proposal = None if saved is None else Proposal(**saved)

    def ruling(self, wish: Wish) -> Ruling:
        """Raises `Illegal` if it cannot be made at this pause."""
        battle, dice, details = self._battle, self._dice, dict(wish)
        tool = details.pop("tool")
        if tool == "dice":
            return SwitchDice(battle, dice, **details)
        if battle.needs_dice and dice.ahead:
            raise Illegal(RULE, "A roll is half made. Finish it first.")
        if tool == "next-dice":
            return SetDice(battle, dice, **details)
        kinds: dict[str, type[Ruling]] = {
            "put": Put,
            "take-off": TakeOff,
            "counter": SetCounter,
            "score": SetScore,
        }
        return kinds[tool](battle, **details)

    def open_roll(self) -> list[Score]:
        return open_roll(self._battle)

    def propose(self, player: int, wish: Wish, number: int) -> None:
        if self.proposal is not None:
            raise Illegal(RULE, "Another proposal is waiting for an answer.")
        if any(seat.player is None and not seat.automatic for seat in self._seats):
            raise Illegal(RULE, "Every player must agree, and a seat has yet to be taken.")
        self.ruling(wish)
        self.proposal = Proposal(number, wish, [player])

    def accept(self, player: int, number: int) -> None:
        proposal = self._standing(number)
        if player in proposal.backers:
            raise Illegal(RULE, "You have agreed to it already.")
        proposal.backers = [*proposal.backers, player]

    def refuse(self, number: int) -> Proposal:
        proposal, self.proposal = self._standing(number), None
        return proposal

    def awaited(self) -> list[int]:
        """The seats whose holders have yet to agree, even if a bot is playing for them."""
        if self.proposal is None:
            return []
        content = [None, *self.proposal.backers]
        return [
            number
            for number, seat in enumerate(self._seats)
            if seat.player not in content and not seat.conceded
        ]

    def take_agreed(self) -> Ruling | None:
        if self.proposal is None or self.awaited():
            return None
        wish, self.proposal = self.proposal.wish, None
        return self.ruling(wish)

    def lapse(self) -> None:
        if self.proposal is not None:
            self.proposal = None
            self._battle.emit("remark", {"text": "The battle moves on, and the proposal lapses."})

    def _standing(self, number: int) -> Proposal:
        if self.proposal is None or self.proposal.number != number:
            raise Illegal(RULE, "That proposal no longer stands.")
        return self.proposal
