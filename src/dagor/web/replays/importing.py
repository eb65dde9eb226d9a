"""Taking in a battle's file, once every part of it has been shown to work."""

from dagor.battles.rulesets import read_recording
from dagor.core.errors import BadInput
from dagor.games.sbg.text.chronicle import Line
from dagor.web.accounts.models import Player
from dagor.web.replays.distrust import distrusted
from dagor.web.replays.models import Imported
from dagor.web.replays.replay import Replay
from dagor.web.shown.history import Cue

MOST_IMPORTS = 100
"""That one player may keep."""


def import_file(owner: Player, content: bytes, name: str) -> Imported:
    """Raises `BadInput`, and keeps nothing, if the file cannot be replayed."""
    if Imported.objects.filter(owner=owner).count() >= MOST_IMPORTS:
        raise BadInput(f"You have {MOST_IMPORTS} imported games, the limit. Delete one first.")
    recording = read_recording(content, name)
    with distrusted(f"The scenario in {name}"):
        replay = Replay(recording)
        replay.presenter.briefing(replay.scenario)
    sides = len(replay.scenario.spec.sides)
    if len(recording.players) != sides:
        raise BadInput(f"{name} (players): there should be a list for each of the {sides} sides.")
    replay.presenter.walk_through(replay.scenario, recording, name)
    with distrusted(f"An event in {name}"):
        _check_cast(replay)
        verdict = replay.report.verdict
    title = replay.scenario.spec.name
    return Imported.objects.create(
        owner=owner, name=title, verdict=verdict, content=recording.written(compressed=True)
    )


def _check_cast(replay: Replay) -> None:
    """The page looks up every model and side that the steps name."""
    most_models, most_sides = len(replay.briefing.cards), len(replay.briefing.sides)
    for step in replay.steps:
        parts: list[Line | Cue] = [*step.lines, *step.cues]
        models = [model for part in parts for model in part.models]
        rolls = [roll for part in parts for roll in part.rolls]
        sides = [line.side or 0 for line in step.lines] + [roll.side or 0 for roll in rolls]
        if max(models, default=0) >= most_models or max(sides, default=0) >= most_sides:
            raise LookupError(step.title)
