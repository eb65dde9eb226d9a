"""All that a league's pages tell, read in a few queries however long it has run."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from dagor.companies.leagues.plot import Line, Plot, plot_of
from dagor.companies.leagues.standings import Result, Standing, Terms, standings
from dagor.web.leagues.models import OPEN, Contestant, Fixture, League, StoredCompany


@dataclass
class Battle:
    fixture: Fixture
    contestants: list[Contestant]

    @property
    def companies(self) -> list[StoredCompany]:
        return [each.company for each in self.contestants]

    @property
    def headline(self) -> str:
        def named(*marks: str) -> str:
            return " and ".join(c.company.name for c in self.contestants if c.mark in marks)

        if named("win"):
            return f"{named('win')} beat {named('loss')}"
        if named("draw"):
            return f"{named('draw')} drew" + f", ahead of {named('loss')}" * bool(named("loss"))
        return " against ".join(each.name for each in self.companies)


@dataclass
class Row:
    company: StoredCompany
    standing: Standing


@dataclass
class Season:
    number: int
    terms: Terms
    over: bool
    rows: list[Row]

    @property
    def champions(self) -> list[StoredCompany]:
        top = (row for row in self.rows if row.standing.place == 1 and row.standing.played)
        return [row.company for row in top if self.over]


@dataclass
class RatingPlot:
    plot: Plot
    lines: list[tuple[StoredCompany, Line]]


class Mark(NamedTuple):
    """How one company fared in one battle. A long league has thousands, so these are no models."""

    fixture: str
    season: int
    by_bots: bool
    company: str
    rating: int | None
    mark: str


class Annals:
    def __init__(self, league: League) -> None:
        self.league = league
        contestants = Contestant.objects.filter(fixture__league=league)
        self._contestants = (
            contestants.select_related("fixture")
            .defer("fixture__engagement", "fixture__report")
            .order_by("-fixture__dated", "id")
        )
        fought = self._contestants.filter(fixture__stage="fought").values_list(
            "fixture", "fixture__season", "fixture__by_bots", "company", "rating", "mark"
        )
        self._marks: dict[str, list[Mark]] = defaultdict(list)
        for mark in map(Mark._make, fought):
            self._marks[mark.fixture].append(mark)
        pending = list(self._contestants.filter(fixture__stage__in=OPEN))
        # Read last, so that it has every company that the others name.
        self.companies = list(StoredCompany.objects.filter(league=league).select_related("owner"))
        for each in self.companies:
            each.league = league
        self.pending = self._battles(pending)
        self.active = [each for each in self.companies if not each.withdrawn]

    @property
    def battles_fought(self) -> int:
        return len(self._marks)

    def chronicle(self, stretch: slice | None = None) -> list[Battle]:
        """The battles that have been fought, the latest first; or a short stretch of them."""
        if stretch is not None:
            return self._battles(self._contestants.filter(fixture__in=list(self._marks)[stretch]))
        return self._battles(each for each in self._contestants if each.fixture_id in self._marks)

    def results(self, season: int | None = None) -> list[Result]:
        return [
            Result({each.company: each.mark for each in marks}, marks[0].by_bots)
            for marks in self._marks.values()
            if season in (None, marks[0].season)
        ]

    def _battles(self, contestants: Iterable[Contestant]) -> list[Battle]:
        companies, battles = {each.id: each for each in self.companies}, dict[str, Battle]()
        for each in contestants:
            each.company = companies[each.company_id]
            battles.setdefault(each.fixture_id, Battle(each.fixture, [])).contestants.append(each)
        return list(battles.values())

    @property
    def unpaired(self) -> list[StoredCompany]:
        paired = {c for each in self.pending if each.fixture.round for c in each.companies}
        return [each for each in self.active if each not in paired]

    @cached_property
    def seasons(self) -> list[Season]:
        """The latest first."""
        return [self._season(number) for number in range(self.league.season, 0, -1)]

    def _season(self, number: int) -> Season:
        terms = Terms.model_validate(self.league.seasons[number - 1])
        results = self.results(number)
        over = self.league.ended or number < self.league.season
        fought = {company for result in results for company in result.marks}
        entrants = {
            each.id: each
            for each in sorted(self.companies, key=lambda each: -each.rating)
            if each.id in fought or not (over or each.withdrawn)
        }
        table = standings(entrants, results, terms)
        return Season(number, terms, over, [Row(entrants[each.company], each) for each in table])

    @cached_property
    def ratings(self) -> RatingPlot | None:
        """None until a battle has been fought."""
        courses: dict[str, list[int]] = defaultdict(list)
        for marks in reversed(self._marks.values()):
            for each in marks:
                if each.rating is not None:
                    courses[each.company].append(each.rating)
        plotted = [each for each in self.companies if each.id in courses]
        if not plotted:
            return None
        plot = plot_of([[*courses[each.id], each.rating] for each in plotted])
        return RatingPlot(plot, list(zip(plotted, plot.lines, strict=True)))
