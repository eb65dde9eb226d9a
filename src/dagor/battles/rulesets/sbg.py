"""The Strategy Battle Game as a ruleset."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from dagor.battles.any_sitting import Snapshot
from dagor.battles.checkpoints import Checkpoint
from dagor.battles.reckoning import report_of
from dagor.battles.recordings import Recording, refuse_newer
from dagor.battles.reports import BattleReport
from dagor.battles.rulesets.ruleset import Fought, Ruleset
from dagor.battles.seats import Seat
from dagor.battles.sitting import Sitting
from dagor.battles.table_dice import Mode
from dagor.battles.tally import SLOWNESS
from dagor.bots import BOTS, make_bot
from dagor.bots.atlas import atlases
from dagor.bots.bot import Bot, play_out
from dagor.content.files import Source
from dagor.content.library import Library, library
from dagor.content.scenarios import Scenario, scenario_specs, shipped_scenario
from dagor.content.schema import ScenarioSpec
from dagor.core.dice import Dice
from dagor.core.game import Event
from dagor.games.sbg.battle import FORMAT, Battle

_MODEL_GAMES_A_SECOND = 20_000 / SLOWNESS


class StrategyBattleGame(Ruleset[Scenario]):
    id = Scenario.ruleset
    recording = Recording
    bots = BOTS

    def specs(self) -> list[ScenarioSpec]:
        return scenario_specs()

    def shipped(self, scenario_id: str, packs: Library | None = None) -> Scenario:
        return shipped_scenario(scenario_id).under(packs or library())

    def read(self, source: Source, packs: Library | None = None) -> Scenario:
        if isinstance(source.data, dict):
            source = replace(source, data={k: v for k, v in source.data.items() if k != "ruleset"})
        return Scenario(source, packs)

    def prepare(self, scenario: Scenario, long_run: bool) -> None:
        directions = atlases(scenario.setup)
        if long_run:
            directions.complete()

    def not_enforced(self, scenario: Scenario, side: int) -> list[str]:
        return [each.name for each in scenario.not_enforced(side)]

    def begin(self, scenario: Scenario, dice: Dice, listening: bool) -> Battle:
        return Battle.begin(scenario.setup, dice, listening)

    def bot(self, scenario: Scenario, bot_id: str, seed: int) -> Bot:
        return make_bot(bot_id, seed)

    def play_out(self, game: Battle, bots: list[Bot]) -> None:
        play_out(game, bots)

    def games_a_second(self, scenario: Scenario) -> float:
        return _MODEL_GAMES_A_SECOND / len(scenario.recruits)

    def sit(self, scenario: Scenario, seats: list[Seat], dice: Mode) -> Sitting:
        return Sitting.begin(scenario, seats, dice)

    def resume(self, scenario: Scenario, seats: list[Seat], snapshot: Snapshot) -> Sitting:
        return Sitting.resume(scenario, seats, snapshot)

    def restart_turn(self, scenario: Scenario, seats: list[Seat], start: Snapshot) -> Sitting:
        return Sitting.restart_turn(scenario, seats, start)

    def checkpoint(self, saved: dict[str, Any], after: int) -> Checkpoint:
        refuse_newer("This battle", saved["format"], FORMAT)
        return Checkpoint.of(saved["table"], after)

    def report(
        self,
        scenario: Scenario,
        events: Sequence[Event],
        fought: Fought,
        players: Sequence[Sequence[str]],
    ) -> BattleReport:
        return report_of(scenario, events, fought, players)
