"""The map page: what is picked on it, what that lets a player do, and what is drawn for it.

What is picked is a hex (`K12`), a force of one's own (its id), or where to send one (`id@K12`).
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from dagor.armies.army import MOST_POINTS
from dagor.campaigns.chronicle import Chapter
from dagor.campaigns.palantir import contacts, drawing, troops
from dagor.campaigns.palantir.drawing.marks import Arms, arrow
from dagor.campaigns.palantir.hexmap import Hex
from dagor.campaigns.palantir.orders import Muster
from dagor.campaigns.palantir.setting import ALLIANCES, FREE_FOLK
from dagor.campaigns.palantir.state import Force, date_of
from dagor.campaigns.palantir.victory import points_to_beleaguer
from dagor.campaigns.palantir.view import Forecast, View
from dagor.core.errors import Illegal
from dagor.core.game import Event
from dagor.games.sbg.text.wording import counted, listed
from dagor.web.campaigns import shown
from dagor.web.campaigns.fronts import Place, Point
from dagor.web.campaigns.palantir import overlays, panels, standing, wording
from dagor.web.campaigns.palantir.arms import arms_of, marks_in
from dagor.web.campaigns.palantir.panels import ForceCard
from dagor.web.campaigns.palantir.plans import Plan, WarDesk, list_key

AMBUSHES = (150, 300, 600, MOST_POINTS)
CARRYING_ON = {0: "Next season", 1: "In two seasons", 3: "In a year", 7: "In two years"}
CARRYING_ON[160] = "Only on contact"


@dataclass(frozen=True)
class Aim:
    """What would come of sending the picked force to the picked hex."""

    words: str
    forecast: Forecast | None = None


@dataclass(frozen=True)
class Standing:
    arms: Arms
    alliance: str
    out: bool
    armies: int
    bases: int
    has_the_stone: bool


def _latest_first(year: Chapter) -> Chapter:
    """Season by season, without the rolls that are made in every one."""
    seasons: list[list[Event]] = [[]]
    for event in year.events:
        if event["kind"] == "season":
            seasons.append([])
        if event.get("roll") not in ("movement", "priority"):
            seasons[-1].append(event)
    return Chapter(year.turn, [event for season in reversed(seasons) for event in season])


class HexCard:
    def __init__(self, view: View, hex: Hex) -> None:
        self.hex, self.name, self.place = hex, view.map.describe(hex), view.map.place_at(hex)
        self.base, self.site = view.state.bases.get(hex), view.state.sites.get(hex)
        self.forces = [ForceCard(view, force) for force in view.war.forces_at(hex)]
        self.stone_lies_here = view.war.stone_hex == hex and view.war.carrier is None
        terrain = view.map.terrain(hex)
        cost = {str(kind): n for kind, n in view.war.tables.terrain.items()}.get(terrain)
        self.ground = f"{terrain.title()}: " + (f"{cost:g} to enter" if cost else "impassable")
        if any(view.map.has_road(hex, other) for other in view.map.neighbours(hex)):
            self.ground += f", or {view.war.tables.road:g} by the road"


class Board:
    def __init__(self, desk: WarDesk, view: View | None = None) -> None:
        """With a `view`, that is shown in place of the desk's own."""
        self.desk, self.plan = desk, Plan(desk)
        self.view = view = view or self.plan.after
        self.sheet, self.arms = drawing.sheet_of(view.map), arms_of(view.war.rules)
        self.cards = [ForceCard(view, force) for force in view.forces]
        id, _, hex = desk.at.partition("@")
        self.card = next((card for card in self.cards if card.force.id == id), None)
        hex = hex if self.card else id
        self.here = HexCard(view, hex) if hex in view.map else None

    def context(self) -> dict[str, Any]:
        marks = marks_in(self.view, self._pick, self.card.force.id if self.card else "")
        marks.under = "".join(self._overlays())
        return {
            "board": self,
            "plan": self.plan,
            "view": self.view,
            "marks": drawing.marks_layer(self.sheet, marks),
            "focus": self._focus(),
            "on_the_map": self.plan.is_open or not self.desk.is_drafting,
            "adoptable": self.plan.is_open,
            "meanwhile": bool(self.carrying_on_until or self.view.company_question),
            "places": self._places(),
            "position": self.position,
            "news": [_latest_first(chapter) for chapter in reversed(self._told)],
        }

    def tapped(self, point: Point) -> str:
        hex = self.sheet.hex_at(point)
        if hex is None or (self.card and self.card.force.hex == hex and not self.here):
            return ""
        return f"{self.card.force.id}@{hex}" if self.card else hex

    def _places(self) -> list[Place]:
        """With a force picked, they are places to send it."""
        force = f"{self.card.force.id}@" if self.card else ""
        places = self.desk.front.places(self.desk.campaign)
        return [replace(place, id=force + place.id) for place in places]

    def _pick(self, force: Force) -> str:
        if any(card.force is force for card in self.cards):
            return force.id
        return f"{self.card.force.id}@{force.hex}" if self.card else force.hex

    @cached_property
    def reach(self) -> dict[Hex, float]:
        return self.view.reach(self.card.force.id) if self.card else {}

    @cached_property
    def aim(self) -> Aim | None:
        if not (self.card and self.here):
            return None
        force = self.card.force
        changes = {"route": [self.here.hex], "follow": None, "join": False}
        try:
            forecast = self.view.forecast(force.id, force.directions.model_copy(update=changes))
        except Illegal as refusal:
            return Aim(refusal.reason)
        return Aim(wording.forecast_in_words(self.view, force, forecast), forecast)

    def _overlays(self) -> Iterator[str]:
        view, sheet, card = self.view, self.sheet, self.card
        yield from self._trails()
        if card:
            yield overlays.reach(sheet, self.reach, view.war.enemy_hexes(card.force.faction))
        if card and view.command_range:
            yield overlays.bounds(
                sheet, view.map.within(*view.command_range), overlays.COMMAND, "command"
            )
        if view.stone_range:
            hex, *ranges = view.stone_range
            for hexes in set(ranges):
                yield overlays.bounds(sheet, view.map.within(hex, hexes), overlays.STONE, "stone")
        if self.here:
            yield overlays.picked(sheet, [self.here.hex])
            for other in self.here.forces if card is None else ():
                yield overlays.supply_line(sheet, other.supply)
        for each in self.cards:
            forecast = (each is card and self.aim and self.aim.forecast) or each.forecast
            if each is card or forecast.supply.cut:
                yield overlays.supply_line(sheet, forecast.supply)
            yield overlays.route(
                sheet, each.force.hex, forecast, self.arms[each.force.faction].colour
            )

    @cached_property
    def _told(self) -> list[Chapter]:
        row = self.desk.opened.row
        return shown.story(row, self.desk.seat, row.turn - 1, row.turn)

    def _trails(self) -> Iterator[str]:
        """The latest season's marches that the reader was told of."""
        view, told = self.view, self._told
        marches = [
            event for chapter in told for event in chapter.events if event["kind"] == "march"
        ]
        for march in marches:
            force, path = view.state.forces.get(march["force"]), march["path"]
            latest = all(march[key] == marches[-1][key] for key in ("turn", "season"))
            if force and latest and all(hex in view.map for hex in path):
                trail = arrow(self.sheet, path, self.arms[force.faction].colour)
                yield f'<g opacity=".28">{trail}</g>'

    def _focus(self) -> list[Point]:
        if self.card:
            hexes = [self.card.force.hex, *self.reach]
        elif self.view.retreats:
            hexes = [each.hex for each in self.view.retreats]
        elif self.cards:
            hexes = [self.view.war.stone_hex, *(card.force.hex for card in self.cards)]
        else:
            return []
        across, down = zip(*map(self.sheet.point, hexes), strict=True)
        return [(min(across), min(down)), (max(across), max(down))]

    @cached_property
    def rolls(self) -> list[panels.RollRow]:
        return panels.rolls_of(self.plan)

    @property
    def movement_roll(self) -> panels.RollRow | None:
        id = self.card and self.card.force.id
        return next(
            (r for r in self.rolls if (r.roll.kind, r.roll.force) == ("movement", id)), None
        )

    @property
    def arrangements(self) -> list[tuple[str, str]]:
        """Each in words, with the key of its list if it has one."""
        wishes = self.plan.order.arrangements
        keys = [list_key(at) * isinstance(wish, Muster) for at, wish in enumerate(wishes)]
        words = wording.arrangements_in_words(self.plan.view, self.plan.order)
        return list(zip(words, keys, strict=True))

    @property
    def seeing(self) -> dict[str, Any]:
        """The choices that the Palantír gives with the year's rolls. Empty if there are none."""
        before, realm = self.plan.view, self.view.realm
        if realm is None or not (before.boons or before.watchable()):
            return {}
        boon = self.plan.order.boon if self.plan.order.boon in before.boons else None
        return {
            "boons": [(row, each, each == realm.boon) for row, each in before.boons.items()],
            "enemies": [
                (id, before.war.name_of(id), counted(away, "hex", "hexes"))
                for id, away in before.watchable(boon).items()
            ],
        }

    @property
    def effects(self) -> list[str]:
        """What the Palantír brings this year, without any choice that is still in the draft."""
        realm = self.plan.view.realm
        said = [effect.text for effect in realm.effects] if realm else []
        if realm and realm.watched:
            said.append(f"You see the hidden forces of {self.view.war.called(realm.watched)}")
        return said

    @property
    def heirs(self) -> list[Force]:
        """Those to whom the Palantír could be handed."""
        war, carrier = self.view.war, self.view.war.carrier
        others = (f for f in war.forces_at(war.stone_hex) if carrier and f is not carrier)
        return [f for f in others if f.faction != FREE_FOLK and not ForceCard(self.view, f).hostile]

    @property
    def partners(self) -> list[ForceCard]:
        """The seat's other forces that troops could join."""
        able = [card for card in self.cards if card.force.kind in ("army", "scouts")]
        return [card for card in able if card is not self.card]

    @property
    def conduct(self) -> dict[str, Any]:
        assert self.card is not None
        war, force = self.view.war, self.card.force
        return {
            "ambushes": sorted({*AMBUSHES, force.directions.ambush_up_to} - {0}),
            "bases": war.bases_of(force.faction),
            "can_be_driven": war.has_rule(force.faction, "driven-by-fear"),
            "can_tunnel": force.is_army and war.has_rule(force.faction, "siege-tunnelling"),
            "can_build": force.is_army and force.hex not in war.state.bases | war.state.sites,
        }

    @property
    def mustering(self) -> HexCard | None:
        hex = self.view.mustering_hex
        return HexCard(self.view, hex) if hex else None

    @property
    def habits(self) -> list[standing.HabitRow]:
        return standing.habit_rows(self.plan.standing)

    @property
    def carrying_on(self) -> dict[int, str]:
        return CARRYING_ON

    @property
    def carrying_on_until(self) -> str:
        state = self.view.state
        due = state.asked_again.get(self.view.seat or "", 0)
        is_out = self.view.realm is not None and self.view.realm.out
        if due <= state.clock + 1 or state.over or is_out:
            return ""
        last = self.view.war.tables.years * 4
        return "there is contact" if due >= last else f"the {date_of(due)}, or contact"

    @property
    def retreats(self) -> list[dict[str, Any]]:
        war = self.view.war
        return [
            {
                "hex": contact.hex,
                "where": war.map.describe(contact.hex),
                "attackers": listed([force.name for force in war.forces(contact.attackers)]),
                "defenders": listed([force.name for force in war.forces(contact.defenders)]),
                "strengths": contacts.strengths(war, contact),
            }
            for contact in self.view.retreats
        ]

    @cached_property
    def captives(self) -> list[panels.Captive]:
        return panels.captives_of(self.view)

    @property
    def bargains(self) -> list[dict[str, Any]]:
        """For each enemy with whom prisoners could be exchanged, who could be, and any offer."""
        view, rows = self.view, []
        ours = [each for each in self.captives if each.held_by_us]
        for faction in view.war.in_play:
            theirs = [each for each in self.captives if each.keeper.faction == faction]
            if view.faction and view.war.hostile(faction, view.faction) and (ours or theirs):
                offer = next((o for o in view.state.offers if o.faction == faction), None)
                name = view.war.name_of(faction)
                rows.append(
                    {"id": faction, "name": name, "ours": ours, "theirs": theirs, "offer": offer}
                )
        return rows

    @property
    def returning(self) -> list[tuple[str, str]]:
        war = self.view.war
        return [(date_of(each.due), troops.described(war, each)) for each in war.state.returning]

    @property
    def stone(self) -> str:
        war, stone = self.view.war, self.view.state.stone
        where = war.map.describe(war.stone_hex)
        if carrier := war.carrier:
            return f"{carrier.name} ({war.name_of(carrier.faction)}) has it, at {where}."
        return (
            f"It was last seen at {where}, and is gone."
            if stone.missing
            else f"It was last known to be at {where}."
        )

    @property
    def keeping(self) -> str:
        stone, years = self.view.state.stone, self.view.war.tables.keeping_years
        names = {str(id): name for id, name in ALLIANCES.items()}
        by = names.get(stone.kept_by or "")
        if not by:
            return ""
        war = self.view.war
        kept = f"The {by} kept it at {stone.kept} of the {years} year-ends that win."
        base = war.state.bases.get(war.stone_hex)
        if base is None or base.kind != "citadel" or war.state.over:
            return kept
        needed = points_to_beleaguer(war, base.hex)
        return f"{kept} Enemy armies of {needed} points next to it at a year's end break the run."

    @property
    def standings(self) -> list[Standing]:
        war = self.view.war
        return [
            Standing(
                self.arms[faction.id],
                ALLIANCES[faction.alliance],
                war.state.realms[faction.id].out,
                sum(force.points for force in war.forces_of(faction.id) if force.is_army),
                len(war.bases_of(faction.id)),
                war.holder == faction.id,
            )
            for faction in sorted(war.rules.factions, key=lambda faction: faction.alliance)
        ]

    @property
    def faction_rules(self) -> list[str]:
        rules = self.view.war.faction(self.view.faction).rules if self.view.faction else []
        return [standing.FACTION_RULES[rule] for rule in rules]

    @property
    def position(self) -> str:
        if self.view.score is None:
            return ""
        forces = counted(len(self.cards), "force")
        return f"You have {self.view.score.army} points of troops, in {forces}."
