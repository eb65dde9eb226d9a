"""What a seat sends: one order for each pause at which it is asked. An empty one is always legal.

Forces and heroes are named by id, and troops by their key in `WarState.troops`.
"""

from __future__ import annotations

from typing import Annotated, Any, Literal

from pydantic import Field, SerializerFunctionWrapHandler, model_serializer

from dagor.armies.army import MOST_ROWS, Title, Unit
from dagor.campaigns.palantir.hexmap import HexName
from dagor.campaigns.palantir.tables import BaseKind
from dagor.content.vocabulary import Schema, Whole

RollKind = Literal[
    "temptation", "sustainment", "reinforcements", "allies", "movement", "priority", "defeat"
]
Id = Annotated[str, Field(min_length=1, max_length=240)]
Ids = Annotated[list[Id], Field(max_length=40)]
Counts = Annotated[dict[Id, Annotated[Whole, Field(ge=0, le=600)]], Field(max_length=40)]
Spending = Annotated[dict[Id, Annotated[Whole, Field(ge=-10, le=10)]], Field(max_length=40)]


class Deed(Schema):
    """One of a union, told from the others by `do`, which is written even without defaults."""

    do: str

    @model_serializer(mode="wrap")
    def _with_its_verb(self, write: SerializerFunctionWrapHandler) -> dict[str, Any]:
        return {"do": self.do, **write(self)}


class Habit(Schema):
    """A standing order for command points: raise a kind of roll to a total, if that is cheap."""

    roll: RollKind
    at_least: Annotated[Whole, Field(ge=-5, le=20)]
    """The total with every modifier. A Courage test includes the Courage, and passes on 10."""
    most: Annotated[Whole, Field(ge=1, le=10)] = 1
    """Nothing is spent on a roll that would take more points than this."""
    keep: Annotated[Whole, Field(ge=0, le=10)] = 0
    """Nor on one that would leave a lower Command Rating than this."""


class StandingOrders(Schema):
    """They hold until they are replaced."""

    habits: Annotated[list[Habit], Field(max_length=20)] = Field(default_factory=list)
    """Earlier ones have the first call on the points."""
    when_attacked: Literal["ask", "stand", "retreat-if-outnumbered"] = "ask"
    muster: bool = False
    """Spend whatever is in the treasury on the usual troops, each Winter."""
    prisoners: Literal["dungeon", "army"] = "dungeon"
    """Where new ones are sent."""
    guest: bool = False
    """The allies are commanded from a seat of their own."""
    manage_company: bool = True
    """The computer makes the Battle Company's choices after a battle, and spends its Gold."""


class Directions(Schema):
    """What a force does, season after season, until it is given others."""

    route: Annotated[list[HexName], Field(max_length=30)] = Field(default_factory=list)
    """Hexes to reach in turn, by one step or else the cheapest way. Each is struck off there."""
    follow: Id | None = None
    """A force to make for once the route is done: an enemy to attack, or a friend to keep with."""
    join: bool = False
    """On reaching the force of its own that it follows, it becomes part of that."""
    engage: Literal["goal", "blockers", "never"] = "goal"
    """It attacks an enemy at a hex of its route or one that it follows, and goes round others; or
    keeps to the cheapest way and attacks whoever is on it; or halts short of any."""
    raze: bool = False
    """A base that it takes is destroyed."""
    ambush_up_to: Annotated[Whole, Field(ge=0, le=100_000)] = 0
    """Scouts ambush an enemy of up to so many points that comes within a hex."""
    join_battles: bool = True
    """Scouts or a company join a friend's battle within a hex."""
    supply_from: HexName | None = None
    """A base of its own. Left out, the nearest whose line is clear when its move ends."""
    tunnellers: Annotated[Whole, Field(ge=0, le=60)] = 0
    """Siege Tunnelling: the Dwarf warriors who go under the wall of a base that it attacks. Six
    dig, and any others follow them."""
    driven: bool = False
    """Driven By Fear: twice its speed, whatever the roll. One force a season can be."""


class Muster(Deed):
    """Spend reinforcements on recruits, at the main base."""

    do: Literal["muster"] = "muster"
    models: Annotated[list[Unit], Field(max_length=MOST_ROWS)] = Field(default_factory=list)
    """Profiles with their options, as in an army list."""
    into: Id | None = None
    """Left out, they form a new force."""
    name: Title | None = None
    scouts: bool = False


class Split(Deed):
    """Some of a force become a new one, in the same hex and with the same movement roll."""

    do: Literal["split"] = "split"
    force: Id
    warriors: Counts = Field(default_factory=dict)
    heroes: Ids = Field(default_factory=list)
    name: Title | None = None
    scouts: bool = False


class Join(Deed):
    do: Literal["join"] = "join"
    force: Id
    into: Id


class Build(Deed):
    """Pay for a base where an army stands. Work goes on in each season that one holds the hex."""

    do: Literal["build"] = "build"
    force: Id
    kind: BaseKind
    name: Title | None = None


class PassStone(Deed):
    """Hand the Palantír to a force or garrison in its hex, which may be an ally's."""

    do: Literal["pass-stone"] = "pass-stone"
    to: Id


class MovePrisoner(Deed):
    """To an army or garrison of one's own, in the hex where he is held."""

    do: Literal["move-prisoner"] = "move-prisoner"
    hero: Id
    to: Id


class Release(Deed):
    do: Literal["release"] = "release"
    hero: Id


class Exchange(Deed):
    """Offer prisoners for others. It is done once the other faction makes the matching offer.

    It replaces any earlier offer to that faction, so one of nobody for nobody withdraws it.
    """

    do: Literal["exchange"] = "exchange"
    faction: Id
    give: Ids = Field(default_factory=list)
    want: Ids = Field(default_factory=list)


Arrangement = Annotated[
    Muster | Split | Join | Build | PassStone | MovePrisoner | Release | Exchange,
    Field(discriminator="do"),
]


class CouncilOrder(Schema):
    """For the year's opening rolls, and for a general's test of Courage in defeat."""

    spend: Spending | None = None
    """What is added to each roll, by its id, at a command point each. Left out, the standing
    orders decide; `{}` spends nothing."""
    standing: StandingOrders | None = None
    boon: Annotated[Whole, Field(ge=-20, le=20)] | None = None
    """With the year's rolls, if the Palantír offers a choice of effects: the row of the one that
    is taken. Left out, the first."""
    watch: Id | None = None
    """With the year's rolls, for Far sight: the enemy faction whose hidden forces are to be seen.
    Left out, the nearest."""


class SeasonOrder(CouncilOrder):
    """A guest may give only `directions` and `carry_on`."""

    arrangements: Annotated[list[Arrangement], Field(max_length=40)] = Field(default_factory=list)
    """Done in order, before anyone moves. `View.after` shows the ids of the forces they make."""
    directions: Annotated[dict[Id, Directions], Field(max_length=40)] = Field(default_factory=dict)
    """By force. One that is left out keeps those it has."""
    precedence: Ids | None = None
    """The forces to keep in command first, when there are more than the Command Rating."""
    quest: Id | None = None
    """In the Winter of a general's temptation, the force that he sends. Left out, the smallest."""
    carry_on: Annotated[Whole, Field(ge=0, le=160)] = 0
    """The seasons after this one in which the seat is not asked, unless there is contact."""


class ContactOrder(Schema):
    retreat: Annotated[list[HexName], Field(max_length=40)] = Field(default_factory=list)
    """The hexes in which the defender chooses a Fighting Retreat. In any other it stands."""
