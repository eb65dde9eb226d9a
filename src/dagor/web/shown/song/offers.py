"""What the selected models could do, and what an order to them would come to."""

from collections import Counter

import shapely

from dagor.bots.plans import Planned
from dagor.bots.reach import circle, on_board, rings_of
from dagor.bots.sobh.gestures import CHARGE, plan_gesture, rehearsal
from dagor.core.actions import NOBODY, Action
from dagor.core.errors import Illegal
from dagor.core.geometry import COMPASS, heading, length
from dagor.games.sbg.text.wording import counted, distance, listed
from dagor.games.sobh import acting, combat, groups, ways
from dagor.games.sobh.acting import AIMED, BOLT, ENTANGLE, TRANSFIX, Act
from dagor.games.sobh.activation import ACTIVATE, MOST_DICE, Activate, ActivateGroup, needed_by_all
from dagor.games.sobh.ergal import orders
from dagor.games.sobh.ergal.preparations import WriteOrders
from dagor.games.sobh.ergal.sentries import round_of
from dagor.games.sobh.fighter import Fighter
from dagor.games.sobh.moves import Mover
from dagor.games.sobh.profile import NO_STICK, STICKS
from dagor.games.sobh.quality import needed_by
from dagor.games.sobh.skirmish import View
from dagor.games.sobh.table import Table
from dagor.games.sobh.text import forecast
from dagor.games.sobh.text.prompts import deeds_of
from dagor.web.commands import Aim, Selection
from dagor.web.shown.ground import Rings
from dagor.web.shown.offers import Manner, Reach
from dagor.web.shown.previews import Leg, Preview

_SPELLS = {BOLT: "Attack spell", TRANSFIX: "Transfix", ENTANGLE: "Entangle"}
_WAYS = [
    way
    for a, b in zip(COMPASS, COMPASS[1:] + COMPASS[:1], strict=True)
    for way in (a, heading(a.x + b.x, a.y + b.y))
]
_TURNS_FORESEEN = 10


def reach_of(view: View, selection: Selection) -> Reach:
    table, decision = view.table, view.decision
    chosen = [table.own(view.side, each) for each in dict.fromkeys(selection.models)]
    if isinstance(decision, ActivateGroup):
        return _for_a_group(table, decision, chosen)
    if len(chosen) > 1:
        return Reach(advice="Models roll one at a time." * isinstance(decision, Activate))
    if isinstance(decision, Activate) and not chosen[0].acted:
        return _before_rolling(table.copy(), chosen[0].id)
    if not isinstance(decision, Act) or chosen[0] not in decision.actors(table):
        return Reach()
    fighter = chosen[0]
    if selection.manner in acting.spells_of(fighter):
        found = _casting(table, decision, fighter, selection)
    else:
        found = _ground(table, decision, fighter)
        found.choices = deeds_of(table, decision, fighter) * (len(decision.actors(table)) > 1)
    found.manners = _manners(table, decision, fighter)
    return found


def _for_a_group(table: Table, decision: ActivateGroup, chosen: list[Fighter]) -> Reach:
    named = groups.written(chosen)
    try:
        needed = needed_by_all(table, decision.members(table, named))
    except Illegal as refusal:
        return Reach(advice=refusal.reason)
    rolls = [Action(ACTIVATE, amount=dice + 1, option=named) for dice in range(MOST_DICE)]
    choices = [forecast.dice_choice(roll, needed, None) for roll in rolls]
    return Reach(choices=choices, advice=f"The group needs {needed}+.", odds=True)


def _before_rolling(table: Table, model: int) -> Reach:
    fighter = table.fighters[model]
    needed = needed_by(table, fighter)
    found = _ground(table, rehearsal(table, fighter), fighter)
    rolls = [Action(ACTIVATE, model, amount=dice + 1) for dice in range(MOST_DICE)]
    found.choices = [forecast.dice_choice(roll, needed, fighter) for roll in rolls]
    found.advice, found.odds = f"{fighter.name} needs {needed}+ on each die.", True
    return found


def _ground(table: Table, decision: Act, fighter: Fighter) -> Reach:
    """Where all its actions would take it in a straight line, and inside that, where one would."""
    if fighter.is_helpless():
        return Reach()
    mover = Mover(table, fighter)
    struck = [it.target for it in decision.deeds(table, fighter) if it.verb in ("attack", "shoot")]
    if decision.order == groups.VOLLEY:
        return Reach(targets=sorted(set(struck)))
    enemies = [] if decision.order == groups.REGROUP else table.enemies_of(fighter.side)
    near = [enemy for enemy in enemies if not fighter.base.touches(enemy.base)]
    charged = [enemy.id for enemy in near if ways.charge(mover, enemy, mover.budget())]
    moves = mover.budget() if not fighter.profile.slow else min(mover.budget(), 1 - fighter.moves)
    one = _fan(mover, 1) if moves > 1 else []
    return Reach(_fan(mover, moves), sorted({*struck, *charged}), one)


def _fan(mover: Mover, moves: int) -> Rings:
    if moves < 1:
        return []
    base, ends = mover.fighter.base, []
    for way in _WAYS:
        run, left = 0.0, mover.budget()
        for _ in range(moves):
            x, y = base.x + way.x * run, base.y + way.y * run
            left -= mover.broken_cost if mover.is_broken(x, y, way.x, way.y, mover.stride) else 1
            run += mover.reach(x, y, way.x, way.y) if left >= 0 else 0.0
        run = max(mover.clear_run(base.x, base.y, way.x, way.y, run), 0.001)
        ends.append((base.x + way.x * run, base.y + way.y * run))
    ground = shapely.Polygon(ends).buffer(base.radius, quad_segs=4)
    return rings_of(on_board(mover.table.ground, ground))


