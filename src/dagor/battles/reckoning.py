"""Working out a battle report from a battle's events. No rule is run."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, Literal

from dagor.battles.reports import (
    BattleReport,
    Departure,
    ModelReport,
    RulingReport,
    SideReport,
    Way,
)
from dagor.battles.rewards import with_rewards
from dagor.content.procedures import SURVIVORS
from dagor.content.scenarios import Scenario
from dagor.core.actions import NOBODY
from dagor.core.game import Event
from dagor.games.sbg.kit import HOWDAH, MOUNT
from dagor.games.sbg.steps import ENEMYS_DICE

_WAYS: dict[str, Way] = {"slain": "fell", "fled": "fled", "exited": "left"}


def report_of(
    scenario: Scenario,
    events: Iterable[Event],
    fought: Literal["screen", "bots"],
    players: Sequence[Sequence[str]],
) -> BattleReport:
    """The report of a battle as far as its events go. `players` are each side's, by name."""
    reckoning = _Reckoning(scenario)
    for event in events:
        reckoning.count_deed(event)
        reckoning.count_dice(event)
    spec, result = scenario.spec, reckoning.result
    won = result is not None and result["winner"] != NOBODY
    report = BattleReport(
        scenario=spec.id,
        scenario_name=spec.name,
        fought=fought,
        sides=tuple(reckoning.side(side, names) for side, names in enumerate(players)),
        over=result is not None,
        winner=spec.sides[result["winner"]].id if result and won else None,
        reason=result["reason"] if result else "",
        turns=reckoning.turn,
        models=tuple(
            reckoning.model(model)
            for model, kit in enumerate(scenario.setup.kits)
            if not (kit.is_object or scenario.recruits[model].spare)
        ),
        rulings=tuple(reckoning.rulings),
        real_dice=reckoning.real_dice,
    )
    return with_rewards(report, spec, reckoning.bearer, reckoning.survivors())


