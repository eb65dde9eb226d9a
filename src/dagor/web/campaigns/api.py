"""The API of campaigns. Orders and views are each kind's own, so they are plain JSON here."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Any, Literal

from django.http import HttpRequest
from ninja import Field, Router, Schema, Status

from dagor.campaigns.campaign import Json
from dagor.web.accounts.players import player_of
from dagor.web.addresses import absolute
from dagor.web.armies.api import ArmyChoices, BuiltArmy, SentEdit, built
from dagor.web.campaigns import battles, founding, running, seating, shown
from dagor.web.campaigns.access import Visit, campaigns_of, visit_to
from dagor.web.campaigns.annals import chapter_of
from dagor.web.campaigns.battle_pages import clash_of, ground_of, sees_the_lists
from dagor.web.campaigns.casualties import EnteredResult, troops_of
from dagor.web.campaigns.desks import Desk
from dagor.web.campaigns.keeping import changing
from dagor.web.campaigns.lists import Workbench
from dagor.web.campaigns.models import Way
from dagor.web.campaigns.pages import MOST_LISTED
from dagor.web.campaigns.play_pages import desk_of
from dagor.web.inputs import Word
from dagor.web.storage import Stale

router = Router(tags=["campaigns"])
ONE = "/campaigns/{slug:campaign_id}"
SEAT = ONE + "/seats/{faction}"
LIST = SEAT + "/lists/{slug:key}/{int:pause}"
BATTLE = ONE + "/battles/{int:number}"


@dataclass
class ListedCampaign:
    id: str
    kind: str
    name: str
    turn: int
    over: bool


@dataclass
class CampaignPlayer:
    faction: str
    name: str
    commander: str
    awaited: bool
    yours: bool
    link: str | None
    """To an open seat. Only the organiser is given it."""


@dataclass
class CampaignState(ListedCampaign):
    revision: int
    pause: int
    """Send it back with an order, which is refused once the campaign has moved on."""
    call: str | None
    """The orders that are being collected. Null while battles are awaited, and at the end."""
    due: datetime | None
    overdue: bool
    seats: list[CampaignPlayer]
    battles: list[int]
    view: Json


@dataclass
class CampaignDesk:
    revision: int
    pause: int
    view: Json
    form: Json | None
    """The JSON schema of the order that is wanted from this faction, if one is."""
    sealed: Json | None
    shortcuts: dict[str, Json]
    """Legal orders, among them the computer's, as `suggested`."""


@dataclass
class CampaignBattle:
    number: int
    title: str
    factions: list[str]
    way: str
    wishes: dict[str, str]
    settled: bool
    ground: str
    """The address of its game or companion, for those who are in it."""
    troops: list[Json]
    """For those who are in it, once it has begun."""
    report: Json | None
    proposal: int


@dataclass
class CampaignChapter:
    turn: int
    events: list[Json]
    marks: Json | None


class AtPause(Schema):
    pause: int


class SentOrder(AtPause):
    order: Json


class Handover(Schema):
    to_computer: bool


class BattleDeed(Schema):
    """Give one."""

    scenario: Word | None = None
    way: Way | None = None
    result: EnteredResult | None = None
    confirm: Annotated[int | None, Field(description="The number of the `proposal`.")] = None


@contextmanager
def _changing(request: HttpRequest, campaign_id: str) -> Iterator[Visit]:
    visit = visit_to(request, campaign_id)
    with changing(visit.row.id) as opened:
        yield visit.of(opened)


def _state(visit: Visit) -> CampaignState:
    row, desk = visit.row, desk_of(visit, None)
    call = desk.campaign.call
    seats = [
        CampaignPlayer(seat.faction, seat.name, seat.commander, each.awaited, each.yours, link)
        for each in shown.company_of(visit)
        for seat in [each.seat]
        for offered in [visit.organises and seat.player_id is None and not seat.by_computer]
        for link in [absolute(f"/campaigns/join/{seat.invitation}") if offered else None]
    ]
    return CampaignState(
        *(row.id, row.kind, row.name, row.turn, row.over, row.revision, row.pause),
        call.topic if call else None,
        row.deadline.due,
        row.is_overdue,
        seats,
        [battle.number for battle in desk.campaign.state.battles],
        desk.front.in_json(desk),
    )


