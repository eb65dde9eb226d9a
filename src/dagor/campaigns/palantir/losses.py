"""Losing models and forces, and getting some of them back."""

from __future__ import annotations

from dagor.campaigns.palantir import prisoners, troops
from dagor.campaigns.palantir.prisoners import A_YEAR, maim, send_home
from dagor.campaigns.palantir.state import Body, Force, Hero
from dagor.campaigns.palantir.stone import drop_stone
from dagor.campaigns.palantir.tables import row_of
from dagor.campaigns.palantir.war import War
from dagor.games.sbg.text.grammar import does


def counts_for_its_faction(force: Force) -> bool:
    """Allies, garrisons and companies are outside a faction's army."""
    return force.kind in ("army", "scouts")


def write_off(war: War, force: Force, body: Body) -> None:
    """Note models, already out of a force, who are lost for good."""
    if counts_for_its_faction(force) and not body.is_empty:
        realm = war.state.realms[force.faction]
        realm.lost += troops.points_of(war, body)
        realm.bled = realm.mauled = True


def disband(war: War, force: Force) -> None:
    """Take a force off the map. Its prisoners go free, and it lets go of the Palantír."""
    prisoners.free(war, prisoners.kept_by(war, force), "is left unguarded")
    if war.carrier is force:
        drop_stone(war, force)
    forget(war, force)


def forget(war: War, force: Force) -> None:
    del war.state.forces[force.id]
    if realm := war.state.realms.get(force.faction):
        realm.quest = None if realm.quest == force.id else realm.quest
        realm.precedence = [id for id in realm.precedence if id != force.id]


def waste(war: War, force: Force, points: int, kind: str, why: str) -> None:
    """Lose points to hunger and desertion."""
    body = troops.weakest(war, force, points)
    if body.is_empty:
        return
    troops.take_from(war, force, body)
    write_off(war, force, body)
    lost = troops.points_of(war, body)
    text = (
        f"{does(force.name, 'loses')} {lost} points {why}"
        + f". {does(force.name, 'is no more')}" * force.is_empty
    )
    war.tell(kind, f"{text}.", force=force.id, points=lost)
    if force.is_empty:
        disband(war, force)


def recover_warriors(war: War, force: Force, warriors: dict[str, int]) -> None:
    """Each rolls, and is either lost or back at the main base in a year."""
    back, lost = Body(), Body()
    for key, count in warriors.items():
        for _ in range(count):
            returns = row_of(war.tables.warrior_recovery, war.dice.d6()) == "returns"
            body = back if returns else lost
            body.warriors[key] = body.warriors.get(key, 0) + 1
    write_off(war, force, lost)
    when = send_home(war, force.faction, back, A_YEAR)
    if warriors:
        saved = f"{sum(back.warriors.values())} of {sum(warriors.values())} warriors"
        text = f"{force.name}: {saved} recover" + f", and return in the {when}" * (
            not back.is_empty
        )
        war.tell("recovery", f"{text}.", [force.faction])


def recover_hero(
    war: War, force: Force, hero: Hero, captor: str | None, taker: Force | None = None
) -> None:
    """For one who fell, and is already out of his force. With a `captor`, he lost the field."""
    face = war.dice.d6()
    fate = row_of(war.tables.hero_recovery, face)
    if fate == "dead":
        write_off(war, force, Body(heroes=[hero]))
        war.tell("recovery", f"{hero.name} is dead ({face}).", hero=hero.id, faces=[face])
        return
    text = f"{hero.name} survives ({face})"
    text += ", and loses a Wound" * (fate == "wounded" and maim(war, hero))
    if captor is None and fate == "recovers":
        troops.reinforce(war, force, Body(heroes=[hero]))
    elif captor is None:
        text += f". He returns in the {send_home(war, force.faction, Body(heroes=[hero]), A_YEAR)}"
    war.tell("recovery", f"{text}.", hero=hero.id, faces=[face])
    if captor is not None:
        realm = war.state.realms[force.faction]
        realm.bled = realm.mauled = True
        prisoners.capture(war, hero, force.faction, captor, taker)


def bring_back(war: War) -> None:
    """Those whose time has come reappear at the main base."""
    state = war.state
    due = [each for each in state.returning if each.due <= state.clock]
    state.returning = [each for each in state.returning if each.due > state.clock]
    for body in due:
        force = troops.gather(war, body.faction, body)
        text = f"Back at {war.map.describe(force.hex)}: {troops.described(war, body)}."
        war.tell("return", text, [body.faction], force=force.id)
