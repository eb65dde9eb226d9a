"""How the table animates a skirmish's events."""

from dagor.core.actions import NOBODY
from dagor.core.game import Event
from dagor.games.sbg.text.dice import Die, Roll
from dagor.games.sbg.text.grammar import does
from dagor.games.sobh.combat import SHOT, SPELL, total_of
from dagor.games.sobh.quality import OBSERVATION
from dagor.games.sobh.setup import Setup
from dagor.games.sobh.table import TREASURES
from dagor.games.sobh.text.narration import FINDS
from dagor.web.shown.history import Cue

_CRIES = {
    "fell": "Falls",
    "freed": "Free",
    "balked": "Terrified",
    "wounded": "Weakened",
    "burnt-out": "Magic spent",
    "silenced": "Unheard",
}


def cues_for(setup: Setup, event: Event) -> list[Cue]:
    models = [event["model"]] if "model" in event else []
    match event["kind"]:
        case "placed":
            return [Cue("place", models, [(event["x"], event["y"])])]
        case "moved":
            return [Cue("move", models + event["foes"][:1], [(x, y) for x, y in event["path"]])]
        case "quality" if event["faces"] and event["purpose"] != OBSERVATION:
            side = setup.recruits[event["model"]].side
            dice = [Die(face, face >= event["needed"]) for face in event["faces"]]
            return [Cue("duel", models, rolls=[Roll("", [die], side=side) for die in dice])]
        case "clash":
            return _clash(setup, event)
        case "cast":
            text = "Web" if event["web"] else "Transfix"
            return [Cue("spell", [*models, event["target"]], text=text)]
        case "transfixed":
            return [Cue("cry", models, text="Entangled" if event["web"] else "Transfixed")]
        case "slain":
            return [Cue("harm", models), Cue("fall", models)]
        case "fled":
            return [Cue("cry", models, text="Flees"), Cue("fall", models)]
        case "turnover":
            return [Cue("herald", text="Turnover")]
        case "alarm":
            return [Cue("cry", models, text="Alarm!"), Cue("herald", text="The alarm is raised")]
        case "initiative" if event["first"] != NOBODY:
            return [Cue("herald", text=f"{does(setup.sides[event['first']], 'goes')} first")]
        case "searched" if not event["again"]:
            return [Cue("herald", text=f"In the tower: {FINDS[event['faces'][0] - 1]}")]
        case "took":
            return [Cue("cry", models, text=f"Takes {TREASURES[event['treasure']]}")]
    return [Cue("cry", models, text=_CRIES[event["kind"]])] if event["kind"] in _CRIES else []


def _clash(setup: Setup, event: Event) -> list[Cue]:
    pair, totals = (
        [event["model"], event["target"]],
        [*map(total_of, event["dice"], event["bonuses"])],
    )
    rolls = [
        Roll(
            "", [Die(event["dice"][at], totals[at] > totals[1 - at])], side=setup.recruits[it].side
        )
        for at, it in enumerate(pair)
    ]
    if event["how"] == SHOT:
        return [Cue("shot", pair), Cue("duel", pair[1:], rolls=rolls)]
    if event["how"] == SPELL:
        return [Cue("spell", pair, text="Attack spell"), Cue("duel", pair[1:], rolls=rolls)]
    return [Cue("duel", pair, rolls=rolls)]
