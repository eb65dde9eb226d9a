"""Generated and damaged requests, in process: none may bring a traceback, a 500 or a hang."""

import json
import re
from contextlib import contextmanager
from urllib.parse import quote, urlencode

import pytest
import yaml
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction
from hypothesis import strategies as st

import dagor
from dagor.campaigns.autoplay import order_for, play_on, seated
from dagor.campaigns.files import CampaignFile, read_campaign
from dagor.campaigns.kinds import KINDS
from dagor.core.dice import SeededDice
from dagor.core.errors import BadInput
from dagor.web.api import api
from dagor.web.campaigns.models import StoredCampaign
from tests.fuzz.test_files import small_scenarios
from tests.support.damage import NUMBERS, TEXTS, edited, rounds, survives
from tests.web.company import person
from tests.web.fuzzing import crawl, submit, unplugged  # noqa: F401
from tests.web.routes import ROUTES
from tests.web.test_routes import club, name_quarry  # noqa: F401
from tests.web.warlords import campaign_of, let_the_computer_play

pytestmark = pytest.mark.usefixtures("public")
RANDOM = st.randoms(use_true_random=True)
WORDS = [each for each in TEXTS if each != "\ud800"] + [str(each) for each in NUMBERS]
WORDS += ["nan", "inf", "1,1", "nan,nan", "1e999,0", "a:b", "on", "A1", "ZZ99"]


@contextmanager
def undone(client):
    cookies = client.cookies.copy()
    with transaction.atomic():
        yield
        transaction.set_rollback(True)
    client.cookies.update(cookies)


def sent(visitor, method, path, content=b""):
    """A refusal must say why."""
    headers = {"X-CSRFToken": visitor.client.cookies["dagor_csrf"].value}
    response = visitor.client.generic(method, path, content, "application/json", headers=headers)
    assert response.status_code < 500
    assert response.status_code in (405, *range(400)) or response.json()["detail"]
    return response


def real_requests(club):  # noqa: F811
    """Each row of the table of routes that is the API's: its method, its path and any body."""
    name_quarry(club, 0)
    for route, row in ROUTES.items():
        method, path = route.format(**club.names).split()
        body = json.dumps(row[1] if isinstance(row, tuple) else None)
        body = re.sub(r'"\{(\w+)\}"', lambda name: str(club.names[name[1]]), body)
        if path.startswith("/api/"):
            yield method, path, json.loads(body)


@pytest.mark.sweep
def test_damaged_requests_to_the_api(club, tmp_path):  # noqa: F811
    owner = club.visitors["owner"]
    inputs = [
        st.tuples(st.just(method), st.just(path), edited([body], as_yaml=False))
        for method, path, body in real_requests(club)
        if body
    ]

    def attempt(request):
        with undone(owner.client):
            return sent(owner, *request).status_code

    assert 400 in survives(attempt, st.one_of(inputs), 2000, tmp_path)


def generated_requests(owner, real, names, wanted, examples, folder):
    """Schemathesis's requests for the `wanted` paths. Most name what exists, to get past a 404."""
    import schemathesis

    schema = schemathesis.openapi.from_dict(json.loads(json.dumps(api.get_openapi_schema())))

    def attempt(case_and_random):
        case, random = case_and_random
        pattern = re.sub(r"\{\w+\}", "([^/?]+)", case.path)
        found = next(filter(None, (re.fullmatch(pattern + r"(?:\?.*)?", p) for _, p, _ in real)))
        parts = zip(re.findall(r"\{(\w+)\}", case.path), found.groups(), strict=True)
        made = case.path_parameters or {}
        named = {k: quote(str(made.get(k)), "") if random.random() < 0.1 else v for k, v in parts}
        body = case.body if isinstance(case.body, dict | list | str | int | float) else None
        if isinstance(body, dict) and random.random() < 0.9:
            body = body | {key: names[key] for key in ("revision", "pause") if key in body}
        path = f"{case.path.format(**named)}?{urlencode(case.query or {}, doseq=True)}"
        with undone(owner.client):
            return sent(owner, case.method, path, json.dumps(body)).status_code

    statuses, faults = set(), []
    for operation in (each.ok() for each in schema.get_all_operations()):
        has_input = len(operation.body) or len(operation.query)
        modes = schemathesis.GenerationMode if has_input else [schemathesis.GenerationMode.POSITIVE]
        if re.search(wanted, operation.path):
            cases = st.one_of([operation.as_strategy(mode) for mode in modes])
            times = examples if has_input else 5
            try:
                statuses.update(survives(attempt, st.tuples(cases, RANDOM), times, folder))
            except pytest.fail.Exception as fault:
                faults.append(f"{operation.label}: {fault}")
    assert not faults, "\n".join(faults)
    return statuses


