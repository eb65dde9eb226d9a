"""Jobs for a worker process that change nothing: a suggestion, and who was winning when."""

from __future__ import annotations

import zlib
from dataclasses import dataclass

from dagor.battles.checkpoints import Checkpoint
from dagor.battles.packing import unpacked
from dagor.battles.sitting import Sitting
from dagor.battles.stand_in import SHARE
from dagor.battles.thinking import Job, saved_scenario
from dagor.bots.deep.advice import Advice, advise
from dagor.bots.deep.bot import MIDDLING
from dagor.bots.deep.rollouts import FULL_SIZE, Position
from dagor.content.scenarios import Scenario
from dagor.core.actions import NOBODY
from dagor.core.dice import SeededDice
from dagor.games.sbg.battle import Battle
from dagor.games.sbg.quarry import guess_quarries
from dagor.games.sbg.turn import BeginTurn

_ADVISER = MIDDLING.times(2.0 * SHARE)
_ROLLOUTS = 400 * SHARE
"""Of full size, for a whole battle's chances."""
_FEWEST, _MOST = 4, 200
_MOST_TURNS = 40


@dataclass
class Asking:
    job: Job
    player: int


@dataclass
class Hindsight:
    scenario: str
    """Its document, as JSON text."""
    checkpoints: list[Checkpoint]


@dataclass
class Outlook:
    """How the games that bots played on from the start of a turn ended."""

    turn: int
    games: int
    wins: list[int]
    """Each side's."""


def suggest(asking: Asking) -> Advice:
    """The same pause always gets the same advice. Raises `Illegal` unless the player is asked."""
    job = asking.job
    sitting = Sitting.resume(_scenario(job.scenario), job.seats, unpacked(job.snapshot))
    sitting.view_for_orders(asking.player, [])
    with sitting.routing.view(sitting.hand_of(asking.player)) as view:
        return advise(view, zlib.crc32(job.scenario.encode()), _ADVISER)


def outlooks(hindsight: Hindsight) -> list[Outlook]:
    """For each turn; of a very long battle, for every second or third."""
    setup = _scenario(hindsight.scenario).setup
    firsts = {each.turn: each for each in reversed(hindsight.checkpoints[:-1]) if each.turn}
    turns = sorted(firsts)[:: len(firsts) // _MOST_TURNS + 1]
    found, left = [], _ROLLOUTS * FULL_SIZE
    for place, turn in enumerate(turns):
        battle = Battle(firsts[turn].table_to_play(setup), SeededDice(0), False)
        battle.table.turn -= 1
        battle.quarries = guess_quarries(battle.table, NOBODY)
        battle.push(BeginTurn())
        position, outlook = Position(battle), Outlook(turn, 0, [0 for _ in setup.sides])
        # Early turns have the longest games, and so a larger part of what is left.
        until = left - left * 2.0 / (len(turns) - place + 1)
        while outlook.games < _FEWEST or (left > until and outlook.games < _MOST):
            ending = position.roll_out(SeededDice(outlook.games, "hindsight"))
            left, outlook.games = left - ending.work, outlook.games + 1
            if ending.table.winner != NOBODY:
                outlook.wins[ending.table.winner] += 1
        found.append(outlook)
    return found


def _scenario(document: str) -> Scenario:
    scenario = saved_scenario(document)
    assert isinstance(scenario, Scenario)
    return scenario
