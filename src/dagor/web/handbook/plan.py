"""Who starts where, and who comes and goes by which edge."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import shapely
from shapely.geometry.base import BaseGeometry

from dagor.content.files import Source
from dagor.content.library import Library, library
from dagor.content.muster import MM_PER_INCH, Recruit, muster
from dagor.content.schema import ScenarioSpec, SideSpec
from dagor.content.selection import Selection
from dagor.content.vocabulary import AreaSpec, Rule, Selector, Spot
from dagor.core.actions import NOBODY
from dagor.games.sbg.area import Area
from dagor.games.sbg.kit import MOUNT

DEPLOY, ARRIVE, RETURN, EXIT = "deploy", "arrive", "return", "exit"


@dataclass
class Step:
    """Some models, and the area in which they deploy, arrive, return or leave."""

    kind: str
    models: list[Recruit]
    area: AreaSpec | None
    """None for those who return where they first deployed."""
    turn: int = 0
    roll: int | None = None
    conditional: bool = False
    placed_by: str | None = None
    note: str = ""
    special: bool = False
    """It goes by a chart, a party or a milestone, so only its note can say how."""


class Plan:
    """`in_general`, words give a selector as it is written, and not the models that it matches."""

    def __init__(
        self, spec: ScenarioSpec, known: Library | None = None, in_general: bool = False
    ) -> None:
        self.spec, self.in_general = spec, in_general
        self.library = known or (library().with_pack(spec) if _has_entries(spec) else library())
        self.recruits = muster(spec, self.library, Source(spec.name, None))
        self._selection = Selection(spec, self.library, self.recruits)

    def models(self, who: Selector) -> list[Recruit]:
        return [self.recruits[each] for each in self._selection.models(who)]

    def side_of(self, step: Step) -> SideSpec:
        return self.spec.sides[step.models[0].side]

    def parts_of(self, model: Recruit) -> list[Recruit]:
        """Its mount, crew and whatever else shares its base."""
        return [each for each in self.recruits if each.host == model.id]

    def radius_of(self, model: Recruit) -> float:
        mounts = [each for each in self.parts_of(model) if each.role == MOUNT]
        return (mounts or [model])[0].troop.profile.base_mm / MM_PER_INCH / 2

    def side_named(self, name: str) -> SideSpec:
        return self.spec.sides[self._selection.side(name)]

    @cached_property
    def steps(self) -> list[Step]:
        """Deployment in its order, then arrivals, returns and exits."""
        spec = self.spec
        waiting = {each.id for each in self.recruits if each.host == NOBODY and each.counts}

        def take(models: list[Recruit], keep: bool = False) -> list[Recruit]:
            taken = [each for each in models if each.id in waiting]
            waiting.difference_update(each.id for each in taken if not keep)
            return taken

        first = [
            Step(
                DEPLOY,
                take(self.models(each.who), keep=each.party is not None),
                each.area,
                placed_by=each.placed_by,
                note=each.note,
                special=bool(each.party or each.chart),
            )
            for each in spec.deployment
        ]
        later = [
            Step(
                ARRIVE,
                take(self.models(each.who)),
                each.by,
                each.turn,
                each.roll,
                note=each.note,
                special=bool(each.chart or each.after),
            )
            for each in spec.arrivals
        ]
        rest = [
            Step(DEPLOY, take([each for each in self.recruits if each.side == at]), side.deploy)
            for at, side in enumerate(spec.sides)
        ]
        rules = [*spec.rules, *(rule for each in spec.special_rules for rule in each.rules)]
        ways = [step for rule in rules for step in self._ways(rule)]
        ways.sort(key=lambda step: step.kind == EXIT)
        return [step for step in (*first, *rest, *later, *ways) if step.models]

    def _ways(self, rule: Rule) -> Iterator[Step]:
        returning, way_out = rule.effect.return_, rule.effect.exit
        if returning is not None:
            yield Step(RETURN, self._subjects(rule), returning.by, roll=returning.roll)
        if way_out is not None:
            yield Step(EXIT, self._subjects(rule), way_out, conditional=rule.when is not None)

    def _subjects(self, rule: Rule) -> list[Recruit]:
        return [each for each in self.models(rule.who or Selector()) if each.counts]

    def ground(self, spec: AreaSpec, margin: float = 0.0) -> BaseGeometry:
        """An area's outline. Nearness to a model shows only if the model has a fixed place."""
        return self._outline(self._selection.area(spec), margin)

    def _outline(self, area: Area, margin: float) -> BaseGeometry:
        parts = [
            shapely.MultiPoint(
                [(x, y) for x in (z.west, z.east) for y in (z.south, z.north)]
            ).convex_hull.buffer(z.reach + margin)
            for z in area.fixed
        ]
        for step in self.steps if area.anchors else []:
            spot, model = fixed_spot(step.area), step.models[0]
            if spot is not None and model.id in area.anchors:
                parts.append(shapely.Point(spot).buffer(self.radius_of(model) + area.reach))
        ground = shapely.union_all(parts) & shapely.box(0, 0, *self.spec.board.size)
        if area.inside is not None:
            ground &= self._outline(area.inside, margin)
        return ground if area.outside is None else ground - self._outline(area.outside, 0.0)


def _has_entries(spec: ScenarioSpec) -> bool:
    return bool(spec.profiles or spec.wargear or spec.abilities or spec.powers or spec.terrain)


def fixed_spot(area: AreaSpec | None) -> Spot | None:
    return area.centre if area is not None and area.within == 0 else None


def short_name(model: Recruit) -> str:
    """Its profile's name, less any title."""
    return re.split(",| - ", model.troop.profile.name)[0]
