"""The one way in which plain objects are copied and saved, compiled or not."""

from __future__ import annotations

from typing import Any


def fields_of(record: Any) -> dict[str, Any]:
    """An object's attributes by name. Lists are copied, so the result does not follow changes."""
    fields: dict[str, Any] = record.__getstate__() or {}
    return {name: list(value) if type(value) is list else value for name, value in fields.items()}


def changes_in(record: Any, fresh: dict[str, Any]) -> dict[str, Any]:
    """Those of `fields_of` that are not as in another record of its kind."""
    fields: dict[str, Any] = record.__getstate__()
    changes = {}
    for name, value in fields.items():
        was = fresh[name]
        if value is not was and value != was:
            changes[name] = list(value) if type(value) is list else value
    return changes


def restore(record: Any, fields: dict[str, Any]) -> None:
    """Set attributes from `fields_of`, taking copies of lists."""
    for name, value in fields.items():
        setattr(record, name, list(value) if type(value) is list else value)
