"""The schemas of packs and scenario files. docs/content.md explains each key."""

from __future__ import annotations

from collections.abc import Collection
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from dagor.content.army_building import ArmyBuilding
from dagor.content.feats import Consequences, FeatSpec
from dagor.content.procedures import (
    AwardSpec,
    ChartSpec,
    MarkerSpec,
    PartySpec,
    RewardSpec,
    RoutSpec,
    SiegeSpec,
    SuddenEndSpec,
    TwistSpec,
)
from dagor.content.vocabulary import (
    AreaSpec,
    AsTyped,
    Edition,
    Inches,
    InInches,
    Name,
    OneOf,
    Rule,
    Schema,
    Score,
    Selector,
    Spot,
    Text,
    When,
    Whole,
    Word,
    Words,
)
from dagor.games.sbg.board import GROUNDS, SOLID, STAIRS
from dagor.games.sbg.heroic_actions import BY_PHASE
from dagor.games.sbg.power_effects import ON_ENEMY, ON_FRIEND, ON_SELF, POWER_TARGETS
from dagor.games.sbg.table import DEPLOYMENT, END, FIGHT, MOVE, PRIORITY, SHOOT

MOST_MODELS = 600
MOST_PIECES = 200
MOST_HOUSE_RULES = 40
TIERS = ("independent", "minor", "fortitude", "valour", "legend")
PHASES = (DEPLOYMENT, PRIORITY, MOVE, SHOOT, FIGHT, END)

OLDER = 2012
"""The edition that Battle Companies is written for."""
Tier = Annotated[Literal["independent", "minor", "fortitude", "valour", "legend"], AsTyped]
Changeable = Literal[
    "move", "fight", "shoot", "strength", "defence", "attacks", "wounds", "courage"
]
Base = Annotated[Whole, Field(ge=20, le=200)]
Characteristic = Annotated[Whole, Field(ge=0, le=10)]
Store = Annotated[Whole, Field(ge=0, le=30)]
Worth = Annotated[Whole, Field(ge=0, le=10_000)]
Size = Annotated[Inches, Field(gt=0)]
Rules = Annotated[list[Rule], Field(max_length=20)]


def _one_of(known: Collection[str], name: str) -> str:
    if name not in known:
        raise ValueError(f"{name!r} is none of {', '.join(known)}")
    return name


def _heroic(names: list[str]) -> list[str]:
    return [_one_of([name for some in BY_PHASE.values() for name in some], each) for each in names]


def _phases(names: list[str]) -> list[str]:
    return [_one_of(PHASES, each) for each in names]


def _ground(name: str) -> str:
    return _one_of(GROUNDS, name)


def _power_effect(name: str) -> str:
    return _one_of(POWER_TARGETS, name)


class Entry(Schema):
    id: Word
    name: Name


class MissileSpec(Schema):
    range: Size
    strength: Characteristic
    after_moving: bool = True
    thrown: bool = False
    blinds: bool = False
    will: Annotated[Whole, Field(ge=0, le=6)] = 0
    for_crew: bool = False


class Conferred(Schema):
    keyword: Word
    who: Selector


class Ability(Entry):
    summary: Text
    enforced: bool = True
    """False for one that is only shown, and is marked so wherever it is."""
    active: bool = False
    """It switches off while its bearer is transfixed."""
    negatable: bool = True
    rules: Rules = []
    feats: Annotated[list[FeatSpec], Field(max_length=12)] = []
    powers: dict[Word, Score] = {}
    confers: Conferred | None = None
    keywords: Words = []
    """Its bearer's, besides the profile's."""
    bases: dict[Word, Base] = {}
    """The base on which it puts a bearer with each keyword."""
    replaces: Words = []
    """The abilities that its bearer goes without."""
    in_2012_for: Words = []
    """The entries whose place it takes in a battle of that edition."""
    missile: MissileSpec | None = None

    @model_validator(mode="after")
    def _unenforced_has_no_rules(self) -> Self:
        if (self.rules or self.feats) and not self.enforced:
            raise ValueError("one that is not `enforced` cannot have `rules` or `feats`")
        return self


class Wargear(Ability):
    icon: Word | None = None
    armour: Annotated[Whole, Field(ge=0, le=5)] = 0
    shield: bool = False
    shield_defence: Annotated[Whole, Field(ge=1, le=3)] = 1
    hampers_shield: bool = False
    breakable: bool = True
    wounds: Annotated[Whole, Field(ge=0, le=10)] = 0
    mount: Word | None = None
    riders: Words = []
    """Profiles that come with it, and ride on the bearer out of harm's way."""
    commander: Word | None = None
    """A profile that replaces a war beast's commander."""


