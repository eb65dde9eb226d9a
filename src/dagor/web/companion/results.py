"""Proposing a result, confirming or disputing it, and the report that it makes."""

from dataclasses import dataclass
from typing import Annotated, Literal

from ninja import Field, Schema
from ninja.errors import HttpError

from dagor.battles.endings import require_free_to_concede
from dagor.battles.reports import BattleReport, Departure, ModelReport, SideReport, Way
from dagor.battles.rewards import with_rewards
from dagor.core.actions import NOBODY
from dagor.core.errors import BadInput
from dagor.games.sbg.victory import points_of
from dagor.web.companion.access import Visit
from dagor.web.companion.ledger import Ledger
from dagor.web.companion.models import Place, TableBattle
from dagor.web.companion.reckoning import is_routed, table_of
from dagor.web.companion.roster import CAUSED, FELL, FELL_APART, FLED, KILLS, LEFT, RETURNED, Unit
from dagor.web.companion.taps import ledger_of, log_of

LONGEST_REMARK = 300
MOST_POINTS = 9999
_WAYS: dict[str, Way] = {FELL: "fell", FELL_APART: "fell", FLED: "fled", LEFT: "left"}

Status = Literal["playing", "proposed", "disputed", "confirmed"]
Remark = Annotated[str, Field(max_length=LONGEST_REMARK, pattern=r"^[^\x00]*$")]
Points = Annotated[int, Field(ge=0, le=MOST_POINTS)]


class ProposedResult(Schema):
    winner: str | None = Field(description="A side's id, or null for a draw.")
    reason: Remark = ""
    turns: Points | None = Field(None, description="Left out, it is read from the clock.")
    scores: dict[str, Points] = Field({}, description="Victory points by side id, if any are kept.")
    forfeit: bool = Field(False, description="Your side withdraws, if the taps show that it may.")


@dataclass
class Agreement:
    status: Status
    """`proposed` or `disputed` also while an amendment to a confirmed result is."""
    yours_to_answer: bool
    waiting_for: list[str]
    objections: list[tuple[str, str]]
    """Who disputes it, and why."""
    late_taps: int
    """Those counted since it was proposed, or, once confirmed, that its report does not have."""


def status_of(battle: TableBattle, places: list[Place]) -> Status:
    taken = [place for place in places if place.player_id is not None]
    if battle.proposal is None:
        return "playing"
    if all(place.agrees for place in taken):
        return "confirmed"
    return "disputed" if any(place.objection for place in taken) else "proposed"


def is_to_answer(battle: TableBattle, places: list[Place], place: Place | None) -> bool:
    """A proposal waits for those who have said nothing, and a dispute for the proposer."""
    if place is None or place.objection:
        return False
    status = status_of(battle, places)
    return status == "disputed" or (status == "proposed" and not place.agrees)


def outcome_of(visit: Visit) -> Agreement:
    battle, status = visit.battle, status_of(visit.battle, visit.places)
    since = battle.reported if status == "confirmed" else battle.proposed
    late = log_of(visit).filter(refusal="", sequence__gt=since)
    named = [(place.player.name, place) for place in visit.places if place.player]
    return Agreement(
        status,
        is_to_answer(battle, visit.places, visit.own_place),
        [name for name, place in named if status != "playing" and not place.agrees],
        [(name, place.objection) for name, place in named if place.objection],
        0 if status == "playing" else late.count(),
    )


def propose(visit: Visit, proposal: ProposedResult) -> None:
    """Put a result to the other players, in place of any earlier proposal."""
    own, sides = visit.require_place(), [side.id for side in visit.layout.setup.sides]
    for side in (proposal.winner, *proposal.scores):
        if side is not None and side not in sides:
            raise BadInput(f"This battle's sides are {', '.join(sides)}, and not {side[:40]!r}.")
    if proposal.forfeit:
        proposal = _forfeit(visit, own.side)
    visit.battle.proposal, visit.battle.proposed = proposal.dict(), visit.battle.revision
    for place in visit.places:
        place.agrees, place.objection = place is own, ""
    Place.objects.bulk_update(visit.places, ["agrees", "objection"])
    _settle(visit)


