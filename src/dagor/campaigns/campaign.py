"""A campaign as a game: it runs until it needs orders from its seats, or reports of battles.

A seat is a faction's id, and its place in `state.seats` is its side in an event's audience. The
dice must never run out: a campaign's are seeded or the server's.
"""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, Generic, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from dagor.battles.recordings import refuse_newer
from dagor.battles.reports import BattleReport
from dagor.campaigns.engagements import Engagement, fight_by_bots
from dagor.content.files import Source
from dagor.content.library import Library
from dagor.core.data_steps import DataDecision, DataStep
from dagor.core.dice import Dice
from dagor.core.errors import BadInput, Illegal, UnreadableSteps
from dagor.core.game import Game
from dagor.games.sbg.text.grammar import does

FORMAT = 1
Json = dict[str, Any]


class Record(BaseModel):
    """A part of a campaign's state, which changes in place."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, defer_build=True)


class State(Record):
    """What every campaign keeps. No seat may be shown it: each gets a `view`."""

    seats: list[str]
    turn: int = 0
    pause: int = 0
    """Counts the times that it has stopped. What is meant for one pause is stale at the next."""
    sealed: dict[str, Json] = Field(default_factory=dict)
    """The orders that are in, by seat."""
    purses: dict[str, int] = Field(default_factory=dict)
    """The sum of each seat's entries in the ledger."""
    battles: list[Engagement] = Field(default_factory=list)
    """Those still to be fought."""
    battles_begun: int = 0
    over: bool = False
    winners: list[str] = Field(default_factory=list)


SettingT = TypeVar("SettingT", bound=BaseModel)
StateT = TypeVar("StateT", bound=State)
CampaignT = TypeVar("CampaignT", bound="Campaign[Any, Any]")
OrderT = TypeVar("OrderT", bound=BaseModel)


