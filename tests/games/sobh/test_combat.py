"""Melee, recoils, free hacks, shooting and magic."""

from collections import Counter

import pytest

from dagor.core.errors import Illegal
from dagor.games.sobh import combat
from dagor.games.sobh.text import forecast
from tests.support.skirmishes import BASE, LONG, MEDIUM, SHORT, TOUCH, block, man, skirmish

BIG = (25 + 40) / 2 / 25.4 + 0.004
EAST = 10 + TOUCH


def fight(own, other, dice, more=(), terrain=(), option=""):
    scene = skirmish([own], [other, *more], terrain).activate(0, 2)
    return scene.do("attack", 0, 1, dice=dice, option=option)


def fate(scene, model):
    if scene[model].lost:
        return "gruesome" if scene.told("slain")[0]["gruesome"] else "killed"
    moved = [each for each in scene.told("moved") if each["model"] == model]
    return "fell" if scene.told("fell") and scene[model].base.prone else "recoil" if moved else "-"


@pytest.mark.parametrize(
    ("own", "other", "more", "terrain", "bonuses"),
    [
        (man(10, 10), man(EAST, 10, c=2), [], [], (3, 2)),
        (man(10, 10), man(EAST, 10), [man(10 - TOUCH, 10), man(10, EAST)], [], (1, 3)),
        (man(10, 10), man(EAST, 10), [man(10 - TOUCH, 10, prone=True)], [], (3, 3)),
        (man(10, 10), man(EAST, 10, prone=True), [], [], (5, 3)),
        (man(10, 10), man(EAST, 10, transfixed=True), [], [], (5, 3)),
        (man(10, 10, "big"), man(10 + BIG, 10), [], [], (4, 3)),
        (man(10, 10, "big"), man(10 + 50 / 25.4, 10, "huge"), [], [], (3, 4)),
        (man(10, 10, "gargantuan"), man(10 + 70 / 25.4, 10, "huge"), [], [], (4, 3)),
        (man(10, 10, "mounted"), man(10 + BIG, 10), [], [], (4, 3)),
        (man(10, 10, "mounted"), man(10 + 40 / 25.4, 10, "big"), [], [], (3, 4)),
        (man(10, 10, "mounted"), man(10 + 40 / 25.4, 10, "mounted"), [], [], (3, 3)),
        (man(10, 10), man(EAST, 10), [], [block("hill", 5, 5, 10.5, 15, 1)], (4, 3)),
        (man(10, 10), man(EAST, 10), [], [block("solid", 10.4, 5, 10.6, 15, 0.6)], (3, 4)),
        (man(10, 10, "dashing"), man(EAST, 10), [], [], (3, 3)),
    ],
)
def test_melee_modifiers(own, other, more, terrain, bonuses):
    assert fight(own, other, [3, 3], more, terrain).bonuses == bonuses


def test_a_powerful_attack_takes_two_actions_and_one_from_the_enemy():
    scene = fight(man(10, 10), man(EAST, 10), [2, 3], option="powerful")
    assert (scene.bonuses, scene[0].actions) == ((3, 2), 0)
    with pytest.raises(Illegal, match="takes 2 actions"):
        skirmish([man(10, 10)], [man(EAST, 10)]).activate(0).do("attack", 0, 1, option="powerful")


def test_melee_needs_contact():
    with pytest.raises(Illegal, match="not in contact"):
        fight(man(10, 10), man(11.1, 10), [])


def test_dashing_adds_one_to_a_charge():
    scene = skirmish([man(10, 10, "dashing")], [man(14, 10)]).activate(0, 2).do("charge", 0, 1)
    assert scene.do("attack", 0, 1, dice=[2, 3]).bonuses == (4, 3)


def test_a_model_that_began_hidden_has_the_ambush_bonus():
    wood = [block("woods", 5, 5, 13, 15)]
    scene = skirmish([man(10, 10, "forester")], [man(15, 10)], wood).activate(0, 2)
    assert scene.do("charge", 0, 1).do("attack", 0, 1, dice=[2, 3]).bonuses == (4, 3)


@pytest.mark.parametrize(
    ("own", "other", "dice", "outcome"),
    [
        ([], [], [3, 3], "-"),
        ([], [], [3, 2], "recoil"),
        ([], [], [4, 3], "fell"),
        ([], [], [4, 2], "killed"),
        ([], [], [6, 2], "gruesome"),
        (["savage"], [], [4, 2], "gruesome"),
        (["savage"], [], [4, 3], "fell"),
        ([], ["heavy-armour"], [5, 4], "-"),
        ([], ["heavy-armour"], [5, 3], "recoil"),
    ],
)
def test_outcomes(own, other, dice, outcome):
    scene = fight(man(10, 10, *own, c=0), man(EAST, 10, *other, c=0), dice)
    assert fate(scene, 1) == outcome


