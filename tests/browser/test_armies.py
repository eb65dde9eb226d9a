"""Building an army by touch, from two pages at once, and while the server is out of reach."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import serious_violations


def button(page, name):
    return page.get_by_role("button", name=name)


def test_an_army_is_built_on_a_phone(visit):
    page = visit(phone=True).page
    standing = page.locator("#standing")
    page.get_by_role("link", name="Armies", exact=True).tap()
    slow = []
    page.route("**/armies/builder*.js", lambda route: slow.append(route), times=1)
    button(page, "Build an army").tap()
    page.locator("#army-name").fill("The Rangers of Henneth Annûn")
    while not slow:
        page.wait_for_timeout(20)
    slow[0].continue_()
    page.wait_for_load_state()
    button(page, "Add a warband").tap()
    page.get_by_label("Search by name").fill("faramir")
    button(page, "Faramir").tap()
    page.get_by_text("Armoured Horse 15").tap()
    expect(standing).to_contain_text("95 points")
    page.get_by_text("Horse 10", exact=True).tap()
    expect(standing).to_contain_text("90 points")
    expect(page.get_by_label("Armoured Horse")).not_to_be_checked()

    button(page, "Add followers").tap()
    expect(button(page, "Ranger of Gondor")).to_be_visible()
    assert serious_violations(page) == []
    button(page, "Ranger of Gondor").tap()
    for _ in range(3):
        button(page, "One more Ranger").tap()
    expect(standing).to_contain_text("122 points")
    expect(page.locator("#reckoning")).to_contain_text("4 bows among 4 Warriors")
    assert serious_violations(page) == []
    assert page.evaluate("() => document.documentElement.scrollWidth") == 390

    button(page, "Remove Ranger").tap()
    expect(standing).to_contain_text("Legal")
    button(page, "Undo").tap()
    expect(standing).to_contain_text("122 points")
    page.reload()
    expect(standing).to_contain_text("122 points")
    expect(page.locator("#army-name")).to_have_value("The Rangers of Henneth Annûn")


@pytest.mark.sweep
def test_no_edit_is_lost_between_two_pages_or_to_a_lost_answer(visit, server):
    page = visit().page
    page.goto(f"{server.address}armies/examples/moria")
    button(page, "Copy to my armies").click()
    expect(page.locator("#builder")).to_be_visible()
    other = page.context.new_page()
    other.goto(page.url)
    button(other, "Remove warband 1").click()
    expect(other.locator("#standing")).to_contain_text("19 models")

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route("**/edits", lose_the_answer)
    for _ in range(2):
        button(page, "One more Moria Blackshield").click()
    expect(page.locator("#saving")).to_contain_text("Not saved yet")
    page.unroute_all(behavior="wait")
    expect(page.locator("#saving")).to_be_hidden()
    expect(page.locator("#builder")).to_have_attribute("aria-busy", "false")
    expect(page.locator("#standing")).to_contain_text("21 models")
