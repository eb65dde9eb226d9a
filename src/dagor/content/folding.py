"""Compiling conditions. What cannot change in play is settled here, so play pays nothing for it."""

from __future__ import annotations

from collections.abc import Iterator
from copy import copy
from typing import TypeVar

from dagor.content import vocabulary
from dagor.content.muster import Recruit
from dagor.content.names import Catalogue
from dagor.content.schema import ScenarioSpec
from dagor.content.selection import Selection
from dagor.content.vocabulary import Schema, Selector, When
from dagor.core.errors import BadInput
from dagor.games.sbg import circumstances, conditions
from dagor.games.sbg.conditions import Condition
from dagor.games.sbg.kit import MOUNT
from dagor.games.sbg.model import CONTACT

PartT = TypeVar("PartT")
Folded = Condition | bool
ANYWHERE = 1000.0
_AGAINST = 0.25
_DEAD = (conditions.SLAIN, conditions.LOST, conditions.DEATHS)

ABOUT_A_MODEL = (
    "is_", "state", "in_", "near", "slew", "fewer_kills_than", "might", "will", "declared",
    "target", "target_state", "target_within", "target_slew", "target_near",
    "party", "bears", "sees", "marked", "wounds", "short_of", "on_terrain", "of_target", "of_mount",
)  # fmt: skip


def reach(inches: float) -> float:
    return max(float(inches), CONTACT)


def all_of(parts: list[Folded]) -> Folded:
    if any(part is False for part in parts):
        return False
    varying = [part for part in parts if isinstance(part, Condition)]
    return conditions.AllOf(varying) if len(varying) > 1 else varying[0] if varying else True


def negated(part: Folded) -> Folded:
    return conditions.Not(part) if isinstance(part, Condition) else not part


def kept(folded: Folded) -> Condition | None:
    """As the referee holds a condition: None if it always holds."""
    if isinstance(folded, Condition):
        return folded
    return None if folded else conditions.Not(conditions.AllOf([]))


def parts_in(kind: type[PartT], whole: object) -> Iterator[PartT]:
    """Every part of one kind, however deep. A selector's own parts are not looked into."""
    if isinstance(whole, kind):
        yield whole
    if isinstance(whole, Schema | list) and not isinstance(whole, Selector):
        for inner in whole if isinstance(whole, list) else dict(whole).values():
            yield from parts_in(kind, inner)


