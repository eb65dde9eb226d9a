"""The Palantír campaign, as the shared pages ask for it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import asdict
from types import MappingProxyType
from typing import Any

from django.http import HttpResponse, QueryDict

from dagor.campaigns.campaign import Json
from dagor.campaigns.engagements import Engagement
from dagor.campaigns.palantir import drawing
from dagor.campaigns.palantir.campaign import PalantirCampaign
from dagor.campaigns.palantir.contacts import SMALL_BATTLE
from dagor.campaigns.palantir.hexmap import USUAL_MAP, HexMap
from dagor.campaigns.palantir.marks import marks_of
from dagor.campaigns.palantir.orders import CouncilOrder
from dagor.campaigns.palantir.setting import ALLIANCES, Faction, usual_setting
from dagor.campaigns.palantir.tables import SEASONS
from dagor.campaigns.palantir.view import View
from dagor.content.files import Source
from dagor.content.library import PACKS, Library
from dagor.core.dice import Dice
from dagor.web.campaigns.access import Visit
from dagor.web.campaigns.acting import Deeds
from dagor.web.campaigns.founding import Founding
from dagor.web.campaigns.fronts import Front, Muster, Offer, Place, Point, Shortcut
from dagor.web.campaigns.palantir import (
    coordinating,
    editor,
    mustering,
    seat_pages,
    tables_page,
    wording,
)
from dagor.web.campaigns.palantir.arms import arms_of, public_marks
from dagor.web.campaigns.palantir.board import Board
from dagor.web.campaigns.palantir.deeds import Commands
from dagor.web.campaigns.palantir.plans import WarDesk


def _map(source: Source | None) -> HexMap:
    return source.parse(HexMap) if source else usual_setting().map


def _among(faction: Faction, playing: list[str]) -> Faction:
    """Spies have nobody to watch if that faction is left out."""
    if faction.spies_on in (None, *playing):
        return faction
    rules = [rule for rule in faction.rules if rule != "spies"]
    return faction.model_copy(update={"rules": rules, "spies_on": None})


def _marks(campaign: PalantirCampaign, past: Json | None, title: str = "") -> drawing.Marks:
    return public_marks(campaign.rules, past or marks_of(campaign), title)


class PalantirFront(Front[PalantirCampaign]):
    blurb = (
        "Angmar and the North Kingdom fight for the seeing-stone of Amon Sûl, on a hex map with "
        "hidden scouts and supply lines. For one to seven, and a coordinator."
    )
    map_file = PACKS / "palantir" / "maps" / f"{USUAL_MAP}.yaml"
    turn_word = "year"
    counts_the_fled = True
    scenarios_are_agreed = False
    stylesheet = "dagor/styles/palantir.css"
    usual_terms = MappingProxyType(
        {"name": "The War in the North", "way": "screen", "hours": "168"}
    )

    def factions(self, source: Source | None, library: Library) -> list[Offer]:
        setting, places = usual_setting(), _map(source).places
        arms, homes = arms_of(setting), {p.faction: p.name for p in places if p.home}
        return [
            Offer(each.id, each.name, arms[each.id].colour, note, True)
            for each in setting.factions
            if each.id in homes
            for note in [f"{ALLIANCES[each.alliance]} · {homes[each.id]}"]
        ]

    def found(
        self, wish: Founding, source: Source | None, dice: Dice, library: Library
    ) -> PalantirCampaign:
        usual, playing = usual_setting(), [each.faction for each in wish.seats]
        setting = usual.changed(
            map=_map(source),
            factions=[_among(each, playing) for each in usual.factions if each.id in playing],
            tables=dict(usual.tables) | ({} if wish.turns is None else {"years": wish.turns}),
            dice_battles=wish.options.get("dice_battles", False),
        )
        return PalantirCampaign.begin(setting, dice, library)

    def colour(self, campaign: PalantirCampaign, faction: str) -> str:
        return arms_of(campaign.rules)[campaign.faction_of(faction)].colour

    def heading(self, campaign: PalantirCampaign) -> str:
        state, call = campaign.state, campaign.call
        if state.over:
            return f"Ended in year {state.turn}"
        stage = "The new year" if call and call.kind == "Council" else SEASONS[state.season]
        return f"Year {state.turn} of {campaign.tables.years} · {stage}"

    def size(self, campaign: PalantirCampaign) -> Point:
        return drawing.sheet_of(campaign.map).size

    def base(self, campaign: PalantirCampaign) -> str:
        return drawing.base_layer(campaign.map)

    def marks(self, campaign: PalantirCampaign, past: Json | None = None) -> str:
        return drawing.marks_layer(drawing.sheet_of(campaign.map), _marks(campaign, past))

    def picture(self, campaign: PalantirCampaign, past: Json | None, title: str) -> str:
        return drawing.draw(campaign.map, _marks(campaign, past, title))

    def places(self, campaign: PalantirCampaign) -> list[Place]:
        named = {place.hex: place.name for place in campaign.map.places}
        named |= {hex: base.name for hex, base in campaign.state.bases.items()}
        sheet = drawing.sheet_of(campaign.map)
        places = (Place(hex, f"{name} ({hex})", sheet.point(hex)) for hex, name in named.items())
        return sorted(places, key=lambda place: place.name)

    def place_at(self, desk: WarDesk, point: Point) -> str:
        return Board(desk).tapped(point)

    def board(self, desk: WarDesk) -> dict[str, Any]:
        return Board(desk).context()

    def deeds(self, desk: WarDesk, form: QueryDict) -> Deeds:
        return Commands(desk, form).by_name()

    def shortcuts(self, desk: WarDesk) -> list[Shortcut]:
        view: View = desk.view
        if view.asked != "Council" or desk.draft or view.boons or view.watchable():
            return []
        return [Shortcut("nothing", "Spend nothing", CouncilOrder(spend={}))]

    def in_words(self, desk: WarDesk, order: Any) -> list[str]:
        return wording.order_in_words(desk.view, order)

    def muster(self, desk: WarDesk, key: str) -> Muster:
        return mustering.muster(desk, key)

    def why_either_may_ask_for_bots(self, campaign: PalantirCampaign, battle: Engagement) -> str:
        return f"A side has under {SMALL_BATTLE} points" * campaign.is_small(battle)

    def pages(self) -> Mapping[str, Callable[[Visit], HttpResponse]]:
        return {
            "coordinate": coordinating.coordinate,
            "tables": tables_page.tables,
            "editor": editor.editor,
            "company": seat_pages.company,
            "guest": seat_pages.guest,
        }

    def links(self, visit: Visit) -> dict[str, str]:
        company = {"company": "Company"} if seat_pages.faction_at(visit) else {}
        desk = {"coordinate": "Coordinate"} if visit.organises else {}
        return company | {"tables": "Tables"} | desk

    def in_json(self, desk: WarDesk) -> Json:
        view: View = desk.view
        return {
            "date": view.date,
            "asked": view.asked,
            "state": view.state.model_dump(mode="json", exclude={"amended"}),
            "rating": view.rating,
            "command": {id: asdict(command) for id, command in view.command.items()},
            "recruits": view.recruits,
            "boons": [
                {"boon": row, "text": effect.text, "watch": list(view.watchable(row))}
                for row, effect in view.boons.items()
            ],
            "watch": list(view.watchable()),
        }


FRONT = PalantirFront()
