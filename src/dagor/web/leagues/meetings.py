"""A league's battle, from the plan for it to the aftermaths that its report begins."""

from __future__ import annotations

import secrets
from contextlib import suppress
from functools import cached_property
from typing import Literal

from django.db import transaction
from django.db.models import Prefetch, Q, QuerySet
from django.utils import timezone
from pydantic import Field

from dagor.armies.army import Army
from dagor.battles import missions
from dagor.battles.reports import BattleReport
from dagor.battles.terrain_shifts import TerrainShift
from dagor.companies.aftermath import begin_aftermath
from dagor.companies.company import Record
from dagor.companies.costs import effective_rating_of, rating_of
from dagor.companies.engagements import Engagement, engage, fought_by_bots
from dagor.companies.lineups import cost_of_hires, mercenary_budget
from dagor.companies.roster import Roster
from dagor.companies.scouting import scouted, scouts_to_come
from dagor.content.open_scenarios import open_scenarios
from dagor.core.errors import BadInput
from dagor.web.accounts.models import Player
from dagor.web.companies.keeping import OpenCompany, book_for, open_all
from dagor.web.leagues import grounds
from dagor.web.leagues.annals import Battle
from dagor.web.leagues.models import Contestant, Fixture, League, Stage
from dagor.web.leagues.running import locked
from dagor.web.storage import Stale

FINISHED = Q(stage="fighting") & (Q(game__summary__over=True) | Q(table__report__isnull=False))
"""The battles whose reports are ready to be collected."""


class Host(Record):
    """An army that a company fights as part of, as it was when it was named."""

    army: Army
    points: int
    """Without the company."""


class Plan(Record):
    way: Literal["table", "screen", "bots"]
    by: int = 0
    """The place in the battle of the company that proposed it."""
    scenario: str | None = None
    """None for one drawn by lot. A Rescue that is owed when the battle begins overrules it."""
    attacker: int | None = None
    hires: dict[int, list[list[str]]] = Field(default_factory=dict)
    """By a company's place in the battle. The computer hires for one that is left out."""
    hosts: dict[int, Host] = Field(default_factory=dict)
    """By a company's place in the battle."""
    bowmen: frozenset[int] = frozenset()
    """The places of the companies whose Sellswords take bows."""
    real_dice: bool = False


def fixtures() -> QuerySet[Fixture]:
    sides = Prefetch("contestants", Contestant.objects.select_related("company__owner"))
    return Fixture.objects.prefetch_related(sides)


