"""An army as one side's force in a scenario."""

from __future__ import annotations

from dagor.armies.army import Army
from dagor.armies.assessment import Assessment
from dagor.armies.costs import Line
from dagor.armies.recruiting import recruiting_of
from dagor.content.library import Library
from dagor.content.muster import LEADER
from dagor.content.schema import Participants
from dagor.core.errors import BadInput
from dagor.games.sbg.text.grammar import does

_IMPOSSIBLE_ALLY = "impossible-ally"


def participants_of(army: Army, library: Library) -> list[Participants]:
    """The leader is in the group `leader`, and everyone else in `warband-1`, `warband-2`...

    An illegal army is fielded as it stands. An empty one, or an unknown name, is `BadInput`.
    """
    for unit in army.units():
        library.profiles.find(unit.profile)
        for name in unit.options:
            library.wargear.find(name)
    assessment = Assessment(army, library)
    rows: list[Participants] = []
    for band in assessment.bands:
        for line in band.bill.lines:
            first, *others = rows_of(line, library, f"warband-{band.number}")
            leads = band is assessment.leader and line is band.bill.hero
            rows += [first.model_copy(update={"group": LEADER}) if leads else first, *others]
    if not rows:
        raise BadInput(f"{does(army.name, 'has')} no models.")
    if assessment.alliance == "impossible":
        return [_estranged(row, library) for row in rows]
    return rows


def _estranged(row: Participants, library: Library) -> Participants:
    """Among Impossible Allies, a hero or a war beast's commander leads only its own list."""
    profile = library.profiles.find(row.profile)
    abilities = [_IMPOSSIBLE_ALLY] if profile.tier or profile.commander else []
    crew = [_estranged(each, library) for each in row.crew]
    return row.model_copy(update={"abilities": abilities, "crew": crew})


def rows_of(line: Line, library: Library, group: str | None = None) -> list[Participants]:
    """A line's own row, then those of any who come with it on foot."""
    unit = line.unit
    body = recruiting_of(library).body_of(library.profiles.find(unit.profile))
    crew = [row for each in line.crew if each.profile for row in rows_of(each, library, group)]
    included = [row for each in line.included for row in rows_of(each, library, group)]
    own = Participants(
        count=unit.count,
        profile=body.id,
        gear=[item.id for item in line.options if item.id not in body.wargear],
        without=unit.without,
        lost=unit.lost,
        group=group,
        might=unit.might,
        will=unit.will,
        fate=unit.fate,
        crew=crew + included if body.howdah else crew,
    )
    beside = [] if body.howdah else included
    return [own, *(row.model_copy(update={"count": row.count * unit.count}) for row in beside)]
