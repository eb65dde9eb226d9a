"""Resolving selectors to model ids, and areas to shapes."""

from __future__ import annotations

import re

from dagor.content.library import Library
from dagor.content.muster import LEADER, Recruit
from dagor.content.names import Catalogue
from dagor.content.schema import OLDER, TIERS, ScenarioSpec
from dagor.content.vocabulary import AreaSpec, Selector
from dagor.core.errors import BadInput
from dagor.core.geometry import Zone
from dagor.games.sbg.area import Area
from dagor.games.sbg.kit import CREW, HOWDAH, MOUNT, OBJECTS

_ONLY_BY_PROFILE = (MOUNT, HOWDAH, *OBJECTS)


def _is_personal(who: Selector) -> bool:
    """Whether two models of one side and faction may see it differently."""
    own = who.same_group or who.own_mount or who.own_crew or who.itself or who.same_race
    return own or (who.but is not None and _is_personal(who.but))


def _is_related(who: Selector, viewer: Recruit, other: Recruit) -> bool:
    comrade = other is viewer or (
        viewer.group is not None and (other.side, other.group) == (viewer.side, viewer.group)
    )
    ridden = other.role == MOUNT and other.host == viewer.id
    aboard = other.role == CREW and other.host == viewer.id
    return (
        (comrade or not who.same_group)
        and (ridden or not who.own_mount)
        and (aboard or not who.own_crew)
        and (other is viewer or not who.itself)
        and not (who.same_race and viewer.troop.race != other.troop.race)
    )


