"""The scenario editor, as its page and other programs use it."""

# ruff: noqa: E501

import json
import random
from copy import deepcopy

import pytest
import yaml
from django.core.files.uploadedfile import SimpleUploadedFile

from dagor.armies.assessment import Assessment
from dagor.armies.examples import example_armies
from dagor.content import files
from dagor.content.library import library
from dagor.content.open_scenarios import open_scenarios
from dagor.content.scenarios import Scenario, scenario_from_document, scenario_specs
from dagor.content.schema import ScenarioSpec
from dagor.lab.documents import lean
from dagor.web.editor import keeping
from dagor.web.editor.forms import forms, labels, parts_of
from dagor.web.editor.reading import reading_of
from dagor.web.editor.starters import blank
from dagor.web.handbook.terms import terms
from tests.content.test_group_packs import TEXT
from tests.lab.staging import brawl
from tests.web.company import person
from tests.web.studies import finished, one_round
from tests.web.test_routes import request

SHIPPED = {spec.id: spec for spec in scenario_specs()}


class Window:
    """One of the editor's pages."""

    def __init__(self, visitor, **form):
        response = request(visitor, "post", "/editor", form)
        assert response.status_code == 302, response.context["refusal"]
        self.visitor, self.page = visitor, response.url
        self.path = response.url.replace("/editor/", "/drafts/")
        self.take(visitor.send("get", self.path))

    def take(self, response):
        assert response.status_code == 200, response.content
        vars(self).update(response.json())
        return self

    def put(self, document, writer="one", revision=None):
        revision = self.revision if revision is None else revision
        body = {"document": document, "revision": revision, "writer": writer}
        return self.visitor.send("put", self.path, body)

    def save(self, document):
        return self.take(self.put(document))

    def file(self):
        return self.visitor.client.get(f"{self.page}/file").content


def upload(content):
    return {"file": SimpleUploadedFile("mine.yaml", content)}


def skirmish(**changes):
    document = blank()
    good, evil = document["sides"]
    good["force"] = [
        {"profile": "captain-of-minas-tirith"},
        {"profile": "warrior-of-minas-tirith", "count": 4, "gear": ["shield"]},
    ]
    evil["force"] = [{"profile": "orc-captain"}, {"profile": "orc-warrior", "count": 4}]
    return document | changes


def notes(document, kind):
    found = getattr(reading_of(document, library()), kind)
    return {".".join(map(str, note.at)): note.text for note in found}


@pytest.mark.parametrize("key", SHIPPED)
def test_a_shipped_scenario_comes_back_from_the_editor_and_its_file_with_nothing_lost(browser, key):
    window = Window(browser, **{"from": key})
    assert window.reading["faults"] == []
    worded = {tuple(note["at"]) for note in window.reading["words"]}
    rules = {at for at, form, _ in parts_of(window.document) if form in ("Rule", "ClauseSpec")}
    assert rules <= worded
    written = files.loaded(window.file(), "file").parse(ScenarioSpec)
    assert written.name == f"{SHIPPED[key].name} (my version)"
    assert written.id != key
    assert written.model_copy(update={"id": key, "name": SHIPPED[key].name}) == SHIPPED[key]
    assert lean_upload(window) == window.document


def lean_upload(window):
    response = request(window.visitor, "post", "/editor", upload(window.file()))
    return keeping.Draft.objects.get(id=response.url.rpartition("/")[2]).document


@pytest.mark.parametrize(
    "key",
    [
        pytest.param(plan.id, marks=[pytest.mark.sweep] * (at > 0))
        for at, plan in enumerate(open_scenarios().all())
    ],
)
def test_a_scenario_for_any_armies_begins_sound(browser, key):
    window = Window(browser, **{"from": key})
    assert window.reading["faults"] == []
    assert window.document["name"] == f"{open_scenarios().find(key).name} (my version)"


