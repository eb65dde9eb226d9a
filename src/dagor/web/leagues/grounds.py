"""Where a league's battle is fought, on screen or on a real table, and the report from there."""

from __future__ import annotations

from collections.abc import Sequence

from dagor.battles.orders import scenario_of
from dagor.battles.reports import BattleReport
from dagor.battles.seats import Seat, forces_of
from dagor.battles.table_dice import Mode
from dagor.bots import BOTS
from dagor.companies.book import Book
from dagor.companies.engagements import Engagement
from dagor.core.errors import BadInput
from dagor.web import storage
from dagor.web.accounts.models import Player
from dagor.web.companion import hosting, results
from dagor.web.companion.access import Visit, places_of
from dagor.web.companion.models import TableBattle
from dagor.web.leagues.annals import Battle
from dagor.web.leagues.models import Contestant, Fixture
from dagor.web.models import Game
from dagor.web.replays.replay import final_report


class Ground:
    def __init__(
        self, book: Book, engagement: Engagement, contestants: Sequence[Contestant]
    ) -> None:
        self.scenario = scenario_of(engagement.order, book.library)
        by_side = dict(zip(engagement.sides, contestants, strict=True))
        self._sides = [by_side.get(side.id) for side in self.scenario.spec.sides]

    def on_screen(self, host: Player, by_bots: bool, real_dice: bool) -> Game:
        """The server's workers play for the bots. A player holds his seats even so."""

        def seat(side: Contestant | None) -> Seat:
            owner = side.company.owner_id if side else None
            is_bot = by_bots or side is None or owner is None or side.by_bot
            return Seat(owner, BOTS[0].id if is_bot else None)

        seats = [seat(self._sides[force.side]) for force in forces_of(self.scenario)]
        dice: Mode = "own" if real_dice and not by_bots else "computer"
        return storage.create(host, self.scenario, seats, dice).row

    def on_a_table(self, host: Player) -> TableBattle:
        players = [side.company.owner if side else None for side in self._sides]
        return hosting.begin_among(host, self.scenario, players)


def ending_of(battle: Battle) -> tuple[BattleReport, bool] | None:
    """Its report and whether a bot commanded in it, once it is over by every player's word."""
    fixture = battle.fixture
    if game := storage.games().filter(id=fixture.game_id, summary__over=True).first():
        return final_report(game), any(seat.bot for seat in game.seated)
    if table := TableBattle.objects.filter(id=fixture.table_id, report__isnull=False).first():
        confirmed = {place.player_id for place in places_of(table)}
        if {each.owner_id for each in battle.companies} - {None} <= confirmed:
            return BattleReport.model_validate(table.report), False
    return None


def proposed_at(fixture: Fixture, reader: Player) -> BattleReport:
    """The result that stands proposed on its real table, whoever has yet to confirm it."""
    table = fixture.table
    if table is None or table.proposal is None:
        raise BadInput("No result has been proposed in the companion.")
    return results.report_of(Visit(table, places_of(table), reader))
