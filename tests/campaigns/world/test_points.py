"""Setting up, income, buying, and the army cap."""

from collections import Counter

import pytest

from dagor.campaigns.world.campaign import WorldCampaign
from dagor.campaigns.world.purchases import repeating
from dagor.campaigns.world.recruiting import Market
from dagor.core.dice import SeededDice
from dagor.core.errors import BadInput, Illegal
from tests.campaigns.world.staging import (
    GONDOR,
    ISENGARD,
    MORDOR,
    ROHAN,
    TROOPS,
    LoadedDice,
    Stage,
    army,
    band,
    host,
    small_world,
)

CAPTAIN, WARRIOR = TROOPS[GONDOR]
FULL = band(CAPTAIN, (10, WARRIOR))  # 120 points


def first(*warbands, second=None):
    return {"armies": {1: army(*warbands), 2: second or host(GONDOR, 0)}}


def test_setup_gives_a_capital_two_regions_and_500_points_for_two_armies():
    stage = Stage().until("purchase")
    assert stage.realm.regions_of(GONDOR) == ["white", "fields", "woods"]
    assert stage.view(GONDOR).treasury == 500
    stage.refuses(GONDOR, {"armies": {1: host(GONDOR)}}, "second army of Gondor has none")
    stage.refuses(GONDOR, first(FULL, FULL, FULL, second=army(FULL, FULL)), "costs 600.* holds 500")


def test_order_of_play_is_rolled_once_with_ties_rolled_again():
    factions = [GONDOR, MORDOR, ROHAN]
    campaign = WorldCampaign.begin(LoadedDice([3, 5, 3, 2, 2, 1, 6]), factions, 5, small_world())
    assert campaign.lands.order == [MORDOR, ROHAN, GONDOR]
    assert Stage.raised(MORDOR, GONDOR).next_turn().next_turn().lands.order == [MORDOR, GONDOR]


def test_first_army_starts_at_the_capital_and_the_second_elsewhere_in_turn():
    stage = Stage(MORDOR, GONDOR)
    stage.refuses(GONDOR, {"region": "woods"}, "No order is wanted")
    stage.give("placement").refuses(GONDOR, {"region": "white"}, "Fields or Woods")
    stage.give("placement", gondor={"region": "Woods"})
    assert (stage.where(GONDOR, 1), stage.where(GONDOR, 2)) == ("white", "woods")


def test_phases_are_points_tactical_movement_combat():
    stage, phases = Stage.raised().next_turn(), []
    for act in (stage.buy, stage.tactics, lambda: stage.march(GONDOR, 2, "ash"), lambda: None):
        phases.append(stage.lands.phase)
        act()
    assert phases == ["points", "tactical", "movement", "combat"]


def test_income_is_90_45_and_15_from_the_second_turn_and_is_saved():
    stage = Stage.raised().hand(GONDOR, "keep")
    assert stage.view(GONDOR).treasury == 500 - 240
    assert stage.next_turn().next_turn().view(GONDOR).treasury == 260 + 2 * (90 + 45 + 15 + 15)


def test_every_army_needs_a_hero_and_a_legal_list():
    stage = Stage().until("purchase")
    stage.refuses(GONDOR, first(band(None, (3, WARRIOR))), "must have a hero")
    stage.refuses(GONDOR, first(band(CAPTAIN, (13, WARRIOR))), "may lead 12")
    stage.refuses(GONDOR, first(band(CAPTAIN, (2, WARRIOR, "bow"), WARRIOR)), "2 bows among 3")
    with pytest.raises(BadInput, match="no profile called"):
        stage.campaign.give(GONDOR, first(band("Captain of Nowhere")))


def test_an_army_is_capped_at_four_times_the_faction_value():
    stage = Stage().until("purchase")
    stage.campaign.post(GONDOR, 100, "A gift")
    over = band(CAPTAIN, (9, WARRIOR), (1, WARRIOR, "shield"))
    stage.refuses(GONDOR, first(FULL, FULL, FULL, over), "481 points, and the cap is 480")
    stage.campaign.give(GONDOR, first(FULL, FULL, FULL, FULL))


def test_when_the_cap_falls_models_are_discarded_for_no_refund():
    stage = Stage.raised(gondor=(army(FULL, FULL, FULL, band(CAPTAIN)), host(GONDOR, 0)))
    stage.hand(MORDOR, "fields", "woods").put(GONDOR, 2, "white").next_turn()
    stage.refuses(GONDOR, {}, "410 points, and the cap is 360")
    view = stage.buy().view(GONDOR)
    assert (view.points(1), view.treasury) == (410 - 8 * 7, 40 + 90)


