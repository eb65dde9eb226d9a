"""Falling, being wounded and being lost, and the tests of morale that follow a loss."""

from __future__ import annotations

from typing import TYPE_CHECKING

from dagor.core.actions import NOBODY
from dagor.games.sobh import morale
from dagor.games.sobh.fighter import FLED, SLAIN, Fighter
from dagor.games.sobh.profile import LONG, WORST_QUALITY
from dagor.games.sobh.steps import tell

if TYPE_CHECKING:
    from dagor.games.sobh.skirmish import Skirmish


def knock_down(game: Skirmish, fighter: Fighter) -> None:
    if not fighter.base.prone:
        fighter.base.prone = True
        tell(game, "fell", fighter)


def stand_up(game: Skirmish, fighter: Fighter) -> None:
    fighter.base.prone = False
    tell(game, "stood", fighter)


def weaken(game: Skirmish, fighter: Fighter, steps: int, by: int) -> None:
    fighter.quality += steps
    if fighter.quality > WORST_QUALITY:
        remove(game, fighter, SLAIN, by)
    else:
        tell(game, "wounded", fighter, by=by, quality=fighter.quality)


def remove(
    game: Skirmish, fighter: Fighter, how: str, by: int = NOBODY, gruesome: bool = False
) -> None:
    table = game.table
    table.lift(fighter)
    fighter.lost, fighter.actions = how, 0
    if by != NOBODY and how != FLED:
        table.fighters[by].kills += 1
    tell(game, FLED if how == FLED else SLAIN, fighter, by=by, how=how, gruesome=gruesome)
    for treasure, bearer in enumerate(table.bearers):
        if bearer == fighter.id:
            table.bearers[treasure] = NOBODY
            if how != FLED:
                table.lying[treasure] = fighter.id
                tell(game, "dropped", fighter, treasure=treasure)
    table.setup.script.judge(game)
    if not table.over:
        table.setup.script.after_loss(game, fighter)
        _shake(game, fighter, gruesome)


def _shake(game: Skirmish, lost: Fighter, gruesome: bool) -> None:
    table, side = game.table, lost.side
    friends = table.forces[side]
    if side not in table.halved and 2 * len(friends) <= len(table.warband(side)):
        table.halved.append(side)
        morale.test(game, friends, morale.HALVED)
    if lost.profile.leader:
        morale.test(game, friends, morale.LEADERLESS)
    if gruesome:
        near = [each for each in friends if each.base.is_within(LONG, lost.base)]
        morale.test(game, [each for each in near if not each.profile.fearless], morale.GRUESOME)
