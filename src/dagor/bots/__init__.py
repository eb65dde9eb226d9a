"""Computer players. Each sees only its seat's view, and has dice of its own."""

from __future__ import annotations

from dataclasses import dataclass

from dagor.bots.bot import Bot
from dagor.bots.deep.bot import HARDEST, LIGHT, MIDDLING, DeepBot, Effort
from dagor.bots.quick import QuickBot
from dagor.bots.random import RandomBot
from dagor.core.errors import BadInput


@dataclass(frozen=True)
class BotKind:
    id: str
    name: str
    summary: str
    effort: Effort | None = None
    """If it is `deep`, which plays only the Strategy Battle Game."""


BOTS = [
    BotKind("quick", "Quick", "Plays for the scenario's goals, by rules of thumb."),
    BotKind("deep-light", "Light deep", "Picks its fights, and gangs up.", LIGHT),
    BotKind("deep", "Deep", "Surrounds you, and tries out plans before it moves.", MIDDLING),
    BotKind("deep-hardest", "Hardest deep", "Thinks six times as long.", HARDEST),
    BotKind("random", "Random", "Makes any legal choice."),
]
EFFORTS = {kind.id: kind.effort for kind in BOTS if kind.effort}


def make_bot(bot_id: str, seed: int = 0, share: float = 1.0) -> Bot:
    """A bot that searches makes only a `share` of its usual effort."""
    if bot_id in EFFORTS:
        return DeepBot(seed, EFFORTS[bot_id].times(share))
    if bot_id not in ("quick", "random"):
        raise BadInput(f"There is no bot called {bot_id!r}.")
    return QuickBot() if bot_id == "quick" else RandomBot(seed)
