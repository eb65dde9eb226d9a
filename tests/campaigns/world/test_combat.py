"""Battles, and all that comes of them."""

import pytest

from dagor.battles.orders import scenario_of
from dagor.battles.reports import Departure, ModelReport
from dagor.campaigns.engagements import fight_by_bots
from dagor.campaigns.world.movement import routes
from dagor.core.errors import BadInput, Illegal
from tests.campaigns.world.staging import (
    GONDOR,
    ISENGARD,
    MORDOR,
    ROHAN,
    TROOPS,
    Stage,
    army,
    band,
    host,
)

ATTACKER, DEFENDER, THIRD = range(3)
CAPTAIN, WARRIOR = TROOPS[GONDOR]
FARAMIR, MARSHAL, GREY, WHITE = (
    "faramir-captain-of-gondor",
    "the-dark-marshal",
    "gandalf-the-grey",
    "gandalf-the-white",
)


def attacked(*warbands, **lists):
    """Mordor's second army attacks Gondor's in Fields."""
    lists |= {GONDOR: (host(GONDOR), army(*warbands))} if warbands else {}
    return Stage.raised(**lists).march(MORDOR, 2, "fields")


def besieged(*factions):
    stage = Stage.raised(*factions).put(GONDOR, 2, "woods").hand(MORDOR, "fields")
    return stage.put(MORDOR, 2, "fields")


def terms_of(stage):
    return stage.battle().order(stage.campaign.library).terms


def test_a_winning_attacker_takes_the_region_and_the_defender_falls_back():
    stage = attacked()
    assert stage.battle().scenario == "pitched-battle"
    stage.fight(ATTACKER)
    assert (stage.realm.owner("fields"), stage.where(GONDOR, 2)) == (MORDOR, "white")


@pytest.mark.parametrize("winner", [DEFENDER, None])
def test_an_attacker_who_does_not_win_goes_back_the_way_it_came(winner):
    stage = Stage.raised().hand(MORDOR, "wild").march(MORDOR, 2, "fields").fight(winner)
    assert (stage.realm.owner("fields"), stage.where(MORDOR, 2)) == (GONDOR, "ash")


def test_a_beaten_defender_chooses_among_friendly_regions():
    stage = Stage.raised().hand(GONDOR, "wild").march(MORDOR, 2, "fields").fight(ATTACKER)
    stage.refuses(GONDOR, {"to": {2: "east"}}, "White, Wild")
    assert stage.give("retreat", gondor={"to": {2: "wild"}}).where(GONDOR, 2) == "wild"


def test_players_may_agree_on_another_scenario():
    stage = attacked()
    battle, campaign = stage.battle(), stage.campaign
    campaign.propose(battle.number, GONDOR, "Hold Ground")
    assert battle.scenario == "pitched-battle"
    with pytest.raises(Illegal, match="cannot be fought here"):
        campaign.propose(battle.number, MORDOR, "the-champion-multiplayer")
    campaign.propose(battle.number, MORDOR, "hold-ground")
    report = fight_by_bots(battle, campaign.library)
    campaign.settle(battle.number, report)
    assert report.scenario == "hold-ground"
    assert stage.realm.owner("fields") == (MORDOR if report.winner == "first" else GONDOR)


def test_morale_leaves_a_quarter_to_flee_and_those_who_fled_rejoin():
    stage = attacked(*[band(CAPTAIN, (12, WARRIOR))] * 2)
    battle = stage.battle()
    report = fight_by_bots(battle, stage.campaign.library)
    orcs = report.army("attacker")
    assert (report.winner, sum(each.standing for each in orcs)) == ("defender", 0)
    fled = sum(each.times("fled") for each in orcs)
    stage.campaign.settle(battle.number, report)
    assert len(stage.profiles(MORDOR, 2)) == fled > 0


