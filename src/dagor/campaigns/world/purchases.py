"""The points phase's purchases, and the orders that a player can give in one tap."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from typing import TYPE_CHECKING

from dagor.armies.army import Army
from dagor.campaigns.campaign import Call
from dagor.campaigns.levies import reinforced, repeated, with_hero
from dagor.campaigns.soldiers import Soldier, army_of, points_of, soldiers_of
from dagor.campaigns.world.finds import kept_finds
from dagor.campaigns.world.orders import Purchase
from dagor.campaigns.world.realm import capitalised
from dagor.campaigns.world.recruiting import (
    MOST_MODELS,
    Bill,
    Market,
    bill_of,
    characters,
    check_purchase,
    problems_of_army,
    without_the_dead,
)
from dagor.campaigns.world.state import ARMIES, Camp, Host
from dagor.campaigns.world.understudies import making_do
from dagor.campaigns.world.view import View
from dagor.core.dice import SeededDice
from dagor.games.sbg.text.wording import listed

if TYPE_CHECKING:
    from dagor.campaigns.world.campaign import WorldCampaign


def spending_nothing(view: View) -> Purchase:
    """With any discards that are forced."""
    forced = {number: Market(view).forced(number) for number in ARMIES}
    return Purchase(armies={n: army for n, army in forced.items() if army is not view.army(n)})


def spending(view: View, shares: dict[int, float], dice: SeededDice) -> Purchase:
    """The treasury on the faction's own troops. What the first army cannot use goes to the next."""
    market, armies = Market(view), dict(spending_nothing(view).armies)
    cap, left = view.realm.cap(view.me), view.treasury
    if cap is None:
        return Purchase(armies=armies)
    refusers = (each for each in view.secrets.turned_down_by if each not in market.recalled)
    elsewhere = {who for each in refusers for who in market.recruiting.characters_of(each)}
    for at, (number, share) in enumerate(shares.items()):
        army = armies.get(number, view.army(number))
        soldiers = soldiers_of(army, view.library)
        others = [s for n in ARMIES if n != number for s in _soldiers(view, armies, n)]
        taken = {*characters(view, others), *elsewhere}
        rosters = (each.without(taken, view.library) for each in market.rosters())
        points = left if at == len(shares) - 1 else min(left, int(share * view.treasury))
        points = min(points, cap - points_of(soldiers))
        if roster := next((each for each in rosters if each.heroes and each.warriors), None):
            for hero in {each.profile.id: each for each in roster.heroes}.values():
                fits = hero.points <= points and len(soldiers) < MOST_MODELS - len(market.recalled)
                if hero.profile.id in market.recalled and fits:
                    army, points = with_hero(army, roster, hero, view.library), points - hero.points
            army = reinforced(army, roster, points, view.library, dice, MOST_MODELS)
            # Another list's troops may lose an allowance by the alliance, such as for their bows.
            is_mixed = any(warband.faction != roster.army_list for warband in army.warbands)
            if is_mixed and problems_of_army(view, Purchase(armies={number: army}), number):
                continue
            armies[number] = army
            left -= points_of(soldiers_of(army, view.library)) - points_of(soldiers)
    return Purchase(armies={n: army for n, army in armies.items() if army != view.army(n)})


def _soldiers(view: View, armies: dict[int, Army], number: int) -> list[Soldier]:
    return soldiers_of(armies[number], view.library) if number in armies else view.soldiers[number]


def repeating(view: View) -> Purchase:
    """Each army's last purchase again, as far as the treasury, the cap and the rules allow."""
    market, armies = Market(view), dict(spending_nothing(view).armies)
    left, cap = view.treasury, view.realm.cap(view.me) or 0
    for number, host in view.secrets.hosts.items():
        army = armies.get(number, host.army)
        points = points_of(soldiers_of(army, view.library))
        wanted = [
            each
            for each in soldiers_of(host.last_bought, view.library)
            if market.is_own(each.profile)
            and not market.bar(each.profile)
            and not characters(view, [each])
            and not any(market.away_from_home(o, each.profile) for o in each.unit.options)
        ]
        budget = min(left, cap - points)
        armies[number] = repeated(army, wanted, budget, view.library, MOST_MODELS)
        left -= points_of(soldiers_of(armies[number], view.library)) - points
    return Purchase(armies={n: army for n, army in armies.items() if army != view.army(n)})


def replacing(view: View) -> Purchase:
    """All who can be replaced of the mounts and retinues that came in their masters' price."""
    armies = dict(spending_nothing(view).armies)
    for number in ARMIES:
        army = armies.get(number, view.army(number))
        soldiers = soldiers_of(army, view.library)
        if any(each.unit.without or each.unit.lost for each in soldiers):
            whole = [each.changed(view.library, without=[], lost=[]) for each in soldiers]
            armies[number] = army_of(without_the_dead(view, whole), army)
    return Purchase(armies={n: army for n, army in armies.items() if army != view.army(n)})


