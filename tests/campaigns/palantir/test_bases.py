"""Garrisons, building, sieges, Havens, defeat and victory."""

import pytest

from dagor.battles.orders import scenario_of
from dagor.campaigns.palantir.orders import Habit, StandingOrders
from dagor.campaigns.palantir.setting import usual_setting
from tests.campaigns.palantir.staging import (
    ANGMAR,
    ARTHEDAIN,
    BUHRDUR,
    CARDOLAN,
    DWARF,
    DWARVES,
    ELVES,
    FREE_TOWER,
    FREE_TOWN,
    GRAM,
    MAN,
    ORC,
    ORC_CAPTAIN,
    RANGER,
    Stage,
    beaten_with_captain,
    refused,
)


def build(stage, kind):
    stage.correct("points", faction=ARTHEDAIN, amount=200)
    host = stage.at(ARTHEDAIN, "H10")
    return stage.go(arthedain={"arrangements": [{"do": "build", "force": host.id, "kind": kind}]})


def storm(faction, hex, start, **how):
    stage = Stage(ARTHEDAIN, faction)
    return stage.go((stage.at(faction, start), {"route": [hex], **how}))


def crippled(fallen):
    """Arthedain began with 135 points, and loses so many men of 8 each."""
    stage = Stage(ARTHEDAIN, ANGMAR, CARDOLAN)
    host = stage.at(ARTHEDAIN, "H10")
    stage.go((stage.at(ANGMAR, "J10"), "H10"))
    return stage, stage.models(host, MAN)[:fallen]


@pytest.mark.parametrize(
    ("kind", "cost", "years", "garrison"),
    [("citadel", 300, 3, 300), ("town", 200, 2, 150), ("tower", 100, 1, 100)],
)
def test_a_base_has_its_cost_its_years_and_its_garrison(kind, cost, years, garrison):
    stage = build(Stage(), kind)
    assert stage.state.purses[ARTHEDAIN] == 300 - cost
    assert "H10" not in stage.until(years, 3).state.bases
    assert stage.go().state.bases["H10"].kind == kind
    assert garrison - 8 < stage.state.forces["garrison-h10"].points <= garrison


def test_building_needs_an_army_an_empty_hex_and_the_points():
    stage = Stage()
    scouts, band = (
        stage.put(ARTHEDAIN, "P10", {RANGER: 2}, "scouts"),
        stage.put(ARTHEDAIN, "D10", {MAN: 1}),
    )
    for force, kind, words in [
        (scouts.id, "tower", "Only an army"),
        ("arthedain-1", "tower", "a base at B10 already"),
        (band.id, "town", "costs 200 points, and you have 100"),
    ]:
        with refused(words):
            stage.war.give(
                ARTHEDAIN, {"arrangements": [{"do": "build", "force": force, "kind": kind}]}
            )


def test_leaving_pauses_the_work_a_battle_costs_a_season_and_an_enemy_destroys_it():
    stage = build(Stage(), "town")
    host, site = stage.host(ARTHEDAIN), stage.state.sites["H10"]
    stage.go((host, "G10")).go((host, "H10"))
    assert site.seasons_left == 7
    stage.go((stage.at(ANGMAR, "J10"), "H10")).fight(1).until(2)
    assert site.seasons_left == 7
    assert stage.go().state.sites["H10"].seasons_left == 6
    stage.go((stage.host(ANGMAR), "H10")).fight(0)
    assert stage.state.sites == {}


def test_a_garrison_never_leaves_its_base():
    stage = Stage()
    for order in (
        {"directions": {"garrison-b10": {"route": ["C10"]}}},
        {"arrangements": [{"do": "split", "force": "garrison-b10", "warriors": {MAN: 1}}]},
        {"arrangements": [{"do": "join", "force": "garrison-b10", "into": "arthedain-1"}]},
    ):
        with refused("Garrisons"):
            stage.war.give(ARTHEDAIN, order)
    stage.go((stage.at(ANGMAR, "E10"), {"follow": stage.at(ARTHEDAIN, "C10").id}))
    assert [each.key for each in stage.battle.sides[1]] == ["arthedain-1"]


def test_a_siege_is_against_the_garrison_and_any_army_and_the_garrison_refills_yearly():
    stage = storm(ANGMAR, "B10", "E10")
    garrison = stage.state.forces["garrison-b10"]
    assert (stage.asked, stage.battle.scenario) == ("Battles", "siege")
    assert [each.key for each in stage.battle.sides[1]] == ["arthedain-1", garrison.id]
    stage.fight(None, stage.models(garrison, MAN)[:10])
    assert (stage.state.bases["B10"].faction, garrison.points) == (ARTHEDAIN, 296 - 80)
    assert (stage.state.returning, stage.until(2).state.forces[garrison.id].points) == ([], 296)