class Campaign(Game, Generic[SettingT, StateT]):
    """Its `setting` (the map and the options) is stored once, and `save()` after each command.

    A command that raises `Illegal` or `BadInput` has changed nothing. Every event has a `turn`, a
    `text` and an `audience`. The events of kind `points` are the ledger; one of kind `map` closes
    each turn with the public `marks`.
    """

    kind: ClassVar[str]
    """The name of its package, which holds all of its steps."""
    setting_form: ClassVar[type[BaseModel]]
    state_form: ClassVar[type[State]]
    correction_form: ClassVar[type[BaseModel]]

    def __init__(self, setting: SettingT, state: StateT, dice: Dice, library: Library) -> None:
        super().__init__(dice, True)
        self.setting, self.state, self.library = setting, state, library

    @classmethod
    def usual(
        cls, dice: Dice, turns: int | None, factions: list[str], map_file: Path | None
    ) -> Campaign[Any, Any]:
        """A new one for the computer to play. What is not given is as Dagor ships it."""
        raise NotImplementedError

    def standings(self) -> list[dict[str, int | str]]:
        """A public row for each seat, the best first."""
        raise NotImplementedError

    @property
    def last_turn(self) -> int | None:
        raise NotImplementedError

    @property
    def winner(self) -> str | None:
        """One word for scripts: the winning seat, or several joined by `+`."""
        return "+".join(self.state.winners) or None

    def name_of(self, seat: str) -> str:
        raise NotImplementedError

    def view(self, seat: str | None) -> Any:
        """All that a seat may know, or with None a spectator."""
        raise NotImplementedError

    def suggestion(self, seat: str, dice: Any, player: str = "computer") -> BaseModel:
        """The order that a computer player would give, from the seat's view and its own dice."""
        raise NotImplementedError

    def after_battle(self, battle: Engagement, report: BattleReport) -> None:
        """Take the consequences that do not wait for the turn's other battles."""
        raise NotImplementedError

    def amend(self, correction: Any) -> tuple[str, str, list[str]]:
        """Make a correction. Gives what all are told, and what only some seats are, and who."""
        raise NotImplementedError

    def faults(self) -> list[str]:
        """Whatever in the state cannot be so. Empty in any campaign that was really played."""
        raise NotImplementedError

    def tell(self, kind: str, text: str, to: list[str] | None = None, **details: Any) -> None:
        """Tell everyone, or only some seats."""
        audience = None if to is None else [self.state.seats.index(seat) for seat in to]
        self.emit(kind, {"turn": self.state.turn, "text": text, **details}, audience)

    def post(self, seat: str, amount: int, why: str) -> None:
        """The one way in which a purse changes. Only its owner is told."""
        if amount:
            self.state.purses[seat] = self.state.purses.get(seat, 0) + amount
            self.tell("points", f"{why}: {amount:+} points.", [seat], seat=seat, amount=amount)

    def then(self, *steps: DataStep[Any] | DataDecision[Any, Any]) -> None:
        """Do these next, in this order."""
        for step in reversed(steps):
            self.push(step)

    def finish(self, winners: list[str], text: str) -> None:
        self.steps.clear()
        self.state.over, self.state.winners = True, winners
        self.tell("result", text, winners=winners)

    @property
    def call(self) -> Call[Any, Any] | None:
        """The orders that are being collected, if any are."""
        return self.decision if isinstance(self.decision, Call) else None

    def asked(self) -> list[str]:
        """The seats that the open call is for, whether or not their orders are in."""
        return self.call.seats(self) if self.call else []

    def awaited(self) -> list[str]:
        """The seats that owe an order or a battle."""
        if self.call:
            return [seat for seat in self.asked() if seat not in self.state.sealed]
        fighting = {seat for battle in self.state.battles for seat in battle.seats}
        return [seat for seat in self.state.seats if seat in fighting]

    def ready(self) -> list[str]:
        """The seats whose orders are in, as far as their rivals can tell."""
        return list(self.state.sealed)

    def checked(self, seat: str, order: Json | BaseModel) -> BaseModel:
        """The order as it would be sealed. This is also the preview: it changes nothing."""
        call = self.call
        if call is None or seat not in self.asked():
            over = "The campaign is over." if self.state.over else ""
            raise Illegal("Turn", over or "No order is wanted from this faction now.")
        parsed = Source("The order", order).parse(call.form)
        call.check(self, seat, parsed)
        return parsed

    def give(self, seat: str, order: Json | BaseModel) -> None:
        """Seal an order, in place of any earlier one. The last one in opens them all."""
        parsed = self.checked(seat, order)
        self.state.sealed[seat] = parsed.model_dump(mode="json", exclude_defaults=True)
        self._open_if_all_in()

    def take_back(self, seat: str) -> None:
        self.state.sealed.pop(seat, None)

    def stand_in(self, pause: int) -> bool:
        """Give every absent seat its default order. False, doing nothing, if that pause is past.

        Battles are not touched: `automatic_report` settles those.
        """
        call = self.call
        if call is None or pause != self.state.pause:
            return False
        absent = self.awaited()
        names = ", ".join(map(self.name_of, absent))
        self.tell("absent", f"Default orders were given for {names}.", seats=absent)
        for seat, order in [(seat, call.default(self, seat)) for seat in absent]:
            self.give(seat, order)
        return True

    def _open_if_all_in(self) -> None:
        call, sealed = self.call, self.state.sealed
        if call is not None and not self.awaited():
            orders = {seat: call.form.model_validate(sealed[seat]) for seat in self.asked()}
            self.state.sealed, self.decision = {}, None
            call.resolve(self, orders)
            self.advance()

    def order_battle(self, **details: Any) -> Engagement:
        """Add an `Engagement`, for a following `AwaitBattles` to wait on."""
        self.state.battles_begun += 1
        seed = sum(self.dice.d6() * 6**place for place in range(10))
        battle = Engagement(number=self.state.battles_begun, seed=seed, **details)
        self.state.battles.append(battle)
        return battle

    def battle(self, number: int) -> Engagement:
        for battle in self.state.battles:
            if battle.number == number:
                return battle
        raise Illegal("Battle", "That battle is not waiting to be fought.")

    def propose(self, number: int, seat: str, scenario: str) -> None:
        """It becomes the battle's scenario once every seat in the battle has proposed it."""
        battle = self.battle(number)
        plan = battle.propose(seat, scenario)
        if battle.proposals:
            self.tell("proposal", f"{does(self.name_of(seat), 'proposes')} {plan}.", battle.seats)
        else:
            self.tell("scenario", f"{battle.title} is to be fought as {plan}, by agreement.")

    def automatic_report(self, battle: Engagement) -> BattleReport:
        """What a battle comes to if nobody plays it. It changes nothing."""
        return fight_by_bots(battle, self.library)

    def settle(self, number: int, report: BattleReport) -> None:
        """Take a battle's report, once. With the last one the campaign goes on."""
        battle = self.battle(number)
        battle.check(report, self.library)
        self.state.battles.remove(battle)
        self.after_battle(battle, report)
        if not self.state.battles and isinstance(self.decision, AwaitBattles):
            self.decision = None
            self.advance()

    def correct(self, correction: Json | BaseModel, by: str, reason: str) -> None:
        """An organiser's correction, logged for all. An order that it spoils is asked for again."""
        parsed = Source("The correction", correction).parse(self.correction_form)
        if not reason.strip():
            raise BadInput("Give a reason for the correction: everyone is shown it.")
        public, private, seats = self.amend(parsed)
        self.tell("correction", f"{by} made a correction: {public} Reason: {reason.strip()}")
        if private:
            self.tell("correction", private, seats)
        for seat, order in list(self.state.sealed.items()):
            try:
                self.checked(seat, order)
            except Illegal as problem:
                self.take_back(seat)
                self.tell("unsealed", f"Your order no longer stands. {problem}", [seat])
        self._open_if_all_in()

    def save(self) -> Json:
        state = self.state.model_dump(mode="json", exclude_defaults=True)
        return {"format": FORMAT, "state": state, **self.save_steps()}

    @classmethod
    def load(cls, setting: SettingT, saved: Json, dice: Dice, library: Library) -> Self:
        """From `save()`. No rule is run."""
        refuse_newer("This campaign", saved["format"], FORMAT)
        state: Any = Source("The campaign", saved["state"]).parse(cls.state_form)
        campaign = cls(setting, state, dice, library)
        campaign.load_steps(saved, f"dagor.campaigns.{cls.kind}")
        return campaign

    def check_steps(self) -> None:
        """For steps that came in a file: each field must be of its declared type."""
        for step in filter(None, [*self.steps, self.decision]):
            try:
                TypeAdapter(type(step)).validate_python(step.__getstate__())
            except ValidationError:
                raise UnreadableSteps(f"The step {type(step).__name__} is damaged.") from None


