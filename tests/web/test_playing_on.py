"""Taking up a battle from its file."""

import gzip
import json
import random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from dagor.web import storage
from dagor.web.models import Game
from tests.web.test_importing import PACKED
from tests.web.visitor import RemoteGame, Visitor

AS_EVIL = {"side": "evil", "opponent": None}


@pytest.fixture
def visitor(db):
    return Visitor()


@pytest.fixture
def game(visitor, monkeypatch):
    chance = random.Random(1)
    monkeypatch.setattr("secrets.randbelow", chance.randrange)
    monkeypatch.setattr("secrets.randbits", chance.getrandbits)
    game = visitor.begin(opponent=None, scenario="death-of-gothmog")
    while game.state["turn"] < 2:
        game.step()
    return game


def file_of(game):
    download = game.visitor.client.get(f"{game.path}/file")
    return json.loads(gzip.decompress(b"".join(download.streaming_content)))


def imported(visitor, content):
    token = visitor.client.cookies["dagor_csrf"].value
    fields = {"file": SimpleUploadedFile("battle.json", content), "csrfmiddlewaretoken": token}
    return visitor.client.post("/import", fields).url.removesuffix("/report")


def models_of(game):
    table = storage.open_game(storage.games().get(id=game.id)).battle.table
    return [
        (each.x, each.y, each.wounds, each.might, each.slain, each.used) for each in table.models
    ]


def test_it_goes_on_from_the_start_of_its_turn_and_keeps_its_past(visitor, game):
    path = imported(visitor, json.dumps(file_of(game)).encode())
    assert "start of turn 2" in visitor.client.get(f"{path}/report").text
    again = RemoteGame(visitor, visitor.send("post", f"{path}/games", AS_EVIL).json()["id"])
    assert again.state["turn"] == 2
    assert models_of(again) == models_of(game)
    assert {"Turn 1", "Taken up from a file."} <= set(again.log())
    again.do("concede")
    report = visitor.send("get", f"{again.path}/report").json()
    assert (report["over"], report["turns"]) == (True, 2)
    assert "position" not in file_of(again)
    assert visitor.send("get", f"{again.path}/replay").status_code == 200


def test_an_edited_position_is_refused_and_begins_nothing(visitor, game):
    for key, value in [("x", 1.5), ("used", 3), ("kills", 10**30), ("marks", [{}]), ("rival", "a")]:
        file = file_of(game)
        file["position"]["models"][0][key] = value
        path = imported(visitor, json.dumps(file).encode())
        refusal = visitor.send("post", f"{path}/games", AS_EVIL)
        assert (refusal.status_code, "edited" in refusal.json()["detail"]) == (400, True)
    assert Game.objects.count() == 1


def test_a_finished_battle_is_not_played_on(visitor):
    path = imported(visitor, PACKED)
    assert "Play on" not in visitor.client.get(f"{path}/report").text
    assert visitor.send("post", f"{path}/games", AS_EVIL).status_code == 400