def test_generated_commands(tmp_path):
    game = person("Ann").begin("good", None, "denethors-madness")
    real = [("post", f"/api{game.path}/commands", None)]
    assert 400 in generated_requests(game.visitor, real, game.state, "/commands", 12, tmp_path)


@pytest.mark.sweep
def test_generated_requests_to_the_whole_api(club, tmp_path):  # noqa: F811
    owner, real = club.visitors["owner"], list(real_requests(club))
    assert {200, 400, 404} <= generated_requests(owner, real, club.names, "", 25, tmp_path)


GAMES = ["denethors-madness", "atop-the-walls", "ambush-at-minas-ergal", "the-witch-kings-arrival"]
CAMPAIGNS = ["palantir", "world"]
RULINGS = [
    {"tool": "put", "model": 1, "x": 9, "y": 9},
    {"tool": "take-off", "model": 1},
    {"tool": "counter", "model": 0, "counter": "might", "value": 2},
    {"tool": "score", "die": 0, "value": 6},
]


@rounds(GAMES, 2, 40)
def test_damaged_commands_at_each_pause_of_a_game(subject, examples, tmp_path, monkeypatch):
    dice = SeededDice(1)
    monkeypatch.setattr("dagor.battles.table_dice.fair_face", lambda: 1 + dice.below(6))
    ann = person("Ann")
    game = ann.begin("good", None, subject)
    for _ in range(examples):
        game.wait()
        answers = ann.send("get", f"{game.path}/answers").json()
        if not answers:
            break
        action = answers[dice.below(len(answers))]
        aim = {"models": [max(action.get("model", 0), 0)], "x": 20.0, "y": 9.0, "target": 1}
        commands = [
            *({"kind": "act", "action": each} for each in [action, *answers[:2], *answers[-2:]]),
            {"kind": "gesture", **aim},
            {"kind": "propose", "ruling": RULINGS[dice.below(len(RULINGS))]},
        ]
        revision = game.state["revision"]

        def attempt(content, revision=revision):
            command = json.loads(content)
            with undone(ann.client):
                body = json.dumps({"revision": revision, "command": command})
                sent(ann, "post", f"/api{game.path}/commands", body)
            for what, keys in (("preview", "models x y target"), ("reach", "models")):
                if asked := {key: command[key] for key in keys.split() if key in command}:
                    sent(ann, "post", f"/api{game.path}/{what}", json.dumps(asked))

        survives(attempt, edited(commands, as_yaml=False), 8, tmp_path, salt=revision)
        errand = (game.state["prompt"] or {}).get("finish") and dice.below(2)
        game.submit("finish") if errand else game.submit("act", action=action)
    assert game.wait()["state"]["revision"] > 2


def campaign_file(kind, turns):
    factions = ["elves", "angmar"] if kind == "palantir" else ["gondor", "mordor"]
    campaign = KINDS.find(kind).campaign.usual(SeededDice(1), 3, factions, None)
    players = seated(campaign.state.seats, ["computer"])
    with pytest.raises(StopIteration):
        play_on(campaign, players, 1, iter(range(turns)).__next__)
    return CampaignFile.of(campaign, "The War", campaign.take_events()).written(compressed=False)


def uploaded(visitor, path, content):
    token = visitor.client.cookies["dagor_csrf"].value
    file = SimpleUploadedFile("a.json", content)
    return visitor.client.post(path, {"file": file, "csrfmiddlewaretoken": token})


def brought_in(visitor, content):
    """The campaign in a file, with its first seat taken and the computer in the others."""
    response = uploaded(visitor, "/campaigns", content)
    if response.status_code != 302:
        return None
    row = StoredCampaign.objects.get(id=response.url.split("/")[2])
    first, *others = row.seats.order_by("pk")
    row.seats.filter(pk=first.pk).update(player=visitor.player)
    row.seats.filter(pk__in=[each.pk for each in others]).update(by_computer=True)
    return row, first.faction


@pytest.mark.sweep
@pytest.mark.parametrize("subject", CAMPAIGNS)
def test_damaged_campaign_files(subject, tmp_path):
    ann, document = person("Ann"), json.loads(campaign_file(subject, 7))
    assert brought_in(ann, json.dumps(document).encode())

    def attempt(content):
        # A new map takes seconds to draw, and has its own test.
        whole = json.dumps(json.loads(content) | {"setting": document["setting"]})
        with undone(ann.client):
            if found := brought_in(ann, whole.encode()):
                row, faction = found
                for page in (f"seats/{faction}", "chronicle", "organise", "screen"):
                    ann.client.get(f"{row.address}/{page}")
                let_the_computer_play(row)
        return bool(found)

    parts = {key: value for key, value in document.items() if key != "setting"}
    survives(attempt, edited([parts], as_yaml=False), 150, tmp_path)


