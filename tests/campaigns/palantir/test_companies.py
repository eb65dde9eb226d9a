"""Battle Companies on the map, and Fellowship adventures."""

import pytest

from dagor.battles.orders import scenario_of
from dagor.companies.book import book_of
from dagor.companies.dealings import Rename
from dagor.companies.mustering import example_company
from dagor.core.errors import BadInput
from tests.campaigns.palantir.staging import (
    ANGMAR,
    ARTHEDAIN,
    CAPTAIN,
    CARDOLAN,
    ORC,
    RANGER,
    Stage,
    refused,
)


def with_company(hex):
    stage = Stage(companies=True)
    company = stage.state.forces["arthedain-company"]
    company.hex = hex
    return stage, company


def adventure(stage, **changes):
    heroes = [stage.host(faction).heroes[0].id for faction in (ARTHEDAIN, CARDOLAN)]
    reward = [{"do": "points", "faction": "Cardolan", "amount": 50}]
    wish = {"name": "The Barrow", "heroes": heroes, "foes": [{"count": 3, "profile": ORC}]}
    stage.war.set_adventure(wish | {"foes_of": ANGMAR, "reward": reward} | changes, "Gil")
    return stage.go()


def test_a_company_is_extra_hidden_independent_and_lives_off_the_land():
    stage, company = with_company("AC12")
    assert stage.state.realms[ARTHEDAIN].start_points == 135
    stage.go((company, "AH12")).until(2, asked="Council")
    assert (company.hex, [roll.force for roll in stage.state.rolls if roll.force]) == ("AH12", [])
    assert company.id not in stage.war.view(ANGMAR).state.forces


def test_a_company_ends_its_move_more_than_a_move_from_friendly_scouts():
    stage, company = with_company("J10")
    stage.put(ARTHEDAIN, "T10", {RANGER: 2}, "scouts")
    assert stage.go((company, "P10")).state.forces[company.id].hex == "M10"


@pytest.mark.parametrize(
    ("hex", "joins", "fights"), [("S10", True, 1), ("R10", True, 0), ("S10", False, 0)]
)
def test_a_company_joins_a_battle_within_a_hex_and_grows(hex, joins, fights):
    stage, company = with_company(hex)
    stage.at(ARTHEDAIN, "T10")
    stage.go((stage.at(ANGMAR, "V10"), "T10"), (company, {"join_battles": joins})).fight(1)
    grown = stage.war.view(ARTHEDAIN).company.company
    assert grown.won == fights
    assert min(member.experience for member in grown.members[:3]) >= fights


def test_a_player_makes_the_companys_choices_without_holding_up_the_war():
    stage, company = with_company("T10")
    stage.at(ANGMAR, "V10")
    stage.go((company, "V10"), arthedain={"standing": {"manage_company": False}}).fight(0)
    war = stage.war
    assert (stage.asked, war.view(ANGMAR).company_question) == ("Season", None)
    while (question := war.view(ARTHEDAIN).company_question).kind != "spend":
        assert war.company_choice(ARTHEDAIN, question.answers[0].id, question.pause)
    war.company_deal(ARTHEDAIN, Rename(member=1, name="Hallas"))
    assert not war.company_choice(ARTHEDAIN, question.answers[0].id, question.pause + 1)
    assert war.company_choice(ARTHEDAIN, question.answers[0].id, question.pause)
    view = war.view(ARTHEDAIN)
    assert (view.company_question, view.company.company.members[0].name) == (None, "Hallas")


def test_a_player_enters_a_company_of_his_own_before_the_first_moves():
    stage = Stage()
    own, foul = (example_company(book_of(), name, "Mine").company for name in ("rohan", "isengard"))
    with refused("would not fight"):
        stage.war.enter_company(ARTHEDAIN, foul)
    with refused("has fought already"):
        stage.war.enter_company(ARTHEDAIN, own.model_copy(update={"won": 1}))
    stage.war.enter_company(ARTHEDAIN, own.model_copy(update={"gold": 500}))
    assert stage.war.view(ARTHEDAIN).company.company.gold == own.gold
    assert [force.name for force in stage.war.forces_of(ARTHEDAIN)] == ["Host arthedain", "Mine"]
    with refused("before the first moves"):
        stage.go().war.enter_company(ARTHEDAIN, own)


def test_a_fellowship_of_several_players_heroes_earns_its_reward():
    stage = adventure(Stage(ARTHEDAIN, ANGMAR, CARDOLAN, companies=True), companies=[ARTHEDAIN])
    assert (stage.battle.title, stage.war.awaited()) == (
        "The Barrow",
        [ARTHEDAIN, ANGMAR, CARDOLAN],
    )
    stage.war.settle(stage.battle.number, stage.war.automatic_report(stage.battle))
    assert (stage.state.purses[CARDOLAN], stage.state.season) == (150, 1)
    assert stage.war.view(ARTHEDAIN).company.company.won == 1


@pytest.mark.parametrize("holder", [ARTHEDAIN, CARDOLAN])
def test_the_holder_of_the_palantir_goes_on_an_adventure(holder):
    stage = Stage(ARTHEDAIN, ANGMAR, CARDOLAN)
    stage.correct("stone", force=stage.host(holder).id)
    adventure(stage).fight(0)
    assert (stage.state.purses[CARDOLAN], stage.war.holder) == (150, holder)


def test_the_fallen_of_a_fellowship_that_fails_are_prisoners():
    stage = adventure(Stage(ARTHEDAIN, ANGMAR, CARDOLAN), scenario="hold-ground")
    assert stage.battle.scenario == "hold-ground"
    stage.fight(1, stage.models(stage.host(CARDOLAN), CAPTAIN), dice=[5])
    assert [each.faction for each in stage.state.prisoners] == [CARDOLAN]
    assert (stage.state.purses[CARDOLAN], stage.host(CARDOLAN).points) == (100, 80)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"heroes": ["nobody"]}, "No hero 'nobody'"),
        ({"heroes": []}, "at least one hero"),
        ({"foes_of": CARDOLAN}, "must be an enemy"),
        ({"foes": ["orc-worrier"]}, "Did you mean"),
        ({"scenario": "nowhere"}, "no .*scenario"),
    ],
)
def test_an_adventure_that_could_not_be_played_is_refused(changes, words):
    stage = Stage(ARTHEDAIN, ANGMAR, CARDOLAN)
    with pytest.raises(BadInput, match=words):
        adventure(stage, **changes)
    assert stage.state.adventures == []


@pytest.mark.parametrize(("foe", "edition"), [("angmar-company", 2012), ("angmar-1", 2018)])
def test_only_a_battle_between_companies_is_fought_by_the_2012_rules(foe, edition):
    stage, company = with_company("T10")
    stage.correct("stone", force=company.id)  # It shows a hidden enemy.
    stage.state.forces[foe].hex = "V10"
    stage.go((company, {"follow": foe}))
    battle, library = stage.battle, stage.war.library
    assert [each.key for each in battle.contingents] == [company.id, foe]
    assert scenario_of(battle.order(library), library).spec.edition == edition
