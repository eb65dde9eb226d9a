"""All that never changes in a skirmish: the board, the warbands and their tokens."""

from collections.abc import Iterable

import shapely

from dagor.content.song.scenarios import SkirmishScenario
from dagor.games.sobh.fighter import Fighter
from dagor.games.sobh.profile import NO_STICK
from dagor.games.sobh.setup import PLAYERS, TURN_LIMIT, Recruit
from dagor.games.sobh.table import PHASES, Table
from dagor.web.shown.ground import Rings, ground_of, rings_of
from dagor.web.shown.scenario import Army, Briefing, Card, Group, Rule, initials_of

_ARMS = {"dwarf": "two-handed", "wildman": "spear"}
_SPIDERS_AIM = "They are hostile to both sides, and the referee plays them."


def briefing_of(scenario: SkirmishScenario) -> Briefing:
    spec, table = scenario.spec, Table(scenario.setup)
    sides = [
        Army(side.id, side.name, side.alignment, side.aim, zone_of(table, band), kinds_of(band))
        for number, side in enumerate(spec.sides)
        for band in [table.warband(number)]
    ]
    sides += [
        Army(name.lower(), name, "evil", _SPIDERS_AIM, [], [], seated=False)
        for name in scenario.setup.sides[PLAYERS:]
    ]
    rules = [Rule(rule.name, rule.summary) for rule in spec.special_rules]
    if scenario.mismatch:
        rules.insert(0, Rule("Unequal warbands", scenario.mismatch))
    return Briefing(
        id=spec.id,
        name=spec.name,
        book=spec.book,
        briefing=spec.briefing,
        turns=TURN_LIMIT,
        board=scenario.board(),
        objectives=[],
        special_rules=rules,
        sides=sides,
        cards=[_card(recruit) for recruit in scenario.setup.recruits],
        phases=dict(zip(PHASES, scenario.setup.sides, strict=False)),
    )


def zone_of(table: Table, fighters: Iterable[Fighter]) -> Rings:
    """All the ground on which any of some models may be deployed."""
    areas = {id(area): area for area in map(table.setup.script.zone_of, fighters)}
    return rings_of(shapely.union_all([ground_of(table.ground, it) for it in areas.values()]))


def kinds_of(fighters: Iterable[Fighter]) -> list[Group]:
    kinds: dict[int, Group] = {}
    for fighter in fighters:
        kinds.setdefault(id(fighter.profile), Group(fighter.profile.name, [])).models.append(
            fighter.id
        )
    return list(kinds.values())


def _card(recruit: Recruit) -> Card:
    profile = recruit.profile
    arms = "bow" if profile.bow != NO_STICK else _ARMS.get(profile.people, "sword")
    beast = profile.people == "creature" and not profile.undead
    webs = beast and "entangle" in profile.traits
    return Card(
        side=recruit.side,
        name=recruit.name,
        initials=initials_of(recruit.name),
        profile=profile.name,
        radius=profile.radius,
        hero=profile.personality and not webs,
        icons=["staff" if "magic-user" in profile.traits else arms],
        mount="horse" if profile.mounted else "",
        mount_wounds=0,
        monster=beast or profile.size > 0,
        war_beast=False,
        object="",
        wounds=1,
        might=0,
        beast="spider" if webs else "warg" if beast and profile.size == 0 else "",
    )
