"""The `quick` bot: rules of thumb and simple odds, with no search."""

from __future__ import annotations

from typing import final

from dagor.bots import (
    driving,
    feats,
    garrison,
    heroism,
    melee,
    preparations,
    siege_lines,
    sorcery,
    survey,
)
from dagor.bots.bot import Bot
from dagor.bots.deployment import Deployment
from dagor.bots.duties import Orders
from dagor.bots.goals import Goals, goals_of
from dagor.bots.manoeuvres import Manoeuvres
from dagor.bots.volleys import Volleys
from dagor.core.actions import NOBODY, Action
from dagor.core.geometry import length
from dagor.games.sbg.backing_away import BackAway
from dagor.games.sbg.battle import View
from dagor.games.sbg.brutality import ChooseBrutality
from dagor.games.sbg.casting import OfferResist, OfferStrongerCast
from dagor.games.sbg.charts import ChooseEntry, SwayChart
from dagor.games.sbg.courage import OfferWill
from dagor.games.sbg.declaring import AnswerChallenge, DeclareHeroics
from dagor.games.sbg.duel import OfferDuelMight, OfferReroll
from dagor.games.sbg.fighting import ChooseFight
from dagor.games.sbg.fires import ChooseObjective
from dagor.games.sbg.hauling import SetOut
from dagor.games.sbg.markers import PlaceMarker
from dagor.games.sbg.moving import MoveModels
from dagor.games.sbg.parties import Enlist, FormGroups
from dagor.games.sbg.performing import OfferFeat
from dagor.games.sbg.placing import PlaceModels
from dagor.games.sbg.powers import MoveCompelled
from dagor.games.sbg.quarry import NameQuarry
from dagor.games.sbg.rolls import OfferMight
from dagor.games.sbg.rout import OfferWithdrawal
from dagor.games.sbg.shooting import ShootModels
from dagor.games.sbg.steps import BattleDecision
from dagor.games.sbg.striking import ChooseStrikes
from dagor.games.sbg.table import Table
from dagor.games.sbg.tactics import ChooseTactics
from dagor.games.sbg.trampling import Stampede


@final
class QuickBot(Bot):
    """It plans each phase from the table alone, so a new one can take over at any pause."""

    def __init__(self, orders: Orders | None = None) -> None:
        self._orders = orders
        self._goals: Goals | None = None
        self._turn = NOBODY
        self._deployment: Deployment | None = None
        self._manoeuvres: Manoeuvres | None = None
        self._volleys: Volleys | None = None

    def choose(self, view: View) -> Action:
        decision, table, goals = view.decision, view.table, self._goals
        assert decision is not None
        if goals is None or goals.side != view.side or self._turn != table.turn:
            goals = self._goals = goals_of(table.setup, view.side)
            self._turn = table.turn
            self._deployment, self._manoeuvres, self._volleys = None, None, None
        if isinstance(decision, MoveModels):
            return self._move(table, goals, decision)
        if isinstance(decision, ShootModels):
            return self._shoot(table, goals, decision)
        if isinstance(decision, PlaceModels):
            plan, self._manoeuvres = self._deployment, None
            if plan is None or plan.entrance != decision.entrance or plan.models != decision.models:
                plan = self._deployment = Deployment(table, goals, decision)
            return plan.next_action(table, decision)
        if isinstance(decision, NameQuarry):
            return _name_quarry(view, goals, decision)
        return _answer(table, goals, decision)

    def _move(self, table: Table, goals: Goals, decision: MoveModels) -> Action:
        plan = self._manoeuvres
        if plan is None or plan.hero != decision.hero or plan.phase != table.phase or plan.finished:
            plan = self._manoeuvres = Manoeuvres(table, goals, decision, self._orders)
        return plan.next_action(table, decision)

    def _shoot(self, table: Table, goals: Goals, decision: ShootModels) -> Action:
        if decision.may_call(table):
            return Action("call", decision.hero)
        plan = self._volleys
        if plan is None or plan.hero != decision.hero:
            plan = self._volleys = Volleys(table, goals, decision)
        return plan.next_action(table)


def _answer(table: Table, goals: Goals, decision: BattleDecision) -> Action:
    if isinstance(decision, BackAway):
        return Action("back-away", decision.model, NOBODY, decision.x, decision.y)
    if isinstance(decision, ChooseFight):
        return Action("fight", table.fights[0].fighters[0])
    if isinstance(decision, ChooseTactics):
        return melee.tactic(table, goals, decision.side)
    if isinstance(decision, DeclareHeroics):
        return heroism.declaration(table, goals, decision)
    if isinstance(decision, ChooseStrikes):
        return melee.strike(table, goals, decision)
    if isinstance(decision, OfferMight):
        return heroism.might_on_roll(table, goals, decision)
    if isinstance(decision, OfferDuelMight):
        return heroism.might_on_duel(table, goals, decision)
    if isinstance(decision, OfferWill):
        return heroism.will_on_courage(table, decision)
    if isinstance(decision, OfferReroll):
        return melee.reroll(table, decision)
    if isinstance(decision, AnswerChallenge):
        return heroism.answer_challenge(table, decision)
    return _answer_rarer(table, goals, decision)


def _answer_rarer(table: Table, goals: Goals, decision: BattleDecision) -> Action:
    if isinstance(decision, ChooseBrutality):
        return melee.brutality(table, goals, decision)
    if isinstance(decision, OfferResist):
        return sorcery.resist(table, decision)
    if isinstance(decision, MoveCompelled):
        return sorcery.compel(table, decision)
    if isinstance(decision, OfferFeat):
        return feats.use(table, goals, decision)
    if isinstance(decision, OfferStrongerCast):
        return sorcery.strengthen(table, goals, decision)
    if isinstance(decision, Enlist):
        return preparations.enlist(table, decision)
    if isinstance(decision, FormGroups):
        return preparations.fill_group(table, decision)
    if isinstance(decision, ChooseEntry):
        return preparations.entry(table, goals, decision)
    if isinstance(decision, SwayChart):
        return preparations.sway(table, decision)
    if isinstance(decision, SetOut):
        return siege_lines.set_out(table, decision)
    if isinstance(decision, OfferWithdrawal):
        return garrison.withdrawal(table, decision.side)
    options = decision.options(table)
    if isinstance(decision, PlaceMarker):
        return preparations.place_marker(table, goals.side, options)
    if isinstance(decision, Stampede):
        return driving.stampede(table, goals, table.models[decision.model], options)
    if isinstance(decision, ChooseObjective):
        return _choose_objective(table, goals, options)
    # For the rest the first option will do: Fate is spent, a banner taken up, a fire fought.
    return options[0]


def _choose_objective(table: Table, goals: Goals, options: list[Action]) -> Action:
    """The furthest from the enemy."""
    enemy = survey.enemy_ground(table, goals.side)
    best, most = options[0], 0.0
    for option in options:
        objective = table.setup.objectives[option.amount]
        if length(objective.x - enemy.x, objective.y - enemy.y) > most:
            best, most = option, length(objective.x - enemy.x, objective.y - enemy.y)
    return best


def _name_quarry(view: View, goals: Goals, decision: NameQuarry) -> Action:
    named, options = [pair[1] for pair in view.quarries()], decision.options(view.table)
    best, most = options[0], 0.0
    for option in options:
        hero = view.table.models[option.target]
        if hero.id not in named and goals.worth(hero) * hero.wounds > most:
            best, most = option, goals.worth(hero) * hero.wounds
    return best
