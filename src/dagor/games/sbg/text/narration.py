"""The log: events told as lines under the headings of turn, phase and fight.

Only the events and the names in the set-up are read, so an old log never depends on today's rules.
"""

from collections.abc import Iterable, Sequence
from math import dist

from dagor.core.actions import NOBODY
from dagor.core.game import Event
from dagor.games.sbg import heroic_actions
from dagor.games.sbg.kit import MOUNT
from dagor.games.sbg.setup import Setup
from dagor.games.sbg.text.chronicle import Line
from dagor.games.sbg.text.dice import Die, Roll, attempt
from dagor.games.sbg.text.grammar import does, is_plural
from dagor.games.sbg.text.happenings import DEEDS, DICE, FIRES, MOVES, TRIALS, WILL_SPENT
from dagor.games.sbg.text.outcome import verdict
from dagor.games.sbg.text.sieges import SiegeChronicle
from dagor.games.sbg.text.wording import (
    CALLS,
    ROLL_NAMES,
    counted,
    distance,
    heroic,
    named,
    titled,
)


def narrate(setup: Setup, events: Iterable[Event], milestones: Sequence[str] = ()) -> list[Line]:
    """Tell a run of events, given the names of any milestones that the scenario has.

    A kind of event that this version has no words for is told by its name.
    """
    narrator = _Narrator(setup, milestones)
    for event in events:
        getattr(narrator, f"on_{event['kind'].replace('-', '_')}", narrator.plainly)(event)
    return narrator.lines


