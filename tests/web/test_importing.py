"""Importing a battle's file. Never remake the one in `saves`: every later version must open it."""

import gzip
import json
import random
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

import dagor
from dagor.battles.recordings import MOST_BYTES
from dagor.content.scenarios import scenario_specs
from dagor.web.models import Game
from dagor.web.replays import importing
from dagor.web.replays.models import Imported
from dagor.web.replays.pages import LARGEST_FILE
from tests.web.members import Browser, member

PACKED = (Path(__file__).with_name("saves") / "exported-format-1.json.gz").read_bytes()
TEXT = gzip.decompress(PACKED)
MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture
def ann(public):
    return member("Ann")


def upload(browser, content, name="battle.json"):
    return browser.submit("/import", file=SimpleUploadedFile(name, content))


def imported(browser, content):
    response = upload(browser, content)
    assert response.status_code == 302, response.text
    return response.url.removesuffix("/report")


def edited(*changes):
    """The fixture, with the value at each path replaced."""
    data = json.loads(TEXT)
    for (*parents, key), value in changes:
        part = data
        for parent in parents:
            part = part[parent]
        part[key] = value
    return json.dumps(data).encode()


def first(kind):
    return [event["kind"] for event in json.loads(TEXT)["events"]].index(kind)


@pytest.mark.parametrize(
    "content",
    [PACKED, TEXT, b"\xef\xbb\xbf" + TEXT, TEXT.decode().encode("utf-16")],
    ids=["compressed", "plain", "marked", "utf-16"],
)
def test_a_file_of_format_1_gives_its_replay_and_report(ann, content):
    path = imported(ann, content)
    report = ann.get(f"/api{path}/report").json()
    assert (report["winner"], report["turns"], report["fought"]) == ("good", 3, "bots")
    last = ann.get(f"/api{path}/replay").json()["steps"][-1]
    scene = ann.get(f"/api{path}/scene?after={last['after']}").json()
    assert [side["lost"] for side in scene["sides"]] == [1, 3]
    assert "from an imported file" in ann.get(f"{path}/report").text
    assert not Game.objects.exists()


@pytest.mark.sweep
@pytest.mark.parametrize("name", [spec.id for spec in scenario_specs()])
def test_a_saved_battle_of_any_scenario_is_imported_whole(ann, name, tmp_path):
    outcome = dagor.play(name, seed=2, save=tmp_path / "battle.json")
    path = imported(ann, (tmp_path / "battle.json").read_bytes())
    assert ann.get(f"/api{path}/report").json() == outcome.report.model_dump(mode="json")
    for step in ann.get(f"/api{path}/replay").json()["steps"][::7]:
        assert ann.get(f"/api{path}/scene?after={step['after']}").json()["turn"] == step["turn"]


def test_an_import_is_its_owners_to_see_share_and_delete(ann):
    path, bob, stranger = imported(ann, PACKED), member("Bob"), Browser()
    assert upload(stranger, PACKED).url == "/sign-in?next=/"
    assert (path in ann.get("/import").text, path in bob.get("/import").text) == (True, False)
    for other in (bob, stranger):
        assert other.get(f"{path}/replay").status_code == 404
        assert other.submit(f"{path}/delete").status_code == 404
    link = ann.submit(f"/api{path}/share").json()["link"].partition(":8000")[2]
    assert stranger.get(f"{link}/report").status_code == 200
    ann.submit(f"{path}/delete")
    assert stranger.get(f"{link}/report").status_code == ann.get(f"{path}/file").status_code == 404


def test_a_link_to_an_import_leaves_out_its_secrets(ann):
    secret = {"kind": "remark", "audience": [1], "text": "Go by the ford."}
    path = imported(ann, edited((["events", 0], secret)))
    link = ann.submit(f"/api{path}/share").json()["link"].partition(":8000")[2]
    assert "ford" in ann.get(f"/api{path}/replay").text
    assert "ford" not in Browser().get(f"/api{link}/replay").text
    assert b"by the ford" not in gzip.decompress(Browser().get(f"{link}/file").getvalue())