class Folder:
    def __init__(self, spec: ScenarioSpec, selection: Selection) -> None:
        self._selection = selection
        self._milestones = Catalogue("milestone", spec.milestones)
        self._objectives = len(spec.objectives) + sum(bool(p.objective) for p in spec.board.terrain)
        self._riders = {each.host for each in selection.recruits if each.role == MOUNT}
        self._unrewarding: set[int] = set()

    def for_points(self, unrewarding: set[int]) -> Folder:
        """The same for awards, given the models whose death a rule may make worth nothing."""
        scorer = copy(self)
        scorer._unrewarding = unrewarding
        return scorer

    def of_battle(self, when: When) -> Condition:
        """A scenario's condition on the battle as a whole."""
        for who in parts_in(Selector, when):
            self._selection.require_match(who)
        folded = self.fold(when, None)
        if not isinstance(folded, Condition):
            raise BadInput("Nothing that happens in the battle changes this condition.")
        return folded

    def fold(self, when: When | None, subject: Recruit | None, shared: bool = False) -> Folded:
        """A condition on `subject`; or, if `shared`, on any of several models like it."""
        if when is None:
            return True
        parts = [self.fold(part, subject, shared) for part in when.all]
        if subject is not None:
            parts += self._on_model(when, subject, shared)
        elif any(getattr(when, key) is not None for key in ABOUT_A_MODEL):
            raise BadInput("There is no model here for this to be about: put it in a `count`.")
        parts += self._on_battle(when, subject)
        if when.any:
            parts.append(
                negated(all_of([negated(self.fold(p, subject, shared)) for p in when.any]))
            )
        if when.not_ is not None:
            parts.append(negated(self.fold(when.not_, subject, shared)))
        return all_of(parts)

    def each(self, when: When | None, ids: list[int]) -> Condition | None:
        """What each of several models must meet."""
        return kept(self.fold(when, self._selection.recruits[ids[0]], shared=True) if ids else True)

    def _on_model(self, when: When, subject: Recruit, shared: bool) -> Iterator[Folded]:
        def models(who: Selector) -> list[int]:
            return self._selection.models(who, subject)

        if when.is_ is not None:
            yield conditions.Among(models(when.is_)) if shared else subject.id in models(when.is_)
        if when.state == "mounted" and not shared and subject.id not in self._riders:
            yield False
        for state, of_target in ((when.state, False), (when.target_state, True)):
            if state is not None:
                yield conditions.InState(state.replace("-", "_"), of_target)
        for victims, of_target in ((when.slew, False), (when.target_slew, True)):
            if victims is not None:
                yield bool(models(victims)) and conditions.Slew(models(victims), of_target)
        if when.target is not None:
            yield bool(models(when.target)) and conditions.TargetAmong(models(when.target))
        if when.target_within is not None:
            yield conditions.TargetWithin(reach(when.target_within))
        if (rival := when.fewer_kills_than) is not None:
            yield bool(models(rival)) and conditions.FewerKills(models(rival))
        for store, left in (("might", when.might), ("will", when.will)):
            if left is not None:
                yield conditions.Left(store, left.at_least, left.at_most)
        if when.declared is not None:
            yield conditions.Declared(when.declared)
        if when.marked is not None:
            yield conditions.Marked(when.marked)
        if when.party is not None:
            yield circumstances.InParty(self._selection.party(when.party))
        if when.bears is not None:
            yield circumstances.Bears(models(when.bears))
        if when.sees is not None:
            yield circumstances.Sees(models(when.sees))
        if when.wounds is not None:
            yield conditions.Left("wounds", when.wounds.at_least, when.wounds.at_most)
        if when.short_of is not None:
            yield conditions.Left(when.short_of)
        if when.on_terrain is not None:
            yield conditions.OnTerrain(when.on_terrain, _AGAINST)
        if when.of_target is not None:
            part = self.fold(when.of_target, subject, shared=True)
            yield conditions.OfTarget(part) if isinstance(part, Condition) else part
        if when.of_mount is not None:
            yield conditions.OfMount(kept(self.fold(when.of_mount, subject, shared=True)))
        if when.in_ is not None:
            yield conditions.InArea(self._selection.area(when.in_))
        if (near := when.near) is not None:
            others = [
                each for each in models(near.who) if shared or near.at_home or each != subject.id
            ]
            yield self._near(near, others)
        if (near := when.target_near) is not None:
            found = self._near(near, models(near.who))
            yield isinstance(found, Condition) and conditions.OfTarget(found)

    def _near(self, near: vocabulary.Near, ids: list[int]) -> Folded:
        if near.at_home:
            return bool(ids) and conditions.NearHome(ids, reach(near.within))
        return len(ids) >= near.at_least and conditions.Near(
            ids,
            reach(near.within),
            near.at_least,
            self.each(near.each, ids),
            near.fallen,
            near.after_moving,
        )

    def _on_battle(self, when: When, viewer: Recruit | None) -> Iterator[Folded]:
        for bounds, number in (
            (when.turn, conditions.Turn()),
            (when.destroyed and when.destroyed.of(self._objectives), conditions.Destroyed()),
            (when.burning, conditions.Burning()),
        ):
            if bounds is not None:
                yield conditions.Between(number, bounds.at_least, bounds.at_most)
        if (count := when.count) is not None:
            tally = self.tally(count, viewer)
            count = count.of(len(tally.ids))
            between = conditions.Between(tally, count.at_least, count.at_most)
            yield between if tally.ids else count.at_least == 0
        if (more := when.more) is not None:
            yield conditions.More(self._amount(more.of, viewer), self._amount(more.than, viewer))
        if when.reached is not None:
            yield conditions.Reached(self.milestone(when.reached))
        if when.broken is not None:
            yield circumstances.IsBroken(self._selection.sides(when.broken, viewer))
        if when.reduced is not None:
            recruits = self._selection.recruits
            sides = [
                [m.id for m in recruits if m.counts and m.side == side]
                for side in self._selection.sides("any", None)
            ]
            yield circumstances.IsReduced(sides, vocabulary.PARTS[when.reduced])
        if when.priority_tied:
            yield circumstances.PriorityTied()

    def milestone(self, name: str) -> int:
        return self._milestones.all().index(self._milestones.find(name))

    def tally(self, tally: vocabulary.Tally, viewer: Recruit | None) -> conditions.Count:
        """Parts of a model, such as a beast's commander, are counted only when named."""
        recruits = self._selection.recruits
        ids = self._selection.models(tally.who, viewer)
        ids = [
            each
            for each in ids
            if recruits[each].counts or tally.who.profile or tally.who.own_mount
        ]
        test = self.each(tally.each, ids)
        if tally.status in _DEAD and self._unrewarding.intersection(ids):
            test = kept(all_of([test or True, circumstances.DiesForPoints()]))
        return conditions.Count(ids, tally.status, test)

    def _amount(self, amount: vocabulary.Amount, viewer: Recruit | None) -> conditions.Number:
        if amount.count is not None:
            return self.tally(amount.count, viewer)
        return conditions.Holding([self.of_battle(part) for part in amount.holding or []])
