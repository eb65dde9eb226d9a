"""From the line-up, through a battle's report, to the aftermath."""

import re
from pathlib import Path

import pytest

from dagor.armies.costs import cost_of
from dagor.armies.examples import example_armies
from dagor.battles.missions import missions
from dagor.battles.orders import BattleOrder, scenario_of
from dagor.battles.reports import BattleReport
from dagor.companies.aftermath import Aftermath, begin_aftermath
from dagor.companies.career import Career
from dagor.companies.engagements import Engagement, engage, fought_by_bots
from dagor.companies.fielding import force_of, force_with_army
from dagor.companies.legality import problems_of
from dagor.companies.lineups import line_up, mercenary_budget
from dagor.companies.manager import settle
from dagor.companies.outcomes import outcome_of
from dagor.core.dice import ScriptedDice, SeededDice
from dagor.core.errors import Illegal
from dagor.games.sbg.battle import Battle
from tests.companies.staging import BOOK, example, hero, reply, veterans

STRONG = veterans(*[hero()] * 5)


def lined_up(ledger, label="a", faces=(), hires=(), rival=STRONG, **more):
    return line_up(ledger.roster, label, ScriptedDice(faces), [rival.roster], hires, **more)


def report(*models, **more):
    """Each model's side is the first letter of its id."""
    rows = [{"name": row["id"], "side": row["id"][0], **row} for row in models]
    sides = [{"id": side, "name": side.upper()} for side in "ab"]
    facts = {"scenario": "ambush", "scenario_name": "Ambush", "fought": "table", "sides": sides}
    return BattleReport.model_validate(facts | {"models": rows} | more)


def gone(model, way="fell", **more):
    return {"id": model, "departures": [{"way": way, **more}]}


def test_mercenaries_need_a_gap_of_more_than_ten():
    own = veterans(hero()).roster
    ten = veterans(hero(), {"gear": ["Spear", "Shield", "Bow"]}).roster
    eleven = veterans(hero(), {"gear": ["Spear", "Shield", "Longbow"]}).roster
    assert (mercenary_budget(own, [ten]), mercenary_budget(own, [eleven])) == (0, 11)


@pytest.mark.parametrize(
    ("hires", "cause"),
    [([[]] * 13, "At most 12"), ([["bow"]] * 12, "96 points.*allows 88"), ([["horse"]], "one of")],
)
def test_mercenaries_that_are_refused(hires, cause):
    with pytest.raises(Illegal, match=cause):
        lined_up(veterans(hero()), hires=hires)


def test_u10_a_bribed_mercenary_is_no_part_of_the_force_but_counts_in_the_rating():
    lineup = lined_up(example(), faces=[2, 1, 6], hires=[[], [], ["shield"]])
    forces = [force_of(BOOK, lineup), force_of(BOOK, lined_up(example(), "b"))]
    scenario = scenario_of(BattleOrder(scenario="pitched-battle", forces=forces))
    table = Battle.begin(scenario.setup, SeededDice(1), False).table
    assert (scenario.spec.sides[0].models, table.break_point(0), lineup.rating) == (9, 5, 85 + 22)


def test_money_talks_and_sellswords():
    khand = veterans(*[hero(rules=["Money Talks", "Sellswords"])] * 4, faction="khand")
    assert len(lined_up(example(), faces=[6, 1, 2, 2], hires=[[], []], rival=khand).hirelings) == 1
    hired = lined_up(khand, faces=[3, 4, 5, 6])
    assert [BOOK.troop_name(each.troop)[9:] for each in hired.hirelings] == [
        "Warrior", "Warrior", "Horseman",
    ]  # fmt: skip
    assert hired.rating == 4 * 32


@pytest.mark.parametrize(("bowmen", "arm"), [([], "two-handed-axe"), ([0], "bow")])
def test_sellswords_take_an_axe_or_a_bow(bowmen, arm):
    khand = veterans(*[hero(rules=["Sellswords"])] * 4, faction="khand")
    games = [engage([khand.roster, example().roster], seed, bowmen=bowmen) for seed in range(4)]
    hired = [
        each for game in games for each in game.lineups[0].hirelings if "warrior" in each.troop
    ]
    assert {each.gear for each in hired if each.name == "Sellsword"} == {(arm,)}


def test_a_pack_animal_turns_out_only_to_defend():
    ledger = veterans(hero(), {"troop": "Pack Animal"})
    assert [len(lined_up(ledger, defending=each).members) for each in (False, True)] == [1, 2]


def test_u12_nothing_is_lost_between_the_battle_and_its_aftermath():
    ledger = example()
    lineup = lined_up(ledger, faces=[6], hires=[[]])
    told = report(
        {"id": "a:1", "wounds_caused": 2},
        gone("a:4"),
        gone("a:5", "fled"),
        gone("a:hired-1"),
        gone("b:4"),
        winner="a",
    )
    outcome = outcome_of(told, lineup, [lined_up(STRONG, "b")])
    game = begin_aftermath(ledger, "1", outcome, None)
    assert ledger.company.member(1).experience == 4
    assert outcome.underdog == (110 - 92) // 10
    assert reply(game, 6, "7", 1, "done").over
    assert [each.member for each in game.entries if each.kind == "injury"] == [4]


def test_mounts_dogs_and_a_scenarios_bonus_are_read_from_the_report():
    ledger = veterans(hero(gear=["Horse", "Hunting Dog"]))
    rider = gone("a:1", turn=2) | {"bonus_experience": 2}
    told = report(rider, gone("a:1/mount", turn=3) | {"part_of": "a:1"}, gone("a:1:hunting-dog"))
    [deeds] = outcome_of(told, lined_up(ledger)).deeds
    assert (deeds.mount_fell, deeds.mount_stayed, deeds.dog_fell, deeds.bonus) == (1, 1, 1, 2)


