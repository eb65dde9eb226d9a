"""The API of scenarios and hosted games."""

from collections.abc import Callable
from dataclasses import dataclass, make_dataclass
from datetime import datetime
from functools import cache, partial
from typing import Annotated, Any

from django.db.models import BooleanField, ExpressionWrapper, Q
from django.http import HttpRequest, HttpResponse
from ninja import Query, Router, Status
from ninja.errors import HttpError
from pydantic import TypeAdapter

from dagor.battles.any_sitting import AnySitting
from dagor.battles.resuming import resumed
from dagor.battles.rulesets import all_specs, ruleset_of, scenario_called
from dagor.battles.seats import Seat, by_side
from dagor.battles.shapes import AnyScenario
from dagor.battles.table_dice import Mode
from dagor.bots import BOTS
from dagor.bots.deep.advice import Advice
from dagor.content.names import Catalogue
from dagor.content.scenarios import Scenario
from dagor.core.errors import BadInput, Illegal
from dagor.web import chat, counsel, models, seating, seats_api, storage
from dagor.web.accounts.models import Player
from dagor.web.accounts.names import give_name
from dagor.web.accounts.players import player_of, visitor_of
from dagor.web.commands import Aim, Selection, Submission, carry_out
from dagor.web.inputs import Input, Word
from dagor.web.keepers import game_of, games_of, seated_in, sides_held, viewer_of
from dagor.web.matches.choosing import Choice, any_scenario_for
from dagor.web.presenters import presenter_of
from dagor.web.presenters.presenter import AnyBriefing, AnyState
from dagor.web.replays.distrust import distrusted
from dagor.web.replays.sources import source_of
from dagor.web.rulings import Wished
from dagor.web.safekeeping.troubles import stalled
from dagor.web.shown.company import Company, awaited_players, company_of, players_in_words
from dagor.web.shown.history import Passage
from dagor.web.shown.offers import Reach
from dagor.web.shown.previews import Preview
from dagor.web.shown.refereeing import Draft, draft_of
from dagor.web.shown.sheet import Sheet
from dagor.web.swapping import return_game

FRIEND = "friend"
MOST_LISTED = 200

Count = Annotated[int, Query(ge=0, lt=2**31)]

router = Router(tags=["games"])
router.add_router("", seats_api.router)


@dataclass
class Named:
    id: str
    name: str


@dataclass
class Opponent(Named):
    summary: str


@dataclass
class SavedGame(Named):
    players: str
    progress: str
    over: bool
    updated: datetime
    playing: bool
    """You have a seat in it."""
    your_turn: bool
    waiting_for: list[str]
    may_delete: bool


@dataclass
class Update:
    state: AnyState
    entries: list[Passage]
    taken_back: list[int]
    """The sequence numbers of every entry that has been undone."""
    company: Company
    messages: list[chat.Said]
    said: int
    """The number of the latest message, whether or not it was for you."""
    trouble: str
    """Why the computer is not playing although it is due to. Nearly always empty."""


@cache
def _writer(state: type) -> TypeAdapter[Update]:
    """For one kind of state, which is twice as quick as trying each."""
    return TypeAdapter(make_dataclass("Update", [("state", state)], bases=(Update,)))


class Seating(Input):
    side: Word
    opponent: Word | None
    """Who plays every other side: a bot, `friend` for people to be invited by link, or null for
    people at the same screen.
    """
    name: Word = ""
    """For a guest who has yet to choose one."""
    dice: Mode = "computer"
    """Which dice are real ones, to be typed in: none, the players' `own`, or `all`."""


class NewGame(Choice, Seating):
    pass


@router.get("/scenarios", response=list[Named])
def list_scenarios(request: HttpRequest) -> list[Named]:
    return [Named(spec.id, spec.name) for spec in all_specs()]


@router.get("/scenarios/{scenario_id}", response=AnyBriefing)
def read_scenario(request: HttpRequest, scenario_id: str) -> AnyBriefing:
    scenario = scenario_called(scenario_id)
    return presenter_of(scenario).briefing(scenario)


@router.get("/bots", response=list[Opponent])
def list_bots(request: HttpRequest) -> list[Opponent]:
    return [Opponent(bot.id, bot.name, bot.summary) for bot in BOTS]


