"""Turning a question's figures into the referee's own models."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import TYPE_CHECKING

from dagor.battles.odds.questions import Figure, Target
from dagor.content.files import Place, Source
from dagor.core.actions import NOBODY
from dagor.core.errors import BadInput
from dagor.games.sbg import heroic_actions
from dagor.games.sbg.board import Board
from dagor.games.sbg.feat import BATTLE_BEGINS
from dagor.games.sbg.kit import MOUNT, Kit
from dagor.games.sbg.model import Model
from dagor.games.sbg.odds import omissions
from dagor.games.sbg.setup import Schedule, Setup, Side, Victory
from dagor.games.sbg.table import Table
from dagor.games.sbg.terms import Term

if TYPE_CHECKING:
    from dagor.content.library import Library

BOARD = 24.0
_SIDES = [Side("good", "A", True), Side("evil", "B", False)]
_NO_VICTORY = Victory(1, False, False, [], [], [], [], [])
PLAIN = {"move": 6, "fight": 3, "shoot": 4, "strength": 3, "defence": 3, "attacks": 1, "courage": 3}
"""What a bare figure has, of the characteristics that its question does not turn on."""
_ANY_HEROIC = [name for names in heroic_actions.BY_PHASE.values() for name in names]
_ON_FOOT, _ON_A_HORSE = 25 / 50.8, 40 / 50.8
_STAND_FAST = 6


@dataclass
class Entrant:
    """One model, with where its figure stands in the file."""

    figure: Figure
    side: int
    place: Place
    traits: Sequence[str] = ()
    """Those that the question gives it."""
    id: int = NOBODY


@dataclass
class Context:
    source: Source
    packs: Library | None
    """None for those that are shipped."""
    edition: int


@cache
def open_board() -> Board:
    return Board(BOARD, BOARD, [])


@dataclass
class Stage:
    """Some entrants as a set-up, in which each has been given its `id`."""

    context: Context
    entrants: list[Entrant]
    setup: Setup
    not_enforced: list[str] | None
    """None if nobody has any rule from a pack."""

    def table(self) -> Table:
        """As a turn begins, with nobody on it yet."""
        table = Table(self.setup)
        table.turn = 1
        for entrant in self.entrants:
            model = table.models[entrant.id]
            model.prone = entrant.figure.prone
            model.might += model.kit.traits.free_might.of(table, model)
            model.will += model.kit.traits.free_will.of(table, model)
        return table

    def left_out(self, table: Table, concern: omissions.Concern) -> list[str]:
        if self.not_enforced is None:
            return []
        models = [table.models[each.id] for each in self.entrants]
        concern = replace(concern, moments=(BATTLE_BEGINS, *concern.moments))
        return omissions.left_out(table, models, concern) + self.not_enforced

    def refusal(self, entrant: Entrant, cause: str) -> BadInput:
        return BadInput(self.context.source.describe(entrant.place, cause))


def put(table: Table, model: Model, x: float, y: float) -> None:
    table.put(model, x, y)
    model.moved_x, model.moved_y = x, y


def stage(context: Context, entrants: list[Entrant]) -> Stage:
    """The entrants are in order of side. Bare figures alone need no pack, so none is read."""
    house_rules = context.packs is not None and context.packs.house_rules
    board, schedule, shown = open_board(), Schedule(), None
    if house_rules or any(each.figure.needs_packs for each in entrants):
        from dagor.battles.odds.mustering import mustered

        kits, shown = mustered(context, entrants, schedule)
        setup = Setup(board, _SIDES, kits, [], _NO_VICTORY, schedule)
    else:
        # They have no rules to share or to index, which is most of the cost of a set-up.
        setup = Setup(board, _SIDES, [], [], _NO_VICTORY, schedule)
        kits, last = setup.kits, None
        for entrant in entrants:
            if last is not None and _is_twin(entrant, last):
                entrant.id = len(kits)
                kits.append(kits[-1])
            else:
                _add_bare(kits, entrant)
            last = entrant
    setup.older = context.edition == 2012
    return Stage(context, entrants, setup, shown)


def _is_twin(entrant: Entrant, last: Entrant) -> bool:
    """Twins share a kit, and the odds read their dice once."""
    same = entrant.side == last.side and vars(entrant.figure) == vars(last.figure)
    return same and not entrant.figure.rides


def _add_bare(kits: list[Kit], entrant: Entrant) -> None:
    kit = Kit(entrant.side, name_of_bare(entrant), _ON_FOOT, 1.2)
    for name, value in PLAIN.items():
        getattr(kit.stats, name).base = value
    kit.stats.shots.base, kit.stats.stand_fast_range.base = 1, _STAND_FAST
    entrant.id = len(kits)
    kits.append(kit)
    if entrant.figure.rides:
        mount = Kit(entrant.side, "Horse", _ON_A_HORSE, 1.1)
        mount.role, mount.host, mount.counts, kit.mount = MOUNT, entrant.id, False, len(kits)
        mount.stats.move.base, mount.stats.defence.base = 10, 4
        kits.append(mount)
    adjust(kits, entrant)


def name_of_bare(entrant: Entrant) -> str:
    return entrant.figure.name or "Model"


def adjust(kits: list[Kit], entrant: Entrant) -> None:
    """Write what a figure says of itself on to its kit."""
    kit, figure = kits[entrant.id], entrant.figure
    given = vars(figure)
    for name in PLAIN:
        if given.get(name) is not None:
            getattr(kit.stats, name).base = given[name]
    for name in ("wounds", "might", "will", "fate"):
        if given[name] is not None:
            setattr(kit, name, given[name])
    if figure.profile is None:
        kit.hero, kit.heroic_actions = bool(kit.might or kit.will or kit.fate), _ANY_HEROIC
    if isinstance(figure, Target) and figure.mount_defence is not None:
        kits[kit.mount].stats.defence.base = figure.mount_defence
    traits = [*entrant.traits, *[name for name in ("lance", "elven_made") if given[name]]]
    terms: list[Term] = [getattr(kit.traits, name) for name in traits]
    for roll in (kit.rolls.wound_with_strike, kit.rolls.wound_with_shot):
        terms += [roll.reroll_ones] * figure.reroll_wound_ones
        terms += [roll.reroll_failed] * figure.reroll_wounds
    for term in terms:
        term.add("The question", 1, None)
