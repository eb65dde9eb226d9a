"""The pauses at which seats give orders. Each is checked against the seat's own view."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from dagor.campaigns.campaign import Call, OrderT
from dagor.campaigns.palantir import arranging, contacts, rolls
from dagor.campaigns.palantir.command import appoint_general, rating
from dagor.campaigns.palantir.orders import ContactOrder, CouncilOrder, Directions, SeasonOrder
from dagor.campaigns.palantir.secrets import as_known_to
from dagor.campaigns.palantir.victory import seems_to_waver
from dagor.campaigns.palantir.war import War, guest_of
from dagor.core.errors import Illegal
from dagor.games.sbg.text.grammar import does


@dataclass(init=False)
class WarCall(Call[War, OrderT]):
    def concerned(self, campaign: War) -> list[str]:
        """Those who have a say, which is public. Who has had it in advance is not."""
        raise NotImplementedError

    def is_settled(self, campaign: War, seat: str) -> bool:
        return campaign.state.asked_again.get(seat, 0) > campaign.state.clock

    def seats(self, campaign: War) -> list[str]:
        return [seat for seat in self.concerned(campaign) if not self.is_settled(campaign, seat)]


@dataclass(init=False)
class Council(WarCall[CouncilOrder]):
    """The year's rolls have been made, and their results wait for the command points."""

    form = CouncilOrder
    title = "The year's rolls"

    def concerned(self, campaign: War) -> list[str]:
        return campaign.in_play

    def check(self, campaign: War, seat: str, order: CouncilOrder) -> None:
        arranging.hold_council(as_known_to(campaign, seat), seat, order)

    def default(self, campaign: War, seat: str) -> CouncilOrder:
        return CouncilOrder()

    def resolve(self, campaign: War, orders: dict[str, CouncilOrder]) -> None:
        for faction in campaign.in_play:
            arranging.hold_council(campaign, faction, orders.get(faction, CouncilOrder()))


@dataclass(init=False)
class Wavering(Council):
    """The test for defeat. Whoever seems to need one is asked, so that being asked tells nothing
    of his hidden troops, his roll or his command points."""

    title = "A general may waver"

    def concerned(self, campaign: War) -> list[str]:
        return [faction for faction in campaign.in_play if seems_to_waver(campaign, faction)]

    def is_settled(self, campaign: War, seat: str) -> bool:
        return False

    def default(self, campaign: War, seat: str) -> CouncilOrder:
        """Nobody is put out of the war for being absent."""
        short = {
            roll.id: rolls.COURAGE_PASSES - roll.total for roll in rolls.rolls_of(campaign, seat)
        }
        has = rating(campaign, seat)
        return CouncilOrder(spend={id: n for id, n in short.items() if 0 < n <= has})


@dataclass(init=False)
class Season(WarCall[SeasonOrder]):
    """The movement and priority rolls have been made. Nothing moves until all orders are in."""

    form = SeasonOrder
    title = "Orders for the season"

    def concerned(self, campaign: War) -> list[str]:
        guests = [
            guest_of(force.faction)
            for force in campaign.state.forces.values()
            if force.kind == "allies" and campaign.seat_of(force) != force.faction
        ]
        return [*campaign.in_play, *guests]

    def check(self, campaign: War, seat: str, order: SeasonOrder) -> None:
        obey(as_known_to(campaign, seat), seat, order)

    def default(self, campaign: War, seat: str) -> SeasonOrder:
        return SeasonOrder()

    def resolve(self, campaign: War, orders: dict[str, SeasonOrder]) -> None:
        """An order was legal when it was sealed, but an ally's may have spoiled a part of it."""
        guests = [seat for seat in orders if seat not in campaign.in_play]
        for seat, order in orders.items():
            campaign.state.asked_again[seat] = campaign.state.clock + 1 + order.carry_on
        for seat in [*guests, *campaign.in_play]:
            for part in _parts(campaign, seat, orders.get(seat, SeasonOrder())):
                try:
                    part()
                except Illegal as problem:
                    campaign.tell(
                        "note", f"Part of your order was not carried out. {problem}", [seat]
                    )


def obey(war: War, seat: str, order: SeasonOrder) -> None:
    """Everything up to the moves. If it is `Illegal`, the war is left half changed."""
    for part in _parts(war, seat, order):
        part()


