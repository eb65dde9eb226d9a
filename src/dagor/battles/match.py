"""A scenario, its bots and a seed: all that decides a series of games."""

from __future__ import annotations

import logging
import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, TypedDict, Unpack

from dagor.battles.orders import SUITED, BattleOrder, BattleTerms, GeneratedBoard, scenario_of
from dagor.battles.points import ArmyGiven, forces_of
from dagor.battles.rulesets import all_specs, ruleset_in, ruleset_of, scenario_given
from dagor.battles.rulesets.ruleset import Ruleset
from dagor.battles.shapes import AnyBot, AnyGame, AnyScenario
from dagor.battles.tally import SLOWNESS
from dagor.bots import EFFORTS
from dagor.content import files
from dagor.content.files import Source
from dagor.content.group_packs import library_with
from dagor.content.names import Catalogue, Named
from dagor.content.open_scenarios import OpenScenario, load_open_scenario, open_scenarios
from dagor.content.scenarios import Scenario, names_a_file
from dagor.content.song.scenarios import (
    RULESET,
    SkirmishScenario,
    read_skirmish,
    shipped_skirmish,
    skirmish_specs,
)
from dagor.content.song.warbands import Warband, warband_given
from dagor.core.dice import SeededDice
from dagor.core.errors import BadInput

ScenarioGiven = str | Path | AnyScenario | BattleOrder


class Setting(TypedDict, total=False):
    """What `play` and `simulate` may be told besides the scenario. All but `packs` are for an
    open one, such as `pitched-battle`.
    """

    armies: Sequence[ArmyGiven | Warband]
    """For each side, an `Army`, a force, a list's file, or a faction for its example army. In
    Song of Blades and Heroes, a warband, its file, or the name of a ready-made one.
    """
    board: str | None
    """A kind of generated board."""
    board_seed: int | None
    """Left out, the seed of the games."""
    board_size: tuple[float, float] | None
    packs: Sequence[str | Path]


@dataclass(frozen=True)
class Match:
    scenario: AnyScenario
    bots: tuple[str, ...]
    """A bot's id for each side."""
    seed: int

    @cached_property
    def rules(self) -> Ruleset[Any]:
        return ruleset_of(self.scenario)

    @property
    def sides(self) -> list[str]:
        return [side.id for side in self.scenario.spec.sides]

    @property
    def games_a_second(self) -> float:
        """Roughly, on one core. No result depends on it."""
        return 1.0 / (1.0 / self.rules.games_a_second(self.scenario) + thinking_time(self.bots))

    def begin(self, game: int, listening: bool = False) -> tuple[AnyGame, list[AnyBot]]:
        """One game of the series, and its bots. No other game has any bearing on it."""
        rules, scenario = self.rules, self.scenario
        begun = rules.begin(scenario, SeededDice(self.seed, f"game {game}"), listening)
        seeds = SeededDice(self.seed, f"bots of game {game}")
        return begun, [rules.bot(scenario, bot, seeds.below(1 << 32)) for bot in self.bots]

    def fight(self, game: int) -> AnyGame:
        """Play one game of the series to its end."""
        begun, bots = self.begin(game)
        self.rules.play_out(begun, bots)
        return begun


def thinking_time(bots: Sequence[str]) -> float:
    """Roughly the seconds for which these bots search in one game."""
    return SLOWNESS * sum(EFFORTS[bot].seconds_a_game for bot in bots if bot in EFFORTS)


def arrange(
    scenario: ScenarioGiven,
    bots: str | Sequence[str],
    seed: int | None,
    **setting: Unpack[Setting],
) -> Match:
    """A match from names as people type them. One bot plays every side; no seed means any."""
    seed = secrets.randbelow(1_000_000_000) if seed is None else seed
    scenario = _scenario(scenario, seed, **setting)
    names = bots.split(",") if isinstance(bots, str) else bots
    ids = tuple(ruleset_of(scenario).bot_called(scenario, name) for name in names)
    sides = [side.name for side in scenario.spec.sides]
    if len(ids) == 1:
        ids *= len(sides)
    if len(ids) != len(sides):
        raise BadInput(
            f"{scenario.spec.name} has {len(sides)} sides ({', '.join(sides)}), but {len(ids)} "
            "bots were named. Name one for each side, or one for all."
        )
    return Match(scenario, ids, seed)


def _scenario(
    given: ScenarioGiven,
    seed: int,
    *,
    armies: Sequence[ArmyGiven | Warband] = (),
    board: str | None = None,
    board_seed: int | None = None,
    board_size: tuple[float, float] | None = None,
    packs: Sequence[str | Path] = (),
) -> AnyScenario:
    known = library_with(packs)
    chosen = {"kind": board, "seed": board_seed, "size": board_size}
    chosen = {key: value for key, value in chosen.items() if value is not None}
    if armies and not chosen and (skirmish := skirmish_in(given)):
        skirmish = skirmish.between([_warband(army) for army in armies])
        if skirmish.mismatch:
            logging.getLogger(__name__).warning("The warbands are unequal. %s", skirmish.mismatch)
        return skirmish
    if isinstance(given, str | Path) and _is_open(given, bool(armies)):
        plan = load_open_scenario(given)
        if not armies:
            raise BadInput(f"{plan.name} needs an army for each side: give --army for each.")
        wish = Source("The board", {"kind": SUITED, "seed": seed} | chosen).parse(GeneratedBoard)
        terms = BattleTerms(board=wish if chosen or plan.board is None else None)
        if any(isinstance(army, Warband) for army in armies):
            raise BadInput(f"{plan.name} is played with armies, and not with warbands.")
        forces = forces_of([army for army in armies if not isinstance(army, Warband)], known)
        return scenario_of(BattleOrder(scenario=plan, forces=forces, terms=terms), known)
    scenario: AnyScenario
    if isinstance(given, BattleOrder):
        scenario = scenario_of(given, known)
    elif isinstance(given, str | Path):
        scenario = scenario_given(given, known)
    else:
        scenario = given.under(known) if packs and isinstance(given, Scenario) else given
    if armies or chosen:
        raise BadInput(
            f"{scenario.spec.name} has its own forces and board. To choose yours, play "
            f"{open_scenarios().all()[0].id} or another scenario for armies."
        )
    return scenario


def skirmish_in(given: ScenarioGiven) -> SkirmishScenario | None:
    """The scenario, if it is one whose armies are warbands."""
    if isinstance(given, str | Path) and names_a_file(given):
        source = files.read(Path(given))
        return read_skirmish(source) if ruleset_in(source.data).id == RULESET else None
    if isinstance(given, str):
        spec = Catalogue("scenario", skirmish_specs()).get(given)
        return None if spec is None else shipped_skirmish(spec.id)
    return given if isinstance(given, SkirmishScenario) else None


def _warband(army: ArmyGiven | Warband) -> Warband:
    if not isinstance(army, str | Path | Warband):
        raise BadInput("Song of Blades and Heroes is played with warbands, and not with armies.")
    return warband_given(army)


def _is_open(name: str | Path, with_armies: bool) -> bool:
    if names_a_file(name):
        return with_armies
    shelf = Catalogue[Named]("scenario", [*all_specs(), *open_scenarios().all()])
    return isinstance(shelf.find(str(name)), OpenScenario)
