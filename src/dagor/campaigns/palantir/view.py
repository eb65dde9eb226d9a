"""What one seat knows, with previews of what its orders would do."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from dagor.armies.army import Unit
from dagor.campaigns.palantir import (
    arranging,
    calls,
    command,
    contacts,
    recruiting,
    rolls,
    routes,
    seeing,
    supply,
)
from dagor.campaigns.palantir.command import Command
from dagor.campaigns.palantir.companies import aftermath_of, ledger_of
from dagor.campaigns.palantir.hexmap import Hex, HexMap
from dagor.campaigns.palantir.orders import CouncilOrder, Directions, SeasonOrder
from dagor.campaigns.palantir.secrets import as_known_to
from dagor.campaigns.palantir.state import Contact, Force, Realm, Roll, WarState, date_of
from dagor.campaigns.palantir.supply import Supply
from dagor.campaigns.palantir.tables import Effect
from dagor.campaigns.palantir.victory import Score, score_of
from dagor.campaigns.palantir.war import STONES_REACH, War
from dagor.companies.aftermath import Question
from dagor.companies.ledger import Ledger


@dataclass(frozen=True)
class RollShown:
    roll: Roll
    meaning: str
    """Of its total as it stands."""
    habit: int
    """What the standing orders would add to it."""
    choices: dict[int, str]
    """The meaning for each amount that the seat could add, 0 included. Empty if it is a spy's."""


@dataclass(frozen=True)
class Forecast:
    """What a force would do if nobody else moved first, and nothing hidden met it."""

    hexes: list[Hex]
    """Those that it enters this season."""
    beyond: list[Hex]
    cost: float
    """Of the whole way."""
    allowance: int
    """This season's."""
    seasons: int
    """To the end of the way, at its usual move from next season on."""
    attacks: bool
    note: str
    """Why it would not simply do as it is directed: command, a quest, spacing or an enemy."""
    supply: Supply
    """Where it would stop."""


