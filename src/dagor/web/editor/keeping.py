"""Whose scenarios a visitor may see, and keeping and changing one."""

from __future__ import annotations

import json
from typing import Any

from django.db.models import F, Q, QuerySet
from django.http import Http404, HttpRequest
from django.utils import timezone

from dagor.content import files
from dagor.content.vocabulary import LONGEST_NAME
from dagor.core.errors import BadInput
from dagor.web.accounts.models import Player
from dagor.web.accounts.players import is_private, turn_away_strangers, visitor_of
from dagor.web.editor.forms import require_form
from dagor.web.editor.models import OWN, Draft
from dagor.web.storage import Stale

MOST_DRAFTS = 100
NAMELESS = "A scenario with no name"


def drafts_of(request: HttpRequest) -> QuerySet[Draft]:
    """The visitor's own, newest first. On a private server that is all of them."""
    stored, visitor = Draft.objects.defer("text"), visitor_of(request)
    if is_private():
        return stored
    return stored.none() if visitor is None else stored.filter(owner=visitor)


def draft_of(request: HttpRequest, draft_id: str) -> Draft:
    turn_away_strangers(request)
    found = drafts_of(request).defer(None).filter(id=draft_id).first()
    if found is None:
        raise Http404("You have no such scenario. It may have been deleted.")
    return found


def draft_called(request: HttpRequest, key: str) -> Draft | None:
    """None unless the key has the form of a draft's."""
    return draft_of(request, key.removeprefix(OWN)) if key.startswith(OWN) else None


def keep(owner: Player, document: dict[str, Any]) -> Draft:
    if Draft.objects.filter(owner=owner).count() >= MOST_DRAFTS:
        raise BadInput(f"You have {MOST_DRAFTS} scenarios, which is the limit. Delete one first.")
    return Draft.objects.create(owner=owner, **_columns(document))


def revise(draft: Draft, document: dict[str, Any], revision: int, writer: str) -> int:
    """Gives the new revision. A window may build on its own change, whose answer it has missed."""
    columns = _columns(document)
    if columns["text"] == draft.text:
        return draft.revision
    row = Draft.objects.filter(Q(revision=revision) | Q(writer=writer), id=draft.id)
    if not row.filter(revision=draft.revision).update(
        **columns, revision=F("revision") + 1, writer=writer, updated=timezone.now()
    ):
        raise Stale("This scenario has been changed in another window.")
    return draft.revision + 1


def _columns(document: dict[str, Any]) -> dict[str, str]:
    text = json.dumps(document, separators=(",", ":"))
    # As a file, so that it is held to a file's limits.
    files.loaded(text.encode(), "The scenario")
    require_form(document)
    name = str(document.get("name") or "").strip()
    return {"text": text, "name": name[:LONGEST_NAME] or NAMELESS}
