"""A season's recruits, as a list in the army builder."""

from __future__ import annotations

from dagor.armies.army import Army
from dagor.armies.costs import cost_of
from dagor.armies.legality import Problem
from dagor.campaigns.palantir import orders, recruiting, troops
from dagor.campaigns.palantir.view import View
from dagor.campaigns.soldiers import rows
from dagor.core.errors import BadInput
from dagor.web.campaigns.fronts import Muster
from dagor.web.campaigns.palantir import wording
from dagor.web.campaigns.palantir.plans import Plan, WarDesk, list_key


def _price(view: View, wish: orders.Arrangement) -> int:
    if isinstance(wish, orders.Muster):
        return cost_of(recruiting.list_of(wish.models), view.war.library).points
    return view.war.tables.bases[wish.kind].cost if isinstance(wish, orders.Build) else 0


def muster(desk: WarDesk, key: str) -> Muster:
    plan = Plan(desk)
    for at, wish in enumerate(plan.order.arrangements if plan.is_open else ()):
        if key == list_key(at) and isinstance(wish, orders.Muster):
            return _recruits(plan, at, wish)
    raise BadInput("No such list can be changed now.")


def _recruits(plan: Plan, at: int, wish: orders.Muster) -> Muster:
    view = plan.view
    left = view.treasury - sum(_price(view, each) for each in plan.order.arrangements)
    forces = plan.before(at).state.forces
    into = forces.get(wish.into or "")
    scouts, budget = into.hidden if into else wish.scouts, left + _price(view, wish)
    if scouts:
        budget = min(budget, troops.MOST_SCOUT_POINTS - (into.points if into else 0))

    def keep(army: Army) -> None:
        plan.recruit(at, rows(unit for warband in army.warbands for unit in warband.units))

    objection = plan.desk.objection
    return Muster(
        f"Recruits for {into.name if into else wording.new_force(wish)}",
        recruiting.list_of(wish.models),
        recruiting.terms_for(view.war, view.faction or "", scouts, max(budget, 1)),
        keep,
        [Problem("campaign", objection)] if objection else [],
        [("Left in the treasury", f"{left} points")],
    )
