"""Command points, the force limit, command range and standing orders."""

import pytest

from dagor.campaigns.palantir.orders import SeasonOrder
from tests.campaigns.palantir.staging import (
    ANGMAR,
    ARTHEDAIN,
    CAPTAIN,
    CARDOLAN,
    DWARVES,
    GOBLIN,
    MAN,
    ORC,
    RANGER,
    SEER,
    Stage,
    refused,
)


def held(view):
    return {id for id, command in view.command.items() if command.held}


def test_a_rating_of_four_less_one_spent_commands_eighteen_hexes():
    stage = Stage()
    near, far = (stage.put(ARTHEDAIN, hex, {MAN: 5}) for hex in ("T10", "U10"))
    view = stage.war.view(ARTHEDAIN)
    assert (view.command_range, far.id in held(view)) == (("B10", 24), True)
    after = view.after(SeasonOrder(spend={"movement:arthedain-1": 1}))
    assert (after.rating, after.command_range) == (3, ("B10", 18))
    assert held(after) == {"arthedain-1", near.id}
    assert stage.war.view(ARTHEDAIN).rating == 4


def test_dwarves_command_five_hexes_a_point():
    assert Stage(DWARVES, ANGMAR).war.view(DWARVES).command_range == ("K20", 15)


def test_each_point_is_one_up_or_down_on_a_roll_of_ones_own():
    stage = Stage()
    with refused("takes 5 points, and you have 4"):
        stage.war.give(ARTHEDAIN, {"spend": {"movement:arthedain-1": 3, "priority:arthedain": -2}})
    with refused("no roll"):
        stage.war.give(ARTHEDAIN, {"spend": {"priority:angmar": -1}})
    stage.go(arthedain={"spend": {"priority:arthedain": -2}})
    assert (stage.state.priority, stage.war.view(ARTHEDAIN).rating) == ([ANGMAR, ARTHEDAIN], 2)


def test_spending_nothing_is_an_order_that_overrules_the_standing_ones():
    habits = {"standing": {"habits": [{"roll": "priority", "at_least": 7}]}}
    assert Stage().go(arthedain=habits).war.view(ARTHEDAIN).rating == 3
    assert Stage().go(arthedain=habits | {"spend": {}}).war.view(ARTHEDAIN).rating == 4


def test_a_standing_order_spends_only_within_its_limits():
    stage = Stage(council=True)
    habit = {"roll": "priority", "at_least": 6, "most": 2, "keep": 1}
    stage.go(arthedain={"standing": {"habits": [habit]}})
    ratings = []
    for face in (3, 4, 4):
        stage.script("priority:arthedain", face)
        ratings.append(stage.go().war.view(ARTHEDAIN).rating)
    assert ratings == [4, 2, 2]


def test_the_rating_returns_only_if_the_general_came_to_a_friendly_base():
    stage = Stage(ARTHEDAIN, ANGMAR, CARDOLAN)
    host = stage.at(ARTHEDAIN, "D20")
    spend = {"spend": {"priority:arthedain": 2}}
    assert stage.go(arthedain=spend).until(2).war.view(ARTHEDAIN).rating == 4  # He began at home.
    assert stage.go(arthedain=spend).until(3).war.view(ARTHEDAIN).rating == 2
    stage.go((host, {"route": ["B20", "D20"]}))
    assert stage.war.view(ARTHEDAIN).rating == 2
    assert stage.until(4).war.view(ARTHEDAIN).rating == 4


def test_the_rating_limits_the_other_forces_and_the_owner_picks_them():
    stage = Stage(companies=True)
    bands = [stage.put(ARTHEDAIN, "L10", {MAN: 9 - n}).id for n in range(4)]
    scouts = stage.put(ARTHEDAIN, "L12", {RANGER: 2}, "scouts").id
    view = stage.war.view(ARTHEDAIN)
    assert held(view) == {"arthedain-1", "arthedain-company", *bands}
    after = view.after(SeasonOrder(precedence=[scouts, bands[3]], spend={"priority:arthedain": 2}))
    assert held(after) == {"arthedain-1", "arthedain-company", scouts, bands[3]}


