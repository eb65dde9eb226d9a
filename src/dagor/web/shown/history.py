"""What has happened, from the events that one seat may know: log lines and cues to animate."""

from dataclasses import dataclass, field
from typing import Any, Literal

from dagor.content.scenarios import Scenario
from dagor.core.game import Event
from dagor.games.sbg.setup import Setup
from dagor.games.sbg.table import DEPLOYMENT, FIGHT, MOVE, PRIORITY, SHOOT
from dagor.games.sbg.text.chronicle import Line
from dagor.games.sbg.text.dice import Die, Roll
from dagor.games.sbg.text.grammar import does
from dagor.games.sbg.text.narration import narrate
from dagor.games.sbg.text.wording import CALLS, heroic
from dagor.web.shown.ground import Spot

_DOINGS = {DEPLOYMENT: "deploys", MOVE: "moves", SHOOT: "shoots"}
_CRIES = {
    "saved": "Saved by Fate",
    "trapped": "Trapped",
    "fled": "Flees",
    "retreats": "Retreats",
    "succumbs": "Sickens",
    "terrified": "Terrified",
    "exited": "Away",
    "paralysed": "Paralysed",
    "ablaze": "Ablaze",
    "faded": "Fades",
    "stampeding": "Stampede!",
    "transfixed": "Transfixed",
    "stunned": "Stunned",
    "cowed": "Cowed",
    "frenzied": "Frenzy",
    "unhorsed": "Unhorsed",
    "horn": "The horn sounds",
    "war-cry": "War Cry!",
    "control": "Changes sides",
}
_RUINS = {"destroyed": "is destroyed", "alight": "is alight", "consumed": "is past saving"}
_UPSETS = {"toppled": "thrown down", "damaged": "damaged", "wrecked": "destroyed"}


@dataclass
class Cue:
    kind: Literal[
        "herald", "place", "move", "shot", "spell", "duel", "cry", "harm", "fall", "wreck"
    ]
    models: list[int] = field(default_factory=list)
    path: list[Spot] = field(default_factory=list)
    text: str = ""
    rolls: list[Roll] = field(default_factory=list)


@dataclass
class Passage:
    """An entry, or as much of it as lies in one phase or fight, so the log keeps pace with play.

    `side` and `title` say who is doing what while it is animated.
    """

    sequence: int
    turn: int
    phase: str
    side: int | None
    title: str
    lines: list[Line]
    cues: list[Cue]
    scene: dict[str, Any] | None = field(default=None, kw_only=True)
    """In a game that is shown scene by scene, the table as this passage leaves it."""


def told(
    scenario: Scenario, sequence: int, turn: int, phase: str, events: list[Event], cued: bool = True
) -> list[Passage]:
    """One entry's events, of which the caller has left out the secret ones."""
    setup, milestones = scenario.setup, [milestone.name for milestone in scenario.spec.milestones]
    passages = []
    for scene in _scenes(events):
        if scene[0]["kind"] == "turn":
            turn, phase = scene[0]["turn"], PRIORITY
        elif scene[0]["kind"] == "phase":
            phase = scene[0]["phase"]
        side, title = _caption(setup, phase, scene)
        remark = scene[0]["kind"] == "remark"
        lines = [Line(scene[0]["text"], grave=True)] if remark else []
        lines += narrate(setup, scene[remark:], milestones)
        cues = _cues(setup, scene) if cued else []
        passages.append(Passage(sequence, turn, phase, side, title, lines, cues))
    return passages


def _scenes(events: list[Event]) -> list[list[Event]]:
    scenes: list[list[Event]] = []
    for event in events:
        if not scenes or event["kind"] in ("turn", "phase", "fight", "remark"):
            scenes.append([])
        scenes[-1].append(event)
    return scenes


