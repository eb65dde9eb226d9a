"""What the operator sets in the environment, checked and turned into Django's settings."""

from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, unquote, urlsplit

import dj_database_url
from django.core.exceptions import ValidationError
from django.core.validators import EmailValidator

from dagor.core.errors import BadInput

DATABASE_FILE, KEY_FILE = "dagor.sqlite3", "secret-key"
POOL = {"min_size": 1, "max_size": 10, "timeout": 20}
MAIL_PORTS = {"smtp": 587, "smtps": 465, "smtp+plain": 25}
WEB_PORTS = {"http": 80, "https": 443}


def public_url(environment: Mapping[str, str]) -> str:
    """DAGOR_URL as a browser would give it for an origin, or nothing if it is not set."""
    if not environment.get("DAGOR_URL"):
        return ""
    form = "https://dagor.example.org, with no path"
    url = _split(environment["DAGOR_URL"], WEB_PORTS)
    if url is None or url.path.strip("/") or url.query or url.fragment or "@" in url.netloc:
        raise BadInput(f"DAGOR_URL must look like {form}.")
    return f"{url.scheme}://{url.netloc.lower().removesuffix(f':{WEB_PORTS[url.scheme]}')}"


def database(environment: Mapping[str, str], data: Path) -> dict[str, Any]:
    """PostgreSQL if DAGOR_DATABASE names it, and else SQLite in the data folder."""
    url = environment.get("DAGOR_DATABASE")
    if not url:
        return {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": data / DATABASE_FILE,
            # Opening it costs more than most requests, so each thread keeps its connection.
            "CONN_MAX_AGE": None,
            "OPTIONS": {
                "init_command": "PRAGMA journal_mode=WAL",
                "transaction_mode": "IMMEDIATE",
                "timeout": 20,
            },
        }
    # The value may hold a password, so no message repeats it.
    malformed = BadInput(
        "DAGOR_DATABASE must look like postgresql://USER:PASSWORD@HOST:PORT/NAME, "
        "with any odd character percent-encoded."
    )
    try:
        config = dj_database_url.parse(url, conn_health_checks=True)
    except ValueError:
        raise malformed from None
    if config["ENGINE"] != "django.db.backends.postgresql" or not config["NAME"]:
        raise malformed
    if not (find_spec("psycopg") and find_spec("psycopg_pool")):
        raise BadInput(
            "DAGOR_DATABASE needs the PostgreSQL driver. Start Dagor with `python run.py`, "
            'or install it with `pip install ".[postgresql]"`.'
        )
    options = {"connect_timeout": 10, **config.get("OPTIONS", {}), "pool": POOL}
    return {**config, "OPTIONS": options}


def mail(environment: Mapping[str, str]) -> dict[str, Any]:
    """The settings for sending through the server that DAGOR_MAIL names, if any."""
    if not environment.get("DAGOR_MAIL"):
        return {"DAGOR_MAIL": False}
    url = _split(environment["DAGOR_MAIL"], MAIL_PORTS)
    if url is None:
        raise BadInput(
            "DAGOR_MAIL must look like smtp://USER:PASSWORD@HOST:PORT, or begin with smtps or "
            "smtp+plain, with any odd character percent-encoded."
        )
    sender = environment.get("DAGOR_MAIL_FROM", "")
    try:
        EmailValidator()(sender)
    except ValidationError:
        raise BadInput("DAGOR_MAIL needs the sender's address in DAGOR_MAIL_FROM.") from None
    return {
        "DAGOR_MAIL": True,
        "DEFAULT_FROM_EMAIL": sender,
        "EMAIL_HOST": url.hostname,
        "EMAIL_PORT": url.port or MAIL_PORTS[url.scheme],
        "EMAIL_HOST_USER": unquote(url.username or ""),
        "EMAIL_HOST_PASSWORD": unquote(url.password or ""),
        "EMAIL_USE_TLS": url.scheme == "smtp",
        "EMAIL_USE_SSL": url.scheme == "smtps",
        "EMAIL_TIMEOUT": 20,
    }


def _split(text: str, schemes: Mapping[str, int]) -> SplitResult | None:
    try:
        url = urlsplit(text.strip())
        return url if url.scheme in schemes and url.hostname and url.port != 0 else None
    except ValueError:
        return None
