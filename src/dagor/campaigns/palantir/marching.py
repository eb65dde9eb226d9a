"""The season's moves, in order of priority, and the contacts that they make."""

from __future__ import annotations

from dagor.campaigns.palantir import arranging, rolls, routes
from dagor.campaigns.palantir.command import command_of, note_visit
from dagor.campaigns.palantir.grid import distance
from dagor.campaigns.palantir.hexmap import Hex
from dagor.campaigns.palantir.state import Contact, Force
from dagor.campaigns.palantir.stone import pass_by, take_up
from dagor.campaigns.palantir.supply import choose_line
from dagor.campaigns.palantir.war import War
from dagor.games.sbg.text.grammar import does
from dagor.games.sbg.text.wording import listed


def ranked(war: War, scores: dict[str, int]) -> list[str]:
    """The highest first. Those who tie roll again."""
    order = []
    for score in sorted(set(scores.values()), reverse=True):
        tied = [faction for faction in scores if scores[faction] == score]
        order += ranked(war, {faction: war.dice.d6() for faction in tied}) if tied[1:] else tied
    return order


def settle_priority(war: War) -> None:
    made = [roll for roll in war.state.rolls if roll.kind == "priority"]
    order = war.state.priority = ranked(war, {r.faction: rolls.result_of(war, r) for r in made})
    war.tell("priority", f"Priority: {', '.join(map(war.name_of, order))}.", order=order)


def order_of_march(war: War) -> list[Force]:
    """Those near the Palantír first, then by priority. Of one faction's, followers go last."""
    forces = [force for faction in war.state.priority for force in war.forces_of(faction)]
    return sorted(
        forces,
        key=lambda force: (
            not war.under_the_stone(force.faction, force.hex),
            war.state.priority.index(force.faction),
            _friend_followed(war, force) is not None,
            force.kind == "company",
        ),
    )


def _friend_followed(war: War, force: Force) -> Force | None:
    other = routes.followed(war, force)
    return other if other and not war.hostile(other.faction, force.faction) else None


def move_all(war: War) -> None:
    """Command is judged once, before anyone moves. A force that is attacked loses its move."""
    for force in order_of_march(war):
        take_up(war, force)
    held = {id for each in war.in_play for id, c in command_of(war, each).items() if c.held}
    for force in order_of_march(war):
        if not war.contact_of(force):
            _march(war, force, routes.march_of(war, force, force.id in held), held)
        choose_line(war, force)
    for force in list(war.state.forces.values()):
        if force.id in held and force.hidden and not war.contact_of(force):
            _converge(war, force)
    for force in list(war.state.forces.values()):
        if force.directions.join:
            arranging.join_on_arrival(war, force)


def _march(war: War, force: Force, march: routes.March, held: set[str]) -> None:
    """It is told as one event, ahead of whatever happened on the way."""
    start, ambushers = force.hex, list[Force]()
    goal = march.hexes[-1] if march.hexes else start
    stalks = march.attacks and force.kind == "scouts" and _can_be_ambushed(war, force, goal)
    hexes = march.hexes[:-1] if stalks else march.hexes
    for count, hex in enumerate(hexes, start=1):
        fights_there = march.attacks and count == len(march.hexes)
        if not fights_there and (ambushers := _lying_in_wait(war, force, hex, held)):
            hexes = hexes[:count]
            break
    if march.note and (hexes or force.directions.route):
        war.tell("note", f"{force.name}: {march.note}", war.commanders(force), force=force.id)
    if hexes:
        way = f"from {war.map.describe(start)} to {war.map.describe(hexes[-1])}"
        text = does(force.name, f"moves {way}.")
        seats = war.alliance_seats(force.faction) if force.hidden else None
        war.tell("march", text, seats, force=force.id, path=[start, *hexes])
    _strike_off(force)
    for hex in hexes:
        enter(war, force, hex)
        _strike_off(force)
    if ambushers:
        victims = [each for each in war.forces_at(force.hex) if each.is_army]
        victims.sort(key=lambda each: each is not force)
        _meet(war, force.hex, ambushers, victims, ambush=True)
    elif march.attacks:
        _attack(war, force, goal, [start, *hexes][-2:][0], stalks)
    if hexes and not war.sees(None, force):
        _track(war, force)


