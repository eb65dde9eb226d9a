"""The campaign year, step by step: its opening rolls, its four seasons and its summary."""

from __future__ import annotations

from dataclasses import dataclass

from dagor.armies.army import Unit
from dagor.campaigns.campaign import AwaitBattles
from dagor.campaigns.palantir import (
    bases,
    command,
    companies,
    contacts,
    coordinator,
    fellowships,
    losses,
    marching,
    outcomes,
    prisoners,
    rolls,
    supply,
    troops,
    victory,
)
from dagor.campaigns.palantir.calls import Attacked, Council, Season, Wavering
from dagor.campaigns.palantir.marks import marks_of
from dagor.campaigns.palantir.seeing import look_into_it
from dagor.campaigns.palantir.state import Body, Roll, date_of
from dagor.campaigns.palantir.tables import SEASONS
from dagor.campaigns.palantir.war import War
from dagor.core.data_steps import DataStep
from dagor.games.sbg.text.grammar import does

_HUNGER = 10
"""Points lost for each pip of a die, by a force whose supply line is cut."""


@dataclass
class OpenYear(DataStep[War]):
    def run(self, game: War) -> None:
        state = game.state
        state.turn, state.season = state.turn + 1, 0
        game.tell("year", f"Year {state.turn} begins.")
        for base in state.bases.values():
            bases.refill(game, base)
        prisoners.roll_fates(game)
        losses.bring_back(game)
        for faction in game.in_play:
            command.appoint_general(game, faction)
            command.refresh(game, faction)
        look_into_it(game, {each: [each, *rolls.spies_on(game, each)] for each in game.in_play})
        _make_yearly_rolls(game)
        seasons = (OpenSeason(season) for season in range(len(SEASONS)))
        game.then(Council(), TakeYearlyResults(), *seasons, SumUp())


def _make_yearly_rolls(war: War) -> None:
    for faction in war.in_play:
        if faction != war.holder:
            rolls.roll(war, faction, "temptation")
    for faction in war.in_play:
        for force in war.forces_of(faction):
            is_out = war.state.turn > 1 and not supply.is_sustained(war, force)
            force.years_out = force.years_out + 1 if is_out else 0
            if is_out:
                rolls.roll(war, faction, "sustainment", -force.years_out, force)
    for kind in rolls.MUSTERING:
        for faction in war.in_play:
            effects = war.state.realms[faction].effects
            rolls.roll(war, faction, kind, sum(effect.reinforcements for effect in effects))


@dataclass
class TakeYearlyResults(DataStep[War]):
    def run(self, game: War) -> None:
        for roll in game.state.rolls:
            rolls.announce(game, roll)
            _take_result(game, roll, rolls.result_of(game, roll))
        game.state.rolls = []


