"""The half of a ruleset that faces the pages: its words, its pictures and its templates."""

from abc import ABC, abstractmethod
from typing import Any, Generic, NoReturn, cast

from dagor.battles.recordings import Recording
from dagor.battles.rulesets.ruleset import ScenarioT
from dagor.core.errors import BadInput
from dagor.core.game import Event, is_visible
from dagor.web import storage
from dagor.web.commands import Aim, Selection
from dagor.web.replays.steps import Step
from dagor.web.shown.history import Passage
from dagor.web.shown.minigames import Board, MiniState, Scene
from dagor.web.shown.offers import Reach
from dagor.web.shown.previews import Preview
from dagor.web.shown.scenario import Briefing
from dagor.web.shown.sheet import Sheet
from dagor.web.shown.state import Position, State

# The API answers with these very classes, and leaves out whatever a subclass would add.
AnyBriefing = Briefing | Board
AnyState = State | MiniState
AnyPosition = Position | Scene


class Presenter(ABC, Generic[ScenarioT]):
    """A `player` of None is a spectator. Nothing is shown but what their view holds."""

    table_page = "dagor/table.html"
    replay_page = "dagor/replay.html"

    @abstractmethod
    def briefing(self, scenario: ScenarioT) -> AnyBriefing:
        """All that never changes in a game."""

    @abstractmethod
    def state(self, game: storage.OpenGame, player: int | None) -> AnyState: ...

    @abstractmethod
    def answers(
        self, game: storage.OpenGame, player: int | None, model: int | None
    ) -> list[dict[str, Any]]:
        """Legal actions, for a program that plays a seat; none if it is not asked."""

    @abstractmethod
    def told(
        self,
        scenario: ScenarioT,
        sequence: int,
        turn: int,
        phase: str,
        events: list[Event],
        cued: bool,
    ) -> list[Passage]:
        """One entry's events, which began in `turn` and `phase`. Only if `cued` is it animated."""

    def passages(self, game: storage.OpenGame, after: int, player: int | None) -> list[Passage]:
        """The entries after a revision. From the very start there are no cues, only the log."""
        side, scenario = game.sitting.side_of(player), self.scenario_of(game)
        return [
            passage
            for sequence, turn, phase, events in storage.events_after(game, after)
            for seen in [[event for event in events if is_visible(event, side)]]
            for passage in self.told(scenario, sequence, turn, phase, seen, after > 0)
        ]

    def scenario_of(self, game: storage.OpenGame) -> ScenarioT:
        return cast(ScenarioT, game.scenario)

    # On the measured table

    def preview(self, game: storage.OpenGame, player: int, aim: Aim) -> Preview:
        _refuse(game)

    def reach(self, game: storage.OpenGame, player: int, selection: Selection) -> Reach:
        _refuse(game)

    def sheet(self, game: storage.OpenGame, player: int | None, model: int) -> Sheet:
        _refuse(game)

    # In a replay

    @abstractmethod
    def steps(self, scenario: ScenarioT, events: list[Event]) -> list[Step]: ...

    @abstractmethod
    def position(self, scenario: ScenarioT, recording: Recording, after: int) -> AnyPosition:
        """The table once so many events had happened. No rule is run."""

    @abstractmethod
    def walk_through(self, scenario: ScenarioT, recording: Recording, name: str) -> None:
        """Raise `BadInput` unless every moment of the file called `name` can be drawn."""


def _refuse(game: storage.OpenGame) -> NoReturn:
    raise BadInput(f"{game.scenario.spec.name} is not played on the measured table.")
