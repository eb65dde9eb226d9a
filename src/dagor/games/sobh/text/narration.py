"""The log: every event of a skirmish in a line, with its dice."""

from dagor.core.actions import NOBODY
from dagor.core.game import Event
from dagor.core.geometry import length
from dagor.games.sbg.text.chronicle import Chronicle, Line
from dagor.games.sbg.text.dice import Die, Roll
from dagor.games.sbg.text.grammar import does
from dagor.games.sbg.text.wording import counted, distance
from dagor.games.sobh import morale, quality
from dagor.games.sobh.combat import HACK, MELEE, SHOT, SPELL, total_of
from dagor.games.sobh.ergal import sentries, spiders
from dagor.games.sobh.fighter import DRAGGED
from dagor.games.sobh.groups import REGROUP, TOGETHER, VOLLEY
from dagor.games.sobh.setup import PLAYERS, Setup
from dagor.games.sobh.table import TREASURES

_PLAIN = {
    "fell": "falls",
    "stood": "gets up",
    "freed": "breaks free",
    "posted": "is posted as a sentry",
    "balked": "dares not charge",
    "halted": "gets no further",
    "cornered": "has no room to recoil",
    "driven-off": "is driven over the edge",
    "cut-off": "is cut off",
    "crumbled": "crumbles",
    "shaken-off": "is beaten, but keeps its feet",
    "silenced": "has died unheard",
    "burnt-out": "has failed three dice, and its magic is spent",
}
_MOVES = {
    "move": "moves",
    "patrol": "walks its round:",
    "flee": "flees",
    "recoil": "recoils",
    "dragged": "is dragged",
}
_CLASHES = {
    MELEE: "attacks",
    HACK: "has a free hack at",
    SHOT: "shoots at",
    SPELL: "hurls a spell at",
}
_CAUSES = {
    morale.GRUESOME: "a gruesome kill",
    morale.LEADERLESS: "the loss of a Leader",
    morale.HALVED: "the loss of half the warband",
    morale.TERRIFIED: "Terror",
}
_ALARMS = {
    sentries.SPOTTED: "spots {}, and raises the alarm",
    sentries.TOUCHED: "is woken by {}, and raises the alarm",
    sentries.ATTACKED: "has been attacked, and the alarm is raised",
}
_URGES = {
    spiders.HUNT: "goes for {}",
    spiders.DRAG: "means to drag {} to the tower",
    spiders.SPIN: "means to entangle {}",
    spiders.HOME: "makes for the tower",
}
ORDER_NAMES = {TOGETHER: "a group move", REGROUP: "a regroup", VOLLEY: "a volley"}
FINDS = (
    "the Black Blade",
    "the Númenórean Amulet",
    "Skagger, who joins Evil",
    "Baashab, the mother of spiders",
    "four Giant Spiders",
    "a lost wanderer, who joins Good",
)


def narrate(setup: Setup, events: list[Event]) -> list[Line]:
    narrator = _Narrator(setup.ground)
    for event in events:
        if event["kind"] in _PLAIN:
            narrator.plainly(event)
        elif tell := getattr(narrator, f"on_{event['kind']}", None):
            tell(event)
    return narrator.lines


def quality_dice(label: str, faces: list[int], needed: int, note: str = "") -> Roll:
    dice = [Die(face, face >= needed) for face in faces]
    return Roll(label, dice, f"needs {needed}+{note and ': '}{note}")


