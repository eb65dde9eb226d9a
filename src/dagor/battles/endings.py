"""Ending a battle by agreement: a side concedes, or all settle for a draw."""

from __future__ import annotations

from collections.abc import Sequence

from dagor.battles.seats import CONCEDED, Force, Seat
from dagor.battles.shapes import AnySpec
from dagor.core.actions import NOBODY
from dagor.core.errors import Illegal
from dagor.games.sbg.battle import Battle
from dagor.games.sbg.table import Table
from dagor.games.sbg.text.grammar import does

CONCEDE = "concede"
DRAW = "draw"


def require_possible(wish: str, forces: Sequence[Force], seats: list[Seat]) -> None:
    people = {f.side for f, seat in zip(forces, seats, strict=True) if not seat.automatic}
    if wish == DRAW and people != _sides_fighting(forces, seats):
        raise Illegal("Draws", "A bot fights to the end, and accepts no draw.")


def _sides_fighting(forces: Sequence[Force], seats: list[Seat]) -> set[int]:
    return {force.side for force, seat in zip(forces, seats, strict=True) if not seat.conceded}


def require_free_to_concede(table: Table, side: int) -> None:
    least = table.setup.victory.forfeit_after
    if not table.broken[side] and least > max(table.turn - 1, 0):
        raise Illegal(
            "Conceding", f"A side may withdraw once it is Broken, or after {least} full turns."
        )


def agreed(spec: AnySpec, forces: Sequence[Force], seats: list[Seat]) -> tuple[int, str] | None:
    """The winner and the reason, once every seat that no bot plays wants a draw, or every person
    on the last side but one concedes. The seats of an earlier side to concede are marked so.
    """
    for side, army in enumerate(spec.sides):
        team = [seat for force, seat in zip(forces, seats, strict=True) if force.side == side]
        if {seat.wish for seat in team if seat.person is not None} == {CONCEDE}:
            others = _sides_fighting(forces, seats) - {side}
            if len(others) == 1:
                return others.pop(), f"{does(army.name, 'concedes')}."
            for seat in team:
                seat.wish = CONCEDED
    people = [(f.side, s.wish) for f, s in zip(forces, seats, strict=True) if not s.automatic]
    if set(people) == {(side, DRAW) for side in _sides_fighting(forces, seats)}:
        return NOBODY, "The players agree to a draw."
    return None


def end(battle: Battle, winner: int, reason: str, scores: list[int] | None = None) -> None:
    table = battle.table
    table.over, table.winner, table.reason = True, winner, reason
    table.fight, table.fights = None, []
    battle.steps.clear()
    battle.decision = None
    scored = {"scores": scores} if scores else {}
    battle.emit("result", {"winner": winner, "reason": reason, **scored})
