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
from dagor.games.sbg.text.wording import listed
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
        """A scenario may give the win to a side that has no models, but not to one that gave up.

        A battle that goes by points is settled among the others.
        """
        table, sides = self.table, self.table.setup.sides
        scored_as = table.setup.victory.scored_as
        if table.over and scored_as and table.reason.startswith(f"{scored_as}: "):
            scores = [points_of(table, side) for side in range(len(sides))]
            stayed = [side for side in range(len(sides)) if side not in self._sides]
            best = max(scores[side] for side in stayed)
            leaders = [side for side in stayed if scores[side] == best]
            winner = leaders[0] if len(leaders) == 1 else NOBODY
            if winner != table.winner:
                names = listed([sides[side].name for side in sorted(self._sides)])
                self._overrule(winner, f"{table.reason} {names} had conceded.", scores)
        elif table.winner in self._sides:
            self._overrule(NOBODY, f"{sides[table.winner].name} would have won, but had conceded.")

    def _overrule(self, winner: int, reason: str, scores: list[int] | None = None) -> None:
        for event in self.battle.take_events():
            if event["kind"] != "result":
                self.battle.emit(event["kind"], event)
        endings.end(self.battle, winner, reason, scores)