class _Narrator(SiegeChronicle):
    def __init__(self, setup: Setup, milestones: Sequence[str]) -> None:
        super().__init__(setup)
        self._milestones = milestones

    def plainly(self, event: Event) -> None:
        kind = event["kind"]
        if kind in DEEDS:
            deed, grave = DEEDS[kind]
            other = self._name(event, "target") if "{}" in deed else ""
            is_mount = self.setup.kits[event["model"]].role == MOUNT
            self._tell(event, deed.format(other), grave=grave and not is_mount)
        elif kind in FIRES:
            name = self.setup.objectives[event["objective"]].name
            self._tell(event, FIRES[kind].format(name), grave=True)
        else:
            self.lines.append(Line(f"{kind.replace('-', ' ').capitalize()}."))

    def on_fled(self, event: Event) -> None:
        if not self.flees_with_the_rest(event):
            self.plainly(event)

    # The turn

    def on_begun(self, event: Event) -> None:
        self._head("turn", "Deployment")

    def on_restarted(self, event: Event) -> None:
        text = "This version of Dagor cannot read where play stood, so the turn begins again."
        self._head("phase", "Resumed")
        self.lines.append(Line(text, grave=True))

    def on_ruling(self, event: Event) -> None:
        models = [event["model"]] if "model" in event else []
        self.lines.append(Line(f"Referee: {event['text']}", grave=True, models=models))

    def on_dice_mode(self, event: Event) -> None:
        self.lines.append(Line(event["text"], grave=True))

    def on_turn(self, event: Event) -> None:
        self._head("turn", f"Turn {event['turn']}")

    def on_phase(self, event: Event) -> None:
        self._head("phase", event["phase"].title())

    def on_priority_roll(self, event: Event) -> None:
        best = max(event["faces"])
        tied = event["faces"].count(best) > 1
        rolls = [
            Roll(self._side_name(side), [Die(face, None if tied else face == best)], side=side)
            for side, face in zip(event["sides"], event["faces"], strict=True)
        ]
        self.lines.append(Line("The roll for Priority is tied." if tied else "", rolls=rolls))

    def on_priority(self, event: Event) -> None:
        if not (self.lines and self.lines[-1].rolls and not self.lines[-1].models):
            self.lines.append(Line(""))
        line = self.lines[-1]
        line.side = side = event["order"][0]
        how = ", not having had it last turn" if line.text else ""
        line.text = f"{does(self._side_name(side), 'has')} Priority{how}."

    def on_broken(self, event: Event) -> None:
        firm = any(kit.steadfast for kit in self.setup.kits if kit.side == event["side"])
        whose = "Their" if is_plural(self._side_name(event["side"])) else "Its"
        text = (
            f"{does(self._side_name(event['side']), 'is')} Broken, with {event['losses']} lost. "
            f"{whose} models{', but for the steadfast,' * firm} must now pass a Courage test "
            "before they move."
        )
        self.lines.append(Line(text, event["side"], grave=True))

    def on_chosen(self, event: Event) -> None:
        side, objective = event["side"], self.setup.objectives[event["objective"]]
        self.lines.append(Line(f"{does(self._side_name(side), 'chooses')} {objective.name}.", side))

    def on_milestone(self, event: Event) -> None:
        reached = self._milestones[event["milestone"]]
        self.lines.append(Line(f"{reached}.", grave=True))

    def on_contest(self, event: Event) -> None:
        name, winner = self.setup.victory.contests[event["contest"]].name, event["winner"]
        if winner == NOBODY:
            self.lines.append(Line(f"{name}: neither side takes it.", grave=True))
        else:
            self.lines.append(
                Line(f"{name}: {does(self._side_name(winner), 'takes')} it.", winner, [], True)
            )

    def on_control(self, event: Event) -> None:
        self._tell(event, f"is now controlled by {self._side_name(event['side'])}", grave=True)

    def on_result(self, event: Event) -> None:
        winner = None if event["winner"] == NOBODY else event["winner"]
        text = f"{verdict(self.setup, winner)}. {event['reason']}"
        self.lines.append(Line(text, winner, grave=True))

    # Moving

    def on_placed(self, event: Event) -> None:
        self._summarise(event, "places", "is placed")

    def on_moved(self, event: Event) -> None:
        how = event["how"]
        if how == "move":
            self._summarise(event, "moves", f"moves {distance(event['cost'])}")
        elif how == "charge":
            self._tell(event, f"charges {self._name(event, 'target')}")
        elif how == "scale":
            self._tell(event, "climbs over the battlements", grave=True)
        elif how in MOVES and (length := dist(event["path"][0], event["path"][-1])) >= 0.1:
            self._tell(event, MOVES[how].format(distance(length)))

    # Rolls

    def on_roll(self, event: Event) -> None:
        roll, purpose = attempt(event), event["purpose"]
        if purpose == "return":
            self._gather_return(event, roll)
        elif purpose in TRIALS:
            self._tell(event, TRIALS[purpose], roll)
        elif self.lines and self.lines[-1] is self._shot:
            self.lines[-1].rolls.append(roll)
        elif purpose == "to-wound" and event["target"] != NOBODY:
            self._tell(event, f"rolls to wound {self._name(event, 'target')}", roll)
        else:
            self._tell(event, f"rolls {ROLL_NAMES[purpose]}", roll)

    def on_die(self, event: Event) -> None:
        face, needed, purpose = event["face"], event["needed"], event["purpose"]
        label, deed, *outcomes = DICE.get(purpose, (titled(purpose), "rolls a die"))
        if needed and len(outcomes) == 2:
            note = f"needs {needed}+: {outcomes[face >= needed]}"
            self._tell(event, deed, Roll(label, [Die(face, face >= needed)], note))
        else:
            self._tell(event, deed, Roll(label, [Die(face)], "".join(outcomes)))

    def _gather_return(self, event: Event, roll: Roll) -> None:
        line, count = self._tally("return", event)
        dice = [*(line.rolls[0].dice if line.rolls else []), *roll.dice]
        line.rolls = [Roll(roll.label, dice, f"needs {event['needed']}+")]
        line.text = f"Coming back: {sum(bool(die.passed) for die in dice)} of {count} slain."

    def on_side_roll(self, event: Event) -> None:
        winner = event["winner"]
        prize = "acts first" if event["purpose"] == "heroic" else "wins the roll-off"
        note = "low for Evil, high for Good"
        if event["favoured"] != NOBODY:
            note += f"; an Elven-made weapon favours {self._side_name(event['favoured'])}"
        roll = Roll("Roll-off", [Die(event["face"])], note)
        self.lines.append(Line(f"{does(self._side_name(winner), prize)}.", winner, [roll]))

    def on_spent(self, event: Event) -> None:
        purpose, paid = event["purpose"], f"{event['amount']} {event['store'].title()}"
        if event["store"] == "will" and purpose in WILL_SPENT:
            self._tell(event, f"spends {paid} {WILL_SPENT[purpose]}")
        elif purpose == "feat":
            self._tell(event, f"pays {paid}")
        elif purpose == "heroic":
            if event["store"] == "will":
                self._tell(event, f"pays for it with {paid}")
        elif event["store"] == "might" or purpose == "courage":
            self._tell(event, f"spends {paid} to raise the {ROLL_NAMES[purpose]} roll")

    # Heroic actions

    def on_declared(self, event: Event) -> None:
        against = "" if event["target"] == NOBODY else f" against {self._name(event, 'target')}"
        self._tell(event, f"declares a {heroic(event['action'])}{against}", grave=True)

    def on_heroic(self, event: Event) -> None:
        self._tell(event, f"begins the {heroic(event['action'])}")

    def on_heroic_lost(self, event: Event) -> None:
        self._tell(event, f"loses the {heroic(event['action'])}")

    def on_called(self, event: Event) -> None:
        friends = counted(len(event["friends"]), "friend")
        self._tell(event, f"calls {CALLS[event['action']]} to {friends}")

    def on_heroic_bonus(self, event: Event) -> None:
        strike = event["action"] == heroic_actions.STRIKE
        raised, die = ("Fight", "D6") if strike else ("Strength", "D3")
        roll = Roll(heroic(event["action"]), [Die(event["face"])], f"adds a {die}")
        self._tell(event, f"now has {raised} {event['value']}", roll)

    def on_challenge_answered(self, event: Event) -> None:
        answer = "accepts" if event["accepted"] else "declines"
        self._tell(event, f"{answer} the Challenge of {self._name(event, 'challenger')}")

    def on_challenge_won(self, event: Event) -> None:
        roll = Roll("Might", [Die(event["face"])], "a D3")
        self._tell(event, f"wins the Challenge, and {event['might']} Might", roll, grave=True)

    def on_fight_on(self, event: Event) -> None:
        self._head("phase", "Heroic Combat")
        self._tell(event, f"has cut through: {named(self.setup, event['models'])} may move again")