REFUSALS = {
    "is empty": b"",
    "not UTF-8": b"\x89PNG\r\n\x1a\n\xff\xfe",
    "line 1, column 1": b"id: skirmish\n",
    "cut short or edited": TEXT[:5000],
    "cut short or damaged": PACKED[:2000],
    "not a battle that Dagor": b"[1, 2]",
    "nested too deep": b"[" * 100_000,
    "impossible number": TEXT.replace(b'"seed":3', b'"seed":1e999'),
    "format 2, and this version of Dagor reads up to format 1": edited((["format"], 2)),
    "(format)": edited((["format"], "one")),
    "(events[1].kind)": edited((["events", 0], {"audience": None})),
    "less than or equal to 6": edited((["events", first("priority-roll"), "faces"], [7, 1])),
    "(placed) in battle.json does not fit": edited((["events", first("placed"), "model"], 99)),
    "An event in battle.json": edited((["events", first("fight"), "models"], [0, 99])),
    "Checkpoint 1 in": edited((["checkpoints", 0, "broken"], [False] * 3)),
    "out of order": edited((["checkpoints", 0, "after"], 99_999)),
    "no such key": edited((["checkpoints", 0, "models", 0, "kit"], 1)),
    "each of the 2 sides": edited((["players"], [])),
    "Its scenario (sides[1].force[1])": edited(
        (["scenario", "sides", 0, "force", 0, "profile"], "x")
    ),
    "it is not UTF-8 text": edited((["scenario", "name"], "\ud800")),
}


@pytest.mark.parametrize("words", REFUSALS)
def test_a_bad_file_is_refused_with_the_cause(ann, words):
    response = upload(ann, REFUSALS[words])
    assert (response.status_code, response.context["refusal"].count(words)) == (400, 1)
    assert not Imported.objects.exists()


def test_the_limits_are_named(ann, monkeypatch):
    assert "limit of 8 MB" in upload(ann, b" " * (LARGEST_FILE + 1)).text
    assert "limit of 16,000,000 bytes" in upload(ann, gzip.compress(b" " * 2 * MOST_BYTES, 1)).text
    assert "Choose a file to import" in ann.submit("/import").text
    monkeypatch.setattr(importing, "MOST_IMPORTS", 1)
    imported(ann, PACKED)
    assert "Delete one first" in upload(ann, PACKED).text


def test_text_in_a_file_stays_text(ann):
    places = (["scenario", "name"], ["scenario", "sides", 0, "name"], ["players", 0, 0])
    places += (["events", -1, "reason"],)
    content = edited(*((place, f'"{MARKUP}\r\n') for place in places))
    path = imported(ann, content)
    for page in (f"{path}/report", f"{path}/replay", "/import"):
        assert "<img src=x" not in ann.get(page).text
        assert "&lt;img src=x" in ann.get(page).text
    disposition = ann.get(f"{path}/file")["Content-Disposition"]
    assert disposition == 'attachment; filename="img-srcx-onerroralert1.json.gz"'
    assert "<img src=x" not in upload(ann, edited(([MARKUP], 1))).text


def paths_in(value, path=()):
    parts = value.items() if isinstance(value, dict) else enumerate(value)
    for key, part in parts:
        yield [*path, key]
        if isinstance(part, dict | list):
            yield from paths_in(part, (*path, key))


@pytest.mark.parametrize("edits", [25, pytest.param(1500, marks=pytest.mark.sweep)])
def test_no_edit_causes_a_server_error_then_or_later(ann, edits):
    chance, paths = random.Random(edits), list(paths_in(json.loads(TEXT)))
    values = [None, True, -1, 0, 3, 99, 10**30, 0.5, "", "slain", [], [0], [[]], {}]
    outcomes = set()
    for _ in range(edits):
        response = upload(ann, edited((chance.choice(paths), chance.choice(values))))
        outcomes.add(response.status_code)
        if response.status_code == 302:
            path = response.url.removesuffix("/report")
            for page in ("report", "replay", "file"):
                assert ann.get(f"{path}/{page}").status_code == 200
            steps = ann.get(f"/api{path}/replay").json()["steps"]
            for step in chance.sample(steps, 4):
                assert ann.get(f"/api{path}/scene?after={step['after']}").status_code in (200, 400)
            ann.submit(f"{path}/delete")
    assert outcomes == {302, 400}
