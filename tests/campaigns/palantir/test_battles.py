"""Contact, the ways of fighting, recovery, plunder and prisoners."""

import pytest

from dagor.battles.orders import scenario_of
from dagor.campaigns.palantir.formula import report_by_dice
from dagor.core.dice import ScriptedDice
from dagor.games.sbg.table import Table
from tests.campaigns.palantir.staging import (
    ANGMAR,
    ARTHEDAIN,
    BUHRDUR,
    CAPTAIN,
    CARDOLAN,
    GRAM,
    MAN,
    ORC,
    ORC_CAPTAIN,
    Stage,
    beaten_with_captain,
    refused,
)


def clash(attacker=ANGMAR, men=0, orcs=0, **changes):
    """The attacker moves from V10 on Arthedain's general at T10. Either may have more men."""
    stage = Stage(ARTHEDAIN, attacker, **changes)
    good, evil = stage.at(ARTHEDAIN, "T10"), stage.at(attacker, "V10")
    for force, profile, count in [(good, MAN, men), (evil, ORC, orcs)]:
        if count:
            models = [{"count": count, "profile": profile}]
            stage.correct("add", faction=force.faction, models=models, force=force.id)
    return stage.go((evil, "T10")), good, evil


def fate(stage, *faces):
    """On to the next year's opening, where the prisoners roll after the places' plague."""
    stage.until(stage.state.turn, 3).dice.coming = [4] * 4 + list(faces)
    return stage.go()


def test_the_mover_attacks_with_first_priority_and_the_loser_falls_back():
    stage, good, evil = clash()
    order = stage.battle.order(stage.war.library)
    assert [force.name for force in order.forces] == [evil.name, good.name]
    (rule,) = order.terms.special_rules[0].rules
    assert (rule.effect.priority, rule.when.turn.at_most) == ("attacker", 1)
    stage.fight(0)
    assert (evil.hex, good.hex) == ("T10", "S10")


@pytest.mark.parametrize("winner", [1, None])
def test_an_attacker_who_does_not_win_goes_back_the_way_he_came(winner):
    stage, good, evil = clash()
    stage.fight(winner)
    assert (good.hex, evil.hex) == ("T10", "U10")


def test_a_loser_with_no_way_back_is_destroyed():
    stage = Stage()
    good = stage.at(ARTHEDAIN, "A1")
    for hex in ("B1", "A2"):
        stage.put(ANGMAR, hex, {ORC: 1})
    stage.go((stage.at(ANGMAR, "C1"), "A1"))
    assert stage.asked == "Battles"
    stage.fight(0)
    assert good.id not in stage.state.forces
    assert [prisoner.faction for prisoner in stage.state.prisoners] == [ARTHEDAIN]


@pytest.mark.parametrize("winner", [0, 1])
def test_the_defender_may_make_a_fighting_retreat_and_gives_up_the_hex(winner):
    stage, good, evil = clash()
    assert stage.war.awaited() == [ARTHEDAIN]
    with refused("no force that can retreat from V10"):
        stage.war.give(ARTHEDAIN, {"retreat": ["V10"]})
    assert stage.go(arthedain={"retreat": ["T10"]}).battle.scenario == "fighting-retreat"
    stage.fight(winner)
    assert (evil.hex, good.hex) == ("T10", "S10")


def test_an_army_that_gets_away_takes_nothing_from_its_pursuer():
    stage, good, evil = clash()
    stage.correct("stone", force=evil.id)
    stage.go(arthedain={"retreat": ["T10"]})
    stage.fight(1, stage.models(evil, ORC_CAPTAIN) + stage.models(evil, ORC)[:1], dice=[4, 4])
    assert (stage.war.carrier, stage.state.prisoners, len(evil.heroes)) == (evil, [], 1)
    assert [each.warriors for each in stage.state.returning] == [{ORC: 1}]
    assert (evil.hex, good.hex) == ("T10", "S10")


@pytest.mark.parametrize(
    ("retreat", "scenario", "hexes"),
    [([], "fighting-retreat", ("S10", "T10")), (["T10"], "pitched-battle", ("T10", "U10"))],
)
def test_it_is_a_retreat_only_if_that_is_what_the_coordinator_has_them_play(
    retreat, scenario, hexes
):
    stage, good, evil = clash()
    stage.go(arthedain={"retreat": retreat}).correct("scenario", hex="T10", scenario=scenario)
    stage.fight(1)
    assert (good.hex, evil.hex) == hexes


def test_no_retreat_is_offered_from_a_battle_whose_scenario_is_set():
    stage = Stage()
    stage.correct("scenario", hex="T10", scenario="fighting-retreat")
    good = stage.at(ARTHEDAIN, "T10")
    stage.put(ARTHEDAIN, "T12", {MAN: 2})
    stage.go((stage.at(ANGMAR, "V10"), "T10"), (stage.put(ANGMAR, "V12", {ORC: 2}), "T12"))
    assert [each.hex for each in stage.war.view(ARTHEDAIN).retreats] == ["T12"]
    stage.fight(1)
    assert good.hex == "S10"