def test_a_draft_with_faults_is_saved_and_its_file_opens_but_it_is_not_played(browser):
    window = Window(browser)
    document = window.document | {"name": "", "victory": {"turns": 999}}
    window.save(document)
    assert browser.send("get", window.path).json()["document"] == document
    assert lean_upload(window) == document
    wish = {"scenario": window.scenario, "side": "good", "opponent": None}
    refused = browser.send("post", "/games", wish)
    assert (refused.status_code, "to mend" in refused.json()["detail"]) == (400, True)


def test_faults_are_placed_and_the_sound_parts_are_still_read():
    document = skirmish(name=" ", rules=[{"who": {"side": "evil"}, "effect": {"add": "fight"}}])
    document["sides"][1]["force"] += [
        {"profile": "orc-warior"},
        {"profile": "orc-warrior", "count": 0},
    ]
    bow_tie = {"kind": "rubble", "polygon": [[0, 0], [4, 4], [4, 0], [0, 4]]}
    document["board"]["terrain"] = [{"kind": "tree", "circle": [9, 9, 1]}, bow_tie]
    faults = notes(document, "faults")
    assert faults.pop("sides.1.force.2").startswith("There is no profile called 'orc-warior'. Did")
    assert faults == {
        "name": "Fill this in.",
        "sides.1.force.3.count": "This should be greater than or equal to 1, not 0.",
        "board.terrain.1": "This shape crosses itself or has no area.",
    }
    reading = reading_of(document, library())
    assert [side.models for side in reading.sides] == [5, 5]
    assert [piece["kind"] for piece in reading.board["terrain"]] == ["tree"]
    assert notes(document, "words")["rules.0"] == "Each Evil model has +1 to Fight."


def test_a_faulty_entry_of_its_own_does_not_keep_the_draft_from_opening():
    gift = {"keyword": "x", "who": {"gear": ["nothing"]}}
    ability = {"id": "gift", "name": "Gift", "summary": "", "confers": gift}
    thug = {"id": "thug", "name": "Thug", "keywords": ["man"], "defence": 3, "wounds": 1}
    document = skirmish(abilities=[ability], profiles=[thug | {"options": {"nothing": 1}}])
    document["sides"][0]["force"] = [{"profile": "thug"}]
    assert reading_of(document, library()).rows[0].options == []
    document["sides"][0]["force"][0]["abilities"] = ["gift"]
    assert "no wargear called 'nothing'" in notes(document, "faults")["abilities"]


def test_what_only_the_referee_can_find_is_placed_too():
    rule = {"who": {"keywords": ["troll"]}, "effect": {"add": "fight"}}
    document = skirmish(special_rules=[{"name": "Trolls", "summary": "", "rules": [rule]}])
    assert notes(document, "faults") == {
        "special_rules.0.rules.0": "No model of this scenario matches keywords: troll."
    }


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        (
            "{who: {side: evil, keywords: [orc, hero]}, effect: {reroll: to-wound, dice: ones}}",
            "Each Evil Orc hero re-rolls 1s To Wound.",
        ),
        (
            "{who: {gear: [shield], but: {profile: [orc-captain]}}, effect: {bonus: to-hit, amount: -1}}",
            "Each model with Shield, other than Orc Captain has -1 on rolls To Hit.",
        ),
        (
            "{when: {not: {state: charged}, turn: {at_least: 2, at_most: 4}}, effect: {add: move}}",
            "Each model has +1 to Move, while the turn is from 2 to 4, and it has not charged in this turn.",
        ),
        (
            "{when: {near: {who: {side: enemy}, within: 3, at_least: 2}}, effect: {grant: ignores-wounds, amount: 5}}",
            'Each model ignores a wound on 5+, before Fate, while it is within 3" of at least 2 enemy models.',
        ),
        (
            "{who: {side: good, leader: true}, when: {broken: friend}, effect: {exit: {edge: north}}}",
            "The leader of Good may leave the board at the north edge, while its side is Broken.",
        ),
    ],
)
def test_a_rule_is_read_back_in_words(rule, words):
    document = skirmish(rules=[yaml.safe_load(rule)])
    assert (notes(document, "words")["rules.0"], notes(document, "faults")) == (words, {})


