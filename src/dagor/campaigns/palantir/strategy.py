"""Where the computer sends each of its forces."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from math import inf

from dagor.campaigns.palantir import prisoners
from dagor.campaigns.palantir.grid import distance
from dagor.campaigns.palantir.hexmap import Hex
from dagor.campaigns.palantir.orders import Directions
from dagor.campaigns.palantir.state import HOLD, Force
from dagor.campaigns.palantir.supply import supply_of
from dagor.campaigns.palantir.tables import SEASONS
from dagor.campaigns.palantir.tunnels import dwarves_in
from dagor.campaigns.palantir.victory import points_to_beleaguer
from dagor.campaigns.palantir.view import View
from dagor.campaigns.palantir.war import War
from dagor.core.dice import SeededDice

_WALLS = 1.3
"""What each point of a base's defenders counts for."""
_ODDS = 1.25
_ODDS_TO_STORM, _LAST_ODDS = 1.1, 0.4
"""What an alliance wants for an assault on the Palantír; and when nothing else can save the war."""
_CAMP = 4
"""The cost of the march from where an alliance gathers to what it means to storm."""
_WARNING = 3
"""In years."""
_STONE = 900
_WORKS = 30
"""What a season's building is worth, for each point of base that it finishes."""
_HOST = 350
"""The points at which a second army goes its own way."""
_RETURN = 4
"""The seasons that a general allows for coming back to the war from his home."""
_TUNNELLERS = 12
_PREY = 2
"""Scouts ambush up to so many times their own points."""


@dataclass(frozen=True)
class Aim:
    worth: float
    hex: Hex
    follow: str | None = None


def years_to_a_win(war: War) -> int:
    """The year-ends after this one that the Palantír must be kept for, at the least."""
    tables, state = war.tables, war.state
    wait = max(tables.keeping_from - state.turn, 0)
    return wait + tables.keeping_years - state.stone.kept - 1


def seasons_to_spare(war: War, faction: str) -> int:
    """Until the war could end: at its last year, or sooner if the enemy keeps the Palantír."""
    years = war.tables.years - war.state.turn
    if war.holder and war.hostile(war.holder, faction):
        years = min(years, years_to_a_win(war))
    return len(SEASONS) * (years + 1) - war.state.season


