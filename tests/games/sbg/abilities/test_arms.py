"""Weapons, armour and mounts as the participants carry them."""

import pytest

from tests.support.scenes import NORTH, SOUTH, WEST, is_rerolled, skirmish
from tests.support.staging import EVIL, GOOD, at, refused

ARAGORN, GANDALF = "aragorn-strider+anduril-flame-of-the-west", "gandalf-the-white"
GIMLI, LEGOLAS = "gimli-son-of-gloin", "legolas-greenleaf"
WITCH_KING, DALAMYR = "the-witch-king-of-angmar", "dalamyr-fleetmaster-of-umbar"


def facing(who, enemy="foe"):
    return skirmish(who, enemy).against(0, enemy)


def tactics(game):
    """Every grip, stance and special strike open to the first model."""
    game.play_until(lambda: game.table.fight)
    options = (
        game.options()
        if (game.asking, game.battle.decision and game.decider) == ("ChooseTactics", GOOD)
        else []
    )
    return " ".join(
        sorted(
            each.option.removesuffix("-strike") or each.verb
            for each in options
            if each.verb != "done"
        )
    )


@pytest.mark.parametrize(
    ("who", "one_handed", "two_handed"),
    [
        ("warrior-of-rohan", "feint", None),
        ("haradrim-warrior+spear", "feint", None),
        ("warrior-of-rohan+shield", "feint shield", None),
        ("rider-of-rohan", "feint", None),
        ("corsair-arbalester", "feint shield", None),
        ("corsair-reaver corsair-bosun", "feint", None),
        ("orc-warrior+two-handed-weapon", "feint two-handed", "feint"),
        ("the-mouth-of-sauron", "feint two-handed", "feint"),
        ("mordor-troll", "bash two-handed", "bash"),
        ("guritz-master-of-reserves", "feint two-handed", "piercing"),
        ("goroth-captain-of-the-morannon", "bash", None),
        ("abrakhan-merchant-guard", "feint", None),
        ("clansman-of-lamedon", "feint", None),
        ("axeman-of-lossarnach", "feint two-handed", "piercing"),
        ("khandish-warrior", "feint piercing two-handed", "feint piercing"),
        ("easterling-captain", "piercing two-handed", "piercing"),
        ("grim-hammer", "bash piercing two-handed", "bash piercing"),
        ("wood-elf-warrior+wood-elf-spear", "feint shield two-handed", "feint"),
        ("mirkwood-elf+elven-made-glaive", "feint shield two-handed", "feint"),
        ("guard-of-the-galadhrim-court", "shield", None),
        ("mahud-raider", "stun", None),
        ("delgamar-gatemaster-of-umbar", "feint whirl", None),
        (f"{WITCH_KING}+two-handed-flail", "feint two-handed", "whirl"),
        (GANDALF, "feint stun two-handed", "feint stun"),
        (GIMLI, "piercing two-handed", "piercing"),
        (LEGOLAS, "feint", None),
        (ARAGORN, "feint two-handed", "feint"),
        ("amdur-lord-of-blades", "feint two-handed", "feint"),
        ("elladan", "feint shield two-handed", "feint"),
        ("irolas-captain-of-the-guard", "feint shield", None),
        ("zagdush-orc-captain", "feint stance", None),
        ("the-mumak-war-leader", "two-handed", "feint"),
        ("warrior-of-the-dead", "", None),
    ],
)
def test_each_weapon_offers_its_own_grips_and_special_strikes(who, one_handed, two_handed):
    game = skirmish(who).near(0, "foe")
    if "bosun" in who:
        game.near(1, 0, 4)
    assert tactics(game.begin().close(0, "foe")) == one_handed
    if two_handed is not None:
        assert tactics(game.two_handed(0)) == two_handed


@pytest.mark.parametrize(
    ("who", "strikes"),
    [("theoden-king-of-rohan", "feint stab"), ("eomer-marshal-of-the-riddermark", "stab")],
)
def test_herugrim_feints_even_against_a_better_fighter(who, strikes):
    assert tactics(facing(who, "brute")) == strikes


