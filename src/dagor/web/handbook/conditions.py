"""Conditions, in words."""

from collections import Counter
from collections.abc import Iterator

from dagor.content.vocabulary import Amount, Bounds, Count, Near, Quota, Selector, Tally, When
from dagor.games.sbg.text.wording import heroic, listed
from dagor.web.handbook.phrases import area_in_words
from dagor.web.handbook.plan import Plan, short_name
from dagor.web.handbook.selectors import all_of_them, either, heroes_named, lone_one, one_of_them
from dagor.web.handbook.terms import terms

_MOST_KINDS_NAMED = 7
_NO_MOST = Bounds().at_most
_SUMS = {"deaths": "deaths among", "wounds-lost": "Wounds lost by", "fate-gone": "Fate lost by"}
_BROKEN = {"any": "a side", "friend": "its side", "enemy": "an enemy side"}


def condition_in_words(plan: Plan, when: When, it: str = "") -> str:
    """`it` is what to call the model that it is about. With none, it is judged as a turn ends."""
    return ", and ".join([*_of_a_model(plan, when, it), *_of_the_battle(plan, when, it)])


def tally_in_words(plan: Plan, tally: Tally) -> str:
    """`the number of Evil models that have fallen`."""
    those = all_of_them(plan, tally.who)
    if tally.status in _SUMS:
        return f"the number of {_SUMS[tally.status]} {those}{_proviso(plan, tally.each)}"
    return f"the number of {those} that {_verb(plan, tally, True)}"


def _those(plan: Plan, who: Selector) -> tuple[str, int]:
    """A phrase for some models, and how many they are."""
    models = [each for each in plan.models(who) if each.counts or who.profile]
    kinds = Counter(map(short_name, models))
    if 0 < len(kinds) == len(models) <= _MOST_KINDS_NAMED:
        return listed(list(kinds)), len(models)
    side, *others = [plan.spec.sides[at] for at in {each.side for each in models} or (0, 1)]
    if len(models) == side.models and not others:
        return f"{side.name}'s {len(models)} models", len(models)
    if others or who != Selector(side=who.side, keywords=who.keywords):
        return f"the {len(models)} {all_of_them(plan, who)}", len(models)
    words = " ".join(word.replace("-", " ") for word in who.keywords) or "model"
    plural = f"{words}{'es' if words.endswith('o') else 's'}"
    return f"{side.name}'s {len(models)} {plural}", len(models)


def _how_many(bounds: Bounds) -> str:
    if bounds.at_least == bounds.at_most:
        return f"exactly {bounds.at_least}"
    if bounds.at_most == _NO_MOST:
        return f"at least {bounds.at_least}"
    return (
        f"{bounds.at_least} to {bounds.at_most}" if bounds.at_least else f"at most {bounds.at_most}"
    )


def _what_share(quota: Quota) -> str:
    if not (quota.least_share or quota.most_share):
        return "none" if quota.at_most == 0 else _how_many(quota)
    least = quota.least_share or quota.at_least
    most = quota.most_share or (str(quota.at_most) if quota.at_most != _NO_MOST else "")
    bounds = [f"at least {least}"] * bool(least) + [f"at most {most}"] * bool(most)
    return " and ".join(bounds).replace("-", " ")


def _proviso(plan: Plan, each: When | None) -> str:
    words = condition_in_words(plan, each, "it") if each else ""
    return words and f" (counting one only if {words})"


def _verb(plan: Plan, tally: Tally, plural: bool) -> str:
    each = tally.each or When.model_validate({})
    area = (each.not_ or each).in_
    place = {"not": {"in": area}} if each.not_ else {"in": area}
    if area and tally.status in ("on-table", "alive") and each == When.model_validate(place):
        return f"{'are' if plural else 'is'} {'not ' * bool(each.not_)}{area_in_words(plan, area)}"
    return terms().statuses[tally.status][plural] + _proviso(plan, each)