def _manners(table: Table, decision: Act, fighter: Fighter) -> list[Manner]:
    if fighter.attacked or fighter.is_helpless() or table.foes(fighter):
        return []
    if decision.order in (groups.REGROUP, groups.VOLLEY):
        return []
    manners = [
        Manner(spell, _SPELLS[spell], "Each action is a point of power", picks_target=True)
        for spell in acting.spells_of(fighter)
    ]
    if fighter.profile.bow != NO_STICK:
        manners.append(Manner(CHARGE, "Charge", "Go into contact, instead of shooting"))
        if fighter.actions > 1:
            manners.append(Manner(AIMED, "Aim", "2 actions, and the target has -1"))
    return manners


def _casting(table: Table, decision: Act, caster: Fighter, selection: Selection) -> Reach:
    name, picked = _SPELLS[selection.manner], selection.enemy
    casts = [deed for deed in decision.deeds(table, caster) if deed.verb == selection.manner]
    casts = [cast for cast in casts if decision.allows(table, cast)]
    furthest = combat.FURTHEST_BAND * STICKS[caster.actions - 1]
    found = Reach(circle(table.ground, caster.base, furthest), sorted({it.target for it in casts}))
    if picked in found.targets:
        found.advice = f"{name} on {table.fighters[picked].name}."
        found.choices = [
            forecast.deed_choice(table, decision, c) for c in casts if c.target == picked
        ]
    elif picked != NOBODY:
        try:
            decision.check(
                table, Action(selection.manner, caster.id, picked, amount=caster.actions)
            )
        except Illegal as refusal:
            found.advice = refusal.reason
    else:
        found.advice = "Pick a marked model." if casts else "There is no target in sight and range."
    return found


def preview_of(view: View, aim: Aim) -> Preview:
    table, decision = view.table, view.decision
    try:
        if isinstance(decision, WriteOrders):
            return _round(table.copy(), decision, aim)
        plan = plan_gesture(view, aim.models, aim.x, aim.y, aim.enemy, aim.manner)
    except Illegal as refusal:
        return Preview([], refusal.reason)
    steps = [step for step in plan.steps if step.path]
    legs = [
        Leg(_drawn_as(table, step), step.action.model, [(at.x, at.y) for at in step.path])
        for step in steps
    ]
    if len(set(aim.models)) > 1:
        verbs = Counter(step.action.verb for step in steps)
        summary = listed([f"{count} to {verb}" for verb, count in verbs.items()])
        reasons = [refusal.reason for refusal in plan.refusals.values()]
        note = f"{counted(len(reasons), 'model')} cannot: {reasons[0]}" if reasons else ""
        return Preview(legs, summary, note)
    fighter = table.fighters[steps[0].action.model]
    if isinstance(decision, Act):
        return Preview(legs, *_alone(table, decision, steps[0]))
    if not isinstance(decision, Activate):
        action = steps[0].action
        return Preview(
            legs, fighter.name, forecast.forecast_move(table, fighter, action.x, action.y)
        )
    dice = plan.steps[0].action.amount
    odds = forecast.forecast_plan(dice, needed_by(table, fighter), fighter, int(steps[0].cost))
    table = table.copy()
    what, note = _alone(table, rehearsal(table, table.fighters[fighter.id]), steps[0])
    roll = f"Roll {counted(dice, 'die', 'dice')} to {what[0].lower()}{what[1:]}"
    return Preview(legs, roll, f"{odds} {note}".strip())


def _met(table: Table, action: Action) -> list[Fighter]:
    return table.enemies_at(table.fighters[action.model], action.x, action.y)


def _drawn_as(table: Table, step: Planned) -> str:
    action = step.action
    if action.verb in ("attack", "shoot"):
        return "shoot"
    return "charge" if action.verb == "move" and _met(table, action) else action.verb


def _alone(table: Table, decision: Act, step: Planned) -> tuple[str, str]:
    action, cost = step.action, counted(int(step.cost), "action")
    if action.verb != "move":
        choice = forecast.deed_choice(table, decision, action)
        return choice.label, choice.note
    met = _met(table, action)
    run = sum(length(b.x - a.x, b.y - a.y) for a, b in zip(step.path, step.path[1:], strict=False))
    what = f"Charge {met[0].name}" if met else f"Move {distance(run)}"
    note = forecast.forecast_move(table, table.fighters[action.model], action.x, action.y)
    return f"{what} ({cost})", note


def _round(table: Table, decision: WriteOrders, aim: Aim) -> Preview:
    """Where the orders in its manner would take a sentry, if it passed every roll."""
    decision.check(table, Action("orders", aim.models[0], option=aim.manner))
    sentry, read = table.fighters[aim.models[0]], orders.read_orders(aim.manner)
    path = [(sentry.base.x, sentry.base.y)]
    for turn in range(1, max(_TURNS_FORESEEN, sum(read.turns)) + 1):
        for leg in round_of(table, sentry, read.way_in(turn)):
            table.put(sentry, leg.x, leg.y)
            path.append((leg.x, leg.y))
    return Preview([Leg("patrol", sentry.id, path)], read.written())
