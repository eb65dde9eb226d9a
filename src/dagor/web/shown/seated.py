"""What the page of any game is told of the viewer's place in it, whatever its rules."""

from collections.abc import Callable
from dataclasses import dataclass

from dagor.web import storage
from dagor.web.shown.refereeing import Throw, throw_of


@dataclass
class Seated:
    revision: int
    viewer: int | None
    """The side whose view this is; null for a spectator."""
    stirred: int
    """An order that was decided on at this revision or a later one still holds."""
    due: bool
    """The computer is playing, and nobody is asked anything until it has."""
    can_undo: bool
    throw: Throw | None
    """The real dice that are awaited, if any."""


def seated_at(
    game: storage.OpenGame, player: int | None, model_name: Callable[[int], str]
) -> Seated:
    """For a player, or else for a spectator."""
    sitting = game.sitting
    own = sitting.own_seats(player)
    return Seated(
        revision=game.row.revision,
        viewer=sitting.side_of(player) if own else None,
        stirred=storage.stirred(game, player),
        due=sitting.is_due(),
        can_undo=bool(own) and storage.can_undo(game, player),
        throw=throw_of(sitting, player, model_name),
    )