@pytest.mark.parametrize(
    ("who", "chooses", "penalty"),
    [
        ("orc-warrior+two-handed-weapon", True, -1),
        ("clansman-of-lamedon", False, -1),
        ("hurin-the-tall-warden-of-the-keys", True, 0),
        (GIMLI, True, 0),
        ("goroth-captain-of-the-morannon", False, 0),
        ("abrakhan-merchant-guard", False, 0),
    ],
)
def test_master_forged_weapons_and_the_burly_take_no_two_handed_penalty(who, chooses, penalty):
    game = facing(who).two_handed(0) if chooses else facing(who)
    assert (game.duel_of(0)["bonus"], game.wound_roll(0)["bonus"]) == (penalty, 1)


@pytest.mark.parametrize(("face", "winner"), [(6, GOOD), (5, EVIL)])
def test_a_broadswords_natural_six_takes_no_penalty(face, winner):
    assert facing("clansman-of-lamedon").roll(face, face).duel_winner == winner


@pytest.mark.parametrize(
    ("who", "grip", "dice"),
    [
        (GIMLI, None, 3),
        (GIMLI, "two-handed", 2),
        ("elladan", None, 3),
        ("elrohir", "two-handed", 2),
        ("elladan", "shield", 4),
        ("elladan+horse", None, 3),
        (WITCH_KING, None, 1),
        (f"{WITCH_KING}+crown-of-morgul", None, 3),
    ],
)
def test_paired_weapons_and_the_crown_of_morgul_give_more_attacks(who, grip, dice):
    game = facing(who)
    if grip:
        game.until("ChooseTactics").choose(grip, 0)
    assert len(game.duel_of(0)["faces"]) == dice


@pytest.mark.parametrize(
    ("who", "elven"),
    [
        (ARAGORN, 1),
        (GANDALF, 1),
        (LEGOLAS, 1),
        ("elladan", 1),
        ("amdur-lord-of-blades", 1),
        ("aragorn-strider", 0),
        (GIMLI, 0),
    ],
)
def test_an_elven_made_weapon_wins_a_drawn_duel_on_a_three(who, elven):
    enemy = "khandish-king" if who == GANDALF else "prince-imrahil-of-dol-amroth"
    game = skirmish(who, enemy).against(0, 1)
    game.play_until(lambda: game.events("duel-won"), 3)
    assert game.duel_winner == (GOOD if elven else EVIL)


@pytest.mark.parametrize(
    ("who", "two_handed", "needed", "bonus"),
    [(ARAGORN, 0, 4, 0), (ARAGORN, 1, 4, 1), ("aragorn-strider", 0, 6, 0)],
)
def test_anduril_never_needs_more_than_four_to_wound(who, two_handed, needed, bonus):
    game = facing(who, "brute")
    roll = (game.two_handed(0) if two_handed else game).blow(0)
    assert (roll["needed"], roll["bonus"]) == (needed, bonus)


def test_glamdring_strikes_at_strength_five():
    assert facing(GANDALF).blow(0)["notes"][0] == "Strength 5 against Defence 3"


@pytest.mark.parametrize(("who", "rerolled"), [(GANDALF, True), (LEGOLAS, False)])
def test_narya_rerolls_fate(who, rerolled):
    game = facing(who)
    game.blow("foe", 6)
    game.choose("fate", 0).play_until(lambda: game.rolls("fate"), 3)
    assert is_rerolled(game.rolls("fate")[0]) == rerolled


def test_the_staff_of_power_gives_one_will_each_turn_until_it_is_broken():
    game = skirmish(GANDALF, "seer").near("seer", 0, 8).begin().another_turn()
    assert game[0].will == 7
    assert game.cast("seer", "your-staff-is-broken", 0).roll(6).another_turn()[0].will == 6


@pytest.mark.parametrize(
    ("who", "rerolls"), [(f"{WITCH_KING}+crown-of-morgul", 1), (WITCH_KING, 0)]
)
def test_the_crown_of_morgul_rerolls_a_casting_die(who, rerolls):
    game = (
        skirmish(who).near("foe", 0, 5).begin().cast(0, "transfix", "foe").roll(1, *[6] * rerolls)
    )
    assert bool(game["foe"].transfixed) == rerolls


