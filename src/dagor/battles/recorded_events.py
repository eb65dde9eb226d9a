"""What the details of an event in a file must look like, whatever its kind."""

from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import ConfigDict, Field, with_config
from typing_extensions import Required, TypedDict  # noqa: UP035  Pydantic's need on Python 3.11

from dagor.battles.checkpoints import Inches, Number, NumberOrNobody, Phase
from dagor.content.vocabulary import Name, Text

Face = Annotated[int, Field(ge=1, le=6)]
FaceOrNone = Annotated[int, Field(ge=0, le=6)]
Faces = Annotated[list[Face], Field(max_length=1000)]
Numbers = Annotated[list[Number], Field(max_length=2000)]
Spot = Annotated[list[Inches], Field(min_length=2, max_length=2)]
Amount = Annotated[int, Field(ge=-1000, le=1000)]


@with_config(ConfigDict(extra="allow"))
class _Hand(TypedDict):
    model: Number
    faces: Faces


@with_config(ConfigDict(extra="allow"))
class _Details(TypedDict, total=False):
    """Those that reach a drawing or a sum. Any other is only ever put into words."""

    kind: Required[Annotated[str, Field(pattern=r"^[a-z-]{1,40}$")]]
    audience: Required[Numbers | None]
    model: Number
    models: Numbers
    target: NumberOrNobody
    by: NumberOrNobody | Name
    side: Number
    sides: Numbers
    order: Numbers
    conceded: Numbers
    winner: NumberOrNobody
    objective: Number
    work: Number
    height: Inches
    turn: Annotated[int, Field(ge=0, le=1000)]
    phase: Phase
    x: Inches
    y: Inches
    path: Annotated[list[Spot], Field(min_length=2, max_length=2000)]
    face: Face
    faces: Faces
    dropped: FaceOrNone
    rerolls: list[FaceOrNone]
    falls: bool
    dice: list[_Hand]
    was: Amount
    scores: list[Amount]
    counters: Annotated[list[Number], Field(min_length=4, max_length=4)]
    store: Literal["wounds", "might", "will", "fate"]
    amount: Number
    might: Number
    left: Number
    points: Amount
    bonus: Amount
    party: Name
    power: Name
    reason: Text
    text: Text


@with_config(ConfigDict(extra="allow"))
class _PlainDetails(TypedDict, total=False):
    """Those that every ruleset but the Strategy Battle Game shares."""

    kind: Required[Annotated[str, Field(pattern=r"^[a-z-]{1,40}$")]]
    audience: Required[Numbers | None]
    model: NumberOrNobody
    by: NumberOrNobody
    side: NumberOrNobody
    winner: NumberOrNobody
    turn: Annotated[int, Field(ge=0, le=1000)]
    faces: Faces
    table: dict[str, Any]
    reason: Text
    text: Text


if TYPE_CHECKING:
    RecordedEvent = dict[str, Any]
    PlainEvent = dict[str, Any]
else:
    RecordedEvent = _Details
    PlainEvent = _PlainDetails
