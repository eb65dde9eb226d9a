"""Whom a faction's reinforcements can buy, and on what terms."""

from __future__ import annotations

from functools import lru_cache

from dagor.armies.army import Army, Unit, Warband
from dagor.armies.legality import problems_of
from dagor.armies.recruiting import recruiting_of
from dagor.armies.terms import Terms
from dagor.campaigns.palantir import troops
from dagor.campaigns.palantir.war import War
from dagor.campaigns.soldiers import is_named
from dagor.content.library import Library
from dagor.content.schema import Profile
from dagor.core.errors import BadInput, Illegal

_RULE = "Reinforcements"
_MODELS_TO_A_HERO = 16
_OF_WHOLE_ARMIES = frozenset(
    {"empty", "hero", "size", "followers", "leader", "list", "allowed", "allies", "alignment"}
    | {"bows", "unique"}
)
"""Recruits are only a part of a force, and a force has no warbands."""


@lru_cache(maxsize=64)
def _rank_and_file(army_list: str, library: Library) -> list[Profile]:
    """Its single models who have no name, and depend on nobody else."""
    recruiting = recruiting_of(library)
    return [
        profile
        for profile in library.profiles.all()
        if army_list in profile.factions and recruiting.is_recruitable(profile)
        for rules in [recruiting.rules_of(profile)]
        if not (rules.comes_with or rules.needs or rules.joins or is_named(profile, library))
        if profile.move and not recruiting.body_of(profile).howdah
    ]


def on_offer(war: War, faction: str) -> dict[str, Profile]:
    """By id: those of its army lists, and its usual recruits."""
    roster, library = war.faction(faction), war.library
    lists = (library.factions.find(name).id for name in roster.lists)
    listed = (profile for each in lists for profile in _rank_and_file(each, library))
    usual = (library.profiles.find(unit.profile) for unit in roster.recruits)
    return {profile.id: profile for profile in (*usual, *listed)}


def terms_for(war: War, faction: str, scouts: bool = False, budget: int | None = None) -> Terms:
    """For a builder."""
    profiles = [
        p for p in on_offer(war, faction).values() if p.id in war.tables.scouts or not scouts
    ]
    own = [war.library.factions.find(name).id for name in war.faction(faction).lists]
    others = (p.factions[0] for p in profiles if p.factions and set(own).isdisjoint(p.factions))
    return Terms(
        edition=2018,
        budget=budget,
        factions=frozenset([*own, *others]),
        usual=next(iter(own), ""),
        profiles=frozenset(profile.id for profile in profiles),
        waived=_OF_WHOLE_ARMIES,
    )


def list_of(models: list[Unit]) -> Army:
    return Army(warbands=[Warband(followers=models)])


def checked(war: War, faction: str, models: list[Unit]) -> dict[str, int]:
    """How many they are of each troop. Raises `Illegal` for any that the faction cannot have."""
    try:
        counts = troops.counts_of(war, models)
    except BadInput as error:
        raise Illegal(_RULE, str(error)) from None
    if sum(counts.values()) > troops.MOST_MODELS:
        raise Illegal("Forces", f"A force has at most {troops.MOST_MODELS} models.")
    offered, recruiting = on_offer(war, faction), recruiting_of(war.library)
    units = units_of(war, counts)
    for unit in units:
        unique = [name for name in unit.options if recruiting.characters_of(name)]
        for name in [unit.profile] * (unit.profile not in offered) + unique:
            text = f"{war.name_of(faction)} cannot recruit {recruiting.name_of(name)}."
            raise Illegal(_RULE, text)
    for problem in problems_of(list_of(units), war.library, terms_for(war, faction)):
        raise Illegal(_RULE, problem.text)
    return counts


def units_of(war: War, counts: dict[str, int]) -> list[Unit]:
    return [war.state.troops[key].unit.model_copy(update={"count": n}) for key, n in counts.items()]


def usual_recruits(war: War, faction: str, points: int) -> dict[str, int]:
    """What so many points buy in the shares of its roster, with a hero only now and then."""
    shares = troops.counts_of(war, war.faction(faction).recruits)
    own = [force for force in war.forces_of(faction) if force.kind == "army"]
    heroes = sum(len(force.heroes) for force in own)
    warriors = {key: share for key, share in shares.items() if not war.state.troops[key].hero}
    captain = next((key for key in shares if key not in warriors), None)
    unled = heroes * _MODELS_TO_A_HERO <= sum(force.models for force in own)
    if captain and unled and 2 * (cost := war.state.troops[captain].points) <= points:
        return {captain: 1} | troops.bought(war, warriors, points - cost)
    return troops.bought(war, warriors, points)
