"""What an organiser may put right. None of it shows the organiser a secret."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field, RootModel

from dagor.armies.army import Army
from dagor.armies.legality import problems_of
from dagor.armies.recruiting import recruiting_of
from dagor.campaigns.attrition import regrouped
from dagor.campaigns.soldiers import soldiers_of
from dagor.campaigns.world.capitals import hand_over
from dagor.campaigns.world.finds import kept_finds
from dagor.campaigns.world.realm import capitalised, pair
from dagor.campaigns.world.recruiting import MOST_MODELS, characters, without_the_dead
from dagor.campaigns.world.state import ArmyNumber, Camp, Find
from dagor.content.vocabulary import Name, Schema, Whole, Word
from dagor.core.errors import BadInput, Illegal
from dagor.games.sbg.text.wording import listed

if TYPE_CHECKING:
    from dagor.campaigns.world.campaign import WorldCampaign

Told = tuple[str, str, list[str]]
_UNFIELDABLE = frozenset({"options", "crew", "missing", "unique"})


def _living(campaign: WorldCampaign, faction: str) -> str:
    if faction not in campaign.realm.living:
        raise BadInput(f"No faction called {faction!r} is in the campaign.")
    return faction


def _camp(campaign: WorldCampaign, faction: str, number: int) -> Camp:
    camp = campaign.realm.camp(_living(campaign, faction), number)
    if camp is None or not campaign.state.secrets[faction].hosts:
        raise BadInput(f"{capitalised(campaign.realm.title_of(faction, number))} is not in being.")
    return camp


class Points(Schema):
    """A treasury never goes below nothing."""

    what: Literal["points"] = "points"
    faction: Word
    amount: Annotated[Whole, Field(ge=-100_000, le=100_000)]

    def make(self, campaign: WorldCampaign) -> Told:
        held = campaign.state.purses.get(_living(campaign, self.faction), 0)
        campaign.post(self.faction, max(self.amount, -held), "Correction")
        return f"{self.amount:+} points for {campaign.name_of(self.faction)}.", "", []


class Owner(Schema):
    what: Literal["owner"] = "owner"
    region: Word
    faction: Word | None = None
    """Left out, it is wild."""

    def make(self, campaign: WorldCampaign) -> Told:
        realm, region = campaign.realm, campaign.realm.world.region(self.region)
        if realm.owner(region.id) == (self.faction and _living(campaign, self.faction)):
            raise BadInput("That would change nothing.")
        hand_over(realm, region.id, self.faction)
        for secrets in campaign.state.secrets.values():
            secrets.militia.pop(region.id, None)
        whose = f"held by {realm.name_of(self.faction)}" if self.faction else "wild"
        return f"{region.name} is {whose}.", "", []


class Upgrades(Schema):
    what: Literal["upgrades"] = "upgrades"
    region: Word
    upgrades: Annotated[Whole, Field(ge=0, le=8)]

    def make(self, campaign: WorldCampaign) -> Told:
        region = campaign.realm.world.region(self.region)
        campaign.lands.upgrades[region.id] = self.upgrades
        return f"{region.name} is worth {campaign.realm.value(region.id)}.", "", []


class Position(Schema):
    what: Literal["position"] = "position"
    faction: Word
    number: ArmyNumber
    region: Word

    def make(self, campaign: WorldCampaign) -> Told:
        realm, region = campaign.realm, campaign.realm.world.region(self.region)
        camp = _camp(campaign, self.faction, self.number)
        camp.region, camp.path = region.id, []
        title = capitalised(realm.title_of(self.faction, self.number))
        return f"{title} stands in {region.name}.", "", []


class Relist(Schema):
    """An army's whole list, for no points. A named hero who serves in another army is left out."""

    what: Literal["list"] = "list"
    faction: Word
    number: ArmyNumber
    army: Army

    def make(self, campaign: WorldCampaign) -> Told:
        camp, library = _camp(campaign, self.faction, self.number), campaign.library
        host, view = campaign.host(camp), campaign.view(self.faction)
        like = self.army.model_copy(
            update={"name": host.army.name, "points": None, "edition": 2018}
        )
        soldiers = without_the_dead(view, soldiers_of(like, library))
        if not 1 <= len(soldiers) <= MOST_MODELS:
            raise BadInput(f"An army has from 1 to {MOST_MODELS} models.")
        for problem in (each for each in problems_of(like, library) if each.rule in _UNFIELDABLE):
            raise BadInput(str(problem))
        recruiting, dead = recruiting_of(library), campaign.lands.dead
        gone = {who: how for hero, how in dead.items() for who in recruiting.characters_of(hero)}
        for who, thing in characters(view, soldiers).items():
            if who in gone and (thing in dead or thing not in campaign.lands.heirs):
                raise BadInput(f"{recruiting.name_of(thing)} {gone[who]}: correct that first.")
        # A refusal would tell the organiser of a secret list, and nobody else would know.
        others = [campaign.host(each).army for each in campaign.lands.camps if each is not camp]
        serving = characters(view, [s for army in others for s in soldiers_of(army, library)])
        taken = [each for each in soldiers if characters(view, [each]).keys() & serving]
        if kept := [each for each in soldiers if each not in taken]:
            host.army, host.finds = regrouped(kept, like, library), kept_finds(host.finds, kept)
        title = capitalised(campaign.realm.title_of(self.faction, self.number))
        names = [each.profile.name for each in taken]
        told = f"Left out, as serving in another army: {listed(names)}." if taken else ""
        return f"{title} has a new list.", told, [self.faction]


