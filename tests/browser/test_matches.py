"""Adding a pack and setting up a points match, as a player does."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import serious_violations
from tests.content.test_group_packs import EXAMPLE


@pytest.mark.sweep
def test_a_pack_is_put_in_force_and_a_match_begins_under_it_on_the_board_chosen(visit):
    player = visit(phone=True)
    page = player.page
    page.get_by_role("link", name="Packs and house rules").click()
    page.get_by_label("YAML or JSON file").set_input_files(EXAMPLE)
    page.get_by_role("button", name="Check and upload").click()
    expect(page.locator(".pending")).to_contain_text("Hillman of Erech")
    assert serious_violations(page) == []
    page.get_by_role("button", name="Put these changes in force").click()
    expect(page.locator(".pack")).to_contain_text("In force")

    page.get_by_role("link", name="Battles", exact=True).click()
    page.get_by_role("link", name="Set up a match").click()
    expect(page.locator("#preview .zone")).to_have_count(2)
    page.get_by_label("Size").select_option("24x24")
    page.locator("#army-defender").select_option("mordor")
    page.locator(".chip", has_text="Hills").click()
    page.get_by_role("button", name="Another board").click()
    seed = page.get_by_label("Number").input_value()
    page.reload()
    expect(page.locator("#preview .zone")).to_have_count(2)
    expect(page.locator(".facts").nth(1)).to_contain_text("Broken at")
    expect(page.locator("#play")).to_contain_text("Heroes Inspire")
    assert serious_violations(page) == []
    assert page.evaluate("() => document.documentElement.scrollWidth") == 390

    page.get_by_role("button", name="Begin the battle").click()
    page.wait_for_url("**/games/*")
    player.wait()
    expect(page.locator("body")).to_contain_text(f"The board is Hills, number {seed}.")
    expect(page.locator("#score")).to_contain_text("Enemy lost")
    page.go_back()
    page.get_by_role("button", name="Fight on a real table").click()
    page.wait_for_url("**/companion/*")
    expect(page.locator("body")).to_contain_text("The Vanguard of Minas Morgul")
