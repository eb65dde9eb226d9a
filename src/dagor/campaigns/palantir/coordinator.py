"""The coordinator's changes to the war. One that is refused has changed nothing."""

from __future__ import annotations

from collections.abc import Iterable

from dagor.battles.orders import scenario_of
from dagor.campaigns.engagements import Engagement
from dagor.campaigns.palantir import bases, contacts, decrees, losses, prisoners, troops
from dagor.campaigns.palantir.command import appoint_general
from dagor.campaigns.palantir.founding import check_setting
from dagor.campaigns.palantir.grid import distance
from dagor.campaigns.palantir.hexmap import Hex
from dagor.campaigns.palantir.setting import FREE_FOLK, Setting
from dagor.campaigns.palantir.state import HOLD, Force
from dagor.campaigns.palantir.stone import give_stone, pass_by
from dagor.campaigns.palantir.war import War
from dagor.content.open_scenarios import OpenScenario, open_scenarios
from dagor.core.errors import BadInput, Illegal
from dagor.games.sbg.text.grammar import does

Told = tuple[str, str, list[str]]
"""What all are told; what only some seats are; and those seats."""


def make(war: War, change: decrees.Change) -> Told:
    told = _make(war, change)
    for faction in war.in_play:
        appoint_general(war, faction)
    return told


def _make(war: War, change: decrees.Change) -> Told:
    match change:
        case decrees.GivePoints():
            return _give_points(war, _faction(war, change.faction), change.amount)
        case decrees.GiveCommand():
            return _give_command(war, _faction(war, change.faction), change.amount)
        case decrees.MoveForce():
            return _move_force(war, _at_peace(war, change.force), _hex(war, change.to))
        case decrees.AddTroops():
            return _add_troops(war, change)
        case decrees.RemoveTroops():
            return _remove_troops(war, change)
        case decrees.SetWounds():
            return _set_wounds(war, change)
        case decrees.MoveStone():
            return _move_stone(war, change)
        case decrees.SetBase():
            return _set_base(war, change)
        case decrees.FreePrisoner():
            held = [each for each in war.state.prisoners if each.hero.id == change.hero]
            if not held:
                raise BadInput(f"There is no prisoner {change.hero[:80]!r}.")
            prisoners.free(war, held, "is set free")
            return f"{held[0].hero.name} is no longer a prisoner.", "", []
        case decrees.SetScenario():
            return _set_scenario(war, _hex(war, change.hex), change.scenario)
        case decrees.ChangeSetting():
            return _change_setting(war, change.setting)


def bring_about(war: War, changes: Iterable[decrees.Change], to: list[str] | None = None) -> None:
    """Changes that were written in advance. One that no longer fits is passed over."""
    for change in changes:
        try:
            public, private, seats = make(war, change)
        except (BadInput, Illegal):
            war.tell("event", "Something that was to follow from this can no longer happen.", to)
        else:
            war.tell("event", public, to)
            if private:
                war.tell("event", private, seats)


def check_names(war: War, changes: Iterable[decrees.Change]) -> None:
    """For changes that are to be made later: what they name must exist now."""
    for change in changes:
        if name := getattr(change, "faction", None):
            _faction(war, name)
        if hex := getattr(change, "hex", None) or getattr(change, "to", None):
            _hex(war, hex)
        if id := getattr(change, "force", None):
            _force(war, id)
        if isinstance(change, decrees.AddTroops):
            troops.counts_of(war, change.models)
        if isinstance(change, decrees.SetScenario):
            open_scenarios().find(change.scenario)


def trigger_events(war: War) -> None:
    for happening in list(war.state.happenings):
        held = happening.when_held
        if happening.year <= war.state.turn and (
            held is None
            or any(f.faction == held.faction and not f.hidden for f in war.forces_at(held.hex))
        ):
            war.state.happenings.remove(happening)
            war.tell("event", happening.text, happening.to)
            bring_about(war, happening.changes, happening.to)
            for seat in happening.to or war.state.seats:
                war.wake(seat)


def schedule(war: War, happening: decrees.Happening) -> None:
    check_names(war, happening.changes)
    held, to = happening.when_held, happening.to
    if held is not None:
        held = decrees.Holding(faction=_faction(war, held.faction), hex=_hex(war, held.hex))
    to = None if to is None else [_faction(war, name) for name in to]
    war.state.happenings.append(happening.model_copy(update={"when_held": held, "to": to}))


def _faction(war: War, name: str) -> str:
    faction = war.rules.catalogue.find(name)
    if war.state.realms[faction.id].out:
        raise BadInput(f"{faction.name} is out of the war.")
    return faction.id


