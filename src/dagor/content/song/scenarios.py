"""Finding a skirmish and making it ready for the referee."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import islice
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from dagor.content import files, terrain
from dagor.content.files import Source
from dagor.content.names import Catalogue
from dagor.content.schema import BoardSpec, TerrainKind
from dagor.content.song import warbands
from dagor.content.song.book import FOLDER, SORCERER
from dagor.content.song.warbands import Member, Warband, ready_made
from dagor.content.vocabulary import Inches, Name, Schema, Text, Word
from dagor.core.actions import NOBODY
from dagor.core.errors import BadInput
from dagor.games.sbg.board import HILL, OPEN, ROUGH, SOLID, Board
from dagor.games.sbg.text.grammar import does
from dagor.games.sobh.deployment import fits, spread_of
from dagor.games.sobh.ergal.ambush import Ambush
from dagor.games.sobh.ergal.site import EVIL, GOOD, SPIDERS, Cast, Tower
from dagor.games.sobh.pitched import Pitched
from dagor.games.sobh.setup import Recruit, Setup
from dagor.games.sobh.table import Table

RULESET = "sobh"
_GROUNDS = (OPEN, SOLID, HILL, *ROUGH)
_BROOD = 4
_LEAST_PLACES = 100
"""In a deployment zone, of those that are a base's width apart."""


def _by_name(value: Any) -> Any:
    try:
        return ready_made().find(value) if isinstance(value, str) else value
    except BadInput as error:
        raise ValueError(str(error).removesuffix(".")) from None


class SideSpec(Schema):
    id: Word
    name: Name
    alignment: Literal["good", "evil"]
    aim: Text
    warband: Annotated[Warband, BeforeValidator(_by_name)]

    @property
    def models(self) -> int:
        return self.warband.models


class RuleSpec(Schema):
    name: Name
    summary: Text


class TowerSpec(Schema):
    at: tuple[Inches, Inches]
    inner: Inches
    outer: Inches
    skagger: Member
    baashab: Member
    spider: Member
    wanderer: Member
    recruit: bool = False
    """A 6 finds the wanderer, and is not re-rolled."""


class SkirmishSpec(Schema):
    ruleset: Literal["sobh"]
    id: Word
    name: Name
    book: Name
    briefing: Text
    sides: tuple[SideSpec, SideSpec]
    special_rules: Annotated[list[RuleSpec], Field(max_length=40, default_factory=list)]
    terrain: Annotated[list[TerrainKind], Field(max_length=40)]
    board: BoardSpec
    tower: TowerSpec | None = None
    """With one, it is played as the ambush at Minas Ergal."""

    @model_validator(mode="after")
    def _is_playable(self) -> Self:
        if self.sides[0].id == self.sides[1].id:
            raise ValueError("the two sides need different ids")
        for kind in self.terrain:
            if kind.ground not in _GROUNDS:
                raise ValueError(f"the ground of {kind.name} is one of {', '.join(_GROUNDS)}")
        return self


class SkirmishScenario:
    """A checked skirmish: its `spec` as written, and its `setup`."""

    ruleset = RULESET

    def __init__(self, spec: SkirmishSpec) -> None:
        self.spec = spec
        for side, problems in zip(spec.sides, problems_in(spec), strict=True):
            if problems:
                raise BadInput(f"{side.warband.name} cannot be fielded. {' '.join(problems)}")
        board = _board(spec.model_dump_json(include={"terrain", "board"}))
        self.setup = (
            _pitched(spec, board) if spec.tower is None else _ambush(spec, spec.tower, board)
        )

    def between(self, bands: Sequence[Warband], recruit: bool | None = None) -> SkirmishScenario:
        """The same with other warbands, one for each side; or with none, only the recruit."""
        spec, bands = self.spec, bands or [side.warband for side in self.spec.sides]
        if len(bands) != len(spec.sides):
            raise BadInput(f"{spec.name} takes two warbands, not {len(bands)}.")
        sides, tower = [], spec.tower
        for side, band in zip(spec.sides, bands, strict=True):
            twin = f" ({side.id})" if bands[0].name == bands[1].name else ""
            name = side.name if tower else band.name[:70] + twin
            sides.append(side.model_copy(update={"warband": band, "name": name}))
        if tower and recruit is not None:
            tower = tower.model_copy(update={"recruit": recruit})
        return SkirmishScenario(spec.model_copy(update={"sides": tuple(sides), "tower": tower}))

    @property
    def mismatch(self) -> str:
        """What to tell the players if a warband has under nine tenths of its fair share."""
        first, second = (side.warband.points for side in self.spec.sides)
        fair = first if self.spec.tower is None else 2 * first
        if 10 * min(fair, second) >= 9 * max(fair, second):
            return ""
        one, other = (side.name for side in self.spec.sides)
        meant = "" if self.spec.tower is None else " The camp is meant to have twice as many."
        return f"{does(one, 'has')} {first} points, and {other} {second}.{meant}"

    def board(self) -> dict[str, Any]:
        """The board as the table draws it."""
        board, find = self.spec.board, Catalogue("terrain", self.spec.terrain).find
        pieces = [terrain.drawing(piece, find(piece.kind)) for piece in board.terrain]
        width, depth = board.size
        return {"width": width, "depth": depth, "ground": board.ground, "terrain": pieces}

    def document(self) -> dict[str, Any]:
        return self.spec.model_dump(mode="json", exclude_none=True)


