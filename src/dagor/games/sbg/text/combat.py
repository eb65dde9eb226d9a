"""The log of shots, fights, powers, harm and Courage."""

from dagor.core.actions import NOBODY
from dagor.core.game import Event
from dagor.games.sbg.text.chronicle import Chronicle, Line
from dagor.games.sbg.text.dice import Die, Roll, best_die, courage_test
from dagor.games.sbg.text.grammar import does
from dagor.games.sbg.text.wording import (
    counted,
    distance,
    name_of,
    opponents,
    titled,
)

_TACTICS = {"shield": "shields", "two-handed": "fights two-handed", "stance": "takes its stance"}
_BRUTALITIES = {"rend": "Rends {}", "hurl": "Hurls {}", "barge": "Barges through"}
_CAUSES = {
    "terror": "to charge a Terror",
    "broken": "for being Broken",
    "riderless": "for having lost its rider",
    "stampede": "to keep the beast from stampeding",
    "fear": "not to run from the power",
    "feat": "for a special rule",
    "horn": "at the sound of the horn",
    "wavering": "not to change sides",
    "frenzy": "not to fall into a frenzy",
}


class CombatChronicle(Chronicle):
    # Shooting

    def on_shot(self, event: Event) -> None:
        choice = len(self.setup.kits[event["model"]].missiles) > 1
        weapon = f" ({event['weapon']})" if choice else ""
        self._shot = self._tell(event, f"shoots at {self._name(event, 'target')}{weapon}")

    def on_shot_at_objective(self, event: Event) -> None:
        name = self.setup.objectives[event["objective"]].name
        self._shot = self._tell(event, f"shoots a flaming arrow at {name}")

    def on_stopped(self, event: Event) -> None:
        if event["hit"] != NOBODY:
            self._shot = self._tell(event, f"hits {self._name(event, 'hit')} instead")

    def on_into_fight(self, event: Event) -> None:
        die = Die(event["face"], event["hit"] == event["target"])
        roll = Roll("Into a fight", [die], f"needs {event['needed']}+ not to hit a friend")
        self._shot = self._tell(event, f"hits {self._name(event, 'hit')}", roll)

    # Fights

    def on_paired(self, event: Event) -> None:
        self.lines.append(Line(f"{counted(len(event['fights']), 'fight')} to be fought."))

    def on_fight(self, event: Event) -> None:
        self._head("fight", opponents(self.setup, event["models"]))
        self.lines[-1].models = event["models"]

    def on_tactic(self, event: Event) -> None:
        for model in event["models"]:
            if event["tactic"] == "support":
                deed = f"supports {self._name(event, 'target')}"
            else:
                deed = _TACTICS.get(event["tactic"], f"chooses {titled(event['tactic'])}")
            self._tell({"model": model}, deed)

    def on_brutal(self, event: Event) -> None:
        victim = "" if event["target"] == NOBODY else self._name(event, "target")
        self._tell(event, _BRUTALITIES[event["attack"]].format(victim), grave=True)

    def on_duel(self, event: Event) -> None:
        rolls = []
        for hand in event["dice"]:
            kit = self.setup.kits[hand["model"]]
            penalty = f", {hand['bonus']:+} to each die" if hand["bonus"] else ""
            dice = [Die(face) for face in hand["faces"]]
            rolls.append(Roll(name_of(kit), dice, f"Fight {hand['fight']}{penalty}", kit.side))
        self.lines.append(Line("", rolls=rolls))

    def on_banner_reroll(self, event: Event) -> None:
        roll = Roll("Duel", [Die(event["face"], None, event["was"])], f"scores {event['score']}")
        self._tell(event, "re-rolls a die of the duel", roll)

    def on_duel_won(self, event: Event) -> None:
        (high, low), (better, worse) = event["scores"], event["fights"]
        if high > low:
            how = f"{high} against {low}"
        elif better > worse:
            how = f"level on {high}, with Fight {better} against {worse}"
        else:
            how = f"level on {high} and on Fight {better}"
        self.lines.append(
            Line(f"{does(self._side_name(event['side']), 'wins')}, {how}.", event["side"])
        )

    def on_banner_taken(self, event: Event) -> None:
        self._tell(event, f"takes up the banner of {self._name(event, 'from')}")

    # Harm and Courage

    def on_cannot_wound(self, event: Event) -> None:
        odds = f"Strength {event['strength']} against Defence {event['defence']}"
        self._tell(event, f"cannot wound {self._name(event, 'target')}: {odds}")

    def on_wounded(self, event: Event) -> None:
        if event["left"]:
            self._tell(
                event, f"is wounded, with {counted(event['left'], 'Wound')} left", grave=True
            )

    def on_courage(self, event: Event) -> None:
        self._tell(event, f"tests Courage {_CAUSES[event['cause']]}", courage_test(event))

    def on_stand_fast(self, event: Event) -> None:
        self._tell(event, f"needs no test, since {self._name(event, 'hero')} calls Stand Fast")

    def on_fearless(self, event: Event) -> None:
        self._tell(event, f"needs no Courage test ({', '.join(event['notes'])})")

    def on_fell(self, event: Event) -> None:
        self._tell(event, f"falls {distance(event['height'])}")

    def on_regained(self, event: Event) -> None:
        self._tell(
            event,
            f"regains {event['amount']} {event['store'].title()}".replace("1 Wounds", "1 Wound"),
        )

    # Feats

    def on_feat(self, event: Event) -> None:
        on = "" if event["target"] == NOBODY else f" on {self._name(event, 'target')}"
        self._tell(event, f"uses {event['name']}{on}", grave=True)

    def on_feat_roll(self, event: Event) -> None:
        die = Die(event["face"], event["face"] >= event["needed"])
        self._tell(
            event, f"rolls for {event['name']}", Roll("", [die], f"needs {event['needed']}+")
        )

    def on_marked(self, event: Event) -> None:
        line, _ = self._tally(f"marked {event['name']}", event)
        count = len(set(line.models))
        who = f"{self._name(event)} is" if count == 1 else f"{count} models are"
        line.text = f"{who} now: {titled(event['name'])}."

    def on_priority_tilted(self, event: Event) -> None:
        side = self._side_name(event["side"])
        self._tell(event, f"turns the die of {side} for Priority to {event['score']}")

    def on_denied(self, event: Event) -> None:
        span = "for good" if event["lasting"] else "for this turn"
        self._tell(event, f"loses {event['name']} {span}", grave=True)

    def on_priority_swayed(self, event: Event) -> None:
        verb = "re-rolls" if "face" in event else "turns"
        self._tell(event, f"{verb} the die for Priority to {event['score']}")

    # Magic

    def on_cast(self, event: Event) -> None:
        at = "" if event["target"] == event["model"] else f" on {self._name(event, 'target')}"
        roll = best_die("Casting", event["faces"], event["needed"])
        will = len(event["faces"])
        self._tell(event, f"spends {will} Will to cast {event['power']}{at}", roll, grave=True)

    def on_resist(self, event: Event) -> None:
        bonus = event["score"] - max(event["faces"])
        roll = best_die("Resist", event["faces"], event["needed"], bonus)
        self._tell(event, "tries to resist", roll)

    def on_power(self, event: Event) -> None:
        power = f"Channelled {event['power']}" if event["channelled"] else event["power"]
        if event["resisted"]:
            self._tell({"model": event["target"]}, f"resists {event['power']}")
        else:
            side, models = self.setup.kits[event["model"]].side, [event["model"], event["target"]]
            self.lines.append(Line(f"{power} takes effect.", side, models=models))
