"""A company as it stands at one moment. Only a ledger changes it."""

from __future__ import annotations

from typing import Literal

from pydantic import BaseModel, ConfigDict

from dagor.core.errors import BadInput

Rank = Literal["lieutenant", "sergeant", "hero", "warrior", "follower"]
Advance = Literal["fight", "shoot", "strength", "defence", "attacks", "wounds", "courage"]
Injury = Literal["arm-wound", "leg-wound", "old-battle-wound"]

STARTING_GOLD = 60
MOST_EXPERIENCE = 100
EXPERIENCE_A_ROLL = 5
MOST_STORED = 10
GIVEN_BY_RANK: dict[Rank, dict[str, int]] = {
    "lieutenant": {"might": 1, "will": 1, "fate": 1},
    "sergeant": {"fate": 1},
    "hero": {"fate": 1},
    "warrior": {},
    "follower": {},
}


class Record(BaseModel):
    """Kept as JSON by `model_dump_json`, and read by `model_validate_json`."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Options(Record):
    """The optional rules that a group plays by."""

    raw_recruits: bool = False
    sworn_protector: bool = False
    notes_for_all: bool = False
    """What one faction's notes say of a kind of troop holds in every faction."""


class Member(Record):
    number: int
    """Its own for life, and never given to another."""
    name: str
    troop: str
    rank: Rank = "warrior"
    """A follower is a scout or a pack animal, which takes no place and gains no Experience."""
    experience: int = 0
    rolls_due: int = 0
    """Advances earned and not yet rolled. Below 0 after a correction took Experience away."""
    might: int = 0
    will: int = 0
    fate: int = 0
    advances: tuple[Advance, ...] = ()
    gear: tuple[str, ...] = ()
    """Bought gear only."""
    rules: tuple[str, ...] = ()
    """The abilities and relics that its picks gave, by id."""
    injuries: tuple[Injury, ...] = ()
    remounts: tuple[str, ...] = ()
    """Mounts that it has lost or earned, and may buy."""
    misses_next_game: bool = False
    dog_misses_next_game: bool = False
    lost: bool = False
    """Lost In Battle, until a rescue is fought."""
    outsider: bool = False
    """It came from another faction's list, so is never promoted."""
    unpainted: bool = False

    @property
    def is_hero(self) -> bool:
        return self.rank in ("lieutenant", "sergeant", "hero")

    @property
    def is_fit(self) -> bool:
        return not (self.misses_next_game or self.lost)


class Company(Record):
    name: str
    faction: str
    packs: str = ""
    """The `Book.version` that it began with."""
    options: Options = Options()
    gold: int = 0
    purse: int = 0
    """Gold that is spent first, and is lost when the aftermath closes."""
    recruiting_survivors: bool = False
    """The purse is for the survivor list alone."""
    won: int = 0
    drawn: int = 0
    defeats: int = 0
    salves: int = 0
    stored: tuple[str, ...] = ()
    """On the pack animal."""
    standard_held_from: int | None = None
    """The number of the bearer from whom the enemy took the Company Standard."""
    enlisted: int = 0
    """The highest number that a member has had."""
    members: tuple[Member, ...] = ()

    @property
    def games(self) -> int:
        return self.won + self.drawn + self.defeats

    @property
    def heroes(self) -> list[Member]:
        return [member for member in self.members if member.is_hero]

    @property
    def soldiers(self) -> list[Member]:
        """Everyone but the followers."""
        return [member for member in self.members if member.rank != "follower"]

    @property
    def needs_rescue(self) -> bool:
        """Its next game against one company is Rescue, as the attacker."""
        return self.standard_held_from is not None or any(each.lost for each in self.members)

    @property
    def belongings(self) -> list[str]:
        """All the gear that was bought, whether it is carried or stored."""
        return [*(item for each in self.members for item in each.gear), *self.stored]

    def get(self, number: int | None) -> Member | None:
        return next((member for member in self.members if member.number == number), None)

    def member(self, number: int) -> Member:
        found = self.get(number)
        if found is None:
            raise BadInput(f"{self.name} has no member number {number}.")
        return found


def title_of(word: str) -> str:
    """A rank, an advance or an injury as it is printed.

    >>> title_of("old-battle-wound")
    'Old Battle Wound'
    """
    return word.replace("-", " ").title()


def rolls_between(before: int, after: int) -> int:
    """The advances that going from one amount of Experience to another earns.

    >>> rolls_between(4, 11)
    2
    """
    return after // EXPERIENCE_A_ROLL - before // EXPERIENCE_A_ROLL
