"""Abilities of the Shire, of the lists from *The Hobbit*, and of Barad-dûr."""

import pytest

from dagor.content.library import library
from tests.support.feats import cast, has, hits_on, is_offered, melee, scene, use
from tests.support.scenes import is_rerolled, skirmish
from tests.support.staging import EVIL, GOOD, refused

HOBBIT, SAURON, NECROMANCER = (
    "hobbit-militia",
    "the-dark-lord-sauron",
    "the-necromancer-of-dol-guldur",
)
THRANDUIL = "thranduil-king-of-the-woodland-realm+additional-elven-made-sword"
DAIN = "dain-ironfoot-king-under-the-mountain"


@pytest.mark.parametrize(("enemy", "fight"), [(HOBBIT, 3), ("foe", 2)])
def test_a_ruffian_fights_better_against_a_hobbit(enemy, fight):
    assert skirmish("ruffian", enemy).against(0, 1).duel_of(0)["fight"] == fight


def binds(binder, hobbit, face):
    game = skirmish(binder, hobbit).against(0, 1)
    game.duel(0)
    use(game, "paralyse", 1).roll(face)
    assert not game.rolls("to-wound")
    return bool(game.events("paralysed", model=1))


@pytest.mark.parametrize(
    ("binder", "hobbit", "strength"),
    [
        ("ruffian", HOBBIT, 2),
        ("ruffian", f"{HOBBIT}+battlin-brandybucks", 3),
        ("bill-ferny", "holfoot-bracegirdle-shirriff-leader", 4),
        ("bill-ferny", "lobelia-sackville-baggins", 1),
    ],
)
def test_a_hobbit_is_chained_on_a_roll_over_its_strength(binder, hobbit, strength):
    assert [binds(binder, hobbit, face) for face in (strength, strength + 1)] == [False, True]


def test_the_chains_know_the_strength_of_every_hobbit():
    rolls = library().abilities.find("put-em-in-chains").feats[0].does
    named = {
        profile: each.roll
        for each in rolls
        for when in (each.when, *(each.when.any or []))
        for profile in (when.is_.profile if when.is_ else [])
    }
    for hobbit in (each for each in library().profiles.all() if "hobbit" in each.keywords):
        assert named.get(hobbit.id, 3) == hobbit.strength + 1, hobbit.id


def test_baldo_rerolls_a_miss_and_wounds_at_once_on_a_six():
    assert is_rerolled(scene("baldo-tulpenny", foe=4).hit_roll(0, "foe", 1))
    game = scene("baldo-tulpenny", foe=4)
    game.hit_roll(0, "foe", 6)
    assert game.finish_turn()["foe"].slain


def test_the_dogs_have_maggots_courage_while_he_is_there():
    assert scene("fang farmer-maggot", foe=9, maggot=12).value(0, "courage") == 5
    assert scene("fang farmer-maggot", foe=9).value(0, "courage") == 3


@pytest.mark.parametrize(("gap", "lends"), [(3, True), (3.1, False)])
def test_folco_lends_frodo_his_will(gap, lends):
    game = scene("folco-boffin frodo-of-the-nine-fingers", frodo=gap, foe=9)
    assert has(game, 0, "lends_will_for_move", "frodo") == lends


def test_lobelia_throws_stones_but_makes_no_strikes():
    assert scene("lobelia-sackville-baggins", foe=4).shot(0, "foe")
    game = melee("lobelia-sackville-baggins", foe=0)
    game.duel(0)
    assert not game.finish_turn(6).rolls("to-wound")


def is_steadied(force, who, **gaps):
    """The first of a Broken force passes its test, and then another moves."""
    game = scene(force, foe=15, **gaps)
    game.table.broken[GOOD] = True
    game.hold(0).play_until(lambda: game[0].done_moving, 6).hold(who)
    return bool(game.events("stand-fast", model=game.id(who)))


