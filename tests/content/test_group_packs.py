"""A group's own packs: checking them, and fighting under them."""

import json
from pathlib import Path

import pytest

import dagor
from dagor.content import files
from dagor.content.group_packs import checked, library_with
from dagor.content.library import PACKS, library
from dagor.content.pack_changes import Change, changes_between
from dagor.content.scenarios import load_scenario, scenario_from_document
from dagor.core.errors import BadInput
from dagor.games.sbg.table import Table
from tests.support.levies import force, pitched

EXAMPLE = Path(dagor.__file__).parent / "web/static/dagor/example-pack.yaml"
TEXT = EXAMPLE.read_text(encoding="utf-8")
HILLMEN = force("Hillmen", {"profile": "Hillman of Erech", "count": 2, "gear": ["sling"]})
ORCS = force("Orcs", (2, "orc-warrior"), alignment="evil")


def known_with(text):
    return library().with_pack(checked(files.loaded(text.encode(), "pack.yaml"), library()))


def line_of(words):
    return TEXT[: TEXT.index(words)].count("\n") + 1


def stat(scenario, side, name):
    """Of a side's first model, with its comrades in a row that touches it."""
    table = Table(scenario.setup)
    for at, model in enumerate(table.armies[side]):
        table.put(model, 5.0 + 2 * at * model.radius, 5.0, True)
    model = table.armies[side][0]
    return getattr(model.kit.stats, name).of(table, model)


def test_a_packs_profiles_and_house_rules_are_enforced_and_travel_with_the_battle():
    captain = force("Hillmen", *(r.model_dump() for r in HILLMEN.models), (1, "captain-of-rohan"))
    scenario = pitched(captain, ORCS, packs=library_with([EXAMPLE]))
    for each in (scenario, scenario_from_document(scenario.document())):
        assert (stat(each, 0, "fight"), stat(each, 0, "courage")) == (3 + 1, 4 + 1)
        assert stat(each, 1, "courage") == 2
        assert [rule.name for rule in each.spec.special_rules] == ["Heroes Inspire", "Cocked Dice"]


def test_a_house_rule_reaches_shipped_scenarios_and_may_name_an_alignment_or_absent_models():
    known = known_with("""
house_rules:
  - {name: Dread, summary: ., rules: [{who: {side: evil}, effect: {add: courage, amount: 3}}]}
  - {name: Ents, summary: ., rules: [{who: {profile: Ent}, effect: {add: move}}]}
""")
    mirror = pitched(ORCS, force("Turncoats", (2, "orc-warrior")), packs=known)
    assert [stat(mirror, side, "courage") for side in (0, 1)] == [5, 2]
    plain, housed = (load_scenario("denethors-madness", packs) for packs in (None, known))
    assert stat(housed, 1, "courage") == stat(plain, 1, "courage") + 3


def test_a_battle_keeps_custom_entries_that_are_only_named_or_outworn():
    known = known_with("""
wargear:
  - {id: furs, name: Furs, summary: ., armour: 1}
  - {id: torc, name: Torc, summary: .}
profiles:
  - {id: wild, name: Wild, keywords: man, defence: 4, wounds: 1, wargear: furs}
house_rules:
  - {name: Torcs, summary: ., rules: [{who: {but: {gear: torc}}, effect: {add: move}}]}
""")
    scenario = pitched(force("A", {"profile": "wild", "gear": "heavy armour"}), ORCS, packs=known)
    assert stat(scenario_from_document(scenario.document()), 0, "defence") == 5


