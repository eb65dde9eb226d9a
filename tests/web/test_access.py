import pytest
from django.test import Client

from dagor.web import storage
from dagor.web.models import Game, GameScenario
from tests.web.visitor import SCENARIO, Visitor


@pytest.fixture
def beyond_loopback(settings):
    settings.DAGOR_PRIVATE = False
    settings.DAGOR_HOST_NAMES = ["localhost", "club.example"]


def status_for(host):
    return Client(headers={"host": host}).get("/").status_code


def test_a_change_without_the_csrf_token_is_refused(browser):
    game = browser.begin()
    wish = {"scenario": SCENARIO, "side": "good", "opponent": None}
    assert browser.client.post("/api/games", wish, "application/json").status_code == 403
    assert browser.client.delete(f"/api{game.path}").status_code == 403
    assert Game.objects.count() == 1


@pytest.mark.usefixtures("db")
def test_on_loopback_only_loopback_names_are_answered():
    assert [status_for(host) for host in ("localhost:8000", "127.0.0.1", "[::1]:80")] == [200] * 3
    assert [status_for(host) for host in ("other.example", "192.0.2.7", "a b")] == [400] * 3


@pytest.mark.usefixtures("beyond_loopback", "db")
def test_beyond_loopback_addresses_and_listed_names_are_answered():
    hosts = ("192.0.2.7:8000", "club.example", "other.example")
    assert [status_for(host) for host in hosts] == [200, 200, 400]


def test_on_loopback_a_new_browser_finds_every_game(browser):
    game = browser.begin()
    assert [each["id"] for each in Visitor().send("get", "/games").json()] == [game.id]


def test_beyond_loopback_a_game_belongs_to_the_browser_that_began_it(browser, settings):
    game, stranger = browser.begin(), Visitor()
    settings.DAGOR_PRIVATE = False
    assert stranger.send("get", "/games").json() == []
    attempts = [
        stranger.client.get(game.path),
        stranger.send("get", game.path),
        stranger.send("get", f"{game.path}/scenario"),
        stranger.send("post", f"{game.path}/reach", {"models": [0]}),
        stranger.send("post", f"{game.path}/preview", {"models": [0], "x": 24, "y": 27}),
        stranger.send(
            "post", f"{game.path}/commands", {"revision": 1, "command": {"kind": "finish"}}
        ),
        stranger.send("delete", game.path),
    ]
    assert [attempt.status_code for attempt in attempts] == [404] * len(attempts)
    assert game.read().json()["state"] == game.state


def test_markup_in_a_name_stays_text_on_the_page(browser):
    game = browser.begin()
    row = GameScenario.objects.get()
    row.document["name"] = "<b>Bold</b>"
    row.save()
    storage.live.cache_clear()
    page = browser.client.get(game.path).content.decode()
    assert "&lt;b&gt;Bold" in page
    assert "<b>Bold" not in page


@pytest.mark.usefixtures("db")
@pytest.mark.parametrize("header", ["Forwarded", "Via", "X-Forwarded-For", "X-Real-IP"])
def test_a_private_server_refuses_whatever_came_through_a_proxy(header, settings):
    proxied = Client(headers={"host": "localhost", header: "192.0.2.9"})
    for answer in (proxied.get("/"), proxied.post("/sign-in"), proxied.get("/api/games")):
        assert (answer.status_code, "DAGOR_URL" in answer.text) == (403, True)
    assert proxied.get("/healthz").status_code == 200
    settings.DAGOR_PRIVATE = False
    assert proxied.get("/sign-in").status_code == 200


def test_every_answer_carries_the_content_and_referrer_policies(browser):
    for path in ("/", "/nowhere", "/api/games", "/static/dagor/art/emblem.svg"):
        headers = browser.client.get(path).headers
        assert headers["Content-Security-Policy"].startswith("default-src 'self'; ")
        assert "unsafe" not in headers["Content-Security-Policy"]
        assert headers["Referrer-Policy"] == "same-origin"