def _desk(desk: Desk[Any]) -> CampaignDesk:
    campaign, row = desk.campaign, desk.opened.row
    asked = campaign.call if desk.faction in campaign.asked() else None
    return CampaignDesk(
        row.revision,
        row.pause,
        desk.front.in_json(desk),
        asked.form.model_json_schema() if asked else None,
        campaign.state.sealed.get(desk.faction),
        {s.id: s.order.model_dump(mode="json", exclude_defaults=True) for s in desk.shortcuts},
    )


@router.get("/campaigns", response=list[ListedCampaign])
def list_campaigns(request: HttpRequest) -> list[ListedCampaign]:
    """Those that you run or play in."""
    rows = campaigns_of(request).prefetch_related(None)[:MOST_LISTED]
    return [ListedCampaign(row.id, row.kind, row.name, row.turn, row.over) for row in rows]


@router.post("/campaigns", response={201: CampaignState})
def found_campaign(request: HttpRequest, wish: founding.Founding) -> Status[CampaignState]:
    """Found one on Dagor's own map, and be its organiser."""
    return Status(201, _state(visit_to(request, founding.found(player_of(request), wish).id)))


@router.post("/campaign-invitations/{slug:invitation}", response=CampaignState)
def join_campaign(request: HttpRequest, invitation: str) -> CampaignState:
    """Take the seat that a link offers."""
    return _state(visit_to(request, seating.join(invitation, player_of(request)).campaign_id))


@router.get(ONE, response=CampaignState)
def read_campaign(request: HttpRequest, campaign_id: str) -> CampaignState:
    """What everyone may know."""
    return _state(visit_to(request, campaign_id))


@router.get(ONE + "/revision", response=int)
def campaign_revision(
    request: HttpRequest, campaign_id: str, after: int = 0, wait: bool = False
) -> int:
    """With `wait`, the answer is held for up to 25 seconds while the revision is `after`."""
    return visit_to(request, campaign_id).row.revision


@router.get(ONE + "/chronicle", response=CampaignChapter)
def campaign_chronicle(
    request: HttpRequest, campaign_id: str, turn: int | None = None, faction: str = ""
) -> CampaignChapter:
    """One turn as the public was told it, or as a faction of yours was."""
    visit = visit_to(request, campaign_id)
    seat = visit.reading(faction) if faction else None
    chapter = chapter_of(visit, seat, turn)
    # Who else was told of a secret is a secret too: it would show who is watching.
    own = {"audience": [seat.number] if seat else []}
    events = [event if event["audience"] is None else event | own for event in chapter.events]
    return CampaignChapter(chapter.turn, events, chapter.marks)


@router.post(ONE + "/auto-resolve", response=CampaignState)
def auto_resolve(request: HttpRequest, campaign_id: str, sent: AtPause) -> CampaignState:
    """Once the deadline has passed, go on without those who are awaited."""
    with _changing(request, campaign_id) as visit:
        running.auto_resolve(visit, sent.pause)
    return _state(visit)


@router.get(SEAT, response=CampaignDesk)
def read_desk(request: HttpRequest, campaign_id: str, faction: str) -> CampaignDesk:
    """What your faction knows, and the order that is wanted from it."""
    visit = visit_to(request, campaign_id)
    return _desk(desk_of(visit, visit.reading(faction)))


@router.put(SEAT, response=CampaignState)
def hand_over(
    request: HttpRequest, campaign_id: str, faction: str, sent: Handover
) -> CampaignState:
    """Hand your faction to the computer, or take it back."""
    with _changing(request, campaign_id) as visit:
        seating.hand_over(visit, faction, sent.to_computer)
    return _state(visit)


