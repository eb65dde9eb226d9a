"""A rule that never counts between bots must have a test of its own in which it does."""

import ast
import runpy
from pathlib import Path

import pytest

from dagor.content.scenarios import scenario_specs

TESTS = Path(__file__).parents[1]
audit = runpy.run_path(str(TESTS.parent / "benchmarks" / "rules_fired.py"))["audit"]

ARMS, AURAS = "games/sbg/abilities/test_arms.py", "games/sbg/abilities/test_auras.py"
GIFTS, KIN = "games/sbg/abilities/test_gifts.py", "games/sbg/abilities/test_kin.py"
CASTERS = "games/sbg/abilities/test_casters.py"
SPECIAL_RULES, ENDINGS = "scenarios/test_special_rules.py", "scenarios/test_endings.py"

# Each test, with the rules that it makes fire and that bots seldom or never do.
SHOWN_BY = {
    (CASTERS, "test_a_power_works_on_its_casters_value"): [
        "Banishment",
        "Command",
        "Compel",
        "Drain Courage",
        "Sap Will",
        "Strengthen Will",
        "Your Staff is Broken",
    ],
    (ARMS, "test_paired_weapons_and_the_crown_of_morgul_give_more_attacks"): [
        "Axes of the Dwarves!"
    ],
    (ARMS, "test_heavy_armour_shields_and_banners_hinder_a_swimmer"): [
        "Heavy Armour",
        "Heavy Dwarf Armour",
    ],
    (ARMS, "test_each_weapon_offers_its_own_grips_and_special_strikes"): [
        "Long-bladed Spear",
        "Two-handed Flail",
        "Two-handed Pick",
        "Whip",
    ],
    (ARMS, "test_one_hit_by_a_smoke_bomb_pays_will_or_is_transfixed"): ["Smoke Bombs"],
    (ARMS, "test_a_khandish_horseman_gives_up_his_bow_on_foot"): ["Khandish Horseman"],
    (AURAS, "test_hurin_rerolls_a_die_more_in_defence_of_the_king"): ["In Defence of the King"],
    (AURAS, "test_slaying_a_leader_from_gondor_earns_nothing_while_hurin_stands"): [
        "Line of Command"
    ],
    (AURAS, "test_some_have_a_free_die_to_resist_magic"): [
        "Pennant of the Dead",
        "Resistant to Magic",
    ],
    (AURAS, "test_a_master_of_arrivals_hastens_his_own_group_and_once_arrived_others"): [
        "Master of Ambush"
    ],
    (AURAS, "test_the_greatest_lords_stand_fast_reaches_twelve_inches"): [
        "Ascendant",
        "Forth, and Fear no Darkness",
        "High King of the Mahûd",
        "The Lineage of Númenor",
    ],
    (AURAS, "test_a_guard_is_fearless_while_his_ward_is_on_the_table"): [
        "Sworn Protector (Suladân)"
    ],
    ("games/sbg/abilities/test_feats_at_large.py", "test_grima_unmans_theoden"): [
        "The Will of Men is Easily Corrupted"
    ],
    (GIFTS, "test_blackroot_archers_reroll_wounds_under_a_heroic_shoot"): ["Dead-eye Shot"],
    (GIFTS, "test_amdur_keeps_his_feet_on_a_four"): ["Unyielding Combat Stance"],
    (KIN, "test_faramir_is_fearless_and_must_charge_under_his_fathers_eye"): ["Captain's Duty"],
    (SPECIAL_RULES, "test_gothmog_may_flee_south_once_under_half_his_host_is_left"): [
        "charge-of-the-rohirrim: Gothmog"
    ],
    (SPECIAL_RULES, "test_no_orc_but_gothmog_may_charge_eowyn"): [
        "death-of-gothmog: Leave Her to Me!"
    ],
    (SPECIAL_RULES, "test_the_greatest_of_the_trolls_is_fearless"): [
        "the-black-gate: Greatest of the Trolls"
    ],
    (ENDINGS, "test_aragorn_must_leave_harlond_with_legolas_or_gimli"): [
        "harlond-book: The Docks of Harlond, as in the book",
        "the-docks-of-harlond: The Docks of Harlond",
    ],
    (ENDINGS, "test_gandalf_and_pippin_must_leave_the_streets_together"): [
        "the-streets-of-minas-tirith: The Streets of Minas Tirith"
    ],
}
EXPLAINED = {rule for rules in SHOWN_BY.values() for rule in rules}


def test_each_seldom_used_rule_is_a_real_one_and_points_at_a_real_test():
    for file, test in SHOWN_BY:
        functions = ast.parse((TESTS / file).read_text(encoding="utf-8")).body
        assert test in [getattr(each, "name", None) for each in functions], file
    written = audit([spec.id for spec in scenario_specs()], games=0).written
    assert {rule for rule, _ in written} >= EXPLAINED


def test_the_report_tells_rules_that_counted_from_those_that_could_not():
    report = audit(["the-white-rider"], games=1)
    assert report.fired >= {
        ("the-white-rider: Ride to Minas Tirith", "priority"),
        ("the-white-rider: arrival of Ringwraith 1", "arrival"),
        ("Staff of Power", "free-will"),
    }
    assert set(report.idle_rules()) >= {"Captain's Duty", "Heavy Armour"}


@pytest.mark.sweep
def test_every_rule_that_never_fires_between_bots_has_a_test_in_which_it_does():
    report = audit([spec.id for spec in scenario_specs()], games=40)
    assert [rule for rule in report.idle_rules() if rule not in EXPLAINED] == []
