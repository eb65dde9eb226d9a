"""A study's result. It holds all that its reports need, so that no rule is run to show it."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from statistics import fmean, median

from pydantic import BaseModel

from dagor.core.actions import NOBODY
from dagor.games.sbg.text.grammar import does
from dagor.lab import estimates
from dagor.lab.balancing import Balance
from dagor.lab.briefs import Kind, Variant
from dagor.lab.casts import Cast, Troop
from dagor.lab.estimates import Estimate
from dagor.lab.findings import Findings, counts_in, key_of

CAVEAT = (
    "These are bots' results. People play differently, so take them as a hint of how a scenario "
    "leans, and not as a forecast of your game."
)


@dataclass(frozen=True)
class Toll:
    """What becomes of one troop, as means a game."""

    troop: Troop
    fell: float
    fled: float
    kills: float
    """Of enemies."""
    bane: str
    """The kind of model that slew most of them, if any did."""


@dataclass(frozen=True)
class Highlight:
    title: str
    game: int
    """From 0. People are shown it from 1."""


class Series(BaseModel):
    """One variant's games."""

    label: str
    variant: Variant
    seed: int
    cast: Cast
    found: Findings

    @property
    def games(self) -> int:
        return self.found.games

    def result_name(self, winner: int) -> str:
        return "Draw" if winner == NOBODY else does(self.cast.sides[winner].name, "wins")

    def side_name(self, side: int) -> str:
        return self.cast.sides[side].name if side < len(self.cast.sides) else "Neither side"

    def rates(self) -> dict[int, Estimate]:
        """Of each side's wins, and last of draws, as `NOBODY`'s."""
        winners = (*range(len(self.cast.sides)), NOBODY)
        return {w: estimates.share(self.found.winners.count(w), self.games) for w in winners}

    def endings(self) -> list[tuple[int, str, int]]:
        """Each winner and reason with its number of games, the commonest first."""
        counted = Counter(zip(self.found.winners, self.found.reasons, strict=True))
        return [(winner, reason, games) for (winner, reason), games in counted.most_common()]

    def tolls(self) -> list[Toll]:
        troops, games = self.cast.troops, self.games
        slayers: list[Counter[str]] = [Counter() for _ in troops]
        kills: Counter[int] = Counter()
        for victim, killer, count in counts_in(self.found.slain):
            slayers[victim]["" if killer == NOBODY else troops[killer].kind] += count
            if killer != NOBODY and troops[killer].side != troops[victim].side:
                kills[killer] += count
        tolls = []
        for at, (troop, by) in enumerate(zip(troops, slayers, strict=True)):
            bane = next((kind for kind, _ in by.most_common() if kind), "")
            means = by.total() / games, self.found.fled[key_of(at)] / games, kills[at] / games
            if troop.models or any(means):
                tolls.append(Toll(troop, *means, bane))
        return tolls

    def highlights(self) -> list[Highlight]:
        """A typical game and the extreme ones. None is listed twice."""
        found, games = self.found, range(self.games)
        fallen = [sum(losses) for losses in found.losses]
        commonest = Counter(found.winners).most_common(1)[0][0]
        usual = [game for game in games if found.winners[game] == commonest]
        columns = [found.turns, *zip(*found.losses, strict=True)]
        middles = [median(column[game] for game in usual) for column in columns]
        scales = [max(fmean(column), 1) for column in columns]

        def oddity(game: int) -> float:
            parts = zip(columns, middles, scales, strict=True)
            return sum(abs(column[game] - middle) / scale for column, middle, scale in parts)

        picks = {min(usual, key=oddity): "Typical"}
        for side, army in enumerate(self.cast.sides):
            if won := [game for game in games if found.winners[game] == side]:
                leads = {game: fallen[game] - 2 * found.losses[game][side] for game in won}
                picks.setdefault(max(won, key=leads.__getitem__), f"Best win for {army.name}")
        picks.setdefault(min(games, key=lambda g: (found.turns[g], fallen[g])), "Shortest")
        picks.setdefault(max(games, key=lambda g: (found.turns[g], fallen[g])), "Longest")
        picks.setdefault(max(games, key=fallen.__getitem__), "Bloodiest")
        return [Highlight(title, game) for game, title in picks.items()]


class Result(BaseModel):
    kind: Kind
    series: list[Series]
    """One; or two on the same seeds, with as many games each."""
    balance: Balance | None = None
    fought: int
    """Every game, those of a search included."""
    cpu_seconds: float

    @property
    def title(self) -> str:
        return title_for(self.kind, [each.cast.name for each in self.series])

    def shifts(self) -> dict[int, Estimate]:
        """How each of `Series.rates` changes from the first series to the second."""
        before, after = (each.found.winners for each in self.series)
        return {
            winner: estimates.paired_shift(
                [each == winner for each in before], [each == winner for each in after]
            )
            for winner in self.series[0].rates()
        }

    def shift_in_turns(self) -> Estimate | None:
        before, after = (each.found.turns for each in self.series)
        if len(before) < estimates.FEWEST_FOR_A_MEAN:
            return None
        return estimates.mean([b - a for a, b in zip(before, after, strict=True)])


def title_for(kind: Kind, names: list[str]) -> str:
    if kind == "compare":
        return f"Comparing {' with '.join(names)}" if len(set(names)) > 1 else f"{names[0]}, twice"
    return f"Balancing {names[0]}" if kind == "balance" else names[0]
