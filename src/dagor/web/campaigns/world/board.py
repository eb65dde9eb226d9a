"""What the world campaign's templates show, from one desk's view."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from dagor.campaigns.soldiers import points_of
from dagor.campaigns.world.drawing import centres_of
from dagor.campaigns.world.orders import TACTICAL_POINTS, Purchase
from dagor.campaigns.world.realm import Realm, capitalised
from dagor.campaigns.world.recruiting import bill_of
from dagor.campaigns.world.state import ARMIES, Camp
from dagor.campaigns.world.view import View
from dagor.games.sbg.text.wording import listed
from dagor.web.campaigns.world import options, overlay
from dagor.web.campaigns.world.options import Option, WorldDesk
from dagor.web.campaigns.world.scheming import Schemer
from dagor.web.campaigns.world.wording import in_words, roll_call

_CROSSINGS = {
    "land": "By land",
    "bridge": "By a bridge",
    "river": "Over a river",
    "sea": "By sea",
    "mountains": "Barred by mountains",
    "lake": "Barred by a lake",
}
_MAKERS = {
    "placement": options.sites,
    "capital": options.sites,
    "purchase": options.courtships,
    "retreat": options.retreating,
}


@dataclass
class Force:
    """An army, as far as the viewer knows it."""

    title: str
    region: str
    place: str
    known: str
    lines: list[str]
    number: int = 0
    """For one of the viewer's own."""