def _track(war: War, force: Force) -> None:
    for faction in war.in_play:
        if war.hostile(faction, force.faction) and war.sees(faction, force):
            text = f"The Palantír shows {force.name} at {war.map.describe(force.hex)}."
            war.tell("tracked", text, [faction], force=force.id, hex=force.hex)


def enter(war: War, force: Force, hex: Hex) -> None:
    force.hex, force.moved = hex, True
    pass_by(war, force)
    note_visit(war, force)


def _strike_off(force: Force, hex: Hex | None = None) -> None:
    while force.directions.route[:1] == [hex or force.hex]:
        force.directions = force.directions.model_copy(update={"route": force.directions.route[1:]})


def _can_be_ambushed(war: War, scouts: Force, hex: Hex) -> bool:
    """Those in the open are, unless they are fighting already or the Palantír has warned them."""
    if hex in war.state.bases or war.contact_at(hex):
        return False
    foes = (each for each in war.forces_at(hex) if war.hostile(each.faction, scouts.faction))
    armies = [each for each in foes if war.sees(scouts.faction, each)]
    return bool(armies) and not any(war.sees(each.faction, scouts) for each in armies)


def _lying_in_wait(war: War, force: Force, hex: Hex, held: set[str]) -> list[Force]:
    if not force.is_army or hex in war.state.bases:
        return []
    there = (each.points for each in war.forces_at(hex) if each.is_army and each is not force)
    points = force.points + sum(there)
    return [
        scouts
        for scouts in war.state.forces.values()
        if scouts.kind == "scouts"
        and points <= scouts.directions.ambush_up_to
        and scouts.id in held
        and distance(scouts.hex, hex) <= 1
        and not war.sees(force.faction, scouts)
    ]


def _attack(war: War, force: Force, hex: Hex, came_from: Hex, ambush: bool) -> None:
    _strike_off(force, hex)
    if not _friend_followed(war, force):
        force.directions = force.directions.model_copy(update={"follow": None})
    contact = war.contact_at(hex)
    if contact is None:
        foes = routes.obstacles(war, force).get(hex, [])
        if not (foes := [each for each in foes if not war.contact_of(each)]):
            return
        friends = [
            each
            for each in war.forces_at(hex)
            if not (each.hidden or each in foes or each is force)
            and war.hostile(force.faction, foes[0].faction)
            and not war.hostile(each.faction, force.faction)
        ]
        foes.sort(key=lambda each: (each.kind == "garrison", -each.points))
        contact = _meet(war, hex, [force, *friends], foes, ambush)
    elif (side := routes.side_for(war, force, contact)) is not None:
        _join(war, force, contact, side)
    contact.came_from[force.id] = came_from


def _meet(
    war: War, hex: Hex, attackers: list[Force], defenders: list[Force], ambush: bool
) -> Contact:
    ids = [[force.id for force in side] for side in (attackers, defenders)]
    contact = Contact(hex=hex, attackers=ids[0], defenders=ids[1], ambush=ambush)
    war.state.contacts.append(contact)
    names = [listed([force.name for force in side]) for side in (attackers, defenders)]
    text = f"{'Ambush' if ambush else 'Contact'} at {war.map.describe(hex)}: "
    war.tell("contact", f"{text}{names[0]} against {names[1]}.", hex=hex, ambush=ambush)
    return contact


def _join(war: War, force: Force, contact: Contact, side: list[str]) -> None:
    side.append(force.id)
    text = f"{does(force.name, 'joins')} the battle at {war.map.describe(contact.hex)}."
    war.tell("contact", text, hex=contact.hex, force=force.id)


def _converge(war: War, force: Force) -> None:
    """Scouts and companies fight from the hex where they are."""
    for contact in war.state.contacts if force.directions.join_battles and force.models else ():
        side = routes.side_for(war, force, contact)
        if side is not None and distance(force.hex, contact.hex) <= 1:
            if (
                any(each.models for each in war.forces(contact.defenders))
                or side is contact.defenders
            ):
                _join(war, force, contact, side)
            return
