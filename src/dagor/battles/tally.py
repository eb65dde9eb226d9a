"""The totals of many games, which take the same memory however many there are."""

from __future__ import annotations

from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist

from dagor.battles.shapes import AnyTable
from dagor.core.actions import NOBODY
from dagor.games.sbg import battle

COMPILED = not battle.__file__.endswith(".py")
SLOWNESS = 1 if COMPILED else 20
"""Roughly how many times as long as the compiled engine this one takes."""
Z = NormalDist().inv_cdf(0.975)
"""The standard errors either side of an estimate that make a 95% interval."""


@dataclass
class Tally:
    sides: list[str]
    bots: tuple[str, ...]
    seed: int
    wins: dict[str, int]
    games: int = 0
    draws: int = 0
    turn_capped: int = 0
    """The draws that only the house limit on turns ended."""
    model_turns: int = 0
    cpu_seconds: float = 0.0
    """Deployment and play, bots included, summed over all workers."""
    compiled: bool = COMPILED

    def count(self, table: AnyTable) -> None:
        """Add a finished game."""
        self.games += 1
        if table.winner == NOBODY:
            self.draws += 1
        else:
            self.wins[self.sides[table.winner]] += 1
        self.turn_capped += table.turn_capped
        self.model_turns += table.model_turns

    def add(self, other: Tally) -> None:
        self.compiled = other.compiled and (self.compiled or not self.games)
        self.games += other.games
        for side, wins in other.wins.items():
            self.wins[side] += wins
        self.draws += other.draws
        self.turn_capped += other.turn_capped
        self.model_turns += other.model_turns
        self.cpu_seconds += other.cpu_seconds

    def interval(self, count: int) -> tuple[float, float]:
        """The 95% Wilson interval for the chance of something seen in `count` of the games."""
        return wilson(count, self.games)


def wilson(count: float, games: int) -> tuple[float, float]:
    weight = games + Z**2
    centre = (count + Z**2 / 2) / weight
    spread = Z * sqrt(count * (games - count) / games + Z**2 / 4) / weight
    return max(0.0, centre - spread), min(1.0, centre + spread)
