"""What gear costs in Gold, and what members and companies are worth in points."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

from dagor.companies.book import DOG
from dagor.companies.company import Member, title_of
from dagor.companies.roster import Roster

POINTS_A_STORE = 5
SECOND_PRICE_AT = 3
"""Attacks and Wounds together."""
_POINTS_AN_ADVANCE = {"shoot": 0, "attacks": 10, "wounds": 10}
_USUAL_ADVANCE = 5


@dataclass(frozen=True)
class Part:
    name: str
    points: int


@dataclass(frozen=True)
class Cost:
    parts: tuple[Part, ...]

    @property
    def points(self) -> int:
        return sum(part.points for part in self.parts)

    @property
    def working(self) -> str:
        """The one wording that every page and export shows."""
        return ", ".join(f"{part.name} {part.points}" for part in self.parts)


def pays_second_price(roster: Roster, member: Member) -> bool:
    base = roster.book.profile(member.troop)
    gained = member.advances.count("attacks") + member.advances.count("wounds")
    return member.is_hero and base.attacks + base.wounds + gained >= SECOND_PRICE_AT


def price_of(roster: Roster, member: Member, item: str) -> int:
    """In Gold and in points alike. The faction's lists come before the general table."""
    faction, common = roster.faction, roster.book.common
    if item in common.equipment:
        return common.equipment[item].gold
    item = next((g.replaced_as for g, e in roster.gifts_of(member) if e == item), None) or item
    listed, general = faction.warrior_gear.get(item), common.prices.get(item)
    if item in faction.hero_gear and (member.is_hero or listed is None):
        first, second = faction.hero_gear[item]
    elif listed is not None:
        first, second = listed, max(listed, general[1] if general else 0)
    else:
        own = roster.book.profile(member.troop).options.get(item, 0)
        first, second = general or (own, own)
    return second if pays_second_price(roster, member) else first


def _is_replaced(roster: Roster, member: Member, name: str) -> bool:
    """Whether it is a mount whose place a relic has taken."""
    item = roster.book.item(name)
    return bool(item.mount and roster.hindrance(member, item))


def cost_of(roster: Roster, member: Member) -> Cost:
    book, base = roster.book, roster.book.profile(member.troop)
    parts = [Part(book.troop_name(member.troop), base.points)]
    for mount in base.wargear:
        if mount in member.remounts or _is_replaced(roster, member, mount):
            price = price_of(roster, member.model_copy(update={"rank": "warrior"}), mount)
            parts.append(Part(f"No {book.item_name(mount)}", -min(price, base.points - 1)))
    for store in ("might", "will", "fate"):
        if points := getattr(member, store):
            parts.append(Part(f"{points} {store.title()}", points * POINTS_A_STORE))
    for advance, count in Counter(member.advances).items():
        each = _POINTS_AN_ADVANCE.get(advance, _USUAL_ADVANCE)
        parts.append(Part(f"+{count} {title_of(advance)}", count * each))
    parts += [Part(gift.name, gift.points) for gift, _ in roster.gifts_of(member)]
    if roster.is_sworn(member):
        parts.append(Part("Sworn Protector", 1))
    for item in member.gear:
        dearer = pays_second_price(roster, member) and item not in book.common.equipment
        name = book.item_name(item) + " (second price)" * dearer
        parts.append(Part(name, price_of(roster, member, item)))
    return Cost(tuple(parts))


def rating_of(roster: Roster) -> int:
    return sum(cost_of(roster, member).points for member in roster.company.members)


def fielded_points(roster: Roster, member: Member) -> int:
    """What a member adds to the Effective Rating."""
    dog_stays = DOG in member.gear and not roster.brings_dog(member)
    points = cost_of(roster, member).points - dog_stays * price_of(roster, member, DOG)
    return points * member.is_fit


def effective_rating_of(roster: Roster) -> int:
    """Without those who miss the next game."""
    return sum(fielded_points(roster, member) for member in roster.company.members)