def _forfeit(visit: Visit, side: int) -> ProposedResult:
    sides = visit.layout.setup.sides
    if len(sides) > 2:
        raise BadInput("Only one of two sides can forfeit.")
    require_free_to_concede(table_of(ledger_of(visit)), side)
    given = {"winner": sides[1 - side].id, "reason": f"{sides[side].name} withdrew."}
    return ProposedResult.model_validate(given)


def confirm(visit: Visit, revision: int) -> None:
    """Agree to the proposal as it stood at a revision. Agreeing again changes nothing."""
    if not visit.require_place().agrees:
        if revision != visit.battle.revision:
            raise HttpError(409, "The report has changed since you read it. Look at it again.")
        _answer(visit, "")


def dispute(visit: Visit, objection: str) -> None:
    _answer(visit, objection)


def _answer(visit: Visit, objection: str) -> None:
    place = visit.require_place()
    if status_of(visit.battle, visit.places) in ("playing", "confirmed"):
        raise HttpError(409, "No result is waiting for an answer. Propose one instead.")
    place.agrees, place.objection = not objection, objection
    place.save()
    _settle(visit)


def _settle(visit: Visit) -> None:
    """Fix the report if every player now agrees to it."""
    battle = visit.battle
    if status_of(battle, visit.places) == "confirmed":
        battle.report = _drafted(visit).model_dump(mode="json")
        battle.reported = battle.revision


def report_of(visit: Visit) -> BattleReport:
    """The confirmed report; or else the proposal, or the story so far, with every tap in it."""
    if status_of(visit.battle, visit.places) == "confirmed":
        return BattleReport.model_validate(visit.battle.report)
    return _drafted(visit)


def _drafted(visit: Visit) -> BattleReport:
    ledger, spec = ledger_of(visit), visit.layout.scenario.spec
    proposal = ProposedResult(**(visit.battle.proposal or {"winner": None}))
    table, recruits = table_of(ledger), visit.layout.scenario.recruits
    broken, scores = table.broken, dict(proposal.scores)
    for at, side in enumerate(spec.sides if table.setup.victory.scored_as else []):
        scores.setdefault(side.id, points_of(table, at))
    over = visit.battle.proposal is not None
    tallied = ledger.now.turn or any(ledger.counts.values())
    report = BattleReport(
        scenario=spec.id,
        scenario_name=spec.name,
        fought="table",
        sides=tuple(
            SideReport(
                id=side.id,
                name=side.name,
                alignment=side.alignment,
                players=(place.player.name,) if place.player else (),
                broken=broken[place.side],
                score=scores.get(side.id),
            )
            for side, place in zip(spec.sides, visit.places, strict=True)
        ),
        over=over,
        winner=proposal.winner,
        reason=proposal.reason,
        turns=proposal.turns or ledger.now.turn or None,
        models=tuple(
            _entry(ledger, unit, over and is_routed(table, unit.id))
            for unit in visit.layout.units
            if tallied
        ),
    )
    bearer = next((recruits[m.id].lasting_id for m in table.models if m.burden != NOBODY), None)
    return with_rewards(report, spec, bearer, scores)


def _entry(ledger: Ledger, unit: Unit, routed: bool) -> ModelReport:
    def count(what: str) -> int:
        return ledger.counts[unit.key(what)]

    setup, troop = ledger.layout.setup, f"{unit.name}, {unit.gear.lower()}".removesuffix(", ")
    troop += f" ({unit.section})" * bool(unit.section)
    recruits = ledger.layout.scenario.recruits
    departures = [
        Departure(way=_WAYS[mark.what], turn=mark.turn or None)
        for mark in ledger.marks_of(unit)
        if mark.what in _WAYS
    ]
    standing = len(unit.models) - len(departures) + count(RETURNED)
    departures += [Departure(way="fled", turn=ledger.now.turn or None)] * (standing * routed)
    return ModelReport(
        id=recruits[unit.id].lasting_id,
        name=setup.kits[unit.id].name if len(unit.models) == 1 else troop,
        side=setup.sides[unit.side].id,
        count=len(unit.models),
        hero=unit.hero,
        part_of=None if unit.part_of is None else recruits[unit.part_of].lasting_id,
        wounds_caused=count(CAUSED) + count(KILLS),
        kills=count(KILLS),
        might_spent=count("might"),
        will_spent=count("will"),
        fate_spent=count("fate"),
        departures=tuple(departures),
        returns=count(RETURNED),
        fell_apart=count(FELL_APART),
    )
