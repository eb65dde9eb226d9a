"""A seat's order as it is drafted, and the war as that order would leave it."""

from __future__ import annotations

from functools import cached_property
from typing import Any

from dagor.armies.army import Unit
from dagor.campaigns.palantir.campaign import PalantirCampaign
from dagor.campaigns.palantir.orders import (
    Arrangement,
    CouncilOrder,
    Directions,
    Muster,
    SeasonOrder,
    StandingOrders,
)
from dagor.campaigns.palantir.state import Force
from dagor.campaigns.palantir.view import View
from dagor.content.files import Source
from dagor.core.errors import BadInput, Illegal
from dagor.web.campaigns.desks import Desk

WarDesk = Desk[PalantirCampaign]


def list_key(at: int) -> str:
    """The builder's name for the recruits at some place among an order's arrangements."""
    return f"recruits-{at + 1}"


class Plan:
    """Every change is tried on the seat's own view first. Only the builder can spoil a draft."""

    def __init__(self, desk: WarDesk) -> None:
        self.desk = desk
        self.view: View = desk.view
        self.order: Any = desk.parsed(desk.draft) if desk.is_drafting else desk.sealed

    @property
    def is_open(self) -> bool:
        """Forces can be given orders now."""
        return self.desk.is_drafting and isinstance(self.order, SeasonOrder)

    @property
    def spends(self) -> bool:
        """Command points can be spent, and standing orders changed, now."""
        return self.desk.is_drafting and isinstance(self.order, CouncilOrder) and self.is_faction

    @property
    def is_faction(self) -> bool:
        return self.view.realm is not None

    @cached_property
    def after(self) -> View:
        if not isinstance(self.order, CouncilOrder):
            return self.view
        try:
            return self.view.after(self.order)
        except Illegal:
            return self.view

    def before(self, at: int) -> View:
        """With only the arrangements before one carried out."""
        try:
            return self.view.after(SeasonOrder(arrangements=self.order.arrangements[:at]))
        except Illegal:
            return self.view

    @property
    def standing(self) -> StandingOrders:
        return self.after.realm.standing if self.after.realm else StandingOrders()

    def force(self, id: str) -> Force:
        for force in self.after.forces:
            if force.id == id:
                return force
        raise BadInput("You have no such force.")

    def change(self, **changes: Any) -> None:
        order = self._with(**changes)
        self.desk.redraft(self.desk.campaign.checked(self.desk.faction or "", order))

    def _with(self, **changes: Any) -> Any:
        if not self.desk.is_drafting:
            raise Illegal("Turn", "Your orders are sealed, or none is wanted from you now.")
        return Source("The order", dict(self.order) | changes).parse(type(self.order))

    def _season(self) -> SeasonOrder:
        if not self.is_open:
            raise Illegal("Turn", "Forces are given their orders at the start of a season.")
        order: SeasonOrder = self.order
        return order

    def spend(self, spending: dict[str, int]) -> None:
        """What is spent on any other roll stays as it is shown."""
        rolls = [roll for roll in self.after.state.rolls if roll.faction == self.view.seat]
        whole = {roll.id: roll.spent for roll in rolls} | spending
        self.change(spend={id: amount for id, amount in whole.items() if amount})

    def direct(self, force: Force, **changes: Any) -> None:
        directions = dict(self._season().directions)
        wanted = Source("The directions", dict(force.directions) | changes).parse(Directions)
        if wanted.driven:
            directions = {
                id: d.model_copy(update={"driven": False}) for id, d in directions.items()
            }
        self.change(directions=directions | {force.id: wanted})

    def arrange(self, wish: dict[str, Any]) -> None:
        wishes = [*self._season().arrangements, wish]
        self._rearrange(self._with(arrangements=wishes).arrangements)

    def undo_arrangement(self) -> None:
        """Only the last, since a new force's id depends on those that were made before it."""
        kept = self._season().arrangements[:-1]
        self._rearrange_anyhow(kept)
        self.desk.forget_lists(list_key(len(kept)))

    def recruit(self, at: int, models: list[Unit]) -> None:
        wishes = list(self._season().arrangements)
        wishes[at] = Source("The recruits", dict(wishes[at]) | {"models": models}).parse(Muster)
        self._rearrange_anyhow(wishes)

    def _rearrange_anyhow(self, arrangements: list[Arrangement]) -> None:
        """A list may be over its budget on the way to being right."""
        try:
            self._rearrange(arrangements)
        except Illegal:
            self.desk.redraft(self._with(arrangements=arrangements))

    def _rearrange(self, arrangements: list[Arrangement]) -> None:
        """Whatever the order says of a force that would no longer exist is dropped."""
        order = self._season()
        bare = self._with(arrangements=arrangements, directions={}, precedence=None, quest=None)
        forces = self.view.after(bare).state.forces

        def fitted(force: Force, directions: Directions) -> Directions:
            changes: dict[str, Any] = {} if force.kind == "scouts" else {"ambush_up_to": 0}
            if directions.follow not in forces:
                changes |= {"follow": None, "join": False}
            return directions.model_copy(update=changes)

        self.change(
            arrangements=arrangements,
            directions={
                id: fitted(forces[id], each)
                for id, each in order.directions.items()
                if id in forces
            },
            precedence=order.precedence and [id for id in order.precedence if id in forces],
            quest=order.quest if order.quest in forces else None,
        )
