"""The war as one seat knows it. Only what is named here is copied, so all else stays secret."""

from __future__ import annotations

from dagor.campaigns.palantir.orders import StandingOrders
from dagor.campaigns.palantir.rolls import readers_of
from dagor.campaigns.palantir.state import HOLD, Force, Realm, Stone, WarState
from dagor.campaigns.palantir.war import War
from dagor.core.dice import ScriptedDice

_UNKNOWN, _WITH_A_GUEST = StandingOrders(), StandingOrders(guest=True)


def as_known_to(war: War, seat: str | None) -> War:
    """A copy, on which orders can be tried. It has no dice. With None, what everyone knows."""
    state = war.state
    forces = {
        force.id: _own(force) if seat in war.commanders(force) else _sighted(force)
        for force in state.forces.values()
        if _sees(war, seat, force)
    }
    returning = [each.model_copy(deep=True) for each in state.returning if each.faction == seat]
    met = {prisoner.hero.troop for prisoner in state.prisoners}
    for body in (*forces.values(), *returning):
        met.update(body.warriors, [hero.troop for hero in body.heroes])
    known = WarState(
        seats=list(state.seats),
        turn=state.turn,
        season=state.season,
        pause=state.pause,
        over=state.over,
        winners=list(state.winners),
        purses={seat: state.purses.get(seat, 0)} if seat in state.realms else {},
        amended=state.amended,
        troops={key: state.troops[key] for key in sorted(met)},
        realms={id: _realm(realm, forces, seat) for id, realm in state.realms.items()},
        forces=forces,
        bases={hex: base.model_copy() for hex, base in state.bases.items()},
        sites={hex: site.model_copy() for hex, site in state.sites.items()},
        stone=_stone(state.stone, forces),
        rolls=[roll.model_copy() for roll in state.rolls if seat in readers_of(war, roll)],
        priority=list(state.priority),
        contacts=[contact.model_copy(deep=True) for contact in state.contacts],
        returning=returning,
        prisoners=[prisoner.model_copy(deep=True) for prisoner in state.prisoners],
        offers=[offer for offer in state.offers if seat in (offer.faction, offer.to)],
        set_scenarios={hex: id for hex, id in state.set_scenarios.items() if war.contact_at(hex)},
        asked_again={each: due for each, due in state.asked_again.items() if each == seat},
    )
    return War(war.setting, known, ScriptedDice(), war.library)


def _sees(war: War, seat: str | None, force: Force) -> bool:
    """A guest sees what any ally of its host does, and does not look into the Palantír."""
    if seat is None or seat in war.state.realms:
        return war.sees(seat, force)
    return war.sees(None, force) or not war.hostile(war.faction_of(seat), force.faction)


def _own(force: Force) -> Force:
    heroes = [hero.model_copy() for hero in force.heroes]
    return force.model_copy(update={"warriors": dict(force.warriors), "heroes": heroes})


def _sighted(force: Force) -> Force:
    """Its models, its place and its supply line, but nothing of its orders or rolls."""
    return Force(
        id=force.id,
        faction=force.faction,
        name=force.name,
        kind=force.kind,
        hex=force.hex,
        warriors=force.warriors,
        heroes=[hero.model_copy() for hero in force.heroes],
        points=force.points,
        models=force.models,
        move=force.move,
        supplied_from=force.supplied_from,
        directions=HOLD,
    )


def _realm(realm: Realm, seen: dict[str, Force], seat: str | None) -> Realm:
    if realm.id == seat:
        return realm.model_copy(update={"heroes_raised": dict(realm.heroes_raised)})
    in_sight = any(hero.id == realm.general for force in seen.values() for hero in force.heroes)
    return Realm(
        id=realm.id,
        out=realm.out,
        general=realm.general if in_sight else None,
        start_points=realm.start_points,
        standing=_WITH_A_GUEST if realm.standing.guest else _UNKNOWN,
    )


def _stone(stone: Stone, seen: dict[str, Force]) -> Stone:
    return Stone(
        hex=stone.seen_at,
        carrier=stone.carrier if stone.carrier in seen else None,
        seen_at=stone.seen_at,
        missing=stone.missing,
        kept=stone.kept,
        kept_by=stone.kept_by,
    )
