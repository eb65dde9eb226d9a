"""Rolls that command points can change: making them, spending on them, and reading them."""

from __future__ import annotations

from collections.abc import Mapping

from dagor.campaigns.palantir.command import rating
from dagor.campaigns.palantir.orders import RollKind
from dagor.campaigns.palantir.state import Force, Roll
from dagor.campaigns.palantir.tables import row_of
from dagor.campaigns.palantir.war import War
from dagor.core.errors import Illegal
from dagor.games.sbg.text.wording import counted

COURAGE_PASSES = 10
YEARLY = ("temptation", "sustainment", "reinforcements", "allies")
MUSTERING: tuple[RollKind, ...] = ("reinforcements", "allies")
_LABELS: dict[RollKind, str] = {
    "temptation": "Courage against the Palantír",
    "sustainment": "Field sustainment",
    "reinforcements": "Reinforcements",
    "allies": "Allies",
    "movement": "Movement",
    "priority": "Priority",
    "defeat": "Courage to fight on",
}


def spies_on(war: War, faction: str) -> list[str]:
    """The factions that see its yearly rolls."""
    spies = (each for each in war.in_play if war.has_rule(each, "spies"))
    return [each for each in spies if war.faction(each).spies_on == faction]


def readers_of(war: War, roll: Roll) -> list[str]:
    force = war.state.forces.get(roll.force or "")
    seats = war.commanders(force) if force else [roll.faction]
    return [*seats, *spies_on(war, roll.faction)] if roll.kind in YEARLY else seats


def roll(
    war: War, faction: str, kind: RollKind, bonus: int = 0, force: Force | None = None
) -> Roll:
    """A test of Courage is two dice and the general's Courage. Any other roll is one die."""
    is_test = kind in ("temptation", "defeat")
    made = Roll(
        id=f"{kind}:{force.id if force else faction}",
        faction=faction,
        kind=kind,
        label=f"{_LABELS[kind]}: {force.name}" if force else _LABELS[kind],
        faces=[war.dice.d6() for _ in range(1 + is_test)],
        bonus=bonus + is_test * war.faction(faction).courage,
        force=force.id if force else None,
    )
    war.state.rolls.append(made)
    return made


def rolls_of(war: War, faction: str) -> list[Roll]:
    return [each for each in war.state.rolls if each.faction == faction]


def habitual_spending(war: War, faction: str) -> dict[str, int]:
    """What the standing orders would spend on the open rolls."""
    left, spending = rating(war, faction), dict[str, int]()
    for habit in war.state.realms[faction].standing.habits:
        for each in (each for each in rolls_of(war, faction) if each.kind == habit.roll):
            short = habit.at_least - each.total - spending.get(each.id, 0)
            if 0 < short <= min(habit.most, left - habit.keep):
                spending[each.id] = spending.get(each.id, 0) + short
                left -= short
    return spending


def spend(war: War, faction: str, spending: Mapping[str, int] | None) -> None:
    """With None, as the standing orders say."""
    spending = habitual_spending(war, faction) if spending is None else spending
    own = {each.id: each for each in rolls_of(war, faction)}
    if strangers := spending.keys() - own.keys():
        raise Illegal("Command points", f"You have no roll {min(strangers)[:80]!r} to change.")
    cost, has = sum(map(abs, spending.values())), rating(war, faction)
    if cost > has:
        raise Illegal("Command points", f"That takes {counted(cost, 'point')}, and you have {has}.")
    for id, amount in spending.items():
        own[id].spent = amount
    war.state.realms[faction].spent += cost


def result_of(war: War, roll: Roll, total: int | None = None) -> int:
    """Points, a percentage, hexes, the score for priority, or 1 for a test that is passed."""
    total, tables = roll.total if total is None else total, war.tables
    match roll.kind:
        case "temptation" | "defeat":
            return int(total >= COURAGE_PASSES)
        case "sustainment":
            return row_of(tables.sustainment, total)
        case "reinforcements":
            return row_of(tables.reinforcements, total) * war.faction(roll.faction).levy // 100
        case "allies":
            return row_of(tables.allies, total)
        case "movement":
            return row_of(tables.movement, total)
    return total


def meaning_of(war: War, roll: Roll, total: int | None = None) -> str:
    result = result_of(war, roll, total)
    match roll.kind:
        case "temptation":
            return "the general resists" if result else "the general must send a force after it"
        case "defeat":
            return "the army fights on" if result else "the army disbands"
        case "sustainment":
            return f"{result}% of its points are lost" if result else "nothing is lost"
        case "reinforcements" | "allies":
            return f"{result} points" if result else "none come"
        case "movement":
            return f"{result:+} hex{'es' * (abs(result) != 1)}" if result else "its usual move"
    return f"a score of {result}"


def announce(war: War, roll: Roll) -> None:
    """Once its total is final."""
    parts = [" + ".join(map(str, roll.faces)), f"{roll.bonus:+}" * bool(roll.bonus)]
    parts.append(f"{roll.spent:+} for command points" * bool(roll.spent))
    working = ", ".join(filter(None, parts))
    text = f"{war.name_of(roll.faction)}. {roll.label} ({working}): {meaning_of(war, roll)}."
    war.tell("roll", text, readers_of(war, roll), roll=roll.kind, faces=roll.faces)
