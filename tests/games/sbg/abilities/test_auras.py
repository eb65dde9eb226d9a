"""Rules that reach from one model to another: banners, courage, Fight and re-rolls."""

import pytest

from dagor.core.errors import BadInput
from dagor.games.sbg.victory import points_of
from tests.support.scenes import NORTH, SOUTH, WEST, is_rerolled, skirmish
from tests.support.staging import EVIL, GOOD

BOROMIR = "boromir-captain-of-the-white-tower+the-banner-of-minas-tirith"
HALBARAD = "halbarad+banner-of-arwen-evenstar"
HURIN, IMRAHIL = "hurin-the-tall-warden-of-the-keys", "prince-imrahil-of-dol-amroth"
THEODEN, SULADAN = "theoden-king-of-rohan", "suladan-the-serpent-lord"
GOTHMOG = "gothmog-lieutenant-of-sauron"


def within_reach(source, friend, gap, enemy="foe"):
    """The friend has charged an enemy to its west, with the source so far to its east."""
    game = skirmish(f"{source} {friend}", enemy)
    who = next(each.id for each in reversed(game.table.armies[GOOD]))
    game.near(who, enemy).near(0, who, gap).begin().close(who, enemy)
    return game, who


# (the source, whom it helps, its range, a friend that it does not help)
BANNERS = [
    ("warrior-of-rohan+banner", "friend", 3, None),
    (BOROMIR, "friend", 6, None),
    (HALBARAD, "friend", 6, None),
    ("gamling-captain-of-rohan+royal-standard-of-rohan", "friend", 3, None),
    (SULADAN, "friend", 6, None),
    ("the-golden-king-of-abrakhan", "friend", 3, None),
    ("aragorn-king-elessar", "friend", 6, None),
    (IMRAHIL, "knight-of-dol-amroth", 12, "axeman-of-lossarnach"),
    (IMRAHIL, "captain-of-dol-amroth", 12, "forlong-the-fat"),
    ("angbor-the-fearless", "clansman-of-lamedon", 6, "axeman-of-lossarnach"),
    ("corsair-bosun", "corsair-arbalester", 3, "friend"),
    ("amdur-lord-of-blades", "easterling-warrior", 3, "khandish-warrior"),
    ("khandish-king", "khandish-warrior", 6, "easterling-warrior"),
    ("war-mumak-of-harad", "haradrim-warrior", 3, "morannon-orc"),
    ("royal-war-mumak", "mahud-raider", 3, "morannon-orc"),
    ("delgamar-gatemaster-of-umbar", "corsair-arbalester", 3, "corsair-captain"),
]


@pytest.mark.parametrize(("source", "friend", "inches", "stranger"), BANNERS)
def test_a_banner_or_the_like_rerolls_one_duel_die_within_its_range(
    source, friend, inches, stranger
):
    for near_it, gap, rerolls in [(friend, inches, 1), (friend, inches + 0.1, 0), (stranger, 1, 0)]:
        if near_it is not None:
            game, who = within_reach(source, near_it, gap)
            assert game.duel_rerolls(who) == rerolls, (near_it, gap)


@pytest.mark.parametrize(
    ("bearer", "penalty"),
    [
        ("warrior-of-rohan+banner", -1),
        (BOROMIR, 0),
        (HALBARAD, 0),
        ("gamling-captain-of-rohan+royal-standard-of-rohan", 0),
        (SULADAN, 0),
        ("the-golden-king-of-abrakhan", 0),
    ],
)
def test_only_a_common_banner_hinders_its_bearer(bearer, penalty):
    assert skirmish(bearer).against(0, "foe").duel_of(0)["bonus"] == penalty


def test_a_mumaks_presence_adds_a_reroll_to_a_banners():
    game = skirmish(f"war-mumak-of-harad {SULADAN}").near("suladan", "foe").near(0, "suladan", 2)
    assert game.begin().close("suladan", "foe").duel_rerolls("suladan") == 2


