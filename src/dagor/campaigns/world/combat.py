"""Who fights whom once the armies have moved, and on what terms."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from dagor.armies.army import Army
from dagor.campaigns.engagements import PITCHED, SIEGE, Contingent
from dagor.campaigns.soldiers import soldiers_of
from dagor.campaigns.world.capitals import claim
from dagor.campaigns.world.finds import by_bearer, usable
from dagor.campaigns.world.realm import Realm, capitalised
from dagor.campaigns.world.retreats import refuges
from dagor.campaigns.world.state import Camp
from dagor.content.schema import MOST_MODELS
from dagor.core.data_steps import DataStep
from dagor.games.sbg.text.grammar import does
from dagor.games.sbg.text.wording import listed

if TYPE_CHECKING:
    from dagor.campaigns.world.campaign import WorldCampaign

ATTACKER, DEFENDER = 0, 1
SIDE_IDS = ("attacker", "defender", "third", "fourth")
MODELS_TO_ONE = {"ladders": 12, "towers": 24}
ON_TIME = 4
"""What an ally who joins a battle must roll to be there from the start."""
BOARDS_OF_A_KIND = 2


@dataclass
class Contest:
    region: str
    defenders: list[Camp]
    militia: Army | None
    attackers: list[list[Camp]]
    """Sides, in order of arrival."""


@dataclass
class OpenHostilities(DataStep["WorldCampaign"]):
    """Militia are revealed, undefended regions taken, and battles ordered."""

    def run(self, game: WorldCampaign) -> None:
        realm = game.realm
        realm.lands.phase = "combat"
        for faction in realm.living:
            game.state.secrets[faction].plans.clear()
            if places := list(game.state.secrets[faction].militia):
                where = listed([realm.place(each) for each in places])
                text = f"{does(realm.name_of(faction), 'has')} militia in {where}."
                game.tell("militia-revealed", text, seat=faction, regions=places)
        camps = sorted(realm.lands.camps, key=lambda camp: camp.arrival)
        for region in dict.fromkeys(camp.region for camp in camps):
            if contest := _contest(game, region):
                _order(game, contest)


def _contest(campaign: WorldCampaign, region: str) -> Contest | None:
    realm, owner = campaign.realm, campaign.realm.owner(region)
    camps = realm.camps_in(region)
    invaders = [camp for camp in camps if owner is None or realm.are_foes(owner, camp.faction)]
    if not invaders:
        return _feud(realm, region, [c for c in camps if not realm.in_truce(owner, c.faction)])
    militia = campaign.state.secrets[owner].militia.get(region) if owner else None
    defenders = [
        camp
        for camp in camps
        if realm.are_friends(owner, camp.faction)
        and any(realm.are_foes(camp.faction, each.faction) for each in invaders)
    ]
    if defenders or militia:
        return Contest(region, defenders, militia, _sides(realm, invaders))
    claim(campaign, invaders[0].faction, region)
    return _contest(campaign, region)


def _feud(realm: Realm, region: str, guests: list[Camp]) -> Contest | None:
    """Between the owner's allies. The earlier defends, and the land is not at stake."""
    for first in guests:
        if foes := [camp for camp in guests if realm.are_foes(first.faction, camp.faction)]:
            own = [camp for camp in guests if camp.faction == first.faction]
            return Contest(region, own, None, _sides(realm, foes))
    return None


def _sides(realm: Realm, camps: list[Camp]) -> list[list[Camp]]:
    sides: list[list[Camp]] = []
    for camp in camps:
        friendly = (s for s in sides if all(realm.are_friends(camp.faction, c.faction) for c in s))
        if side := next(friendly, None):
            side.append(camp)
        else:
            sides.append([camp])
    return sides


