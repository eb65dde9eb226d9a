"""What a battle came to, however it was fought: on screen, on a real table, or by bots."""

from __future__ import annotations

from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

Count = Annotated[int, Field(ge=0)]
Way = Literal["fell", "fled", "left"]
"""`left` is by a way out that the scenario allows, and is no loss."""


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Departure(_Part):
    """One model's going off the table."""

    way: Way
    turn: Count | None = None
    """None if nobody noted it; 0 is before the first turn."""
    by: str | None = None
    """The id of the model that slew it, if there was one and it is known."""


class ModelReport(_Part):
    id: str
    """Lasting: the same in every battle that the model fights. In a scenario, its number."""
    name: str
    side: str
    """The id of the side that brought it."""
    count: Annotated[int, Field(ge=1)] = 1
    """More than 1 where a real table kept one tally for a troop of like models."""
    hero: bool = False
    part_of: str | None = None
    """For a mount, a howdah or another that is not counted as a model: the id of its model."""
    wounds_caused: Count = 0
    """On enemies, whether or not Fate then saved them."""
    kills: Count = 0
    might_spent: Count = 0
    will_spent: Count = 0
    fate_spent: Count = 0
    departures: tuple[Departure, ...] = ()
    """In order. One of a returning horde may fall many times."""
    returns: Count = 0
    """How often it came back after falling."""
    fell_apart: Count = 0
    """In a tally of riders or mounts: how many fell when their mount or rider was already gone."""
    bonus_experience: Count = 0
    """What the scenario awards it, besides the usual."""
    plunder: Count | None = None
    """The Gold that it took from those it slew. None if that was not rolled in the battle."""
    holds: tuple[str, ...] = ()
    """The ids of the objects that it had at the end, or took off the board."""

    def times(self, way: Way) -> int:
        return sum(departure.way == way for departure in self.departures)

    @property
    def fallen(self) -> int:
        """How many of its `count` are casualties at the end."""
        return self.times("fell") - self.returns

    @property
    def standing(self) -> int:
        """How many of its `count` have neither fallen for good, fled nor left."""
        return self.count - len(self.departures) + self.returns

    @model_validator(mode="after")
    def _adds_up(self) -> Self:
        if self.fallen < 0:
            raise ValueError(f"{self.name} returned more often than it fell")
        if self.standing < 0:
            raise ValueError(f"{self.name} went off the table more often than it was on it")
        return self


class SideReport(_Part):
    id: str
    name: str
    alignment: Literal["good", "evil"] = "good"
    players: tuple[str, ...] = ()
    """The names of the people and bots who played it."""
    broken: bool = False
    conceded: bool = False
    """It gave up, and left two or more others to fight on."""
    score: int | None = None
    """Victory points, where they are kept."""
    survivors: Count | None = None
    """How many it recovered alive, in a scenario where they take the place of the usual Gold."""
    faces: tuple[Count, Count, Count, Count, Count, Count] | None = None
    """How many 1s, 2s and so on it rolled, with re-rolls and without set dice; None if unseen."""


class RulingReport(_Part):
    """One use of the referee's tools."""

    turn: Count
    text: str


class BattleReport(_Part):
    """Its JSON form is written by `model_dump_json` and read by `model_validate_json`."""

    format: Literal[1] = 1
    scenario: str
    """An id."""
    scenario_name: str
    fought: Literal["screen", "table", "bots"]
    sides: Annotated[tuple[SideReport, ...], Field(min_length=2)]
    over: bool = True
    """False for the story so far."""
    winner: str | None = None
    """A side's id. None for a draw, and until the battle is over."""
    reason: str = ""
    turns: Count | None = None
    """None if nobody counted them."""
    models: tuple[ModelReport, ...] = ()
    """Empty where only the result was noted."""
    rulings: tuple[RulingReport, ...] = ()
    real_dice: bool = False
    """For some or all of a battle on screen, dice were typed in."""

    @property
    def verdict(self) -> str:
        if not self.over:
            return "Still being fought"
        winner = next((side for side in self.sides if side.id == self.winner), None)
        return "A draw" if winner is None else f"Victory for {winner.name}"

    def result_for(self, side: str) -> Literal["win", "draw", "loss"]:
        """Of three sides or more, a draw is shared by the top scorers of those who fought on."""
        if self.winner is not None:
            return "win" if self.winner == side else "loss"
        if any(each.id == side and each.conceded for each in self.sides):
            return "loss"
        stayed = [each for each in self.sides if not each.conceded]
        scores = {each.id: each.score for each in stayed if each.score is not None}
        ranked = len(self.sides) > 2 and len(scores) == len(stayed)
        outscored = ranked and scores[side] < max(scores.values())
        return "loss" if outscored else "draw"

    def army(self, side: str) -> list[ModelReport]:
        """A side's models, without their mounts and other parts."""
        return [model for model in self.models if model.side == side and model.part_of is None]

    @model_validator(mode="after")
    def _names_only_what_it_holds(self) -> Self:
        sides, models = {side.id for side in self.sides}, {model.id for model in self.models}
        if len(sides) < len(self.sides) or len(models) < len(self.models):
            raise ValueError("each side and each model needs an id of its own")
        if self.winner is not None and not self.over:
            raise ValueError("a battle that is not over has no winner")
        for side in [self.winner, *(model.side for model in self.models)]:
            if side is not None and side not in sides:
                raise ValueError(f"there is no side {side!r}")
        for model in self.models:
            for other in [model.part_of, *(departure.by for departure in model.departures)]:
                if other is not None and other not in models:
                    raise ValueError(f"there is no model {other!r}")
        return self
