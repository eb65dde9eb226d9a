"""Tactical points, spent one at a time on the map or beside it."""

from __future__ import annotations

from collections.abc import Iterator
from copy import deepcopy
from functools import partial
from typing import Any

from dagor.campaigns.campaign import Json
from dagor.campaigns.world.movement import paths
from dagor.campaigns.world.orders import MOST_MILITIA_POINTS, TACTICAL_POINTS, Militia, Tactics
from dagor.campaigns.world.scouting import nearest, sender
from dagor.campaigns.world.tactics import choices
from dagor.campaigns.world.view import View
from dagor.games.sbg.text.wording import listed
from dagor.web.campaigns.world.options import Option, WorldDesk
from dagor.web.campaigns.world.wording import spending


class Schemer:
    """Each option is the draft with one more point spent, or one use changed or struck out."""

    def __init__(self, desk: WorldDesk, view: View) -> None:
        self.desk, self.view, self.realm = desk, view, view.realm
        self.order: Tactics = desk.parsed(desk.draft)
        self._fields = self.order.model_dump()
        self._offered = choices(view)

    def _redraft(self, changes: Json) -> None:
        self.desk.redraft(Tactics.model_validate(self._fields | changes), lists_too=True)

    def _option(self, key: str, label: str, note: str, changes: Json, **where: Any) -> Option:
        return Option(key, label, partial(self._redraft, changes), note=note, **where)

    def _one_more(self, field: str, **like: object) -> Json:
        """A point added to the militia or scouts that are like this, or new ones."""
        some = deepcopy(self._fields[field])
        for each in some:
            if like.items() <= each.items():
                each["points"] += 1
                return {field: some}
        return {field: [*some, like]}

    def _with(self, field: str, value: object) -> Json:
        return {field: [*self._fields[field], value]}

    def strikings(self) -> Iterator[Option]:
        for (field, at), words in spending(self.view, self.order):
            left = deepcopy(self._fields[field])
            if at is not None:
                del left[at]
            yield self._option(
                f"strike:{field}:{at}", words, "", {field: 0 if at is None else left}
            )

    def options(self) -> Iterator[Option]:
        yield from self._senders()
        if self.order.cost < TACTICAL_POINTS:
            yield from (*self._for_regions(), *self._for_armies(), *self._treaties())
            yield from self._others()

    def _senders(self) -> Iterator[Option]:
        """Between armies that are equally near to the one scouted. The choice costs nothing."""
        realm, me = self.realm, self.view.me
        for at, scouts in enumerate(self.order.scouts):
            target = realm.camp(scouts.faction, scouts.number)
            for camp in nearest(realm, me, target) if target else ():
                if target and camp is not sender(realm, me, target, scouts):
                    changed = deepcopy(self._fields["scouts"])
                    changed[at]["sent_by"] = camp.number
                    title = realm.title_of(target.faction, target.number)
                    yield self._option(
                        f"sender:{target.key}:{camp.number}",
                        f"Scout {title} from army {camp.number} instead",
                        "It is as near, and this costs no point. A scout who is caught may give "
                        "away the points of the army that sent him.",
                        {"scouts": changed},
                    )

    def _for_regions(self) -> Iterator[Option]:
        realm, order = self.realm, self.order
        spent = {each.region: each.points for each in order.militia}
        for region in self._offered.militia:
            if spent.get(region, 0) < MOST_MILITIA_POINTS:
                label = "Raise more militia" if region in spent else "Raise militia"
                worth = realm.value(region, region in order.upgrades)
                note = f"{worth} points of troops, hidden here until movement is over."
                more = self._one_more("militia", region=region)
                yield self._option(f"militia:{region}", label, note, more, region=region)
            if region in self._offered.upgrades and region not in order.upgrades:
                note = f"From {realm.value(region)} to {realm.value(region, 1)} a turn, for good."
                more = self._with("upgrades", region)
                yield self._option(f"upgrade:{region}", "Upgrade", note, more, region=region)
        for camp in self._offered.scouts:
            sent = any((s.faction, s.number) == (camp.faction, camp.number) for s in order.scouts)
            title = realm.title_of(camp.faction, camp.number)
            yield self._option(
                f"scout:{camp.key}",
                f"{'More scouts for' if sent else 'Scout'} {title}",
                "+1 to the roll." if sent else "A 4 shows its points, and a 6 its list.",
                self._one_more("scouts", faction=camp.faction, number=camp.number),
                region=camp.region,
                look="hostile",
            )

    def _for_armies(self) -> Iterator[Option]:
        """At the army's own region, and at each place that it would be bought for."""
        realm, order, me = self.realm, self.order, self.view.me
        for camp in realm.camps_of(me):
            number, afloat = camp.number, paths(realm, camp, boats=True)
            if number in self._offered.boats and number not in order.boats:
                across = [each for each in afloat if each not in paths(realm, camp, boats=False)]
                note = f"To reach {listed([*map(realm.place, across)])}." if across else ""
                for region in (camp.region, *across):
                    yield self._option(
                        f"boats:{number}:{region}",
                        f"Boats for army {number}",
                        note or "It can already reach all that lies across the water.",
                        self._with("boats", number),
                        region=region,
                        look="",
                    )
            walls = [
                each
                for each in (camp.region, *afloat)
                if realm.is_fortress(each) and not realm.are_friends(me, realm.owner(each) or me)
            ]
            for region in dict.fromkeys([camp.region, *walls] if walls else []):
                for engines in ("ladders", "towers") if number not in order.siege else ():
                    yield self._option(
                        f"siege:{number}:{engines}:{region}",
                        f"A ram and {engines} for army {number}",
                        f"To storm {listed([*map(realm.place, walls)])} this turn.",
                        {"siege": order.siege | {number: engines}},
                        region=region,
                        look="hostile" if region in walls else "",
                    )

    def _treaties(self) -> Iterator[Option]:
        realm, order, secrets = self.realm, self.order, self.view.secrets
        for faction in (each for each in self._offered.ally if each not in order.ally):
            note = "You have offered it." if faction in secrets.courting else ""
            note = "They have offered it." if faction in secrets.courted_by else note
            label = f"Ally with {realm.name_of(faction)}"
            yield self._option(f"ally:{faction}", label, note, self._with("ally", faction))
        for faction in self._offered.break_with:
            if (paid := order.break_with.get(faction, 0)) < 2:
                name = realm.name_of(faction)
                label = f"Fight {name} at once" if paid else f"Break with {name}"
                more = {"break_with": order.break_with | {faction: paid + 1}}
                yield self._option(f"break:{faction}", label, "", more)

    def _others(self) -> Iterator[Option]:
        more = {"influence": self.order.influence + 1}
        yield self._option("influence", "Buy influence", "To move earlier this turn.", more)
        for hero in (each for each in self._offered.recall if each not in self.order.recall):
            label = f"Recall {self.view.library.profiles.find(hero).name}"
            note = "To be bought again next turn."
            yield self._option(f"recall:{hero}", label, note, self._with("recall", hero))


def all_on_militia(view: View) -> Tactics:
    """In the richest regions that an enemy army could enter, and then in the richest."""
    realm = view.realm
    foes = [camp for camp in realm.lands.camps if realm.are_foes(view.me, camp.faction)]
    exposed = {region for camp in foes for region in paths(realm, camp, boats=True)}
    regions = sorted(realm.regions_of(view.me), key=lambda r: (r not in exposed, -realm.value(r)))
    shares = MOST_MILITIA_POINTS, TACTICAL_POINTS - MOST_MILITIA_POINTS
    militia = [Militia(region=r, points=n) for r, n in zip(regions, shares, strict=False)]
    return Tactics.model_validate({"militia": militia})
