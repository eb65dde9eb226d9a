"""The API of the scenario editor."""

import json
from dataclasses import dataclass
from typing import Annotated, Any

from django.http import HttpRequest
from ninja import Router, Status
from pydantic import Field

from dagor.battles.points import fielded
from dagor.content import boards
from dagor.core.errors import BadInput
from dagor.web.accounts.players import player_of, turn_away_strangers
from dagor.web.editor import keeping
from dagor.web.editor.beginning import from_file
from dagor.web.editor.forms import require_form
from dagor.web.editor.models import Draft
from dagor.web.editor.reading import DraftReading, reading_of
from dagor.web.inputs import Input, Word
from dagor.web.matches.choosing import army_called
from dagor.web.packs.editions import library_in_force

router = Router(tags=["editor"])
DRAFT = "/drafts/{slug:draft_id}"


class NewDraft(Input):
    document: dict[str, Any]
    """A scenario in the form of its file. It may have faults, but only the schema's keys."""


class RevisedDraft(NewDraft):
    revision: Annotated[int, Field(ge=0, lt=2**31)]
    """That of the draft which was changed."""
    writer: Annotated[str, Field(pattern=r"^[\w-]{1,40}$")]
    """The same for all of one window's changes, so that a lost answer is no conflict."""


@dataclass
class SavedDraft:
    id: str
    scenario: str
    """What to call it when beginning a game or a study."""
    page: str
    revision: int
    document: dict[str, Any]
    reading: DraftReading


def saved(draft: Draft, document: dict[str, Any], revision: int) -> SavedDraft:
    reading = reading_of(document, library_in_force())
    return SavedDraft(draft.id, draft.key, draft.address, revision, document, reading)


@router.post("/drafts", response={201: SavedDraft})
def begin_draft(request: HttpRequest, new: NewDraft) -> Status[SavedDraft]:
    document = _in_full(new.document)
    draft = keeping.keep(player_of(request), document)
    return Status(201, saved(draft, document, draft.revision))


def _in_full(document: dict[str, Any]) -> dict[str, Any]:
    """A file may use shorthand, such as a word for a list of one, which the forms do not show."""
    try:
        require_form(document)
    except BadInput as refusal:
        try:
            return from_file(json.dumps(document).encode(), "The scenario")
        except BadInput:
            raise refusal from None
    return document


@router.get(DRAFT, response=SavedDraft)
def read_draft(request: HttpRequest, draft_id: str) -> SavedDraft:
    """One of your scenarios, with its faults, its points and its rules in words."""
    draft = keeping.draft_of(request, draft_id)
    return saved(draft, draft.document, draft.revision)


@router.put(DRAFT, response=SavedDraft)
def save_draft(request: HttpRequest, draft_id: str, revised: RevisedDraft) -> SavedDraft:
    """Replace it, even with one that has faults, unless another window has changed it."""
    draft = keeping.draft_of(request, draft_id)
    revision = keeping.revise(draft, revised.document, revised.revision, revised.writer)
    return saved(draft, revised.document, revision)


@router.get("/editor/force", response=dict[str, Any])
def read_force(request: HttpRequest, army: Word) -> dict[str, Any]:
    """An army, named as for a points match, as the rows of a side's force."""
    turn_away_strangers(request)
    force = fielded(army_called(request, army), library_in_force())
    return force.model_dump(mode="json", exclude_defaults=True)


@router.get("/editor/board", response=dict[str, Any])
def generate_board(
    request: HttpRequest, kind: Word, seed: int, width: float, depth: float
) -> dict[str, Any]:
    """A generated board, in the form of a scenario's."""
    turn_away_strangers(request)
    board = boards.generate(boards.KINDS.find(kind).id, seed, (width, depth))
    return board.model_dump(mode="json", exclude_defaults=True)
