"""The `deep` bot: what it may know, that it repeats itself, and how it plays."""

import pytest

from dagor.battles.match import arrange
from dagor.battles.missions import missions
from dagor.battles.playing import record
from dagor.bots import EFFORTS, make_bot
from dagor.bots.bot import play_out, play_until
from dagor.bots.deep import room
from dagor.bots.deep.advice import advise
from dagor.bots.deep.bot import DeepBot, Effort
from dagor.bots.deep.duels import Fighter, odds
from dagor.bots.deep.rollouts import Position
from dagor.bots.deep.stances import USUAL, Standing, stances
from dagor.bots.goals import goals_of
from dagor.bots.quick import QuickBot
from dagor.content.scenarios import scenario_from_document, scenario_specs, shipped_scenario
from dagor.core.actions import Action
from dagor.core.dice import SeededDice
from dagor.core.errors import BadInput
from dagor.games.sbg.battle import Battle
from dagor.games.sbg.turn import BeginTurn
from tests.support.invariants import examine
from tests.support.melee import melee, menagerie, tourney, wonders
from tests.support.missions import mission
from tests.support.staging import EVIL, GOOD, document, hero, stage, wall, warrior

SMALL = Effort(rollouts=2, searches=50)
NAMES = [plan.id for plan in missions()]
SHIPPED = [spec.id for spec in scenario_specs()]


@pytest.fixture(autouse=True)
def little_effort(monkeypatch):
    monkeypatch.setitem(EFFORTS, "deep", SMALL)


def at_turn(scenario, turn, seed=0):
    battle = Battle.begin(scenario.setup, SeededDice(seed))
    play_until(battle, [QuickBot() for _ in scenario.setup.sides], turn)
    return battle


def moved(game, side=GOOD, rollouts=0):
    bot = DeepBot(0, Effort(rollouts, 50))
    game.until("MoveModels", side)
    while game.asking == "MoveModels" and game.decider == side:
        game.act(bot.choose(game.battle.view(side)))
    return bot


def test_neither_the_dice_to_come_nor_a_secret_changes_anything_that_it_thinks():
    hunts = [{"effect": {"grant": "secret-quarry", "amount": 1}}]
    heroes = [hero("ann", 5, 5), hero("bob", 5, 9)]
    written = document(heroes, [hero("hunter", 9, 5, rules=hunts), warrior("orc", 9, 9)])
    battle = at_turn(scenario_from_document(written), 1)
    while battle.decision.side != GOOD:
        battle.act(EVIL, Action("done"))

    def thoughts(dice, quarry, seed=7):
        copy, bot = battle.copy(SeededDice(dice)), DeepBot(seed, SMALL.times(4))
        copy.quarries = [[2, quarry]]
        action = bot.choose(copy.view(GOOD))
        assert copy.dice.used == 0
        trials = [(each.stance.words, each.games, each.score) for each in bot.trials]
        return action, trials, advise(copy.view(GOOD), seed, SMALL)

    assert thoughts(1, 0)[1][0][1] > 1
    assert thoughts(1, 0) == thoughts(2, 0) == thoughts(1, 1)
    assert thoughts(1, 0) != thoughts(1, 0, seed=8)


def test_a_seed_gives_the_same_game():
    first, again, other = (arrange("death-of-gothmog", "deep", seed).fight(0) for seed in (1, 1, 2))
    assert first.digest() == again.digest() != other.digest()


def test_a_share_of_the_effort_makes_fewer_rollouts():
    def rollouts(share):
        battle, bot = at_turn(mission("to-the-death"), 2), make_bot("deep", 1, share)
        while battle.decision.kind != "MoveModels":
            battle.act(battle.decision.side, Action("pass"))
        bot.choose(battle.view(battle.decision.side))
        return sum(trial.games for trial in bot.trials)

    assert rollouts(8) > rollouts(2) > rollouts(0.05) == 0


def test_it_does_not_play_other_games():
    with pytest.raises(BadInput, match=r"deep bot does not play .* Use quick or random"):
        arrange("ambush-at-minas-ergal", "deep", 1)


def test_the_odds_of_two_against_one():
    """Two dice beat one 125 times in 216 and tie 36 times; Strength 3 wounds Defence 5 on a 5."""
    plain = Fighter(1, 3, 3, 5, 1, 1.0, False, False, False, False, False)
    assert odds((plain, plain), (plain,)) == pytest.approx((143 / 216, 5 / 9, 1 / 3))
    assert odds((plain, plain), (plain,), True).gain == pytest.approx(65 / 81)


def test_moving_second_it_gangs_up_on_the_weaker_enemy():
    friends = [warrior(name, 10, y) for name, y in (("a", 9), ("b", 11), ("c", 13))]
    enemies = [warrior("soft", 13, 9, defence=3), warrior("hard", 13, 13, defence=8, fight=6)]
    game = stage(friends, enemies, priority=EVIL)
    moved(game)
    assert all(game[name].touches(game.soft) for name in "abc")


def test_it_surrounds_an_enemy_so_that_the_referee_finds_it_trapped():
    friends = [warrior(name, 10, y) for name, y in (("a", 9.5), ("b", 11), ("c", 12.5))]
    game = stage(friends, [warrior("orc", 12.5, 11)], priority=EVIL)
    moved(game)
    assert room.is_trapped(game.table, game.orc, [game.a, game.b, game.c])
    game.roll(1, 6, 6, 6)
    assert game.orc.trapped


