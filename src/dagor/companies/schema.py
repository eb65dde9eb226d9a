"""The schemas of the factions and of what they share. docs/company-files.md explains each key.

Where a key takes `Kinds`, each word is a keyword, a troop's id without its year, `beast` or `any`.
"""

from __future__ import annotations

from typing import Annotated, Literal

from pydantic import Field

from dagor.content.names import slug
from dagor.content.schema import Entry
from dagor.content.vocabulary import Name, Schema, Text, Whole, Word, Words

Kinds = Words
Gold = Annotated[Whole, Field(ge=0, le=9999)]
Alignment = Literal["good", "evil"]
Perk = Literal["hardy", "favour", "wealth", "plunder", "sellswords", "money-talks"]


class Gift(Schema):
    """A skill, faction rule or relic: what a Hero may gain by an advance."""

    name: Name
    relic: bool = False
    """What it gives is wargear, and not an ability."""
    gives: Words = []
    """An entry for each time that it may be picked. Left out, the one of its own name."""
    gives_to: dict[Word, Words] = {}
    """In place of `gives`, for some kinds of troop."""
    one_of: Words = []
    rolled: Words = []
    """An entry for each face of a die. It may be picked until all are held."""
    only: Kinds = []
    never: Kinds = []
    needs: Words = []
    """Wargear, of which he must have a piece."""
    unique: bool = False
    points: Gold = 5
    will: Whole = 0
    """That comes with the first pick."""
    bars_shield: bool = False
    replaces: Word | None = None
    """An ability of his troop's."""
    replaced_as: Word | None = None
    """For a mount: the item at whose price it is bought again."""
    perk: Perk | None = None
    """What it does before or after a battle."""

    @property
    def id(self) -> str:
        return slug(self.name)

    @property
    def entries(self) -> list[str]:
        """Everything that it can give."""
        others = [each for some in self.gives_to.values() for each in some]
        return list(dict.fromkeys([*self.gives, *others, *self.one_of, *self.rolled])) or [self.id]


class Promotion(Schema):
    of: Words
    carrying: Words = []
    """Wargear, of which he must have a piece."""
    to: Word
    gear: Words = []


class Squad(Schema):
    count: Annotated[Whole, Field(ge=1, le=25)] = 1
    troop: Word
    gear: Words = []


class Guardians(Schema):
    """Troops of which a company may have only a few. If it starts with any, one is a Hero."""

    name: Name
    troops: Kinds
    most: Whole


class Faction(Entry):
    alignment: Alignment
    summary: Text
    names: dict[Word, Word]
    """A culture for each kind of troop. The first that fits is used."""
    recruits: dict[Word, Gold]
    founders: dict[Word, Gold] = {}
    """Troops that only a new company may have, and only as its Lieutenant."""
    warrior_gear: dict[Word, Gold]
    hero_gear: dict[Word, tuple[Gold, Gold]]
    options: dict[Word, Words] = {}
    """What a troop's Warriors may buy, beyond their profile's options."""
    only: dict[Word, Kinds] = {}
    """Who alone may have an item."""
    earned: dict[Word, Kinds] = {}
    """Mounts that some Warriors must gain by promotion before they may buy one."""
    heroes_earn: bool = False
    promotions: list[Promotion]
    example: list[Squad]
    """Its first three members are the Lieutenant and the Sergeants."""
    rules: list[Gift]
    most_members: Whole = 15
    most_heroes: Whole = 5
    bows_one_in: Whole = 3
    places: dict[Word, Whole] = {}
    guardians: Guardians | None = None
    only_heroes: Kinds = []
    never_heroes: Kinds = []
    never_advance: Kinds = []
    quick_learners: Kinds = []
    twice_as_strong: Kinds = []
    fight_seven: Kinds = []
    abilities: dict[Word, Word] = {}
    hero_abilities: dict[Word, Word] = {}
    notes: list[Text] = []

    @property
    def troops(self) -> list[str]:
        promoted = (line.to for line in self.promotions)
        return list(dict.fromkeys([*self.recruits, *self.founders, *promoted]))


class Equipment(Schema):
    gold: Gold
    ranks: Literal["warriors", "heroes"] | None = None
    alignment: Alignment | None = None
    unique: bool = False


class Common(Schema):
    skills: dict[Word, list[Gift]]
    equipment: dict[Word, Equipment]
    followers: dict[Word, Gold]
    strays: dict[Word, Word]
    prices: dict[Word, tuple[Gold, Gold]]
    survivors: dict[Alignment, dict[Word, Gold]]
    also: dict[Word, list[Name]]


class Names(Schema):
    names: dict[Word, list[Name]]
    families: dict[Word, list[Name]]
    """For the cultures in which one follows a given name."""
