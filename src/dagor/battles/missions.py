"""Ordering a Battle Companies scenario: who chooses it, who attacks, and who is which side."""

from __future__ import annotations

from collections.abc import Sequence

from dagor.battles.orders import SUITED, BattleOrder, BattleTerms, FieldedForce, GeneratedBoard
from dagor.content.names import Catalogue
from dagor.content.open_scenarios import OpenScenario, open_scenarios
from dagor.content.vocabulary import LONGEST_NAME
from dagor.core.dice import SeededDice
from dagor.core.errors import BadInput

BOOK = "Battle Companies"
ATTACKER = "attacker"
RESCUE = "rescue"


def missions(sides: int | None = None) -> list[OpenScenario]:
    """In the book's order: all of them, or those for a number of sides."""
    plans = [plan for plan in open_scenarios().all() if plan.book == BOOK]
    return [plan for plan in plans if sides is None or sides in plan.numbers_of_sides]


def has_attacker(plan: OpenScenario) -> bool:
    return plan.sides[0].id == ATTACKER


def drawn_mission(seed: int, sides: int = 2) -> OpenScenario:
    """For a chooser who leaves it to chance."""
    plans = missions(sides)
    if not plans:
        raise BadInput(f"No {BOOK} scenario is for {sides} sides.")
    return plans[SeededDice(seed, "mission").below(len(plans))]


def by_rating(ratings: Sequence[int], seed: int) -> list[int]:
    """The highest first, with ties rolled off."""
    dice = SeededDice(seed, "ratings")
    rolls = [dice.below(1 << 30) for _ in ratings]
    return sorted(range(len(ratings)), key=lambda each: (-ratings[each], rolls[each]))


def chooser(ratings: Sequence[int], seed: int) -> int:
    """Which company chooses the scenario and its own part, given their Effective Ratings."""
    return by_rating(ratings, seed)[-1]


def mission_order(
    scenario: str,
    forces: Sequence[FieldedForce],
    ratings: Sequence[int],
    seed: int,
    attacker: int | None = None,
) -> tuple[BattleOrder, list[str]]:
    """The order, and the id of the side that each force is. Left out, the chooser attacks."""
    plans = missions()
    plan = Catalogue(f"{BOOK} scenario", plans).find(scenario)
    plan = next((p for p in missions(len(forces)) if plan.id in (p.id, p.variant_of)), plan)
    if len(forces) not in plan.numbers_of_sides or len(ratings) != len(forces):
        allowed = " or ".join(map(str, plan.numbers_of_sides))
        raise BadInput(f"{plan.name} is for {allowed} companies, each with a rating.")
    if attacker not in (None, *range(len(forces))):
        raise BadInput("The attacker must be one of the companies.")
    order = by_rating(ratings, seed)
    if has_attacker(plan):
        first = order[-1] if attacker is None else attacker
        order = [first, 1 - first]
    terms = BattleTerms(board=GeneratedBoard(kind=SUITED, seed=seed))
    sides = [plan.sides[order.index(each)].id for each in range(len(forces))]
    return BattleOrder(
        scenario=plan.id, forces=[forces[each] for each in order], terms=terms
    ), sides


def rescue_order(
    rescuers: FieldedForce, captors: FieldedForce, prize: str, seed: int
) -> BattleOrder:
    """The game for a hero who is Lost In Battle, or a captured Standard. The rescuers attack."""
    plan = open_scenarios().find(RESCUE)
    named = plan.objectives[0].model_copy(
        update={"name": prize.strip()[:LONGEST_NAME] or plan.objectives[0].name}
    )
    plan = plan.model_copy(
        update={"objectives": [named], "briefing": f"{plan.briefing} The prize is {named.name}."}
    )
    terms = BattleTerms(board=GeneratedBoard(kind=SUITED, seed=seed))
    return BattleOrder(scenario=plan, forces=[rescuers, captors], terms=terms)


def stopped_after(order: BattleOrder, turn: int) -> BattleOrder:
    """With another house limit on its turns."""
    wanted = order.scenario
    plan = open_scenarios().find(wanted) if isinstance(wanted, str) else wanted
    victory = plan.victory.model_copy(update={"house_limit": turn})
    return order.model_copy(update={"scenario": plan.model_copy(update={"victory": victory})})
