import secrets

import pytest
import yaml

from dagor.armies.files import document_of
from dagor.web.armies import keeping
from dagor.web.armies.keeping import keep
from dagor.web.armies.models import StoredArmy
from tests.armies.written import army
from tests.web.members import Browser, member, secret_on

pytestmark = pytest.mark.usefixtures("public")

# Its keys are 0 for the warband, then 1, 2 and 3.
SCOUTS = army("lurtz | 2 uruk-hai-scout | uruk-hai-berserker", name="Scouts")
READINGS = ["", "/file", "/roster.pdf", "/text", "/tabletop"]


@pytest.fixture
def ann():
    browser = member("Ann")
    browser.stored = keep(browser.player, SCOUTS)
    browser.path = browser.stored.address
    return browser


def edit(browser, path, verb, at="", value="", token=None):
    browser.get("/sign-in")
    body = {"verb": verb, "at": at, "value": value, "token": token or secrets.token_hex(4)}
    headers = {"X-CSRFToken": browser.cookies["dagor_csrf"].value}
    return browser.post(f"/api{path}/edits", body, "application/json", headers=headers)


def statuses(browser, path):
    pages = [browser.get(path + each) for each in [*READINGS, "/share", "/delete"]]
    pages += [browser.submit(path + each) for each in ["/copy", "/share"]]
    calls = [browser.get(f"/api{path}"), browser.get(f"/api{path}/choices?verb=begin")]
    calls.append(edit(browser, path, "more", "2"))
    pages.append(browser.submit(f"{path}/delete"))
    return {each.status_code for each in pages}, {each.status_code for each in calls}


def test_only_its_owner_reaches_an_army(ann):
    assert statuses(Browser(), ann.path) == ({302}, {401})
    assert Browser().get("/armies").url.startswith("/sign-in")
    assert Browser().submit("/armies").url.startswith("/sign-in")
    for other in (member("Bob"), member("Olga", is_organiser=True)):
        assert statuses(other, ann.path) == ({404}, {404})
        assert "Scouts" not in other.get("/armies").text
    assert [(each.army, each.share) for each in StoredArmy.objects.all()] == [(SCOUTS, None)]
    assert "Scouts" in ann.get("/armies").text
    assert statuses(ann, ann.path) == ({200, 302}, {200})
    assert [each.army.name for each in StoredArmy.objects.all()] == ["Scouts (copy)"]


def test_on_a_private_server_a_new_browser_finds_every_army(ann, settings):
    settings.DAGOR_PRIVATE = True
    assert ann.path in Browser(address="127.0.0.1").get("/armies").text


def test_a_link_lets_anyone_read_until_it_is_withdrawn(ann):
    ann.submit(f"{ann.path}/share")
    link, stranger, bob = secret_on(ann.get(f"{ann.path}/share")), Browser(), member("Bob")
    assert [stranger.get(link + each).status_code for each in READINGS] == [200] * 5
    page = stranger.get(link).text
    assert "Lurtz" in page
    assert ann.stored.id not in page
    assert "data-verb" not in page
    assert edit(bob, link.replace("/shared", ""), "more", "2").status_code == 404
    assert stranger.submit(f"{link}/copy").url.startswith("/sign-in")
    assert bob.get(bob.submit(f"{link}/copy").url).status_code == 200
    ann.submit(f"{ann.path}/share", stop="")
    assert [stranger.get(link + each).status_code for each in READINGS] == [404] * 5
    assert "no longer shared" in stranger.get(link).text


def test_edits_from_two_stale_pages_all_count_and_each_once(ann):
    edit(ann, ann.path, "remove", "2")
    for token in ("a", "b", "a"):
        answer = edit(ann, ann.path, "more", "3", token=token).json()
    assert answer["document"] == document_of(army("lurtz | 3 uruk-hai-berserker", name="Scouts"))
    assert (answer["points"], answer["keys"]) == (135, ["0", "1", "3"])
    refused = edit(ann, ann.path, "more", "2")
    assert (refused.status_code, "no longer" in refused.json()["detail"]) == (400, True)


def test_a_removal_is_undone_unless_more_has_happened(ann):
    revision = edit(ann, ann.path, "remove", "0").json()["revision"]
    assert edit(ann, ann.path, "undo", value=str(revision)).json()["document"] == document_of(
        SCOUTS
    )
    revision = edit(ann, ann.path, "remove", "2").json()["revision"]
    edit(ann, ann.path, "remove", "3")
    assert edit(ann, ann.path, "undo", value=str(revision)).status_code == 400


def test_an_illegal_army_is_saved_with_its_problems(ann):
    assert edit(ann, ann.path, "limit", value="100").json()["problems"] == [
        "The army costs 121 points, 21 over its limit of 100."
    ]
    for page in ("/armies", ann.path, f"{ann.path}/text"):
        assert "121 of 100 points" in ann.get(page).text


def test_an_army_opens_after_a_pack_has_dropped_what_it_names(ann):
    lost = army(
        "gone: gone-hero > gone-crew | uruk-hai-scout gone-gear", "war-mumak-of-harad > gone"
    )
    path = keep(ann.player, lost).address
    assert [ann.get(path + each).status_code for each in READINGS] == [200] * 5
    assert ann.get(f"/api{path}/choices?verb=add&at=0").status_code == 200
    assert "gone-gear (missing)" in ann.get(path).text
    edit(ann, path, "drop", "3", "gone-gear")
    kept = edit(ann, path, "more", "3").json()["document"]["warbands"][0]
    assert kept["hero"]["profile"] == "gone-hero"
    assert kept["followers"] == [{"count": 2, "profile": "uruk-hai-scout"}]


def test_a_name_stays_text(ann):
    edit(ann, ann.path, "rename", value='<b>"Éored"\r\n/\t中</b>')
    for page in ("/armies", ann.path, *(f"{ann.path}/{p}" for p in ("text", "share", "delete"))):
        assert "&lt;b&gt;&quot;Éored" in ann.get(page).text
        assert '<b>"' not in ann.get(page).text
    file = ann.get(f"{ann.path}/file")
    assert file["Content-Disposition"] == "attachment; filename*=utf-8''b-eored-%E4%B8%AD-b.yaml"
    assert yaml.safe_load(file.content)["name"] == '<b>"Éored" / 中</b>'


def test_there_is_a_limit_to_a_players_armies(ann, monkeypatch):
    monkeypatch.setattr(keeping, "MOST_ARMIES", 1)
    assert "Delete one first" in ann.submit("/armies").text


def test_the_list_takes_few_queries(ann, django_assert_max_num_queries):
    for _ in range(8):
        keep(ann.player, SCOUTS)
    with django_assert_max_num_queries(4):
        ann.get("/armies")