def test_rollouts_find_that_a_doomed_side_should_run_out_the_clock():
    lasting = {
        "turn": {"at_least": 2},
        "count": {"who": {"side": "good"}, "status": "lost", "at_most": 0},
    }
    losing = {"count": {"who": {"side": "good"}, "status": "lost", "at_least": 1}}
    wins = [
        {"side": "good", "when": lasting, "reason": "Both live."},
        {"side": "evil", "when": losing, "reason": "One is slain."},
    ]
    friends = [warrior("a", 20, 11, defence=2), warrior("b", 20, 13, defence=2)]
    enemies = [warrior(n, 29, y, attacks=4, strength=6, fight=8) for n, y in (("x", 11), ("y", 13))]
    game = stage(friends, enemies, victory={"turns": 2, "wins": wins})
    bot = moved(game, rollouts=10)
    assert bot.trials[0].stance is not USUAL
    assert max(game.a.x, game.b.x) < 20


def test_its_quick_copy_is_the_battle():
    battle = at_turn(menagerie(), 3)
    assert Position(battle).copy(SeededDice(0)).save() == battle.save()


def played_on(table, turn):
    battle = Battle(table, SeededDice(5), False)
    table.turn, table.fight, table.fights = turn - 1, None, []
    battle.push(BeginTurn())
    battle.advance()
    play_out(battle, [QuickBot() for _ in table.armies])
    return table.winner, table.turn, [(m.x, m.y, m.wounds) for m in table.models if m.on_table]


def some(names, always):
    return [n if n in always else pytest.param(n, marks=pytest.mark.sweep) for n in names]


def scenario_called(name):
    return mission(name) if name in NAMES else shipped_scenario(name)


@pytest.mark.parametrize("name", some(SHIPPED + NAMES, ["faramirs-charge", "lost-in-the-fog"]))
def test_bots_play_on_from_a_checkpoint_as_from_the_table_itself(name):
    match = arrange(scenario_called(name), "quick", 1)
    checkpoints = record(match, 0).checkpoints
    checkpoint = checkpoints[(len(checkpoints) - 1) // 2]
    battle, bots = match.begin(0)
    play_until(battle, bots, checkpoint.turn)
    kept = checkpoint.table_to_play(match.scenario.setup)
    assert played_on(kept, checkpoint.turn) == played_on(battle.table, checkpoint.turn)


@pytest.mark.parametrize("name", some(SHIPPED + NAMES, ["domination"]))
def test_every_stance_can_be_kept_to(name):
    battle = at_turn(scenario_called(name), 2)
    if battle.decision is not None:
        side, position = battle.decision.side, Position(battle)
        for stance in stances(battle.table, goals_of(battle.table.setup, side)):
            assert position.roll_out(SeededDice(0), Standing(stance, side, 2)).table.turn >= 2


@pytest.mark.parametrize("name", some(SHIPPED + NAMES, ["death-of-gothmog"]))
def test_it_keeps_to_the_rules_in_every_scenario(name):
    scenario = scenario_called(name)
    examine(scenario, ["deep-light", "deep", "deep"][: len(scenario.setup.sides)], 1, 400, 8)


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.sweep) for n in range(1, 12))]
)
def test_every_suggestion_has_words_and_can_be_followed(seed):
    scenario = [tourney(2), menagerie(), melee(3)][seed] if seed < 3 else wonders(seed)
    battle = Battle.begin(scenario.setup, SeededDice(seed))
    while battle.decision is not None and battle.table.turn < 5:
        side = battle.decision.side
        advice = advise(battle.view(side), seed, Effort(0, 20))
        assert advice.title
        assert advice.reasons
        battle.act(side, Action(**advice.actions[0]))


def test_a_suggested_charge_comes_with_its_exact_odds():
    game = stage(
        [warrior("a", 10, 10), warrior("b", 10, 12)], [warrior("orc", 15.5, 11)], priority=EVIL
    )
    advice = advise(game.until("MoveModels", GOOD).battle.view(GOOD), 0, Effort(0, 9))
    assert [(leg.verb, leg.path[0]) for leg in advice.legs] == [
        ("charge", (10, 10)),
        ("charge", (10, 12)),
    ]
    assert advice.reasons[1].startswith("2 models on Orc: 66% to win")


def test_a_suggestion_with_no_charge_says_why():
    game = stage([warrior("a", 10, 10)], [warrior("orc", 30, 10)], priority=EVIL)
    advice = advise(game.until("MoveModels", GOOD).battle.view(GOOD), 0, Effort(0, 9))
    assert advice.reasons[:2] == ["1 to move.", "No enemy is near enough to charge in this move."]


def test_a_suggestion_says_why_it_does_not_charge_an_enemy_in_reach():
    friends, enemies = [warrior("a", 10, 10)], [warrior("orc", 14, 10)]
    game = stage(friends, enemies, priority=EVIL, terrain=[wall(12, 6)])
    advice = advise(game.until("MoveModels", GOOD).battle.view(GOOD), 0, Effort(0, 9))
    assert "charge" not in [leg.verb for leg in advice.legs]
    assert advice.reasons[1].startswith("It makes no charge: those in reach")


@pytest.mark.sweep
def test_it_beats_quick_in_a_battle_of_even_chances():
    scenario, won = shipped_scenario("the-ride-of-the-fiefdoms"), 0
    for seed in range(20):
        bots = ["deep", "quick"][:: 1 if seed % 2 == GOOD else -1]
        won += arrange(scenario, bots, seed).fight(0).table.winner == seed % 2
    assert won >= 14
