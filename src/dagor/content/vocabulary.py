"""The closed vocabulary in which abilities, scenario rules and victory are written."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    model_validator,
)

from dagor.content.names import slug
from dagor.core.records import fields_of
from dagor.games.sbg.heroic_actions import BY_PHASE
from dagor.games.sbg.terms import Characteristics, Rolls, Traits


class Schema(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        allow_inf_nan=False,
        str_strip_whitespace=True,
        serialize_by_alias=True,
        defer_build=True,
    )

    @model_validator(mode="before")
    @classmethod
    def _keys_as_typed(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        return {slug(str(key)).replace("-", "_") or str(key): value for key, value in data.items()}

    def _one_of(self, *names: str) -> Self:
        if sum(getattr(self, name) is not None for name in names) != 1:
            raise ValueError(f"give exactly one of {', '.join(name.strip('_') for name in names)}")
        return self


class OneOf(Schema):
    """It has exactly one of the fields named in `kinds`."""

    kinds: ClassVar[tuple[str, ...]]

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        return self._one_of(*self.kinds)


def _slugged(value: Any) -> Any:
    return slug(value) if isinstance(value, str) else value


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


def _not_yes_or_no(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("this should be a number")
    return value


def written_with(marks: str) -> BeforeValidator:
    """A number may be followed by its unit, as it is in the books."""
    return BeforeValidator(lambda value: value.rstrip(marks) if isinstance(value, str) else value)


InInches = written_with('"\N{RIGHT DOUBLE QUOTATION MARK}\N{DOUBLE PRIME}')
AsTyped = BeforeValidator(_slugged)
Word = Annotated[str, StringConstraints(min_length=1, max_length=80), AsTyped]
Listed = BeforeValidator(_listed)
Words = Annotated[list[Word], Field(max_length=40), Listed]
LONGEST_NAME, LONGEST_TEXT = 80, 2000
Name = Annotated[str, StringConstraints(min_length=1, max_length=LONGEST_NAME)]
Text = Annotated[str, StringConstraints(max_length=LONGEST_TEXT)]
Whole = Annotated[int, BeforeValidator(_not_yes_or_no)]
Inches = Annotated[float, Field(ge=0, le=200), BeforeValidator(_not_yes_or_no), InInches]
Score = Annotated[Whole, Field(ge=1, le=6), written_with("+")]

BOTH_WOUND_ROLLS = "to-wound"


def _among(terms: object, *more: str) -> Any:
    """The type of a word that names one of some terms."""
    return one_word_of([*(name.replace("_", "-") for name in fields_of(terms)), *more])


def one_word_of(words: Sequence[str]) -> Any:
    def check(word: str) -> str:
        if word not in words:
            raise ValueError(f"this should be one of {', '.join(words)}")
        return word

    return AfterValidator(check), Field(json_schema_extra={"enum": list(words)})


_CHARACTERISTIC, _ROLL = _among(Characteristics()), _among(Rolls(), BOTH_WOUND_ROLLS)
_TRAIT = _among(Traits())
CharacteristicName = Annotated[Word, _CHARACTERISTIC[0], _CHARACTERISTIC[1]]
RollName = Annotated[Word, _ROLL[0], _ROLL[1]]
TraitName = Annotated[Word, _TRAIT[0], _TRAIT[1]]
State = Annotated[
    Literal[
        "moved", "charged", "engaged", "shot", "fought", "fought-on", "trapped", "mounted", "prone",
        "two-handed", "shielding", "outnumbering", "in-stance", "crying", "carrying", "aloft",
        "frenzied", "cowed", "on-quarry", "staff-broken", "loosing", "transfixed", "stampeding",
        "heroic", "supporting", "in-fight", "outnumbered", "losing-priority", "paralysed", "ablaze",
        "invisible", "submerged", "slain", "rooted", "stood-firm", "armed-to-shoot",
        "able-to-cast", "duelling", "victorious", "beaten", "duelled-a-six", "hit-on-a-six",
        "throwing", "shielded", "broken", "has-cast", "bow-armed",
    ],
    AsTyped,
]  # fmt: skip
_HEROIC = one_word_of([name for names in BY_PHASE.values() for name in names])
HeroicAction = Annotated[Word, _HEROIC[0], _HEROIC[1]]
Edition = Literal[2012, 2018]
StoreName = Annotated[Literal["wounds", "might", "will", "fate"], AsTyped]
PARTS = {"half": 2, "a-third": 3, "a-quarter": 4}
Share = Annotated[Literal["half", "a-third", "a-quarter"], AsTyped]
Spot = tuple[Inches, Inches]


class Selector(Schema):
    """The models that match every key given. Mounts, howdahs and objects only match by profile."""

    side: Word | None = None
    """A side's id, or `friend` or `enemy` of the model concerned."""
    profile: Words = []
    """Any of these."""
    group: Words = []
    """Any of these."""
    keywords: Words = []
    printed: Words = []
    """As `keywords`, but being of a faction does not count."""
    gear: Words = []
    ability: Words = []
    same_faction: bool = False
    """As the model concerned."""
    race: Words = []
    """Any of these. A model's race is the first of its keywords."""
    or_ability: Word | None = None
    """Whoever has it matches as if it were of a `profile` named."""
    same_race: bool = False
    """As the model concerned."""
    armoured: bool = False
    same_group: bool = False
    """As the model concerned; one with no group is alone in its own."""
    itself: bool = False
    """The model concerned."""
    own_crew: bool = False
    """Those who started in the howdah of the model concerned."""
    own_mount: bool = False
    """The mount that the model concerned started on."""
    leader: bool = False
    """Of those that match so far, only the first hero of the highest tier."""
    but: Selector | None = None


