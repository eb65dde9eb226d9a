"""Carrying out a faction's order for a season, up to the moves. Each refusal is `Illegal`."""

from __future__ import annotations

from dagor.campaigns.palantir import prisoners, recruiting, rolls, seeing, troops, tunnels
from dagor.campaigns.palantir.hexmap import Hex
from dagor.campaigns.palantir.losses import forget
from dagor.campaigns.palantir.orders import (
    Arrangement,
    Build,
    CouncilOrder,
    Directions,
    Exchange,
    Join,
    MovePrisoner,
    Muster,
    PassStone,
    Release,
    Split,
)
from dagor.campaigns.palantir.setting import FREE_FOLK
from dagor.campaigns.palantir.state import HOLD, Body, Force, ForceKind, Offer, Site
from dagor.campaigns.palantir.stone import give_stone
from dagor.campaigns.palantir.tables import SEASONS
from dagor.campaigns.palantir.war import War, guest_of
from dagor.core.errors import Illegal
from dagor.games.sbg.text.grammar import does


def hold_council(war: War, faction: str, order: CouncilOrder) -> None:
    """Take any new standing orders, make the Palantír's choices, and spend the command points."""
    if order.standing is not None:
        war.state.realms[faction].standing = order.standing
        if order.standing.guest and guest_of(faction) not in war.state.seats:
            war.state.seats.append(guest_of(faction))
    seeing.choose(war, faction, order.boon, order.watch)
    rolls.spend(war, faction, order.spend)


def arrange(war: War, faction: str, wish: Arrangement) -> None:
    match wish:
        case Muster():
            _muster(war, faction, wish)
        case Split():
            _split(war, faction, wish)
        case Join():
            _join(war, _troops(war, faction, wish.force), _troops(war, faction, wish.into))
        case Build():
            _build(war, faction, wish)
        case PassStone():
            _pass_stone(war, faction, wish)
        case MovePrisoner():
            _move_prisoner(war, faction, wish)
        case Release():
            prisoners.free(war, [prisoners.held_by(war, faction, wish.hero)], "is released")
        case Exchange():
            if wish.faction not in war.in_play or wish.faction == faction:
                raise Illegal("Prisoners", f"There is no other faction {wish.faction[:80]!r}.")
            offer = Offer(faction=faction, to=wish.faction, give=wish.give, want=wish.want)
            prisoners.offer_exchange(war, offer)


def _troops(war: War, faction: str, id: str) -> Force:
    """A force whose models can come and go."""
    force = war.own_force(faction, id)
    if force.kind == "garrison":
        raise Illegal("Garrisons", "A defence force stays in its base, as it is.")
    if force.kind not in ("army", "scouts"):
        raise Illegal("Forces", f"{force.name} cannot be split, joined or added to.")
    return force


def _check_new(war: War, faction: str, body: Body, scouts: bool) -> None:
    if body.is_empty:
        raise Illegal("Forces", "A new force needs at least one model.")
    if len(war.forces_of(faction)) >= troops.MOST_FORCES:
        raise Illegal("Forces", f"A faction has at most {troops.MOST_FORCES} forces.")
    _check_fit(war, scouts, body)


def _check_fit(war: War, scouts: bool, *bodies: Body) -> None:
    if why := troops.why_too_large(*bodies):
        raise Illegal("Forces", why)
    if scouts and (why := troops.why_not_scouts(war, *bodies)):
        raise Illegal("Scout units", why)


def _afford(war: War, faction: str, cost: int) -> None:
    if cost > (has := war.state.purses.get(faction, 0)):
        raise Illegal("Reinforcements", f"That costs {cost} points, and you have {has}.")


