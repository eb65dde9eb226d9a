"""Every address that the server answers."""

from django.urls import include, path

from dagor.web import browsing, guided, joining, pages, problems
from dagor.web.api import api

urlpatterns = [
    path("", browsing.home, name="home"),
    path("scenarios/<str:name>", browsing.scenario, name="scenario"),
    path("scenarios/<str:name>/sheet", browsing.sheet, name="sheet"),
    path("rules", browsing.rules, name="rules"),
    path("guided", guided.begin, name="guided"),
    path("games/<slug:game_id>", pages.table),
    path("join/<slug:token>", joining.join, name="join"),
    path("join/<slug:token>/qr.svg", joining.code),
    path("healthz", pages.health),
    path("api/", api.urls),
    path("", include("dagor.web.accounts.urls")),
    path("", include("dagor.web.armies.urls")),
    path("", include("dagor.web.campaigns.urls")),
    path("", include("dagor.web.companies.urls")),
    path("", include("dagor.web.companion.urls")),
    path("", include("dagor.web.editor.urls")),
    path("", include("dagor.web.lab.urls")),
    path("", include("dagor.web.leagues.urls")),
    path("", include("dagor.web.matches.urls")),
    path("", include("dagor.web.odds.urls")),
    path("", include("dagor.web.packs.urls")),
    path("", include("dagor.web.replays.urls")),
    path("", include("dagor.web.warbands.urls")),
]
handler400 = problems.unreadable
handler403 = problems.forbidden
handler404 = problems.not_found
handler500 = problems.fault
