"""The log's words for parties, charts, markers, points and the twists of a scenario."""

from dagor.core.game import Event
from dagor.games.sbg.text.chronicle import Line
from dagor.games.sbg.text.combat import CombatChronicle
from dagor.games.sbg.text.dice import Die, Roll
from dagor.games.sbg.text.grammar import does
from dagor.games.sbg.text.wording import counted, named


def _modified(event: Event) -> str:
    return f"with {event['bonus']:+}" if event["bonus"] else ""


class MissionChronicle(CombatChronicle):
    def _place(self, event: Event) -> str:
        return self.setup.objectives[event["objective"]].name

    def on_marker(self, event: Event) -> None:
        where = f"({event['x']:g}, {event['y']:g})"
        self.lines.append(Line(f"{event['name']} is placed at {where}.", event["side"]))

    def on_enlisted(self, event: Event) -> None:
        line, _ = self._tally(f"party {event['party']}", event)
        line.text = f"{event['name']}: {named(self.setup, line.models)}."

    def on_grouped(self, event: Event) -> None:
        line, _ = self._tally(f"group {event['target']}", event)
        line.text = f"{self._name(event, 'target')} leads {named(self.setup, line.models)}."

    def on_chart_roll(self, event: Event) -> None:
        self._tell(event, "rolls to come on", Roll("Chart", [Die(event["face"])], _modified(event)))
        self._tallies.clear()

    def on_charted(self, event: Event) -> None:
        text = f"{self._name(event)}: {event['text']}"
        if self.lines and self.lines[-1].rolls and self.lines[-1].models == [event["model"]]:
            self.lines[-1].text = text
        else:
            self._tell(event, "").text = text

    def on_scored(self, event: Event) -> None:
        points = event["points"]
        worth = counted(abs(points), "point")
        self._tell(
            event, f"scores {worth}" if points >= 0 else f"costs its side {worth}", grave=True
        )
        self._tallies = {
            key: v for key, v in self._tallies.items() if not key[0].startswith("party")
        }

    def on_end_roll(self, event: Event) -> None:
        face, least, most = event["face"], event["least"], event["most"]
        ends = least <= face <= most
        scores = str(least) if least == most else f"{least} to {most}"
        roll = Roll("Sudden end", [Die(face, ends)], f"it ends on {scores}")
        text = "The battle ends suddenly." if ends else "The battle goes on."
        self.lines.append(Line(text, rolls=[roll], grave=ends))

    def on_flames(self, event: Event) -> None:
        place, flames = self._place(event), event["amount"]
        if not event["left"]:
            text = f"{place} burns to the ground."
        else:
            text = f"{place} has {counted(flames, 'flame')}." if flames else f"{place} is put out."
        self.lines.append(Line(text, grave=not event["left"]))

    def on_strain(self, event: Event) -> None:
        note = f"{_modified(event)} it falls on less than {event['amount']}".strip()
        roll = Roll("Collapse", [Die(event["face"], event["falls"])], note)
        text = f"{event['name']}: it {'gives way' if event['falls'] else 'holds'}."
        self.lines.append(Line(text, rolls=[roll]))

    def on_searched(self, event: Event) -> None:
        found = f"{event['amount']} for {self._side_name(event['side'])}"
        deed = f"searches {self._place(event)}, and finds {found if event['amount'] else 'nobody'}"
        self._tell(event, deed, grave=True)

    def on_dig(self, event: Event) -> None:
        found = sum(event["faces"]) >= event["needed"]
        dice = [Die(face, found) for face in event["faces"]]
        roll = Roll("Search", dice, f"needs {event['needed']}+ in all")
        self._tell(
            event, f"{'finds' if found else 'looks for'} {self._name(event, 'target')}", roll
        )

    def on_health(self, event: Event) -> None:
        line, count = self._tally("health", event)
        die = Die(event["face"], event["face"] + event["bonus"] > 1)
        dice = [*(line.rolls[0].dice if line.rolls else []), die]
        line.rolls = [Roll("Sickness", dice, "needs 2+, with -1 near one who rolls a 1")]
        who = self._name(event) if count == 1 else self._side_name(line.side or 0)
        line.text = f"{does(who, 'rolls')} against the sickness."