def _take_result(war: War, roll: Roll, result: int) -> None:
    faction, force = roll.faction, war.state.forces.get(roll.force or "")
    realm = war.state.realms[faction]
    if roll.kind == "temptation" and not result:
        realm.tempted = True
        war.wake(faction)
    elif roll.kind == "sustainment" and force:
        losses.waste(war, force, force.points * result // 100, "sustainment", "in the field")
    elif roll.kind == "reinforcements":
        war.post(faction, result, "Reinforcements")
        war.post(faction, realm.plunder, "Last year's plunder")
        realm.plunder = 0
        _call_rangers(war, faction)
    elif roll.kind == "allies":
        _muster_allies(war, faction, result)


def _call_rangers(war: War, faction: str) -> None:
    """Destiny of the Dúnedain. Points that do not make a whole Ranger wait for next year."""
    realm, profile = war.state.realms[faction], war.faction(faction).rangers
    if profile is None or not war.has_rule(faction, "destiny-of-the-dunedain"):
        return
    key = troops.troop_key(war, Unit(profile=profile))
    price = 2 * war.state.troops[key].points
    if count := min(realm.lost // price, troops.MOST_MODELS):
        realm.lost -= count * price
        body = Body(warriors={key: count})
        force = troops.gather(war, faction, body)
        text = f"For the fallen, {troops.described(war, body)} come to {force.name}."
        war.tell("rangers", text, [faction], force=force.id)


def _muster_allies(war: War, faction: str, points: int) -> None:
    counts = troops.bought(war, troops.counts_of(war, war.faction(faction).allies), points)
    if counts:
        named = [place.hex for place in war.map.places if place.allies_of == faction]
        hex = war.free_hex_near(faction, named[0]) if named else war.mustering_hex(faction)
        name = f"Allies of {war.called(faction)}"
        force = troops.raise_force(war, faction, "allies", hex, Body(warriors=counts), name)
        text = f"{force.name} come to {war.map.describe(hex)}, {force.points} points strong."
        war.tell("allies", text, force=force.id)


@dataclass
class OpenSeason(DataStep[War]):
    season: int

    def run(self, game: War) -> None:
        state = game.state
        state.season = self.season
        game.tell("season", f"{date_of(state.clock)}.")
        losses.bring_back(game)
        for faction in game.in_play:
            command.appoint_general(game, faction)
            bonus = sum(effect.movement for effect in state.realms[faction].effects)
            bonus += game.tables.winter * (self.season == 0)
            for force in game.forces_of(faction):
                force.pace, force.moved = 0, False
                rolls.roll(game, faction, "movement", bonus, force)
        for faction in game.in_play:
            rolls.roll(game, faction, "priority")
        game.then(Season(), March(), Attacked(), OrderBattles(), Adventures(), CloseSeason())


@dataclass
class March(DataStep[War]):
    def run(self, game: War) -> None:
        marching.settle_priority(game)
        game.state.rolls = []
        marching.move_all(game)


@dataclass(init=False)
class Battles(AwaitBattles):
    pass


@dataclass
class OrderBattles(DataStep[War]):
    def run(self, game: War) -> None:
        for contact in list(game.state.contacts):
            if contact.hex in game.state.sites:
                game.state.sites[contact.hex].disturbed = True
            for force in game.forces(contact.forces):
                if force.kind == "company":
                    companies.finish_aftermath(game, force.faction)
            attack, defence = contacts.strengths(game, contact)
            if attack and defence:
                contacts.order_battle(game, contact)
            else:
                outcomes.settle_ground(game, contact, winner=int(not attack))
        game.then(Battles())


@dataclass
class Adventures(DataStep[War]):
    """One at a time, since a hero may be in more than one."""

    def run(self, game: War) -> None:
        if fellowships.set_out(game):
            game.then(Battles(), self)


@dataclass
class CloseSeason(DataStep[War]):
    def run(self, game: War) -> None:
        for force in [each for each in game.state.forces.values() if each.is_army]:
            line = supply.supply_of(game, force)
            force.supplied_from = line.base
            if supply.is_sustained(game, force):
                force.years_out = 0
            command.note_visit(game, force)
            if line.cut and force.warriors:
                face = game.dice.d6()
                game.tell("supply", f"{does(force.name, 'is')} cut off. {line.why}", force=force.id)
                losses.waste(game, force, face * _HUNGER, "hunger", f"to hunger ({face})")
                game.wake(force.faction)
        bases.work_on_sites(game)
        bases.rest(game)
        for faction in game.in_play:
            command.appoint_general(game, faction)
            if victory.has_nothing(game, faction):
                victory.put_out(game, faction)
            elif victory.must_test(game, faction):
                rolls.roll(game, faction, "defeat")
            game.state.realms[faction].bled = False
        game.then(Wavering(), Report())


@dataclass
class Report(DataStep[War]):
    def run(self, game: War) -> None:
        tests, game.state.rolls = game.state.rolls, []
        for roll in tests:
            rolls.announce(game, roll)
            if not rolls.result_of(game, roll):
                victory.put_out(game, roll.faction)
        for realm in game.state.realms.values():
            realm.mauled = False
        game.tell("map", f"The end of the {date_of(game.state.clock)}.", marks=marks_of(game))
        victory.end_if_unopposed(game)


@dataclass
class SumUp(DataStep[War]):
    def run(self, game: War) -> None:
        for force in [each for each in game.state.forces.values() if each.kind == "allies"]:
            game.tell("allies", f"{force.name} go home.", force=force.id)
            losses.disband(game, force)
        for realm in game.state.realms.values():
            realm.tempted, realm.quest = False, None
        bases.roll_for_plague(game)
        coordinator.trigger_events(game)
        game.tell("map", f"The end of year {game.state.turn}.", marks=marks_of(game))
        game.then(OpenYear())
        victory.judge_the_year(game)
