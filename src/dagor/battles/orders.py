"""Asking for a battle: a scenario, the forces that fight it, and the terms.

An order becomes an ordinary `Scenario`, which is fought on screen, on a real table or by bots. The
`BattleReport` then calls each model by the id that the order gave it.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import cycle
from typing import Annotated, Any, Literal

from pydantic import Field

from dagor.battles.terrain_shifts import TerrainShift, movable_pieces, shifted
from dagor.battles.verdicts import morale_of, victory_of
from dagor.content.boards import EVERY_KIND, KINDS, USUAL_KIND, USUAL_SIZE, generate
from dagor.content.boards.landscapes import Landscape
from dagor.content.files import Source
from dagor.content.library import Library, library
from dagor.content.names import Catalogue
from dagor.content.open_scenarios import OpenScenario, open_scenarios
from dagor.content.procedures import SiegeSpec
from dagor.content.procedures import SiegeTrain as SiegeTrain
from dagor.content.scenarios import Scenario
from dagor.content.schema import (
    ArrivalSpec,
    BoardSpec,
    Participants,
    PieceSpec,
    ScenarioRules,
    SpecialRule,
    Worth,
)
from dagor.content.vocabulary import (
    LONGEST_NAME,
    AreaSpec,
    Edition,
    Name,
    Schema,
    Whole,
    Word,
    Words,
)
from dagor.core.errors import BadInput
from dagor.games.sbg.text.grammar import does

SUITED = "suited"
_MODELS_FOR_A_WIDER_BOARD = 200
_WIDER = (72.0, 48.0)
_generated = lru_cache(maxsize=32)(generate)
_MODELS_TO_A_LADDER = 12
_NOT_YET = {"roll": 1, "note": "Its group does not come yet."}
_NOW = {"roll": 4, "note": "Its group comes on from its side's edge."}


class FieldedForce(Schema):
    """One side. Allies who fight as one are `group`s of it, and can each have a seat."""

    name: Name
    alignment: Literal["good", "evil"]
    models: list[Participants]


class GeneratedBoard(Schema):
    kind: Word
    """With `SUITED`, the seed picks one that suits the scenario."""
    seed: int = 0
    size: tuple[float, float] | None = None
    """Left out, the scenario's; or six feet by four for a very large battle."""


class BattleTerms(Schema):
    """Sides are named by the ids that the scenario gives them."""

    board: GeneratedBoard | BoardSpec | None = None
    """Left out, the scenario's own, or else an open field."""
    shifts: Annotated[list[TerrainShift], Field(max_length=4)] = Field(default_factory=list)
    """The pieces of that board that scouts move."""
    turns: Annotated[Whole, Field(ge=1, le=200)] | None = None
    last_stand: Words = Field(default_factory=list)
    """The sides that are not beaten while they have a model left."""
    draws_go_to: Word | None = None
    edition: Edition | None = None
    """Left out, the scenario's."""
    special_rules: list[SpecialRule] = Field(default_factory=list)
    """Any that give Priority overrule the scenario's."""
    rout: bool = False
    """A side tests from half its models, and flees at a quarter. The `defender` wins draws."""
    steadfast: Words = Field(default_factory=list)
    """With `rout`, the groups that neither test nor flee."""
    may_withdraw: bool = True
    """Whether those groups are asked, at a quarter, if they would leave."""
    late: Words = Field(default_factory=list)
    """The groups that come on by a roll, from turn 2."""
    arrivals: Annotated[list[ArrivalSpec], Field(max_length=40)] = Field(default_factory=list)
    """Before the scenario's own."""
    siege: dict[Word, SiegeTrain] | None = None
    """Each attacker's, in a siege. Left out, a ram and a ladder for each 12 models or part."""
    worth: dict[Name, Worth] = Field(default_factory=dict)
    """With `rout`, what each model, by its id, counts for between attackers; or its cost."""


class BattleOrder(Schema):
    """It is kept as JSON by `model_dump_json`, and read by `model_validate_json`."""

    scenario: Word | OpenScenario
    forces: list[FieldedForce]
    """In the scenario's order of sides."""
    terms: BattleTerms = Field(default_factory=BattleTerms)


