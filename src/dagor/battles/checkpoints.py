"""Where everything stood at one moment of a battle, and how events carry that forward.

A checkpoint holds what is needed to draw the table, keep the score and let bots play on from the
start of its turn, all of it public.
"""

from math import hypot
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field

from dagor.content.vocabulary import Word
from dagor.core.actions import NOBODY
from dagor.core.game import Event
from dagor.games.sbg.kit import HOWDAH, MOUNT
from dagor.games.sbg.model import Model
from dagor.games.sbg.setup import Setup
from dagor.games.sbg.table import PRIORITY, UNDECIDED, Table
from dagor.games.sbg.tasks import set_flames

Inches = Annotated[float, Field(ge=-1000, le=1000)]
Number = Annotated[int, Field(ge=0, le=100_000)]
"""A count, or a place in one of the scenario's lists."""
NumberOrNobody = Annotated[int, Field(ge=NOBODY, le=100_000)]
Phase = Literal["deployment", "priority", "move", "shoot", "fight", "end"]

_STATUSES = (
    "transfixed",
    "cowed",
    "frenzied",
    "stampeding",
    "prone",
    "paralysed",
    "ablaze",
    "invisible",
)
_OBJECTIVES = {
    "destroyed": "destroyed",
    "damaged": "destroyed",
    "searched": "destroyed",
    "chosen": "chosen",
    "alight": "burning",
    "consumed": "consumed",
}


class Stance(BaseModel):
    """One model, by the names of `Model`'s attributes. A file leaves out what is the default."""

    model_config = ConfigDict(extra="forbid")

    side: Number
    x: Inches
    y: Inches
    radius: Annotated[float, Field(gt=0, le=10)]
    wounds: Number = 1
    might: Number = 0
    will: Number = 0
    fate: Number = 0
    level: Inches = 0.0
    climbed: Inches = 0.0
    ladder: NumberOrNobody = NOBODY
    facing_x: Inches = 1.0
    facing_y: Inches = 0.0
    on_table: bool = True
    slain: bool = False
    fled: bool = False
    exited: bool = False
    deaths: Number = 0
    slain_by: NumberOrNobody = NOBODY
    harm: Number = 0
    parties: list[Word] = []
    host: NumberOrNobody = NOBODY
    aloft: bool = False
    seat_x: Inches = 0.0
    seat_y: Inches = 0.0
    aboard: list[Number] = []
    mount: NumberOrNobody = NOBODY
    mounted: bool = False
    carrying: bool = False
    burden: NumberOrNobody = NOBODY
    engaged: bool = False
    prone: bool = False
    shaken: bool = False
    cowed: bool = False
    frenzied: bool = False
    stampeding: bool = False
    paralysed: bool = False
    ablaze: bool = False
    invisible: bool = False
    submerged: bool = False
    transfixed: Number = 0
    stunned_until: NumberOrNobody = NOBODY
    light: Number = 0
    aura: Number = 0
    fortified: Number = 0
    fortified_by: NumberOrNobody = NOBODY
    waiting_at: NumberOrNobody = NOBODY
    placed_by: NumberOrNobody = NOBODY
    home_x: Inches = 0.0
    home_y: Inches = 0.0
    leader: NumberOrNobody = NOBODY
    partner: NumberOrNobody = NOBODY
    rival: NumberOrNobody = NOBODY
    shamed_by: NumberOrNobody = NOBODY
    hunted: list[Number] = []
    kills: Number = 0
    free_might: Number = 0
    free_will: Number = 0
    has_banner: bool = False
    courage_lost: Number = 0
    staff_broken: bool = False
    used: list[str] = []
    marks: list[str] = []
    marks_last: list[str] = []


class Siting(BaseModel):
    """A gate or a piece of siege equipment, by the names of `Work`'s attributes."""

    model_config = ConfigDict(extra="forbid")

    x: Inches
    y: Inches
    placed: bool = True
    wounds: Number
    height: Inches = 0.0


