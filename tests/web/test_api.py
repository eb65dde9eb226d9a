import json
from math import dist

import pytest

from dagor.web.models import Entry, Game
from tests.web.visitor import SCENARIO

FARAMIR, ORC = 0, 30


def test_the_server_says_when_it_is_ready(browser):
    assert browser.client.get("/healthz").status_code == 200


def test_the_api_describes_itself(browser):
    paths = browser.client.get("/api/openapi.json").json()["paths"]
    assert "/api/games/{game_id}/commands" in paths


def test_the_home_page_carries_the_notice_and_names_no_other_site(browser):
    page = browser.client.get("/").content.decode()
    assert "unofficial fan project" in page
    assert "//" not in page


def test_a_scenario_comes_with_its_forces(browser):
    scenario = browser.send("get", f"/scenarios/{SCENARIO}").json()
    sizes = [sum(len(kind["models"]) for kind in side["force"]) for side in scenario["sides"]]
    assert sizes == [27, 39]
    assert scenario["cards"][FARAMIR]["initials"] == "Fa"


def test_games_are_listed_and_deleted(browser):
    game = browser.begin("evil", "random")
    (listed,) = browser.send("get", "/games").json()
    assert (listed["id"], listed["progress"]) == (game.id, "Deployment")
    assert listed["players"] == "The random bot against Evil"
    assert browser.send("delete", game.path).status_code == 204
    assert game.read().status_code == 404
    assert browser.client.get(game.path).status_code == 404
    assert not Entry.objects.exists()


def test_a_preview_shows_what_the_command_then_does(browser):
    game = browser.begin()
    aim = {"models": [3, 4, 5], "x": 27, "y": 24}
    legs = game.ask("preview", **aim).json()["legs"]
    assert game.read().json()["state"] == game.state
    game.do("gesture", **aim)
    assert len(legs) == 3
    assert all(game.place_of(leg["model"]) == tuple(leg["path"][-1]) for leg in legs)


def test_an_illegal_order_is_refused_with_its_rule_and_changes_nothing(browser):
    game = browser.begin()
    aim = {"models": [FARAMIR], "x": 24, "y": 44}
    refusal = game.submit("gesture", **aim)
    assert refusal.status_code == 422
    assert refusal.json() == {
        "rule": "Deployment",
        "detail": "That is 13.5 inches outside the zone.",
    }
    assert game.ask("preview", **aim).json()["summary"] == refusal.json()["detail"]
    assert game.read().json()["state"] == game.state


def test_reach_is_outlined_for_one_model_only(browser):
    game = browser.begin().until_move()
    actors = game.state["prompt"]["actors"]
    x, y = game.place_of(actors[0])
    reach = game.ask("reach", models=actors[:1]).json()
    whole, shooting = (
        max(dist(point, (x, y)) for ring in reach[name] for point in ring)
        for name in ("outline", "shooting_outline")
    )
    assert actors[0] == FARAMIR
    assert 0.4 < shooting < 3.6
    assert shooting <= whole < 6.6
    assert game.ask("reach", models=actors).json()["outline"] == []


def test_the_opponents_models_take_no_orders(browser):
    game = browser.begin().until_move()
    x, y = game.place_of(ORC)
    assert game.submit("gesture", models=[ORC], x=x, y=y + 1).status_code == 422
    assert game.submit("act", action={"verb": "hold", "model": ORC}).status_code == 422


def test_standing_orders_are_kept(browser):
    game = browser.begin()
    game.do("orders", topic="fate", mode="ask")
    orders = {order["topic"]: order["mode"] for order in game.read().json()["state"]["orders"]}
    assert orders["fate"] == "ask"


def test_no_answer_holds_the_steps_to_come_or_an_event_meant_for_another(browser):
    game = browser.begin()
    entry = Entry.objects.get(game_id=game.id)
    entry.events += [{"kind": "ambush", "audience": [1]}, {"kind": "omen", "audience": [0]}]
    entry.save()
    answer = game.read().content.decode()
    assert "Omen." in answer
    for secret in ("Ambush", "PlaceModels"):
        assert secret not in answer


def gesture(**changes):
    command = {"kind": "gesture", "models": [0], "x": 24.0, "y": 27.0} | changes
    return {"revision": 1, "command": command}


@pytest.mark.parametrize(
    ("body", "status", "words"),
    [
        (gesture(x=float("nan")), 400, "JSON"),
        (gesture(y=float("inf")), 400, "y"),
        (gesture(x="24"), 400, "number"),
        (gesture(models=[]), 400, "models"),
        (gesture(models=[-1]), 400, "models"),
        (gesture(models=[10**30]), 400, "models"),
        (gesture(models=[99]), 422, "no model 99"),
        (gesture(colour="red"), 400, "colour"),
        (gesture(kind="cheat"), 400, "cheat"),
        (gesture(models=[0] * 40_000), 413, "limit"),
        ({"revision": 1, "command": {"kind": "act", "action": {"verb": "fly"}}}, 422, "fly"),
        ({"revision": 1, "command": {"kind": "act", "action": {"verb": "\ud800"}}}, 400, "JSON"),
        ({"revision": 1, "command": {"kind": "orders", "topic": "x", "mode": "ask"}}, 400, "fate"),
        ({"revision": 7, "command": {"kind": "finish"}}, 409, "only at revision 1"),
        ([], 400, "submission"),
        ("{", 400, "line 1 column 1"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_gets_a_clear_refusal(browser, body, status, words):
    game = browser.begin()
    text = body if isinstance(body, str) else json.dumps(body)
    response = browser.send("post", f"{game.path}/commands", text)
    assert response.status_code == status
    assert words in response.json()["detail"]
    assert Game.objects.get().revision == 1


@pytest.mark.parametrize(
    ("wish", "words"),
    [
        ({"scenario": "defense-of-osgilath"}, "osgiliath"),
        ({"scenario": "pyproject.yaml"}, "no scenario"),
        ({"side": "ents"}, "no side"),
        ({"opponent": "sauron"}, "no bot"),
    ],
)
def test_a_game_with_an_unknown_name_is_not_begun(browser, wish, words):
    sound = {"scenario": SCENARIO, "side": "good", "opponent": None}
    response = browser.send("post", "/games", sound | wish)
    assert response.status_code == 400
    assert words in response.json()["detail"].lower()
    assert not Game.objects.exists()
