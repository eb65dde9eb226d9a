"""The lab's form and list, a study's page, and its files."""

from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.safestring import mark_safe
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_http_methods, require_safe

from dagor.battles.rulesets import ruleset_of
from dagor.content.scenarios import Scenario
from dagor.core.errors import BadInput
from dagor.lab import exports, report
from dagor.lab.documents import file_of
from dagor.lab.results import CAVEAT, Result
from dagor.web.accounts.players import turn_away_strangers
from dagor.web.downloads import download
from dagor.web.lab import form, keeping
from dagor.web.lab.models import DONE, StoredStudy

_WITH_A_FORM = require_http_methods(["GET", "HEAD", "POST"])


@never_cache
@_WITH_A_FORM
def index(request: HttpRequest) -> HttpResponse:
    turn_away_strangers(request)
    refusal = ""
    if request.method == "POST":
        try:
            return redirect(f"/lab/{form.begin(request).id}")
        except (BadInput, Http404) as error:
            refusal = str(error)
    context = form.offer(request, request.POST or request.GET)
    context |= {"studies": keeping.studies_of(request), "refusal": refusal, "caveat": CAVEAT}
    return render(request, "dagor/lab/index.html", context, status=400 if refusal else 200)


@never_cache
@_WITH_A_FORM
@ensure_csrf_cookie
def study(request: HttpRequest, key: str) -> HttpResponse:
    stored = keeping.stored_study(request, key)
    if request.method == "POST":
        return _act(request, stored)
    context: dict[str, Any] = {"study": stored}
    if result := keeping.result_of(stored):
        replay = (lambda take: f"/exhibits/{key}-{take}/replay") if stored.state == DONE else None
        last = len(result.series) - 1
        context |= {
            "summary": mark_safe(report.summary(result)),
            "details": mark_safe(report.details(result, replay)),
            "sheets": list(exports.SHEETS),
            "result": result,
            "last": result.series[last],
            "number": last,
            "key": keeping.scenario_key(stored, last),
            "is_sbg": result.series[last].cast.ruleset == Scenario.ruleset,
            "bots": ruleset_of(result.series[last].variant.scenario).bots,
        }
    return render(request, "dagor/lab/study.html", context)


def _act(request: HttpRequest, stored: StoredStudy) -> HttpResponse:
    match request.POST.get("do"):
        case "stop":
            keeping.stop(stored.id)
        case "go-on":
            try:
                keeping.go_on(stored)
            except BadInput as error:
                messages.error(request, str(error))
        case "delete":
            messages.success(request, f"The study is deleted: {stored.title}.")
            stored.delete()
            return redirect("/lab")
    return redirect(f"/lab/{stored.id}")


def _result(request: HttpRequest, key: str) -> Result:
    result = keeping.result_of(keeping.stored_study(request, key))
    if result is None:
        raise Http404("This study has no result yet.")
    return result


@require_safe
def report_file(request: HttpRequest, key: str) -> HttpResponse:
    result = _result(request, key)
    return download(result.title, "html", report.document(result), "text/html; charset=utf-8")


@require_safe
def sheet(request: HttpRequest, key: str, name: str) -> HttpResponse:
    result = _result(request, key)
    if name not in exports.SHEETS:
        raise Http404("There is no such sheet.")
    content = exports.sheet(result, name)
    return download(f"{result.title} {name}", "csv", content, "text/csv; charset=utf-8")


@require_safe
def scenario_file(request: HttpRequest, key: str, number: int) -> HttpResponse:
    scenario = keeping.variant_in(keeping.stored_study(request, key), number).scenario
    return download(scenario.spec.name, "yaml", file_of(scenario), "application/yaml")


@require_safe
def style(request: HttpRequest) -> HttpResponse:
    return HttpResponse(report.STYLE.read_bytes(), "text/css; charset=utf-8")
