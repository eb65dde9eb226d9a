"""Dagor: a table, a referee and a campaign book for Middle-earth wargaming."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["BadInput", "odds", "play", "simulate"]
__version__ = "0.1.0"

if TYPE_CHECKING:
    from dagor.battles.odds.answers import odds
    from dagor.battles.playing import play
    from dagor.battles.simulation import simulate
    from dagor.core.errors import BadInput
else:
    _HOMES = {
        "BadInput": "core.errors",
        "odds": "battles.odds.answers",
        "play": "battles.playing",
        "simulate": "battles.simulation",
    }

    def __getattr__(name: str) -> object:
        """Import on first use, so that `import dagor` and `dagor --help` load no engine."""
        if name not in _HOMES:
            raise AttributeError(f"module 'dagor' has no attribute {name!r}")
        return getattr(import_module(f"dagor.{_HOMES[name]}"), name)
