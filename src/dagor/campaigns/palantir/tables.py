"""The tables that the campaign rolls on, and its other numbers. A coordinator may change any."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Annotated, Literal, Self, TypeVar, get_args

from pydantic import Field, model_validator

from dagor.content.vocabulary import Name, Schema, Whole, Word, Words

BaseKind = Literal["citadel", "town", "tower"]
BASE_KINDS: tuple[BaseKind, ...] = get_args(BaseKind)
SEASONS = ("Winter", "Spring", "Summer", "Fall")
RowT = TypeVar("RowT")

_Result = Annotated[int, Field(ge=-20, le=20)]
_Rows = Field(min_length=1, max_length=20)
_Shift = Annotated[Whole, Field(ge=-6, le=6)]
_Points = Annotated[Whole, Field(ge=0, le=1000)]
_Cost = Annotated[float, Field(ge=0.5, le=12, multiple_of=0.5)]
_Years = Annotated[Whole, Field(ge=1, le=40)]


def row_of(table: Mapping[int, RowT], result: int) -> RowT:
    """A row holds from its own number up to the next row's, and the first holds below it too.

    >>> [row_of({1: "lost", 4: "returns"}, result) for result in (0, 3, 4, 7)]
    ['lost', 'lost', 'returns', 'returns']
    """
    return table[max((number for number in table if number <= result), default=min(table))]


class Effect(Schema):
    """What a look into the Palantír brings its holder for a year."""

    name: Name
    command: _Shift = Field(0, description="Added to the Command Rating.")
    movement: _Shift = Field(0, description="Added to every movement roll.")
    reinforcements: _Shift = Field(0, description="Added to the reinforcement and allies rolls.")
    sight: Annotated[Whole, Field(ge=0, le=40)] = Field(
        0, description="Hexes added to the range at which it tracks hidden forces."
    )
    watch: bool = Field(False, description="It shows one chosen enemy's hidden forces, anywhere.")
    choose: Annotated[list[_Result], Field(max_length=20)] = Field(
        default_factory=list, description="Other rows of the table, of which it brings one as well."
    )

    @property
    def text(self) -> str:
        return f"{self.name}: {self.gist}"

    @property
    def gist(self) -> str:
        parts = {
            "Command Rating": self.command,
            "to movement rolls": self.movement,
            "to the rolls for reinforcements and allies": self.reinforcements,
            "hexes of sight": self.sight,
        }
        said = [f"{amount:+} {what}" for what, amount in parts.items() if amount]
        said += ["sight of one enemy's hidden forces"] * self.watch
        said += ["and one more effect" if said else "one more effect"] * bool(self.choose)
        return ", ".join(said) or "no effect"


class BaseType(Schema):
    cost: _Points = Field(description="Points to build it, and its worth at the end.")
    years: _Years = Field(description="Years to build it.")
    garrison: _Points = Field(description="Points of its defence force.")
    supports: Annotated[Whole, Field(ge=0, le=10_000)] = Field(
        description="Points of nearby forces that it keeps in command."
    )
    populous: bool = Field(description="It can be plundered, and can catch the plague.")


class Tables(Schema):
    """Each table is by the lowest result of its row."""

    years: _Years = Field(description="The last year.")
    effects: Annotated[dict[_Result, Effect], _Rows] = Field(description="The Palantír's effects.")
    sustainment: Annotated[dict[_Result, Annotated[Whole, Field(ge=0, le=100)]], _Rows] = Field(
        description="Field sustainment: the percentage of its points that a force loses."
    )
    reinforcements: Annotated[dict[_Result, _Points], _Rows] = Field(
        description="Reinforcements: points for troops or building."
    )
    allies: Annotated[dict[_Result, _Points], _Rows] = Field(
        description="Allies: the points that come for the year."
    )
    movement: Annotated[dict[_Result, _Shift], _Rows] = Field(
        description="Movement: hexes added to a force's move."
    )
    winter: _Shift = Field(description="Added to movement rolls in Winter.")
    terrain: dict[Literal["plain", "hills", "woods", "marsh", "mountains"], _Cost] = Field(
        description="The cost of entering a hex. Terrain that is left out needs a road."
    )
    road: _Cost = Field(description="The cost of a step along a road.")
    warrior_recovery: Annotated[dict[_Result, Literal["lost", "returns"]], _Rows] = Field(
        description="A warrior's recovery. One who returns does so a year later."
    )
    hero_recovery: Annotated[dict[_Result, Literal["dead", "wounded", "recovers"]], _Rows] = Field(
        description="A hero's recovery. A wounded one loses a Wound, and returns a year later."
    )
    plague: Annotated[Whole, Field(ge=0, le=6)] = Field(
        description="A population centre that rolls this or less has half its garrison for a year."
    )
    bases: dict[BaseKind, BaseType] = Field(description="The three kinds of base.")
    keeping_from: _Years = Field(description="The first year that counts for keeping the Palantír.")
    keeping_years: _Years = Field(description="Year-ends running in a citadel that win the war.")
    beleaguering: Annotated[Whole, Field(ge=1, le=1000)] = Field(
        description="Enemies next to that citadel, as a percentage of the points in it, who break "
        "the run of years."
    )
    palantir_worth: _Points = Field(description="What the Palantír scores after the last year.")
    seers: Words = Field(description="The profiles of the heroes who can use the Palantír.")
    scouts: Annotated[list[Word], Field(max_length=100)] = Field(
        description="The profiles that may make up a scout unit."
    )

    @model_validator(mode="after")
    def _has_every_base(self) -> Self:
        if missing := [kind for kind in BASE_KINDS if kind not in self.bases]:
            raise ValueError(f"`bases` needs an entry for a {missing[0]}")
        return self

    @model_validator(mode="after")
    def _offers_only_plain_effects(self) -> Self:
        for effect in self.effects.values():
            for row in effect.choose:
                if row not in self.effects or self.effects[row].choose:
                    fault = "offers a choice itself" if row in self.effects else "is not there"
                    raise ValueError(f"{effect.name} offers the effect in row {row}, which {fault}")
        return self
