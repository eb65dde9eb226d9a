"""The dice that are awaited, and what the referee's tools have to work on. All of it is public."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import groupby, repeat

from dagor.battles.any_sitting import AnySitting
from dagor.battles.table_dice import Call, Mode
from dagor.core.actions import NOBODY
from dagor.games.sbg.refereeing import COUNTERS, Ruling, Score, keeps, may_be_put_back
from dagor.games.sbg.table import Table
from dagor.games.sbg.text.happenings import DICE
from dagor.games.sbg.text.wording import ROLL_NAMES, titled
from dagor.web import storage
from dagor.web.shown.ground import Spot


@dataclass
class Handful:
    name: str
    """Of the model or side that it is rolled for."""
    side: int
    model: int | None
    count: int
    needed: int
    """The score to reach, or 0."""


@dataclass
class Throw:
    """Real dice that the battle waits for. The command `roll` gives their faces in this order."""

    title: str
    handfuls: list[Handful]
    so_far: list[int]
    """The faces that this roll has shown already."""
    yours: bool


@dataclass
class Draft:
    """What a ruling would do."""

    text: str
    model: int | None
    spot: Spot | None


@dataclass
class Motion(Draft):
    """A ruling that has been proposed."""

    number: int
    proposer: str
    awaited: list[str]
    yours_to_answer: bool


@dataclass
class Counters:
    """Null for one that the model does not keep."""

    model: int
    base: int
    """The model's own number, or for a mount or a howdah that of its model."""
    wounds: int | None
    might: int | None
    will: int | None
    fate: int | None


@dataclass
class Refereeing:
    dice: Mode
    set_dice: list[int]
    open_roll: list[Score]
    """The roll just made, while the tool `score` can change it."""
    lost: list[int]
    """The models that can be put back."""
    counters: list[Counters]
    proposal: Motion | None


def draft_of(ruling: Ruling) -> Draft:
    return Draft(ruling.text, None if ruling.model is None else ruling.model.id, ruling.spot)


def refereeing_of(game: storage.OpenGame, player: int | None) -> Refereeing:
    sitting = game.battle
    return Refereeing(
        dice=sitting.dice.mode,
        set_dice=sitting.dice.ahead if sitting.routing.decision else [],
        open_roll=sitting.referee.open_roll(),
        lost=[model.id for model in sitting.table.models if may_be_put_back(model)],
        counters=game.once("counters", lambda: _counters(sitting.table)),
        proposal=_motion(game, player),
    )


def _counters(table: Table) -> list[Counters]:
    return [
        Counters(
            model.id,
            model.id if model.on_table else model.host,
            *(getattr(model, each) if keeps(model, each) else None for each in COUNTERS),
        )
        for model in table.models
        if model.in_play and any(map(keeps, repeat(model), COUNTERS))
    ]


def _motion(game: storage.OpenGame, player: int | None) -> Motion | None:
    referee = game.battle.referee
    if referee.proposal is None:
        return None
    names = {seat.player.pk: seat.player.name for seat in game.row.seated if seat.player}
    backers = referee.proposal.backers
    return Motion(
        **vars(draft_of(referee.ruling(referee.proposal.wish))),
        number=referee.proposal.number,
        proposer=names[backers[0]],
        awaited=[name for holder, name in names.items() if holder not in backers],
        yours_to_answer=player in names and player not in backers,
    )


def throw_of(
    sitting: AnySitting, player: int | None, model_name: Callable[[int], str]
) -> Throw | None:
    calls = sitting.rolling.calls()
    if not calls:
        return None
    return Throw(
        title=_title(calls[0].purpose),
        handfuls=[
            _handful(sitting, call, len(list(same)), model_name) for call, same in groupby(calls)
        ],
        so_far=sitting.dice.ahead,
        yours=sitting.rolling.seat in sitting.held_by(player),
    )


def _title(purpose: str) -> str:
    name = ROLL_NAMES.get(purpose) or DICE.get(purpose, [titled(purpose)])[0] or "A die"
    return "A special rule" if purpose == "feat" else name[0].upper() + name[1:]


def _handful(
    sitting: AnySitting, call: Call, count: int, model_name: Callable[[int], str]
) -> Handful:
    if call.model == NOBODY:
        name = sitting.scenario.spec.sides[call.side].name
        return Handful(name, call.side, None, count, call.needed)
    return Handful(model_name(call.model), call.side, call.model, count, call.needed)
