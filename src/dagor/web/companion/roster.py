"""What there is to tap for each hero and each troop, and how far each count may go."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping
from dataclasses import dataclass

from dagor.content.muster import Recruit
from dagor.content.reference import STAT_HEADINGS, stat_line
from dagor.content.scenarios import Scenario
from dagor.core.actions import NOBODY
from dagor.games.sbg.conditions import Count
from dagor.games.sbg.kit import HOWDAH, MOUNT, Kit
from dagor.games.sbg.text.wording import name_of
from dagor.web.companion.aims import tests_of

HURT, CAUSED, KILLS = "hurt", "caused", "kills"
FELL, FLED, LEFT, RETURNED = "fell", "fled", "left", "returned"
FELL_APART = "fell-apart"
MOST_DEEDS = 999
LONGEST_LIST = 60
"""In models. A larger side is listed by the groups that its scenario gives it."""


@dataclass
class Meter:
    """A number to show: `start`, plus each counter that it names times its weight."""

    start: int
    weights: dict[str, int]
    least: int
    most: int

    def allows(self, counts: Mapping[str, int]) -> bool:
        moved = sum(weight * counts.get(key, 0) for key, weight in self.weights.items())
        return self.least <= self.start + moved <= self.most


@dataclass
class Dial:
    """A counter to tap, and the number that its button shows."""

    key: str
    label: str
    deed: str
    """What one tap means."""
    meter: Meter
    handy: bool
    """It is tapped often enough to have a button in the list."""
    overflow: str | None = None
    """The counter that takes the tap instead once this one can go no further."""


@dataclass
class Unit:
    """One model, or a troop of models that no rule of the scenario tells apart."""

    id: int
    side: int
    section: str
    """The part of a large side that it is listed under, or else empty."""
    name: str
    gear: str
    profile: list[tuple[str, str]]
    models: list[int]
    hero: bool
    part_of: int | None
    """For a mount, a howdah or another that is not counted as a model: the unit that it is with."""
    standing: Meter
    dials: list[Dial]

    @property
    def look(self) -> Hashable:
        return self.side, self.section, self.name, self.gear, self.part_of

    def key(self, what: str) -> str:
        return f"{self.id}.{what}"

    def allows(self, counts: Mapping[str, int]) -> bool:
        return self.standing.allows(counts) and all(
            dial.meter.allows(counts) and counts.get(dial.key, 0) >= 0 for dial in self.dials
        )


def units_of(scenario: Scenario) -> list[Unit]:
    """Heroes first, and each unit followed by its mounts and other parts.

    Stored taps name a unit by its first model, so a change to the grouping must migrate them.
    """
    kits = scenario.setup.kits
    counted = [set(test.ids) for test in tests_of(scenario.setup) if isinstance(test, Count)]
    apart = {at for at, kit in enumerate(kits) if kit.hero or kit.wounds > 1}
    apart |= {recruit.id for recruit in scenario.recruits if recruit.own_name}
    apart |= {kits[at].host for at in apart}
    alike: dict[Hashable, list[Recruit]] = defaultdict(list)
    unit_of: dict[int, int] = {}
    for recruit in (each for each in scenario.recruits if not each.spare):
        kit = kits[recruit.id]
        likeness = (
            recruit.id if recruit.id in apart else recruit.troop,
            recruit.role,
            _section(scenario, recruit),
            None if recruit.counts else unit_of[recruit.host],
            tuple(recruit.id in ids for ids in counted),
            kit.returns_on,
            kit.steadfast,
            bool(kit.exits),
        )
        alike[likeness].append(recruit)
        unit_of[recruit.id] = alike[likeness][0].id
    units = [_unit(scenario, models, unit_of) for models in alike.values()]
    _tell_apart(scenario, units)
    by_id = {unit.id: unit for unit in units}
    for unit in (each for each in units if scenario.recruits[each.id].given_id):
        if len(unit.models) > 1 and kits[unit.id].mount != NOBODY:
            _count_the_parted(unit, by_id[unit_of[kits[unit.id].mount]])

    def place(unit: Unit) -> tuple[int, bool, int, int]:
        leader = unit.id if unit.part_of is None else unit.part_of
        return unit.side, not kits[leader].hero, leader, unit.id

    return sorted(units, key=place)


def _section(scenario: Scenario, recruit: Recruit) -> str:
    side = scenario.spec.sides[recruit.side]
    if side.models <= LONGEST_LIST or not all(row.group for row in side.force):
        return ""
    return str(recruit.group).replace("-", " ").title().replace(" And ", " and ")


def _unit(scenario: Scenario, models: list[Recruit], unit_of: dict[int, int]) -> Unit:
    first, kits = models[0], scenario.setup.kits
    kit = kits[first.id]
    troop, count = first.troop, len(models)
    alone = count == 1 and first.role not in (MOUNT, HOWDAH)
    named = kit.hero or kit.wounds > 1 or (kit.mount != NOBODY and kits[kit.mount].wounds > 1)
    way_out = kit.exits or (first.host != NOBODY and kits[first.host].exits)
    dials = _dials(first.id, kit, count, bool(way_out) and kit.counts)
    ways = {f"{first.id}.{way}": -1 for way in (FELL, FLED, LEFT)} | {f"{first.id}.{RETURNED}": 1}
    named = named or first.own_name
    return Unit(
        id=first.id,
        side=first.side,
        section=_section(scenario, first),
        name=name_of(kit) if alone and named else troop.profile.name,
        gear=", ".join(item.name for item in troop.bought),
        profile=list(zip(STAT_HEADINGS, stat_line(troop.profile, troop.defence), strict=True)),
        models=[model.id for model in models],
        hero=kit.hero,
        part_of=None if first.counts else unit_of[first.host],
        standing=Meter(count, ways, 0, count),
        dials=dials,
    )


def _dials(unit: int, kit: Kit, count: int, may_leave: bool) -> list[Dial]:
    def key(what: str) -> str:
        return f"{unit}.{what}"

    def tally(what: str, label: str, deed: str, handy: bool, **others: int) -> Dial:
        weights = {key(name): weight for name, weight in {what: 1, **others}.items()}
        return Dial(key(what), label, deed, Meter(0, weights, 0, MOST_DEEDS), handy)

    dials = []
    detailed, carrier = kit.hero or kit.wounds > 1, kit.role in (MOUNT, HOWDAH)
    if detailed:
        wounds = Meter(kit.wounds, {key(HURT): -1}, 1, kit.wounds)
        dials.append(Dial(key(HURT), "Wounds", "lost a Wound", wounds, True, key(FELL)))
    for store, points in (("Might", kit.might), ("Will", kit.will), ("Fate", kit.fate)):
        if points and count == 1:
            left = Meter(points, {key(store.lower()): -1}, 0, points)
            dials.append(Dial(key(store.lower()), store, f"spent {store}", left, True))
    if not (carrier or kit.is_object):
        dials.append(tally(CAUSED, "Caused", "caused a wound", count == 1, kills=1))
        dials.append(tally(KILLS, "Kills", "slew an enemy", detailed))
    dials.append(tally(FELL, "Fell", "fell", not detailed, returned=-1))
    if kit.role != HOWDAH and not kit.is_object:
        dials.append(tally(FLED, "Fled", "fled", not detailed and not carrier))
    if may_leave:
        dials.append(tally(LEFT, "Exited", "left the table", True))
    if kit.returns_on and kit.mount == NOBODY:
        dials.append(tally(RETURNED, "Back", "came back", True))
    return dials


def _count_the_parted(riders: Unit, mounts: Unit) -> None:
    """Where armies last, the tallies must tell how many of the riders who are left have a mount."""
    for unit, together, apart in (
        (riders, "fell from the saddle", "fell on foot"),
        (mounts, "fell under its rider", "fell riderless"),
    ):
        at, fell = next((at, d) for at, d in enumerate(unit.dials) if d.key == unit.key(FELL))
        key, fell.deed = unit.key(FELL_APART), together
        unit.standing.weights[key] = -1
        tally = Meter(0, {key: 1}, 0, MOST_DEEDS)
        unit.dials.insert(at + 1, Dial(key, apart.capitalize(), apart, tally, unit is riders))


def _tell_apart(scenario: Scenario, units: list[Unit]) -> None:
    """Add its group to a troop that would otherwise read the same as another."""
    looks = Counter(unit.look for unit in units)
    for unit in units:
        group = scenario.recruits[unit.id].group
        if group and looks[unit.look] > 1:
            unit.gear = f"{unit.gear} ({group.replace('-', ' ')})".strip()
