"""What each side declares before a duel: support, Shielding, grips and special strikes."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from dagor.core.actions import NOBODY, Action
from dagor.core.errors import Illegal
from dagor.games.sbg import profile, special_strikes
from dagor.games.sbg.model import CONTACT, Model
from dagor.games.sbg.steps import DONE, BattleDecision, Verbs, expect
from dagor.games.sbg.table import Fight, Table
from dagor.games.sbg.works import PUSHING

if TYPE_CHECKING:
    from dagor.games.sbg.battle import Battle

_VERBS: Final[Verbs] = (DONE, "support", "shield", "two-handed", "special", "stance")
_REFUSALS: Final = {
    "support": (
        "Spear support",
        "A supporter needs a spear, must be standing, unengaged and touching an unsupported friend "
        "in this fight on a base no larger, and must not have shot or fought this turn.",
    ),
    "shield": (
        "Shielding",
        "Every friend in the fight needs a shield and must be on foot, and none may be supported, "
        "two-handed or making a special strike.",
    ),
    "two-handed": ("Two-handed weapons", "That takes a model in this fight with such a weapon."),
    "special": (
        "Special strikes",
        "Each model makes one, with the right weapon: Feint if its Fight is at least the enemy's, "
        "and Stab if it is lower.",
    ),
    "stance": ("Fights", "That model has no such stance to take."),
}


def current_fight(table: Table) -> Fight:
    fight = table.fight
    assert fight is not None
    return fight


def is_challenge(table: Table, fight: Fight) -> bool:
    for fighter in fight.fighters:
        rival = table.models[fighter].rival
        if rival != NOBODY and rival in fight.fighters:
            return True
    return False


def duellists(table: Table, fight: Fight, side: int) -> list[Model]:
    """A side's fighters that roll dice: all of them, unless two heroes fight out a Challenge."""
    found, rivalry = [], False
    for fighter_id in fight.fighters:
        fighter = table.models[fighter_id]
        rivalry = rivalry or fighter.rival != NOBODY
        if fighter.side == side:
            found.append(fighter)
    if rivalry and is_challenge(table, fight):
        return [fighter for fighter in found if fighter.rival in fight.fighters]
    return found


def team(table: Table, fight: Fight, side: int) -> list[Model]:
    """A side's duellists, then their supporters."""
    found = duellists(table, fight, side)
    for supporter in fight.supporters:
        if table.models[supporter].side == side:
            found.append(table.models[supporter])
    return found


def could_support(table: Table, model: Model, friend: Model) -> bool:
    """Whether a model is armed and free to support a friend, if it touches that friend."""
    traits = model.kit.traits
    if model.engaged or model.fought or model.shot or model.side != friend.side:
        return False
    through_a_pike = friend.supporting != NOBODY
    return (
        (
            traits.pike.holds(table, model)
            or (traits.spear.holds(table, model, friend) and not through_a_pike)
        )
        and (friend.radius <= model.radius or table.setup.older)
        and not (model.mounted or model.prone or PUSHING in model.marks)
        and model.climbing == friend.climbing == NOBODY
        and profile.can_act(model)
    )


def supporters_for(table: Table, fight: Fight, friend: Model) -> list[Model]:
    """Who could support a duellist, or a pike that supports one."""
    if friend.shielding or _is_supported(table, fight, friend):
        return []
    if friend.supporting != NOBODY and not (
        friend.supporting in fight.fighters
        and (table.setup.older or friend.kit.traits.pike.holds(table, friend))
    ):
        return []
    found = []
    if table.setup.has_spears[friend.side]:
        for other in table.within(CONTACT, friend):
            if could_support(table, other, friend) and not _is_barred(table, fight, other):
                found.append(other)
    return found


def _is_barred(table: Table, fight: Fight, supporter: Model) -> bool:
    for fighter in fight.fighters:
        if supporter.kit.traits.cannot_support.holds(table, supporter, table.models[fighter]):
            return True
    return is_challenge(table, fight)


def _is_supported(table: Table, fight: Fight, friend: Model) -> bool:
    for supporter in fight.supporters:
        if table.models[supporter].supporting == friend.id:
            return True
    return False


def may_shield(table: Table, fight: Fight, fighters: list[Model]) -> bool:
    for fighter in fighters:
        if (
            fighter.shielding
            or fighter.two_handed
            or fighter.special
            or (fighter.mounted and not fighter.kit.traits.shields_mounted.holds(table, fighter))
            or not fighter.kit.traits.shielding.holds(table, fighter)
            or fighter.kit.traits.never_shields.holds(table, fighter)
            or _is_supported(table, fight, fighter)
        ):
            return False
    return True