def _muster(war: War, faction: str, wish: Muster) -> None:
    counts = recruiting.checked(war, faction, wish.models)
    cost, hex = troops.cost_of(war, counts), war.mustering_hex(faction)
    _afford(war, faction, cost)
    if not counts:
        # The ids of the order's later forces must not depend on whether this one has models yet.
        if wish.into is None:
            troops.next_title(war, faction, "scouts" if wish.scouts else "army")
        return
    force = _troops(war, faction, wish.into) if wish.into else None
    if force and force.hex != hex:
        where = war.map.describe(hex)
        text = f"They muster at {where}, and {does(force.name, 'is')} not there."
        raise Illegal("Reinforcements", text)
    body = troops.enlisted(war, faction, counts, force.hidden if force else wish.scouts)
    if force is None:
        _check_new(war, faction, body, wish.scouts)
        kind: ForceKind = "scouts" if wish.scouts else "army"
        force = troops.raise_force(war, faction, kind, hex, body, wish.name)
    else:
        _check_fit(war, force.kind == "scouts", force, body)
        troops.reinforce(war, force, body)
    war.post(faction, -cost, f"Mustered for {force.name}, {troops.described(war, body)}")


def muster_by_habit(war: War, faction: str) -> None:
    counts = recruiting.usual_recruits(war, faction, war.state.purses.get(faction, 0))
    if counts:
        body = troops.enlisted(war, faction, counts)
        text = f"Mustered for {troops.gather(war, faction, body).name}"
        war.post(faction, -troops.cost_of(war, counts), f"{text}, {troops.described(war, body)}")


def _split(war: War, faction: str, wish: Split) -> None:
    force = _troops(war, faction, wish.force)
    part = troops.chosen(war, force, wish.warriors, wish.heroes)
    _check_new(war, faction, part, wish.scouts)
    if not wish.scouts and force.hex in war.enemy_hexes(faction):
        raise Illegal("Forces", f"An enemy holds {force.hex}, so no army can form there.")
    if sum(part.warriors.values()) + len(part.heroes) == force.models:
        _change_kind(war, force, wish)
        return
    troops.take_from(war, force, part)
    kind: ForceKind = "scouts" if wish.scouts else "army"
    new = troops.raise_force(war, faction, kind, force.hex, part, wish.name)
    new.pace, new.years_out, new.supplied_from = force.pace, force.years_out, force.supplied_from
    seats = war.alliance_seats(faction) if new.hidden or force.hidden else None
    war.tell("split", f"{does(new.name, 'parts')} from {force.name}.", seats, force=new.id)


def _change_kind(war: War, force: Force, wish: Split) -> None:
    """A whole force that splits off stays itself, but may be renamed, hide or show itself."""
    if wish.scouts and prisoners.kept_by(war, force):
        raise Illegal("Prisoners", "Scouts cannot keep prisoners.")
    force.kind, force.name = "scouts" if wish.scouts else "army", wish.name or force.name
    if force is war.carrier:
        stone = war.state.stone
        stone.missing = force.hidden
        stone.seen_at = stone.seen_at if force.hidden else force.hex


def _join(war: War, force: Force, into: Force) -> None:
    if force is into or force.hex != into.hex:
        raise Illegal("Forces", "Only two forces in one hex can join.")
    _check_fit(war, into.kind == "scouts", force, into)
    if into.hidden and prisoners.kept_by(war, force):
        raise Illegal("Prisoners", "Scouts cannot keep prisoners.")
    seats = war.alliance_seats(force.faction) if force.hidden or into.hidden else None
    war.tell("join", f"{does(force.name, 'joins')} {into.name}.", seats, force=into.id)
    troops.reinforce(war, into, force)
    into.pace, into.years_out = min(into.pace, force.pace), max(into.years_out, force.years_out)
    for prisoner in prisoners.kept_by(war, force):
        prisoner.keeper = into.id
    if war.carrier is force:
        give_stone(war, into, f"{into.name} has the Palantír.")
    realm = war.state.realms[force.faction]
    realm.quest = into.id if realm.quest == force.id else realm.quest
    for other in war.forces_of(force.faction):
        if other.directions.follow == force.id:
            follow = None if other is into else into.id
            other.directions = other.directions.model_copy(update={"follow": follow})
    forget(war, force)


def join_on_arrival(war: War, force: Force) -> None:
    into = war.state.forces.get(force.directions.follow or "")
    if into and into.hex == force.hex and not (war.contact_of(force) or war.contact_of(into)):
        try:
            _join(war, force, into)
        except Illegal as problem:
            force.directions = force.directions.model_copy(update={"join": False})
            war.tell("note", f"{force.name} cannot join {into.name}. {problem}", [force.faction])