class PowerSpec(Entry):
    summary: Text
    effect: Annotated[Word, AfterValidator(_power_effect)] | None = None
    """Left out for a power that is only shown, and is marked so."""
    range: Inches = 12
    only: Selector | None = None
    when: When | None = None
    either_part: bool = False
    innate: bool = False
    will: Annotated[Whole, Field(ge=0, le=6)] = 0
    """What an innate power costs."""
    does: Consequences = []
    channelled: Consequences = []
    rules: Rules = []
    feats: Annotated[list[FeatSpec], Field(max_length=12)] = []
    in_2012_for: Words = []
    worth: Annotated[float, Field(ge=0, le=20)] = 2
    advice: When | None = None

    @model_validator(mode="after")
    def _says_what_it_does(self) -> Self:
        if bool(self.does) != (self.effect in (ON_ENEMY, ON_FRIEND, ON_SELF)):
            raise ValueError("`does` goes with the effects on-enemy, on-friend and on-self")
        return self

    @property
    def enforced(self) -> bool:
        return self.effect is not None


class Profile(Entry):
    """`defence` includes the wargear listed here, as in the books.

    The keywords `monster`, `war-beast` and `chariot` bring their core rules.
    """

    factions: Words = []
    keywords: Words
    tier: Tier | None = None
    """Heroes have one, and Warriors none."""
    points: Annotated[Whole, Field(ge=0, le=2000)] = 0
    move: Annotated[Whole, Field(ge=0, le=24), InInches] = 0
    fight: Characteristic = 0
    shoot: Score = 6
    strength: Characteristic = 0
    defence: Characteristic
    attacks: Characteristic = 0
    wounds: Annotated[Whole, Field(ge=1, le=30)]
    courage: Characteristic = 0
    might: Store = 0
    will: Store = 0
    fate: Store = 0
    base_mm: Base = 25
    height: Annotated[Inches, Field(ge=0.3, le=12)] = 1.2
    """A mount's is to its shoulder, and a war beast's to the floor of its howdah."""
    wargear: Words = []
    options: dict[Word, Annotated[Whole, Field(ge=0, le=500)]] = {}
    abilities: Words = []
    heroic_actions: Annotated[Words, AfterValidator(_heroic)] = []
    powers: dict[Word, Score] = {}
    commander: Word | None = None
    howdah: Word | None = None
    passenger: Word | None = None
    """One who comes with it, and is not counted as a model."""

    @model_validator(mode="after")
    def _heroes_have_a_tier(self) -> Self:
        if self.tier is None and ("hero" in self.keywords or self.might):
            raise ValueError("a hero, or any model with Might, needs a `tier`")
        return self


class GateSpec(Schema):
    defence: Annotated[Whole, Field(ge=1, le=10)]
    wounds: Annotated[Whole, Field(ge=1, le=30)]


class TerrainKind(Entry):
    summary: Text
    ground: Annotated[Word, AfterValidator(_ground)]
    height: Size = 1
    cover: Score = 4
    scalable: bool = False
    gate: GateSpec | None = None
    battlements: bool = False
    flight: bool = False

    @model_validator(mode="after")
    def _is_of_the_right_ground(self) -> Self:
        if (self.gate or self.battlements) and self.ground != SOLID:
            raise ValueError("a `gate` and `battlements` are of solid ground")
        if self.flight and self.ground != STAIRS:
            raise ValueError("a `flight` is of stairs")
        return self


class Pack(Schema):
    factions: Annotated[list[Entry], Field(max_length=200)] = []
    profiles: Annotated[list[Profile], Field(max_length=1000)] = []
    wargear: Annotated[list[Wargear], Field(max_length=1000)] = []
    abilities: Annotated[list[Ability], Field(max_length=1000)] = []
    powers: Annotated[list[PowerSpec], Field(max_length=200)] = []
    terrain: Annotated[list[TerrainKind], Field(max_length=100)] = []
    army_building: ArmyBuilding | None = None


class PieceSpec(OneOf):
    kind: Word
    rect: tuple[Inches, Inches, Inches, Inches] | None = None
    polygon: Annotated[list[Spot], Field(min_length=3, max_length=32)] | None = None
    line: Annotated[list[Spot], Field(min_length=2, max_length=16)] | None = None
    width: Annotated[Inches, Field(ge=0.1)] = 0.5
    circle: tuple[Inches, Inches, Size] | None = None
    height: Size | None = None
    objective: Name | None = None
    """Its name as an objective, if it is one."""

    kinds = ("rect", "polygon", "line", "circle")


