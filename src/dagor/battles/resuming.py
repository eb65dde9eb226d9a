"""Taking up an unfinished battle from its file, at the start of the turn that it had reached."""

from __future__ import annotations

from typing import Any

from dagor.battles.checkpoints import Checkpoint
from dagor.battles.recordings import Recording
from dagor.battles.seats import Seat
from dagor.battles.sitting import Sitting
from dagor.battles.table_dice import Mode
from dagor.bots import make_bot
from dagor.content.scenarios import Scenario
from dagor.core.actions import NOBODY
from dagor.core.dice import SeededDice
from dagor.core.game import Event
from dagor.games.sbg.battle import FORMAT, Battle
from dagor.games.sbg.quarry import guess_quarries
from dagor.games.sbg.table import Table

_LARGEST = 1_000_000
_LONGEST = 2_000


def resumed(scenario: Scenario, recording: Recording, seats: list[Seat], dice: Mode) -> Sitting:
    """The recording must have a `position`. An edited one may raise anything at all."""
    table = _checked(recording.position, Table(scenario.setup).save(in_full=True))
    marks = (each for each in recording.checkpoints if each.turn == table["turn"])
    checkpoint = next(marks)
    if Checkpoint.of(table, checkpoint.after) != checkpoint or table["over"] or not table["turn"]:
        raise ValueError("The position is not the one that its replay shows.")
    past = recording.events[: checkpoint.after]
    quarries = _quarries(Table.load(scenario.setup, table), past)
    saved = {"format": FORMAT, "table": table, "quarries": quarries}
    # Whatever else is wrong with it is better found now than in the middle of the game.
    trial = Battle.restart_turn(scenario.setup, saved, SeededDice(0))
    bots = [make_bot("quick", 0) for _ in scenario.spec.sides]
    while (asked := trial.decision) is not None and trial.table.turn == table["turn"]:
        trial.act(asked.side, bots[asked.side].choose(trial.view(asked.side)))
    return Sitting.take_up(scenario, seats, saved, past, dice)


def _checked(given: Any, usual: Any) -> Any:
    """With the usual keys alone, each of the usual type. One that is missing keeps its default."""
    if isinstance(usual, dict):
        # The turn begins again, so no fight is under way.
        kept = [key for key in usual if key in given and key not in ("fight", "fights")]
        return usual | {key: _checked(given[key], usual[key]) for key in kept}
    if isinstance(usual, list) and usual and isinstance(usual[0], dict):
        return [_checked(*pair) for pair in zip(given, usual, strict=True)]
    if isinstance(usual, float):
        given = float(given)
    parts = given if isinstance(usual, list) else [given]
    if type(given) is not type(usual) or len(parts) > _LONGEST or not all(map(_is_modest, parts)):
        raise ValueError(given)
    return given


def _is_modest(value: Any) -> bool:
    return len(value) <= _LONGEST if isinstance(value, str) else abs(value) <= _LARGEST


def _quarries(table: Table, past: list[Event]) -> list[list[int]]:
    """A file lacks the other sides' secrets, so their hunters are given quarries afresh."""
    named = [[event["model"], event["target"]] for event in past if event["kind"] == "quarry"]
    hunters = {hunter for hunter, _ in named}
    unmet = [pair for pair in named if pair[1] not in table.models[pair[0]].hunted]
    return unmet + [pair for pair in guess_quarries(table, NOBODY) if pair[0] not in hunters]
