"""The vocabulary of feats: what an ability or a power makes happen, when, and to whom."""

from __future__ import annotations

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from dagor.content.vocabulary import (
    AsTyped,
    Inches,
    Listed,
    Name,
    OneOf,
    Rule,
    Schema,
    Score,
    Selector,
    StoreName,
    Text,
    When,
    Whole,
    Word,
    one_word_of,
)
from dagor.games.sbg.feat import MOMENTS

_MOMENT = one_word_of(MOMENTS)
Moment = Annotated[Word, _MOMENT[0], _MOMENT[1]]
Until = Annotated[Literal["fight", "phase", "turn", "will", "battle"], AsTyped]
Quantity = (
    Annotated[Whole, Field(ge=1, le=12)] | Annotated[Literal["d3", "d6", "2d6", "all"], AsTyped]
)
Standing = Annotated[
    Literal[
        "slain", "fled", "prone", "unhorsed", "rooted", "paralysed", "wasting", "ablaze",
        "invisible", "visible",
    ],
    AsTyped,
]  # fmt: skip
Displacement = Annotated[
    Literal[
        "blow",
        "tremor",
        "drag",
        "lure",
        "submerge",
        "appear",
        "rappel",
        "drive",
        "swap",
        "redeploy",
    ],
    AsTyped,
]
Oddity = Annotated[
    Literal[
        "again",
        "shoot-now",
        "mimic",
        "strike-alone",
        "shatter",
        "negate",
        "disarm",
        "strike-once",
        "restore",
        "plunder",
        "favour-priority",
        "cede-priority",
    ],
    AsTyped,
]


class Others(Schema):
    """The models on the table that match, within a range of the bearer or of its target."""

    who: Selector
    within: Inches | None = None
    of: Annotated[Literal["bearer", "target"], AsTyped] = "bearer"
    but_target: bool = False
    in_sight: bool = False
    each: When | None = None


class ConsequenceSpec(OneOf):
    to: Annotated[Literal["bearer", "target"], AsTyped] | Others = "bearer"
    mount_too: bool = False
    when: When | None = None
    roll: Score | None = None
    roll_under: Score | None = None
    might: bool = False
    courage: Annotated[Literal["fails", "passes"], AsTyped] | None = None

    mark: Word | None = None
    until: Until = "turn"
    stacks: bool = False
    gives: Annotated[list[Rule], Field(max_length=20)] = []
    unmark: Word | None = None
    hit: Annotated[Whole, Field(ge=1, le=10)] | None = None
    kind: Annotated[Literal["hit", "blow", "strike", "shot", "spell"], AsTyped] = "hit"
    wound: Annotated[Literal["plain", "fatal"], AsTyped] | None = None
    regain: StoreName | None = None
    spend: Annotated[Literal["might", "will", "fate"], AsTyped] | None = None
    gain: Annotated[Literal["might", "will", "fate"], AsTyped] | None = None
    summon: Selector | None = None
    one_of: Annotated[list[ConsequenceSpec], Field(min_length=2, max_length=3)] | None = None
    become: Standing | None = None
    move: Displacement | None = None
    sway_priority: Annotated[Whole, Field(ge=-5, le=5)] | None = None
    oddity: Oddity | None = None
    then: Annotated[list[ConsequenceSpec], Field(min_length=1, max_length=12)] | None = None
    offer: FeatSpec | None = None
    amount: Quantity = 1

    kinds = (
        "mark", "unmark", "hit", "wound", "regain", "spend", "become", "move",
        "sway_priority", "oddity", "then", "offer", "gain", "summon", "one_of",
    )  # fmt: skip

    @model_validator(mode="after")
    def _hangs_on_one_trial(self) -> Self:
        if sum(each is not None for each in (self.roll, self.roll_under, self.courage)) > 1:
            raise ValueError("give at most one of roll, roll_under, courage")
        if self.gives and (self.mark is None or any(rule.who for rule in self.gives)):
            raise ValueError("`gives` goes with a `mark`, and its rules take no `who`")
        return self


Consequences = Annotated[list[ConsequenceSpec], Field(max_length=12)]


class FeatSpec(Schema):
    name: Name | None = None
    """This and `summary` are the ability's if left out."""
    summary: Text | None = None
    at: Annotated[list[Moment], Field(max_length=8), Listed] = []
    by: Selector | None = None
    when: When | None = None
    off_table: bool = False
    optional: bool = False
    advice: When | None = None
    will: Annotated[Whole, Field(ge=0, le=6)] = 0
    once: Until | None = None
    repeats: bool = False
    instead_of_strikes: bool = False
    brutal: bool = False
    pick: Others | None = None
    does: Consequences

    @model_validator(mode="after")
    def _can_be_stopped(self) -> Self:
        if self.repeats and not self.optional:
            raise ValueError("only an `optional` feat can be one that `repeats`")
        return self
