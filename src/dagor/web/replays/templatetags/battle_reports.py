"""`{% battle_report report %}` shows a `BattleReport`, leaving out whatever it does not know."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from django.template import Library

from dagor.battles.luck import Luck
from dagor.battles.reports import BattleReport, Departure, ModelReport, SideReport
from dagor.games.sbg.text.wording import counted, listed
from dagor.web.replays.charts import casualty_chart, face_bars

register = Library()

_FOUGHT = {"screen": "on screen", "table": "on a real table", "bots": "by bots"}
_WENT = {"fell": "fell", "fled": "fled", "left": "left the board"}
_FOREMOST = 10
"""The most heroes and models with a deed to their name to show before the rest are folded away."""


@dataclass
class _Row:
    model: ModelReport
    end: str
    spent: str


@register.inclusion_tag("dagor/parts/report.html")
def battle_report(report: BattleReport, chances: str = "") -> dict[str, Any]:
    """`chances` is the address of their plot, on a page that has the script to fetch it."""
    sides = [_side(report, side) for side in report.sides]
    return {
        "report": report,
        "fought": _FOUGHT[report.fought],
        "sides": sides,
        "chances": chances,
        "chart": casualty_chart(report),
        "has_dice": any(side.faces for side in report.sides),
    }


def _side(report: BattleReport, side: SideReport) -> dict[str, Any]:
    army, names = report.army(side.id), {model.id: model.name for model in report.models}
    models = [
        model
        for model in report.models
        if model.side == side.id and (model.part_of is None or model.hero or model.wounds_caused)
    ]
    models.sort(key=lambda model: (-model.kills, -model.wounds_caused, not model.hero))
    rows = [_Row(model, _end(model, names), _spent(model)) for model in models]
    shown = sum(bool(model.hero or model.kills or model.wounds_caused) for model in models)
    shown = min(shown, _FOREMOST)
    luck = Luck(side.faces) if side.faces else None
    return {
        "side": side,
        "models": sum(model.count for model in army),
        "standing": sum(model.standing for model in army),
        "fell": sum(model.times("fell") for model in army),
        "returned": sum(model.returns for model in army),
        "fled": sum(model.times("fled") for model in army),
        "left": sum(model.times("left") for model in army),
        "foremost": rows[:shown],
        "rest": rows[shown:],
        "luck": luck,
        "bars": face_bars(luck) if luck and luck.count else None,
    }


def _end(model: ModelReport, names: dict[str, str]) -> str:
    """What became of a model, or of a troop."""
    if model.count > 1:
        ways = Counter(departure.way for departure in model.departures)
        words = [f"{count} {_WENT[way]}" for way, count in ways.items()]
        return ", ".join([*words, f"{model.returns} came back"] if model.returns else words)
    words = [_went(departure, names) for departure in model.departures[model.returns :]]
    if model.returns:
        words.insert(0, f"fell and came back {counted(model.returns, 'time')}")
    return "; ".join(words)


def _went(departure: Departure, names: dict[str, str]) -> str:
    when = {None: "", 0: " before turn 1"}.get(departure.turn, f" in turn {departure.turn}")
    return _WENT[departure.way] + when + (f" to {names[departure.by]}" if departure.by else "")


def _spent(model: ModelReport) -> str:
    stores = {"Might": model.might_spent, "Will": model.will_spent, "Fate": model.fate_spent}
    return listed([f"{points} {store}" for store, points in stores.items() if points])
