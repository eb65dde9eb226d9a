"""What a side is playing for, read from the scenario's victory conditions."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec

from dagor.games.sbg import conditions
from dagor.games.sbg.area import Area
from dagor.games.sbg.circumstances import Bears, InParty
from dagor.games.sbg.conditions import AllOf, Between, Condition, Count, InArea, Not, Number
from dagor.games.sbg.kit import COMMANDER, CREW, HOWDAH, MOUNT, Kit
from dagor.games.sbg.model import Model
from dagor.games.sbg.setup import Setup
from dagor.games.sbg.table import Table

_SPARED: Final = 0.01
A_FEW: Final = 7
"""A condition on this many models or fewer makes each of them matter in person."""


@final
class Errand:
    """An object that a side wants inside an area, or out of it."""

    def __init__(self, thing: int, area: Area, inside: bool) -> None:
        self.thing = thing
        self.area = area
        self.inside = inside


@final
class Meeting:
    def __init__(self, milestone: int, first: int, second: int) -> None:
        self.milestone = milestone
        self.first = first
        self.second = second


@final
class Goals:
    def __init__(self, setup: Setup, side: int) -> None:
        self.side = side
        self.to_destroy = 0
        """How many objectives it wants destroyed."""
        self.to_keep = 0
        """How many objectives it wants left standing."""
        self.burns = False
        self.douses = False
        self.runners: list[int] = []
        """Its own models that it wants off the board."""
        self.chased: list[int] = []
        """The enemy's that it wants kept on."""
        self.waits_for: dict[int, list[int]] = {}
        """Runners who must not leave until one of some others has."""
        self.ground: list[Area] = []
        self.errands: list[Errand] = []
        self.meetings: list[Meeting] = []
        self.prized: list[str] = []
        """The parties on whose members' lives the result hangs."""
        self.treasures: list[int] = []
        """The objects that must be carried off."""
        self.matchups: object = None
        """What each charge is worth to it, once that has been worked out."""
        self._kits = setup.kits
        self._objectives = len(setup.objectives)
        self._weights = [1.0 for _ in setup.kits]
        self._decisive: list[int] = []
        self._read_setup(setup)
        self.spared = self._whose_loss_only_draws(setup)
        self.hunted = [
            each
            for each in self._decisive
            if setup.kits[each].side != side and each not in self.spared
        ]
        self._worth = vec[float]([self._worth_of(at, kit) for at, kit in enumerate(setup.kits)])
        self._vital = vec[bool]([weight > 2.0 for weight in self._weights])

    def _read_setup(self, setup: Setup) -> None:
        victory, side = setup.victory, self.side
        for clause in victory.wins + [each for part in victory.contests for each in part.wins]:
            self._read(clause.when, clause.side == side, len(victory.contests) == 0)
            if clause.side != side:
                self._read_order_of_leaving(clause.when)
        for clause in victory.at_best_a_draw:
            self._read(clause.when, clause.side != side, False)
        for owner, awards in enumerate(victory.awards):
            for award in awards:
                self._read_award(award.number, (award.points > 0) == (owner == side))
        if setup.schedule.twists:
            self.to_destroy, self.to_keep = 0, 0
        for index, milestone in enumerate(setup.schedule.milestones):
            count = milestone.number if isinstance(milestone, Between) else None
            near = count.each if isinstance(count, Count) else None
            if isinstance(count, Count) and isinstance(near, conditions.Near) and near.each is None:
                self.meetings.append(Meeting(index, count.ids[0], near.ids[0]))
        self.meetings = [each for each in self.meetings if setup.kits[each.first].side == side]

    def _read_award(self, number: Number, more: bool) -> None:
        """Points make a model worth more, but never so much that it hides."""
        if isinstance(number, Count) and not number.ids:
            return
        before = list(self._weights)
        self._read_number(number, more, 1, False)
        self._weights = [max(was, min(self._weights[at], 1.4)) for at, was in enumerate(before)]

    def quarry(self, table: Table) -> list[int]:
        """The enemies that it hunts as things stand."""
        if not (self.prized or self.treasures):
            return self.hunted
        return [
            m.id for m in table.models if m.on_table and m.side != self.side and self.is_vital(m)
        ]

    def _whose_loss_only_draws(self, setup: Setup) -> list[int]:
        """The enemies whose fall would end the battle, when no win of ours asks for it."""
        victory = setup.victory
        wanted = [m for each in victory.wins if each.side == self.side for m in _fallen(each.when)]
        enders = [model for ending in victory.ends for model in _fallen(ending)]
        return [
            model
            for draw in victory.draws
            for model in _fallen(draw.when)
            if model in enders and model not in wanted and setup.kits[model].side != self.side
        ]

    def _read(self, condition: Condition, wanted: bool, decisive: bool) -> None:
        if isinstance(condition, AllOf):
            for part in condition.parts:
                self._read(part, wanted, decisive)
        elif isinstance(condition, Not):
            self._read(condition.part, not wanted, decisive)
        elif isinstance(condition, conditions.More):
            self._read_number(condition.of, wanted, 1, decisive)
            self._read_number(condition.than, not wanted, 1, decisive)
        elif isinstance(condition, Between):
            rising = condition.at_least > 0
            threshold = condition.at_least if rising else condition.at_most + 1
            self._read_number(condition.number, rising == wanted, threshold, decisive)

    def _read_number(self, number: Number, more: bool, threshold: int, decisive: bool) -> None:
        if isinstance(number, conditions.Destroyed):
            if more:
                self.to_destroy = max(self.to_destroy, threshold)
            else:
                self.to_keep = max(self.to_keep, self._objectives - threshold + 1)
        elif isinstance(number, conditions.Burning):
            self.burns, self.douses = more, not more
        elif isinstance(number, conditions.Holding):
            for part in number.parts:
                self._read(part, more, decisive)
        elif isinstance(number, Count):
            self._read_count(number, more, decisive)

    def _read_count(self, count: Count, more: bool, decisive: bool) -> None:
        ids, each = count.ids, count.each
        ours = self._kits[ids[0]].side == self.side
        place = each.part if isinstance(each, Not) else each
        if isinstance(place, InArea):
            if self._kits[ids[0]].is_object:
                self.errands.append(Errand(ids[0], place.area, more == (place is each)))
            elif ours and more and not [a for a in self.ground if _is_same(a, place.area)]:
                self.ground.append(place.area)
            return
        if isinstance(each, InParty):
            self.prized.append(each.party)
            return
        if isinstance(each, Bears):
            self.treasures = each.ids
            self.runners += ids if ours else []
            return
        if count.status == conditions.EXITED and more == ours:
            movers = self.runners if ours else self.chased
            movers += [model for model in ids if model not in movers and self._kits[model].exits]
        if len(ids) <= A_FEW:
            for model in ids:
                self._weights[model] = max(self._weights[model], 3.0 if len(ids) <= 3 else 1.7)
                if decisive and model not in self._decisive:
                    self._decisive.append(model)

    def _read_order_of_leaving(self, condition: Condition) -> None:
        """An enemy win for some of ours having left while others have not makes the first wait."""
        first: list[int] = []
        last: list[int] = []
        for part in condition.parts if isinstance(condition, AllOf) else []:
            count = part.number if isinstance(part, Between) else None
            if (
                isinstance(part, Between)
                and isinstance(count, Count)
                and count.status == conditions.EXITED
            ):
                (last if part.at_least > 0 else first).extend(count.ids)
        for model in last if first else []:
            self.waits_for[model] = first

    def _worth_of(self, model_id: int, kit: Kit) -> float:
        if model_id in self.spared:
            return _SPARED
        if kit.role == MOUNT or kit.role == HOWDAH:
            return 0.7 * self._weights[kit.host] / kit.wounds
        if kit.role == COMMANDER or kit.role == CREW:
            return (
                (1.0 + kit.points / 12.0)
                / kit.wounds
                * max(self._weights[model_id], self._weights[kit.host])
            )
        expendable = kit.returns_on > 0 and self._weights[model_id] == 1.0
        return (
            (1.0 + kit.points / 12.0)
            / kit.wounds
            * (0.6 if expendable else self._weights[model_id])
        )

    def is_vital(self, model: Model) -> bool:
        """Whether the result hangs on this model's life."""
        if self.prized or self.treasures:
            return (
                model.burden in self.treasures
                or len([p for p in model.parties if p in self.prized]) > 0
            )
        return self._vital[model.id]

    def worth(self, model: Model) -> float:
        """What one wound on a model matters, with a plain warrior at about 1.5."""
        return self._worth[model.id]


def _fallen(condition: Condition) -> list[int]:
    """The models whose loss a condition counts."""
    if isinstance(condition, AllOf):
        return [model for part in condition.parts for model in _fallen(part)]
    if isinstance(condition, Not):
        return _fallen(condition.part)
    count = condition.number if isinstance(condition, Between) else None
    return count.ids if isinstance(count, Count) and count.status == conditions.LOST else []


def _is_same(one: Area, other: Area) -> bool:
    return one.marker == other.marker and [(z.west, z.south, z.reach) for z in one.fixed] == [
        (z.west, z.south, z.reach) for z in other.fixed
    ]


def goals_of(setup: Setup, side: int) -> Goals:
    found = setup.studies.get(f"goals {side}")
    if not isinstance(found, Goals):
        found = setup.studies[f"goals {side}"] = Goals(setup, side)
    return found