def test_the_attacker_can_lose():
    assert fate(fight(man(10, 10), man(EAST, 10), [1, 5]), 0) == "killed"


def test_a_total_below_one_counts_as_one():
    scene = fight(man(10, 10, c=0), man(EAST, 10, c=0), [1, 1], option="powerful")
    assert fate(scene, 1) == "-"


@pytest.mark.parametrize("state", ["prone", "transfixed"])
@pytest.mark.parametrize(
    ("dice", "own", "other"),
    [([2, 3], "-", "killed"), ([3, 1], "-", "gruesome"), ([1, 5], "-", "-"), ([1, 6], "fell", "-")],
)
def test_the_helpless_die_of_any_defeat_and_win_only_on_a_six(state, dice, own, other):
    scene = fight(man(10, 10), man(EAST, 10, **{state: True}), dice)
    assert fate(scene, 0) == own
    assert bool(scene[1].lost) == (other != "-")
    assert other == "-" or fate(scene, 1) == other


def test_a_fallen_model_cannot_attack():
    with pytest.raises(Illegal, match="must stand up"):
        fight(man(10, 10, prone=True), man(EAST, 10), [])


def test_a_recoil_is_one_base_straight_back():
    assert fight(man(10, 10), man(EAST, 10), [5, 4]).at(1) == pytest.approx((EAST + BASE, 10))


@pytest.mark.parametrize(
    ("more", "terrain"), [([man(12.3, 10)], []), ([], [block("solid", 11.8, 5, 13, 15, 3)])]
)
def test_with_no_room_to_recoil_it_falls(more, terrain):
    assert fate(fight(man(10, 10), man(EAST, 10), [5, 4], more, terrain), 1) == "fell"


def test_recoiling_into_another_enemy_gives_it_a_free_hack():
    scene = skirmish([man(10, 10), man(12.5, 10)], [man(EAST, 10)]).activate(0)
    scene.do("attack", 0, 2, dice=[5, 4, 6, 1])
    assert [each["how"] for each in scene.told("clash")] == ["melee", "hack"]
    assert scene.told("slain")[0]["by"] == 1


def test_recoiling_off_the_table_removes_it():
    assert fight(man(1 + TOUCH, 10), man(1, 10), [5, 4])[1].lost == "fled"


def test_tough_turns_a_kill_into_a_fall_and_a_worse_quality():
    scene = fight(man(10, 10), man(EAST, 10, "tough"), [5, 1])
    assert (fate(scene, 1), scene[1].quality) == ("fell", 5)
    assert fight(man(10, 10), man(EAST, 10, "tough", q=6), [5, 1])[1].lost
    assert fight(man(10, 10, c=6), man(EAST, 10, "tough"), [6, 1])[1].lost


@pytest.mark.parametrize(
    ("victim", "die", "quality"),
    [([], [5], 5), ([], [4], 4), (["undead"], [], 4), (["artificial"], [], 4)],
)
def test_poison_worsens_quality_on_five(victim, die, quality):
    scene = fight(man(10, 10, "poison"), man(EAST, 10, *victim), [5, 4, *die])
    assert (scene[1].quality, scene.asked) == (quality, ("Act", 0))


def test_poison_kills_at_quality_seven():
    assert fight(man(10, 10, "poison"), man(EAST, 10, q=6), [5, 4, 6])[1].lost


def test_a_hero_may_reroll_a_lost_combat():
    scene = fight(man(10, 10), man(EAST, 10, "hero"), [5, 1])
    assert scene.asked == ("RerollClash", 1)
    assert (fate(scene.do("reroll", dice=[5]), 1), scene[1].rerolled) == ("-", True)
    assert fight(man(10, 10), man(EAST, 10, "hero"), [5, 1]).do("pass")[1].lost


def leaving(dice, own=(), actions=2, **enemy):
    scene = skirmish([man(10, 10, *own)], [man(EAST, 10, **enemy)]).activate(0, actions)
    return scene.move(0, 6, 10, dice=dice)


def test_leaving_a_melee_takes_two_actions():
    with pytest.raises(Illegal, match="takes 2 actions"):
        leaving([], actions=1)
    assert leaving([3, 3], actions=3)[0].actions == 1


@pytest.mark.parametrize(("dice", "x"), [([1, 6], 6), ([5, 4], 6), ([4, 3], 10)])
def test_a_free_hack_hurts_only_the_leaver_and_only_a_fall_stops_it(dice, x):
    scene = leaving(dice)
    assert (scene.at(0), scene[0].base.prone, fate(scene, 1)) == ((x, 10), x == 10, "-")


