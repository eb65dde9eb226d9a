"""Being knocked down, thrown, unhorsed or dropped from a height, and sinking."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from dagor.core.actions import NOBODY
from dagor.core.geometry import COMPASS, FAR, SLACK, TURNS, Point, heading, turned
from dagor.games.sbg import casualties, courage, profile, walking, wounding
from dagor.games.sbg.board import DEEP, DROP, Board
from dagor.games.sbg.engagement import foes
from dagor.games.sbg.footing import Footing, walks_on_water
from dagor.games.sbg.kit import HOWDAH, MOUNT
from dagor.games.sbg.model import SLIVER, Model
from dagor.games.sbg.rolls import Attempt, OfferMight, roll_plain
from dagor.games.sbg.steps import BattleStep, tell
from dagor.games.sbg.table import MOVE, Table

if TYPE_CHECKING:
    from dagor.games.sbg.battle import Battle

FALL_STRENGTH: Final = 3
FURTHEST_ROOM: Final = 10.0
_RING: Final = 0.25


def room_near(
    table: Table,
    model: Model,
    x: float,
    y: float,
    highest: float,
    lowest: float = 0.0,
    furthest: float = FURTHEST_ROOM,
) -> Point | None:
    """The nearest place to a point where a base fits, touching no enemy.

    It is on a level between `lowest` and `highest`, and not beyond anything higher than that.
    """
    footing, board = Footing(table, model).ground(), table.board
    footing.anywhere = True
    for ring in range(int(furthest / _RING) + 1):
        for way in COMPASS[::2] if ring else COMPASS[:1]:
            spot = Point(x + way.x * ring * _RING, y + way.y * ring * _RING)
            if (
                footing.has_room(spot.x, spot.y)
                and footing.enemy_within(spot.x, spot.y) is None
                and lowest - SLACK <= level_at(table, spot.x, spot.y) <= highest + SLACK
                and not is_walled_off(board, x, y, way, ring * _RING, highest)
            ):
                return spot
    return None


def level_at(table: Table, x: float, y: float) -> float:
    floor = table.board.floor_at(x, y, FAR)
    return 0.0 if floor is None else floor.bar


def is_walled_off(board: Board, x: float, y: float, way: Point, run: float, height: float) -> bool:
    """Whether a line from a point enters a piece that stands above some height."""
    for piece in board.solids.around(x, y, run):
        if (
            height + SLACK < piece.bar < FAR
            and piece.shape.run_to(x, y, way.x, way.y, 0.0) < run
            and piece.shape.distance(x, y) > 0.0
        ):
            return True
    return False


def _beside(table: Table, model: Model, host: Model) -> Point | None:
    """A place touching a host that is still standing, behind it if there is room."""
    footing, run = Footing(table, model).ground(), model.radius + host.radius + SLIVER
    for turn in TURNS if host.on_table and host is not model else []:
        way = turned(Point(-host.facing_x, -host.facing_y), turn)
        x, y = host.x + way.x * run, host.y + way.y * run
        if (
            footing.has_room(x, y)
            and footing.enemy_within(x, y) is None
            and not is_walled_off(table.board, host.x, host.y, way, run, footing.step)
        ):
            return Point(x, y)
    return None


def set_down(battle: Battle, model: Model) -> bool:
    """Give one who was carried a base of its own, as near as there is room. Was there any?"""
    table = battle.table
    host = table.base_of(model)
    if host is not model:
        table.unload(model)
    spot: Point | None = Point(model.x, model.y)
    if not model.kit.is_object:
        model.z, highest = model.level, model.level + model.stride
        spot = _beside(table, model, host) or room_near(table, model, model.x, model.y, highest)
    if spot is None:
        model.fled = True
        tell(battle, "fled", model)
        return False
    table.put(model, spot.x, spot.y)
    model.start_move()
    model.done_moving, model.moved = True, model.moved or not model.kit.is_object
    if battle.listening:
        battle.emit("placed", {"model": model.id, "x": model.x, "y": model.y})
    return True


def knock_down(battle: Battle, model: Model) -> None:
    steady = model.kit.war_beast or model.kit.traits.borne.holds(battle.table, model)
    if model.on_table and not (steady or model.aloft):
        battle.push(KnockDown(model.id))


@final
class KnockDown(BattleStep):
    """Infantry fall Prone; a rider is Knocked Flying."""

    def __init__(self, model: int) -> None:
        self.model = model

    def run(self, game: Battle) -> None:
        table = game.table
        model = table.models[self.model]
        if not model.on_table:
            return
        needed = model.kit.traits.keeps_footing.of(table, model)
        stays_up = needed > 0 and roll_plain(game, "keep-footing", model, needed) >= needed
        was_mounted = model.mounted
        if was_mounted:
            unhorse(game, model)
        if stays_up:
            return
        if was_mounted:
            _knock_flying(game, model)
        else:
            lay_low(game, model)


def lay_low(battle: Battle, model: Model) -> None:
    if not model.prone:
        model.prone = True
        battle.table.changes += 1
        tell(battle, "prone", model)
        if battle.table.board.is_in((DEEP,), model.x, model.y, model.radius):
            battle.push(Swim(model.id, -1))


def _knock_flying(battle: Battle, model: Model) -> None:
    _shake(model)
    lay_low(battle, model)
    wounding.hit(battle, None, model, FALL_STRENGTH)


def _shake(model: Model) -> None:
    model.shaken, model.rooted, model.done_moving = True, True, True


def unhorse(battle: Battle, rider: Model) -> None:
    """Leave a rider on foot where its base was. A living mount may stay, and a passenger falls."""
    table = battle.table
    mount = table.models[rider.mount]
    standing = rider.on_table
    enemies = foes(table, rider) if standing and rider.engaged else []
    if standing:
        table.lift(rider)
    rider.stand_alone()
    if standing:
        table.put(rider, rider.x, rider.y)
        tell(battle, "unhorsed", rider, mount)
        _find_footing(battle, rider)
        if rider.engaged and table.phase == MOVE:
            _keep_contact(battle, rider, enemies)
    for part in [table.models[part_id] for part_id in rider.aboard]:
        if part is not mount and not part.kit.is_object and set_down(battle, part):
            battle.push(ThrownRider(part.id))
    if mount.lost:
        table.unload(mount)
    else:
        _let_loose(battle, mount)


def _find_footing(battle: Battle, rider: Model) -> None:
    """A tall mount may have stood astride something that its rider cannot."""
    table = battle.table
    if not Footing(table, rider).ground().is_on_firm_ground(rider.x, rider.y):
        spot = room_near(table, rider, rider.x, rider.y, rider.level + rider.stride)
        if spot is not None:
            walking.relocate(battle, rider, spot.x, spot.y, "scramble")


def _keep_contact(battle: Battle, rider: Model, enemies: list[Model]) -> None:
    """Before fights are paired, a rider who is down stays Engaged by touching the first enemy."""
    table = battle.table
    if enemies and rider.across == NOBODY:
        way = heading(enemies[0].x - rider.x, enemies[0].y - rider.y)
        gap = max(rider.gap(enemies[0]) - SLIVER, 0.0)
        run = Footing(table, rider).ground().clear_run(rider.x, rider.y, way.x, way.y, gap)
        walking.relocate(battle, rider, rider.x + way.x * run, rider.y + way.y * run, "close-in")
    for model in [rider, *enemies]:
        model.engaged = len(foes(table, model)) > 0


def _let_loose(battle: Battle, mount: Model) -> None:
    stats = mount.kit.stats
    helpless = stats.attacks.base == 0 or stats.courage.base == 0
    if helpless or mount.kit.traits.feral.holds(battle.table, mount):
        battle.table.unload(mount)
        mount.fled = True
        tell(battle, "fled", mount)
    elif set_down(battle, mount):
        battle.push(courage.TakeCourageTest(mount.id, courage.RIDERLESS))


def lose_part(battle: Battle, part: Model) -> None:
    """A slain mount throws its rider, though not before the Strikes are over. A howdah spills."""
    table = battle.table
    host, fight = table.models[part.host], table.fight
    if part.kit.role == HOWDAH:
        shed(battle, host)
    elif (fight is None or host.id not in fight.fighters) and not _is_falling(battle, host):
        throw(battle, host)


def _is_falling(battle: Battle, rider: Model) -> bool:
    for step in battle.steps:
        if isinstance(step, FallWithMount) and step.rider == rider.id:
            return True
    return False


def throw(battle: Battle, rider: Model) -> None:
    battle.push(ThrownRider(rider.id))
    unhorse(battle, rider)


@final
class Unseat(BattleStep):
    """Throw a rider whose mount is dead."""

    def __init__(self, rider: int) -> None:
        self.rider = rider

    def run(self, game: Battle) -> None:
        rider = game.table.models[self.rider]
        if rider.on_table and rider.mounted and game.table.models[rider.mount].lost:
            throw(game, rider)


def shed(battle: Battle, host: Model) -> None:
    """Everything on a lost model's base, or in a wrecked howdah, comes off it."""
    table = battle.table
    if host.mounted:
        unhorse(battle, host)
    for part in [table.models[part_id] for part_id in host.aboard]:
        if part.kit.role in (MOUNT, HOWDAH):
            table.unload(part)
        elif set_down(battle, part) and not part.kit.is_object:
            fall(battle, part, host.height)


