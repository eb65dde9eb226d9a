"""Everything that changes in a Palantír campaign."""

from __future__ import annotations

from typing import Any, Literal

from pydantic import Field

from dagor.armies.army import Unit
from dagor.campaigns.campaign import Record, State
from dagor.campaigns.palantir.decrees import Adventure, Happening
from dagor.campaigns.palantir.hexmap import Hex
from dagor.campaigns.palantir.orders import Directions, RollKind, StandingOrders
from dagor.campaigns.palantir.setting import Setting
from dagor.campaigns.palantir.tables import SEASONS, BaseKind, Effect
from dagor.companies.ledger import Entry

ForceKind = Literal["army", "scouts", "allies", "company", "garrison"]
HOLD = Directions()


class Troop(Record):
    """A kind of model: a profile with its options."""

    unit: Unit
    name: str
    points: int
    move: int
    wounds: int
    hero: bool
    dwarf: bool = False


class Hero(Record):
    id: str
    name: str
    troop: str
    wounds_lost: int = 0
    rested: int = 0
    """Seasons running in a Haven."""


class Body(Record):
    """Some models."""

    warriors: dict[str, int] = Field(default_factory=dict)
    """How many of each troop."""
    heroes: list[Hero] = Field(default_factory=list)

    @property
    def is_empty(self) -> bool:
        return not (self.warriors or self.heroes)


class Force(Body):
    """A company's models are in its ledger, and not here."""

    id: str
    faction: str
    name: str
    kind: ForceKind
    hex: Hex
    points: int = 0
    models: int = 0
    move: int = 0
    """Of its slowest model: "one move distance"."""
    pace: int = 0
    """The hexes that this season's movement roll adds."""
    moved: bool = False
    years_out: int = 0
    """New years that it has seen since it was last within a move of a friendly base."""
    supplied_from: Hex | None = None
    directions: Directions = HOLD

    @property
    def hidden(self) -> bool:
        return self.kind in ("scouts", "company")

    @property
    def is_army(self) -> bool:
        """A field force that everyone can see."""
        return self.kind in ("army", "allies")


class Returning(Body):
    """They reappear at the main base."""

    faction: str
    due: int
    """By `WarState.clock`."""


class Base(Record):
    hex: Hex
    name: str
    kind: BaseKind
    faction: str
    plagued: bool = False
    """Its next garrison is half the usual."""
    plundered: bool = False
    """It pays no more until its garrison is refilled."""

    @property
    def garrison(self) -> str:
        """That force's id."""
        return f"garrison-{self.hex.lower()}"


class Site(Record):
    """A base that is being built."""

    hex: Hex
    name: str
    kind: BaseKind
    faction: str
    seasons_left: int
    disturbed: bool = False
    """There has been a battle in its hex this season."""


class Prisoner(Record):
    hero: Hero
    faction: str
    keeper: str
    """The army or garrison that holds him."""


class Offer(Record):
    faction: str
    to: str
    give: list[str]
    want: list[str]


class Stone(Record):
    hex: Hex
    """Where it lies, while it has no carrier."""
    carrier: str | None = None
    seen_at: Hex
    """Its last known location, for everyone."""
    missing: bool = False
    """It is known to be there no longer."""
    kept: int = 0
    """Year-ends running that it has lain in a citadel of `kept_by`, an alliance."""
    kept_by: str | None = None


class Roll(Record):
    """One that command points can still change."""

    id: str
    faction: str
    kind: RollKind
    label: str
    faces: list[int]
    bonus: int = 0
    spent: int = 0
    force: str | None = None

    @property
    def total(self) -> int:
        return sum(self.faces) + self.bonus + self.spent


class Contact(Record):
    """Forces that have met this season, until their battle is settled."""

    hex: Hex
    attackers: list[str]
    defenders: list[str]
    came_from: dict[str, Hex] = Field(default_factory=dict)
    ambush: bool = False
    retreat: bool = False
    battle: int | None = None
    """Its number, once it is ordered."""

    @property
    def forces(self) -> list[str]:
        return [*self.attackers, *self.defenders]


class Realm(Record):
    """One faction's own affairs. Its treasury is in `purses`."""

    id: str
    out: bool = False
    general: str | None = None
    """The hero who commands now."""
    first_general: str | None = None
    successions: int = 0
    """Each takes 1 from the Command Rating, until the first general is back."""
    spent: int = 0
    visited: bool = True
    """The general has been at a friendly base this year."""
    effect: Effect | None = None
    boon: Effect | None = None
    """The one that it chose, of those that the year's effect offers."""
    watched: str | None = None
    """The enemy whose hidden forces it sees this year."""
    tempted: bool = False
    quest: str | None = None
    """The force that is sent after the Palantír."""
    start_points: int = 0
    bled: bool = False
    """It has lost points this season."""
    mauled: bool = False
    """Everyone has seen some of its models fall or waste away this season."""
    lost: int = 0
    """Points lost for good, and not yet made up in Rangers."""
    plunder: int = 0
    """Points that come with the next reinforcements."""
    forces_raised: int = 0
    """Scouts are counted apart, so that no gap in the numbers betrays them."""
    scouts_raised: int = 0
    cipher: int = 0
    """Shuffles the words that its scouts, and the heroes who are recruited for them, go by."""
    heroes_raised: dict[str, int] = Field(default_factory=dict)
    standing: StandingOrders = StandingOrders()
    precedence: list[str] = Field(default_factory=list)
    company: list[Entry] = Field(default_factory=list)
    """Its Battle Company's ledger."""
    company_rested: int = 0
    aftermath: dict[str, Any] | None = None
    """The company's, while it waits for the player's choices."""

    @property
    def effects(self) -> list[Effect]:
        """All that the Palantír brings it this year, even if it has since lost the stone."""
        return [each for each in (self.effect, self.boon) if each]


class WarState(State):
    """`turn` is the year. `seats` are the factions, and after them any guests."""

    season: int = 0
    """A place in `SEASONS`."""
    amended: Setting | None = None
    """In place of the setting, once the coordinator has changed that."""
    troops: dict[str, Troop] = Field(default_factory=dict)
    realms: dict[str, Realm] = Field(default_factory=dict)
    forces: dict[str, Force] = Field(default_factory=dict)
    bases: dict[Hex, Base] = Field(default_factory=dict)
    sites: dict[Hex, Site] = Field(default_factory=dict)
    stone: Stone
    rolls: list[Roll] = Field(default_factory=list)
    priority: list[str] = Field(default_factory=list)
    contacts: list[Contact] = Field(default_factory=list)
    returning: list[Returning] = Field(default_factory=list)
    prisoners: list[Prisoner] = Field(default_factory=list)
    offers: list[Offer] = Field(default_factory=list)
    asked_again: dict[str, int] = Field(default_factory=dict)
    """By the clock, when each seat that is carrying on is next asked."""
    happenings: list[Happening] = Field(default_factory=list)
    adventures: list[Adventure] = Field(default_factory=list)
    """To be played after this season's battles."""
    adventuring: dict[int, Adventure] = Field(default_factory=dict)
    """By the number of the battle."""
    set_scenarios: dict[Hex, str] = Field(default_factory=dict)
    """For the next battle in a hex."""

    @property
    def clock(self) -> int:
        """Seasons since the first Winter."""
        return (self.turn - 1) * len(SEASONS) + self.season


def date_of(clock: int) -> str:
    """
    >>> date_of(5)
    'Spring of year 2'
    """
    year, season = divmod(clock, len(SEASONS))
    return f"{SEASONS[season]} of year {year + 1}"
