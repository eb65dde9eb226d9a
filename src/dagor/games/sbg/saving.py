"""Suffering wounds, one at a time: saves, then Fate, then the harm itself."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from dagor.core.actions import NOBODY, Action
from dagor.core.dice import d3
from dagor.core.errors import Illegal
from dagor.games.sbg import afflictions, casualties, courage, feat, profile
from dagor.games.sbg.kit import MOUNT
from dagor.games.sbg.model import CONTACT, Model
from dagor.games.sbg.performing import trigger
from dagor.games.sbg.rolls import Attempt, roll_plain, spend
from dagor.games.sbg.steps import PASS, BattleDecision, BattleStep, expect
from dagor.games.sbg.table import Table
from dagor.games.sbg.terms import NO_RULES

if TYPE_CHECKING:
    from dagor.games.sbg.battle import Battle

FATE_SAVES_ON: Final = 4
D3: Final = "d3"
TWO: Final = "two"
SLAYS: Final = "slays"
SNARES: Final = "snares"
"""It paralyses, and takes no Wound."""


def _will_for_fate(table: Table, model: Model) -> int:
    return profile.will(table, model) if model.kit.traits.will_as_fate.holds(table, model) else 0


def fate_payer(table: Table, model: Model) -> Model | None:
    if model.fate > 0 or _will_for_fate(table, model) > 0:
        return model
    for friend in table.bearers("lends_fate") if model.kit.hero else []:
        lends = friend.fate > 0 and friend.kit.traits.lends_fate.holds(table, friend, model)
        if lends and friend.is_within(CONTACT, model):
            return friend
    rider = table.base_of(model)
    shares = model.kit.role == MOUNT and rider.kit.traits.fate_for_mount.holds(table, rider)
    return rider if shares and rider.fate > 0 else None


def fate_left(table: Table, model: Model) -> int:
    """The most Fate that could be spent on a model's wounds."""
    shared = model.kit.role == MOUNT and model.host != NOBODY
    return model.fate + _will_for_fate(table, model) + (table.base_of(model).fate if shared else 0)


@final
class Suffer(BattleStep):
    """`potency` is what an unsaved wound does, if more than take one Wound."""

    def __init__(
        self, model: int, attacker: int, unsaved: int, potency: str, magical: bool = False
    ) -> None:
        self.model = model
        self.attacker = attacker
        self.unsaved = unsaved
        self.magical = magical
        self.potency = potency

    def run(self, game: Battle) -> None:
        table = game.table
        model = table.models[self.model]
        if not model.in_play:
            return
        if self.unsaved > 1:
            game.push(
                Suffer(self.model, self.attacker, self.unsaved - 1, self.potency, self.magical)
            )
        if self.attacker != NOBODY:
            trigger(game, feat.DRAWS_BLOOD, table.models[self.attacker], model)
        traits = model.kit.traits
        shrug = 0 if self.magical else traits.shrugs_off_blows.of(table, model)
        own = traits.shrugs_off_wounds.of(table, model)
        for needed in [own, traits.ignores_wounds.of(table, model), shrug]:
            if needed and roll_plain(game, "ignore-wound", model, needed) >= needed:
                return
        for twist in table.setup.schedule.twists:
            if self.attacker != NOBODY:
                twist.on_wound(game, table.models[self.attacker], model)
        game.push(OfferFate(table.base_of(model).side, model.id, self.attacker, self.potency))


@final
class OfferFate(BattleDecision):
    """A hero may meet a wound with `fate`, one point at a time, or `pass`."""

    def __init__(self, side: int, model: int, attacker: int, potency: str) -> None:
        self.side = side
        self.model = model
        self.attacker = attacker
        self.potency = potency

    @property
    def topic(self) -> str:
        return "fate"

    def run(self, game: Battle) -> None:
        model = game.table.models[self.model]
        if not model.in_play:  # A feat has slain it since its last roll for Fate.
            return
        if fate_payer(game.table, model) is not None:
            game.ask(self)
        else:
            game.push(TakeWound(self.model, self.attacker, self.potency))

    def options(self, table: Table) -> list[Action]:
        return [Action("fate", self.model), Action(PASS)]

    def answer(self, game: Battle, action: Action) -> None:
        expect(action, "Fate", ("fate", PASS))
        payer = fate_payer(game.table, game.table.models[self.model])
        if action.verb == PASS or payer is None:
            game.push(TakeWound(self.model, self.attacker, self.potency))
        else:
            if payer.fate == 0:
                game.push(casualties.CheckWill(payer.id))
            game.push(AfterFate(self.side, self.model, self.attacker, self.potency))
            game.push(RollFate(payer.id))
            spend(game, payer, "fate" if payer.fate > 0 else "will", 1, "fate")


@final
class RollFate(BattleStep):
    def __init__(self, hero: int) -> None:
        self.hero = hero

    def run(self, game: Battle) -> None:
        hero = game.table.models[self.hero]
        Attempt("fate", hero, None, hero.kit.rolls.fate, FATE_SAVES_ON).make(game)