class BoardSpec(Schema):
    ground: Word = "city"
    """How the bare ground is drawn."""
    size: tuple[Annotated[Inches, Field(ge=6, le=120)], Annotated[Inches, Field(ge=6, le=120)]]
    terrain: Annotated[list[PieceSpec], Field(max_length=MOST_PIECES)] = []


class Participants(Schema):
    count: Annotated[Whole, Field(ge=1, le=MOST_MODELS)] = 1
    profile: Word
    gear: Words = []
    without: Words = []
    """Wargear of the profile's that is left behind."""
    lost: Words = []
    """The profile's commander, passenger or riders who are not with it."""
    group: Word | None = None
    might: Store | None = None
    will: Store | None = None
    fate: Store | None = None
    tier: Tier | None = None
    """This and the next two are in place of the profile's."""
    points: Annotated[Whole, Field(ge=0, le=2000)] | None = None
    base_mm: Base | None = None
    abilities: Words = []
    """Besides the profile's."""
    changes: dict[Annotated[Changeable, AsTyped], Annotated[Whole, Field(ge=-24, le=24)]] = {}
    """Added to the profile's characteristics."""
    prone: bool = False
    spare: bool = False
    """It is not one of its side's models, and only a rule can bring it on."""
    crew: Annotated[list[Participants], Field(max_length=12)] = []
    """Aboard each one: a howdah's warriors, or a rider's passenger."""
    object: Annotated[Literal["light", "heavy", "body"], AsTyped] | None = None
    name: Name | None = None
    """In place of the profile's."""
    ids: Annotated[list[Name], Field(max_length=MOST_MODELS)] = []
    """What a battle report calls each of them, in place of its number."""

    @model_validator(mode="after")
    def _has_an_id_for_each(self) -> Self:
        if self.ids and len(self.ids) != self.count:
            raise ValueError(f"there are {len(self.ids)} `ids` for {self.count} models")
        return self

    @property
    def models(self) -> int:
        return (not self.spare) * self.count * (1 + sum(crew.models for crew in self.crew))


class SideSpec(Entry):
    alignment: Annotated[Literal["good", "evil"], AsTyped]
    aim: Text = ""
    deploy: AreaSpec | None = None
    """For its models that neither `deployment` nor `arrivals` mentions."""
    force: Annotated[list[Participants], Field(min_length=1, max_length=MOST_MODELS)]

    @property
    def models(self) -> int:
        return sum(participants.models for participants in self.force)


class DeploymentSpec(Schema):
    """One step of setting up. A model belongs to the first step or arrival that matches it."""

    who: Selector
    area: AreaSpec
    placed_by: Word | None = None
    party: Word | None = None
    """Only those who belong to it, which leaves the others for a later step."""
    chart: ChartSpec | None = None
    note: Text = ""


class ArrivalSpec(Schema):
    who: Selector
    by: AreaSpec
    turn: Annotated[Whole, Field(ge=1, le=200)] = 1
    roll: Annotated[Whole, Field(ge=2, le=20)] | None = None
    may_charge: bool = False
    chart: ChartSpec | None = None
    after: dict[Word, Annotated[Whole, Field(ge=0, le=20)]] = {}
    note: Text = ""


class ObjectiveSpec(Schema):
    name: Name
    at: Spot
    solid: bool = True


class ChoiceSpec(Schema):
    count: Annotated[Whole, Field(ge=1, le=12)]
    first: Word


class SpecialRule(Schema):
    """One without `rules` describes what the scenario's forces, arrivals or terrain carry out."""

    name: Name
    summary: Text
    phases: Annotated[Words, AfterValidator(_phases)] = []
    """When players should be reminded of it."""
    rules: Rules = []
    twist: TwistSpec | None = None
    house: bool = False
    """It was written for any battle, so its selectors need not match anybody in this one."""


def _not_newer(number: object) -> object:
    if isinstance(number, int) and number > 1:
        raise ValueError("upgrade Dagor to open this: it reads up to format 1")
    return number


Format = Annotated[Literal[1], BeforeValidator(_not_newer)]


