"""What the lab is asked: to study a scenario, to compare two, or to balance one."""

from __future__ import annotations

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from pydantic import BaseModel

from dagor.battles.match import Match
from dagor.battles.rulesets import scenario_in
from dagor.battles.shapes import AnyScenario
from dagor.content.files import Source
from dagor.content.names import Catalogue
from dagor.content.scenarios import Scenario
from dagor.core.errors import BadInput

Kind = Literal["study", "compare", "balance"]
MOST_GAMES = 100_000
FEWEST_TO_BALANCE = 50
USUAL_GAMES = 1000
USUAL_MARGIN = 5
WIDEST_MARGIN = 25
_GAMES_TO_BALANCE = 8
"""As a multiple of those asked for, roughly."""


class Variant(BaseModel):
    document: str
    """A scenario's, as JSON text."""
    bots: tuple[str, ...]

    @property
    def scenario(self) -> AnyScenario:
        return _built(self.document)


class Brief(BaseModel):
    """All that decides a study's result. Make one with `brief_for`."""

    kind: Kind
    variants: list[Variant]
    games: int
    """Of each variant."""
    seed: int
    margin: int
    """A score within so many points of 50% is near even."""
    only: int | None
    """The one side that balancing may change."""
    heroes: bool
    """Whether balancing may take heroes away."""

    @property
    def games_in_all(self) -> int:
        return self.games * (_GAMES_TO_BALANCE if self.kind == "balance" else len(self.variants))


def brief_for(
    kind: Kind,
    matches: Sequence[Match],
    games: int = USUAL_GAMES,
    margin: int = USUAL_MARGIN,
    only: str | None = None,
    heroes: bool = False,
) -> Brief:
    """The seed is the first match's. Raises `BadInput` for what cannot be done."""
    if len(matches) != (2 if kind == "compare" else 1):
        raise BadInput("A comparison is of two scenarios, and any other study of one.")
    fewest = FEWEST_TO_BALANCE if kind == "balance" else 1
    if not fewest <= games <= MOST_GAMES:
        raise BadInput(f"The number of games must be from {fewest} to {MOST_GAMES:,}, not {games}.")
    if not 1 <= margin <= WIDEST_MARGIN:
        raise BadInput(f"The margin must be from 1 to {WIDEST_MARGIN}, not {margin}.")
    first, last = matches[0].scenario, matches[-1].scenario
    sides = first.spec.sides
    if len(sides) != len(last.spec.sides):
        raise BadInput(
            f"{first.spec.name} has {len(sides)} sides and {last.spec.name} has "
            f"{len(last.spec.sides)}, so they cannot be compared side by side."
        )
    if kind == "balance" and not (isinstance(first, Scenario) and len(sides) == 2):
        raise BadInput(
            f"{first.spec.name} can be studied and compared, but only a battle of the Strategy "
            "Battle Game between two sides can be balanced."
        )
    return Brief(
        kind=kind,
        variants=[Variant(document=text_of(each.scenario), bots=each.bots) for each in matches],
        games=games,
        seed=matches[0].seed,
        margin=margin,
        only=None if only is None else list(sides).index(Catalogue("side", sides).find(only)),
        heroes=heroes,
    )


def text_of(scenario: AnyScenario) -> str:
    return json.dumps(scenario.document())


@lru_cache(maxsize=4)
def _built(document: str) -> AnyScenario:
    return scenario_in(Source("The scenario", json.loads(document)))