def fall(battle: Battle, model: Model, height: float) -> None:
    """Land Prone: from more than its own height, with a hit and another for each whole inch
    more.
    """
    beyond = height - model.stature
    hits = 1 + int(beyond) if beyond > 0.0 else 0
    if battle.listening:
        battle.emit("fell", {"model": model.id, "height": height})
    if model.mounted:
        if hits:
            battle.push(FallWithMount(model.id, model.mount, hits))
            wounding.hit(battle, None, battle.table.models[model.mount], FALL_STRENGTH, hits)
        return
    lay_low(battle, model)
    if hits:
        wounding.hit(battle, None, model, FALL_STRENGTH, hits)


def is_at_a_brink(footing: Footing) -> bool:
    """Whether what last stopped a footing was the edge of a platform or of a sheer drop."""
    wall = footing.wall
    return footing.blocker is None and (
        footing.at_ledge or (wall is not None and wall.ground == DROP)
    )


def go_over(battle: Battle, model: Model, way: Point, run: float, by: Model | None) -> None:
    """Fall from an edge, `run` inches on. From ground level there is no bottom, and from a
    flight of stairs it is only a tumble.
    """
    table, height = battle.table, model.level + model.climbed
    below = model.level if model.climbed > 0.0 else max(model.level - model.stride, 0.0)
    landing = room_near(table, model, model.x + way.x * run, model.y + way.y * run, below)
    if height == 0.0 or landing is None:
        tell(battle, "pushed-off", model)
        casualties.perish(battle, model, by)
    else:
        floor = table.board.floor_at(model.x, model.y, model.level)
        stairs = floor is not None and floor.flight
        walking.relocate(battle, model, landing.x, landing.y, "fall")
        model.climbed = 0.0
        fall(battle, model, model.stature if stairs else height - model.level)


