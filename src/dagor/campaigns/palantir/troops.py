"""The models in a force: enlisting them, counting them, and losing them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from dagor.armies.army import STORES, Unit
from dagor.armies.costs import line_of, offers_of
from dagor.campaigns.palantir.hexmap import Hex
from dagor.campaigns.palantir.state import Body, Force, ForceKind, Hero, Troop
from dagor.campaigns.palantir.war import War
from dagor.campaigns.soldiers import is_hero
from dagor.content.library import Library
from dagor.content.names import slug
from dagor.content.schema import Profile, Wargear
from dagor.content.vocabulary import LONGEST_NAME
from dagor.core.dice import SeededDice
from dagor.core.errors import BadInput, Illegal
from dagor.games.sbg.text.grammar import does
from dagor.games.sbg.text.wording import listed

MOST_SCOUT_POINTS = 150
MOST_MODELS, MOST_HEROES, MOST_KINDS, MOST_FORCES = 250, 30, 40, 20
_FLIGHT = 12
_BYNAMES = (
    *("Grey", "Black", "White", "Red", "Green", "Brown", "Dun", "Pale", "Swift", "Silent"),
    *("Wary", "Grim", "Lean", "Keen", "Bold", "Wild", "Hooded", "Hardy", "Tireless", "Watchful"),
    *("Stern", "Sly", "Fell", "Dour", "Ragged", "Restless", "Fleet", "Gaunt", "Quiet", "Wandering"),
)


def speed_of(profile: Profile, gear: Iterable[Wargear], library: Library) -> int:
    """In inches, and so in hexes: the mount's, and a flyer's in the air."""
    mounts = [library.profiles.find(item.mount) for item in gear if item.mount]
    body = mounts[0] if mounts else profile
    return _FLIGHT if "fly" in body.abilities else max(int(body.move), 1)


def troop_key(war: War, unit: Unit) -> str:
    """A unit's key in `state.troops`, where it is entered if it is new."""
    library = war.library
    profile = library.profiles.find(unit.profile)
    options = sorted({library.wargear.find(name).id for name in unit.options})
    stores = {store: getattr(unit, store) for store in STORES if getattr(unit, store) is not None}
    key = "+".join([profile.id, *options, *(f"{store}{n}" for store, n in stores.items())])
    if key not in war.state.troops:
        one = Unit(profile=profile.id, options=options, **stores)
        line = line_of(one, library)
        if unit.crew or unit.without or line.included:
            raise BadInput(f"{profile.name}: this campaign takes only whole, single models.")
        for item in line.options:
            if item.id not in offers_of(profile, library):
                raise BadInput(f"{profile.name} cannot take {item.name}.")
        if line.each <= 0:
            raise BadInput(f"{profile.name} has no points value.")
        gear = [*line.options, *map(library.wargear.find, profile.wargear)]
        hero, extras = is_hero(profile, library), listed([item.name for item in line.options])
        war.state.troops[key] = Troop(
            unit=one,
            name=f"{profile.name} with {extras}" if extras and not hero else profile.name,
            points=line.each,
            move=speed_of(profile, gear, library),
            wounds=profile.wounds,
            hero=hero,
            dwarf="dwarf" in profile.keywords,
        )
    return key


def counts_of(war: War, units: Iterable[Unit]) -> dict[str, int]:
    counts: Counter[str] = Counter()
    for unit in units:
        counts[troop_key(war, unit)] += unit.count
    return dict(counts)


def cost_of(war: War, counts: Mapping[str, int]) -> int:
    return sum(war.state.troops[key].points * count for key, count in counts.items())


def points_of(war: War, body: Body) -> int:
    troops = war.state.troops
    return cost_of(war, body.warriors) + sum(troops[hero.troop].points for hero in body.heroes)


def bought(war: War, shares: Mapping[str, int], points: int) -> dict[str, int]:
    """As many troops as the points pay for, as nearly in those shares as can be."""
    counts: Counter[str] = Counter()
    troops = war.state.troops
    while counts.total() < MOST_MODELS:
        able = [key for key in shares if troops[key].points <= points]
        if not able:
            break
        key = min(able, key=lambda key: (counts[key] + 0.5) / shares[key])
        counts[key] += 1
        points -= troops[key].points
    return dict(counts)


def _byname(war: War, faction: str, what: str, number: int) -> str:
    """For the nth of something hidden: a word that does not tell how many came before it."""
    cipher = war.state.realms[faction].cipher
    words = sorted(_BYNAMES, key=lambda word: SeededDice(cipher, f"{what}/{word}").below(2**30))
    lap, place = divmod(number - 1, len(words))
    return f"{words[place]} {lap + 1}" if lap else words[place]


def enlisted(war: War, faction: str, counts: Mapping[str, int], hidden: bool = False) -> Body:
    """New models. Each hero gets an id for life, which is a number unless he is to be hidden."""
    body = Body()
    for key, count in counts.items():
        troop = war.state.troops[key]
        if not troop.hero:
            body.warriors |= {key: count} if count else {}
            continue
        raised, title = war.state.realms[faction].heroes_raised, troop.name.partition(",")[0]
        for _ in range(count):
            tally = f"{title}, hidden" if hidden else title
            number = raised[tally] = raised.get(tally, 0) + 1
            mark = _byname(war, faction, title, number) if hidden else str(number)
            name = title if mark == "1" else f"{title} {'the ' * hidden}{mark}"
            id = f"{faction}-{slug(title)}-{slug(mark)}"
            body.heroes.append(Hero(id=id, name=name, troop=key))
    return body


