"""A side's charges and supports in one move: always the one that adds most to its fights.

Each begins as a hopeful guess. Only the best guess has its way looked for, which makes it exact.
"""

from __future__ import annotations

from dataclasses import dataclass

from dagor.bots import survey
from dagor.bots.deep import room
from dagor.bots.deep.duels import worth
from dagor.bots.deep.knots import SHOT, Knot, Knots
from dagor.bots.duties import HOLD, TOUCH, Duty
from dagor.bots.goals import A_FEW, Goals
from dagor.core.actions import Action
from dagor.core.errors import Illegal
from dagor.core.geometry import FAR, Point, length
from dagor.games.sbg import movement, profile
from dagor.games.sbg.footing import Footing, Route
from dagor.games.sbg.model import CONTACT, Model
from dagor.games.sbg.moving import MoveModels, route_action
from dagor.games.sbg.pathfinder import route_to_any, spots_touching
from dagor.games.sbg.table import Table
from dagor.games.sbg.tactics import could_support

_LEASH = 3.0
"""How far beyond the ground that it holds a model will charge."""
_NEAREST = 10
_STIRRED = 2.2
"""How far from a charge other fights may have changed."""
# The rest are in wounds' worth, of which a plain warrior has about 1.5.
_LEAST = -0.1
_AN_INCH = 0.015
"""The nearest go first, so as not to be walled in by friends."""
_ROUND_THE_BACK = 0.03
"""For each inch further than it need go, which leaves the near side to others."""
_HUNTED = 0.4
_HEMMED = 0.35
"""The chance that one with hardly a way out will have none by the time it fights."""
_TWO_FOES = 0.3
_LAST_WOUNDS = 0.3


@dataclass
class Prospect:
    model: Model
    other: Model
    """An enemy to charge, or a friend to support."""
    gain: float
    route: Route | None = None
    found_after: int = -1
    """How many moves had been made when its route was looked for."""


