"""Looking through a database for anything done by half, or rewritten since the last look."""

from django.db import connection

from dagor.campaigns.chronicle import balances
from dagor.web import storage
from dagor.web.campaigns import keeping
from dagor.web.campaigns.models import CampaignEntry, Clash
from dagor.web.companies.keeping import open_company
from dagor.web.leagues.models import Fixture, LedgerLine, StoredCompany
from dagor.web.models import Entry


class Auditor:
    def __init__(self):
        self._histories = {}

    def audit(self, players):
        for player in players:
            player.audit()
        for row in storage.games():
            self._game(row)
        for row in StoredCompany.objects.all():
            self._company(row)
        for row in keeping.campaigns():
            self._campaign(row)

    def audit_the_file(self):
        connection.check_constraints()
        if connection.vendor == "sqlite":
            assert connection.cursor().execute("PRAGMA integrity_check").fetchall() == [("ok",)]

    def _has_changed(self, row, length, lines, *state):
        """Each line begins with its number. None that was there may have been altered."""
        lines, (before, was) = list(lines), self._histories.get(row.id, ([], None))
        assert [line[0] for line in lines] == [*range(1, length + 1)], f"{row} is half stored."
        assert lines[: len(before)] == before, f"The history of {row} is rewritten."
        self._histories[row.id] = lines, (row.revision, *state)
        return was != (row.revision, *state)

    def _game(self, row):
        entries = Entry.objects.filter(game=row).order_by("sequence")
        if self._has_changed(row, row.revision, entries.values_list("sequence", "command", "dice")):
            opened = storage.open_game(row)
            record, awaited = opened.sitting.take_record(), [s.awaited for s in row.seats.all()]
            assert opened.row.revision == entries.count(), f"{row} had to begin its turn again."
            assert (record.summary, record.due) == (row.summary, row.due), f"{row} is half stored."
            assert awaited == [seat in record.awaited for seat in range(len(awaited))], row

    def _company(self, row):
        lines = LedgerLine.objects.filter(company=row).order_by("number")
        stages = list(Fixture.objects.filter(contestants__company=row).values_list("id", "stage"))
        if self._has_changed(
            row, row.written, lines.values_list("number", "entry"), sorted(stages)
        ):
            company = open_company(row)
            company.aftermath()  # It refuses a ledger that does not match it.
            noted = [entry.battle for entry in company.ledger.entries if entry.outcome]
            fought = [key for key, stage in stages if stage == "fought"]
            assert sorted(noted) == sorted(fought), f"A battle of {row} is half stored."
            assert row.engaged == any(stage == "fighting" for _, stage in stages), row

    def _campaign(self, row):
        entries = CampaignEntry.objects.filter(campaign=row).order_by("sequence")
        clashes = list(Clash.objects.filter(campaign=row).values_list("number", "settled"))
        errands = [seat.errand for seat in row.seats.all()]
        lines = entries.values_list("sequence", "command", "dice")
        if self._has_changed(row, row.revision, lines, clashes, errands):
            opened = keeping.OpenCampaign(row)
            campaign, ledger = opened.campaign, balances(keeping.events_of(row))
            state, half = campaign.state, f"{row} is half stored."
            assert campaign.faults() == []
            assert (row.turn, row.pause, row.over) == (state.turn, state.pause, state.over), half
            assert all(state.purses.get(seat, 0) == ledger[seat] for seat in state.seats), half
            waiting = [number for number, settled in clashes if not settled]
            assert waiting == sorted(battle.number for battle in state.battles), half
            called = [s for s in campaign.awaited() if s not in opened.left_to_the_computer]
            asked = [seat.faction for seat in opened.seats if seat.errand]
            assert not campaign.call or asked == called, half