class View:
    """`state` has the form of the real one, without the secrets: see `as_known_to`.

    Other factions' forces show no directions, and their realms only `out` and `general`.
    """

    def __init__(self, war: War, seat: str | None, asked: str | None = None) -> None:
        self.war, self.seat = war, seat
        self.asked = asked
        """The kind of call that wants its order: Council, Season, Attacked or Wavering."""

    @property
    def state(self) -> WarState:
        return self.war.state

    @property
    def map(self) -> HexMap:
        return self.war.map

    @property
    def date(self) -> str:
        return date_of(self.state.clock)

    @property
    def faction(self) -> str | None:
        """A guest's is its host's."""
        return self.war.faction_of(self.seat) if self.seat else None

    @property
    def realm(self) -> Realm | None:
        """None for a guest or a spectator."""
        return self.state.realms.get(self.seat or "")

    @property
    def treasury(self) -> int:
        return self.state.purses.get(self.seat or "", 0)

    @property
    def forces(self) -> list[Force]:
        """Those that the seat directs."""
        own = self.war.forces_of(self.faction) if self.faction else []
        return [force for force in own if self.war.seat_of(force) == self.seat]

    @property
    def rating(self) -> int:
        """The Command Rating that is left, which is also the limit on other forces."""
        return command.rating(self.war, self.faction) if self.faction else 0

    @property
    def command_range(self) -> tuple[Hex, int] | None:
        """The general's hex, and the hexes from it at which a force is in command."""
        leader = self.war.leaders_force(self.faction) if self.faction else None
        return (leader.hex, command.command_range(self.war, leader.faction)) if leader else None

    @cached_property
    def command(self) -> dict[str, Command]:
        """For each of the faction's forces."""
        return command.command_of(self.war, self.faction) if self.faction else {}

    @property
    def stone_range(self) -> tuple[Hex, int, int] | None:
        """For its holder: its hex, the reach of its priority and ward, and that of its sight."""
        sight = self.war.sight(self.seat) if self.realm and self.seat else None
        return None if sight is None else (self.war.stone_hex, STONES_REACH, sight)

    @property
    def boons(self) -> dict[int, Effect]:
        """What an order's `boon` can be now, by row."""
        return seeing.boons_on_offer(self.war, self.realm.id) if self.realm else {}

    def watchable(self, boon: int | None = None) -> dict[str, int]:
        """What the `watch` of an order with that `boon` can be now, and how far off each is."""
        if self.realm is None:
            return {}
        war = self.war
        if self.boons:
            war = as_known_to(war, self.seat)
            seeing.choose_boon(war, self.realm.id, boon)
        return seeing.enemies_to_watch(war, self.realm.id)

    @property
    def score(self) -> Score | None:
        return score_of(self.war, self.realm.id) if self.realm else None

    @property
    def rolls(self) -> list[RollShown]:
        """Those that are open: its own, and any that its spies see."""
        habits = rolls.habitual_spending(self.war, self.realm.id) if self.realm else {}
        shown = []
        for roll in self.state.rolls:
            most = self.rating + abs(roll.spent)
            amounts = range(-most, most + 1) if roll.faction == self.seat else ()
            unspent = roll.total - roll.spent
            choices = {n: rolls.meaning_of(self.war, roll, unspent + n) for n in amounts}
            meaning = rolls.meaning_of(self.war, roll)
            shown.append(RollShown(roll, meaning, habits.get(roll.id, 0), choices))
        return shown

    @property
    def recruits(self) -> list[str]:
        """The profiles that a `Muster` can buy."""
        return list(recruiting.on_offer(self.war, self.realm.id)) if self.realm else []

    @property
    def mustering_hex(self) -> Hex | None:
        return self.war.mustering_hex(self.realm.id) if self.realm else None

    def usual_recruits(self, points: int) -> list[Unit]:
        """The `models` of a `Muster` that spends up to so many points without being told how."""
        counts = recruiting.usual_recruits(self.war, self.realm.id, points) if self.realm else {}
        return recruiting.units_of(self.war, counts)

    @property
    def retreats(self) -> list[Contact]:
        """The contacts in which the seat may choose a Fighting Retreat."""
        open = self.state.contacts if self.asked == "Attacked" else []
        return [each for each in open if contacts.chooser(self.war, each) == self.seat]

    @property
    def company(self) -> Ledger | None:
        return ledger_of(self.war, self.realm.id) if self.realm and self.realm.company else None

    @property
    def company_question(self) -> Question | None:
        """Answer it with the campaign's `company_choice`, and at `spend` with `company_deal`."""
        aftermath = aftermath_of(self.war, self.realm.id) if self.realm else None
        return aftermath.question if aftermath else None

    def after(self, order: CouncilOrder) -> View:
        """With an order carried out, up to the moves. Raises `Illegal` as the real one would.

        Until then a force's `pace` is unknown, so take a season's previews from
        `after(SeasonOrder())` or from any fuller order.
        """
        war = as_known_to(self.war, self.seat)
        if self.seat and isinstance(order, SeasonOrder):
            calls.obey(war, self.seat, order)
        elif self.seat:
            arranging.hold_council(war, self.seat, order)
        return View(war, self.seat)

    def supply(self, force: str) -> Supply:
        """Of any force that the seat sees."""
        return supply.supply_of(self.war, self.state.forces[force])

    def reach(self, force: str) -> dict[Hex, float]:
        """Where one of its forces could end this season's move, and at what cost.

        An enemy's hex is in it if the force may attack. Spacing and the limits on a force that is
        out of command are heeded.
        """
        mover, war = self.state.forces[force], self.war
        if routes.is_on_quest(war, mover) or not (
            self.command[force].held or command.own_bases_near(war, mover, mover.hex)
        ):
            march = routes.march_of(war, mover, self.command[force].held)
            return {[mover.hex, *march.hexes][-1]: war.ground.cost(mover.hex, march.hexes)}
        blocked = routes.blocked_hexes(war, mover)
        costs = war.ground.reach(mover.hex, routes.allowance(war, mover), blocked)
        if not self.command[force].held:
            near = (hex for hex in costs if command.own_bases_near(war, mover, hex))
            return {hex: costs[hex] for hex in near if hex not in blocked}
        has_room = routes.has_room(war, mover)
        return {hex: cost for hex, cost in costs.items() if hex in blocked or has_room(hex)}

    def forecast(self, force: str, directions: Directions | None = None) -> Forecast:
        """By the directions that it has, or by others. Raises `Illegal` for bad ones."""
        war, mover = self.war, self.state.forces[force]
        own = mover.directions
        try:
            if directions is not None:
                arranging.direct(war, mover, directions)
            march = routes.march_of(war, mover, self.command[force].held)
            stop = [mover.hex, *march.hexes][-1]
            seasons, hex, left = int(bool(march.hexes)), stop, march.beyond
            while left:
                leg = war.ground.leg(hex, left, mover.move)
                seasons, hex, left = seasons + 1, leg[-1], left[len(leg) :]
            return Forecast(
                march.hexes,
                march.beyond,
                war.ground.cost(mover.hex, [*march.hexes, *march.beyond]),
                routes.allowance(war, mover),
                seasons,
                march.attacks,
                march.note,
                supply.supply_of(war, mover, stop),
            )
        finally:
            mover.directions = own