@pytest.mark.parametrize(
    ("hero", "other", "gap", "covered"),
    [
        ("paladin-took", HOBBIT, 12, True),
        ("paladin-took", HOBBIT, 12.1, False),
        ("paladin-took", "friend", 0, False),
        ("azog", "orc-captain", 12, True),
        ("azog", "orc-captain", 12.1, False),
        ("azog", "chief", 1, False),
        (DAIN, "nori-the-dwarf-champion-of-erebor", 20, True),
        (DAIN, "friend", 6.1, False),
    ],
)
def test_whom_a_stand_fast_covers(hero, other, gap, covered):
    assert is_steadied(f"{hero} {other}", 1, **{other: gap}) == covered


@pytest.mark.parametrize(("gap", "deaf"), [(6, True), (6.1, False)])
def test_no_warrior_near_lobelia_hears_a_stand_fast(gap, deaf):
    game = scene("lobelia-sackville-baggins friend", friend=gap, foe=gap)
    assert [has(game, each, "hears_no_stand_fast") for each in ("friend", "foe")] == [deaf] * 2


def test_robin_hastens_only_his_own_warband():
    game = scene("robin-smallburrow-hobbit-shirriff@a friend@a man@b", foe=9)
    bonuses = [game[who].kit.rolls.arrival.bonus.of(game.table, game[who]) for who in (1, 2)]
    assert bonuses == [1, 0]


def test_the_mayor_is_a_banner_to_hobbits_for_a_point_of_will():
    game = scene(f"will-whitfoot-mayor-of-hobbiton {HOBBIT} man", militia=6, man=1, foe=9)
    will = game[0].will
    assert not has(game, "militia", "in_banner_range")
    use(game.near("foe", "militia").close("militia", "foe"), "Mayor")
    assert (game[0].will, has(game, "man", "in_banner_range")) == (will - 1, False)
    assert game.duel_rerolls("militia") == 1


def test_the_master_pays_his_guards_with_a_point_of_might():
    game = scene("the-master-of-lake-town lake-town-guard", guard=6, foe=9)
    might = game[0].might
    use(game.near("foe", "guard").close("guard", "foe"), "Moneybags")
    assert (game[0].might, has(game, "guard", "in_banner_range")) == (might - 1, True)
    assert game.duel_of("guard")["fight"] == 4


@pytest.mark.parametrize(("gap", "free"), [(6, True), (6.1, False)])
def test_sam_has_a_free_heroic_combat_while_frodo_fights_near_him(gap, free):
    game = scene("samwise-gamgee frodo-baggins", frodo=gap, foe=9).near("foe", "frodo")
    assert not has(game, 0, "free_heroic_combat")
    assert has(game.close("frodo", "foe"), 0, "free_heroic_combat") == free


@pytest.mark.parametrize(("elf", "fight", "attacks"), [("tauriel", 6, 3), (THRANDUIL, 7, 3)])
def test_a_bladelord_has_an_attack_for_each_further_enemy(elf, fight, attacks):
    dice = melee(elf, "foe*3", charging=False, foe_1=0, foe_2=0, foe_3=0).duel_of(0)
    assert (dice["fight"], len(dice["faces"])) == (fight, attacks + 2)


@pytest.mark.parametrize(("enemy", "needed"), [("dwarf-king", 3), ("brute", 6)])
def test_azog_wounds_any_hero_on_a_three(enemy, needed):
    assert skirmish("azog", enemy).against(0, 1).blow(0)["needed"] == needed


@pytest.mark.parametrize(("face", "left"), [(1, 3), (2, 4)])
def test_a_morgul_arrow_wounds_again_on_a_one_as_each_turn_starts(face, left):
    game = scene("narzug*2", "brute", brute=6)
    game.shoot(0, "brute").play_until(lambda: game["brute"].wounds == 4, 6)
    game.play_until(lambda: game.table.turn == 2 or game.asking == "priority")
    game.dice.add([face, 6, 1])
    game.battle.advance()
    assert (game["brute"].wounds, len(game.events("feat-roll"))) == (left, 1)


