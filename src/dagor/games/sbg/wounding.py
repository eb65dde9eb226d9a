"""Rolling To Wound."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from dagor.core.actions import NOBODY
from dagor.games.sbg import feat, profile, saving
from dagor.games.sbg.footing import Footing
from dagor.games.sbg.heroic_actions import DEFENCE
from dagor.games.sbg.model import FIGHT, SPENT, TURN, Model
from dagor.games.sbg.performing import trigger
from dagor.games.sbg.rolls import SHOT_REROLLED, Attempt, has_shot_reroll
from dagor.games.sbg.special_strikes import FEINT, STAB
from dagor.games.sbg.steps import BattleStep, tell
from dagor.games.sbg.table import Table
from dagor.games.sbg.terms import NO_RULES

if TYPE_CHECKING:
    from dagor.games.sbg.battle import Battle

IMPOSSIBLE: Final = 7
_PARRIED: Final = SPENT + "parry"

STRIKE: Final = "strike"
SHOT: Final = "shot"
REND: Final = "rend"
SPELL: Final = "spell"
CHANNELLED_DART: Final = "channelled-dart"
HIT: Final = "hit"
"""Any other blow, which Might cannot help."""


def wounds_on(strength: int, defence: int) -> int:
    """The score needed on the first die, or IMPOSSIBLE."""
    gap = defence - strength
    return IMPOSSIBLE if gap > 7 else min(max(4 + (gap + 1) // 2, 3), 6)


def confirms_on(strength: int, defence: int) -> int:
    """The score needed on a second die after a 6, or 0 if none is rolled."""
    gap = defence - strength
    return gap - 1 if 5 <= gap <= 7 else 0


def is_lancing(table: Table, model: Model) -> bool:
    return (
        model.mounted
        and model.charged
        and model.across == NOBODY
        and not model.two_handed
        and model.kit.traits.lance.holds(table, model)
        and not Footing(table, model).ground().is_in_difficult_ground()
    )


def strike_bonus(table: Table, striker: Model) -> int:
    """What its grip, its lance or want of a weapon adds to a model's rolls To Wound."""
    unarmed = _strikes_unarmed(table, striker)
    return int(striker.two_handed) + int(is_lancing(table, striker)) - int(unarmed)


def _strikes_unarmed(table: Table, striker: Model) -> bool:
    return striker.kit.traits.unarmed.holds(table, striker) and not table.setup.older


def _is_against_strength(table: Table, attacker: Model, kind: str) -> bool:
    if attacker.kit.traits.wounds_against_strength.holds(table, attacker):
        return kind in (STRIKE, SHOT, REND)
    return kind == REND


def resistance(table: Table, attacker: Model, target: Model, kind: str) -> int:
    """The characteristic that a blow is rolled against: nearly always Defence."""
    if kind == STRIKE and attacker.kit.traits.wounds_against_courage.holds(table, attacker, target):
        return profile.nerve(table, target)
    if _is_against_strength(table, attacker, kind):
        return profile.strength(table, target)
    if kind == SHOT:
        least = target.kit.traits.defence_against_shots.of(table, target)
        return max(profile.defence(table, target), least)
    return profile.defence(table, target)


def _is_proof(table: Table, shooter: Model, target: Model) -> bool:
    fiery = shooter.kit.traits.shots_slay.holds(table, shooter, target)
    return fiery and target.kit.traits.fireproof.holds(table, target)


def hit(
    battle: Battle,
    source: Model | None,
    target: Model,
    strength: int,
    count: int = 1,
    kind: str = HIT,
) -> None:
    battle.push(
        RollToWound(NOBODY if source is None else source.id, target.id, strength, count, kind)
    )


def hit_both(
    battle: Battle,
    source: Model | None,
    target: Model,
    strength: int,
    count: int = 1,
    kind: str = HIT,
) -> None:
    """The same hits on a rider and then on its mount."""
    if target.mounted:
        hit(battle, source, battle.table.models[target.mount], strength, count, kind)
    hit(battle, source, target, strength, count, kind)


