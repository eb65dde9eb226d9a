"""One name with every format's signs in it, given to all that a player can name."""

import csv
import json
from datetime import timedelta
from io import BytesIO
from types import SimpleNamespace
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
import yaml
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db.models import F
from pypdf import PdfReader

from dagor.content import files
from dagor.web import notices
from dagor.web.accounts.models import Player
from dagor.web.models import Game, MailWish
from tests.fuzz.test_files import in_manual
from tests.lab.staging import skirmish
from tests.web import test_routes
from tests.web.fuzzing import Page, crawl, unplugged  # noqa: F401
from tests.web.studies import finished
from tests.web.test_routes import club, request  # noqa: F401

NAME = "=\" zz='<zz>&#[$*\\{{7}}%s;É指@a"
"""Unescaped, it makes an element or an attribute `zz`, a formula, a mention or a Typst error."""
NAMED = ("name", "text", "summary", "briefing", "aim", "reason")


def renamed(node):
    """With the name before each name and text."""
    if isinstance(node, list):
        return [renamed(each) for each in node]
    if not isinstance(node, dict):
        return node
    return {k: f"{NAME} {v}" if k in NAMED else renamed(v) for k, v in node.items()}


def found_on(owner, kind, document, seats):
    file = SimpleUploadedFile(f"{NAME}.yaml", json.dumps(document).encode())
    path = f"/campaigns/new?kind={kind}"
    (form,) = [
        each
        for each in Page(path, request(owner, "post", path, {"map": file}).text).forms
        if "map_text" in each.values
    ]
    fields = {key: form.values[key][0] for key in ("map_text", "map_name", "way")}
    by = {f"by:{seat}": who for seat, who in zip(seats, ("me", "computer"), strict=True)}
    response = request(owner, "post", path, fields | by | {"do": "found", "name": NAME})
    assert response.status_code == 302
    return response.url


@pytest.fixture
def awkward(monkeypatch, request, public):
    monkeypatch.setattr(test_routes, "MARKUP", NAME)
    named = request.getfixturevalue("club")
    owner = named.visitors["owner"]
    Player.objects.filter(pk=owner.player.pk).update(is_organiser=True, email="ann@example.org")
    (world,), (hexes,) = in_manual("world-maps.md", "regions"), in_manual("hex-maps.md", "rows")
    world, hexes, battle = yaml.safe_load(world), yaml.safe_load(hexes), skirmish()
    for each in world["regions"] + world["factions"]:
        each["id"] = each["name"]
    named.starts = [
        found_on(owner, "world", renamed(world), ["north", "south"]),
        found_on(owner, "palantir", renamed(hexes) | {"palantir_at": "keep"}, ["elves", "angmar"]),
        f"/lab/{finished(owner, renamed(battle), games=1)}",
    ]
    return named


def texts_in(kind, content):
    """What a reader of the format sees. It fails if the name has become part of the markup."""
    if kind == "text/html":
        page = Page("/", content.decode())
        assert "zz" not in page.markup
        assert "&amp;lt;zz" not in content.decode()
        return [page.words]
    if kind == "image/svg+xml":
        parts = list(ElementTree.fromstring(content).iter())
        assert not any(part.tag.endswith("zz") or "zz" in part.attrib for part in parts)
        return [part.text or "" for part in parts]
    if kind == "application/pdf":
        return [page.extract_text() for page in PdfReader(BytesIO(content)).pages]
    if kind == "text/csv":
        cells = [c for row in csv.reader(content.decode("utf-8-sig").splitlines()) for c in row]
        assert not any(cell.startswith(("=", "@")) for cell in cells)
        return cells
    if kind == "application/zip":
        site, kinds = ZipFile(BytesIO(content)), {"html": "text/html", "svg": "image/svg+xml"}
        assert all(name.isascii() and "zz'" not in name for name in site.namelist())
        return [
            text
            for name in site.namelist()
            for text in texts_in(kinds.get(name.rpartition(".")[2]), site.read(name))
        ]
    if kind == "application/yaml":
        return [str(files.loaded(content, "The download").data.get("name"))]
    return []


@pytest.mark.sweep
def test_a_name_stays_text_in_every_page_and_download(awkward):
    owner, names = awkward.visitors["owner"], awkward.names
    starts = [
        *awkward.starts,
        *(path.format(**names)[4:] for path in test_routes.ROUTES if path.startswith("get /")),
    ]
    shown_in = set()
    for path, response, _ in crawl(owner.client, starts, "(?!/rules|/scenarios|/api/)"):
        assert response.status_code < 500, path
        assert all(value.isascii() and "<zz" not in value for _, value in response.items()), path
        kind = response.get("Content-Type", "").partition(";")[0]
        if response.status_code == 200:
            texts = texts_in(kind, response.getvalue())
            if any(NAME.replace(" ", "") in "".join(text.split()) for text in texts):
                shown_in.add(kind.partition("/")[2])
    assert shown_in == {"html", "svg+xml", "pdf", "csv", "zip", "yaml"}


def test_a_name_is_plain_words_in_mail_and_chat(public, settings, mailoutbox):
    settings.DAGOR_MAIL, told = True, []
    ann, bob = (test_routes.person(f"{NAME}{name}", email="a@example.org") for name in "AB")
    for each in (ann, bob):
        MailWish.objects.create(player=each.player)
    test_routes.hunt(ann, bob)
    summary = Game.objects.get().summary | {"name": f"{NAME}\r\nBcc: b@example.org"}
    Game.objects.update(summary=summary, updated=F("updated") - timedelta(days=1))
    notices.send_due(SimpleNamespace(notify=lambda text: told.append(text) or True))
    ((letter,), (notice,)) = mailoutbox, told
    assert letter.recipients() == ["a@example.org"]
    assert letter.message()["Bcc"] is None
    assert "É指" in letter.subject
    assert not set(letter.subject + notice) & set('<>@[*"\n')