@pytest.mark.parametrize(("gap", "rerolls"), [(3, 2), (3.1, 1)])
def test_hurin_rerolls_a_die_more_in_defence_of_the_king(gap, rerolls):
    game, hurin = within_reach("aragorn-king-elessar", HURIN, gap)
    assert game.duel_rerolls(hurin) == rerolls


@pytest.mark.parametrize(("victim", "rerolls"), [("chief-1", 1), ("chief-2", 0)])
def test_amdur_inspires_from_six_inches_once_he_has_slain_the_enemy_leader(victim, rerolls):
    game = skirmish("amdur-lord-of-blades easterling-warrior", "chief*2 foe").against(0, victim)
    game.slay(0, victim).another_turn().near("warrior", 0, 6).near("foe", "warrior").asked.clear()
    game.log.clear()
    assert game.close("warrior", "foe").duel_rerolls("warrior") == rerolls


@pytest.mark.parametrize(("rerolls", "wins", "hurt"), [(1, 0, True), (1, 1, False), (0, 0, False)])
def test_a_corsair_who_takes_delgamars_reroll_and_loses_is_hit(rerolls, wins, hurt):
    game, corsair = within_reach("delgamar-gatemaster-of-umbar", "corsair-arbalester", 2)
    game.roll(1, 3).choose(*("reroll", corsair) if rerolls else ("pass",))
    if rerolls:
        game.roll(6 if wins else 1)
    notes = [roll["notes"][0] for roll in game.finish_turn().rolls("to-wound")]
    assert ("Strength 2 against Defence 3" in notes) == hurt


@pytest.mark.parametrize(
    ("source", "friend", "inches", "fight", "stranger"),
    [
        (BOROMIR, "warrior-of-minas-tirith", 6, 3, "damrod-ranger-of-ithilien"),
        (IMRAHIL, "knight-of-dol-amroth", 3, 4, "axeman-of-lossarnach"),
        (THEODEN, "rider-of-rohan", 12, 3, "elfhelm-captain-of-rohan+horse"),
        (THEODEN, "captain-of-rohan+horse", 12, 4, "captain-of-rohan"),
    ],
)
def test_some_lords_raise_the_fight_of_their_own_troops(source, friend, inches, fight, stranger):
    for near_it, gap, value in [
        (friend, inches, fight + 1),
        (friend, inches + 0.1, fight),
        (stranger, 1, 4),
    ]:
        game, who = within_reach(source, near_it, gap)
        assert game.duel_of(who)["fight"] == value, (near_it, gap)


def test_boromir_fights_better_under_his_banner():
    bare = BOROMIR.partition("+")[0]
    fights = [skirmish(each).against(0, "foe").duel_of(0)["fight"] for each in (BOROMIR, bare)]
    assert fights == [7, 6]


def test_a_rider_who_is_charged_does_not_arise():
    game = skirmish(f"{THEODEN} rider-of-rohan").near("theoden", "rider-of-rohan", 3, NORTH)
    assert game.against("foe", "rider-of-rohan").duel_of("rider-of-rohan")["fight"] == 3


@pytest.mark.parametrize(
    ("friend", "gap", "face", "rerolled"),
    [
        ("axeman-of-lossarnach", 6, 1, True),
        ("axeman-of-lossarnach", 6, 2, False),
        ("axeman-of-lossarnach", 6.1, 1, False),
        ("friend", 1, 1, False),
    ],
)
def test_axemen_near_forlong_reroll_ones_to_wound(friend, gap, face, rerolled):
    game, who = within_reach("forlong-the-fat", friend, gap)
    assert is_rerolled(game.blow(who, face)) == rerolled


@pytest.mark.parametrize(
    ("friend", "gap", "enemy", "bonus"),
    [("morannon-orc", 3, "man", 1), ("morannon-orc", 3.1, "man", 0), ("morannon-orc", 3, "foe", 0),
     ("mordor-troll", 3, "man", 0)],
)  # fmt: skip
def test_orcs_near_gothmog_hate_men(friend, gap, enemy, bonus):
    game, who = within_reach(GOTHMOG, friend, gap, enemy)
    assert game.blow(who)["bonus"] == bonus


