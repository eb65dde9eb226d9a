"""Turning a scenario's participants into models, each with its profile, wargear and abilities."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, replace

from dagor.content.files import Source
from dagor.content.library import Library
from dagor.content.schema import OLDER, TIERS, Participants, ScenarioSpec
from dagor.content.troops import Troop, shield_defence, troop_of
from dagor.core.actions import NOBODY
from dagor.core.errors import BadInput
from dagor.games.sbg.heroic_actions import OF_2012, OPEN_TO_ALL
from dagor.games.sbg.kit import (
    BODY,
    COMMANDER,
    CREW,
    HEAVY_OBJECT,
    HOWDAH,
    LIGHT_OBJECT,
    MOUNT,
    OBJECTS,
    PASSENGER,
    Kit,
    Missile,
)

_BEYOND_ANY_STRENGTH = 11
MM_PER_INCH = 25.4
BANNER_RANGE = 3
STAND_FAST_RANGE = 6
TRAMPLE_HITS = 3
HOWDAH_HOLDS = 12
LEADER = "leader"
"""The group of an army's leader."""


@dataclass(frozen=True)
class Recruit:
    """One model of a scenario, or part of one. Its `id` is the model's in every game."""

    id: int
    side: int
    name: str
    troop: Troop
    group: str | None = None
    role: str = ""
    host: int = NOBODY
    counts: bool = True
    prone: bool = False
    given_id: str | None = None
    own_name: bool = False
    """Its name is not its profile's."""

    @property
    def spare(self) -> bool:
        return not self.counts and self.host == NOBODY

    @property
    def lasting_id(self) -> str:
        """What a battle report calls it."""
        return self.given_id or str(self.id)


class _Roll:
    """The muster roll as it is written: each model, followed by whatever shares its base."""

    def __init__(self, library: Library, older: bool) -> None:
        self._library = library
        self._older = older
        self._troops: dict[tuple[int, str], Troop] = {}
        self.recruits: list[Recruit] = []

    def add(
        self,
        side: int,
        row: Participants,
        host: Recruit | None = None,
        role: str = "",
        counts: bool = True,
    ) -> None:
        key = (side, row.model_dump_json(exclude={"count", "group", "crew", "name", "ids"}))
        if key not in self._troops:
            self._troops[key] = troop_of(self._library, row, self._older)
        troop, profile = self._troops[key], self._troops[key].profile
        group = row.group or (host.group if host else None)
        of_host = None
        if host and host.given_id and not counts:
            place = f"-{len(self.recruits) - host.id}" if role == CREW else ""
            of_host = f"{host.given_id}/{role}{place}"
        for number in range(row.count):
            given_id = row.ids[number] if row.ids else of_host
            recruit = Recruit(
                len(self.recruits), side, row.name or profile.name, troop, group,
                row.object or role, host.id if host else NOBODY, counts, row.prone, given_id,
                row.name is not None,
            )  # fmt: skip
            self.recruits.append(recruit)
            self._add_parts(recruit, row)

    def _add_parts(self, recruit: Recruit, row: Participants) -> None:
        profile, wargear = recruit.troop.profile, recruit.troop.wargear[::-1]
        mount = next((item.mount for item in wargear if item.mount), None)
        commander = next((item.commander for item in wargear if item.commander), profile.commander)
        parts = {
            MOUNT: mount,
            HOWDAH: profile.howdah,
            COMMANDER: commander,
            PASSENGER: profile.passenger,
        }
        if recruit.host != NOBODY and (any(parts.values()) or row.crew):
            raise BadInput(f"{profile.name} is carried, so cannot ride or carry anything.")
        for role, name in parts.items():
            if name is not None and name not in row.lost:
                self.add(recruit.side, Participants(profile=name), recruit, role, counts=False)
        for name in (name for item in wargear for name in item.riders if name not in row.lost):
            self.add(recruit.side, Participants(profile=name), recruit, CREW, counts=False)
        room = HOWDAH_HOLDS if profile.howdah else int(bool(mount) and not profile.passenger)
        if sum(crew.count for crew in row.crew) > room:
            raise BadInput(f"{profile.name} has room for {room} aboard.")
        for crew in row.crew:
            self.add(recruit.side, crew, recruit, CREW if profile.howdah else PASSENGER)


