"""Saving, copying and viewing a battle, and the staging kit's own guards."""

import pytest

from dagor.content.scenarios import scenario_specs, shipped_scenario
from dagor.core.actions import Action
from dagor.core.dice import ScriptedDice
from dagor.core.errors import BadInput, UnreadableSteps
from dagor.core.records import fields_of
from dagor.games.sbg.battle import Battle
from dagor.games.sbg.table import Table
from tests.support.invariants import reloaded
from tests.support.melee import menagerie
from tests.support.staging import EVIL, GOOD, TOUCH, hero, stage, warrior


def duel():
    return stage([hero("man", 10, 10, might=1)], [warrior("orc", 10 + TOUCH, 10)]).engage()


def between_a_roll_and_its_might():
    return duel().roll(6, 1).roll(3)


def test_a_battle_saved_between_a_roll_and_its_might_resumes_there():
    game = between_a_roll_and_its_might()
    battle = reloaded(game.scenario, game.battle, ScriptedDice())
    battle.act(GOOD, Action("might", 0, amount=1))
    assert battle.table.winner == GOOD


def test_a_copy_and_its_original_go_their_own_ways():
    game = between_a_roll_and_its_might()
    copy = game.battle.copy(ScriptedDice())
    before = copy.digest()
    assert game.choose("might", "man", amount=1).orc.slain
    assert copy.digest() == before != game.battle.digest()


def test_whatever_models_may_differ_in_at_the_start_is_saved_for_every_model():
    """Or a model that had come to be like the others would load as it began."""
    scenarios = [menagerie(), *(shipped_scenario(spec.id) for spec in scenario_specs())]
    saved = [Table(scenario.setup).save()["models"] for scenario in scenarios]
    assert len({tuple(model) for models in saved for model in models}) == 1


def test_a_save_leaves_out_most_of_a_model_and_loses_none_of_it():
    table = between_a_roll_and_its_might().choose("might", "man", amount=1).table
    short, full = table.save(), table.save(in_full=True)
    assert len(short["models"][0]) < len(full["models"][0]) / 2
    assert Table.load(table.setup, short).save(in_full=True) == full


def test_only_the_side_that_must_decide_is_shown_the_decision():
    battle = between_a_roll_and_its_might().battle
    assert battle.view(GOOD).decision is battle.decision
    assert battle.view(EVIL).decision is None


def test_a_step_is_saved_without_the_empty_dict_that_later_pythons_give_a_compiled_one():
    class AsCompiled:
        def __getstate__(self):
            return {"side": 1, "__dict__": {}}

    assert fields_of(AsCompiled()) == {"side": 1}


def test_a_save_from_a_newer_version_is_refused_naming_both_formats():
    game = duel()
    saved = game.battle.save()
    with pytest.raises(BadInput, match=f"format 999.*format {saved['format']}"):
        Battle.load(game.scenario.setup, saved | {"format": 999}, ScriptedDice())


def test_a_save_with_an_unknown_step_still_opens_at_the_start_of_its_turn():
    game = duel()
    saved = game.battle.save() | {"steps": [{"step": "Forgotten"}]}
    with pytest.raises(UnreadableSteps, match="Forgotten"):
        Battle.load(game.scenario.setup, saved, ScriptedDice())
    battle = Battle.restart_turn(game.scenario.setup, saved, ScriptedDice([6, 1]))
    assert (battle.table.turn, battle.table.phase) == (1, "move")


@pytest.mark.parametrize("dice", [(6,), (6, 1, 4)], ids=["too few", "too many"])
def test_a_staged_roll_fails_unless_its_dice_are_exactly_those_wanted(dice):
    with pytest.raises(AssertionError, match="not used"):
        duel().roll(*dice)


def test_spare_staged_dice_do_not_pass_for_the_next_priority_roll():
    with pytest.raises(AssertionError, match="too many dice"):
        duel().roll(6, 1).roll(1, 6, 1)
