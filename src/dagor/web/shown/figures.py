"""The tokens on the table: where each is drawn, and all that changes its look."""

from dataclasses import dataclass
from math import dist

from dagor.core.actions import NOBODY
from dagor.games.sbg import profile
from dagor.games.sbg.kit import COMMANDER, MOUNT
from dagor.games.sbg.model import Model
from dagor.games.sbg.shots import LIGHT_RANGE
from dagor.games.sbg.table import Table
from dagor.games.sbg.text.standing import statuses_of
from dagor.web.shown.ground import Spot

# Those who share a base are drawn small, so that what carries them can be seen and picked up.
_CARRIED = 0.62
_PILLION = (0.62, -0.62)
"""As parts of the carrier's radius."""
_DECK_COLUMNS = 3
_DECK_STEP = 0.27
_DECK_FRONT = 0.29
_NECK = 0.6


@dataclass
class Figure:
    id: int
    x: float
    y: float
    radius: float
    side: int
    wounds: int
    might: int
    host: int | None
    """The model that carries it."""
    mount_wounds: int | None
    """Null if it is on foot."""
    facing: Spot | None
    prone: bool
    statuses: list[str]
    aura: float
    """The range of a light that it sheds."""


def figures_of(table: Table) -> list[Figure]:
    """Those that are carried come last, to be drawn on top."""
    present = [model for model in table.models if model.on_table]
    return [_figure(table, model) for model in sorted(present, key=lambda m: m.host != NOBODY)]


def _figure(table: Table, model: Model) -> Figure:
    x, y, radius = _seat(table, model) if model.host != NOBODY else (model.x, model.y, model.radius)
    if model.kit.is_object and _underfoot(table, model):
        radius *= _CARRIED
    mount = (
        table.models[model.mount] if model.mounted else model if model.kit.role == MOUNT else None
    )
    tramples = profile.tramples(table, model)
    return Figure(
        id=model.id,
        x=round(x, 3),
        y=round(y, 3),
        radius=round(radius, 3),
        side=model.side,
        wounds=model.wounds,
        might=model.might,
        host=None if model.host == NOBODY else model.host,
        mount_wounds=None if mount is None else mount.wounds,
        facing=(round(model.facing_x, 2), round(model.facing_y, 2)) if tramples else None,
        prone=model.prone,
        statuses=statuses_of(table, model),
        aura=LIGHT_RANGE if model.light else 0.0,
    )


def _underfoot(table: Table, model: Model) -> bool:
    """Whether an object is on the ground, and someone stands over it."""
    return model.host == NOBODY and any(
        dist((model.x, model.y), (other.x, other.y)) < other.radius
        for other in table.models
        if other.on_table and not other.aloft
    )


def _seat(table: Table, model: Model) -> tuple[float, float, float]:
    host = table.base_of(model)
    if not host.kit.war_beast:
        east, north = _PILLION
        return (
            host.x + east * host.radius,
            host.y + north * host.radius,
            model.kit.radius * _CARRIED,
        )
    right, ahead = 0.0, _NECK
    if model.kit.role != COMMANDER:
        crew = [m.id for m in table.models[host.id : model.id] if m.kit.role == model.kit.role]
        row, column = divmod(len(crew), _DECK_COLUMNS)
        right, ahead = (column - 1) * _DECK_STEP, _DECK_FRONT - row * _DECK_STEP
    east = ahead * host.facing_x + right * host.facing_y
    north = ahead * host.facing_y - right * host.facing_x
    return host.x + east * host.radius, host.y + north * host.radius, host.radius * _DECK_STEP / 2
