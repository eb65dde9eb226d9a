"""How often Python looks for cycles of garbage, in the processes that are Dagor's own."""

import gc


def collect_seldom() -> None:
    """Left to itself it spends a fifth of a start, and more of a request, in finding none."""
    gc.set_threshold(30_000, 5, 5)
