"""The questions that rules can change the answer to: the vocabulary of effects.

Every characteristic, roll and trait of a model is a `Term`. Packs name them as they are spelt
here, with hyphens. A term that no conditional rule touches is a plain number.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final, final

from dagor.core.records import fields_of, restore
from dagor.games.sbg.conditions import Condition

if TYPE_CHECKING:
    from dagor.games.sbg.model import Model
    from dagor.games.sbg.table import Table


@final
class Modifier:
    def __init__(self, name: str, amount: int, when: Condition) -> None:
        self.name = name
        self.amount = amount
        self.when = when
        self.applied = False
        """Whether it has ever counted, for the report of rules that never do."""


@final
class Term:
    def __init__(self) -> None:
        self.base = 0
        self.varies = False
        self.stacks = True
        """Whether its rules add up. Of a trait's, the largest counts."""
        self.base_reasons: list[str] = []
        self.modifiers: list[Modifier] = []

    def add(self, name: str, amount: int, when: Condition | None) -> None:
        """At set-up, apply a named rule: always, or while a condition holds."""
        if when is None:
            self.base = self.base + amount if self.stacks else max(self.base, amount)
            self.base_reasons.append(name)
        else:
            self.varies = True
            self.modifiers.append(Modifier(name, amount, when))

    def is_possible(self) -> bool:
        return self.base > 0 or self.varies

    def of(self, table: Table, model: Model, target: Model | None = None) -> int:
        total = self.base
        if self.varies:
            for modifier in self.modifiers:
                if modifier.when.holds(table, model, target):
                    total = total + modifier.amount if self.stacks else max(total, modifier.amount)
                    modifier.applied = True
        return total

    def holds(self, table: Table, model: Model, target: Model | None = None) -> bool:
        return self.base > 0 or (self.varies and self.of(table, model, target) > 0)

    def might_hold(self, table: Table, model: Model) -> bool:
        """False only if it holds for no target at all, which saves trying each."""
        for modifier in self.modifiers:
            if modifier.when.might_hold(table, model):
                return True
        return self.base > 0

    def reasons(self, table: Table, model: Model, target: Model | None = None) -> list[str]:
        """The names of the rules that apply now."""
        return self.base_reasons + self.modifiers_applying(table, model, target)

    def modifiers_applying(
        self, table: Table, model: Model, target: Model | None = None
    ) -> list[str]:
        """The same, less those that always apply."""
        return [
            modifier.name
            for modifier in self.modifiers
            if modifier.when.holds(table, model, target)
        ]


@final
class Characteristics:
    """Changed by the effect `add`."""

    def __init__(self) -> None:
        self.move = Term()
        self.fight = Term()
        self.shoot = Term()
        """The score needed To Hit, so less is better."""
        self.strength = Term()
        self.defence = Term()
        self.attacks = Term()
        self.courage = Term()
        self.banner_range = Term()
        self.stand_fast_range = Term()
        self.missile_range = Term()
        self.shots = Term()
        self.trample_hits = Term()
        self.duel_rerolls = Term()
        """Duel dice that its side may re-roll, besides a banner's. The best in a fight counts."""
        self.duel = Term()
        """Added to each of its duel dice."""
        self.doubled_attacks = Term()
        """How many of its Attacks make two Strikes, though the enemy is not Trapped."""
        self.nerve = Term()
        """Added to Courage against Terror, and against Strikes that are rolled against it."""
        self.resist_dice = Term()
        """Free dice to resist a power."""


@final
class Roll:
    def __init__(self) -> None:
        self.bonus = Term()
        self.reroll_ones = Term()
        self.reroll_failed = Term()


@final
class Rolls:
    """Changed by the effects `bonus` and `reroll`."""

    def __init__(self) -> None:
        self.to_hit = Roll()
        self.in_the_way = Roll()
        self.wound_with_shot = Roll()
        self.wound_with_strike = Roll()
        self.wound_otherwise = Roll()
        """With a brutal power attack, a trample or a power."""
        self.fate = Roll()
        self.jump = Roll()
        """Leaps too."""
        self.climb = Roll()
        self.swim = Roll()
        self.thrown_rider = Roll()
        self.arrival = Roll()
        self.task = Roll()


NO_RULES: Final = Roll()
"""For the rolls that no ability changes."""


