"""What a company does between battles: recruiting, buying and moving gear, and retiring."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from dagor.companies.book import DOG
from dagor.companies.changes import add, gain, join, lose, put
from dagor.companies.company import Member, Record
from dagor.companies.costs import price_of
from dagor.companies.gear import open_to, why_no_bow, why_not_take
from dagor.companies.ledger import Entry, Ledger
from dagor.companies.mustering import draw_name
from dagor.companies.roster import Roster
from dagor.companies.upkeep import Draft
from dagor.content.vocabulary import Name, Word
from dagor.core.errors import Illegal

SALVE_GOLD = 5


def _refuse(rule: str, reason: str | None) -> None:
    if reason:
        raise Illegal(rule, reason)


def recruits_of(roster: Roster) -> dict[str, int]:
    """Who can be bought now, and for how much."""
    common, faction = roster.book.common, roster.faction
    survivors = common.survivors[faction.alignment] if roster.company.recruiting_survivors else {}
    return survivors | faction.recruits | common.followers


class Recruit(Record):
    """A Warrior, a Local Scout or a Pack Animal."""

    deal: Literal["recruit"] = "recruit"
    troop: Word
    name: Name | None = None

    def draft(self, roster: Roster) -> Draft:
        book, company, faction = roster.book, roster.company, roster.faction
        troop = book.find_troop(faction, self.troop)
        title, price = book.a_troop(troop), recruits_of(roster).get(troop)
        if price is None:
            raise Illegal("Recruiting", f"{faction.name} cannot recruit {title}.")
        follows, taken = troop in book.common.followers, [each.name for each in company.members]
        member = Member(
            number=company.enlisted + 1,
            name=self.name or draw_name(book, faction, troop, taken, company.enlisted),
            troop=troop,
            rank="follower" if follows else "warrior",
            outsider=not follows and troop not in faction.recruits,
        )
        _refuse("Recruiting", why_no_room(roster, member))
        if roster.has_bow(member):
            _refuse("Bow limit", why_no_bow(roster))
        is_survivor = troop in book.common.survivors[faction.alignment]
        draft = Draft(roster).pay(price, f"A{title[1:]}", is_survivor)
        return draft.note(f"{member.name} joins as {title}, for {price} Gold.", join(member))


def why_no_room(roster: Roster, member: Member) -> str | None:
    book, faction, troop = roster.book, roster.faction, member.troop
    if member.rank == "follower":
        has_one = any(each.troop == troop for each in roster.company.members)
        return f"A company has only one {book.troop_name(troop)}." if has_one else None
    if roster.places + roster.places_of(troop) > faction.most_members:
        return f"{roster.places} of its {faction.most_members} places are filled."
    few = faction.guardians
    if few and book.is_among(troop, few.troops) and len(roster.guardians) >= few.most:
        return f"A company has at most {few.most} {few.name}."
    return None


def _hand_over(draft: Draft, member: Member, item: str, sentence: str) -> Draft:
    """A mount that was the troop's own, or a relic, is only made good. Worse armour is shed."""
    roster, book = draft.roster, draft.roster.book
    draft.note(sentence, lose(member, "remounts", item))
    if item not in (*book.profile(member.troop).wargear, *roster.relics_of(member)):
        draft.note("", gain(member, "gear", item))
    for other in member.gear:
        if 0 < book.item(other).armour < book.item(item).armour:
            draft.shed(member, other)
    return draft


def _bought_item(roster: Roster, member: Member, name: str) -> str:
    item = roster.book.find_item(roster.faction, name)
    if member.lost:
        raise Illegal("Gear", f"{member.name} is Lost In Battle.")
    if item not in member.gear:
        title = roster.book.item_name(item)
        raise Illegal("Gear", f"{member.name} has bought no {title}. Basic gear and relics stay.")
    if item == DOG and member.dog_misses_next_game:
        raise Illegal("Gear", f"The dog stays with {member.name} until it has healed.")
    return item


