"""The conditions that ask about parties, burdens, sight, and how the sides stand."""

from __future__ import annotations

from typing import final

from dagor.games.sbg.conditions import Condition
from dagor.games.sbg.model import Model
from dagor.games.sbg.sight import sees
from dagor.games.sbg.table import Table


@final
class InParty(Condition):
    def __init__(self, party: str) -> None:
        self.party = party

    def holds(self, table: Table, model: Model | None, target: Model | None) -> bool:
        return model is not None and self.party in model.parties


@final
class Bears(Condition):
    """It carries one of some objects, or left the board with it."""

    def __init__(self, ids: list[int]) -> None:
        self.ids = ids

    def holds(self, table: Table, model: Model | None, target: Model | None) -> bool:
        return model is not None and model.burden in self.ids


@final
class Sees(Condition):
    """It has a line of sight to another of some models."""

    def __init__(self, ids: list[int]) -> None:
        self.ids = ids

    def holds(self, table: Table, model: Model | None, target: Model | None) -> bool:
        if model is not None:
            for other_id in self.ids:
                other = table.models[other_id]
                if other is not model and other.on_table and sees(table, model, other):
                    return True
        return False


@final
class DiesForPoints(Condition):
    def holds(self, table: Table, model: Model | None, target: Model | None) -> bool:
        return model is not None and not model.kit.traits.dies_for_no_points.holds(table, model)


@final
class IsBroken(Condition):
    """One of some sides is Broken, or has the losses that will break it as the next turn opens."""

    def __init__(self, sides: list[int]) -> None:
        self.sides = sides

    def holds(self, table: Table, model: Model | None, target: Model | None) -> bool:
        for side in self.sides:
            if table.broken[side] or table.losses(side) >= table.break_point(side):
                return True
        return False


@final
class IsReduced(Condition):
    """Some side has no more than one in so many `parts` of its models alive."""

    def __init__(self, sides: list[list[int]], parts: int) -> None:
        self.sides = sides
        self.parts = parts

    def holds(self, table: Table, model: Model | None, target: Model | None) -> bool:
        for ids in self.sides:
            if len([each for each in ids if not table.models[each].lost]) <= len(ids) // self.parts:
                return True
        return False


@final
class PriorityTied(Condition):
    def holds(self, table: Table, model: Model | None, target: Model | None) -> bool:
        return table.priority_tied
