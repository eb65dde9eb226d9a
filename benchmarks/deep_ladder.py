"""How a bot scores against quick, with seats swapped, in scenarios that are about even."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from statistics import mean, quantiles
from time import process_time

from dagor.battles.garbage import seldom_collected
from dagor.battles.match import Match
from dagor.battles.missions import missions
from dagor.battles.orders import scenario_of
from dagor.companies.book import book_of
from dagor.companies.engagements import engage
from dagor.companies.mustering import example_company
from dagor.content.library import library
from dagor.content.scenarios import Scenario, load_scenario

_TUNED_ON = (
    "fall-of-osgiliath atop-the-walls the-horse-and-the-serpent the-ride-of-the-fiefdoms "
    "the-black-gate-left-hill "
    "to-the-death domination hold-ground lords-of-battle reconnoitre the-artifact"
)
_UNSEEN = (
    "defence-of-osgiliath denethors-madness the-dead-arrive the-black-gate "
    "the-high-ground lost-in-the-fog the-champion over-the-bridge plague aftermath assassination"
)
TUNED_ON, UNSEEN = _TUNED_ON.split(), _UNSEEN.split()
COMPANIES = {True: ("minas-tirith", "isengard"), False: ("rohan", "harad")}
"""Whose example companies fight the scenarios that it was tuned on, and the others."""
MIRROR_GAMES = 100
ABOUT_80 = range(65, 105)


def scenario_called(name: str) -> Scenario:
    if name not in (plan.id for plan in missions()):
        return load_scenario(name)
    book = book_of(library())
    rosters = [example_company(book, each, seed=1).roster for each in COMPANIES[name in TUNED_ON]]
    return scenario_of(engage(rosters, 1, name, 0).order, book.library)


def result(winner: int, side: int) -> float:
    return 0.5 if winner < 0 else float(winner == side)


def duel(match: Match, game: int, side: int) -> tuple[float, Counter[tuple[int, str]]]:
    """A side's result, and the processor time that its bot took in each phase."""
    battle, bots = match.begin(game)
    thought = Counter[tuple[int, str]]()
    while (decision := battle.decision) is not None:
        moment, began = (battle.table.turn, battle.table.phase), process_time()
        action = bots[decision.side].choose(battle.view(decision.side))
        if decision.side == side:
            thought[moment] += round(1e6 * (process_time() - began))
        battle.act(decision.side, action)
    return result(battle.table.winner, side), thought


def summary(results: Sequence[float]) -> str:
    score = mean(results)
    error = 1.96 * sqrt(mean((each - score) ** 2 for each in results) / len(results))
    return f"{score:.1%} \N{PLUS-MINUS SIGN} {error:.1%} in {len(results)} games"


def ladder(bot: str, names: Sequence[str], games: int, seed: int) -> None:
    """Each roll of the dice is played from both seats."""
    print(
        f"| Scenario | Models | Unseen | First side, quick v quick | {bot} v quick |\n|{'---|' * 5}"
    )
    results: dict[str, list[float]] = {}
    moves: list[float] = []
    others: list[float] = []
    for name in names or TUNED_ON + UNSEEN:
        scenario, scores = scenario_called(name), []
        mirror, models = Match(scenario, ("quick", "quick"), seed), len(scenario.setup.kits)
        with seldom_collected():
            even = mean(result(mirror.fight(n).table.winner, 0) for n in range(MIRROR_GAMES))
            for game in range(games if 0.25 <= even <= 0.75 else 0):
                side = game % 2
                match = Match(scenario, ("quick", bot) if side else (bot, "quick"), seed)
                score, thought = duel(match, game // 2, side)
                scores.append(score)
                for (_, phase), taken in thought.items() if models in ABOUT_80 else []:
                    (moves if phase == "move" else others).append(taken / 1e6)
        unseen = name not in TUNED_ON
        for group in ("All", "Unseen" if unseen else "Tuned on", scenario.spec.book):
            results.setdefault(group, []).extend(scores)
        told = f"{mean(scores):.0%}" if scores else "Left out"
        cells = [
            scenario.spec.name.partition(": Company")[0],
            str(models),
            "Yes" * unseen,
            f"{even:.0%}",
            told,
        ]
        print(f"| {' | '.join(cells)} |", flush=True)
    print(*(f"{group}: {summary(each)}" for group, each in results.items() if each), sep="\n")
    for phase, times in (("Move", moves), ("other", others)) if moves else []:
        usual, slow = mean(times), quantiles(times, n=20)[-1]
        print(f"In {phase} phases with about 80 models: {usual:.3f} s, and 95% within {slow:.3f} s")
