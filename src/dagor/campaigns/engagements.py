"""Handing a campaign's battle over as a battle order, and reading the losses from its report."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from dagor.armies.army import Army
from dagor.armies.assessment import Assessment
from dagor.armies.costs import line_of
from dagor.armies.forces import rows_of
from dagor.armies.recruiting import recruiting_of
from dagor.battles.orders import SUITED, BattleOrder, BattleTerms, FieldedForce, GeneratedBoard
from dagor.battles.playing import report_by_bots
from dagor.battles.reports import BattleReport, Departure, ModelReport, SideReport
from dagor.campaigns.retinues import Retainer, retinue_of
from dagor.campaigns.soldiers import Soldier, is_hero, likeness_of, mount_of, soldiers_of
from dagor.content.library import Library
from dagor.content.muster import LEADER
from dagor.content.open_scenarios import OpenScenario, open_scenarios
from dagor.content.schema import Participants
from dagor.content.vocabulary import LONGEST_NAME
from dagor.core.errors import BadInput, Illegal
from dagor.games.sbg.kit import MOUNT
from dagor.games.sbg.text.wording import listed

PITCHED, SIEGE = "pitched-battle", "siege"


class Contingent(BaseModel):
    """One army's part in a battle. Its list is secret until the battle is fought."""

    model_config = ConfigDict(extra="forbid")

    key: str
    """Its group in the battle, and the start of its models' ids."""
    seat: str
    name: str
    side: int
    """Its side's place in the scenario: 0 attacks, 1 defends, and any others attack too."""
    alignment: Literal["good", "evil"]
    army: Army = Field(default_factory=Army)
    lent: dict[int, list[str]] = Field(default_factory=dict)
    """Wargear that is not on the list, by soldier."""
    maimed: dict[int, int] = Field(default_factory=dict)
    """The Wounds that a warband's hero has lost for longer than a battle, by soldier."""
    rows: list[Participants] = Field(default_factory=list)
    """Models that are on no list, with ids of their own. The campaign reads their fate itself."""

    @property
    def is_company(self) -> bool:
        """Only a Battle Company comes without an army list."""
        return bool(self.rows) and not self.army.warbands

    def id_of(self, soldier: Soldier) -> str:
        return f"{self.key}.{soldier.number}"


@dataclass(frozen=True)
class Losses:
    """Of one contingent, by soldier."""

    fallen: frozenset[int]
    unhorsed: frozenset[int]
    found: dict[int, tuple[str, ...]]
    fled: frozenset[int] = frozenset()
    retainers: dict[int, list[str]] = field(default_factory=dict)
    """The profile of each of a soldier's retinue who fell."""


@dataclass(frozen=True)
class _Figure:
    """A soldier on the table, or one of its retinue."""

    contingent: Contingent
    soldier: Soldier
    retainer: Retainer | None

    @property
    def id(self) -> str:
        return self.contingent.id_of(self.soldier) + (self.retainer.tag if self.retainer else "")

    @property
    def counts(self) -> bool:
        return self.retainer is None or self.retainer.counts

    @property
    def look(self) -> object:
        """The same for those who may be in one tally."""
        soldier, retainer = self.soldier, self.retainer
        unit = retainer.unit if retainer else soldier.unit
        aboard = bool(soldier.profile.howdah) if retainer else soldier.aboard is not None
        likeness = likeness_of(unit.model_copy(update={"lost": []}) if unit.lost else unit)
        return (self.contingent.side, likeness, aboard) if self.counts else self.id