class Buy(Record):
    deal: Literal["buy"] = "buy"
    member: int
    item: Word

    def draft(self, roster: Roster) -> Draft:
        member = roster.company.member(self.member)
        item = roster.book.find_item(roster.faction, self.item)
        _refuse("Gear", why_not_take(roster, member, item, None))
        title, price = roster.book.item_name(item), price_of(roster, member, item)
        draft = Draft(roster).pay(price, title)
        return _hand_over(draft, member, item, f"{member.name} buys {title} for {price} Gold.")


class Move(Record):
    deal: Literal["move"] = "move"
    member: int
    item: Word
    to: int

    def draft(self, roster: Roster) -> Draft:
        giver, taker = roster.company.member(self.member), roster.company.member(self.to)
        item = _bought_item(roster, giver, self.item)
        _refuse("Gear", why_not_take(roster, taker, item, giver))
        title = roster.book.item_name(item)
        paid, due = price_of(roster, giver, item), price_of(roster, taker, item)
        if paid != due:
            reason = f"{title} costs {giver.name} {paid} and {taker.name} {due}, so cannot pass."
            raise Illegal("Gear", reason)
        draft = _parted(Draft(roster).note("", lose(giver, "gear", item)), giver, item)
        return _hand_over(draft, taker, item, f"{giver.name} gives {title} to {taker.name}.")


def _parted(draft: Draft, member: Member, item: str) -> Draft:
    """One who has earned a mount keeps the right to it."""
    earned = item in draft.roster.faction.earned
    return draft.note("", gain(member, "remounts", item)) if earned else draft


class PutAside(Record):
    """Onto the pack animal if there is room, and otherwise away for good. Nothing is sold."""

    deal: Literal["put-aside"] = "put-aside"
    member: int
    item: Word

    def draft(self, roster: Roster) -> Draft:
        member = roster.company.member(self.member)
        item = _bought_item(roster, member, self.item)
        draft = Draft(roster).note(f"{member.name} puts gear aside.")
        return _parted(draft.shed(member, item), member, item)


class Withdraw(Record):
    deal: Literal["withdraw"] = "withdraw"
    member: int
    item: Word

    def draft(self, roster: Roster) -> Draft:
        member = roster.company.member(self.member)
        item = roster.book.find_item(roster.faction, self.item)
        title = roster.book.item_name(item)
        if item not in roster.company.stored:
            raise Illegal("Pack Animal", f"It carries no {title}.")
        if member.is_hero:
            raise Illegal("Pack Animal", "Only a Warrior may take gear from it.")
        draft = Draft(roster).note("", lose(None, "stored", item))
        _refuse("Gear", why_not_take(draft.roster, member, item, None))
        return _hand_over(draft, member, item, f"{member.name} takes {title} from the pack animal.")


class BuySalve(Record):
    deal: Literal["buy-salve"] = "buy-salve"

    def draft(self, roster: Roster) -> Draft:
        draft = Draft(roster).pay(SALVE_GOLD, "A Healing Salve")
        return draft.note(
            f"A Healing Salve is bought for {SALVE_GOLD} Gold.", add(None, "salves", 1)
        )


class UseSalve(Record):
    deal: Literal["use-salve"] = "use-salve"
    member: int

    def draft(self, roster: Roster) -> Draft:
        member = roster.company.member(self.member)
        if not roster.company.salves:
            raise Illegal("Healing Salve", "The company has none.")
        if member.lost or not member.misses_next_game:
            raise Illegal("Healing Salve", f"{member.name} has no injury that it would help.")
        return Draft(roster).note(
            f"A Healing Salve makes {member.name} fit for the next game.",
            add(None, "salves", -1),
            put(member, "misses_next_game", False),
        )


class Retire(Record):
    deal: Literal["retire"] = "retire"
    member: int

    def draft(self, roster: Roster) -> Draft:
        member = roster.company.member(self.member)
        return Draft(roster).remove(member, f"{member.name} retires, for good.")


