"""Battle orders, and the pitched battle."""

import re
from pathlib import Path

import pytest

import dagor
from dagor.battles.orders import BattleOrder, BattleTerms, GeneratedBoard, scenario_of
from dagor.content.open_scenarios import OpenScenario
from dagor.content.scenarios import scenario_from_document
from dagor.core.dice import SeededDice
from dagor.core.errors import BadInput
from dagor.games.sbg import victory
from dagor.games.sbg.battle import Battle
from dagor.games.sbg.table import Table
from tests.support.invariants import examine, replay
from tests.support.levies import (
    BARE,
    KIND_IDS,
    force,
    matches_for_every_profile,
    pitched,
    random_match,
)

MEN = force("Men", (9, "warrior-of-minas-tirith"))
ORCS = force("Orcs", (12, "orc-warrior"), alignment="evil")


def judged(scenario, *left, turn=1):
    """The winner's id, `draw` or None, when each side has so many models left in an End phase."""
    battle = Battle.begin(scenario.setup, SeededDice(1))
    table = battle.table
    table.turn = turn
    for army, standing in zip(table.armies, left, strict=True):
        for model in army[standing:]:
            model.slain = True
    victory.judge(battle)
    if not table.over:
        return None
    return "draw" if table.winner < 0 else scenario.spec.sides[table.winner].id


@pytest.mark.parametrize(
    ("terms", "left", "turn", "result"),
    [
        ({}, (3, 4), 1, None),
        ({}, (2, 4), 1, "defender"),
        ({}, (3, 3), 1, "attacker"),
        ({}, (2, 3), 1, "draw"),
        ({}, (9, 12), 30, "draw"),
        ({"turns": 5}, (9, 12), 5, "draw"),
        ({"last_stand": ["defender"]}, (3, 1), 1, None),
        ({"last_stand": ["defender"]}, (3, 0), 1, "attacker"),
        ({"draws_go_to": "defender"}, (3, 4), 1, None),
        ({"draws_go_to": "defender"}, (3, 3), 1, "attacker"),
        ({"draws_go_to": "defender"}, (2, 3), 1, "defender"),
        ({"draws_go_to": "defender"}, (9, 12), 30, "defender"),
    ],
)
def test_a_side_loses_at_a_quarter_of_its_models_or_as_the_terms_say(terms, left, turn, result):
    assert judged(pitched(MEN, ORCS, **terms), *left, turn=turn) == result


def test_of_three_sides_the_last_that_is_not_beaten_wins():
    scenario = pitched(MEN, ORCS, MEN)
    assert [side.name for side in scenario.spec.sides] == ["Attacker", "Defender", "Third"]
    assert [judged(scenario, 2, orcs, 3) for orcs in (4, 3)] == [None, "third"]


def test_an_open_scenario_may_end_at_a_third_and_be_won_by_its_own_clauses():
    def standing(side):
        return {"count": {"who": {"side": side}, "status": "alive"}}

    more = {"more": {"of": standing("raiders"), "than": standing("guards")}}
    plan = OpenScenario(
        id="raid",
        name="Raid",
        sides=[{"id": "raiders", "name": "Raiders"}, {"id": "guards", "name": "Guards"}],
        zones=[[{"edge": "west", "span": [0, 24], "within": 6}, {"centre": [48, 48], "within": 8}]],
        reduced={"to": "a third", "decides": False},
        victory={"wins": [{"side": "raiders", "when": more, "reason": ".", "only_at_end": True}]},
    )
    terms = BattleTerms(board={"size": [24, 12]})
    scenario = scenario_of(BattleOrder(scenario=plan, forces=[MEN, ORCS], terms=terms))
    assert [judged(scenario, 9, guards) for guards in (5, 4)] == [None, "raiders"]
    west, corner = (side.deploy for side in scenario.spec.sides)
    assert (west.span, west.within, corner.centre, corner.within) == ((0, 6), 3, (24, 12), 2)


def test_the_report_knows_models_by_the_ids_and_names_of_the_order():
    rider = {"profile": "captain-of-minas-tirith", "gear": ["horse"], "name": "Anborn"}
    men = force("Watch", rider | {"ids": ["anborn"]})
    orcs = force("Orcs", {"profile": "orc-warrior", "count": 2, "ids": ["ug", "og"]})
    order = BattleOrder(scenario="pitched-battle", forces=[men, orcs], terms={"board": BARE})
    report = dagor.play(BattleOrder.model_validate_json(order.model_dump_json()), seed=1).report
    assert [(model.id, model.name, model.part_of) for model in report.models] == [
        ("anborn", "Anborn", None),
        ("anborn/mount", "Horse", "anborn"),
        ("ug", "Orc Warrior 1", None),
        ("og", "Orc Warrior 2", None),
    ]
    assert "anborn" in {each.by for model in report.models for each in model.departures}