def _order(campaign: WorldCampaign, contest: Contest) -> None:
    realm, region, owner = campaign.realm, contest.region, campaign.realm.owner(contest.region)
    first, *others = contest.attackers
    sides = [first, contest.defenders, *others]
    for camp in (camp for side in contest.attackers for camp in side):
        camp.attacking = True
    for camp in [
        camp for at, side in enumerate(sides) for camp in _crowded_out(campaign, at, side)
    ]:
        camp.beaten = True
        title = capitalised(realm.title_of(camp.faction, camp.number))
        campaign.tell("turned-back", f"{title} finds no room on the field, and turns back.")
    sides = [[camp for camp in side if not camp.beaten] for side in sides[: len(SIDE_IDS)]]
    contingents = [_contingent(campaign, c, at) for at, side in enumerate(sides) for c in side]
    if contest.militia and owner:
        faction = realm.world.faction(owner)
        militia = Contingent(
            key=f"{owner}-militia",
            seat=owner,
            name=faction.name,
            side=DEFENDER,
            alignment=faction.alignment,
            army=contest.militia,
        )
        contingents.append(militia)
    besieged = realm.is_fortress(region) and realm.are_foes(owner or "", first[0].faction)
    owners = [each.key for each in contingents if each.seat == owner and besieged]
    late = _late(campaign, contest, sides)
    board = {"seed": realm.world.regions.index(realm.world.region(region)) % BOARDS_OF_A_KIND}
    common: dict[str, Any] = {
        "rout": True,
        "steadfast": owners,
        "may_withdraw": any(refuges(realm, camp, losing=True) for camp in contest.defenders),
        "late": late,
    }
    terms = {PITCHED: common | {"board": board | {"kind": realm.world.region(region).ground}}}
    if besieged:
        kind = "stronghold" if realm.tier(region) == "stronghold" else "capital"
        trains = {SIDE_IDS[at]: _train(campaign, s) for at, s in enumerate(sides) if at != DEFENDER}
        terms[SIEGE] = common | {"board": board | {"kind": kind}, "siege": trains}
    battle = campaign.order_battle(
        place=region,
        title=f"The {'siege' if besieged else 'battle'} of {realm.place(region)}",
        contingents=contingents,
        scenario=SIEGE if besieged else PITCHED,
        terms=terms,
    )
    realm.lands.battlefields.append(region)
    attackers = [name for at, name in enumerate(battle.side_names) if at != DEFENDER]
    text = f"{battle.title}: {'; '.join(attackers)} against {battle.side_names[DEFENDER]}."
    campaign.tell("battle", text, region=region)


def _crowded_out(campaign: WorldCampaign, side: int, camps: list[Camp]) -> list[Camp]:
    """A table takes four sides, and so many models on each, with room kept for militia."""
    if side >= len(SIDE_IDS):
        return camps
    room, out = MOST_MODELS - 100, []
    for camp in camps:
        room -= len(soldiers_of(campaign.host(camp).army, campaign.library))
        out += [camp] * (room < 0)
    return out


def _contingent(campaign: WorldCampaign, camp: Camp, side: int) -> Contingent:
    host, library = campaign.host(camp), campaign.library
    faction = campaign.realm.world.faction(camp.faction)
    soldiers = soldiers_of(host.army, library)
    held = by_bearer(host.finds, soldiers)
    return Contingent(
        key=camp.key,
        seat=camp.faction,
        name=faction.name,
        side=side,
        alignment=faction.alignment,
        army=host.army,
        lent={bearer: usable(items, soldiers[bearer], library) for bearer, items in held.items()},
    )


def _late(campaign: WorldCampaign, contest: Contest, sides: list[list[Camp]]) -> list[str]:
    """Those who came to an ally's battle after it was joined, and then rolled low."""
    realm, late = campaign.realm, []
    defended = 0 if contest.militia else contest.defenders[0].arrival
    joined = max(defended, sides[ATTACKER][0].arrival)
    for at, side in enumerate(sides):
        there = {camp.faction for camp in side if camp.arrival <= joined}
        militia = at == DEFENDER and contest.militia
        there.add(realm.lands.owners[contest.region] if militia else side[0].faction)
        for camp in (camp for camp in side if camp.faction not in there):
            face = campaign.dice.d6()
            late += [camp.key] * (face < ON_TIME)
            when = "in time" if face >= ON_TIME else "late, as reinforcements"
            title = capitalised(realm.title_of(camp.faction, camp.number))
            campaign.tell("arrival", f"{title} rolls {face}, and comes to its ally {when}.")
    return late


def _train(campaign: WorldCampaign, camps: list[Camp]) -> dict[str, int]:
    train = {"rams": 0, "ladders": 0, "towers": 0}
    for camp in camps:
        if camp.siege:
            models = len(soldiers_of(campaign.host(camp).army, campaign.library))
            train["rams"] += 1
            train[camp.siege] += models // MODELS_TO_ONE[camp.siege]
    return train