def test_every_label_is_of_a_key_and_every_term_has_its_words():
    keys = {name: {field["key"] for field in form["fields"]} for name, form in forms().items()}
    assert set(labels()["any"]) <= set().union(*keys.values())
    described = ScenarioSpec.model_json_schema()["$defs"]

    def enum(form, key):
        schema = described[form]["properties"][key]
        return set(schema.get("anyOf", [schema])[0]["enum"])

    assert {word for some in terms().traits.values() for word in some} == enum("Effect", "grant")
    assert set(terms().characteristics) == enum("Effect", "add")
    assert set(terms().rolls) == enum("Effect", "bonus")
    assert set(terms().states) == enum("When", "state")
    assert set(terms().statuses) == set(labels()["statuses"]) == enum("Tally", "status")
    assert set(terms().twists) == keys["TwistSpec"]


def started(document, starter):
    text = json.dumps(starter).replace('"drawn"', '{"rect": [2, 2, 9, 9]}')
    document, starter = deepcopy(document), json.loads(text)
    for verb in ("adds", "sets"):
        for each in starter.get(verb, []):
            *path, last = each["at"]
            part = document
            for key in path:
                part = part[key]
            part[last] = [*part.get(last, []), each["value"]] if verb == "adds" else each["value"]
    return document


def test_every_ready_made_part_is_sound_and_worded():
    offered = reading_of(skirmish(), library()).starters
    starters = [each for shelf in ("rules", "victory", "zones") for each in offered[shelf]]
    bare = skirmish(victory={})
    before = set(notes(bare, "words").values())
    faulty = []
    for starter in (each for each in starters if each["heading"] != "For Evil"):
        reading = reading_of(started(bare, starter), library())
        faulty += [starter["name"]] * len(reading.faults)
        assert {each.text for each in reading.words} - before, starter["name"]
    assert faulty == ["One of your own, from nothing"]


@pytest.mark.parametrize(("home", "way_out"), [({"edge": "north", "within": 8}, "south"), ({"rect": [28, 10, 36, 20]}, "west")])  # fmt: skip
def test_a_ready_made_way_out_is_across_the_board_from_where_the_side_deploys(home, way_out):
    document = skirmish()
    document["sides"][0]["deploy"] = home
    offered = reading_of(document, library()).starters["victory"]
    starter = next(each for each in offered if "Good wins by getting" in each["name"])
    (rule,) = started(document, starter)["special_rules"][0]["rules"]
    assert rule["effect"] == {"exit": {"edge": way_out}}


@pytest.mark.sweep
def test_any_mangled_draft_is_read_or_refused(browser):
    """As a form that is half filled in leaves it."""
    luck, window = random.Random(1), Window(browser, **{"from": "denethors-madness"})
    for _ in range(40):
        document = deepcopy(window.document)
        for _, _, part in luck.sample(list(parts_of(document)), 3):
            key = luck.choice(list(part) or ["name"])
            part[key] = luck.choice([None, "", 0, -1, 1e6, "good", [], {}, True])
            if luck.random() < 0.4:
                del part[key]
        assert window.put(document).status_code in (200, 400)


def test_an_army_costs_what_the_builder_says(browser):
    document = skirmish()
    for key, army in example_armies().items():
        document["sides"][0]["force"] = browser.send("get", f"/editor/force?army={key}").json()[
            "models"
        ]
        reading = reading_of(document, library())
        assert reading.sides[0].points == Assessment(army, library()).bill.points, key


def test_a_second_window_cannot_overwrite_the_first_but_a_lost_answer_is_no_conflict(browser):
    window = Window(browser)
    assert window.put(skirmish(name="First")).status_code == 200
    assert window.put(skirmish(name="Again")).json()["revision"] == 2
    assert window.put(skirmish(name="Other"), "two").status_code == 409
    assert browser.send("get", window.path).json()["document"]["name"] == "Again"


