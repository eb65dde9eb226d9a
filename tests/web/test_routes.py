"""Every address that the server has, as each kind of visitor. The table is in routes.py."""

import json
import re
from types import SimpleNamespace

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction
from django.urls import get_resolver, resolve

from dagor.battles.seats import Seat
from dagor.content.scenarios import scenario_from_document
from dagor.content.song.warbands import Warband
from dagor.web import storage
from dagor.web.accounts import keys
from dagor.web.accounts.models import ApiToken, Invitation, Purpose
from dagor.web.api import api
from dagor.web.armies.keeping import keep
from dagor.web.armies.models import StoredArmy
from dagor.web.campaigns.models import Clash
from dagor.web.editor.keeping import keep as keep_draft
from dagor.web.packs.editions import latest_edition
from dagor.web.packs.models import PackVersion
from dagor.web.replays.sources import _hosted
from dagor.web.warbands.keeping import keep as keep_warband
from tests.armies.written import army
from tests.campaigns.world.staging import GONDOR, MORDOR, ROHAN, Stage
from tests.content.test_group_packs import TEXT
from tests.lab.staging import skirmish
from tests.support.staging import document, hero
from tests.web.company import as_seen_by, person, play_until
from tests.web.leaguers import Leaguer, fought
from tests.web.routes import BATTLE, ROLES, ROUTES
from tests.web.studies import finished
from tests.web.visitor import Visitor
from tests.web.warlords import Warlord, hosted, link_to

MARKUP = "<img src=x>"


def request(visitor, method, path, body=None):
    if path.startswith("/api/"):
        return visitor.send(method, path.removeprefix("/api"), body)
    if method == "get":
        return visitor.client.get(path)
    token = visitor.client.cookies["dagor_csrf"].value
    return visitor.client.post(path, {"csrfmiddlewaretoken": token, **(body or {})})


def body_of(response):
    return response.getvalue().decode(errors="replace")


def hunt(owner, opponent):
    """The game as each sees it, when the opponent has a secret quarry to name."""
    stalker = hero("hunter", 5, 5, rules=[{"effect": {"grant": "secret-quarry"}}])
    field = document([hero("a", 30, 5), hero("b", 30, 9)], [stalker]) | {"name": MARKUP}
    seats = [Seat(owner.player.pk), Seat(opponent.player.pk)]
    row = storage.create(owner.player, scenario_from_document(field), seats).row
    good, evil = as_seen_by(owner, row), as_seen_by(opponent, row)
    play_until(lambda state: state["prompt"] and "quarry" in state["prompt"]["title"], good, evil)
    return good, evil


def real_table(owner, opponent=None):
    path = f"/companion/{owner.send('post', '/companion', BATTLE).json()['id']}"
    link = owner.send("put", f"{path}/sides/1/invitation").json()["link"].rpartition("/")[2]
    if opponent:
        opponent.send("post", f"/companion/invitations/{link}")
        owner.send("put", f"{path}/result", {"winner": "good", "reason": MARKUP})
    return path.removeprefix("/companion/"), link


def league(owner, opponent):
    ann, bob = Leaguer(visitor=owner), Leaguer(visitor=opponent)
    loner, founded = ann.muster().id, ann.found(name=MARKUP)
    ann.muster(founded)
    bob.muster(founded, "angmar").step("rename", name=MARKUP)
    bob.step("rename", name=MARKUP, member=1)
    return {
        "loner": loner,
        "league": founded.id,
        "league_link": founded.invitation,
        "rival": bob.id,
        "fixture": fought(founded, ann, bob).id,
    }


def campaign(owner, opponent):
    ann, bob = Warlord(visitor=owner), Warlord(visitor=opponent)
    stage = Stage.raised(GONDOR, MORDOR, ROHAN).march(GONDOR, 2, "ash").fight(1).next_turn()
    row = hosted(stage, ann, ann, bob, None, name=MARKUP)
    ann.organises("vacate", faction=ROHAN)
    Clash.objects.create(campaign=row, number=1, title=MARKUP, factions=[GONDOR], settled=True)
    link = link_to(row, ROHAN).rpartition("/")[2]
    return {"campaign": row.id, "gallery": row.gallery, "campaign_link": link, "pause": row.pause}


