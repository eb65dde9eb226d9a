"""The JSON API that the pages use, described at /api/openapi.json."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from ninja import NinjaAPI
from ninja.errors import HttpError, ValidationError
from ninja.parser import Parser
from pydantic_core import from_json

from dagor.content.files import control_in
from dagor.core.errors import BadInput, Illegal
from dagor.web import storage
from dagor.web.accounts.admission import SCHEMES
from dagor.web.accounts.players import NotSignedIn


class _StrictJson(Parser):
    """Python's own reader lets through NaN and half a surrogate pair, which nothing can store."""

    def parse_body(self, request: HttpRequest) -> Any:
        data = from_json(request.body, allow_inf_nan=False)
        if unseen := control_in(data):
            raise ValueError(f"a text in it holds the control character {unseen}")
        return data


# The interactive pages are off because they load their scripts from another site.
api = NinjaAPI(title="Dagor", version="1", auth=SCHEMES, docs_url=None, parser=_StrictJson())
for module in (
    "game_api",
    "accounts.api",
    "armies.api",
    "campaigns.api",
    "companion.api",
    "editor.api",
    "lab.api",
    "matches.api",
    "odds.api",
    "replays.api",
    "warbands.api",
):
    api.add_router("", f"dagor.web.{module}.router")


@api.exception_handler(Illegal)
def _illegal(request: HttpRequest, error: Illegal) -> HttpResponse:
    return api.create_response(request, {"rule": error.rule, "detail": error.reason}, status=422)


@api.exception_handler(BadInput)
def _bad_input(request: HttpRequest, error: BadInput) -> HttpResponse:
    return api.create_response(request, {"detail": str(error)}, status=400)


@api.exception_handler(ValidationError)
def _malformed(request: HttpRequest, error: ValidationError) -> HttpResponse:
    faults = [f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}." for fault in error.errors[:3]]
    return api.create_response(request, {"detail": " ".join(faults)}, status=400)


@api.exception_handler(HttpError)
def _refused(request: HttpRequest, error: HttpError) -> HttpResponse:
    cause = error.__cause__
    detail = (
        f"The body cannot be read as JSON: {cause}." if isinstance(cause, ValueError) else error
    )
    return api.create_response(request, {"detail": str(detail)}, status=error.status_code)


@api.exception_handler(Http404)
def _missing(request: HttpRequest, error: Http404) -> HttpResponse:
    return api.create_response(request, {"detail": str(error)}, status=404)


@api.exception_handler(storage.Stale)
def _stale(request: HttpRequest, error: storage.Stale) -> HttpResponse:
    return api.create_response(request, {"detail": str(error)}, status=409)


@api.exception_handler(NotSignedIn)
def _stranger(request: HttpRequest, error: NotSignedIn) -> HttpResponse:
    detail = str(error) or "Sign in first, or send an API token."
    response = api.create_response(request, {"detail": detail}, status=401)
    response["WWW-Authenticate"] = "Bearer"
    return response
