"""The seven uses of tactical points."""

import pytest

from dagor.campaigns.soldiers import points_of, soldiers_of
from dagor.campaigns.world.movement import routes
from tests.campaigns.world.staging import GONDOR, MORDOR, ROHAN, TROOPS, Stage, army, band, host

CAPTAIN, WARRIOR = TROOPS[GONDOR]
RIDERS = band("captain-of-rohan", (10, "warrior-of-rohan"))  # 105 points


def militia(region, points=1, *followers, hero=None):
    chosen = {"army": army(band(hero, *followers))} if followers or hero else {}
    return {"militia": [{"region": region, "points": points, **chosen}]}


def test_three_points_a_turn_are_sealed_until_all_are_in_and_never_saved():
    stage = Stage.raised().next_turn().until("tactics")
    stage.refuses(GONDOR, {"influence": 3, "upgrades": ["white"]}, "4 points, of 3")
    stage.campaign.give(GONDOR, {"upgrades": ["white"]})
    stage.campaign.give(GONDOR, {"influence": 1, "upgrades": ["fields", "woods"]})
    assert (stage.realm.faction_value(GONDOR), len(stage.told("tactics"))) == (120, 2)
    stage.tactics()
    assert [stage.realm.value(each) for each in ("white", "fields", "woods")] == [90, 20, 20]
    assert len(stage.told("tactics")) == 4


def test_militia_are_unnamed_and_worth_the_region_for_each_of_two_points():
    stage = Stage.raised()
    stage.refuses(GONDOR, militia("white", 3), "At most 2")
    stage.refuses(GONDOR, militia("ash"), "a region of yours")
    stage.refuses(GONDOR, militia("woods", 2, (5, WARRIOR)), "35 points, 5 over")
    stage.refuses(
        GONDOR, militia("white", hero="madril-captain-of-ithilien"), "cannot be recruited"
    )
    stage.campaign.give(GONDOR, militia("woods", 2, (5, WARRIOR)) | {"upgrades": ["woods"]})
    stage.campaign.give(GONDOR, militia("white", 1, (5, WARRIOR), hero=CAPTAIN))


def test_militia_hide_through_movement_force_a_battle_alone_and_then_disband():
    stage = Stage.raised().put(GONDOR, 2, "white").tactics(gondor=militia("fields", 2))
    stage.to_move(MORDOR, 2)
    assert not any("Fields" in text for text in stage.told("tactics", MORDOR))
    (levy,) = stage.march(MORDOR, 2, "fields").battle().sides[1]
    assert 30 - 7 < points_of(soldiers_of(levy.army, stage.campaign.library)) <= 30
    assert stage.fight(1).realm.owner("fields") == GONDOR
    assert stage.view(GONDOR).secrets.militia == {}


def test_militia_join_a_defending_army_and_guard_no_other_region():
    stage = Stage.raised().tactics(gondor=militia("fields")).march(MORDOR, 2, "fields")
    assert [each.key for each in stage.battle().sides[1]] == ["gondor-2", "gondor-militia"]
    stage = Stage.raised().put(GONDOR, 2, "white").tactics(gondor=militia("woods"))
    assert stage.march(MORDOR, 2, "fields").realm.owner("fields") == MORDOR


def test_influence_puts_the_biggest_spender_first_for_one_turn():
    stage = Stage.raised(GONDOR, MORDOR, ROHAN)
    stage.tactics(rohan={"influence": 2}, mordor={"influence": 1}, gondor={"influence": 1})
    assert (stage.lands.order, stage.campaign.awaited()) == ([ROHAN, GONDOR, MORDOR], [ROHAN])
    assert stage.next_turn().tactics().lands.order == [GONDOR, MORDOR, ROHAN]


@pytest.mark.parametrize(
    ("region", "times", "most"), [("woods", 5, 40), ("keep", 8, 85), ("white", 7, 125)]
)
def test_upgrades_add_five_once_a_turn_up_to_the_tiers_limit(region, times, most):
    stage = Stage.raised().hand(GONDOR, "keep")
    stage.refuses(GONDOR, {"upgrades": [region, region]}, "once a turn")
    stage.refuses(GONDOR, {"upgrades": ["ash"]}, "a region of yours")
    for _ in range(times):
        stage.tactics(gondor={"upgrades": [region]}).next_turn()
    stage.until("tactics").refuses(GONDOR, {"upgrades": [region]}, f"limit of {most}")
    assert stage.realm.value(region) == most


