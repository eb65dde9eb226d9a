"""What each page costs a public server at ten times the usual size: CPU time, queries and bytes.

It holds a league of 100 companies and 2,000 battles, 2,000 finished games, and a world campaign of
200 turns. The visitor runs them all, and played in a tenth of the games.
"""

from __future__ import annotations

import argparse
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from dagor.battles.garbage import collect_seldom
from dagor.campaigns.autoplay import order_for
from dagor.campaigns.files import CampaignFile
from dagor.campaigns.world.campaign import WorldCampaign
from dagor.companies.aftermath import begin_aftermath
from dagor.companies.book import book_of
from dagor.companies.engagements import engage, fought_by_bots
from dagor.companies.ledger import Ledger
from dagor.companies.manager import settle
from dagor.companies.mustering import example_company
from dagor.content.library import library
from dagor.core.dice import SeededDice
from dagor.web.database import opened

COMPANIES, BATTLES, GAMES, TURNS = 100, 2000, 2000, 200
GREAT, SMALL = "the-battle-of-pelennor-fields", "defence-of-osgiliath"
TIMES = 3
DOWNLOADS = (".zip", ".pdf", "/file")


def long_war() -> bytes:
    """Eight computer factions. Defenders hold every battle without a fight, so that all stay in."""
    campaign = WorldCampaign.begin(SeededDice(1))
    while campaign.state.turn < TURNS and not campaign.state.over:
        if campaign.call:
            seat = campaign.awaited()[0]
            campaign.give(seat, order_for(campaign, seat, 1))
        else:
            battle = campaign.state.battles[0]
            campaign.settle(battle.number, battle.entered(campaign.library, 1, []))
    return CampaignFile.of(campaign, "The long war", campaign.take_events()).written(True)


