"""The year's order, and its opening rolls."""

from itertools import groupby

import pytest

from dagor.campaigns.palantir.orders import SeasonOrder
from tests.campaigns.palantir.staging import (
    ANGMAR,
    ARTHEDAIN,
    CAPTAIN,
    CARDOLAN,
    MAN,
    ORC,
    RANGER,
    SEER,
    Stage,
    muster,
    refused,
)


def test_the_year_runs_in_the_printed_order():
    stage = Stage(council=True)
    stage.correct("add", faction=ARTHEDAIN, models=[SEER], force="arthedain-1")
    stage.correct("stone", force="arthedain-1")
    stage.at(ANGMAR, "AA10")
    calls = []
    while stage.state.turn == 1:
        calls.append((stage.asked, stage.war.view(None).date))
        stage.go()
    seasons = [("Season", f"{name} of year 1") for name in ("Winter", "Spring", "Summer", "Fall")]
    assert calls == [("Council", "Winter of year 1"), *seasons]
    assert [kind for kind, _ in groupby(roll.kind for roll in stage.state.rolls)] == [
        "temptation",
        "sustainment",
        "reinforcements",
        "allies",
    ]
    assert stage.log[-1]["kind"] == "effect"


def test_a_season_is_rolls_then_moves_then_battles_then_recovery_then_the_report():
    stage = Stage()
    assert [roll.kind for roll in stage.state.rolls] == ["movement"] * 2 + ["priority"] * 2
    stage.log.clear()
    stage.at(ANGMAR, "F10")
    stage.go((stage.host(ARTHEDAIN), "F10"))
    stage.fight(0, stage.models(stage.host(ARTHEDAIN), MAN)[:1])
    kinds = [kind for kind, _ in groupby(event["kind"] for event in stage.log)]
    expected = [
        "roll",
        "priority",
        "march",
        "contact",
        "battle",
        "recovery",
        "march",
        "map",
        "season",
    ]
    assert kinds == expected


@pytest.mark.parametrize(("seer_at", "effect"), [("B10", "Mastery"), ("C10", None)])
def test_the_palantirs_effect_needs_a_seer_in_its_hex_and_takes_no_command_points(seer_at, effect):
    stage = Stage().until(1, 3)
    stage.put(ARTHEDAIN, seer_at, {SEER: 1})
    stage.correct("stone", force="garrison-b10")
    stage.dice.coming = [4, 4, 4, 6]  # Three populous places pass the plague.
    stage.go()
    realm = stage.state.realms[ARTHEDAIN]
    assert (realm.effect and realm.effect.name) == effect
    assert stage.war.view(ARTHEDAIN).rating == (5 if effect else 4)
    assert {roll.roll.kind for roll in stage.war.view(ARTHEDAIN).rolls} == {
        "reinforcements",
        "allies",
    }


def test_a_general_who_fails_his_test_sends_a_force_after_the_palantir_for_the_year():
    stage = Stage(council=True)
    stage.script("temptation:arthedain", 2, 2)  # With Courage 5, one short of 10.
    stage.go()
    band = stage.put(ARTHEDAIN, "F20", {MAN: 20})
    stage.go((band, "B10"), arthedain={"quest": band.id})
    assert (band.hex, stage.host(ARTHEDAIN).hex) == ("L20", "B10")
    stage.go().go()
    assert stage.war.carrier is band
    assert stage.state.realms[ARTHEDAIN].quest is None


def test_a_command_point_saves_a_general_from_temptation():
    stage = Stage(council=True)
    stage.script("temptation:arthedain", 2, 2)
    stage.go(arthedain={"spend": {"temptation:arthedain": 1}}).go()
    assert stage.host(ARTHEDAIN).hex == "B10"
    with refused("no force to send"):
        stage.war.give(ARTHEDAIN, {"quest": "arthedain-1"})


def test_a_tempted_force_fights_an_ally_in_its_way_and_takes_no_prisoners():
    stage = Stage(ARTHEDAIN, ANGMAR, CARDOLAN, council=True)
    stage.script("temptation:arthedain", 1, 1)
    stage.go()
    stage.at(ARTHEDAIN, "N20")
    ally = stage.at(CARDOLAN, "Q20")
    stage.go()
    assert stage.battle.seats == [ARTHEDAIN, CARDOLAN]
    stage.fight(0, stage.models(ally, CAPTAIN), dice=[5])
    assert (stage.state.prisoners, len(ally.heroes)) == ([], 1)


def test_sustainment_is_not_rolled_in_the_first_year_and_worsens_with_each_after():
    stage = Stage(council=True)
    host = stage.at(ARTHEDAIN, "I10")  # Seven hexes from home, with a move of six.
    assert "sustainment" not in [roll.kind for roll in stage.state.rolls]
    stage.until(2, asked="Council")
    assert stage.roll("sustainment:arthedain-1").bonus == -1
    stage.until(3, asked="Council")
    assert stage.roll("sustainment:arthedain-1").bonus == -2
    stage.script("sustainment:arthedain-1", 2)
    stage.go()
    assert host.points == 135 - 40  # 30%


def test_coming_within_a_move_of_a_friendly_base_ends_the_count():
    stage = Stage(ARTHEDAIN, ANGMAR, CARDOLAN)
    host = stage.at(ARTHEDAIN, "I20")
    stage.until(2).go((host, "H20")).go((host, "I20")).until(3, asked="Council")
    assert stage.roll("sustainment:arthedain-1").bonus == -1
    host.hex = "H20"
    stage.until(4, asked="Council")
    assert "sustainment" not in [roll.kind for roll in stage.state.rolls]


