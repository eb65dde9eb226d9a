"""Live play on real servers. Two of them share one database, as server processes do."""

import json
import re
import shutil
import signal
import sqlite3
import sys
import time
from contextlib import closing
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from select import select
from urllib.parse import urlencode

import pytest

from tests import processes
from tests.browser.server import Server

SMALL = "denethors-madness"


class Caller:
    def __init__(self, server):
        self.server, self.cookies = server, SimpleCookie()
        self.call("/")

    def start(self, path, body=None, form=False, server=None):
        cookies = {name: each.value for name, each in self.cookies.items()}
        headers = {
            "Cookie": "; ".join(f"{name}={value}" for name, value in cookies.items()),
            "X-CSRFToken": cookies.get("dagor_csrf", ""),
            "Content-Type": "application/x-www-form-urlencoded" if form else "application/json",
        }
        text = None if body is None else (urlencode if form else json.dumps)(body)
        connection = HTTPConnection("127.0.0.1", (server or self.server).port, timeout=60)
        connection.request("POST" if text else "GET", path, text, headers)
        return connection

    def end(self, connection):
        with closing(connection):
            response = connection.getresponse()
            text = response.read().decode()
        assert response.status < 400, text
        for cookie in response.headers.get_all("Set-Cookie", []):
            self.cookies.load(cookie)
        return json.loads(text) if text.startswith(("{", "[")) else text

    def call(self, *request, **options):
        return self.end(self.start(*request, **options))

    def begin(self, side, opponent):
        wish = {"scenario": SMALL, "side": side, "opponent": opponent}
        return f"/api/games/{self.call('/api/games', wish)['id']}"

    def at_rest(self, game):
        state = self.call(game)["state"]
        while state["due"]:
            state = self.call(f"{game}?after={state['revision']}&wait=true")["state"]
        return state


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("live"))
    yield server
    server.kill()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot ask one process to stop.")
def test_watchers_are_held_until_another_process_commits_and_let_go_at_a_stop(server, tmp_path):
    player, other = Caller(server), Server(server.data)
    try:
        game = player.begin("good", None)
        revision = player.at_rest(game)["revision"]
        news = f"{game}?after={revision}&wait=true"
        held = [player.start(news, server=other) for _ in range(60)]
        player.call(game, server=other)
        assert select([each.sock for each in held], [], [], 0)[0] == []
        for connection in held[2:]:
            connection.close()
        player.call(f"{game}/chat", {"text": "Hail"})
        assert [player.end(each)["messages"][0]["text"] for each in held[:2]] == ["Hail"] * 2

        last = player.start(f"{news}&said=1", server=other)
        player.call(game, server=other)
        other.process.send_signal(signal.SIGTERM)
        assert player.end(last)["state"]["revision"] == revision
        assert processes.finish(other.process).stderr == ""
        alone = shutil.copy(server.data / "dagor.sqlite3", tmp_path)
        with closing(sqlite3.connect(alone)) as database:
            assert database.execute("SELECT text FROM web_message").fetchall() == [("Hail",)]
    finally:
        other.process.kill()


def test_a_game_that_a_stopped_process_left_due_is_played_out_with_no_page_open(server):
    player = Caller(server)
    game = player.begin("good", "quick")
    player.at_rest(game)
    key = [game.removeprefix("/api/games/")]
    with closing(sqlite3.connect(server.data / "dagor.sqlite3", timeout=60)) as database:
        with database:
            database.execute("UPDATE web_seat SET bot = 'quick' WHERE game_id = ?", key)
            database.execute("UPDATE web_game SET due = 1 WHERE id = ?", key)
        give_up = time.monotonic() + processes.PATIENCE
        while database.execute("SELECT due FROM web_game WHERE id = ?", key).fetchone()[0]:
            assert time.monotonic() < give_up
            time.sleep(0.05)
    assert player.call(game)["state"]["result"] is not None


def test_the_bot_in_the_manual_joins_by_a_link_and_plays_to_the_end(server, tmp_path):
    manual = (processes.ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    script = tmp_path / "bot.py"
    script.write_text(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1])
    host, author = Caller(server), Caller(server)
    game = host.begin("evil", "friend")
    (link,) = host.call(f"{game}/invitations")
    author.begin("good", None)
    page = author.call("/account", {"action": "token", "label": "Bot"}, form=True)
    host.call(f"{game}/seats", {"seats": [1], "to": "bot"})

    verdict = processes.output(script, link["url"], re.search(r"dagor_[\w-]{20,}", page)[0])
    update = host.call(game)
    assert verdict.strip() == update["state"]["result"]["headline"]
    assert update["company"]["seats"][0]["bot"] is None
