"""A whole campaign as one file, secrets and all."""

from __future__ import annotations

import gzip
from collections.abc import Sequence
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from dagor.battles.recordings import read_export
from dagor.campaigns.campaign import FORMAT, Campaign
from dagor.campaigns.chronicle import balances
from dagor.campaigns.kinds import KINDS
from dagor.content.files import Source
from dagor.content.library import Library, library
from dagor.content.schema import GroupPack
from dagor.content.vocabulary import Name
from dagor.core.dice import Dice
from dagor.core.errors import BadInput
from dagor.core.game import Event

_HIGHEST_COUNT = 10_000_000


class _Event(BaseModel):
    model_config = ConfigDict(extra="allow")

    kind: Name
    turn: Annotated[int, Field(ge=0, le=10_000)]
    text: str
    audience: list[int] | None


class CampaignFile(BaseModel):
    model_config = ConfigDict(extra="forbid")

    dagor: Literal["campaign"]
    format: int
    kind: str
    name: Name
    packs: Annotated[list[GroupPack], Field(max_length=40)] = Field(default_factory=list)
    """The group's own, at the versions that the campaign uses."""
    setting: dict[str, Any]
    snapshot: dict[str, Any]
    history: list[_Event]

    @classmethod
    def of(cls, campaign: Campaign[Any, Any], name: str, events: Sequence[Event]) -> CampaignFile:
        return cls(
            dagor="campaign",
            format=FORMAT,
            kind=campaign.kind,
            name=name,
            packs=[pack for pack in campaign.library.packs if isinstance(pack, GroupPack)],
            setting=campaign.setting.model_dump(mode="json"),
            snapshot=campaign.save(),
            history=[_Event(**event) for event in events],
        )

    @property
    def events(self) -> list[Event]:
        return [event.model_dump() for event in self.history]

    def written(self, compressed: bool) -> bytes:
        text = self.model_dump_json(exclude_defaults=True).encode()
        return gzip.compress(text, compresslevel=6, mtime=0) if compressed else text

    def opened(self, dice: Dice) -> Campaign[Any, Any]:
        kind = KINDS.find(self.kind).campaign
        packs = Library([*library().packs, *self.packs]) if self.packs else library()
        setting = Source("The setting", self.setting).parse(kind.setting_form)
        return kind.load(setting, self.snapshot, dice, packs)


def read_campaign(content: bytes, name: str) -> CampaignFile:
    """From a file's bytes, compressed or not. It is refused unless the campaign holds together."""
    file = read_export(content, name, "campaign", FORMAT).parse(CampaignFile)
    try:
        campaign = file.opened(Dice())
        campaign.check_steps()
        faults = campaign.faults()
        purses, ledger = campaign.state.purses, balances(file.events)
        if any(purses.get(seat, 0) != ledger[seat] for seat in campaign.state.seats):
            faults.append("The treasuries do not agree with the ledger.")
        state = campaign.state
        counts = [state.turn, state.pause, state.battles_begun, *(b.number for b in state.battles)]
        if not all(0 <= count <= _HIGHEST_COUNT for count in counts):
            faults.append("Its count of turns, pauses or battles is impossible.")
        if campaign.state.over != (campaign.decision is None):
            faults.append("It is neither over nor waiting for anything.")
        for seat in [None, *campaign.state.seats]:
            campaign.view(seat)
    except BadInput as error:
        faults = [str(error)]
    except (LookupError, TypeError, ValueError) as error:
        faults = [f"It has been damaged or edited, at {str(error)[:80]}."]
    if faults:
        raise BadInput(f"{name}: {faults[0]}")
    return file
