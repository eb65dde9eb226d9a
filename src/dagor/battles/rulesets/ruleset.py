"""A set of rules, as the simulator, the seats and storage use it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Generic, Literal, TypeVar

from dagor.battles.any_sitting import AnySitting, Snapshot
from dagor.battles.checkpoints import Checkpoint
from dagor.battles.recordings import Recording
from dagor.battles.reports import BattleReport
from dagor.battles.seats import Seat
from dagor.battles.shapes import AnyBot, AnyGame, AnyScenario, AnySpec
from dagor.battles.table_dice import Mode
from dagor.bots import BOTS, BotKind
from dagor.content.files import Source
from dagor.content.library import Library
from dagor.content.names import Catalogue
from dagor.core.dice import Dice
from dagor.core.errors import BadInput
from dagor.core.game import Event

ScenarioT = TypeVar("ScenarioT", bound=AnyScenario)
Fought = Literal["screen", "bots"]


class Ruleset(ABC, Generic[ScenarioT]):
    id: ClassVar[str]
    """What its scenarios give as their `ruleset`."""
    recording: ClassVar[type[Recording]]
    """The form of its games' files."""
    bots: ClassVar[list[BotKind]] = [kind for kind in BOTS if kind.effort is None]
    """Those that can play it."""

    # Its scenarios

    @abstractmethod
    def specs(self) -> Sequence[AnySpec]:
        """Those that Dagor ships."""

    @abstractmethod
    def shipped(self, scenario_id: str, packs: Library | None = None) -> ScenarioT: ...

    @abstractmethod
    def read(self, source: Source, packs: Library | None = None) -> ScenarioT:
        """From a user's file, or from a scenario's `document`. Raises `BadInput`."""

    def prepare(self, scenario: ScenarioT, long_run: bool) -> None:
        """Work out beforehand what its games would otherwise stall on."""

    def not_enforced(self, scenario: ScenarioT, side: int) -> list[str]:
        """The names of a side's rules that are only shown."""
        return []

    # Games by bots

    @abstractmethod
    def begin(self, scenario: ScenarioT, dice: Dice, listening: bool) -> AnyGame:
        """A new game at its first pause. It keeps events if `listening`."""

    def bot_called(self, scenario: ScenarioT, name: str) -> str:
        """The id of a bot as people type it. Raises `BadInput` unless it can play."""
        kind = Catalogue("bot", BOTS).find(name)
        if kind not in self.bots:
            others = " or ".join(each.id for each in self.bots)
            raise BadInput(f"The {kind.id} bot does not play {scenario.spec.name}. Use {others}.")
        return kind.id

    @abstractmethod
    def bot(self, scenario: ScenarioT, bot_id: str, seed: int) -> AnyBot: ...

    @abstractmethod
    def play_out(self, game: Any, bots: list[Any]) -> None:
        """Let one bot for each side play until the game is over."""

    @abstractmethod
    def games_a_second(self, scenario: ScenarioT) -> float:
        """Roughly. It sizes pools and batches, and no result depends on it."""

    # Games with people

    @abstractmethod
    def sit(self, scenario: ScenarioT, seats: list[Seat], dice: Mode) -> AnySitting: ...

    @abstractmethod
    def resume(self, scenario: ScenarioT, seats: list[Seat], snapshot: Snapshot) -> AnySitting:
        """At the very pause of a snapshot. Raises `UnreadableSteps`, or other `BadInput`."""

    @abstractmethod
    def restart_turn(self, scenario: ScenarioT, seats: list[Seat], start: Snapshot) -> AnySitting:
        """When the latest snapshot cannot be read, from the one that opened its turn."""

    # Looking back

    @abstractmethod
    def checkpoint(self, saved: dict[str, Any], after: int) -> Checkpoint | None:
        """What a recording keeps of a saved game, if its events are not enough."""

    @abstractmethod
    def report(
        self,
        scenario: ScenarioT,
        events: Sequence[Event],
        fought: Fought,
        players: Sequence[Sequence[str]],
    ) -> BattleReport: ...
