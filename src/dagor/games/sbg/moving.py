"""A side's chance to move: in its own turn, by a Heroic Move, or after a Heroic Combat."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from dagor.core.actions import NOBODY, Action
from dagor.core.errors import Illegal
from dagor.core.geometry import COMPASS, heading
from dagor.games.sbg import (
    casting,
    deeds,
    escalade,
    exits,
    feat,
    hauling,
    heroic_actions,
    ladders,
    movement,
    profile,
    tethers,
)
from dagor.games.sbg.calls import call, is_let_off, would_answer
from dagor.games.sbg.charging import NO_THROW, charge
from dagor.games.sbg.courage import BROKEN, TakeCourageTest, owes_broken_test
from dagor.games.sbg.flight import DropOrders
from dagor.games.sbg.footing import Footing, Route
from dagor.games.sbg.frenzy import OfferFrenzy
from dagor.games.sbg.jumping import Jump, legal_jump
from dagor.games.sbg.model import CONTACT, SLIVER, Model
from dagor.games.sbg.performing import trigger
from dagor.games.sbg.rolls import need, spend
from dagor.games.sbg.steps import DONE, BattleDecision, Verbs, expect
from dagor.games.sbg.table import MOVE, Table
from dagor.games.sbg.trampling import HEEDLESS, legal_trample, tramples_towards
from dagor.games.sbg.walking import Walk

if TYPE_CHECKING:
    from dagor.games.sbg.battle import Battle

PAUSE: Final = "pause"
_VERBS: Final[Verbs] = (
    "move", "charge", "hold", DONE, "jump", "call", "resist", "exit", "trample", "face", "cast",
    *deeds.VERBS, hauling.HAUL, *ladders.VERBS,
)  # fmt: skip


def route_action(model: Model, route: Route, target: Model | None = None) -> Action:
    """The `move`, or the `charge` on a target, that follows a route."""
    end = route.end
    if target is None:
        return Action("move", model.id, NOBODY, end.x, end.y, via=route.via())
    return Action("charge", model.id, target.id, end.x, end.y, via=route.via())


@final
class MoveModels(BattleDecision):
    """Move a side's models one at a time, or only `hero` and those who follow it.

    - `move` (model, x, y, via); with the option `pause` it may then go on
    - `charge` (model, target, and x, y, via if the spot matters); it throws a weapon on the way
      unless the option is `no-throw`
    - `jump` (model, x, y): over, up or down the first obstacle on the line towards the point
    - `trample` (model, x, y) for a war beast or chariot, through friends too with the option
      `heedless`; and `face` (model, x, y) for a chariot
    - `exit` (model, and x, y, via if the spot matters): leave the board
    - `hold` (model): stay put, taking any test for being Broken now
    - `call` (model): With Me or At the Double, before the hero moves
    - `resist` (model): spend Will so as not to have to charge
    - `cast` (model, target, option: the power, amount: Will), and the deeds of `deeds.py`: before
      a model's move, at a pause, or straight after it
    - `haul` (model, x, y, amount: a work): take siege equipment as far towards the point as the
      model and the friends who touch it can
    - `climb` (model, amount: a work, and target to charge one at the top), `descend` and `push`
      (model, amount): on a ladder or tower, whenever a deed may be done
    - `done`: the rest stay put
    """

    def __init__(self, side: int, hero: int = NOBODY) -> None:
        self.side = side
        self.hero = hero

    @property
    def topic(self) -> str:
        return "move"

    def _includes(self, model: Model) -> bool:
        return self.hero == NOBODY or self.hero == model.id or self.hero == model.following

    def is_due(self, model: Model) -> bool:
        """Whether one of the side's models has a move to make here, now or after its leader."""
        return not (model.done_moving or model.engaged or model.stampeding) and self._includes(
            model
        )

    def awaited_leader(self, table: Table, model: Model) -> Model | None:
        if (model.following != NOBODY or model.marching != NOBODY) and table.phase == MOVE:
            for place in range(2):
                hero_id = model.marching if place else model.following
                hero = model if hero_id == NOBODY else table.base_of(table.models[hero_id])
                if hero is not model and self.is_due(hero) and hero.following != model.id:
                    return hero
        return None

    def may_move(self, table: Table, model: Model) -> bool:
        return model.on_table and self.is_due(model) and self.awaited_leader(table, model) is None

    def movers(self, table: Table) -> list[Model]:
        return [model for model in table.forces[self.side] if self.may_move(table, model)]

    def may_call(self, table: Table, hero: Model) -> bool:
        in_its_turn = hero.heroic == heroic_actions.MARCH or hero.id == self.hero
        return in_its_turn and len(would_answer(table, hero)) > 0

    def caller(self, table: Table, model: Model) -> Model | None:
        """The hero, the model itself or its commander, who has a call to make before it moves."""
        if model.heroic and self.may_call(table, model):
            return model
        for part_id in model.aboard:
            if table.models[part_id].heroic and self.may_call(table, table.models[part_id]):
                return table.models[part_id]
        return None

    def lingerer(self, table: Table) -> Model | None:
        """The model that has just ended its move, and may yet cast or do a deed."""
        if table.last_mover == NOBODY or table.phase != MOVE:
            return None
        model = table.models[table.last_mover]
        free = model.on_table and not (model.engaged or model.aloft)
        return model if free and model.side == self.side and self._includes(model) else None

    def run(self, game: Battle) -> None:
        table = game.table
        for model in table.forces[self.side]:
            if self.is_due(model):
                game.ask(self)
                return
        last = self.lingerer(table)
        if last is not None and _has_business(table, last):
            game.ask(self)
        else:
            table.last_mover = NOBODY

    def options(self, table: Table) -> list[Action]:
        options = []
        for model in self.movers(table):
            options += self.options_for(table, model)
        last = self.lingerer(table)
        if last is not None and last.done_moving:
            options += _extras(table, last)
        if self.bar_to_finishing(table) is None:
            options.append(Action(DONE))
        return options

    def options_for(self, table: Table, model: Model, only: Model | None = None) -> list[Action]:
        """For a model that may move: every charge, or the one on `only`; every deed; and its
        furthest moves eight ways.
        """
        options = []
        bound = movement.compulsion(table, model) is not None
        rival = movement.rival_in_reach(table, model)
        named = rival or (None if bound else only)
        for enemy in movement.enemies_in_reach(table, model) if named is None else [named]:
            if not bound or enemy is rival or movement.is_eager(table, model, enemy):
                route = movement.find_charge(table, model, enemy)
                if route is not None:
                    options.append(route_action(model, route, enemy))
        if bound and rival is None and movement.may_hold_back(table, model):
            options.append(Action("resist", model.id))
        hero = self.caller(table, model)
        if hero is not None:
            options.append(Action("call", hero.id))
        if bound:
            return options + casting.casts(table, model)
        if exits.find_exit(table, model) is not None:
            options.append(Action("exit", model.id))
        if tethers.bar_to_lagging(table, model, model.x, model.y) is None:
            options.append(Action("hold", model.id))
        options += hauling.hauls(table, self, model)
        return options + _extras(table, model) + _moves(table, model)

    def bar_to_finishing(self, table: Table) -> Illegal | None:
        for model in table.forces[self.side]:
            if self.is_due(model):
                bar = _bar_to_staying(table, model)
                if bar is not None:
                    return bar
        return None

    def mover(self, table: Table, model_id: int) -> Model:
        """A model named by the player, if it may move now."""
        model = table.own(self.side, model_id)
        if self.may_move(table, model):
            return model
        if model.engaged:
            raise Illegal("Engaged", f"{model.name} is Engaged, and cannot move.")
        if model.aloft:
            raise Illegal("Movement", f"{model.name} is carried, and does not move by itself.")
        if model.stampeding:
            raise Illegal("Stampede", f"{model.name} is stampeding, and is the enemy's to move.")
        if model.done_moving:
            raise Illegal("Movement", f"{model.name} has had its move.")
        leader = self.awaited_leader(table, model)
        if leader is not None:
            raise Illegal("Heroic actions", f"{model.name} must wait for {leader.name} to move.")
        hero = table.models[self.hero]
        raise Illegal("Heroic actions", f"Only {hero.name} and those who follow may move now.")

    def answer(self, game: Battle, action: Action) -> None:
        table, verb = game.table, action.verb
        expect(action, "Movement", _VERBS)
        if verb == DONE:
            self._finish(game)
        elif verb == "charge":
            model, target = self.mover(table, action.model), table.enemy(self.side, action.target)
            route = movement.legal_charge(table, model, target, action)
            game.push(self)
            depth = len(game.steps)
            charge(game, model, target, route, action.option != NO_THROW)
            _test_if_broken(game, model, depth)
        elif verb in ("move", "hold", "jump", "exit", "trample", "face"):
            self._move_freely(game, self.mover(table, action.model), action)
        elif verb == "call":
            hero = table.own(self.side, action.model)
            if self.caller(table, self.mover(table, table.base_of(hero).id)) is not hero:
                raise Illegal("Heroic actions", f"{hero.name} has no call to make now.")
            call(game, hero)
            game.push(self)
            for model in table.bearers("frenzy"):
                if model.following == hero.id:
                    game.push(OfferFrenzy(self.side, model.id))
        elif verb == hauling.HAUL:
            self._haul(game, self.mover(table, action.model), action)
        elif verb == "resist":
            self._resist(game, self.mover(table, action.model))
        else:
            self._do_extra(game, action)

    def _move_freely(self, battle: Battle, model: Model, action: Action) -> None:
        table, verb = battle.table, action.verb
        if verb == "hold" or verb == "face":
            movement.refuse(_bar_to_staying(table, model))
            if verb == "face":
                _face(table, model, action)
            battle.push(self)
            table.last_mover = model.id
            _stay(battle, model)
            return
        movement.refuse(movement.compulsion(table, model))
        depth = len(battle.steps) + 1
        if verb == "jump":
            legal_jump(table, model, action.x, action.y)
            battle.push(self)
            battle.push(Jump(model.id, action.x, action.y))
        elif verb == "trample":
            trample = legal_trample(table, model, action.x, action.y, action.option == HEEDLESS)
            battle.push(self)
            trigger(battle, feat.HAS_TRAMPLED, model)
            battle.push(trample)
        else:
            leaving = verb == "exit"
            route = (
                exits.legal_exit(table, model, action)
                if leaving
                else movement.legal_move(table, model, action)
            )
            battle.push(self)
            if leaving:
                battle.push(exits.Leave(model.id))
            end, pause = route.end, action.option == PAUSE
            battle.push(Walk(model.id, route.via(), end.x, end.y, route.cost, NOBODY, pause))
        _test_if_broken(battle, model, depth)

    def _haul(self, battle: Battle, lead: Model, action: Action) -> None:
        crew = hauling.legal_crew(battle.table, self, lead, action)
        battle.push(self)
        depth, ids = len(battle.steps), [model.id for model in crew]
        battle.push(hauling.Haul(action.amount, ids, action.x - lead.x, action.y - lead.y))
        for model in crew:
            _test_if_broken(battle, model, depth)

    def _do_extra(self, battle: Battle, action: Action) -> None:
        table = battle.table
        model, depth = self.lingerer(table), len(battle.steps) + 1
        if model is None or model.id != action.model:
            model = self.mover(table, action.model)
        if action.verb == "cast":
            cast = casting.legal_cast(table, model, action)
            battle.push(self)
            battle.push(cast)
        elif action.verb in ladders.VERBS:
            step = escalade.legal_step(table, model, action)
            if not model.done_moving:
                movement.refuse(movement.compulsion(table, model))
            battle.push(self)
            battle.push(step)
        else:
            deeds.require(table, model, action)
            if not model.done_moving:
                movement.refuse(movement.compulsion(table, model))
            battle.push(self)
            battle.push(deeds.Deed(model.id, action.verb, action.target))
        table.last_mover = model.id
        table.changes += 1
        _test_if_broken(battle, model, depth)

    def _resist(self, battle: Battle, model: Model) -> None:
        need(model, "will", 1)
        if not movement.may_hold_back(battle.table, model):
            raise Illegal("Will", f"{model.name} has no urge to charge that Will can master.")
        model.held_back = True
        spend(battle, model, "will", 1, "hold-back")
        battle.push(self)

    def _finish(self, battle: Battle) -> None:
        table = battle.table
        movement.refuse(self.bar_to_finishing(table))
        table.last_mover = NOBODY
        # Steps run last first: heroes test before the Warriors whom their Stand Fast may spare.
        force = table.forces[self.side]
        for heroes in range(2):
            for model in reversed(force):
                if int(model.kit.hero) == heroes and self.is_due(model):
                    if table.phase == MOVE and is_let_off(table, model, self.hero):
                        model.following = NOBODY
                    else:
                        _stay(battle, model)


