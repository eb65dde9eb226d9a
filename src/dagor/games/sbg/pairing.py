"""Splitting touching enemies into as many fights as possible, each one against one or many.

Contacts are `links`, a flat list `[a, b, a, b, ...]`. Links are cut until every group is a star.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from librt.vecs import vec
from mypy_extensions import i64

from dagor.core.actions import NOBODY, Action
from dagor.core.errors import Illegal
from dagor.games.sbg.model import Model
from dagor.games.sbg.steps import BattleDecision, BattleStep, expect
from dagor.games.sbg.table import Fight, Table

if TYPE_CHECKING:
    from dagor.games.sbg.battle import Battle


@final
class PairFights(BattleStep):
    """Pair every Engaged model that has no fight, reopening the fights of those it touches."""

    def run(self, game: Battle) -> None:
        table = game.table
        if table.fights:
            _reopen(table)
        paired = _contacts(
            [each for fight in table.fights for each in fight.fighters], len(table.models)
        )
        links: list[int] = []
        loose: list[Model] = []
        for force in table.forces:
            for model in force:
                if model.engaged and not paired[model.id]:
                    loose.append(model)
                    for enemy in _linked(table, model):
                        if not paired[enemy.id]:
                            links.append(model.id)
                            links.append(enemy.id)
        contacts = _contacts(links, len(table.models))
        for model in loose:
            model.engaged = contacts[model.id] > 0
        _split(game, links)


def _linked(table: Table, model: Model) -> list[Model]:
    """The Engaged enemies that a model is in contact with; each pair is found from one end."""
    found = []
    if model.side + 1 < len(table.forces):
        for enemy in table.enemies_touching(model):
            if (
                enemy.engaged
                and enemy.side > model.side
                and enemy.across != model.id
                and model.across != enemy.id
            ):
                found.append(enemy)
    if model.across != NOBODY and table.models[model.across].engaged:
        found.append(table.models[model.across])
    return found


def _reopen(table: Table) -> None:
    for force in table.forces:
        for model in force:
            if model.engaged and table.fight_of(model) is None:
                met = [enemy.id for enemy in table.enemies_touching(model)] + [model.across]
                table.fights = [
                    fight
                    for fight in table.fights
                    if not any(each in met for each in fight.fighters)
                ]


@final
class SplitFight(BattleDecision):
    """The side with Priority keeps two touching enemies apart: `split` (model, target)."""

    def __init__(self, side: int, links: list[int], cuts: list[int]) -> None:
        self.side = side
        self.links = links
        self.cuts = cuts

    @property
    def topic(self) -> str:
        return "pairing"

    def options(self, table: Table) -> list[Action]:
        return [Action("split", self.links[cut], self.links[cut + 1]) for cut in self.cuts]

    def answer(self, game: Battle, action: Action) -> None:
        expect(action, "Pairing", ("split",))
        for cut in self.cuts:
            if sorted(self.links[cut : cut + 2]) == sorted([action.model, action.target]):
                _split(game, _cut(game.table, self.links, cut))
                return
        raise Illegal("Pairing", "Everyone must fight, in as many separate fights as possible.")


def _split(battle: Battle, links: list[int]) -> None:
    table = battle.table
    while True:
        cuts = _three_way_cuts(table, links) or _cuts(links, len(table.models))
        if len(cuts) != 1:
            break
        links = _cut(table, links, cuts[0])
    if cuts:
        battle.push(SplitFight(table.order[0], links, cuts))
        return
    _form_fights(table, links)
    if battle.listening and table.fights:
        battle.emit("paired", {"fights": [list(fight.fighters) for fight in table.fights]})


def _cut(table: Table, links: list[int], cut: int) -> list[int]:
    """Only with three sides can a cut leave a model with no fight."""
    rest = _without(links, cut)
    for model in links[cut : cut + 2]:
        table.models[model].engaged = model in rest
    return rest


def _without(links: list[int], cut: int) -> list[int]:
    return links[:cut] + links[cut + 2 :]


def _contacts(links: list[int], models: int) -> vec[i64]:
    counts = vec[i64]([0] * models)
    for model in links:
        counts[model] += 1
    return counts


def _three_way_cuts(table: Table, links: list[int]) -> list[int]:
    """The links of the first model that touches two enemy sides: a fight holds only two."""
    if len(table.forces) > 2:
        for model in links:
            places = [place for place, other in enumerate(links) if other == model]
            if len({table.models[links[place ^ 1]].side for place in places}) > 1:
                return [place & ~1 for place in places]
    return []


def _cuts(links: list[int], models: int) -> list[int]:
    """In the first group that is not yet a star, the links that can go without losing a fight."""
    contacts = _contacts(links, models)
    spare = [
        at
        for at in range(0, len(links), 2)
        if contacts[links[at]] > 1 and contacts[links[at + 1]] > 1
    ]
    if len(spare) < 2:
        return spare
    places = _group(links, spare[0])
    group = [links[place + end] for place in places for end in (0, 1)]
    most = _most_fights(group, models)
    cuts = [
        place
        for index, place in enumerate(places)
        if place in spare and _most_fights(_without(group, 2 * index), models) == most
    ]
    kept = [links[place + end] for place in places if place not in cuts for end in (0, 1)]
    all_must_go = len(set(kept)) == len(set(group)) and _most_fights(kept, models) == most
    return cuts[:1] if all_must_go else cuts


def _group(links: list[int], first: int) -> list[int]:
    """The places of all links joined to one."""
    places, members, size = {first}, {links[first], links[first + 1]}, 0
    while len(places) > size:
        size = len(places)
        for at in range(0, len(links), 2):
            if links[at] in members or links[at + 1] in members:
                places.add(at)
                members.add(links[at])
                members.add(links[at + 1])
    return sorted(places)


def _most_fights(links: list[int], models: int) -> int:
    """The size of a maximum matching. Some such matching uses any model that has a link."""
    if len(links) <= 2:
        return len(links) // 2
    contacts = _contacts(links, models)
    loneliest = links[0]
    for model in links:
        if contacts[model] < contacts[loneliest]:
            loneliest = model
    most = 0
    for place, model in enumerate(links):
        if model == loneliest:
            foe = links[place ^ 1]
            rest = []
            for at in range(0, len(links), 2):
                a, b = links[at], links[at + 1]
                if a != model and a != foe and b != model and b != foe:
                    rest.append(a)
                    rest.append(b)
            most = max(most, 1 + _most_fights(rest, models))
            if 2 * most + 1 >= len(set(links)):
                break
    return most


def _form_fights(table: Table, links: list[int]) -> None:
    contacts = _contacts(links, len(table.models))
    for at in range(0, len(links), 2):
        lone, other = table.models[links[at]], table.models[links[at + 1]]
        if contacts[other.id] > 1:
            lone, other = other, lone
        fight = None
        if contacts[lone.id] > 1 and not _holds_a_barrier(table, lone, links):
            fight = table.fight_of(lone)
        if fight is None:
            sides = [side for side in table.order if side == lone.side or side == other.side]
            table.fights.append(Fight(sides, [lone.id, other.id]))
        else:
            fight.fighters.append(other.id)


def _holds_a_barrier(table: Table, model: Model, links: list[int]) -> bool:
    """Whether all of its enemies are beyond a barrier, and so come at it one at a time."""
    for place, each in enumerate(links):
        if each == model.id and table.models[links[place ^ 1]].across != model.id:
            return False
    return True
