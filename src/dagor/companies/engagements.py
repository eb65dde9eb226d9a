"""A battle between companies, from choosing the scenario to each one's outcome."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from functools import partial

from dagor.armies.army import Army
from dagor.battles import missions
from dagor.battles.orders import BattleOrder
from dagor.battles.playing import report_by_bots
from dagor.battles.reports import BattleReport, SideReport
from dagor.companies.book import STANDARD, Book
from dagor.companies.company import Record
from dagor.companies.costs import effective_rating_of
from dagor.companies.fielding import force_of, force_with_army
from dagor.companies.lineups import Hires, Lineup, line_up, mercenary_budget
from dagor.companies.manager import hires_for
from dagor.companies.outcomes import Outcome, outcome_of
from dagor.companies.roster import Roster
from dagor.content.names import Catalogue
from dagor.content.open_scenarios import open_scenarios
from dagor.core.dice import SeededDice


class Engagement(Record):
    """`lineups` and `sides` follow the order in which the companies were given."""

    order: BattleOrder
    lineups: tuple[Lineup, ...]
    sides: tuple[str, ...]
    seed: int
    scouted: int = 0
    """How many scouts have had their say on the terrain."""

    def outcome(self, report: BattleReport, at: int) -> Outcome:
        """For one of the companies, however the battle was fought."""
        lineups = list(self.lineups)
        if not report.models:
            sides = zip(lineups, self.sides, strict=True)
            lineups = [each.model_copy(update={"side": side}) for each, side in sides]
        own = lineups.pop(at)
        return outcome_of(report, own, lineups)


def rescuers(rosters: Sequence[Roster]) -> list[int]:
    """The places of the companies that are owed a Rescue, if this battle can be one."""
    owed = [at for at, each in enumerate(rosters) if each.company.needs_rescue]
    return owed if len(rosters) == 2 else []


def engage(
    rosters: Sequence[Roster],
    seed: int,
    scenario: str | None = None,
    attacker: int | None = None,
    hires: Mapping[int, Hires] | None = None,
    armies: Mapping[int, Army] | None = None,
    bowmen: Collection[int] = (),
    turn_limit: int | None = None,
) -> Engagement:
    """What is left out, the computer settles. A Rescue that is owed overrules `scenario`, and
    `attacker` too unless both companies are owed one.

    `attacker`, the keys of `hires` and `armies`, and `bowmen` are places in `rosters`. A company
    that is part of an army hires no mercenaries. The Sellswords of `bowmen` take bows, not axes.
    """
    book, ratings = rosters[0].book, [effective_rating_of(each) for each in rosters]
    if owed := rescuers(rosters):
        scenario = missions.RESCUE
    scenario = scenario or missions.drawn_mission(seed, len(rosters)).id
    plan = Catalogue("scenario of Battle Companies", missions.missions()).find(scenario)
    if len(owed) == 1:
        attacker = owed[0]
    elif attacker is None:
        attacker = missions.chooser(ratings, seed)
    dice, lineups, forces = SeededDice(seed, "hirelings"), [], []
    for at, own in enumerate(rosters):
        rivals = [*rosters[:at], *rosters[at + 1 :]]
        hired = (hires or {}).get(at, hires_for(own, mercenary_budget(own, rivals)))
        defends = missions.has_attacker(plan) and at != attacker
        turn_out = partial(
            line_up, own, f"c{at + 1}", dice, defending=defends, sellswords_shoot=at in bowmen
        )
        if (army := (armies or {}).get(at)) is None:
            lineups.append(turn_out(rivals, hired))
            forces.append(force_of(book, lineups[at]))
        else:
            lineups.append(turn_out(in_army=True))
            force, ratings[at] = force_with_army(book, lineups[at], army)
            forces.append(force)
    order, sides = missions.mission_order(plan.id, forces, ratings, seed, attacker)
    if owed:
        prize = _prize(rosters[attacker])
        order = missions.rescue_order(forces[attacker], forces[1 - attacker], prize, seed)
    if turn_limit is not None:
        order = missions.stopped_after(order, turn_limit)
    return Engagement(order=order, lineups=tuple(lineups), sides=tuple(sides), seed=seed)


def _prize(roster: Roster) -> str:
    lost = [each.name for each in roster.company.members if each.lost]
    return " and ".join(lost) or f"the {roster.book.item_name(STANDARD)}"


def fought_by_bots(book: Book, engagement: Engagement, bots: str = "quick") -> BattleReport:
    """A company with nobody to put on the board loses without a fight."""
    present = [
        side
        for side, each in zip(engagement.sides, engagement.lineups, strict=True)
        if each.hirelings or any(member.rank != "follower" for member in each.members)
    ]
    if len(present) == len(engagement.sides):
        return report_by_bots(engagement.order, book.library, engagement.seed, bots)
    wanted = engagement.order.scenario
    plan = open_scenarios().find(wanted) if isinstance(wanted, str) else wanted
    names = dict(zip(engagement.sides, engagement.lineups, strict=True))
    sides = [
        SideReport(
            id=s.id, name=names[s.id].company.name, conceded=bool(present) and s.id not in present
        )
        for s in plan.sides
        if s.id in names
    ]
    return BattleReport(
        scenario=plan.id,
        scenario_name=plan.name,
        fought="bots",
        sides=tuple(sides),
        winner=present[0] if len(present) == 1 else None,
        reason="A company had nobody fit to fight.",
    )
