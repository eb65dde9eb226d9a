"""Who may attack whom, what each adds to its die, and what the totals mean."""

from __future__ import annotations

from typing import Final, final

from dagor.core.geometry import SLACK
from dagor.games.sbg.steps import inches
from dagor.games.sobh import sight
from dagor.games.sobh.fighter import Fighter
from dagor.games.sobh.profile import STICK_NAMES, STICKS
from dagor.games.sobh.table import Table

# Kinds of combat. Only in a melee can the attacker be hurt.
MELEE: Final = "melee"
HACK: Final = "hack"
SHOT: Final = "shot"
SPELL: Final = "spell"
# What befalls the loser.
NOTHING: Final = 0
RECOIL: Final = 1
FALL: Final = 2
KILL: Final = 3
GRUESOME: Final = 4
FURTHEST_BAND: Final = 3


@final
class Hand:
    """What one model adds to its die, and why."""

    def __init__(self, name: str, combat: int) -> None:
        self.bonus = combat
        self.reasons = [f"{name} {combat}"]

    def add(self, reason: str, amount: int) -> None:
        if amount != 0:
            self.bonus += amount
            self.reasons.append(f"{reason} {'+' if amount > 0 else ''}{amount}")


@final
class Bout:
    def __init__(self, how: str, attacker: Fighter, target: Fighter, own: Hand, other: Hand):
        self.how = how
        self.attacker = attacker
        self.target = target
        self.own = own
        self.other = other


def _in_melee(table: Table, fighter: Fighter, enemy: Fighter) -> Hand:
    own, other = fighter.profile, enemy.profile
    hand = Hand("Combat", own.combat)
    standing = [foe for foe in table.foes(fighter) if not foe.is_helpless()]
    hand.add("outnumbered", min(1 - len(standing), 0))
    hand.add("helpless enemy", 2 * int(enemy.is_helpless()))
    hand.add("larger", int(own.size > other.size))
    hand.add("mounted", int(own.mounted and not other.mounted and other.size <= own.size))
    hand.add("higher ground", int(fighter.base.z > enemy.base.z + SLACK))
    return hand


def _lay_in_ambush(table: Table, attacker: Fighter, target: Fighter) -> bool:
    x, y = attacker.start_x, attacker.start_y
    return attacker.acted and sight.is_screened(table, attacker, x, y, target)


def melee(table: Table, attacker: Fighter, target: Fighter, powerful: bool) -> Bout:
    own, other = _in_melee(table, attacker, target), _in_melee(table, target, attacker)
    own.add("Dashing", int(attacker.charged and "dashing" in attacker.profile.traits))
    own.add("ambush", int(_lay_in_ambush(table, attacker, target)))
    if target.base.z <= attacker.base.z + SLACK and not target.is_helpless():
        other.add("obstacle", int(sight.has_obstacle_between(table, attacker, target)))
    other.add("powerful attack", -int(powerful))
    return Bout(MELEE, attacker, target, own, other)


def hack(table: Table, attacker: Fighter, leaver: Fighter) -> Bout:
    own, other = _in_melee(table, attacker, leaver), _in_melee(table, leaver, attacker)
    return Bout(HACK, attacker, leaver, own, other)


def band_of(shooter: Fighter, target: Fighter, stick: int) -> int:
    """How many sticks it takes to reach from one base to the other."""
    return int(max(shooter.base.gap(target.base) - SLACK, 0.0) / STICKS[stick]) + 1


def shot(
    table: Table, shooter: Fighter, target: Fighter, power: int, aimed: bool, helpers: int = 0
) -> Bout:
    """A missile; or with any `power`, an attack spell."""
    profile, victim = shooter.profile, target.profile
    own = Hand("Power", power) if power > 0 else Hand("Combat", profile.combat)
    own.add("range", 2 - 2 * band_of(shooter, target, power - 1 if power > 0 else profile.bow))
    own.add("cover", -int(sight.look(table, shooter, target) == sight.COVERED))
    own.add("large target", int(victim.size > 0))
    own.add("transfixed target", 2 * int(target.transfixed))
    own.add("ambush", int(_lay_in_ambush(table, shooter, target)))
    if power == 0:
        own.add("Good Shot", int("good-shot" in profile.traits))
        own.add("hard to hurt", -2 * int(victim.undead or "swarm" in victim.traits))
    other = Hand("Combat", victim.combat)
    other.add("aimed shot", -int(aimed))
    other.add("more shooters", -helpers)
    return Bout(SPELL if power > 0 else SHOT, shooter, target, own, other)


