"""A battle as it can be looked back on, and the file that holds one."""

import gzip
import json
import re
import zlib
from bisect import bisect_right
from collections.abc import Collection
from io import BytesIO
from itertools import accumulate
from typing import Annotated, Any, Final, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from dagor.battles.checkpoints import Checkpoint, enact
from dagor.battles.recorded_events import PlainEvent, RecordedEvent
from dagor.content.files import Source, control_in
from dagor.content.vocabulary import Name
from dagor.core.errors import BadInput
from dagor.core.game import is_visible
from dagor.games.sbg.setup import Setup
from dagor.games.sbg.table import Table

FORMAT: Final = 1
MOST_BYTES = 16_000_000
"""Of JSON, whether or not it comes compressed."""
_MOST_TURNS = 500
MOST_EVENTS = 100_000
_EVENTS = Field(min_length=1, max_length=MOST_EVENTS, fail_fast=True)
_SUSPECT = re.compile(rb"\\[ubf]|\x7f|\xc2[\x80-\x9f]|\xef\xbf")
"""Spares nearly every file a walk through all its values."""
_GZIP = b"\x1f\x8b"


class Recording(BaseModel):
    model_config = ConfigDict(extra="forbid")

    dagor: Literal["battle"]
    format: Literal[1]
    fought: Literal["screen", "bots"]
    players: list[Annotated[list[Name], Field(max_length=40)]]
    """Each side's, by name."""
    seed: int | None = None
    """With the same bots and version, `dagor play` fights the battle again from this."""
    scenario: dict[str, Any]
    events: Annotated[list[RecordedEvent], _EVENTS]
    checkpoints: Annotated[list[Checkpoint], Field(max_length=_MOST_TURNS, fail_fast=True)]
    """In order: one early in each turn, and the last."""
    position: dict[str, Any] | None = None
    """Of an unfinished battle, the whole table early in its latest turn, to play on from."""

    @model_validator(mode="after")
    def _keeps_time(self) -> Self:
        counts = [*(checkpoint.after for checkpoint in self.checkpoints), len(self.events)]
        if counts != sorted(counts):
            raise ValueError("its checkpoints are out of order, or follow events that are missing")
        if sum(event["kind"] == "turn" for event in self.events) > _MOST_TURNS:
            raise ValueError(f"it has more than the limit of {_MOST_TURNS} turns")
        return self

    def known_to(self, sides: Collection[int]) -> Self:
        """With no trace of the secrets of other sides. With no sides, as a spectator knows it."""
        known = [any(is_visible(event, side) for side in (None, *sides)) for event in self.events]
        so_far = [0, *accumulate(known)]
        events = [event for event, kept in zip(self.events, known, strict=True) if kept]
        # Two checkpoints with nothing between them would show that something had been left out.
        latest = {so_far[checkpoint.after]: checkpoint for checkpoint in self.checkpoints}
        checkpoints = [each.model_copy(update={"after": after}) for after, each in latest.items()]
        return self.model_copy(update={"events": events, "checkpoints": checkpoints})

    def table_after(self, setup: Setup, events: int) -> Table:
        """The table once so many events had happened: the checkpoint before, and what followed."""
        known = bisect_right(self.checkpoints, events, key=lambda checkpoint: checkpoint.after)
        checkpoint = self.checkpoints[known - 1] if known else None
        table = checkpoint.table(setup) if checkpoint else Table(setup)
        for event in self.events[checkpoint.after if checkpoint else 0 : events]:
            enact(table, event)
        return table

    def written(self, compressed: bool) -> bytes:
        text = self.model_dump_json(exclude_defaults=True).encode()
        return gzip.compress(text, compresslevel=6, mtime=0) if compressed else text


class PlainRecording(Recording):
    """Of a game whose `scene` events show its table, so that it needs no checkpoints."""

    events: Annotated[list[PlainEvent], _EVENTS]
    checkpoints: Annotated[list[Checkpoint], Field(max_length=0)]
    position: None = None


def read_export(content: bytes, name: str, what: str, known_format: int) -> Source:
    """The JSON of a file that Dagor wrote of a `battle` or a `campaign`."""
    data = _parsed(_unpacked(content, name), name, what)
    if not isinstance(data, dict) or data.get("dagor") != what:
        raise BadInput(f"{name} is not a {what} that Dagor exported or saved.")
    if isinstance(data.get("format"), int):
        refuse_newer(name, data["format"], known_format)
    return Source(name, data)


def refuse_newer(what: str, found: int, known: int) -> None:
    if found > known:
        raise BadInput(
            f"{what} is in format {found}, and this version of Dagor reads up to format {known}. "
            "Upgrade Dagor to open it."
        )


def _unpacked(content: bytes, name: str) -> bytes:
    if content.startswith(_GZIP):
        try:
            content = gzip.GzipFile(fileobj=BytesIO(content)).read(MOST_BYTES + 1)
        except (OSError, EOFError, zlib.error):
            raise BadInput(f"{name} is cut short or damaged: it cannot be decompressed.") from None
    if len(content) > MOST_BYTES:
        raise BadInput(f"{name} holds more than the limit of {MOST_BYTES:,} bytes of JSON.")
    if not content.strip():
        raise BadInput(f"{name} is empty.")
    return content


def _parsed(text: bytes, name: str, what: str) -> Any:
    try:
        data = json.loads(text)
        # What cannot be written out again could not be stored or shown either.
        written = json.dumps(data, ensure_ascii=False, allow_nan=False).encode()
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        raise BadInput(
            f"{name}, line {error.lineno}, column {error.colno}: {cause}. A {what}'s file is "
            "JSON; this one is something else, or has been cut short or edited."
        ) from None
    except UnicodeError:
        raise BadInput(f"{name} is not a {what}'s file: it is not UTF-8 text.") from None
    except ValueError:
        raise BadInput(f"{name} holds an impossible number, such as NaN or infinity.") from None
    except RecursionError:
        raise BadInput(f"{name} is nested too deep to be a {what}'s file.") from None
    if _SUSPECT.search(written) and (unseen := control_in(data)):
        raise BadInput(f"{name} holds the control character {unseen}, so has been edited.")
    return data
