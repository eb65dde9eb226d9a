"""The addresses of replays, reports and battles' files."""

from typing import get_args

from django.urls import path

from dagor.web.replays import pages
from dagor.web.replays.sources import Shelf

urlpatterns = [
    path("import", pages.importing),
    path("imports/<slug:key>/delete", pages.delete_import),
    *(
        path(f"{shelf}/<slug:key>/{view.__name__}", view, {"shelf": shelf})
        for shelf in get_args(Shelf)
        for view in (pages.replay, pages.report, pages.chances, pages.file)
    ),
]
