"""Whose studies a visitor may see, how many they may have, and beginning and stopping one."""

from __future__ import annotations

import re
from functools import cache
from threading import Event

from django.db import transaction
from django.db.models import QuerySet
from django.http import Http404, HttpRequest

from dagor.battles.cluster import fingerprint
from dagor.battles.match import thinking_time
from dagor.battles.shapes import AnyScenario
from dagor.core.errors import BadInput
from dagor.lab.briefs import MOST_GAMES, Brief, Variant
from dagor.lab.notebook import Notebook
from dagor.lab.results import Result, title_for
from dagor.lab.study import Study
from dagor.web.accounts.models import Player
from dagor.web.accounts.players import is_private, turn_away_strangers, visitor_of
from dagor.web.lab.models import STOPPED, UNDER_WAY, StoredStudy

MOST_KEPT = 50
MOST_UNDER_WAY = 3
MOST_SHARED_GAMES = 5000
MOST_SHARED_MINUTES = 20
"""Of processor time for one study. This and the two before hold only on a shared server."""

woken = Event()
"""Set when this process has queued a study."""
engine = cache(fingerprint)
_KEY = re.compile(r"lab-([A-Za-z0-9]+)-([01])")


def most_games() -> int:
    return MOST_GAMES if is_private() else MOST_SHARED_GAMES


def studies_of(request: HttpRequest) -> QuerySet[StoredStudy]:
    """The visitor's own, newest first. On a private server that is all of them."""
    stored, visitor = StoredStudy.objects.defer("brief", "notebook", "result"), visitor_of(request)
    if is_private():
        return stored
    return stored.none() if visitor is None else stored.filter(owner=visitor)


def stored_study(request: HttpRequest, key: str) -> StoredStudy:
    turn_away_strangers(request)
    found = studies_of(request).filter(id=key).first() if key.isalnum() else None
    if found is None:
        raise Http404("You have no such study.")
    return found


def result_of(stored: StoredStudy) -> Result | None:
    return None if stored.result is None else Result.model_validate(stored.result)


def variant_in(stored: StoredStudy, number: int) -> Variant:
    """The scenario as it was given is 0, and the second or the balanced one is 1."""
    result = result_of(stored)
    variants = [s.variant for s in result.series] if result else Brief(**stored.brief).variants
    if not 0 <= number < len(variants):
        raise Http404("This study has no such scenario.")
    return variants[number]


def scenario_key(stored: StoredStudy, number: int) -> str:
    return f"lab-{stored.id}-{number}"


def scenario_studied(request: HttpRequest, key: str) -> AnyScenario | None:
    """None unless the key has the form of a `scenario_key`."""
    found = _KEY.fullmatch(key)
    return variant_in(stored_study(request, found[1]), int(found[2])).scenario if found else None


def opened(stored: StoredStudy) -> Study:
    """Games that another version fought are fought again, since the two would not add up."""
    kept = stored.notebook if stored.engine == engine() else None
    return Study(Brief(**stored.brief), kept and Notebook.model_validate(kept))


def begin(owner: Player, brief: Brief) -> StoredStudy:
    """Raises `BadInput` at any of the owner's limits."""
    if brief.games > most_games():
        raise BadInput(f"A study here may have {most_games():,} games, not {brief.games:,}.")
    thinking = brief.games_in_all * max(thinking_time(each.bots) for each in brief.variants)
    if thinking > 60 * MOST_SHARED_MINUTES and not is_private():
        most = int(brief.games * 60 * MOST_SHARED_MINUTES / thinking)
        raise BadInput(
            f"A study here may take {MOST_SHARED_MINUTES} minutes, which with these bots is "
            f"{most:,} games, not {brief.games:,}. Ask for fewer, or use a quicker bot."
        )
    title = title_for(brief.kind, [each.scenario.spec.name for each in brief.variants])
    with transaction.atomic():
        _require_room(owner.pk)
        if StoredStudy.objects.filter(owner=owner).count() >= MOST_KEPT:
            raise BadInput(f"You have {MOST_KEPT} studies, which is the limit. Delete one first.")
        stored = StoredStudy.objects.create(
            owner=owner, title=title.replace("\0", ""), brief=brief.model_dump(mode="json")
        )
    woken.set()
    return stored


def stop(key: str, why: str = "You stopped it.") -> None:
    """It keeps its games, and can go on later."""
    # It reads again if a round is stored meanwhile.
    while stored := StoredStudy.objects.filter(id=key, state=UNDER_WAY).first():
        result = opened(stored).result()
        if stored.change(state=STOPPED, news=why, result=result and result.model_dump(mode="json")):
            return


def go_on(stored: StoredStudy) -> None:
    if stored.state == STOPPED:
        with transaction.atomic():
            _require_room(stored.owner_id)
            stored.change(state=UNDER_WAY, news="Waiting to go on", result=None)
        woken.set()


def _require_room(owner: int) -> None:
    # Locked, so that two requests at once cannot both take the last place.
    Player.objects.select_for_update().get(pk=owner)
    under_way = StoredStudy.objects.filter(owner=owner, state=UNDER_WAY).count()
    if under_way >= MOST_UNDER_WAY and not is_private():
        raise BadInput(
            f"You have {MOST_UNDER_WAY} studies under way, which is the limit. Wait for one to "
            "end, or stop one."
        )