class Board:
    def __init__(self, desk: WorldDesk) -> None:
        self.desk, self.campaign = desk, desk.campaign
        self.view: View = desk.view
        self.realm: Realm = self.view.realm
        self.world = self.realm.world
        self.topic = self.view.topic if desk.is_drafting else None
        self.region = next((each for each in self.world.regions if each.id == desk.at), None)

    @cached_property
    def schemer(self) -> Schemer | None:
        return Schemer(self.desk, self.view) if self.topic == "tactics" else None

    @cached_property
    def options(self) -> list[Option]:
        if self.schemer:
            return list(self.schemer.options())
        if self.topic in _MAKERS:
            return list(_MAKERS[self.topic](self.desk, self.view))
        return list(options.marches(self.desk, self.view)) if self.desk.commands else []

    @cached_property
    def strikings(self) -> list[Option]:
        return list(self.schemer.strikings()) if self.schemer else []

    @property
    def here(self) -> list[Option]:
        return [each for each in self.options if self.region and each.region == self.region.id]

    @property
    def anywhere(self) -> list[Option]:
        return [each for each in self.options if each.region]

    @property
    def elsewhere(self) -> list[Option]:
        """What belongs to no place, and is not among the `treaties` or the `senders`."""
        placed = (*self.treaties, *self.senders)
        return [o for o in self.options if not o.region and o not in placed]

    @cached_property
    def senders(self) -> list[Option]:
        """They change a point that is already spent, so they are shown with it."""
        return [o for o in self.options if o.id.startswith("sender:")]

    @cached_property
    def treaties(self) -> list[Option]:
        folded = ("ally:", "break:")
        return [
            o
            for o in self.options
            if o.id == "influence" or (o.id.startswith(folded) and not o.note)
        ]

    @property
    def points_left(self) -> int:
        return TACTICAL_POINTS - (self.schemer.order.cost if self.schemer else 0)

    @cached_property
    def mover(self) -> Force | None:
        """The army whose move is being chosen."""
        view = self.view
        number = view.marching if self.topic else options.army_to_plan(self.desk, view)
        camp = self.realm.camp(view.me, number) if number else None
        return self.force(camp) if camp else None

    @property
    def plans(self) -> Iterator[str]:
        for number, plan in self.view.secrets.plans.items():
            deed = f"march to {self.realm.place(plan.path[-1])}" if plan.path else "stay"
            yield f"Army {number} will {deed}."

    @cached_property
    def purchase(self) -> Purchase:
        return options.purchase_in_hand(self.desk, self.view)

    @property
    def drafted(self) -> list[str]:
        return in_words(self.view, self.purchase) if self.desk.draft else []

    @cached_property
    def recruits(self) -> list[dict[str, Any]]:
        """Each army as the draft would leave it."""
        view, bill = self.view, bill_of(self.view, self.purchase)
        capital = self.realm.lands.capitals.get(view.me, "")
        return [
            {
                "number": number,
                "region": region,
                "place": self.realm.place(region),
                "points": points_of(bill.soldiers[number]),
                "models": len(bill.soldiers[number]),
            }
            for number in ARMIES
            for camp in [self.realm.camp(view.me, number)]
            if (region := camp.region if camp else capital)
        ]

    def force(self, camp: Camp) -> Force:
        view, who = self.view, (camp.faction, camp.number)
        title, place = capitalised(self.realm.title_of(*who)), self.realm.place(camp.region)
        kit = [" With boats."] * camp.boats + [f" With a ram and {camp.siege}."] * bool(camp.siege)
        force = Force(title, camp.region, place, "".join(kit), [])
        if camp.faction == view.faction:
            models, host = len(view.soldiers[camp.number]), view.secrets.hosts.get(camp.number)
            force.known = f"{view.points(camp.number)} points, {models} models.{force.known}"
            force.lines, force.number = roll_call(view.army(camp.number), view.library), camp.number
            for find in host.finds if host else ():
                force.lines.append(f"{view.library.profiles.find(find.hero).name} has {find.item}")
        for seen in (s for s in view.secrets.sightings if (s.faction, s.number) == who):
            led = f", led by {seen.general}" if seen.general else ""
            force.known = f"{seen.points} points in turn {seen.turn}{led}.{force.known}"
            force.lines = roll_call(seen.army, view.library) if seen.army else []
        return force

    @property
    def own_forces(self) -> list[Force]:
        return [self.force(camp) for camp in self.realm.camps_of(self.view.faction or "")]

    @property
    def sighted(self) -> list[Force]:
        camps = (self.realm.camp(each.faction, each.number) for each in self.view.secrets.sightings)
        return [self.force(camp) for camp in camps if camp]

    @property
    def place(self) -> dict[str, Any]:
        """The picked region."""
        assert self.region is not None
        realm, region, library = self.realm, self.region.id, self.view.library
        owner, borders = realm.owner(region), self.world.borders_of(region)
        militia = self.view.secrets.militia.get(region)
        homes = self.world.homes.get(region, [])
        return {
            "tier": realm.tier(region),
            "value": realm.value(region),
            "owner": owner and realm.name_of(owner),
            "forces": [self.force(camp) for camp in realm.camps_in(region)],
            "militia": roll_call(militia, library) if militia else [],
            "troops": [(library.profiles.get(t) or library.wargear.find(t)).name for t in homes],
            "borders": [
                (words, [self.world.region(each) for each in borders if borders[each] == crossing])
                for crossing, words in _CROSSINGS.items()
                if crossing in borders.values()
            ],
        }

    @property
    def standings(self) -> list[dict[str, Any]]:
        realm, lands = self.realm, self.realm.lands
        return [
            {
                "faction": self.world.faction(each),
                "moves": lands.order.index(each) + 1 if each in lands.order else None,
                "regions": len(realm.regions_of(each)),
                "value": realm.faction_value(each),
                "allies": listed([*map(realm.name_of, allies)]) if allies else "",
                "out": each in lands.eliminated,
            }
            for each in sorted(realm.setting.factions, key=realm.faction_value, reverse=True)
            for allies in [realm.allies_of(each)]
        ]

    @property
    def dead(self) -> list[str]:
        profiles = self.view.library.profiles
        return [f"{profiles.find(hero).name} {how}." for hero, how in self.realm.lands.dead.items()]

    @property
    def income(self) -> int:
        return self.realm.faction_value(self.view.me)

    @property
    def cap(self) -> int | None:
        return self.realm.cap(self.view.me)

    def position(self) -> str:
        realm, me = self.realm, self.view.me
        rank = 1 + sum(realm.faction_value(each) > self.income for each in realm.living)
        allies = [*map(realm.name_of, realm.allies_of(me))]
        armies = [f"army {each.number} is in {each.place}" for each in self.own_forces]
        return (
            f"You hold {len(realm.regions_of(me))} regions worth {self.income} a turn, number "
            f"{rank} of {len(realm.living)}, and have {self.view.treasury} points saved. "
            f"{capitalised(listed(armies)) if armies else 'You have no army'}."
        ) + (f" You are allied with {listed(allies)}." if allies else "")

    def _focus(self) -> list[tuple[float, float]]:
        """An army's reach while it moves, and otherwise the faction's lands and armies."""
        realm, me = self.realm, self.view.faction
        if me is None:
            return []
        regions = [*realm.regions_of(me), *(camp.region for camp in realm.camps_of(me))]
        if self.topic == "march" and self.mover:
            regions = [self.mover.region, *(each.region for each in self.anywhere)]
        else:
            regions += [each.region for each in self.anywhere]
        centres = centres_of(self.world)
        return [centres[each] for each in sorted(set(regions))]

    def context(self) -> dict[str, Any]:
        desk, view = self.desk, self.view
        order = self.schemer.order if self.schemer else desk.sealed
        picked = self.region.id if self.region else ""
        mover = self.mover.region if self.topic == "march" and self.mover else ""
        return {
            "board": self,
            "marks": overlay.drawn(view, self.campaign.marks(), self.options, order, picked, mover),
            "focus": self._focus(),
            "on_the_map": self.topic in ("placement", "capital", "tactics", "march", "retreat"),
            "adoptable": self.topic in ("purchase", "tactics"),
            "meanwhile": bool(self.options),
            "position": self.position if view.faction else "",
        }