def long_feud() -> tuple[list[Ledger], list[tuple[Any, Any]]]:
    """Two companies after a whole season's battles by bots, and each engagement with its report."""
    book = book_of(library())
    ledgers, fought = [example_company(book, each, seed=1) for each in ("rohan", "isengard")], []
    for number in range(2 * BATTLES // COMPANIES):
        engagement = engage([each.roster for each in ledgers], number)
        report = fought_by_bots(book, engagement)
        for at, ledger in enumerate(ledgers):
            outcome = engagement.outcome(report, at)
            settle(begin_aftermath(ledger, f"feud-{number}", outcome, SeededDice(number, str(at))))
        fought.append((engagement, report))
    return ledgers, fought


def fill_league(players: list[Any]) -> None:
    """Fifty pairs of companies, each with a copy of one feud."""
    from dagor.companies.leagues.standings import Terms
    from dagor.web.leagues import models, running

    league, (ledgers, fought) = running.found(players[0], "The great league", Terms()), long_feud()
    models.Membership.objects.bulk_create(
        models.Membership(league=league, player=each) for each in players[1:]
    )
    texts = [[entry.model_dump_json() for entry in each.entries] for each in ledgers]
    for pair in range(COMPANIES // 2):
        rows = models.StoredCompany.objects.bulk_create(
            models.StoredCompany(
                owner=players[2 * pair + at], league=league, name=f"Company {2 * pair + at}",
                faction=ledger.roster.faction.name, rating=200 + pair, written=len(ledger.entries),
            )
            for at, ledger in enumerate(ledgers)
        )  # fmt: skip
        models.LedgerLine.objects.bulk_create(
            models.LedgerLine(company=row, number=n, entry=text.replace("feud-", f"feud{pair}-"))
            for row, own in zip(rows, texts, strict=True)
            for n, text in enumerate(own, 1)
        )
        fixtures = models.Fixture.objects.bulk_create(
            models.Fixture(
                id=f"feud{pair}-{n}", league=league, season=1, round=n + 1, stage="fought",
                title=report.scenario_name, plan={"way": "table"},
                engagement=engagement.model_dump(mode="json"),
                report=report.model_dump(mode="json"),
            )
            for n, (engagement, report) in enumerate(fought)
        )  # fmt: skip
        models.Contestant.objects.bulk_create(
            models.Contestant(
                fixture=fixture, company=row, rating=60 + 4 * n, mark=report.result_for(side)
            )
            for n, (fixture, (engagement, report)) in enumerate(zip(fixtures, fought, strict=True))
            for row, side in zip(rows, engagement.sides, strict=True)
        )


def fill_games(players: list[Any]) -> None:
    """Two that bots play out, and copies of the smaller one's row and seats."""
    from dagor.battles.seats import Seat, by_side
    from dagor.battles.thinking import think
    from dagor.content.scenarios import shipped_scenario
    from dagor.web import dispatcher, models, storage

    for key, name in (("great", GREAT), ("small", SMALL)):
        scenario = shipped_scenario(name)
        seats = by_side(scenario, [Seat(players[0].pk, "quick"), Seat(bot="quick")])
        storage.create(players[0], scenario, seats, game_id=key)
        while dispatcher.play_due(key, think):
            pass
    row = models.Game.objects.values().get(id="small")
    copies = models.Game.objects.bulk_create(
        models.Game(**row | {"id": f"copy{n}"}) for n in range(GAMES - 2)
    )
    document = storage.scenario_of(models.Game(id="small"))
    models.GameScenario.objects.bulk_create(
        models.GameScenario(game=game, document=document) for game in copies
    )
    models.Seat.objects.bulk_create(
        models.Seat(
            game=game, number=side, side=side, player=players[(n + 50 * side) % (10 + 90 * side)]
        )
        for n, game in enumerate(copies)
        for side in range(2)
    )


def fill() -> None:
    from django.db import transaction

    from dagor.web.accounts.models import Player
    from dagor.web.campaigns.founding import bring_in

    with transaction.atomic():
        players = [
            Player.objects.create_user(f"player{n}", name=f"Player {n}", is_organiser=n == 0)
            for n in range(COMPANIES)
        ]
        fill_league(players)
        fill_games(players)
        row = bring_in(players[0], long_war(), "The file")
        row.seats.filter(pk=row.seats.all()[0].pk).update(player=players[0])


def addresses() -> list[str]:
    from dagor.web.campaigns.models import StoredCampaign
    from dagor.web.leagues.models import League, StoredCompany

    league, company = League.objects.get().address, StoredCompany.objects.get(name="Company 0")
    war = StoredCampaign.objects.get()
    seat = war.seats.all()[0].address
    ends = {
        "": "/ /rules /rules?q=courage /odds /armies /matches/new /club /account /packs /lab "
        "/companion /warbands /campaigns /companies /api/games /api/odds/catalogue",
        f"/scenarios/{GREAT}": ". /sheet",
        "/armies/examples/rohan": ". /roster.pdf",
        "/games/small": ". /replay /report /file",
        "/games/great": ". /replay /report /file",
        "/api/games/small": ". /scenario /replay /scene?after=300",
        "/api/games/great": ". /scenario /replay /scene?after=3000",
        league: ". ?page=2 /organise /site.zip",
        "/fixtures/feud0-39": ".",
        company.address: ". /aftermath /ledger /file /roster.pdf",
        seat: ". /lists/army-1",
        war.address: "/screen /organise /chronicle?turn=100 /map.pdf /site.zip",
    }
    return [start + end.lstrip(".") for start, listed in ends.items() for end in listed.split()]


def measure(wanted: list[str], sites: bool) -> None:
    from django.db import connection
    from django.test import Client

    from dagor.web import warming
    from dagor.web.accounts.models import Player

    client, queries = Client(headers={"host": "localhost"}), []
    client.force_login(Player.objects.get(is_organiser=True))
    client.get("/healthz")
    for _, chore in warming.CHORES:
        chore()

    def counted(execute: Any, sql: str, *details: Any) -> Any:
        queries.append(sql)
        return execute(sql, *details)

    print("| Address | First ms | Later ms | Queries | KB |\n|---|--:|--:|--:|--:|")
    for path in addresses():
        named = not wanted or any(word in path for word in wanted)
        if not named or (path.endswith(".zip") and not sites):
            continue
        times = []
        for _ in range(1 if path.endswith(DOWNLOADS) else 1 + TIMES):
            queries.clear()
            with connection.execute_wrapper(counted):
                began = time.process_time()
                page = client.get(path)
                size = len(page.getvalue())
                times.append(1000 * (time.process_time() - began))
            if page.status_code != 200:
                raise RuntimeError(f"{path} answered {page.status_code}.")
        later = f"{median(times[1:]):.0f}" if times[1:] else ""
        print(
            f"| {path} | {times[0]:.0f} | {later} | {len(queries)} | {size // 1000} |", flush=True
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", help="time only the addresses that hold one of these")
    parser.add_argument("--data", help="a folder of this benchmark's own, to be filled only once")
    parser.add_argument("--sites", action="store_true", help="also the two whole websites")
    arguments = parser.parse_args()
    collect_seldom()
    with TemporaryDirectory() as new, opened(Path(arguments.data or new), "0.0.0.0", 8000, {}):
        from dagor.web.accounts.models import Player

        if not Player.objects.exists():
            fill()
        measure(arguments.words, arguments.sites)


if __name__ == "__main__":
    main()
