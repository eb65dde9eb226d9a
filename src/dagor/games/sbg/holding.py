"""Who is beaten, and who has the field, when one side holds it against all the others."""

from __future__ import annotations

from dagor.core.actions import NOBODY
from dagor.games.sbg.table import Table


def is_at_a_quarter(table: Table, side: int) -> bool:
    if side in table.setup.victory.last_stand:
        return table.left(side) == 0
    return 4 * table.left(side) <= len(table.armies[side])


def has_steadfast(table: Table, side: int) -> bool:
    for model in table.armies[side]:
        if model.kit.steadfast and not model.lost:
            return True
    return False


def is_beaten(table: Table, side: int) -> bool:
    return is_at_a_quarter(table, side) and not has_steadfast(table, side)


def attackers_left(table: Table) -> list[int]:
    holder = table.setup.victory.holder
    sides = range(len(table.armies))
    return [side for side in sides if side != holder and not is_beaten(table, side)]


def is_settled(table: Table) -> bool:
    holder = table.setup.victory.holder
    return holder != NOBODY and (is_beaten(table, holder) or not attackers_left(table))


def worth_slain(table: Table, side: int) -> int:
    """Of the holder's models and mounts, by one attacker's."""
    kits, holder, worth = table.setup.kits, table.setup.victory.holder, 0
    for model in table.models:
        slain = model.slain and model.kit.side == holder and model.slain_by != NOBODY
        if slain and kits[model.slain_by].side == side:
            worth += model.kit.worth
    return worth


def verdict(table: Table) -> tuple[int, str]:
    """Whatever is not an attacker's win is the holder's."""
    sides, holder = table.setup.sides, table.setup.victory.holder
    name, attackers = sides[holder].name, attackers_left(table)
    if not attackers:
        foes = sides[1 - holder].name if len(sides) == 2 else "every attacker"
        if is_beaten(table, holder):
            return holder, f"All are beaten together, which leaves the field to {name}."
        return holder, f"It is a defeat for {foes}."
    if not is_beaten(table, holder):
        return holder, f"{name} held out for {table.turn} turns."
    if len(attackers) == 1:
        return attackers[0], f"It is a defeat for {name}."
    worths = [worth_slain(table, side) for side in attackers]
    told = ", ".join([f"{sides[side].name} {worths[at]}" for at, side in enumerate(attackers)])
    return attackers[worths.index(max(worths))], f"It is a defeat for {name}. Points slain: {told}."
