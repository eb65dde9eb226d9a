"""The pages for choosing a battle, setting it up on a real table, and looking up its rules."""

from collections import Counter
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from dagor.battles.rulesets.ruleset import Ruleset
from dagor.bots import BOTS
from dagor.content import reference
from dagor.content.names import Catalogue
from dagor.content.scenarios import scenario_specs, shipped_scenario
from dagor.content.schema import ScenarioSpec
from dagor.games.sbg.table import Table
from dagor.web.accounts.players import visitor_of
from dagor.web.campaigns.waiting import seats_awaiting
from dagor.web.companion.records import waiting_for
from dagor.web.guided import guided_battle
from dagor.web.handbook.entries import details_of, listing_of
from dagor.web.handbook.others import OtherGame, other_games
from dagor.web.handbook.results import fought, in_order, results_of
from dagor.web.leagues.waiting import errands_of
from dagor.web.packs.editions import are_packs_in_force

LONGEST_QUERY = 100
MOST_RESULTS = 60
GRID = 6


@require_safe
@ensure_csrf_cookie
def home(request: HttpRequest) -> HttpResponse:
    specs, results = scenario_specs(), results_of(request)
    newcomer = not results
    results.pop(guided_battle().spec.name, None)
    done = fought(specs, results)
    battles = [spec for spec in specs if spec.variant_of is None]
    upcoming = next((spec for spec in battles if spec.id not in done), None)
    cards = [(listing_of(spec.id), in_order(results.get(spec.name, Counter()))) for spec in specs]
    others = [(game, in_order(results.pop(game.spec.name, Counter()))) for game in other_games()]
    features = [each for listing, _ in cards for each in listing.features]
    shipped = sum((results.get(spec.name, Counter()) for spec in specs), Counter[str]())
    context = {
        "to_confirm": waiting_for(visitor_of(request)),
        "newcomer": newcomer,
        "errands": errands_of(visitor_of(request)),
        "campaign_seats": seats_awaiting(visitor_of(request)),
        "cards": cards,
        "others": others,
        "features": dict.fromkeys([*features, *(game.poster.tag for game, _ in others)]),
        "battles": [(spec, _best(spec, specs, results)) for spec in battles],
        "fought": len(done),
        "totals": in_order(shipped),
        "matches": in_order(sum(results.values(), Counter[str]()) - shipped),
        "listing": upcoming and listing_of(upcoming.id),
        "bots": BOTS,
        "under_packs": are_packs_in_force(),
    }
    return render(request, "dagor/home.html", context)


def _best(battle: ScenarioSpec, specs: list[ScenarioSpec], results: dict[str, Counter[str]]) -> str:
    names = [spec.name for spec in specs if battle.id in (spec.id, spec.variant_of)]
    outcomes = in_order(sum((results.get(name, Counter()) for name in names), Counter[str]()))
    return outcomes[0][0] if outcomes else ""


def _described(name: str) -> dict[str, Any]:
    spec = Catalogue("scenario", scenario_specs()).get(name)
    if spec is None:
        raise Http404
    return {"spec": spec, "listing": listing_of(spec.id), "details": details_of(spec.id)}


@require_safe
@ensure_csrf_cookie
def scenario(request: HttpRequest, name: str) -> HttpResponse:
    if game := Catalogue("scenario", other_games()).get(name):
        return _other_game(request, game)
    context = _described(name)
    spec, specs = context["spec"], scenario_specs()
    place, family = specs.index(spec), spec.variant_of or spec.id
    context |= {
        "previous": specs[place - 1] if place else None,
        "following": specs[place + 1] if place + 1 < len(specs) else None,
        "variants": [s for s in specs if family in (s.id, s.variant_of) and s is not spec],
        "results": in_order(results_of(request).get(spec.name, Counter())),
        "bots": BOTS,
        "under_packs": are_packs_in_force(),
    }
    return render(request, "dagor/scenario.html", context)


def _other_game(request: HttpRequest, game: OtherGame) -> HttpResponse:
    context = {
        "spec": game.spec,
        "poster": game.poster,
        "results": in_order(results_of(request).get(game.name, Counter())),
        "remarks": reference.own_remarks(game.id),
        "bots": Ruleset.bots,
    }
    return render(request, game.page, context)


@require_safe
def sheet(request: HttpRequest, name: str) -> HttpResponse:
    context = _described(name)
    spec = context["spec"]
    table, (width, depth) = Table(shipped_scenario(spec.id).setup), spec.board.size
    context |= {
        "armies": [(a, table.break_point(at)) for at, a in enumerate(context["listing"].armies)],
        "columns": range(0, int(width) + 1, GRID),
        "rows": [(inches, depth - inches) for inches in range(0, int(depth) + 1, GRID)],
        "turns": range(1, table.setup.victory.turns + 1),
        "headings": reference.STAT_HEADINGS,
        "chart": reference.wound_chart(),
    }
    return render(request, "dagor/sheet.html", context)


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    query = request.GET.get("q", "").strip()[:LONGEST_QUERY]
    everything = reference.articles()
    shelves = {
        name: [each for each in everything if each.shelf == name]
        for name in dict.fromkeys(each.shelf for each in everything)
    }
    shelves["Rulings"] = [each for each in everything if each.remarks]
    shelf = request.GET.get("shelf", "")
    shelf = shelf if shelf in shelves else reference.CORE
    found = reference.search(query) if query else shelves[shelf]
    context = {
        "query": query,
        "shelf": "" if query else shelf,
        "shelves": {name: len(each) for name, each in shelves.items()},
        "articles": found[:MOST_RESULTS] if query else found,
        "found": len(found),
        "nearest": [] if found else reference.nearest_names(query),
        "by_chapter": not query and shelf == reference.CORE,
    }
    return render(request, "dagor/rules.html", context)
