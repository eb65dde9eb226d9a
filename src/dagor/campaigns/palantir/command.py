"""Command Ratings, generals, and which forces are in command."""

from __future__ import annotations

from dataclasses import dataclass

from dagor.campaigns.palantir.grid import distance
from dagor.campaigns.palantir.hexmap import Hex
from dagor.campaigns.palantir.state import Force
from dagor.campaigns.palantir.supply import forages
from dagor.campaigns.palantir.war import War
from dagor.games.sbg.text.wording import counted


@dataclass(frozen=True)
class Command:
    """Whether a force is in command, and the reason in words."""

    held: bool
    why: str


def full_rating(war: War, faction: str) -> int:
    """Before any points are spent."""
    realm = war.state.realms[faction]
    own = max(war.faction(faction).command - realm.successions, 1)
    return max(own + sum(effect.command for effect in realm.effects), 1)


def rating(war: War, faction: str) -> int:
    return max(full_rating(war, faction) - war.state.realms[faction].spent, 0)


def command_range(war: War, faction: str) -> int:
    """In hexes from the general, as the crow flies."""
    return rating(war, faction) * war.faction(faction).foot_speed


def own_bases_near(war: War, force: Force, hex: Hex) -> list[Hex]:
    """Those that would be within a move of it there, the nearest first."""
    near = [b.hex for b in war.bases_of(force.faction) if distance(b.hex, hex) <= force.move]
    return sorted(near, key=lambda base: distance(base, hex))


def command_of(war: War, faction: str) -> dict[str, Command]:
    """By force. Unless the owner says otherwise, the general's places go first to those who have
    no base to look to, and then to the largest."""
    leader, named = war.leaders_force(faction), war.state.realms[faction].precedence
    limit, reach = rating(war, faction), command_range(war, faction)
    places = limit
    support = {b.hex: war.tables.bases[b.kind].supports for b in war.bases_of(faction)}

    def claim(force: Force) -> tuple[int, bool, int]:
        bases = own_bases_near(war, force, force.hex)
        sheltered = any(support[base] >= force.points for base in bases)
        return named.index(force.id) if force.id in named else len(named), sheltered, -force.points

    found = {}
    for force in sorted(war.forces_of(faction), key=claim):
        away = distance(force.hex, leader.hex) if leader else None
        bases = [b for b in own_bases_near(war, force, force.hex) if support[b] >= force.points]
        if force is leader:
            command = Command(True, "It is the general's own.")
        elif force.kind == "company":
            command = Command(True, "A Battle Company is independent.")
        elif away is not None and away <= reach and places:
            places -= 1
            command = Command(True, f"It is {counted(away, 'hex', 'hexes')} from the general.")
        elif bases:
            support[bases[0]] -= force.points
            command = Command(True, f"{war.state.bases[bases[0]].name} supports it.")
        elif away is None:
            command = Command(False, "There is no general in the field.")
        elif away > reach:
            command = Command(False, f"It is {away} hexes from the general, who commands {reach}.")
        else:
            command = Command(False, f"The general can direct {counted(limit, 'other force')}.")
        found[force.id] = command
    return found


def note_visit(war: War, force: Force) -> None:
    """A general who comes to a friendly base has his points back at the new year. So does one
    whose army lives off the land, and needs none."""
    sheltered = war.friendly_base(force.faction, force.hex) or forages(war, force)
    if sheltered and force is war.leaders_force(force.faction):
        war.state.realms[force.faction].visited = True


def refresh(war: War, faction: str) -> None:
    realm = war.state.realms[faction]
    if realm.spent and realm.visited:
        war.tell("command", "Your Command Rating is restored.", [faction])
        realm.spent = 0
    elif realm.spent:
        why = "Your general came to no friendly base last year, so spent command points stay spent."
        war.tell("command", why, [faction])
    realm.visited = False
    if leader := war.leaders_force(faction):
        note_visit(war, leader)


def appoint_general(war: War, faction: str) -> None:
    """If the general is dead, captive or recovering, the greatest hero in the field takes over."""
    realm = war.state.realms[faction]
    heroes = {hero.id: (force, hero) for force, hero in war.serving() if force.faction == faction}
    before = realm.general
    if realm.first_general in heroes:
        realm.general, realm.successions = realm.first_general, 0
    elif realm.general not in heroes:
        troops = war.state.troops
        rank = {id: (not force.hidden, troops[h.troop].points) for id, (force, h) in heroes.items()}
        realm.successions += realm.general is not None
        realm.general = max(rank, key=rank.__getitem__, default=None)
    if realm.general is not None and realm.general != before:
        force, hero = heroes[realm.general]
        text = f"{hero.name} takes command of {war.called(faction)}."
        war.tell("general", text, war.witnesses(force), faction=faction)
