"""What a server process does besides answering: the computer's play, studies, news and notices."""

import asyncio
import signal
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, suppress
from functools import partial
from typing import Any

from django.db import DatabaseError, connection

from dagor.web import counsel, notices, warming
from dagor.web.campaigns.computer import CAMPAIGNS
from dagor.web.dispatcher import BATTLES, DEEP_BATTLES, Dispatcher, workers
from dagor.web.lab import running as lab
from dagor.web.live import Lookout, Message, Receive

Send = Callable[[Message], Awaitable[None]]
Application = Callable[[Any, Any, Any], Awaitable[None]]


def with_background(django: Application) -> Application:
    """Wrap the ASGI application. The server must run its lifespan, from the main thread."""
    lookout = Lookout()

    async def application(scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await _live(lookout, receive, send)
        elif (held := await lookout.hold(scope, receive)) is not None:
            await django(scope, held, send)

    return application


async def _live(lookout: Lookout, receive: Receive, send: Send) -> None:
    await receive()
    with ExitStack() as running:
        running.callback(_gather_into_one_file)
        running.enter_context(lookout.running())
        running.enter_context(Dispatcher(workers(), [BATTLES, CAMPAIGNS]).running())
        running.enter_context(Dispatcher(workers(), [DEEP_BATTLES], humble=True).running())
        running.enter_context(counsel.running())
        running.enter_context(lab.running())
        running.enter_context(notices.running())
        running.enter_context(warming.running())
        # The server waits for its requests to end before it ends the lifespan.
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, partial(_let_go, lookout, signal.getsignal(number)))
        await send({"type": "lifespan.startup.complete"})
        await receive()
        await asyncio.to_thread(running.close)
    await send({"type": "lifespan.shutdown.complete"})


def _gather_into_one_file() -> None:
    """Threads keep their connections, so SQLite's log would outlast a server that has stopped."""
    if connection.vendor == "sqlite":
        with (
            suppress(DatabaseError),
            connection.cursor() as cursor,
        ):  # The next start reads the log.
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _let_go(lookout: Lookout, stop_serving: Any, *details: object) -> None:
    lookout.close()
    stop_serving(*details)