class GroupPack(Pack):
    """What a group adds to the shipped packs."""

    format: Format = 1
    name: Name | None = None
    summary: Text = ""
    house_rules: Annotated[list[SpecialRule], Field(max_length=MOST_HOUSE_RULES)] = []

    @model_validator(mode="before")
    @classmethod
    def _without_empty_sections(cls, data: object) -> object:
        if not isinstance(data, dict):
            return data
        return {key: value for key, value in data.items() if value is not None}


class Milestone(Entry):
    when: When | None = None
    """Left out, only a twist reaches it."""


class DrawSpec(Schema):
    when: When
    reason: Text


class ClauseSpec(DrawSpec):
    side: Word
    only_at_end: bool = False
    """It does not end the battle, but is judged when something else does."""


Clauses = Annotated[list[ClauseSpec], Field(max_length=20)]


class ContestSpec(Schema):
    name: Name
    summary: Text = ""
    ends: When | None = None
    wins: Clauses


class VictorySpec(Schema):
    turns: Annotated[Whole, Field(ge=1, le=200)] | None = None
    house_limit: Annotated[Whole, Field(ge=1, le=200)] = 30
    """With no `turns`, the turn after which a battle is stopped."""
    at_once: bool = False
    ends: Annotated[list[When], Field(max_length=20)] = []
    wins: Clauses = []
    draws: Annotated[list[DrawSpec], Field(max_length=20)] = []
    at_best_a_draw: Clauses = []
    contests: Annotated[list[ContestSpec], Field(max_length=12)] = []
    scored_as: Name | None = None
    """What the points are called. With it, the most points win."""
    awards: Annotated[list[AwardSpec], Field(max_length=20)] = []
    sudden_end: SuddenEndSpec | None = None
    forfeit_after: Annotated[Whole, Field(ge=0, le=200)] = 0
    held_by: Word | None = None
    """The side that wins unless it is beaten and an attacker is not."""
    last_stand: Words = []
    """With `held_by` or a rout, the sides that are not beaten while they have a model left."""
    worth: Annotated[dict[Name, Worth], Field(max_length=MOST_MODELS * 3)] = {}
    """What each model, by its id, counts for between attackers; or else its cost."""

    @model_validator(mode="after")
    def _names_its_points(self) -> Self:
        if self.awards and self.scored_as is None:
            raise ValueError("`awards` need `scored_as`, to say what the points are called")
        return self


class ScenarioRules(Entry, Pack):
    """All of a scenario but its sides and board. It may bring any entry of a pack of its own."""

    format: Format = 1
    book: Name = "House scenario"
    number: Annotated[Whole, Field(ge=0, le=1000)] = 0
    """Its place in the book."""
    variant_of: Word | None = None
    edition: Edition = 2018
    briefing: Text = ""
    deployment: Annotated[list[DeploymentSpec], Field(max_length=30)] = []
    arrivals: Annotated[list[ArrivalSpec], Field(max_length=30)] = []
    objectives: Annotated[list[ObjectiveSpec], Field(max_length=12)] = []
    markers: Annotated[list[MarkerSpec], Field(max_length=12)] = []
    parties: Annotated[list[PartySpec], Field(max_length=12)] = []
    rewards: Annotated[list[RewardSpec], Field(max_length=12)] = []
    any_forces: bool = False
    """It was written for any forces, so its selectors need not match anybody in these."""
    choose_objectives: ChoiceSpec | None = None
    milestones: Annotated[list[Milestone], Field(max_length=12)] = []
    rules: Rules = []
    """Those with no title of their own, such as where models may leave."""
    special_rules: Annotated[list[SpecialRule], Field(max_length=20 + MOST_HOUSE_RULES)] = []
    rout: RoutSpec | None = None
    siege: SiegeSpec | None = None
    victory: VictorySpec = Field(default_factory=VictorySpec)


class ScenarioSpec(ScenarioRules):
    sides: Annotated[list[SideSpec], Field(min_length=2, max_length=4)]
    board: BoardSpec

    @model_validator(mode="after")
    def _within_limits(self) -> Self:
        models = sum(side.models for side in self.sides)
        if models > MOST_MODELS:
            raise ValueError(f"it has {models} models, and the limit is {MOST_MODELS}")
        spare = sum(row.count for side in self.sides for row in side.force if row.spare)
        if spare > MOST_MODELS:
            raise ValueError(f"it has {spare} spare models, and the limit is {MOST_MODELS}")
        ids = [side.id for side in self.sides]
        if len({*ids, "friend", "enemy"}) < len(ids) + 2:
            raise ValueError("each side needs an id of its own, other than friend or enemy")
        return self
