"""The words for sieges and routs: in the log, in questions and on buttons."""

from dagor.core.actions import NOBODY, Action
from dagor.core.game import Event
from dagor.games.sbg import battering, escalade, hauling, ladders, profile
from dagor.games.sbg.setup import Setup
from dagor.games.sbg.table import Table
from dagor.games.sbg.text.chronicle import Line
from dagor.games.sbg.text.grammar import does
from dagor.games.sbg.text.missions import MissionChronicle
from dagor.games.sbg.text.wording import counted, distance, name_of, named
from dagor.games.sbg.works import GATE, LADDER, TOWER, WorkPlan

VERBS = (*ladders.VERBS, hauling.HAUL, battering.BOMBARD)
_FEW = 3


def called(plan: WorkPlan) -> str:
    """`Ladder 2`, or `the ram`."""
    return plan.name if plan.name[-1].isdecimal() else f"the {plan.name.lower()}"


def _opening(words: str) -> str:
    return words[0].upper() + words[1:]


class SiegeChronicle(MissionChronicle):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._flight: Line | None = None

    def on_work(self, event: Event) -> None:
        plan, what, models = self.setup.works[event["work"]], event["what"], event["models"]
        name, tower = _opening(called(plan)), plan.kind == TOWER
        crew = named(self.setup, models) if len(models) < _FEW else f"{len(models)} models"
        texts = {
            "placed": f"{name} is set out.",
            "hauled": f"{name} is {'pushed' if tower else 'carried'} forward by {crew}.",
            "raised": f"{name} {'drops its ramp on' if tower else 'is raised against'} the wall.",
            "toppled": f"{name} is thrown down.",
            "swung": f"{name} is swung by {crew}.",
            "damaged": f"{name} is damaged, and has {counted(event['left'], 'Wound')} left.",
            "wrecked": f"{name} is {'broken open' if plan.kind == GATE else 'destroyed'}.",
        }
        grave = what in ("raised", "toppled", "damaged", "wrecked")
        self.lines.append(Line(texts[what], plan.side, grave=grave, models=list(models)))

    def on_climbed(self, event: Event) -> None:
        name, height = called(self.setup.works[event["work"]]), event["height"]
        self._tell(event, f"is {distance(height)} up {name}" if height else f"comes off {name}")

    def on_shot_at_work(self, event: Event) -> None:
        self._shot = self._tell(event, f"shoots at {called(self.setup.works[event['work']])}")

    def on_routed(self, event: Event) -> None:
        self._begin_flight(event, "is down to a quarter, and is routed")

    def on_withdrawn(self, event: Event) -> None:
        self._begin_flight(event, "gives up its last stand")

    def _begin_flight(self, event: Event, deed: str) -> None:
        self.lines.append(
            Line(f"{does(self._side_name(event['side']), deed)}.", event["side"], [], True)
        )
        self._flight = Line("", event["side"])
        self.lines.append(self._flight)

    def flees_with_the_rest(self, event: Event) -> bool:
        """Add one who has fled to the line for a rout, if that is what is being told."""
        line = self._flight
        if line is None or line is not self.lines[-1]:
            return False
        line.models.append(event["model"])
        many = len(line.models) > 1
        who = f"{len(line.models)} models" if len(line.models) > _FEW else ""
        line.text = f"{who or named(self.setup, line.models)} flee{'' if many else 's'} the field."
        return True


def words_for(table: Table, action: Action) -> tuple[str, str]:
    """The label and note of a button for one of `VERBS`."""
    model, work = table.models[action.model], table.works[action.amount]
    name, ladder = called(work.plan), work.plan.kind == LADDER
    if action.verb == ladders.PUSH:
        needed = escalade.PUSHED_ON - escalade.push_bonus(table, model, work)
        odds = "It is too heavy, without Might" if needed > 6 else f"On {max(needed, 1)}+"
        return f"Push {name} away", f"{odds}. It ends the move of all who help"
    if action.verb == ladders.DESCEND:
        return f"Come down from {name}", "Ends the move"
    if action.verb == hauling.HAUL:
        return f"Take {name} forward", "With the friends who touch it"
    if action.verb == battering.BOMBARD:
        return f"Shoot at {name}", f"Defence {work.plan.defence}"
    if action.target != NOBODY:
        risk = "Strikes pass the battlements on 5+, and a loser falls on 1-3"
        foe = name_of(table.models[action.target])
        return f"Charge {foe} from {name}", risk if ladder else "Nothing is in the way"
    ascent = ladders.Ascent(table, model, work, profile.move_left(table, model))
    if ascent.landing is not None:
        return f"Go over the wall by {name}", "Needs no test, and ends the move"
    return f"Climb {name}", f"To {distance(ascent.height)} up. It ends the move"