def _count_in_general(plan: Plan, count: Count) -> str:
    if count.status in _SUMS:
        return f"{tally_in_words(plan, count)} is {_what_share(count)}"
    lone, share = lone_one(plan, count.who), _what_share(count)
    if lone and share in ("at least 1", "exactly 1"):
        return f"{lone} {_verb(plan, count, False)}"
    if lone and share == "none":
        return f"it is not so that {lone} {_verb(plan, count, False)}"
    those = lone or listed(heroes_named(plan, count.who)) or f"the {all_of_them(plan, count.who)}"
    return f"{share} of {those} {_verb(plan, count, not share.endswith(' 1'))}"


def _count(plan: Plan, count: Count) -> str:
    those, total = _those(plan, count.who)
    count = count.of(total)
    if count.each is not None and count.each.party is not None and count.at_least == 1:
        side = plan.spec.sides[plan.models(count.who)[0].side].name
        return f"the {count.each.party.title()} of {side} {terms().statuses[count.status][0]}"
    if count.each is not None and count.each.bears is not None and count.status == "exited":
        return f"one of {those} has left with {short_name(plan.models(count.each.bears)[0])}"
    if count.status == "deaths":
        return f"there have been {_how_many(count)} deaths among {those}"
    pair = total == 2 and " and " in those
    if pair and count.at_most == 0:
        return f"neither {those.replace(' and ', ' nor ')} {_verb(plan, count, False)}"
    if pair and count.at_least == 1 < count.at_most:
        return f"{those.replace(' and ', ' or ')} {_verb(plan, count, False)}"
    if count.at_most == 0:
        return f"none of {those} {_verb(plan, count, False)}"
    if count.at_least == total:
        whole = {1: "", 2: "both " if pair else "both of "}.get(total, "all of ")
        return f"{whole}{those} {_verb(plan, count, total > 1)}"
    single = 1 in (count.at_most, count.at_least)
    return f"{_how_many(count)} of {those} {_verb(plan, count, not single)}"


def _amount(plan: Plan, amount: Amount) -> str:
    if amount.count is not None:
        return tally_in_words(plan, amount.count)
    parts = "; ".join(condition_in_words(plan, part) for part in amount.holding or [])
    return f"the number of these that are so ({parts})"


def _more(plan: Plan, of: Amount, than: Amount) -> str:
    mine, theirs = of.count, than.count
    alike = mine and theirs and (mine.status, mine.each) == (theirs.status, theirs.each)
    if mine and theirs and alike and mine.status not in _SUMS:
        ours, others = (
            all_of_them(plan, each.who) if plan.in_general else f"of {_those(plan, each.who)[0]}"
            for each in (mine, theirs)
        )
        return f"more {ours} than {others} {_verb(plan, mine, True)}"
    if of.holding and than.holding and not plan.in_general:
        return "it holds more objectives"
    return f"{_amount(plan, of)} is greater than {_amount(plan, than)}"


def _turn(turn: Bounds, as_it_ends: bool) -> str:
    least, most = turn.at_least, turn.at_most
    if most == _NO_MOST:
        return f"turn {least} has been played" if as_it_ends else f"it is turn {least} or later"
    if least == most:
        return f"it is turn {least}"
    return f"the turn is from {least} to {most}" if least else f"it is turn {most} or earlier"


