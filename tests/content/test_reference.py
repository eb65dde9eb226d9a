import ast
import re
from pathlib import Path

import pytest

import dagor
from dagor.battles.rulesets import all_specs
from dagor.content import files
from dagor.content.library import PACKS, library
from dagor.content.names import slug
from dagor.content.open_scenarios import open_scenarios
from dagor.content.reference import Rulings, articles, nearest_names, search, wound_chart
from dagor.content.scenarios import scenario_specs
from dagor.games.sbg import special_strikes
from dagor.games.sbg.heroic_actions import BY_PHASE
from dagor.games.sbg.text.wording import CALLS, heroic


def unresolved(names):
    return sorted(
        name for name in set(names) if not any(slug(name) in a.names for a in search(name)[:1])
    )


def titles_in(node):
    """The rule names in an expression, which may choose between several."""
    if isinstance(node, ast.IfExp):
        return titles_in(node.body) + titles_in(node.orelse)
    is_title = isinstance(node, ast.Constant) and re.fullmatch(r"[A-Z][^.]*", str(node.value))
    return [node.value] if is_title else []


def rules_named_in_refusals():
    """Those given to `Illegal` or `expect`, or kept beside a reason in a table of refusals."""
    for path in Path(dagor.__file__).parent.rglob("*.py"):
        source = path.read_text(encoding="utf-8")
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
                place = {"Illegal": 0, "expect": 1}.get(node.func.id)
                yield from [] if place is None else titles_in(node.args[place])
            elif isinstance(node, ast.Dict) and "Illegal(" in source:
                pairs = [v for v in node.values if isinstance(v, ast.Tuple) and len(v.elts) == 2]
                yield from (title for pair in pairs for title in titles_in(pair.elts[0]))


def test_every_rule_that_a_refusal_names_is_found_first():
    names = set(rules_named_in_refusals())
    assert {"Control zone", "Fires", "Spear support", "Objects", "At the Double", "Undo"} <= names
    assert unresolved([*names, "Might", "Will", "Fate"]) == []


def test_every_heroic_action_and_special_strike_is_found_first():
    actions = [heroic(name) for names in BY_PHASE.values() for name in names]
    assert unresolved([*actions, *CALLS.values(), *special_strikes.ALL]) == []


@pytest.mark.parametrize("kind", ["abilities", "wargear", "powers", "terrain", "profiles"])
def test_everything_in_the_packs_is_found_first(kind):
    assert unresolved(each.name for each in getattr(library(), kind).all()) == []


def test_every_scenario_and_its_rules_are_found_first():
    names = [each.name for spec in scenario_specs() for each in (spec, *spec.special_rules)]
    assert unresolved(names) == []


def test_rules_that_share_a_title_are_each_found_under_their_scenario():
    found = [each.scenario for each in search("the hordes of mordor")[:4]]
    assert {"atop-the-walls", "the-black-gate"} <= set(found)


def test_a_name_comes_before_a_mention_however_it_is_spelt():
    assert search("HEROIC defense")[0].name == "Heroic Defence"
    assert [each.name for each in search("trapp")][:1] == ["Trapped"]
    assert "Cavalry charge" in [each.name for each in search("trapp")]


def test_a_search_with_no_words_finds_nothing_and_a_slip_gets_a_hint():
    assert search("?!") == search("Tarpped") == []
    assert nearest_names("Tarpped")[0] == "Trapped"


def test_what_is_not_enforced_is_marked():
    assert search("Transfix")[0].enforced
    assert not search("Panic Steed")[0].enforced


def test_the_wound_chart_is_the_printed_one():
    chart = wound_chart()
    assert chart[3] == ["S3", "3", "4", "4", "5", "5", "6", "6", "6/4", "6/5", "6/6"]
    assert chart[1][8:] == ["6/6", "\N{EN DASH}", "\N{EN DASH}"]


def test_every_ruling_is_about_something_and_is_shown():
    specs = [*all_specs(), *open_scenarios().all()]
    known = {spec.id for spec in specs} | {slug(spec.book) for spec in specs}
    shown = [remark for article in articles() for remark in article.remarks]
    for note in files.read(PACKS / "rulings.yaml").parse(Rulings).notes:
        assert note in shown
        assert set(note.scenarios) <= known


def test_a_power_gives_its_range_unless_it_is_cast_on_the_caster():
    assert search("Black Dart")[0].text.endswith('Range 12".')
    assert "Range" not in search("Terrifying Aura")[0].text