@pytest.mark.parametrize(
    ("right", "wrong", "complaint"),
    [
        ("[The Fiefdoms]", "[The Fiefdom]", "no faction called 'the-fiefdom'. Did you mean"),
        ("armour, sword", "armour, swrod", "no wargear called 'swrod'"),
        ("sling: 1}", "slings: 1}", "no wargear called 'slings'"),
        ("Mountain Dweller", "Mountain Dwelller", "no ability called"),
        ("profile: Hillman of Erech", "profile: Hillman", "no profile called 'hillman'"),
        ("keywords: hero", "keywords: heroe", "no keyword called 'heroe'"),
        ("fight: 3", "fight: 30", "less than or equal to 10"),
        ("strength: 3", "strenght: 3", "no such key"),
        ("name: Cocked Dice", "name: heroes inspire", "already in this pack"),
        ("who: {keywords: warrior}", "who: {side: friend}", "name a side"),
        ("who: {keywords: warrior}", "who: {side: attacker}", "not 'attacker'"),
        ("who: {keywords: warrior}", "who: {profile: Ent}\n        within: 3", "no bearer"),
    ],
)
def test_a_fault_is_reported_with_its_line(right, wrong, complaint):
    with pytest.raises(BadInput, match=rf"^pack.yaml, line {line_of(right)} \(.*{complaint}"):
        known_with(TEXT.replace(right, wrong, 1))


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("name: Nothing", "adds nothing"),
        ("army_building: {unique: [nobody-at-all]}", "no profile, keyword or wargear called"),
        ("army_building: {lists: [{id: rhun, alignment: evil}]}", "no faction called 'rhun'"),
        ("wargear: [{id: a, name: A, summary: ., mount: war-mumak-of-harad}]", "cannot ride"),
        (
            "abilities: [{id: a, name: A, summary: ., rules: [{effect: {priority: good}}]}]",
            r"line 1 \(abilities\[1\]\): A: this effect",
        ),
        ("#" * 1_000_001, "larger than the limit"),
        ("profiles: " + "[" * 100 + "]" * 100, "nested more than 40 deep"),
        (
            "a0: &a0 [x, x]\n"
            + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(35)),
            "more than 200,000 values",
        ),
        (f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 100}]", "aliases expand"),
    ],
    ids=range(9),
)
def test_a_pack_that_is_useless_unplayable_or_enormous_is_refused(text, complaint):
    with pytest.raises(BadInput, match=complaint):
        known_with(text)


def test_several_faults_are_reported_together():
    with pytest.raises(BadInput, match=r"swrod.*\n.*dwarrow"):
        known_with(TEXT.replace("sword", "swrod").replace("Mountain Dweller", "Dwarrow"))


def test_changes_name_what_is_added_altered_and_removed():
    later = TEXT.replace("points: 8", "points: 9").replace("Cocked Dice", "Loaded Dice")
    assert changes_between(known_with(TEXT), known_with(later)) == [
        Change("changed", "profile", "Hillman of Erech", ("points: 8 \N{RIGHTWARDS ARROW} 9",)),
        Change("added", "house rule", "Loaded Dice"),
        Change("removed", "house rule", "Cocked Dice"),
    ]


@pytest.mark.sweep
@pytest.mark.parametrize("path", sorted(PACKS.glob("*/*.yaml")), ids=lambda path: path.stem)
def test_every_shipped_pack_would_pass_as_a_groups_and_change_nothing(path):
    again = library().with_pack(checked(files.read(path), library()))
    assert [each for each in changes_between(library(), again) if each.kind != "rules"] == []


def test_a_pack_saved_as_json_keeps_its_emoji_and_its_backslashes():
    name = "\N{DRAGON} \\ud83d\\udc09"
    text = json.dumps({"house_rules": [{"name": name, "summary": "."}]}, indent="\t")
    assert [rule.name for rule in known_with(text).house_rules] == [name]


def test_a_pack_may_be_typed_as_the_books_print_it_and_may_have_empty_sections():
    typed = TEXT.replace("move: 6", 'Move: 6"').replace("shoot: 4", "Shoot: 4+")
    typed = typed.replace("range: 12", "range: 12\N{DOUBLE PRIME}") + "powers:\n"
    assert changes_between(known_with(TEXT), known_with(typed)) == []