def test_upgrades_stay_with_a_region_that_changes_hands():
    stage = Stage.raised().put(GONDOR, 2, "white").tactics(gondor={"upgrades": ["fields"]})
    assert stage.march(MORDOR, 2, "fields").realm.faction_value(MORDOR) == 120 + 20


def test_boats_carry_one_army_over_water_in_this_turn_only():
    stage = Stage.raised().put(GONDOR, 2, "woods")
    stage.refuses(GONDOR, {"boats": [1]}, "on a river or a sea route")
    stage.tactics(gondor={"boats": [2]})
    assert {"bank", "isle"} <= routes(stage.view(GONDOR), 2).keys()
    assert "bank" not in routes(stage.next_turn().tactics().view(GONDOR), 2)
    assert "bank" in routes(stage.hand(GONDOR, "bank").view(GONDOR), 2)


def test_an_alliance_takes_a_point_from_each():
    stage = Stage.raised(GONDOR, MORDOR, ROHAN).tactics(gondor={"ally": [ROHAN]})
    assert stage.realm.allies_of(GONDOR) == []
    stage.next_turn().allied(GONDOR, ROHAN).march(GONDOR, 2, "east", "hall")
    assert (stage.where(GONDOR, 2), stage.realm.owner("hall")) == ("hall", ROHAN)
    assert stage.next_turn().campaign.state.battles_begun == 0


def test_allied_troops_must_be_fewer_in_points_and_go_after_a_break():
    stage = Stage.raised(GONDOR, MORDOR, ROHAN).allied(GONDOR, ROHAN).next_turn()
    stage.refuses(GONDOR, {"armies": {1: army(band(CAPTAIN, (7, WARRIOR)), RIDERS)}}, "105 points")
    stage.buy(gondor={1: army(band(CAPTAIN, (10, WARRIOR)), RIDERS)})
    assert stage.view(GONDOR).points(1) == 225
    stage.tactics(rohan={"break_with": {GONDOR: 1}}).next_turn()
    stage.refuses(GONDOR, {}, "none of the lists")
    assert stage.buy().view(GONDOR).points(1) == 120


def test_an_allys_special_troops_need_the_ally_to_hold_their_home():
    stage = Stage.raised(GONDOR, MORDOR, ROHAN).allied(GONDOR, ROHAN).next_turn()
    order = {"armies": {1: army(RIDERS, band("captain-of-dol-amroth", "knight-of-dol-amroth"))}}
    stage.hand(ROHAN, "amroth").refuses(ROHAN, order, "only while Amroth")
    stage.hand(GONDOR, "amroth").campaign.give(ROHAN, order)


def test_one_point_breaks_an_alliance_without_fighting_and_two_with():
    def broken(points):
        stage = Stage.raised(GONDOR, MORDOR, ROHAN).allied(GONDOR, ROHAN).next_turn()
        return stage.tactics(gondor={"break_with": {ROHAN: points}})

    stage = broken(1).to_move(GONDOR, 2)
    stage.refuses(GONDOR, {"path": ["east"]}, "no fighting with Rohan until next turn")
    assert stage.next_turn().march(GONDOR, 2, "east").battle().seats == [GONDOR, ROHAN]
    assert broken(2).march(GONDOR, 2, "east").battle().seats == [GONDOR, ROHAN]


@pytest.mark.parametrize("points", [1, 2])
def test_an_army_on_a_former_allys_land_leaves_or_attacks(points):
    stage = Stage.raised(GONDOR, MORDOR, ROHAN).allied(GONDOR, ROHAN).march(GONDOR, 2, "east")
    stage.next_turn().tactics(rohan={"break_with": {GONDOR: points}}).to_move(GONDOR, 2)
    if points == 1:
        stage.refuses(GONDOR, {}, "must leave East")
        assert stage.next_turn().where(GONDOR, 2) == "fields"
    else:
        assert [each.key for each in stage.battle().sides[0]] == ["gondor-2"]


@pytest.mark.parametrize(("engines", "count"), [("ladders", 2), ("towers", 1)])
def test_siege_equipment_is_a_ram_with_a_ladder_for_12_or_a_tower_for_24(engines, count):
    big = army(*[band(CAPTAIN, (11, WARRIOR))] * 2, band(CAPTAIN))
    stage = Stage.raised(gondor=(big, host(GONDOR))).put(GONDOR, 1, "ash").put(MORDOR, 2, "slag")
    stage.hand(GONDOR, "ash").tactics(gondor={"siege": {1: engines}}).march(GONDOR, 1, "dark")
    train = stage.battle().order(stage.campaign.library).terms.siege["attacker"]
    assert train.model_dump() == {"rams": 1, "ladders": 0, "towers": 0, engines: count}


