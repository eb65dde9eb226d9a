"""Who may have which gear."""

from __future__ import annotations

from dagor.companies.book import PACK_ANIMAL, SCOUT, STANDARD
from dagor.companies.company import Member
from dagor.companies.roster import Roster
from dagor.content.schema import Wargear

_SCOUTS_BOW = "short-bow"
_PHALANX = "phalanx"


def open_to(roster: Roster, member: Member) -> list[str]:
    """Everything that a member's troop and rank may have, whatever it carries now."""
    book, faction, troop = roster.book, roster.faction, member.troop
    if troop == PACK_ANIMAL:
        return []
    beast, options = book.is_beast(troop), book.profile(troop).options
    if member.is_hero:
        listed = [*faction.hero_gear, *faction.warrior_gear]
    elif troop == SCOUT:
        listed = [*faction.warrior_gear, _SCOUTS_BOW]
    else:
        usual = [*options, *faction.options.get(troop, [])]
        listed = [item for item in faction.warrior_gear if item in usual]
        listed += [i for line in faction.promotions if line.to == troop for i in line.gear]
    if member.outsider:
        listed += [item for item in options if item in book.common.prices]
    items = [
        item
        for item in listed
        if book.is_among(troop, faction.only.get(item, [] if beast else ["any"]))
    ]
    barred = "warriors" if member.is_hero else "heroes"
    for item, terms in book.common.equipment.items():
        ranks_allow = terms.ranks != barred and not (terms.unique and troop == SCOUT)
        if not beast and ranks_allow and terms.alignment in (None, faction.alignment):
            items.append(item)
    return list(dict.fromkeys([*items, *member.remounts]))


def why_not_own(roster: Roster, member: Member, name: str) -> str | None:
    """Why a member cannot have an item beside the rest of its gear, however it came by it."""
    book, item = roster.book, roster.book.item(name)
    title = book.item_name(name)
    # One who becomes a Hero keeps the standard or the horn that he had.
    kept = name in book.common.equipment and book.common.equipment[name].unique
    if name not in open_to(roster, member) and not (kept and member.is_hero):
        rank = "Hero" if member.is_hero else "Warrior"
        return f"{title} is not open to {book.a_troop(member.troop)} who is a {rank} here."
    if hindrance := roster.hindrance(member, item):
        return f"{member.name} cannot carry {title}, because of {hindrance}."
    for other in roster.carried(member):
        if _clashes(roster, member, item, other):
            return f"{member.name} has {book.item_name(other.id)}, so cannot have {title}."
    return None


def _clashes(roster: Roster, member: Member, item: Wargear, other: Wargear) -> bool:
    slots = [roster.slot_of(item), roster.slot_of(other)]
    if item.id == other.id or (slots[0] and slots[0] == slots[1]):
        return True
    if "pike" in (item.icon, other.icon):
        drilled = _PHALANX in roster.book.profile(member.troop).abilities
        return "bow" in slots or ("shield" in slots and not drilled)
    return 0 < item.armour <= other.armour


def why_not_take(roster: Roster, member: Member, name: str, giver: Member | None) -> str | None:
    """Why a member cannot buy an item, or be handed it. The price is not considered."""
    book, faction = roster.book, roster.faction
    title, terms = book.item_name(name), book.common.equipment.get(name)
    if member.lost:
        return f"{member.name} is Lost In Battle."
    if terms and terms.ranks == "warriors" and member.is_hero:
        return f"Only a Warrior may take the {title}."
    if reason := why_not_own(roster, member, name):
        return reason
    must_earn = book.is_among(member.troop, faction.earned.get(name, []))
    if must_earn and name not in member.remounts and (faction.heroes_earn or not member.is_hero):
        return f"{member.name} has not yet earned a mount."
    held = giver is None and name in roster.company.belongings
    captured = name == STANDARD and roster.company.standard_held_from is not None
    if terms and terms.unique and (held or captured):
        return f"A company has only one {title}."
    is_new_bow = book.is_bow(book.item(name)) and (giver is None or giver.rank == "follower")
    if is_new_bow and member.rank != "follower":
        return why_no_bow(roster)
    return None


def why_no_bow(roster: Roster) -> str | None:
    if roster.may_add_bow:
        return None
    return (
        f"{roster.bows} of {len(roster.company.soldiers)} members have bows, and no more may be "
        f"added until that is under one in {roster.faction.bows_one_in}."
    )


def given(member: Member, item: str) -> Member:
    return member.model_copy(update={"gear": (*member.gear, item)})


def sorted_gear(roster: Roster, member: Member) -> tuple[list[str], dict[str, str]]:
    """The bought gear that a member may keep, and a reason for each piece that it may not."""
    bare, refused = member.model_copy(update={"gear": ()}), {}
    for item in member.gear:
        if reason := why_not_own(roster, bare, item):
            refused[item] = reason
        else:
            bare = given(bare, item)
    return list(bare.gear), refused
