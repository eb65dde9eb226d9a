"""Scenarios of Battle Companies, begun and played as a player does."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import serious_violations


def begun(player, scenario):
    page = player.page
    page.get_by_role("link", name="Set up a match").click()
    expect(page.locator("#preview")).to_have_attribute("aria-busy", "false")
    page.get_by_label("Scenario", exact=True).select_option(scenario)
    expect(page.locator("#muster")).to_have_attribute("data-scenario", scenario)
    page.get_by_label("Number", exact=True).fill("1")  # A board with room where the tests point.
    expect(page.locator("#preview")).to_have_attribute("aria-busy", "false")
    page.get_by_role("button", name="Begin the battle").click()
    page.wait_for_url("**/games/*")
    player.wait()
    return page


@pytest.mark.sweep
def test_markers_are_placed_by_pointing_and_groups_deploy_by_the_chart(visit):
    player = visit()
    page = begun(player, "domination")
    assert player.title == "Place a marker"
    player.point_at((12, 12))
    expect(page.locator("#world .marker[role=img]:not(.objective)")).to_have_count(3)
    assert serious_violations(page) == []
    player.press("#close")
    assert player.title == "Deploy"
    expect(page.locator("#score")).to_contain_text("Victory Points")
    player.deploy()
    expect(page.locator("#clock")).to_contain_text("Turn 1")


@pytest.mark.sweep
def test_three_champions_fight_to_the_end(visit):
    player = visit()
    page = begun(player, "the-champion-multiplayer")
    assert player.title == "Champion"
    player.press(page.locator("#prompt button", has_text="Hero").first)
    player.to_the_end()
    expect(page.locator("#result")).to_contain_text("Victory Points")
