"""The vocabulary of a scenario's own procedures: parties, charts, markers, points and twists."""

from __future__ import annotations

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from dagor.content.vocabulary import (
    AreaSpec,
    AsTyped,
    Inches,
    Name,
    OneOf,
    Schema,
    Score,
    Selector,
    Share,
    Tally,
    Text,
    When,
    Whole,
    Word,
    Words,
)

SURVIVORS = "survivors"
"""The group of the spare models that a search finds."""
Points = Annotated[Whole, Field(ge=-20, le=20)]


class PartySpec(Schema):
    """Each side picks from its models that match, until so many of them belong to the party."""

    id: Word
    name: Name
    who: Selector
    count: Annotated[Whole, Field(ge=0, le=600)] = 1
    share: Share | None = None
    """Of those that match, rounded up, in place of `count`."""
    up_to: bool = False
    """It may pick fewer, and a share is rounded down."""
    plus_d3: bool = False
    when: When | None = None
    prefer: When | None = None
    dearest: bool = False


class RowSpec(Schema):
    roll: Score
    """The least score that gives it."""
    note: Text
    area: AreaSpec | None = None
    """Left out, it does not come yet."""
    by_enemy: bool = False


class ChartSpec(Schema):
    rows: Annotated[list[RowSpec], Field(min_length=1, max_length=6)]
    in_groups: bool = False
    together: Inches = 6
    """How near to its leader a group deploys."""
    apart: Inches = 0
    rises: bool = False
    might: bool = False
    as_one: bool = False
    """One roll brings on all the models of an arrival."""

    @model_validator(mode="after")
    def _covers_every_score(self) -> Self:
        rolls = [row.roll for row in self.rows]
        if rolls[0] != 1 or rolls != sorted(set(rolls)):
            raise ValueError("the rows must begin at a `roll` of 1, and go upwards")
        return self


class MarkerSpec(Schema):
    name: Name
    area: AreaSpec
    placed_by: Word
    apart: Inches = 0


class Hold(Schema):
    """The markers at which a side has more models within a range than its enemies."""

    within: Inches
    alone: bool = False


class AwardSpec(OneOf):
    name: Name
    points: Points = 1
    when: When | None = None
    for_each: Tally | None = None
    for_markers: Hold | None = None

    kinds = ("when", "for_each", "for_markers")


class SuddenEndSpec(Schema):
    when: When
    least: Score = 1
    most: Score = 6
    eases: bool = False


class RewardSpec(Schema):
    name: Name
    experience: Annotated[Whole, Field(ge=0, le=100)] = 0
    to: Annotated[Literal["winners", "bearer", "survivors"], AsTyped]


class RoutSpec(Schema):
    """A side is Broken at half its models, and flees at a quarter."""

    steadfast: Words = Field(default_factory=list)
    """The groups that neither test nor flee. Their side is not beaten while one of them is left."""
    may_withdraw: bool = True


class SiegeTrain(Schema):
    """The equipment that one side brings to a siege."""

    rams: Annotated[Whole, Field(ge=0, le=6)] = 0
    ladders: Annotated[Whole, Field(ge=0, le=75)] = 0
    towers: Annotated[Whole, Field(ge=0, le=36)] = 0


class SiegeSpec(Schema):
    defender: Word
    trains: Annotated[dict[Word, SiegeTrain], Field(max_length=4)] = Field(default_factory=dict)
    """By side."""


class BlazeSpec(Schema):
    side: Word
    roll: Score
    flames: Annotated[Whole, Field(ge=1, le=20)]


class SappingSpec(Schema):
    side: Word
    roll: Score
    area: AreaSpec
    milestone: Word


class SearchSpec(Schema):
    models: Annotated[Whole, Field(ge=1, le=12)]
    finds: Annotated[list[Points], Field(min_length=6, max_length=6)]


class HidingPlace(Schema):
    area: AreaSpec
    roll: Annotated[Whole, Field(ge=2, le=12)]


class HoardSpec(Schema):
    who: Selector
    places: Annotated[list[HidingPlace], Field(min_length=1, max_length=6)]


class WatchSpec(Schema):
    party: Word
    milestone: Word
    within: Inches
    in_the_open: Score
    obscured: Score
    heard: Score
    pace: Annotated[Whole, Field(ge=0, le=24)]


class ChampionsSpec(Schema):
    party: Word
    for_a_wound: Points
    for_a_hero: Points
    if_slain: Points


class TwistSpec(OneOf):
    blaze: BlazeSpec | None = None
    sapping: SappingSpec | None = None
    search: SearchSpec | None = None
    hoard: HoardSpec | None = None
    watch: WatchSpec | None = None
    champions: ChampionsSpec | None = None
    sickness: Inches | None = None
    """How far it spreads."""
    glory: Annotated[Whole, Field(ge=1, le=6)] | None = None
    visibility: Inches | None = None

    kinds = (
        "blaze", "sapping", "search", "hoard", "watch", "champions", "sickness", "glory",
        "visibility",
    )  # fmt: skip
