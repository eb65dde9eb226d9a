"""What a seer finds in the Palantír each year, and the choices that it gives (R129).

They are made with the year's rolls, at which everyone is asked: a pause of their own would tell
the other factions what was rolled.
"""

from __future__ import annotations

from dagor.campaigns.palantir import rolls
from dagor.campaigns.palantir.grid import distance
from dagor.campaigns.palantir.setting import FREE_FOLK
from dagor.campaigns.palantir.tables import Effect, row_of
from dagor.campaigns.palantir.war import War
from dagor.core.errors import Illegal
from dagor.games.sbg.text.wording import listed

_RULE = "The Palantír"


def has_seer(war: War, faction: str) -> bool:
    """One of its heroes who can use the stone is in the stone's hex."""
    return any(
        war.state.troops[hero.troop].unit.profile in war.tables.seers
        for force, hero in war.serving()
        if force.faction == faction and force.hex == war.stone_hex
    )


def look_into_it(war: War, told: dict[str, list[str]]) -> None:
    """The year's effect, which no command point changes. `told` is who hears of each's rolls."""
    for realm in war.state.realms.values():
        realm.effect = realm.boon = realm.watched = None
    holder = war.holder
    if holder is None or holder == FREE_FOLK:
        return
    if not has_seer(war, holder):
        war.tell("effect", "No seer is with the Palantír, so it shows nothing this year.", [holder])
        return
    face = war.dice.d6()
    effect = war.state.realms[holder].effect = row_of(war.tables.effects, face)
    text = f"A seer of {war.called(holder)} looks into the Palantír ({face}). {effect.text}."
    war.tell("effect", text, told[holder], faces=[face])
    if effect.choose or effect.watch:
        war.wake(holder)


def boons_on_offer(war: War, faction: str) -> dict[int, Effect]:
    """By row, the effects of which it has still to choose one."""
    realm, table = war.state.realms[faction], war.tables.effects
    rows = realm.effect.choose if realm.effect and not realm.boon else []
    return {row: table[row] for row in rows if row in table and not table[row].choose}


def enemies_to_watch(war: War, faction: str) -> dict[str, int]:
    """Those of whom it has still to choose one, the nearest first. Each has the hexes between the
    two factions' armies and bases, or failing those their homes."""
    realm = war.state.realms[faction]
    if realm.watched or not any(effect.watch for effect in realm.effects):
        return {}

    def hexes(id: str) -> list[str]:
        seen = [f.hex for f in war.state.forces.values() if f.faction == id and not f.hidden]
        return seen or [war.map.home(id).hex]

    away = {
        enemy: min(distance(ours, theirs) for ours in hexes(faction) for theirs in hexes(enemy))
        for enemy in war.in_play
        if war.hostile(enemy, faction)
    }
    return dict(sorted(away.items(), key=lambda item: item[1]))


def choose(war: War, faction: str, boon: int | None, watch: str | None) -> None:
    """A choice that is owed and left out is the first on offer. Nobody else is told of either."""
    choose_boon(war, faction, boon)
    _choose_enemy(war, faction, watch)


def choose_boon(war: War, faction: str, row: int | None) -> None:
    offered = boons_on_offer(war, faction)
    if row is not None and row not in offered:
        rows = listed([f"{number} ({effect.name})" for number, effect in offered.items()])
        raise Illegal(_RULE, f"It offers {rows or 'you no choice of effects now'}.")
    if offered:
        boon = offered[next(iter(offered)) if row is None else row]
        war.state.realms[faction].boon = boon
        for roll in rolls.rolls_of(war, faction):
            roll.bonus += boon.reinforcements * (roll.kind in rolls.MUSTERING)
        war.tell("effect", f"Your seer chooses {boon.text}.", [faction])


def _choose_enemy(war: War, faction: str, named: str | None) -> None:
    enemies = list(enemies_to_watch(war, faction))
    if named is not None and not enemies:
        raise Illegal(_RULE, "It gives you no enemy to choose now.")
    if named is not None and named not in enemies:
        raise Illegal(_RULE, f"It can watch one enemy who is in the war: {', '.join(enemies)}.")
    if enemies:
        enemy = war.state.realms[faction].watched = named or enemies[0]
        text = f"The Palantír shows you the hidden forces of {war.called(enemy)} this year."
        war.tell("effect", text, [faction])
