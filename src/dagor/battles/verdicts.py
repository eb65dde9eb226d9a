"""Writing out how an ordered battle is won, now that its forces and terms are known."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from dagor.content.open_scenarios import OpenScenario, Reduction
from dagor.content.vocabulary import PARTS
from dagor.core.errors import BadInput
from dagor.games.sbg.text.grammar import does
from dagor.games.sbg.text.wording import listed

Data = dict[str, Any]
DEFENDER = "defender"


def victory_of(
    plan: OpenScenario,
    strengths: dict[str, tuple[str, int]],
    turns: int | None,
    last_stand: Sequence[str],
    draws_go_to: str | None,
    rout: bool,
) -> Data:
    """The `victory` of a scenario. `strengths` gives each side's name and models, by its id."""
    for side in filter(None, [*last_stand, draws_go_to]):
        if side not in strengths:
            raise BadInput(f"The terms name {side!r}, but the sides are {', '.join(strengths)}.")
    victory = plan.victory.model_dump(exclude_defaults=True)
    victory = {"wins": [], "ends": []} | victory
    victory["turns"] = turns or plan.victory.turns
    holder = plan.victory.held_by or (DEFENDER if rout and _is_to_a_quarter(plan) else None)
    if rout or holder:
        victory["last_stand"] = [*plan.victory.last_stand, *last_stand]
    if holder is not None:
        if draws_go_to not in (None, holder):
            raise BadInput(f"In this battle a draw is a win for the {holder}.")
        return victory | {"held_by": holder}
    if plan.reduced is not None:
        beaten, told = {}, {}
        for side, (name, models) in strengths.items():
            most = 0 if side in last_stand else models // PARTS[plan.reduced.to]
            share = plan.reduced.to.replace("-", " ")
            beaten[side] = {"count": {"who": {"side": side}, "status": "alive", "at_most": most}}
            told[side] = (
                f"{does(name, 'is')} reduced to {share}"
                if most
                else f"{does(name, 'is')} wiped out"
            )
        if plan.reduced.decides:
            victory["wins"] += [_outlasting(side, beaten, told) for side in strengths]
        else:
            victory["ends"] += beaten.values()
    if draws_go_to is not None:
        if plan.victory.contests or plan.victory.at_best_a_draw or plan.victory.scored_as:
            raise BadInput(f"{plan.name} has its own way of settling draws.")
        victory["wins"] = _favouring(draws_go_to, strengths[draws_go_to][0], victory["wins"])
    return victory


def _is_to_a_quarter(plan: OpenScenario) -> bool:
    """Whether it has a defender, and nothing to fight for but to reduce the enemy so far."""
    plain = plan.reduced == Reduction(to="a-quarter") and not plan.victory.wins
    return plain and DEFENDER in [side.id for side in plan.sides]


def morale_of(steadfast: Sequence[str], may_withdraw: bool) -> list[Data]:
    """A rout's special rules, given the names of the sides that have steadfast models."""
    summary = (
        "A side is Broken once it has half its models left. If it has a quarter or fewer in an End "
        "phase, the rest flee and it is beaten."
    )
    rules = [{"name": "Rout", "summary": summary, "phases": ["end"]}]
    if steadfast:
        way_out = "it may withdraw in any End phase" if may_withdraw else "it has nowhere to go"
        summary = (
            f"The fortress's own troops, with {listed(steadfast)}, take no tests for being Broken "
            f"and do not flee, though their allies do. Their side is not beaten while one is left. "
            f"At a quarter, {way_out}."
        )
        rules.append({"name": "Last Stand", "summary": summary, "phases": ["end"]})
    return rules


def _outlasting(side: str, beaten: dict[str, Data], told: dict[str, str]) -> Data:
    others = [other for other in beaten if other != side]
    when = beaten[others[0]] if len(others) == 1 else {"all": [beaten[each] for each in others]}
    return {"side": side, "when": when, "reason": f"{listed([told[each] for each in others])}."}


def _favouring(side: str, name: str, wins: list[Data]) -> list[Data]:
    """No rival wins together with a side, and it wins whenever no rival does."""
    own = [clause for clause in wins if clause["side"] == side]
    unless = [{"not": clause["when"]} for clause in own]
    rivals = [
        clause | {"when": {"all": [clause["when"], *unless]}}
        for clause in wins
        if clause["side"] != side
    ]
    held = {"turn": {"at_least": 1}, "all": [{"not": clause["when"]} for clause in rivals]}
    last = {
        "side": side,
        "when": held,
        "reason": f"{does(name, 'holds')} the field.",
        "only_at_end": True,
    }
    return [*own, *rivals, last]