def test_reinforcements_are_mustered_at_the_main_base_and_may_be_saved():
    stage = Stage(council=True)
    stage.script("reinforcements:arthedain", 3)
    stage.go(arthedain={"spend": {"reinforcements:arthedain": 1}})
    assert stage.state.purses[ARTHEDAIN] == 200
    host = stage.at(ARTHEDAIN, "E10")
    for wish, words in [
        (muster({MAN: 26}), "costs 208 points, and you have 200"),
        (muster({ORC: 1}), "cannot recruit"),
        (muster({MAN: 1}, into=host.id), "is not there"),
        (muster({SEER: 1}), "cannot recruit Malbeth"),
        (muster({f"{MAN}+horse": 1}), "cannot take Horse"),
    ]:
        with refused(words):
            stage.war.give(ARTHEDAIN, {"arrangements": [wish]})
    stage.go(arthedain={"arrangements": [muster({MAN: 5, CAPTAIN: 1})]})
    new = stage.state.forces["arthedain-2"]
    assert (new.hex, new.points, stage.until(2).state.purses[ARTHEDAIN]) == ("B10", 95, 105 + 100)


def test_recruits_are_any_unnamed_profiles_of_the_factions_lists_with_any_of_their_options():
    stage = Stage()
    models = {"hobbit-archer": 2, f"{RANGER}+spear": 3, "ranger-of-the-north+horse": 1}
    stage.go(arthedain={"arrangements": [muster({}), muster(models)]})
    new = stage.state.forces["arthedain-3"]
    assert (new.models, new.move, "arthedain-2" in stage.state.forces) == (6, 4, False)
    assert new.points == 100 - stage.state.purses[ARTHEDAIN] == 2 * 5 + 3 * 9 + 30 + 10


@pytest.mark.parametrize(("face", "points"), [(2, 0), (3, 100), (5, 150), (6, 200)])
def test_allies_come_for_one_year(face, points):
    stage = Stage(council=True)
    stage.script("allies:angmar", face)
    stage.go()
    allies = [force for force in stage.state.forces.values() if force.kind == "allies"]
    assert points - 8 < sum(force.points for force in allies) <= points
    assert [force.hex for force in allies] == ["AM10"] * bool(points)
    assert [force.id for force in stage.until(2).war.forces_of(ANGMAR)] == ["angmar-1"]


def test_a_guest_commands_the_allies_and_nothing_else():
    stage = Stage(council=True)
    stage.script("allies:angmar", 4)
    stage.go(angmar={"standing": {"guest": True}})
    allies, war = stage.state.forces["angmar-2"], stage.war
    assert war.awaited() == [ARTHEDAIN, ANGMAR, "angmar-guest"]
    view = war.view("angmar-guest")
    assert ([f.id for f in view.forces], view.treasury, len(view.rolls)) == (["angmar-2"], 0, 1)
    stage.script("movement:angmar-2", 6)
    assert war.view("angmar-guest").after(SeasonOrder()).forecast(allies.id).allowance == 7
    for seat, order in [
        (ANGMAR, {"directions": {allies.id: {}}}),
        ("angmar-guest", {"directions": {"angmar-1": {}}}),
        ("angmar-guest", {"spend": {}}),
    ]:
        with refused("Guests"):
            war.give(seat, order)
    stage.at(ARTHEDAIN, "AK10")
    stage.go((allies, "AK10"))
    assert stage.battle.seats == ["angmar-guest", ARTHEDAIN]
    assert "angmar-guest" not in stage.fight(0).until(2).war.awaited()


def test_spies_see_arthedains_yearly_rolls_and_no_others():
    stage = Stage(ARTHEDAIN, ANGMAR, CARDOLAN, council=True)

    def seen(seat):
        return {shown.roll.faction for shown in stage.war.view(seat).rolls}

    assert (seen(CARDOLAN), seen(ARTHEDAIN), seen(None)) == (
        {CARDOLAN, ARTHEDAIN},
        {ARTHEDAIN},
        set(),
    )
    with refused("no roll"):
        stage.war.give(CARDOLAN, {"spend": {"allies:arthedain": 1}})
    stage.go()
    assert seen(CARDOLAN) == {CARDOLAN}


@pytest.mark.parametrize(("faction", "rangers"), [(ARTHEDAIN, 2), (CARDOLAN, 0)])
def test_arthedains_losses_return_as_rangers_at_two_to_one(faction, rangers):
    stage = Stage(faction, ANGMAR)
    host = stage.at(faction, "H10")
    stage.go((stage.at(ANGMAR, "J10"), "H10"))
    stage.fight(0, stage.models(host, MAN)[:5]).until(2)  # 40 points make 20, so two at 8.
    assert sum(f.warriors.get(RANGER, 0) for f in stage.war.forces_of(faction)) == rangers


def test_plague_halves_a_garrison_for_a_year_unless_the_palantir_wards_it_off():
    stage = Stage().until(1, 3)
    stage.correct("stone", force=stage.at(ARTHEDAIN, "H10").id)
    stage.dice.coming = [1, 1, 2]
    stage.go()

    def garrisons():
        return [stage.state.forces[f"garrison-{hex}"].points for hex in ("b10", "am10", "aa17")]

    assert [round(points / 50) * 50 for points in garrisons()] == [300, 150, 150]
    stage.at(ARTHEDAIN, "I10")
    stage.until(2, 3).dice.coming = [1, 2, 2]
    stage.go()
    assert [round(points / 50) * 50 for points in garrisons()] == [150, 300, 150]
