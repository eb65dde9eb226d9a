"""Sending a server whatever a page's forms allow and more, and reading all that it then shows."""

import re
from dataclasses import dataclass, field
from html.parser import HTMLParser
from urllib.parse import urljoin

import pytest

from dagor.web import rates


@pytest.fixture(autouse=True)
def unplugged(monkeypatch, settings):
    """Whatever address is generated, nothing is sent to it, and no request is put off."""

    def refuse(*_):
        raise AssertionError("The server tried to reach the network.")

    monkeypatch.setattr("socket.socket.connect", refuse)
    monkeypatch.setattr("socket.getaddrinfo", refuse)
    monkeypatch.setattr(rates.Allowances, "take", lambda *_, **__: 0.0)
    settings.EMAIL_BACKEND = "django.core.mail.backends.locmem.EmailBackend"


@dataclass
class Form:
    page: str
    method: str
    action: str
    values: dict[str, list[str]] = field(default_factory=dict)
    """What each field may hold."""
    typed: list[str] = field(default_factory=list)
    """The fields that take any text."""
    buttons: list[dict[str, str]] = field(default_factory=list)


class Page(HTMLParser):
    """Its words, forms, links within the server, and the names of its elements and attributes."""

    def __init__(self, path, text):
        super().__init__()
        self.path, self.forms, self.links, self.markup = path, [], [], set()
        self._open, self._select, self.words = None, "", ""
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        given = {key: value or "" for key, value in attrs}
        self.markup |= {tag, *given}
        link = given.get("href") or given.get("src") or ""
        if re.match(r"/(?!static/|/)|\?", link):
            self.links.append(urljoin(self.path, link).partition("#")[0])
        if tag == "form":
            action = urljoin(self.path, given.get("action", ""))
            self._open = Form(self.path, given.get("method", "get").lower(), action)
            self.forms.append(self._open)
        elif self._open:
            self._field(self._open, tag, given)

    def _field(self, form, tag, given):
        name, value, kind = given.get("name", ""), given.get("value", ""), given.get("type", "text")
        if tag == "button":
            form.buttons.append({name: value} if name else {})
        elif tag == "select":
            self._select = name
        elif tag == "option" and self._select:
            form.values.setdefault(self._select, []).append(value)
        elif tag in ("input", "textarea") and name and kind != "file":
            form.values.setdefault(name, []).append(value or "on" * (kind == "checkbox"))
            form.typed += [name] * (kind in ("text", "search"))

    def handle_data(self, data):
        self.words += data

    def handle_endtag(self, tag):
        self._open = None if tag == "form" else self._open
        self._select = "" if tag == "select" else self._select


def kind_of(path):
    """The same for pages that differ only in a number, or in what their query asks for."""
    return re.sub(
        r"=[^&]*|(?<=/)\d+\b|(?<=/scenarios/).*|(?<=/examples/)[^/]*|(?<=/new/)[^/]*", "", path
    )


def crawl(client, starts, within=""):
    """One response of each kind that links lead to, with its `Page` if it is one."""
    waiting, seen = list(starts), set()
    while waiting:
        path = waiting.pop()
        if kind_of(path) in seen or not re.match(within, path):
            continue
        seen.add(kind_of(path))
        response = client.get(path)
        is_page = response.get("Content-Type", "").startswith("text/html")
        page = Page(path, response.getvalue().decode()) if is_page else None
        waiting += [response.url] if response.status_code == 302 else page.links if page else []
        yield path, response, page


def submit(client, form, values):
    if form.method == "get":
        return client.get(form.action.partition("?")[0], values)
    token = client.cookies["dagor_csrf"].value
    return client.post(form.action, values | {"csrfmiddlewaretoken": token})
