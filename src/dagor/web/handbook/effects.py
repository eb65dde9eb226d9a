"""A scenario's rules and twists, in words."""

import re

from dagor.content.procedures import TwistSpec
from dagor.content.schema import SpecialRule
from dagor.content.vocabulary import Effect, Rule, Schema, Selector
from dagor.web.handbook.conditions import condition_in_words
from dagor.web.handbook.phrases import area_in_words
from dagor.web.handbook.plan import Plan
from dagor.web.handbook.selectors import each_of_them
from dagor.web.handbook.terms import terms


def sentence(words: str) -> str:
    return f"{words[:1].upper()}{words[1:]}."


def special_rule_in_words(plan: Plan, special: SpecialRule) -> str:
    twist = [twist_in_words(plan, special.twist)] if special.twist else []
    return " ".join([*(rule_in_words(plan, rule) for rule in special.rules), *twist])


def rule_in_words(plan: Plan, rule: Rule) -> str:
    """`Each Evil model has +1 to Courage, while it is turn 5 or later.`"""
    if rule.effect.priority is not None:
        words = f"{plan.side_named(rule.effect.priority).name} has Priority without a roll"
    else:
        words = f"{each_of_them(plan, rule.who or Selector())} {_effect(plan, rule.effect)}"
    condition = condition_in_words(plan, rule.when, "it") if rule.when else ""
    return sentence(f"{words}, while {condition}" if condition else words)


def _effect(plan: Plan, effect: Effect) -> str:
    known = terms()
    if effect.add is not None:
        return f"has {effect.amount:+} to {known.characteristics[effect.add]}"
    if effect.bonus is not None:
        return f"has {effect.amount:+} on rolls {known.rolls[effect.bonus]}"
    if effect.reroll is not None:
        dice = "1s" if effect.dice == "ones" else "failed rolls"
        return f"re-rolls {dice} {known.rolls[effect.reroll]}"
    if effect.grant is not None:
        (trait,) = [some[effect.grant] for some in known.traits.values() if effect.grant in some]
        words = re.sub(r"\bN\b", str(effect.amount), trait[0].lower() + trait[1:])
        return words if effect.amount > 0 else "gains nothing, since the number is below 1"
    if (back := effect.return_) is not None:
        where = area_in_words(plan, back.by) if back.by else "where it first deployed"
        roll = f" on {back.roll}+" * (back.roll > 1)
        return f"that is slain comes back{roll} after its side has moved, {where}"
    if effect.exit is not None:
        return f"may leave the board {area_in_words(plan, effect.exit)}"
    assert effect.confine is not None
    return f"must stay {area_in_words(plan, effect.confine)}"


def twist_in_words(plan: Plan, twist: TwistSpec) -> str:
    ((kind, given),) = [(kind, given) for kind, given in twist if given is not None]
    keys = dict(given) if isinstance(given, Schema) else {"amount": given}
    keys |= {key: f"{value:g}" for key, value in keys.items() if isinstance(value, float)}
    if "side" in keys:
        keys["side"] = plan.side_named(keys["side"]).name
    if "area" in keys:
        keys["area"] = area_in_words(plan, keys["area"])
    return terms().twists[kind].format(**keys)
