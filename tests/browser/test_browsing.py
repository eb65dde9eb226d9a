"""Choosing a battle, printing its sheet and looking up a rule."""

import pytest
from playwright.sync_api import expect


def test_the_filter_narrows_the_battles_and_one_of_them_begins(visit):
    page = visit().page
    shown = page.locator("#scenarios h3:visible")
    page.get_by_label("Filter the battles").fill("eowyn gothmog")
    expect(shown).to_have_text(["21 Death of Gothmog"])
    page.locator(".chip", has_text="War beasts").click()
    expect(page.locator("#no-match")).to_be_visible()
    page.locator(".chip", has_text="War beasts").click()
    shown.click()
    expect(page.locator(".art-board")).to_be_visible()
    page.get_by_role("button", name="Begin the battle").click()
    page.wait_for_url("**/games/*")
    assert "Death of Gothmog" in page.title()


def test_a_form_pressed_before_its_script_has_come_is_sent_when_it_does(visit, server):
    page, held = visit().page, []
    page.route("**/muster.js", lambda route: held.append(route))
    page.goto(f"{server.address}scenarios/both-hills", wait_until="commit")
    page.get_by_role("button", name="Begin the battle").click()
    assert page.url.endswith("/both-hills")
    (script,) = held
    script.continue_()
    page.wait_for_url("**/games/*")


def test_the_mini_games_are_one_tap_from_the_ways_to_play(visit):
    page = visit(phone=True).page
    page.get_by_role("link", name="Pick a mini-game").tap()
    expect(page.locator("#scenarios h3:visible")).to_have_count(3)
    expect(page.locator("#scenarios h3:visible").first).to_be_in_viewport()


def test_the_rules_are_searched_as_one_types(visit):
    page = visit().page
    page.get_by_role("link", name="Rules", exact=True).click()
    page.get_by_label("Search the rules").fill("stand fast")
    expect(page.locator("article h3").first).to_have_text("Stand Fast")
    assert page.url.endswith("/rules?q=stand+fast")


def test_a_sheet_prints_without_its_buttons(visit):
    page = visit().page
    page.get_by_role("link", name="Set-up sheet").click()
    expect(page.get_by_role("button", name="Print")).to_be_visible()
    page.emulate_media(media="print")
    expect(page.get_by_role("button", name="Print")).to_be_hidden()
    expect(page.get_by_label("The measured map")).to_be_visible()


@pytest.mark.parametrize(
    "address",
    ["", "rules", "scenarios/both-hills", "scenarios/the-battle-of-pelennor-fields/sheet"],
)
def test_nothing_is_wider_than_a_phone(visit, server, address):
    page = visit(phone=True).page
    page.goto(server.address + address)
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]
