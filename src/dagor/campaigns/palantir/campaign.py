"""The Palantír campaign: the war in the North, on a hex map."""

from __future__ import annotations

from pathlib import Path
from typing import Any, Self

from pydantic import BaseModel

from dagor.battles.reports import BattleReport
from dagor.campaigns.autoplay import RANDOM
from dagor.campaigns.campaign import Json
from dagor.campaigns.engagements import Engagement
from dagor.campaigns.palantir import companies, contacts, coordinator, fellowships, outcomes
from dagor.campaigns.palantir.calls import WarCall
from dagor.campaigns.palantir.computer import computers_order
from dagor.campaigns.palantir.decrees import Adventure, Correction, Happening
from dagor.campaigns.palantir.faults import faults_in
from dagor.campaigns.palantir.formula import report_by_dice
from dagor.campaigns.palantir.founding import empty_state, found
from dagor.campaigns.palantir.haphazard import random_order
from dagor.campaigns.palantir.hexmap import load_map
from dagor.campaigns.palantir.secrets import as_known_to
from dagor.campaigns.palantir.setting import ALLIANCES, Setting, usual_setting
from dagor.campaigns.palantir.state import WarState
from dagor.campaigns.palantir.victory import score_of
from dagor.campaigns.palantir.view import View
from dagor.campaigns.palantir.war import War
from dagor.campaigns.palantir.year import OpenYear
from dagor.companies.company import Company
from dagor.companies.dealings import Deal
from dagor.content.files import Source
from dagor.content.library import Library, library
from dagor.content.vocabulary import LONGEST_TEXT
from dagor.core.dice import Dice, SeededDice
from dagor.core.errors import BadInput, Illegal


class PalantirCampaign(War):
    """Seats answer `calls` with `orders`, and the coordinator sends `decrees`. A turn is a year.

    `wake(seat)` ends a seat's carrying on, so that it is asked at the open call.
    """

    kind = "palantir"
    setting_form, state_form, correction_form = Setting, WarState, Correction

    @classmethod
    def begin(cls, setting: Setting | None, dice: Dice, packs: Library | None = None) -> Self:
        """Run to the first year's rolls. With None, the setting is the usual one."""
        setting = setting or usual_setting()
        campaign = cls(setting, empty_state(setting), dice, packs or library())
        campaign.state.turn = 1
        found(campaign)
        campaign.state.turn = 0
        campaign.then(OpenYear())
        campaign.advance()
        return campaign

    @classmethod
    def usual(
        cls, dice: Dice, turns: int | None, factions: list[str], map_file: Path | None
    ) -> Self:
        setting = usual_setting()
        chosen = {setting.catalogue.find(name).id for name in factions}
        setting = setting.changed(
            map=load_map(map_file) if map_file else setting.map,
            tables=dict(setting.tables) | {"years": turns or setting.tables.years},
            factions=[each for each in setting.factions if each.id in chosen or not chosen],
        )
        return cls.begin(setting, dice)

    @property
    def last_turn(self) -> int:
        return self.tables.years

    @property
    def winner(self) -> str | None:
        """An alliance: `good` or `evil`."""
        alliances = {self.rules.alliances[faction] for faction in self.state.winners}
        return alliances.pop() if len(alliances) == 1 else None

    def standings(self) -> list[dict[str, int | str]]:
        """Until the war is over, without what is hidden or recovering."""
        war = self if self.state.over else as_known_to(self, None)
        scores = {faction: score_of(war, faction) for faction in self.state.realms}
        return [
            {
                "faction": self.name_of(faction),
                "alliance": ALLIANCES[self.rules.alliances[faction]],
                "army": score.army,
                "bases": score.bases,
                "palantir": score.palantir,
                "score": score.total,
            }
            for faction, score in sorted(scores.items(), key=lambda item: -item[1].total)
        ]

    def view(self, seat: str | None) -> View:
        asked = self.call.kind if self.call and seat in self.asked() else None
        return View(as_known_to(self, seat), seat, asked)

    def ready(self) -> list[str]:
        """One that has given its orders in advance seems just to have sealed them."""
        concerned = self.call.concerned(self) if isinstance(self.call, WarCall) else []
        awaited = self.awaited()
        return [seat for seat in concerned if seat not in awaited]

    def overview(self) -> View:
        """Everything, secrets and all: for a coordinator who plays no faction."""
        return View(War(self.setting, self.state.model_copy(deep=True), Dice(), self.library), None)

    def suggestion(self, seat: str, dice: Any, player: str = "computer") -> BaseModel:
        return (random_order if player == RANDOM else computers_order)(self.view(seat), dice)

    def faults(self) -> list[str]:
        return list(faults_in(self))

    def is_small(self, battle: Engagement) -> bool:
        """A side has under 300 points, so either player may have it resolved automatically."""
        return min(contacts.points_in(self, battle)) < contacts.SMALL_BATTLE

    def resolve_small(self, number: int, seat: str) -> None:
        """At one player's wish. A larger battle is resolved so only when its deadline passes."""
        battle = self.battle(number)
        if seat not in battle.seats:
            raise Illegal("Automatic battles", "Only those who are in a battle can ask for that.")
        if not self.is_small(battle):
            reason = f"Both sides have {contacts.SMALL_BATTLE} points or more."
            raise Illegal("Automatic battles", reason)
        self.settle(number, self.automatic_report(battle))

    def automatic_report(self, battle: Engagement) -> BattleReport:
        if self.rules.dice_battles:
            return report_by_dice(self, battle, SeededDice(battle.seed))
        return super().automatic_report(battle)

    def after_battle(self, battle: Engagement, report: BattleReport) -> None:
        if contact := next((c for c in self.state.contacts if c.battle == battle.number), None):
            outcomes.take_report(self, contact, battle, report)
        else:
            fellowships.take_report(self, battle, report)

    def amend(self, correction: Correction) -> coordinator.Told:
        return coordinator.make(self, correction.root)

    def instruct(self, by: str, text: str, to: list[str] | None = None) -> None:
        """The coordinator's word to everyone, or to some factions. They stop carrying on."""
        if not 0 < len(text.strip()) <= LONGEST_TEXT:
            raise BadInput(f"An instruction is from 1 to {LONGEST_TEXT:,} letters long.")
        if to is not None:
            to = [n if n in self.state.seats else self.rules.catalogue.find(n).id for n in to]
        self.tell("instruction", f"{by}: {text.strip()}", to)
        for seat in to or self.state.seats:
            self.wake(seat)

    def schedule(self, happening: Json | Happening) -> None:
        """An event for a year's summary. `state.happenings` lists those still to come."""
        coordinator.schedule(self, Source("The event", happening).parse(Happening))

    def set_adventure(self, adventure: Json | Adventure, by: str) -> None:
        """It becomes a battle, like any other, once this season's are over."""
        fellowships.announce(self, Source("The adventure", adventure).parse(Adventure), by)

    def enter_company(self, faction: str, company: Company) -> None:
        companies.enter_company(self, faction, company)

    def company_choice(self, faction: str, answer: str, pause: int) -> bool:
        """Answer `View.company_question`, at any time. False if that question is past."""
        return companies.choose(self, faction, answer, pause)

    def company_deal(self, faction: str, deal: Deal, key: str = "") -> None:
        companies.deal(self, faction, deal, key)


CAMPAIGN = PalantirCampaign
