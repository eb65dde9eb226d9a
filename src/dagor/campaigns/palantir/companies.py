"""Each faction's Battle Company: on the map, in a battle, and afterwards."""

from __future__ import annotations

from dagor.battles.reports import BattleReport
from dagor.campaigns.engagements import Contingent
from dagor.campaigns.palantir.losses import disband
from dagor.campaigns.palantir.prisoners import A_YEAR
from dagor.campaigns.palantir.state import Force
from dagor.campaigns.palantir.troops import speed_of
from dagor.campaigns.palantir.war import War
from dagor.companies.aftermath import Aftermath, begin_aftermath
from dagor.companies.book import book_of
from dagor.companies.changes import lose, put
from dagor.companies.company import Company
from dagor.companies.costs import effective_rating_of
from dagor.companies.dealings import Deal, carry_out
from dagor.companies.fielding import force_of
from dagor.companies.ledger import Entry, Ledger
from dagor.companies.lineups import Lineup
from dagor.companies.manager import settle
from dagor.companies.mustering import Muster, Mustering
from dagor.companies.outcomes import outcome_of
from dagor.content.files import Source
from dagor.core.errors import Illegal
from dagor.games.sbg.text.grammar import does

_RULE = "Battle Companies"


def company_id(faction: str) -> str:
    return f"{faction}-company"


def ledger_of(war: War, faction: str) -> Ledger:
    entries = war.state.realms[faction].company
    if not entries:
        raise Illegal(_RULE, f"{does(war.name_of(faction), 'has')} no Battle Company.")
    return Ledger(book_of(war.library), entries)


def aftermath_of(war: War, faction: str) -> Aftermath | None:
    """The one that is waiting for the player's choices."""
    saved = war.state.realms[faction].aftermath
    return Aftermath.load(saved, ledger_of(war, faction), war.dice) if saved else None


def _keep(war: War, faction: str, ledger: Ledger, aftermath: Aftermath | None = None) -> None:
    """Store a ledger, and bring the company on the map up to date with it."""
    realm, roster = war.state.realms[faction], ledger.roster
    for entry in ledger.entries[len(realm.company) :]:
        war.tell("company", entry.text, [faction])
    realm.company = ledger.entries
    realm.aftermath = aftermath.save() if aftermath and not aftermath.over else None
    force = war.state.forces.get(company_id(faction))
    if force is None:
        return
    present = [member for member in roster.company.soldiers if not member.lost]
    speeds = [speed_of(roster.profile_of(m), roster.carried(m), war.library) for m in present]
    force.models, force.move = sum(member.is_fit for member in present), min(speeds, default=1)
    force.name, force.points = roster.company.name, effective_rating_of(roster) * bool(force.models)
    if not present and realm.aftermath is None and not war.contact_of(force):
        war.tell("company", f"{does(force.name, 'is')} no more.", war.alliance_seats(faction))
        disband(war, force)


def place_company(war: War, faction: str, ledger: Ledger) -> None:
    id, home = company_id(faction), war.map.home(faction).hex
    force = Force(id=id, faction=faction, name=ledger.company.name, kind="company", hex=home)
    war.state.forces.setdefault(id, force)
    war.state.realms[faction].company = []
    _keep(war, faction, ledger)


def enter_company(war: War, faction: str, company: Company) -> None:
    """A player's own, in place of the example, until the first moves are made.

    It is mustered afresh, so it has only what a new company's Gold can buy.
    """
    if war.state.priority:
        raise Illegal(_RULE, "A company must be entered before the first moves.")
    if company.games or any(member.experience for member in company.members):
        raise Illegal(_RULE, f"{company.name} has fought already. The campaign takes a new one.")
    volunteers = [
        each.model_dump(include={"troop", "gear", "rank", "name"}) for each in company.soldiers
    ]
    muster = company.model_dump(include={"name", "faction", "options"}) | {"volunteers": volunteers}
    ledger = Mustering(book_of(war.library), Source(company.name, muster).parse(Muster)).found()
    if ledger.roster.faction.alignment != war.faction(faction).alliance:
        raise Illegal(_RULE, f"{company.name} would not fight for {war.called(faction)}.")
    place_company(war, faction, ledger)


def finish_aftermath(war: War, faction: str) -> None:
    """The computer makes whatever choices the player has left."""
    if aftermath := aftermath_of(war, faction):
        settle(aftermath)
        _keep(war, faction, aftermath.ledger)


def _open_aftermath(war: War, faction: str) -> Aftermath:
    aftermath = aftermath_of(war, faction)
    if aftermath is None:
        raise Illegal(_RULE, "The company has no choices to make until after its next battle.")
    return aftermath


def choose(war: War, faction: str, answer: str, pause: int) -> bool:
    aftermath = _open_aftermath(war, faction)
    taken = aftermath.choose(answer, pause)
    _keep(war, faction, aftermath.ledger, aftermath)
    return taken


def deal(war: War, faction: str, wanted: Deal, key: str = "") -> None:
    aftermath = _open_aftermath(war, faction)
    if (question := aftermath.question) is None or question.kind != "spend":
        raise Illegal(_RULE, "Gold is spent once the company's other choices are made.")
    carry_out(aftermath.ledger, wanted, key)
    _keep(war, faction, aftermath.ledger, aftermath)


def _lineup(ledger: Ledger, force: Force) -> Lineup:
    return Lineup(side=force.id, company=ledger.company, rating=force.points, in_army=True)


def contingent_of(war: War, force: Force, side: int) -> Contingent:
    ledger = ledger_of(war, force.faction)
    return Contingent(
        key=force.id,
        seat=force.faction,
        name=force.name,
        side=side,
        alignment=war.faction(force.faction).alliance,
        rows=force_of(ledger.book, _lineup(ledger, force)).models,
    )


def after_battle(war: War, force: Force, report: BattleReport, key: str) -> None:
    """It earns Gold as well as Experience, and any battle serves as the Rescue of its lost."""
    ledger = ledger_of(war, force.faction)
    outcome = outcome_of(report, _lineup(ledger, force))
    outcome = outcome.model_copy(update={"paid": True, "rescue": ledger.company.needs_rescue})
    aftermath = begin_aftermath(ledger, key, outcome, war.dice)
    if war.state.realms[force.faction].standing.manage_company:
        settle(aftermath)
    _keep(war, force.faction, ledger, aftermath)


def rest(war: War, force: Force, in_a_haven: bool) -> None:
    """A year in a Haven heals its Heroes. If nobody is fit, a season's rest counts as a game."""
    realm = war.state.realms[force.faction]
    realm.company_rested = realm.company_rested + 1 if in_a_haven else 0
    healed = realm.company_rested >= A_YEAR
    if realm.aftermath or (force.models and not healed):
        return
    ledger, realm.company_rested = ledger_of(war, force.faction), realm.company_rested % A_YEAR
    heroes = [hero for hero in ledger.company.heroes if healed and not hero.lost]
    if cures := [lose(hero, "injuries", injury) for hero in heroes for injury in hero.injuries]:
        text = "A year in a Haven heals the company's Heroes."
        ledger.write(Entry(kind="injury", text=text, changes=tuple(cures)))
    if not force.models:
        fit = tuple(put(member, "misses_next_game", False) for member in ledger.company.members)
        ledger.write(Entry(kind="injury", text="The company rests until it is fit.", changes=fit))
    _keep(war, force.faction, ledger)
