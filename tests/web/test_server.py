import json
import socket
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from urllib.parse import urlencode

import pytest

from dagor.core.errors import BadInput
from dagor.web.server import recover, serve
from tests import processes
from tests.browser.server import Server
from tests.web.members import PASSWORD, errors_on, secret_on
from tests.web.visitor import SCENARIO

PUBLIC = "https://club.example"
PROXIED = {"Host": "club.example", "X-Forwarded-Proto": "https", "X-Forwarded-For": "192.0.2.9"}


def ask(server, method, path, body=None, headers=None):
    with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
        connection.request(method, path, body, headers or {})
        answer = connection.getresponse()
        answer.text = answer.read().decode()
        return answer


class ThroughProxy:
    """A browser whose requests arrive as a proxy that ends HTTPS would pass them on."""

    def __init__(self, server):
        self.cookies = SimpleCookie()
        self.send(server, "GET", "/sign-in")

    def send(self, server, method, path, body=None, **headers):
        cookies = "; ".join(f"{name}={each.coded_value}" for name, each in self.cookies.items())
        answer = ask(server, method, path, body, {**PROXIED, "Cookie": cookies, **headers})
        for cookie in answer.headers.get_all("Set-Cookie", []):
            self.cookies.load(cookie)
        return answer

    def submit(self, server, path, **fields):
        form = urlencode({"csrfmiddlewaretoken": self.cookies["dagor_csrf"].value, **fields})
        headers = {"Origin": PUBLIC, "Content-Type": "application/x-www-form-urlencoded"}
        return self.send(server, "POST", path, form, **headers)


@pytest.fixture
def servers(tmp_path, database):
    """Two on one database. Ending one waits for its workers, which hold its output open."""
    environment = {"DAGOR_URL": PUBLIC, "DAGOR_DATABASE": database}
    with ExitStack() as running:
        first = Server(tmp_path, "--processes", 2, **environment)
        running.callback(first.kill)
        second = Server(tmp_path, **environment)
        running.callback(second.kill)
        yield first, second


def test_a_taken_port_is_a_clear_error(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(BadInput, match=rf"port {port}: .*in use.*--port"):
            serve("127.0.0.1", port, tmp_path, False)


def test_a_folder_that_cannot_be_made_is_a_clear_error(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(BadInput, match=r"Cannot keep games in .*--data"):
        serve("127.0.0.1", 0, tmp_path / "file" / "games", False)


def test_a_first_start_makes_its_own_database_and_key_and_serves_its_files(tmp_path):
    server = Server(tmp_path / "new")
    try:
        for path in ("/healthz", "/static/dagor/table/main.js", "/"):
            assert ask(server, "GET", path).status == 200
        # Both are answered although the body never comes to its end.
        for framing in (b"Content-Length: 999999\r\n", b"Transfer-Encoding: chunked\r\n\r\nfffff"):
            start = b"POST /api/games HTTP/1.1\r\nHost: localhost\r\n%b\r\n" % framing
            assert status_line(server, start + b"x" * 70_000).startswith(b"HTTP/1.1 413")
        for size, status in ((60_000, 200), (66_000, 400)):
            assert ask(server, "GET", "/healthz", headers={"Note": "x" * size}).status == status
        assert b" 400 " in status_line(server, b"GET /" + b"x" * 66_000)
        assert b" 403 " in status_line(server, b"GET / HTTP/1.0\r\nHost: localhost\r\n\r\n")
    finally:
        server.kill()
    assert "/enter/" not in server.said
    assert (server.data / "secret-key").stat().st_mode & 0o077 == 0
    with closing(sqlite3.connect(server.data / "dagor.sqlite3")) as database:
        assert database.execute("PRAGMA journal_mode").fetchone() == ("wal",)


def status_line(server, request):
    with socket.create_connection(("127.0.0.1", server.port), processes.PATIENCE) as connection:
        connection.sendall(request)
        return connection.recv(100)


def test_a_database_that_is_not_there_is_a_clear_error(tmp_path):
    url = f"postgresql://dagor:hush@/dagor?host={tmp_path}"
    options = ["--port", 0, "--data", tmp_path, "--no-browser"]
    started = processes.start("-m", "dagor", "serve", *options, environment={"DAGOR_DATABASE": url})
    done = processes.finish(started)
    assert done.returncode == 2
    assert done.stderr.startswith("Cannot use the database in DAGOR_DATABASE: connection")
    assert "hush" not in done.stderr


def test_recovery_from_the_wrong_folder_says_so_and_makes_nothing(tmp_path):
    with pytest.raises(BadInput, match=r"never been served from .*--data"):
        recover(None, "127.0.0.1", 8000, tmp_path / "elsewhere")
    assert not list(tmp_path.iterdir())


def test_two_servers_behind_https_share_accounts_games_and_limits(servers):
    first, second = servers
    olive = ThroughProxy(first)
    fields = {"action": "password", "name": "Olive", "new": PASSWORD, "again": PASSWORD}
    answer = olive.submit(first, second.organiser_link.removeprefix(PUBLIC), **fields)
    assert answer.headers["Strict-Transport-Security"] == "max-age=31536000"
    assert all(olive.cookies[name]["secure"] for name in ("dagor_session", "dagor_csrf"))
    assert olive.send(second, "GET", "/club").status == 200
    assert ask(second, "GET", "/api/me").status == 401

    link = secret_on(olive.submit(second, "/account/device"))
    with ThreadPoolExecutor() as together:
        answers = together.map(lambda each: ThroughProxy(each).submit(each, link), servers * 2)
        assert [answer.status for answer in answers].count(302) == 1

    token = secret_on(olive.submit(first, "/account", action="token", label="Bot"))

    def call(server, path, body=None):
        method, sent = ("POST", json.dumps(body)) if body else ("GET", None)
        answer = ask(server, method, f"/api{path}", sent, {"Authorization": f"Bearer {token}"})
        return answer.status, json.loads(answer.text)

    game = call(first, "/games", {"scenario": SCENARIO, "side": "good", "opponent": None})[1]["id"]
    revision = call(second, f"/games/{game}")[1]["state"]["revision"]
    finish = {"revision": revision, "command": {"kind": "finish"}}
    with ThreadPoolExecutor() as together:
        done = list(together.map(lambda s: call(s, f"/games/{game}/commands", finish), servers))
    assert [status for status, _ in done] == [200, 200]
    # One entry for the command, and one for the errand that three processes could have run.
    call(first, f"/games/{game}?wait=true&after={revision + 1}")
    state = call(second, f"/games/{game}")[1]["state"]
    assert (state["revision"], state["due"]) == (revision + 2, False)

    guesser = ThroughProxy(first)
    with ThreadPoolExecutor(8) as together:
        guess = {"name": "Olive", "password": "no"}
        pages = together.map(lambda each: guesser.submit(each, "/sign-in", **guess), servers * 4)
        assert sum("Too many" in errors_on(page) for page in pages) >= 3

    printed = processes.output(
        "-m", "dagor", "recover", "--data", first.data, environment=first.environment
    )
    page = guesser.send(first, "GET", printed.split()[-1].removeprefix(PUBLIC))
    assert "A new password for Olive" in page.text
