"""Many games at once on a public server, each acting at a steady pace: how long the answers take.

Half are between two people and half against `quick`. Every player holds a request for news, as the
table's page does. Set DAGOR_DATABASE to an empty PostgreSQL database to use that.
"""

import argparse
import asyncio
import json
import random
import re
import time
from collections import Counter
from dataclasses import dataclass, field
from itertools import count
from math import dist
from typing import Any

from serving import REFUSED, Browser, Server, percentile, serving

from dagor.content.scenarios import scenario_specs

STALE = 409
STRIDE = 3  # inches
MOVES = 6
"""How many models a player moves singly, before leaving the rest of the phase to the computer."""
ARMIES = ("rohan", "isengard", "minas-tirith", "mordor")
BOARDS = ("ruins", "woods", "village", "hills")

Stream = tuple[asyncio.StreamReader, asyncio.StreamWriter]


@dataclass
class Tally:
    answered: list[float] = field(default_factory=list)
    """Milliseconds from when each action fell due, so a server that lags gains nothing by it."""
    heard: list[float] = field(default_factory=list)
    """From the same moment until the opponent has the news."""
    counts: Counter[str] = field(default_factory=Counter)


class Line:
    """A kept connection that costs this process little, since it shares the server's cores."""

    def __init__(self, port: int, headers: dict[str, str]) -> None:
        lines = {"Host": f"127.0.0.1:{port}", **headers}
        self._headers = "".join(f"{name}: {value}\r\n" for name, value in lines.items())
        self._port, self._used = port, 0.0
        self._stream: Stream | None = None

    async def call(self, path: str, body: dict[str, Any] | None = None) -> tuple[int, Any]:
        if self._stream is None or time.monotonic() > self._used + 2:
            self.drop()  # Before the server does.
            self._stream = await asyncio.open_connection("127.0.0.1", self._port)
        (reader, writer), text = self._stream, json.dumps(body) if body else ""
        first = f"{'POST' if body else 'GET'} {path} HTTP/1.1\r\n"
        writer.write(f"{first}{self._headers}Content-Length: {len(text)}\r\n\r\n{text}".encode())
        head = await reader.readuntil(b"\r\n\r\n")
        if length := re.search(rb"(?i)content-length: (\d+)", head):
            content = await reader.readexactly(int(length[1]))
        else:
            content = b""
            while size := int(await reader.readline(), 16):
                content += (await reader.readexactly(size + 2))[:-2]
            await reader.readline()
        self._used, status = time.monotonic(), int(head[9:12])
        return status, json.loads(content) if status == 200 else content.decode()

    def drop(self) -> None:
        if self._stream is not None:
            self._stream[1].close()
        self._stream = None


class Player:
    def __init__(self, browser: Browser, table: "Table") -> None:
        port, headers = browser.connection.port, browser.headers()
        self.orders, self.news = Line(port, headers), Line(port, headers)
        self.table = table
        self.state: dict[str, Any] = browser.call(table.path)["state"]
        self._watching: asyncio.Task[None] | None = None

    def watch(self) -> None:
        self._watching = asyncio.create_task(self._watch())

    def look_away(self) -> None:
        if self._watching is not None:
            self._watching.cancel()
        self.news.drop()

    async def _watch(self) -> None:
        table = self.table
        while True:
            path = f"{table.path}?after={self.state['revision']}&wait=true"
            status, update = await self.news.call(path)
            if status != 200:
                table.failed(status, update)
                await asyncio.sleep(1)
                continue
            self.state = update["state"]
            if table.unheard and table.unheard[0] is not self:
                table.tally.heard.append(1000 * (time.perf_counter() - table.unheard[1]))
                table.unheard = None

    async def give(self, command: dict[str, Any]) -> int:
        self.look_away()
        body = {"revision": self.state["revision"], "command": command}
        status, update = await self.orders.call(f"{self.table.path}/commands", body)
        if status == 200:
            self.state = update["state"]
        elif status not in (REFUSED, STALE):
            self.table.failed(status, update)
        self.watch()
        return status


class Table:
    def __init__(self, browsers: list[Browser], wish: dict[str, Any], seed: int) -> None:
        host, *guests = browsers
        game = host.call("/api/games", wish | {"opponent": "friend" if guests else "quick"})
        self.path = f"/api/games/{game['id']}"
        for guest in guests:
            link, *_ = host.call(f"{self.path}/invitations")
            guest.call(f"/api/invitations/{link['token']}", {"seats": []})
        self.players = [Player(browser, self) for browser in browsers]
        self.tally, self.dice = Tally(), random.Random(seed)
        self.unheard: tuple[Player, float] | None = None
        self._moves = self.dice.randrange(MOVES)  # Or all would end their phases at one moment.

    def failed(self, status: int, answer: str) -> None:
        print(f"{self.path}: {status} {answer[:200]}")
        self.tally.counts["errors"] += 1

    def asked(self) -> Player | None:
        latest = max(player.state["revision"] for player in self.players)
        current = (each for each in self.players if each.state["revision"] == latest)
        return next((each for each in current if each.state["prompt"]), None)

    async def deploy(self) -> None:
        for player in self.players:
            player.watch()
        while (state := self.players[0].state)["turn"] == 0 and not state["result"]:
            if asked := self.asked():
                await asked.give(_leaving(asked.state["prompt"]))
            await asyncio.sleep(0.05)

    async def play(self, pace: float, seconds: float) -> None:
        start = time.perf_counter()
        for beat in count(self.dice.random()):
            if beat * pace > seconds:
                return
            due = start + beat * pace
            await asyncio.sleep(due - time.perf_counter())
            if (player := self.asked()) is None:
                over = self.players[0].state["result"]
                self.tally.counts["over" if over else "waiting"] += 1
                continue
            self.unheard = (player, due) if len(self.players) > 1 else None
            status = await player.give(self._choose(player.state))
            if status == REFUSED:
                self.tally.counts["refused"] += 1
                status = await player.give(_leaving(player.state["prompt"]))
            if status == 200:
                self.tally.answered.append(1000 * (time.perf_counter() - due))
            else:
                self.unheard = None
                self.tally.counts["undone"] += 1

    def _choose(self, state: dict[str, Any]) -> dict[str, Any]:
        prompt = state["prompt"]
        places = {m["id"]: (m["x"], m["y"]) for m in state["models"] if m["host"] is None}
        ours = [model for model in prompt["actors"] if model in places]
        theirs = [(m["x"], m["y"]) for m in state["models"] if m["side"] != prompt["side"]]
        self._moves = (self._moves + 1) % (MOVES + 1) if prompt["mode"] == "move" else 0
        if not (self._moves and ours and theirs):
            passing = state["phase"] == "move" and prompt["mode"] != "move"
            return (passing and _closing(prompt)) or _leaving(prompt)
        far = self.dice.choice(theirs)
        gap, model = min((dist(places[model], far), model) for model in ours)  # It has room ahead.
        part = min(0.5, STRIDE / max(gap, 0.1))
        x, y = (near + part * (end - near) for near, end in zip(places[model], far, strict=True))
        return {"kind": "gesture", "models": [model], "x": x, "y": y}


