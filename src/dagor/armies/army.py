"""An army as it is written down. It names profiles and wargear, and knows nothing about them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from dagor.content.schema import MOST_MODELS, Store
from dagor.content.vocabulary import Name, Schema, Whole, Word, Words

MOST_WARBANDS = 40
MOST_ROWS = 40
MOST_POINTS = 100_000

StoreName = Literal["might", "will", "fate"]
STORES: tuple[StoreName, ...] = ("might", "will", "fate")
Edition = Literal[2012, 2018]


def _one_line(value: Any) -> Any:
    """A name is one line of text, even if it was typed as a number."""
    if isinstance(value, str | int | float) and not isinstance(value, bool):
        return re.sub(r"[\s\x00-\x1f\x7f-\x9f]+", " ", str(value))
    return value


def _number(value: Any) -> Any:
    return int(value) if isinstance(value, str) and re.fullmatch(r"\d{1,9}", value) else value


Title = Annotated[Name, BeforeValidator(_one_line)]
Budget = Annotated[Whole, Field(ge=1, le=MOST_POINTS)]


class Written(Schema):
    """A part of an army, in which a key with nothing after it is as good as left out."""

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        fields = cls.model_fields
        return {
            k: v for k, v in data.items() if v not in (None, "") or str(k).lower() not in fields
        }


class Unit(Written):
    """Some models with the same profile and options. A bare name stands for one such model."""

    count: Annotated[Whole, Field(ge=1, le=MOST_MODELS)] = 1
    profile: Word
    options: Words = Field(default_factory=list)
    without: Words = Field(default_factory=list)
    """Wargear of the profile's that it has lost in a campaign, such as its horse."""
    lost: Words = Field(default_factory=list)
    """The profile of each model that came with it, and that it has lost in a campaign."""
    might: Store | None = None
    """With `will` and `fate`, the total for a hero who may buy more than the profile's."""
    will: Store | None = None
    fate: Store | None = None
    crew: Annotated[list[Unit], Field(max_length=12)] = Field(default_factory=list)
    """Those in the howdah of each one."""

    @model_validator(mode="before")
    @classmethod
    def _from_a_name(cls, data: Any) -> Any:
        return {"profile": data} if isinstance(data, str) else data

    @model_validator(mode="after")
    def _crew_carry_nobody(self) -> Self:
        if any(unit.crew for unit in self.crew):
            raise ValueError("a howdah's crew cannot have a `crew` of their own")
        return self

    @property
    def models(self) -> int:
        return self.count * (1 + sum(unit.count for unit in self.crew))


class Warband(Written):
    faction: Word | None = None
    """Its army list. Left out, it is worked out from the profiles."""
    leader: bool = False
    """Its hero leads the army."""
    hero: Unit | None = None
    """Its captain, or a war beast whose commander is."""
    followers: Annotated[list[Unit], Field(max_length=MOST_ROWS)] = Field(default_factory=list)

    @model_validator(mode="after")
    def _one_hero(self) -> Self:
        if self.hero and self.hero.count > 1:
            raise ValueError("a warband has one hero: give each of them a warband")
        return self

    @property
    def units(self) -> list[Unit]:
        return [self.hero, *self.followers] if self.hero else self.followers


class Army(Written):
    name: Title = "Unnamed army"
    points: Budget | None = None
    """The most that it may cost."""
    edition: Annotated[Edition, BeforeValidator(_number)] = 2018
    warbands: Annotated[list[Warband], Field(max_length=MOST_WARBANDS)] = Field(
        default_factory=list
    )

    @model_validator(mode="after")
    def _within_limits(self) -> Self:
        models = sum(unit.models for warband in self.warbands for unit in warband.units)
        if models > MOST_MODELS:
            raise ValueError(f"the army has {models} models, and the limit is {MOST_MODELS}")
        return self

    def units(self) -> Iterator[Unit]:
        """Every row, with each howdah's crew after their beast."""
        for warband in self.warbands:
            for unit in warband.units:
                yield unit
                yield from unit.crew