def test_who_makes_and_suffers_no_free_hack():
    assert leaving([], own=["free-disengage"]).at(0) == (6, 10)
    assert leaving([], prone=True).at(0) == (6, 10)
    assert leaving([], transfixed=True).at(0) == (6, 10)


def test_the_leaver_picks_the_order_of_the_hacks():
    scene = skirmish([man(10, 10)], [man(EAST, 10), man(10, EAST, c=1)]).activate(0, 2)
    scene.move(0, 6, 6).do("suffer", 0, 2, dice=[1, 6, 1, 6])
    assert [each["model"] for each in scene.told("clash")] == [2, 1]


def shoot(gap, own=(), other=(), terrain=(), more=(), dice=(1, 6), option="", **state):
    target = man(10 + BASE + gap, 10, *other, **state)
    scene = skirmish([man(10, 10, *(own or ["shooter-medium"]))], [target, *more], terrain)
    return scene.activate(0, 2).do("shoot", 0, 1, dice=dice, option=option)


@pytest.mark.parametrize(("bow", "stick"), [("short", SHORT), ("medium", MEDIUM), ("long", LONG)])
def test_range_costs_two_a_stick_and_ends_at_three(bow, stick):
    own = [f"shooter-{bow}"]
    gaps = [stick, stick + 0.01, 2 * stick + 0.01, 3 * stick]
    assert [shoot(gap, own).bonuses[0] for gap in gaps] == [3, 1, -1, -1]
    with pytest.raises(Illegal, match="three"):
        shoot(3 * stick + 0.01, own)


@pytest.mark.parametrize(
    ("shot", "bonuses"),
    [
        ({"terrain": [block("woods", 14.5, 5, 20, 15)]}, (2, 3)),
        ({"terrain": [block("solid", 14, 5, 14.3, 15, 0.6)]}, (2, 3)),
        ({"other": ["big"]}, (4, 3)),
        ({"other": ["huge"]}, (4, 3)),
        ({"transfixed": True}, (5, 3)),
        ({"prone": True}, (3, 3)),
        ({"other": ["undead"]}, (1, 3)),
        ({"other": ["swarm"]}, (1, 3)),
        ({"own": ["shooter-medium", "good-shot"]}, (4, 3)),
        ({"option": "aimed"}, (3, 2)),
    ],
)
def test_shooting_modifiers(shot, bonuses):
    assert shoot(4, **shot).bonuses == bonuses


def test_a_shot_never_harms_the_shooter_and_kills_the_fallen():
    assert fate(shoot(4, dice=[1, 6]), 0) == "-"
    assert fate(shoot(4, dice=[5, 4]), 1) == "recoil"
    assert fate(shoot(4, dice=[5, 4], prone=True), 1) == "killed"


@pytest.mark.parametrize(
    ("shot", "reason"),
    [
        ({"own": ["forester"]}, "no Shooter"),
        ({"more": [man(10, EAST)]}, "in a melee"),
        ({"more": [man(10, 14)]}, "nearer"),
        ({"more": [man(13, 10, prone=False)]}, "cannot see"),
        ({"terrain": [block("woods", 13, 5, 14, 15)]}, "cannot see"),
        ({"terrain": [block("woods", 14, 5, 25, 15)]}, "cannot see"),
        ({"terrain": [block("solid", 13, 5, 14, 15, 3)]}, "cannot see"),
        ({"other": ["stealth"], "terrain": [block("woods", 17, 5, 20, 15)]}, "Stealth"),
    ],
)
def test_what_bars_a_shot(shot, reason):
    with pytest.raises(Illegal, match=reason):
        shoot(6, **shot)


def test_nobody_shoots_into_a_melee():
    scene = skirmish([man(10, 10, "shooter-long"), man(15, EAST)], [man(15, 10)]).activate(0)
    with pytest.raises(Illegal, match="in a melee"):
        scene.do("shoot", 0, 2)


@pytest.mark.parametrize(
    "shot",
    [
        {"more": [man(10, 14, prone=True)]},
        {"more": [man(10, 14)], "terrain": [block("woods", 5, 13.6, 12, 20)]},
        {"more": [man(10, 14)], "terrain": [block("solid", 8, 12, 11, 13, 3)]},
        {"other": ["stealth"]},
    ],
)
def test_the_fallen_covered_and_hidden_may_be_passed_over(shot):
    assert shoot(6, **shot).told("clash")[0]["target"] == 1


def cast(verb, power, gap, dice, own="magic-user", other=()):
    scene = skirmish([man(10, 10, own)], [man(10 + BASE + gap, 10, *other)]).activate(0, 3)
    return scene.do(verb, 0, 1, amount=power, dice=dice)