def test_the_last_hero_is_kept_above_the_cap():
    stage = Stage.raised(gondor=(army(band("gandalf-the-grey")), host(GONDOR, 0)))
    stage.next_turn()
    stage.lands.owners = {"fields": GONDOR} | dict.fromkeys(["dark", "ash"], MORDOR)
    del stage.lands.capitals[GONDOR]
    assert stage.realm.cap(GONDOR) == 60
    assert stage.buy().profiles(GONDOR, 1) == ["gandalf-the-grey"]


def test_only_what_is_new_is_paid_for_and_a_discard_gives_nothing_back():
    stage = Stage.raised().next_turn()
    changed = army(band(CAPTAIN, (4, WARRIOR, "shield"), (4, WARRIOR), "knight-of-minas-tirith"))
    assert stage.buy(gondor={1: changed}).view(GONDOR).treasury == 380 - 4 - 13


def test_heroes_come_from_the_factions_lists_or_the_wild_and_from_this_age():
    stage = Stage(GONDOR, MORDOR, ROHAN).until("purchase")
    stage.refuses(GONDOR, first(band("captain-of-rohan")), "none of the lists")
    stage.refuses(MORDOR, {"armies": {1: army(band("gandalf-the-grey"))}}, "none of the lists")
    stage.refuses(ROHAN, {"armies": {1: army(band("eorl-the-young"))}}, "another age")
    stage.refuses(GONDOR, first(band("gandalf-the-white")), "only by returning")
    stage.campaign.give(GONDOR, first(band("gandalf-the-grey")))
    offered = Market(stage.view(ROHAN)).terms(1).profiles
    assert {"gandalf-the-grey", "captain-of-rohan"} <= offered
    assert offered.isdisjoint({"eorl-the-young", CAPTAIN})


def test_special_troops_need_their_home_only_when_bought():
    knights = army(band("captain-of-dol-amroth", (2, "knight-of-dol-amroth")))
    stage = Stage.raised().next_turn()
    stage.refuses(GONDOR, {"armies": {1: knights}}, "only while Amroth is held")
    stage.hand(GONDOR, "amroth").buy(gondor={1: knights}).hand(MORDOR, "amroth")
    assert stage.next_turn().buy().profiles(GONDOR, 1).count("knight-of-dol-amroth") == 2


def test_special_wargear_needs_its_home_too():
    stage = Stage.raised(ROHAN, MORDOR).hand(MORDOR, "west").next_turn()
    helmingas = army(band("captain-of-rohan", (10, "warrior-of-rohan", "helmingas")))
    stage.refuses(ROHAN, {"armies": {1: helmingas}}, "only while West is held")


def test_a_named_hero_exists_once_and_the_later_buyer_gets_a_captain_in_secret():
    wizard = army(band("gandalf-the-grey"))
    stage = Stage(ROHAN, GONDOR).until("purchase")
    stage.refuses(GONDOR, {"armies": {1: wizard, 2: wizard}}, "only one army")
    stage.buy(gondor={1: wizard, 2: host(GONDOR)}, rohan={1: wizard, 2: host(ROHAN)})
    assert (stage.topic, stage.profiles(ROHAN, 1)) == ("tactics", ["gandalf-the-grey"])
    assert stage.profiles(GONDOR, 1) == ["captain-of-minas-tirith"]
    assert stage.view(GONDOR).treasury == 500 - 120 - 55
    assert "already has Gandalf the Grey" in stage.told("refused", GONDOR)[0]

    other = Stage(ROHAN, GONDOR).until("purchase")
    other.buy(gondor={1: host(GONDOR), 2: host(GONDOR)}, rohan={1: wizard, 2: host(ROHAN)})
    assert seen_by(ROHAN, stage) == seen_by(ROHAN, other)


def seen_by(seat, stage):
    view, side = stage.view(seat), stage.campaign.state.seats.index(seat)
    events = [e for e in stage.events if e["audience"] is None or side in e["audience"]]
    return events, view.pause, view.asked, view.secrets, view.realm.lands


def test_the_rest_of_an_order_stands_as_far_as_a_captain_can_lead_it():
    marshal = army(band("the-dark-marshal"))
    stage = Stage.raised(MORDOR, ISENGARD, ROHAN).next_turn().until("purchase")
    stage.view(ISENGARD).secrets.hosts[1].army = marshal
    stage.campaign.post(MORDOR, 200, "A gift")
    larger = army(
        band("orc-captain", (9, "orc-warrior")), band("the-dark-marshal", (15, "black-numenorean"))
    )
    stage.buy(mordor={1: larger})
    # The discard is not made, so two captains have room for 24, of whom 10 were there.
    assert Counter(stage.profiles(MORDOR, 1)) == {
        "orc-captain": 2,
        "orc-warrior": 10,
        "black-numenorean": 14,
    }


