"""A selector in words, as it is written: whoever it may match in any battle."""

from collections.abc import Iterator

from dagor.content.vocabulary import Selector
from dagor.games.sbg.text.wording import listed, titled
from dagor.web.handbook.plan import Plan, short_name

_RELATIVE = {"friend": "friendly", "enemy": "enemy"}
_ALIGNMENTS = ("good", "evil")
_RANKS = {"hero": ("hero", "heroes"), "warrior": ("Warrior", "Warriors")}


def either(phrases: list[str]) -> str:
    return " or ".join(filter(None, [", ".join(phrases[:-1]), *phrases[-1:]]))


def each_of_them(plan: Plan, who: Selector) -> str:
    """`each Evil Orc model with Shield`."""
    if len(heroes := heroes_named(plan, who)) > 1:
        return f"each of {listed(heroes)}"
    return lone_one(plan, who) or f"each {_phrase(plan, who, False)}"


def one_of_them(plan: Plan, who: Selector) -> str:
    named = either(heroes_named(plan, who))
    return named or lone_one(plan, who) or f"any {_phrase(plan, who, False)}"


def all_of_them(plan: Plan, who: Selector) -> str:
    """With no article, unless it is a `lone_one`."""
    return lone_one(plan, who) or _phrase(plan, who, True)


def heroes_named(plan: Plan, who: Selector) -> list[str]:
    """Empty unless it only names heroes, and there is just one of each."""
    if not who.profile or who != Selector(profile=who.profile):
        return []
    models = plan.models(who)
    names = list({short_name(each): each for each in models if each.troop.profile.tier})
    return names if len(names) == len(models) == len(who.profile) else []


def lone_one(plan: Plan, who: Selector) -> str:
    """Empty unless it is one model, however the numbers change."""
    if len(heroes := heroes_named(plan, who)) == 1:
        return heroes[0]
    if who.leader:
        rest = who.model_copy(update={"leader": False})
        if rest == Selector(side=who.side) and who.side not in (None, *_RELATIVE):
            return f"the leader of {_side_name(plan, who.side or '')}"
        return f"the leader of the {_phrase(plan, rest, True)}"
    return "itself" if who == Selector(itself=True) else ""


def _side_name(plan: Plan, side: str) -> str:
    if side in _ALIGNMENTS and all(each.id != side for each in plan.spec.sides):
        return side.title()
    return plan.side_named(side).name


def _phrase(plan: Plan, who: Selector, plural: bool) -> str:
    side = "" if who.side is None else _RELATIVE.get(who.side) or _side_name(plan, who.side)
    before = side.lower() in (*_RELATIVE.values(), *_ALIGNMENTS)
    keywords = list(dict.fromkeys([*who.keywords, *who.printed]))
    rank = next((word for word in keywords if word in _RANKS), "")
    profiles = either([plan.library.profiles.find(name).name for name in who.profile])
    words = [
        side * before,
        *(titled(word) for word in keywords if word != rank),
        either([titled(race) for race in who.race]),
        profiles,
        "" if profiles and not plural else _RANKS.get(rank, ("model", "models"))[plural],
        f"of {side}" if side and not before else "",
        ", ".join(_qualities(plan, who)),
    ]
    return " ".join(filter(None, words))


def _qualities(plan: Plan, who: Selector) -> Iterator[str]:
    library = plan.library
    if who.or_ability:
        yield f"(or whoever has {library.abilities.find(who.or_ability).name})"
    if who.group:
        yield f"in the group {either(who.group)}"
    having = [library.wargear.find(name).name for name in who.gear]
    having += [library.abilities.find(name).name for name in who.ability]
    if having := having + ["armour"] * who.armoured:
        yield f"with {listed(having)}"
    for given, words in (
        (who.same_faction, "of its own faction"),
        (who.same_race, "of its own race"),
        (who.same_group, "of its own group"),
        (who.itself, "that is itself"),
        (who.own_crew, "of its own crew"),
        (who.own_mount, "that is its own mount"),
    ):
        if given:
            yield words
    if who.but is not None:
        yield f"other than {one_of_them(plan, who.but)}"