class Checkpoint(BaseModel):
    """The table, by the names of `Table`'s attributes, once `after` events had happened."""

    model_config = ConfigDict(extra="forbid")

    after: Annotated[int, Field(ge=0)]
    turn: Number
    phase: Phase
    order: list[Number]
    broken: list[bool]
    destroyed: list[Number] = []
    chosen: list[Number] = []
    burning: list[Number] = []
    consumed: list[Number] = []
    milestones: list[Number] = []
    milestone_turns: list[Number] = []
    due: list[Number] = []
    end_rolls: Number = 0
    markers: list[Inches] = []
    flames: list[Number] = []
    banked: list[Annotated[int, Field(ge=-100_000, le=100_000)]] = []
    contests: list[Annotated[int, Field(ge=UNDECIDED)]] = []
    works: list[Siting] = []
    models: list[Stance]

    @classmethod
    def of(cls, saved: dict[str, Any], after: int) -> Self:
        """From what `Table.save` gives."""
        models = [_known(Stance, model) for model in saved["models"]]
        works = [_known(Siting, work) for work in saved.get("works", [])]
        parts = {"after": after, "models": models, "works": works}
        return cls.model_validate(_known(cls, saved) | parts)

    def table(self, setup: Setup) -> Table:
        """A table to look at, not to play on."""
        given = {k: v for k, v in self.model_dump().items() if v or k not in ("flames", "banked")}
        return Table.load(setup, Table(setup).save() | given)

    def table_to_play(self, setup: Setup) -> Table:
        """The same, with every model's height. It is fit only for its turn to begin again."""
        table = self.table(setup)
        for model in table.models:
            if model.mounted:
                model.ride(table.models[model.mount])
            elif model.kit.mount != NOBODY:
                model.stand_alone()
            if model.on_table and model.host == NOBODY:
                table.put(model, model.x, model.y)
        return table


def _known(schema: type[BaseModel], fields: dict[str, Any]) -> dict[str, Any]:
    return {name: fields[name] for name in schema.model_fields if name in fields}


def enact(table: Table, event: Event) -> None:
    """Change a table as an event says that it changed."""
    kind = event["kind"]
    if kind in _OBJECTIVES:
        getattr(table, _OBJECTIVES[kind]).append(event["objective"])
    elif kind == "doused":
        table.burning.remove(event["objective"])
    elif kind == "flames":
        set_flames(table, event["objective"], event["amount"], event["amount"] + event["left"])
    elif kind == "work":
        work = table.works[event["work"]]
        work.x, work.y, work.placed = event["x"], event["y"], True
        work.wounds, work.height = event["left"], event["height"] if event["left"] else 0.0
    elif kind == "marker":
        table.markers += [event["x"], event["y"]]
    elif kind == "scored":
        table.banked[event["side"]] += event["points"]
    elif "model" in event:
        _enact_on(table, table.models[event["model"]], event)
    elif kind == "turn":
        table.turn, table.phase = event["turn"], PRIORITY
        for model in table.models:
            model.start_turn()
    elif kind == "phase":
        table.phase = event["phase"]
    elif kind == "priority":
        table.order = list(event["order"])
    elif kind == "broken":
        table.broken[event["side"]] = True
    elif kind == "milestone":
        table.milestones.append(event["milestone"])
    elif kind == "contest":
        table.contests[event["contest"]] = event["winner"]
    elif kind == "paired":
        fighters = {model for fight in event["fights"] for model in fight}
        for model in table.models:
            model.engaged = model.id in fighters
    elif kind == "duel-won":
        for winner in event["models"]:
            table.models[winner].engaged = False