def recount(war: War, force: Force) -> None:
    """After any change to its models."""
    keys = [*force.warriors, *(hero.troop for hero in force.heroes)]
    force.points = points_of(war, force)
    force.models = sum(force.warriors.values()) + len(force.heroes)
    force.move = min((war.state.troops[key].move for key in keys), default=0)


def add_to(body: Body, more: Body) -> None:
    body.warriors = dict(Counter(body.warriors) + Counter(more.warriors))
    body.heroes = [*body.heroes, *more.heroes]


def reinforce(war: War, force: Force, more: Body) -> None:
    add_to(force, more)
    recount(war, force)


def chosen(war: War, force: Force, warriors: Mapping[str, int], heroes: Sequence[str]) -> Body:
    """Some of a force's models, who are still in it."""
    for key, count in warriors.items():
        if count > (has := force.warriors.get(key, 0)):
            name = war.state.troops[key].name if key in war.state.troops else repr(key[:80])
            raise Illegal("Forces", f"{does(force.name, 'has')} {has} of {name}, not {count}.")
    if strangers := set(heroes) - {hero.id for hero in force.heroes}:
        raise Illegal("Forces", f"{does(force.name, 'has')} no hero {min(strangers)[:80]!r}.")
    counts = {key: count for key, count in warriors.items() if count}
    return Body(warriors=counts, heroes=[hero for hero in force.heroes if hero.id in heroes])


def take_from(war: War, force: Force, part: Body) -> None:
    gone = {hero.id for hero in part.heroes}
    force.warriors = dict(Counter(force.warriors) - Counter(part.warriors))
    force.heroes = [hero for hero in force.heroes if hero.id not in gone]
    recount(war, force)


def weakest(war: War, force: Force, points: int) -> Body:
    """The cheapest warriors, as near to so many points as can be. Heroes never waste away."""
    body = Body()
    for key in sorted(force.warriors, key=lambda key: war.state.troops[key].points):
        each = war.state.troops[key].points
        if (count := min(force.warriors[key], (2 * points + each) // (2 * each))) > 0:
            body.warriors[key] = count
            points -= count * each
    return body


def why_too_large(*bodies: Body) -> str | None:
    """Why these cannot be one force."""
    heroes = sum(len(body.heroes) for body in bodies)
    if heroes + sum(sum(body.warriors.values()) for body in bodies) > MOST_MODELS:
        return f"A force has at most {MOST_MODELS} models."
    if heroes > MOST_HEROES or len({key for body in bodies for key in body.warriors}) > MOST_KINDS:
        return f"A force has at most {MOST_HEROES} heroes and {MOST_KINDS} kinds of warrior."
    return None


def why_not_scouts(war: War, *bodies: Body) -> str | None:
    for body in bodies:
        for key in (*body.warriors, *(hero.troop for hero in body.heroes)):
            if war.state.troops[key].unit.profile not in war.tables.scouts:
                return f"{war.state.troops[key].name} cannot be in a scout unit."
    if (points := sum(points_of(war, body) for body in bodies)) > MOST_SCOUT_POINTS:
        return f"A scout unit has at most {MOST_SCOUT_POINTS} points, not {points}."
    return None


def next_title(war: War, faction: str, kind: ForceKind) -> tuple[str, str]:
    """Take the id for a new force, with the name that it has unless it is given one."""
    realm = war.state.realms[faction]
    if kind == "scouts":
        realm.scouts_raised += 1
        word = _byname(war, faction, kind, realm.scouts_raised)
        return f"{faction}-{slug(word)}", f"{word} Scouts of {war.called(faction)}"
    number = realm.forces_raised = realm.forces_raised + 1
    return f"{faction}-{number}", f"{kind.title()} {number} of {war.called(faction)}"


def raise_force(
    war: War, faction: str, kind: ForceKind, hex: Hex, body: Body, name: str | None = None
) -> Force:
    id, usual = next_title(war, faction, kind)
    force = Force(id=id, faction=faction, name=(name or usual)[:LONGEST_NAME], kind=kind, hex=hex)
    war.state.forces[force.id] = force
    reinforce(war, force, body)
    return force


def gather(war: War, faction: str, body: Body) -> Force:
    """Put models at the main base: in an army that is there, or else in a new one."""
    hex = war.mustering_hex(faction)
    for force in sorted(war.forces_of(faction), key=lambda force: -force.points):
        free = force.kind == "army" and force.hex == hex and not war.contact_of(force)
        if free and not why_too_large(force, body):
            reinforce(war, force, body)
            return force
    return raise_force(war, faction, "army", hex, body)


def described(war: War, body: Body) -> str:
    rows = [f"{count} {war.state.troops[key].name}" for key, count in body.warriors.items()]
    return listed([*(hero.name for hero in body.heroes), *rows]) or "nobody"
