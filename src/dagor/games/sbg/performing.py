"""Offering a feat when its moment comes, and working through its consequences."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from dagor.core.actions import NOBODY, Action
from dagor.core.errors import Illegal
from dagor.games.sbg.feat import PASSED, PENDING, Candidates, Feat
from dagor.games.sbg.model import SPENT, Model
from dagor.games.sbg.sight import sees
from dagor.games.sbg.steps import PASS, BattleDecision, BattleStep, expect
from dagor.games.sbg.table import Table
from dagor.games.sbg.victory import conclude

if TYPE_CHECKING:
    from dagor.games.sbg.battle import Battle

MOST_REPEATS: Final = 20
MOST_WORK: Final = 10_000
"""In one turn: each consequence, and each model that it reaches, counts one."""


def trigger(
    battle: Battle, moment: str, model: Model | None = None, other: Model | None = None
) -> None:
    """Push the feats of a moment: everyone's, or those that answer to one model's doing.

    A feat's target is the `other` model concerned, or failing that the doer.
    """
    setup = battle.table.setup
    if not setup.has_feats:
        return
    places, target = setup.feats_at.get(moment), other or model
    if places is None:
        return
    for place in reversed(places):
        feat = setup.schedule.feats[place]
        if model is None or model.id in feat.by:
            offer(battle, place, feat.bearer if target is None else target.id)


def offer(battle: Battle, place: int, target: int) -> None:
    table = battle.table
    bearer = table.models[table.setup.schedule.feats[place].bearer]
    battle.push(OfferFeat(table.base_of(bearer).side, place, target))


def is_out_of_reach(table: Table, model: Model, by: Model) -> bool:
    """Whether an enemy's powers and special rules cannot be aimed at a model."""
    return model.side != by.side and (
        model.kit.traits.warded.holds(table, model) or table.is_unseen(model, by)
    )


def among(table: Table, candidates: Candidates, bearer: Model, target: Model) -> list[Model]:
    centre = table.base_of(target if candidates.round_target else bearer)
    found = []
    for model_id in candidates.ids:
        model, each = table.models[model_id], candidates.each
        if (
            model.on_table
            and not (candidates.but_target and model is target)
            and centre.is_within(candidates.within, model)
            and (each is None or each.holds(table, model, bearer))
            and (not candidates.in_sight or sees(table, centre, model))
        ):
            found.append(model)
    return found


@final
class OfferFeat(BattleDecision):
    """`use` (model, and target if it picks one); or, if it is optional, `pass`."""

    def __init__(self, side: int, place: int, target: int, repeated: int = 0) -> None:
        self.side = side
        self.place = place
        self.target = target
        self.repeated = repeated

    @property
    def topic(self) -> str:
        return "feats"

    def feat(self, table: Table) -> Feat:
        return table.setup.schedule.feats[self.place]

    def _is_open(self, table: Table) -> bool:
        feat = self.feat(table)
        bearer = table.models[feat.bearer]
        if feat.instead_of_strikes and (bearer.strikes_left == 0 or table.fight is None):
            return False
        return (
            (bearer.on_table or feat.off_table)
            and bearer.will >= feat.will
            and not (feat.brutal and bearer.was_brutal)
            and SPENT + feat.name not in bearer.marks
            and (feat.when is None or feat.when.holds(table, bearer, table.models[self.target]))
        )

    def _uses(self, table: Table) -> list[Action]:
        feat = self.feat(table)
        bearer, pick = table.models[feat.bearer], feat.pick
        if pick is None:
            return [Action("use", bearer.id)]
        return [
            Action("use", bearer.id, model.id)
            for model in among(table, pick, bearer, table.models[self.target])
            if feat.instead_of_strikes or not is_out_of_reach(table, model, bearer)
            if not (feat.brutal and model.kit.traits.spared_brutality.holds(table, model))
        ]

    def run(self, game: Battle) -> None:
        table = game.table
        uses = self._uses(table) if self._is_open(table) else []
        if len(uses) > 1 or (uses and self.feat(table).optional):
            game.ask(self)
        elif uses:
            self._use(game, uses[0].target)

    def options(self, table: Table) -> list[Action]:
        return self._uses(table) + ([Action(PASS)] if self.feat(table).optional else [])

    def answer(self, game: Battle, action: Action) -> None:
        table = game.table
        feat = self.feat(table)
        expect(action, feat.name, ("use", PASS) if feat.optional else ("use",))
        if action.verb != PASS:
            picked = NOBODY if feat.pick is None else action.target
            if picked not in [each.target for each in self._uses(table)]:
                raise Illegal(feat.name, "That model cannot be picked.")
            self._use(game, picked)

    def _use(self, battle: Battle, picked: int) -> None:
        feat = self.feat(battle.table)
        bearer = battle.table.models[feat.bearer]
        if feat.once:
            bearer.mark(SPENT + feat.name, feat.once)
        if feat.instead_of_strikes:
            bearer.strikes_left, bearer.was_brutal = 0, bearer.was_brutal or feat.brutal
        if feat.repeats and self.repeated + 1 < MOST_REPEATS:
            battle.push(OfferFeat(self.side, self.place, self.target, self.repeated + 1))
        if battle.listening and (feat.optional or feat.pick is not None):
            battle.emit("feat", {"model": bearer.id, "target": picked, "name": feat.name})
        battle.push(Perform(self.place, self.target if picked == NOBODY else picked))


@final
class Perform(BattleStep):
    """A feat's consequences in order, from the one numbered `next`."""

    def __init__(self, place: int, target: int, next: int = 0) -> None:
        self.place = place
        self.target = target
        self.next = next

    def run(self, game: Battle) -> None:
        table = game.table
        feat = table.setup.schedule.feats[self.place]
        table.feat_work += 1
        if table.feat_work > MOST_WORK:
            conclude(game, NOBODY, f"The battle is stopped: {feat.name} goes on without end.")
            return
        if self.next == len(feat.consequences):
            return
        consequence = feat.consequences[self.next]
        bearer, target = table.models[feat.bearer], table.models[self.target]
        models = [target if consequence.for_target else bearer]
        if consequence.others is not None:
            models = among(table, consequence.others, bearer, target)
        table.feat_work += len(models)
        game.push(Perform(self.place, self.target, self.next + 1))
        for model in reversed(models):
            if consequence.when is None or consequence.when.holds(table, model, bearer):
                if consequence.mount_too and model.mounted:
                    game.push(Befall(self.place, self.next, model.mount, self.target))
                game.push(Befall(self.place, self.next, model.id, self.target))


@final
class Befall(BattleStep):
    """One consequence for one model: first any trial, and then, once `tried`, the outcome."""

    def __init__(
        self, place: int, number: int, model: int, target: int, tried: bool = False
    ) -> None:
        self.place = place
        self.number = number
        self.model = model
        self.target = target
        self.tried = tried

    def run(self, game: Battle) -> None:
        table = game.table
        feat, model = table.setup.schedule.feats[self.place], table.models[self.model]
        consequence = feat.consequences[self.number]
        trial = consequence.trial
        if trial is not None and self.tried:
            if not trial.was_passed(table):
                return
        elif trial is not None:
            if model.lost:
                return
            depth = len(game.steps)
            result = trial.begin(game, model)
            if result == PENDING:
                again = Befall(self.place, self.number, self.model, self.target, True)
                game.steps.insert(depth, again)
            if result != PASSED:
                return
        bearer, target = table.models[feat.bearer], table.models[self.target]
        consequence.outcome.befall(game, model, bearer, target)