class Engagement(BaseModel):
    """A battle that a campaign is waiting for."""

    model_config = ConfigDict(extra="forbid")

    number: int
    seed: int
    place: str
    title: str
    contingents: list[Contingent]
    scenario: str = PITCHED
    terms: dict[str, dict[str, Any]]
    """The `BattleTerms` for each scenario that has any. Another is fought as it is printed."""
    proposals: dict[str, str] = Field(default_factory=dict)

    @property
    def seats(self) -> list[str]:
        return list(dict.fromkeys(each.seat for each in self.contingents))

    @property
    def sides(self) -> list[list[Contingent]]:
        count = max(each.side for each in self.contingents) + 1
        return [[each for each in self.contingents if each.side == at] for at in range(count)]

    @property
    def side_ids(self) -> list[str]:
        plan = open_scenarios().find(self.scenario)
        return [side.id for side in plan.sides[: len(self.sides)]]

    @property
    def side_names(self) -> list[str]:
        names = (listed(list(dict.fromkeys(each.name for each in side))) for side in self.sides)
        return [name[:LONGEST_NAME] for name in names]

    def scenarios(self) -> list[OpenScenario]:
        """Those that the players could agree on."""
        return [
            plan
            for plan in open_scenarios().all()
            if len(self.sides) in plan.numbers_of_sides
            and (plan.id != SIEGE or SIEGE in self.terms)
        ]

    def propose(self, seat: str, scenario: str) -> str:
        """Gives the scenario's name. Once all agree, `proposals` is empty again."""
        plan = open_scenarios().find(scenario)
        if seat not in self.seats:
            raise Illegal("Battle", "Only those who are in a battle choose its scenario.")
        if plan not in self.scenarios():
            raise Illegal("Battle", f"{plan.name} cannot be fought here by these sides.")
        self.proposals[seat] = plan.id
        if all(self.proposals.get(each) == plan.id for each in self.seats):
            self.scenario, self.proposals = plan.id, {}
        return plan.name

    def soldiers(self, library: Library) -> Iterator[tuple[Contingent, Soldier]]:
        for contingent in self.contingents:
            for soldier in soldiers_of(contingent.army, library):
                yield contingent, soldier

    def order(self, library: Library) -> BattleOrder:
        board = GeneratedBoard(kind=SUITED, seed=self.seed)
        given = self.terms.get(self.scenario, {"board": board})
        if given.get("rout") and len(self.sides) > 2:
            worth = {c.id_of(soldier): soldier.points for c, soldier in self.soldiers(library)}
            given = given | {"worth": worth}
        edition = 2012 if all(each.is_company for each in self.contingents) else 2018
        terms = BattleTerms.model_validate(given | {"edition": edition})
        apart = {*terms.steadfast, *terms.late}
        forces = [
            FieldedForce(
                name=name,
                alignment=side[0].alignment,
                models=[
                    row
                    for each in side
                    for row in _rows(each, library, each is side[0] and each.key not in apart)
                ],
            )
            for name, side in zip(self.side_names, self.sides, strict=True)
        ]
        return BattleOrder(scenario=self.scenario, forces=forces, terms=terms)

    def check(self, report: BattleReport, library: Library) -> None:
        """Raise `BadInput` unless it is the whole report of this battle."""
        if not report.over:
            raise BadInput("The battle is not over yet.")
        if report.scenario != self.scenario or [s.id for s in report.sides] != self.side_ids:
            raise BadInput(f"That is not a report of {self.title}.")
        named = {model.id for model in report.models}
        told = {side: sum(model.count for model in report.army(side)) for side in self.side_ids}
        for side, contingents in zip(self.side_ids, self.sides, strict=True):
            ids = [c.id_of(s) for c in contingents for s in soldiers_of(c.army, library)]
            if told[side] < len(ids) or (ids and named.isdisjoint(ids)):
                raise BadInput(f"The report must say what became of every model in {self.title}.")

    def winner(self, report: BattleReport) -> int | None:
        """The side's place, or None for a draw."""
        return None if report.winner is None else self.side_ids.index(report.winner)

    def losses(self, report: BattleReport, library: Library) -> dict[str, Losses]:
        """By contingent. Where one tally was kept for like models, they share its losses evenly."""
        told = {model.id: model for model in report.models}
        everyone = {each.id: each for each in self._figures(library)}
        tallies: dict[str, list[str]] = defaultdict(list)
        alike: dict[object, list[str]] = defaultdict(list)

        def fit(first: str, contingent: Contingent) -> tuple[bool, bool, bool]:
            other = everyone[first].contingent
            has_room = len(tallies[first]) < told[first].count
            return has_room, other is contingent, other.seat == contingent.seat

        for model, figure in everyone.items():
            firsts = alike[figure.look]
            if model in told:
                tallies[model].append(model)
                firsts.append(model)
            elif firsts:
                tallies[max(firsts, key=partial(fit, contingent=figure.contingent))].append(model)
        fallen: set[str] = set()
        unhorsed: set[str] = set()
        fled: set[str] = set()
        for first, models in tallies.items():
            dead = _evenly(models, told[first].fallen)
            left = [model for model in models if model not in dead]
            fallen.update(dead)
            fled.update(_evenly(left, told[first].times("fled")))
            if mounts := told.get(f"{first}/{MOUNT}"):
                outlived = mounts.fallen - mounts.fell_apart - told[first].fell_apart
                unhorsed.update(_evenly(left, max(outlived, 0)))
        retainers: dict[str, dict[int, list[str]]] = defaultdict(dict)
        for each in [figure for model, figure in everyone.items() if model in fallen]:
            if each.retainer and each.retainer.profile is each.soldier.profile and not each.counts:
                # A named hero who is bought with his beast.
                fallen.add(each.contingent.id_of(each.soldier))
            elif each.retainer:
                lost = retainers[each.contingent.key].setdefault(each.soldier.number, [])
                lost.append(each.retainer.profile.id)

        def among(models: Collection[str], contingent: Contingent) -> dict[int, str]:
            figures = (everyone[model] for model in models if not everyone[model].retainer)
            return {f.soldier.number: f.id for f in figures if f.contingent is contingent}

        holders = [model for model in tallies if told[model].holds and model not in fallen]
        return {
            each.key: Losses(
                frozenset(among(fallen, each)),
                frozenset(among(unhorsed, each)),
                {number: told[model].holds for number, model in among(holders, each).items()},
                frozenset(among(fled, each)),
                retainers[each.key],
            )
            for each in self.contingents
        }

    def _figures(self, library: Library) -> Iterator[_Figure]:
        for contingent, soldier in self.soldiers(library):
            for retainer in (None, *retinue_of(soldier, library)):
                yield _Figure(contingent, soldier, retainer)

    def entered(
        self,
        library: Library,
        winner: int | None,
        fallen: Collection[str],
        unhorsed: Collection[str] = (),
        found: dict[str, list[str]] | None = None,
        fled: Collection[str] = (),
    ) -> BattleReport:
        """The report of a battle on a real table, from the winning side and some models' ids."""
        fell, ids = (Departure(way="fell"),), self.side_ids
        gone = dict.fromkeys(fled, (Departure(way="fled"),)) | dict.fromkeys(fallen, fell)
        models: list[ModelReport] = []
        for each in self._figures(library):
            own, side, soldier = each.id, ids[each.contingent.side], each.soldier
            profile = (each.retainer or soldier).profile
            model = ModelReport(
                id=own,
                name=profile.name,
                side=side,
                hero=is_hero(profile, library),
                part_of=None if each.counts else each.contingent.id_of(soldier),
                departures=gone.get(own, ()),
                holds=tuple((found or {}).get(own, ())),
            )
            models.append(model)
            if own in unhorsed and not each.retainer and mount_of(soldier, library):
                part = f"{own}/{MOUNT}"
                models += [
                    ModelReport(id=part, name="Mount", side=side, part_of=own, departures=fell)
                ]
        for contingent in self.contingents:
            models += [
                ModelReport(
                    id=own,
                    name=row.name or library.profiles.find(row.profile).name,
                    side=ids[contingent.side],
                    departures=gone.get(own, ()),
                )
                for row in contingent.rows
                for own in row.ids
            ]
        if strangers := {*gone, *unhorsed, *(found or {})} - {model.id for model in models}:
            raise BadInput(f"No model in {self.title} has the id {min(strangers)[:80]!r}.")
        if winner not in (None, *range(len(ids))):
            raise BadInput("The winner must be one of the sides.")
        sides = tuple(
            SideReport(id=side, name=name, alignment=parts[0].alignment)
            for side, name, parts in zip(ids, self.side_names, self.sides, strict=True)
        )
        return BattleReport(
            scenario=self.scenario,
            scenario_name=self.title[:LONGEST_NAME],
            fought="table",
            sides=sides,
            winner=None if winner is None else ids[winner],
            models=tuple(models),
        )