def test_no_correction_in_the_first_turn_leaves_a_faction_without_a_legal_order():
    wizard = {1: army(band("gandalf-the-grey"))}
    stage = Stage(ROHAN, GONDOR).until("purchase")
    ruin = [{"what": "points", "faction": GONDOR, "amount": -1000}]
    ruin += [{"what": "owner", "region": each} for each in ("white", "fields", "woods")]
    with pytest.raises(Illegal, match="armies have been raised"):
        stage.campaign.correct(ruin[0], "Ann", "A slip")
    stage.buy(gondor=wizard | {2: host(GONDOR)}, rohan=wizard | {2: host(ROHAN)})
    for correction in ruin:
        stage.campaign.correct(correction, "Ann", "A slip")
    while stage.campaign.state.turn < 3:
        stage.campaign.stand_in(stage.campaign.state.pause)
    assert stage.campaign.faults() == []


def test_one_tap_repeats_the_last_purchase_as_far_as_points_go():
    stage = Stage.raised(gondor=(army(FULL, FULL), army(FULL))).next_turn()
    stage.give("purchase", gondor=repeating(stage.view(GONDOR)))
    view = stage.view(GONDOR)
    assert (view.points(1), view.points(2), view.treasury) == (480, 120 + 2 * 7, 140 + 120 - 254)


def test_a_discard_is_no_cover_for_a_model_that_has_no_price_of_its_own():
    stage = Stage.raised().next_turn()
    free = army(band("orc-captain", (9, "orc-warrior"), "orc-commander"))
    stage.refuses(MORDOR, {"armies": {1: free}}, "Orc Commander")


def test_the_leaderless_of_one_list_do_not_stop_a_hero_being_bought_from_another():
    fiefs = army(band("angbor-the-fearless", (6, "clansman-of-lamedon")))
    stage = Stage.raised(gondor=(host(GONDOR), fiefs)).march(GONDOR, 2, "ash")
    stage.fight(1, ["gondor-2.0"]).until("purchase")
    stage.give("purchase", gondor=stage.campaign.suggestion(GONDOR, SeededDice(1)))
    assert stage.view(GONDOR).has_hero(2)
    assert stage.profiles(GONDOR, 2).count("clansman-of-lamedon") == 6


def test_the_computer_adds_nothing_that_would_cost_a_players_troops_their_bows():
    campaign = WorldCampaign.begin(SeededDice(1), ["elves", MORDOR])
    while campaign.state.turn < 2:
        campaign.stand_in(campaign.state.pause)
    rangers = band(None, (4, "mirkwood-ranger"))
    campaign.view("elves").secrets.hosts[1].army = army(rangers)
    campaign.give("elves", campaign.suggestion("elves", SeededDice(1)))
    assert campaign.awaited() == [MORDOR]


def test_troops_that_need_a_hero_stay_when_he_is_gone_but_no_more_are_bought():
    def riders(count):
        return army(band("captain-of-rohan", (count, "warrior-of-rohan", "helmingas")))

    stage = Stage.raised(ROHAN, MORDOR).next_turn()
    stage.view(ROHAN).secrets.hosts[1].army = riders(2)
    stage.refuses(ROHAN, {"armies": {1: riders(3)}}, "needs Grimbold")
    plain = army(*riders(2).warbands, band("captain-of-rohan"))
    assert len(stage.buy(rohan={1: plain}).profiles(ROHAN, 1)) == 4


@pytest.mark.parametrize(("seat", "serves"), [(GONDOR, True), (ISENGARD, True), (MORDOR, False)])
def test_harry_goatleaf_wanders_for_good_and_serves_evil_only_through_sharkey(seat, serves):
    campaign = WorldCampaign.begin(SeededDice(1), [GONDOR, MORDOR, ISENGARD])
    while campaign.view(None).topic != "purchase":
        campaign.stand_in(campaign.state.pause)
    captain = band(TROOPS[seat][0])
    order = {"armies": {1: army(captain, band("harry-goatleaf")), 2: army(captain)}}
    if serves:
        campaign.give(seat, order)
        assert seat not in campaign.awaited()
    else:
        with pytest.raises(Illegal, match="none of the lists"):
            campaign.give(seat, order)
