"""Founding a league or a career, entering companies, pairing rounds and ending seasons.

Whatever takes a league is called within a transaction, with the league as `locked` gave it.
"""

from __future__ import annotations

import secrets
from collections.abc import Collection, Sequence

from django.utils import timezone

from dagor.companies.career import raise_rivals
from dagor.companies.corrections import amend
from dagor.companies.leagues.pairings import pair_off
from dagor.companies.leagues.standings import BYE, Terms
from dagor.core.errors import BadInput
from dagor.web.accounts.models import Player
from dagor.web.companies.keeping import OpenCompany, book_for, keep, open_all, open_company
from dagor.web.leagues.annals import Annals
from dagor.web.leagues.models import OPEN, Contestant, Fixture, League, Membership, StoredCompany
from dagor.web.packs.editions import in_force

MOST_LEAGUES = 200
MOST_ENTRANTS = 200
MOST_SIDES = 4
_MOST_OPEN = 5


def locked(league: League) -> League:
    """Read afresh, with every other change to it and its battles kept waiting."""
    league.refresh_from_db(from_queryset=League.objects.select_for_update())
    return league


def found(organiser: Player, name: str, terms: Terms, solo: bool = False) -> League:
    if League.objects.filter(organiser=organiser).count() >= MOST_LEAGUES:
        raise BadInput(f"You run {MOST_LEAGUES} leagues and careers, which is the limit.")
    league = League.objects.create(
        name=name,
        organiser=organiser,
        solo=solo,
        seasons=[terms.model_dump()],
        edition_id=in_force().edition_id,
    )
    Membership.objects.create(league=league, player=organiser)
    return league


def enter(league: League, company: OpenCompany) -> None:
    """At any time of a season. It stays for good, under the league's packs and optional rules."""
    if company.row.league_id is not None:
        raise BadInput(f"{company.row.name} is already in a league or a career.")
    entered = StoredCompany.objects.filter(league=league)
    if league.solo and entered.filter(owner__isnull=False).exists():
        raise BadInput("A career has one company.")
    if entered.count() >= MOST_ENTRANTS:
        raise BadInput(f"{league.name} has {MOST_ENTRANTS} companies, which is the limit.")
    company.row.league = league
    _conform(league, open_company(company.row))


def _conform(league: League, company: OpenCompany) -> None:
    now, options = company.ledger.company, league.terms.options
    if now.options != options:
        wanted = now.model_copy(update={"options": options})
        amend(company.ledger, wanted, league.organiser.name, "The league's optional rules.")
    company.save()


def conform_all(league: League) -> None:
    """After its terms or its packs have changed."""
    for company in open_all(list(StoredCompany.objects.filter(league=league)), book_for(league)):
        _conform(league, company)


def begin_career(player: Player, company: OpenCompany) -> League:
    own = company.ledger.company
    terms = Terms(bot_games_count=True, options=own.options)
    league = found(player, f"The career of {own.name}", terms, solo=True)
    enter(league, company)
    for ledger in raise_rivals(book_for(league), own.faction, secrets.randbits(32)):
        _conform(league, keep(StoredCompany(league=league), ledger))
    return league


def require_season(league: League) -> None:
    if league.ended:
        raise BadInput(f"Season {league.season} is over. The organiser can begin the next.")


def arrange(
    league: League, companies: Sequence[StoredCompany], number: int | None = None
) -> Fixture:
    """`number` is the round's."""
    fixture = Fixture.objects.create(league=league, season=league.season, round=number)
    Contestant.objects.bulk_create(Contestant(fixture=fixture, company=each) for each in companies)
    return fixture


def challenge(league: League, own: StoredCompany, others: Collection[str]) -> Fixture:
    """If these companies already have a battle to fight, it is that one."""
    require_season(league)
    annals = Annals(league)
    foes = [each for each in annals.active if each.id in others and each != own]
    if own.withdrawn:
        raise BadInput(f"{own.name} has been withdrawn from the league.")
    if not 0 < len(foes) < MOST_SIDES:
        raise BadInput("Challenge one company, or two or three to fight The Champion.")
    pending = [each for each in annals.pending if own in each.companies]
    for battle in pending:
        if set(battle.companies) == {own, *foes}:
            return battle.fixture
    if len(pending) >= _MOST_OPEN:
        raise BadInput(f"{own.name} has {_MOST_OPEN} battles to fight already.")
    return arrange(league, [own, *foes])


def pair(league: League, present: Collection[str]) -> None:
    """Those who have a battle of an earlier round still to fight are left to it."""
    require_season(league)
    annals = Annals(league)
    free = {each.id: each for each in annals.unpaired if each.id in present}
    if len(free) < 2:
        raise BadInput("A round needs two companies that are here, and not already paired.")
    ranked = [row.company.id for row in annals.seasons[0].rows if row.company.id in free]
    drawn = pair_off(ranked, annals.results())
    league.rounds += 1
    league.save(update_fields=["rounds"])
    for both in drawn.pairs:
        arrange(league, [free[each] for each in both], league.rounds)
    if drawn.bye is not None:
        bye = arrange(league, [free[drawn.bye]], league.rounds)
        Fixture.objects.filter(id=bye.id).update(stage="fought", title="A bye")
        bye.contestants.update(mark=BYE)
    StoredCompany.objects.filter(id__in=free).update(arrived=timezone.now())


def set_terms(league: League, name: str, terms: Terms) -> None:
    """Earlier seasons keep their own."""
    league.name, league.seasons[-1] = name, terms.model_dump()
    league.save(update_fields=["name", "seasons"])
    conform_all(league)


def end_season(league: League) -> None:
    """Battles that have not begun are called off."""
    require_season(league)
    fixtures = Fixture.objects.filter(league=league)
    if fixtures.filter(stage="fighting").exists():
        raise BadInput("A battle is still being fought. Let it end, award it, or call it off.")
    fixtures.filter(stage__in=OPEN).update(stage="off")
    league.ended = True
    league.save(update_fields=["ended"])


def next_season(league: League) -> None:
    """The standings begin afresh, and the companies go on as they are."""
    if not league.ended:
        raise BadInput(f"Season {league.season} is not over.")
    league.ended, league.seasons = False, [*league.seasons, league.seasons[-1]]
    league.save(update_fields=["ended", "seasons"])