@pytest.mark.parametrize(("orcs", "scenario"), [(9, "pitched-battle"), (10, "fighting-retreat")])
def test_a_standing_order_answers_for_the_defender(orcs, scenario):
    stage = Stage().go(arthedain={"standing": {"when_attacked": "retreat-if-outnumbered"}})
    stage.at(ARTHEDAIN, "T10")
    stage.go((stage.put(ANGMAR, "V10", {ORC: 18 + orcs}), "T10"))
    assert (stage.asked, stage.battle.scenario) == ("Battles", scenario)


def test_either_player_may_resolve_a_battle_with_a_side_under_300_points_on_the_real_engine():
    stage, _, _ = clash(men=21, orcs=41)  # 303 and 295 points
    number = stage.battle.number
    stage.war.resolve_small(number, ARTHEDAIN)
    assert [e["fought"] for e in stage.war.take_events() if e["kind"] == "battle"] == ["bots"]
    assert stage.state.season == 1 or stage.asked == "Wavering"
    with refused("not waiting"):
        stage.war.resolve_small(number, ANGMAR)


def test_a_side_of_exactly_300_points_does_not_qualify_but_a_deadline_resolves_any_battle_once():
    stage, _, _ = clash(men=21, orcs=42, dice_battles=True)
    battle = stage.battle
    with refused("Both sides have 300"):
        stage.war.resolve_small(battle.number, ANGMAR)
    report = stage.war.automatic_report(battle)
    stage.war.settle(battle.number, report)
    with refused("not waiting"):
        stage.war.settle(battle.number, report)


@pytest.mark.parametrize(
    ("retreat", "dice", "winner", "losses"),
    [
        ([], [6, 6, 3, 3, 2, 3], 0, [(15, 0), (10, 9)]),
        ([], [3, 3, 3, 3, 2, 2], 1, [(1 + 15, 15), (9, 0)]),
        (["T10"], [6, 6, 3, 3, 1, 2], 0, [(1 + 7, 0), (1 + 5, 4)]),
    ],
)
def test_the_dice_formula(retreat, dice, winner, losses):
    stage, _, _ = clash(men=21, orcs=42)  # 300 points attack 303.
    battle = stage.go(arthedain={"retreat": retreat}).battle
    report = report_by_dice(stage.war, battle, ScriptedDice(dice))
    told = [(len(e.fallen), len(e.fled)) for e in battle.losses(report, stage.war.library).values()]
    assert (battle.winner(report), told) == (winner, losses)


def test_the_victor_rolls_for_his_fallen_who_return_to_the_main_base_a_year_later():
    stage, good, _ = clash()
    men = stage.models(good, MAN)
    stage.fight(1, men[:4], fled=men[4:6], dice=[3, 4, 6, 1])
    assert good.warriors == {MAN: 6}
    assert len(stage.until(1, 3).war.forces_of(ARTHEDAIN)) == 1
    back = stage.until(2).war.forces_of(ARTHEDAIN)[1]
    assert (back.hex, back.warriors[MAN]) == ("B10", 2)


def test_the_loser_rolls_only_for_those_who_fled():
    stage, good, _ = clash()
    men = stage.models(good, MAN)
    stage.fight(0, men[:3], fled=men[3:5], dice=[6, 3, 6, 6, 6])
    assert (good.warriors, [each.warriors for each in stage.state.returning]) == (
        {MAN: 5},
        [{MAN: 1}],
    )


@pytest.mark.parametrize(("face", "serving", "away"), [(1, [], []), (3, [], [1]), (4, [0], [])])
def test_a_victorious_heros_recovery(face, serving, away):
    stage, good, _ = clash()
    stage.fight(1, stage.models(good, CAPTAIN), dice=[face])
    assert [hero.wounds_lost for hero in good.heroes] == serving
    assert [hero.wounds_lost for body in stage.state.returning for hero in body.heroes] == away


def test_a_lost_wound_stays_lost_in_the_next_battle():
    stage = Stage()
    good = stage.at(ARTHEDAIN, "T10")
    stage.correct("wounds", hero=good.heroes[0].id, lost=1)
    stage.go((stage.at(ANGMAR, "V10"), "T10"))
    assert stage.battle.order(stage.war.library).forces[1].models[0].changes == {"wounds": -1}


@pytest.mark.parametrize(("faction", "plunder"), [(BUHRDUR, 18), (GRAM, 0), (ANGMAR, 0)])
def test_buhrdur_alone_earns_a_quarter_of_a_beaten_armys_losses_next_year(faction, plunder):
    stage, good, _ = clash(faction, men=10)
    men = stage.models(good, MAN)
    stage.fight(0, men[:7], fled=men[7:9])
    assert stage.state.purses[faction] == 100
    assert stage.until(2).state.purses[faction] == 200 + plunder