class Selection:
    def __init__(self, spec: ScenarioSpec, library: Library, recruits: list[Recruit]) -> None:
        self._library = library
        self.recruits = recruits
        self._spec = spec
        self._size = spec.board.size
        self.older = spec.edition == OLDER
        self._sides = Catalogue("side", spec.sides)
        self._known: dict[tuple[int, object], tuple[Selector, list[int]]] = {}
        self._printed = [set(each.troop.profile.keywords) for each in recruits]
        for recruit in recruits:
            for gift in (each.confers for each in recruit.troop.abilities):
                for other in self._matching(gift.who, recruit) if gift else []:
                    self._printed[other] |= {gift.keyword} if gift else set()

    def side(self, name: str) -> int:
        return self._sides.all().index(self._sides.find(name))

    def sides(self, name: str, viewer: Recruit | None) -> list[int]:
        """By id; or `any`, or a `friend` or `enemy` of the viewer."""
        every = list(range(len(self._sides.all())))
        if viewer is not None and name in ("friend", "enemy"):
            return [side for side in every if (side == viewer.side) == (name == "friend")]
        return every if name == "any" else [self.side(name)]

    def party(self, name: str) -> str:
        return Catalogue("party", self._spec.parties).find(name).id

    def models(self, who: Selector, viewer: Recruit | None = None) -> list[int]:
        """The models matched, where `friend` and the like are as `viewer` sees them."""
        outlook = viewer and (viewer.side, *viewer.troop.profile.factions)
        key = (id(who), viewer.id if viewer and _is_personal(who) else outlook)
        if key not in self._known:
            self._known[key] = (who, self._matching(who, viewer))
        return self._known[key][1]

    def _matching(self, who: Selector, viewer: Recruit | None) -> list[int]:
        sides = set(range(len(self._sides.all())))
        personal = _is_personal(who)
        relative = who.side in ("friend", "enemy") or who.same_faction or personal
        if viewer is None and relative:
            raise BadInput("There is no model here to be a friend or an enemy of: name a side.")
        if viewer is not None and who.side in ("friend", "enemy"):
            sides = {viewer.side} if who.side == "friend" else sides - {viewer.side}
        elif who.side in ("good", "evil") and self._sides.get(who.side) is None:
            sides = {at for at, side in enumerate(self._sides.all()) if side.alignment == who.side}
        elif who.side is not None:
            sides = {self.side(who.side)}
        library, keywords = self._library, set(who.keywords)
        known = (library.profiles.get(name) for name in who.profile)
        profiles = {profile.id for profile in known if profile is not None}
        gear = {library.wargear.find(name).id for name in who.gear}
        abilities = {library.abilities.find(name).id for name in who.ability}
        factions = set(viewer.troop.profile.factions) if viewer and who.same_faction else None
        excluded = set(self.models(who.but, viewer)) if who.but else set()
        found = [
            each
            for each in self.recruits
            if each.side in sides
            and (
                each.troop.profile.id in profiles or each.troop.has(who.or_ability)
                if who.profile
                else who.own_mount or each.role not in _ONLY_BY_PROFILE
            )
            and (viewer is None or not personal or _is_related(who, viewer, each))
            and (not who.group or each.group in who.group)
            and (not keywords or self._printed[each.id] >= keywords.difference(each.troop.keywords))
            and self._printed[each.id].issuperset(who.printed)
            and (not gear or gear <= {item.id for item in each.troop.wargear})
            and (not abilities or abilities <= {ability.id for ability in each.troop.abilities})
            and (factions is None or factions & set(each.troop.profile.factions))
            and (not who.armoured or any(item.armour for item in each.troop.wargear))
            and (not who.race or each.troop.race in who.race)
            and each.id not in excluded
        ]
        if who.leader:
            ranks = [
                (each.group == LEADER, TIERS.index(tier), -each.id)
                for each in found
                if (tier := each.troop.profile.tier)
            ]
            return [-max(ranks)[-1]] if ranks else []
        return [each.id for each in found]

    def require_match(self, who: Selector) -> None:
        """A scenario's own selector that matches nobody is a slip, so it is refused."""
        for name in who.profile:
            self._library.profiles.find(name)
        if not self._spec.any_forces and not any(
            self.models(who, viewer) for viewer in self.recruits
        ):
            given = re.sub(r"[][{}']", "", str(who.model_dump(exclude_defaults=True)))
            raise BadInput(f"No model of this scenario matches {given}.")

    def require_on_board(self, x: float, y: float) -> None:
        width, depth = self._size
        if x > width or y > depth:
            raise BadInput(f"({x:g}, {y:g}) is off the board, which is {width:g} by {depth:g}.")

    def area(self, spec: AreaSpec) -> Area:
        anchors = []
        if spec.near is not None:
            self.require_match(spec.near)
            anchors = self.models(spec.near)
        area = Area(self._zones(spec), anchors, float(spec.within))
        area.party = self.party(spec.party) if spec.party else ""
        area.inside = self.area(spec.inside) if spec.inside else None
        area.outside = self.area(spec.outside) if spec.outside else None
        return area

    def _zones(self, spec: AreaSpec) -> list[Zone]:
        if spec.any is not None:
            if any(part.near or part.inside or part.outside for part in spec.any):
                raise BadInput("The parts of `any` must be plain points, edges or rectangles.")
            return [zone for part in spec.any for zone in self._zones(part)]
        if spec.near is not None:
            return []
        if spec.terrain is not None:
            kinds = [self._library.terrain.find(name) for name in spec.terrain]
            pieces = [
                p for p in self._spec.board.terrain if self._library.terrain.find(p.kind) in kinds
            ]
            # Late, since it loads shapely, which the odds start quicker without.
            from dagor.content.terrain import heart_of

            return [
                Zone(x, y, x, y, r + spec.within)
                for x, y, r in map(heart_of, pieces)
                if x <= self._size[0] and y <= self._size[1]
            ]
        width, depth = self._size
        start, end = spec.span or (0, width if spec.edge in ("north", "south") else depth)
        edges = {
            "north": (start, depth, end, depth),
            "south": (start, 0, end, 0),
            "east": (width, start, width, end),
            "west": (0, start, 0, end),
        }
        box = edges[spec.edge] if spec.edge else spec.rect or (spec.centre or (0, 0)) * 2
        (west, east), (south, north) = sorted(map(float, box[::2])), sorted(map(float, box[1::2]))
        self.require_on_board(east, north)
        return [Zone(west, south, east, north, float(spec.within))]
