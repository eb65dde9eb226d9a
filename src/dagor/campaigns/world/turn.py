"""Setting up, the order of a turn, and the end of the campaign."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import combinations
from typing import TYPE_CHECKING

from dagor.campaigns.campaign import AwaitBattles, Call
from dagor.campaigns.world.capitals import Succession
from dagor.campaigns.world.combat import OpenHostilities
from dagor.campaigns.world.movement import Marching
from dagor.campaigns.world.orders import Site
from dagor.campaigns.world.purchases import Purchasing
from dagor.campaigns.world.recruiting import STARTING_POINTS
from dagor.campaigns.world.retreats import Retreating
from dagor.campaigns.world.state import ARMIES, FIRST, SECOND, Camp
from dagor.campaigns.world.tactics import Scheming
from dagor.core.data_steps import DataStep
from dagor.core.dice import Dice
from dagor.core.errors import Illegal
from dagor.games.sbg.text.grammar import does
from dagor.games.sbg.text.wording import listed

if TYPE_CHECKING:
    from dagor.campaigns.world.campaign import WorldCampaign


@dataclass
class SetUp(DataStep["WorldCampaign"]):
    def run(self, game: WorldCampaign) -> None:
        lands = game.lands
        lands.rolled_order = _rolled(game.setting.factions, game.dice)
        lands.order = list(lands.rolled_order)
        game.tell("order", f"The order of play is {', '.join(map(game.name_of, lands.order))}.")
        for faction in map(game.realm.world.faction, lands.order):
            lands.owners |= dict.fromkeys([faction.capital, *faction.regions], faction.id)
            lands.capitals[faction.id] = faction.capital
            lands.camps.append(Camp(faction=faction.id, number=FIRST, region=faction.capital))
            game.post(faction.id, STARTING_POINTS, "To raise two armies")
        game.then(*map(Placing, lands.order), EndTurn())


def _rolled(factions: list[str], dice: Dice) -> list[str]:
    """Highest first. Those who tie roll again among themselves."""
    if len(factions) < 2:
        return factions
    faces = {faction: dice.d6() for faction in factions}
    ties = ([each for each in factions if faces[each] == face] for face in range(6, 0, -1))
    return [faction for tied in ties for faction in _rolled(tied, dice)]


@dataclass
class Placing(Call["WorldCampaign", Site]):
    faction: str
    form = Site
    title = "Place your second army"

    @property
    def topic(self) -> str:
        return "placement"

    def seats(self, campaign: WorldCampaign) -> list[str]:
        return [self.faction]

    def check(self, campaign: WorldCampaign, seat: str, order: Site) -> None:
        regions = campaign.realm.world.faction(seat).regions
        if order.region not in regions:
            names = " or ".join(map(campaign.realm.place, regions))
            raise Illegal("Setting up", f"The second army starts in {names}.")

    def default(self, campaign: WorldCampaign, seat: str) -> Site:
        return Site(region=campaign.realm.world.faction(seat).regions[0])

    def resolve(self, campaign: WorldCampaign, orders: dict[str, Site]) -> None:
        realm, region = campaign.realm, orders[self.faction].region
        realm.lands.camps.append(Camp(faction=self.faction, number=SECOND, region=region))
        text = does(
            realm.name_of(self.faction), f"places its second army in {realm.place(region)}."
        )
        campaign.tell("placed", text)


@dataclass
class Income(DataStep["WorldCampaign"]):
    def run(self, game: WorldCampaign) -> None:
        for faction in game.realm.living if game.state.turn > 1 else []:
            game.post(faction, game.realm.faction_value(faction), "Income")
        game.push(Purchasing(game.realm.living))


@dataclass
class OpenTalks(DataStep["WorldCampaign"]):
    """Offers of alliance arrive, and the chance to buy a recalled hero passes."""

    def run(self, game: WorldCampaign) -> None:
        game.lands.phase, game.lands.recalled = "tactical", {}
        for faction in game.realm.living:
            for other in game.state.secrets[faction].courting:
                game.state.secrets[other].courted_by.append(faction)
                text = f"{does(game.name_of(faction), 'offers')} {game.name_of(other)} an alliance."
                game.tell("courted", text, [faction, other])


@dataclass
class BeginMovement(DataStep["WorldCampaign"]):
    def run(self, game: WorldCampaign) -> None:
        game.lands.phase = "movement"
        game.then(*(Marching(faction, n) for n in ARMIES for faction in game.lands.order))


@dataclass
class Fighting(AwaitBattles):
    @property
    def topic(self) -> str:
        return "battles"


@dataclass
class EndTurn(DataStep["WorldCampaign"]):
    """It closes the setting up too, as turn 0."""

    def run(self, game: WorldCampaign) -> None:
        realm, lands, state = game.realm, game.lands, game.state
        for faction in realm.living:
            if not realm.regions_of(faction) and not realm.camps_of(faction):
                lands.eliminated.append(faction)
                lands.alliances = [both for both in lands.alliances if faction not in both]
                game.tell(
                    "eliminated", f"{does(game.name_of(faction), 'is')} no more.", seat=faction
                )
        game.tell("map", f"The end of turn {state.turn}.", marks=game.marks())
        lands.camps = [
            Camp(faction=c.faction, number=c.number, region=c.region) for c in lands.camps
        ]
        lands.truces, lands.militia_points, lands.moves, lands.battlefields = [], {}, [], []
        lands.order = [each for each in lands.rolled_order if each not in lands.eliminated]
        for secrets in state.secrets.values():
            secrets.militia, secrets.courting, secrets.courted_by = {}, [], []
        if not _is_decided(game):
            state.turn, lands.phase = state.turn + 1, "points"
            game.then(
                Succession(),
                Income(),
                OpenTalks(),
                Scheming(),
                BeginMovement(),
                OpenHostilities(),
                Fighting(),
                Retreating(),
                EndTurn(),
            )


def _is_decided(campaign: WorldCampaign) -> bool:
    realm, winners = campaign.realm, campaign.realm.living
    if all(realm.are_friends(*both) for both in combinations(winners, 2)):
        why = "No enemy is left."
    elif campaign.state.turn == campaign.setting.turns:
        best = max(map(realm.faction_value, winners))
        winners = [each for each in winners if realm.faction_value(each) == best]
        why = f"The last turn is over, and the highest faction value is {best}."
    else:
        return False
    campaign.finish(winners, f"{why} Victory for {listed([*map(realm.name_of, winners)])}.")
    return True
