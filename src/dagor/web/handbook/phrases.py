"""Areas and deployment, in words."""

from collections import Counter
from math import dist

from dagor.content.muster import Recruit
from dagor.content.vocabulary import AreaSpec, Spot
from dagor.games.sbg.text.wording import listed
from dagor.web.handbook.plan import (
    ARRIVE,
    DEPLOY,
    RETURN,
    Plan,
    Step,
    fixed_spot,
    short_name,
)
from dagor.web.handbook.selectors import either, one_of_them

_INCH = '"'
_TIMES = "\N{NO-BREAK SPACE}\N{MULTIPLICATION SIGN}\N{NO-BREAK SPACE}"
_NEARLY = 0.1


def spot_in_words(spot: Spot) -> str:
    return f"({round(spot[0], 1):g},\N{NO-BREAK SPACE}{round(spot[1], 1):g})"


def _roll_call(plan: Plan, models: list[Recruit]) -> str:
    """Each kind of model with its number, or else the side as a whole."""
    side = plan.spec.sides[models[0].side]
    army = [each for each in plan.recruits if each.side == models[0].side and each.counts]
    kinds = Counter(map(short_name, models))
    aboard = {each.id for each in models}
    absent = [each for each in army if each.id not in aboard and each.host not in aboard]
    if not absent and len(kinds) > 1:
        return f"All of {side.name}"
    if len(absent) == 1 and len(kinds) > 2:
        return f"All of {side.name} but {short_name(absent[0])}"
    return listed([name if n == 1 else f"{n}{_TIMES}{name}" for name, n in kinds.items()])


def _landmark(plan: Plan, spot: Spot, reach: float = 0.0) -> str:
    """The name of the centre or the middle of an edge, if a point is within reach of it."""
    width, depth = plan.spec.board.size
    landmarks = {
        "the centre": (width / 2, depth / 2),
        "the middle of the north edge": (width / 2, depth),
        "the middle of the south edge": (width / 2, 0),
        "the middle of the east edge": (width, depth / 2),
        "the middle of the west edge": (0, depth / 2),
    }
    return next((name for name, at in landmarks.items() if dist(at, spot) <= reach), "")


def _place(plan: Plan, area: AreaSpec) -> str:
    if area.centre is not None:
        return _landmark(plan, area.centre) or spot_in_words(area.centre)
    if area.rect is not None:
        if area.rect == (0, 0, *plan.spec.board.size):
            return "the board"
        return f"the box from {spot_in_words(area.rect[:2])} to {spot_in_words(area.rect[2:])}"
    if area.terrain is not None:
        return either([plan.library.terrain.find(name).name.lower() for name in area.terrain])
    if area.near is not None and plan.in_general:
        return one_of_them(plan, area.near) + f" of the party {area.party}" * bool(area.party)
    if area.near is not None:
        return either(list(dict.fromkeys(map(short_name, plan.models(area.near)))))
    if area.span is None:
        return f"the {area.edge} edge"
    start, end = area.span
    if start + end == plan.spec.board.size[area.edge in ("east", "west")]:
        return f"the middle{f' {end - start:g}{_INCH}' * (start != end)} of the {area.edge} edge"
    stretch = f'{start:g}"' if start == end else f'{start:g}" to {end:g}"'
    origin = "west" if area.edge in ("north", "south") else "south"
    return f"the {area.edge} edge, {stretch} from its {origin} end"


def area_in_words(plan: Plan, area: AreaSpec) -> str:
    """`within 12" of the east edge`."""
    if area.any is not None and len(area.any) > 3:
        every_edge = len({part.edge for part in area.any if not (part.span or part.within)}) == 4
        words = "at any edge" if every_edge else "in the places marked"
    elif area.any is not None:
        words = "; or ".join(area_in_words(plan, part) for part in area.any)
    elif area.edge and 0 < area.within < 1:
        words = f"against {_place(plan, area)}"
    elif area.within:
        words = f'within {area.within:g}" of {_place(plan, area)}'
    else:
        place = _place(plan, area)
        words = "anywhere" if place == "the board" else f"{'in' if area.rect else 'at'} {place}"
    if area.inside is not None:
        words += f", and {area_in_words(plan, area.inside)}"
    if area.outside is not None:
        outside = area.outside
        words += ", as marked" if outside.any else f", but not {area_in_words(plan, outside)}"
    return words


def step_in_words(plan: Plan, step: Step) -> tuple[str, str]:
    """Who, and what they do."""
    who, area = _roll_call(plan, step.models), step.area
    if step.special and step.note:
        return plan.side_of(step).name, step.note
    riding = [part for each in step.models for part in plan.parts_of(each) if part.counts]
    if riding and step.kind in (DEPLOY, ARRIVE) and not who.startswith("All of"):
        who += f", with {_roll_call(plan, riding)} aboard"
    where = "where they first deployed" if area is None else area_in_words(plan, area)
    if area is not None and area.clear_of_enemy > 1:
        where += f', more than {area.clear_of_enemy:g}" from any enemy'
    if step.kind == DEPLOY and step.note and area is not None and (area.any or area.outside):
        return who, step.note
    if step.kind == DEPLOY:
        spot = fixed_spot(area)
        if spot and (landmark := _landmark(plan, spot, plan.radius_of(step.models[0]) + _NEARLY)):
            where = f"at {landmark}"
        placer = f", placed by {plan.side_named(step.placed_by).name}" if step.placed_by else ""
        return who, f"{where[0].upper()}{where[1:]}{placer}."
    arrives = "Arrives" if len(step.models) == 1 else "They arrive"
    if step.kind == ARRIVE and step.roll:
        when = f"once a D6 plus the turn's number, rolled in each End phase, reaches {step.roll}"
        return who, f"{arrives} {where}, in the next Move phase {when}."
    if step.kind == ARRIVE:
        side = plan.side_of(step).name
        return who, f"{arrives} {where}, after {side} has moved in turn {step.turn}."
    if step.kind == RETURN:
        roll = f" on {step.roll}+" if step.roll and step.roll > 1 else ""
        return who, f"The slain return{roll} after their side has moved, {where}."
    return who, f"May leave {where}{', once the special rules allow' * step.conditional}."