def _hex(war: War, typed: str) -> Hex:
    hex = war.map.find_hex(typed)
    if not war.ground.is_passable(hex):
        raise BadInput(f"No force can stand at {hex}, in {war.map.terrain(hex)}.")
    return hex


def _force(war: War, id: str) -> Force:
    if id not in war.state.forces:
        raise BadInput(f"There is no force {id[:80]!r}.")
    return war.state.forces[id]


def _at_peace(war: War, id: str) -> Force:
    force = _force(war, id)
    fighting = any(each.key == id for battle in war.state.battles for each in battle.contingents)
    if fighting or war.contact_of(force):
        raise Illegal("Battle", "That force has a battle to settle first.")
    return force


def _about(war: War, force: Force, text: str) -> Told:
    seats = war.witnesses(force)
    if seats is None:
        return text, "", []
    return f"Something hidden of {war.called(force.faction)} was changed.", text, seats


def _give_points(war: War, faction: str, amount: int) -> Told:
    """A refusal would tell of the treasury, so one that holds too little is just emptied."""
    war.post(faction, max(amount, -war.state.purses.get(faction, 0)), "From the coordinator")
    text = f"{amount:+} points for {war.called(faction)}"
    return text + (", as far as the treasury goes." if amount < 0 else "."), "", []


def _give_command(war: War, faction: str, amount: int) -> Told:
    realm = war.state.realms[faction]
    realm.spent = max(realm.spent - amount, 0)
    return f"{amount:+} command points for {war.called(faction)}, up to the full rating.", "", []


def _move_force(war: War, force: Force, hex: Hex) -> Told:
    if force.kind == "garrison":
        raise Illegal("Garrisons", "A defence force cannot leave its base.")
    if not force.hidden and (hex in war.enemy_hexes(force.faction) or war.contact_at(hex)):
        raise Illegal("Movement", f"An enemy holds {war.map.describe(hex)}.")
    force.hex, force.directions = hex, HOLD
    pass_by(war, force)
    return _about(war, force, f"{does(force.name, 'is')} at {war.map.describe(hex)}.")


def _add_troops(war: War, change: decrees.AddTroops) -> Told:
    faction = _faction(war, change.faction)
    force = _at_peace(war, change.force) if change.force else None
    if force and (force.faction != faction or force.kind not in ("army", "scouts")):
        raise BadInput(f"Troops can be added only to an army or scouts of {war.called(faction)}.")
    hex, realm = war.mustering_hex(faction), war.state.realms[faction]
    if force is None and war.contact_at(hex):
        raise Illegal("Battle", f"The battle at {war.map.describe(hex)} must be settled first.")
    raised, hidden = dict(realm.heroes_raised), bool(force and force.hidden)
    body = troops.enlisted(war, faction, troops.counts_of(war, change.models), hidden)
    bodies = [body, force] if force else [body]
    unfit = force and force.kind == "scouts" and troops.why_not_scouts(war, *bodies)
    if why := unfit or troops.why_too_large(*bodies):
        realm.heroes_raised = raised
        raise Illegal("Forces", why)
    if force is None:
        force = troops.raise_force(war, faction, "army", hex, body)
    else:
        troops.reinforce(war, force, body)
    return _about(war, force, f"{does(force.name, 'gains')} {troops.described(war, body)}.")


def _remove_troops(war: War, change: decrees.RemoveTroops) -> Told:
    force = _at_peace(war, change.force)
    body = troops.chosen(war, force, change.warriors, change.heroes)
    if body.is_empty:
        raise BadInput("Name at least one warrior or hero to remove.")
    told = _about(war, force, f"{does(force.name, 'loses')} {troops.described(war, body)}.")
    troops.take_from(war, force, body)
    if force.is_empty and force.kind != "garrison":
        losses.disband(war, force)
    return told


def _set_wounds(war: War, change: decrees.SetWounds) -> Told:
    for force, hero in war.serving():
        if hero.id == change.hero:
            left = war.state.troops[hero.troop].wounds - change.lost
            if left < 1:
                raise BadInput(f"{hero.name} must keep at least 1 Wound.")
            _at_peace(war, force.id)
            hero.wounds_lost = change.lost
            return _about(war, force, f"{hero.name} has {left} of his Wounds.")
    raise BadInput(f"No hero {change.hero[:80]!r} is on the map.")


