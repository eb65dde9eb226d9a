import re
from html import unescape

import pytest

from dagor.battles.rulesets import all_specs
from dagor.content import scenarios
from dagor.content.scenarios import scenario_specs
from dagor.games.sbg.text.outcome import verdict
from dagor.web.handbook.entries import listing_of
from dagor.web.models import Game
from tests.web.visitor import Visitor


def html(browser, address):
    response = browser.client.get(address)
    assert response.status_code == 200
    return response.content.decode()


def text(browser, address):
    return " ".join(unescape(re.sub("<[^>]+>", " ", html(browser, address))).split())


def finish(browser, scenario, winner, side="good", opponent="quick"):
    """Begin a game, and record it as over."""
    wish = {"scenario": scenario, "side": side, "opponent": opponent}
    row = Game.objects.get(id=browser.send("post", "/games", wish).json()["id"])
    row.summary |= {
        "over": True,
        "progress": verdict(scenarios.shipped_scenario(scenario).setup, winner),
    }
    row.save()


def next_battle(browser):
    return re.search('id="muster" data-scenario="([^"]+)"', html(browser, "/"))[1]


def test_the_home_page_lists_every_battle_in_printed_order_and_builds_none(browser, monkeypatch):
    listing_of.cache_clear()
    monkeypatch.setattr(scenarios, "_built", None)
    listed = re.findall('class="panel" href="/scenarios/([^"]+)"', html(browser, "/"))
    assert listed == [spec.id for spec in all_specs()]
    assert listed[19:21] == ["the-docks-of-harlond", "harlond-book"]


def test_the_next_battle_is_the_first_that_is_not_finished(browser):
    browser.begin()
    finish(browser, "ambush-in-ithilien", 0)
    assert next_battle(browser) == "defence-of-osgiliath"
    finish(browser, "defence-of-osgiliath", 1)
    assert next_battle(browser) == "retaking-of-osgiliath"
    assert "2 of 26 fought Won Lost" in text(browser, "/")


@pytest.mark.parametrize(
    ("side", "opponent", "winner", "shown"),
    [
        ("evil", "quick", 1, "won"),
        ("evil", "quick", 0, "lost"),
        ("good", "quick", None, "drawn"),
        ("good", None, 1, "played"),
    ],
)
def test_a_result_is_the_players_own(browser, side, opponent, winner, shown):
    finish(browser, "death-of-gothmog", winner, side, opponent)
    assert f'class="{shown}" href="/scenarios/death-of-gothmog"' in html(browser, "/")
    assert f'class="tag {shown}"' in html(browser, "/scenarios/death-of-gothmog")


def test_a_variant_counts_as_its_battle(browser):
    finish(browser, "harlond-book", 0)
    assert 'class="won" href="/scenarios/the-docks-of-harlond"' in html(browser, "/")


def test_on_a_shared_server_results_are_private(browser, settings):
    finish(browser, "defence-of-osgiliath", 0)
    settings.DAGOR_PRIVATE = False
    assert "1 of 26 fought" in text(browser, "/")
    assert "0 of 26 fought" in text(Visitor(), "/")


@pytest.mark.parametrize("spec", scenario_specs(), ids=lambda spec: spec.id)
def test_each_scenario_has_a_page_and_a_sheet_with_its_rules(browser, spec):
    for address in (f"/scenarios/{spec.id}", f"/scenarios/{spec.id}/sheet"):
        page = text(browser, address)
        assert spec.briefing in page
        assert all(rule.summary in page for rule in spec.special_rules)
        assert "House default" in page


def test_a_sheet_gives_the_break_points(browser):
    page = text(browser, "/scenarios/Defense of Osgiliath/sheet")
    assert "Good: 27 models, Broken once 14 are lost" in page


@pytest.mark.parametrize("address", ["/scenarios/helms-deep", "/scenarios/helms-deep/sheet"])
def test_an_unknown_scenario_is_not_found(browser, address):
    assert browser.client.get(address).status_code == 404


def test_the_rules_open_at_the_core_rules_with_the_chart_and_the_marks(browser):
    page = text(browser, "/rules")
    assert "S3 3 4 4 5 5 6 6 6/4 6/5 6/6" in page
    assert "Ruling Every base is round" in page
    assert "House default A scenario with no limit" in page
    assert text(browser, "/rules?shelf=none") == page


def test_a_search_puts_the_name_first_and_marks_what_is_not_enforced(browser):
    assert re.search("<h3>(.*)</h3>", html(browser, "/rules?q=control+zone"))[1] == "Control zone"
    assert "Siege Engine Abilities Not enforced" in text(browser, "/rules?q=siege+engine")
    assert "Did you mean Trapped" in text(browser, "/rules?q=tarpped")


def test_a_query_stays_text(browser):
    page = html(browser, '/rules?q="><b>bold</b>' + "x" * 5000)
    assert "<b>bold" not in page
    assert "&lt;b&gt;bold" in page


@pytest.mark.parametrize(
    ("path", "marked"),
    [("/", ["Battles"]), ("/matches/new", ["Battles"]), ("/rules", ["Rules"]), ("/packs", [])],
)
def test_the_navigation_marks_where_one_is(browser, path, marked):
    assert re.findall('aria-current="true">([^<]+)</a>\n', html(browser, path))[:1] == marked


@pytest.mark.parametrize(
    ("army", "foe"), [("rohan", "mordor"), ("moria", "minas-tirith"), ("nobody", "mordor")]
)
def test_a_match_opens_against_an_army_of_the_other_alignment(browser, army, foe):
    assert f'data-foe="{foe}"' in html(browser, f"/matches/new?army={army}")