@router.get("/games", response=list[SavedGame])
def list_games(request: HttpRequest) -> list[SavedGame]:
    """Those that wait for you first, then your others, then any that you may watch."""
    visitor = visitor_of(request)
    own = models.Seat.objects.filter(player=visitor, player__isnull=False).values("game")
    firsts = Q(id__in=own.filter(awaited=True)), Q(id__in=own)
    order = [ExpressionWrapper(each, BooleanField()).desc() for each in firsts]
    rows = games_of(request).order_by(*order, "-updated")[:MOST_LISTED]
    return [_saved(row, viewer_of(request, row)) for row in rows]


@router.post("/games", response={201: SavedGame})
def begin_game(request: HttpRequest, wish: NewGame) -> Status[SavedGame]:
    """You take every seat of one side. Against `friend`, each other side gets an invitation."""
    scenario = any_scenario_for(request, wish)
    return _begin(request, wish, scenario, partial(ruleset_of(scenario).sit, scenario))


@router.post("/imports/{key}/games", response={201: SavedGame})
def play_on(request: HttpRequest, key: str, wish: Seating) -> Status[SavedGame]:
    """Begin a game where an imported one left off, at the start of that turn."""
    with source_of(request, "imports", key).opened() as replay:
        scenario, recording = replay.scenario, replay.recording
    if recording.position is None or not isinstance(scenario, Scenario):
        raise BadInput("Only an unfinished battle that is past its deployment can be played on.")

    def take_up(seats: list[Seat], dice: Mode) -> AnySitting:
        with distrusted("The position in this imported game"):
            return resumed(scenario, recording, seats, dice)

    return _begin(request, wish, scenario, take_up)


def _begin(
    request: HttpRequest,
    wish: Seating,
    scenario: AnyScenario,
    sit: Callable[[list[Seat], Mode], AnySitting],
) -> Status[SavedGame]:
    by_link = wish.opponent == FRIEND
    mine = Catalogue("side", scenario.spec.sides).find(wish.side)
    bot = None
    if wish.opponent is not None and not by_link:
        bot = ruleset_of(scenario).bot_called(scenario, wish.opponent)
    player = player_of(request)
    if wish.name and not player.has_name:
        give_name(player, wish.name)
    own = Seat(player.pk)
    other = own if wish.opponent is None else Seat(bot=bot)
    sides = [own if side is mine else other for side in scenario.spec.sides]
    game = storage.keep(player, sit(by_side(scenario, sides), wish.dice))
    for side in range(len(sides)):
        if by_link and sides[side] is other:
            seating.invite(game, player, game.sitting.seats_of(side))
    return Status(201, _saved(game.row, player))


@router.get("/games/{game_id}", response=Update)
def read_game(
    request: HttpRequest, game_id: str, after: Count = 0, said: Count = 0, wait: bool = False
) -> HttpResponse:
    """How the battle stands, with the log after a revision and the chat after a message.

    With `wait`, the answer is held back until there is more of either, for up to 25 seconds.
    """
    row = game_of(request, game_id)
    return _served(row, lambda game: None, viewer_of(request, row), after, said)


@router.delete("/games/{game_id}", response={204: None})
def delete_game(request: HttpRequest, game_id: str) -> Status[None]:
    row = game_of(request, game_id)
    if not seating.may_delete(row, viewer_of(request, row)):
        raise HttpError(403, "Only a game's one player, or the organiser, can delete it.")
    row.delete()
    return Status(204, None)


@router.get("/games/{game_id}/scenario", response=AnyBriefing)
def read_game_scenario(request: HttpRequest, game_id: str) -> AnyBriefing:
    """The scenario as it was when the game began."""
    scenario = storage.peek(game_of(request, game_id)).scenario
    return presenter_of(scenario).briefing(scenario)


@router.get("/games/{game_id}/answers", response=list[dict[str, Any]])
def list_answers(
    request: HttpRequest, game_id: str, model: int | None = None
) -> list[dict[str, Any]]:
    """Legal actions for the command `act`; none if you are not being asked.

    Moves and shots are listed for one model at a time: `model`, or else the first that has any.
    Where any place will do, a spread of places is listed.
    """
    row = game_of(request, game_id)
    game = storage.open_game(row)
    return presenter_of(game.scenario).answers(game, _key(viewer_of(request, row)), model)