def _move_stone(war: War, change: decrees.MoveStone) -> Told:
    stone = war.state.stone
    if change.force is not None and change.hex is None:
        force = _force(war, change.force)
        give_stone(war, force, f"{does(force.name, 'has')} the Palantír.")
    elif change.hex is not None and change.force is None:
        stone.hex = stone.seen_at = _hex(war, change.hex)
        stone.carrier, stone.missing = None, False
        return f"The Palantír lies at {war.map.describe(stone.hex)}.", "", []
    else:
        raise BadInput("Give the Palantír either a `force` or a `hex`.")
    return "The Palantír has changed hands.", "", []


def _set_base(war: War, change: decrees.SetBase) -> Told:
    hex, old = _hex(war, change.hex), war.state.bases.get(change.hex)
    faction = _faction(war, change.faction) if change.faction else FREE_FOLK
    if war.contact_at(hex):
        raise Illegal("Battle", f"The battle at {war.map.describe(hex)} must be settled first.")
    if change.kind is None and old is None:
        raise BadInput(f"There is no base at {hex}.")
    if change.kind and any(
        f.is_army and war.hostile(f.faction, faction) for f in war.forces_at(hex)
    ):
        raise Illegal("Building bases", f"An enemy army stands at {war.map.describe(hex)}.")
    if old is not None and (change.kind is None or war.hostile(old.faction, faction)):
        bases.remove_base(war, old)
    if change.kind is None:
        return f"There is no longer a base at {war.map.describe(hex)}.", "", []
    place = war.map.place_at(hex)
    name = change.name or (
        old.name if old else place.name if place else f"The {change.kind} at {hex}"
    )
    war.state.sites.pop(hex, None)
    base = bases.found_base(war, hex, name, change.kind, faction)
    bases.refill(war, base)
    pass_by(war, war.state.forces[base.garrison])
    return f"{name} ({hex}) is a {change.kind} of {war.called(faction)}.", "", []


def scenario_for_two(name: str) -> OpenScenario:
    plan = open_scenarios().find(name)
    if 2 not in plan.numbers_of_sides:
        raise BadInput(f"{plan.name} is not for two sides.")
    return plan


def check_scenario(war: War, battle: Engagement, scenario: str) -> None:
    """Raises `BadInput` unless these sides could fight it."""
    trial = battle.model_copy(deep=True)
    contacts.set_scenario(war, trial, scenario)
    scenario_of(trial.order(war.library), war.library)


def _set_scenario(war: War, hex: Hex, scenario: str) -> Told:
    plan, contact = scenario_for_two(scenario), war.contact_at(hex)
    if contact is None or contact.battle is None:
        war.state.set_scenarios[hex] = plan.id
        return f"The next battle at {war.map.describe(hex)} is to be {plan.name}.", "", []
    battle = war.battle(contact.battle)
    check_scenario(war, battle, plan.id)
    contacts.set_scenario(war, battle, plan.id)
    contact.retreat = plan.id == contacts.RETREAT
    return f"{battle.title} is to be fought as {plan.name}.", "", []


def _change_setting(war: War, setting: Setting) -> Told:
    state, old = war.state, war.rules
    if setting.alliances != old.alliances:
        raise BadInput("The factions and their alliances cannot change once the war has begun.")
    if state.contacts and any(f.rules != old.by_id[f.id].rules for f in setting.factions):
        raise Illegal("Battle", "A faction's rules cannot change while a battle is waiting.")
    check_setting(setting, war.library)
    passable = dict.fromkeys(filter(setting.ground.is_passable, setting.map.hexes))
    seen = {force.hex for force in state.forces.values() if war.sees(None, force)}
    if not passable.keys() >= {*seen, *state.sites, state.stone.seen_at}:
        raise BadInput("Something stands on a hex that would be impassable, or off the map.")

    def footing(hex: Hex) -> Hex:
        """A refusal would tell where the hidden are, so they step aside."""
        return hex if hex in passable else min(passable, key=lambda each: distance(hex, each))

    state.amended, state.stone.hex = setting, footing(state.stone.hex)
    for force in state.forces.values():
        if (hex := footing(force.hex)) != force.hex:
            force.hex = hex
            text = f"The map has changed, and {does(force.name, 'is')} now at {hex}."
            war.tell("note", text, [force.faction], force=force.id)
        route = [hex for hex in force.directions.route if hex in setting.map]
        force.directions = force.directions.model_copy(update={"route": route})
    parts = {"map": "map", "tables": "tables", "factions": "rosters", "free_folk": "free garrisons"}
    changed = [word for key, word in parts.items() if getattr(setting, key) != getattr(old, key)]
    return f"Changed from now on: {', '.join(changed) or 'the options'}.", "", []