@final
class RollToWound(BattleStep):
    """Some hits of one Strength and `kind`, rolled together.

    `confirming` is set for the second die of a roll such as 6/4, to which any Might spent on the
    first is `carried`.
    """

    def __init__(
        self,
        attacker: int,
        target: int,
        strength: int,
        count: int,
        kind: str,
        confirming: bool = False,
        carried: int = 0,
    ) -> None:
        self.attacker = attacker
        self.target = target
        self.strength = strength
        self.count = count
        self.kind = kind
        self.confirming = confirming
        self.carried = carried

    def run(self, game: Battle) -> None:
        table, kind = game.table, self.kind
        target = table.models[self.target]
        attacker = target if self.attacker == NOBODY else table.models[self.attacker]
        if not target.in_play or (kind == SHOT and _is_proof(table, attacker, target)):
            return
        against = resistance(table, attacker, target, kind)
        first, second = wounds_on(self.strength, against), confirms_on(self.strength, against)
        defending = target.heroic == DEFENCE and not target.transfixed
        limit = attacker.kit.traits.wounds_at_worst_on
        at_worst = limit.of(table, attacker, target) if kind == STRIKE else 0
        if at_worst and not defending:
            first, second = min(first, at_worst), 0
        if first == IMPOSSIBLE:
            if game.listening:
                details = {"strength": self.strength, "defence": against}
                game.emit("cannot-wound", {"model": attacker.id, "target": target.id, **details})
            return
        needed = second if self.confirming else 6 if defending else first
        confirm = second > 0 and not self.confirming
        attempt = self._attempt(table, attacker, target, needed)
        attempt.natural = defending
        attempt.enough = 0 if confirm else target.wounds + saving.fate_left(table, target)
        if game.listening:
            attempt.notes = self._notes(table, attacker, target, against, second)
        game.push(CountWounds(self.attacker, target.id, self.strength, kind, needed, confirm))
        spare, forced = attempt.spare_rerolls, attempt.forced_rerolls
        attempt.make(game)
        if attempt.spare_rerolls < spare:
            if kind == STRIKE:
                attacker.rerolled_a_wound = True
            else:
                attacker.mark(SHOT_REROLLED, TURN)
        if attempt.forced_rerolls < forced:
            target.mark(_PARRIED, FIGHT)
            tell(game, "parried", target)

    def _attempt(self, table: Table, attacker: Model, target: Model, needed: int) -> Attempt:
        rolls, kind = attacker.kit.rolls, self.kind
        terms = NO_RULES if self.attacker == NOBODY else rolls.wound_otherwise
        if kind in (STRIKE, SHOT):
            terms = rolls.wound_with_strike if kind == STRIKE else rolls.wound_with_shot
        attempt = Attempt("to-wound", attacker, target, terms, needed)
        attempt.count, attempt.bonus, attempt.allows_might = self.count, self.carried, kind != HIT
        if kind == STRIKE:
            attempt.bonus += strike_bonus(table, attacker)
            attempt.reroll_ones = attacker.special == FEINT or attacker.special == STAB
            if attacker.kit.traits.rerolls_a_wound_die.holds(table, attacker):
                attempt.spare_rerolls = int(not attacker.rerolled_a_wound)
            if target.kit.traits.parries.holds(table, target):
                attempt.forced_rerolls = int(_PARRIED not in target.marks)
        elif kind == SHOT:
            attempt.spare_rerolls = int(has_shot_reroll(table, attacker))
        if attacker.kit.traits.potent_poison.holds(table, attacker):
            attempt.low = 2
        return attempt

    def _notes(
        self, table: Table, attacker: Model, target: Model, against: int, second: int
    ) -> list[str]:
        strike, traits = self.kind == STRIKE, attacker.kit.traits
        name = "Strength" if _is_against_strength(table, attacker, self.kind) else "Defence"
        if strike and traits.wounds_against_courage.holds(table, attacker, target):
            name = "Courage"
        notes = [f"Strength {self.strength} against {name} {against}"]
        notes += target.kit.stats.defence.modifiers_applying(table, target)
        if strike:
            notes += traits.wounds_at_worst_on.reasons(table, attacker, target)
        facts = {
            f"then {second}+ on a second die": second > 0 and not self.confirming,
            "second die": self.confirming,
            "Heroic Defence": target.heroic == DEFENCE,
            "Trapped: Strikes doubled": strike and table.base_of(target).trapped,
            "two-handed +1": strike and attacker.two_handed,
            "lance +1": strike and is_lancing(table, attacker),
            "unarmed -1": strike and _strikes_unarmed(table, attacker),
        }
        return notes + [note for note, applies in facts.items() if applies]


@final
class CountWounds(BattleStep):
    def __init__(
        self, attacker: int, target: int, strength: int, kind: str, needed: int, confirm: bool
    ) -> None:
        self.attacker = attacker
        self.target = target
        self.strength = strength
        self.kind = kind
        self.needed = needed
        self.confirm = confirm

    def run(self, game: Battle) -> None:
        table = game.table
        wounds = 0
        for die, score in enumerate(table.scores):
            if score < self.needed:
                if self.kind == STRIKE and table.setup.has_feats:
                    trigger(
                        game, feat.IS_MISSED, table.models[self.target], table.models[self.attacker]
                    )
                continue
            if self.confirm:
                carried = table.raised[die] if table.raised else 0
                game.push(
                    RollToWound(
                        self.attacker, self.target, self.strength, 1, self.kind, True, carried
                    )
                )
            else:
                wounds += 1
        if wounds:
            magical = self.kind == SPELL or self.kind == CHANNELLED_DART
            game.push(
                saving.Suffer(self.target, self.attacker, wounds, self._potency(table), magical)
            )

    def _potency(self, table: Table) -> str:
        if self.kind != STRIKE and self.kind != SHOT:
            return saving.D3 if self.kind == CHANNELLED_DART else ""
        attacker, target = table.models[self.attacker], table.models[self.target]
        traits = attacker.kit.traits
        slaying = traits.strikes_slay if self.kind == STRIKE else traits.shots_slay
        if slaying.holds(table, attacker, target):
            return saving.SLAYS
        if self.kind == STRIKE and traits.strikes_deal_two.holds(table, attacker, target):
            return saving.TWO
        multiplied = traits.strikes_deal_d3 if self.kind == STRIKE else traits.shots_deal_d3
        return saving.D3 if multiplied.holds(table, attacker, target) else ""
