"""The war as it stands, and the questions that every rule asks of it.

A view holds one of these with the secrets left out, so a preview runs the rules that play does.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from typing import Any

from dagor.campaigns.campaign import Campaign
from dagor.campaigns.palantir.grid import distance
from dagor.campaigns.palantir.ground import Ground
from dagor.campaigns.palantir.hexmap import Hex, HexMap
from dagor.campaigns.palantir.setting import FREE_FOLK, Faction, FactionRule, Setting
from dagor.campaigns.palantir.state import Base, Contact, Force, Hero, WarState
from dagor.campaigns.palantir.tables import BASE_KINDS, Tables
from dagor.core.errors import Illegal
from dagor.games.sbg.text.grammar import does

STONES_REACH = 6
_GUEST = "-guest"


def guest_of(faction: str) -> str:
    """The seat from which a faction's allies can be commanded."""
    return faction + _GUEST


class War(Campaign[Setting, WarState]):
    @property
    def rules(self) -> Setting:
        """The setting, with whatever the coordinator has changed."""
        return self.state.amended or self.setting

    @property
    def map(self) -> HexMap:
        return self.rules.map

    @property
    def ground(self) -> Ground:
        return self.rules.ground

    @property
    def tables(self) -> Tables:
        return self.rules.tables

    def faction(self, id: str) -> Faction:
        return self.rules.by_id[id]

    def faction_of(self, seat: str) -> str:
        """A guest's is its host's."""
        return seat if seat in self.state.realms else seat.removesuffix(_GUEST)

    def name_of(self, seat: str) -> str:
        if seat == FREE_FOLK:
            return "The Free Folk"
        if seat in self.state.realms:
            return self.faction(seat).name
        return f"Allies of {self.called(self.faction_of(seat))}"

    def called(self, faction: str) -> str:
        """Its name in the middle of a sentence."""
        return re.sub("^The ", "the ", self.name_of(faction))

    def has_rule(self, faction: str, rule: FactionRule) -> bool:
        return faction != FREE_FOLK and rule in self.faction(faction).rules

    def hostile(self, one: str, other: str) -> bool:
        alliances = self.rules.alliances
        return alliances[one] != alliances[other]

    @property
    def in_play(self) -> list[str]:
        """The factions that are not out."""
        return [realm.id for realm in self.state.realms.values() if not realm.out]

    def seat_of(self, force: Force) -> str:
        """Who commands it. A free town's garrison is played by the nearest of its friends."""
        if force.faction == FREE_FOLK:
            friends = [each for each in self.in_play if not self.hostile(each, FREE_FOLK)]
            return min(friends, key=lambda each: distance(self.map.home(each).hex, force.hex))
        if force.kind == "allies" and self.state.realms[force.faction].standing.guest:
            return guest_of(force.faction)
        return force.faction

    def forces_of(self, faction: str) -> list[Force]:
        """Without the garrisons."""
        forces = self.state.forces.values()
        return [each for each in forces if each.faction == faction and each.kind != "garrison"]

    def forces_at(self, hex: Hex) -> list[Force]:
        return [force for force in self.state.forces.values() if force.hex == hex]

    def own_force(self, faction: str, id: str) -> Force:
        force = self.state.forces.get(id)
        if force is None or force.faction != faction:
            raise Illegal("Forces", f"{does(self.name_of(faction), 'has')} no force {id[:80]!r}.")
        return force

    def serving(self) -> Iterator[tuple[Force, Hero]]:
        return ((force, hero) for force in self.state.forces.values() for hero in force.heroes)

    def leaders_force(self, faction: str) -> Force | None:
        """The general's; or if no hero is left to lead, the largest army."""
        general, forces = self.state.realms[faction].general, self.forces_of(faction)
        for force in forces:
            if any(hero.id == general for hero in force.heroes):
                return force
        armies = [force for force in forces if force.kind == "army"]
        return max(armies, key=lambda force: force.points, default=None)

    def bases_of(self, faction: str) -> list[Base]:
        return [base for base in self.state.bases.values() if base.faction == faction]

    def friendly_base(self, faction: str, hex: Hex) -> Base | None:
        base = self.state.bases.get(hex)
        return base if base and not self.hostile(base.faction, faction) else None

    def main_base(self, faction: str) -> Base | None:
        """Its home while it holds that, or else its greatest."""
        home = self.map.home(faction).hex
        return min(
            self.bases_of(faction),
            key=lambda base: (base.hex != home, BASE_KINDS.index(base.kind)),
            default=None,
        )

    def mustering_hex(self, faction: str) -> Hex:
        """The main base; without one, the main army; without that, as near home as is free."""
        if base := self.main_base(faction):
            return base.hex
        leader = self.leaders_force(faction)
        if leader and not leader.hidden:
            return leader.hex
        return self.free_hex_near(faction, self.map.home(faction).hex)

    def free_hex_near(self, faction: str, hex: Hex) -> Hex:
        held, costs = self.enemy_hexes(faction), self.ground.costs_to(hex)
        free = (each for each in costs if each not in held and self.ground.is_passable(each))
        return min(free, key=costs.__getitem__, default=hex)

    def enemy_hexes(self, faction: str) -> set[Hex]:
        """Those in which an enemy army or base stands."""
        forces = self.state.forces.values()
        return {
            each.hex for each in forces if not each.hidden and self.hostile(each.faction, faction)
        }

    @property
    def carrier(self) -> Force | None:
        return self.state.forces.get(self.state.stone.carrier or "")

    @property
    def holder(self) -> str | None:
        """The faction that has the Palantír."""
        return carrier.faction if (carrier := self.carrier) else None

    @property
    def stone_hex(self) -> Hex:
        return carrier.hex if (carrier := self.carrier) else self.state.stone.hex

    def under_the_stone(self, faction: str, hex: Hex) -> bool:
        return faction == self.holder and distance(hex, self.stone_hex) <= STONES_REACH

    def sight(self, faction: str) -> int | None:
        """The hexes from the Palantír at which a faction tracks hidden enemies, if it holds it."""
        if faction != self.holder or faction == FREE_FOLK:
            return None
        return STONES_REACH + sum(effect.sight for effect in self.state.realms[faction].effects)

    def sees(self, faction: str | None, force: Force) -> bool:
        """With None, whether everyone does. A hidden force shows itself for a battle."""
        if not force.hidden or self.contact_of(force):
            return True
        if faction is None:
            return False
        if not self.hostile(faction, force.faction):
            return True
        if faction != FREE_FOLK and self.state.realms[faction].watched == force.faction:
            return True
        sight = self.sight(faction)
        return sight is not None and distance(force.hex, self.stone_hex) <= sight

    def contact_of(self, force: Force) -> Contact | None:
        for contact in self.state.contacts:
            if force.id in contact.attackers or force.id in contact.defenders:
                return contact
        return None

    def contact_at(self, hex: Hex) -> Contact | None:
        return next((contact for contact in self.state.contacts if contact.hex == hex), None)

    def forces(self, ids: Collection[str]) -> list[Force]:
        """Those of them that still exist."""
        return [self.state.forces[id] for id in ids if id in self.state.forces]

    def tell(self, kind: str, text: str, to: list[str] | None = None, **details: Any) -> None:
        """Every event has a `season` too. The Free Folk are told nothing."""
        seats = None if to is None else [seat for seat in self.state.seats if seat in to]
        super().tell(kind, text, seats, season=self.state.season, **details)

    def alliance_seats(self, faction: str) -> list[str]:
        seats = self.state.seats
        return [seat for seat in seats if not self.hostile(self.faction_of(seat), faction)]

    def witnesses(self, force: Force) -> list[str] | None:
        """The seats that see a force, or None for everyone."""
        if self.sees(None, force):
            return None
        trackers = [faction for faction in self.state.realms if self.sees(faction, force)]
        return [*self.alliance_seats(force.faction), *trackers]

    def commanders(self, force: Force) -> list[str]:
        """Its faction, and the guest who commands it if there is one."""
        return [force.faction, self.seat_of(force)] if force.faction != FREE_FOLK else []

    def wake(self, seat: str) -> None:
        """Ask a seat for orders again, though it had said to carry on."""
        self.state.asked_again.pop(seat, None)
