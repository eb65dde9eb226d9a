"""The page on which a points match is set up."""

from contextlib import suppress

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from dagor.armies.assessment import Assessment
from dagor.battles.orders import landscapes_for
from dagor.bots import BOTS
from dagor.content.boards import USUAL_KIND
from dagor.content.library import Library
from dagor.content.open_scenarios import open_scenarios
from dagor.content.reference import remarks_on
from dagor.core.errors import BadInput
from dagor.web.matches.choosing import armies_on_offer, army_called
from dagor.web.packs.editions import library_in_force

SCENARIO = "pitched-battle"
GOOD_FOE, EVIL_FOE = "minas-tirith", "mordor"
USUAL_SIZE = "48x48"
SIZES = {"24x24": "2 by 2", "36x36": "3 by 3", "48x48": "4 by 4", "72x48": "6 by 4"}


@require_safe
@ensure_csrf_cookie
def new(request: HttpRequest) -> HttpResponse:
    packs = library_in_force()
    plan = open_scenarios().get(request.GET.get("scenario", SCENARIO))
    if plan is None:
        raise Http404("There is no such scenario for armies.")
    kinds = landscapes_for(plan)
    offered = armies_on_offer(request, packs)
    context = {
        "plan": plan,
        "plans": open_scenarios().all(),
        "fewest": min(plan.numbers_of_sides),
        "suited": (plan.landscapes or [USUAL_KIND])[0],
        "remarks": remarks_on(plan),
        **offered,
        "foe": _foe_of(request, offered["own"], packs),
        "kinds": kinds,
        "sizes": SIZES if plan.zones else {USUAL_SIZE: SIZES[USUAL_SIZE]},
        "bots": BOTS,
        "house_rules": packs.house_rules,
    }
    return render(request, "dagor/matches/new.html", context)


def _foe_of(request: HttpRequest, own: list[tuple[str, str]], packs: Library) -> str:
    """An example army of the other alignment than the one that the page will open with."""
    first = [*request.GET.getlist("army"), *(key for key, _ in own), GOOD_FOE][0]
    with suppress(BadInput):  # The preview says what is wrong with it.
        if Assessment(army_called(request, first), packs).alignment == "evil":
            return GOOD_FOE
    return EVIL_FOE
