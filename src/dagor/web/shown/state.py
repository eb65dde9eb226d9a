"""How a battle stands now, as one player or a spectator may know it."""

from dataclasses import dataclass, field

from dagor.battles.routing import Hand
from dagor.battles.sitting import Sitting
from dagor.bots.siege_gestures import loads
from dagor.core.actions import NOBODY, Action
from dagor.games.sbg.hauling import SetOut
from dagor.games.sbg.moving import MoveModels
from dagor.games.sbg.placing import PlaceModels, is_awaited
from dagor.games.sbg.steps import BattleDecision
from dagor.games.sbg.table import DEPLOYMENT, Table
from dagor.games.sbg.text.outcome import Result, result_of
from dagor.games.sbg.text.prompts import question
from dagor.games.sbg.text.questions import Question
from dagor.games.sbg.text.score import Gauge, Standing, aims_of, standings_of
from dagor.games.sbg.text.standing import foes_of
from dagor.games.sbg.text.wording import name_of
from dagor.web import storage
from dagor.web.shown.figures import Figure, figures_of
from dagor.web.shown.ground import Ground, Rings, grounds_of, placing_zone
from dagor.web.shown.groups import groups_for
from dagor.web.shown.orders import StandingOrder, orders_in_words
from dagor.web.shown.refereeing import Refereeing, refereeing_of
from dagor.web.shown.reminders import Reminder, reminders_of
from dagor.web.shown.scenario import Group
from dagor.web.shown.seated import Seated, seated_at
from dagor.web.shown.works import ShownWork, works_of


@dataclass
class Force:
    lost: int
    break_point: int
    broken: bool
    gauges: list[Gauge]
    words: str = ""
    """Its losses in words, in a game where no force is ever Broken."""


@dataclass
class Patrol:
    """A sentry's orders, or until they are `given` a draft of some."""

    model: int
    steps: list[tuple[str, int]]
    repeats: bool
    given: bool


@dataclass
class OrderBook:
    """What the editor of the sentries' orders starts from."""

    ways: list[str]
    most_steps: int
    most_turns: int
    patrols: list[Patrol]


@dataclass(kw_only=True)
class Prompt(Question):
    side: int
    groups: list[Group]
    zone: Rings
    """Where models may be placed."""
    loads: list[tuple[int, int]] = field(default_factory=list)
    """The siege equipment that can be moved, each with a model that can lead."""
    reminders: list[Reminder]
    finish: str | None
    """The words for the command `finish`, if it has anything to do."""
    delegate: str | None
    """The words for the command `delegate`, if it would do more."""
    suggests: bool = False
    """Whether `/advice` has a suggestion to give."""
    order_book: OrderBook | None = None


@dataclass(kw_only=True)
class Position:
    """All that anyone standing at the table can see."""

    turn: int
    phase: str
    priority: int | None
    sides: list[Force]
    contests: list[Standing]
    grounds: list[Ground]
    models: list[Figure]
    """Those on the table."""
    engaged: list[tuple[int, int]]
    supporting: list[tuple[int, int]]
    destroyed: list[int]
    """This and the next three are of objectives."""
    chosen: list[int]
    burning: list[int]
    consumed: list[int]
    flames: list[int]
    """For each objective."""
    markers: list[tuple[float, float]]
    """Those that the sides have placed."""
    works: list[ShownWork] = field(default_factory=list, kw_only=True)
    """The gates and equipment of a siege."""
    result: Result | None
    night: bool = False


@dataclass
class State(Position, Seated):
    prompt: Prompt | None
    """What the viewer is being asked, if anything."""
    orders: list[StandingOrder]
    refereeing: Refereeing | None
    """Null in a game that has no referee's tools."""


def state_of(game: storage.OpenGame, player: int | None = None) -> State:
    """For a player, or else for a spectator."""
    sitting = game.battle
    seated = seated_at(game, player, lambda model: name_of(sitting.table.models[model]))
    own, hand = sitting.own_seats(player), [] if seated.due else sitting.hand_of(player)
    return State(
        **vars(game.once("position", lambda: position_of(sitting.table))),
        **vars(seated),
        prompt=_prompt(sitting, hand) if hand else None,
        orders=orders_in_words(sitting.seats[own[0]].modes) if own else [],
        refereeing=refereeing_of(game, player),
    )


def position_of(table: Table) -> Position:
    wins = table.setup.victory.wins
    present = [model for model in table.models if model.on_table]
    return Position(
        turn=table.turn,
        phase=table.phase,
        priority=None if table.phase == DEPLOYMENT else table.order[0],
        sides=[
            Force(table.losses(side), table.break_point(side), broken, aims_of(table, wins, side))
            for side, broken in enumerate(table.broken)
        ],
        contests=standings_of(table),
        grounds=grounds_of(table),
        models=figures_of(table),
        engaged=[(m.id, foe) for m in present for foe in foes_of(table, m) if m.id < foe],
        supporting=[
            (model.id, model.supporting)
            for model in present
            if model.supporting != NOBODY and table.models[model.supporting].on_table
        ],
        destroyed=list(table.destroyed),
        chosen=list(table.chosen),
        burning=list(table.burning),
        consumed=list(table.consumed),
        flames=list(table.flames),
        markers=list(zip(table.markers[::2], table.markers[1::2], strict=True)),
        works=works_of(table),
        result=result_of(table),
    )


def _prompt(sitting: Sitting, hand: Hand) -> Prompt:
    scenario, routing = sitting.scenario, sitting.routing
    with routing.view(hand) as view:
        table, decision = view.table, view.decision
        assert decision is not None
        asked, zone = question(decision, table), []
        leads = loads(table, decision) if isinstance(decision, MoveModels) else {}
    asked.choices = [each for each in asked.choices if routing.permits(hand, Action(**each.action))]
    finish: str | None = "Play phase for me"
    if isinstance(decision, PlaceModels):
        zone = placing_zone(table, decision)
        asked.text = f"{decision.way_in(table).note} {asked.text}".strip()
    if table.phase == DEPLOYMENT and asked.mode == "place":
        finish = None if any(choice.closes for choice in asked.choices) else "Deploy for me"
    elif table.phase == DEPLOYMENT and asked.mode == "choose":
        finish = "Choose for me"
    return Prompt(
        **vars(asked),
        side=view.side,
        groups=groups_for(scenario, table, asked),
        zone=zone,
        loads=list(leads.items()),
        reminders=reminders_of(scenario, table, view.side, _concerned(table, view.side, asked)),
        finish=finish,
        delegate="Deploy all for me" if _deploys_again(table, decision) else None,
        suggests=True,
    )


def _concerned(table: Table, side: int, asked: Question) -> list[int]:
    return asked.actors or [each for each in asked.focus if table.models[each].side == side]


def _deploys_again(table: Table, decision: BattleDecision) -> bool:
    """Whether the side has another step of its deployment to make after this."""
    return isinstance(decision, SetOut) or (
        isinstance(decision, PlaceModels)
        and not decision.arriving
        and any(
            each.turn == 0
            and each.side == decision.side
            and any(
                is_awaited(table.models[m], each.party) and m not in decision.models
                for m in each.models
            )
            for each in table.setup.schedule.contingents
        )
    )