def builders_in(view: View) -> list[str]:
    """The small armies that stay at its works."""
    sites = {site.hex for site in view.state.sites.values() if site.faction == view.faction}
    leader = view.war.leaders_force(view.faction or "")
    there = (f for f in view.forces if f.kind == "army" and f.hex in sites and f is not leader)
    return [force.id for force in there if force.points < _HOST // 2]


class Strategy:
    """One season's thinking for one seat."""

    def __init__(self, view: View, dice: SeededDice) -> None:
        self.view, self.war, self.dice = view, view.war, dice
        self.faction = view.faction or ""
        everyone, hostile = view.state.forces.values(), view.war.hostile
        self.enemies = [f for f in everyone if hostile(f.faction, self.faction) and not f.hidden]
        self.friends = [f for f in everyone if not hostile(f.faction, self.faction) and f.is_army]
        self.leader = self.war.leaders_force(self.faction)
        self.home = self.war.mustering_hex(self.faction)

    def directions(self) -> dict[str, Directions]:
        found = {force.id: self._for(force) for force in self.view.forces}
        if self.war.has_rule(self.faction, "driven-by-fear"):
            marching = (f for f in self.view.forces if f.is_army and found[f.id] != HOLD)
            if force := max(marching, key=lambda force: force.points, default=None):
                found[force.id] = found[force.id].model_copy(update={"driven": True})
        for force in (f for f in self.view.forces if found[f.id].route):
            if dwarves_in(self.war, force) >= _TUNNELLERS * 4:
                found[force.id] = found[force.id].model_copy(update={"tunnellers": _TUNNELLERS})
        return found

    def _seasons(self, force: Force, hex: Hex) -> float:
        return self.war.ground.costs_to(hex).get(force.hex, inf) / max(force.move, 1)

    def _to(self, force: Force, hex: Hex, **how: object) -> Directions:
        can = hex != force.hex and self._seasons(force, hex) < inf
        return HOLD.model_copy(update={"route": [hex] * can, **how})

    def _for(self, force: Force) -> Directions:
        leader = self.leader
        if force is self.war.carrier:
            return self._to(force, self._stronghold(force), engage="never")
        if force.hidden:
            return self._for_hidden(force)
        if force.id in builders_in(self.view):
            return HOLD
        if force is leader and self._fetches_recruits(force):
            return self._to(force, self.home, engage="never")
        if leader and force is not leader and force.points < _HOST:
            return self._for_detachment(force, leader)
        aim = max(self._aims(force), key=lambda aim: aim.worth, default=None)
        if aim and aim.follow:
            return Directions(follow=aim.follow)
        if aim:
            return self._to(force, aim.hex)
        if leader and force is not leader:
            return self._for_detachment(force, leader)
        return self._to(force, self._refuge(force), engage="never")

    def _fetches_recruits(self, leader: Force) -> bool:
        """They cannot come to a general who is out of range, so he goes for them if he has time."""
        centre, reach = self.view.command_range or (leader.hex, 0)
        armies = (f for f in self.view.forces if f.kind == "army" and f is not leader)
        far = [f for f in armies if distance(f.hex, centre) > max(reach - f.move, f.move)]
        waiting = sum(f.points for f in far if distance(f.hex, self.home) <= f.move)
        left = seasons_to_spare(self.war, self.faction)
        in_time = left > self._seasons(leader, self.home) + _RETURN
        return in_time and waiting >= max(_HOST, leader.points * 0.6)

    def _stronghold(self, force: Force) -> Hex:
        """The nearest citadel of its own, or else of a friend's."""
        bases = (b for b in self.view.state.bases.values() if b.kind == "citadel")
        safe = [base for base in bases if not self.war.hostile(base.faction, self.faction)]
        safe.sort(key=lambda base: (base.faction != self.faction, self._seasons(force, base.hex)))
        return safe[0].hex if safe else self.home

    def _refuge(self, force: Force) -> Hex:
        """Its main base, where troops gather; or with none, the nearest friendly walls."""
        bases = [hex for hex in self.view.state.bases if self.war.friendly_base(self.faction, hex)]
        if self.war.bases_of(self.faction) or not bases:
            return self.home
        return min(bases, key=lambda hex: self._seasons(force, hex))

    def _for_detachment(self, force: Force, leader: Force) -> Directions:
        """Recruits wait at home until they are worth the march, and then go to the general."""
        if force.kind == "army" and force.hex == self.home and force.points < _HOST // 2:
            return HOLD
        joins = force.kind == "army" and leader.kind == "army"
        return Directions(follow=leader.id, join=joins)

    def _for_hidden(self, force: Force) -> Directions:
        """Scouts lie in wait on the enemy's way to their home. A company keeps with the general."""
        war, stone, leader = self.war, self.view.state.stone, self.leader
        army = leader if leader and leader.is_army else None
        if force.kind == "scouts" and army and war.has_rule(self.faction, "live-off-the-land"):
            return Directions(follow=army.id, engage="never", join_battles=False)
        prey = _PREY * force.points * (force.kind == "scouts")
        if war.carrier is None and not stone.missing and self._seasons(force, stone.seen_at) <= 2:
            return self._to(force, stone.seen_at, engage="never", ambush_up_to=prey)
        if force.kind == "company":
            return Directions(follow=army.id) if army else HOLD
        for enemy in (each for each in self.enemies if each.is_army):
            if self._defence(enemy.hex) <= force.points and self._seasons(force, enemy.hex) <= 1:
                return Directions(follow=enemy.id, ambush_up_to=prey)
        centre, reach = self.view.command_range or (force.hex, 0)
        way = war.ground.path(centre, stone.seen_at) or []
        post = [centre, *(hex for hex in way if distance(hex, centre) < reach - 2)][-1]
        return self._to(force, post, engage="never", ambush_up_to=prey)

    def _defence(self, hex: Hex) -> float:
        points = sum(enemy.points for enemy in self.enemies if enemy.hex == hex)
        return points * (_WALLS if hex in self.view.state.bases else 1)

    def _help(self, force: Force, hex: Hex) -> float:
        """Friends who could be there as soon count for something, but they may not come."""
        soon = max(self._seasons(force, hex), 1)
        near = (f for f in self.friends if f is not force and self._seasons(f, hex) <= soon)
        return 0.6 * min(sum(friend.points for friend in near), force.points)

    def _aims(self, force: Force) -> Iterator[Aim]:
        """Each is worth less for every season that it is away."""
        for aim in (*self._prizes(force), *self._duties(force)):
            whim = 0.8 + self.dice.below(41) / 100
            worth = aim.worth * whim / (1 + self._seasons(force, aim.hex))
            if worth > 0 and self._may_go(force, aim.hex):
                yield Aim(worth, aim.hex, aim.follow)

    def _may_go(self, force: Force, hex: Hex) -> bool:
        centre, reach = self.view.command_range or (force.hex, 0)
        return force is self.leader or distance(centre, hex) <= reach

    def _prizes(self, force: Force) -> Iterator[Aim]:
        war, state = self.war, self.view.state
        if war.carrier is None and not state.stone.missing:
            yield Aim(_STONE, state.stone.seen_at)
        for hex in dict.fromkeys(enemy.hex for enemy in self.enemies):
            there, base = [e for e in self.enemies if e.hex == hex], state.bases.get(hex)
            worth = 0.6 * sum(enemy.points for enemy in there if enemy.is_army)
            worth += war.tables.bases[base.kind].cost * 1.5 if base else 0
            held = (p for enemy in there for p in prisoners.kept_by(war, enemy))
            worth += sum(state.troops[p.hero.troop].points for p in held)
            if war.carrier in there and self._is_urgent():
                yield self._assault(force, hex, worth + 3 * _STONE)
            elif force.points + self._help(force, hex) >= _ODDS * self._defence(hex):
                worth += _STONE * (war.carrier in there)
                yield Aim(worth, hex, None if base else max(there, key=lambda e: e.points).id)

    def _is_urgent(self) -> bool:
        """Keeping the Palantír would win the war, and there is just time to gather and stop it."""
        left = self.war.tables.years - self.view.state.turn
        return years_to_a_win(self.war) <= min(left, _WARNING)

    def _assault(self, force: Force, hex: Hex, worth: float) -> Aim:
        """The alliance's armies gather a short march from the Palantír. They go in together if they
        have the odds, and otherwise sit down before the walls once they can beleaguer them.

        Each of its players judges this by what all of them can see, and so they agree.
        """
        war, costs = self.war, self.war.ground.costs_to(hex)
        ready = [f for f in self.friends if costs.get(f.hex, inf) <= max(f.move - 1, _CAMP)]
        gathered, needed = sum(friend.points for friend in ready), points_to_beleaguer(war, hex)
        last_chance = years_to_a_win(war) <= 0 and self.view.state.season >= 2
        odds = _LAST_ODDS if last_chance and gathered < needed else _ODDS_TO_STORM
        if gathered >= odds * self._defence(hex):
            return Aim(worth, hex)
        if gathered >= needed or (ready and last_chance):
            first = max(ready, key=lambda friend: friend.points)
            return Aim(worth, [first.hex, *(war.ground.path(first.hex, hex) or [])][-2:][0])
        way = [force.hex, *(war.ground.path(force.hex, hex) or [])]
        camps = (each for each in way if 0 < costs.get(each, inf) <= _CAMP)
        return Aim(worth, next(camps, force.hex))

    def _duties(self, force: Force) -> Iterator[Aim]:
        """Walls that are in danger or half built, and its own needs."""
        war, state = self.war, self.view.state
        for base in state.bases.values():
            has_stone = war.carrier is not None and war.stone_hex == base.hex
            if base.faction == self.faction or (
                has_stone and war.friendly_base(self.faction, base.hex)
            ):
                near = (e for e in self.enemies if e.is_army and self._seasons(e, base.hex) <= 2)
                if sum(enemy.points for enemy in near) > state.forces[base.garrison].points:
                    worth = 2 * war.tables.bases[base.kind].cost * (base.faction == self.faction)
                    yield Aim(worth + _STONE * has_stone, base.hex)
        site = state.sites.get(force.hex)
        if site and site.faction == self.faction:
            yield Aim(_WORKS * war.tables.bases[site.kind].cost / site.seasons_left, site.hex)
        weary = force.years_out > 1 or supply_of(war, force).cut
        if weary or (force is self.leader and self.view.rating < 2):
            yield Aim(force.points * 0.6, self._refuge(force))
