"""A side that has conceded leaves the table, and two or more others fight on."""

from __future__ import annotations

from collections.abc import Collection

from dagor.battles import endings
from dagor.core.actions import NOBODY
from dagor.games.sbg import casualties
from dagor.games.sbg.battle import Battle
from dagor.games.sbg.model import Model
from dagor.games.sbg.placing import PlaceModels
from dagor.games.sbg.refereeing import Ruling, is_a_lull
from dagor.games.sbg.steps import tell
from dagor.games.sbg.victory import points_of


class Withdrawal(Ruling):
    """Its models flee, with those who have still to come on, and its points are forfeit."""

    def __init__(self, battle: Battle, sides: Collection[int]) -> None:
        super().__init__(battle)
        self._sides = sides

    def is_due(self) -> bool:
        """Like a referee, it waits until no move, shot, fight or placing is half done."""
        steps = [*self.battle.steps, self.battle.decision]
        placing = self.table.turn == 0 or any(isinstance(step, PlaceModels) for step in steps)
        return not placing and is_a_lull(self.battle) and bool(self._leavers())

    def _leavers(self) -> list[Model]:
        return [
            model
            for model in self.table.models
            if model.kit.side in self._sides and model.host == NOBODY and not model.kit.is_object
            if model.on_table or (model.kit.counts and not (model.lost or model.exited))
        ]

    def change(self) -> None:
        battle, table = self.battle, self.table
        for model in self._leavers():
            if model.on_table:
                casualties.drop_burden(battle, model)
                casualties.leave(battle, model, True)
                continue
            for each in [model, *(table.models[part] for part in model.aboard)]:
                each.fled, each.submerged, each.waiting_at = True, False, NOBODY
                if each.id != model.mount:
                    tell(battle, "fled", each)
        for side in self._sides if table.setup.victory.scored_as else []:
            table.banked[side] -= points_of(table, side)

    def deny_victory(self) -> None:
        """A scenario may give the win to a side that has no models, but not to one that gave up."""
        battle, winner = self.battle, self.table.winner
        if winner not in self._sides:
            return
        for event in battle.take_events():
            if event["kind"] != "result":
                battle.emit(event["kind"], event)
        name = self.table.setup.sides[winner].name
        endings.end(battle, NOBODY, f"{name} would have won, but had conceded.")