@pytest.mark.parametrize(
    ("who", "charges", "bonus"),
    [
        ("knight-of-minas-tirith", 1, 1),
        ("knight-of-minas-tirith", 0, 0),
        ("serpent-rider", 1, 1),
        ("haradrim-chieftain", 1, 0),
        ("rider-of-rohan", 1, 0),
    ],
)
def test_lances_and_war_spears_wound_more_easily_on_a_mounted_charge(who, charges, bonus):
    game = skirmish(who).against(*(0, "foe")[:: 1 if charges else -1])
    assert game.blow(0)["bonus"] == bonus


@pytest.mark.parametrize(
    ("who", "may"),
    [
        ("citadel-guard", 1),
        ("axeman-of-lossarnach", 1),
        ("forlong-the-fat", 1),
        ("the-mumak-war-leader", 1),
        ("easterling-warrior+pike", 1),
        ("serpent-rider", 0),
        ("warrior-of-rohan+throwing-spears", 0),
    ],
)
def test_spears_and_their_like_support_on_foot(who, may):
    game = skirmish(f"{who} friend").near("friend", "foe").near(0, "friend").begin()
    game.close("friend", "foe").play_until(lambda: game.table.fight)
    assert bool(game.offered("support", 0)) == may


@pytest.mark.parametrize(("who", "penalty"), [("easterling-warrior", 0), ("morannon-orc", -1)])
def test_only_a_phalanx_is_not_hindered_by_pike_and_shield(who, penalty):
    assert facing(f"{who}+pike+shield").duel_of(0)["bonus"] == penalty


@pytest.mark.parametrize(("engaged", "defence"), [(False, 6), (True, 3)])
def test_a_pavise_protects_only_while_unengaged(engaged, defence):
    game = skirmish("corsair-arbalester", "archer")
    roll = game.against(1, 0).blow(1) if engaged else game.near(1, 0, 9).begin().shot(1, 0)
    assert roll["notes"][0].endswith(f"Defence {defence}")


@pytest.mark.parametrize(
    ("who", "flank", "friends", "defence"),
    [
        ("warrior-of-minas-tirith+shield", "warrior-of-minas-tirith+shield", 2, 7),
        ("warrior-of-minas-tirith+shield", "warrior-of-minas-tirith+shield", 1, 6),
        ("warrior-of-minas-tirith+shield", "warrior-of-minas-tirith", 2, 6),
        ("warrior-of-minas-tirith+shield", "warrior-of-rohan+shield", 2, 6),
        ("warrior-of-minas-tirith+shield", "knight-of-minas-tirith+shield", 2, 6),
        ("warrior-of-minas-tirith", "warrior-of-minas-tirith+shield", 2, 5),
        ("ingold-warden-of-the-rammas-echor", "warrior-of-minas-tirith+shield", 2, 8),
        ("easterling-kataphrakt", "easterling-kataphrakt", 2, 7),
        ("easterling-kataphrakt", "easterling-kataphrakt", 1, 6),
        ("easterling-kataphrakt", "easterling-captain", 2, 6),
        ("amdur-lord-of-blades+armoured-horse", "easterling-kataphrakt", 2, 7),
    ],
)
def test_a_shieldwall_or_a_gleaming_horde_needs_two_of_its_kind(who, flank, friends, defence):
    game = skirmish(f"{who} {flank}*2")
    for friend, bearing in zip(
        game.table.armies[GOOD][1 : 1 + friends], (NORTH, SOUTH), strict=False
    ):
        game.near(friend.id, 0, 0, bearing)
    assert game.begin().value(0, "defence") == defence


@pytest.mark.parametrize(
    ("centre", "friends", "defence"),
    [
        ("easterling-kataphrakt", 2, 6),
        ("easterling-kataphrakt", 1, 5),
        ("suladan-the-serpent-lord+armoured-horse", 3, 5),
    ],
)
def test_the_gleaming_horde_protects_its_own_horses_only(centre, friends, defence):
    game = skirmish(f"{centre} easterling-kataphrakt*3")
    for number in range(friends):
        game.near(2 + 2 * number, 0, 0, 120 * number)
    assert game.begin().value(1, "defence") == defence


