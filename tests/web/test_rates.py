"""The limits on how often one caller may ask, on a clock that the tests turn."""

import pytest
from django.test import Client

from dagor.web import rates
from dagor.web.accounts import keys
from tests.web.company import person

QUESTION = {"kind": "courage", "courage": 3}


@pytest.fixture
def clock(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(rates, "monotonic", lambda: now[0])
    return now


def test_each_player_and_each_address_of_strangers_has_its_own_allowance(
    public, clock, monkeypatch
):
    ann, bob = (keys.issue_token(person(name).player, "bot") for name in ("Ann", "Bob"))
    monkeypatch.setattr(rates, "PLAYER", rates.Rate(4, 2))
    monkeypatch.setattr(rates, "STRANGERS", rates.Rate(2, 0.1))
    client = Client(headers={"host": "localhost"})

    def statuses(times, token="", **origin):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return [
            client.get("/api/bots", headers=headers, **origin).status_code for _ in range(times)
        ]

    assert statuses(3) == [200, 200, 429]
    assert statuses(1, "made-up") == [429]
    assert statuses(1, REMOTE_ADDR="192.0.2.9") == [200]
    assert statuses(5, ann) == statuses(5, bob) == [200, 200, 200, 200, 429]
    page = client.get("/rules")
    assert (page.status_code, page["Retry-After"]) == (429, "10")
    assert "Try again in 10 seconds." in page.text
    assert client.get("/healthz").status_code == 200
    assert client.get("/static/dagor/api.js").status_code == 200
    clock[0] += 1
    assert statuses(3, ann) == [200, 200, 429]


def test_costly_requests_are_counted_by_their_work_and_leave_play_alone(public, clock, monkeypatch):
    ann, spent = person("Ann"), iter(range(0, 1000, 25))
    monkeypatch.setattr(rates, "thread_time", lambda: next(spent))
    answers = [ann.send("post", "/odds", QUESTION) for _ in range(4)]
    assert [each.status_code for each in answers] == [200, 200, 200, 429]
    assert ann.send("get", "/games").status_code == 200
    clock[0] += int(answers[-1]["Retry-After"])
    assert ann.send("post", "/odds", QUESTION).status_code == 200


@pytest.mark.parametrize(
    ("rate", "a_second", "each"),
    [
        pytest.param(rates.PLAYER, 250, 1, id="100 games of one account, five requests an action"),
        pytest.param(rates.PLAYER, 120, 1, id="a preview in every frame"),
        pytest.param(rates.STRANGERS, 60, 1, id="30 onlookers at one address"),
        pytest.param(rates.WORK, 10, 0.045, id="dragging models without a pause"),
    ],
)
def test_ten_minutes_of_hard_play_never_meet_a_limit(rate, a_second, each, clock):
    allowances = rates.Allowances()
    for _ in range(600):
        clock[0] += 1
        assert not allowances.take("caller", rate, a_second * each)


def test_a_private_server_has_no_limit(browser, monkeypatch):
    monkeypatch.setattr(rates, "STRANGERS", rates.Rate(0, 1))
    assert browser.send("get", "/bots").status_code == 200
