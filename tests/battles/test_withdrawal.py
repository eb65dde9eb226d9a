"""Conceding a battle of three or four sides."""

import json
import random

import pytest

from dagor.battles.reckoning import report_of
from dagor.battles.seats import Seat, by_side
from dagor.battles.sitting import Sitting
from dagor.bots import make_bot
from dagor.core.actions import NOBODY, Action
from dagor.core.dice import SeededDice
from dagor.games.sbg.battle import Battle
from tests.support.melee import melee
from tests.support.staging import refused, stage, warrior

ANN, BOB, EVE = 1, 2, 3


def three_sides(third=None, **scenario):
    first = [warrior("a", 5, 5), warrior("b", 5, 9)]
    game = stage(first, [warrior("c", 40, 20)], [warrior("d", 20, 20)], **scenario)
    seats = [Seat(ANN), Seat(BOB), third or Seat(EVE)]
    return Sitting.resume(game.scenario, seats, {"battle": game.battle.save()})


def reloaded(sitting):
    record = sitting.take_record()
    return Sitting.resume(sitting.scenario, record.seats, json.loads(json.dumps(record.snapshot)))


def test_the_side_flees_and_the_others_fight_on_until_one_is_left():
    sitting = three_sides()
    sitting.propose(ANN, "concede")
    sitting = reloaded(sitting)
    assert [model.fled for model in sitting.table.models] == [True, True, False, False]
    assert (sitting.table.over, sitting.routing.asked()) == (False, [1])
    with refused("Conceding", "only watch"):
        sitting.propose(ANN, "draw")
    with refused("Conceding"):
        sitting.reseat(0, ANN, None)
    sitting.propose(EVE, "concede")
    assert (sitting.table.winner, sitting.table.reason) == (1, "Third concedes.")


def test_draws_rulings_and_real_dice_do_not_wait_for_whoever_has_conceded():
    sitting = three_sides()
    sitting.propose(ANN, "concede")
    sitting.propose_ruling(BOB, {"tool": "dice", "mode": "own"}, 1)
    sitting.accept_ruling(EVE, 1)
    sitting.rule_if_agreed()
    sitting.act(BOB, Action("done"))
    sitting.act(EVE, Action("done"))
    while sitting.play_on():
        pass
    assert (sitting.table.turn, sitting.rolling.seat) == (2, 1)
    sitting.propose(BOB, "draw")
    sitting.propose(EVE, "draw")
    assert (sitting.table.over, sitting.table.winner) == (True, NOBODY)


def test_conceding_does_not_force_a_draw_on_a_bot():
    sitting = three_sides(third=Seat(bot="quick"))
    sitting.propose(ANN, "concede")
    with refused("Draws"):
        sitting.propose(BOB, "draw")


def test_a_side_that_has_conceded_cannot_win():
    holds_out = {"side": "good", "when": {"turn": {"at_least": 1}}, "reason": "It is late."}
    sitting = three_sides(victory={"wins": [holds_out]})
    sitting.propose(ANN, "concede")
    sitting.act(BOB, Action("done"))
    sitting.act(EVE, Action("done"))
    while sitting.play_on():
        pass
    results = [event for event in sitting.take_record().events if event["kind"] == "result"]
    assert [(each["winner"], each["reason"]) for each in results] == [
        (NOBODY, "Good would have won, but had conceded.")
    ]


def results_of(sitting):
    report = report_of(sitting.scenario, sitting.take_record().events, "screen", [[], [], []])
    return [report.result_for(side.id) for side in report.sides]


@pytest.mark.parametrize(("wish", "result"), [("concede", "loss"), ("draw", "draw")])
def test_a_side_that_has_conceded_has_no_share_in_an_agreed_draw(wish, result):
    sitting = three_sides()
    sitting.propose(ANN, wish)
    sitting = reloaded(sitting)
    sitting.propose(BOB, "draw")
    sitting.propose(EVE, "draw")
    assert results_of(sitting) == [result, "draw", "draw"]


@pytest.mark.parametrize(
    ("scores", "results"),
    [
        ([0, 0], ["draw", "draw"]),
        ([0, -1], ["win", "loss"]),
        ([-2, -1], ["loss", "win"]),
        ([-1, -1], ["draw", "draw"]),
        ([2, 1], ["win", "loss"]),
    ],
)
def test_points_settle_it_among_those_who_fought_on(scores, results):
    never = {"name": "A", "for_each": {"who": {"side": "enemy"}, "status": "exited"}}
    sitting = three_sides(victory={"turns": 1, "scored_as": "Points", "awards": [never]})
    sitting.table.banked[1:] = scores
    sitting.propose(ANN, "concede")
    sitting.act(BOB, Action("done"))
    sitting.act(EVE, Action("done"))
    while sitting.play_on():
        pass
    assert results_of(sitting) == ["loss", *results]


def test_its_points_are_forfeit():
    lost = {"who": {"side": "enemy"}, "status": "lost"}
    sitting = three_sides(
        victory={"scored_as": "Points", "awards": [{"name": "A", "for_each": lost}]}
    )
    sitting.table.banked[0] = 5
    sitting.propose(ANN, "concede")
    assert sitting.table.banked == [0, 0, 0]


@pytest.mark.parametrize(
    "seed", [1, 2, *(pytest.param(seed, marks=pytest.mark.sweep) for seed in range(3, 60))]
)
def test_a_side_may_concede_at_any_pause(seed, monkeypatch):
    chance, scenario = random.Random(seed), melee(3)
    monkeypatch.setattr("secrets.randbelow", chance.randrange)
    monkeypatch.setattr("secrets.randbits", chance.getrandbits)
    battle, bot = Battle.begin(scenario.setup, SeededDice(seed)), make_bot("random", seed)
    for _ in range(1 + chance.randrange(250)):
        saved, side = battle.save(), battle.decision.side
        battle.act(side, bot.choose(battle.view(side)))
        if battle.table.over:
            break
    seats = by_side(scenario, [Seat(ANN), Seat(bot="random"), Seat(bot="random")])
    sitting = Sitting.resume(scenario, seats, {"battle": saved})
    sitting.propose(ANN, "concede")
    while not sitting.table.over and sitting.table.turn < saved["table"]["turn"] + 2:
        assert sitting.play_on()
        sitting = reloaded(sitting)
    assert sitting.table.winner != 0
    assert sitting.table.over or not any(model.on_table for model in sitting.table.armies[0])
