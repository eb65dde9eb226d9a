"""What an army costs, and how that is made up. Every page and export shows this one bill."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from dagor.armies.army import STORES, Army, Unit, Warband
from dagor.armies.recruiting import recruiting_of
from dagor.armies.terms import OPEN, Terms
from dagor.content.library import Library
from dagor.content.schema import Profile, Wargear


@dataclass(frozen=True)
class Charge:
    name: str
    points: int


@dataclass(frozen=True)
class Line:
    """One row of an army. `profile` is None, and costs nothing, if no pack has it."""

    unit: Unit
    profile: Profile | None
    name: str
    base: int
    extras: tuple[Charge, ...]
    crew: tuple[Line, ...]
    options: tuple[Wargear, ...] = ()
    """Those that the packs have, each once."""
    included: tuple[Line, ...] = ()
    """Who comes with each one, at no further cost."""

    @property
    def each(self) -> int:
        """The cost of one model, without any crew."""
        return self.base + sum(charge.points for charge in self.extras)

    @property
    def own_points(self) -> int:
        return self.unit.count * self.each

    @property
    def points(self) -> int:
        return self.own_points + self.unit.count * sum(line.points for line in self.crew)

    @property
    def models(self) -> int:
        others = sum(line.models for line in (*self.crew, *self.included))
        return self.unit.count * (1 + others) if self.profile else 0

    @property
    def working(self) -> str:
        """How one model's cost is made up: `7 + Shield 1 + Spear 1`."""
        return " + ".join([str(self.base), *(f"{c.name} {c.points}" for c in self.extras)])


@dataclass(frozen=True)
class WarbandBill:
    warband: Warband
    hero: Line | None
    followers: tuple[Line, ...]

    @property
    def lines(self) -> tuple[Line, ...]:
        return (self.hero, *self.followers) if self.hero else self.followers

    @property
    def points(self) -> int:
        return sum(line.points for line in self.lines)

    @property
    def models(self) -> int:
        return sum(line.models for line in self.lines)


@dataclass(frozen=True)
class Bill:
    warbands: tuple[WarbandBill, ...]

    @property
    def points(self) -> int:
        return sum(warband.points for warband in self.warbands)

    @property
    def models(self) -> int:
        return sum(warband.models for warband in self.warbands)

    def lines(self) -> Iterator[Line]:
        for warband in self.warbands:
            for line in warband.lines:
                yield line
                yield from line.crew


def cost_of(army: Army, library: Library, terms: Terms = OPEN) -> Bill:
    """Prices whatever it can, even in an army that is illegal or names what no pack has."""
    return Bill(
        tuple(
            WarbandBill(
                warband,
                line_of(warband.hero, library, terms) if warband.hero else None,
                tuple(line_of(unit, library, terms) for unit in warband.followers),
            )
            for warband in army.warbands
        )
    )


def offers_of(profile: Profile, library: Library, terms: Terms = OPEN) -> dict[str, int]:
    """The price of each option that a profile may take."""
    special = {item: cost for (who, item), cost in terms.option_prices.items() if who == profile.id}
    offers = profile.options | special
    return {item.id: cost for name, cost in offers.items() if (item := library.wargear.get(name))}


def price_of(profile: Profile, library: Library, terms: Terms = OPEN) -> int:
    together = recruiting_of(library).rules_of(profile).points
    return terms.prices.get(profile.id, profile.points if together is None else together)


def line_of(unit: Unit, library: Library, terms: Terms = OPEN) -> Line:
    profile = library.profiles.get(unit.profile)
    crew = tuple(line_of(each, library, terms) for each in unit.crew)
    if profile is None:
        return Line(unit, None, unit.profile, 0, (), crew)
    rules, offers = recruiting_of(library).rules_of(profile), offers_of(profile, library, terms)
    items = {item.id: item for name in unit.options if (item := library.wargear.get(name))}
    options = sorted(items.values(), key=lambda item: item.name)
    extras = [Charge(item.name, offers.get(item.id, 0)) for item in options]
    for store in STORES:
        more = (getattr(unit, store) or 0) - getattr(profile, store)
        if more > 0:
            price = rules.extras[store].points if store in rules.extras else 0
            extras.append(Charge(f"{more} extra {store.title()}", more * price))
    gear = tuple(item for name in rules.their_gear if (item := library.wargear.get(name)))
    included = tuple(
        Line(Unit(count=left, profile=other.id), other, other.name, 0, (), (), gear)
        for name, count in rules.comes_with.items()
        if (other := library.profiles.get(name)) and not crew
        if (left := count - unit.lost.count(name)) > 0
    )
    base = price_of(profile, library, terms)
    lost = [item.name.lower() for name in unit.without if (item := library.wargear.get(name))]
    gone = [name for name in unit.lost if all(line.unit.profile != name for line in included)]
    lost += [other.name for name in dict.fromkeys(gone) if (other := library.profiles.get(name))]
    title = f"{profile.name} (no {' or '.join(lost)})" if lost else profile.name
    return Line(unit, profile, title, base, tuple(extras), crew, tuple(options), included)
