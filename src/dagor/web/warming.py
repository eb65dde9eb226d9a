"""Reading and drawing, while a new server is idle, what its first visitors would wait for."""

from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from threading import Event, Thread

from django.db import DatabaseError, connection

from dagor.content.scenarios import scenario_specs
from dagor.core.errors import BadInput
from dagor.web.campaigns.fronts import front_of
from dagor.web.campaigns.keeping import OpenCampaign
from dagor.web.campaigns.models import StoredCampaign
from dagor.web.guided import guided_battle
from dagor.web.handbook.entries import listing_of
from dagor.web.handbook.others import other_games


def _home_page() -> None:
    guided_battle()
    other_games()
    for spec in scenario_specs():
        listing_of(spec.id)


def _campaign_map() -> None:
    """Of the one that was played last. Whoever opens it is told if it cannot be read."""
    with suppress(DatabaseError, BadInput), closing(connection):
        row = StoredCampaign.objects.filter(over=False).order_by("updated").last()
        if row is not None:
            front_of(row.kind).base(OpenCampaign(row).campaign)


CHORES = ((1.0, _home_page), (3.0, _campaign_map))
"""Each after a wait in seconds, so as not to race the browser that a server opens as it starts."""


@contextmanager
def running() -> Iterator[None]:
    stopping = Event()

    def warm() -> None:
        for wait, chore in CHORES:
            if not stopping.wait(wait):
                chore()

    Thread(target=warm, daemon=True).start()
    try:
        yield
    finally:
        stopping.set()
