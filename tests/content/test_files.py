"""Scenario files: what is accepted as typed, and how each mistake is reported."""

import json

import pytest

from dagor.bots import make_bot
from dagor.bots.bot import play_out
from dagor.content import files
from dagor.content.names import slug
from dagor.content.scenarios import (
    load_scenario,
    scenario_from_document,
    scenario_specs,
    shipped_scenario,
)
from dagor.core.dice import SeededDice
from dagor.core.errors import BadInput
from dagor.games.sbg.battle import Battle
from tests.support.staging import document, hero, warrior

IN_EVERY_RUN = ("the-white-rider", "denethors-madness", "war-beasts-from-the-south")

SKIRMISH = """\
id: skirmish
name: Skirmish
sides:
  - id: good
    name: Good
    alignment: good
    deploy: {edge: west, within: 6}
    force:
      - {count: 2, profile: ranger-of-gondor, gear: [spear]}
  - id: evil
    name: Evil
    alignment: evil
    deploy: {edge: east, within: 6}
    force:
      - {count: 3, profile: orc-warrior}
objectives:
  - {name: Well, at: [12, 12]}
special_rules:
  - name: Fury
    summary: Orcs are stronger.
    rules:
      - who: {keywords: orc}
        effect: {add: strength}
victory:
  turns: 5
  wins:
    - {side: evil, when: {destroyed: {at_least: 1}}, reason: The well is fouled.}
board:
  size: [24, 24]
  terrain:
    - {kind: rubble, rect: [2, 2, 4, 4]}
"""


def complaint(path):
    with pytest.raises(BadInput) as caught:
        load_scenario(path)
    return str(caught.value)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "skirmish.yaml"


@pytest.mark.parametrize(
    ("right", "wrong", "line", "cause"),
    [
        ("orc-warrior", "orc-warior", 15, "Did you mean orc-warrior"),
        ("[spear]", "[spaer]", 9, "no wargear called 'spaer'"),
        ("[spear]", "[spear, spear]", 9, "Spear twice"),
        ("count: 3", "count: 0", 15, "greater than or equal to 1"),
        ("count: 3", "count: yes", 15, "should be a number"),
        ("count: 3", "count: 2.5", 15, "integer"),
        ("count: 3", "count: 1000000000", 15, "600"),
        ("count: 3", "count: 599", 1, "601 models, and the limit is 600"),
        ("count: 3", "cuont: 3", 15, "no such key"),
        ("count: 3", "count: 3, Count: 4", 15, "given twice"),
        ("\n      - {count: 3, profile: orc-warrior}", " []", 14, "at least 1"),
        ("    alignment: evil\n", "", 10, "missing"),
        ("alignment: evil", "alignment: neutral", 12, "neutral"),
        ("id: evil", "id: good", 1, "id of its own"),
        ("edge: east", "edge: east, centre: [1, 1]", 13, "exactly one of"),
        ("edge: east", "centre: [30, 1]", 13, "off the board"),
        ("[12, 12]", "[12, 25]", 17, "off the board, which is 24 by 24"),
        ("[12, 12]", "[12, .nan]", 17, "nan"),
        ("keywords: orc", "keywords: ork", 22, "No model of this scenario matches"),
        ("keywords: orc", "side: friend", 22, "name a side"),
        ("add: strength", "add: luck", 23, "one of move, fight"),
        ("add: strength", "add: strength, grant: terror", 23, "exactly one of"),
        ("turns: 5", "turns: 0", 25, "greater than or equal to 1"),
        ("side: evil, when", "side: chaos, when", 27, "no side called 'chaos'"),
        ("destroyed: {at_least: 1}", "state: moved", 27, "no model here for this to be about"),
        ("destroyed: {at_least: 1}", "", 27, "Nothing that happens"),
        ("[24, 24]", "[24, 2400]", 29, "less than or equal to"),
        ("kind: rubble", "kind: lava", 31, "no terrain called 'lava'"),
        ("[2, 2, 4, 4]", "[2, 2, 2, 4]", 31, "no area"),
        ("rect: [2, 2, 4, 4]", "polygon: [[0, 0], [2, 2], [2, 0], [0, 2]]", 31, "crosses itself"),
        ("  turns: 5", "\tturns: 5", 25, "character"),
        ("name: Fury", "name: !!python/name:str ''", 19, "begins with !"),
    ],
)
def test_a_mistake_is_reported_with_its_file_line_and_cause(path, right, wrong, line, cause):
    assert right in SKIRMISH
    path.write_text(SKIRMISH.replace(right, wrong))
    message = complaint(path)
    assert message.startswith((f"{path}, line {line}:", f"{path}, line {line} ("))
    assert cause in message


def expanding_aliases():
    rows = [f"k{n}: &k{n} [{', '.join([f'*k{n - 1}'] * 10)}]" for n in range(1, 9)]
    return "\n".join(["k0: &k0 [0]", *rows]).encode()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        pytest.param(b"", "empty", id="empty"),
        pytest.param(b"- a list", "keys and values", id="list"),
        pytest.param("name: \u00c9omer".encode("latin-1"), "UTF-8", id="latin-1"),
        pytest.param(b"#" * 1_000_001, "1,000,000 bytes", id="huge"),
        pytest.param(b"[" * 100 + b"]" * 100, "nested", id="deep"),
        pytest.param(expanding_aliases(), "values", id="aliases"),
        pytest.param(b"a: &a [*a]", "values", id="loop"),
    ],
)
def test_a_file_that_cannot_be_read_is_named_with_the_cause(path, content, cause):
    path.write_bytes(content)
    assert complaint(path).startswith(str(path))
    assert cause in complaint(path)


