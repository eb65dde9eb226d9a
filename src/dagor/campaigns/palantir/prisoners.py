"""Captive heroes: their keeping, their yearly fate, and the ways in which they go free."""

from __future__ import annotations

from collections.abc import Iterable

from dagor.campaigns.palantir.setting import FREE_FOLK
from dagor.campaigns.palantir.state import Body, Force, Hero, Offer, Prisoner, Returning, date_of
from dagor.campaigns.palantir.tables import SEASONS
from dagor.campaigns.palantir.war import War
from dagor.core.errors import Illegal
from dagor.games.sbg.text.grammar import does
from dagor.games.sbg.text.wording import listed

A_YEAR, NEXT_SEASON = len(SEASONS), 1


def send_home(war: War, faction: str, body: Body, seasons: int) -> str:
    """They reappear at the main base so many seasons from now. Gives the date."""
    due = war.state.clock + seasons
    if not body.is_empty and not war.state.realms[faction].out:
        war.state.returning.append(
            Returning(faction=faction, due=due, warriors=body.warriors, heroes=body.heroes)
        )
    return date_of(due)


def maim(war: War, hero: Hero) -> bool:
    """Take a Wound, unless it is his last."""
    can = war.state.troops[hero.troop].wounds - hero.wounds_lost > 1
    hero.wounds_lost += can
    return can


def captor_of(war: War, prisoner: Prisoner) -> str:
    return war.state.forces[prisoner.keeper].faction


def held_by(war: War, faction: str, hero: str) -> Prisoner:
    for prisoner in war.state.prisoners:
        if prisoner.hero.id == hero and captor_of(war, prisoner) == faction:
            return prisoner
    raise Illegal("Prisoners", f"{does(war.name_of(faction), 'holds')} no prisoner {hero[:80]!r}.")


def _gaoler(war: War, captor: str, taker: Force | None) -> Force | None:
    if captor == FREE_FOLK:
        return taker
    base, leader = war.main_base(captor), war.leaders_force(captor)
    dungeon = war.state.forces[base.garrison] if base else None
    army = leader if leader and not leader.hidden else None
    wants_dungeon = war.state.realms[captor].standing.prisoners == "dungeon"
    return (dungeon or army) if wants_dungeon else (army or dungeon)


def capture(war: War, hero: Hero, faction: str, captor: str, taker: Force | None = None) -> None:
    keeper = _gaoler(war, captor, taker)
    if keeper is None:
        when = send_home(war, faction, Body(heroes=[hero]), A_YEAR)
        war.tell("freed", f"Nobody can hold {hero.name}, who will be home in the {when}.")
        return
    hero.rested = 0
    war.state.prisoners.append(Prisoner(hero=hero, faction=faction, keeper=keeper.id))
    text = f"{hero.name} of {war.called(faction)} is taken prisoner, and is held by {keeper.name}."
    war.tell("prisoner", text, hero=hero.id)


def strike_off(war: War, prisoner: Prisoner) -> None:
    """He is a prisoner no longer, and any offer that named him lapses."""
    state, id = war.state, prisoner.hero.id
    state.prisoners = [each for each in state.prisoners if each.hero.id != id]
    state.offers = [offer for offer in state.offers if id not in (*offer.give, *offer.want)]


def free(war: War, prisoners: Iterable[Prisoner], how: str, seasons: int = NEXT_SEASON) -> None:
    for prisoner in list(prisoners):
        strike_off(war, prisoner)
        when = send_home(war, prisoner.faction, Body(heroes=[prisoner.hero]), seasons)
        text = f"{prisoner.hero.name} {how}, and will be home in the {when}."
        war.tell("freed", text, hero=prisoner.hero.id)
        war.wake(prisoner.faction)


def kept_by(war: War, force: Force) -> list[Prisoner]:
    return [prisoner for prisoner in war.state.prisoners if prisoner.keeper == force.id]


def roll_fates(war: War) -> None:
    """One who escapes takes with him every friend who is held in that hex, and still lives."""
    for prisoner in list(war.state.prisoners):
        if prisoner not in war.state.prisoners:
            continue
        face, hero = war.dice.d6(), prisoner.hero
        if face == 1:
            hex = war.state.forces[prisoner.keeper].hex
            friends = [
                each
                for each in war.state.prisoners
                if war.state.forces[each.keeper].hex == hex
                and not war.hostile(each.faction, prisoner.faction)
            ]
            free(war, friends, f"escapes ({face})", A_YEAR)
            continue
        who = f"The prisoner {hero.name}, of {war.called(prisoner.faction)},"
        fate = "is kept alive for bargaining"
        if face == 6:
            fate = "is executed"
            strike_off(war, prisoner)
            war.state.realms[prisoner.faction].lost += war.state.troops[hero.troop].points
        elif face >= 4:
            fate = "is tortured, and loses a Wound" if maim(war, hero) else "is tortured"
        war.tell("fate", f"{who} {fate} ({face}).", hero=hero.id, faces=[face])


def offer_exchange(war: War, offer: Offer) -> None:
    """It is carried out if the other faction's standing offer is the same bargain."""
    given = [held_by(war, offer.faction, hero) for hero in dict.fromkeys(offer.give)]
    wanted = [held_by(war, offer.to, hero) for hero in dict.fromkeys(offer.want)]
    state, pair = war.state, [offer.faction, offer.to]
    state.offers = [each for each in state.offers if [each.faction, each.to] != pair]
    bargain = offer.to, offer.faction, set(offer.want), set(offer.give)
    if any((o.faction, o.to, set(o.give), set(o.want)) == bargain for o in state.offers):
        free(war, [*given, *wanted], "is exchanged")
    elif given or wanted:
        state.offers.append(offer)
        names = [listed([each.hero.name for each in some]) or "nobody" for some in (given, wanted)]
        text = f"An offer from {war.called(offer.faction)} to {war.called(offer.to)}: {names[0]}"
        war.tell("offer", f"{text} for {names[1]}.", pair)
        war.wake(offer.to)
