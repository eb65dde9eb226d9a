"""Naming the rules that could change an outcome, and that the odds do not count."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from dagor.core.records import fields_of
from dagor.games.sbg import conditions, feat
from dagor.games.sbg.brutality import may_be_brutal
from dagor.games.sbg.model import Model
from dagor.games.sbg.special_strikes import STAB
from dagor.games.sbg.table import Table
from dagor.games.sbg.terms import Term


@dataclass(frozen=True)
class Concern:
    """What one kind of question turns on."""

    traits: str
    """Those that it cannot express."""
    terms: str
    """The characteristics and rolls that it reads."""
    moments: tuple[str, ...]


_HARM = (feat.DRAWS_BLOOD, feat.WOUNDS, feat.IS_WOUNDED, feat.IS_SLAIN, feat.SPENDS["fate"])
FIGHT = Concern(
    "risky_reroll passes_death_on lends_fate kill_restores_might kill_restores_a_point frenzy "
    "uses_passengers_might mirrors_heroics mirrors_heroic_strike secret_quarry war_cry impales",
    "fight strength defence attacks duel duel_rerolls doubled_attacks wound_with_strike fate",
    (
        feat.FIGHT_OPENS, feat.DECLARES, feat.DUEL_BEGINS, feat.DUELS_A_SIX, feat.WINS_DUEL,
        feat.STRIKES, feat.HAS_STRUCK, feat.IS_MISSED, feat.SLAYS, feat.FIGHT_ENDS,
        feat.SPENDS["might"], *_HARM,
    ),
)  # fmt: skip
DEATH = Concern(
    f"{FIGHT.traits} free_might regains_might fades free_heroic_defence", FIGHT.terms, feat.MOMENTS
)
SHOT = Concern(
    "shots_snare passes_death_on lends_fate free_shooting_might",
    "shoot shots defence to_hit in_the_way wound_with_shot fate",
    (feat.SHOOT_OPENS, feat.HITS, *_HARM),
)
COURAGE = Concern("bribes", "", (feat.TESTS_BROKEN,))
SPELL = Concern("", "", (feat.CASTS, feat.SPENDS["will"]))

ACCOUNTED_FOR = """
    spear pike clumsy lance shielding strikes_when_shielding two_handed always_two_handed
    no_two_handed_penalty keeps_two_handed_sixes elven_made unarmed feint always_feints
    piercing_strike bash stun whirl no_special_strikes banner no_banner_penalty in_banner_range
    staff shields_mounted ripostes never_shields supports_two_handed attacks_for_each_foe
    supports_in_full whirls_freely stance horn holds_ground never_trapped phalanx keeps_footing
    monstrous_charge wounds_at_worst_on wounds_against_courage strikes_deal_d3 strikes_slay
    cannot_harm cannot_support ignores_wounds fate_for_mount feral parries slips_traps
    charges_as_cavalry brutal barges wounds_against_strength potent_poison shrugs_off_wounds
    own_duel_reroll forces_duel_reroll rerolls_a_wound_die fight_halved strikes_at
    strikes_deal_two borne cheats_death strikes_past_barriers blunts_charge no_impetus
    knocks_down denies_elven spared_brutality unharmed shrugs_off_blows will_as_fate
    resists_slaying keeps_will fireproof cannot_shoot no_moving_penalty shoots_after_full_move
    hits_only_on_six sure_shot shots_deal_d3 opening_volley stalks_unseen sees_stalkers
    snap_shot rerolls_a_shot_die shots_always_wound screened throws_again sees_invisible
    shoots_when_engaged ignores_cover cover_at_worst shots_slay defence_against_shots flies
    woodland_creature mountain_dweller walks_on_water cannot_swim carries_with_ease
    picks_up_mounted cannot_stand sure_footed swift_charge charges_unseen boards_in_end_phase
    must_charge must_charge_unless_will must_approach cannot_charge hard_to_charge scuttles
    free_spirit terror ignores_terror fearless wavers despairs may_be_cowed cannot_lead timid
    never_fearless bold spared_broken_test passes_first_broken_test hears_no_stand_fast
    rerolls_courage courage_at_least unruly steadies_heroes hears_any_stand_fast unled retreats
    free_will free_will_lapses free_heroic_move free_heroic_shoot seizes_priority
    shrugs_off_powers free_heroic_combat lends_will lends_will_for_move cancels_heroic_move
    vendetta rerolls_a_magic_die heroics_cost_two no_heroics no_will warded sixes_refund_casting
    sixes_regain_will destroys_objectives torches douses flaming_arrows dies_for_no_points
"""
"""The traits that the odds count, or that bear on no question. Any other is named in answers."""
_KNOWN = frozenset(f"{ACCOUNTED_FOR} {DEATH.traits} {SHOT.traits} {COURAGE.traits}".split())
_BY_THE_DICE = ("duelled_a_six", "hit_on_a_six")


def left_out(table: Table, models: list[Model], concern: Concern) -> list[str]:
    """The names of such rules, for some models and whatever shares their bases."""
    setup, named = table.setup, concern.traits.split()
    everyone = [*models, *(table.models[part] for model in models for part in model.aboard)]
    ids = {model.id for model in everyone}
    found = []
    for trait, bearers in setup.bearers.items():
        for model in (table.models[each] for each in bearers if each in ids):
            term = getattr(model.kit.traits, trait)
            if trait in named or trait not in _KNOWN:
                found += term.base_reasons
                found += [it.name for it in term.modifiers if it.when.might_hold(table, model)]
            elif concern.terms:
                found += _shifting(term)
    for model in everyone:
        for name in concern.terms.split():
            roll = getattr(model.kit.rolls, name, None)
            for term in fields_of(roll).values() if roll else [getattr(model.kit.stats, name)]:
                found += _shifting(term)
    for moment in concern.moments if setup.has_feats else ():
        for each in (setup.schedule.feats[place] for place in setup.feats_at.get(moment, [])):
            if each.by & ids and (each.off_table or table.models[each.bearer].in_play):
                found.append(each.name)
    return list(dict.fromkeys(found))


def left_out_of_a_fight(table: Table, fighters: list[Model]) -> list[str]:
    """What the core rules add, once the fight has been read."""
    found = []
    if any(may_be_brutal(table, model) for model in fighters):
        found.append("Brutal power attacks")
    if any(model.special == STAB for model in fighters):
        found.append("The hit that a lost Stab deals its maker")
    return found


def _shifting(term: Term) -> list[str]:
    """Its rules that hang on a die or a store, which the odds read only as things stand."""
    return [
        modifier.name
        for modifier in term.modifiers
        for part in _parts(modifier.when)
        if (isinstance(part, conditions.Left) and part.store != "will")
        or (isinstance(part, conditions.InState) and part.state in _BY_THE_DICE)
    ]


def _parts(condition: conditions.Condition) -> Iterator[conditions.Condition]:
    yield condition
    for held in fields_of(condition).values():
        for part in held if isinstance(held, list) else [held]:
            if isinstance(part, conditions.Condition):
                yield from _parts(part)
