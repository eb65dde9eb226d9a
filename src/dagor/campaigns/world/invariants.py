"""What must hold of a world campaign at every pause."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from dagor.campaigns.retinues import retinue_of
from dagor.campaigns.soldiers import is_named, soldiers_of

if TYPE_CHECKING:
    from dagor.campaigns.world.campaign import WorldCampaign


def faults_of(campaign: WorldCampaign) -> Iterator[str]:
    state, lands, realm = campaign.state, campaign.lands, campaign.realm
    factions = sorted(campaign.setting.factions)
    if any(sorted(each) != factions for each in (state.seats, state.secrets, lands.rolled_order)):
        yield "Its factions are not those that it began with."
        return
    regions = {region.id for region in realm.world.regions}
    places = [*lands.owners, *lands.upgrades, *lands.captured, *(c.region for c in lands.camps)]
    places += [place for camp in lands.camps for place in camp.path]
    places += [battle.place for battle in state.battles]
    places += [place for secrets in state.secrets.values() for place in secrets.militia]
    for place in (each for each in places if each not in regions):
        yield f"The map has no region {place[:80]!r}."
    named = [*lands.owners.values(), *lands.order, *(camp.faction for camp in lands.camps)]
    named += [each for both in (*lands.alliances, *lands.truces) for each in both]
    named += [seat for battle in state.battles for seat in battle.seats]
    for faction in (each for each in named if each not in realm.living):
        yield f"{faction[:80]!r} is not in the campaign, but is on the map."
        return
    for faction, capital in lands.capitals.items():
        if realm.owner(capital) != faction:
            yield f"{faction[:80]!r} does not hold its capital."
    for faction in (each for each, points in state.purses.items() if points < 0):
        yield f"{faction[:80]!r} is in debt."
    if max(Counter(camp.key for camp in lands.camps).values(), default=1) > 1:
        yield "An army is in two places."
    for faction, secrets in state.secrets.items():
        raised = secrets.hosts or state.turn > 1 or lands.phase != "points"
        if raised and set(secrets.hosts) != {camp.number for camp in realm.camps_of(faction)}:
            yield f"The armies of {realm.name_of(faction)} are not those on the map."
        for host in secrets.hosts.values():
            soldiers = soldiers_of(host.army, campaign.library)
            if not soldiers:
                yield f"{realm.name_of(faction)} has an empty army."
            heroes = (each for each in soldiers if is_named(each.profile, campaign.library))
            retainers = [one for each in heroes for one in retinue_of(each, campaign.library)]
            profiles = [each.profile for each in soldiers] + [each.profile for each in retainers]
            for hero in (each for each in profiles if each.id in lands.dead):
                yield f"{hero.name} is dead, but in an army."
