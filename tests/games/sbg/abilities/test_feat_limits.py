"""No feat that a pack can hold may hang or break a battle."""

from random import Random
from typing import get_args

import pytest

from dagor.content import feats
from dagor.content.scenarios import scenario_from_document
from dagor.core.actions import NOBODY
from dagor.core.errors import BadInput
from dagor.games.sbg.feat import MOMENTS
from tests.support.invariants import finish
from tests.support.staging import document, hero, shipped, stage, warrior

ANYONE = {"who": {}}


def odd(*its_feats):
    return [{"id": "oddity", "name": "Oddity", "summary": "", "feats": list(its_feats)}]


def written(*its_feats, count=1):
    forces = [
        [warrior(side, 0, 0, wounds=9, abilities=["oddity"]).but(count=count)] for side in "ab"
    ]
    return document(*forces, abilities=odd(*its_feats), victory={"turns": 2})


ENDLESS = {
    "again": [{"at": "move-opens", "does": [{"oddity": "again"}]}],
    "doubling": [{"at": "move-opens", "does": [{"to": ANYONE, "oddity": "again"}]}],
    "by choice": [{"at": "move-opens", "optional": True, "does": [{"oddity": "again"}]}],
    "mutual": [
        {"at": "move-opens", "does": [{"wound": "plain"}]},
        {"at": "is-wounded", "does": [{"regain": "wounds"}, {"to": "target", "wound": "plain"}]},
    ],
}


@pytest.mark.parametrize("name", ENDLESS)
def test_a_feat_without_end_stops_the_battle_and_is_named(name):
    table = finish(scenario_from_document(written(*ENDLESS[name])), ["quick"] * 2, 1).table
    assert (table.turn, table.winner) == (1, NOBODY)
    assert table.reason == "The battle is stopped: Oddity goes on without end."


def test_the_limit_is_for_each_turn():
    busy = {"at": "move-opens", "does": [{"to": ANYONE, "unmark": "none"}] * 4}
    table = finish(scenario_from_document(written(busy, count=20)), ["quick"] * 2, 1).table
    assert (table.feat_work > 5000, table.reason) == (True, "Nothing is decided after 2 turns.")


def test_a_free_feat_that_repeats_is_offered_twenty_times():
    again = {"at": "move-opens", "optional": True, "repeats": True, "does": [{"mark": "keen"}]}
    game = stage(
        [warrior("a", 5, 5, abilities=["oddity"])], [warrior("b", 9, 9)], abilities=odd(again)
    )
    for _ in range(20):
        game.choose("use", "a")
    assert game.asking == "MoveModels"


def test_feats_too_large_to_build_are_refused():
    does = [{"then": [{"then": [{"unmark": "none"}] * 12}] * 12}] * 12
    with pytest.raises(BadInput, match=r"Oddity.*over 50,000 parts"):
        scenario_from_document(written({"at": "move-opens", "does": does}, count=20))


def words(annotated):
    return get_args(get_args(annotated)[0])


OUTCOMES = [
    *({"become": each} for each in words(feats.Standing)),
    *({"move": each} for each in words(feats.Displacement)),
    *({"oddity": each} for each in words(feats.Oddity)),
    *({"hit": 5, "kind": each} for each in ("hit", "strike", "shot", "spell")),
    {"wound": "fatal"},
    {"spend": "will"},
    {"spend": "might"},
    {"regain": "wounds"},
    {"sway_priority": 0},
]


def any_feat(luck):
    whom = luck.choice(["bearer", "target", {"who": {}, "within": 2}])
    trial = luck.choice([{}, {"roll": 4}, {"roll": 4, "might": True}, {"courage": "fails"}])
    return {
        "at": luck.sample(MOMENTS, 3),
        "off_table": luck.random() < 0.3,
        "once": "turn",
        "does": [{"to": whom, "mount_too": luck.random() < 0.3, **trial, **luck.choice(OUTCOMES)}],
    } | luck.choice([{}, {}, {"by": {}}, {"pick": ANYONE}, {"instead_of_strikes": True}])


SLAIN_WHILE_ROLLING_FOR_FATE = 1226
QUICK = (*range(10), SLAIN_WHILE_ROLLING_FOR_FATE)


@pytest.mark.parametrize(
    "seed",
    [pytest.param(seed, marks=() if seed in QUICK else pytest.mark.sweep) for seed in range(1500)],
)
def test_any_consequence_at_any_moment_leaves_a_battle_that_can_be_finished(seed):
    luck, gifted = Random(seed), {"abilities": ["oddity"], "wounds": 3}
    heroic = {"might": 3, "will": 3, "fate": 1, "powers": {"transfix": 3}}
    forces = [
        [
            hero(f"{side}-lord", 0, 0, "horse", "sword", **gifted, **heroic),
            warrior(f"{side}-archer", 0, 0, "bow", **gifted),
            warrior(f"{side}-spear", 0, 0, "spear", **gifted).but(count=2),
        ]
        for side in "ab"
    ]
    if seed % 4 == 0:
        crew = warrior("crew", 0, 0, "bow", **gifted)
        forces[1].append(shipped("beast", "war-mumak-of-harad", 0, 0).carrying(crew))
    abilities = odd(any_feat(luck), any_feat(luck))
    scenario = document(*forces, abilities=abilities, size=(20, 14), victory={"turns": 5})
    bots = [luck.choice(["quick", "random"]) for _ in forces]
    assert finish(scenario_from_document(scenario), bots, seed).table.over