def _parts(war: War, seat: str, order: SeasonOrder) -> list[Callable[[], object]]:
    faction = war.faction_of(seat)
    directions = [partial(_direct, war, seat, id, each) for id, each in order.directions.items()]
    if seat != faction:
        if order != SeasonOrder(directions=order.directions, carry_on=order.carry_on):
            raise Illegal("Guests", "A guest gives directions to the allies, and no other order.")
        return [partial(_set_paces, war, faction), *directions]
    return [
        partial(arranging.hold_council, war, faction, order),
        partial(_set_paces, war, faction),
        *(partial(rolls.announce, war, roll) for roll in rolls.rolls_of(war, faction)),
        *(partial(arranging.arrange, war, faction, each) for each in order.arrangements),
        partial(_follow_habits, war, faction),
        *directions,
        partial(_drive_one, war, faction, order),
        partial(_set_precedence, war, faction, order.precedence),
        partial(_name_quest, war, faction, order.quest),
    ]


def _set_paces(war: War, faction: str) -> None:
    for roll in rolls.rolls_of(war, faction):
        if force := war.state.forces.get(roll.force or ""):
            force.pace = rolls.result_of(war, roll)


def _follow_habits(war: War, faction: str) -> None:
    if war.state.season == 0 and war.state.realms[faction].standing.muster:
        arranging.muster_by_habit(war, faction)
    appoint_general(war, faction)


def _direct(war: War, seat: str, id: str, directions: Directions) -> None:
    force = war.own_force(war.faction_of(seat), id)
    if war.seat_of(force) != seat:
        raise Illegal(
            "Guests", f"{does(force.name, 'is')} commanded by {war.called(war.seat_of(force))}."
        )
    arranging.direct(war, force, directions)


def _drive_one(war: War, faction: str, order: SeasonOrder) -> None:
    """A force that is newly driven takes the place of the last."""
    driven = [id for id, each in order.directions.items() if each.driven]
    if len(driven) > 1:
        raise Illegal("Driven By Fear", "Only one force a season can be driven.")
    for force in war.forces_of(faction) if driven else ():
        if force.directions.driven and force.id not in driven:
            force.directions = force.directions.model_copy(update={"driven": False})


def _set_precedence(war: War, faction: str, precedence: list[str] | None) -> None:
    if precedence is not None:
        war.state.realms[faction].precedence = [war.own_force(faction, id).id for id in precedence]


def _name_quest(war: War, faction: str, named: str | None) -> None:
    realm = war.state.realms[faction]
    able = [force for force in war.forces_of(faction) if force.kind in ("army", "scouts")]
    if named is not None and not realm.tempted:
        raise Illegal("Temptation", "Your general has no force to send after the Palantír now.")
    if named is not None and war.own_force(faction, named) not in able:
        raise Illegal("Temptation", "The general must send an army or scouts of his own.")
    if realm.tempted and able:
        realm.tempted, realm.quest = False, named or min(able, key=lambda force: force.points).id
        text = f"{war.state.forces[realm.quest].name} is sent after the Palantír for the year."
        war.tell("quest", text, [faction], force=realm.quest)


@dataclass(init=False)
class Attacked(WarCall[ContactOrder]):
    """Defenders choose whether to stand, or to make a Fighting Retreat."""

    form = ContactOrder
    title = "Stand or retreat"

    def concerned(self, campaign: War) -> list[str]:
        choosers = {contacts.chooser(campaign, contact) for contact in campaign.state.contacts}
        return [seat for seat in campaign.state.seats if seat in choosers]

    def is_settled(self, campaign: War, seat: str) -> bool:
        return campaign.state.realms[campaign.faction_of(seat)].standing.when_attacked != "ask"

    def check(self, campaign: War, seat: str, order: ContactOrder) -> None:
        for hex in order.retreat:
            contact = campaign.contact_at(hex)
            if contact is None or contacts.chooser(campaign, contact) != seat:
                raise Illegal("Fighting Retreat", f"You have no force that can retreat from {hex}.")

    def default(self, campaign: War, seat: str) -> ContactOrder:
        return ContactOrder()

    def resolve(self, campaign: War, orders: dict[str, ContactOrder]) -> None:
        for contact in campaign.state.contacts:
            seat = contacts.chooser(campaign, contact)
            if seat in orders:
                contact.retreat = contact.hex in orders[seat].retreat
            elif seat is not None:
                habit = campaign.state.realms[campaign.faction_of(seat)].standing.when_attacked
                attack, defence = contacts.strengths(campaign, contact)
                contact.retreat = habit == "retreat-if-outnumbered" and attack > defence
