"""Saying what is wrong: a page for a person, and JSON for a caller of the API."""

import sys

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import Resolver404

from dagor.web.safekeeping.troubles import NOTHING_LOST, disk_trouble


def problem(request: HttpRequest, status: int, heading: str, detail: str) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse({"detail": detail}, status=status)
    # What a stranger is told does not exist may be theirs once they have signed in.
    sign_in = status == 404 and not settings.DAGOR_PRIVATE and request.user.is_anonymous
    context = {"heading": heading, "detail": detail, "sign_in": sign_in}
    return render(request, "dagor/problem.html", context, status=status)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    said = "" if isinstance(exception, Resolver404) else str(exception)
    return problem(request, 404, "No such page", said or "Nothing is kept at this address.")


def unreadable(request: HttpRequest, exception: Exception) -> HttpResponse:
    detail = "The request is malformed, or has more fields or files than any of Dagor's forms."
    return problem(request, 400, "That could not be read", detail)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem(request, 403, "Not for you", str(exception) or "You may not do that.")


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    detail = "Nothing was changed. Go back, reload the page and try again. Dagor needs cookies."
    return problem(request, 403, "That page was out of date", detail)


def fault(request: HttpRequest) -> HttpResponse:
    if cause := disk_trouble(sys.exception()):
        detail = f"{cause} {NOTHING_LOST} Try again once there is room."
        return problem(request, 507, "No room to save", detail)
    detail = "The server could not do that. The cause is in its terminal."
    return problem(request, 500, "Something went wrong", detail)