def test_it_is_played_with_blank_texts_worded(browser):
    rule = {"name": "Dread", "summary": "", "rules": [{"effect": {"grant": "terror"}}]}
    window = Window(browser).save(skirmish(special_rules=[rule]))
    game = browser.begin(scenario=window.scenario)
    assert (
        "Each model causes Terror." in browser.send("get", f"{game.path}/scenario").content.decode()
    )
    table = browser.send("post", "/companion", {"scenario": window.scenario, "side": "good"})
    assert table.status_code == 201
    request(browser, "post", f"{window.page}/delete")
    assert game.read().status_code == 200


def test_it_goes_to_the_lab_and_the_balanced_one_comes_back(browser):
    document = lean(scenario_from_document(brawl(1, 2)))
    document["victory"]["wins"][0]["reason"] = ""
    window = Window(browser).save(document)
    assert f'value="{window.scenario}"' in browser.client.get("/lab").content.decode()
    wish = {"scenarios": [{"scenario": window.scenario}], "kind": "balance", "seed": 1}
    study = browser.send("post", "/studies", wish | {"games": 50, "margin": 20}).json()
    while one_round():
        pass
    key = f"lab-{study['id']}-1"
    assert f'name="from" value="{key}"' in browser.client.get(study["page"]).content.decode()
    back = Window(browser, **{"from": key})
    good, evil = back.reading["sides"]
    assert (back.document["name"], good["models"]) == ("A Brawl (balanced)", evil["models"])
    assert back.document["victory"]["wins"][0]["reason"] == ""


def test_another_players_scenario_and_study_cannot_be_used(public):
    ann, bob = person("Ann"), person("Bob")
    key, study = Window(ann).save(skirmish()).scenario, finished(ann, brawl(1, 1), games=1)
    assert (
        bob.send("post", "/games", {"scenario": key, "side": "good", "opponent": None}).status_code
        == 404
    )
    for source in (key, f"lab-{study}-0"):
        assert request(bob, "post", "/editor", {"from": source}).status_code == 400
    assert key not in bob.client.get("/lab").content.decode()


def test_a_file_takes_along_what_it_uses_of_the_groups_packs(browser):
    request(browser, "post", "/packs", upload(TEXT.encode()))
    request(browser, "post", "/packs", {"adopt": 1})
    document = skirmish()
    document["sides"][0]["force"] = [{"profile": "hillman-of-erech", "gear": ["sling"]}]
    elsewhere = Scenario(files.loaded(Window(browser).save(document).file(), "file"))
    assert elsewhere.recruits[0].name == "Hillman of Erech"
    assert "Heroes Inspire" in [rule.name for rule in elsewhere.spec.special_rules]
    assert "Heroes Inspire" not in str(Window(browser, **{"from": "denethors-madness"}).document)


@pytest.mark.parametrize(
    ("form", "words"),
    [
        (b"name: A\nsides: []\nboard: {}\ncolour: red", "line 4 (colour): no such key"),
        (b"name: A\nsides: 3\nboard: {}", "line 2 (sides)"),
        (b"name: [A]\nsides: []\nboard: {}", "line 1 (name)"),
        (b"- a list", "keys and values"),
        (b"", "empty"),
        (b"ruleset: sobh", "not of the Strategy Battle Game"),
        ({"from": "ambush-at-minas-ergal"}, "not of the Strategy Battle Game"),
        ({"from": "nowhere"}, "no scenario called"),
    ],
)
def test_what_cannot_be_opened_is_refused_with_the_cause(browser, form, words):
    response = request(browser, "post", "/editor", form if isinstance(form, dict) else upload(form))
    assert response.status_code == 400
    assert words in response.context["refusal"]
    assert not keeping.Draft.objects.exists()


def test_the_limits(browser, monkeypatch):
    window, tree = Window(browser), {"kind": "tree", "circle": [1, 1, 1]}
    assert "limit is 200" in window.put(skirmish(board={"terrain": [tree] * 201})).json()["detail"]
    assert window.put(skirmish(briefing="a" * 900_000)).status_code == 200
    assert "1,000,000 bytes" in window.put(skirmish(briefing="a" * 1_000_000)).json()["detail"]
    monkeypatch.setattr(keeping, "MOST_DRAFTS", 1)
    assert "which is the limit" in request(browser, "post", "/editor").context["refusal"]
