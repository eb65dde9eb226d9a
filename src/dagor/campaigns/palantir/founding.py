"""Setting a campaign up: every faction at home, and the Palantír unowned."""

from __future__ import annotations

from dagor.armies.army import Unit
from dagor.campaigns.palantir import bases, companies, recruiting, troops
from dagor.campaigns.palantir.orders import Directions
from dagor.campaigns.palantir.setting import FREE_FOLK, Faction, Setting
from dagor.campaigns.palantir.state import ForceKind, Realm, Stone, WarState
from dagor.campaigns.palantir.tables import BASE_KINDS
from dagor.campaigns.palantir.war import War
from dagor.companies.book import book_of
from dagor.companies.mustering import example_company
from dagor.content.library import Library
from dagor.core.dice import ScriptedDice
from dagor.core.errors import BadInput, Illegal


def empty_state(setting: Setting) -> WarState:
    ids, hex = [faction.id for faction in setting.factions], setting.map.palantir
    realms = {id: Realm(id=id) for id in ids}
    return WarState(seats=ids, realms=realms, stone=Stone(hex=hex, seen_at=hex))


def check_setting(setting: Setting, library: Library) -> None:
    """Raises `BadInput` if it names what the packs lack, or breaks a rule of the campaign."""
    war = War(setting, empty_state(setting), ScriptedDice(), library)
    for name in (*setting.tables.seers, *setting.tables.scouts):
        if library.profiles.find(name).id != name:
            raise BadInput(
                f"In the tables, give {name} by its id: {library.profiles.find(name).id}."
            )
    _only_warriors(war, "The free garrisons", setting.free_folk)
    for place in setting.map.places:
        if (place.home or place.kind in BASE_KINDS) and not setting.ground.is_passable(place.hex):
            raise BadInput(f"There is no way into {place.name}.")
    for faction in setting.factions:
        try:
            _check_faction(war, faction)
        except (BadInput, Illegal) as error:
            why = error.reason if isinstance(error, Illegal) else error
            raise BadInput(f"{faction.name}: {why}") from None


def _only_warriors(war: War, what: str, units: list[Unit]) -> None:
    for key in troops.counts_of(war, units):
        if war.state.troops[key].hero:
            raise BadInput(f"{what} are warriors only, and {war.state.troops[key].name} is a hero.")


def _check_faction(war: War, faction: Faction) -> None:
    troops.counts_of(war, faction.units())
    _only_warriors(war, "Garrisons and allies", [*faction.garrison, *faction.allies])
    if faction.rangers:
        _only_warriors(war, "Rangers", [Unit(profile=faction.rangers)])
    if faction.spies_on and faction.spies_on not in {p.faction for p in war.map.places}:
        raise BadInput(f"There is no faction {faction.spies_on} to spy on.")
    one_of_each = [unit.model_copy(update={"count": 1}) for unit in faction.recruits]
    recruiting.checked(war, faction.id, one_of_each)
    if faction.company:
        book_of(war.library).factions.find(faction.company)
    if not war.state.troops[troops.troop_key(war, faction.forces[0].models[0])].hero:
        raise BadInput("The first model of the first force is the general, and must be a hero.")
    for force in faction.forces:
        body = troops.enlisted(war, faction.id, troops.counts_of(war, force.models))
        if why := troops.why_too_large(body) or (force.scouts and troops.why_not_scouts(war, body)):
            raise BadInput(f"{force.name}: {why}")


def found(war: War) -> None:
    setting = war.rules
    check_setting(setting, war.library)
    for number, faction in enumerate(setting.factions):
        _muster(war, faction)
        if faction.company:
            name = f"The Company of {war.called(faction.id)}"
            ledger = example_company(book_of(war.library), faction.company, name, number)
            companies.place_company(war, faction.id, ledger)
    for place in setting.map.places:
        if place.kind in BASE_KINDS and place.faction in (None, *setting.by_id):
            owner = place.faction or FREE_FOLK
            bases.refill(war, bases.found_base(war, place.hex, place.name, place.kind, owner))


def _muster(war: War, faction: Faction) -> None:
    realm, home = war.state.realms[faction.id], war.map.home(faction.id).hex
    forces = []
    for each in faction.forces:
        body = troops.enlisted(war, faction.id, troops.counts_of(war, each.models))
        kind: ForceKind = "scouts" if each.scouts else "army"
        # Everyone knows what a faction begins with, so even its scouts are numbered.
        forces.append(troops.raise_force(war, faction.id, "army", home, body, each.name))
        forces[-1].kind = kind
    realm.general = realm.first_general = forces[0].heroes[0].id
    realm.cipher = sum(war.dice.d6() * 6**place for place in range(10))
    realm.start_points = sum(force.points for force in forces)
    foragers = [force for force in forces[1:] if force.kind == "scouts"]
    if foragers and "live-off-the-land" in faction.rules:
        foragers[0].directions = Directions(follow=forces[0].id)
