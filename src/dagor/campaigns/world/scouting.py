"""Scouts, and what they learn."""

from __future__ import annotations

from typing import TYPE_CHECKING

from dagor.armies.assessment import Assessment
from dagor.campaigns.world.orders import Scouts
from dagor.campaigns.world.realm import Realm, capitalised
from dagor.campaigns.world.state import Camp, Sighting

if TYPE_CHECKING:
    from dagor.campaigns.world.campaign import WorldCampaign

DISCOVERED, SUCCESS, TOTAL_SUCCESS = 1, 4, 6
TELLS_ON = 2
"""A discovered scout gives his own army away on this or less."""


def _near(realm: Realm, faction: str, target: Camp) -> list[Camp]:
    around = {target.region, *realm.world.borders_of(target.region)}
    return [camp for camp in realm.camps_of(faction) if camp.region in around]


def nearest(realm: Realm, faction: str, target: Camp) -> list[Camp]:
    """The faction's armies that a caught scout could give away. Of two, his owner chooses."""
    near = _near(realm, faction, target)
    return [camp for camp in near if camp.region == target.region] or near


def sender(realm: Realm, faction: str, target: Camp, scouts: Scouts) -> Camp:
    return min(nearest(realm, faction, target), key=lambda camp: camp.number != scouts.sent_by)


def targets(realm: Realm, faction: str) -> list[Camp]:
    """Enemy armies in or next to the region of one of a faction's own, over any kind of border."""
    enemies = (camp for camp in realm.lands.camps if realm.are_foes(faction, camp.faction))
    return [camp for camp in enemies if _near(realm, faction, camp)]


def send_scouts(campaign: WorldCampaign, faction: str, scouts: Scouts) -> None:
    realm, target = campaign.realm, campaign.realm.camp(scouts.faction, scouts.number)
    assert target is not None
    title = realm.title_of(target.faction, target.number)
    if realm.are_friends(faction, target.faction):
        campaign.tell("scouts", f"Your scouts leave {title}, now an ally, in peace.", [faction])
        return
    face = campaign.dice.d6()
    score = face + scouts.points - 1
    rolled = f"Scouting {title}: rolled {face}" + f" + {scouts.points - 1}" * (scouts.points > 1)
    if score >= SUCCESS:
        seen = _sight(campaign, faction, target, score)
        found = f"It is {seen.points} points, led by {seen.general or 'no hero'}."
        whole = " You have its whole list." * (seen.army is not None)
        campaign.tell("scouts", f"{rolled}. {found}{whole}", [faction])
    elif score > DISCOVERED:
        campaign.tell("scouts", f"{rolled}. The scout is lost.", [faction])
    else:
        face = campaign.dice.d6()
        text = f"A scout of {realm.name_of(faction)} is caught near {title}."
        if face <= TELLS_ON:
            own = sender(realm, faction, target, scouts)
            seen = _sight(campaign, target.faction, own, DISCOVERED)
            given_away = capitalised(realm.title_of(faction, own.number))
            text += f" {given_away} is {seen.points} points, he says."
        campaign.tell("scouts", f"{rolled}, then {face}.", [faction])
        campaign.tell("caught", text, [faction, target.faction])


def _sight(campaign: WorldCampaign, faction: str, target: Camp, score: int) -> Sighting:
    army = Assessment(campaign.host(target).army, campaign.library)
    bands = [band for band in (army.leader, *army.bands) if band and army.tier_of(band)]
    general = next((band.hero.name for band in bands if band.hero), None)
    seen = Sighting(
        turn=campaign.state.turn,
        faction=target.faction,
        number=target.number,
        points=army.bill.points,
        general=general if score >= SUCCESS else None,
        army=army.army if score >= TOTAL_SUCCESS else None,
    )
    note(campaign, faction, seen)
    return seen


def note(campaign: WorldCampaign, faction: str, seen: Sighting) -> None:
    """The points alone add nothing to what was learnt of the same list in the same turn."""
    secrets, who = campaign.state.secrets[faction], (seen.faction, seen.number)
    if any(seen == s.model_copy(update={"general": None, "army": None}) for s in secrets.sightings):
        return
    secrets.sightings = [*(s for s in secrets.sightings if (s.faction, s.number) != who), seen]
