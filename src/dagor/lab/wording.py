"""A result in sentences and tables, for the terminal and the report alike."""

from __future__ import annotations

from typing import NamedTuple

from dagor.core.actions import NOBODY
from dagor.games.sbg.text.grammar import does
from dagor.games.sbg.text.wording import counted
from dagor.lab import estimates
from dagor.lab.balancing import Balance
from dagor.lab.estimates import Estimate
from dagor.lab.results import Result, Series

_MOST_ENDINGS = 8
_MINUS = "\N{MINUS SIGN}"


class Table(NamedTuple):
    headings: list[str]
    """One that begins with `>` is that of a column aligned to the right."""
    rows: list[list[str]]


def span(estimate: Estimate) -> str:
    return f"{estimate.low:.1%} to {estimate.high:.1%}"


def _signed(number: float) -> str:
    return f"{round(number, 1) + 0.0:+.1f}".replace("-", _MINUS)


def terms(result: Result) -> str:
    first, each = result.series[0], " of each" if len(result.series) > 1 else ""
    bots = dict.fromkeys(" against ".join(series.variant.bots) for series in result.series)
    return f"{counted(first.games, 'game')}{each} from seed {first.seed}, {' and '.join(bots)}."


def headline(result: Result) -> list[str]:
    """What was found, the chief sentence first."""
    if result.balance is not None:
        return _balanced(result, result.balance)
    return _compared(result) if len(result.series) > 1 else _studied(result.series[0])


def _studied(series: Series) -> list[str]:
    rates, sides = series.rates(), series.cast.sides
    first, second = sorted(range(len(sides)), key=lambda side: -rates[side].value)[:2]
    wins = [series.found.winners.count(side) for side in (first, second)]
    clear = sum(wins) and estimates.share(wins[0], sum(wins)).low > 0.5
    shares = [f"{does(side.name, 'wins')} {rates[at].value:.1%}" for at, side in enumerate(sides)]
    chief = (
        f"{does(sides[first].name, 'is')} favoured."
        if clear
        else "These games favour no side clearly."
    )
    return [
        "Most games are drawn." if _is_drawish(series) else chief,
        f"{', '.join(shares)}, and {rates[NOBODY].value:.1%} are drawn.",
    ]


def _is_drawish(series: Series) -> bool:
    return series.rates()[NOBODY].value > 0.5


def _compared(result: Result) -> list[str]:
    shifts, (first, _) = result.shifts(), result.series
    winner = max(shifts, key=lambda each: (round(abs(shifts[each].value), 9), -abs(each)))
    shift = shifts[winner]
    if not shift.is_clear_of_nought:
        return ["These games show no clear difference in who wins."]
    who = "Draws come" if winner == NOBODY else first.result_name(winner)
    return [
        f"{who} {'more' if shift.value > 0 else 'less'} often in B.",
        f"The change is {_signed(100 * shift.value)} percentage points (95% interval "
        f"{_signed(100 * shift.low)} to {_signed(100 * shift.high)}).",
    ]


def _balanced(result: Result, balance: Balance) -> list[str]:
    name = result.series[0].cast.sides[balance.weaker].name
    scores = [estimates.score(each.found.scores(balance.weaker)) for each in result.series]
    stands = f"{name} scores {scores[-1].value:.1%} ({span(scores[-1])})"
    rule = f"A draw is half a win, and {50 - balance.margin}% to {50 + balance.margin}% is even."
    drawn = ", but most games are drawn" if _is_drawish(result.series[-1]) else ""
    if balance.verdict == "already-even":
        return [f"It is near even as it stands{drawn}.", f"{stands}. {rule}"]
    if balance.verdict == "nothing":
        return [
            "No change of numbers was found that helps.",
            f"{stands}. Try other special rules or conditions of victory, and compare the two.",
        ]
    lead = "" if balance.verdict == "balanced" else "Not even, but the nearest found: "
    tries = balance.confirmations
    return [
        f"{lead}{balance.words}",
        f"That is a change of {counted(balance.points, 'point')}. In games that the search never "
        f"saw, {stands}, and without the change {scores[0].value:.1%}{drawn}. {rule}"
        + (
            f" It is the best of {tries} changes, each tried on a seed of its own."
            if tries > 1
            else ""
        ),
    ]


