"""Django's settings, worked out from the data folder, the address served and the environment."""

import ipaddress
import secrets
import socket
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import urlsplit

import django
from django.conf import settings

from dagor.web.environment import KEY_FILE, database, mail, public_url
from dagor.web.safekeeping.troubles import in_one_line

LARGEST_BODY = 64 * 1024
YEAR = 365 * 24 * 60 * 60


def is_loopback(host: str) -> bool:
    """Whether only this machine can reach a server that listens on `host`."""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def public_names(host: str, url: str, listed: str) -> list[str]:
    """The names, as opposed to numeric addresses, that a browser may call a public server by."""
    machine = socket.gethostname()
    names = [host, machine, f"{machine}.local", urlsplit(url).hostname]
    return [*filter(None, names), *listed.replace(",", " ").split()]


def secret_key(data: Path) -> str:
    """The key that signs sessions: made on the first start, and readable only by its owner."""
    file = data / KEY_FILE
    file.touch(mode=0o600)
    key = file.read_text(encoding="utf-8").strip()
    if not key:
        key = secrets.token_urlsafe(50)
        file.write_text(key, encoding="utf-8")
    return key


def configure(
    data: Path, host: str, port: int, environment: Mapping[str, str] | None = None
) -> None:
    """Set Django up to keep its games in the folder `data`. Call it once in a process.

    Raises `BadInput` for a variable of the environment that cannot be used.
    """
    environment = environment or {}
    url = public_url(environment)
    private, https = is_loopback(host) and not url, url.startswith("https:")
    names = [] if private else public_names(host, url, environment.get("DAGOR_HOSTS", ""))
    settings.configure(
        DEBUG=False,
        SECRET_KEY=secret_key(data),
        # ALLOWED_HOSTS cannot say "any numeric address", so `guards` checks.
        ALLOWED_HOSTS=["*"],
        DAGOR_HOST_NAMES=["localhost", *names],
        DAGOR_PRIVATE=private,
        DAGOR_HOST=host,
        DAGOR_PORT=port,
        DAGOR_URL=url,
        ROOT_URLCONF="dagor.web.urls",
        INSTALLED_APPS=[
            "django.contrib.auth",
            "django.contrib.contenttypes",
            "django.contrib.sessions",
            "django.contrib.staticfiles",
            "dagor.web",
            "dagor.web.accounts",
            "dagor.web.armies",
            "dagor.web.campaigns",
            "dagor.web.companion",
            "dagor.web.editor",
            "dagor.web.lab",
            "dagor.web.leagues",
            "dagor.web.packs",
            "dagor.web.replays",
            "dagor.web.safekeeping",
            "dagor.web.warbands",
        ],
        MIDDLEWARE=[
            "django.middleware.security.SecurityMiddleware",
            "dagor.web.guards.Guards",
            "dagor.web.guards.StaticFiles",
            "django.contrib.sessions.middleware.SessionMiddleware",
            "django.middleware.csrf.CsrfViewMiddleware",
            "django.contrib.auth.middleware.AuthenticationMiddleware",
            "django.contrib.messages.middleware.MessageMiddleware",
            "dagor.web.rates.RateLimit",
            "dagor.web.accounts.admission.SendStrangersToSignIn",
        ],
        TEMPLATES=[
            {
                "BACKEND": "django.template.backends.django.DjangoTemplates",
                "APP_DIRS": True,
                "OPTIONS": {
                    "context_processors": [
                        "django.template.context_processors.request",
                        "django.contrib.messages.context_processors.messages",
                    ]
                },
            }
        ],
        DATABASES={"default": database(environment, data)},
        DEFAULT_AUTO_FIELD="django.db.models.BigAutoField",
        # Room for a pasted army list. The guards hold each address to its own limit.
        DATA_UPLOAD_MAX_MEMORY_SIZE=2_000_000,
        AUTH_USER_MODEL="accounts.Player",
        AUTHENTICATION_BACKENDS=["dagor.web.accounts.recognising.Backend"],
        AUTH_PASSWORD_VALIDATORS=[
            {"NAME": f"django.contrib.auth.password_validation.{check}Validator"}
            for check in ("MinimumLength", "CommonPassword", "UserAttributeSimilarity")
        ],
        LOGIN_URL="/sign-in",
        MESSAGE_STORAGE="django.contrib.messages.storage.cookie.CookieStorage",
        SESSION_ENGINE="dagor.web.accounts.recognising",
        SESSION_COOKIE_NAME="dagor_session",
        SESSION_COOKIE_AGE=10 * YEAR,
        SESSION_COOKIE_SECURE=https,
        CSRF_COOKIE_NAME="dagor_csrf",
        CSRF_COOKIE_SECURE=https,
        CSRF_TRUSTED_ORIGINS=[url] if url else [],
        CSRF_FAILURE_VIEW="dagor.web.problems.stale_form",
        SECURE_HSTS_SECONDS=YEAR if https else 0,
        # Some addresses are secrets. "no-referrer" would also blank the Origin that CSRF checks.
        SECURE_REFERRER_POLICY="same-origin",
        STATIC_URL="/static/",
        WHITENOISE_USE_FINDERS=True,
        # The modules' names carry no hash, so a browser must ask whether its copy is current.
        WHITENOISE_MAX_AGE=0,
        USE_I18N=False,
        TIME_ZONE="UTC",
        LOGGING={
            "version": 1,
            "disable_existing_loggers": False,
            "handlers": {
                "terminal": {
                    "class": "logging.StreamHandler",
                    "level": "ERROR",
                    "filters": [in_one_line],
                }
            },
            "loggers": {"django": {"handlers": ["terminal"], "propagate": False}},
        },
        **mail(environment),
    )
    django.setup()
