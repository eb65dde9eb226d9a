"""What `deep` would do in a player's place, and why, in words."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from math import sqrt
from typing import Any

from dagor.bots.deep.bot import DeepBot, Effort
from dagor.bots.deep.search import Trial, search
from dagor.bots.deep.stances import USUAL
from dagor.bots.duties import Roster
from dagor.bots.goals import goals_of
from dagor.core.actions import NOWHERE, Action
from dagor.core.dice import SeededDice
from dagor.core.geometry import Point
from dagor.games.sbg.battle import View
from dagor.games.sbg.movement import enemies_in_reach
from dagor.games.sbg.moving import MoveModels
from dagor.games.sbg.placing import PlaceModels
from dagor.games.sbg.shooting import SURE_SHOT, ShootModels
from dagor.games.sbg.steps import DONE, BattleDecision
from dagor.games.sbg.table import Table
from dagor.games.sbg.text.choices import describe
from dagor.games.sbg.text.hints import odds_of
from dagor.games.sbg.text.prompts import question
from dagor.games.sbg.text.wording import counted, listed, name_of, named

_FIGHTS_TOLD = 3
_WAYS = {
    "move": "move",
    "charge": "charge",
    "jump": "jump",
    "exit": "leave",
    "trample": "trample",
    "place": "place",
}


@dataclass
class Stroke:
    """A line to draw on the table."""

    verb: str
    model: int
    path: list[tuple[float, float]]


@dataclass
class Advice:
    title: str
    reasons: list[str]
    actions: list[dict[str, Any]]
    """To be given in order. Dice may spoil the later ones."""
    legs: list[Stroke] = field(default_factory=list)


def advise(view: View, seed: int, effort: Effort) -> Advice:
    """For the view's decision. Only moving and placing get more than one action."""
    decision, table, bot = view.decision, view.table, DeepBot(seed, effort)
    assert decision is not None
    if isinstance(decision, MoveModels):
        actions = _whole_step(view, bot, seed)
        title, reasons = _of_moves(view, bot.trials, actions)
    elif isinstance(decision, PlaceModels):
        actions = _whole_step(view, bot, seed)
        title = "Form up like this" if actions[0].verb == "place" else "Keep these places"
        reasons = ["Ranks face their goal, with spears behind shields."]
    elif isinstance(decision, ShootModels):
        actions = [bot.choose(view)]
        title, reasons = _of_a_shot(table, actions[0])
    else:
        trials = _weighed(view, decision, bot.choose(view), seed, effort)
        actions = [trial.first for trial in trials if trial.first]
        (title, note), *rival = (_words(table, decision, action) for action in actions)
        reasons, actions = [note, _evidence(trials, rival[0][0] if rival else "")], actions[:1]
    legs = [leg for action in actions if (leg := _stroke(table, action))]
    return Advice(title, list(filter(None, reasons)), [action.save() for action in actions], legs)


def _whole_step(view: View, bot: DeepBot, seed: int) -> list[Action]:
    """As it would go with the adviser's own dice. Ending the step is left to the player."""
    battle = view.imagine(SeededDice(seed, "advice"))
    step, depth = view.decision, len(battle.steps)
    actions: list[Action] = []
    while (asked := battle.decision) is not None and (
        asked is step or step in battle.steps[depth:]
    ):
        action = (
            bot.choose(battle.view(asked.side))
            if asked.side == view.side
            else asked.options(battle.table)[-1]
        )
        if asked is step:
            if action.verb == DONE:
                return actions or [action]
            actions.append(action)
        battle.act(asked.side, action)
    return actions


def _of_moves(view: View, trials: list[Trial], actions: list[Action]) -> tuple[str, list[str]]:
    table = view.table
    busy = any(Roster(table, goals_of(table.setup, view.side)).duties)
    plan, *rival = (
        t.stance.words if busy or t.stance is not USUAL else "Seek out the enemy" for t in trials
    )
    evidence = _evidence(trials, rival[0] if rival else "")
    if actions[0].verb == DONE:
        return "End the move here", ["No move that is left would help.", evidence]
    ways = Counter(_WAYS[action.verb] for action in actions if action.verb in _WAYS)
    summary = listed([f"{count} to {way}" for way, count in ways.items()]) or "Nobody to move"
    deeds = [_deed(table, action) for action in actions if action.verb in ("cast", "call")]
    fights = _fights(table, actions) if ways["charge"] else [_of_no_fight(view)]
    return plan, [" ".join([f"{summary}.", *deeds]), *fights, evidence]


