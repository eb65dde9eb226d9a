"""What a battle's report does to the armies and the map."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from dagor.battles.reports import BattleReport
from dagor.campaigns.attrition import regrouped, survivors
from dagor.campaigns.engagements import Contingent, Engagement, Losses
from dagor.campaigns.soldiers import Soldier, is_hero, is_named, points_of, soldiers_of
from dagor.campaigns.world.capitals import claim
from dagor.campaigns.world.combat import DEFENDER
from dagor.campaigns.world.finds import by_bearer, finds_of, without_mount
from dagor.campaigns.world.realm import capitalised
from dagor.campaigns.world.scouting import note
from dagor.campaigns.world.state import Camp, Sighting
from dagor.content.schema import Profile

if TYPE_CHECKING:
    from dagor.campaigns.world.campaign import WorldCampaign


def take_report(campaign: WorldCampaign, battle: Engagement, report: BattleReport) -> None:
    """A draw is the defender's, and so is a win by attackers of whom none is left."""
    realm, region = campaign.realm, battle.place
    losses = battle.losses(report, campaign.library)
    camps = {camp.key: camp for camp in realm.camps_in(region)}
    left = {
        each.key: survivors(each.army, losses[each.key], campaign.library)
        for each in battle.contingents
    }
    winner = battle.winner(report)
    if winner is None or not any(left[each.key] for each in battle.sides[winner]):
        winner = DEFENDER
    fallen = [sum(_toll(losses[each.key]) for each in side) for side in battle.sides]
    tolls = "; ".join(f"{name} {n}" for name, n in zip(battle.side_names, fallen, strict=True))
    text = f"{battle.title} is won by {battle.side_names[winner]}. Fallen: {tolls}."
    campaign.tell("fought", text, battle=battle.number, region=region, fought=report.fought)
    for each in (each for each in battle.contingents if each.key in camps):
        _count_the_cost(campaign, battle, each, camps[each.key], losses[each.key], left[each.key])
    victors = [each.seat for each in battle.sides[winner] if left[each.key]]
    if winner != DEFENDER and realm.are_foes(victors[0], realm.lands.owners[region]):
        claim(campaign, _taker(campaign, battle, report, victors), region, battle.number)
    for each in battle.contingents:
        stays = winner != DEFENDER and realm.are_friends(victors[0], each.seat)
        if each.key in camps and each.side != winner and (each.side == DEFENDER or not stays):
            camps[each.key].beaten = True


def _taker(
    campaign: WorldCampaign, battle: Engagement, report: BattleReport, victors: list[str]
) -> str:
    """Of allies, in order of arrival, the first of those who slew most points of the defender."""
    if len(set(victors)) == 1:
        return victors[0]
    slain = _points_slain(campaign, battle, report)
    taker = max(victors, key=slain.__getitem__)
    if not slain:
        why = "The report does not say who slew any defender, so the first to arrive"
    elif any(slain[each] == slain[taker] for each in victors if each != taker):
        why = "Allies slew as many points as each other, so the earlier to arrive"
    else:
        why = "The ally who slew most points of the defender"
    text = f"{why} has {campaign.realm.place(battle.place)}: {campaign.realm.name_of(taker)}."
    campaign.tell("spoils", text, battle=battle.number, region=battle.place)
    return taker


def _points_slain(
    campaign: WorldCampaign, battle: Engagement, report: BattleReport
) -> Counter[str]:
    """Of the defender, by each faction, as far as the report names the slayers."""
    soldiers = battle.soldiers(campaign.library)
    worth = {c.id_of(soldier): soldier.points for c, soldier in soldiers if c.side == DEFENDER}
    seats = {each.key: each.seat for each in battle.contingents}
    slain: Counter[str] = Counter()
    for model in (each for each in report.models if each.id in worth):
        falls = [each for each in model.departures if each.way == "fell"]
        for fall in falls[model.returns :]:
            if seat := seats.get((fall.by or "").rpartition(".")[0]):
                slain[seat] += worth[model.id]
    return slain


def _toll(losses: Losses) -> int:
    return len(losses.fallen) + sum(map(len, losses.retainers.values()))


def _count_the_cost(
    campaign: WorldCampaign,
    battle: Engagement,
    contingent: Contingent,
    camp: Camp,
    losses: Losses,
    left: list[Soldier],
) -> None:
    library, host, realm = campaign.library, campaign.host(camp), campaign.realm
    before, title = soldiers_of(contingent.army, library), realm.title_of(camp.faction, camp.number)
    mourn(
        campaign,
        [each for each in before if each.number in losses.fallen],
        camp.region,
        battle.number,
    )
    for master in (before[number] for number in losses.retainers):
        # Whoever comes with a named hero has a name too.
        for name in losses.retainers[master.number] if is_named(master.profile, library) else ():
            _bury(campaign, library.profiles.find(name), camp.region, battle.number)
    seen = {"turn": campaign.state.turn, "faction": camp.faction, "number": camp.number}
    for seat in (seat for seat in battle.seats if seat != camp.faction):
        note(campaign, seat, Sighting.model_validate(seen | {"points": points_of(left)}))
    lost = points_of(before) - points_of(left)
    text = f"{capitalised(title)} lost {lost} points, and has {points_of(left)}."
    campaign.tell(
        "losses", text, [camp.faction], faction=camp.faction, lost=lost, battle=battle.number
    )
    if not left:
        campaign.disband(camp)
        text = f"{capitalised(title)} is destroyed."
        campaign.tell("destroyed", text, army=camp.key, battle=battle.number)
        return
    held = by_bearer(host.finds, before)
    for bearer in held.keys() & losses.unhorsed:
        held[bearer] = without_mount(held[bearer], before[bearer], library)
    for hero in (each for each in left if is_hero(each.profile, library)):
        for item in losses.found.get(hero.number, ()):
            held.setdefault(hero.number, []).append(item)
            text = f"{hero.profile.name} keeps {item}."
            campaign.tell("found", text, [camp.faction], battle=battle.number)
    host.army, host.finds = regrouped(left, contingent.army, library), finds_of(held, left)


def mourn(
    campaign: WorldCampaign, fallen: list[Soldier], region: str, battle: int | None = None
) -> None:
    for profile in (each.profile for each in fallen if is_named(each.profile, campaign.library)):
        _bury(campaign, profile, region, battle)


def _bury(campaign: WorldCampaign, hero: Profile, region: str, battle: int | None) -> None:
    place = campaign.realm.place(region)
    campaign.lands.dead[hero.id] = f"fell in {place} in turn {campaign.state.turn}"
    campaign.tell("hero-fell", f"{hero.name} falls in {place}.", hero=hero.id, battle=battle)
