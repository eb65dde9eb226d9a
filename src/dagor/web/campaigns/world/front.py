"""The world campaign, as the shared pages ask for it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import asdict, replace
from typing import Any

from django.http import HttpRequest, QueryDict
from pydantic import BaseModel

from dagor.campaigns.campaign import Json
from dagor.campaigns.world import drawing
from dagor.campaigns.world.campaign import WorldCampaign
from dagor.campaigns.world.drawing import Marks
from dagor.campaigns.world.orders import March, Tactics
from dagor.campaigns.world.purchases import repeating, replacing, spending_nothing
from dagor.campaigns.world.recruiting import bill_of
from dagor.campaigns.world.state import MOST_FACTIONS
from dagor.campaigns.world.view import View
from dagor.campaigns.world.world import MAPS, USUAL_MAP, World, load_world, world_in
from dagor.content.files import Source
from dagor.content.library import Library
from dagor.core.dice import Dice
from dagor.core.errors import BadInput, Illegal
from dagor.web.campaigns.founding import Founding
from dagor.web.campaigns.fronts import Front, Muster, Offer, Place, Point, Shortcut
from dagor.web.campaigns.world import correcting, mustering, wording
from dagor.web.campaigns.world.board import Board
from dagor.web.campaigns.world.options import WorldDesk
from dagor.web.campaigns.world.scheming import all_on_militia


def _world(source: Source | None, library: Library) -> World:
    return world_in(source, library) if source else load_world()


def _marks(campaign: WorldCampaign, past: Json | None, title: str = "") -> Marks:
    return replace(Marks(**past or campaign.marks()), title=title)


class WorldFront(Front[WorldCampaign]):
    blurb = "Conquer Middle-earth region by region, with two secret armies each. For two to eight."
    map_file = MAPS / f"{USUAL_MAP}.yaml"

    def factions(self, source: Source | None, library: Library) -> list[Offer]:
        world = _world(source, library)
        return [
            Offer(each.id, each.name, each.colour, note, at < MOST_FACTIONS)
            for at, each in enumerate(world.factions)
            for note in [f"{each.alignment.title()} · {world.region(each.capital).name}"]
        ]

    def found(
        self, wish: Founding, source: Source | None, dice: Dice, library: Library
    ) -> WorldCampaign:
        if len(wish.seats) > MOST_FACTIONS:
            raise BadInput(f"That is {len(wish.seats)} factions, and the most is {MOST_FACTIONS}.")
        factions = [each.faction for each in wish.seats]
        return WorldCampaign.begin(dice, factions, wish.turns, _world(source, library), library)

    def colour(self, campaign: WorldCampaign, faction: str) -> str:
        return campaign.realm.world.faction(faction).colour

    def heading(self, campaign: WorldCampaign) -> str:
        turn, last = campaign.state.turn, campaign.setting.turns
        if campaign.state.over or not turn:
            return f"Ended in turn {turn}" if turn else "Setting up"
        of = f" of {last}" if last else ""
        return f"Turn {turn}{of} · {campaign.lands.phase.title()} phase"

    def size(self, campaign: WorldCampaign) -> Point:
        return drawing.size_of(campaign.realm.world)

    def base(self, campaign: WorldCampaign) -> str:
        return drawing.base_layer(campaign.realm.world)

    def marks(self, campaign: WorldCampaign, past: Json | None = None) -> str:
        return drawing.marks_layer(campaign.realm.world, _marks(campaign, past))

    def picture(self, campaign: WorldCampaign, past: Json | None, title: str) -> str:
        return drawing.draw(campaign.realm.world, _marks(campaign, past, title))

    def places(self, campaign: WorldCampaign) -> list[Place]:
        world, centres = campaign.realm.world, drawing.centres_of(campaign.realm.world)
        regions = sorted(world.regions, key=lambda each: each.id)
        return [Place(each.id, each.name, centres[each.id]) for each in regions]

    def place_at(self, desk: WorldDesk, point: Point) -> str:
        return drawing.region_at(desk.campaign.realm.world, point) or ""

    def board(self, desk: WorldDesk) -> dict[str, Any]:
        return Board(desk).context()

    def deeds(self, desk: WorldDesk, form: QueryDict) -> Mapping[str, Callable[[], object]]:
        def choose() -> object:
            board = Board(desk)
            for option in (*board.options, *board.strikings):
                if option.id == form.get("option"):
                    return option.take()
            raise BadInput("That can no longer be chosen.")

        return {"choose": choose}

    def shortcuts(self, desk: WorldDesk) -> list[Shortcut]:
        legal = []
        for shortcut in _shortcuts(desk, desk.view):
            try:
                desk.campaign.checked(desk.view.me, shortcut.order)
            except Illegal:
                continue
            legal.append(shortcut)
        return legal

    def in_words(self, desk: WorldDesk, order: Any) -> list[str]:
        return wording.in_words(desk.view, order)

    def muster(self, desk: WorldDesk, key: str) -> Muster:
        return mustering.muster(desk, key)

    def correcting(self, campaign: WorldCampaign, request: HttpRequest) -> dict[str, Any]:
        return correcting.forms_for(campaign, request)

    def correction(self, campaign: WorldCampaign, request: HttpRequest) -> Json | BaseModel:
        return correcting.correction_in(request)

    def in_json(self, desk: WorldDesk) -> Json:
        view: View = desk.view
        plain = ("turn", "topic", "marching", "asked", "awaited", "winners", "faction", "treasury")
        return {name: getattr(view, name) for name in plain} | {
            "lands": view.realm.lands.model_dump(mode="json"),
            "values": desk.campaign.marks()["values"],
            "battles": [asdict(each) for each in view.battles],
            "secrets": view.secrets.model_dump(mode="json", exclude_defaults=True),
        }


def _shortcuts(desk: WorldDesk, view: View) -> Iterator[Shortcut]:
    if view.topic == "purchase":
        court = {"court": desk.parsed(desk.draft).court}
        again, nothing = repeating(view), spending_nothing(view)
        if again != nothing:
            yield Shortcut("repeat", "Repeat the last purchase", again.model_copy(update=court))
        if bill_of(view, whole := replacing(view)).cost:
            label = "Replace lost mounts and retinues"
            yield Shortcut("replace", label, whole.model_copy(update=court))
        yield Shortcut("nothing", "Spend nothing", nothing.model_copy(update=court))
    elif view.topic == "tactics":
        if (militia := all_on_militia(view)).militia:
            yield Shortcut("militia", "Raise militia", militia)
        yield Shortcut("nothing", "Spend nothing", Tactics.model_validate({}))
    elif view.topic == "march":
        yield Shortcut("nothing", "Stay", March(path=[]))


FRONT = WorldFront()