def _of_the_battle(plan: Plan, when: When, it: str) -> Iterator[str]:
    if when.turn is not None:
        yield _turn(when.turn, not it)
    if when.reduced is not None:
        yield f"a side is down to {when.reduced.replace('-', ' ')} of its models"
    if when.broken is not None:
        yield f"{_BROKEN.get(when.broken) or plan.side_named(when.broken).name} is Broken"
    if when.priority_tied:
        yield "the roll for Priority was tied"
    if when.destroyed is not None:
        searched = any(rule.twist and rule.twist.search for rule in plan.spec.special_rules)
        marked = sum(bool(piece.objective) for piece in plan.spec.board.terrain)
        number = _how_many(when.destroyed.of(len(plan.spec.objectives) + marked))
        number = f"{_what_share(when.destroyed)} of the" if plan.in_general else number
        verb = "is" if number.endswith(" 1 of the") else "are"
        yield f"{number} objectives {verb} {'searched' if searched else 'destroyed'}"
    if when.burning is not None:
        yield f"{_how_many(when.burning)} objectives are alight"
    if when.count is not None:
        yield (_count_in_general if plan.in_general or it else _count)(plan, when.count)
    if when.more is not None:
        yield _more(plan, when.more.of, when.more.than)
    for milestone in plan.spec.milestones:
        if milestone.id == when.reached:
            yield f"“{milestone.name}” has been reached" if plan.in_general else milestone.name
    yield from (condition_in_words(plan, part, it) for part in when.all)
    if when.any:
        yield f"either {' or '.join(condition_in_words(plan, part, it) for part in when.any)}"
    state = when.not_.state if when.not_ else None
    if state and when.not_ == When.model_validate({"state": state}):
        yield f"{it} {_denied(terms().states[state])}"
    elif when.not_ is not None:
        yield f"it is not so that {condition_in_words(plan, when.not_, it)}"


def _denied(state: str) -> str:
    verb, _, rest = state.partition(" ")
    if verb == "is" or (verb == "has" and not rest.startswith(("a ", "its "))):
        return f"{verb} not {rest}"
    return f"does not {'have' if verb == 'has' else verb.removesuffix('s')} {rest}"


def _near(plan: Plan, near: Near) -> str:
    those = one_of_them(plan, near.who)
    if near.at_least > 1:
        those = f"at least {near.at_least} {all_of_them(plan, near.who)}"
    if near.fallen or near.at_home:
        those = f"where {those} {'first stood' if near.at_home else 'fell'}"
    reach = f'within {near.within:g}" of' if near.within else "touching"
    verb = "ended the Move phase" if near.after_moving else "is"
    return f"{verb} {reach} {those}{_proviso(plan, near.each)}"


def _of_a_model(plan: Plan, when: When, it: str) -> Iterator[str]:
    for who, subject, verb in (
        (when.is_, it, "is"),
        (when.bears, it, "carries"),
        (when.sees, it, "sees"),
        (when.slew, it, "has slain"),
        (when.fewer_kills_than, it, "has fewer kills than"),
        (when.target, "its target", "is"),
        (when.target_slew, "its target", "has slain"),
    ):
        if who is not None:
            yield f"{subject} {verb} {one_of_them(plan, who)}"
    for subject, state, near in (
        (it, when.state, when.near),
        ("its target", when.target_state, when.target_near),
    ):
        if state is not None:
            yield f"{subject} {terms().states[state]}"
        if near is not None:
            yield f"{subject} {_near(plan, near)}"
    for store, left in (("Wounds", when.wounds), ("Might", when.might), ("Will", when.will)):
        if left is not None:
            yield f"{it} has {_how_many(left)} {store} left"
    for subject, part in (("its target", when.of_target), ("its mount", when.of_mount)):
        if part is not None:
            yield condition_in_words(plan, part, subject) or f"it has {subject}"
    if when.in_ is not None:
        yield f"{it} is {area_in_words(plan, when.in_)}"
    if when.marked is not None:
        yield f"{it} is marked {when.marked}"
    if when.party is not None:
        yield f"{it} is of the party {when.party}"
    if when.declared is not None:
        yield f"{it} has declared {heroic(when.declared)}"
    if when.short_of is not None:
        yield f"{it} has lost some {when.short_of.title()}"
    if when.on_terrain is not None:
        yield f"{it} is in or against {either([k.replace('-', ' ') for k in when.on_terrain])}"
    if when.target_within is not None:
        yield f'its target is within {when.target_within:g}"'