@pytest.mark.parametrize(("charging", "needed"), [(True, 5), (False, 6)])
def test_a_charging_war_bat_strikes_at_two_less_defence(charging, needed):
    game = melee("war-bat", "khazad-guard", charging, guard=0)
    assert game.blow(0)["needed"] == needed


@pytest.mark.parametrize(("charging", "bonus"), [(True, 0), (False, 1)])
def test_a_knight_of_dale_wounds_a_charger_more_easily(charging, bonus):
    assert melee("knight-of-dale", charging=charging, foe=0).blow(0)["bonus"] == bonus


@pytest.mark.parametrize(
    ("monster", "words", "strength"), [(SAURON, "Unstoppable", 8), ("tom-the-troll", "Squash", 6)]
)
def test_some_monsters_hit_every_enemy_in_the_fight(monster, words, strength):
    game = melee(monster, "man foe", man=0, foe=0)
    game.duel(0)
    use(game, words).play_until(lambda: len(game.rolls("to-wound")) == 2).finish_turn()
    assert [hits_on(game, each) for each in ("man", "foe")] == [[strength]] * 2
    assert game["man"].prone == (words == "Squash")


def test_saurons_flames_are_one_strike_and_then_a_blaze():
    game = melee(SAURON, "brute", brute=0)
    game.duel(0)
    use(game, "Flames of Evil", "brute").finish_turn()
    assert (hits_on(game, "brute"), game["brute"].ablaze) == ([8, 9, 5], True)


def test_tom_halves_a_foes_fight_with_a_sneeze():
    game = use(melee("tom-the-troll", "brute", brute=0), "Lingering Cold", "brute")
    assert game.duel(0)[game.id("brute")]["fight"] == 4


def test_a_troll_bags_a_beaten_enemy_instead_of_striking():
    game = melee("bill-the-troll", "man", man=0)
    game.duel(0)
    use(game, "for Later", "man").finish_turn()
    assert (game["man"].paralysed, hits_on(game, "man")) == (True, [])


def test_the_keeper_grows_with_his_first_third_and_fifth_kills():
    game, seen = scene("the-keeper-of-the-dungeons", "foe*12", foe_12=15), []
    for number in range(1, 6):
        game.near(number, 0).close(0, number).slay(0, number).another_turn()
        rolls, keeper = game[0].kit.rolls.wound_with_strike, game[0]
        terms = (rolls.reroll_ones, keeper.kit.traits.terror, rolls.reroll_failed)
        seen.append(sum(term.holds(game.table, keeper) for term in terms))
    assert seen == [1, 1, 2, 2, 3]


@pytest.mark.parametrize(
    ("hero", "trait"),
    [
        (NECROMANCER, "will_as_fate"),
        ("nori-the-dwarf-champion-of-erebor", "own_duel_reroll"),
        ("nori-the-dwarf-champion-of-erebor", "rerolls_a_wound_die"),
        ("radagast-the-brown", "sure_footed"),
        ("radagast-the-brown", "stalks_unseen"),
    ],
)
def test_common_traits(hero, trait):
    assert has(scene(hero, foe=9), 0, trait)


@pytest.mark.parametrize(("face", "down"), [(4, False), (5, True)])
def test_dain_butts_a_survivor_down_on_a_five(face, down):
    game = melee("dain-ironfoot-lord-of-the-iron-hills", "brute", brute=0)
    game.duel(0)
    assert game.finish_turn(face)["brute"].prone == down


@pytest.mark.parametrize("balin", ["balin-the-dwarf", "young-balin-the-dwarf"])
def test_balin_rerolls_priority_for_a_point_of_will(balin):
    game = skirmish(balin).near("foe", 0, 9).deploy({}).roll_priority(1, 4)
    will = game[0].will
    use(game, "Priority").roll_priority(5)
    assert (game.table.order[0], game[0].will) == (GOOD, will - 1)


