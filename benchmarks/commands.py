"""What each command takes from start to finish, how soon the server is ready, and long runs."""

import argparse
import os
import subprocess
import sys
import time
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

from serving import Browser, serving

QUESTION = """
kind: fight
a: {banner: true, models: [{profile: Captain of Rohan, gear: [horse], charged: true}]}
b: {models: [{profile: Orc Warrior, gear: [shield], count: 3}]}
"""
COMMANDS = """
--help
odds question.yaml
list scenarios
play defence-of-osgiliath --seed 1
play the-battle-of-pelennor-fields --seed 1 --save pelennor.json.gz
army export rohan.yaml --out rohan.txt
army import rohan.txt --out imported.yaml
army print imported.yaml
company new minas-tirith --example --out watch.yaml
company print watch.yaml --out watch.pdf
company career minas-tirith --games 30 --seed 1
campaign map --save map.pdf
"""
SMALL = "death-of-gothmog"
SETTLING = 8.0  # seconds, in which a new server warms itself and its worker


@dataclass
class Cost:
    seconds: float
    cpu_seconds: float
    megabytes: float
    """The most that any one of its processes held."""

    def row(self, label: str) -> str:
        return f"| {label} | {self.seconds:.2f} | {self.cpu_seconds:.2f} | {self.megabytes:.0f} |"


def cost_of(command: str, folder: str) -> Cost:
    if sys.platform == "win32":
        sys.exit("This benchmark reads what a process used, which needs Linux or macOS.")
    began, words = time.perf_counter(), [sys.executable, "-m", "dagor", *command.split()]
    with subprocess.Popen(words, cwd=folder, stdout=subprocess.DEVNULL) as run:
        _, status, used = os.wait4(run.pid, 0)
    if status:
        raise RuntimeError(f"dagor {command} failed.")
    return Cost(time.perf_counter() - began, used.ru_utime + used.ru_stime, used.ru_maxrss / 1e3)


def commands(folder: str) -> None:
    army = files("dagor") / "armies" / "example_armies" / "rohan.yaml"
    Path(folder, "rohan.yaml").write_bytes(army.read_bytes())
    Path(folder, "question.yaml").write_text(QUESTION)
    for command in COMMANDS.strip().splitlines():
        print(cost_of(command, folder).row(f"`{command}`"), flush=True)


def server(folder: str) -> None:
    for start in ("with a new data folder", "again"):
        began = time.perf_counter()
        with serving(data=folder) as served:
            browser = Browser(served.port, "/healthz")
            seconds, cpu_seconds = time.perf_counter() - began, served.cpu_seconds()[0]
            browser.call("/")
            time.sleep(SETTLING)
            cost = Cost(seconds, cpu_seconds, served.megabytes())
        print(cost.row(f"`serve`, {start}, until it answers"), flush=True)


def long_runs(folder: str, games: int) -> None:
    costs = []
    for count, workers in ((games // 100, 1), (games, 1), (games, 2)):
        command = f"simulate {SMALL} --games {count} --workers {workers} --seed 1"
        costs.append(cost_of(command, folder))
        print(costs[-1].row(f"`{command}`"), flush=True)
    print(f"\nTwo workers are {costs[1].seconds / costs[2].seconds:.2f} times as quick as one.")


def main() -> None:
    parts = ["commands", "server", "long-runs"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts, action="append", help="may be repeated")
    parser.add_argument("--games", type=int, default=100_000, help="of a long run")
    arguments = parser.parse_args()
    wanted = arguments.only or parts
    print("| `dagor` | Seconds | CPU seconds | MB |\n|---|--:|--:|--:|")
    with TemporaryDirectory() as folder:
        if "commands" in wanted:
            commands(folder)
        if "server" in wanted:
            server(str(Path(folder, "data")))
        if "long-runs" in wanted:
            long_runs(folder, arguments.games)


if __name__ == "__main__":
    main()