def scenario_of(order: BattleOrder, packs: Library | None = None) -> Scenario:
    """The battle that an order asks for. Raises `BadInput` if it cannot be fought."""
    plan, forces = _plan(order), order.forces
    zones = _zones_for(plan, len(forces))
    for force in forces:
        if not force.models:
            raise BadInput(
                f"{does(force.name, 'has')} no models, and a battle needs some on every side."
            )
    board, told = _board(plan, order)
    if order.terms.shifts:
        board = shifted(board, order.terms.shifts, movable_pieces(plan, board, packs or library()))
    stretch = board.size[0] / plan.size[0], board.size[1] / plan.size[1]
    names = _side_names(plan, forces)
    sides = [
        {
            "id": side.id,
            "name": name,
            "alignment": force.alignment,
            "aim": side.aim,
            "deploy": zone and _stretched(zone, *stretch),
            "force": [*(_lent(row, side.gear) for row in force.models), *side.spares],
        }
        for side, name, force, zone in zip(plan.sides, names, forces, zones, strict=False)
    ]
    title = f"{plan.name}: {' against '.join(force.name for force in forces)}"
    strengths = {
        side.id: (name, _models(force))
        for side, name, force in zip(plan.sides, names, forces, strict=False)
    }
    terms = order.terms
    rout = {"steadfast": terms.steadfast, "may_withdraw": terms.may_withdraw}
    firm = [n for n, f in zip(names, forces, strict=True) if _has_any(f.models, terms.steadfast)]
    morale = morale_of(firm, terms.may_withdraw) if terms.rout else []
    # Of the rules that give Priority, the first that holds decides.
    priority = [rule for each in terms.special_rules for rule in each.rules if rule.effect.priority]
    document = {key: getattr(plan, key) for key in ScenarioRules.model_fields} | {
        "name": title if len(title) <= LONGEST_NAME else plan.name,
        "briefing": f"{plan.briefing} {told}".strip(),
        "sides": sides,
        "board": board,
        "edition": order.terms.edition or plan.edition,
        "rules": [*priority, *plan.rules],
        "special_rules": [*plan.special_rules, *morale, *terms.special_rules],
        "arrivals": [
            *terms.arrivals,
            *(plan.arrivals or _latecomers(plan, sides, terms.late, board.size)),
        ],
        "rout": rout if terms.rout else plan.rout,
        "siege": _siege(plan, strengths, terms),
        "victory": victory_of(
            plan, strengths, terms.turns, terms.last_stand, terms.draws_go_to, terms.rout
        )
        | {"worth": terms.worth},
    }
    return Scenario(Source(plan.name, document), packs)


def _has_any(rows: Sequence[Participants], groups: Sequence[str]) -> bool:
    return any(row.group in groups and not row.spare for row in rows)