def test_gothmog_hates_men_himself():
    assert skirmish(GOTHMOG, "man").against(0, "man").blow(0)["bonus"] == 1


@pytest.mark.parametrize(
    ("gap", "cries", "rerolled"), [(12, 1, True), (12.1, 1, False), (12, 0, False)]
)
def test_the_time_of_the_orc_rerolls_strikes_within_twelve_inches(gap, cries, rerolled):
    game, orc = within_reach(GOTHMOG, "morannon-orc", gap)
    if cries:
        game.declare(0, "war-cry")
    assert is_rerolled(game.blow(orc)) == rerolled


def test_the_time_of_the_orc_comes_once():
    game, orc = within_reach(GOTHMOG, "morannon-orc", 5)
    game.declare(0, "war-cry").duel(orc)
    game.another_turn().near(orc, "foe").close(orc, "foe")
    game.play_until(lambda: game.table.phase == "fight")
    assert game.offered("declare", 0) == []
    assert not is_rerolled(game.blow(orc))


@pytest.mark.parametrize(
    ("friend", "gap", "holds"),
    [("ranger-of-gondor", 3, True), ("ranger-of-gondor", 3.1, False), ("friend", 2, False)],
)
def test_warriors_of_gondor_near_ingold_make_the_winners_back_away(friend, gap, holds):
    game, who = within_reach("ingold-warden-of-the-rammas-echor", friend, gap)
    game.duel("foe")
    backing = [each["model"] for each in game.finish_turn().events("moved", how="back-away")]
    assert backing == [game.id("foe") if holds else who]


@pytest.mark.parametrize(
    ("source", "friend", "inches", "stranger"),
    [
        ("angbor-the-fearless", "clansman-of-lamedon", 6, "friend"),
        (HALBARAD, "friend", 6, None),
        ("aragorn-king-elessar", HURIN, 3, "chief"),
    ],
)
def test_some_heroes_make_those_near_them_fearless(source, friend, inches, stranger):
    for near_it, gap, fearless in [
        (friend, inches, 1),
        (friend, inches + 0.1, 0),
        (stranger, 1, 0),
    ]:
        if near_it is not None:
            game = skirmish(f"{source} {near_it}").near(1, 0, gap).begin()
            assert game.is_fearless(1) == fearless, (near_it, gap)


@pytest.mark.parametrize(
    ("ward", "guard"),
    [
        (THEODEN, "gamling-captain-of-rohan"),
        (THEODEN, "deorwine-chief-of-the-kings-knights"),
        (SULADAN, "raza-fang-of-the-serpent"),
        ("gandalf-the-white", "beregond-guard-of-the-citadel"),
        (HURIN, "irolas-captain-of-the-guard"),
        ("faramir-captain-of-gondor", "citadel-guard"),
    ],
)
@pytest.mark.parametrize("alive", [True, False])
def test_a_guard_is_fearless_while_his_ward_is_on_the_table(ward, guard, alive):
    game = skirmish(f"{ward} {guard}").near(1, 0, 20).begin()
    assert (game if alive else game.fall(0)).is_fearless(1) == alive


def test_a_bodyguard_has_no_ward_in_a_hero_of_another_land():
    assert not skirmish(f"{THEODEN} citadel-guard").near(1, 0, 20).begin().is_fearless(1)


@pytest.mark.parametrize(("who", "fearless"), [("angbor-the-fearless", 1), ("forlong-the-fat", 0)])
def test_angbor_is_fearless(who, fearless):
    assert skirmish(who).put(0, 9, 9).begin().is_fearless(0) == fearless


