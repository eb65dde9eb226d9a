"""Games as they were once stored, which every later version must open. Never remake these files.

Each holds a game's row, its entries, and what the table showed when it was saved.
"""

import gzip
import json
from pathlib import Path

import pytest
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from tests.web.visitor import RemoteGame

SAVES = Path(__file__).with_name("saves")
MARKS = ("id", "x", "y", "wounds", "might")


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(("name", "migration"), [("format-1-mid-fight", "0002_packed_entries")])
def test_a_stored_game_opens_where_it_stood_and_plays_on(browser, name, migration):
    saved = json.loads(gzip.decompress((SAVES / f"{name}.json.gz").read_bytes()))
    then = MigrationExecutor(connection).migrate([("web", migration)]).apps
    try:
        then.get_model("web", "Game").objects.create(**saved["game"])
        entries = then.get_model("web", "Entry")
        entries.objects.bulk_create(entries(**entry | {"id": None}) for entry in saved["entries"])
    finally:
        call_command("migrate", verbosity=0)

    game = RemoteGame(browser, saved["game"]["id"])
    assert game.state["revision"] == saved["game"]["revision"], "The turn was begun again."
    assert saved["shown"] == {
        "turn": game.state["turn"],
        "phase": game.state["phase"],
        "models": [[model[mark] for mark in MARKS] for model in game.state["models"]],
    }
    assert any(" charges " in line for line in game.log())

    assert browser.send("get", "/games").json()[0]["playing"]
    game.wait()
    assert browser.send("get", "/games").json()[0]["your_turn"]
    game.do("act", action=game.state["prompt"]["choices"][0]["action"])
    while game.state["result"] is None:
        game.step()
    assert game.log()[-1].endswith(game.state["result"]["reason"])
