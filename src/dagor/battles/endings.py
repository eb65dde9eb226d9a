"""Ending a battle by agreement: a side concedes, or all settle for a draw."""

from __future__ import annotations

from collections.abc import Sequence

from dagor.battles.seats import Force, Seat
from dagor.battles.shapes import AnySpec
from dagor.core.actions import NOBODY
from dagor.core.errors import Illegal
from dagor.games.sbg.battle import Battle
from dagor.games.sbg.table import Table
from dagor.games.sbg.text.grammar import does

CONCEDE = "concede"
DRAW = "draw"


def require_possible(wish: str, forces: Sequence[Force], seats: list[Seat]) -> None:
    sides = {force.side for force in forces}
    if wish == CONCEDE and len(sides) > 2:
        raise Illegal("Conceding", "The other sides fight on, so hand your seat to a bot instead.")
    if wish == DRAW and sides != {f.side for f, s in zip(forces, seats, strict=True) if not s.bot}:
        raise Illegal("Draws", "A bot fights to the end, and accepts no draw.")


def require_free_to_concede(table: Table, side: int) -> None:
    least = table.setup.victory.forfeit_after
    if not table.broken[side] and least > max(table.turn - 1, 0):
        raise Illegal(
            "Conceding", f"A side may withdraw once it is Broken, or after {least} full turns."
        )


def agreed(spec: AnySpec, forces: Sequence[Force], seats: list[Seat]) -> tuple[int, str] | None:
    """The winner and the reason, once every seat that no bot plays wants a draw, or every person
    on a side concedes.
    """
    if {seat.wish for seat in seats if not seat.bot} == {DRAW}:
        return NOBODY, "The players agree to a draw."
    for side, army in enumerate(spec.sides):
        team = [seat for force, seat in zip(forces, seats, strict=True) if force.side == side]
        if {seat.wish for seat in team if seat.person is not None} == {CONCEDE}:
            return 1 - side, f"{does(army.name, 'concedes')}."
    return None


def end(battle: Battle, winner: int, reason: str) -> None:
    table = battle.table
    table.over, table.winner, table.reason = True, winner, reason
    table.fight, table.fights = None, []
    battle.steps.clear()
    battle.decision = None
    battle.emit("result", {"winner": winner, "reason": reason})