@dataclass(init=False)
class Call(DataDecision[CampaignT, None], Generic[CampaignT, OrderT]):
    """Sealed orders from some seats at once, which are opened together. For none, it just goes on.

    `seats` must depend only on what is public. `check` must refuse only for what the seat knows.
    """

    form: ClassVar[type[BaseModel]]
    title: ClassVar[str]

    @property
    def topic(self) -> str:
        return self.kind.lower()

    def seats(self, campaign: CampaignT) -> list[str]:
        raise NotImplementedError

    def check(self, campaign: CampaignT, seat: str, order: OrderT) -> None:
        """Raise `Illegal`, or do nothing."""
        raise NotImplementedError

    def default(self, campaign: CampaignT, seat: str) -> OrderT:
        """A legal order for a player who is absent."""
        raise NotImplementedError

    def resolve(self, campaign: CampaignT, orders: dict[str, OrderT]) -> None:
        raise NotImplementedError

    def run(self, game: CampaignT) -> None:
        if self.seats(game):
            game.state.pause += 1
            game.ask(self)
        else:
            self.resolve(game, {})


@dataclass(init=False)
class AwaitBattles(DataDecision[Any, None]):
    """Stops until every ordered battle is settled. A campaign needs its own subclass, to save."""

    def run(self, game: Campaign[Any, Any]) -> None:
        if game.state.battles:
            game.state.pause += 1
            game.ask(self)
