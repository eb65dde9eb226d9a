"""How long a points match takes to set up on each kind of board, and through each interface."""

import argparse
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from statistics import median

from serving import Browser, serving

import dagor
from dagor.battles.match import arrange
from dagor.battles.tally import COMPILED
from dagor.bots.atlas import atlases
from dagor.content.boards import KINDS, generate
from dagor.content.scenarios import Scenario
from dagor.games.sbg.table import Table

SCENARIO = "pitched-battle"
ARMIES = ["minas-tirith", "mordor"]
SEEDS = range(3)


def seconds(work: Callable[[], object], clock: Callable[[], float] = time.process_time) -> float:
    start = clock()
    work()
    return clock() - start


def set_up(kind: str, seed: int) -> list[float]:
    """The board alone, the whole scenario, and then the bots' atlas for each size of base."""
    order = partial(arrange, SCENARIO, "quick", seed, armies=ARMIES, board=kind)
    scenario = order().scenario
    assert isinstance(scenario, Scenario)
    setup = scenario.setup
    walkers = [model for army in Table(setup).armies for model in army]
    return [
        seconds(partial(generate, kind, seed)),
        seconds(order),
        seconds(lambda: [atlases(setup).of(model) for model in walkers]),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20)
    games = parser.parse_args().games
    print(f"{'Compiled' if COMPILED else 'Interpreted'}. CPU seconds, the median of three boards:")
    print(f"{'':12}{'Board':>10}{'Scenario':>10}{'Atlases':>10}")
    for kind in KINDS.all():
        columns = zip(*(set_up(kind.id, seed) for seed in SEEDS), strict=True)
        print(f"{kind.id:12}" + "".join(f"{median(each):10.2f}" for each in columns))

    print("Seconds by the clock, on an open field:")
    elapsed = partial(seconds, clock=time.perf_counter)
    python = partial(dagor.simulate, SCENARIO, games, seed=1, workers=1, armies=ARMIES)
    print(f"dagor.simulate, {games} games: {elapsed(python):.2f}")
    options = f"--games {games} --seed 1 --workers 1 --army {ARMIES[0]} --army {ARMIES[1]}"
    command = [sys.executable, "-m", "dagor", "simulate", SCENARIO, *options.split()]
    shell = partial(subprocess.run, command, check=True, capture_output=True)
    print(f"dagor simulate, {games} games: {elapsed(shell):.2f}")
    with serving() as server:
        browser = Browser(server.port)
        for path, more in (
            ("/api/matches/preview", {}),
            ("/api/games", {"side": "attacker", "opponent": "quick"}),
            ("/api/companion", {"side": "attacker"}),
        ):
            boards = ({"kind": "open-field", "seed": seed} for seed in SEEDS)
            wishes = ({"scenario": SCENARIO, "armies": ARMIES, "board": b} | more for b in boards)
            taken = median(elapsed(partial(browser.call, path, wish)) for wish in wishes)
            print(f"POST {path}: {taken:.2f}")


if __name__ == "__main__":
    main()