class Meeting:
    """A fixture with its companies. To change it, read it after its league has been `locked`."""

    def __init__(self, league: League, fixture: Fixture) -> None:
        self.league, self.fixture, self.book = league, fixture, book_for(league)
        self.contestants = list(fixture.contestants.all())
        self.battle = Battle(fixture, self.contestants)
        for each in self.contestants:
            each.company.league = league

    @cached_property
    def companies(self) -> list[OpenCompany]:
        return open_all(self.battle.companies, self.book)

    @property
    def rosters(self) -> list[Roster]:
        return [each.ledger.roster for each in self.companies]

    @property
    def plan(self) -> Plan | None:
        return None if self.fixture.plan is None else Plan.model_validate(self.fixture.plan)

    @property
    def engagement(self) -> Engagement:
        return Engagement.model_validate(self.fixture.engagement)

    @property
    def report(self) -> BattleReport | None:
        stored = self.fixture.report
        return None if stored is None else BattleReport.model_validate(stored)

    @cached_property
    def chooser(self) -> int:
        """The place of the company that makes the plan: the underdog, or in a career the player."""
        if self.league.solo:
            return 0
        ratings = [effective_rating_of(each) for each in self.rosters]
        return missions.chooser(ratings, int(self.fixture.id, 16))

    def budget(self, at: int) -> int:
        rivals = self.rosters
        return mercenary_budget(rivals.pop(at), rivals)

    @property
    def hindrances(self) -> list[str]:
        """Why it cannot begin yet."""
        rows = self.battle.companies
        return [
            *(f"{each.name} is in another battle." for each in rows if each.engaged),
            *(f"{each.name} has an aftermath to finish." for each in rows if each.aftermath),
        ]

    def require(self, *stages: Stage) -> None:
        if self.fixture.stage not in stages:
            raise Stale("This battle has moved on, so that was not done.")

    def propose(self, plan: Plan, by_bot: bool) -> None:
        """The chooser agrees to it, and so does the computer. Any other player must do so anew."""
        self.require("arranged")
        if plan.scenario not in (None, *(p.id for p in missions.missions(len(self.contestants)))):
            raise BadInput("That scenario is not for this number of companies.")
        if plan.real_dice and self.league.terms.server_dice:
            raise BadInput("This league uses the server's dice.")
        for at, hires in plan.hires.items():
            if (cost := cost_of_hires(self.book, hires)) > self.budget(at):
                raise BadInput(f"The mercenaries cost {cost} points, of {self.budget(at)} allowed.")
        self.fixture.plan = plan.model_dump(mode="json")
        self._ask_anew(self.chooser, by_bot)

    def accept(self, at: int, hosts: dict[int, Host], bows: bool, by_bot: bool) -> None:
        """A company that changes its army makes a new offer, which the others must accept."""
        self.require("arranged")
        plan = self.plan
        if plan is None:
            raise BadInput("No battle has been proposed yet.")
        changes = {"hosts": hosts, "bowmen": plan.bowmen | {at} if bows else plan.bowmen - {at}}
        self.fixture.plan = plan.model_copy(update=changes).model_dump(mode="json")
        if hosts == plan.hosts:
            self.contestants[at].agrees, self.contestants[at].by_bot = True, by_bot
        else:
            self._ask_anew(at, by_bot)

    def _ask_anew(self, at: int, by_bot: bool) -> None:
        owner = self.contestants[at].company.owner_id
        for each in self.contestants:
            each.agrees, each.by_bot = each.company.owner_id in (None, owner), False
        self.contestants[at].by_bot = by_bot

    def begin_if_agreed(self, host: Player) -> None:
        plan = self.plan
        if plan is not None and all(each.agrees for each in self.contestants):
            if self.hindrances:
                raise BadInput(" ".join(self.hindrances))
            seed = secrets.randbits(30)
            armies = {at: host.army for at, host in plan.hosts.items()}
            engagement = engage(
                self.rosters,
                seed,
                plan.scenario,
                plan.attacker,
                plan.hires,
                armies,
                plan.bowmen,
                self.league.terms.turn_limit,
            )
            self.fixture.engagement = engagement.model_dump(mode="json")
            wanted = engagement.order.scenario
            chosen = open_scenarios().find(wanted) if isinstance(wanted, str) else wanted
            self.fixture.stage, self.fixture.title = "fighting", chosen.name
            for each, company in zip(self.contestants, self.companies, strict=True):
                each.rating, company.row.engaged = rating_of(company.ledger.roster), True
                company.save()
            if all(force.models for force in engagement.order.forces):
                self.take_the_field(host)
            else:
                self.conclude(fought_by_bots(self.book, engagement))
        self.save()

    @property
    def scout(self) -> Contestant | None:
        """The company whose Local Scout is next to move a piece of terrain."""
        fighting = self.fixture.stage == "fighting"
        places = scouts_to_come(self.book, self.engagement) if fighting else []
        return self.contestants[places[0]] if places else None

    def shift(self, shift: TerrainShift | None) -> None:
        at = scouts_to_come(self.book, self.engagement)[0]
        engagement = scouted(self.book, self.engagement, at, shift)
        self.fixture.engagement = engagement.model_dump(mode="json")
        self.contestants[at].agrees = True

    def take_the_field(self, host: Player) -> None:
        """Unless a player's scout has yet to choose. A bot's leaves the ground as it is."""
        plan, fixture = self.plan, self.fixture
        assert plan is not None
        while (scout := self.scout) is not None:
            if plan.way != "bots" and scout.company.owner_id is not None and not scout.by_bot:
                scout.agrees = False
                return
            self.shift(None)
        ground = grounds.Ground(self.book, self.engagement, self.contestants)
        if plan.way == "table":
            fixture.table = ground.on_a_table(host)
        else:
            fixture.game = ground.on_screen(host, plan.way == "bots", plan.real_dice)

    def conclude(self, report: BattleReport) -> None:
        """Begin every company's aftermath."""
        self.require("fighting")
        engagement = self.engagement
        report = report.model_copy(update={"scenario_name": self.fixture.title})
        for at, company in enumerate(self.companies):
            outcome = engagement.outcome(report, at)
            company.hold(begin_aftermath(company.ledger, self.fixture.id, outcome, company.dice))
        self.note(report)
        self.close("fought")

    def note(self, report: BattleReport) -> None:
        self.fixture.report = report.model_dump(mode="json")
        for each, side in zip(self.contestants, self.engagement.sides, strict=True):
            each.mark = report.result_for(side)

    def close(self, stage: Stage) -> None:
        for company in self.companies if self.fixture.stage == "fighting" else ():
            company.row.engaged = False
            company.save()
        self.fixture.stage, self.fixture.dated = stage, timezone.now()
        self.save()

    def save(self) -> None:
        self.fixture.revision += 1
        self.fixture.save()
        Contestant.objects.bulk_update(self.contestants, ["agrees", "by_bot", "rating", "mark"])


def meeting_to_change(league: League, fixture_id: str) -> Meeting:
    return Meeting(locked(league), fixtures().get(id=fixture_id))


def collect(league: League) -> bool:
    """Conclude, once each, the battles that have ended. True if there were any."""
    ended = list(Fixture.objects.filter(FINISHED, league=league).values_list("id", flat=True))
    for fixture_id in ended:
        # A company that was corrected at this very moment is left to the next look.
        with suppress(Stale), transaction.atomic():
            meeting = meeting_to_change(league, fixture_id)
            fixture = meeting.fixture
            if fixture.stage == "fighting" and (ending := grounds.ending_of(meeting.battle)):
                report, fixture.by_bots = ending
                meeting.conclude(report)
                if fixture.game and not any(each.owner_id for each in meeting.battle.companies):
                    # The report is kept, and the player's list of games is spared the rivals'.
                    fixture.game.delete()
    return bool(ended)
