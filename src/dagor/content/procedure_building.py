"""Building a scenario's parties, charts, markers, points and twists."""

from __future__ import annotations

from dagor.content.folding import Folder, all_of, kept
from dagor.content.muster import Recruit
from dagor.content.procedures import (
    SURVIVORS,
    AwardSpec,
    ChartSpec,
    Hold,
    PartySpec,
    RowSpec,
    SearchSpec,
    TwistSpec,
    WatchSpec,
)
from dagor.content.schema import ScenarioSpec
from dagor.content.selection import Selection
from dagor.content.vocabulary import PARTS, AreaSpec
from dagor.core.actions import NOBODY
from dagor.core.errors import BadInput
from dagor.core.geometry import Zone, length
from dagor.games.sbg import conditions
from dagor.games.sbg.area import Area
from dagor.games.sbg.champions import Champions, Glory
from dagor.games.sbg.circumstances import InParty
from dagor.games.sbg.conditions import Condition, Number
from dagor.games.sbg.kit import Kit
from dagor.games.sbg.sentries import Watch
from dagor.games.sbg.setup import (
    Award,
    Chart,
    Entrance,
    Marker,
    Objective,
    Party,
    Row,
    Schedule,
    Setup,
)
from dagor.games.sbg.sickness import Sickness
from dagor.games.sbg.table import Table
from dagor.games.sbg.tasks import Blaze, Hoard, Sapping, Search
from dagor.games.sbg.twists import Twist

_BETWEEN_POINTS = 3.0
_CLOSER = (1.0, 2 / 3, 1 / 3, 0.0)
"""The shares of the distance apart that are tried in turn, on a board with no room."""
_PREFERRED = 100_000
_BESIDE = 0.05
_NEAR_AN_OBJECTIVE = 3.0