def problems_in(spec: SkirmishSpec) -> list[list[str]]:
    """With each side's warband."""
    first, second = (side.warband for side in spec.sides)
    if spec.tower is None:
        return [warbands.problems_of(first), warbands.problems_of(second)]
    return [
        warbands.problems_of(first) + warbands.problems_as_ambushers(first),
        warbands.problems_of(second, 2 * first.limit) + warbands.problems_as_the_camp(second),
    ]


class _Field(Schema):
    terrain: list[TerrainKind]
    board: BoardSpec


@lru_cache(maxsize=8)
def _board(written: str) -> Board:
    field = _Field.model_validate_json(written)
    find = Catalogue("terrain", field.terrain).find
    pieces = [part for it in field.board.terrain for part in terrain.pieces(it, find(it.kind))]
    return Board(float(field.board.size[0]), float(field.board.size[1]), pieces)


def _recruits(members: list[tuple[int, Member, bool]]) -> list[Recruit]:
    """Models who share a name are numbered."""
    totals = Counter(member.name for _, member, _ in members for _ in range(member.count))
    recruits, seen = [], Counter[str]()
    for side, member, spare in members:
        profile = member.profile()
        for _ in range(member.count):
            seen[member.name] += 1
            number = f" {seen[member.name]}" if totals[member.name] > 1 else ""
            recruits.append(Recruit(side, member.name + number, profile, spare))
    return recruits


def _mustered(spec: SkirmishSpec) -> list[tuple[int, Member, bool]]:
    return [(at, it, False) for at, side in enumerate(spec.sides) for it in side.warband.members]


def _pitched(spec: SkirmishSpec, board: Board) -> Setup:
    names = [side.name for side in spec.sides]
    return Setup(board, names, _recruits(_mustered(spec)), Pitched(board))


def _ambush(spec: SkirmishSpec, tower: TowerSpec, board: Board) -> Setup:
    lurkers = [
        (EVIL, tower.skagger, 1),
        (SPIDERS, tower.baashab, 1),
        (SPIDERS, tower.spider, _BROOD),
    ]
    lurkers += [(GOOD, tower.wanderer, 1)] * tower.recruit
    spares = [(side, it.model_copy(update={"count": count}), True) for side, it, count in lurkers]
    recruits, first = _recruits(_mustered(spec) + spares), sum(side.models for side in spec.sides)
    cast = Cast(
        sorcerer=[recruit.profile.people for recruit in recruits].index(SORCERER),
        skagger=first,
        baashab=first + 1,
        brood=list(range(first + 2, first + 2 + _BROOD)),
        wanderer=len(recruits) - 1 if tower.recruit else NOBODY,
    )
    walls = Tower(*map(float, (*tower.at, tower.inner, tower.outer)))
    names = [*(side.name for side in spec.sides), "Spiders"]
    return Setup(board, names, recruits, Ambush(board, walls, cast))


def read_skirmish(source: Source) -> SkirmishScenario:
    """From a user's file, or from a scenario's `document`."""
    spec = source.parse(SkirmishSpec)
    with source.at():
        scenario = SkirmishScenario(spec)
        _require_room(Table(scenario.setup))
    return scenario


def _require_room(table: Table) -> None:
    for side in (GOOD, EVIL):
        widest = max(table.warband(side), key=lambda each: each.base.radius)
        least = int(_LEAST_PLACES * min(0.5 / widest.base.radius, 1))
        for sentry in (False, True):
            widest.sentry = sentry
            free = (at for at in spread_of(table, widest) if fits(table, widest, at.x, at.y))
            if len(list(islice(free, least))) < least:
                raise BadInput(f"The board leaves {table.setup.sides[side]} no room to deploy.")


@cache
def skirmish_specs() -> list[SkirmishSpec]:
    """Those that Dagor ships, without the cost of building their boards."""
    return [files.read(path).parse(SkirmishSpec) for path in sorted(FOLDER.glob("games/*.yaml"))]


@cache
def shipped_skirmish(name: str) -> SkirmishScenario:
    return SkirmishScenario(Catalogue("scenario", skirmish_specs()).find(name))
