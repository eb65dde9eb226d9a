"""`dagor lab`: study a scenario, compare two, or balance one."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from inspect import Signature, signature
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option, Typer

from dagor.cli.arranging import arranged
from dagor.cli.options import (
    Armies,
    Board,
    BoardSeed,
    BoardSize,
    Bots,
    Json,
    Packs,
    ScenarioName,
    Scheduler,
    Seed,
    Workers,
)
from dagor.cli.output import print_json, print_table, progress_bar
from dagor.core.errors import BadInput

if TYPE_CHECKING:
    from dagor.battles.match import Match
    from dagor.lab.briefs import Brief
    from dagor.lab.results import Result

app = Typer(help="Let bots study, compare and balance scenarios.", no_args_is_help=True)

Out = Annotated[
    Path | None,
    Option(
        metavar="FOLDER",
        help="A new or empty folder, for the HTML report, CSV sheets, replays and scenarios.",
    ),
]


@dataclass(frozen=True)
class Terms:
    """What every command of the lab takes."""

    name: ScenarioName
    games: Annotated[
        int, Option(metavar="N", help="How many battles to fight of each variant.")
    ] = 1000
    seed: Seed = None
    bots: Bots = "quick"
    out: Out = None
    workers: Workers = None
    scheduler: Scheduler = None
    armies: Armies = None
    board: Board = None
    board_seed: BoardSeed = None
    board_size: BoardSize = None
    packs: Packs = None
    as_json: Json = False

    def match(self) -> "Match":
        ground = self.board, self.board_seed, self.board_size
        return arranged(self.name, self.bots, self.seed, self.armies, *ground, self.packs)


def _command(plan: Callable[..., "Brief"]) -> None:
    """Make a command that takes the `Terms` and a plan's own options, and carries the plan out."""
    shared = signature(Terms).parameters
    parameters = [*shared.values(), *list(signature(plan).parameters.values())[1:]]

    def run(**given: Any) -> None:
        terms = Terms(**{name: given.pop(name) for name in shared})
        _carry_out(plan(terms, **given), terms)

    run.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
    app.command(plan.__name__, help=plan.__doc__)(run)


@_command
def study(terms: Terms) -> "Brief":
    """Who wins, how long it takes, who dies and who kills, and where."""
    from dagor.lab.briefs import brief_for

    return brief_for("study", [terms.match()], terms.games)


@_command
def compare(
    terms: Terms,
    other: Annotated[
        str | None, Argument(metavar="[OTHER]", help="The second. Left out: the first again.")
    ] = None,
    other_bots: Annotated[str | None, Option(metavar="A,B", help="For the second.")] = None,
    other_armies: Annotated[
        list[str] | None, Option("--other-army", metavar="ARMY", help="For the second.")
    ] = None,
    other_packs: Annotated[
        list[Path] | None,
        Option("--other-pack", metavar="FILE", help="For the second, besides any --pack."),
    ] = None,
) -> "Brief":
    """Fight two variants on the same seeds, and see what changes."""
    from dagor.lab.briefs import brief_for

    if not (other or other_bots or other_armies or other_packs):
        raise BadInput(
            "Name a second scenario, or give --other-army, --other-bots or --other-pack."
        )
    first = terms.match()
    second = replace(
        terms,
        name=other or terms.name,
        bots=other_bots or terms.bots,
        seed=first.seed,
        armies=other_armies or terms.armies,
        packs=[*(terms.packs or []), *(other_packs or [])],
    )
    return brief_for("compare", [first, second.match()], terms.games)


@_command
def balance(
    terms: Terms,
    margin: Annotated[int, Option(metavar="N", help="Near even is 50% give or take so much.")] = 5,
    only: Annotated[str | None, Option(metavar="SIDE", help="Change no other side.")] = None,
    heroes: Annotated[bool, Option("--heroes", help="Heroes may be taken away too.")] = False,
) -> "Brief":
    """Search for the smallest change of forces that brings a scenario near even."""
    from dagor.lab.briefs import brief_for

    return brief_for("balance", [terms.match()], terms.games, margin, only, heroes)


def _carry_out(brief: "Brief", terms: Terms) -> None:
    from dagor.lab import exports, folders
    from dagor.lab.study import conduct

    out, as_json = terms.out, terms.as_json
    if out is not None:
        folders.prepare(out)
    with progress_bar(100, wanted=not as_json) as show:
        result = conduct(
            brief,
            workers=terms.workers,
            scheduler=terms.scheduler,
            progress=lambda s: show(int(100 * s)),
        )
    if as_json:
        print_json(exports.summary(result))
    else:
        _tell(result, brief.seed)
    if out is not None:
        folders.write(result, out)
    if not as_json:
        hint = "With --out FOLDER it also writes heat maps, replays, CSV and any new scenario."
        print(hint if out is None else f"The report is {out / folders.REPORT}.")


def _tell(result: "Result", seed: int) -> None:
    from dagor.lab import wording
    from dagor.lab.results import CAVEAT

    searched = f" The search began from seed {seed}." if result.series[0].seed != seed else ""
    print(f"{result.title}: {wording.terms(result)}{searched}\n")
    print(*wording.headline(result), "", sep="\n")
    if len(result.series) > 1:
        print_table(*wording.shifts(result))
    else:
        (series,) = result.series
        tables = wording.rates(series), wording.endings(series), *wording.tolls(series).values()
        for table in tables:
            print_table(*table)
            print()
        print(wording.length(series))
    for series in result.series:
        for remark in wording.remarks(series):
            print(f"{series.label}: {remark}" if series.label else remark)
    print(f"\n{CAVEAT}")
