"""How each side scores in each scenario: quick against quick, and each bot against random.

With `--bot`, how that bot scores against quick in the scenarios that are about even.
"""

import argparse

from deep_ladder import ladder

from dagor.battles.simulation import simulate
from dagor.battles.tally import Tally
from dagor.content.scenarios import load_scenario, scenario_specs

HEADINGS = (
    "Scenario",
    "Good, quick v quick",
    "At turn limit",
    "Good, random v random",
    "Quick as Good v random",
    "Quick as Evil v random",
)


def score(tally: Tally, side: int) -> str:
    """A side's share of the games, with a draw as half."""
    return f"{(tally.wins[tally.sides[side]] + tally.draws / 2) / tally.games:.0%}"


def row(name: str, games: int, random_games: int, seed: int) -> list[str]:
    scenario = load_scenario(name)
    mirror = simulate(scenario, games, seed=seed)
    aimless, as_good, as_evil = (
        simulate(scenario, random_games, seed=seed, bots=bots)
        for bots in (["random", "random"], ["quick", "random"], ["random", "quick"])
    )
    capped = f"{mirror.turn_capped / games:.1%}"
    scores = [score(aimless, 0), score(as_good, 0), score(as_evil, 1)]
    return [scenario.spec.name, score(mirror, 0), capped, *scores]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", help="all of them if none is named")
    parser.add_argument("--games", type=int, default=200, help="of quick against quick")
    parser.add_argument("--random-games", type=int, default=20, help="of each other pairing")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--bot", help="such as deep")
    parser.add_argument("--bot-games", type=int, default=12, help="of that bot in each scenario")
    arguments = parser.parse_args()
    if arguments.bot:
        ladder(arguments.bot, arguments.scenarios, arguments.bot_games, arguments.seed)
        return
    print(f"| {' | '.join(HEADINGS)} |\n|{'---|' * len(HEADINGS)}")
    for name in arguments.scenarios or [spec.id for spec in scenario_specs()]:
        cells = row(name, arguments.games, arguments.random_games, arguments.seed)
        print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
