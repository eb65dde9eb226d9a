"""The one way in which plain objects are copied and saved, compiled or not."""

from __future__ import annotations

from operator import attrgetter
from typing import Any


def fields_of(record: Any) -> dict[str, Any]:
    """An object's attributes by name. Lists are copied, so the result does not follow changes."""
    fields: dict[str, Any] = record.__getstate__() or {}
    # From Python 3.12, a compiled class with a base such as `Generic` lists an empty `__dict__`.
    return {
        name: list(value) if type(value) is list else value
        for name, value in fields.items()
        if name != "__dict__"
    }


def changes_in(records: list[Any], usual: dict[str, Any]) -> list[dict[str, Any]]:
    """For each record, those of two or more fields that it does not have as usual."""
    names, before, read = tuple(usual), tuple(usual.values()), attrgetter(*usual)
    found = []
    for record in records:
        values: tuple[Any, ...] = read(record)
        changes = {}
        for place, value in enumerate(values):
            if value is not before[place] and value != before[place]:
                changes[names[place]] = list(value) if type(value) is list else value
        found.append(changes)
    return found


def restore(record: Any, fields: dict[str, Any]) -> None:
    """Set attributes from `fields_of`, taking copies of lists."""
    for name, value in fields.items():
        setattr(record, name, list(value) if type(value) is list else value)