def _siege(
    plan: OpenScenario, strengths: dict[str, tuple[str, int]], terms: BattleTerms
) -> SiegeSpec | None:
    if plan.siege is None or (terms.siege is None and plan.siege.trains):
        return plan.siege
    usual = {
        side: SiegeTrain(rams=1, ladders=-(-models // _MODELS_TO_A_LADDER))
        for side, (_, models) in strengths.items()
        if side != plan.siege.defender
    }
    return plan.siege.model_copy(update={"trains": usual if terms.siege is None else terms.siege})


def _latecomers(
    plan: OpenScenario, sides: list[dict[str, Any]], late: list[str], size: tuple[float, float]
) -> list[dict[str, Any]]:
    """An arrival for each late group, unless the scenario has its own way of bringing all on."""
    return [
        {
            "who": {"side": side["id"], "group": group},
            "by": (edge := _own_edge(side["deploy"], size)),
            "turn": 2,
            "chart": {"as_one": True, "rows": [_NOT_YET, _NOW | {"area": edge}]},
            "note": "Late: they come on together on a 4+, rolled in each turn from the second.",
        }
        for side in sides
        for group in dict.fromkeys(late)
        if side["deploy"] and not plan.deployment and _has_any(side["force"], [group])
    ]


def _own_edge(zone: AreaSpec, size: tuple[float, float]) -> dict[str, Any]:
    """The stretch of the board's edge that is nearest to a zone."""
    if zone.any is not None:
        return _own_edge(zone.any[0], size)
    if zone.edge is not None:
        return {"edge": zone.edge, "span": zone.span}
    west, south, east, north = zone.rect or (zone.centre or (size[0] / 2, 0)) * 2
    gaps = {"south": south, "north": size[1] - north, "west": west, "east": size[0] - east}
    edge = min(gaps, key=lambda each: gaps[each])
    return {"edge": edge, "span": (west, east) if edge in ("south", "north") else (south, north)}


def pieces_to_shift(order: BattleOrder, packs: Library) -> dict[int, PieceSpec]:
    """The terrain that a scout may still move, by its place on the board."""
    plan, moved = _plan(order), [shift.piece for shift in order.terms.shifts]
    board = _board(plan, order)[0]
    return {at: board.terrain[at] for at in movable_pieces(plan, board, packs) if at not in moved}


def _plan(order: BattleOrder) -> OpenScenario:
    wanted = order.scenario
    return open_scenarios().find(wanted) if isinstance(wanted, str) else wanted


def _lent(row: Participants, gear: list[str]) -> Participants:
    lacking = [item for item in gear if item not in row.gear]
    return row.model_copy(update={"gear": [*row.gear, *lacking]}) if lacking else row


def _models(force: FieldedForce) -> int:
    return sum(row.models for row in force.models)


def _zones_for(plan: OpenScenario, sides: int) -> Sequence[AreaSpec | None]:
    if not plan.zones and len(plan.sides) == sides:
        return [side.deploy for side in plan.sides]
    for zones in plan.zones:
        if len(zones) == sides:
            return zones
    allowed = " or ".join(map(str, plan.numbers_of_sides))
    raise BadInput(f"{plan.name} is for {allowed} armies, not {sides}.")


def _board(plan: OpenScenario, order: BattleOrder) -> tuple[BoardSpec, str]:
    """The board, and a sentence from which it can be had again."""
    wish = order.terms.board or plan.board or GeneratedBoard(kind=SUITED)
    if not plan.zones and wish.size not in (None, plan.size):
        raise BadInput(f"{plan.name} is fought on a board {plan.size[0]:g} by {plan.size[1]:g}.")
    if isinstance(wish, BoardSpec):
        return wish, ""
    crowded = sum(map(_models, order.forces)) > _MODELS_FOR_A_WIDER_BOARD
    size = wish.size or (
        _WIDER if crowded and plan.zones and plan.size == USUAL_SIZE else plan.size
    )
    kind = _landscape(plan, wish)
    board = _generated(kind.id, wish.seed, size, len(order.forces))
    return board, f"The board is {kind.name}, number {wish.seed}."


def landscapes_for(plan: OpenScenario) -> list[Landscape]:
    """The kinds of board on which it can be fought."""
    own = [EVERY_KIND.find(name) for name in plan.landscapes if KINDS.get(name) is None]
    return own or KINDS.all()


def _landscape(plan: OpenScenario, wish: GeneratedBoard) -> Landscape:
    if wish.kind == SUITED:
        suited = plan.landscapes or [USUAL_KIND]
        return EVERY_KIND.find(suited[wish.seed % len(suited)])
    allowed = landscapes_for(plan)
    if EVERY_KIND.get(wish.kind) not in (None, *allowed):
        raise BadInput(f"{plan.name} is fought on {' or '.join(each.id for each in allowed)}.")
    return Catalogue("kind of board", allowed).find(wish.kind)


def _side_names(plan: OpenScenario, forces: list[FieldedForce]) -> list[str]:
    """The forces' own; or if any two are alike, those of the parts that they play."""
    names = [force.name for force in forces]
    if len({name.casefold() for name in names}) < len(names):
        return [side.name for side in plan.sides[: len(forces)]]
    return names


def _stretched(area: AreaSpec, across: float, up: float) -> AreaSpec:
    """The same part of a board of another size."""
    along, inwards = (across, up) if area.edge in ("north", "south") else (up, across)
    changes: dict[str, Any] = {"within": area.within * (inwards if area.edge else min(across, up))}
    for key, factors in (("centre", (across, up)), ("rect", (across, up)), ("span", (along,))):
        if (given := getattr(area, key)) is not None:
            changes[key] = tuple(round(n * f, 6) for n, f in zip(given, cycle(factors)))
    for key in ("inside", "outside"):
        if (part := getattr(area, key)) is not None:
            changes[key] = _stretched(part, across, up)
    if area.any is not None:
        changes["any"] = [_stretched(part, across, up) for part in area.any]
    return area.model_copy(update=changes)