def _caption(setup: Setup, phase: str, events: list[Event]) -> tuple[int | None, str]:
    doers = [event["model"] for event in events if event["kind"] in ("placed", "moved", "shot")]
    sides = {setup.kits[model].side for model in doers}
    if phase in _DOINGS and len(sides) == 1:
        side = sides.pop()
        return side, f"{setup.sides[side].name} {_DOINGS[phase]}"
    return None, "The fights" if phase == FIGHT else f"{phase.title()} phase"


def _cues(setup: Setup, events: list[Event]) -> list[Cue]:
    cues = []
    fighters: list[int] = []
    for event in events:
        if event["kind"] == "duel":
            fighters = [hand["model"] for hand in event["dice"]]
        if event["kind"] == "duel-won":
            cues.append(_duel(setup, event, fighters or event["models"]))
        else:
            cues += _cues_for(setup, event)
    return cues


def _duel(setup: Setup, event: Event, fighters: list[int]) -> Cue:
    """The best die of each side, the winner's first."""
    winner, (high, low) = event["side"], event["scores"]
    sides = [setup.kits[model].side for model in fighters]
    loser = next((side for side in sides if side != winner), (winner + 1) % len(setup.sides))
    rolls = [Roll("", [Die(high, True)], side=winner), Roll("", [Die(low, False)], side=loser)]
    return Cue("duel", fighters, rolls=rolls)


def _cues_for(setup: Setup, event: Event) -> list[Cue]:
    models = [event["model"]] if "model" in event else []
    cry = [Cue("cry", models, text=_CRIES[event["kind"]])] if event["kind"] in _CRIES else []
    match event["kind"]:
        case "priority":
            return [
                Cue("herald", text=f"{does(setup.sides[event['order'][0]].name, 'has')} Priority")
            ]
        case "broken":
            return [Cue("herald", text=f"{does(setup.sides[event['side']].name, 'is')} Broken")]
        case "scored":
            return [Cue("cry", models, text=f"{event['points']:+}")]
        case "placed":
            return [Cue("place", models, [(event["x"], event["y"])])]
        case "moved":
            models += [event["target"]] if event["how"] == "charge" else []
            return [Cue("move", models, [(round(x, 3), round(y, 3)) for x, y in event["path"]])]
        case "swapped":
            path = [(round(x, 3), round(y, 3)) for x, y in event["path"]]
            return [Cue("move", models, path), Cue("move", [event["target"]], path[::-1])]
        case "ruling" if "path" in event:
            path = [(x, y) for x, y in event["path"]]
            moved = event["tool"] == "move"
            return [Cue("move", models, path) if moved else Cue("place", models, path[-1:])]
        case "shot":
            return [Cue("shot", [*models, event["target"]])]
        case "declared":
            return [Cue("cry", models, text=heroic(event["action"]))]
        case "called":
            return [Cue("cry", models, text=f"{CALLS[event['action']]}!")]
        case "wounded":
            return [Cue("harm", models)]
        case "slain" | "fled" | "exited" | "faded" | "submerged":
            return [*cry, Cue("fall", models)]
        case "cast":
            return [Cue("spell", [*models, event["target"]], text=event["power"])]
        case "power" if event["resisted"]:
            return [Cue("cry", [event["target"]], text="Resisted")]
        case "feat":
            return [Cue("cry", models, text=event["name"])]
        case "brutal":
            return [Cue("cry", models, text=f"{event['attack'].title()}!")]
        case "routed":
            return [Cue("herald", text=f"{does(setup.sides[event['side']].name, 'is')} routed")]
        case "work" if event["what"] in _UPSETS:
            told = f"{setup.works[event['work']].name} {_UPSETS[event['what']]}"
            return [Cue("wreck", [], [(event["x"], event["y"])], told)]
        case "destroyed" | "alight" | "consumed":
            place = setup.objectives[event["objective"]]
            return [
                Cue("wreck", models, [(place.x, place.y)], f"{place.name} {_RUINS[event['kind']]}")
            ]
    return cry