def _closing(prompt: dict[str, Any]) -> dict[str, Any]:
    closing = [each["action"] for each in prompt["choices"] if each["closes"]]
    return {"kind": "act", "action": closing[0]} if closing else {}


def _leaving(prompt: dict[str, Any]) -> dict[str, Any]:
    if prompt["delegate"] or prompt["finish"]:
        return {"kind": "delegate" if prompt["delegate"] else "finish"}
    return _closing(prompt)


def wishes(games: int, names: list[str]) -> list[dict[str, Any]]:
    """Every scenario in turn, and as each fifth game a points match on a board of its own."""
    specs = [spec for spec in scenario_specs() if not names or spec.id in names]
    found: list[dict[str, Any]] = []
    for number in range(games):
        if number % 5 == 4 and not names:
            armies = [ARMIES[(number + side) % len(ARMIES)] for side in range(2)]
            board = {"kind": BOARDS[number % len(BOARDS)], "seed": number}
            match = {"scenario": "pitched-battle", "armies": armies, "board": board}
            found.append(match | {"side": "attacker"})
        else:
            spec = specs[(number - number // 5) % len(specs)]
            found.append({"scenario": spec.id, "side": spec.sides[0].id})
    return found


def seated(server: Server, games: list[dict[str, Any]]) -> list[Table]:
    organiser, password = Browser(server.port, server.organiser_link), "speak friend and enter"
    form = {"action": "password", "name": "Organiser", "new": password, "again": password}
    organiser.submit(server.organiser_link, **form)
    invitation = re.search(r"/welcome/[\w-]+", organiser.submit("/club", admits="all", days="1"))
    assert invitation
    names = count(1)

    def member() -> Browser:
        browser = Browser(server.port, invitation[0])
        browser.submit(invitation[0], action="name", name=f"Player {next(names)}")
        return browser

    return [
        Table([member() for _ in range(1 + number % 2)], wish, number)
        for number, wish in enumerate(games)
    ]


async def measure(server: Server, tables: list[Table], pace: float, seconds: float) -> None:
    await asyncio.gather(*(table.deploy() for table in tables))
    print(f"Beginning and deploying took {sum(server.cpu_seconds()):.0f} s of CPU.", flush=True)
    tally = Tally(counts=sum((table.tally.counts for table in tables), Counter[str]()))
    for table in tables:
        table.tally = tally
    before, ours = server.cpu_seconds(), time.process_time()
    await asyncio.gather(*(table.play(pace, seconds) for table in tables))
    spent = [now - then for now, then in zip(server.cpu_seconds(), before, strict=True)]
    spent.append(time.process_time() - ours)
    for player in (player for table in tables for player in table.players):
        player.look_away()
        player.orders.drop()
    counts, actions = tally.counts, len(tally.answered)
    print(f"{len(tables)} games, {actions} actions in {seconds:.0f} s, {counts['errors']} errors.")
    for label, times in (("Acknowledged", tally.answered), ("Seen by the opponent", tally.heard)):
        median, most, worst = (percentile(times or [0], share) for share in (0.5, 0.95, 1))
        print(f"{label}, ms: median {median:.0f}, 95th percentile {most:.0f}, worst {worst:.0f}")
    own, workers, here = (f"{1000 * each / actions:.1f}" for each in spent)
    print(f"CPU ms an action: {own} in the server, {workers} in its workers, {here} here.")
    print(
        f"Beats with no action: {counts['waiting']} for the computer, {counts['over']} in finished "
        f"games, {counts['undone']} refused. Moves refused, and replaced: {counts['refused']}."
    )
    print(f"Memory at the end: {server.megabytes():.0f} MB.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", help="ids; left out: all, and points matches")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--pace", type=float, default=2.0, help="seconds between a game's actions")
    parser.add_argument("--seconds", type=float, default=40.0, help="of timed play")
    parser.add_argument("--processes", type=int, default=1, help="of the server")
    arguments = parser.parse_args()
    with serving(arguments.processes, public=True) as server:
        tables = seated(server, wishes(arguments.games, arguments.scenarios))
        asyncio.run(measure(server, tables, arguments.pace, arguments.seconds))


if __name__ == "__main__":
    main()