@final
class AfterFate(BattleStep):
    def __init__(self, side: int, model: int, attacker: int, potency: str) -> None:
        self.side = side
        self.model = model
        self.attacker = attacker
        self.potency = potency

    def run(self, game: Battle) -> None:
        if game.table.scores[0] < FATE_SAVES_ON:
            game.push(OfferFate(self.side, self.model, self.attacker, self.potency))
        elif game.listening:
            game.emit("saved", {"model": self.model, "by": self.attacker})


@final
class TakeWound(BattleStep):
    def __init__(self, model: int, attacker: int, potency: str) -> None:
        self.model = model
        self.attacker = attacker
        self.potency = potency

    def run(self, game: Battle) -> None:
        table = game.table
        model, wounds = table.models[self.model], 1
        if self.potency == SNARES:
            afflictions.paralyse(game, model)
            return
        if self.potency == SLAYS:
            resists = model.kit.traits.resists_slaying.holds(table, model)
            wounds = (model.kit.wounds + 1) // 2 if resists else model.wounds
        elif self.potency:
            wounds = d3(roll_plain(game, "wounds", model)) if self.potency == D3 else 2
        if wounds >= model.wounds and _scapegoats(table, model):
            game.ask(PassOnDeath(model.side, model.id, self.attacker, self.potency, wounds))
        elif wounds >= model.wounds and model.kit.traits.cheats_death.holds(table, model):
            game.push(CheatDeath(self.model, self.attacker))
        else:
            _lose_wounds(game, model, self.attacker, wounds)


@final
class CheatDeath(BattleStep):
    """A roll to keep its last Wound; then, once `rolled`, what comes of it."""

    def __init__(self, model: int, attacker: int, rolled: bool = False) -> None:
        self.model = model
        self.attacker = attacker
        self.rolled = rolled

    def run(self, game: Battle) -> None:
        table = game.table
        model = table.models[self.model]
        needed = model.kit.traits.cheats_death.of(table, model)
        if self.rolled:
            kept = int(table.scores[0] >= needed)
            _lose_wounds(game, model, self.attacker, model.wounds - kept)
        else:
            game.push(CheatDeath(self.model, self.attacker, True))
            Attempt("endure", model, None, NO_RULES, needed).make(game)


def _lose_wounds(battle: Battle, model: Model, attacker: int, wounds: int) -> None:
    model.harm += min(wounds, model.wounds)
    model.wounds = max(model.wounds - wounds, 0)
    if battle.listening:
        battle.emit("wounded", {"model": model.id, "by": attacker, "left": model.wounds})
    if battle.table.setup.has_feats:
        _tell_feats(battle, model, attacker)
    if model.wounds == 0:
        casualties.slay(
            battle, model, None if attacker == NOBODY else battle.table.models[attacker]
        )
    elif model.kit.war_beast:
        for _ in range(wounds):
            battle.push(courage.TestForStampede(model.id))


def _tell_feats(battle: Battle, model: Model, attacker_id: int) -> None:
    attacker = None if attacker_id == NOBODY else battle.table.models[attacker_id]
    trigger(battle, feat.IS_WOUNDED, model, attacker)
    if attacker is not None:
        trigger(battle, feat.WOUNDS, attacker, model)


def _scapegoats(table: Table, model: Model) -> list[int]:
    term = model.kit.traits.passes_death_on
    if not term.is_possible():
        return []
    return [
        other.id
        for other in table.within(1.0, model)
        if other is not model and other.side == model.side and term.holds(table, model, other)
    ]


@final
class PassOnDeath(BattleDecision):
    """A fatal wound may be put on a friend nearby: `redirect` (target) or `pass`."""

    def __init__(self, side: int, model: int, attacker: int, potency: str, wounds: int) -> None:
        self.side = side
        self.model = model
        self.attacker = attacker
        self.potency = potency
        self.wounds = wounds

    @property
    def topic(self) -> str:
        return "fate"

    def options(self, table: Table) -> list[Action]:
        friends = _scapegoats(table, table.models[self.model])
        return [*[Action("redirect", self.model, friend) for friend in friends], Action(PASS)]

    def answer(self, game: Battle, action: Action) -> None:
        expect(action, "Wounds", ("redirect", PASS))
        model = game.table.models[self.model]
        if action.verb == PASS:
            _lose_wounds(game, model, self.attacker, self.wounds)
        elif action.target in _scapegoats(game.table, model):
            game.push(Redirect(self.model, action.target, self.attacker, self.potency, self.wounds))
        else:
            raise Illegal("Wounds", "That is not a friend within 1 inch who can take the blow.")


@final
class Redirect(BattleStep):
    def __init__(self, model: int, friend: int, attacker: int, potency: str, wounds: int) -> None:
        self.model = model
        self.friend = friend
        self.attacker = attacker
        self.potency = potency
        self.wounds = wounds

    def run(self, game: Battle) -> None:
        table = game.table
        model, friend = table.models[self.model], table.models[self.friend]
        needed = model.kit.traits.passes_death_on.of(table, model, friend)
        if roll_plain(game, "redirect", model, needed) >= needed:
            game.push(OfferFate(friend.side, friend.id, self.attacker, self.potency))
        else:
            _lose_wounds(game, model, self.attacker, self.wounds)
