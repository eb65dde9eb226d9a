"""`dagor play`."""

from pathlib import Path
from typing import Annotated

from typer import Option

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
    Seed,
)
from dagor.cli.output import counted, print_result, print_table

_KEYS = "winner reason turns model_turns digest"


def play(
    name: ScenarioName,
    bots: Bots = "quick",
    seed: Seed = None,
    save: Annotated[
        Path | None,
        Option(metavar="FILE", help="Write the whole battle here, to import and watch later."),
    ] = None,
    armies: Armies = None,
    board: Board = None,
    board_seed: BoardSeed = None,
    board_size: BoardSize = None,
    packs: Packs = None,
    as_json: Json = False,
) -> None:
    """Let bots fight one battle."""
    from dagor.battles import playing
    from dagor.battles.luck import Luck
    from dagor.games.sbg.text.grammar import does

    match = arranged(name, bots, seed, armies, board, board_seed, board_size, packs)
    scenario = match.scenario
    outcome = playing.play(scenario, bots=match.bots, seed=match.seed, save=save)
    if as_json:
        print_result(outcome, _KEYS, outcome.seed if seed is None else None)
        return
    sides = scenario.spec.sides
    verdict = next(
        (does(side.name, "wins") for side in sides if side.id == outcome.winner), "A draw"
    )
    print(f"{scenario.spec.name}, seed {outcome.seed}")
    print(f"{verdict} after {counted(outcome.turns, 'turn')}. {outcome.reason}\n")
    rows = []
    for side, bot, told in zip(sides, outcome.bots, outcome.report.sides, strict=True):
        luck = Luck(told.faces or ())
        best = max(outcome.report.army(side.id), key=lambda model: model.kills)
        dice = f"{luck.count}, averaging {luck.mean:.2f}" if luck.count else "None"
        deadliest = f"{best.name}: {best.kills} slain" if best.kills else "None"
        rows.append([side.name, bot, side.models, outcome.losses[side.id], deadliest, dice])
    print_table(["Side", "Bot", ">Models", ">Lost", "Deadliest", "Dice"], rows)
    if save is not None:
        print(f"\nSaved in {save}")