@pytest.mark.parametrize(
    ("bearer", "rolls"), [("bilbo-baggins-master-burglar", 0), ("frodo-baggins", 1)]
)
def test_the_ring_has_no_hold_on_the_burglar(bearer, rolls):
    game = scene(f"{bearer} friend", foe=9, friend=3).finish_turn()
    game[0].invisible = True
    assert len(game.next_turn().finish_turn(6).rolls("feat")) == rolls


def test_fili_and_kili_change_places_only_when_touching():
    game = scene("fili-the-dwarf kili-the-dwarf", kili=0, foe=9)
    there = game["kili"].x
    assert use(game, "Combat Synergy", "kili")[0].x == pytest.approx(there)
    assert not is_offered(scene("fili-the-dwarf kili-the-dwarf", kili=0.5, foe=9), "Combat Synergy")


@pytest.mark.parametrize(
    ("target", "gap", "needed"), [(0, 1, 6), ("friend", 6, 6), ("friend", 6.1, 4)]
)
def test_galadriels_light_dazzles_archers(target, gap, needed):
    game = scene("galadriel-lady-of-light friend", "archer", friend=gap, archer=9)
    assert game.reach("ShootModels", EVIL).hit_roll("archer", target)["needed"] == needed


@pytest.mark.parametrize(("channelled", "hits"), [(False, []), (True, [2])])
def test_natures_wrath_floors_enemies_within_three_inches(channelled, hits):
    game = scene("radagast-the-brown", "man foe", man=3, foe=3.1)
    cast(game, "natures-wrath", "man", channelled).finish_turn()
    assert (game["man"].prone, game["foe"].prone, hits_on(game, "man")) == (True, False, hits)


@pytest.mark.parametrize(
    ("caster", "power", "reach"), [(NECROMANCER, "chill-soul", 12), (SAURON, "chill-soul-18", 18)]
)
def test_chill_soul_wounds_and_reaches_further_when_channelled(caster, power, reach):
    def at(gap):
        return skirmish(caster, "brute").put(0, 4, 24).near("brute", 0, gap).begin()

    assert cast(at(reach), power, "brute").finish_turn()["brute"].wounds == 4
    assert cast(at(reach + 6), power, "brute", True).finish_turn()["brute"].wounds == 4
    with refused("Magic"):
        at(reach + 0.1).reach("MoveModels", GOOD).cast(0, power, "brute")


@pytest.mark.parametrize(("channelled", "left"), [(False, 2), (True, 0)])
def test_a_curse_takes_one_fate_or_all(channelled, left):
    game = scene(NECROMANCER, "aragorn-king-elessar", aragorn=9)
    assert cast(game, "curse", "aragorn", channelled).finish_turn()["aragorn"].fate == left


@pytest.mark.parametrize(
    ("enemy", "face", "rerolled"),
    [("mirkwood-elf", 1, True), ("grim-hammer", 1, True), ("grim-hammer", 2, False),
     ("man", 1, False)],
)  # fmt: skip
def test_gundabad_rerolls_ones_against_its_ancient_enemies(enemy, face, rerolled):
    game = skirmish("gundabad-orc-warrior", enemy).against(0, 1)
    assert is_rerolled(game.blow(0, face)) == rerolled


@pytest.mark.parametrize(("face", "slain"), [(5, True), (6, False)])
def test_a_berserker_ignores_a_wound_on_a_six(face, slain):
    game = skirmish("brute", "uruk-hai-berserker").against(0, 1)
    game.duel(0)
    assert game.roll(6, face).finish_turn()[1].slain == slain


def test_a_cave_dweller_adds_one_to_jump_and_climb():
    game = scene("moria-goblin-warrior", foe=9)
    rolls = game[0].kit.rolls
    assert [each.bonus.of(game.table, game[0]) for each in (rolls.jump, rolls.climb)] == [1, 1]
