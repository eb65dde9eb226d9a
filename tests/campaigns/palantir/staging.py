"""A plain map with small factions on it, and a campaign there that a test steers."""

from functools import cache

import pytest

from dagor.armies.army import Unit
from dagor.campaigns.palantir import troops
from dagor.campaigns.palantir.campaign import PalantirCampaign
from dagor.campaigns.palantir.hexmap import HexMap
from dagor.campaigns.palantir.setting import usual_setting
from dagor.core.dice import Dice
from dagor.core.errors import Illegal
from dagor.core.game import is_visible

ARTHEDAIN, CARDOLAN, ELVES, DWARVES = "arthedain", "cardolan", "elves", "dwarves"
ANGMAR, BUHRDUR, GRAM = "angmar", "buhrdur", "mount-gram"
MAN, RANGER, CAPTAIN = "warrior-of-arnor", "ranger-of-arnor", "captain-of-arnor"  # 8, 8 and 55
ORC, WARG, GOBLIN = "angmar-orc-warrior", "wild-warg", "moria-goblin-warrior"  # 5, 7 and 4
ORC_CAPTAIN, SEER, DWARF = "angmar-orc-captain", "malbeth-the-seer", "dwarf-warrior"  # 40, 70, 8
HOMES = {
    ARTHEDAIN: "B10",
    CARDOLAN: "B20",
    ELVES: "B1",
    DWARVES: "K20",
    ANGMAR: "AM10",
    BUHRDUR: "AM20",
    GRAM: "AM1",
}
STONE, FREE_TOWN, FREE_TOWER = "T20", "AA17", "AC20"
_NEUTRAL = {"temptation": [6, 6], "allies": [1], "reinforcements": [2], "defeat": [6, 6]}


@cache
def plain_map():
    """Row 4 has a road from E to Z, over hills from U. Row 6 is hills, 7 woods, M13 a mountain."""
    rows = ["." * 40] * 20
    rows[3] = "." * 20 + "h" * 20
    rows[5], rows[6] = "h" * 40, "w" * 40
    rows[12] = "." * 12 + "M" + "." * 27
    homes = [
        {"id": f, "name": f"Home {hex}", "hex": hex, "faction": f, "home": True}
        | {"kind": "landmark" if f == BUHRDUR else "citadel"}
        for f, hex in HOMES.items()
    ]
    others = [
        {"id": "hill", "name": "The Hill", "hex": STONE},
        {"id": "town", "name": "Market", "hex": FREE_TOWN, "kind": "town"},
        {"id": "tower", "name": "Watch", "hex": FREE_TOWER, "kind": "tower"},
    ]
    return HexMap.model_validate(
        {
            "id": "plain",
            "name": "Plain",
            "palantir_at": "hill",
            "rows": rows,
            "places": [*homes, *others],
            "roads": [{"through": ["E4", "Z4"]}],
            "rivers": [{"through": ["H1 ne", "H5 se"]}],
        }
    )


@cache
def small_setting(ids, companies=False):
    """Each has one army: a captain as its general, and ten warriors."""
    usual, factions = usual_setting(), []
    for faction in map(usual.by_id.get, ids):
        hero, warrior = (CAPTAIN, MAN) if faction.alliance == "good" else (ORC_CAPTAIN, ORC)
        host = {"name": f"Host {faction.id}", "models": [hero, {"count": 10, "profile": warrior}]}
        changes = {"forces": [host], "levy": 100, "company": faction.company if companies else None}
        factions.append(dict(faction) | changes)
    return usual.changed(map=plain_map(), factions=factions)


class Rigged(Dice):
    """The faces in `coming`, and otherwise 3 and 4 by turns."""

    def __init__(self):
        super().__init__()
        self.coming = []

    def face(self):
        return self.coming.pop(0) if self.coming else 3 + self.used % 2


def muster(models, **details):
    """Some of each profile. A `+` comes before each of its options."""
    units = [
        {"count": count, "profile": profile, "options": options}
        for kit, count in models.items()
        for profile, *options in [kit.split("+")]
    ]
    return {"do": "muster", "models": units, **details}


def refused(words):
    return pytest.raises(Illegal, match=words)


