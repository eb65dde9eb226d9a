"""The deep bot as an opponent, suggestions, and the plot of winning chances."""

import re
from queue import LifoQueue

import pytest
from django.template.loader import render_to_string

from dagor.battles import counsel as jobs
from dagor.battles import stand_in
from dagor.battles.match import arrange
from dagor.battles.playing import record
from dagor.content.scenarios import scenario_from_document
from dagor.web import counsel, storage
from dagor.web.dispatcher import BATTLES, DEEP_BATTLES
from dagor.web.replays import chances
from dagor.web.replays.replay import Replay
from tests.lab.staging import brawl
from tests.web.company import person
from tests.web.studies import begin

SMALL = "death-of-gothmog"


@pytest.fixture(autouse=True)
def little_effort(monkeypatch):
    monkeypatch.setattr(stand_in, "SHARE", 0.02)
    monkeypatch.setattr(jobs, "_ADVISER", jobs.MIDDLING.times(0.2))
    monkeypatch.setattr(jobs, "_ROLLOUTS", 5)


def test_three_difficulties_are_offered_only_where_they_can_play(browser):
    def offered(path):
        return re.findall(r'value="(deep[a-z-]*)"', browser.client.get(path).text)

    three = ["deep-light", "deep", "deep-hardest"]
    assert (offered(f"/scenarios/{SMALL}"), offered("/lab")) == (three, three * 2)
    assert offered("/scenarios/ambush-at-minas-ergal") == []
    wish = {"scenario": "ambush-at-minas-ergal", "side": "good", "opponent": "deep"}
    wish["side"] = browser.send("get", f"/scenarios/{wish['scenario']}").json()["sides"][0]["id"]
    assert "deep bot does not play" in browser.send("post", "/games", wish).json()["detail"]


def test_a_game_against_deep_waits_for_other_workers_than_the_rest(browser):
    games = [browser.begin("good", bot, SMALL) for bot in ("quick", "deep-hardest")]
    storage.games().update(due=True)
    for duty, game in zip((BATTLES, DEEP_BATTLES), games, strict=True):
        assert [row.id for row in duty.due()] == [game.id]
        assert [row.id for row in storage.games() if duty.covers(row)] == [game.id]


def test_a_suggestion_changes_nothing_until_it_is_followed(browser):
    game = browser.begin("good", "deep", SMALL)
    game.wait()
    placing = game.ask("advice").json()
    assert game.read().json()["state"]["revision"] == game.state["revision"]
    game.do("plan", actions=placing["actions"])
    assert len(placing["legs"]) > 1
    for leg in placing["legs"]:
        assert game.place_of(leg["model"]) == pytest.approx(leg["path"][-1], abs=0.01)


def test_a_plan_whose_first_step_is_illegal_is_refused(browser):
    game = browser.begin("good", "quick", SMALL)
    game.wait()
    assert game.submit("plan", actions=[{"verb": "charge"}, {"verb": "done"}]).status_code == 422


def test_a_request_is_turned_away_while_every_worker_is_taken(browser, monkeypatch):
    monkeypatch.setattr(counsel, "_thinkers", [LifoQueue()])
    monkeypatch.setattr(counsel, "_PATIENCE", 0.0)
    game = browser.begin("good", "quick", SMALL)
    game.wait()
    assert game.ask("advice").status_code == 429


def test_chances_are_plotted_for_each_turn_but_only_once_it_is_over(browser):
    game = browser.begin("good", "quick", SMALL).until_move()
    assert browser.client.get(f"{game.path}/chances").status_code == 404
    assert "Winning chances" not in browser.client.get(f"{game.path}/report").text
    game.ask("seats", seats=[0], to="bot", bot="deep-light")
    game.wait()
    assert "Winning chances" in browser.client.get(f"{game.path}/report").text
    plot = browser.client.get(f"{game.path}/chances").text
    rows = re.findall(r'"row">(\d+)</th><td>(\d+)%</td><td>(\d+)%', plot)
    assert [int(turn) for turn, _, _ in rows] == list(range(1, game.state["turn"] + 1))
    assert all(abs(int(good) + int(evil) - 100) <= 1 for _, good, evil in rows)


@pytest.mark.parametrize(
    ("games", "told"),
    [
        (100, "came in turns 1 to 2: from 25% to 75% for Good. .* With 100 games.* by 10 points"),
        (4, "No one turn clearly decided it. .* With 4 games.* by 50 points"),
    ],
)
def test_a_swing_is_named_only_if_there_are_games_enough_to_show_it(monkeypatch, games, told):
    match = arrange(scenario_from_document(brawl(1, 1)), "quick", 1)
    replay = Replay(record(match, 0))
    replay.report = replay.report.model_copy(update={"winner": "good", "turns": 3})
    found = [jobs.Outlook(1, 400, [100, 300]), jobs.Outlook(3, games, [games * 3 // 4, games // 4])]
    monkeypatch.setattr(chances, "consult", lambda *_: found)
    chart = chances.chance_chart(replay)
    assert re.search(told, render_to_string("dagor/parts/chances.html", {"chart": chart}))


def test_a_shared_server_refuses_a_study_that_deep_could_not_finish_in_time(public):
    ann = person("Ann")
    refusal = begin(ann, brawl(1, 1), games=1000, bots=["deep-hardest"]).json()["detail"]
    most = int(re.search(r"20 minutes, which with these bots is (\d+) games", refusal)[1])
    assert begin(ann, brawl(1, 1), games=most, bots=["deep-hardest"]).status_code == 201
