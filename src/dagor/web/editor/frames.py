"""What can be made of a draft: the parts of it that are sound, and the scenario that it means."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from copy import deepcopy
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from dagor.content import schema, terrain
from dagor.content.files import Place, Source
from dagor.content.library import Library
from dagor.content.muster import Recruit, muster
from dagor.content.names import slug
from dagor.content.procedures import PartySpec, TwistSpec
from dagor.content.scenarios import Scenario
from dagor.content.schema import MOST_MODELS, BoardSpec, Participants, ScenarioSpec, SideSpec
from dagor.content.vocabulary import LONGEST_NAME, LONGEST_TEXT
from dagor.core.errors import BadInput
from dagor.web.editor.forms import Json, parts_of
from dagor.web.handbook.conditions import condition_in_words
from dagor.web.handbook.effects import sentence, special_rule_in_words
from dagor.web.handbook.plan import Plan

ModelT = TypeVar("ModelT", bound=BaseModel)
_MOST_RECRUITS = 5 * MOST_MODELS
"""With mounts and spares, more than any sound scenario has."""
_USUAL_BOARD = BoardSpec.model_construct(size=(48.0, 48.0))
_LISTS: dict[str, type[BaseModel]] = {
    "factions": schema.Entry,
    "profiles": schema.Profile,
    "wargear": schema.Wargear,
    "abilities": schema.Ability,
    "powers": schema.PowerSpec,
    "terrain": schema.TerrainKind,
    "objectives": schema.ObjectiveSpec,
    "milestones": schema.Milestone,
    "parties": PartySpec,
    "deployment": schema.DeploymentSpec,
}


def sound(model: type[ModelT], value: object) -> ModelT | None:
    try:
        return model.model_validate(value)
    except ValidationError:
        return None


class _Placeless(Source):
    def describe(self, place: Place, cause: str) -> str:
        return cause


class Frame:
    """A draft less its faulty parts, so that one fault does not blank the rest of the page."""

    def __init__(self, document: Json, packs: Library) -> None:
        self.faults: list[tuple[Place, str]] = []
        """Those of rows and pieces, which can be found one by one."""
        self.rows: dict[Place, list[Recruit]] = {}
        self.pieces: dict[int, schema.PieceSpec] = {}
        lists: Json = {
            key: list(filter(None, (sound(model, each) for each in document.get(key, []))))
            for key, model in _LISTS.items()
        }
        lists["special_rules"] = [
            schema.SpecialRule(name="A twist", summary="", twist=twist)
            for each in document.get("special_rules", [])
            if (twist := sound(TwistSpec, each.get("twist")))
        ]
        edition = schema.OLDER if document.get("edition") == schema.OLDER else 2018
        self._bare = ScenarioSpec.model_construct(id="draft", name="", edition=edition, **lists)
        self._known = packs.in_edition(edition)
        if any(lists.get(shelf) for shelf in schema.Pack.model_fields):
            self._known = self._known.with_pack(self._bare)
        sides = [self._side(at, each) for at, each in enumerate(document["sides"])]
        board = self._board(document["board"])
        self.plan = self._plan([side.model_copy(update={"force": []}) for side in sides], board)
        with self._noting("abilities"):
            self.plan = self._plan(sides, board)

    def _plan(self, sides: list[SideSpec], board: BoardSpec) -> Plan:
        spec = self._bare.model_copy(update={"sides": sides, "board": board})
        return Plan(spec, self._known, in_general=True)

    @contextmanager
    def _noting(self, *place: str | int) -> Iterator[None]:
        try:
            yield
        except BadInput as error:
            self.faults.append((place, str(error)))

    def _side(self, at: int, side: Json) -> SideSpec:
        name, force = str(side.get("name") or f"Side {at + 1}"), []
        alignment: Any = "evil" if side.get("alignment") == "evil" else "good"
        key = slug(str(side.get("id") or "")) or f"side-{at + 1}"
        bare = SideSpec.model_construct(id=key, name=name, alignment=alignment, force=[])
        fielded = sum(map(len, self.rows.values()))
        for number, given in enumerate(side.get("force", [])):
            row = sound(Participants, given)
            if row is None or row.models > MOST_MODELS or fielded > _MOST_RECRUITS:
                continue
            with self._noting("sides", at, "force", number):
                alone = {"sides": [bare.model_copy(update={"force": [row]})]}
                spec = self._bare.model_copy(update=alone)
                recruits = muster(spec, self._known, _Placeless("", None))
                self.rows["sides", at, "force", number] = recruits
                fielded += len(recruits)
                force.append(row.model_copy(update={"ids": [], "crew": _nameless(row.crew)}))
        return bare.model_copy(update={"force": force})

    def _board(self, board: Json) -> BoardSpec:
        for at, given in enumerate(board.get("terrain", [])):
            if piece := sound(schema.PieceSpec, given):
                with self._noting("board", "terrain", at):
                    terrain.pieces(piece, self._known.terrain.find(piece.kind))
                    self.pieces[at] = piece
        bare = sound(BoardSpec, board | {"terrain": []}) or _USUAL_BOARD
        return bare.model_copy(update={"terrain": list(self.pieces.values())})


def _nameless(rows: list[Participants]) -> list[Participants]:
    """An id that two rows share is a fault of the whole, and no reason to drop either."""
    return [row.model_copy(update={"ids": []}) for row in rows]


def _summary(plan: Plan, part: Json) -> str:
    special = sound(schema.SpecialRule, part | {"name": "-", "summary": ""})
    return special_rule_in_words(plan, special) if special else ""


def _reason(plan: Plan, part: Json) -> str:
    clause = sound(schema.DrawSpec, {"when": part.get("when"), "reason": ""})
    return sentence(condition_in_words(plan, clause.when)) if clause else ""


_WORDED: dict[str, tuple[str, Callable[[Plan, Json], str]]] = {
    "SpecialRule": ("summary", _summary),
    "ClauseSpec": ("reason", _reason),
    "DrawSpec": ("reason", _reason),
}


def _wordings(document: Json, plan: Plan) -> Iterator[tuple[Json, str, str]]:
    for _, form, part in list(parts_of(document)):
        if form in _WORDED:
            (key, wording), words = _WORDED[form], ""
            with suppress(BadInput):
                words = wording(plan, part)[:LONGEST_TEXT].strip()
            yield part, key, words


def _id_for(document: Json) -> str:
    return slug(str(document.get("name") or ""))[:LONGEST_NAME].strip("-") or "scenario"


def filled(document: Json, plan: Plan) -> Json:
    """With an id, and with Dagor's own words wherever its author has left them blank."""
    whole = {"id": _id_for(document)} | deepcopy(document)
    for part, key, words in _wordings(whole, plan):
        part[key] = str(part.get(key) or "").strip() or words
    return whole


def blanked(document: Json, packs: Library) -> Json:
    """Without what `filled` would put back, so that it follows later changes."""
    bare = deepcopy(document)
    if bare.get("id") == _id_for(bare):
        del bare["id"]
    for part, key, words in _wordings(bare, Frame(bare, packs).plan):
        if part.get(key) == words:
            part[key] = ""
    return bare


def playable(document: Json, packs: Library) -> Scenario:
    """Raises `BadInput` at a fault."""
    whole = filled(document, Frame(document, packs).plan)
    return Scenario(Source("The scenario has a fault to mend in the editor", whole), packs)
