"""How long the table's requests take, and a move to reach a spectator, on a real server."""

import argparse
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from math import dist
from typing import Any

from serving import Browser, Server, percentile, serving

from dagor.content.scenarios import load_scenario
from dagor.core.errors import BadInput
from dagor.games.sbg.table import MOVE

SCENARIOS = ("defence-of-osgiliath", "the-battle-of-pelennor-fields")
STRIDE = 3  # inches
MOVES = 5  # of single models, in each turn
SETTLING = 0.05  # seconds, for a spectator's request to be taken in and held


class Visit:
    """A battle against `quick` from the first side, with the milliseconds of each request."""

    def __init__(self, name: str, server: Server) -> None:
        self.player, self.spectator = Browser(server.port), Browser(server.port)
        self.process, self.cpu = server.process, Counter[str]()
        self.times: dict[str, list[float]] = defaultdict(list)
        spec = load_scenario(name).spec
        self.name = spec.name
        wish = {"scenario": spec.id, "side": spec.sides[0].id, "opponent": "quick"}
        self.path = f"/api/games/{self.player.call('/api/games', wish)['id']}"
        self.state = self.player.call(self.path)["state"]
        link = self.player.call(f"{self.path}/invitations", {"seats": []})
        self.spectator.call(f"/join/{link['token']}")

    def note(self, label: str, start: float, end: float = 0.0) -> None:
        self.times[label].append(1000 * ((end or time.perf_counter()) - start))

    def cpu_used(self) -> int:
        """Milliseconds, by the server's own process. It moves in steps, so only a mean tells."""
        return round(1000 * float(sum(self.process.cpu_times()[:2])))

    def ask(self, label: str, what: str, body: dict[str, Any]) -> Any:
        """The answer, or None if the rules refuse a command, which is not timed."""
        used, start = self.cpu_used(), time.perf_counter()
        answer = self.player.call(f"{self.path}/{what}", body)
        end, used = time.perf_counter(), self.cpu_used() - used
        if answer is not None:
            for each in [label, "Any action, acknowledged"] if what == "commands" else [label]:
                self.note(each, start, end)
                self.cpu[each] += used
        return answer

    def news(self, browser: Browser, after: int) -> Any:
        return browser.call(f"{self.path}?after={after}&wait=true")["state"]

    def do(self, label: str, **command: Any) -> bool:
        """Give a command, and wait for whatever the computer then has to play."""
        start, body = time.perf_counter(), {"revision": self.state["revision"], "command": command}
        if update := self.ask(label, "commands", body):
            self.state = update["state"]
        if self.state["due"]:
            self.state = self.news(self.player, self.state["revision"])
            self.note("From a command to the computer's first play", start)
            self.wait()
            self.note("From a command until you are wanted again", start)
        return update is not None

    def wait(self) -> None:
        while self.state["due"]:
            self.state = self.news(self.player, self.state["revision"])

    def move_watched(self, **gesture: Any) -> None:
        def watch(after: int) -> float:
            self.news(self.spectator, after)
            return time.perf_counter()

        with ThreadPoolExecutor(1) as thread:
            seen = thread.submit(watch, self.state["revision"])
            time.sleep(SETTLING)
            start = time.perf_counter()
            if self.do("Move one model, stored", kind="gesture", **gesture):
                self.note("From that move to a spectator", start, seen.result())

    def try_orders(self) -> None:
        """Preview orders towards the nearest enemy, and move the foremost model that can go."""
        prompt, figures = self.state["prompt"], self.state["models"]
        places = {each["id"]: (each["x"], each["y"]) for each in figures if each["host"] is None}
        ours = [model for model in prompt["actors"] if model in places]
        theirs = [e["id"] for e in figures if e["side"] != prompt["side"] and e["id"] in places]
        if not ours or not theirs:
            return
        for gap, first, enemy in sorted(
            min((dist(places[a], places[b]), a, b) for b in theirs) for a in ours
        ):
            (x, y), (far_x, far_y) = places[first], places[enemy]
            part = min(0.5, STRIDE / gap)
            step = {"x": x + part * (far_x - x), "y": y + part * (far_y - y)}
            if self.ask("Preview one model's move", "preview", {"models": [first], **step})["legs"]:
                break
        army = [first, *(model for model in ours if model != first)]
        charge = {"models": army, "x": far_x, "y": far_y, "target": enemy}
        self.ask("Preview the whole army's move", "preview", {"models": army, **step})
        self.ask("Preview the whole army's charge", "preview", charge)
        self.move_watched(models=[first], **step)

    def before_a_move(self) -> bool:
        """Whether the question is one to pass on, since `finish` would make the moves as well."""
        prompt = self.state["prompt"]
        passable = any(choice["closes"] for choice in prompt["choices"])
        return passable and self.state["phase"] == MOVE and prompt["mode"] != "move"

    def play(self, turns: int) -> None:
        tried = Counter[int]()
        self.wait()
        while self.state["result"] is None and self.state["turn"] <= turns:
            prompt = self.state["prompt"]
            if prompt["mode"] == "move" and tried[self.state["turn"]] < MOVES:
                tried[self.state["turn"]] += 1
                self.try_orders()
                continue
            if prompt["finish"] and not self.before_a_move():
                accepted = self.do("Play phase for me, accepted", kind="finish")
            else:
                action = next(each["action"] for each in prompt["choices"] if each["closes"])
                accepted = self.do("Done", kind="act", action=action)
            if not accepted:
                raise RuntimeError(f"{self.name} is stuck in turn {self.state['turn']}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", default=SCENARIOS, help="shipped ones")
    parser.add_argument("--turns", type=int, default=8, help="to play of each, at most")
    parser.add_argument("--processes", type=int, default=1, help="of the server")
    arguments = parser.parse_args()
    with serving(arguments.processes) as server:
        print("| Scenario | Request | Count | Median ms | 95% | Worst | Mean CPU ms |")
        print("|---|---|--:|--:|--:|--:|--:|")
        try:
            for name in arguments.scenarios:
                visit = Visit(name, server)
                visit.play(arguments.turns)
                for label, times in sorted(visit.times.items()):
                    marks = (f"{percentile(times, share):.0f}" for share in (0.5, 0.95, 1))
                    cpu = f"{visit.cpu[label] / len(times):.0f}" if label in visit.cpu else ""
                    figures = " | ".join([str(len(times)), *marks, cpu])
                    print(f"| {visit.name} | {label} | {figures} |", flush=True)
        except BadInput as error:
            parser.error(str(error))


if __name__ == "__main__":
    main()