@pytest.mark.parametrize(
    ("who", "weapon", "inches", "strength"),
    [
        ("ranger-of-gondor", "bow", 24, 2),
        ("orc-tracker", "orc-bow", 18, 2),
        ("haradrim-warrior+bow-with-poisoned-arrows", "bow-with-poisoned-arrows", 24, 2),
        (LEGOLAS, "elf-bow", 24, 3),
        ("beregond-guard-of-the-citadel", "longbow", 24, 3),
        ("corsair-arbalester", "crossbow", 24, 4),
        ("warrior-of-rohan+throwing-spears", "throwing-spears", 8, 3),
        ("corsair-of-umbar", "throwing-daggers", 6, 3),
        (GIMLI, "throwing-axes", 6, 3),
        ("delgamar-gatemaster-of-umbar", "whip", 2, 1),
        (DALAMYR, "smoke-bombs", 6, 1),
        ("peregrin-took-guard-of-the-citadel", "throw-stones", 8, 1),
        ("mordor-troll", "throw-stones-troll", 12, 8),
    ],
)
def test_each_missile_has_its_range_and_strength(who, weapon, inches, strength):
    game = skirmish(who).near("foe", 0, inches + 0.1, 45).begin()
    with refused("Range"):
        game.shoot(0, "foe", option=weapon)
    game.near("foe", 0, inches, 45).shoot(0, "foe", option=weapon).roll(6)
    assert game.wound_roll(0)["notes"][0] == f"Strength {strength} against Defence 3"


@pytest.mark.parametrize(
    ("who", "inches", "may"),
    [
        ("corsair-arbalester", 0.5, 0),
        ("mordor-troll", 0.5, 0),
        ("peregrin-took-guard-of-the-citadel", 0.5, 0),
        ("ranger-of-gondor", 3, 1),
        ("ranger-of-gondor", 3.1, 0),
        ("corsair-of-umbar", 6, 1),
    ],
)
def test_each_missile_allows_its_own_move(who, inches, may):
    game = skirmish(who).put(0, 24, 24).put("foe", 30, 27).begin().move(0, 24, 24 + inches)
    assert game.finish_turn().was_asked("ShootModels") == may


@pytest.mark.parametrize(
    ("who", "may"), [("khandish-king+khandish-chariot", 1), ("khandish-king+horse", 0)]
)
def test_a_charioteer_shoots_after_a_full_move(who, may):
    game = skirmish(who).put(0, 10, 24).put("foe", 30, 30).begin()
    (game.trample if may else game.move)(0, 20, 24)
    assert game.finish_turn().was_asked("ShootModels") == may


@pytest.mark.parametrize(("face", "rerolled"), [(1, True), (2, False)])
def test_poison_rerolls_ones_to_wound(face, rerolled):
    archer = skirmish("haradrim-warrior+bow-with-poisoned-arrows").near("foe", 0, 9).begin()
    assert is_rerolled(archer.shot(0, "foe", face)) == rerolled
    assert is_rerolled(facing("serpent-rider").blow(0, face)) == rerolled
    assert not is_rerolled(facing("haradrim-warrior+bow-with-poisoned-arrows").blow(0, face))


@pytest.mark.parametrize(
    ("target", "pays", "held"), [("foe", 0, 1), ("chief", 0, 1), ("chief", 1, 0)]
)
def test_one_hit_by_a_smoke_bomb_pays_will_or_is_transfixed(target, pays, held):
    game = skirmish(DALAMYR, target).near(1, 0, 5).begin()
    game.shoot(0, 1, option="smoke-bombs").roll(6, 1)
    if target == "chief":
        game.choose("will" if pays else "pass", 1, amount=1)
    assert len(game.events("transfixed", model=1)) == held


@pytest.mark.parametrize(("face", "more"), [(1, False), (2, True)])
def test_a_one_to_hit_is_the_last_of_the_smoke_bombs(face, more):
    game = skirmish(DALAMYR).near(1, 0, 5).begin().shoot(0, 1, option="smoke-bombs").roll(face)
    game.another_turn()
    if more:
        assert len(game.shoot(0, 1, option="smoke-bombs").events("shot")) == 2
    else:
        with refused("Shooting", "no such weapon"):
            game.shoot(0, 1, option="smoke-bombs")


