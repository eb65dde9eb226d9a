"""Who rolls which real dice."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile
from weakref import proxy

from dagor.battles.routing import Routing
from dagor.battles.seats import Force, Seat
from dagor.battles.shapes import AnyGame
from dagor.battles.table_dice import Call, TableDice, fair_face
from dagor.core.actions import NOBODY
from dagor.core.errors import Illegal
from dagor.games.sbg.battle import Battle
from dagor.games.sbg.placing import RollToReturn


class Rolling:
    """Dice that are announced for no side are always the computer's."""

    def __init__(
        self, game: AnyGame, dice: TableDice, forces: Sequence[Force], seats: list[Seat]
    ) -> None:
        self._game = game
        self._dice = dice
        self._forces = forces
        self._seats = seats
        # With no cycle, a server frees each battle that it lets go without searching for it.
        itself = proxy(self)
        dice.is_typed = lambda call: itself._roller(call) is not None

    @property
    def seat(self) -> int | None:
        """The seat whose dice are awaited, if any."""
        return self._roller(self._dice.wanted[0]) if self._game.needs_dice else None

    def is_due(self) -> bool:
        """Whether dice are awaited that have since become the computer's to roll."""
        return self._game.needs_dice and self.seat is None

    def calls(self) -> list[Call]:
        """As many of the coming dice as are known, and are for the one player who is awaited."""
        if self.seat is None:
            return []
        player = self._seats[self.seat].player

        def is_theirs(call: Call) -> bool:
            seat = self._roller(call)
            return seat is not None and self._seats[seat].player == player

        return list(takewhile(is_theirs, self._dice.wanted + self._further()))

    def checked(self, player: int, faces: Sequence[int] | None) -> list[int]:
        """A player's answer to `calls`. With None, the computer rolls for them."""
        if self.seat is None or self._seats[self.seat].player != player:
            raise Illegal("Dice", "No dice are being asked of you.")
        count = len(self.calls())
        if faces is None:
            return [fair_face() for _ in range(count)]
        if len(faces) != count or not all(1 <= face <= 6 for face in faces):
            raise Illegal("Dice", f"Give a face from 1 to 6 for each die: there are {count}.")
        return list(faces)

    def _roller(self, call: Call) -> int | None:
        """A bot's dice, if people roll them, go to a person on its side, or else to the first."""
        if self._dice.mode == "computer" or call.side == NOBODY:
            return None
        team = [seat for seat, force in enumerate(self._forces) if force.side == call.side]
        own = self._owners(call, team)
        helpers = [*team, *range(len(self._seats))] if self._dice.mode == "all" else []
        return next((seat for seat in own + helpers if not self._seats[seat].automatic), None)

    def _owners(self, call: Call, team: list[int]) -> list[int]:
        return team

    def _further(self) -> list[Call]:
        """Dice that later steps are sure to want, and that can be rolled with these."""
        return []


class BattleRolling(Rolling):
    def __init__(
        self,
        battle: Battle,
        dice: TableDice,
        routing: Routing,
        forces: Sequence[Force],
        seats: list[Seat],
    ) -> None:
        super().__init__(battle, dice, forces, seats)
        self._battle = battle
        self._routing = routing

    def _owners(self, call: Call, team: list[int]) -> list[int]:
        return team if call.model == NOBODY else [self._routing.owner(call.model, call.side)]

    def _further(self) -> list[Call]:
        """Each of a horde's slain has a step of its own, but they are rolled for by the handful."""
        calls: list[Call] = []
        for step in reversed(self._battle.steps):
            if not isinstance(step, RollToReturn):
                break
            model = self._battle.table.models[step.model]
            terms = model.kit.rolls.arrival
            rerolls = terms.reroll_failed.is_possible() or terms.reroll_ones.is_possible()
            if model.kit.returns_on == 1 or model.might or rerolls:
                break
            calls.append(Call("return", model.side, model.id, model.kit.returns_on))
        return calls[1:]