def muster(spec: ScenarioSpec, library: Library, source: Source) -> list[Recruit]:
    """Every model in order. Those who share a profile are numbered, to tell them apart."""
    roll = _Roll(library, spec.edition == OLDER)
    for side, side_spec in enumerate(spec.sides):
        for index, row in enumerate(side_spec.force):
            with source.at("sides", side, "force", index):
                roll.add(side, row, counts=not row.spare)
    with source.at("sides"):
        for lasting_id, count in Counter(each.lasting_id for each in roll.recruits).items():
            if count > 1:
                raise BadInput(f"{count} models have the id {lasting_id!r}.")
    totals = Counter(recruit.name for recruit in roll.recruits)
    numbers: Counter[str] = Counter()
    recruits: list[Recruit] = []
    for recruit in roll.recruits:
        name = recruit.name
        numbers[name] += 1
        if totals[name] > 1 and recruit.role in (MOUNT, HOWDAH):
            name = f"{name} of {recruits[recruit.host].name}"
        elif totals[name] > 1:
            untitled = name.partition(",")[0] if recruit.troop.profile.tier else name
            name = f"{untitled} {numbers[name]}"
        recruits.append(replace(recruit, name=name))
    return recruits


def bare_kits(recruits: list[Recruit], older: bool) -> list[Kit]:
    """Each model's kit before any rule is applied."""
    troops = {
        troop: number for number, troop in enumerate(dict.fromkeys(r.troop for r in recruits))
    }
    kits = [_bare_kit(recruit, older) for recruit in recruits]
    for kit, recruit in zip(kits, recruits, strict=True):
        kit.troop = troops[recruit.troop]
        if recruit.role == MOUNT:
            kits[recruit.host].mount = recruit.id
        elif recruit.role == CREW:
            kit.missiles += _missiles(recruits[recruit.host].troop, for_crew=True)
    return kits


def _bare_kit(recruit: Recruit, older: bool) -> Kit:
    troop, profile = recruit.troop, recruit.troop.profile
    kit = Kit(recruit.side, recruit.name, profile.base_mm / MM_PER_INCH / 2, float(profile.height))
    kit.role, kit.host, kit.counts = recruit.role, recruit.host, recruit.counts
    kit.is_object, kit.starts_prone = recruit.role in OBJECTS, recruit.prone
    if kit.is_object:
        weights = {LIGHT_OBJECT: 0, BODY: 2 * profile.defence, HEAVY_OBJECT: _BEYOND_ANY_STRENGTH}
        kit.carried_lightly_by = weights[recruit.role]
        return kit
    kit.monster, kit.chariot = "monster" in troop.keywords, "chariot" in troop.keywords
    kit.war_beast = "war-beast" in troop.keywords
    kit.points, kit.wounds = (
        profile.points,
        profile.wounds + sum(item.wounds for item in troop.wargear),
    )
    kit.might, kit.will, kit.fate = troop.might, troop.will, troop.fate
    if profile.tier is not None:
        kit.hero, kit.tier = True, TIERS.index(profile.tier)
        known = OF_2012 if older else OPEN_TO_ALL + profile.heroic_actions
        kit.heroic_actions = list(dict.fromkeys(known))
        if recruit.group == LEADER and profile.tier == "legend" and not older:
            kit.traits.passes_first_broken_test.add("A Legend who leads", 1, None)
    stats = kit.stats
    for name in ("move", "fight", "shoot", "strength", "attacks", "courage"):
        getattr(stats, name).base = getattr(profile, name)
    stats.defence.base, kit.shield_defence = troop.defence, shield_defence(troop.wargear)
    stats.banner_range.base, stats.stand_fast_range.base = BANNER_RANGE, STAND_FAST_RANGE
    stats.shots.base, stats.trample_hits.base = 1, TRAMPLE_HITS
    kit.missiles = [] if recruit.role == COMMANDER else _missiles(troop, for_crew=False)
    return kit


def _missiles(troop: Troop, for_crew: bool) -> list[Missile]:
    return [
        Missile(
            item.id,
            item.name,
            float(it.range),
            it.strength,
            it.after_moving,
            it.thrown,
            it.blinds,
            it.will,
        )
        for item in (*troop.wargear, *troop.abilities)
        if (it := item.missile) is not None and it.for_crew == for_crew
    ]