@pytest.fixture
def club(public):
    """One of everything, with markup wherever a person can type."""
    owner, opponent = person(f"{MARKUP}Ann"), person(f"{MARKUP}Bob")
    organiser = person(f"{MARKUP}Olive", is_organiser=True)
    good, evil = hunt(owner, opponent)
    good.ask("chat", text=MARKUP)
    good.do("propose", ruling={"tool": "next-dice", "faces": [6, 1]})
    evil.wait()
    evil.do("accept", proposal=evil.state["refereeing"]["proposal"]["number"])
    exported = SimpleUploadedFile("a.json.gz", owner.client.get(f"{good.path}/file").getvalue())
    imported = request(owner, "post", "/import", {"file": exported})
    request(organiser, "post", "/packs", {"file": SimpleUploadedFile("a.yaml", TEXT.encode())})
    stored = keep(owner.player, army("lurtz | 2 uruk-hai-scout", name=MARKUP))
    StoredArmy.objects.update(share="army-link")
    keys.issue_token(owner.player, MARKUP)
    request(organiser, "post", "/club", {"label": MARKUP, "admits": "all", "days": 7})
    names = {
        "owner": owner.player.pk,
        "welcome": Invitation.objects.get().secret,
        "invitation": Invitation.objects.get().pk,
        "sign_in_link": keys.issue_link(Purpose.SIGN_IN, owner.player),
        "token": ApiToken.objects.get().pk,
        "game": good.id,
        "seat_link": good.link(0).removeprefix("/join/"),
        "imported": imported.url.split("/")[2],
        "shared": good.ask("share").json()["link"].rpartition("/")[2],
        "battle": real_table(owner, opponent)[0],
        "side_link": real_table(owner)[1],
        "army": stored.id,
        "warband": keep_warband(owner.player, Warband(name=MARKUP, members=["Ranger"])).id,
        "draft": keep_draft(owner.player, skirmish(name=MARKUP, sides=[{"name": MARKUP}])).id,
        "study": finished(owner, skirmish(name=MARKUP), games=1),
        "army_link": "army-link",
        "pack": PackVersion.objects.get().pk,
        "edition": latest_edition().number,
        **league(owner, opponent),
        **campaign(owner, opponent),
    }
    spectator = Visitor().join(good.link()).visitor
    visitors = [Visitor(), person("Otto"), spectator, opponent, owner, organiser]
    return SimpleNamespace(
        names=names, good=good, evil=evil, visitors=dict(zip(ROLES, visitors, strict=True))
    )


def name_quarry(club, which):
    club.evil.wait()
    club.evil.do("act", action=club.evil.state["prompt"]["choices"][which]["action"])
    asked = play_until(lambda state: state["prompt"], club.good, club.evil)
    assert asked is club.good
    club.names["revision"] = club.good.state["revision"]


def walk(club, routes, roles=ROLES):
    """Each route's response to each role, with nothing left changed."""
    for route in routes:
        method, path = route.format(**club.names).split()
        body = ROUTES[route][1] if isinstance(ROUTES[route], tuple) else None
        body = json.loads(re.sub(r'"\{(\w+)\}"', lambda m: str(club.names[m[1]]), json.dumps(body)))
        for role in roles:
            visitor = club.visitors[role]
            cookies = visitor.client.cookies.copy()
            with transaction.atomic():
                response = request(visitor, method, path, body)
                transaction.set_rollback(True)
            visitor.client.cookies.update(cookies)
            yield route, role, response


def patterns(urls, prefix=""):
    for each in urls:
        if hasattr(each, "url_patterns"):
            yield from patterns(each.url_patterns, f"{prefix}{each.pattern}")
        else:
            yield f"{prefix}{each.pattern}"


def test_every_address_and_operation_is_classified_and_answers_each_role_as_it_should(club):
    name_quarry(club, 0)
    rows = [route.format(**club.names).partition("?")[0].split() for route in ROUTES]
    classified = {(method, resolve(path).route) for method, path in rows}
    missing = set(patterns(get_resolver().url_patterns)) - {route for _, route in classified}
    missing |= {
        f"{method} {path}"
        for path, methods in api.get_openapi_schema()["paths"].items()
        for method in methods
    } - {method + " /" + re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", r) for method, r in classified}
    assert not missing, "Give each of these a row in tests/web/routes.py."

    found, escaped = {route: [] for route in ROUTES}, set()
    for route, role, response in walk(club, ROUTES):
        found[route].append(response.status_code)
        text = body_of(response)
        for link in ("seat_link", "side_link", "league_link", "campaign_link"):
            assert role == "owner" or link in route or club.names[link] not in text, (route, role)
        if response["Content-Type"].startswith(("text/html", "image/svg")):
            assert MARKUP not in text, (route, role)
            escaped |= {route} if "&lt;img src=x&gt;" in text else set()
    expected = {route: row[0] if isinstance(row, tuple) else row for route, row in ROUTES.items()}
    assert {route: each for route, each in found.items() if each != expected[route]} == {}
    listed = [len(each.send("get", "/games").json()) for each in club.visitors.values()]
    assert listed == [0, 0, 1, 1, 1, 1]
    assert escaped >= {"get /games/{game}/report", "get /club", "get /armies/{army}"}


def test_no_answer_to_anyone_else_depends_on_a_sides_secret(club):
    routes = [route for route in ROUTES if re.search(r"\{(game|shared)\}", route)]

    def world(quarry, fate):
        with transaction.atomic():
            club.evil.do("orders", topic="fate", mode=fate)
            name_quarry(club, quarry)
            storage.live.cache_clear()
            _hosted.cache_clear()
            told = {
                (route, role): re.sub(r'(csrfmiddlewaretoken" value=)"\w+"', "", body_of(response))
                for route, role, response in walk(club, routes)
            }
            transaction.set_rollback(True)
        club.evil.state = club.evil.read().json()["state"]
        return told

    one, other = world(0, "ask"), world(-1, "automatic")
    differing = {key for key in one if one[key] != other[key]}
    assert {role for _, role in differing} == {"opponent"}, differing
    assert ("post /api/games/{game}/sheet", "opponent") in differing
    state = as_seen_by(club.visitors["spectator"], club.good).state
    assert (state["viewer"], state["prompt"], state["orders"]) == (None, None, [])