@rounds(CAMPAIGNS, 1, 14)
def test_damaged_orders_at_each_pause_of_a_campaign(subject, examples, tmp_path):
    ann = person("Ann")
    row, faction = brought_in(ann, campaign_file(subject, 0))
    desk = f"/api{row.address}/seats/{faction}"
    for _ in range(examples):
        let_the_computer_play(row)
        campaign = campaign_of(row)
        if faction not in campaign.awaited() or not campaign.call:
            break
        pause = campaign.state.pause
        orders = [order_for(campaign, faction, 1, player) for player in ("computer", "random")]
        orders = [{"order": each.model_dump(mode="json")} for each in orders]

        def attempt(content, pause=pause):
            body = json.dumps(json.loads(content) | {"pause": pause})
            with undone(ann.client):
                return sent(ann, "put", f"{desk}/order", body).status_code == 200

        survives(attempt, edited(orders, as_yaml=False), 6 + examples, tmp_path, salt=pause)
        assert attempt(json.dumps(orders[0]))
        sent(ann, "put", f"{desk}/order", json.dumps(orders[0] | {"pause": pause}))


@rounds(GAMES[::-1], 4, 120)
def test_damaged_recordings(subject, examples, tmp_path):
    ann = person("Ann")
    dagor.play(subject, seed=1, save=tmp_path / "battle.json")
    document = json.loads((tmp_path / "battle.json").read_bytes())

    def attempt(content):
        with undone(ann.client):
            response = uploaded(ann, "/import", content)
            if response.status_code == 302:
                shelf = response.url.rpartition("/")[0]
                for path in (
                    f"{shelf}/report",
                    f"/api{shelf}/replay",
                    f"/api{shelf}/scene?after=9",
                ):
                    assert ann.client.get(path).status_code < 500
        return response.status_code == 302

    assert attempt(json.dumps(document).encode())
    survives(attempt, edited([document], as_yaml=False), examples, tmp_path)


@rounds(["upload", "api"], 4, 300)
def test_damaged_scenarios_in_the_editor(subject, examples, tmp_path):
    ann = person("Ann")

    def attempt(content):
        with undone(ann.client):
            if subject == "api":
                response = sent(ann, "post", "/api/drafts", b'{"document": %s}' % content)
                page = response.json().get("page")
            else:
                page = uploaded(ann, "/editor", content).get("Location")
            for path in [page, f"{page}/file", "/editor", "/"] if page else []:
                ann.client.get(path)
            if page:
                sent(ann, "get", page.replace("/editor", "/api/drafts"))
        return bool(page)

    documents = [yaml.load(text, yaml.CSafeLoader) for text in small_scenarios()]
    assert attempt(json.dumps(documents[0]).encode())
    if subject == "api":
        drafts = [ann.send("post", "/drafts", {"document": each}) for each in documents]
        documents = [each.json()["document"] for each in drafts if each.status_code == 201]
    survives(attempt, edited(documents, as_yaml=subject == "upload"), examples, tmp_path)


@pytest.mark.sweep
def test_every_form_and_query_filled_in_wrongly(club, tmp_path):  # noqa: F811
    owner = club.visitors["owner"]
    owner.player.is_organiser = True
    owner.player.save()
    brought_in(owner, campaign_file("palantir", 7))
    pages = [page for _, _, page in crawl(owner.client, ["/", "/account", "/lab"]) if page]
    forms = [form for page in pages for form in page.forms]
    forms = list({(form.action, *form.values, str(form.buttons)): form for form in forms}.values())
    queries = [page.path for page in pages if "?" in page.path]

    def filled(random):
        if random.random() < 0.1:
            word = quote(random.choice(WORDS))
            return None, re.sub(r"(?<==)[^&]*", lambda _: word, random.choice(queries))
        form = random.choice(forms)
        values = {name: random.choice(offered) for name, offered in form.values.items()}
        values |= {name: "Words" for name in form.typed if not values[name]}
        values |= random.choice(form.buttons or [{}])
        for name in random.choices(list(values) or [""], k=random.choice([1, 1, 2])):
            values[name] = random.choice([*WORDS, values.get(name, "")[:-1], [], []])
        return form, values

    def attempt(request):
        form, values = request
        with undone(owner.client):
            response = submit(owner.client, form, values) if form else owner.client.get(values)
            if response.status_code == 302:
                owner.client.get(response.url)
        return response.status_code == 302

    assert set(survives(attempt, RANDOM.map(filled), 2500, tmp_path)) == {True, False}


def test_a_campaign_file_with_an_impossible_count_is_refused():
    content = re.sub(rb'"pause":\d+', b'"pause":%d' % 2**63, campaign_file("world", 0))
    with pytest.raises(BadInput, match="count of turns"):
        read_campaign(content, "a.json")
