"""What a page may send, and carrying it out exactly once."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from dagor.battles import gestures
from dagor.battles.endings import DRAW
from dagor.content.schema import MOST_MODELS
from dagor.core.actions import NOBODY, Action
from dagor.core.errors import Illegal
from dagor.games.sbg.refereeing import RULE
from dagor.web import storage
from dagor.web.accounts.models import Player
from dagor.web.inputs import Inches, Input, ModelId, Word
from dagor.web.leagues.models import Fixture
from dagor.web.rulings import Face, SetDice, SetScore, SwitchDice, Wished


class Answer(Input):
    """An action in the engine's own terms, such as one of a prompt's choices."""

    verb: Word
    model: ModelId | None = None
    target: ModelId | None = None
    x: Inches | None = None
    y: Inches | None = None
    amount: Annotated[int, Field(ge=0, le=1000)] | None = None
    option: Word | None = None
    via: Annotated[list[Inches], Field(max_length=200)] | None = None


class Selection(Input):
    models: Annotated[list[ModelId], Field(min_length=1, max_length=MOST_MODELS)]
    target: ModelId | None = None
    manner: Word = ""
    """The id of one of the manners that `/reach` offers for these models."""

    @property
    def enemy(self) -> int:
        return NOBODY if self.target is None else self.target


class Aim(Selection):
    """Some models, sent to a point or at an enemy. The first is the one that was picked up."""

    x: Inches
    y: Inches

    def meant(self) -> gestures.Gesture:
        return gestures.Gesture(self.models, self.x, self.y, self.enemy, self.manner)


class Command(Input):
    """A new kind says in `give` what it does to the sitting, and joins `Submission.command`."""

    aside: ClassVar[bool] = False
    """It is beside the play: it is never stale, and Undo passes over it."""
    timely: ClassVar[bool] = False
    """Though it is an aside, it is meant for the pause that its sender saw, and so can be stale."""

    def give(self, game: storage.OpenGame, player: Player) -> None:
        raise NotImplementedError


class Act(Command):
    """Give one action."""

    kind: Literal["act"]
    action: Answer

    def give(self, game: storage.OpenGame, player: Player) -> None:
        game.sitting.act(player.pk, Action(**self.action.model_dump(exclude_none=True)))


class Plan(Command):
    """Give several answers to one question in order, as `/advice` lists them.

    After the first, any that dice have made illegal is left out.
    """

    kind: Literal["plan"]
    actions: Annotated[list[Answer], Field(min_length=1, max_length=2 * MOST_MODELS)]

    def give(self, game: storage.OpenGame, player: Player) -> None:
        actions = [Action(**each.model_dump(exclude_none=True)) for each in self.actions]
        game.battle.follow(player.pk, actions)


class Gesture(Aim, Command):
    """Place, move, charge, trample or shoot with some models."""

    kind: Literal["gesture"]

    def give(self, game: storage.OpenGame, player: Player) -> None:
        game.sitting.order(player.pk, self.meant())


class Errand(Command):
    """`finish` hands the computer a phase, or one step of deploying; `delegate` all of either."""

    kind: Literal["finish", "delegate"]

    def give(self, game: storage.OpenGame, player: Player) -> None:
        (game.sitting.finish if self.kind == "finish" else game.sitting.delegate)(player.pk)


class Undo(Command):
    """Take back your latest choice."""

    kind: Literal["undo"]

    def give(self, game: storage.OpenGame, player: Player) -> None:
        storage.go_back(game, player.pk)


class SetOrder(Command):
    """Set a standing order for your seats."""

    aside = True
    kind: Literal["orders"]
    topic: Word
    mode: Word

    def give(self, game: storage.OpenGame, player: Player) -> None:
        game.battle.set_order(player.pk, self.topic, self.mode)


class Proposal(Command):
    """`draw` offers or accepts a draw, and `decline` turns down or withdraws a proposal."""

    aside = True
    kind: Literal["draw", "concede", "decline"]

    def give(self, game: storage.OpenGame, player: Player) -> None:
        sitting = game.sitting
        side = sitting.side_of(player.pk)
        drawing = any(seat.wish == DRAW for seat in sitting.seats)
        if self.kind == "decline":
            sitting.decline(player.pk)
            sitting.remark(f"{player.name} will fight on.", None if drawing else [side])
            return
        sitting.propose(player.pk, self.kind)
        if sitting.table.over or sitting.seats[sitting.seats_of(side)[0]].conceded:
            return
        if self.kind == DRAW:
            sitting.remark(f"{player.name} {'agrees to' if drawing else 'offers'} a draw.")
        else:
            sitting.remark(
                f"{player.name} would concede, if the side's other players agree.", [side]
            )


class Roll(Command):
    """Give the faces of `state.throw`, in its order; with none, the computer rolls them."""

    kind: Literal["roll"]
    faces: Annotated[list[Face], Field(max_length=MOST_MODELS)] | None = None

    def give(self, game: storage.OpenGame, player: Player) -> None:
        game.sitting.roll(player.pk, self.faces)


class Propose(Wished, Command):
    """Propose a ruling. It is made once every player has accepted: with no others, at once."""

    aside = timely = True
    kind: Literal["propose"]

    def give(self, game: storage.OpenGame, player: Player) -> None:
        if isinstance(self.ruling, SetScore | SetDice | SwitchDice):
            fixture = Fixture.objects.filter(game=game.row).select_related("league").first()
            if fixture is not None and fixture.league.terms.server_dice:
                raise Illegal(RULE, "This league uses the server's dice.")
        sitting, wish = game.battle, self.ruling.model_dump()
        sitting.propose_ruling(player.pk, wish, game.row.revision)
        if sitting.referee.awaited():
            sitting.remark(f"{player.name} proposes: {sitting.referee.ruling(wish).text}")
        sitting.rule_if_agreed()


class Verdict(Command):
    """`accept` a proposed ruling, or `refuse` it, which also withdraws your own."""

    aside = True
    kind: Literal["accept", "refuse"]
    proposal: Annotated[int, Field(ge=0, lt=2**31)]
    """Its number."""

    def give(self, game: storage.OpenGame, player: Player) -> None:
        sitting = game.battle
        if self.kind == "refuse":
            own = sitting.refuse_ruling(player.pk, self.proposal)
            sitting.remark(f"{player.name} {'withdraws' if own else 'refuses'} the proposal.")
            return
        sitting.accept_ruling(player.pk, self.proposal)
        sitting.remark(f"{player.name} accepts the proposal.")
        sitting.rule_if_agreed()


class Submission(Input):
    revision: Annotated[int, Field(ge=1, lt=2**31)]
    """The revision that the sender is looking at."""
    command: Annotated[
        Act | Plan | Gesture | Errand | Undo | SetOrder | Proposal | Roll | Propose | Verdict,
        Field(discriminator="kind"),
    ]


def carry_out(game: storage.OpenGame, player: Player, submission: Submission) -> None:
    """Apply and store a command, unless it has been already. Raises `Stale` if it came too late."""
    command, seen = submission.command, submission.revision
    stored = {"revision": seen, **command.model_dump(exclude_none=True)}
    if seen < game.row.revision and storage.was_applied(game.row, seen, player.pk, stored):
        return
    if seen > game.row.revision:
        raise storage.Stale(f"The battle is only at revision {game.row.revision}.")
    if (command.timely or not command.aside) and seen < storage.stirred(game, player.pk):
        raise storage.Stale(_too_late(game, player, seen))
    playing = not (command.aside or isinstance(command, Undo))
    if (playing or command.timely) and game.sitting.is_due():
        raise storage.Stale("The computer is playing, so that was not done.")
    command.give(game, player)
    storage.commit(game, stored, player.pk, undoable=playing, aside=command.aside)


def _too_late(game: storage.OpenGame, player: Player, seen: int) -> str:
    first = storage.first_to_act(game.row, seen)
    if first is None:
        return "The battle has moved on, so that was not done."
    if first == player:
        return "The battle has moved on, perhaps in another window, so that was not done."
    return f"{first.name} acted first, so that was not done."
