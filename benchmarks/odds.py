"""The CPU time of Dagor's exact odds and of icepool's, side by side, with nothing cached.

Dagor's time runs from the question as data, so it includes checking it and staging its models.
"""

import argparse
import gc
from collections.abc import Callable
from functools import _lru_cache_wrapper
from pathlib import Path
from statistics import geometric_mean, median
from time import process_time
from typing import Any

import odds_oracle
import yaml

from dagor.battles.odds import shooting
from dagor.battles.odds.answers import odds
from dagor.games.sbg import duel

RUNS = 10


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=5, help=f"Each is {RUNS} runs of either.")
    turns = parser.parse_args().turns
    cases = yaml.safe_load(Path(__file__).with_name("odds_cases.yaml").read_bytes())
    caches = [
        each
        for each in gc.get_objects()
        if isinstance(each, _lru_cache_wrapper)
        and (each.__module__.startswith("icepool") or each.__module__ == shooting.__name__)
    ]

    def timed(work: Callable[[Any], object], question: Any) -> float:
        for cache in caches:
            cache.cache_clear()
        began = process_time()
        work(question)
        return 1000 * (process_time() - began)

    print(f"The engine is {'interpreted' if duel.__file__.endswith('.py') else 'compiled'}.")
    print(f"{'Median ms':24}{'Dagor':>8}{'icepool':>9}{'Ratio':>7}")
    rows = []
    for name, case in cases.items():
        question = case["question"]
        ours, theirs = odds(question).figures, odds_oracle.answer(question)
        if any(ours[key] != theirs[key] for key in case["answer"]):
            raise SystemExit(f"{name}: the answers differ.")
        times: dict[Callable[[Any], object], list[float]] = {odds: [], odds_oracle.answer: []}
        for work in list(times) * turns:
            times[work] += [timed(work, question) for _ in range(RUNS)]
        rows.append([median(each) for each in times.values()])
        print(_line(name, *rows[-1]))
    print(_line("All", *map(sum, zip(*rows, strict=True))))
    print(f"Geometric mean of the ratios: {geometric_mean(b / a for a, b in rows):.1f}")


def _line(name: str, ours: float, theirs: float) -> str:
    return f"{name:24}{ours:8.2f}{theirs:9.2f}{theirs / ours:7.1f}"


if __name__ == "__main__":
    main()
