"""Everything that anyone standing at the table can see. Nothing secret may be kept here."""

from __future__ import annotations

from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from dagor.core.actions import NOBODY, is_listed
from dagor.core.errors import Illegal
from dagor.core.geometry import FAR, Point
from dagor.core.records import changes_in, fields_of, restore
from dagor.games.sbg.crowd import Crowd, discard, insert_in_order
from dagor.games.sbg.kit import COMMANDER, CREW, HOWDAH, MOUNT, PASSENGER
from dagor.games.sbg.model import CONTACT, Model
from dagor.games.sbg.setup import Setup
from dagor.games.sbg.works import Work

DEPLOYMENT: Final = "deployment"
PRIORITY: Final = "priority"
MOVE: Final = "move"
SHOOT: Final = "shoot"
FIGHT: Final = "fight"
END: Final = "end"

_PLAIN: Final = (
    "turn phase order broken destroyed chosen burning consumed milestones due contests last_mover "
    "model_turns scores raised priority_dice feat_work passed over winner reason turn_capped "
    "milestone_turns markers flames banked end_rolls priority_tied"
)
_FROM_KIT: Final = ("id", "kit")
_ALWAYS_SAVED: Final = (
    "side x y on_table radius height stature stride wounds might will fate has_banner prone host "
    "aloft done_moving aboard mount mounted carrying seat_x seat_y"
)
"""Where a model is, and all in which models differ before the battle."""
UNDECIDED: Final = -2
_HOWDAH_RADIUS: Final = 3.0
_SEATS: Final = [Point(1.1 * (seat % 4 - 1.5), 1.1 * (seat // 4 - 1)) for seat in range(12)]


def break_point(models: int) -> int:
    """The number of losses at which a force is Broken: more than half."""
    return models // 2 + 1


@final
class Fight:
    """One model against one or many. The duel's fields fill in as it is fought."""

    def __init__(self, sides: list[int], fighters: list[int]) -> None:
        self.sides = sides
        """The two sides, the earlier in Priority first."""
        self.fighters = fighters
        self.supporters: list[int] = []
        self.owners: list[int] = []
        """The model that each of the duel's dice belongs to."""
        self.scores: list[int] = []
        self.rerolled: list[int] = []
        self.winner = NOBODY
        self.barrier = 0
        """The In The Way roll of a barrier that it is fought across, or 0."""
        self.falling: list[int] = []
        """Those whose only way back is over a drop."""
        self.barger = NOBODY
        self.ended = False
        """A Hurl or a Barge has cut it short."""

    def opposing(self, side: int) -> int:
        return self.sides[1] if side == self.sides[0] else self.sides[0]


@final
class Table:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.board = setup.board
        self.models = [Model(model_id, kit) for model_id, kit in enumerate(setup.kits)]
        self.armies: list[list[Model]] = [[] for _ in setup.sides]
        """Each side's models, wherever they are, without their mounts and other parts."""
        self.heroes: list[list[Model]] = [[] for _ in setup.sides]
        """With any Warriors who may declare a heroic action."""
        for model in self.models:
            kit = model.kit
            if kit.counts:
                self.armies[model.side].append(model)
            if kit.hero or kit.traits.free_heroic_combat.is_possible():
                self.heroes[model.side].append(model)
            if kit.host != NOBODY:
                self._seat(model, self.models[kit.host])
        self.forces: list[list[Model]] = [[] for _ in setup.sides]
        """Each side's models on the table."""
        self.crowd = Crowd(self.board.width, self.board.depth, len(setup.sides), self.models)
        self.works = [Work(work_id, plan) for work_id, plan in enumerate(setup.works)]
        self.changes: i64 = 0
        """Counts every change of position, so that a costly answer can be kept until the next."""
        self.last_sight: object = None
        self.no_charge = vec[i64]([-1] * len(self.models))
        """For each model, `changes` when it was last proved to have no charge."""
        self.no_room_for: object = None
        """The last decision found to have room for nobody, and `changes` at the time."""
        self.no_room_at = 0
        self.turn = 0
        self.phase = DEPLOYMENT
        self.order = list(range(len(setup.sides)))
        """The sides, the one with Priority first."""
        self.broken = [False for _ in setup.sides]
        self.destroyed: list[int] = []
        """Objectives, by their place in the set-up's list."""
        self.chosen: list[int] = []
        self.burning: list[int] = []
        self.consumed: list[int] = []
        """Burning past saving."""
        self.milestones: list[int] = []
        self.milestone_turns: list[int] = []
        """When each of those was reached."""
        self.markers: list[float] = []
        """Those placed so far, as `[x, y, x, y, ...]`."""
        self.flames = [0 for _ in setup.objectives]
        self.banked = [0 for _ in setup.sides]
        """Points that were earned as they came, and cannot be counted from the table."""
        self.end_rolls = 0
        self.priority_tied = False
        self.due: list[int] = []
        """The contingents whose roll to arrive has been made."""
        self.contests = [UNDECIDED for _ in setup.victory.contests]
        self.last_mover = NOBODY
        self.passed = False
        """The outcome of the latest Courage test."""
        self.fights: list[Fight] = []
        """Paired and not yet begun."""
        self.fight: Fight | None = None
        self.scores: list[int] = []
        """The dice of the latest roll outside a duel, after modifiers."""
        self.raised: list[int] = []
        """The Might spent on each of those dice; empty if none was."""
        self.priority_dice: list[int] = []
        """Each side's die, while feats may still change it."""
        self.feat_work = 0
        """How much feats have done in this turn, so that one without end can be stopped."""
        self.model_turns = 0
        self.over = False
        self.winner = NOBODY
        self.reason = ""
        self.turn_capped = False

    def _seat(self, model: Model, host: Model) -> None:
        role = model.kit.role
        if role == MOUNT:
            host.ride(model)
        elif role == CREW:
            seat = _SEATS[len([each for each in host.aboard if self.models[each].kit.role == CREW])]
            scale = min(host.radius / _HOWDAH_RADIUS, 1.0)
            model.seat_x, model.seat_y = seat.x * scale, seat.y * scale
        elif role == COMMANDER:
            model.seat_y = 2.2
        host.carrying = host.carrying or role == PASSENGER
        host.aboard.append(model.id)

    def base_of(self, model: Model) -> Model:
        return model if model.host == NOBODY else self.models[model.host]

    def bearers(self, trait: str) -> list[Model]:
        """The models on the table that can ever have a trait."""
        ids = self.setup.bearers.get(trait)
        return [] if ids is None else [self.models[i] for i in ids if self.models[i].on_table]

    def model(self, model_id: int) -> Model:
        """A model named by a player."""
        if not 0 <= model_id < len(self.models):
            raise Illegal("Models", f"There is no model {model_id}.")
        return self.models[model_id]

    def work(self, work_id: int) -> Work:
        """A gate or a piece of siege equipment named by a player."""
        if not 0 <= work_id < len(self.works):
            raise Illegal("Sieges", f"There is no gate or siege equipment {work_id}.")
        return self.works[work_id]

    def is_breached(self, gate: int) -> bool:
        return 0 <= gate < len(self.works) and self.works[gate].wounds == 0

    def own(self, side: int, model_id: int) -> Model:
        """One of a side's models on the table, named by its player."""
        model = self.model(model_id)
        if model.side != side:
            raise Illegal("Models", f"{model.name} is not yours.")
        if not model.on_table:
            raise Illegal("Models", f"{model.name} is not on the table.")
        return model

    def enemy(self, side: int, model_id: int) -> Model:
        model = self.model(model_id)
        if model.side == side or not model.on_table:
            raise Illegal("Models", f"{model.name} is not an enemy on the table.")
        return model

    def put(self, model: Model, x: float, y: float, anywhere: bool = False) -> None:
        """Set a model down with all that it carries; `anywhere` lets it land on any platform."""
        self.changes += 1
        if not model.on_table:
            model.x, model.y, anywhere = x, y, True
            self._enter(model)
        elif model.aloft:
            model.x, model.y = x, y
        else:
            self.crowd.move(model, x, y)
        if self.board.tops and model.host == NOBODY:
            floor = self.board.floor_at(x, y, FAR if anywhere else model.level + model.stride)
            model.z = 0.0 if floor is None else floor.height
            model.level = 0.0 if floor is None else floor.bar
        for part_id in model.aboard:
            part = self.models[part_id]
            part.x, part.y, part.level = x + part.seat_x, y + part.seat_y, model.level
            part.z = model.z + (
                model.height if model.kit.war_beast or part.kit.role == CREW else 0.0
            )
            if not part.on_table and part.kit.role != MOUNT and part.kit.role != HOWDAH:
                self._enter(part)

    def _enter(self, model: Model) -> None:
        model.on_table = True
        if not model.aloft:
            self.crowd.add(model)
        if not model.kit.is_object:
            insert_in_order(self.forces[model.side], model)

    def lift(self, model: Model) -> None:
        """Take a model off the table. What it carries is for the caller to see to."""
        self.changes += 1
        model.on_table = False
        if not model.aloft:
            self.crowd.remove(model)
        if not model.kit.is_object:
            discard(self.forces[model.side], model)

    def unload(self, part: Model) -> None:
        """Take a model off its host's base, and off the table."""
        if part.on_table:
            self.lift(part)
        host = self.models[part.host]
        host.aboard.remove(part.id)
        if host.burden == part.id:
            host.burden, host.partner = NOBODY, NOBODY
        elif part.kit.role != MOUNT and not host.kit.war_beast:
            host.carrying = False
        part.host, part.aloft, part.seat_x, part.seat_y = NOBODY, part.kit.is_object, 0.0, 0.0

    def load_on(self, host: Model, part: Model) -> None:
        """Make a model the passenger, or an object the burden, of another."""
        self.lift(part)
        part.host, part.aloft = host.id, True
        if part.kit.is_object:
            host.burden = part.id
        else:
            host.carrying, part.done_moving = True, True
        host.aboard.append(part.id)
        self.put(host, host.x, host.y)

    def change_side(self, model: Model, side: int) -> None:
        for lists, listed in ((self.forces, model.on_table), (self.heroes, model.kit.hero)):
            if listed:
                discard(lists[model.side], model)
                insert_in_order(lists[side], model)
        model.side = side
        if model.on_table and not model.aloft:
            self.crowd.remove(model)
            self.crowd.add(model)
        self.changes += 1

    def opponent(self, side: int) -> int:
        """The earliest other side in Priority."""
        return self.order[1] if self.order[0] == side else self.order[0]

    def within(self, inches: float, model: Model) -> list[Model]:
        """The models within a range of one, itself included."""
        return self.crowd.around(model.x, model.y, model.radius + inches)

    def enemies_within(self, inches: float, model: Model) -> list[Model]:
        return self.crowd.around(model.x, model.y, model.radius + inches, model.side)

    def is_unseen(self, model: Model, by: Model) -> bool:
        hidden = model.invisible and model.side != by.side
        return hidden and not by.kit.traits.sees_invisible.holds(self, by, model)

    def enemies_touching(self, model: Model) -> list[Model]:
        enemies = self.enemies_within(CONTACT, model)
        if self.board.tops:
            return [other for other in enemies if model.is_level_with(other)]
        return enemies

    def fight_of(self, model: Model) -> Fight | None:
        for fight in self.fights:
            if is_listed(fight.fighters, model.id):
                return fight
        return None

    def left(self, side: int) -> int:
        """A side's models that are not lost, wherever they are."""
        left = 0
        for model in self.armies[side]:
            left += int(not model.lost)
        return left

    def losses(self, side: int) -> int:
        """A cavalry model takes a lost rider and a lost mount, from any models, to count; but
        where sides rout, the rider is enough.
        """
        if self.setup.routs:
            return len(self.armies[side]) - self.left(side)
        on_foot, riders, mounts = 0, 0, 0
        for model in self.armies[side]:
            if model.kit.mount == NOBODY:
                on_foot += int(model.lost)
            else:
                riders += int(model.lost)
                mounts += int(self.models[model.kit.mount].lost)
        return on_foot + min(riders, mounts)

    def break_point(self, side: int) -> int:
        models = len(self.armies[side])
        return (models + 1) // 2 if self.setup.routs else break_point(models)

    def save(self, in_full: bool = False) -> dict[str, Any]:
        """Unless `in_full`, a model's field is left out while it is as every model's begins."""
        fields, blank = fields_of(self), fields_of(Model(0, self.setup.kits[0]))
        blank.update(dict.fromkeys(blank if in_full else _ALWAYS_SAVED.split()))
        for name in _FROM_KIT:
            del blank[name]
        works = [fields_of(work) for work in self.works]
        for work in works:
            del work["plan"]
        return {
            **{name: fields[name] for name in _PLAIN.split()},
            "models": changes_in(self.models, blank),
            "works": works,
            "fights": [fields_of(fight) for fight in self.fights],
            "fight": None if self.fight is None else fields_of(self.fight),
        }

    @staticmethod
    def load(setup: Setup, saved: dict[str, Any]) -> Table:
        table = Table(setup)
        restore(table, {name: saved[name] for name in _PLAIN.split() if name in saved})
        for model, fields in zip(table.models, saved["models"], strict=True):
            if fields["side"] != model.side:
                table.change_side(model, fields["side"])
            restore(model, fields)
            if model.on_table:
                table._enter(model)
        for work, fields in zip(table.works, saved.get("works", []), strict=True):
            restore(work, fields)
        table.fights = [_fight(fields) for fields in saved["fights"]]
        table.fight = None if saved["fight"] is None else _fight(saved["fight"])
        return table

    def copy(self) -> Table:
        return Table.load(self.setup, self.save())


def _fight(fields: dict[str, Any]) -> Fight:
    fight = Fight([], [])
    restore(fight, fields)
    return fight
