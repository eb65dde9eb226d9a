"""Rolling a blow, a shot or a spell, and seeing to whoever loses."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final, final

from dagor.core.actions import Action
from dagor.core.errors import Illegal
from dagor.core.geometry import heading
from dagor.games.sbg.model import SLIVER
from dagor.games.sbg.steps import expect
from dagor.games.sobh import casualties, combat
from dagor.games.sobh.combat import FALL, GRUESOME, HACK, KILL, MELEE, NOTHING, RECOIL, SPELL, Bout
from dagor.games.sobh.fighter import FLED, SLAIN, Fighter
from dagor.games.sobh.moves import Mover
from dagor.games.sobh.quality import REROLL, RESIST, OfferReroll, RollQuality, may_reroll, needed_by
from dagor.games.sobh.setup import PLAYERS
from dagor.games.sobh.steps import SkirmishDecision, SkirmishStep, roll, shift, tell
from dagor.games.sobh.table import AMULET, BLADE, Table

if TYPE_CHECKING:
    from dagor.games.sobh.skirmish import Skirmish

AMULET_SAVES_ON: Final = 5
POISON_WORKS_ON: Final = 5
BLADE_WORKS_ON: Final = 3
EVIL: Final = 1
"""The side that can wield the Black Blade."""


def begin(game: Skirmish, bout: Bout) -> None:
    game.table.setup.script.before_attack(game, bout.attacker, bout.target)
    own, other = bout.own, bout.other
    reasons = [", ".join(own.reasons), ", ".join(other.reasons)]
    pair = [bout.attacker.id, bout.target.id]
    game.push(Clash(bout.how, pair, [own.bonus, other.bonus], reasons))


@final
@dataclass
class Clash(SkirmishStep):
    """In each of the lists the attacker comes first."""

    how: str
    pair: list[int]
    bonuses: list[int]
    reasons: list[str]

    def run(self, game: Skirmish) -> None:
        attacker, target = game.table.fighters[self.pair[0]], game.table.fighters[self.pair[1]]
        faces = roll(game, self.how, attacker, 1) + roll(game, self.how, target, 1)
        if game.listening:
            shown = {"dice": faces, "bonuses": list(self.bonuses), "reasons": list(self.reasons)}
            tell(game, "clash", attacker, target=target.id, how=self.how, faces=faces[:1], **shown)
            tell(game, "parry", target, faces=faces[1:])
        _weigh(game, self.how, self.pair, self.bonuses, faces, 0)


def _weigh(
    game: Skirmish, how: str, pair: list[int], bonuses: list[int], faces: list[int], asked: int
) -> None:
    """Offer its re-roll to each Hero after the first `asked` who is not winning, then settle."""
    totals = [combat.total_of(faces[0], bonuses[0]), combat.total_of(faces[1], bonuses[1])]
    for place in range(asked, 2):
        fighter = game.table.fighters[pair[place]]
        if may_reroll(fighter) and combat.could_do_better(how, place, bonuses, faces):
            game.push(RerollClash(fighter.side, fighter.id, how, pair, bonuses, faces))
            return
    best = 0 if totals[0] > totals[1] or how != MELEE else 1
    winner, loser = game.table.fighters[pair[best]], game.table.fighters[pair[1 - best]]
    outcome = combat.verdict(winner, loser, faces[best], totals[best], totals[1 - best])
    if outcome != NOTHING:
        game.push(Beaten(how, winner.id, loser.id, outcome))
    elif game.listening:
        armour = totals[best] > totals[1 - best] and not (winner.is_helpless() and faces[best] < 6)
        tell(game, "unharmed", loser, armour=armour)


@final
@dataclass
class RerollClash(OfferReroll):
    how: str
    pair: list[int]
    bonuses: list[int]
    faces: list[int]

    def carry_out(self, game: Skirmish, action: Action) -> None:
        place = self.pair.index(self.model)
        if action.verb == REROLL:
            game.push(ClashAgain(place, self.how, self.pair, self.bonuses, self.faces))
        else:
            _weigh(game, self.how, self.pair, self.bonuses, self.faces, place + 1)


@final
@dataclass
class ClashAgain(SkirmishStep):
    place: int
    how: str
    pair: list[int]
    bonuses: list[int]
    faces: list[int]

    def run(self, game: Skirmish) -> None:
        hero, faces = game.table.fighters[self.pair[self.place]], list(self.faces)
        faces[self.place] = roll(game, REROLL, hero, 1)[0]
        hero.rerolled = True
        tell(
            game, "rerolled", hero, faces=[faces[self.place]], was=self.faces[self.place], needed=0
        )
        _weigh(game, self.how, self.pair, self.bonuses, faces, 0)


def poison_of(table: Table, fighter: Fighter) -> int:
    """The roll on which its poison works, or 0 if it has none."""
    if table.bearers[BLADE] == fighter.id and fighter.side == EVIL:
        return BLADE_WORKS_ON
    return POISON_WORKS_ON if "poison" in fighter.profile.traits else 0


@final
@dataclass
class Beaten(SkirmishStep):
    how: str
    winner: int
    loser: int
    outcome: int

    def run(self, game: Skirmish) -> None:
        table = game.table
        winner, loser = table.fighters[self.winner], table.fighters[self.loser]
        if table.bearers[AMULET] == loser.id:
            faces = roll(game, "amulet", loser, 1, AMULET_SAVES_ON)
            tell(game, "amulet", loser, faces=faces, needed=AMULET_SAVES_ON)
            if faces[0] >= AMULET_SAVES_ON:
                return
        tough = self.outcome == KILL and "tough" in loser.profile.traits
        if self.outcome >= KILL and not tough:
            casualties.remove(game, loser, SLAIN, winner.id, self.outcome == GRUESOME)
            return
        poisoned = self._poisons(game, winner, loser)
        if poisoned or tough:
            casualties.weaken(game, loser, int(poisoned) + int(tough), winner.id)
        if loser.lost:
            return
        if self.outcome == FALL or tough:
            casualties.knock_down(game, loser)
        elif self.outcome == RECOIL and self.how != HACK:
            _recoil(game, loser, winner)
        else:
            tell(game, "shaken-off", loser)

    def _poisons(self, game: Skirmish, winner: Fighter, loser: Fighter) -> bool:
        needed, victim = poison_of(game.table, winner), loser.profile
        if needed == 0 or self.how == SPELL or victim.undead or "artificial" in victim.traits:
            return False
        faces = roll(game, "poison", winner, 1, needed)
        tell(game, "poison", winner, target=loser.id, faces=faces, needed=needed)
        return faces[0] >= needed


def _recoil(game: Skirmish, loser: Fighter, winner: Fighter) -> None:
    table, base = game.table, loser.base
    way, mover = heading(base.x - winner.base.x, base.y - winner.base.y), Mover(table, loser)
    run = mover.clear_run(base.x, base.y, way.x, way.y, 2.0 * base.radius)
    enemy, walled = mover.blocker, run < 2.0 * base.radius and mover.blocker is None
    run = run if enemy is None else max(run - SLIVER, 0.0)
    x, y = base.x + way.x * run, base.y + way.y * run
    if not walled and not table.board.holds(x, y, base.radius):
        tell(game, "driven-off", loser)
        casualties.remove(game, loser, FLED, winner.id)
    elif walled or (run > 0.0 and not mover.footing.has_room(x, y)):
        tell(game, "cornered", loser)
        casualties.knock_down(game, loser)
    else:
        if enemy is not None:
            game.push(FreeHacks(loser.side, loser.id, [enemy.id]))
        shift(game, loser, x, y, "recoil")


def draw_hacks(game: Skirmish, leaver: Fighter) -> None:
    captors = [captor.id for captor in game.table.captors(leaver)]
    if captors:
        game.push(FreeHacks(leaver.side, leaver.id, captors))


@final
@dataclass
class FreeHacks(SkirmishDecision):
    """`suffer` the hack of one `target` next. It is asked only if the enemies differ."""

    model: int
    enemies: list[int]

    def _hackers(self, table: Table) -> list[Fighter]:
        enemies = [table.fighters[each] for each in self.enemies]
        return [each for each in enemies if not (each.lost or each.is_helpless())]

    def run(self, game: Skirmish) -> None:
        leaver, hackers = game.table.fighters[self.model], self._hackers(game.table)
        if leaver.lost or not hackers or "free-disengage" in leaver.profile.traits:
            return
        if self.side < PLAYERS and any(each.profile is not hackers[0].profile for each in hackers):
            game.ask(self)
        else:
            self.carry_out(game, Action("suffer", self.model, hackers[0].id))

    def candidates(self, table: Table) -> list[Action]:
        return [Action("suffer", self.model, each.id) for each in self._hackers(table)]

    def check(self, table: Table, action: Action) -> None:
        expect(action, "Free hacks", ("suffer",))
        if table.fighter(action.target) not in self._hackers(table):
            raise Illegal("Free hacks", f"{table.fighter(action.target).name} has no hack to make.")

    def carry_out(self, game: Skirmish, action: Action) -> None:
        table = game.table
        rest = [each for each in self.enemies if each != action.target]
        game.push(FreeHacks(self.side, self.model, rest))
        begin(game, combat.hack(table, table.fighters[action.target], table.fighters[self.model]))


def resistance(table: Table, caster: Fighter, target: Fighter, power: int) -> int:
    """What each of the target's dice needs against a Transfix or a web."""
    return needed_by(table, target, combat.band_of(caster, target, power - 1) - 1)


def transfix(game: Skirmish, caster: Fighter, target: Fighter, power: int, web: bool) -> None:
    game.table.setup.script.before_attack(game, caster, target)
    tell(game, "cast", caster, target=target.id, power=power, web=web)
    game.push(Transfixed(target.id, web))
    game.push(RollQuality(target.id, RESIST, power, resistance(game.table, caster, target, power)))


@final
@dataclass
class Transfixed(SkirmishStep):
    model: int
    web: bool

    def run(self, game: Skirmish) -> None:
        fighter = game.table.fighters[self.model]
        if game.table.failed > 0:
            fighter.transfixed, fighter.entangled = True, self.web or fighter.entangled
            tell(game, "transfixed", fighter, web=self.web)