def fight_by_bots(battle: Engagement, library: Library) -> BattleReport:
    """On the real engine. The battle's seed decides it, so trying again changes nothing."""
    return report_by_bots(battle.order(library), library, battle.seed)


def _evenly(models: list[str], count: int) -> list[str]:
    count = min(count, len(models))
    return [models[(2 * at + 1) * len(models) // (2 * count)] for at in range(count)]


def _named(rows: list[Participants], ids: Iterator[str]) -> list[Participants]:
    return [row.model_copy(update={"ids": list(islice(ids, row.count))}) for row in rows]


def _rows(contingent: Contingent, library: Library, leads_its_side: bool) -> list[Participants]:
    """Like models are one row, except for heroes, and any with a crew, a retinue or lent gear."""
    soldiers = soldiers_of(contingent.army, library)
    general = Assessment(contingent.army, library).leader if leads_its_side else None
    crews: dict[int | None, list[Soldier]] = defaultdict(list)
    for soldier in soldiers:
        crews[soldier.aboard].append(soldier)

    def rows(some: list[Soldier]) -> Iterator[Participants]:
        alike: dict[object, list[Soldier]] = defaultdict(list)
        for each in some:
            apart = each.leads or each.number in crews or each.number in contingent.lent
            apart = apart or bool(recruiting_of(library).comes_with(each.profile))
            alike[each.number if apart else each.likeness].append(each)
        for first, *others in alike.values():
            unit = first.unit.model_copy(update={"count": 1 + len(others)})
            row, *beside = rows_of(line_of(unit, library), library, contingent.key)
            retinue = (contingent.id_of(first) + each.tag for each in retinue_of(first, library))
            aboard, beside = _named(row.crew, retinue), _named(beside, retinue)
            leads = general is not None and first.leads and first.warband + 1 == general.number
            carried = {*row.gear, *first.profile.wargear}
            lent = [item for item in contingent.lent.get(first.number, []) if item not in carried]
            maimed = contingent.maimed.get(first.number)
            yield row.model_copy(
                update={
                    "ids": [contingent.id_of(each) for each in (first, *others)],
                    "gear": [*row.gear, *dict.fromkeys(lent)],
                    "changes": {"wounds": -maimed} if maimed else {},
                    "crew": [*aboard, *rows(crews.get(first.number, []))],
                    "group": LEADER if leads else contingent.key,
                }
            )
            yield from beside

    others = (row.model_copy(update={"group": contingent.key}) for row in contingent.rows)
    return [*rows(crews[None]), *others]