def test_a_force_out_of_command_makes_for_its_own_base_and_cannot_attack():
    stage = Stage(ARTHEDAIN, ANGMAR, CARDOLAN)
    stage.at(ARTHEDAIN, "AK15")
    band = stage.put(ARTHEDAIN, "H20", {MAN: 5})  # An ally's citadel is nearer than its own.
    stage.at(ANGMAR, "I20")
    stage.go((band, "I20"))
    assert (stage.war.map.distance(band.hex, "B10"), stage.state.contacts) == (11 - 6, [])


def test_out_of_command_it_stays_within_a_move_of_its_base_until_the_general_is_near():
    stage = Stage()
    host, band = stage.at(ARTHEDAIN, "AK15"), stage.put(ARTHEDAIN, "F10", {MAN: 76})  # 608 points
    assert (
        max(stage.war.map.distance(h, "B10") for h in stage.war.view(ARTHEDAIN).reach(band.id)) == 6
    )
    assert stage.go((band, "Z10")).go().state.forces[band.id].hex == "H10"
    host.hex = "Z12"
    assert stage.go().state.forces[band.id].hex == "N10"


@pytest.mark.parametrize(("kind", "points"), [("citadel", 600), ("town", 300), ("tower", 200)])
def test_a_base_keeps_so_many_points_in_command(kind, points):
    stage = Stage()
    stage.at(ANGMAR, "AM15")
    stage.correct("base", hex="D15", kind=kind, faction=ANGMAR)
    first = stage.put(ANGMAR, "J15", {ORC: points // 5 - 1})
    fits, over = (stage.put(ANGMAR, "E15", {troop: 1}) for troop in (ORC, GOBLIN))
    view = stage.war.view(ANGMAR)
    assert (held(view), over.id in view.command) == ({"angmar-1", first.id, fits.id}, True)


def test_a_lost_general_is_followed_by_a_lesser_one_until_he_is_back():
    stage = Stage()
    host = stage.at(ARTHEDAIN, "H10")
    heir, general = stage.put(ARTHEDAIN, "B10", {SEER: 1}).heroes[0], host.heroes[0]
    stage.go((stage.at(ANGMAR, "J10"), "H10"))
    stage.fight(1, stage.models(host, CAPTAIN), dice=[2])
    view = stage.war.view(ARTHEDAIN)
    assert (view.realm.general, view.command_range) == (heir.id, ("B10", 18))
    view = stage.until(2).war.view(ARTHEDAIN)
    assert (view.realm.general, view.rating) == (general.id, 4)


def test_players_who_carry_on_are_not_asked_again_until_there_is_contact():
    stage = Stage()
    on = {"carry_on": 39, "standing": {"muster": True}}
    march = stage.at(ARTHEDAIN, "B15"), {"route": ["R15", "B15", "AM10"]}
    stage.go(march, arthedain=on, angmar=on)
    assert (stage.state.turn, stage.asked, stage.battle.place) == (3, "Battles", "AM10")
    assert stage.state.purses[ANGMAR] < 5 < stage.host(ANGMAR).points - 90
    assert stage.fight(1).war.awaited() == [ARTHEDAIN, ANGMAR]


def test_a_player_who_is_carrying_on_can_ask_to_be_asked():
    stage = Stage().go(arthedain={"carry_on": 2})
    assert stage.war.awaited() == [ANGMAR]
    assert stage.go().go().war.awaited() == [ARTHEDAIN, ANGMAR]
    stage.go(arthedain={"carry_on": 9}).war.wake(ARTHEDAIN)
    assert stage.war.awaited() == [ARTHEDAIN, ANGMAR]


@pytest.mark.parametrize(("successions", "rating"), [(0, 2), (1, 1), (2, 1)])
def test_the_palantir_never_takes_a_command_rating_below_one(successions, rating):
    stage = Stage(CARDOLAN, ANGMAR)
    realm = stage.state.realms[CARDOLAN]
    realm.successions, realm.effect = successions, stage.war.tables.effects[1]
    assert stage.war.view(CARDOLAN).rating == rating