def test_a_missing_file_or_a_folder_is_named(path):
    assert f"{path}: No such file" in complaint(path)
    assert str(path.parent) in complaint(path.parent)


def test_a_file_may_use_names_keys_and_spellings_as_people_type_them(path):
    path.write_text(SKIRMISH)
    plain = load_scenario(path).document()
    typed = SKIRMISH.replace("ranger-of-gondor", "Ranger of GONDOR").replace("[spear]", "Spear")
    typed = typed.replace("special_rules", "Special Rules").replace("at_least", "at-least")
    path.write_bytes(typed.replace("east", "East").replace("\n", "\r\n").encode("utf-8-sig"))
    assert load_scenario(str(path)).document() == plain


@pytest.mark.parametrize(
    ("typed", "same"),
    [
        ("\u00c9omer\u2019s  Guard", "eomers-guard"),
        ("M\u00fbmak", "MUMAK"),
        ("Heavy Armor", "heavy_armour"),
    ],
)
def test_case_accents_and_american_spelling_do_not_matter(typed, same):
    assert slug(typed) == slug(same) != ""


def test_a_shipped_scenario_is_found_by_name_and_a_slip_gets_a_suggestion():
    assert load_scenario("Defense of Osgiliath") is shipped_scenario("defence-of-osgiliath")
    assert "Did you mean defence-of-osgiliath" in complaint("defence of osgilath")


def test_looking_up_a_shipped_scenario_never_opens_a_file(path):
    path.write_text(SKIRMISH)
    with pytest.raises(BadInput, match="no scenario called"):
        shipped_scenario(str(path))


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(spec.id, marks=[] if spec.id in IN_EVERY_RUN else [pytest.mark.sweep])
        for spec in scenario_specs()
    ],
)
def test_a_scenario_written_out_as_json_plays_the_same_game(name, tmp_path):
    scenario, path = shipped_scenario(name), tmp_path / "copy.json"
    path.write_text(json.dumps(scenario.document()))
    bots = ["quick"] * len(scenario.setup.sides)
    games = [Battle.begin(each.setup, SeededDice(3)) for each in (scenario, load_scenario(path))]
    for battle in games:
        play_out(battle, [make_bot(bot) for bot in bots])
    assert games[0].digest() == games[1].digest()


@pytest.mark.parametrize(
    ("figure", "cause"),
    [
        (warrior("man", 0, 0, might=1), "needs a `tier`"),
        (warrior("man", 0, 0, strength=11), "less than or equal to 10"),
        (hero("man", 0, 0, heroic_actions=["dance"]), "'dance' is none of"),
        (warrior("man", 0, 0, abilities=["terorr"]), "Did you mean terror"),
        (warrior("man", 0, 0, rules=[{"within": 3, "effect": {"add": "move"}}]), "need a `who`"),
        (
            warrior(
                "man", 0, 0, rules=[{"when": {"state": "moved"}, "effect": {"grant": "banner"}}]
            ),
            "cannot depend",
        ),
    ],
)
def test_a_profile_that_makes_no_sense_is_refused(figure, cause):
    with pytest.raises(BadInput, match=cause):
        scenario_from_document(document([figure], [warrior("orc", 0, 0)]))


def test_a_battle_needs_two_sides():
    with pytest.raises(BadInput, match="at least 2"):
        scenario_from_document(document([warrior("man", 0, 0)]))


def test_a_scenarios_own_profile_replaces_a_shipped_one_for_that_scenario_alone(path):
    own = scenario_from_document(
        document([warrior("man", 0, 0)], [warrior("orc-warrior", 0, 0, wounds=7)])
    )
    path.write_text(SKIRMISH)
    assert (own.setup.kits[-1].wounds, load_scenario(path).setup.kits[-1].wounds) == (7, 1)


def test_every_shipped_file_passes_the_checks_that_a_start_skips():
    paths = list(files.PACKS.rglob("*.yaml"))
    assert len(paths) > 100
    for path in paths:
        assert files.loaded(path.read_bytes(), path.name).data


def test_a_value_means_what_its_writer_would_expect():
    source = files.loaded(b"[2020-01-01, 1:30, 010, 0, 0.5, =, !!str 5]", "a")
    assert source.data == ["2020-01-01", "1:30", "010", 0, 0.5, "=", "5"]


@pytest.mark.parametrize(
    ("value", "cause"),
    [("!!bool x", "quotation marks"), ("9" * 5000, "100 digits"), ('"a\\eb"', "U.001B")],
    ids=["tag", "number", "escape"],
)
def test_a_value_that_nothing_could_use_is_refused_with_its_line(value, cause):
    with pytest.raises(BadInput, match=f"a, line 2: .*{cause}"):
        files.loaded(f"name: A\nlimit: {value}".encode(), "a")


@pytest.mark.parametrize("text", [b"```yaml\r\na: 1\r\n```", b'```json\n{"a": 1}\n```\n'])
def test_a_file_may_be_copied_from_a_chat(text):
    assert files.loaded(text, "a").data == {"a": 1}


def test_an_objective_that_a_smaller_board_leaves_out_is_refused():
    raid = shipped_scenario("raiding-of-pelargir").document()
    raid["board"]["size"] = [12, 48]
    with pytest.raises(BadInput, match=r"board.terrain.*off the board, which is 12 by 48"):
        scenario_from_document(raid)
