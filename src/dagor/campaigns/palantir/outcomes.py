"""What a battle comes to on the map: losses, recovery, prisoners, ground and spoils."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field
from math import inf

from dagor.battles.reports import BattleReport
from dagor.campaigns.engagements import Engagement, Losses
from dagor.campaigns.palantir import bases, companies, contacts, losses, prisoners, troops
from dagor.campaigns.palantir.grid import distance
from dagor.campaigns.palantir.marching import enter
from dagor.campaigns.palantir.state import Body, Contact, Force, Hero
from dagor.campaigns.palantir.stone import give_stone
from dagor.campaigns.palantir.war import War
from dagor.games.sbg.text.grammar import does
from dagor.games.sbg.text.wording import listed


@dataclass
class Toll:
    """One force's. Heroes who fled are not in it: they find their way back."""

    fallen: Body = field(default_factory=Body)
    fled: Body = field(default_factory=Body)


def toll_of(line: list[Hero | str], lost: Losses) -> Toll:
    toll = Toll()
    for number, soldier in enumerate(line):
        body = toll.fallen if number in lost.fallen else toll.fled if number in lost.fled else None
        if isinstance(soldier, Hero):
            toll.fallen.heroes += [soldier] * (body is toll.fallen)
        elif body is not None:
            body.warriors[soldier] = body.warriors.get(soldier, 0) + 1
    return toll


def take_report(war: War, contact: Contact, battle: Engagement, report: BattleReport) -> None:
    """An army that gets away has beaten nobody, so on the map its victory is a draw."""
    winner, lost = battle.winner(report), battle.losses(report, war.library)
    winner = None if contact.retreat and winner == 1 else winner
    sides = [war.forces(contact.attackers), war.forces(contact.defenders)]
    tolls: dict[str, Toll] = defaultdict(Toll)
    for _, force, part in contacts.parts_of(war, contact):
        toll = toll_of(contacts.line_of_battle(war, part, part.faction), lost[part.id])
        troops.add_to(tolls[force.id].fallen, toll.fallen)
        troops.add_to(tolls[force.id].fled, toll.fled)
    fought = [[force for force in side if force.id in tolls] for side in sides]
    fallen = [sum(troops.points_of(war, tolls[f.id].fallen) for f in side) for side in fought]
    _tell(war, battle, report, fought, fallen)
    before = {force.id: troops.points_of(war, force) for side in sides for force in side}
    for at, side in enumerate(fought):
        victor = None if winner in (None, at) else sides[1 - at][0]
        for force in side:
            _recover(war, force, tolls[force.id], victor)
    cornered = settle_ground(war, contact, winner)
    if winner is not None:
        cost = {
            id: troops.points_of(war, toll.fallen) + troops.points_of(war, toll.fled)
            for id, toll in tolls.items()
        }
        cost |= {id: before[id] for id in cornered}
        _pay_outlaws(war, sides[winner], sides[1 - winner], cost, battle.title)
    for force in (force for side in fought for force in side if force.kind == "company"):
        companies.after_battle(war, force, report, f"battle {battle.number}")


def _tell(
    war: War, battle: Engagement, report: BattleReport, fought: list[list[Force]], fallen: list[int]
) -> None:
    points, winner = contacts.points_in(war, battle), battle.winner(report)
    names = [listed(list(dict.fromkeys(war.called(f.faction) for f in side))) for side in fought]
    sides = [f"{n} ({p} points, {f} fallen)" for n, p, f in zip(names, points, fallen, strict=True)]
    text = f"{battle.title}: a draw for {sides[0]} against {sides[1]}."
    if winner is not None:
        text = f"{battle.title}: victory for {sides[winner]} over {sides[1 - winner]}."
    war.tell(
        "battle",
        text,
        hex=battle.place,
        battle=battle.number,
        scenario=battle.scenario,
        winner=winner,
        seats=battle.seats,
        fought=report.fought,
    )