class _Reckoning:
    def __init__(self, scenario: Scenario) -> None:
        self._sides = scenario.spec.sides
        self._ids = [recruit.lasting_id for recruit in scenario.recruits]
        self._kits = kits = scenario.setup.kits
        self._recruits = scenario.recruits
        self.bearer: str | None = None
        self._carriers: dict[int, int] = {}
        self._prizes: dict[int, int] = {}
        """Who holds each object that has an id of its own."""
        self._placed: set[int] = set()
        self.turn = 0
        self.result: Event | None = None
        self.rulings: list[RulingReport] = []
        self.real_dice = False
        self._set_dice: list[int] = []
        """The faces that the referee has fixed, and that are still to come."""
        self._order = list(range(len(self._sides)))
        self._broken: set[int] = set()
        self._faces: list[Counter[int]] = [Counter() for _ in self._sides]
        self._attacking = 0
        """The side whose shot, power or Strikes are being resolved."""
        self._controller = [kit.side for kit in kits]
        self._tallies: list[Counter[str]] = [Counter() for _ in kits]
        self._departures: list[list[Departure]] = [[] for _ in kits]
        self._gone: set[int] = set()
        self._borne = {part for part, kit in enumerate(kits) if kit.role in (MOUNT, HOWDAH)}
        """The mounts and howdahs that are still part of a model."""

    def side(self, side: int, players: Sequence[str]) -> SideReport:
        faces: Any = tuple(self._faces[side][face] for face in range(1, 7))
        spec, broken = self._sides[side], side in self._broken
        score = self.result["scores"][side] if self.result and "scores" in self.result else None
        return SideReport(
            id=spec.id,
            name=spec.name,
            alignment=spec.alignment,
            players=tuple(players),
            broken=broken,
            conceded=self.result is not None and side in self.result.get("conceded", ()),
            faces=faces,
            score=score,
        )

    def survivors(self) -> Counter[str]:
        found = (self._recruits[each] for each in self._placed - self._gone)
        return Counter(
            self._sides[each.side].id for each in found if each.spare and each.group == SURVIVORS
        )

    def model(self, model: int) -> ModelReport:
        kit = self._kits[model]
        tallies: Any = self._tallies[model]
        return ModelReport(
            id=self._ids[model],
            name=kit.name,
            side=self._sides[kit.side].id,
            hero=kit.hero,
            part_of=None if kit.counts else self._ids[kit.host],
            departures=tuple(self._departures[model]),
            holds=tuple(self._ids[each] for each, by in self._prizes.items() if by == model),
            **({"plunder": 0} | tallies),
        )

    def count_deed(self, event: Event) -> None:
        match event["kind"]:
            case "turn":
                self.turn = event["turn"]
            case "priority":
                self._order = event["order"]
            case "broken":
                self._broken.add(event["side"])
            case "result":
                self.result = event
            case "control":
                self._controller[event["model"]] = event["side"]
            case "spent":
                self._tallies[event["model"]][f"{event['store']}_spent"] += event["amount"]
            case "wounded" | "saved":
                self._credit(event, "wounds_caused")
            case "lifted":
                named = self._recruits[event["target"]].given_id is not None
                (self._prizes if named else self._carriers)[event["target"]] = event["model"]
            case "plundered":
                self._tallies[event["model"]]["plunder"] += 1
            case "exited" if event["model"] in self._carriers:
                self.bearer = self._ids[self._carriers[event["model"]]]
                self._take_off(event)
            case "placed":
                self._bring_on(event["model"])
            case "slain" | "fled" | "exited":
                self._take_off(event)
            case "ruling":
                self.rulings.append(RulingReport(turn=self.turn, text=event["text"]))
                if event["tool"] == "put-back":
                    self._put_back(event["model"])
            case "dice-mode":
                self.real_dice = self.real_dice or bool(event["real"])

    def _put_back(self, model: int) -> None:
        """One that fell has come back, and one that fled never went."""
        self._bring_on(model)
        if model in self._gone:
            self._gone.remove(model)
            self._departures[model].pop()
            self._controller[model] = self._kits[model].side

    def _credit(self, event: Event, tally: str) -> None:
        by = event["by"]
        if by != NOBODY and self._controller[by] != self._controller[event["model"]]:
            self._tallies[by][tally] += 1

    def _bring_on(self, model: int) -> None:
        self._borne.discard(model)
        self._placed.add(model)
        self._prizes.pop(model, None)
        if model in self._gone and self._departures[model][-1].way == "fell":
            self._gone.remove(model)
            self._tallies[model]["returns"] += 1
            self._controller[model] = self._kits[model].side

    def _take_off(self, event: Event) -> None:
        """One who flees or leaves takes its mount along. To slay a ridden mount is no kill."""
        model, way, by = event["model"], _WAYS[event["kind"]], event.get("by", NOBODY)
        if way == "fell" and model not in self._borne:
            self._credit(event, "kills")
        parts = [part for part in self._borne if self._kits[part].host == model and way != "fell"]
        unknown = by == NOBODY or self._recruits[by].spare
        departure = Departure(way=way, turn=self.turn, by=None if unknown else self._ids[by])
        for each in {model, *parts} - self._gone:
            self._gone.add(each)
            self._departures[each].append(departure)

    def count_dice(self, event: Event) -> None:
        """A roll-off is one die for both sides, so it is counted for neither."""
        kind = event["kind"]
        if kind == "restarted" or event.get("tool") == "next-dice":
            self._set_dice = list(event.get("faces", []))
        elif kind == "side-roll":
            self._by_chance([event["face"]])
        elif kind == "priority-roll":
            for side, face in zip(event["sides"], event["faces"], strict=True):
                self._faces[side].update(self._by_chance([face]))
        elif kind == "duel":
            for hand in event["dice"]:
                self._faces[self._controller[hand["model"]]].update(self._by_chance(hand["faces"]))
        elif kind == "duel-won":
            self._attacking = event["side"]
        elif kind in ("shot", "power"):
            self._attacking = self._controller[event["model"]]
        elif "model" in event and ("face" in event or "faces" in event):
            # A 0 stands for no die, and is tallied where nothing looks.
            others = [event.get("face", 0), event.get("dropped", 0), *event.get("rerolls", [])]
            faces = self._by_chance([*event.get("faces", []), *others])
            self._faces[self._roller(event)].update(faces)

    def _by_chance(self, faces: list[int]) -> list[int]:
        """A roll without the dice in it that were set."""
        left = list(faces)
        while self._set_dice and self._set_dice[0] in left:
            left.remove(self._set_dice.pop(0))
        return left

    def _roller(self, event: Event) -> int:
        owner, purpose = self._controller[event["model"]], event.get("purpose")
        if purpose == "cow":
            return next(side for side in self._order if side != owner)
        return self._attacking if purpose in ENEMYS_DICE else owner