@pytest.mark.parametrize(("face", "prisoners"), [(1, 0), (2, 1), (6, 1)])
def test_a_beaten_hero_who_survives_is_a_prisoner_in_the_captors_dungeon(face, prisoners):
    stage, _ = beaten_with_captain(face)
    assert [each.keeper for each in stage.state.prisoners] == ["garrison-am10"] * prisoners


@pytest.mark.parametrize(
    ("faces", "held", "lost"), [([2], 1, 0), ([3], 1, 0), ([4], 1, 1), ([5, 5], 1, 1), ([6], 0, 0)]
)
def test_a_prisoners_yearly_fate(faces, held, lost):
    stage, hero = beaten_with_captain()
    for face in faces:
        fate(stage, face)
    assert (len(stage.state.prisoners), hero.wounds_lost, stage.state.returning) == (held, lost, [])


def test_on_a_one_all_his_friends_escape_with_him_and_are_home_a_year_later():
    stage, hero = beaten_with_captain()
    ally = stage.at(CARDOLAN, "V10")
    other = ally.heroes[0]
    stage.go((stage.host(ANGMAR), "V10")).fight(0, stage.models(ally, CAPTAIN), dice=[4])
    assert fate(stage, 1, 6).state.prisoners == []
    assert hero not in [each for _, each in stage.until(2, 3).war.serving()]
    homes = {each.id: force.hex for force, each in stage.until(3).war.serving()}
    assert (homes[hero.id], homes[other.id]) == ("B10", "B20")


def test_a_prisoner_kept_with_the_army_is_rescued_by_beating_it():
    stage, hero = beaten_with_captain()
    host = stage.at(ANGMAR, "AM10")
    stage.go(angmar={"arrangements": [{"do": "move-prisoner", "hero": hero.id, "to": host.id}]})
    host.hex = "J10"
    stage.go((stage.host(ARTHEDAIN), "J10")).fight(0)
    assert [force.hex for force, each in stage.war.serving() if each.id == hero.id] == ["B10"]


def test_a_prisoner_is_released_only_by_his_captor():
    stage, hero = beaten_with_captain()
    release = {"arrangements": [{"do": "release", "hero": hero.id}]}
    with refused("holds no prisoner"):
        stage.war.give(ARTHEDAIN, release)
    assert hero.id in [each.id for _, each in stage.go(angmar=release).war.serving()]


def test_prisoners_are_exchanged_once_both_sides_offer_the_same():
    stage, hero = beaten_with_captain()
    band = stage.put(ANGMAR, "J10", {ORC_CAPTAIN: 1, ORC: 1})
    orc = band.heroes[0]
    stage.go((stage.host(ARTHEDAIN), "J10")).fight(0, stage.models(band, ORC_CAPTAIN), dice=[4])

    def offer(to, give, want):
        return {"arrangements": [{"do": "exchange", "faction": to, "give": give, "want": want}]}

    stage.go(angmar=offer(ARTHEDAIN, [hero.id], [orc.id]), arthedain=offer(ANGMAR, [], [hero.id]))
    assert (len(stage.state.prisoners), stage.war.view(CARDOLAN).state.offers) == (2, [])
    stage.go(arthedain=offer(ANGMAR, [orc.id], [hero.id]))
    assert (stage.state.prisoners, stage.state.offers) == ([], [])


@pytest.mark.parametrize(("holds_it", "first"), [(True, 1), (False, 0)])
def test_the_palantir_gives_priority_even_in_a_fighting_retreats_first_turn(holds_it, first):
    stage, good, _ = clash()
    if holds_it:
        stage.correct("stone", force=good.id)
    battle, library = stage.go(arthedain={"retreat": ["T10"]}).battle, stage.war.library
    table = Table(scenario_of(battle.order(library), library).setup)
    table.turn = 1
    given = [each for each in table.setup.schedule.priority if each.when.holds(table, None, None)]
    assert (battle.scenario, given[0].side) == ("fighting-retreat", first)


@pytest.mark.parametrize(("blocked", "plunder"), [(["B1"], 32 // 4), (["B1", "A2"], 160 // 4)])
def test_buhrdur_earns_a_quarter_of_the_whole_of_a_cornered_army(blocked, plunder):
    stage = Stage(BUHRDUR, ARTHEDAIN)
    men = stage.put(ARTHEDAIN, "A1", {MAN: 20})
    for hex in blocked:
        stage.put(BUHRDUR, hex, {ORC: 1})
    stage.go((stage.at(BUHRDUR, "B1"), "A1"))
    stage.fight(0, stage.models(men, MAN)[:4])
    assert stage.state.realms[BUHRDUR].plunder == plunder
