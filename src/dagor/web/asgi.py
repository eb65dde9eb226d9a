"""What each server process runs."""

import gc
from multiprocessing import parent_process
from os import environ
from pathlib import Path
from threading import Thread

from asgiref.typing import (
    ASGI3Application,
    ASGIReceiveCallable,
    ASGIReceiveEvent,
    ASGISendCallable,
    Scope,
)
from django.conf import settings
from django.urls import resolve

from dagor.battles.garbage import collect_seldom
from dagor.battles.workers import exit_with_parent
from dagor.web.guards import largest_body
from dagor.web.handler import Handler
from dagor.web.settings import configure


def application(data: Path, host: str, port: int) -> ASGI3Application:
    """Called once in each process, inside its event loop, where the database is out of bounds."""
    if parent_process() is not None:
        collect_seldom()
        Thread(target=exit_with_parent, daemon=True).start()
    if not settings.configured:
        configure(data, host, port, environ)
    django = Handler()
    resolve("/")  # It imports every view, for which the first visitor would otherwise wait.
    gc.freeze()  # All that is loaded stays, and a full collection need never walk it again.

    async def answer(scope: Scope, receive: ASGIReceiveCallable, send: ASGISendCallable) -> None:
        assert scope["type"] == "http"
        await django(scope, _cut_short(receive, largest_body(scope["path"])), send)

    # It imports the models, which cannot be done before Django is set up.
    from dagor.web.background import with_background

    return with_background(answer)


def _cut_short(receive: ASGIReceiveCallable, limit: int) -> ASGIReceiveCallable:
    """End a body once it passes the limit. Django would store all of it before `guards` saw it."""
    length = 0

    async def received() -> ASGIReceiveEvent:
        nonlocal length
        message = await receive()
        while length > limit and message["type"] == "http.request":
            message = await receive()
        if message["type"] == "http.request":
            length += len(message["body"])
            message["more_body"] &= length <= limit
        return message

    return received