@final
class Traits:
    """Given by the effect `grant`. web/handbook/terms.yaml says what each means."""

    def __init__(self) -> None:
        self._arms()
        self._fighting()
        self._shooting()
        self._moving()
        self._courage()
        self._heroes()
        self._objectives()

    def _arms(self) -> None:
        self.spear = Term()
        self.pike = Term()
        self.clumsy = Term()
        self.lance = Term()
        self.shielding = Term()
        self.strikes_when_shielding = Term()
        self.two_handed = Term()
        self.always_two_handed = Term()
        self.no_two_handed_penalty = Term()
        self.keeps_two_handed_sixes = Term()
        self.elven_made = Term()
        self.unarmed = Term()
        self.feint = Term()
        self.always_feints = Term()
        self.piercing_strike = Term()
        self.bash = Term()
        self.stun = Term()
        self.whirl = Term()
        self.no_special_strikes = Term()
        self.banner = Term()
        self.no_banner_penalty = Term()
        self.in_banner_range = Term()
        self.staff = Term()
        self.shields_mounted = Term()
        self.ripostes = Term()
        self.never_shields = Term()
        self.supports_two_handed = Term()
        self.attacks_for_each_foe = Term()
        self.supports_in_full = Term()
        self.whirls_freely = Term()

    def _fighting(self) -> None:
        self.stance = Term()
        self.horn = Term()
        self.risky_reroll = Term()
        self.holds_ground = Term()
        self.never_trapped = Term()
        self.phalanx = Term()
        self.keeps_footing = Term()
        self.monstrous_charge = Term()
        self.impales = Term()
        self.wounds_at_worst_on = Term()
        self.wounds_against_courage = Term()
        self.strikes_deal_d3 = Term()
        self.strikes_slay = Term()
        self.cannot_harm = Term()
        self.cannot_support = Term()
        self.ignores_wounds = Term()
        self.fate_for_mount = Term()
        self.passes_death_on = Term()
        self.fades = Term()
        self.feral = Term()
        self.parries = Term()
        self.slips_traps = Term()
        self.charges_as_cavalry = Term()
        self.brutal = Term()
        self.barges = Term()
        self.wounds_against_strength = Term()
        self.potent_poison = Term()
        self.shrugs_off_wounds = Term()
        self.own_duel_reroll = Term()
        self.forces_duel_reroll = Term()
        self.rerolls_a_wound_die = Term()
        self.fight_halved = Term()
        self.strikes_at = Term()
        self.strikes_deal_two = Term()
        self.borne = Term()
        self.cheats_death = Term()
        self.strikes_past_barriers = Term()
        self.blunts_charge = Term()
        self.no_impetus = Term()
        self.knocks_down = Term()
        self.denies_elven = Term()
        self.spared_brutality = Term()
        self.unharmed = Term()
        self.shrugs_off_blows = Term()
        self.will_as_fate = Term()
        self.lends_fate = Term()
        self.resists_slaying = Term()
        self.keeps_will = Term()
        self.fireproof = Term()

    def _shooting(self) -> None:
        self.cannot_shoot = Term()
        self.no_moving_penalty = Term()
        self.shoots_after_full_move = Term()
        self.hits_only_on_six = Term()
        self.sure_shot = Term()
        self.shots_deal_d3 = Term()
        self.opening_volley = Term()
        self.stalks_unseen = Term()
        self.sees_stalkers = Term()
        self.snap_shot = Term()
        self.rerolls_a_shot_die = Term()
        self.shots_always_wound = Term()
        self.screened = Term()
        self.shots_snare = Term()
        self.throws_again = Term()
        self.sees_invisible = Term()
        self.shoots_when_engaged = Term()
        self.ignores_cover = Term()
        self.cover_at_worst = Term()
        self.shots_slay = Term()
        self.free_shooting_might = Term()
        self.defence_against_shots = Term()

    def _moving(self) -> None:
        self.flies = Term()
        self.woodland_creature = Term()
        self.mountain_dweller = Term()
        self.walks_on_water = Term()
        self.cannot_swim = Term()
        self.carries_with_ease = Term()
        self.picks_up_mounted = Term()
        self.cannot_stand = Term()
        self.sure_footed = Term()
        self.swift_charge = Term()
        self.charges_unseen = Term()
        self.boards_in_end_phase = Term()
        self.must_charge = Term()
        self.must_charge_unless_will = Term()
        self.must_approach = Term()
        self.cannot_charge = Term()
        self.hard_to_charge = Term()
        self.scuttles = Term()
        self.free_spirit = Term()

    def _courage(self) -> None:
        self.terror = Term()
        self.ignores_terror = Term()
        self.fearless = Term()
        self.frenzy = Term()
        self.wavers = Term()
        self.despairs = Term()
        self.may_be_cowed = Term()
        self.bribes = Term()
        self.cannot_lead = Term()
        self.timid = Term()
        self.never_fearless = Term()
        self.bold = Term()
        self.spared_broken_test = Term()
        self.passes_first_broken_test = Term()
        self.hears_no_stand_fast = Term()
        self.rerolls_courage = Term()
        self.courage_at_least = Term()
        self.unruly = Term()
        self.steadies_heroes = Term()
        self.hears_any_stand_fast = Term()
        self.unled = Term()
        self.retreats = Term()

    def _heroes(self) -> None:
        self.free_might = Term()
        self.free_will = Term()
        self.free_will_lapses = Term()
        self.regains_might = Term()
        self.uses_passengers_might = Term()
        self.kill_restores_might = Term()
        self.kill_restores_a_point = Term()
        self.free_heroic_move = Term()
        self.free_heroic_shoot = Term()
        self.seizes_priority = Term()
        self.shrugs_off_powers = Term()
        self.free_heroic_combat = Term()
        self.mirrors_heroics = Term()
        self.mirrors_heroic_strike = Term()
        self.lends_will = Term()
        self.lends_will_for_move = Term()
        self.cancels_heroic_move = Term()
        self.war_cry = Term()
        self.vendetta = Term()
        self.secret_quarry = Term()
        self.rerolls_a_magic_die = Term()
        self.free_heroic_defence = Term()
        self.heroics_cost_two = Term()
        self.no_heroics = Term()
        self.no_will = Term()
        self.warded = Term()
        self.sixes_refund_casting = Term()
        self.sixes_regain_will = Term()

    def _objectives(self) -> None:
        self.destroys_objectives = Term()
        self.torches = Term()
        self.douses = Term()
        self.flaming_arrows = Term()
        self.dies_for_no_points = Term()


def shared(part: Any, known: dict[object, Any]) -> Any:
    """A finished term or group of terms, or an equal one that is `known` already.

    Nearly all terms are plain zeros. Sharing them keeps a scenario's rules small.
    """
    key: object
    if isinstance(part, Term):
        key = id(part) if part.varies else (part.base, *part.base_reasons)
    else:
        fields = {name: shared(each, known) for name, each in fields_of(part).items()}
        restore(part, fields)
        key = (type(part).__name__, *[id(each) for each in fields.values()])
    return known.setdefault(key, part)
