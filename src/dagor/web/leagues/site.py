"""A league's public pages as a static site, which works from a folder or from any web host."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from django.template.loader import render_to_string

from dagor.battles.packing import unpacked
from dagor.battles.reports import BattleReport
from dagor.web.companies.keeping import book_for, open_all
from dagor.web.companies.shown import Sheet, lines_of
from dagor.web.leagues.annals import Annals
from dagor.web.leagues.models import Fixture, League
from dagor.web.packed import still_packed
from dagor.web.sites import zipped_site

_SHEETS = ("base", "hall", "accounts", "report", "leagues")


def site_of(league: League) -> bytes:
    """A zip, with no script and no link to the server. It leaves out the log and its reasons."""
    return zipped_site(_pages(league), _SHEETS)


def _pages(league: League) -> Iterator[tuple[str, str]]:
    """One at a time, since a long league has thousands."""
    annals = Annals(league)
    companies = {each.row: each for each in open_all(annals.companies, book_for(league))}
    fought = Fixture.objects.filter(league=league, report__isnull=False)
    reports = dict(fought.values_list("id", still_packed("report")))

    def page(template: str, **context: Any) -> str:
        context |= {"site": True, "league": league, "annals": annals}
        return render_to_string(f"dagor/leagues/site/{template}.html", context)

    chronicle, own = annals.chronicle(), defaultdict(list)
    for battle in chronicle:
        for row in battle.companies:
            own[row].append(battle)
    yield "index.html", page("index", chronicle=chronicle)
    for row, company in companies.items():
        yield (
            row.file,
            page("company", sheet=Sheet(company.ledger), company=row, chronicle=own[row]),
        )
    for battle in chronicle:
        key = battle.fixture.id
        report = BattleReport.model_validate(unpacked(reports[key])) if key in reports else None
        tales = [(row, lines_of(companies[row].ledger, key)) for row in battle.companies]
        yield battle.fixture.file, page("battle", battle=battle, report=report, tales=tales)
