"""The lines of the log, and the ways of writing one that every kind of event shares."""

from dataclasses import dataclass, field
from typing import Literal

from dagor.core.actions import NOBODY
from dagor.core.game import Event
from dagor.games.sbg.setup import Setup
from dagor.games.sbg.text.dice import Roll
from dagor.games.sbg.text.grammar import does
from dagor.games.sbg.text.wording import name_of

Level = Literal["turn", "phase", "fight", "line"]


@dataclass
class Line:
    text: str
    side: int | None = None
    rolls: list[Roll] = field(default_factory=list)
    grave: bool = False
    """It changes the course of the battle."""
    level: Level = "line"
    models: list[int] = field(default_factory=list)
    """Those that it is about."""


class Chronicle:
    """Lines being written. A subclass tells an event of the kind `a-b` in `on_a_b`."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.lines: list[Line] = []
        self._tallies: dict[tuple[str, int], Line] = {}
        self._shot: Line | None = None

    def _name(self, event: Event, key: str = "model") -> str:
        return name_of(self.setup.kits[event[key]])

    def _side_name(self, side: int) -> str:
        return self.setup.sides[side].name

    def _head(self, level: Level, text: str) -> None:
        self.lines.append(Line(text, level=level))
        self._tallies.clear()

    def _tell(self, event: Event, deed: str, *rolls: Roll, grave: bool = False) -> Line:
        """A line about the event's model."""
        kit = self.setup.kits[event["model"]]
        models = [event[key] for key in ("model", "target") if event.get(key, NOBODY) != NOBODY]
        text = f"{name_of(kit)} {deed}."
        self.lines.append(Line(text, kit.side, list(rolls), grave, models=models))
        return self.lines[-1]

    def _tally(self, what: str, event: Event) -> tuple[Line, int]:
        """The one line for all a side's deeds of a kind, and how many models it now covers."""
        side = self.setup.kits[event["model"]].side
        if (what, side) not in self._tallies:
            self.lines.append(Line("", side))
            self._tallies[what, side] = self.lines[-1]
        line = self._tallies[what, side]
        if event["model"] not in line.models:
            line.models.append(event["model"])
        return line, len(line.models)

    def _summarise(self, event: Event, verb: str, alone: str) -> None:
        line, count = self._tally(verb, event)
        side = self._side_name(self.setup.kits[event["model"]].side)
        line.text = (
            f"{does(side, verb)} {count} models." if count > 1 else f"{self._name(event)} {alone}."
        )