@pytest.mark.parametrize(
    ("ours", "theirs", "gear", "experience"),
    [("kept", "nobody", ("company-standard",), 2), ("taken", "2", (), 4)],
)
def test_the_players_say_who_has_a_standard_that_fell_on_a_table(ours, theirs, gear, experience):
    loser, winner = veterans(hero(), {"gear": "Company Standard"}), example()
    own, other = lined_up(loser), lined_up(winner, "b")
    told = report(gone("a:2", by="b:3"), {"id": "b:3"}, winner="b")
    game = begin_aftermath(loser, "game", outcome_of(told, own, [other]), None)
    reply(Aftermath.load(game.save(), loser), ours, 6)
    assert (loser.company.member(2).gear, loser.company.needs_rescue) == (gear, not gear)
    won = outcome_of(told, other, [own])
    game = begin_aftermath(winner, "game", won, None)
    reply(Aftermath.load(game.save(), winner), theirs)
    assert (won.standards_beaten, winner.company.member(2).experience) == (1, experience)


def test_the_computer_supposes_that_a_fallen_standard_went_to_the_victor():
    for winner, is_taken in (("a", False), ("b", True)):
        ledger = veterans(hero(), {"gear": "Company Standard"})
        told = outcome_of(report(gone("a:2"), winner=winner), lined_up(ledger))
        settle(begin_aftermath(ledger, "game", told, SeededDice(1)))
        assert ledger.company.needs_rescue == is_taken


def test_a_company_joins_an_army_at_its_effective_rating():
    army, lineup = example_armies()["rohan"], lined_up(example(), in_army=True)
    force, points = force_with_army(BOOK, lineup, army)
    assert points == cost_of(army, BOOK.library).points + 85
    assert sum(len(row.ids) for row in force.models) == 7
    assert not outcome_of(report({"id": "a:1"}), lineup).paid


def test_a_lost_hero_is_the_prize_of_the_next_game():
    rosters = [example("isengard").roster, veterans(hero(lost=True), {"rank": "hero"}).roster]
    game = engage(rosters, 1)
    spec = scenario_of(game.order).spec
    assert (spec.id, spec.objectives[0].name, game.sides[1]) == ("rescue", "A", "attacker")
    sides = [{"id": side.id, "name": side.name} for side in spec.sides]
    noted = report(scenario="rescue", sides=sides, winner="attacker")
    assert [game.outcome(noted, at).rescue for at in (0, 1)] == [False, True]


def test_a_rescue_that_is_owed_leaves_no_choice_of_scenario_or_part():
    whole, owed = example("isengard").roster, veterans(hero(lost=True), {"rank": "hero"}).roster

    def fought(rosters, scenario, attacker):
        game = engage(rosters, 1, scenario, attacker)
        return scenario_of(game.order).spec.id, game.sides.index("attacker")

    assert fought([whole, owed], "ambush", 0) == fought([whole, owed], "rescue", 0) == ("rescue", 1)
    assert [fought([owed, owed], "ambush", at) for at in (0, 1)] == [("rescue", 0), ("rescue", 1)]
    assert fought([whole, whole], "ambush", 0) == ("ambush", 0)
    assert engage([whole, owed, whole], 1).order.scenario == "the-champion-multiplayer"


@pytest.mark.parametrize("plan", missions(), ids=lambda plan: plan.id)
def test_a_turn_limit_changes_nothing_else_of_a_stored_battle(plan):
    rosters = [example().roster] * min(plan.numbers_of_sides)
    usual, short = (engage(rosters, 1, plan.id, turn_limit=limit) for limit in (None, 12))
    stored = Engagement.model_validate(short.model_dump(mode="json"))
    expected = scenario_of(usual.order).spec.model_dump()
    expected["victory"]["house_limit"] = 12
    assert scenario_of(stored.order).spec.model_dump() == expected


def test_a_company_with_nobody_fit_loses_by_a_walkover():
    rosters = [veterans(hero(lost=True)).roster, example("isengard").roster]
    game = engage(rosters, 1, hires={0: []})
    outcome = game.outcome(fought_by_bots(BOOK, game), 0)
    assert (outcome.verdict, outcome.rescue) == ("loss", True)


def test_of_three_companies_the_one_with_nobody_fit_does_not_share_the_draw():
    rosters = [
        veterans(hero(lost=True)).roster,
        example("isengard").roster,
        example("rohan").roster,
    ]
    game = engage(rosters, 1, hires={0: []})
    report = fought_by_bots(BOOK, game)
    assert [game.outcome(report, each).verdict for each in range(3)] == ["loss", "draw", "draw"]


def test_rivals_fight_every_round_and_a_round_counts_once():
    career = Career.begin(example("rivendell"), 3)
    game = career.next_game()
    assert career.play_round().over
    with pytest.raises(Illegal, match="already in"):
        career.conclude(game, report({"id": "c1:1", "side": "a"}), None)
    for ledger in (career.player, *career.rivals):
        assert (ledger.company.games, problems_of(ledger.roster)) == (1, [])
    assert career.next_rival is career.rivals[1]


def test_the_manuals_example_runs(capsys):
    manual = (Path(__file__).parents[2] / "docs" / "library.md").read_text(encoding="utf-8")
    exec(re.search(r"## Companies.*?```python\n(.*?)```", manual, re.DOTALL)[1], {})
    assert "Gold for taking the field" in capsys.readouterr().out
