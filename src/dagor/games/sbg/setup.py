"""A scenario as the referee needs it. Built once, and shared by every game of it."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, final

from dagor.core.actions import NOBODY
from dagor.core.geometry import FAR, Shape
from dagor.core.records import fields_of
from dagor.games.sbg.area import Area
from dagor.games.sbg.board import Board
from dagor.games.sbg.conditions import Condition, Number
from dagor.games.sbg.feat import Feat
from dagor.games.sbg.kit import Kit
from dagor.games.sbg.terms import shared
from dagor.games.sbg.twists import Twist
from dagor.games.sbg.works import WorkPlan


@final
@dataclass
class Side:
    id: str
    name: str
    good: bool


@final
@dataclass
class Entrance:
    """Where some models come on to the table."""

    area: Area
    clear_of_enemy: float
    walks_on: bool
    """The area is a stretch of the board's edge, and each model moves on from it."""
    may_charge: bool = False
    apart: float = 0.0
    """The least gap to any other model, friend or foe."""
    note: str = ""


@final
@dataclass
class Row:
    """What a roll of `least` or more means on a chart, unless a later row takes it."""

    least: int
    note: str
    entrances: list[int]
    """To deploy, each is for when the one before is full; to arrive in a group, a point to pick.
    With none, it does not come yet.
    """
    by_enemy: bool
    escorts: dict[int, int] = field(default_factory=dict)
    """For each leader, where its group deploys."""


@final
@dataclass
class Chart:
    """A roll for each model, or each group, that says where it comes on."""

    rows: list[Row]
    in_groups: bool
    rises: bool
    """It has +1 for each turn after the first in which it is rolled."""
    allows_might: bool
    as_one: bool = False
    """One roll brings them all on."""


@final
@dataclass
class Party:
    """Some of a side's models, picked for a part: so many `among` some belong to it in all."""

    id: str
    name: str
    side: int
    among: list[int]
    size: int
    plus_d3: bool
    fewer: bool
    """Its side may stop short."""
    eligible: Condition | None
    merits: list[int]
    """For each of `among`. None is picked while one of more merit is left."""


@final
@dataclass
class Marker:
    """A point that a side places before deploying."""

    name: str
    side: int
    area: Area
    apart: float


@final
@dataclass
class Contingent:
    """Models that come on together: before turn 1 if `turn` is 0, or else after a Move."""

    side: int
    """The side that places them."""
    models: list[int]
    entrance: int
    turn: int
    roll: int = 0
    """If set, it comes in the turn after a D6 plus the turn's number has reached this."""
    party: str = ""
    """If set, only those of its models who belong to it."""
    chart: Chart | None = None
    after: dict[int, int] = field(default_factory=dict)
    """If given, it comes so many turns after the first of these milestones."""


@final
@dataclass
class Objective:
    """A marker or a building, whose shape `(x, y, radius)` encloses."""

    name: str
    x: float
    y: float
    radius: float
    shape: Shape


@final
@dataclass
class Clause:
    """A condition that wins for a side, that holds it to a draw, or with NOBODY that draws."""

    side: int
    when: Condition
    reason: str
    only_at_end: bool = False


@final
@dataclass
class Contest:
    """One of several things fought over. It is settled when it `ends`, or else with the battle."""

    name: str
    ends: Condition | None
    wins: list[Clause]


@final
@dataclass
class Award:
    """So many points for each of a number of things."""

    name: str
    points: int
    number: Number


@final
@dataclass
class SuddenEnd:
    """Once a condition holds, a D6 from `least` to `most` in the End phase ends the battle."""

    when: Condition
    least: int
    most: int
    eases: bool
    """`least` is 1 less for each earlier roll."""


@final
@dataclass
class Victory:
    turns: int
    """The last turn: the scenario's own, or else the house limit."""
    house_limit: bool
    at_once: bool
    """A win counts the moment it comes about, not in the End phase."""
    ends: list[Condition]
    wins: list[Clause]
    draws: list[Clause]
    at_best_a_draw: list[Clause]
    contests: list[Contest]
    scored_as: str = ""
    """What the points are called, if any are kept."""
    awards: list[list[Award]] = field(default_factory=list)
    """For each side."""
    sudden_end: SuddenEnd | None = None
    forfeit_after: int = 0
    """The turns that must be played before a side that is not Broken may concede."""
    holder: int = NOBODY
    """The side that holds the field against all the others, until it or they are beaten."""
    last_stand: list[int] = field(default_factory=list)
    """The sides that a quarter of their models is not too few for."""


@final
@dataclass
class Schedule:
    """Who comes on where and when, and what else is settled outside the turn's own steps."""

    entrances: list[Entrance] = field(default_factory=list)
    contingents: list[Contingent] = field(default_factory=list)
    priority: list[Clause] = field(default_factory=list)
    """A side that has Priority without a roll."""
    milestones: list[Condition] = field(default_factory=list)
    """Conditions that are remembered once they have held."""
    feats: list[Feat] = field(default_factory=list)
    objectives_chosen: int = 0
    first_to_choose: int = NOBODY
    markers: list[Marker] = field(default_factory=list)
    parties: list[Party] = field(default_factory=list)
    twists: list[Twist] = field(default_factory=list)
    visibility: float = FAR


@final
class Setup:
    def __init__(
        self,
        board: Board,
        sides: list[Side],
        kits: list[Kit],
        objectives: list[Objective],
        victory: Victory,
        schedule: Schedule,
    ) -> None:
        self.board = board
        self.sides = sides
        self.kits = kits
        self.objectives = objectives
        self.victory = victory
        self.schedule = schedule
        known: dict[object, Any] = {}
        for kit in kits:
            kit.stats, kit.rolls = shared(kit.stats, known), shared(kit.rolls, known)
            kit.traits = shared(kit.traits, known)
        self.older = False
        """It is played by the 2012 edition."""
        self.routs = False
        """Sides are Broken at half their models, and flee at a quarter."""
        self.may_withdraw = False
        """Whether the steadfast may leave then too."""
        self.besieged = NOBODY
        self.works: list[WorkPlan] = []
        """The gates first."""
        self.studies: dict[str, object] = {}
        """What bots have worked out about the scenario itself, kept for the next game."""
        self.bearers: dict[str, list[int]] = {}
        """For each trait that anyone can have, the models that can."""
        for model_id, kit in enumerate(kits):
            for name, term in fields_of(kit.traits).items():
                if term.is_possible():
                    self.bearers.setdefault(name, []).append(model_id)
        self.has_feats = len(schedule.feats) > 0
        self.feats_at: dict[str, list[int]] = {}
        for place, feat in enumerate(schedule.feats):
            for moment in feat.moments:
                self.feats_at.setdefault(moment, []).append(place)
        self.has_charts = any(each.chart is not None for each in schedule.contingents)
        self.has_banners = "banner" in self.bearers
        for kit in kits:
            kit.has_spear = kit.traits.spear.is_possible() or kit.traits.pike.is_possible()
        self.has_spears = [
            any(k.has_spear and k.side == at for k in kits) for at in range(len(sides))
        ]
        self.casters = [model_id for model_id, kit in enumerate(kits) if kit.powers]
        self.beasts = [model_id for model_id, kit in enumerate(kits) if kit.war_beast]
        self.objects = [model_id for model_id, kit in enumerate(kits) if kit.is_object]
        self.watches_moves = len(schedule.milestones) > 0 or any(
            trait in self.bearers for trait in ("torches", "douses", "impales")
        )
        """Whether anything can follow from the end of a move."""
