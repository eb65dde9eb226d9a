"""Reading and drawing, while a new server is idle, what its first visitors would wait for."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread

from dagor.campaigns.world.drawing import base_layer
from dagor.campaigns.world.world import load_world
from dagor.content.scenarios import scenario_specs
from dagor.web.guided import guided_battle
from dagor.web.handbook.entries import listing_of
from dagor.web.handbook.others import other_games


def _home_page() -> None:
    guided_battle()
    other_games()
    for spec in scenario_specs():
        listing_of(spec.id)


def _world_map() -> None:
    base_layer(load_world())


_CHORES = ((1.0, _home_page), (10.0, _world_map))
"""Each after a wait in seconds, so as not to race the browser that a server opens as it starts."""


@contextmanager
def running() -> Iterator[None]:
    stopping = Event()

    def warm() -> None:
        for wait, chore in _CHORES:
            if not stopping.wait(wait):
                chore()

    Thread(target=warm, daemon=True).start()
    try:
        yield
    finally:
        stopping.set()