class Stage:
    """Rolls that a test does not script change nothing, and priority goes in the factions' order.

    It opens at the first Winter's orders, with 100 points in each treasury.
    """

    def __init__(self, *factions, companies=False, council=False, **changes):
        setting = small_setting(factions or (ARTHEDAIN, ANGMAR), companies)
        self.dice, self.log, self._seen = Rigged(), [], None
        self.war = PalantirCampaign.begin(setting.changed(**changes), self.dice)
        self.state = self.war.state
        self._settle_in()
        if not council:
            self.go()

    def _settle_in(self):
        assert self.war.faults() == []
        self.log += self.war.take_events()
        if self._seen != self.state.pause:
            self._seen = self.state.pause
            for roll in self.state.rolls:
                if roll.kind == "priority":
                    roll.faces = [max(6 - self.state.seats.index(roll.faction), 1)]
                elif roll.kind != "defeat":
                    roll.faces = _NEUTRAL.get(roll.kind, [6 if roll.kind == "sustainment" else 4])

    @property
    def asked(self):
        return self.war.decision.kind if self.war.decision else None

    def roll(self, id):
        return next(roll for roll in self.state.rolls if roll.id == id)

    def script(self, id, *faces):
        self.roll(id).faces = list(faces)

    def host(self, faction):
        return self.state.forces[f"{faction}-1"]

    def put(self, faction, hex, models, kind="army"):
        counts = troops.counts_of(self.war, [Unit(profile=p, count=n) for p, n in models.items()])
        return troops.raise_force(
            self.war, faction, kind, hex, troops.enlisted(self.war, faction, counts)
        )

    def at(self, faction, hex):
        """Its general's army, moved there."""
        self.host(faction).hex = hex
        return self.host(faction)

    def correct(self, do, **details):
        self.war.correct({"do": do, **details}, "The coordinator", "A test.")
        self._settle_in()

    def go(self, *moves, **orders):
        """Answer the open call. A move is a force, and its directions or just a hex."""
        orders = {seat.replace("_", "-"): dict(order) for seat, order in orders.items()}
        for force, way in moves:
            directions = orders.setdefault(self.war.seat_of(force), {}).setdefault("directions", {})
            directions[force.id] = {"route": [way]} if isinstance(way, str) else way
        for seat in self.war.awaited():
            self.war.give(seat, orders.get(seat, {}))
        self._settle_in()
        return self

    def until(self, year, season=0, asked="Season"):
        while (self.state.turn, self.state.season, self.asked) != (year, season, asked):
            assert self.war.call, self.asked
            assert self.state.turn <= year
            self.go()
        return self

    @property
    def battle(self):
        if self.asked == "Attacked":
            self.go()
        return self.state.battles[0]

    def models(self, force, profile):
        """Their ids in the waiting battle."""
        soldiers = self.battle.soldiers(self.war.library)
        return [c.id_of(s) for c, s in soldiers if c.key == force.id and s.profile.id == profile]

    def fight(self, winner, fallen=(), fled=(), dice=()):
        """Enter the waiting battle's result. `dice` are the first that are rolled after it."""
        battle = self.battle
        self.dice.coming = list(dice)
        self.war.settle(battle.number, battle.entered(self.war.library, winner, fallen, fled=fled))
        self._settle_in()
        return self

    def told(self, seat, kind=None):
        side = None if seat is None else self.state.seats.index(seat)
        self._settle_in()
        return [e["text"] for e in self.log if is_visible(e, side) and kind in (None, e["kind"])]


def beaten_with_captain(fate=4, **changes):
    """Angmar's general beats an Arthedain captain at T10, and takes him unless `fate` is 1."""
    stage = Stage(ARTHEDAIN, ANGMAR, CARDOLAN, **changes)
    band = stage.put(ARTHEDAIN, "T10", {CAPTAIN: 1, MAN: 2})
    stage.at(ARTHEDAIN, "H10")
    hero = band.heroes[0]
    stage.go((stage.at(ANGMAR, "V10"), "T10"))
    return stage.fight(0, stage.models(band, CAPTAIN), dice=[fate]), hero


def looking(face, *factions, **changes):
    """The second year's rolls, at which Arthedain's seer has rolled `face` on the Palantír."""
    stage = Stage(*factions or (ARTHEDAIN, ANGMAR, GRAM, CARDOLAN), **changes).until(1, 3)
    stage.correct("add", faction=ARTHEDAIN, models=[SEER], force="arthedain-1")
    stage.correct("stone", force="arthedain-1")
    populous = [b for b in stage.state.bases.values() if stage.war.tables.bases[b.kind].populous]
    stage.dice.coming = [4] * len(populous) + [face]
    return stage.go()
