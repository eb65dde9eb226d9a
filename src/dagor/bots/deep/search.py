"""Choosing among a few plans by rollouts: all get some, and the better half go on."""

from __future__ import annotations

from dataclasses import dataclass

from dagor.bots.deep.rollouts import FULL_SIZE, Position
from dagor.bots.deep.stances import USUAL, Stance, Standing
from dagor.core.actions import Action
from dagor.core.dice import SeededDice
from dagor.games.sbg.battle import View

_MARGIN = 0.6
"""The weight of the margin beside the result. It tells plans apart in far fewer games."""
_DOUBT = 12.0
"""A plan is taken to be average until it has about so many rollouts."""
_HABIT = 0.06
"""By how much another plan must beat the first, which is the one that needs no search."""
_FIRST_ROUND = 3
_SURE = 8
"""A first plan that wins so many rollouts running needs no more."""


@dataclass
class Trial:
    stance: Stance = USUAL
    first: Action | None = None
    games: int = 0
    won: float = 0.0
    score: float = 0.0


def search(view: View, trials: list[Trial], rollouts: float, seed: int) -> list[Trial]:
    """The best of them, then its nearest rival if it had one.

    With too few `rollouts` for all, only the earliest are tried.
    """
    usual, side, turn = trials[0], view.side, view.table.turn
    if len(trials) < 2 or rollouts <= 0:
        return [usual]
    position, left = Position(view.imagine(SeededDice(seed))), rollouts * FULL_SIZE

    def play(trial: Trial) -> int:
        # Every plan's nth rollout has the same dice.
        dice = SeededDice(seed, f"turn {turn}, rollout {trial.games}")
        ending = position.roll_out(dice, Standing(trial.stance, side, turn), trial.first)
        trial.games += 1
        trial.won += ending.result(side)
        trial.score += ending.result(side) + _MARGIN * ending.margin(side)
        return ending.work

    def promise(trial: Trial) -> float:
        return (trial.score + _DOUBT * average) / (trial.games + _DOUBT) + _HABIT * (trial is usual)

    size = play(usual)
    left -= size
    running = trials[: int(left / size / (2 * _FIRST_ROUND))]
    rounds = (len(running) - 1).bit_length() if len(running) > 1 else 0
    for to_go in range(rounds, 0, -1):
        until = left - left / to_go
        while left > until:
            left -= sum(map(play, running))
            if usual.won == usual.games >= _SURE:
                return [usual]
        average = usual.score / usual.games
        rivals = sorted(running[1:], key=promise, reverse=True)
        running = [usual, *rivals[: max(len(rivals) // 2, 1)]]
    return sorted(running, key=promise, reverse=True)[:2] if rounds else [usual]
