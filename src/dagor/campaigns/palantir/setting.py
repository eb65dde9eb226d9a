"""All that a campaign is played with: its map, tables and factions."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from dagor.armies.army import Title, Unit
from dagor.campaigns.palantir.ground import Ground, ground_of
from dagor.campaigns.palantir.hexmap import HexMap, shipped_maps
from dagor.campaigns.palantir.tables import Tables
from dagor.content import files
from dagor.content.library import PACKS
from dagor.content.names import Catalogue
from dagor.content.vocabulary import AsTyped, Schema, Whole, Word
from dagor.core.errors import BadInput

Alliance = Literal["good", "evil"]
ALLIANCES: dict[Alliance, str] = {"good": "Free Peoples", "evil": "Shadow of Angmar"}
FREE_FOLK = "free-folk"
"""Who holds the towns and towers that are no faction's. They side with Good, and have no seat."""
FactionRule = Literal[
    "driven-by-fear",
    "live-off-the-land",
    "prestigious-outlaws",
    "spies",
    "destiny-of-the-dunedain",
    "healing",
    "siege-tunnelling",
    "loot-pillage-plunder",
]
Units = Annotated[list[Unit], Field(min_length=1, max_length=30)]


class StartingForce(Schema):
    name: Title
    scouts: bool = False
    models: Units


class Faction(Schema):
    """In `recruits`, `garrison` and `allies`, a unit's count is its share of the whole."""

    id: Annotated[Word, Field(max_length=40)]
    name: Annotated[Title, Field(max_length=40)]
    alliance: Annotated[Alliance, AsTyped]
    rules: list[Annotated[FactionRule, AsTyped]] = Field(default_factory=list, max_length=8)
    command: Annotated[Whole, Field(ge=1, le=10)] = Field(description="The Command Rating.")
    courage: Annotated[Whole, Field(ge=1, le=10)] = Field(5, description="The general's Courage.")
    foot_speed: Annotated[Whole, Field(ge=1, le=12)] = Field(
        6, description="Hexes of command range for each point of Command Rating."
    )
    levy: Annotated[Whole, Field(ge=0, le=300)] = Field(
        100, description="The percentage of the reinforcement table that it receives."
    )
    spies_on: Word | None = None
    rangers: Word | None = Field(None, description="The profile in which its losses come back.")
    company: Word | None = Field(None, description="Its faction of Battle Companies.")
    forces: Annotated[list[StartingForce], Field(min_length=1, max_length=8)] = Field(
        description="At its home. The first model of the first is the general."
    )
    lists: Annotated[list[Word], Field(max_length=8)] = Field(
        default_factory=list, description="The army lists whose unnamed profiles it can recruit."
    )
    recruits: Units = Field(description="Its usual recruits, whom it can have whatever their list.")
    garrison: Units
    allies: Units

    @model_validator(mode="after")
    def _has_what_its_rules_need(self) -> Self:
        if "spies" in self.rules and self.spies_on is None:
            raise ValueError("a faction with `spies` needs `spies_on`")
        if "destiny-of-the-dunedain" in self.rules and self.rangers is None:
            raise ValueError("a faction with `destiny-of-the-dunedain` needs `rangers`")
        return self

    def units(self) -> Iterator[Unit]:
        for force in self.forces:
            yield from force.models
        yield from (*self.recruits, *self.garrison, *self.allies)


def _shipped_map(given: Any) -> Any:
    try:
        return shipped_maps().find(given) if isinstance(given, str) else given
    except BadInput as error:
        raise ValueError(str(error).removesuffix(".")) from None


class Setting(Schema):
    """It never changes: make another with `changed`."""

    map: Annotated[HexMap, BeforeValidator(_shipped_map)]
    tables: Tables
    factions: Annotated[list[Faction], Field(min_length=2, max_length=12)]
    free_folk: Units = Field(description="The garrisons of the places that no faction holds.")
    dice_battles: bool = Field(
        False, description="Automatic battles use a dice formula, and not the bots."
    )

    def __deepcopy__(self, memo: dict[int, Any] | None = None) -> Self:
        return self

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        ids = [faction.id for faction in self.factions]
        homes = {place.faction for place in self.map.places if place.home}
        for faction in self.factions:
            if ids.count(faction.id) > 1 or faction.id == FREE_FOLK:
                raise ValueError(f"the id {faction.id} is taken")
            if any(faction.id.startswith(f"{other}-") for other in ids):
                raise ValueError(f"the id {faction.id} begins with another faction's")
            if faction.id not in homes:
                raise ValueError(f"the map has no home for {faction.name}")
        if {faction.alliance for faction in self.factions} != set(ALLIANCES):
            raise ValueError("there must be a good faction and an evil one")
        return self

    @cached_property
    def catalogue(self) -> Catalogue[Faction]:
        return Catalogue("faction", self.factions)

    @cached_property
    def by_id(self) -> dict[str, Faction]:
        return {faction.id: faction for faction in self.factions}

    @cached_property
    def alliances(self) -> dict[str, Alliance]:
        return {FREE_FOLK: "good", **{faction.id: faction.alliance for faction in self.factions}}

    @cached_property
    def ground(self) -> Ground:
        return ground_of(self.map, self.tables)

    def changed(self, **changes: Any) -> Setting:
        """With other values for some of its keys. Raises `BadInput` if they do not fit."""
        fields = {name: getattr(self, name) for name in Setting.model_fields}
        return files.Source("The setting", fields | changes).parse(Setting)


@cache
def usual_setting() -> Setting:
    return files.read(PACKS / "palantir/settings/war-in-the-north.yaml").parse(Setting)