class _Narrator(Chronicle):
    def plainly(self, event: Event) -> None:
        self._tell(event, _PLAIN[event["kind"]], grave=event["kind"] in ("silenced", "burnt-out"))

    def on_turn(self, event: Event) -> None:
        self._head("turn", f"Turn {event['turn']}")

    def on_phase(self, event: Event) -> None:
        self._head("phase", self._side_name(event["side"]))

    def on_result(self, event: Event) -> None:
        self.lines.append(Line(event["reason"], grave=True))

    def on_hour(self, event: Event) -> None:
        hour = "waits for night" if event["night"] else "attacks by day"
        self.lines.append(Line(f"{self._side_name(0)} {hour}.", 0, grave=True))

    def on_sealed(self, event: Event) -> None:
        self.lines.append(Line("The sentries have their orders.", 1))

    def on_placed(self, event: Event) -> None:
        if event["late"]:
            self._tell(event, "comes out of the tower")
        else:
            self._summarise(event, "deploys", "is placed")

    def on_initiative(self, event: Event) -> None:
        first = event["first"]
        rolls = [
            Roll(self._side_name(side), [Die(event["dice"][side], side == first)], side=side)
            for side in range(PLAYERS)
        ]
        text = (
            "The dice are level."
            if first == NOBODY
            else f"{does(self._side_name(first), 'goes')} first."
        )
        self.lines.append(Line(text, rolls=rolls))

    def on_quality(self, event: Event) -> None:
        faces, needed, purpose = event["faces"], event["needed"], event["purpose"]
        passed = sum(face >= needed for face in faces) + event["free"]
        failed = len(faces) + event["free"] - passed
        actions = counted(passed, "action") if passed else "no action"
        deed, label, note = {
            quality.ACTIVATION: ("rolls to act", "Activation", actions),
            quality.GROUP: ("rolls for the group", "Activation", f"{actions} each"),
            quality.OBSERVATION: ("keeps watch", "Observation", counted(passed, "length")),
            quality.RESIST: ("resists", "Quality", "failed" if failed else "resisted"),
            quality.TERROR: ("faces Terror", "Quality", "failed" if failed else "passed"),
            quality.MORALE: (
                f"tests for {_CAUSES.get(event['cause'])}",
                "Morale",
                f"{failed} failed" if failed else "stands firm",
            ),
        }[purpose]
        note += ", with a Hero's free success" * event["free"]
        self._tell(event, deed, quality_dice(label, faces, needed, note))

    def on_rerolled(self, event: Event) -> None:
        face, needed = event["faces"][0], event["needed"]
        die = Die(face, face >= needed if needed else None, event["was"])
        self._tell(event, "uses its one re-roll", Roll("Hero", [die]))

    def on_turnover(self, event: Event) -> None:
        after = " once this activation is over" if event["actions"] else ""
        self.lines.append(Line(f"Two failures: the turn passes{after}.", event["side"], grave=True))

    def on_ordered(self, event: Event) -> None:
        self._tell(event, f"orders {ORDER_NAMES[event['order']]}")

    def on_moved(self, event: Event) -> None:
        (x, y), (to_x, to_y) = event["path"]
        if event["how"] == "move" and event["foes"]:
            self._tell(event, f"charges {self.setup.kits[event['foes'][0]].name}")
        elif event["how"] in _MOVES:
            self._tell(event, f"{_MOVES[event['how']]} {distance(length(to_x - x, to_y - y))}")

    def on_clash(self, event: Event) -> None:
        totals = list(map(total_of, event["dice"], event["bonuses"]))
        rolls = [
            Roll(
                f"Total {totals[at]}",
                [Die(event["dice"][at], totals[at] > totals[1 - at])],
                event["reasons"][at],
                self.setup.kits[event[key]].side,
            )
            for at, key in enumerate(("model", "target"))
        ]
        self._tell(event, f"{_CLASHES[event['how']]} {self._name(event, 'target')}", *rolls)

    def on_unharmed(self, event: Event) -> None:
        if event["armour"]:
            self._tell(event, "is saved by Heavy Armour")
        else:
            self.lines.append(Line("Nobody is hurt."))

    def on_amulet(self, event: Event) -> None:
        saved = event["faces"][0] >= event["needed"]
        deed = "is saved by the Amulet" if saved else "has no help from the Amulet"
        self._tell(event, deed, quality_dice("Amulet", event["faces"], event["needed"]))

    def on_poison(self, event: Event) -> None:
        works = "poisons" if event["faces"][0] >= event["needed"] else "fails to poison"
        roll = quality_dice("Poison", event["faces"], event["needed"])
        self._tell(event, f"{works} {self._name(event, 'target')}", roll)

    def on_wounded(self, event: Event) -> None:
        self._tell(event, f"is weakened to Quality {event['quality']}+")

    def on_slain(self, event: Event) -> None:
        deed = "is slain gruesomely" if event["gruesome"] else "is slain"
        self._tell(
            event, "is hauled into the tower" if event["how"] == DRAGGED else deed, grave=True
        )

    def on_fled(self, event: Event) -> None:
        self._tell(event, "has fled the field", grave=True)

    def on_cast(self, event: Event) -> None:
        spell = "throws a web" if event["web"] else "casts Transfix"
        self._tell(event, f"{spell} of power {event['power']} at {self._name(event, 'target')}")

    def on_transfixed(self, event: Event) -> None:
        self._tell(event, "is entangled" if event["web"] else "is transfixed")

    def on_took(self, event: Event) -> None:
        self._tell(event, f"takes up {TREASURES[event['treasure']]}")

    def on_dropped(self, event: Event) -> None:
        self._tell(event, f"drops {TREASURES[event['treasure']]}")

    def on_alarm(self, event: Event) -> None:
        intruder = "" if event["target"] == NOBODY else self._name(event, "target")
        self._tell(event, _ALARMS[event["cause"]].format(intruder), grave=True)

    def on_unsealed(self, event: Event) -> None:
        self._tell(event, f"had these orders: {event['orders']}")

    def on_searched(self, event: Event) -> None:
        face = event["faces"][0]
        deed = "searches on" if event["again"] else f"enters the tower, and finds {FINDS[face - 1]}"
        self._tell(event, deed, Roll("The tower", [Die(face)]), grave=not event["again"])

    def on_stirred(self, event: Event) -> None:
        roll = Roll("D3", [Die(event["faces"][0])], counted(event["dice"], "die", "dice"))
        self.lines.append(Line("The spiders stir.", PLAYERS, [roll]))

    def on_urge(self, event: Event) -> None:
        deed = _URGES[event["urge"]].format(self._name(event, "target"))
        self._tell(event, deed, Roll("Behaviour", [Die(event["faces"][0])]))