def _bar_to_staying(table: Table, model: Model) -> Illegal | None:
    return movement.compulsion(table, model) or tethers.bar_to_lagging(
        table, model, model.x, model.y
    )


def _face(table: Table, model: Model, action: Action) -> None:
    if (
        not profile.is_chariot(table, model)
        or model.moved
        or not table.board.holds(action.x, action.y, -50.0)
    ):
        raise Illegal("Chariots", "Only a chariot that stays where it is may face any way.")
    way = heading(action.x - model.x, action.y - model.y)
    model.facing_x, model.facing_y = way.x, way.y


def _stay(battle: Battle, model: Model) -> None:
    if owes_broken_test(battle.table, model) or battle.table.chosen:
        battle.push(Walk(model.id, [], model.x, model.y, 0.0, NOBODY))
        _test_if_broken(battle, model, len(battle.steps) - 1)
    else:
        model.done_moving = True


def _test_if_broken(battle: Battle, model: Model, depth: int) -> None:
    """The steps above `depth` are what it means to do."""
    if owes_broken_test(battle.table, model):
        if model.kit.traits.retreats.is_possible():
            battle.push(DropOrders(model.id, depth))
        battle.push(TakeCourageTest(model.id, BROKEN))
        trigger(battle, feat.TESTS_BROKEN, model)