class Appoint(Record):
    """For a company that has no Hero left."""

    deal: Literal["appoint"] = "appoint"
    member: int

    def draft(self, roster: Roster) -> Draft:
        member = roster.company.member(self.member)
        if roster.company.heroes:
            raise Illegal(
                "Injuries after a battle", "A Warrior is appointed only when no Hero is left."
            )
        if not roster.may_be_hero(member):
            raise Illegal("Injuries after a battle", f"{member.name} cannot become a Hero.")
        return Draft(roster).make_hero(member)


class Rename(Record):
    deal: Literal["rename"] = "rename"
    member: int | None = None
    """None for the company itself."""
    name: Name

    def draft(self, roster: Roster) -> Draft:
        member = None if self.member is None else roster.company.member(self.member)
        old = (member or roster.company).name
        return Draft(roster).note(
            f"{old} is now called {self.name}.", put(member, "name", self.name)
        )


class Paint(Record):
    """For the optional rule Raw Recruits."""

    deal: Literal["paint"] = "paint"
    member: int
    painted: bool = True

    def draft(self, roster: Roster) -> Draft:
        member = roster.company.member(self.member)
        state = "painted and based" if self.painted else "a raw recruit, until painted and based"
        change = put(member, "unpainted", not self.painted)
        return Draft(roster).note(f"{member.name} is {state}.", change)


Deal = Annotated[
    Recruit | Buy | Move | PutAside | Withdraw | BuySalve | UseSalve | Retire | Appoint | Rename
    | Paint,
    Field(discriminator="deal"),
]  # fmt: skip


def carry_out(ledger: Ledger, deal: Deal, key: str = "", by: str = "") -> Entry:
    """Once for each `key`. Raises `Illegal` with nothing changed."""
    if earlier := ledger.written(key):
        return earlier
    draft = deal.draft(ledger.roster)
    changes = tuple(draft.changes)
    return ledger.write(Entry(kind="deal", text=draft.text, changes=changes, key=key, by=by))


@dataclass(frozen=True)
class Offer:
    deal: Deal
    label: str
    gold: int
    refusal: str | None
    """Why it cannot be had now."""


def _offer(roster: Roster, deal: Deal, label: str, gold: int = 0) -> Offer:
    try:
        deal.draft(roster)
    except Illegal as error:
        return Offer(deal, label, gold, error.reason)
    return Offer(deal, label, gold, None)


def company_offers(roster: Roster) -> list[Offer]:
    """Recruits, followers and salves."""
    offers = [
        _offer(roster, Recruit(troop=troop), roster.book.troop_name(troop), gold)
        for troop, gold in recruits_of(roster).items()
    ]
    return [*offers, _offer(roster, BuySalve(), "Healing Salve", SALVE_GOLD)]


def gear_offers(roster: Roster, member: Member) -> list[Offer]:
    """All that a member could buy, but for what it has."""
    name = roster.book.item_name
    return [
        _offer(roster, Buy(member=member.number, item=i), name(i), price_of(roster, member, i))
        for i in open_to(roster, member)
        if not roster.has(member, [i])
    ]


def free_offers(roster: Roster, member: Member) -> list[Offer]:
    """All that can be done with a member now for no Gold."""
    offers = (_offer(roster, deal, label) for deal, label in _free_deals(roster, member))
    return [offer for offer in offers if offer.refusal is None]


def _free_deals(roster: Roster, member: Member) -> Iterator[tuple[Deal, str]]:
    number, name = member.number, roster.book.item_name
    yield UseSalve(member=number), "Use a Healing Salve"
    yield Appoint(member=number), "Appoint as Lieutenant"
    for item in dict.fromkeys(roster.company.stored):
        yield Withdraw(member=number, item=item), f"Take {name(item)} from the pack animal"
    for item in member.gear:
        for other in roster.company.members:
            yield (
                Move(member=number, item=item, to=other.number),
                f"Give {name(item)} to {other.name}",
            )
        verb = "Store" if roster.can_store(item) else "Discard"
        yield PutAside(member=number, item=item), f"{verb} {name(item)}"
    yield Retire(member=number), "Retire"