class Procedures:
    def __init__(
        self,
        spec: ScenarioSpec,
        selection: Selection,
        folder: Folder,
        kits: list[Kit],
        schedule: Schedule,
    ) -> None:
        self._spec = spec
        self._selection = selection
        self._recruits = selection.recruits
        self._folder = folder
        self._kits = kits
        self._schedule = schedule

    def entrance(self, entrance: Entrance) -> int:
        self._schedule.entrances.append(entrance)
        return len(self._schedule.entrances) - 1

    def markers(self) -> list[Marker]:
        side, area = self._selection.side, self._selection.area
        return [
            Marker(m.name, side(m.placed_by), area(m.area), float(m.apart))
            for m in self._spec.markers
        ]

    def parties(self, spec: PartySpec, setup: Setup) -> list[Party]:
        """One for each side that it matches."""
        self._selection.require_match(spec.who)
        matched = [self._recruits[each] for each in self._selection.models(spec.who)]
        table, parties = Table(setup), []
        for side in range(len(self._spec.sides)):
            among = [m.id for m in matched if m.side == side and m.counts and m.host == NOBODY]
            size = spec.count
            if spec.share is not None:
                parts = PARTS[spec.share]
                size = (len(among) + (0 if spec.up_to else parts - 1)) // parts
            prefer = self._folder.each(spec.prefer, among)
            merits = [
                _PREFERRED * (prefer is not None and prefer.holds(table, table.models[each], None))
                + spec.dearest * self.cost(each)
                for each in among
            ]
            eligible = self._folder.each(spec.when, among)
            parties.append(
                Party(
                    spec.id,
                    spec.name,
                    side,
                    among,
                    size,
                    spec.plus_d3,
                    spec.up_to,
                    eligible,
                    merits,
                )
            )
        return [party for party in parties if party.among]

    def cost(self, model: int) -> int:
        troop = self._recruits[model].troop
        own = self._kits[model].points
        return own + troop.options_cost * (own == troop.profile.points)

    def chart(self, spec: ChartSpec, whole: AreaSpec, models: list[int], arriving: bool) -> Chart:
        rows = []
        for each in spec.rows:
            row = Row(each.roll, each.note, [], each.by_enemy)
            if each.area is not None and arriving:
                row.entrances = self._ways_in(each, each.area, spec.in_groups)
            elif each.area is not None:
                self._zones(row, spec, each.area, whole, models)
            elif not arriving:
                raise BadInput("Every row of a chart for deploying needs an `area`.")
            rows.append(row)
        return Chart(rows, spec.in_groups, spec.rises, spec.might, spec.as_one and arriving)

    def _ways_in(self, row: RowSpec, spec: AreaSpec, at_points: bool) -> list[int]:
        area, clear = self._selection.area(spec), float(spec.clear_of_enemy)
        areas = (
            [Area([p], [], 0.0) for zone in area.fixed for p in _points(zone)]
            if at_points
            else [area]
        )
        note = "" if at_points else row.note
        return [self.entrance(Entrance(each, clear, True, note=note)) for each in areas]

    def _zones(
        self, row: Row, chart: ChartSpec, spec: AreaSpec, whole: AreaSpec, models: list[int]
    ) -> None:
        area, clear = self._selection.area(spec), float(spec.clear_of_enemy)
        row.entrances = [
            self.entrance(Entrance(area, clear, False, False, float(chart.apart), row.note))
        ]
        for share in _CLOSER if chart.apart else ():
            anywhere = Entrance(
                self._selection.area(whole), clear, False, False, chart.apart * share
            )
            anywhere.note = "There is no room where the roll said."
            row.entrances.append(self.entrance(anywhere))
        leaders = [each for each in models if self._kits[each].hero] or models[:1]
        for leader in leaders if chart.in_groups else []:
            round_it = Area([], [leader], float(chart.together))
            round_it.inside = area
            note = f'Within {chart.together:g}" of {self._kits[leader].name}.'
            row.escorts[leader] = self.entrance(Entrance(round_it, clear, False, note=note))

    def awards(self, side: int) -> list[Award]:
        viewer = next(each for each in self._recruits if each.side == side)
        return [Award(a.name, a.points, self._number(a, viewer)) for a in self._spec.victory.awards]

    def _number(self, award: AwardSpec, viewer: Recruit) -> Number:
        traits = enumerate(kit.traits.dies_for_no_points for kit in self._kits)
        folder = self._folder.for_points({model for model, trait in traits if trait.is_possible()})
        if award.for_each is not None:
            return folder.tally(award.for_each, viewer)
        if award.for_markers is not None:
            held = range(len(self._spec.markers))
            return conditions.Holding(
                [self._holds(each, award.for_markers, viewer.side) for each in held]
            )
        return conditions.Holding([kept(folder.fold(award.when, viewer)) or conditions.AllOf([])])

    def _holds(self, marker: int, hold: Hold, side: int) -> Condition:
        area = Area([], [], float(hold.within))
        area.marker = marker
        friends, enemies = (
            conditions.Count(
                [each.id for each in self._recruits if each.counts and (each.side == side) == own],
                conditions.ON_TABLE,
                conditions.InArea(area),
            )
            for own in (True, False)
        )
        more = conditions.More(friends, enemies)
        return conditions.AllOf([more, conditions.Between(enemies, 0, 0)]) if hold.alone else more

    def add_twist(self, name: str, spec: TwistSpec, objectives: list[Objective]) -> None:
        if spec.visibility is not None:
            self._schedule.visibility = float(spec.visibility)
        else:
            twists = self._schedule.twists
            twists.append(self._twist(len(twists), name, spec, objectives))

    def _twist(self, place: int, name: str, spec: TwistSpec, objectives: list[Objective]) -> Twist:
        selection = self._selection
        if (spec.blaze or spec.sapping or spec.search) and not objectives:
            raise BadInput(f"{name} needs objectives, and this board has none.")
        if (blaze := spec.blaze) is not None:
            return Blaze(place, name, selection.side(blaze.side), blaze.roll, blaze.flames)
        if (sap := spec.sapping) is not None:
            milestone = self._folder.milestone(sap.milestone)
            return Sapping(
                place, name, selection.side(sap.side), sap.roll, selection.area(sap.area), milestone
            )
        if spec.search is not None:
            return self._search(place, name, spec.search, objectives)
        if (hoard := spec.hoard) is not None:
            things = [each for each in selection.models(hoard.who) if self._kits[each].is_object]
            if len(things) != 1 or not self._recruits[things[0]].spare:
                raise BadInput("What is hidden must be one `spare` object.")
            areas = [selection.area(each.area) for each in hoard.places]
            return Hoard(place, name, things[0], areas, [each.roll for each in hoard.places])
        if spec.watch is not None:
            return self._watch(place, name, spec.watch)
        if (it := spec.champions) is not None:
            return Champions(
                place, name, selection.party(it.party), [it.for_a_wound, it.for_a_hero, it.if_slain]
            )
        if spec.glory is not None:
            return Glory(place, name, spec.glory)
        return Sickness(place, name, float(spec.sickness or 0))

    def _search(
        self, place: int, name: str, spec: SearchSpec, objectives: list[Objective]
    ) -> Search:
        spares = [each.id for each in self._recruits if each.group == SURVIVORS and each.spare]
        search = Search(place, name, spec.models, list(spec.finds), spares)
        for it in objectives:
            areas = [
                Area([Zone(it.x, it.y, it.x, it.y, it.radius + gap)], [], 0.0)
                for gap in (_BESIDE, _NEAR_AN_OBJECTIVE)
            ]
            note = f"Found at {it.name}."
            search.entrances.append(
                [self.entrance(Entrance(a, _BESIDE, False, note=note)) for a in areas]
            )
        return search

    def _watch(self, place: int, name: str, spec: WatchSpec) -> Watch:
        party, alarm = self._selection.party(spec.party), self._folder.milestone(spec.milestone)
        on_watch = [InParty(party), conditions.Not(conditions.Reached(alarm))]
        riding = conditions.InState("mounted", False)
        for kit in self._kits:
            paces: list[tuple[Kit, Condition]] = [(kit, conditions.Not(riding))]
            paces += [(self._kits[kit.mount], riding)] if kit.mount != NOBODY else []
            for mover, when in paces:
                if (excess := mover.stats.move.base - spec.pace) > 0:
                    kit.stats.move.add(name, -excess, kept(all_of([*on_watch, when])))
        needs = [spec.in_the_open, spec.obscured, spec.heard]
        return Watch(place, name, party, alarm, float(spec.within), needs)


def _points(zone: Zone) -> list[Zone]:
    """Spread along a stretch of an edge, from end to end."""
    east, north = zone.east - zone.west, zone.north - zone.south
    gaps = max(round(length(east, north) / _BETWEEN_POINTS), 1)
    spots = [
        (zone.west + east * at / gaps, zone.south + north * at / gaps) for at in range(gaps + 1)
    ]
    return [Zone(x, y, x, y, 0.0) for x, y in dict.fromkeys(spots)]