def test_siege_equipment_is_lost_at_the_end_of_the_turn():
    stage = Stage.raised().put(GONDOR, 1, "ash").put(MORDOR, 2, "slag").hand(GONDOR, "ash")
    stage.tactics(gondor={"siege": {1: "ladders"}}).next_turn().march(GONDOR, 1, "dark")
    assert stage.battle().order(stage.campaign.library).terms.siege["attacker"].rams == 0


def scouted(faces, points=1):
    stage = Stage.raised()
    stage.dice.faces = list(faces)
    stage.tactics(gondor={"scouts": [{"faction": MORDOR, "number": 2, "points": points}]})
    assert not stage.dice.faces
    return stage


@pytest.mark.parametrize(
    ("face", "points", "learnt"),
    [
        (2, 1, []),
        (3, 1, []),
        (1, 2, []),
        (4, 1, [(90, "Orc Captain", False)]),
        (5, 1, [(90, "Orc Captain", False)]),
        (3, 2, [(90, "Orc Captain", False)]),
        (6, 1, [(90, "Orc Captain", True)]),
        (5, 3, [(90, "Orc Captain", True)]),
    ],
)
def test_the_scouting_chart(face, points, learnt):
    stage = scouted([face], points)
    sightings = stage.view(GONDOR).secrets.sightings
    assert [(each.points, each.general, each.army is not None) for each in sightings] == learnt
    assert not stage.told("scouts", MORDOR) + stage.told("caught", MORDOR)


@pytest.mark.parametrize(("face", "given_away"), [(1, [(2, 120)]), (2, [(2, 120)]), (3, [])])
def test_a_discovered_scout_may_give_the_nearest_army_away(face, given_away):
    stage = scouted([1, face])
    assert [(e.number, e.points) for e in stage.view(MORDOR).secrets.sightings] == given_away
    assert (len(stage.told("caught", MORDOR)), stage.told("caught")) == (1, [])


def test_scouts_reach_only_an_adjacent_army():
    Stage.raised().refuses(GONDOR, {"scouts": [{"faction": MORDOR, "number": 1}]}, "next to one")


def test_an_offer_of_alliance_is_known_only_to_the_two():
    stage = Stage.raised(GONDOR, MORDOR, ROHAN).next_turn()
    stage.give("purchase", gondor={"court": [ROHAN]})
    assert stage.view(ROHAN).secrets.courted_by == [GONDOR]
    assert [len(stage.told("courted", seat)) for seat in (ROHAN, MORDOR)] == [1, 0]


def test_a_caught_scouts_word_does_not_wipe_out_a_list_that_was_just_learnt():
    stage = Stage.raised()
    stage.dice.faces = [6, 1, 1]
    stage.tactics(
        gondor={"scouts": [{"faction": MORDOR, "number": 2}]},
        mordor={"scouts": [{"faction": GONDOR, "number": 2}]},
    )
    assert "is 90 points, he says" in stage.told("caught", GONDOR)[0]
    assert [each.army is not None for each in stage.view(GONDOR).secrets.sightings] == [True]


def test_an_absent_players_army_can_lose_its_last_hero_to_a_broken_alliance():
    stage = Stage.raised(GONDOR, MORDOR, ROHAN).allied(GONDOR, ROHAN)
    stage.buy(gondor={1: army(band(CAPTAIN, (10, WARRIOR)), band("captain-of-rohan"))})
    stage.tactics(rohan={"break_with": {GONDOR: 1}}).put(GONDOR, 1, "fields")
    stage.march(MORDOR, 2, "fields").fight(1, ["gondor-1.0"]).until("purchase")
    assert stage.campaign.stand_in(stage.campaign.state.pause)
    assert stage.profiles(GONDOR, 1) == [WARRIOR] * 10


@pytest.mark.parametrize(
    ("first_at", "sent_by", "given_away"), [("fields", 1, 1), ("fields", 2, 2), ("white", 1, 2)]
)
def test_a_caught_scout_gives_away_the_nearest_army_and_his_owner_breaks_a_tie(
    first_at, sent_by, given_away
):
    stage = Stage.raised().put(GONDOR, 1, first_at)
    stage.dice.faces = [1, 2]
    stage.tactics(gondor={"scouts": [{"faction": MORDOR, "number": 2, "sent_by": sent_by}]})
    assert [each.number for each in stage.view(MORDOR).secrets.sightings] == [given_away]