@pytest.mark.parametrize(("power", "stick"), [(1, SHORT), (2, MEDIUM), (3, LONG)])
def test_an_attack_spell_is_a_shot_whose_power_sets_its_combat_and_stick(power, stick):
    near = cast("bolt", power, stick, [1, 6], other=["undead"])
    assert (near.bonuses, near[0].actions) == ((power, 3), 3 - power)
    assert cast("bolt", power, stick + 0.1, [1, 6]).bonuses == (power - 2, 3)


@pytest.mark.parametrize(("verb", "own"), [("transfix", "magic-user"), ("entangle", "entangle")])
def test_any_failure_to_resist_holds_the_target(verb, own):
    assert not cast(verb, 2, 3, [4, 6], own)[1].transfixed
    held = cast(verb, 2, 3, [3, 6], own)[1]
    assert (held.transfixed, held.entangled) == (True, verb == "entangle")
    bands = [cast(verb, 1, SHORT * band, [6], own).tested("resist")[0][1] for band in (1, 2, 3)]
    assert bands == [4, 3, 2]


def test_entangle_has_no_attack_spell():
    with pytest.raises(Illegal, match="no such power"):
        cast("bolt", 1, 2, [], "entangle")


def test_no_spell_is_cast_in_a_melee_and_none_twice():
    with pytest.raises(Illegal, match="in a melee"):
        cast("bolt", 1, 0.004, [])
    with pytest.raises(Illegal, match="one attack"):
        cast("bolt", 1, 2, [1, 6]).do("transfix", 0, 1, amount=1)


def test_a_transfixed_model_does_nothing_until_it_spends_two_actions():
    assert (
        skirmish([man(10, 10, transfixed=True)], [man(40, 40)]).activate(0).asked[0] == "Activate"
    )
    scene = skirmish([man(10, 10, transfixed=True)], [man(40, 40)]).activate(0, 3)
    with pytest.raises(Illegal, match="held fast"):
        scene.move(0, 12, 10)
    assert (scene.do("break", 0)[0].transfixed, scene[0].actions) == (False, 1)


@pytest.mark.parametrize(
    ("own", "dice", "spent"),
    [("magic-user", [1, 1, 1], True), ("magic-user", [1, 1], False), ("entangle", [1] * 3, False)],
)
def test_three_failures_end_a_magic_users_magic(own, dice, spent):
    scene = skirmish([man(10, 10, own)], [man(13, 10)])
    scene.do("activate", 0, amount=len(dice), dice=dice).do("done").activate(0)
    verbs = {option.verb for option in scene.game.decision.options(scene.table)}
    assert bool(verbs & {"bolt", "transfix", "entangle"}) != spent


def test_the_odds_are_those_of_play():
    own, other = man(10, 10, c=4), man(EAST, 10, "heavy-armour", c=2)
    fates = [fate(fight(own, other, [a, b]), 1) for a in range(1, 7) for b in range(1, 7)]
    scene = skirmish([own], [other]).activate(0)
    odds = combat.Odds(combat.melee(scene.table, scene[0], scene[1], False))
    played = [fates.count(each) / 36 for each in ("recoil", "fell", "killed", "gruesome")]
    assert odds.target[1:] == pytest.approx(played)


def test_the_odds_count_the_rerolls_of_both_heroes():
    def ready():
        scene = skirmish([man(10, 10, "hero")], [man(EAST, 10, "hero")])
        return scene.do("activate", 0, amount=2, dice=[6])

    def fates(dice):
        scene = ready().do("attack", 0, 1, dice=dice[:2])
        for face in dice[2:]:
            scene.do("reroll", dice=[face])
        if scene.asked[0] != "RerollClash":
            return {fate(scene, 1): 6.0 ** -len(dice)}
        return sum((Counter(fates([*dice, face])) for face in range(1, 7)), Counter())

    played = sum((Counter(fates([a, b])) for a in range(1, 7) for b in range(1, 7)), Counter())
    scene = ready()
    bout = combat.melee(scene.table, scene[0], scene[1], False)
    expected = [played[each] for each in ("recoil", "fell", "killed", "gruesome")]
    assert combat.Odds(bout, (0, 1)).target[1:] == pytest.approx(expected)
    assert f"{expected[1]:.0%} fell" in forecast.forecast_bout(bout)
    # Two dice that need 4+ must both fail, and then the re-roll.
    assert forecast.forecast_roll(3, 4, scene[0]).startswith("12% turnover, counting")
    scene[0].rerolled = True
    assert forecast.forecast_roll(3, 4, scene[0]) == "25% turnover"
