"""Moves, priority, splitting and joining, and supply."""

import pytest

from dagor.campaigns.palantir.orders import Directions, SeasonOrder
from tests.campaigns.palantir.staging import (
    ANGMAR,
    ARTHEDAIN,
    BUHRDUR,
    DWARF,
    GOBLIN,
    MAN,
    ORC,
    RANGER,
    WARG,
    Stage,
    plain_map,
    refused,
)


def marched(models, start, goal, faction=ANGMAR, **how):
    stage = Stage()
    stage.at(faction, "R1")
    band = stage.put(faction, start, models)
    stage.go((band, {"route": goal if isinstance(goal, list) else [goal], **how}))
    return band.hex


@pytest.mark.parametrize(
    ("models", "hexes"),
    [
        ({WARG: 1, ORC: 1, GOBLIN: 1}, 5),
        ({DWARF: 37}, 5),
        ({WARG: 3}, 10),
        ({"angmar-warg-rider": 2}, 10),
        ({"great-eagle": 1}, 12),
    ],
)
def test_a_force_moves_a_hex_for_each_inch_of_its_slowest_model(models, hexes):
    assert plain_map().distance("J10", marched(models, "J10", "Z10")) == hexes


@pytest.mark.parametrize("row", [6, 7])
def test_hills_and_woods_halve_a_move(row):
    assert marched({ORC: 1}, f"J{row}", [f"{column}{row}" for column in "KLMNOP"]) == f"M{row}"


def test_a_road_doubles_a_move_over_any_ground_and_bridges_a_river():
    assert marched({ORC: 1}, "E4", "Z4") == "Q4"
    assert marched({ORC: 1}, "N4", "Z4") == "Z4"


def test_mountains_and_unbridged_rivers_are_gone_round():
    stage = Stage()
    view = stage.war.view(ARTHEDAIN)
    with refused("no way to M13, in mountains"):
        view.forecast("arthedain-1", Directions(route=["M13"]))
    with refused("off the map"):
        view.forecast("arthedain-1", Directions(route=["BA3"]))
    assert "M13" not in stage.war.ground.path("L13", "N13")
    assert len(stage.war.ground.path("H1", "I1")) > 5


@pytest.mark.parametrize(("face", "hexes"), [(1, 4), (2, 5), (3, 6), (4, 6), (5, 7), (6, 8)])
def test_the_movement_roll_changes_a_move(face, hexes):
    stage = Stage().go()
    stage.script("movement:arthedain-1", face)
    stage.go((stage.host(ARTHEDAIN), "Z10"))
    assert plain_map().distance("B10", stage.host(ARTHEDAIN).hex) == hexes


def test_winter_takes_one_from_the_roll_and_a_hex_can_always_be_entered():
    stage = Stage()
    assert stage.roll("movement:arthedain-1").bonus == -1
    assert stage.go().roll("movement:arthedain-1").bonus == 0
    assert stage.war.ground.leg("J5", ["J6", "J7"], 1) == ["J6"]


def test_driven_by_fear_doubles_one_forces_move_whatever_the_roll():
    stage = Stage()
    host, band = stage.host(ANGMAR), stage.put(ANGMAR, "AM12", {ORC: 3})
    stage.script("movement:angmar-1", 1)
    driven = {"route": ["B12"], "driven": True}
    with refused("Only one force"):
        stage.war.give(ANGMAR, {"directions": {host.id: driven, band.id: driven}})
    with refused("does not have this rule"):
        stage.war.give(ARTHEDAIN, {"directions": {"arthedain-1": driven}})
    stage.go((host, {"route": ["C10"], "driven": True}), (band, "B12"))
    assert (host.hex, band.hex) == ("AA10", "AG12")
    stage.go((band, driven))
    assert (host.hex, band.hex) == ("U10", "U12")


@pytest.mark.parametrize(("faces", "attacker"), [((5, 4), ARTHEDAIN), ((4, 5), ANGMAR)])
def test_the_higher_priority_moves_first_and_the_attacked_lose_their_move(faces, attacker):
    stage = Stage()
    good, evil = stage.at(ARTHEDAIN, "P10"), stage.at(ANGMAR, "T10")
    stage.script("priority:arthedain", faces[0])
    stage.script("priority:angmar", faces[1])
    stage.go((good, {"follow": evil.id}), (evil, {"follow": good.id}))
    assert stage.battle.seats[0] == attacker
    assert stage.battle.place == ("T10" if attacker == ARTHEDAIN else "P10")


def test_a_tie_for_priority_is_rolled_again():
    stage = Stage()
    stage.script("priority:angmar", 6)
    stage.dice.coming = [2, 2, 1, 5]
    assert stage.go().state.priority == [ANGMAR, ARTHEDAIN]


