"""A player's standing orders, with words for each mode."""

from dataclasses import dataclass

from dagor.bots.standing_orders import ASK, AUTOMATIC, NEVER, ORDERS, WHEN_IT_MATTERS

_MODE_NAMES = {
    ASK: "Always ask",
    WHEN_IT_MATTERS: "Ask if it matters",
    AUTOMATIC: "Decide for me",
    NEVER: "Never",
}


@dataclass
class Mode:
    id: str
    name: str


@dataclass
class StandingOrder:
    topic: str
    name: str
    mode: str
    modes: list[Mode]


_OFFERED = {
    order.topic: [Mode(mode, name) for mode, name in _MODE_NAMES.items() if mode in order.modes]
    for order in ORDERS
}


def orders_in_words(chosen: dict[str, str]) -> list[StandingOrder]:
    return [StandingOrder(o.topic, o.name, chosen[o.topic], _OFFERED[o.topic]) for o in ORDERS]