def _build(war: War, faction: str, wish: Build) -> None:
    force, kind = war.own_force(faction, wish.force), war.tables.bases[wish.kind]
    if not force.is_army:
        raise Illegal("Building bases", "Only an army can build.")
    if force.hex in war.state.bases or force.hex in war.state.sites:
        raise Illegal("Building bases", f"There is a base at {force.hex} already, or work on one.")
    _afford(war, faction, kind.cost)
    place = war.map.place_at(force.hex)
    name = wish.name or (place.name if place else f"The {wish.kind} at {force.hex}")
    seasons = kind.years * len(SEASONS)
    site = Site(hex=force.hex, name=name, kind=wish.kind, faction=faction, seasons_left=seasons)
    war.state.sites[force.hex], force.directions = site, HOLD
    war.post(faction, -kind.cost, f"Building {name}")
    war.tell("base", f"{does(force.name, 'begins')} a {wish.kind} at {force.hex}.", hex=force.hex)


def _pass_stone(war: War, faction: str, wish: PassStone) -> None:
    carrier, to = war.carrier, war.state.forces.get(wish.to)
    if carrier is None or carrier.faction != faction:
        raise Illegal("The Palantír", "You do not have it.")
    friendly = to and to.faction != FREE_FOLK and not war.hostile(to.faction, faction)
    if to is None or not friendly or to.hex != carrier.hex or to is carrier:
        raise Illegal("The Palantír", "It can go only to another friendly force in its hex.")
    give_stone(war, to, f"{to.name} receives the Palantír at {war.map.describe(to.hex)}.")


def _move_prisoner(war: War, faction: str, wish: MovePrisoner) -> None:
    prisoner, to = prisoners.held_by(war, faction, wish.hero), war.own_force(faction, wish.to)
    if to.kind not in ("army", "garrison") or to.hex != war.state.forces[prisoner.keeper].hex:
        raise Illegal("Prisoners", "He can go only to an army or garrison in the same hex.")
    prisoner.keeper = to.id
    war.tell("prisoner", f"{prisoner.hero.name} is now held by {to.name}.", hero=wish.hero)


def direct(war: War, force: Force, directions: Directions) -> None:
    faction = force.faction
    if force.kind == "garrison":
        raise Illegal("Garrisons", "A defence force cannot leave its base.")
    _check_route(war, force, directions.route)
    target = war.state.forces.get(directions.follow or "")
    is_new = directions.follow not in (None, force.directions.follow)
    if is_new and (target is None or target is force or not war.sees(faction, target)):
        raise Illegal("Movement", f"{force.name} can see no force {directions.follow!r} to follow.")
    if directions.join and (is_new or target or directions.follow is None):
        if target is None or target.faction != faction:
            raise Illegal("Forces", "A force can join only one of its own that it follows.")
        _troops(war, faction, force.id)
        _troops(war, faction, target.id)
    if directions.ambush_up_to and force.kind != "scouts":
        raise Illegal("Scout units", "Only a scout unit can lie in ambush.")
    if directions.driven and not war.has_rule(faction, "driven-by-fear"):
        raise Illegal("Driven By Fear", f"{does(war.name_of(faction), 'does')} not have this rule.")
    if directions.tunnellers not in (0, force.directions.tunnellers):
        tunnels.check(war, force, directions.tunnellers)
    source = directions.supply_from
    if source not in (None, force.directions.supply_from, *(b.hex for b in war.bases_of(faction))):
        raise Illegal("Supply lines", f"You have no base at {source}.")
    force.directions = directions


def _check_route(war: War, force: Force, route: list[Hex]) -> None:
    for hex in route:
        if hex not in war.map:
            raise Illegal("Movement", f"{hex} is off the map.")
        if not war.ground.is_passable(hex) or hex not in war.ground.costs_to(force.hex):
            where = f"{war.map.describe(hex)}, in {war.map.terrain(hex)}"
            raise Illegal("Movement", f"{does(force.name, 'has')} no way to {where}.")
