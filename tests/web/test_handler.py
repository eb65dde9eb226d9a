"""The order in which a busy server answers."""

import asyncio

from django.http import HttpResponse

from dagor.web import handler


def test_actions_overtake_requests_for_news_but_never_shut_them_out(monkeypatch):
    answered = []

    def answer(self, scope, body):
        body.close()
        answered.append(scope["path"])
        return HttpResponse()

    async def receive():
        return {"type": "http.request"}

    async def send(message):
        pass

    async def ask(*paths):
        server = handler.Handler()
        scopes = [{"path": path, handler.HELD: path.startswith("news")} for path in paths]
        await asyncio.gather(*(server(scope, receive, send) for scope in scopes))

    monkeypatch.setattr(handler.Handler, "_answer", answer)
    monkeypatch.setattr(handler, "HEAD_START", 60)
    asyncio.run(ask("act 1", "news 1", "news 2", "news 3", "act 2", "act 3"))
    assert answered == ["act 1", "news 1", "act 2", "act 3", "news 2", "news 3"]
