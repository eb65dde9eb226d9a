"""The list of a player's scenarios, the editor, a scenario's file, and the published schemas."""

from contextlib import suppress
from dataclasses import asdict

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_http_methods, require_safe

from dagor.bots import BOTS
from dagor.content import boards, files
from dagor.content.json_schema import FILES, json_schema
from dagor.content.library import library
from dagor.core.errors import BadInput
from dagor.lab.documents import file_for, file_of
from dagor.web.accounts.players import player_of, turn_away_strangers
from dagor.web.downloads import download
from dagor.web.editor import beginning, choices, keeping
from dagor.web.editor.api import saved
from dagor.web.editor.forms import Json, forms
from dagor.web.editor.frames import Frame, filled, playable
from dagor.web.editor.starters import blank
from dagor.web.matches.choosing import armies_on_offer
from dagor.web.packs.editions import library_in_force

_WITH_A_FORM = require_http_methods(["GET", "HEAD", "POST"])
_TABS = {
    "board": "Board",
    "forces": "Forces",
    "setup": "Set-up",
    "rules": "Rules",
    "victory": "Victory",
    "story": "Story",
    "play": "Play",
}


@never_cache
@_WITH_A_FORM
def index(request: HttpRequest) -> HttpResponse:
    turn_away_strangers(request)
    refusal = ""
    if request.method == "POST":
        try:
            document = _first_document(request)
            return redirect(keeping.keep(player_of(request), document).address)
        except (BadInput, Http404) as error:
            refusal = str(error)
    context = {
        "drafts": keeping.drafts_of(request),
        "books": beginning.on_offer(),
        "chosen": request.GET.get("from"),
        "refusal": refusal,
        "most": keeping.MOST_DRAFTS,
    }
    return render(request, "dagor/editor/index.html", context, status=400 if refusal else 200)


def _first_document(request: HttpRequest) -> Json:
    if upload := request.FILES.get("file"):
        return beginning.from_file(upload.read(files.MOST_BYTES + 1), upload.name or "The file")
    return beginning.copy_of(request, key) if (key := request.POST.get("from")) else blank()


@require_safe
@never_cache
@ensure_csrf_cookie
def editor(request: HttpRequest, draft_id: str) -> HttpResponse:
    draft, packs = keeping.draft_of(request, draft_id), library_in_force()
    armies = armies_on_offer(request, packs)
    given = {
        "draft": asdict(saved(draft, draft.document, draft.revision)),
        "forms": forms(),
        "choices": choices.of_the_packs(packs),
        "armies": {"Your armies": armies["own"], "Example armies": armies["examples"]},
        "landscapes": [(kind.id, kind.name) for kind in boards.KINDS.all()],
    }
    context = {
        "draft": draft,
        "given": given,
        "tabs": _TABS,
        "bots": BOTS,
        "under_packs": packs is not library(),
    }
    return render(request, "dagor/editor/editor.html", context)


@require_safe
@never_cache
def file(request: HttpRequest, draft_id: str) -> HttpResponse:
    """A sound one takes along what it uses of the group's packs, so that it plays anywhere."""
    draft, packs = keeping.draft_of(request, draft_id), library_in_force()
    content = file_for(filled(draft.document, Frame(draft.document, packs).plan))
    if packs is not library():
        with suppress(BadInput):
            content = file_of(playable(draft.document, packs))
    return download(draft.name, "yaml", content, "application/yaml")


@never_cache
@_WITH_A_FORM
def delete(request: HttpRequest, draft_id: str) -> HttpResponse:
    draft = keeping.draft_of(request, draft_id)
    if request.method != "POST":
        return render(request, "dagor/editor/delete.html", {"draft": draft})
    messages.success(request, f"{draft.name} is deleted.")
    draft.delete()
    return redirect("editor")


@require_safe
def schema(request: HttpRequest, kind: str) -> HttpResponse:
    if kind not in FILES:
        raise Http404("There is no such schema.")
    return JsonResponse(
        json_schema(kind), content_type="application/schema+json", json_dumps_params={"indent": 2}
    )
