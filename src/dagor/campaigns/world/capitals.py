"""Regions changing hands, and capitals lost, captured, retaken and moved."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from dagor.campaigns.campaign import Call
from dagor.campaigns.world.orders import Site
from dagor.campaigns.world.realm import Realm
from dagor.core.errors import Illegal

if TYPE_CHECKING:
    from dagor.campaigns.world.campaign import WorldCampaign


def claim(campaign: WorldCampaign, faction: str, region: str, battle: int | None = None) -> None:
    realm, loser = campaign.realm, campaign.realm.owner(region)
    was_capital, had = realm.tier(region) == "capital", realm.lands.capitals.get(faction)
    hand_over(realm, region, faction)
    text = f"{realm.name_of(faction)} {'takes' if loser else 'claims'} {realm.place(region)}"
    if loser:
        text += f"{', the capital of' if was_capital else ' from'} {realm.name_of(loser)}"
    is_capital = realm.lands.capitals.get(faction) != had
    text += ", and makes it its capital." if is_capital else "."
    campaign.tell("claim", text, seat=faction, region=region, battle=battle)


def hand_over(realm: Realm, region: str, faction: str | None) -> None:
    lands, loser = realm.lands, realm.owner(region)
    founders = {realm.world.faction(each).capital: each for each in realm.setting.factions}
    if loser and lands.capitals.get(loser) == region:
        del lands.capitals[loser]
        lands.captured[region] = founders.get(region, loser)
    if faction is None:
        lands.owners.pop(region, None)
        return
    landless, lands.owners[region] = not realm.regions_of(faction), faction
    its_own = lands.captured.get(region) == faction
    if landless or founders.get(region) == faction or (its_own and faction not in lands.capitals):
        lands.capitals[faction] = region
    if its_own:
        del lands.captured[region]


def successors(realm: Realm, faction: str) -> list[str]:
    """The regions of which one becomes the capital. None if the faction has one."""
    if faction in realm.lands.capitals:
        return []
    regions = realm.regions_of(faction)
    plain = [each for each in regions if realm.tier(each) == "region"]
    best = max(map(realm.value, plain), default=0)
    return (
        [each for each in regions if realm.tier(each) == "stronghold"]
        or [each for each in plain if realm.value(each) == best]
        or regions
    )


@dataclass
class Succession(Call["WorldCampaign", Site]):
    form = Site
    title = "Choose a new capital"

    @property
    def topic(self) -> str:
        return "capital"

    def seats(self, campaign: WorldCampaign) -> list[str]:
        return [each for each in campaign.realm.living if len(successors(campaign.realm, each)) > 1]

    def check(self, campaign: WorldCampaign, seat: str, order: Site) -> None:
        regions = successors(campaign.realm, seat)
        if order.region not in regions:
            names = ", ".join(map(campaign.realm.place, regions))
            raise Illegal("New capital", f"It must be one of: {names}.")

    def default(self, campaign: WorldCampaign, seat: str) -> Site:
        return Site(region=max(successors(campaign.realm, seat), key=campaign.realm.value))

    def resolve(self, campaign: WorldCampaign, orders: dict[str, Site]) -> None:
        realm = campaign.realm
        for faction in realm.living:
            if regions := successors(realm, faction):
                region = orders[faction].region if faction in orders else regions[0]
                realm.lands.capitals[faction] = region
                text = f"{realm.place(region)} is the new capital of {realm.name_of(faction)}."
                campaign.tell("capital", text, seat=faction, region=region)