def test_six_dwarves_tunnel_two_inches_a_turn_and_come_up_behind_the_wall():
    stage = Stage(DWARVES, ANGMAR)
    stage.at(ANGMAR, "AM15")
    stage.correct("base", hex="P20", kind="tower", faction=ANGMAR)
    band = stage.put(DWARVES, "N20", {DWARF: 8})
    for seat, force, count, words in [
        (DWARVES, band.id, 5, "takes 6 Dwarves"),
        (DWARVES, band.id, 8, "can spare 7"),
        (ANGMAR, "angmar-1", 6, "Only a faction with this rule"),
    ]:
        with refused(words):
            stage.war.give(seat, {"directions": {force: {"tunnellers": count}}})
    stage.go((band, {"route": ["P20"], "tunnellers": 6}))
    order = stage.battle.order(stage.war.library)
    (arrival,) = scenario_of(order).spec.arrivals
    (diggers,) = (row for row in order.forces[0].models if row.group in arrival.who.group)
    line, wall, mouth = 18, 30, arrival.by.rect[1]
    assert (diggers.count, mouth > wall, 2 * (arrival.turn - 1)) == (6, True, mouth - line)
    stage.fight(0, diggers.ids[:3])
    assert band.warriors == {DWARF: 5}


@pytest.mark.parametrize("raze", [False, True])
def test_the_winner_takes_or_razes_the_base_and_frees_its_prisoners(raze):
    stage, hero = beaten_with_captain()
    stage.go((stage.at(ARTHEDAIN, "AK10"), {"route": ["AM10"], "raze": raze})).fight(0)
    base = stage.state.bases.get("AM10")
    assert (base and base.faction) == (None if raze else ARTHEDAIN)
    assert hero.id in [each.id for _, each in stage.war.serving()]


@pytest.mark.parametrize(
    ("faction", "hex", "start", "plunder"),
    [
        (BUHRDUR, FREE_TOWN, "AC17", 75),
        (GRAM, FREE_TOWN, "AC17", 75),
        (GRAM, "B10", "D10", 150),
        (GRAM, FREE_TOWER, "AE20", 0),
        (ANGMAR, FREE_TOWN, "AC17", 0),
    ],
)
def test_bandits_earn_half_the_garrison_of_a_population_centre(faction, hex, start, plunder):
    stage = storm(faction, hex, start)
    garrison = stage.state.forces[f"garrison-{hex.lower()}"]
    stage.fight(0, stage.models(garrison, MAN))
    assert stage.state.realms[faction].plunder == plunder


def test_an_empty_base_falls_without_a_battle_and_does_not_pay_twice():
    stage = storm(GRAM, FREE_TOWN, "AC17").fight(0)
    good, evil = stage.at(ARTHEDAIN, "Y17"), stage.at(GRAM, "AC17")
    stage.go((good, FREE_TOWN))
    assert stage.state.bases[FREE_TOWN].faction == ARTHEDAIN
    stage.go((good, "W17"), (evil, FREE_TOWN))
    assert (stage.state.bases[FREE_TOWN].faction, stage.state.battles_begun) == (GRAM, 1)
    assert stage.state.realms[GRAM].plunder == 75


@pytest.mark.parametrize(("hex", "lost"), [("B1", 0), ("B10", 1)])
def test_a_full_year_in_an_elven_haven_heals_an_allys_hero(hex, lost):
    stage = Stage(ARTHEDAIN, ANGMAR, ELVES)
    hero = stage.at(ARTHEDAIN, hex).heroes[0]
    stage.correct("wounds", hero=hero.id, lost=1)
    assert (stage.until(1, 3).state.turn, hero.wounds_lost) == (1, 1)
    assert (stage.go().state.turn, hero.wounds_lost) == (2, lost)


def test_leaving_the_haven_starts_the_year_again():
    stage = Stage(ELVES, ANGMAR)
    host = stage.host(ELVES)
    stage.correct("wounds", hero=host.heroes[0].id, lost=1)
    stage.go().go().go((host, {"route": ["C1", "B1"]})).until(2, 2)
    assert host.heroes[0].wounds_lost == 1


def test_below_half_a_general_who_fails_his_test_is_out_and_never_waited_for():
    stage, men = crippled(9)
    stage.fight(0, men, dice=[1, 1])
    assert stage.war.awaited() == [ARTHEDAIN]
    stage.go(arthedain={"spend": {}})
    assert stage.war.awaited() == [ANGMAR, CARDOLAN]
    assert (stage.war.forces_of(ARTHEDAIN), stage.war.bases_of(ARTHEDAIN)) == ([], [])
    with refused("No order is wanted"):
        stage.war.give(ARTHEDAIN, {})


