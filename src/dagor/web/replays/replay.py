"""A recording made ready to show, and the recording of a stored game."""

import json
from functools import cached_property, lru_cache

from django.db.models import Q

from dagor.battles.checkpoints import Checkpoint
from dagor.battles.recordings import FORMAT, Recording, refuse_newer
from dagor.battles.reports import BattleReport
from dagor.battles.rulesets import ruleset_in, ruleset_of, scenario_in
from dagor.battles.shapes import AnyScenario
from dagor.battles.thinking import saved_scenario
from dagor.content.files import Source
from dagor.core.game import Event
from dagor.web import storage
from dagor.web.models import Game
from dagor.web.presenters import presenter_of
from dagor.web.presenters.presenter import AnyBriefing, AnyPosition
from dagor.web.replays.steps import Step

Players = tuple[tuple[str, ...], ...]


class Replay:
    """It is shared between requests, so nothing may change it."""

    def __init__(self, recording: Recording, hosted: bool = False) -> None:
        """A `hosted` game's table has often built its scenario already."""
        self.recording = recording
        self.scenario = (saved_scenario if hosted else _built)(json.dumps(recording.scenario))
        self.presenter = presenter_of(self.scenario)

    @cached_property
    def briefing(self) -> AnyBriefing:
        return self.presenter.briefing(self.scenario)

    @cached_property
    def steps(self) -> list[Step]:
        return self.presenter.steps(self.scenario, self.recording.events)

    @cached_property
    def report(self) -> BattleReport:
        recording, rules = self.recording, ruleset_of(self.scenario)
        return rules.report(self.scenario, recording.events, recording.fought, recording.players)

    def position(self, after: int) -> AnyPosition:
        return self.presenter.position(self.scenario, self.recording, after)


@lru_cache(maxsize=8)
def _built(document: str) -> AnyScenario:
    return scenario_in(Source("Its scenario", json.loads(document)))


def recording_of(game: Game, players: Players) -> Recording:
    """All that stands in a game, secrets included. Of its snapshots only the table is read."""
    refuse_newer("This game", game.format, storage.FORMAT)
    scenario = storage.scenario_of(game)
    rules, entries = ruleset_in(scenario), storage.history(game, 0)
    kept = entries.filter(Q(opens_turn=True) | Q(sequence=game.revision), snapshot__isnull=False)
    snapshots = dict(kept.values_list("sequence", "snapshot"))
    events: list[Event] = []
    checkpoints: list[Checkpoint] = []
    position = None
    for sequence, happened in entries.values_list("sequence", "events"):
        if any(event["kind"] == "restarted" for event in happened):
            del events[checkpoints[-1].after :]
        events += happened
        if sequence in snapshots:
            checkpoint = rules.checkpoint(snapshots[sequence]["battle"], len(events))
            if checkpoint and checkpoint.turn > (checkpoints[-1].turn if checkpoints else -1):
                position = snapshots[sequence]["battle"]["table"] if checkpoint.turn else None
            checkpoints += [checkpoint] if checkpoint else []
    return rules.recording.model_construct(
        dagor="battle",
        format=FORMAT,
        fought="screen",
        players=[list(names) for names in players],
        scenario=scenario,
        events=events,
        checkpoints=checkpoints,
        position=None if game.summary["over"] else position,
    )


def final_report(game: Game) -> BattleReport:
    """For the league or campaign whose battle it is."""
    report = Replay(recording_of(game, players_of(game)).known_to(()), hosted=True).report
    by_bots = all(seat.bot for seat in game.seated)
    return report.model_copy(update={"fought": "bots"} if by_bots else {})


def players_of(game: Game) -> Players:
    return tuple(_names(game, side) for side in range(len(game.summary["sides"])))


def _names(game: Game, side: int) -> tuple[str, ...]:
    seats = [seat for seat in game.seated if seat.side == side]
    people = [seat.player.name for seat in seats if seat.player is not None]
    return tuple(dict.fromkeys([*people, *(f"The {seat.bot} bot" for seat in seats if seat.bot)]))