class AreaSpec(OneOf):
    """The ground `within` a range of a point, an edge, a rectangle, some models or `any` such."""

    centre: Spot | None = None
    edge: Annotated[Literal["north", "south", "east", "west"], AsTyped] | None = None
    span: tuple[Inches, Inches] | None = None
    """The part of the edge, measured from its south or west end."""
    rect: tuple[Inches, Inches, Inches, Inches] | None = None
    near: Selector | None = None
    any: Annotated[list[AreaSpec], Field(min_length=1, max_length=12)] | None = None
    terrain: Words | None = None
    """The largest circle inside each piece of these kinds."""
    party: Word | None = None
    """With `near`, only those who belong to it."""
    within: Inches = 0
    inside: AreaSpec | None = None
    outside: AreaSpec | None = None
    clear_of_enemy: Annotated[Inches, Field(ge=0.05)] = 1
    """When models are placed in it."""

    kinds = ("centre", "edge", "rect", "near", "any", "terrain")


class Bounds(Schema):
    at_least: Annotated[Whole, Field(ge=0, le=1000)] = 0
    at_most: Annotated[Whole, Field(ge=0, le=1000)] = 1000


class Quota(Bounds):
    """Bounds that may be shares of a whole: the least is rounded up, and the most down."""

    least_share: Share | None = None
    most_share: Share | None = None

    def of(self, whole: int) -> Self:
        """With its shares worked out."""
        least = {"at_least": -(-whole // PARTS[self.least_share])} if self.least_share else {}
        most = {"at_most": whole // PARTS[self.most_share]} if self.most_share else {}
        return self.model_copy(update=least | most)


class Tally(Schema):
    """How many models have a status; `deaths` counts each time that one was slain."""

    who: Selector
    status: Annotated[
        Literal[
            "on-table",
            "alive",
            "lost",
            "exited",
            "deaths",
            "slain",
            "hurt",
            "wounds-lost",
            "fate-gone",
        ],
        AsTyped,
    ]
    each: When | None = None


class Count(Tally, Quota):
    pass


class Amount(OneOf):
    """A tally of models, or how many of some conditions hold."""

    count: Tally | None = None
    holding: list[When] | None = None

    kinds = ("count", "holding")


class More(Schema):
    of: Amount
    than: Amount


class Near(Schema):
    """Other models within a range; 0 means touching."""

    who: Selector
    within: Inches
    at_least: Annotated[Whole, Field(ge=1, le=1000)] = 1
    each: When | None = None
    fallen: bool = False
    """The places where they were lost, instead."""
    after_moving: bool = False
    """As they all stood when the Move phase ended."""
    at_home: bool = False
    """The places where they were first put, instead."""


class When(Schema):
    """Holds if every key given does."""

    is_: Selector | None = Field(None, alias="is")
    state: State | None = None
    in_: AreaSpec | None = Field(None, alias="in")
    near: Near | None = None
    marked: Word | None = None
    party: Word | None = None
    bears: Selector | None = None
    sees: Selector | None = None
    wounds: Bounds | None = None
    might: Bounds | None = None
    will: Bounds | None = None
    declared: HeroicAction | None = None
    short_of: StoreName | None = None
    on_terrain: Words | None = None
    of_target: When | None = None
    of_mount: When | None = None
    slew: Selector | None = None
    fewer_kills_than: Selector | None = None
    target: Selector | None = None
    target_state: State | None = None
    target_within: Inches | None = None
    target_slew: Selector | None = None
    target_near: Near | None = None
    turn: Bounds | None = None
    destroyed: Quota | None = None
    broken: Word | None = None
    reduced: Share | None = None
    priority_tied: bool = False
    burning: Bounds | None = None
    count: Count | None = None
    more: More | None = None
    reached: Word | None = None
    all: list[When] = []
    any: list[When] = []
    not_: When | None = Field(None, alias="not")


class Return(Schema):
    """After each of its side's moves. With no `by`, it is placed where it first deployed."""

    roll: Score = 1
    by: AreaSpec | None = None


class Effect(OneOf):
    add: CharacteristicName | None = None
    bonus: RollName | None = None
    amount: Annotated[Whole, Field(ge=-24, le=24)] = 1
    reroll: RollName | None = None
    dice: Annotated[Literal["ones", "failed"], AsTyped] = "failed"
    grant: TraitName | None = None
    return_: Return | None = Field(None, alias="return")
    exit: AreaSpec | None = None
    confine: AreaSpec | None = None
    priority: Word | None = None

    kinds = ("add", "bonus", "reroll", "grant", "return_", "exit", "confine", "priority")


class Rule(Schema):
    """Left without `who`, an ability's rule is for its bearer and a scenario's for everyone."""

    who: Selector | None = None
    within: Inches | None = None
    """Of the bearer, when an ability reaches others; left out, anywhere on the table."""
    bearer: When | None = None
    """What must be true of the bearer for it to reach them."""
    off_table: bool = False
    """It reaches them for as long as the bearer lives, even before the bearer has arrived."""
    when: When | None = None
    effect: Effect

    @model_validator(mode="after")
    def _range_has_a_subject(self) -> Self:
        if self.who is None and (self.within is not None or self.bearer is not None):
            raise ValueError("`within` and `bearer` need a `who` to say whom the rule reaches")
        if self.off_table and (self.who is None or self.within is not None):
            raise ValueError("`off_table` needs a `who`, and cannot have a range")
        return self