def test_command_points_pass_the_test_and_it_is_not_taken_again_without_new_losses():
    stage, men = crippled(9)
    stage.fight(0, men, dice=[1, 1]).go(arthedain={"spend": {"defeat:arthedain": 3}})
    stage.go().go()
    assert len([text for text in stage.told(ARTHEDAIN, "roll") if "fight on" in text]) == 1
    assert stage.war.in_play == [ARTHEDAIN, ANGMAR, CARDOLAN]


@pytest.mark.parametrize(("at_least", "stays"), [(8, False), (10, True)])
def test_a_standing_order_can_pass_the_test(at_least, stays):
    stage, men = crippled(9)
    habit = Habit(roll="defeat", at_least=at_least, most=3)
    stage.state.realms[ARTHEDAIN].standing = StandingOrders(habits=[habit])
    stage.fight(0, men, dice=[1, 1]).go()
    assert (stage.asked, ARTHEDAIN in stage.war.in_play) == ("Season", stays)


def test_exactly_half_is_safe_and_those_who_are_recovering_count():
    stage, men = crippled(10)
    stage.state.realms[ARTHEDAIN].start_points = 2 * (55 + 16)
    stage.fight(0, men[:8], fled=men[8:], dice=[6, 6, 1, 1])
    assert (stage.asked, stage.state.rolls) == ("Wavering", [])
    assert (stage.go().state.season, ARTHEDAIN in stage.war.in_play) == (1, True)


def test_an_alliance_wins_when_all_its_enemies_are_out():
    stage = Stage()
    evil = stage.at(ANGMAR, "H10")
    stage.go((stage.host(ARTHEDAIN), "H10"))
    stage.fight(0, stage.models(evil, ORC), dice=[1, 1]).go()
    assert (stage.state.over, stage.war.winner, stage.war.awaited()) == (True, "good", [])


@pytest.mark.parametrize(("away", "year"), [(None, 6), (5, 8)])
def test_three_year_ends_running_in_a_citadel_win_from_year_four(away, year):
    stage = Stage()
    stage.correct("stone", force="angmar-1")
    while not stage.state.over:
        stage.at(ANGMAR, "AL10" if stage.state.turn == away else "AM10")
        stage.go()
    assert (stage.state.turn, stage.state.winners) == (year, [ANGMAR])


@pytest.mark.parametrize(
    ("hex", "kind", "short", "kept"),
    [
        ("AL10", "army", 0, 0),
        ("AL10", "army", 1, 1),
        ("AK10", "army", 0, 1),
        ("AL10", "scouts", 0, 1),
    ],
)
def test_enemy_armies_next_to_the_citadel_break_the_run(hex, kind, short, kept):
    """It holds 90 points of army and its garrison, and a Ranger is 8."""
    stage = Stage(tables=dict(usual_setting().tables) | {"keeping_from": 1, "beleaguering": 25})
    stage.correct("stone", force="angmar-1")
    within = 90 + stage.until(1, 3).state.forces["garrison-am10"].points
    stage.at(ARTHEDAIN, "AB10")
    stage.put(ARTHEDAIN, hex, {"ranger-of-arnor": -(-within // 32) - short}, kind)
    assert stage.go().state.stone.kept == kept


@pytest.mark.parametrize(
    ("stone", "orcs", "winner"), [(0, 0, "good"), (1, 0, "evil"), (0, 9, None)]
)
def test_after_the_last_year_armies_bases_and_the_palantir_are_counted(stone, orcs, winner):
    stage = Stage(tables=dict(usual_setting().tables) | {"years": 1})
    band = stage.put(ANGMAR, "AM10", {ORC: orcs}) if orcs else stage.host(ANGMAR)
    if stone:
        stage.correct("stone", force=band.id)
    stage.until(1, 3).go()
    assert (stage.state.over, stage.war.winner) == (True, winner)
    assert sum(row["score"] for row in stage.war.standings()) == 825 + 300 * stone + 5 * orcs


@pytest.mark.parametrize(
    ("company", "treasury", "tested"), [(True, 0, True), (False, 100, True), (False, 1, False)]
)
@pytest.mark.parametrize("face", [1, 6])
def test_only_a_faction_with_nothing_to_play_is_out_without_a_test(company, treasury, tested, face):
    stage = Stage(ARTHEDAIN, BUHRDUR, ANGMAR, companies=company)
    if treasury < 100:
        stage.correct("points", faction=BUHRDUR, amount=treasury - 100)
    host = stage.at(BUHRDUR, "T10")
    stage.go((stage.at(ARTHEDAIN, "R10"), "T10"))
    fallen = stage.models(host, ORC) + stage.models(host, ORC_CAPTAIN)
    stage.fight(0, fallen, dice=[1, face, face])
    assert (stage.asked == "Wavering") == tested
    if tested:
        stage.go(buhrdur={"spend": {}})
    assert (BUHRDUR in stage.war.in_play) == (tested and face == 6)
