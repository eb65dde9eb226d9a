"""How the API knows who is calling, and what becomes of a stranger on a page for players."""

from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin
from ninja.errors import HttpError
from ninja.security import APIKeyCookie, HttpBearer

from dagor.web.accounts.keys import bearer_of
from dagor.web.accounts.models import Player
from dagor.web.accounts.players import NotSignedIn, visitor_of


def caller_of(request: HttpRequest) -> Player | None:
    """Whose token or cookie came with a request that no view has seen yet. It admits nobody."""
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return _bearer(request, token) if scheme.lower() == "bearer" else visitor_of(request)


def _bearer(request: HttpRequest, token: str) -> Player | None:
    """Looked up once in a request."""
    if "dagor.bearer" not in request.META:
        request.META["dagor.bearer"] = bearer_of(token)
    player: Player | None = request.META["dagor.bearer"]
    return player


class Token(HttpBearer):
    """Tried first. A browser never adds a token by itself, so no CSRF check is needed."""

    openapi_description = (
        "An API token, made at /account. It acts as its player, and needs no cookie or CSRF token."
    )

    def authenticate(self, request: HttpRequest, token: str) -> bool:
        player = _bearer(request, token)
        if player is None:
            raise NotSignedIn("That API token is unknown or revoked. Make one at /account.")
        request.user = player
        return True


class Browser(APIKeyCookie):
    """Admits everyone. Being a cookie scheme is what makes Django Ninja check the CSRF token."""

    param_name = settings.SESSION_COOKIE_NAME
    openapi_description = (
        "The session of Dagor's own pages. Any method but GET must also copy the cookie "
        f"{settings.CSRF_COOKIE_NAME} into the header X-CSRFToken."
    )

    def __call__(self, request: HttpRequest) -> object:
        try:
            return super().__call__(request)
        except HttpError as error:
            detail = "The CSRF check failed. Reload the page, or from a program send an API token."
            raise HttpError(error.status_code, detail) from error

    def authenticate(self, request: HttpRequest, key: str | None) -> bool:
        return True


SCHEMES = [Token(), Browser()]


class SendStrangersToSignIn(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, NotSignedIn):
            return redirect_to_login(request.get_full_path() if request.method == "GET" else "/")
        return None
