"""What a world campaign keeps: its setting, what everyone sees, and each faction's secrets."""

from __future__ import annotations

from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from dagor.armies.army import Army
from dagor.campaigns.campaign import Record, State
from dagor.campaigns.world.world import World

FIRST, SECOND = ARMIES = (1, 2)
MOST_FACTIONS = 8
LONGEST_CAMPAIGN = 1000

ArmyNumber = Annotated[int, Field(ge=FIRST, le=SECOND)]
Engines = Literal["ladders", "towers"]
Phase = Literal["points", "tactical", "movement", "combat"]


class Setting(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    world: World
    factions: Annotated[list[str], Field(min_length=2, max_length=MOST_FACTIONS)]
    turns: Annotated[int, Field(ge=1, le=LONGEST_CAMPAIGN)] | None = None
    """The last turn, after which the highest faction value wins. Left out, there is none."""

    @model_validator(mode="after")
    def _has_its_factions(self) -> Self:
        known = [faction.id for faction in self.world.factions]
        for at, faction in enumerate(self.factions):
            if faction not in known:
                raise ValueError(f"the map has no faction {faction[:80]!r}")
            if faction in self.factions[:at]:
                raise ValueError(f"{faction} is chosen twice")
        return self


class Camp(Record):
    """An army as everyone sees it: a banner on the map."""

    faction: str
    number: ArmyNumber
    region: str
    path: list[str] = Field(default_factory=list)
    """The regions that it left this turn, in order."""
    arrival: int = 0
    """The place of its move among this turn's. 0 if it has not moved."""
    pinned: bool = False
    boats: bool = False
    siege: Engines | None = None
    attacking: bool = False
    beaten: bool = False
    """It has lost a battle, and has yet to retreat."""

    @property
    def key(self) -> str:
        return f"{self.faction}-{self.number}"


class Lands(Record):
    """All that is public."""

    phase: Phase = "points"
    rolled_order: list[str] = Field(default_factory=list)
    order: list[str] = Field(default_factory=list)
    """This turn's order of play."""
    owners: dict[str, str] = Field(default_factory=dict)
    upgrades: dict[str, int] = Field(default_factory=dict)
    capitals: dict[str, str] = Field(default_factory=dict)
    """By faction. One that has lost its own is missing until it has another."""
    captured: dict[str, str] = Field(default_factory=dict)
    """Captured capitals, each with the faction whose it was."""
    camps: list[Camp] = Field(default_factory=list)
    moves: list[tuple[str, list[str]]] = Field(default_factory=list)
    """This turn's, each with its faction and the regions from start to end."""
    battlefields: list[str] = Field(default_factory=list)
    """This turn's."""
    alliances: list[tuple[str, str]] = Field(default_factory=list)
    truces: list[tuple[str, str]] = Field(default_factory=list)
    """Former allies who may not fight this turn."""
    militia_points: dict[str, int] = Field(default_factory=dict)
    """What each faction spent on militia this turn, wherever they are."""
    dead: dict[str, str] = Field(default_factory=dict)
    """Named heroes, each with how it ended."""
    heirs: list[str] = Field(default_factory=list)
    """Heroes who have returned in another form."""
    recalled: dict[str, list[str]] = Field(default_factory=dict)
    """The fallen whom each faction may buy again in the next points phase."""
    eliminated: list[str] = Field(default_factory=list)


class Find(Record):
    """An item that a hero gained in battle."""

    item: str
    hero: str
    """The bearer's profile."""
    place: int = 0
    """Which of the army's heroes of that profile, from 0."""


class Host(Record):
    army: Army = Field(default_factory=Army)
    finds: list[Find] = Field(default_factory=list)
    last_bought: Army = Field(default_factory=Army)
    """What its latest purchase added, to repeat."""


class Sighting(Record):
    """What was learnt of a rival's army, as it was then."""

    turn: int
    faction: str
    number: ArmyNumber
    points: int
    general: str | None = None
    army: Army | None = None


class PlannedMarch(Record):
    path: list[str]
    expects: list[str]
    """Who held and stood in those regions when it was planned."""


class Secrets(Record):
    """One faction's."""

    hosts: dict[int, Host] = Field(default_factory=dict)
    militia: dict[str, Army] = Field(default_factory=dict)
    sightings: list[Sighting] = Field(default_factory=list)
    """The latest of each army."""
    courting: list[str] = Field(default_factory=list)
    courted_by: list[str] = Field(default_factory=list)
    """Who has offered it an alliance this turn."""
    turned_down_by: list[str] = Field(default_factory=list)
    """Heroes and unique wargear that it once ordered, and that another faction had."""
    plans: dict[int, PlannedMarch] = Field(default_factory=dict)


class WorldState(State):
    lands: Lands = Field(default_factory=Lands)
    secrets: dict[str, Secrets]