def _pay_outlaws(
    war: War, victors: list[Force], beaten: list[Force], cost: dict[str, int], title: str
) -> None:
    """Prestigious Outlaws. A garrison pays when its base falls, and not here too."""
    lost = sum(cost.get(force.id, 0) for force in beaten if force.kind != "garrison")
    for faction in dict.fromkeys(force.faction for force in victors):
        if war.has_rule(faction, "prestigious-outlaws"):
            bases.plunder(war, faction, lost // 4, title)


def _recover(war: War, force: Force, toll: Toll, victor: Force | None) -> None:
    """With a `victor`, the force lost. Otherwise those who fled it come back at once."""
    if force.kind == "company":
        return
    troops.take_from(war, force, toll.fallen)
    if victor is not None:
        troops.take_from(war, force, toll.fled)
    if not losses.counts_for_its_faction(force):
        return
    war.state.realms[force.faction].mauled |= not (toll.fallen.is_empty and toll.fled.is_empty)
    if victor is None:
        losses.recover_warriors(war, force, toll.fallen.warriors)
    else:
        losses.write_off(war, force, Body(warriors=toll.fallen.warriors))
        losses.recover_warriors(war, force, toll.fled.warriors)
    captor = victor.faction if victor and war.hostile(victor.faction, force.faction) else None
    for hero in toll.fallen.heroes:
        losses.recover_hero(war, force, hero, captor, victor)


def settle_ground(war: War, contact: Contact, winner: int | None) -> list[str]:
    """`winner` is 0 for the attackers. After a draw they fall back, unless nobody is left.

    Gives the ids of the forces that were destroyed for want of a way back.
    """
    sides = [war.forces(contact.attackers), war.forces(contact.defenders)]
    if winner is not None:
        _take_spoils(war, sides[winner], sides[1 - winner])
    base = war.state.bases.get(contact.hex) if contacts.is_siege(war, contact) else None
    taken = base is not None and winner == 0 and war.hostile(sides[0][0].faction, base.faction)
    defenders_yield = taken or (base is None and (winner == 0 or contact.retreat))
    cornered: list[str] = []
    for force in sides[1] if defenders_yield else sides[0]:
        if force.hex == contact.hex and force.kind != "garrison" and not _is_spent(force):
            _fall_back(war, force, contact)
            cornered += [force.id] * _is_spent(force)
    if base is not None and taken:
        bases.take_base(war, base, sides[0])
    for force in war.forces(contact.forces):
        if _is_spent(force):
            war.tell("destroyed", f"{does(force.name, 'is')} no more.", force=force.id)
            losses.disband(war, force)
    war.state.contacts.remove(contact)
    return cornered


def _is_spent(force: Force) -> bool:
    return force.is_empty and force.kind not in ("garrison", "company")


def _take_spoils(war: War, victors: list[Force], beaten: list[Force]) -> None:
    for force in beaten:
        if war.hostile(force.faction, victors[0].faction):
            prisoners.free(war, prisoners.kept_by(war, force), "is rescued")
        if force is war.carrier:
            taker = min(victors, key=lambda each: (each.hidden, not each.models))
            give_stone(
                war, taker, f"{does(taker.name, 'captures')} the Palantír from {force.name}."
            )


def _fall_back(war: War, force: Force, contact: Contact) -> None:
    """Whence it came; or away from the enemy and towards home. With no way back it is destroyed,
    unless it is a company, which goes to ground."""
    ways = contacts.ways_back(war, force, contact.hex)
    if not ways and force.kind == "company":
        return
    if not ways:
        text = f"{does(force.name, 'has')} nowhere to fall back to."
        war.tell("cornered", text, force=force.id)
        _destroy(war, force, contact)
        return
    home = war.ground.costs_to(war.mustering_hex(force.faction))
    others = [hex for id, hex in contact.came_from.items() if id != force.id]

    def merit(hex: str) -> tuple[bool, bool, float, int]:
        apart = min((distance(hex, other) for other in others), default=0)
        return hex != contact.came_from.get(force.id), hex in others, home.get(hex, inf), -apart

    hex = min(ways, key=merit)
    seats = war.alliance_seats(force.faction) if force.hidden else None
    text = f"{does(force.name, 'falls')} back to {war.map.describe(hex)}."
    war.tell("march", text, seats, force=force.id, path=[force.hex, hex])
    enter(war, force, hex)


def _destroy(war: War, force: Force, contact: Contact) -> None:
    """Its heroes are taken as if they had fallen."""
    body = Body(warriors=force.warriors, heroes=force.heroes)
    troops.take_from(war, force, body)
    enemy = war.forces(contact.attackers if force.id in contact.defenders else contact.defenders)
    losses.write_off(war, force, Body(warriors=body.warriors))
    captor = enemy[0].faction if war.hostile(enemy[0].faction, force.faction) else None
    for hero in body.heroes:
        if captor is None:
            prisoners.send_home(war, force.faction, Body(heroes=[hero]), prisoners.A_YEAR)
        else:
            losses.recover_hero(war, force, hero, captor, enemy[0])
