"""The Palantír: who has it, and what is known of it."""

from __future__ import annotations

from dagor.campaigns.palantir.setting import FREE_FOLK
from dagor.campaigns.palantir.state import Force
from dagor.campaigns.palantir.war import War
from dagor.games.sbg.text.grammar import does


def give_stone(war: War, force: Force, text: str) -> None:
    """Those who see the force are told. If it came from open hands, all see that it is gone."""
    stone, before = war.state.stone, war.carrier
    stone.carrier = force.id
    war.tell("palantir", text, war.witnesses(force), hex=force.hex, faction=force.faction)
    if before and not before.hidden and force.hidden:
        stone.missing = True
        war.tell("palantir", f"{before.name} no longer has the Palantír.", hex=before.hex)
    if war.sees(None, force):
        stone.seen_at, stone.missing = force.hex, False
    if realm := war.state.realms.get(force.faction):
        realm.tempted, realm.quest = False, None


def drop_stone(war: War, force: Force) -> None:
    """It stays where its carrier was, for a friend who is there or for whoever comes."""
    stone = war.state.stone
    friends = [f for f in war.forces_at(force.hex) if not war.hostile(f.faction, force.faction)]
    heirs = [each for each in friends if each is not force and each.faction != FREE_FOLK]
    if heirs:
        heir = min(heirs, key=lambda each: (each.faction != force.faction, each.hidden))
        give_stone(war, heir, f"{heir.name} takes over the Palantír.")
        return
    stone.carrier, stone.hex = None, force.hex
    text = f"The Palantír is left unguarded at {war.map.describe(force.hex)}."
    war.tell("palantir", text, war.witnesses(force), hex=force.hex)
    if war.sees(None, force):
        stone.seen_at, stone.missing = force.hex, False


def take_up(war: War, force: Force) -> bool:
    """If it lies unguarded in the force's hex, or a free garrison there keeps it for a friend."""
    carrier = war.carrier
    offered = carrier is None or (
        carrier.faction == FREE_FOLK and not war.hostile(FREE_FOLK, force.faction)
    )
    takes = offered and carrier is not force and war.stone_hex == force.hex
    if takes:
        where = war.map.describe(force.hex)
        give_stone(war, force, f"{does(force.name, 'takes')} up the Palantír at {where}.")
    return takes


def pass_by(war: War, force: Force) -> None:
    """For each hex that a force enters: it carries the stone on, finds it, or finds it gone."""
    if take_up(war, force):
        return
    stone, carrier, where = war.state.stone, war.carrier, war.map.describe(force.hex)
    if carrier is force:
        if not force.hidden:
            stone.seen_at, stone.missing = force.hex, False
    elif stone.seen_at == force.hex and not stone.missing and (not carrier or carrier.hidden):
        if not force.hidden:
            stone.missing = True
            war.tell("palantir", f"{does(force.name, 'finds')} the Palantír gone from {where}.")
        elif not carrier or (
            war.hostile(force.faction, carrier.faction) and not war.sees(None, carrier)
        ):
            text = f"{does(force.name, 'finds')} the Palantír gone from {where}."
            war.tell("palantir", text, war.alliance_seats(force.faction))
