"""How `deep` pairs and orders the fights, and what it gives for Might in them."""

from __future__ import annotations

from collections import Counter

from dagor.bots.deep import room
from dagor.bots.deep.duels import Band, Fighters, odds, worth
from dagor.bots.goals import Goals
from dagor.core.actions import NOBODY, Action
from dagor.games.sbg.duel import OfferDuelMight, best_fight, best_score, useful_might
from dagor.games.sbg.model import Model
from dagor.games.sbg.pairing import SplitFight
from dagor.games.sbg.rolls import OfferMight
from dagor.games.sbg.steps import PASS
from dagor.games.sbg.table import Fight, Table
from dagor.games.sbg.tactics import current_fight, duellists, team

_MIGHT = 1.15
"""What a point is worth for later, beside a plain warrior at about 1.5."""

Link = tuple[int, int]


def split(table: Table, goals: Goals, decision: SplitFight) -> Action:
    """The cut after which the fights are worth most, if any more cuts are as good."""
    fighters, ends = Fighters(table, goals), decision.links
    links = list(zip(ends[::2], ends[1::2], strict=True))
    joined, size = set(links[decision.cuts[0] // 2]), 0
    while len(joined) > size:
        size = len(joined)
        joined.update(end for link in links if joined.intersection(link) for end in link)

    def after(option: Action) -> float:
        left = [
            link for link in links if link[0] in joined and link != (option.model, option.target)
        ]
        total = 0.0
        for group in _stars(left):
            models = [table.models[each] for each in group]
            ours = fighters.band([m for m in models if m.side == goals.side])
            total += worth(ours, fighters.band([m for m in models if m.side != goals.side]))
        return total

    return max(decision.options(table), key=after)


def _stars(links: list[Link]) -> list[list[int]]:
    contacts = Counter(end for link in links for end in link)
    kept = []
    for one, other in links:
        if contacts[one] > 1 and contacts[other] > 1:
            contacts.subtract((one, other))
        else:
            kept.append((one, other))
    stars: dict[int, list[int]] = {}
    for link in kept:
        middle, point = sorted(link, key=lambda end: -contacts[end])
        stars.setdefault(middle, [middle]).append(point)
    return list(stars.values())


def next_fight(table: Table, goals: Goals) -> Action:
    """Each fight makes room, so first those where they are Trapped, and last where we are."""
    fighters = Fighters(table, goals)

    def urgency(fight: Fight) -> float:
        ours, theirs = _sides(table, fight, goals.side)
        caught, penned = _is_caught(table, theirs, ours), _is_caught(table, ours, theirs)
        if not (caught or penned):
            return 0.0
        bands = fighters.band(ours), fighters.band(theirs)
        return worth(*bands, caught, penned) - worth(*bands)

    return Action("fight", max(table.fights, key=urgency).fighters[0])


def _sides(table: Table, fight: Fight, side: int) -> tuple[list[Model], list[Model]]:
    models = [table.models[each] for each in fight.fighters if table.models[each].on_table]
    return [m for m in models if m.side == side], [m for m in models if m.side != side]


def _is_caught(table: Table, models: list[Model], by: list[Model]) -> bool:
    return any(room.is_trapped(table, model, by) for model in models)


def _band(table: Table, fighters: Fighters, fight: Fight, side: int) -> Band:
    front = duellists(table, fight, side)
    return fighters.band(front, team(table, fight, side)[len(front) :])


def _price(goals: Goals, hero: Model, points: int) -> float:
    """One on whom the battle hangs keeps its last point for its life."""
    paid = max(points - hero.free_might, 0)
    return paid * _MIGHT * (2.0 if goals.is_vital(hero) and paid >= hero.might else 1.0)


def might_on_duel(table: Table, goals: Goals, decision: OfferDuelMight) -> Action:
    fight, side, fighters = current_fight(table), decision.side, Fighters(table, goals)
    enemy = fight.opposing(side)
    ours, theirs = _sides(table, fight, side)
    stakes = odds(
        _band(table, fighters, fight, side),
        _band(table, fighters, fight, enemy),
        _is_caught(table, theirs, ours),
        _is_caught(table, ours, theirs),
    )
    top, lead = (
        best_score(table, fight, enemy),
        best_fight(table, fight, side) - best_fight(table, fight, enemy),
    )
    tie = 1.0 if lead > 0 else 0.5 if lead == 0 else 0.0
    now = tie if best_score(table, fight, side) == top else 0.0
    best, most = Action(PASS), 0.0
    for option in useful_might(table, fight, side):
        own = max(
            score
            for score, owner in zip(fight.scores, fight.owners, strict=True)
            if owner == option.model
        )
        wins = 1.0 if own + option.amount > top else tie if own + option.amount == top else 0.0
        gain = (wins - now) * (stakes.gain + stakes.loss) - _price(
            goals, table.models[option.model], option.amount
        )
        if gain > most:
            best, most = option, gain
    return best


def might_to_wound(table: Table, goals: Goals, decision: OfferMight) -> Action | None:
    """None for any other roll."""
    if decision.purpose != "to-wound" or decision.target == NOBODY:
        return None
    hero, target, points = (
        table.models[decision.model],
        table.models[decision.target],
        decision.price(table),
    )
    dealt = sum(score >= decision.needed for score in table.scores)
    gain = goals.worth(target) * (0.6 if target.fate else 1.3 if target.kit.hero else 1.0)
    if hero.strikes_left > 0:
        gain *= 0.6
    useful = target.side != hero.side and dealt < target.wounds + target.fate
    if useful and gain > _price(goals, hero, points):
        return Action("might", hero.id, amount=points)
    return Action(PASS)
