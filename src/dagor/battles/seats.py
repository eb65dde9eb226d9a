"""The seats of a battle: one for each force of each side, played by a person or by a bot."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import lru_cache

from dagor.battles.shapes import AnyScenario
from dagor.bots.standing_orders import DEFAULTS
from dagor.content.scenarios import Scenario
from dagor.core.actions import NOBODY
from dagor.games.sbg.text.wording import listed

_SMALL_WORDS = ("and", "of", "the")

CONCEDED = "conceded"
"""Marks the seats of a side that has left a battle which others are still fighting."""


@dataclass(frozen=True)
class Force:
    """The models of one side that share a `group`, with all that they ride or carry."""

    side: int
    name: str
    models: frozenset[int]


@dataclass
class Seat:
    """With neither a player nor a bot it is open, and the battle waits for someone to take it."""

    player: int | None = None
    """Whoever holds it, by any number that tells people apart."""
    bot: str | None = None
    """The bot that plays it, for its holder if it has one."""
    orders: dict[str, str] = field(default_factory=dict)
    """The mode of each standing order that has been set."""
    wish: str = ""
    """The ending that its player has proposed in this turn, if any; or for good, `CONCEDED`."""

    @property
    def conceded(self) -> bool:
        return self.wish == CONCEDED

    @property
    def automatic(self) -> bool:
        """Nobody is waited for: a bot plays it, or its side has given up."""
        return bool(self.bot) or self.conceded

    @property
    def person(self) -> int | None:
        """The player who plays it."""
        return None if self.automatic else self.player

    @property
    def modes(self) -> dict[str, str]:
        return DEFAULTS | self.orders


@lru_cache(maxsize=32)
def forces_of(scenario: AnyScenario) -> tuple[Force, ...]:
    """In the order in which they are listed. A seat's number is its force's place here."""
    if not isinstance(scenario, Scenario):
        sides = enumerate(scenario.spec.sides)
        return tuple(Force(side, army.name, frozenset()) for side, army in sides)
    members: dict[tuple[int, str | None], list[int]] = {}
    for recruit in scenario.recruits:
        base = recruit
        while base.host != NOBODY:
            base = scenario.recruits[base.host]
        members.setdefault((base.side, base.group), []).append(recruit.id)
    owners = [side for side, _ in members]
    return tuple(
        Force(side, _name(scenario, side, group, owners.count(side) == 1), frozenset(models))
        for (side, group), models in members.items()
    )


def _name(scenario: Scenario, side: int, group: str | None, alone: bool) -> str:
    army = scenario.spec.sides[side].name
    if alone:
        return army
    words = (group or "main force").replace("-", " ").split()
    title = " ".join(word if word in _SMALL_WORDS else word.capitalize() for word in words)
    return f"{title} ({army})"


def seats_named(scenario: AnyScenario, seats: list[int]) -> str:
    """`Good` for all the seats of that side, and else the forces one by one."""
    forces, names = forces_of(scenario), []
    for side, army in enumerate(scenario.spec.sides):
        whole = [number for number, force in enumerate(forces) if force.side == side]
        part = [forces[number].name for number in whole if number in seats]
        names += [army.name] if len(part) == len(whole) else part
    return listed(names)


def by_side(scenario: AnyScenario, sides: list[Seat]) -> list[Seat]:
    """Seats for every force, given who plays each side."""
    return [Seat(sides[force.side].player, sides[force.side].bot) for force in forces_of(scenario)]
