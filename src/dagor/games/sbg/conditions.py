"""The conditions that rules and victory are written in, with selectors already resolved to ids."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

if TYPE_CHECKING:
    from dagor.games.sbg.area import Area
    from dagor.games.sbg.model import Model
    from dagor.games.sbg.table import Table


class Condition:
    def holds(self, table: Table, model: Model | None, target: Model | None) -> bool:
        """`model` is whom the rule is about, and `target` whom it is acting on, if anyone."""
        raise NotImplementedError

    def needs_target(self) -> bool:
        return False

    def might_hold(self, table: Table, model: Model) -> bool:
        """False only if it holds for no target at all."""
        return self.needs_target() or self.holds(table, model, None)

    def shortlist(self, table: Table, ids: list[int], members: frozenset[int]) -> list[int]:
        """Of some models, given both in order and as a set, at least those that it holds for."""
        return ids


@final
class AllOf(Condition):
    def __init__(self, parts: list[Condition]) -> None:
        self._needs_target = any(part.needs_target() for part in parts)
        self.parts = parts

    def needs_target(self) -> bool:
        return self._needs_target

    def might_hold(self, table: Table, model: Model) -> bool:
        for part in self.parts:
            if not part.might_hold(table, model):
                return False
        return True

    def holds(self, table: Table, model: Model | None, target: Model | None) -> bool:
        for part in self.parts:
            if not part.holds(table, model, target):
                return False
        return True


@final
class Not(Condition):
    def __init__(self, part: Condition) -> None:
        self.part = part

    def needs_target(self) -> bool:
        return self.part.needs_target()

    def holds(self, table: Table, model: Model | None, target: Model | None) -> bool:
        return not self.part.holds(table, model, target)


@final
class OfTarget(Condition):
    """A condition on the target, in place of the model."""

    def __init__(self, part: Condition) -> None:
        self.part = part

    def needs_target(self) -> bool:
        return True

    def holds(self, table: Table, model: Model | None, target: Model | None) -> bool:
        return target is not None and self.part.holds(table, target, None)


_OF_A_FIGHT: Final = frozenset(
    ["in_fight", "outnumbered", "duelling", "victorious", "beaten", "duelled_a_six"]
)


@final
class OfMount(Condition):
    """It rides a mount that meets a condition."""

    def __init__(self, part: Condition | None) -> None:
        self.part = part

    def holds(self, table: Table, model: Model | None, target: Model | None) -> bool:
        if model is None or not model.mounted:
            return False
        return self.part is None or self.part.holds(table, table.models[model.mount], target)


def _is_in_the_fight(table: Table, model: Model, state: str) -> bool:
    fight = table.fight
    if fight is None or fight.ended:
        return False
    if state == "victorious":
        return model.id in fight.fighters and model.side == fight.winner
    if state == "beaten":
        return model.id in fight.fighters and fight.winner == fight.opposing(model.side)
    if state == "duelled_a_six":
        return (model.id, 6) in list(zip(fight.owners, fight.scores, strict=True))
    if state == "duelling":
        return model.id in fight.fighters
    if state == "in_fight":
        return model.id in fight.fighters or model.id in fight.supporters
    sides = [table.models[each].side for each in fight.fighters]
    return model.id in fight.fighters and 2 * sides.count(model.side) < len(sides)


def _is_losing_priority(table: Table, side: int) -> bool:
    dice = table.priority_dice
    if not dice:
        return False
    return dice[side] < max(dice) or (dice.count(dice[side]) > 1 and table.order[0] == side)


def is_in_state(table: Table, model: Model, state: str) -> bool:
    if state == "mounted":
        return model.mounted
    if state == "prone":
        return model.prone
    if state == "transfixed":
        return model.transfixed > 0
    if state == "charged":
        return model.charged
    if state == "supporting":
        return model.supporting >= 0
    if state in _OF_A_FIGHT:
        return _is_in_the_fight(table, model, state)
    if state == "armed_to_shoot":
        return len(model.kit.missiles) > 0
    if state == "bow_armed":
        return len([missile for missile in model.kit.missiles if not missile.thrown]) > 0
    if state == "able_to_cast":
        return len(model.kit.powers) > 0 and model.will > 0
    if state == "losing_priority":
        return _is_losing_priority(table, model.side)
    if state == "broken":
        return table.broken[model.side]
    if state == "shielded":
        return model.kit.shield_defence > 0
    if state == "throwing":
        return model.weapon >= 0 and model.kit.missiles[model.weapon].thrown
    return bool(getattr(model, state))


@final
class Marked(Condition):
    def __init__(self, name: str, at_least: int = 1) -> None:
        self.name = name
        self.at_least = at_least

    def holds(self, table: Table, model: Model | None, target: Model | None) -> bool:
        if model is None or len(model.marks) < self.at_least:
            return False
        return model.marks.count(self.name) >= self.at_least


@final
class Declared(Condition):
    def __init__(self, action: str) -> None:
        self.action = action

    def holds(self, table: Table, model: Model | None, target: Model | None) -> bool:
        return model is not None and model.heroic == self.action


@final
class Left(Condition):
    """Its `wounds`, `might`, `will` or `fate` are within bounds; with no bounds, some are gone."""

    def __init__(self, store: str, at_least: int = 0, at_most: int = -1) -> None:
        self.store = store
        self.at_least = at_least
        self.at_most = at_most

    def holds(self, table: Table, model: Model | None, target: Model | None) -> bool:
        if model is None:
            return False
        left: int = getattr(model, self.store)
        whole: int = getattr(model.kit, self.store)
        return left < whole if self.at_most < 0 else self.at_least <= left <= self.at_most


@final
class OnTerrain(Condition):
    """Its base is in or against a piece of some kinds or grounds."""

    def __init__(self, words: list[str], reach: float) -> None:
        self.words = words
        self.reach = reach

    def holds(self, table: Table, model: Model | None, target: Model | None) -> bool:
        if model is not None:
            for piece in table.board.solids.pieces + table.board.rough.pieces:
                named = piece.kind in self.words or piece.ground in self.words
                if named and piece.shape.distance(model.x, model.y) < model.radius + self.reach:
                    return True
        return False


@final
class NearHome(Condition):
    """It is within a range of where one of some models was first put."""

    def __init__(self, ids: list[int], within: float) -> None:
        self.ids = ids
        self.within = within

    def holds(self, table: Table, model: Model | None, target: Model | None) -> bool:
        if model is not None:
            for other_id in self.ids:
                other = table.models[other_id]
                placed = other.home_x > 0.0
                if placed and model.gap_from(other.home_x, other.home_y, 0.5) <= self.within:
                    return True
        return False


@final
class InState(Condition):
    """A flag of the model, or of its target, is set."""

    def __init__(self, state: str, of_target: bool) -> None:
        self.state = state
        self.of_target = of_target

    def needs_target(self) -> bool:
        return self.of_target

    def holds(self, table: Table, model: Model | None, target: Model | None) -> bool:
        subject = target if self.of_target else model
        return subject is not None and is_in_state(table, subject, self.state)


@final
class InArea(Condition):
    def __init__(self, area: Area) -> None:
        self.area = area

    def holds(self, table: Table, model: Model | None, target: Model | None) -> bool:
        return model is not None and self.area.holds(table, model.x, model.y, model.radius)


@final
class TargetWithin(Condition):
    def __init__(self, inches: float) -> None:
        self.inches = inches

    def needs_target(self) -> bool:
        return True

    def holds(self, table: Table, model: Model | None, target: Model | None) -> bool:
        if model is None or target is None:
            return False
        return table.base_of(model).is_within(self.inches, table.base_of(target))


@final
class Slew(Condition):
    """The model, or its target, has slain one of some models."""

    def __init__(self, ids: list[int], of_target: bool) -> None:
        self.ids = ids
        self.of_target = of_target

    def needs_target(self) -> bool:
        return self.of_target

    def holds(self, table: Table, model: Model | None, target: Model | None) -> bool:
        subject = target if self.of_target else model
        if subject is not None:
            for victim in self.ids:
                if table.models[victim].slain_by == subject.id:
                    return True
        return False

    def shortlist(self, table: Table, ids: list[int], members: frozenset[int]) -> list[int]:
        """It is quicker to ask the fallen who slew them than to ask a whole army."""
        found: list[int] = []
        for victim in self.ids:
            slayer = table.models[victim].slain_by
            if slayer >= 0 and slayer in members and slayer not in found:
                found.append(slayer)
        return found


@final
class FewerKills(Condition):
    """One of some models is on the table with more kills than this one."""

    def __init__(self, ids: list[int]) -> None:
        self.ids = ids

    def holds(self, table: Table, model: Model | None, target: Model | None) -> bool:
        if model is not None:
            for other_id in self.ids:
                other = table.models[other_id]
                if other.on_table and other.kills > model.kills:
                    return True
        return False


@final
class Reached(Condition):
    def __init__(self, milestone: int) -> None:
        self.milestone = milestone

    def holds(self, table: Table, model: Model | None, target: Model | None) -> bool:
        return self.milestone in table.milestones


@final
class Among(Condition):
    def __init__(self, ids: list[int]) -> None:
        self.ids = frozenset(ids)

    def holds(self, table: Table, model: Model | None, target: Model | None) -> bool:
        return model is not None and model.id in self.ids


@final
class TargetAmong(Condition):
    def __init__(self, ids: list[int]) -> None:
        self.ids = frozenset(ids)

    def needs_target(self) -> bool:
        return True

    def holds(self, table: Table, model: Model | None, target: Model | None) -> bool:
        return target is not None and target.id in self.ids


@final
class Near(Condition):
    """At least so many of some models, each meeting `each`, are within a range of the model.

    With `fallen`, it is the places where they were lost that count. The ranges of those who ride
    on a war beast run from its base. With `after_moving` they are measured as the Move phase
    ended, and a hero who has since fallen in a fight still counts.
    """

    def __init__(
        self,
        ids: list[int],
        within: float,
        at_least: int = 1,
        each: Condition | None = None,
        fallen: bool = False,
        after_moving: bool = False,
    ) -> None:
        self.after_moving = after_moving
        self.ids = ids
        self.within = within
        self.at_least = at_least
        self.each = each
        self.fallen = fallen

    def holds(self, table: Table, model: Model | None, target: Model | None) -> bool:
        if model is None:
            return False
        found, each = 0, self.each
        for other_id in self.ids:
            other = table.models[other_id]
            if (
                (other.on_table or (other.slain and other.fought and other.kit.hero))
                and model.stood_within(self.within, other)
                if self.after_moving
                else (other.lost if self.fallen else other.on_table)
                and model.is_within(self.within, table.base_of(other))
            ) and (each is None or each.holds(table, other, None)):
                found += 1
                if found == self.at_least:
                    return True
        return False


class Number:
    """Something that can be counted."""

    def total(self, table: Table) -> int:
        raise NotImplementedError


@final
class Between(Condition):
    def __init__(self, number: Number, at_least: int, at_most: int) -> None:
        self.number = number
        self.at_least = at_least
        self.at_most = at_most

    def holds(self, table: Table, model: Model | None, target: Model | None) -> bool:
        return self.at_least <= self.number.total(table) <= self.at_most


@final
class More(Condition):
    def __init__(self, of: Number, than: Number) -> None:
        self.of = of
        self.than = than

    def holds(self, table: Table, model: Model | None, target: Model | None) -> bool:
        return self.of.total(table) > self.than.total(table)


@final
class Turn(Number):
    def total(self, table: Table) -> int:
        return table.turn


@final
class Destroyed(Number):
    def total(self, table: Table) -> int:
        return len(table.destroyed)


@final
class Burning(Number):
    def total(self, table: Table) -> int:
        return len(table.burning)


@final
class Holding(Number):
    """How many of some conditions hold."""

    def __init__(self, parts: list[Condition]) -> None:
        self.parts = parts

    def total(self, table: Table) -> int:
        return len([part for part in self.parts if part.holds(table, None, None)])


ON_TABLE: Final = "on-table"
ALIVE: Final = "alive"
LOST: Final = "lost"
EXITED: Final = "exited"
DEATHS: Final = "deaths"
SLAIN: Final = "slain"
HURT: Final = "hurt"
WOUNDS_LOST: Final = "wounds-lost"
FATE_GONE: Final = "fate-gone"


def _toll(model: Model, status: str) -> int:
    if status == DEATHS:
        return model.deaths
    if status == WOUNDS_LOST:
        return model.harm
    if status == FATE_GONE:
        return model.kit.fate if model.lost else max(model.kit.fate - model.fate, 0)
    return int(model.slain if status == SLAIN else model.harm > 0 and not model.slain)


@final
class Count(Number):
    """How many of some models have a status, and meet `each` if that is given."""

    def __init__(self, ids: list[int], status: str, each: Condition | None) -> None:
        self.ids = ids
        self.status = status
        self.each = each
        self._members = frozenset(ids)

    def total(self, table: Table) -> int:
        total, each, status = 0, self.each, self.status
        on_table, alive, lost = status == ON_TABLE, status == ALIVE, status == LOST
        asked = self.ids if each is None else each.shortlist(table, self.ids, self._members)
        for model_id in asked:
            model = table.models[model_id]
            if on_table:
                found = int(model.on_table)
            elif alive or lost:
                found = int(model.lost == lost)
            else:
                found = int(model.exited) if status == EXITED else _toll(model, status)
            if found and (each is None or each.holds(table, model, None)):
                total += found
        return total
