"""How often one caller may ask a public server, and how much of its processor they may take."""

import math
import re
from dataclasses import dataclass
from threading import Lock
from time import monotonic, thread_time
from typing import Any
from weakref import WeakKeyDictionary

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.deprecation import MiddlewareMixin

from dagor.games.sbg.text.wording import counted
from dagor.web.accounts.admission import caller_of
from dagor.web.accounts.throttle import address_of
from dagor.web.problems import problem


@dataclass(frozen=True)
class Rate:
    at_once: float
    a_second: float


PLAYER = Rate(3_000, 300)
STRANGERS = Rate(1_000, 100)
"""All those at one address who are not signed in."""
WORK = Rate(60, 0.5)
"""Seconds of processor time, in costly requests."""
_DEPOSIT = 0.25
"""Seconds, held while a costly request runs, so that those sent side by side count at once."""
_COSTLY = re.compile(
    r"^/api/(odds|drafts|editor)|^/editor/"
    r"|/(preview|reach|ruling|import)$|\.(pdf|svg|zip)$"
)
_FREE = re.compile(r"/healthz|/companion/(files/.+|[^/]+)")
"""These are the same for everyone. To ask who calls would tie a browser's copy to its cookies."""
_SWEEP_EVERY = 60.0  # seconds


class Allowances:
    """A token bucket for each caller, kept as the moment at which it will be full again."""

    def __init__(self) -> None:
        self._full: dict[tuple[str, Rate], float] = {}
        self._swept = monotonic()
        self._lock = Lock()

    def take(self, caller: str, rate: Rate, amount: float, may_owe: bool = False) -> float:
        """The seconds to wait before there is so much, or 0 once it is taken."""
        with self._lock:
            now = monotonic()
            if now - self._swept > _SWEEP_EVERY:
                self._full = {key: full for key, full in self._full.items() if full > now}
                self._swept = now
            full = max(self._full.get((caller, rate), now), now) + amount / rate.a_second
            wait = full - now - rate.at_once / rate.a_second
            if wait > 1e-6 and not may_owe:
                return wait
            self._full[caller, rate] = full
            return 0.0


class RateLimit(MiddlewareMixin):
    """Each process counts for itself. A private server has only its owner to serve."""

    def __init__(self, get_response: Any) -> None:
        if settings.DAGOR_PRIVATE:
            raise MiddlewareNotUsed
        super().__init__(get_response)
        self._allowances = Allowances()
        self._working: WeakKeyDictionary[HttpRequest, tuple[str, float]] = WeakKeyDictionary()

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        if _FREE.fullmatch(request.path):
            return None
        player = caller_of(request)
        caller, rate = (f"#{player.pk}", PLAYER) if player else (address_of(request), STRANGERS)
        if wait := self._allowances.take(caller, rate, 1):
            return _later(request, wait, f"You may make {rate.a_second:g} requests a second.")
        if _COSTLY.search(request.path) or request.FILES:
            if wait := self._allowances.take(caller, WORK, _DEPOSIT):
                cause = "You have had your share of odds, previews, edits, print and files for now."
                return _later(request, wait, cause)
            # Django gives a request one thread, for its middleware and its view.
            self._working[request] = caller, thread_time()
        return None

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if request in self._working:
            caller, began = self._working.pop(request)
            self._allowances.take(caller, WORK, thread_time() - began - _DEPOSIT, may_owe=True)
        return response


def _later(request: HttpRequest, wait: float, cause: str) -> HttpResponse:
    seconds = math.ceil(wait)
    detail = f"{cause} Nothing was changed. Try again in {counted(seconds, 'second')}."
    response = problem(request, 429, "Too many requests", detail)
    response["Retry-After"] = seconds
    return response
