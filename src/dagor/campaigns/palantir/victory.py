"""Defeat of a faction, and the end of the war."""

from __future__ import annotations

from dataclasses import dataclass
from math import ceil
from typing import Literal

from dagor.campaigns.palantir import bases, losses, prisoners, recruiting, troops
from dagor.campaigns.palantir.hexmap import Hex
from dagor.campaigns.palantir.setting import ALLIANCES, FREE_FOLK, Alliance
from dagor.campaigns.palantir.state import Base
from dagor.campaigns.palantir.war import War


def strength(war: War, faction: str) -> int:
    """Its own field forces, and those who are recovering."""
    forces = filter(losses.counts_for_its_faction, war.forces_of(faction))
    returning = (each for each in war.state.returning if each.faction == faction)
    return sum(f.points for f in forces) + sum(troops.points_of(war, each) for each in returning)


def must_test(war: War, faction: str) -> bool:
    """It has lost points this season, and has less than half of those it began with."""
    realm = war.state.realms[faction]
    return realm.bled and 2 * strength(war, faction) < realm.start_points


def seems_to_waver(war: War, faction: str) -> bool:
    """It would have to test, to judge only by what everyone has seen."""
    realm, armies = (
        war.state.realms[faction],
        (f for f in war.forces_of(faction) if f.kind == "army"),
    )
    return realm.mauled and 2 * sum(force.points for force in armies) < realm.start_points


def has_nothing(war: War, faction: str) -> bool:
    """No force of any kind, nobody recovering, no base, and not the price of one recruit."""
    if strength(war, faction) or war.forces_of(faction) or war.bases_of(faction):
        return False
    means = war.state.purses.get(faction, 0) + war.state.realms[faction].plunder
    offered = recruiting.on_offer(war, faction).values()
    return not any(each.points and each.points <= means for each in offered)


def put_out(war: War, faction: str) -> None:
    """Its army disbands, and its bases are abandoned."""
    state = war.state
    state.realms[faction].out = True
    war.tell("out", f"The war is over for {war.called(faction)}.", faction=faction)
    for prisoner in [each for each in state.prisoners if each.faction == faction]:
        prisoners.strike_off(war, prisoner)
    for force in war.forces_of(faction):
        losses.disband(war, force)
    for base in war.bases_of(faction):
        bases.remove_base(war, base)
    state.sites = {hex: site for hex, site in state.sites.items() if site.faction != faction}
    state.returning = [each for each in state.returning if each.faction != faction]
    state.offers = [offer for offer in state.offers if faction not in (offer.faction, offer.to)]
    state.realms[faction].general = state.realms[faction].aftermath = None


@dataclass(frozen=True)
class Score:
    army: int
    bases: int
    palantir: int

    @property
    def total(self) -> int:
        return self.army + self.bases + self.palantir


def score_of(war: War, faction: str) -> Score:
    built = sum(war.tables.bases[base.kind].cost for base in war.bases_of(faction))
    return Score(strength(war, faction), built, war.tables.palantir_worth * (war.holder == faction))


def members_of(war: War, alliance: str) -> list[str]:
    return [faction.id for faction in war.rules.factions if faction.alliance == alliance]


def end_if_unopposed(war: War) -> None:
    left = list({war.rules.alliances[faction] for faction in war.in_play})
    if not left:
        war.finish([], "Every faction is out of the war, and nobody has won it.")
    elif len(left) == 1:
        _win(war, left[0], "Every enemy is out of it")


def _win(war: War, alliance: Alliance, why: str) -> None:
    war.finish(members_of(war, alliance), f"The war is won by the {ALLIANCES[alliance]}. {why}.")


def _keeper(war: War) -> Alliance | None:
    """The alliance in one of whose citadels the Palantír lies openly."""
    carrier, base = war.carrier, war.state.bases.get(war.stone_hex)
    if carrier is None or carrier.hidden or base is None or base.faction == FREE_FOLK:
        return None
    return war.rules.alliances[carrier.faction] if base.kind == "citadel" else None


def points_to_beleaguer(war: War, hex: Hex) -> int:
    """What enemy armies need in the hexes next to a citadel. Nothing hidden counts."""
    within = sum(force.points for force in war.forces_at(hex) if not force.hidden)
    return max(ceil(within * war.tables.beleaguering / 100), 1)


def _is_beleaguered(war: War, base: Base) -> bool:
    near = (force for hex in war.map.neighbours(base.hex) for force in war.forces_at(hex))
    enemies = (
        force for force in near if force.is_army and war.hostile(force.faction, base.faction)
    )
    return sum(force.points for force in enemies) >= points_to_beleaguer(war, base.hex)


def judge_the_year(war: War) -> None:
    stone, tables = war.state.stone, war.tables
    keeper = _keeper(war) if war.state.turn >= tables.keeping_from else None
    if keeper and _is_beleaguered(war, base := war.state.bases[war.stone_hex]):
        text = f"With {base.name} beleaguered, the years of keeping the Palantír begin again."
        war.tell("palantir", text, hex=base.hex)
        keeper = None
    stone.kept = stone.kept * (keeper == stone.kept_by) + 1 if keeper else 0
    stone.kept_by = keeper
    if keeper and stone.kept >= tables.keeping_years:
        _win(war, keeper, f"The Palantír has been kept for {stone.kept} years")
    elif war.state.turn >= tables.years:
        _count_points(war)
    elif keeper:
        where, count = war.map.describe(war.stone_hex), f"{stone.kept} of {tables.keeping_years}"
        war.tell(
            "palantir", f"The Palantír lies at {where}: year {count} for the {ALLIANCES[keeper]}."
        )


def ending_of(war: War) -> Literal["unopposed", "palantir", "points"]:
    """How a war that is over was decided."""
    if len({war.rules.alliances[faction] for faction in war.in_play}) < len(ALLIANCES):
        return "unopposed"
    return "palantir" if war.state.stone.kept >= war.tables.keeping_years else "points"


def _count_points(war: War) -> None:
    totals = {
        alliance: sum(score_of(war, faction).total for faction in members_of(war, alliance))
        for alliance in ALLIANCES
    }
    best, worst = max(totals.values()), min(totals.values())
    if best == worst:
        war.finish(list(war.state.realms), f"The war ends level, at {best} points each.")
    else:
        _win(war, max(totals, key=totals.__getitem__), f"The score is {best} points to {worst}")
