"""One battle by bots, with its report and its recording."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Unpack

from dagor.battles.checkpoints import Checkpoint
from dagor.battles.match import Match, ScenarioGiven, Setting, arrange
from dagor.battles.orders import BattleOrder, scenario_of
from dagor.battles.recordings import FORMAT, Recording
from dagor.battles.reports import BattleReport
from dagor.battles.shapes import AnyGame
from dagor.content.files import write_whole
from dagor.content.library import Library
from dagor.core.actions import NOBODY
from dagor.core.game import Event


@dataclass(frozen=True)
class Outcome:
    winner: str | None
    """A side's id, or None for a draw."""
    reason: str
    turns: int
    model_turns: int
    digest: str
    """A hash of the final state."""
    losses: dict[str, int]
    """Each side's models that are slain or fled at the end."""
    bots: tuple[str, ...]
    seed: int
    report: BattleReport = field(repr=False)


def play(
    scenario: ScenarioGiven,
    *,
    bots: str | Sequence[str] = "quick",
    seed: int | None = None,
    save: str | Path | None = None,
    **setting: Unpack[Setting],
) -> Outcome:
    """Let bots fight one battle, the first that `simulate` fights with the same seed.

    `scenario` is an id, a name, a file or a `BattleOrder`. `bots` follow its order of sides, and
    so do the `armies` that an open scenario needs: see `Setting`. The whole battle is
    written to `save`, if that is given, as JSON that is compressed if the name ends in `.gz`.
    Raises `BadInput` for what cannot be used.
    """
    match = arrange(scenario, bots, seed, **setting)
    battle, events, checkpoints = _watch(match, 0)
    players = [[f"The {bot} bot"] for bot in match.bots]
    table = battle.table
    outcome = Outcome(
        winner=None if table.winner == NOBODY else match.sides[table.winner],
        reason=table.reason,
        turns=table.turn,
        model_turns=table.model_turns,
        digest=battle.digest(),
        losses={side: table.losses(index) for index, side in enumerate(match.sides)},
        bots=match.bots,
        seed=match.seed,
        report=match.rules.report(match.scenario, events, "bots", players),
    )
    if save is not None:
        recording = _recording(match, 0, events, checkpoints)
        write_whole(Path(save), recording.written(Path(save).suffix.lower() == ".gz"))
    return outcome


def report_by_bots(
    order: BattleOrder, packs: Library, seed: int, bot: str = "quick"
) -> BattleReport:
    """Only the report of what `play` would fight with one kind of bot, for less work."""
    match = Match(scenario_of(order, packs), (bot,) * len(order.forces), seed)
    battle, bots = match.begin(0, listening=True)
    match.rules.play_out(battle, bots)
    players = [[f"The {bot} bot"] for bot in match.bots]
    return match.rules.report(match.scenario, battle.take_events(), "bots", players)


def record(match: Match, game: int) -> Recording:
    """Fight one game of a series, to be looked back on."""
    return _recording(match, game, *_watch(match, game)[1:])


def _recording(
    match: Match, game: int, events: list[Event], checkpoints: list[Checkpoint]
) -> Recording:
    return match.rules.recording(
        dagor="battle",
        format=FORMAT,
        fought="bots",
        players=[[f"The {bot} bot"] for bot in match.bots],
        seed=match.seed if game == 0 else None,
        scenario=match.scenario.document(),
        events=events,
        checkpoints=checkpoints,
    )


def _watch(match: Match, game: int) -> tuple[AnyGame, list[Event], list[Checkpoint]]:
    """Fight it, noting the checkpoint at the first pause of each turn and at the end."""
    battle, bots = match.begin(game, listening=True)
    events: list[Event] = [{"kind": "begun", "audience": None}]
    events += battle.take_events()
    checkpoints = []
    while battle.decision is not None:
        side, turn = battle.decision.side, battle.table.turn
        battle.act(side, bots[side].choose(battle.view(side)))
        events += battle.take_events()
        if battle.table.turn != turn or battle.decision is None:
            checkpoints.append(match.rules.checkpoint(battle.save(), len(events)))
    return battle, events, [each for each in checkpoints if each is not None]
