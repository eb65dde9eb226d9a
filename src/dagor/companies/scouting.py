"""Local Knowledge: before anyone deploys, a company with a scout may move a piece of terrain."""

from __future__ import annotations

from dagor.battles.missions import by_rating
from dagor.battles.orders import scenario_of
from dagor.battles.terrain_shifts import TerrainShift
from dagor.companies.book import SCOUT, Book
from dagor.companies.costs import effective_rating_of
from dagor.companies.engagements import Engagement
from dagor.companies.roster import Roster
from dagor.core.errors import Illegal


def scouts_to_come(book: Book, engagement: Engagement) -> list[int]:
    """The places of the companies whose scouts have yet to choose.

    The lowest Effective Rating is first, without mercenaries, and ties are rolled off.
    """
    lineups = engagement.lineups
    guided = [at for at, each in enumerate(lineups) if SCOUT in (m.troop for m in each.members)]
    ratings = [effective_rating_of(Roster(book, each.company)) for each in lineups]
    rising = reversed(by_rating(ratings, engagement.seed))
    return [at for at in rising if at in guided][engagement.scouted :]


def scouted(book: Book, engagement: Engagement, at: int, shift: TerrainShift | None) -> Engagement:
    """After one company's scout has moved a piece, or with None has let the ground be."""
    if scouts_to_come(book, engagement)[:1] != [at]:
        raise Illegal("Local Knowledge", "That company has no scout whose turn it is.")
    order = engagement.order
    if shift is not None:
        terms = order.terms.model_copy(update={"shifts": [*order.terms.shifts, shift]})
        order = order.model_copy(update={"terms": terms})
        scenario_of(order, book.library)
    return engagement.model_copy(update={"order": order, "scouted": engagement.scouted + 1})