@pytest.mark.parametrize(
    ("hero", "inches"),
    [(IMRAHIL, 12), (THEODEN, 12), (SULADAN, 12), ("royal-war-mumak", 12), (HURIN, 6)],
)
@pytest.mark.parametrize("beyond", [0, 0.1])
def test_the_greatest_lords_stand_fast_reaches_twelve_inches(hero, inches, beyond):
    game = skirmish(f"{hero} friend").near("friend", 0, inches + beyond).begin()
    game.table.broken[GOOD] = True
    game.hold(0).play_until(lambda: game[0].done_moving, 6).hold("friend")
    assert bool(game.events("stand-fast")) == (not beyond)


@pytest.mark.parametrize(("friend", "led"), [("warrior-of-the-dead", True), ("friend", False)])
def test_only_the_dead_follow_their_king(friend, led):
    def beside_him():
        return skirmish(f"the-king-of-the-dead {friend}").near(1, 0, 2).begin()

    game = beside_him()
    game.table.broken[GOOD] = True
    assert bool(game.hold(0).roll(6, 6).hold(1).events("stand-fast")) == led
    assert bool(beside_him().declare(0, "move").until("MoveModels").offered("call", 0)) == led


@pytest.mark.parametrize(("horns", "courage"), [(0, 3), (1, 4), (2, 4)])
def test_a_war_horn_raises_its_whole_sides_courage_once(horns, courage):
    game = skirmish("forlong-the-fat*2 friend").put("friend", 45, 45).put("foe", 9, 9)
    for number in range(horns):
        game.put(number, 2, 2 + 2 * number)
    assert (game.begin().value("friend", "courage"), game.value("foe", "courage")) == (courage, 3)


@pytest.mark.parametrize(("gaps", "courage"), [([12], 2), ([12.1], 3), ([5, 5], 2)])
def test_ringwraiths_sap_the_courage_of_enemies_within_twelve_inches_once(gaps, courage):
    game = skirmish("friend", "ringwraith the-witch-king-of-angmar")
    for wraith, gap, bearing in zip((1, 2), gaps, (NORTH, SOUTH), strict=False):
        game.near(wraith, "friend", gap, bearing)
    assert (game.begin().value("friend", "courage"), game.value(1, "courage")) == (courage, 6)


@pytest.mark.parametrize(
    ("who", "gap", "before", "after"),
    [(THEODEN, 3, 0, 1), (THEODEN, 3.1, 0, 0), (THEODEN, 3, 1, 1), ("chief", 3, 0, 0)],
)
def test_the_royal_standard_gives_a_spent_hero_of_rohan_one_might(who, gap, before, after):
    game = skirmish(f"gamling-captain-of-rohan+royal-standard-of-rohan {who}").near(1, 0, gap)
    game[1].might = before
    assert game.begin()[1].might == after


@pytest.mark.parametrize(
    ("gap", "moves", "face", "rerolled"), [(6, 0, 1, 1), (6, 0, 2, 0), (6.1, 0, 1, 0), (4, 1, 1, 0)]
)
def test_still_archers_near_duinhir_reroll_ones_to_hit(gap, moves, face, rerolled):
    game = skirmish("duinhir blackroot-vale-archer").near(0, 1, gap, WEST).near("foe", 1, 9).begin()
    if moves:
        game.move(1, 24, 25)
    assert is_rerolled(game.hit_roll(1, "foe", face)) == rerolled


@pytest.mark.parametrize(
    ("force", "who", "gap", "dice"),
    [
        ("peregrin-took-guard-of-the-citadel", 0, None, 1),
        ("dernhelm", 0, None, 1),
        ("eowyn-shield-maiden-of-rohan", 0, None, 0),
        ("herald-of-the-dead warrior-of-the-dead", 1, 3, 1),
        ("herald-of-the-dead warrior-of-the-dead", 1, 3.1, 0),
        ("herald-of-the-dead friend", 1, 1, 0),
        ("royal-war-mumak>haradrim-warrior", 3, None, 1),
        ("war-mumak-of-harad>haradrim-warrior", 3, None, 0),
        ("royal-war-mumak haradrim-warrior", 3, 0, 0),
    ],
)
def test_some_have_a_free_die_to_resist_magic(force, who, gap, dice):
    game = skirmish(force, "seer").put(0, 24, 24).near("seer", 0, 8, SOUTH)
    if gap is not None:
        game.near(who, 0, gap)
    game.begin(EVIL).transfix(who)
    assert sum(len(each["faces"]) for each in game.events("resist")) == dice