@pytest.mark.parametrize(
    ("engage", "goal", "hex", "fights"),
    [
        ("goal", "G10", "G10", False),
        ("blockers", "G10", "E10", True),
        ("never", "E10", "D10", False),
    ],
)
def test_a_force_goes_round_an_enemy_or_through_it_or_halts(engage, goal, hex, fights):
    stage = Stage()
    stage.at(ANGMAR, "E10")
    stage.go((stage.host(ARTHEDAIN), {"route": [goal], "engage": engage}))
    assert (stage.host(ARTHEDAIN).hex, bool(stage.state.contacts)) == (hex, fights)


def test_the_previews_agree_with_the_move():
    stage = Stage()
    host = stage.at(ARTHEDAIN, "J9")
    stage.script("movement:arthedain-1", 6)
    after = stage.war.view(ARTHEDAIN).after(SeasonOrder())
    reach, plan = after.reach(host.id), after.forecast(host.id, Directions(route=["Z4"]))
    assert (reach["Q9"], reach["J7"], "R9" in reach, plan.allowance) == (7, 3, False, 7)
    assert (plan.cost, plan.seasons, plan.supply.base) == (1 + 2 + 2 + 1 + 1 + 7, 3, "B10")
    assert stage.go((host, "Z4")).host(ARTHEDAIN).hex == plan.hexes[-1]
    assert stage.go().go().host(ARTHEDAIN).hex == "Z4"


def test_forces_split_and_join_and_a_new_one_can_be_sent_off_at_once():
    stage = Stage()
    stage.script("movement:arthedain-1", 1)
    split = {"do": "split", "force": "arthedain-1", "warriors": {MAN: 4}, "name": "Van"}
    with refused("has 10 of Warrior of Arnor, not 11"):
        stage.war.give(ARTHEDAIN, {"arrangements": [split | {"warriors": {MAN: 11}}]})
    stage.go(arthedain={"arrangements": [split], "directions": {"arthedain-2": {"route": ["H10"]}}})
    host, van = stage.war.forces_of(ARTHEDAIN)
    assert (host.points, van.points, van.hex) == (103, 32, "F10")
    with refused("in one hex"):
        stage.war.give(
            ARTHEDAIN, {"arrangements": [{"do": "join", "force": van.id, "into": host.id}]}
        )
    stage.go((van, {"follow": host.id, "join": True}))
    assert [force.points for force in stage.war.forces_of(ARTHEDAIN)] == [135]


def test_a_cut_supply_line_costs_a_die_times_ten_each_season_until_it_opens():
    stage = Stage(ANGMAR, ARTHEDAIN)
    host, raider = stage.at(ANGMAR, "AA10"), stage.at(ARTHEDAIN, "AF12")
    stage.state.realms[ARTHEDAIN].start_points = 0  # The raider starves too, but never wavers.
    stage.correct("add", faction=ANGMAR, models=[{"count": 20, "profile": ORC}], force=host.id)
    assert stage.war.view(ARTHEDAIN).supply(host.id).line[5] == "AF10"
    stage.dice.coming = [6]
    assert stage.go((raider, "AF10")).host(ANGMAR).points == 190 - 60
    assert stage.war.view(ANGMAR).supply(host.id).cut_at == "AF10"
    stage.dice.coming = [1]
    assert stage.go().host(ANGMAR).points == 120
    assert stage.go((raider, "AF12")).host(ANGMAR).points == 120


def test_the_owner_chooses_the_base_and_scouts_neither_need_nor_cut_a_line():
    stage = Stage(ANGMAR, ARTHEDAIN)
    host = stage.at(ANGMAR, "AA10")
    stage.correct("base", hex="K10", kind="tower", faction=ANGMAR)
    stage.at(ARTHEDAIN, "R14")
    scouts = stage.put(ARTHEDAIN, "AF10", {RANGER: 5}, "scouts")
    stage.go()
    assert (host.points, host.supplied_from, scouts.points) == (90, "AM10", 40)
    with refused("no base at B10"):
        stage.war.give(ANGMAR, {"directions": {host.id: {"supply_from": "B10"}}})
    assert stage.go((host, {"supply_from": "K10"})).host(ANGMAR).supplied_from == "K10"


def test_buhrdur_lives_off_the_land_while_a_scout_unit_is_within_a_move():
    stage = Stage(ARTHEDAIN, BUHRDUR)
    host, scouts = stage.at(BUHRDUR, "AM12"), stage.put(BUHRDUR, "AM12", {WARG: 5}, "scouts")
    stage.go(
        (host, "AA12"), (scouts, {"follow": host.id}), buhrdur={"spend": {"priority:buhrdur": 1}}
    )
    stage.until(3, asked="Council")
    assert (host.points, host.years_out, scouts.hex) == (90, 0, "AA12")
    assert stage.war.view(BUHRDUR).rating == 3
    stage.go().dice.coming = [2]
    stage.go((scouts, "T12"))
    assert host.points == 70
