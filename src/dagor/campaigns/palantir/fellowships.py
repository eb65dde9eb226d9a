"""Fellowship adventures: heroes of several factions in a scenario that the coordinator sets."""

from __future__ import annotations

from dagor.armies.army import Army, Warband
from dagor.battles.reports import BattleReport
from dagor.campaigns.engagements import Contingent, Engagement
from dagor.campaigns.palantir import companies, contacts, coordinator, losses, troops
from dagor.campaigns.palantir.decrees import Adventure
from dagor.campaigns.palantir.outcomes import toll_of
from dagor.campaigns.palantir.state import Force
from dagor.campaigns.palantir.war import War
from dagor.core.errors import BadInput
from dagor.games.sbg.text.grammar import does
from dagor.games.sbg.text.wording import listed

_FOES = "foes"


def _parties(war: War, adventure: Adventure) -> list[Force]:
    """Those of its heroes who are on the map, as parts of their forces, and its companies."""
    parties = []
    for force in war.state.forces.values():
        if heroes := [hero for hero in force.heroes if hero.id in adventure.heroes]:
            name = listed([hero.name for hero in heroes])[:80]
            parties.append(
                force.model_copy(update={"warriors": {}, "heroes": heroes, "name": name})
            )
        elif force.kind == "company" and force.faction in adventure.companies and force.models:
            parties.append(force)
    return parties


def _contingents(war: War, adventure: Adventure) -> list[Contingent]:
    side, kinds = int(adventure.defending), war.state.troops
    counts = troops.counts_of(war, adventure.foes)
    heroes = [kinds[key].unit for key, n in counts.items() if kinds[key].hero for _ in range(n)]
    rows = [kinds[k].unit.model_copy(update={"count": n}) for k, n in counts.items()]
    followers = [unit for unit, key in zip(rows, counts, strict=True) if not kinds[key].hero]
    if len(heroes) > troops.MOST_HEROES or sum(counts.values()) > troops.MOST_MODELS:
        raise BadInput(
            f"The foes are at most {troops.MOST_MODELS}, with {troops.MOST_HEROES} heroes."
        )
    warbands = [*(Warband(hero=hero) for hero in heroes), Warband(followers=followers)]
    foes = Contingent(
        key=_FOES,
        seat=adventure.foes_of,
        name="The foes",
        side=1 - side,
        alignment=war.faction(adventure.foes_of).alliance,
        army=Army(name="The foes", warbands=warbands),
    )
    return [*(contacts.contingent_of(war, party, side) for party in _parties(war, adventure)), foes]


def announce(war: War, adventure: Adventure, by: str) -> None:
    """It is played once this season's battles are over. Raises `BadInput` if it could not be.

    Whether a company is fit to go is a secret until then.
    """
    find = war.rules.catalogue.find
    adventure = adventure.model_copy(
        update={
            "foes_of": find(adventure.foes_of).id,
            "companies": [find(name).id for name in adventure.companies],
        }
    )
    if strangers := set(adventure.heroes) - {hero.id for _, hero in war.serving()}:
        raise BadInput(f"No hero {min(strangers)[:80]!r} is on the map.")
    heroes = _parties(war, adventure.model_copy(update={"companies": []}))
    if not (heroes or adventure.companies):
        raise BadInput("A Fellowship needs at least one hero or company.")
    if adventure.foes_of not in war.in_play:
        raise BadInput(f"{does(war.name_of(adventure.foes_of), 'is')} out of the war.")
    factions = [*(party.faction for party in heroes), *adventure.companies]
    if not all(war.hostile(faction, adventure.foes_of) for faction in factions):
        raise BadInput(f"Everyone in it must be an enemy of {war.called(adventure.foes_of)}.")
    coordinator.check_names(war, adventure.reward)
    coordinator.scenario_for_two(adventure.scenario)
    trial = Engagement(
        number=0, seed=0, place="", title="", contingents=_contingents(war, adventure), terms={}
    )
    if _parties(war, adventure):
        coordinator.check_scenario(war, trial, adventure.scenario)
    war.state.adventures.append(adventure)
    bands = (f"the company of {war.called(faction)}" for faction in adventure.companies)
    who = listed([*(party.name for party in heroes), *bands])
    text = f"{by} calls {who} to an adventure: {adventure.name}. {adventure.text}"
    war.tell("fellowship", text.strip())


def set_out(war: War) -> bool:
    """Order the battle of the next adventure that can still be played, if there is one."""
    while war.state.adventures:
        adventure = war.state.adventures.pop(0)
        for faction in adventure.companies:
            companies.finish_aftermath(war, faction)
        if _parties(war, adventure) and adventure.foes_of in war.in_play:
            contingents = _contingents(war, adventure)
            battle = war.order_battle(
                place="", title=adventure.name, contingents=contingents, terms={}
            )
            contacts.set_scenario(war, battle, adventure.scenario)
            war.state.adventuring[battle.number] = adventure
            return True
        war.tell("fellowship", f"Nobody is left to play {adventure.name}.")
    return False


def take_report(war: War, battle: Engagement, report: BattleReport) -> None:
    """Fallen heroes roll to recover as after any battle, and losers are the foes' prisoners."""
    adventure = war.state.adventuring.pop(battle.number)
    winner, lost = battle.winner(report), battle.losses(report, war.library)
    won = winner == int(adventure.defending)
    verdict = "succeeds" if won else "comes to nothing" if winner is None else "fails"
    text = f"{adventure.name}: the Fellowship {verdict}."
    war.tell("battle", text, battle=battle.number, winner=winner, seats=battle.seats)
    for party in (each for each in _parties(war, adventure) if each.id in lost):
        force = war.state.forces[party.id]
        if force.kind == "company":
            companies.after_battle(war, force, report, f"battle {battle.number}")
            continue
        fallen = toll_of(contacts.line_of_battle(war, party, party.faction), lost[party.id]).fallen
        troops.take_from(war, force, fallen)
        for hero in fallen.heroes:
            captor = None if won or winner is None else adventure.foes_of
            losses.recover_hero(war, force, hero, captor)
        if force.is_empty:
            losses.disband(war, force)
    if won:
        coordinator.bring_about(war, adventure.reward)
