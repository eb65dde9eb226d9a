"""What is wrong with a company as it stands."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from math import ceil

from dagor.companies.book import with_article
from dagor.companies.company import (
    EXPERIENCE_A_ROLL,
    MOST_EXPERIENCE,
    MOST_STORED,
    Member,
    title_of,
)
from dagor.companies.gear import sorted_gear
from dagor.companies.gifts import why_not_hold
from dagor.companies.roster import MOST_IN_STORE, Roster

_SERGEANTS = 2


def problems_of(roster: Roster) -> list[str]:
    """Sentences. Too many bows are one only before the first game: deaths may bring that about."""
    problems = [*_of_size(roster), *_of_command(roster), *_of_belongings(roster)]
    for member in roster.company.members:
        problems += [f"{member.name}: {each}" for each in _of_member(roster, member)]
    return problems


def warnings_of(roster: Roster) -> list[str]:
    """What is not illegal, but may be a slip in typing."""
    company, warnings = roster.company, []
    if company.packs != roster.book.version:
        warnings.append(
            f"It began under packs {company.packs}, and is priced here by {roster.book.version}."
        )
    for hero in company.heroes:
        taken, earned = len(hero.advances) + len(hero.rules), hero.experience // EXPERIENCE_A_ROLL
        if taken > earned - min(hero.rolls_due, 0):
            warnings.append(
                f"{hero.name} has more advances and rules ({taken}) than {hero.experience} "
                f"Experience earns ({earned})."
            )
    return warnings


def _of_size(roster: Roster) -> Iterator[str]:
    faction, company = roster.faction, roster.company
    if roster.places > faction.most_members:
        yield f"It fills {roster.places} places, and {faction.name} has {faction.most_members}."
    if len(company.heroes) > faction.most_heroes:
        yield f"It has {len(company.heroes)} Heroes, and the limit is {faction.most_heroes}."
    if faction.guardians and len(roster.guardians) > faction.guardians.most:
        few = faction.guardians
        yield f"It has {len(roster.guardians)} {few.name}, and the limit is {few.most}."
    is_new = not company.games and not any(each.experience for each in company.members)
    most_bows = ceil(len(company.soldiers) / faction.bows_one_in)
    if is_new and roster.bows > most_bows:
        yield (
            f"It has {roster.bows} bows, and a new company of {len(company.soldiers)} may have "
            f"{most_bows}."
        )


def _of_command(roster: Roster) -> Iterator[str]:
    members = roster.company.members
    ranks = Counter(member.rank for member in members)
    if not roster.company.soldiers:
        yield "It has no members."
    elif ranks["lieutenant"] != 1 and any(map(roster.may_be_hero, members)):
        yield f"It needs one Lieutenant, and has {ranks['lieutenant']}."
    if ranks["sergeant"] > _SERGEANTS:
        yield f"It has {ranks['sergeant']} Sergeants, and the limit is {_SERGEANTS}."


def _of_belongings(roster: Roster) -> Iterator[str]:
    book, company = roster.book, roster.company
    for item, count in Counter(company.belongings).items():
        if count > 1 and item in book.common.equipment and book.common.equipment[item].unique:
            yield f"A company has only one {book.item_name(item)}."
    for troop, count in Counter(each.troop for each in company.members).items():
        if count > 1 and troop in book.common.followers:
            yield f"A company has only one {book.troop_name(troop)}."
    if roster.room_to_store < 0:
        yield f"Stored gear needs a Pack Animal, which holds {MOST_STORED} items."
    for item in dict.fromkeys(company.stored):
        if not roster.is_load(item):
            yield f"A Pack Animal cannot carry {with_article(book.item_name(item))}."


def _of_member(roster: Roster, member: Member) -> Iterator[str]:
    book, faction, troop = roster.book, roster.faction, member.troop
    foreign = [*book.common.survivors[faction.alignment], *book.common.strays.values()]
    if troop not in [*faction.troops, *book.common.followers, *foreign * member.outsider]:
        yield f"{faction.name} has no {book.troop_name(troop)}."
    elif member.is_hero and not roster.may_be_hero(member):
        yield f"{book.a_troop(troop)} cannot be a Hero here."
    if member.experience > MOST_EXPERIENCE:
        yield f"Experience stops at {MOST_EXPERIENCE}."
    yield from sorted_gear(roster, member)[1].values()
    for item in member.remounts:
        if not book.item(item).mount:
            yield f"{book.item_name(item)} is not a mount, so cannot be a remount."
    heroic = member.might or member.will or member.fate or member.advances or member.rules
    if not member.is_hero and (heroic or member.injuries or member.lost):
        yield "only a Hero has Might, Will, Fate, advances, rules or lasting injuries."
        return
    for store in ("might", "will"):
        if getattr(member, store) > MOST_IN_STORE:
            yield f"{store.title()} stops at {MOST_IN_STORE}."
    for advance in dict.fromkeys(member.advances):
        if (room := roster.room_to_advance(member, advance)) < 0:
            count = member.advances.count(advance)
            yield f"{title_of(advance)} has risen by {count}, and may rise by {count + room}."
    for at, (gift, entry) in enumerate(roster.gifts_of(member)):
        earlier = member.rules[:at]
        if entry in earlier or set(gift.one_of) & set(earlier):
            yield f"{gift.name} is picked too often."
        elif reason := why_not_hold(roster, member, gift):
            yield reason