@dataclass
class Purchasing(Call["WorldCampaign", Purchase]):
    """Nobody is asked again for wanting a hero who serves another, since all would see that."""

    factions: list[str]
    form = Purchase
    title = "Buy troops"

    @property
    def topic(self) -> str:
        return "purchase"

    def seats(self, campaign: WorldCampaign) -> list[str]:
        return [each for each in self.factions if each in campaign.realm.living]

    def check(self, campaign: WorldCampaign, seat: str, order: Purchase) -> None:
        check_purchase(campaign.view(seat), order)

    def default(self, campaign: WorldCampaign, seat: str) -> Purchase:
        """Points are saved, except at the start."""
        view = campaign.view(seat)
        if view.turn == 1:
            return spending(view, dict.fromkeys(ARMIES, 0.5), SeededDice(0, seat))
        return spending_nothing(view)

    def resolve(self, campaign: WorldCampaign, orders: dict[str, Purchase]) -> None:
        for faction in (each for each in campaign.lands.rolled_order if each in orders):
            view, order = campaign.view(faction), orders[faction]
            if taken := _serving_another(campaign, view, bill_of(view, order)):
                order = self._second_best(campaign, view, order, taken)
            _buy(campaign, view, order, bill_of(view, order))

    def _second_best(
        self, campaign: WorldCampaign, view: View, order: Purchase, taken: list[str]
    ) -> Purchase:
        known, court = view.secrets.turned_down_by, {"court": order.court}
        names = listed([*map(Market(view).recruiting.name_of, taken)])
        known += [each for each in taken if each not in known]
        instead = making_do(view, order, taken)
        while instead is None:
            usual = self.default(campaign, view.me).model_copy(update=court)
            taken = _serving_another(campaign, view, bill_of(view, usual))
            known += taken
            instead = None if taken else usual
        changes = bill_of(view, instead).changes.values()
        bought = Counter(each.profile.name for change in changes for each in change.bought)
        what = listed(
            [f"{n} \N{MULTIPLICATION SIGN} {name}" for name, n in bought.items()] or ["nobody"]
        )
        text = f"Another faction already has {names}, so your purchase became: {what}."
        campaign.tell("refused", f"{text} What is not spent is saved.", [view.me])
        return instead


def _serving_another(campaign: WorldCampaign, view: View, bill: Bill) -> list[str]:
    gaining = [
        soldier
        for change in bill.changes.values()
        for soldier in (*change.bought, *(after for _, after in change.refitted))
    ]
    wanted = characters(view, gaining)
    if not wanted:
        return []
    rivals = [campaign.view(each) for each in campaign.realm.living if each != view.me]
    held = {who for r in rivals for some in r.soldiers.values() for who in characters(r, some)}
    return list(dict.fromkeys(thing for who, thing in wanted.items() if who in held))


def _buy(campaign: WorldCampaign, view: View, order: Purchase, bill: Bill) -> None:
    faction, realm, recalled = view.me, view.realm, Market(view).recalled
    for number, change in bill.changes.items():
        title, soldiers = realm.title_of(faction, number), bill.soldiers[number]
        campaign.post(faction, -change.cost, f"Troops for {title}")
        lost = view.points(number) + change.cost - points_of(soldiers)
        if change.discarded or lost:
            text = f"{lost} points are written off in {title}."
            campaign.tell("discarded", text, [faction], faction=faction, lost=lost)
        for soldier in (each for each in change.bought if each.profile.id in recalled):
            _welcome_back(campaign, faction, soldier)
        if not soldiers:
            if camp := realm.camp(faction, number):
                campaign.disband(camp)
                campaign.tell("disbanded", f"{capitalised(title)} is disbanded.")
            continue
        named = {"name": capitalised(title)[:80], "points": None}
        army = order.armies[number].model_copy(update=named)
        host = view.secrets.hosts.setdefault(number, Host())
        host.army, host.finds = army_of(soldiers, army), kept_finds(host.finds, soldiers)
        if change.bought:
            host.last_bought = army_of(change.bought, army)
        if realm.camp(faction, number) is None:
            capital = realm.lands.capitals[faction]
            realm.lands.camps.append(Camp(faction=faction, number=number, region=capital))
            campaign.tell("raised", f"{capitalised(title)} is raised in {realm.place(capital)}.")
    view.secrets.courting = list(dict.fromkeys(order.court))


def _welcome_back(campaign: WorldCampaign, faction: str, hero: Soldier) -> None:
    lands, name = campaign.lands, hero.profile.id
    if lands.dead.pop(name, None) is None:
        lands.heirs.append(name)
    text = f"{hero.profile.name} returns, to {campaign.name_of(faction)}."
    campaign.tell("returned", text, hero=name)
