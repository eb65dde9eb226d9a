"""The engine's `Table` as the taps describe it, so that the referee's own rules keep the score."""

from collections import defaultdict
from dataclasses import dataclass

from dagor.core.actions import NOBODY
from dagor.core.dice import ScriptedDice
from dagor.games.sbg import holding
from dagor.games.sbg.battle import Battle
from dagor.games.sbg.kit import HOWDAH, MOUNT
from dagor.games.sbg.model import Model
from dagor.games.sbg.table import Table
from dagor.games.sbg.tasks import Hoard
from dagor.games.sbg.text.outcome import verdict
from dagor.games.sbg.victory import judge
from dagor.web.companion.aims import taps_can_decide
from dagor.web.companion.layout import BURNING, CONSUMED, DESTROYED, SEARCHED, holder_of
from dagor.web.companion.ledger import Ledger
from dagor.web.companion.roster import FELL, FELL_APART, FLED, HURT, LEFT, RETURNED, Unit

_NOWHERE_NEAR = -1000.0


@dataclass
class Suggestion:
    """How the battle ends, unless something changes before the End phase is over."""

    winner: str | None
    """A side's id, or null for a draw."""
    verdict: str
    reason: str
    at_once: bool
    """The scenario does not wait for the End phase."""
    to_note: list[str]
    """The grounds that may decide it and that nobody has noted. Until then it is only a guess."""


def table_of(ledger: Ledger) -> Table:
    """Models are on it or off it. None has a place but those that hold a ground."""
    layout = ledger.layout
    table = Table(layout.setup)
    for model in table.models:
        spare = layout.scenario.recruits[model.id].spare
        model.on_table = model.kit.role not in (MOUNT, HOWDAH) and not spare
        model.x = model.y = _NOWHERE_NEAR
    by_turn: dict[int, list[tuple[Unit, str]]] = defaultdict(list)
    for unit in layout.units:
        for mark in ledger.marks_of(unit):
            by_turn[mark.turn].append((unit, FELL if mark.what == FELL_APART else mark.what))
    for table.turn in range(ledger.now.turn + 1):
        for side, broken in enumerate(table.broken):
            table.broken[side] = broken or table.losses(side) >= table.break_point(side)
        for unit, what in by_turn[table.turn]:
            _apply(table, [table.models[each] for each in unit.models], what)
        if table.turn < ledger.now.turn and any(c.ends for c in layout.setup.victory.contests):
            table.contests = _judged(table).contests
    table.phase = ledger.now.phase
    _note_objectives(ledger, table)
    _note_harm(ledger, table)
    for switch, note in layout.notes:
        note.apply(table, ledger.settings[switch.key])
    return table


def _note_harm(ledger: Ledger, table: Table) -> None:
    """And who has the hidden object: whoever has left, since nobody else may."""
    hidden = [each.thing for each in table.setup.schedule.twists if isinstance(each, Hoard)]
    for unit in ledger.layout.units:
        for model in (table.models[each] for each in unit.models):
            model.harm = model.kit.wounds if model.slain else ledger.counts[unit.key(HURT)]
            model.fate -= ledger.counts[unit.key("fate")]
            if hidden and model.exited and model.kit.counts:
                model.burden = hidden[0]


def bolts(table: Table, mount: Model) -> bool:
    """Whether a mount is lost with its rider, and so needs no tap of its own."""
    stats = mount.kit.stats
    return not (stats.attacks.base and stats.courage.base) or mount.kit.traits.feral.holds(
        table, mount
    )


def _apply(table: Table, models: list[Model], what: str) -> None:
    if what == RETURNED:
        for model in [each for each in models if each.slain][:1]:
            model.slain, model.on_table = False, True
    elif what in (FELL, FLED, LEFT):
        for model in [each for each in models if not (each.lost or each.exited)][:1]:
            _depart(table, model, what)


def _depart(table: Table, model: Model, way: str) -> None:
    model.on_table = False
    model.slain, model.fled, model.exited = way == FELL, way == FLED, way == LEFT
    model.deaths += model.slain
    if model.kit.role == MOUNT:
        table.models[model.kit.host].stand_alone()
    for part in (table.models[each] for each in model.aboard):
        if part.lost or part.kit.counts:
            continue
        if way == LEFT:
            _depart(table, part, LEFT)
        elif part.kit.role == MOUNT and (way == FLED or bolts(table, part)):
            _depart(table, part, FLED)


def _note_objectives(ledger: Ledger, table: Table) -> None:
    for at, switch in enumerate(ledger.layout.objectives):
        state = switch.choices[ledger.settings[switch.key]]
        if state in (DESTROYED, SEARCHED):
            table.destroyed.append(at)
        elif state in (BURNING, CONSUMED):
            table.burning.append(at)
    placed: set[int] = set()
    for switch, ground in ledger.layout.grounds:
        holders = holder_of(ground, ledger.settings[switch.key])
        for each in [at for at in holders if table.models[at].on_table and at not in placed][:1]:
            table.models[each].x, table.models[each].y = ground.centre.x, ground.centre.y
            placed.add(each)


def _judged(table: Table) -> Table:
    """The table after the End phase's verdict. It shares its models with the one given."""
    after = Table(table.setup)
    after.models, after.armies, after.turn = table.models, table.armies, table.turn
    after.destroyed, after.burning = table.destroyed, table.burning
    after.contests = list(table.contests)
    after.banked, after.milestones, after.broken = table.banked, table.milestones, table.broken
    judge(Battle(after, ScriptedDice(), False), called_off=table.end_rolls > 0)
    return after


def is_routed(table: Table, model: int) -> bool:
    """Whether a model that is left has fled with its side, and so needs no tap of its own."""
    kit = table.setup.kits[model]
    return table.setup.routs and not kit.steadfast and holding.is_at_a_quarter(table, kit.side)


def suggestion_of(ledger: Ledger, table: Table) -> Suggestion | None:
    """None while the battle goes on, or if taps cannot tell."""
    setup = table.setup
    if not taps_can_decide(setup) or not (after := _judged(table)).over:
        return None
    holder = setup.victory.holder
    if holder not in (NOBODY, after.winner) and len(holding.attackers_left(after)) > 1:
        return None  # It turns on who slew whom.
    winner = None if after.winner == NOBODY else after.winner
    return Suggestion(
        winner=None if winner is None else setup.sides[winner].id,
        verdict=verdict(setup, winner),
        reason=after.reason,
        at_once=setup.victory.at_once and table.turn < setup.victory.turns,
        to_note=[each.label for each, _ in ledger.layout.grounds if not ledger.settings[each.key]],
    )
