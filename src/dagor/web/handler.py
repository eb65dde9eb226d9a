"""Answering each request in one thread of a pool, from its first middleware to its last.

Django's own ASGI handler starts a thread for each request, and so a database connection, and goes
back and forth to it for each middleware. That costs more than most views do.
"""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from typing import IO, Any

from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.http import HttpResponse, HttpResponseBase, StreamingHttpResponse

THREADS = 100
"""At most. Another is started only if none is free."""
HEAD_START = 0.05
"""Seconds for which a request runs before the next may begin. Most need far less.

Threads that take turns at one interpreter, and at SQLite's one lock, finish later than a queue.
"""
HELD = "dagor.held"
"""Set in the scope of a request that has waited for news."""


class Handler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self._threads = ThreadPoolExecutor(THREADS, "request")
        self._queue, self._news = asyncio.Lock(), asyncio.Lock()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            body = await self.read_body(receive)
        except RequestAborted:
            return
        loop = asyncio.get_running_loop()
        # Those who only wait for news queue one at a time, so that people's own actions go first.
        async with self._news if scope.get(HELD) else nullcontext(), self._queue:
            response = loop.run_in_executor(self._threads, self._answer, scope, body)
            await asyncio.wait([response], timeout=HEAD_START)
        await self.send_response(await response, send)

    def _answer(self, scope: Any, body: IO[bytes]) -> HttpResponseBase:
        with body:
            signals.request_started.send(type(self), scope=scope)
            request, refusal = self.create_request(scope, body)
            response = self.get_response(request) if request else refusal
            assert response is not None
            try:
                return _whole(response) if isinstance(response, StreamingHttpResponse) else response
            finally:
                response.close()


def _whole(file: StreamingHttpResponse) -> HttpResponse:
    """Read here, so that the event loop never waits for a disk."""
    response = HttpResponse(file.getvalue(), status=file.status_code)
    response.headers, response.cookies = file.headers, file.cookies
    return response