@final
class Topple(BattleStep):
    """A blasted member of a crew is floored on 1-3, and on 4+ falls off."""

    def __init__(self, model: int) -> None:
        self.model = model

    def run(self, game: Battle) -> None:
        model = game.table.models[self.model]
        if model.on_table and model.aloft:
            height = game.table.base_of(model).height
            if roll_plain(game, "topple", model, 4) < 4:
                lay_low(game, model)
            elif set_down(game, model):
                fall(game, model, height)


@final
class FallWithMount(BattleStep):
    """If the fall killed the mount, its rider takes as many hits and is then thrown."""

    def __init__(self, rider: int, mount: int, hits: int) -> None:
        self.rider = rider
        self.mount = mount
        self.hits = hits

    def run(self, game: Battle) -> None:
        if game.table.models[self.mount].slain:
            game.push(Unseat(self.rider))
            wounding.hit(game, None, game.table.models[self.rider], FALL_STRENGTH, self.hits)


def take_test(battle: Battle, attempt: Attempt) -> None:
    """A test on which 1 fails, 2 to 5 gets by and 6 is perfect. Might may reach either."""
    model = attempt.model
    battle.push(OfferMight(model.side, model.id, NOBODY, attempt.purpose, 6))
    attempt.make(battle)


@final
class ThrownRider(BattleStep):
    def __init__(self, model: int) -> None:
        self.model = model

    def run(self, game: Battle) -> None:
        model = game.table.models[self.model]
        if model.on_table:
            game.push(Landing(self.model))
            take_test(game, Attempt("thrown-rider", model, None, model.kit.rolls.thrown_rider, 2))


@final
class Landing(BattleStep):
    def __init__(self, model: int) -> None:
        self.model = model

    def run(self, game: Battle) -> None:
        model, score = game.table.models[self.model], game.table.scores[0]
        if score == 1:
            _knock_flying(game, model)
        elif score < 6:
            _shake(model)


@final
class Swim(BattleStep):
    def __init__(self, model: int, bonus: int = 0) -> None:
        self.model = model
        self.bonus = bonus

    def run(self, game: Battle) -> None:
        model = game.table.models[self.model]
        if model.on_table and not walks_on_water(game.table, model):
            attempt = Attempt("swim", model, None, model.kit.rolls.swim, 2)
            attempt.bonus = self.bonus + int(model.mounted)
            game.push(AfterSwim(self.model))
            take_test(game, attempt)


@final
class AfterSwim(BattleStep):
    def __init__(self, model: int) -> None:
        self.model = model

    def run(self, game: Battle) -> None:
        table = game.table
        model, score = table.models[self.model], table.scores[0]
        model.swimming, model.jumped = True, True
        if score == 1:
            casualties.perish(game, model, None)
        elif score < 6:
            model.spent += profile.move_left(table, model) / 2.0
