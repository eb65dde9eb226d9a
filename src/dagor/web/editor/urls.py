"""The addresses of the scenario editor."""

from django.urls import path

from dagor.web.editor import pages

urlpatterns = [
    path("editor", pages.index, name="editor"),
    path("editor/<slug:draft_id>", pages.editor),
    path("editor/<slug:draft_id>/file", pages.file),
    path("editor/<slug:draft_id>/delete", pages.delete),
    path("schemas/<slug:kind>.json", pages.schema),
]
