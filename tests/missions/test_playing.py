"""Ordering the scenarios of Battle Companies, and whole games of them."""

import pytest

from dagor.battles.checkpoints import Checkpoint, enact
from dagor.battles.match import arrange
from dagor.battles.missions import chooser, has_attacker, mission_order, missions, rescue_order
from dagor.battles.orders import BattleOrder, scenario_of
from dagor.content.scenarios import scenario_from_document
from dagor.core.errors import BadInput
from dagor.games.sbg.table import Table
from dagor.games.sbg.text.narration import narrate
from tests.support.invariants import examine, finish, replay
from tests.support.missions import men, mission, orcs

NAMES = [plan.id for plan in missions()]
EVERY = pytest.mark.parametrize("name", NAMES)
IN_EVERY_RUN = ("domination", "aftermath", "plague")


def test_there_are_eighteen_and_the_champion_for_more():
    assert [len(missions(sides)) for sides in (2, 3, 4)] == [18, 1, 1]
    assert [plan.id for plan in missions() if has_attacker(plan)] == [
        "fear-fire-foes", "rescue", "ambush", "reclaim-the-city", "destroy-the-bridge",
    ]  # fmt: skip


def test_the_lower_rating_chooses_and_attacks_unless_it_would_rather_defend():
    assert chooser([70, 60], 1) == 1
    assert {chooser([60, 60], seed) for seed in range(20)} == {0, 1}
    forces = [men(), orcs()]
    assert mission_order("ambush", forces, [70, 60], 1)[1] == ["defender", "attacker"]
    assert mission_order("ambush", forces, [70, 60], 1, 0)[1] == ["attacker", "defender"]
    order, sides = mission_order("the-champion", [*forces, men("Dale")], [60, 80, 70], 1)
    assert (order.scenario, sides) == ("the-champion-multiplayer", ["third", "first", "second"])
    with pytest.raises(BadInput, match="is for 2 companies"):
        mission_order("plague", [*forces, men()], [1, 2, 3], 1)


def test_a_rescue_names_its_prize_and_survives_being_stored():
    order = rescue_order(men(), orcs(), "Anborn", 3)
    scenario = scenario_of(BattleOrder.model_validate_json(order.model_dump_json()))
    again = scenario_from_document(scenario.document())
    assert [each.name for each in again.setup.objectives] == ["Anborn"]
    assert (again.spec.id, again.spec.sides[0].name) == ("rescue", "Gondor")


@pytest.mark.parametrize(
    ("board", "complaint"),
    [
        ({"kind": "woods"}, "fought on hamlet"),
        ({"kind": "hamlet", "size": [24, 24]}, "48 by 48"),
        ({"size": [48, 48]}, "needs objectives"),
    ],
)
def test_a_board_that_lacks_what_the_scenario_needs_is_refused(board, complaint):
    with pytest.raises(BadInput, match=complaint):
        scenario_of(
            BattleOrder(scenario="fear-fire-foes", forces=[men(), orcs()], terms={"board": board})
        )


def umpired(scenario, bot, seed):
    bots = [bot if side % 2 == 0 else "quick" for side in range(len(scenario.setup.sides))]
    record = examine(scenario, bots, seed, probe_every=60)
    replay(record, 40)
    lines = narrate(scenario.setup, record.events, [m.name for m in scenario.spec.milestones])
    assert all(line.text or line.rolls for line in lines)
    told = Table(scenario.setup)
    for event in record.events:
        enact(told, event)
    assert standing(told) == standing(record.battle.table)


def standing(table):
    kept = {"__all__": {"harm", "parties", "on_table", "slain", "fled", "exited"}}
    shown = dict.fromkeys(("markers", "flames", "banked", "destroyed", "milestones"), True)
    return Checkpoint.of(table.save(), 0).model_dump(include=shown | {"models": kept})


@pytest.mark.parametrize(
    "name", [n if n in IN_EVERY_RUN else pytest.param(n, marks=pytest.mark.sweep) for n in NAMES]
)
def test_a_game_is_played_by_the_rules_reloads_and_is_told(name):
    umpired(mission(name), "quick", 0)


@pytest.mark.sweep
@EVERY
@pytest.mark.parametrize("seed", range(1, 7))
def test_random_play_keeps_to_the_rules(name, seed):
    umpired(mission(name, seed), "random", seed)


def test_in_a_replay_a_horse_that_has_fled_does_not_leave_again_with_its_rider():
    table = Table(arrange("the-artifact", "quick", 1, armies=["rohan", "mordor"]).scenario.setup)
    rider = next(model for model in table.models if model.mounted)
    horse = table.models[rider.mount]
    enact(table, {"kind": "placed", "model": rider.id, "x": 5.0, "y": 5.0})
    for kind, model in (("unhorsed", rider), ("fled", horse), ("exited", rider)):
        enact(table, {"kind": kind, "model": model.id})
    assert (rider.exited, horse.fled, horse.exited) == (True, True, False)


@pytest.mark.sweep
@EVERY
def test_armies_can_fight_it(name):
    sides = 4 if name == "the-champion-multiplayer" else 2
    armies = ["minas-tirith", "mordor", "rohan", "isengard"][:sides]
    umpired(arrange(name, "quick", 1, armies=armies).scenario, "quick", 1)


@pytest.mark.sweep
@EVERY
def test_quick_finishes_it_and_does_better_than_random_on_either_side(name):
    def games(*bots):
        scenarios = [mission(name, board, mirror=True) for board in range(4)]
        line_up = [*bots, bots[1]][: len(scenarios[0].setup.sides)]
        return [finish(scenarios[seed % 4], line_up, seed).table for seed in range(40)]

    def score(tables, side):
        return sum((each.winner == side) + (each.winner < 0) / 2 for each in tables)

    assert sum(table.turn_capped for table in games("quick", "quick")) < 2
    aimless = games("random", "random")
    for side, bots in enumerate((("quick", "random"), ("random", "quick"))):
        assert score(games(*bots), side) >= score(aimless, side)