def remarks(series: Series) -> list[str]:
    capped, shown = series.found.turn_capped, series.cast.not_enforced
    return [
        *([f"The house limit on turns ended {counted(capped, 'game')}."] if capped else []),
        *([f"Not enforced: {'; '.join(shown)}."] if shown else []),
    ]


def rates(series: Series) -> Table:
    rows = [
        [series.result_name(w), f"{series.found.winners.count(w):,}", f"{r.value:.1%}", span(r)]
        for w, r in series.rates().items()
    ]
    return Table(["Result", ">Games", ">Share", ">95% interval"], rows)


def shifts(result: Result) -> Table:
    first, second = result.series
    before, after = first.rates(), second.rates()

    def cells(shift: Estimate, scale: int) -> list[str]:
        value, low, high = (_signed(scale * each) for each in shift)
        return [value, f"{low} to {high}"]

    rows = [
        [
            " / ".join(dict.fromkeys(each.result_name(winner) for each in result.series)),
            *(f"{each[winner].value:.1%}" for each in (before, after)),
            *cells(shift, 100),
        ]
        for winner, shift in result.shifts().items()
    ]
    if turns := result.shift_in_turns():
        means = (f"{sum(each.found.turns) / each.games:.1f}" for each in result.series)
        rows.append(["Turns", *means, *cells(turns, 1)])
    return Table(
        ["Result", f">{first.label}", f">{second.label}", ">Change", ">95% interval"], rows
    )


def length(series: Series) -> str:
    turns = sorted(series.found.turns)
    low, high = turns[len(turns) // 20], turns[-1 - len(turns) // 20]
    if turns[0] == turns[-1]:
        return f"Every game lasts {counted(low, 'turn')}."
    usual = f"{low} to {high}" if low < high else f"exactly {low}"
    return (
        f"Games last {sum(turns) / len(turns):.1f} turns on average, and at least nine in ten last "
        f"{usual}. The shortest took {turns[0]} and the longest {turns[-1]}."
    )


def endings(series: Series) -> Table:
    found = series.endings()
    rows = [
        [series.result_name(winner), reason, f"{games / series.games:.1%}"]
        for winner, reason, games in found[:_MOST_ENDINGS]
    ]
    if rest := sum(games for _, _, games in found[_MOST_ENDINGS:]):
        rows.append(["Others", "", f"{rest / series.games:.1%}"])
    return Table(["Result", "Reason", ">Share"], rows)


def tolls(series: Series) -> dict[int, Table]:
    """For each side."""
    tables: dict[int, Table] = {}
    for toll in series.tolls():
        side, means = toll.troop.side, (toll.fell, toll.fled, toll.kills)
        headings = [series.side_name(side), ">Models", ">Fell", ">Fled", ">Kills", "Most slain by"]
        tables.setdefault(side, Table(headings, [])).rows.append(
            [toll.troop.name, str(toll.troop.models), *(f"{n:.2f}" for n in means), toll.bane]
        )
    return dict(sorted(tables.items()))


def highlights(series: Series) -> Table:
    found = series.found
    rows = [
        [
            each.title,
            str(each.game + 1),
            series.result_name(found.winners[each.game]),
            str(found.turns[each.game]),
            " : ".join(map(str, found.losses[each.game])),
        ]
        for each in series.highlights()
    ]
    return Table(["Game", ">Number", "Result", ">Turns", ">Losses"], rows)


def probes(result: Result, balance: Balance) -> Table:
    name = result.series[0].cast.sides[balance.weaker].name
    rows = [
        [
            probe.words + (" Too many draws." if probe.spoilt else ""),
            str(probe.points),
            str(probe.games),
            f"{probe.score.value:.0%}",
        ]
        for probe in sorted(balance.probes, key=lambda each: each.points)
    ]
    return Table(["Change", ">Points", ">Games", f">Score of {name}"], rows)