class Life(Schema):
    """A named hero who was recorded as dead, and is not."""

    what: Literal["alive"] = "alive"
    hero: Word

    def make(self, campaign: WorldCampaign) -> Told:
        hero = campaign.library.profiles.find(self.hero)
        if hero.id not in campaign.lands.dead:
            raise BadInput(f"{hero.name} is not among the dead.")
        del campaign.lands.dead[hero.id]
        return f"{hero.name} lives, and can be bought.", "", []


class Item(Schema):
    """It goes to the first hero of that profile in the army, if there is one."""

    what: Literal["item"] = "item"
    faction: Word
    number: ArmyNumber
    hero: Word
    item: Name

    def make(self, campaign: WorldCampaign) -> Told:
        host = campaign.host(_camp(campaign, self.faction, self.number))
        hero, soldiers = (
            campaign.library.profiles.find(self.hero),
            soldiers_of(host.army, campaign.library),
        )
        host.finds = kept_finds([*host.finds, Find(item=self.item, hero=hero.id)], soldiers)
        told = f"{hero.name} has {self.item}, if in that army."
        return f"A hero of {campaign.name_of(self.faction)} has an item.", told, [self.faction]


class Alliance(Schema):
    what: Literal["alliance"] = "alliance"
    faction: Word
    other: Word
    allied: bool

    def make(self, campaign: WorldCampaign) -> Told:
        lands, both = (
            campaign.lands,
            pair(*(_living(campaign, f) for f in (self.faction, self.other))),
        )
        if self.faction == self.other:
            raise BadInput("An alliance takes two factions.")
        lands.truces = [each for each in lands.truces if each != both]
        lands.alliances = [each for each in lands.alliances if each != both] + [both] * self.allied
        names = " and ".join(map(campaign.name_of, both))
        return f"{names} are {'' if self.allied else 'not '}allies.", "", []


Kinds = Points | Owner | Upgrades | Position | Relist | Life | Item | Alliance


class Correction(RootModel[Annotated[Kinds, Field(discriminator="what")]]):
    def make(self, campaign: WorldCampaign) -> Told:
        if campaign.state.over:
            raise Illegal("Corrections", "The campaign is over.")
        setting_up = campaign.state.turn == 0 or not any(
            each.hosts for each in campaign.state.secrets.values()
        )
        if setting_up:
            raise Illegal("Corrections", "Wait until the armies have been raised.")
        if campaign.lands.phase == "combat" and not isinstance(self.root, Points | Life):
            raise Illegal("Corrections", "Wait until this turn's battles and retreats are over.")
        told = self.root.make(campaign)
        for camp in campaign.lands.camps:
            camp.pinned = camp.pinned and bool(campaign.realm.foes_in(camp.region, camp.faction))
        return told