def test_only_a_fortresss_owner_makes_a_last_stand():
    assert terms_of(attacked()).steadfast == []
    stage = besieged(GONDOR, MORDOR, ROHAN).put(ROHAN, 2, "white")
    orders = {"ally": [ROHAN], "militia": [{"region": "white"}]}
    stage.tactics(gondor=orders, rohan={"ally": [GONDOR]}).march(MORDOR, 2, "white")
    battle, terms = stage.battle(), terms_of(stage)
    assert (battle.scenario, len(battle.sides[DEFENDER])) == ("siege", 3)
    assert (terms.rout, terms.steadfast) == (True, ["gondor-1", "gondor-militia"])
    assert terms.may_withdraw


def test_a_siege_is_fought_by_bots_to_a_result():
    stage = besieged().tactics(mordor={"siege": {2: "ladders"}}).march(MORDOR, 2, "white")
    report = fight_by_bots(stage.battle(), stage.campaign.library)
    stage.campaign.settle(1, report)
    assert report.scenario == "siege"
    assert stage.realm.owner("white") == (MORDOR if report.winner == "attacker" else GONDOR)


def test_an_army_with_nowhere_to_go_is_lost_with_its_heroes_and_rebuilt_at_the_capital():
    stage = Stage.raised(gondor=(host(GONDOR), army(band(FARAMIR)))).hand(GONDOR, "keep")
    stage.put(GONDOR, 2, "keep").hand(MORDOR, "wild").put(MORDOR, 2, "wild").march(
        MORDOR, 2, "keep"
    )
    assert not terms_of(stage).may_withdraw
    stage.fight(ATTACKER)
    assert (stage.where(GONDOR, 2), list(stage.lands.dead)) == (None, [FARAMIR])
    assert stage.buy(gondor={2: host(GONDOR, 3)}).where(GONDOR, 2) == "white"


def three_way():
    stage = Stage.raised(GONDOR, MORDOR, ISENGARD).march(MORDOR, 2, "fields")
    return stage.march(ISENGARD, 2, "fields")


def test_if_the_defender_holds_against_two_both_retreat():
    stage = three_way()
    assert [side[0].seat for side in stage.battle().sides] == [MORDOR, GONDOR, ISENGARD]
    assert terms_of(stage).worth["gondor-2.0"] == 50
    stage.fight(DEFENDER)
    assert (stage.where(MORDOR, 2), stage.where(ISENGARD, 2)) == ("ash", "vale")


def test_the_winning_attacker_of_two_takes_the_region_and_the_other_retreats():
    stage = three_way().fight(THIRD)
    assert (stage.realm.owner("fields"), stage.where(MORDOR, 2)) == (ISENGARD, "ash")


@pytest.mark.parametrize(("face", "late"), [(3, ["rohan-2"]), (4, [])])
def test_an_ally_who_joins_a_battle_is_there_on_a_four(face, late):
    stage = Stage.raised(GONDOR, MORDOR, ROHAN).allied(GONDOR, ROHAN).march(MORDOR, 2, "fields")
    stage.dice.faces = [face]
    assert terms_of(stage.march(ROHAN, 2, "fields")).late == late


def test_an_ally_who_was_there_first_and_a_factions_own_army_need_no_roll():
    stage = Stage.raised(GONDOR, ROHAN, MORDOR).allied(GONDOR, ROHAN).put(MORDOR, 1, "ash")
    stage.put(ROHAN, 1, "east").march(ROHAN, 1, "fields").march(MORDOR, 1, "fields")
    stage.dice.faces = [1]
    stage.march(MORDOR, 2, "fields")
    assert (terms_of(stage).late, [len(side) for side in stage.battle().sides]) == ([], [2, 2])


def test_allied_attackers_are_one_side_and_the_first_takes_the_region():
    stage = Stage.raised(GONDOR, MORDOR, ISENGARD).allied(MORDOR, ISENGARD)
    stage.march(MORDOR, 2, "fields").march(ISENGARD, 2, "fields").fight(ATTACKER)
    assert (stage.realm.owner("fields"), stage.where(ISENGARD, 2)) == (MORDOR, "fields")