def _has_business(table: Table, model: Model) -> bool:
    """Whether there is more for it to do after its move than dismount."""
    return len([each for each in _extras(table, model) if each.verb != "dismount"]) > 0


def _extras(table: Table, model: Model) -> list[Action]:
    return casting.casts(table, model) + deeds.deeds(table, model)


def _moves(table: Table, model: Model) -> list[Action]:
    if profile.tramples(table, model):
        return tramples_towards(table, model)
    footing, move = Footing(table, model), profile.move_left(table, model)
    moves = []
    quarry = tethers.pursued(table, model)
    if quarry is not None:
        end = tethers.pursuit(table, model, quarry)
        if end.x != model.x or end.y != model.y:
            moves.append(Action("move", model.id, NOBODY, end.x, end.y, via=[]))
    for way in COMPASS[::4]:
        run = footing.clear_run(model.x, model.y, way.x, way.y, move)
        stopped = (
            footing.wall is not None
            or footing.at_ledge
            or (footing.blocker is not None and footing.blocker.prone)
        )
        run = footing.affordable(model.x, model.y, way.x, way.y, run, move) - SLIVER
        x, y = model.x + way.x * run, model.y + way.y * run
        if run > SLIVER and footing.may_land(x, y) and movement.may_end_at(footing, x, y):
            moves.append(Action("move", model.id, NOBODY, x, y, via=[]))
        if stopped:
            x, y = x + way.x * CONTACT, y + way.y * CONTACT
            try:
                legal_jump(table, model, x, y)
            except Illegal:
                continue
            moves.append(Action("jump", model.id, NOBODY, x, y))
    return moves
