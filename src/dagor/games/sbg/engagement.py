"""Becoming Engaged, over a barrier or not, and ceasing to be."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from dagor.core.actions import NOBODY
from dagor.core.geometry import FAR, Edge, heading
from dagor.games.sbg.board import Piece
from dagor.games.sbg.model import CONTACT, CONTROL_ZONE, Model
from dagor.games.sbg.pairing import PairFights
from dagor.games.sbg.table import MOVE, Table
from dagor.games.sbg.works import LADDER

if TYPE_CHECKING:
    from dagor.games.sbg.battle import Battle

HEIGHT_COVER: Final = 4
BATTLEMENT_COVER: Final = 5
NO_COVER: Final = 1
"""Of a fight from a siege tower's ramp, which is across a barrier only in that nobody gives way."""
_LADDER_REACH: Final = 7.0


def is_cavalry(table: Table, model: Model) -> bool:
    traits = model.kit.traits
    if model.mounted:
        return not traits.borne.holds(table, model)
    return traits.charges_as_cavalry.holds(table, model)


def defended_barrier(
    table: Table, defender: Model, attacker: Model, x: float, y: float
) -> Piece | None:
    """A barrier that a model defends against an attacker at a point on its other side."""
    if defender.prone or defender.kit.war_beast or attacker.kit.war_beast:
        return None
    way = heading(x - defender.x, y - defender.y)
    for piece in table.board.solids.around(defender.x, defender.y, defender.radius + CONTACT):
        if (
            attacker.stature / 2.0 <= piece.bar < 0.9 * defender.height
            and not piece.has_top
            and piece.shape.distance(defender.x, defender.y) <= defender.radius + CONTACT
            and piece.shape.run_to(defender.x, defender.y, way.x, way.y, 0.0) < FAR
        ):
            return piece
    return None


def _longest_edge(piece: Piece) -> Edge:
    longest = piece.shape.edges[0]
    for edge in piece.shape.edges:
        if edge.length > longest.length:
            longest = edge
    return longest


def defended_doorway(table: Table, defender: Model, attacker: Model) -> Piece | None:
    """A doorway that a model stands in, leaving an attacker no room to pass on either hand."""
    if defender.prone or defender.kit.war_beast or attacker.kit.war_beast:
        return None
    for piece in table.board.doorways:
        if piece.shape.distance(defender.x, defender.y) < defender.radius:
            sill = _longest_edge(piece)
            along = (defender.x - sill.x) * sill.ux + (defender.y - sill.y) * sill.uy
            if max(along, sill.length - along) - defender.radius < 2.0 * attacker.radius:
                return piece
    return None


def _is_held_at_a_door(table: Table, attacker: Model, defender: Model) -> bool:
    """Whether all who are Engaged with a doorway's defender would be on one side of it."""
    doorway = defended_doorway(table, defender, attacker)
    if doorway is None:
        return False
    sill = _longest_edge(doorway)
    outside = (attacker.x - defender.x) * sill.uy > (attacker.y - defender.y) * sill.ux
    for foe in foes(table, defender):
        beyond = (foe.x - defender.x) * sill.uy > (foe.y - defender.y) * sill.ux
        if foe.across != defender.id or beyond != outside:
            return False
    return True


def barrier_cover(table: Table, attacker: Model, defender: Model, x: float, y: float) -> int:
    """The In The Way roll if an attacker at a point would fight over a barrier or up a height."""
    gap = defender.gap_from(x, y, attacker.radius)
    if attacker.climbing != NOBODY:
        return BATTLEMENT_COVER if table.works[attacker.ladder].plan.kind == LADDER else NO_COVER
    if defender.level > attacker.level and not attacker.is_level_with(defender):
        return HEIGHT_COVER if gap <= CONTROL_ZONE else 0
    doorway = defended_doorway(table, defender, attacker) if gap <= CONTACT else None
    if doorway is not None:
        return doorway.cover
    piece = defended_barrier(table, defender, attacker, x, y) if gap <= CONTROL_ZONE else None
    touches = piece is not None and piece.shape.distance(x, y) <= attacker.radius + CONTACT
    return piece.cover if piece is not None and touches else 0


def engage(table: Table, model: Model, target: Model | None) -> None:
    """Engage a model with every enemy that it touches, and with a target beyond a barrier."""
    touched = table.enemies_touching(model)
    if table.board.doorways and target is not None and touched == [target]:
        touched = [] if _is_held_at_a_door(table, model, target) else touched
    for enemy in touched:
        enemy.engaged, enemy.screened = True, False
        model.engaged = True
        model.charged_cavalry = model.charged_cavalry or is_cavalry(table, enemy)
    if target is not None and target not in touched:
        target.screened = target.screened or not target.engaged
        model.across, model.engaged, target.engaged = target.id, True, True


def foes(table: Table, model: Model) -> list[Model]:
    """The enemies that a model is Engaged with."""
    high = len(table.works) > 0 and model.level + model.climbed > 0.0
    return [
        other
        for other in table.enemies_within(_LADDER_REACH if high else CONTROL_ZONE + CONTACT, model)
        if other.engaged
        and (
            other.across == model.id
            or model.across == other.id
            or (model.touches(other) and model.is_level_with(other))
        )
    ]


def disengage(battle: Battle, model: Model) -> None:
    """Take a model out of whatever fight it is in, before it is removed or carried off."""
    table = battle.table
    if not model.engaged:
        return
    current = table.fight
    others = foes(table, model)
    model.engaged, model.screened, model.across = False, False, NOBODY
    for other in others:
        if other.across == model.id:
            other.across = NOBODY
    if table.phase == MOVE:
        for other in others:
            other.engaged = len(foes(table, other)) > 0
        return
    for fight in [fight for fight in table.fights if model.id in fight.fighters]:
        fight.fighters.remove(model.id)
        if len({table.models[fighter].side for fighter in fight.fighters}) < 2:
            table.fights.remove(fight)
            if current is None:
                battle.push(PairFights())
            else:
                for fighter in fight.fighters:
                    table.models[fighter].engaged = fighter in current.fighters