@pytest.mark.parametrize(
    ("who", "bonus"),
    [
        ("ranger-of-gondor", 0),
        ("warrior-of-minas-tirith", -1),
        (GIMLI, -1),
        ("corsair-arbalester", -1),
        ("warrior-of-minas-tirith+shield", -2),
        ("warrior-of-rohan+banner", -1),
    ],
)
def test_heavy_armour_shields_and_banners_hinder_a_swimmer(who, bonus):
    game = (
        skirmish(who, terrain=[{"kind": "water", "rect": [20, 20, 30, 30]}]).put(0, 24, 24).begin()
    )
    assert game.play_until(lambda: game.rolls("swim"), 5).rolls("swim")[0]["bonus"] == bonus


@pytest.mark.parametrize(
    ("rider", "move", "defence"),
    [
        ("rider-of-rohan", 10, 4),
        ("easterling-kataphrakt", 10, 5),
        (f"{GANDALF}+shadowfax", 12, 5),
        ("gothmog-lieutenant-of-sauron+warg", 10, 4),
        ("mahud-raider", 10, 4),
        ("ringwraith+fell-beast", 12, 6),
        ("khandish-charioteer", 10, 7),
        ("rider-of-the-dead", 10, 6),
    ],
)
def test_each_mount_has_its_move_and_defence(rider, move, defence):
    game = skirmish(rider).put(0, 24, 24).begin()
    assert (game.value(0, "move"), game.value(1, "defence")) == (move, defence)


def test_a_fell_beast_flies_over_enemies_and_leaves_with_its_rider():
    game = skirmish("ringwraith+fell-beast").near("foe", 0, 3).begin().move(0, 36, 24, via=[])
    assert at(game[0], 36, 24)
    game.near("foe", 0).close("foe", 0)[0].wounds = 1
    game.duel("foe")
    game.strike("foe", 0).finish_turn(6)
    assert (game[0].slain, game[1].on_table, game.events("courage", model=1)) == (True, False, [])


@pytest.mark.parametrize(("charges", "dice", "floored"), [(True, 3, True), (False, 2, False)])
def test_a_monstrous_charge_adds_an_attack_and_floors_even_cavalry(charges, dice, floored):
    game = skirmish("ringwraith+fell-beast", "haradrim-raider").against(
        *(0, 2)[:: 1 if charges else -1]
    )
    assert len(game.duel_of(0)["faces"]) == dice
    assert game.finish_turn()[2].prone == floored


@pytest.mark.parametrize(("who", "hits"), [("mahud-raider", 1), ("haradrim-raider", 0)])
def test_a_war_camel_impales_on_contact_and_may_ride_on(who, hits):
    game = skirmish(who, "foe*2").near("foe-1", 0, 2).near("foe-2", 0, 4, WEST).begin()
    game.charge(0, "foe-1")
    assert (game.asking == "dice") == hits
    if hits:
        assert game.wound_roll(0, 4)["notes"][0] == "Strength 4 against Defence 3"
        assert game.charge(0, "foe-2")["foe-2"].engaged


@pytest.mark.parametrize(("beast", "hits"), [("war-mumak-of-harad", 3), ("royal-war-mumak", 4)])
def test_tusk_weapons_trample_with_a_fourth_hit(beast, hits):
    game = skirmish(beast).near("foe", 0, 3).begin().trample(0, 40, 24)
    assert len(game.wound_roll(0)["faces"]) == hits


@pytest.mark.parametrize(("gear", "courage"), [("", 4), ("+mahud-beastmaster-chieftain", 5)])
def test_a_beastmaster_steadies_a_wounded_mumak_better(gear, courage):
    game = skirmish("archer", f"war-mumak-of-harad{gear}").near(0, 1, 9).begin()
    game.shot(0, 1, 6)
    assert game.finish_turn(6).events("courage", cause="stampede")[0]["courage"] == courage


@pytest.mark.parametrize("dismounts", [False, True])
def test_a_khandish_horseman_gives_up_his_bow_on_foot(dismounts):
    game = skirmish("khandish-horseman").near("foe", 0, 12).begin()
    if dismounts:
        game.do(0, "dismount")
    assert game.finish_turn().was_asked("ShootModels") != dismounts
