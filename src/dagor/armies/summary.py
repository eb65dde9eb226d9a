"""An army's headline figures in words, the same on every page and export."""

from __future__ import annotations

from dagor.armies.assessment import Assessment, Band
from dagor.armies.costs import Line
from dagor.armies.recruiting import TIER_NAMES

BONUSES = "Army bonuses are not enforced in battle."


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def points_in_words(army: Assessment) -> str:
    if army.budget is None:
        return counted(army.bill.points, "point")
    return f"{army.bill.points} of {counted(army.budget, 'point')}"


def facts_of(army: Assessment) -> list[tuple[str, str]]:
    """Each figure with its label. An army with no models has none."""
    if not army.bill.models:
        return []
    named, several = army.recruiting.list_name, len(army.factions) > 1
    bows = [
        f"{each.carried} (limit {each.most})" + (f" in {named(each.faction)}" if several else "")
        for each in army.bows
        if each.among and "bows" not in army.terms.waived
    ]
    losses = "casualty" if army.break_point == 1 else "casualties"
    facts = {
        "Lists" if several else "List": ", ".join(map(named, army.factions)),
        "Allies": (army.alliance or "").title(),
        "Leader": army.leader.hero.name if army.leader and army.leader.hero else "",
        "Models": str(army.bill.models),
        "Broken at": f"{army.break_point} {losses}",
        "Bows": "; ".join(bows),
    }
    return [(label, value) for label, value in facts.items() if value]


def room_in_words(army: Assessment, band: Band) -> str:
    taken, places = army.places_taken(band), army.places(band)
    if places is None:
        return counted(band.bill.models, "model")
    return f"{taken} of {counted(places, 'follower')}" if places or taken else "No followers"


def rank_of(army: Assessment, line: Line) -> str:
    if line.profile is None:
        return "Missing"
    tier = army.recruiting.tier_of(line.profile)
    return (
        "Hero" if tier not in (None, "independent") and army.edition == 2012 else TIER_NAMES[tier]
    )


def included_in_words(line: Line) -> str:
    """`With 2 x Herald`, or nothing."""
    times = "\N{MULTIPLICATION SIGN}"
    names = [
        f"{o.unit.count} {times} {o.name}" if o.unit.count > 1 else o.name for o in line.included
    ]
    return f"With {', '.join(names)}" if names else ""