@router.put(SEAT + "/order", response=CampaignDesk)
def give_order(
    request: HttpRequest, campaign_id: str, faction: str, sent: SentOrder
) -> CampaignDesk:
    """Seal an order, in place of any earlier one. The last one in opens them all."""
    with _changing(request, campaign_id) as visit:
        desk = desk_of(visit, visit.commanding(faction))
        visit.opened.require_pause(sent.pause)
        if desk.campaign.state.over:
            # The order that ends it leaves the pause as it was, and may be sent again.
            raise Stale("The campaign is over, so that was not done.")
        if desk.sealed is None or desk.sealed != desk.campaign.checked(faction, sent.order):
            desk.seal(sent.order)
    return _desk(desk)


@router.delete(SEAT + "/order", response=CampaignDesk)
def take_order_back(request: HttpRequest, campaign_id: str, faction: str) -> CampaignDesk:
    """Take back the order that is in, if any is."""
    with _changing(request, campaign_id) as visit:
        desk = desk_of(visit, visit.commanding(faction))
        desk.unseal()
    return _desk(desk)


def _bench(visit: Visit, faction: str, key: str, pause: int) -> Workbench:
    desk = desk_of(visit, visit.commanding(faction))
    visit.opened.require_pause(pause)
    return Workbench(desk, key)


@router.get(LIST, response=BuiltArmy)
def read_list(request: HttpRequest, campaign_id: str, faction: str, key: str, pause: int) -> Any:
    """An army list of the order that you are drafting, as the builder shows it."""
    bench = _bench(visit_to(request, campaign_id), faction, key, pause)
    return built(bench.list, bench.builder)


@router.post(LIST + "/edits", response=BuiltArmy)
def edit_list(
    request: HttpRequest, campaign_id: str, faction: str, key: str, pause: int, edit: SentEdit
) -> BuiltArmy:
    """Make one change to it. Nothing is bought until the order is sealed."""
    with _changing(request, campaign_id) as visit:
        bench = _bench(visit, faction, key, pause)
        bench.edit(edit, edit.token)
    return built(bench.list, bench.builder)


@router.get(LIST + "/choices", response=ArmyChoices)
def list_choices(
    request: HttpRequest,
    campaign_id: str,
    faction: str,
    key: str,
    pause: int,
    verb: Literal["begin", "add", "captain"],
    at: str = "",
    search: str = "",
) -> ArmyChoices:
    """Whom the campaign offers for an edit that adds somebody."""
    builder = _bench(visit_to(request, campaign_id), faction, key, pause).builder
    return ArmyChoices(builder.choices_html(verb, at, search[:80]))


def _battle(visit: Visit, number: int) -> CampaignBattle:
    clash, campaign = clash_of(visit, number), visit.opened.campaign
    sees = sees_the_lists(visit, clash)
    armies = campaign.battle(number).contingents if sees and not clash.settled else []
    troops = [
        {"key": troop.key, "faction": army.seat, "name": troop.name, "models": len(troop.ids)}
        for army in armies
        for troop in troops_of(army, campaign.library)
    ]
    return CampaignBattle(
        *(number, clash.title, clash.factions, clash.way, clash.wishes, clash.settled),
        ground_of(clash) if any(seat.faction in clash.factions for seat in visit.own) else "",
        troops,
        clash.report if sees else None,
        clash.proposals,
    )


@router.get(BATTLE, response=CampaignBattle)
def read_campaign_battle(request: HttpRequest, campaign_id: str, number: int) -> CampaignBattle:
    """How one of its battles stands."""
    return _battle(visit_to(request, campaign_id), number)


@router.post(BATTLE, response=CampaignBattle)
def parley(request: HttpRequest, campaign_id: str, number: int, deed: BattleDeed) -> CampaignBattle:
    """Propose a scenario, ask for a way to fight, or enter or confirm a real table's result."""
    with _changing(request, campaign_id) as visit:
        talks = battles.Parley(visit, number)
        if deed.scenario is not None:
            talks.propose_scenario(deed.scenario)
        if deed.way is not None:
            talks.wish(deed.way)
        if deed.result is not None:
            talks.enter(deed.result)
        elif deed.confirm is not None:
            talks.confirm(deed.confirm)
    return _battle(visit, number)