def test_two_enemies_who_meet_on_their_allys_land_fight_but_not_for_it():
    stage = Stage.raised(GONDOR, MORDOR, ROHAN)
    stage.tactics(
        gondor={"ally": [MORDOR, ROHAN]}, mordor={"ally": [GONDOR]}, rohan={"ally": [GONDOR]}
    )
    stage.march(MORDOR, 2, "fields").march(ROHAN, 2, "fields")
    assert stage.battle().seats == [ROHAN, MORDOR]
    stage.fight(ATTACKER)
    assert (stage.realm.owner("fields"), stage.where(ROHAN, 2)) == (GONDOR, "fields")


def sacked(*held):
    stage = besieged().hand(GONDOR, *held).tactics(gondor={"upgrades": ["white", "woods"]})
    return stage.march(MORDOR, 2, "white").fight(ATTACKER)


def test_a_captured_capital_is_a_fortress_worth_half():
    realm = sacked().realm
    assert (realm.value("white"), realm.is_fortress("white")) == (95 // 2, True)


def test_a_lost_capital_is_replaced_before_income_by_a_stronghold_or_the_richest_region():
    assert sacked("keep").lands.capitals[GONDOR] == "keep"
    stage = sacked("bank")
    assert (stage.lands.capitals[GONDOR], stage.view(GONDOR).treasury) == ("woods", 260 + 95 + 15)
    stage = sacked("keep", "hall")
    stage.refuses(GONDOR, {"region": "woods"}, "Keep, Hall")
    assert stage.give("capital", gondor={"region": "hall"}).realm.value("hall") == 90


def test_a_capital_retaken_is_the_capital_again():
    stage = sacked().put(MORDOR, 2, "ash").march(GONDOR, 1, "white")
    assert (stage.realm.value("white"), stage.realm.value("woods")) == (95, 20)


def test_a_faction_is_out_only_with_no_regions_and_no_armies():
    stage = Stage.raised(GONDOR, MORDOR, ROHAN).hand(ROHAN, "white", "woods")
    stage.put(GONDOR, 1, "fields").march(MORDOR, 2, "fields").fight(ATTACKER, ["gondor-1"])
    assert stage.lands.eliminated == [GONDOR]
    assert stage.campaign.awaited() == [MORDOR, ROHAN]


def test_a_landless_faction_has_no_cap_and_its_first_region_is_its_capital():
    stage = Stage.raised(GONDOR, MORDOR, ROHAN).allied(GONDOR, ROHAN)
    stage.hand(ROHAN, "white", "woods", "fields").next_turn().buy()
    assert (stage.view(GONDOR).treasury, stage.view(GONDOR).points(1)) == (260, 120)
    assert stage.march(GONDOR, 2, "wild").realm.value("wild") == 90


def test_the_last_faction_or_alliance_standing_wins():
    stage = Stage.raised().hand(MORDOR, "white", "woods").put(GONDOR, 1, "fields")
    stage.march(MORDOR, 2, "fields").fight(ATTACKER)
    assert (stage.campaign.state.winners, stage.campaign.awaited()) == ([MORDOR], [])
    stage = Stage.raised(GONDOR, ROHAN).allied(GONDOR, ROHAN).until(None)
    assert stage.campaign.winner == "gondor+rohan"


def test_after_the_last_turn_the_highest_faction_value_wins():
    stage = Stage.raised(turns=2).march(MORDOR, 2, "wild").until(None)
    assert (stage.campaign.state.turn, stage.campaign.winner) == (2, MORDOR)


def test_models_and_mounts_are_lost_for_good():
    rider = {"profile": CAPTAIN, "options": ["horse"]}
    stage = attacked(band(rider, (2, "knight-of-minas-tirith"), (3, WARRIOR)))
    stage.fight(DEFENDER, ["gondor-2.5"], unhorsed=["gondor-2.0", "gondor-2.1"])
    assert stage.view(GONDOR).points(2) == 50 + 2 * 13 + 2 * 7
    order = stage.march(MORDOR, 2, "fields").battle().order(stage.campaign.library)
    mounts = [each for each in scenario_of(order).recruits if each.role == "mount"]
    assert [each.lasting_id for each in mounts] == ["gondor-2.2/mount"]


def test_a_lost_mount_can_be_replaced():
    knights = band(CAPTAIN, (2, "knight-of-minas-tirith"))
    stage = attacked(knights).fight(DEFENDER, unhorsed=["gondor-2.1"])
    before = stage.view(GONDOR).treasury
    assert stage.buy(gondor={2: army(knights)}).view(GONDOR).treasury == before - 6


def test_a_named_hero_who_falls_is_gone_in_every_version():
    stage = attacked(band("boromir-captain-of-the-white-tower"), band(CAPTAIN))
    stage.fight(DEFENDER, ["gondor-2.0"])
    again = {"armies": {1: army(band("boromir-captain-of-the-white-tower"))}}
    stage.refuses(GONDOR, again, "fell in Fields in turn 1")
    stage.until("tactics").refuses(
        GONDOR, {"recall": ["boromir-captain-of-the-white-tower"]}, "return"
    )


def test_an_army_without_a_hero_cannot_move_or_buy_anything_else():
    stage = attacked().fight(DEFENDER, ["gondor-2.0"])
    stage.refuses(GONDOR, {"armies": {2: army(band(None, (11, WARRIOR)))}}, "must have a hero")
    assert routes(stage.tactics().view(GONDOR), 2) == {}
    stage.to_move(GONDOR, 2).refuses(GONDOR, {"path": ["white"]}, "without a hero")
    assert routes(stage.next_turn().buy(gondor={2: host(GONDOR)}).view(GONDOR), 2)


def test_losses_may_leave_a_list_illegal_but_buying_may_not_make_it_worse():
    stage = attacked(*[band(CAPTAIN, (10, WARRIOR))] * 2).fight(DEFENDER, ["gondor-2.0"])
    left = stage.view(GONDOR).army(2)
    assert [sum(unit.count for unit in each.followers) for each in left.warbands] == [8, 12]
    led = band(CAPTAIN, (12, WARRIOR))
    stage.refuses(GONDOR, {"armies": {2: army(band(None, (9, WARRIOR)), led)}}, "needs a hero")
    stage.campaign.give(GONDOR, {"armies": {2: army(band(None, (8, WARRIOR, "shield")), led)}})


def test_an_item_gained_in_battle_is_kept_free_until_its_bearer_falls():
    stage = attacked().fight(DEFENDER, found={"gondor-2.0": ["elven-cloak"]})
    assert stage.view(GONDOR).points(2) == 120
    order = stage.march(MORDOR, 2, "fields").battle().order(stage.campaign.library)
    assert order.forces[DEFENDER].models[0].gear == ["elven-cloak"]
    assert stage.fight(DEFENDER, ["gondor-2.0"]).view(GONDOR).secrets.hosts[2].finds == []


def test_a_nazgul_returns_for_a_tactical_point_and_its_cost_in_the_next_points_phase():
    wraith = {"armies": {1: army(band(MARSHAL), band("orc-captain", (10, "orc-warrior")))}}
    stage = attacked(mordor=(host(MORDOR), army(band(MARSHAL)))).fight(DEFENDER, ["mordor-2"])
    stage.refuses(MORDOR, wraith, "fell in Fields")
    stage.until("tactics").refuses(GONDOR, {"recall": [MARSHAL]}, "can return to you")
    stage.tactics(mordor={"recall": [MARSHAL]}).next_turn().next_turn()
    stage.refuses(MORDOR, wraith, "fell in Fields")
    before = stage.tactics(mordor={"recall": [MARSHAL]}).next_turn().view(MORDOR).treasury
    stage.give("purchase", mordor=wraith)
    assert (stage.view(MORDOR).treasury, stage.lands.dead) == (before - 120, {})


def test_gandalf_the_grey_returns_once_as_the_white():
    stage = attacked(band(GREY)).fight(DEFENDER, ["gondor-2"])
    stage.tactics(gondor={"recall": [GREY]}).next_turn()
    stage.refuses(GONDOR, {"armies": {2: army(band(GREY))}}, "fell in Fields")
    stage.buy(gondor={2: army(band(WHITE))}).put(GONDOR, 2, "fields")
    stage.march(MORDOR, 2, "fields").fight(DEFENDER, ["gondor-2"])
    stage.refuses(GONDOR, {"armies": {2: army(band(WHITE))}}, "fell in Fields")
    for hero in (GREY, WHITE):
        stage.until("tactics").refuses(GONDOR, {"recall": [hero]}, "can return to you")


def test_a_report_is_taken_once_and_only_if_it_is_this_battles_whole():
    stage = attacked()
    battle, campaign = stage.battle(), stage.campaign
    report = battle.entered(campaign.library, DEFENDER, [])
    for changes in ({"models": ()}, {"scenario": "plague"}, {"over": False}):
        with pytest.raises(BadInput):
            campaign.settle(battle.number, report.model_copy(update=changes))
    campaign.settle(battle.number, report)
    with pytest.raises(Illegal, match="not waiting"):
        campaign.settle(battle.number, report)


def test_one_tally_for_like_warriors_of_two_armies_is_shared_between_them():
    stage = Stage.raised().march(GONDOR, 1, "fields").march(MORDOR, 2, "fields")
    battle = stage.battle()
    report = battle.entered(stage.campaign.library, DEFENDER, [])
    others = [each for each in report.models if each.name != "Warrior of Minas Tirith"]
    fell = (Departure(way="fell"),) * 6
    tally = ModelReport(id="gondor-2.1", name="Warrior", side="defender", count=20, departures=fell)
    stage.campaign.settle(battle.number, report.model_copy(update={"models": (*others, tally)}))
    assert [len(stage.profiles(GONDOR, number)) for number in (1, 2)] == [8, 8]


def report_with(stage, battle, winner, drop, *models):
    report = battle.entered(stage.campaign.library, winner, [])
    others = [model for model in report.models if not drop(model)]
    stage.campaign.settle(battle.number, report.model_copy(update={"models": (*others, *models)}))


def test_a_tally_for_a_garrison_and_its_militia_leaves_an_allys_own_tally_alone():
    warrior = TROOPS[GONDOR][1]
    stage = Stage.raised(GONDOR, MORDOR, ROHAN).allied(GONDOR, ROHAN).next_turn().until("tactics")
    stage.view(ROHAN).secrets.hosts[1].army = host(GONDOR)
    militia = {"region": "white", "army": army(band(None, (10, warrior)))}
    stage.put(ROHAN, 1, "white").put(MORDOR, 1, "woods").tactics(gondor={"militia": [militia]})
    battle = stage.march(MORDOR, 1, "white").battle()

    def tally(first, count):
        fell = (Departure(way="fell"),) * 10
        return ModelReport(id=first, name="Troop", side="defender", count=count, departures=fell)

    tallies = tally("gondor-1.1", 20), tally("rohan-1.1", 10)
    report_with(stage, battle, 1, lambda m: m.side == "defender" and not m.hero, *tallies)
    assert [stage.profiles(each, 1).count(warrior) for each in (GONDOR, ROHAN)] == [5, 0]


def test_a_named_hero_who_is_slain_in_his_howdah_is_dead_though_his_beast_stands():
    stage = Stage.raised()
    stage.view(MORDOR).secrets.hosts[2].army = army(band("the-mumak-war-leader"))
    battle, library = stage.march(GONDOR, 2, "ash").battle(), stage.campaign.library
    recruits = scenario_of(battle.order(library), library).recruits
    (leader,) = (each for each in recruits if each.troop.profile.id == "the-mumak-war-leader")
    slain = {"part_of": "mordor-2.0", "departures": (Departure(way="fell"),)}
    fallen = ModelReport(id=leader.lasting_id, name=leader.name, side="defender", **slain)
    report_with(stage, battle, 0, lambda _: False, fallen)
    assert list(stage.lands.dead) == ["the-mumak-war-leader"]


def test_a_mount_that_was_gained_is_ridden_until_it_is_slain():
    stage = Stage.raised().march(GONDOR, 2, "ash").fight(1, found={"gondor-2.0": ["Horse"]})
    battle, library = stage.march(GONDOR, 2, "ash").battle(), stage.campaign.library
    ids = [each.lasting_id for each in scenario_of(battle.order(library), library).recruits]
    assert "gondor-2.0/mount" in ids
    slain = {"part_of": "gondor-2.0", "departures": (Departure(way="fell"),)}
    horse = ModelReport(id="gondor-2.0/mount", name="Horse", side="attacker", **slain)
    report_with(stage, battle, 1, lambda _: False, horse)
    assert stage.view(GONDOR).secrets.hosts[2].finds == []


def test_an_item_that_its_bearer_cannot_use_does_not_stop_the_next_battle():
    stage = Stage.raised()
    beast = {"profile": "war-mumak-of-harad", "crew": ["haradrim-chieftain"]}
    stage.view(MORDOR).secrets.hosts[2].army = army(band(beast))
    for hero in ("war-mumak-of-harad", "haradrim-chieftain"):
        item = {"what": "item", "faction": MORDOR, "number": 2, "hero": hero, "item": "Horse"}
        stage.campaign.correct(item, "Ann", "Plunder")
    battle, library = stage.march(GONDOR, 2, "ash").battle(), stage.campaign.library
    recruits = scenario_of(battle.order(library), library).recruits
    assert "mount" not in {each.role for each in recruits}


def test_armies_fight_by_the_2018_rules_in_any_scenario():
    stage = Stage.raised().march(GONDOR, 2, "ash")
    battle, library = stage.battle(), stage.campaign.library
    for seat in battle.seats:
        stage.campaign.propose(battle.number, seat, "hold-ground")
    assert battle.scenario == "hold-ground"
    assert scenario_of(battle.order(library), library).spec.edition == 2018


@pytest.mark.parametrize(
    ("slayers", "taker", "why"),
    [
        ({0: "rohan-2.1", 1: "gondor-2.0", 2: "gondor-2.0"}, ROHAN, "slew most points"),
        ({0: "gondor-2.1", 1: "rohan-2.0", 2: "rohan-2.0"}, GONDOR, "slew most points"),
        ({1: "rohan-2.1", 2: "gondor-2.1"}, GONDOR, "earlier to arrive"),
        ({0: None, 1: None}, GONDOR, "does not say who slew"),
    ],
)
def test_of_allies_who_win_together_the_one_who_slew_most_points_takes_it(slayers, taker, why):
    """Mordor's first model is a captain of 40 points, and the rest are Orcs of 5."""
    stage = Stage.raised(GONDOR, ROHAN, MORDOR).allied(GONDOR, ROHAN)
    stage.hand(MORDOR, "wild").put(MORDOR, 2, "wild")
    battle = stage.march(GONDOR, 2, "wild").march(ROHAN, 2, "wild").battle()
    falls = {f"mordor-2.{n}": (Departure(way="fell", by=by),) for n, by in slayers.items()}
    report = battle.entered(stage.campaign.library, ATTACKER, [])
    models = [m.model_copy(update={"departures": falls.get(m.id, ())}) for m in report.models]
    stage.campaign.settle(battle.number, report.model_copy(update={"models": tuple(models)}))
    assert stage.realm.owner("wild") == taker
    assert why in stage.told("spoils", ROHAN)[0]
