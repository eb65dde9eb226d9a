"""The pages of a replay, a report and importing, and the download of a battle's file."""

from collections.abc import Callable
from functools import wraps
from io import BytesIO

from django.http import FileResponse, Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.text import slugify
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from dagor.bots import BOTS
from dagor.core.errors import BadInput
from dagor.web.accounts.players import (
    is_private,
    player_of,
    turn_away_strangers,
)
from dagor.web.counsel import Busy
from dagor.web.problems import problem
from dagor.web.replays.chances import chance_chart, has_chances
from dagor.web.replays.importing import import_file
from dagor.web.replays.replay import Replay
from dagor.web.replays.sources import Shelf, Source, imports_of, source_of

LARGEST_FILE = 8_000_000
_TOO_LARGE = (
    f"That file is larger than the limit of {LARGEST_FILE // 1_000_000} MB. "
    "A battle's file may be compressed with gzip."
)


def _of_a_battle(
    show: Callable[[HttpRequest, Source, Replay], HttpResponseBase],
) -> Callable[..., HttpResponseBase]:
    @require_safe
    @wraps(show)
    def view(request: HttpRequest, shelf: Shelf, key: str) -> HttpResponseBase:
        try:
            source = source_of(request, shelf, key)
            with source.opened() as opened:
                return show(request, source, opened)
        except Http404 as error:
            return problem(request, 404, "No such battle", str(error))
        except Busy as error:
            return problem(request, 429, "The server is busy", str(error))
        except BadInput as error:
            return problem(request, 400, "This battle cannot be opened", str(error))

    return view


@ensure_csrf_cookie
@_of_a_battle
def replay(request: HttpRequest, source: Source, opened: Replay) -> HttpResponse:
    context = {"source": source, "name": opened.scenario.spec.name, "private": is_private()}
    return render(request, opened.presenter.replay_page, context)


@ensure_csrf_cookie
@_of_a_battle
def report(request: HttpRequest, source: Source, opened: Replay) -> HttpResponse:
    context = {"source": source, "report": opened.report, "private": is_private()}
    context["chances"] = f"{source.path}/chances" if has_chances(opened) else ""
    if source.imported and source.may_share and opened.recording.position:
        context |= {"unfinished": opened.scenario.spec, "bots": BOTS}
    return render(request, "dagor/report.html", context)


@_of_a_battle
def chances(request: HttpRequest, source: Source, opened: Replay) -> HttpResponse:
    """A part of the report, which fetches it."""
    if not has_chances(opened):
        raise Http404("Chances are plotted for a battle that is over, and had a turn.")
    return render(request, "dagor/parts/chances.html", {"chart": chance_chart(opened)})


@_of_a_battle
def file(request: HttpRequest, source: Source, opened: Replay) -> FileResponse:
    content = BytesIO(opened.recording.written(compressed=True))
    name = slugify(opened.scenario.spec.name) or "battle"
    return FileResponse(content, as_attachment=True, filename=f"{name}.json.gz")


@require_http_methods(["GET", "HEAD", "POST"])
def importing(request: HttpRequest) -> HttpResponse:
    turn_away_strangers(request)
    refusal = ""
    if request.method == "POST":
        try:
            return redirect(f"/imports/{_take_upload(request)}/report")
        except BadInput as error:
            refusal = str(error)
    context = {
        "imports": imports_of(request).order_by("-created"),
        "refusal": refusal,
        "largest": LARGEST_FILE,
        "too_large": _TOO_LARGE,
    }
    return render(request, "dagor/import.html", context, status=400 if refusal else 200)


def _take_upload(request: HttpRequest) -> str:
    upload = request.FILES.get("file")
    if upload is None:
        raise BadInput("Choose a file to import.")
    if (upload.size or 0) > LARGEST_FILE:
        raise BadInput(_TOO_LARGE)
    return import_file(player_of(request), upload.read(), upload.name or "The file").id


@require_POST
def delete_import(request: HttpRequest, key: str) -> HttpResponse:
    imports_of(request).filter(id=source_of(request, "imports", key).imported).delete()
    return redirect("/import")
