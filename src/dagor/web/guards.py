"""Middleware that answers a request, or turns it away, before any view sees it."""

import ipaddress
from contextlib import suppress
from fnmatch import fnmatchcase
from functools import cached_property

from django.conf import settings
from django.core.exceptions import RequestDataTooBig
from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.http.request import split_domain_port, validate_host
from django.utils.deprecation import MiddlewareMixin
from whitenoise.middleware import WhiteNoiseMiddleware  # type: ignore[import-untyped]

from dagor.content.files import MOST_BYTES
from dagor.web.problems import problem
from dagor.web.settings import LARGEST_BODY

POLICY = (
    "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; "
    "object-src 'none'"
)
PROXY_HEADERS = (
    "Forwarded",
    "Via",
    "X-Forwarded-For",
    "X-Forwarded-Host",
    "X-Forwarded-Proto",
    "X-Real-IP",
)
# The addresses that take a file, which comes wrapped in a form.
UPLOADS = {
    "/armies/import": 2 * MOST_BYTES,
    "/campaigns": 16 * 1024 * 1024 + LARGEST_BODY,
    "/campaigns/new": 3 * MOST_BYTES,
    "/campaigns/*/*": MOST_BYTES + LARGEST_BODY,
    "/companies/new": MOST_BYTES + LARGEST_BODY,
    "/warbands": MOST_BYTES + LARGEST_BODY,
    "/editor": MOST_BYTES + LARGEST_BODY,
    "/api/drafts": MOST_BYTES + LARGEST_BODY,
    "/api/drafts/*": MOST_BYTES + LARGEST_BODY,
    "/lab": 2 * MOST_BYTES + LARGEST_BODY,
    "/api/studies": 2 * MOST_BYTES,
    "/packs": MOST_BYTES + LARGEST_BODY,
    "/import": 8 * 1024 * 1024 + LARGEST_BODY,
}


def largest_body(path: str) -> int:
    return next((most for each, most in UPLOADS.items() if fnmatchcase(path, each)), LARGEST_BODY)


class Guards(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        return _unannounced_proxy(request) or _foreign_host(request) or _long_body(request)

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        response["Content-Security-Policy"] = POLICY
        return response


class StaticFiles(MiddlewareMixin):
    """WhiteNoise, whose own middleware would tie each waiting request to a blocked thread."""

    @cached_property
    def files(self) -> WhiteNoiseMiddleware:
        return WhiteNoiseMiddleware(lambda request: None)

    def process_request(self, request: HttpRequest) -> HttpResponseBase | None:
        file: HttpResponseBase | None = self.files(request)
        return file


def _unannounced_proxy(request: HttpRequest) -> HttpResponse | None:
    """A private server trusts whoever reaches it, so nobody may reach it through a proxy."""
    if not settings.DAGOR_PRIVATE or request.path == "/healthz":
        return None
    # Left to its defaults, nginx adds no header but speaks HTTP/1.0, which no browser does.
    version = getattr(request, "scope", {}).get("http_version")
    if version != "1.0" and not any(name in request.headers for name in PROXY_HEADERS):
        return None
    detail = (
        "This Dagor is private to its machine. To serve it through a proxy, start it with "
        "DAGOR_URL set to its public address."
    )
    return JsonResponse({"detail": detail}, status=403)


def _foreign_host(request: HttpRequest) -> HttpResponse | None:
    """No other site may point its own name at the server."""
    domain, _ = split_domain_port(request.headers.get("Host", ""))
    if _is_known(domain):
        return None
    detail = (
        f"Dagor does not answer to the name {domain!r}. Use the address that it printed, "
        "or start it with DAGOR_URL set to this one."
    )
    return JsonResponse({"detail": detail}, status=400)


def _is_known(domain: str) -> bool:
    try:
        address = ipaddress.ip_address(domain.strip("[]"))
    except ValueError:
        return validate_host(domain, settings.DAGOR_HOST_NAMES)
    return address.is_loopback or not settings.DAGOR_PRIVATE


def _long_body(request: HttpRequest) -> HttpResponse | None:
    limit = largest_body(request.path)
    with suppress(RequestDataTooBig):
        declared = int(request.headers.get("Content-Length") or 0)
        if (declared if request.path in UPLOADS else len(request.body)) <= limit:
            return None
    detail = f"The request is longer than the limit of {limit:,} bytes."
    return problem(request, 413, "That is too large", detail)