def _of_no_fight(view: View) -> str:
    table, decision = view.table, view.decision
    assert isinstance(decision, MoveModels)
    if any(enemies_in_reach(table, model) for model in decision.movers(table)):
        return "It makes no charge: those in reach are blocked, poor odds, or not part of the plan."
    return "No enemy is near enough to charge in this move."


def _deed(table: Table, action: Action) -> str:
    if action.verb == "call":
        return f"{describe(table, action).label}"
    caster = table.models[action.model]
    power = next(power.name for power in caster.kit.powers if power.id == action.option)
    return f"{name_of(caster)} casts {power}."


def _fights(table: Table, actions: list[Action]) -> list[str]:
    """The first few that it starts, which are those that gain most, with their exact odds."""
    orders = [
        (a, Point(a.x, a.y)) for a in actions if a.verb in ("charge", "move") and a.x != NOWHERE
    ]
    charges = [action for action, _ in orders if action.verb == "charge"]
    lines = []
    for target in list(dict.fromkeys(charge.target for charge in charges))[:_FIGHTS_TOLD]:
        chargers = [charge.model for charge in charges if charge.target == target]
        odds = odds_of(table, sorted(orders, key=lambda order: order[0].model != chargers[0]))
        odds = odds.removeprefix(f"{name_of(table.models[chargers[0]])}: ")
        who = (
            named(table.setup, chargers) if len(chargers) == 1 else counted(len(chargers), "model")
        )
        lines.append(f"{who} on {name_of(table.models[target])}{': ' if odds else '.'}{odds}")
    return lines


def _of_a_shot(table: Table, action: Action) -> tuple[str, list[str]]:
    if action.verb == DONE:
        return "Shoot no more", ["No shot that is left is worth taking."]
    if action.verb == "call":
        choice = describe(table, action)
        return choice.label, [f"{choice.note}."]
    archer = name_of(table.models[action.model])
    if action.verb == "shoot-at":
        return f"{archer}: shoot at {table.setup.objectives[action.amount].name}", ["It must burn."]
    if action.verb not in ("shoot", SURE_SHOT):
        return f"{archer}: shoot at {table.works[action.amount].plan.name}", [
            "No model is a better mark."
        ]
    target = table.models[action.target]
    why = "Of the enemies in sight, a hit on this one is likeliest to do most harm."
    return f"{archer}: shoot at {name_of(target)}", [
        why,
        odds_of(table, [(action, Point(target.x, target.y))]),
    ]


def _weighed(
    view: View, decision: BattleDecision, usual: Action, seed: int, effort: Effort
) -> list[Trial]:
    offered = [Action(**choice.action) for choice in question(decision, view.table).choices]
    others = [Trial(first=action) for action in offered if action != usual]
    return search(view, [Trial(first=usual), *others], effort.rollouts, seed)


def _words(table: Table, decision: BattleDecision, action: Action) -> tuple[str, str]:
    asked = question(decision, table)
    for choice in asked.choices:
        if choice.action == action.save():
            return choice.label, choice.note and f"{choice.note}."
    if action.verb in _WAYS:
        return f"Send {name_of(table.models[action.model])} this way", ""
    choice = describe(table, action)
    return choice.label, choice.note and f"{choice.note}."


def _evidence(trials: list[Trial], rival: str) -> str:
    best = trials[0]
    if best.games < 2:
        return "Chosen by the odds, with no trial games."
    told = f"Played on by bots, it scored {best.won / best.games:.0%} in {best.games} trial games"
    for other in trials[1:]:
        told += f", and “{rival}” {other.won / other.games:.0%}"
        # Within about one standard error.
        if best.won / best.games - other.won / other.games < sqrt(0.5 / other.games):
            told += ": too close to call"
    return f"{told}."


def _stroke(table: Table, action: Action) -> Stroke | None:
    if action.verb in ("shoot", SURE_SHOT):
        ends = table.models[action.model], table.base_of(table.models[action.target])
        return Stroke("shoot", action.model, [(each.x, each.y) for each in ends])
    if action.verb not in _WAYS or action.x == NOWHERE:
        return None
    model, via = table.models[action.model], action.via or []
    start = [] if action.verb == "place" else [(model.x, model.y)]
    path = [*start, *zip(via[::2], via[1::2], strict=True), (action.x, action.y)]
    return Stroke(_WAYS[action.verb], model.id, [(round(x, 3), round(y, 3)) for x, y in path])