def _enact_on(table: Table, model: Model, event: Event) -> None:
    match kind := event["kind"]:
        case "placed":
            _place(table, model, event["x"], event["y"])
        case "moved":
            _move(table, model, event)
        case "slain" | "fled" | "exited":
            _take_off(table, model, kind)
            model.slain_by = event.get("by", model.slain_by)
        case "swapped":
            other, x, y = table.models[event["target"]], model.x, model.y
            table.put(model, other.x, other.y, True)
            table.put(other, x, y, True)
            model.engaged, other.engaged = other.engaged, model.engaged
        case "ruling":
            _rule(table, model, event)
        case "submerged":
            table.lift(model)
            model.submerged = True
        case "climbed":
            model.ladder, model.climbed = event["work"], event["height"]
        case "extinguished":
            model.ablaze = False
        case "visible":
            model.invisible = False
        case "regained" if event["store"] == "wounds":
            model.wounds += event["amount"]
        case "wounded":
            model.harm += max(model.wounds - event["left"], 0)
            model.wounds = event["left"]
        case "enlisted":
            model.parties.append(event["party"])
        case "spent" if event["store"] == "fate":
            model.fate = max(model.fate - event["amount"], 0)
        case "spent" | "regained" if event["store"] == "might":
            # A turn's free point comes with no event, so more may be spent than is seen.
            change = event["amount"] if kind == "regained" else -event["amount"]
            model.might = max(model.might + change, 0)
        case "challenge-won":
            model.might += event["might"]
        case "stood":
            model.prone, model.paralysed = False, False
        case "stunned":
            model.stunned_until = table.turn + 1
        case "control":
            table.change_side(model, event["side"])
        case "unhorsed":
            table.lift(model)
            model.stand_alone()
            table.put(model, model.x, model.y)
        case "boarded":
            table.load_on(table.models[event["target"]], model)
        case "lifted" if table.models[event["target"]].host == NOBODY:
            table.load_on(model, table.models[event["target"]])
        case _ if kind in _STATUSES:
            setattr(model, kind, 1 if kind == "transfixed" else True)


def _place(table: Table, model: Model, x: float, y: float) -> None:
    if model.host != NOBODY:
        table.unload(model)
    if model.slain:
        model.slain, model.side = False, model.kit.side
        model.refresh()
    if not model.on_table:
        _face(model, table.board.width / 2 - x, table.board.depth / 2 - y)
    model.submerged = False
    table.put(model, x, y, True)


def _rule(table: Table, model: Model, event: Event) -> None:
    if "path" in event:
        if not model.on_table:
            model.slain, model.fled, model.side = False, False, model.kit.side
            model.refresh()
        x, y = event["path"][-1]
        table.put(model, x, y, True)
        for each in table.models:
            each.engaged = each.id in event["models"]
    if "counters" in event:
        model.wounds, model.might, model.will, model.fate = event["counters"]


def _move(table: Table, model: Model, event: Event) -> None:
    (from_x, from_y), (x, y) = event["path"][-2:]
    if event["how"] in ("move", "charge", "trample"):
        _face(model, x - from_x, y - from_y)
    if event["how"] in ("scale", "cross", "fall"):
        model.climbed = 0.0
    if model.on_table:
        table.put(model, x, y, True)
    if event["how"] == "charge":
        model.engaged = table.models[event["target"]].engaged = True


def _face(model: Model, east: float, north: float) -> None:
    if length := hypot(east, north):
        model.facing_x, model.facing_y = east / length, north / length


def _take_off(table: Table, model: Model, way: str) -> None:
    """A slain mount stays under its rider until an event says that the rider is unhorsed."""
    setattr(model, way, True)
    model.deaths += way == "slain"
    for part in model.aboard if way != "slain" else []:
        if table.models[part].kit.role in (MOUNT, HOWDAH) and not table.models[part].lost:
            setattr(table.models[part], way, True)
    if model.on_table:
        table.lift(model)
    if model.host != NOBODY and model.kit.role not in (MOUNT, HOWDAH) and way != "exited":
        table.unload(model)
    if way == "slain":
        model.stand_alone()
