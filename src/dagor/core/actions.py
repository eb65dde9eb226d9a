"""What a seat sends in answer to a decision."""

from __future__ import annotations

from typing import Any, Final, final

from mypy_extensions import i64, mypyc_attr

from dagor.core.records import changes_in, fields_of

NOBODY: Final = -1
NOWHERE: Final = -1000.0


def is_listed(ids: list[int], wanted: i64) -> bool:
    """`in`, for where it counts: compiled, that compares each id through the interpreter."""
    for each in ids:
        if each == wanted:
            return True
    return False


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Action:
    """A verb and whichever details it takes; each decision's docstring lists them.

    `via` is a path's turning points as `[x, y, x, y, ...]`. An empty list means a straight line,
    and `None` leaves the referee to find the way.
    """

    def __init__(
        self,
        verb: str,
        model: int = NOBODY,
        target: int = NOBODY,
        x: float = NOWHERE,
        y: float = NOWHERE,
        amount: int = 0,
        option: str = "",
        via: list[float] | None = None,
    ) -> None:
        self.verb = verb
        self.model = model
        self.target = target
        self.x = float(x)
        self.y = float(y)
        self.amount = amount
        self.option = option
        self.via = via

    def save(self) -> dict[str, Any]:
        """The verb and the details given, as JSON. `Action(**saved)` reads it back."""
        return changes_in([self], fields_of(Action("")))[0]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Action) and self.save() == other.save()

    def __repr__(self) -> str:
        return f"Action({', '.join(f'{name}={value!r}' for name, value in self.save().items())})"
