"""The form for a real table's result: who won, and how many of each kind of model fell."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from dagor.battles.reports import BattleReport
from dagor.campaigns.engagements import Contingent, Engagement
from dagor.campaigns.retinues import retinue_of
from dagor.campaigns.soldiers import is_hero, mount_of, soldiers_of
from dagor.content.library import Library
from dagor.core.errors import BadInput
from dagor.web.inputs import Word


@dataclass
class Troop:
    """Like models of one army, or a single hero."""

    name: str
    gear: str
    hero: bool
    mounted: bool
    ids: list[str] = field(default_factory=list)

    @property
    def key(self) -> str:
        return self.ids[0]


class Toll(BaseModel):
    model_config = ConfigDict(extra="forbid")

    fallen: Annotated[int, Field(ge=0)] = 0
    fled: Annotated[int, Field(ge=0)] = Field(0, description="Where the campaign counts them.")
    unhorsed: Annotated[int, Field(ge=0)] = Field(0, description="Survivors who lost their mounts.")
    found: Word = Field("", description="An item that a hero gained.")


class EnteredResult(BaseModel):
    model_config = ConfigDict(extra="forbid")

    winner: int | None = Field(description="A side's place, from 0, or null for a draw.")
    tolls: dict[Word, Toll] = Field(default_factory=dict, description="By the key of a troop.")


def troops_of(contingent: Contingent, library: Library) -> list[Troop]:
    troops: dict[object, Troop] = {}
    for soldier in soldiers_of(contingent.army, library):
        hero = is_hero(soldier.profile, library)
        gear = ", ".join(library.wargear.find(each).name for each in soldier.unit.options)
        troop = Troop(soldier.profile.name, gear, hero, mount_of(soldier, library) is not None)
        troop = troops.setdefault(soldier.number if hero else soldier.likeness, troop)
        troop.ids.append(contingent.id_of(soldier))
        for each in retinue_of(soldier, library):
            some = Troop(each.profile.name, f"With {soldier.profile.name}", False, False)
            some = troops.setdefault((soldier.number, each.profile.id), some)
            some.ids.append(contingent.id_of(soldier) + each.tag)
    others = [
        Troop(row.name or library.profiles.find(row.profile).name, "", False, False, list(row.ids))
        for row in contingent.rows
        if row.ids
    ]
    return [*troops.values(), *others]


def report_from(result: EnteredResult, battle: Engagement, library: Library) -> BattleReport:
    troops = {t.key: t for each in battle.contingents for t in troops_of(each, library)}
    fallen: list[str] = []
    fled: list[str] = []
    unhorsed: list[str] = []
    found: dict[str, list[str]] = {}
    for key, toll in result.tolls.items():
        troop = troops.get(key)
        if troop is None:
            raise BadInput(f"No troop in this battle has the key {key!r}.")
        if toll.fallen + max(toll.fled, toll.unhorsed) > len(troop.ids):
            told = f"{toll.fallen} fallen" + f" and {toll.unhorsed} unhorsed" * bool(toll.unhorsed)
            told += f" and {toll.fled} fled" * bool(toll.fled)
            raise BadInput(f"{troop.name}: {told}, but only {len(troop.ids)} fought.")
        if (toll.unhorsed and not troop.mounted) or (toll.found and not troop.hero):
            raise BadInput(f"{troop.name}: only a rider is unhorsed, and only a hero keeps items.")
        fallen += troop.ids[: toll.fallen]
        fled += troop.ids[toll.fallen :][: toll.fled]
        unhorsed += troop.ids[toll.fallen :][: toll.unhorsed]
        found |= {key: [toll.found]} if toll.found else {}
    return battle.entered(library, result.winner, fallen, unhorsed, found, fled=fled)