def bar_to_aiming(table: Table, shooter: Fighter, target: Fighter, stick: int) -> str:
    """Why nothing at range can be aimed at a target with a stick, or "" if it can."""
    if band_of(shooter, target, stick) > FURTHEST_BAND:
        gap, most = shooter.base.gap(target.base), FURTHEST_BAND * STICKS[stick]
        return (
            f'{target.name} is {inches(gap, most)}" away, and three {STICK_NAMES[stick]} sticks '
            f'reach {inches(most, gap)}".'
        )
    if "stealth" in target.profile.traits and sight.touches_cover(table, target):
        return f"{target.name} has Stealth, and is in cover."
    if sight.look(table, shooter, target) == sight.HIDDEN:
        return f"{shooter.name} cannot see {target.name}."
    return ""


def _bar_to_hitting(table: Table, shooter: Fighter, target: Fighter, stick: int) -> str:
    if table.foes(target):
        return f"{target.name} is in a melee."
    return bar_to_aiming(table, shooter, target, stick)


def _must_be_shot_first(table: Table, shooter: Fighter, enemy: Fighter) -> bool:
    return not enemy.base.prone and sight.look(table, shooter, enemy) == sight.CLEAR


def targets_for(table: Table, shooter: Fighter, stick: int) -> list[Fighter]:
    """Whom it may shoot, nearest first: up to the first who stands in plain view."""
    base, furthest = shooter.base, FURTHEST_BAND * STICKS[stick] + SLACK
    ranked = [(base.gap(enemy.base), enemy.id) for enemy in table.enemies_of(shooter.side)]
    ranked.sort()
    targets = []
    for gap, model_id in ranked:
        if gap > furthest:
            break
        enemy = table.fighters[model_id]
        if not _bar_to_hitting(table, shooter, enemy, stick):
            targets.append(enemy)
            if _must_be_shot_first(table, shooter, enemy):
                furthest = min(furthest, gap + SLACK)
    return targets


def bar_to_shot(table: Table, shooter: Fighter, target: Fighter, stick: int) -> str:
    bar = _bar_to_hitting(table, shooter, target, stick)
    if bar:
        return bar
    targets = targets_for(table, shooter, stick)
    return "" if target in targets else f"{targets[-1].name} is nearer, and in plain view."


def total_of(face: int, bonus: int) -> int:
    return max(face + bonus, 1)


def verdict(winner: Fighter, loser: Fighter, face: int, total: int, against: int) -> int:
    """What befalls one model when another has rolled `face` for `total`."""
    if total <= against or (winner.is_helpless() and face < 6):
        return NOTHING
    if total == against + 1 and "heavy-armour" in loser.profile.traits:
        return NOTHING
    if total >= 2 * against:
        dreadful = loser.is_helpless() or "savage" in winner.profile.traits
        return GRUESOME if dreadful or total >= 3 * against else KILL
    if loser.is_helpless():
        return KILL
    return RECOIL if face % 2 == 1 else FALL


def could_do_better(how: str, place: int, bonuses: list[int], faces: list[int]) -> bool:
    """Whether the attacker, in place 0, or the target has any use for a re-roll."""
    lead = total_of(faces[place], bonuses[place]) - total_of(faces[1 - place], bonuses[1 - place])
    safe = lead == 0 and place == 1 and how != MELEE
    return lead <= 0 and faces[place] < 6 and not safe


@final
class Odds:
    """The chance of each verdict on the target and on the attacker, before any saving die.

    Those in the places `rerolling` take a re-roll whenever it is offered.
    """

    def __init__(self, bout: Bout, rerolling: tuple[int, ...] = ()) -> None:
        self.target = [0.0] * (GRUESOME + 1)
        self.attacker = [0.0] * (GRUESOME + 1)
        self._bout, self._bonuses = bout, [bout.own.bonus, bout.other.bonus]
        for own_face in range(1, 7):
            for their_face in range(1, 7):
                self._weigh([own_face, their_face], rerolling, 1.0 / 36.0)

    def _weigh(self, faces: list[int], rerolling: tuple[int, ...], chance: float) -> None:
        bout = self._bout
        for place in rerolling:
            if could_do_better(bout.how, place, self._bonuses, faces):
                rest = tuple(each for each in rerolling if each != place)
                for face in range(1, 7):
                    self._weigh([*faces[:place], face, *faces[place + 1 :]], rest, chance / 6.0)
                return
        own, theirs = total_of(faces[0], bout.own.bonus), total_of(faces[1], bout.other.bonus)
        if own > theirs:
            self.target[verdict(bout.attacker, bout.target, faces[0], own, theirs)] += chance
        elif bout.how == MELEE:
            self.attacker[verdict(bout.target, bout.attacker, faces[1], theirs, own)] += chance