def may_grip_two_handed(table: Table, model: Model) -> bool:
    traits = model.kit.traits
    return (
        not (model.two_handed or model.shielding)
        and traits.two_handed.holds(table, model)
        and (model.supporting == NOBODY or traits.supports_two_handed.holds(table, model))
    )


def may_take_stance(table: Table, model: Model) -> bool:
    return not model.in_stance and model.kit.traits.stance.holds(table, model)


def specials(table: Table, fight: Fight, model: Model) -> list[str]:
    """The special strikes open to a duellist."""
    traits = model.kit.traits
    found: list[str] = []
    if (
        model.special
        or model.shielding
        or model.transfixed
        or traits.no_special_strikes.holds(table, model)
    ):
        return found
    if traits.feint.holds(table, model):
        best = 0
        for enemy in team(table, fight, fight.opposing(model.side)):
            best = max(best, profile.fight(table, enemy))
        outclassed = profile.fight(table, model) < best and not table.setup.older
        if outclassed:
            found.append(special_strikes.STAB)
        if not outclassed or traits.always_feints.holds(table, model):
            found.append(special_strikes.FEINT)
    if traits.piercing_strike.holds(table, model):
        found.append(special_strikes.PIERCING)
    if traits.bash.holds(table, model):
        found.append(special_strikes.BASH)
    if traits.stun.holds(table, model):
        found.append(special_strikes.STUN)
    if traits.whirl.holds(table, model):
        found.append(special_strikes.WHIRL)
    return found


@final
class ChooseTactics(BattleDecision):
    """Any of `support` (model, target), `shield` for all, `two-handed` (model), `stance` (model)
    and `special` (model, option), then `done`.
    """

    def __init__(self, side: int) -> None:
        self.side = side

    @property
    def topic(self) -> str:
        return "tactics"

    def run(self, game: Battle) -> None:
        table = game.table
        fight = current_fight(table)
        for fighter in duellists(table, fight, self.side):
            if _has_a_sword(table, fighter):
                game.ask(self)
                return
        if len(self.options(table)) > 1:
            game.ask(self)

    def options(self, table: Table) -> list[Action]:
        fight = current_fight(table)
        fighters = duellists(table, fight, self.side)
        options = [
            Action("support", other.id, friend.id)
            for friend in team(table, fight, self.side)
            for other in supporters_for(table, fight, friend)
        ]
        for fighter in fighters:
            if may_grip_two_handed(table, fighter):
                options.append(Action("two-handed", fighter.id))
            if may_take_stance(table, fighter):
                options.append(Action("stance", fighter.id))
            for name in specials(table, fight, fighter):
                options.append(Action("special", fighter.id, option=name))
        for supporter in [table.models[each] for each in fight.supporters]:
            if supporter.side == self.side and may_grip_two_handed(table, supporter):
                options.append(Action("two-handed", supporter.id))
        if may_shield(table, fight, fighters):
            options.append(Action("shield"))
        return [*options, Action(DONE)]

    def answer(self, game: Battle, action: Action) -> None:
        verb = action.verb
        expect(action, "Fights", _VERBS)
        if verb == DONE:
            return
        table = game.table
        fight = current_fight(table)
        models = duellists(table, fight, self.side)
        if verb == "shield" and may_shield(table, fight, models):
            for fighter in models:
                fighter.shielding = True
        elif verb != "shield" and self._declare(table, fight, action):
            models = [table.models[action.model]]
        else:
            raise Illegal(_REFUSALS[verb][0], _REFUSALS[verb][1])
        if game.listening:
            details = {
                "tactic": action.option if verb == "special" else verb,
                "target": action.target,
            }
            game.emit("tactic", {"models": [model.id for model in models], **details})
        game.push(self)

    def _declare(self, table: Table, fight: Fight, action: Action) -> bool:
        """Make one model's declaration, if it is legal."""
        model, verb = table.own(self.side, action.model), action.verb
        if verb == "support":
            friend = table.own(self.side, action.target)
            if friend not in team(table, fight, self.side) or model not in supporters_for(
                table, fight, friend
            ):
                return False
            model.supporting, model.fought = friend.id, True
            fight.supporters.append(model.id)
        elif model not in team(table, fight, self.side):
            return False
        elif verb == "two-handed" and may_grip_two_handed(table, model):
            model.two_handed = True
        elif model.supporting != NOBODY:
            return False
        elif verb == "stance" and may_take_stance(table, model):
            model.in_stance = True
        elif verb == "special" and action.option in specials(table, fight, model):
            model.special = action.option
        else:
            return False
        return True


def _has_a_sword(table: Table, model: Model) -> bool:
    """A shortcut: nearly everyone can Feint or Stab, and so has something to declare."""
    traits = model.kit.traits
    idle = model.special != "" or model.shielding or model.transfixed > 0
    return (
        not idle
        and traits.feint.holds(table, model)
        and not traits.no_special_strikes.holds(table, model)
    )