@pytest.mark.parametrize(
    ("beast", "face", "lives"),
    [("royal-war-mumak", 6, True), ("royal-war-mumak", 5, False), ("war-mumak-of-harad", 6, False)],
)
def test_sigils_of_defiance_save_the_crew_on_a_six(beast, face, lives):
    game = skirmish("archer", f"{beast}>haradrim-warrior").near("archer", 1, 12, SOUTH).begin()
    game.hit_roll("archer", "haradrim-warrior", 6)
    game.wound_roll("archer", 6)
    assert game.finish_turn(face)["haradrim-warrior"].on_table == lives


@pytest.mark.parametrize(
    ("master", "near", "far"),
    [
        ("madril-captain-of-ithilien", "ranger-of-gondor", "friend"),
        ("guritz-master-of-reserves", "friend", None),
    ],
)
def test_a_master_of_arrivals_hastens_his_own_group_and_once_arrived_others(master, near, far):
    def bonus(force, here):
        late = {"who": {"group": "late"}, "by": {"edge": "west"}, "roll": 7}
        game = skirmish(force, arrivals=[late]).put("foe", 40, 40)
        if here:
            game.put(1, 9, 9)
        return game.begin().finish_turn().rolls("arrive")[0]["bonus"]

    assert bonus(f"{near}@late {master}@late", here=False) == 1
    assert bonus(f"{master}@late {near}@late", here=False) == 1
    assert bonus(f"{near}@late {master}@early", here=False) == 0
    assert bonus(f"{near}@late {master}@early", here=True) == 1
    assert far is None or bonus(f"{far}@late {master}", here=True) == 0


@pytest.mark.parametrize("keys", [{}, {"who": {"side": "friend"}, "within": 3}])
def test_a_rule_that_works_from_off_the_table_needs_a_subject_and_no_range(keys):
    rule = {**keys, "off_table": True, "effect": {"bonus": "arrival"}}
    with pytest.raises(BadInput, match="off_table"):
        skirmish("friend", abilities=[{"id": "a", "name": "A", "summary": "", "rules": [rule]}])


HEROES_SLAIN = {"for_each": {"who": {"side": "enemy", "keywords": "hero"}, "status": "slain"}}
LEADER_LOST = {
    "when": {"count": {"who": {"side": "enemy", "leader": True}, "status": "lost", "at_least": 1}}
}


@pytest.mark.parametrize(
    ("leader", "fallen", "award", "points"),
    [
        ("denethor-steward-of-gondor", [0], LEADER_LOST, 0),
        ("denethor-steward-of-gondor", [0], HEROES_SLAIN, 0),
        ("denethor-steward-of-gondor", [0, 2], HEROES_SLAIN, 3),
        ("denethor-steward-of-gondor", [0, 1], LEADER_LOST, 3),
        ("denethor-steward-of-gondor", [0, 1], HEROES_SLAIN, 6),
        (THEODEN, [0], LEADER_LOST, 3),
    ],
)
def test_slaying_a_leader_from_gondor_earns_nothing_while_hurin_stands(
    leader, fallen, award, points
):
    victory = {"scored_as": "Points", "awards": [{"name": "A", "points": 3, **award}]}
    game = skirmish(f"{leader}@leader {HURIN} {BOROMIR} friend*9", "foe", victory=victory)
    assert points_of(game.near(1, 0, 9).begin().fall(*fallen).table, EVIL) == points