@router.post("/games/{game_id}/commands", response=Update)
def give_command(
    request: HttpRequest, game_id: str, submission: Submission, said: Count = 0
) -> HttpResponse:
    """Answered once it is stored. Sent again with the same revision, it is not applied again."""
    row, player = seated_in(request, game_id)
    work = partial(carry_out, player=player, submission=submission)
    return _served(row, work, player, submission.revision, said)


@router.post("/games/{game_id}/swap", response=SavedGame)
def swap_sides(request: HttpRequest, game_id: str) -> SavedGame:
    """The return game of a finished one that is no battle. Whoever asks first begins it."""
    row, player = seated_in(request, game_id)
    return _saved(return_game(storage.open_game(row), player), player)


@router.post("/games/{game_id}/preview", response=Preview)
def preview_gesture(request: HttpRequest, game_id: str, aim: Aim) -> Preview:
    """What a gesture would do, or why it would be refused. Nothing changes."""
    row, player = seated_in(request, game_id)
    game = storage.peek(row)
    try:
        return presenter_of(game.scenario).preview(game, player.pk, aim)
    except Illegal as refusal:
        return Preview([], refusal.reason)


@router.post("/games/{game_id}/advice", response=Advice)
def suggest_a_move(request: HttpRequest, game_id: str) -> Advice:
    """What the `deep` bot would do in your place, and why. The command `plan` does it."""
    row, player = seated_in(request, game_id)
    try:
        return counsel.advice_for(row, player.pk)
    except counsel.Busy as busy:
        raise HttpError(429, str(busy)) from None


@router.post("/games/{game_id}/ruling", response=Draft)
def preview_ruling(request: HttpRequest, game_id: str, wished: Wished) -> Draft:
    """What a ruling would do, or a refusal that says why it cannot be made. Nothing changes."""
    row, _ = seated_in(request, game_id)
    return draft_of(storage.peek(row).battle.referee.ruling(wished.ruling.model_dump()))


@router.post("/games/{game_id}/reach", response=Reach)
def read_reach(request: HttpRequest, game_id: str, selection: Selection) -> Reach:
    """Whom some models could attack, where a single one could go, and what else it could do."""
    row, player = seated_in(request, game_id)
    game = storage.peek(row)
    return presenter_of(game.scenario).reach(game, player.pk, selection)


@router.post("/games/{game_id}/sheet", response=Sheet)
def read_sheet(request: HttpRequest, game_id: str, selection: Selection) -> Sheet:
    """The profile of the first of some models, as it stands now."""
    row = game_of(request, game_id)
    game = storage.peek(row)
    viewer = _key(viewer_of(request, row))
    return presenter_of(game.scenario).sheet(game, viewer, selection.models[0])


def _key(player: Player | None) -> int | None:
    return None if player is None else player.pk


def _served(
    row: models.Game,
    work: Callable[[storage.OpenGame], None],
    player: Player | None,
    after: int,
    said: int,
) -> HttpResponse:
    """Written straight to JSON, which takes Django Ninja three passes."""

    def show(game: storage.OpenGame) -> bytes:
        update = _update(game, player, after, said)
        kind: type = type(update.state)
        return _writer(kind).dump_json(update)

    text = storage.serve(row, work, show)
    return HttpResponse(text, content_type="application/json; charset=utf-8")


def _update(game: storage.OpenGame, player: Player | None, after: int, said: int) -> Update:
    presenter = presenter_of(game.scenario)
    return Update(
        state=presenter.state(game, _key(player)),
        entries=presenter.passages(game, after, _key(player)),
        taken_back=storage.taken_back(game),
        company=company_of(game, player),
        messages=chat.heard_by(game.row, player, said),
        said=game.row.said,
        trouble=stalled.get(game.row.id, "") if game.row.due else "",
    )


def _saved(row: models.Game, player: Player | None) -> SavedGame:
    return SavedGame(
        id=row.id,
        name=row.summary["name"],
        players=players_in_words(row),
        progress=row.summary["progress"],
        over=row.summary["over"],
        updated=row.updated,
        playing=bool(sides_held(row, player)),
        your_turn=bool(player) and any(s.awaited and s.player == player for s in row.seated),
        waiting_for=awaited_players(row),
        may_delete=seating.may_delete(row, player),
    )
