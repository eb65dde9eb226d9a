"""The terms that a league's organiser sets, and the table that they make of its results."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from dagor.companies.company import Options, Record

BYE = "bye"


class Terms(Record):
    win: int = 3
    draw: int = 1
    loss: int = 0
    bye: int = 1
    bot_games_count: bool = False
    """In the standings. Every battle has its aftermath."""
    server_dice: bool = False
    """No roll of an aftermath is typed in, and no battle on screen begins with real dice."""
    turn_limit: int | None = None
    """The turn after which a battle is stopped. None for each scenario's house limit."""
    options: Options = Options()

    def points_for(self, marks: Counter[str]) -> int:
        worth = {"win": self.win, "draw": self.draw, "loss": self.loss, BYE: self.bye}
        return sum(worth[mark] * count for mark, count in marks.items())


@dataclass(frozen=True)
class Result:
    marks: Mapping[str, str]
    """`win`, `draw`, `loss` or `bye`, by company."""
    by_bots: bool = False
    """A bot commanded one of the companies."""


@dataclass(frozen=True)
class Standing:
    company: str
    place: int
    points: int
    marks: Counter[str]

    @property
    def played(self) -> int:
        return self.marks.total() - self.marks[BYE]


def standings(companies: Iterable[str], results: Iterable[Result], terms: Terms) -> list[Standing]:
    """By points and then by wins. Companies that are level share a place, in the order given."""
    marks = {company: Counter[str]() for company in companies}
    for result in results:
        if terms.bot_games_count or not result.by_bots:
            for company in marks.keys() & result.marks.keys():
                marks[company][result.marks[company]] += 1
    merit = {company: (terms.points_for(own), own["win"]) for company, own in marks.items()}
    table = [
        Standing(company, 1 + sum(other > own for other in merit.values()), own[0], marks[company])
        for company, own in merit.items()
    ]
    return sorted(table, key=lambda standing: standing.place)
