"""Django, set up once as for a server on loopback. pytest-django supplies the database."""

from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from django.conf import settings as django_settings

from dagor.web.settings import configure
from tests.web.vaults import POSTGRESQL, Vault, empty_database
from tests.web.visitor import Visitor

_DATA = TemporaryDirectory(prefix="dagor-tests-")
configure(Path(_DATA.name), "127.0.0.1", 8000, {"DAGOR_DATABASE": POSTGRESQL})
# The real hasher is slow on purpose.
django_settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]


@pytest.fixture
def browser(db):
    return Visitor()


@pytest.fixture
def public(settings, db):
    """As if served beyond loopback, at 192.0.2.7 and club.example."""
    settings.DAGOR_PRIVATE = False
    settings.DAGOR_HOST = "192.0.2.7"
    settings.DAGOR_HOST_NAMES = ["localhost", "club.example"]


@pytest.fixture
def database():
    """DAGOR_DATABASE for an empty database of the kind that this run of the tests is on."""
    with empty_database() as url:
        yield url


@pytest.fixture
def vault(tmp_path, database, django_db_blocker):
    """Empty, and of the kind that this run of the tests is on."""
    with django_db_blocker.unblock():
        yield Vault(tmp_path / "data", database)