class Onslaught:
    """With `searches` used up, it tries only straight lines."""

    def __init__(
        self,
        table: Table,
        goals: Goals,
        decision: MoveModels,
        duties: list[Duty | None],
        searches: int,
    ) -> None:
        self._table, self._goals, self._decision = table, goals, decision
        self._searches = searches
        self._knots = Knots(table, goals)
        self._hunted = {*goals.quarry(table), *goals.chased[:A_FEW]}
        self._known: dict[int, Knot] = {}
        self._suitors: dict[int, list[Model]] = {}
        self._prospects: dict[int, list[Prospect]] = {}
        self._made = 0
        self._last: Model | None = None
        free = [m for m in decision.movers(table) if _is_free(table, m, duties[m.id])]
        self._spears = list(filter(survey.is_spearman, free))
        for model in free:
            for enemy in _in_reach(table, model, duties[model.id]):
                if enemy.id not in goals.spared:
                    self._suitors.setdefault(enemy.id, []).append(model)
        self._weigh([model for force in table.forces for model in force])

    def next_action(self) -> Action | None:
        """None once no charge or support is left that is worth making."""
        table, last = self._table, self._last
        if last is not None:
            self._weigh(table.crowd.around(last.x, last.y, last.radius + _STIRRED))
        while (best := self._best()) is not None:
            model, other, route = best.model, best.other, best.route
            if not (self._decision.may_move(table, model) and other.on_table):
                best.gain = -FAR
            elif route is None or best.found_after != self._made:
                self._find_way(best)
            else:
                best.gain = -FAR
                action = route_action(model, route, None if other.side == model.side else other)
                if _is_legal(table, model, other, action):
                    self._made, self._last = self._made + 1, other
                    return action
        return None

    def _best(self) -> Prospect | None:
        best, most = None, _LEAST
        for prospects in self._prospects.values():
            for each in prospects:
                if each.gain > most and not each.model.done_moving:
                    best, most = each, each.gain
        return best

    def _weigh(self, models: list[Model]) -> None:
        for model in models:
            if model.id in self._suitors:
                self._prospects[model.id] = self._charges_on(model)
            elif model.engaged and model.side == self._goals.side:
                self._prospects[model.id] = self._supports_for(model)

    def _charges_on(self, enemy: Model) -> list[Prospect]:
        free = self._suitors[enemy.id] = [
            model for model in self._suitors[enemy.id] if not (model.done_moving or model.engaged)
        ]
        if not free:
            return []
        knot = self._known[enemy.id] = self._knots.round(enemy)
        hope = 1.0 if not knot.ways else _HEMMED if knot.attackers else 0.0
        return [Prospect(model, enemy, self._gain(model, enemy, hope, 0.0)) for model in free]

    def _supports_for(self, friend: Model) -> list[Prospect]:
        table = self._table
        spears = [
            spear
            for spear in self._spears
            if not spear.done_moving
            and spear.is_within(profile.move_left(table, spear), friend)
            and could_support(table, spear, friend)
        ]
        bands = self._knots.wanting_support(friend) if spears else None
        if bands is None:
            return []
        (ours, theirs), supporting = bands, self._knots.fighters.supporting
        gains = [
            worth((*ours, supporting(spear)), theirs) - worth(ours, theirs) for spear in spears
        ]
        return [
            Prospect(spear, friend, gain + _AN_INCH - self._price(spear, friend))
            for spear, gain in zip(spears, gains, strict=True)
        ]

    def _price(self, model: Model, other: Model) -> float:
        frail = self._goals.is_vital(model) and model.wounds + model.fate <= 2
        return _AN_INCH * model.gap(other) + SHOT * survey.has_a_bow(model) + _LAST_WOUNDS * frail

    def _gain(self, model: Model, enemy: Model, trapping: float, trapped: float) -> float:
        """Given the chances that the enemy, and the charger, will be Trapped."""
        knot, fighters = self._known[enemy.id], self._knots.fighters
        ours, theirs = (*knot.ours, fighters.of(model, True)), knot.theirs
        plain = worth(ours, theirs)
        gain = plain - knot.worth + knot.besides + trapping * (worth(ours, theirs, True) - plain)
        if trapped:
            gain += trapped * (worth(ours, theirs, False, True) - plain)
        for helper in [] if knot.attackers else self._suitors[enemy.id]:
            # The first of two shares in what the second will add.
            if helper is not model and not (helper.done_moving or helper.kit.hero):
                second = worth((*ours, fighters.of(helper, True)), theirs) - plain
                gain = max(gain, (gain + second) / 2.0)
                break
        if enemy.id in self._hunted:
            gain += _HUNTED * (1 if enemy.engaged else 4)
        if gain > 0.0 and profile.causes_terror(self._table, enemy, model):
            gain *= min(0.15 + 0.14 * profile.courage(self._table, model), 1.0)
        return gain - self._price(model, enemy)

    def _gain_at(self, model: Model, enemy: Model, spot: Point) -> float:
        table, knot, x, y = self._table, self._known[enemy.id], spot.x, spot.y
        ways = knot.ways & ~room.barred(enemy.x, enemy.y, enemy.radius, x, y, model.radius)
        ways &= room.away_from(enemy.x, enemy.y, [(x, y), *((f.x, f.y) for f in knot.attackers)])
        own = room.past_models(table, model, x, y) & room.away_from(x, y, [(enemy.x, enemy.y)])
        gain = self._gain(model, enemy, _hemmed(ways), _hemmed(own))
        for other in table.crowd.around(x, y, model.radius + CONTACT):
            if other.side != model.side and other is not enemy and not other.engaged:
                gain -= _TWO_FOES
        return gain + _ROUND_THE_BACK * (length(x - model.x, y - model.y) - model.gap(enemy))

    def _find_way(self, prospect: Prospect) -> None:
        model, other = prospect.model, prospect.other
        friendly = other.side == model.side
        route = self._behind(model, other) if friendly else self._into(model, other)
        prospect.route, prospect.found_after = route, self._made
        if route is None:
            prospect.gain = -FAR
        elif not friendly:
            prospect.gain = self._gain_at(model, other, route.end)

    def _behind(self, model: Model, friend: Model) -> Route | None:
        table, footing = self._table, Footing(self._table, model)
        foe = (table.enemies_touching(friend) or [model])[0]
        spots = spots_touching(footing, friend.x, friend.y, friend.radius)
        spots = [spot for spot in spots if movement.may_end_at(footing, spot.x, spot.y)]
        spots.sort(key=lambda spot: -foe.gap_from(spot.x, spot.y, 0.0))
        return self._route(footing, spots, profile.move_left(table, model))

    def _into(self, model: Model, enemy: Model) -> Route | None:
        table = self._table
        if not model.is_level_with(enemy):
            self._searches -= 1
            return movement.find_charge(table, model, enemy) if self._searches >= 0 else None
        if not movement.may_charge(table, model, enemy):
            return None
        footing, move = Footing(table, model, enemy), profile.charge_left(table, model)
        spots = movement.charge_spots(footing, enemy)
        spots = [spot for spot in spots if length(spot.x - model.x, spot.y - model.y) <= move]
        spots.sort(key=lambda spot: -self._gain_at(model, enemy, spot))
        return self._route(footing, spots, move)

    def _route(self, footing: Footing, spots: list[Point], move: float) -> Route | None:
        """To one of the first two spots if it can, or else to any."""
        for some in (spots[:2], spots[2:]):
            for spot in some:
                if route := footing.straight_to(spot.x, spot.y, move):
                    return route
            if some and self._searches > 0:
                self._searches -= 1
                if route := route_to_any(footing, some, move):
                    return route
        return None


def _hemmed(ways: int) -> float:
    return _HEMMED * (1.0 - ways.bit_count() / room.HALF) if ways else 1.0


def _is_free(table: Table, model: Model, duty: Duty | None) -> bool:
    """Whether it has nothing better to do than fight."""
    if duty is not None:
        to_go = model.gap_from(duty.at.x, duty.at.y, duty.radius)
        if duty.urgent or (duty.kind == TOUCH and to_go < profile.move_left(table, model)):
            return False
    return movement.can_charge_anyone(table, model) and not model.ablaze


def _in_reach(table: Table, model: Model, duty: Duty | None) -> list[Model]:
    enemies = sorted(movement.enemies_in_reach(table, model), key=model.gap)
    if duty is not None and duty.kind == HOLD:
        x, y, radius = duty.at.x, duty.at.y, duty.radius
        enemies = [e for e in enemies if e.gap_from(x, y, radius) <= _LEASH or model.gap(e) <= 1.1]
    return enemies[:_NEAREST] + [enemy for enemy in enemies[_NEAREST:] if enemy.kit.hero]


def _is_legal(table: Table, model: Model, other: Model, action: Action) -> bool:
    try:
        if action.verb == "charge":
            movement.legal_charge(table, model, other, action)
        else:
            movement.refuse(movement.compulsion(table, model))
            movement.legal_move(table, model, action)
    except Illegal:
        return False
    return True
