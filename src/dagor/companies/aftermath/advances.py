"""The Hero Advancement Table, and the three tables of skills."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

from dagor.companies.aftermath.flow import (
    Aftermath,
    Answer,
    MemberChoice,
    MemberTask,
    Option,
    Task,
)
from dagor.companies.aftermath.promotions import WarriorAdvance, spend_roll
from dagor.companies.changes import add, gain
from dagor.companies.company import Advance, Member
from dagor.companies.costs import cost_of
from dagor.companies.gifts import may_pick, next_entries, pick_name
from dagor.companies.roster import MOST_IN_STORE, Roster
from dagor.companies.schema import Gift
from dagor.companies.upkeep import Draft

_SKILL_ROW = 5
_ROWS = {
    1: ("fight", "shoot"),
    2: ("strength", "defence"),
    3: ("courage", "will"),
    4: ("attacks", "wounds"),
    6: ("might",),
}
_ADVANCES: tuple[Advance, ...] = (
    "fight", "shoot", "strength", "defence", "courage", "attacks", "wounds",
)  # fmt: skip
_WORTH = {
    "attacks": 10, "wounds": 9, "might": 8, "strength": 7, "fight": 6, "defence": 6, "courage": 3,
    "will": 2, "shoot": 1,
}  # fmt: skip
_IN_WORDS = {"attacks": "Attack", "wounds": "Wound"}


@dataclass
class Advances(Task):
    """One roll at a time, since a Warrior may become a Hero between two."""

    def run(self, game: Aftermath) -> None:
        roster = game.roster
        for member in roster.company.members:
            if member.rolls_due > 0 and not member.lost and roster.advances_at_all(member):
                game.push(self)
                game.push((RollAdvance if member.is_hero else WarriorAdvance)(member.number))
                return


@dataclass
class RollAdvance(MemberTask):
    def run_for(self, game: Aftermath, member: Member) -> None:
        game.push(HeroAdvance(self.number, game.throw(1, f"for {member.name}'s advance")))


def _gifted(roster: Roster, member: Member, gift: Gift, entry: str) -> Draft:
    name, first = pick_name(roster, gift, entry), not set(gift.entries) & set(member.rules)
    sentence = f"{member.name} gains {name}" + " again" * (not first and not gift.rolled) + "."
    draft = Draft(roster).note(sentence, gain(member, "rules", entry))
    if will := min(gift.will * first, max(MOST_IN_STORE - member.will, 0)):
        draft.note(f"It brings {will} Will.", add(member, "will", will))
    return draft.refit(member.number)


@dataclass
class HeroChoice(MemberChoice):
    faces: list[int]

    def settled(self, game: Aftermath, answer: Answer, draft: Draft, worth: float) -> Option:
        """An option that uses up the advance. Its note ends with what it adds to his points."""
        member, after = self.member(game), draft.roster.company.member(self.number)
        dearer = cost_of(draft.roster, after).points - cost_of(game.roster, member).points
        note = f"{answer.note} {f'{dearer:+} points.' if dearer else 'No points.'}".strip()
        take = partial(spend_roll, game, member, draft, self.faces)
        return Option(Answer(answer.id, answer.label, note), take, worth)

    def rises(self, game: Aftermath, names: tuple[str, ...]) -> list[Option]:
        roster, member, options = game.roster, self.member(game), []
        casts = any(gift.will for gift, _ in roster.gifts_of(member))
        wanted = {"shoot": roster.has_bow(member), "will": casts}
        for name in names:
            advance = next((each for each in _ADVANCES if each == name), None)
            if advance:
                room, change = (
                    roster.room_to_advance(member, advance),
                    gain(member, "advances", name),
                )
            else:
                room, change = MOST_IN_STORE - getattr(member, name), add(member, name, 1)
            if room > 0:
                label = f"+1 {_IN_WORDS.get(name, name.title())}"
                draft = game.draft().note(f"{member.name} gains {label}.", change)
                worth = _WORTH[name] + 6 * wanted.get(name, False)
                options.append(self.settled(game, Answer(name, label), draft, worth))
        return options

    def pick(self, game: Aftermath, gift: Gift, entry: str) -> Option:
        roster, member = game.roster, self.member(game)
        given = roster.book.entry(gift, entry)
        answer = Answer(entry, pick_name(roster, gift, entry), given.summary)
        # Each Hero has a taste of his own, so that rivals do not all grow alike.
        taste = (member.number * 7 + len(entry) + len(member.name)) % 5
        return self.settled(game, answer, _gifted(roster, member, gift, entry), 3 + taste)

    def table(self, game: Aftermath, name: str, face: int | None = None) -> list[Option]:
        """What can be used of one row of a table of skills, or of all of it."""
        roster, member = game.roster, self.member(game)
        rows = [
            [self.pick(game, gift, gift.entries[0])] if may_pick(roster, member, gift) else []
            for gift in roster.book.common.skills[name]
        ]
        rows.append(self.rises(game, ("might", "will")))
        return rows[face - 1] if face else [option for row in rows for option in row]

    def forgo(self, game: Aftermath) -> Option:
        draft = game.draft().note(f"{self.member(game).name} forgoes an advance.")
        return self.settled(game, Answer("decline", "Forgo it"), draft, 0)


@dataclass
class HeroAdvance(HeroChoice):
    def words(self, game: Aftermath) -> str:
        name, [face] = self.member(game).name, self.faces
        if not self._row(game, face):
            return f"{name} rolled {face} for an advance but cannot use it, so may take any other."
        what = "a skill, or a rule of the faction" if face == _SKILL_ROW else "an advance"
        return f"{name} rolled {face}, and gains {what}."

    def offers(self, game: Aftermath) -> list[Option]:
        options = self._row(game, self.faces[0])
        options = options or [each for face in range(1, 7) for each in self._row(game, face)]
        return [*options, *self._mounts(game), self.forgo(game)]

    def _row(self, game: Aftermath, face: int) -> list[Option]:
        if face != _SKILL_ROW:
            return self.rises(game, _ROWS[face])
        roster, member = game.roster, self.member(game)
        worth = {"fighting": 5, "shooting": 6 * roster.has_bow(member), "leadership": 3}
        options = [
            Option(
                Answer(name, f"Roll for a {name.title()} skill"),
                partial(game.push, RollSkill(self.number, self.faces, name)),
                worth[name],
            )
            for name, skills in roster.book.common.skills.items()
            if any(may_pick(roster, member, gift) for gift in skills) or self.table(game, name)
        ]
        gifts = (gift for gift in roster.faction.rules if may_pick(roster, member, gift))
        return options + [self._rule(game, gift) for gift in gifts]

    def _rule(self, game: Aftermath, gift: Gift) -> Option:
        if not (gift.one_of or gift.rolled):
            return self.pick(game, gift, next_entries(game.roster, self.member(game), gift)[0])
        then = (RollVariant if gift.rolled else ChooseVariant)(self.number, self.faces, gift.id)
        note = "A roll decides which." if gift.rolled else "Choose against whom next."
        return Option(Answer(gift.id, gift.name, note), partial(game.push, then), 5)

    def _mounts(self, game: Aftermath) -> list[Option]:
        roster, member, options = game.roster, self.member(game), []
        for mount, kinds in roster.faction.earned.items() if roster.faction.heroes_earn else ():
            earned = mount in (*member.gear, *member.remounts)
            if roster.book.is_among(member.troop, kinds) and not earned:
                label = f"the right to buy an {roster.book.item_name(mount)}"
                change = gain(member, "remounts", mount)
                draft = game.draft().note(f"{member.name} earns {label}.", change)
                options.append(self.settled(game, Answer(mount, f"Earn {label}"), draft, 4))
        return options


@dataclass
class RollSkill(MemberTask):
    faces: list[int]
    name: str

    def run_for(self, game: Aftermath, member: Member) -> None:
        faces = game.throw(1, f"for {member.name}'s {self.name.title()} skill")
        game.push(Skill(self.number, [*self.faces, *faces], self.name))


@dataclass
class Skill(HeroChoice):
    name: str

    def words(self, game: Aftermath) -> str:
        rolled = f"{self.member(game).name} rolled {self.faces[-1]} for a {self.name.title()} skill"
        if self.table(game, self.name, self.faces[-1]):
            return f"{rolled}."
        return f"{rolled} but cannot use it, so may take any other."

    def offers(self, game: Aftermath) -> list[Option]:
        return self.table(game, self.name, self.faces[-1]) or self.table(game, self.name)


def _gift(roster: Roster, name: str) -> Gift:
    return next(gift for gift in roster.faction.rules if gift.id == name)


@dataclass
class ChooseVariant(HeroChoice):
    gift: str

    def words(self, game: Aftermath) -> str:
        return f"Against whom is {self.member(game).name}'s weapon a bane? It cannot be changed."

    def offers(self, game: Aftermath) -> list[Option]:
        gift = _gift(game.roster, self.gift)
        return [self.pick(game, gift, entry) for entry in gift.one_of]


@dataclass
class RollVariant(MemberTask):
    faces: list[int]
    gift: str

    def run_for(self, game: Aftermath, member: Member) -> None:
        gift = _gift(game.roster, self.gift)
        again = ", again" * (len(self.faces) > 1)
        faces = [*self.faces, *game.throw(1, f"for {member.name}'s {gift.name}{again}")]
        entry = gift.rolled[faces[-1] - 1]
        if entry not in member.rules:
            spend_roll(game, member, _gifted(game.roster, member, gift, entry), faces)
        elif next_entries(game.roster, member, gift):
            game.push(RollVariant(self.number, faces, self.gift))
