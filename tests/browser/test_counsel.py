"""Playing the deep bot with suggestions, and looking back at the chances."""

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize("phone", [False, pytest.param(True, marks=pytest.mark.sweep)])
def test_a_suggestion_is_drawn_and_followed_and_the_chances_are_plotted(visit, phone):
    player = visit(phone).begin("good", "Light deep", "death-of-gothmog")
    page, before = player.page, set(player.places())
    page.click("#suggest")
    expect(page.locator("#advice h3")).to_have_text("Form up like this")
    ghosts = page.locator(".advice .ghost").count()
    player.press("#take-advice")
    assert len(set(player.places()) - before) >= ghosts > 0
    expect(page.locator("#advice, .advice .ghost")).to_have_count(0)

    player.to_the_end()
    page.goto(f"{page.url}/report")
    expect(page.locator("#chances .plot .trail").first).to_be_attached()
    expect(page.locator("#chances")).to_contain_text("These are estimates")