@pytest.mark.parametrize(
    ("forces", "terms", "complaint"),
    [
        ([MEN, force("Nobody")], {}, "Nobody has no models"),
        ([MEN], {}, "for 2 or 3 or 4 armies, not 1"),
        ([MEN, ORCS], {"draws_go_to": "third"}, "the sides are attacker, defender"),
        (
            [force("Twin", {"profile": "orc-warrior", "ids": ["ug"]})] * 2,
            {},
            "2 models have the id",
        ),
        ([force("Horde", (301, "orc-warrior"))] * 2, {}, "602 models, and the limit is 600"),
    ],
)
def test_an_order_that_cannot_be_fought_is_refused(forces, terms, complaint):
    with pytest.raises(BadInput, match=complaint):
        pitched(*forces, **terms)


def test_in_a_mirror_match_a_hero_helps_only_his_own_side():
    rohan = force("Rohan", (1, "theoden-king-of-rohan"), (1, "rohan-royal-guard"))
    hint = {"who": {"side": "friend", "keywords": "rohan"}, "within": 6, "effect": {"add": "fight"}}
    document = pitched(rohan, rohan).document()
    document["abilities"].append({"id": "hint", "name": "Hint", "summary": ".", "rules": [hint]})
    document["profiles"][0]["abilities"].append("hint")
    table = Table(scenario_from_document(document).setup)
    (king, guard), (other_king, other_guard) = table.armies
    for model, x in ((king, 2), (guard, 4), (other_guard, 6), (other_king, 22)):
        table.put(model, float(x), 12.0, True)
    assert (king.name, other_king.name) == ("Théoden 1", "Théoden 2")
    fight = [each.kit.stats.fight.of(table, each) for each in (guard, other_guard)]
    assert fight[0] == fight[1] + 1


@pytest.mark.parametrize("kind", ["village", "river"])
def test_both_sides_deploy_whole_at_their_own_ends_and_a_saved_match_is_the_same(kind):
    harad = force("Harad", (1, "war-mumak-of-harad"), (6, "orc-warrior"), alignment="evil")
    scenario = pitched(MEN, harad, board=GeneratedBoard(kind=kind, seed=3, size=(24, 36)))
    record = examine(scenario, ["quick"] * 2, 1, turns=1)
    placed = {event["model"]: event["y"] for event in record.events if event["kind"] == "placed"}
    men, orcs = record.battle.table.armies
    assert all(placed[model.id] <= 9 + model.radius + 1e-6 for model in men)
    assert all(placed[model.id] >= 27 - model.radius - 1e-6 for model in orcs)
    assert scenario_from_document(scenario.document()).document() == scenario.document()


def test_mirror_forces_score_near_half():
    band = force("Band", (4, "warrior-of-minas-tirith"))
    tally = dagor.simulate(pitched(band, band), 100, seed=1, workers=1)
    assert 0.38 < (tally.wins["attacker"] + tally.draws / 2) / tally.games < 0.62
    assert tally.turn_capped == 0


def of_points(points):
    """Captains at 50 points, and warriors at 8."""
    captains = points // 200
    warriors = {"profile": "warrior-of-minas-tirith", "gear": ["shield"]}
    count = (points - 50 * captains) // 8
    return force(f"{points}", (captains, "captain-of-minas-tirith"), warriors | {"count": count})


@pytest.mark.parametrize("games", [2, pytest.param(50, marks=pytest.mark.sweep)])
@pytest.mark.parametrize(("points", "stronger"), [((600, 200), 0), ((200, 600), 1)])
def test_600_points_usually_beat_200_from_either_end(points, stronger, games):
    tally = dagor.simulate(pitched(*map(of_points, points)), games, seed=1, workers=1)
    assert tally.wins[tally.sides[stronger]] >= 0.9 * games


@pytest.mark.sweep
@pytest.mark.parametrize("kind", KIND_IDS)
def test_mirror_armies_score_near_half_on_every_kind_of_board(kind):
    setting = {"armies": ["minas-tirith"] * 2, "board": kind}
    tallies = [dagor.simulate("pitched-battle", 50, seed=seed, **setting) for seed in range(4)]
    assert 0.4 < sum(each.wins["attacker"] + each.draws / 2 for each in tallies) / 200 < 0.6


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(3 * matches_for_every_profile()))
def test_random_armies_of_every_profile_fight_by_the_rules_on_every_kind_of_board(seed):
    scenario = random_match(seed)
    bots = ["random" if seed % 5 == 4 else "quick"] + ["quick"] * (len(scenario.spec.sides) - 1)
    record = examine(scenario, bots, seed, probe_every=100)
    replay(record, 100)
    assert record.battle.table.over


def test_the_manuals_order_is_fought():
    manual = (Path(__file__).parents[2] / "docs" / "library.md").read_text(encoding="utf-8")
    names = {}
    exec(re.search(r"## Battle orders.*?```python\n(.*?)```", manual, re.DOTALL)[1], names)
    assert names["fallen"]
    assert set(names["fallen"]) <= {"a", "a/mount", "o1", "o2", "o3"}
