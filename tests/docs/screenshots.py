"""Retakes the README's pictures, on a server of its own: python -m tests.docs.screenshots"""

from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.browser.conftest import PATIENCE, PHONE, find_chromium
from tests.browser.player import Player
from tests.browser.server import Server
from tests.processes import ROOT

LAPTOP = {"viewport": {"width": 1440, "height": 810}}


def press(page, words):
    with page.expect_navigation():
        page.locator("main :is(a, button)", has_text=words).first.click()


def table(page):
    player = Player(page, phone=False).begin("good")
    while player.turn != "Turn 3 of 10":
        player.carry_on()
    player.until_move()
    page.get_by_role("button", name="Got it").click()
    page.get_by_text("Remember this phase").click()
    [faramir] = player.named("Faramir")
    page.mouse.move(*player.pixel(player.places()[faramir]))


def campaign(page):
    press(page, "Wage a war")
    press(page, "Set it up")
    page.get_by_label("Your name").fill("Boromir")
    for number, seat in enumerate(page.locator(".factions select").all()[:8]):
        seat.select_option("computer" if number else "me")
    press(page, "Begin the campaign")
    page.wait_for_selector("[data-region]")


def companion(page):
    press(page, "Open the companion")
    press(page, "Begin")
    page.get_by_role("button", name="Turn 1").click()
    page.locator("#tabs .side.good").click()
    page.locator(".dial[data-key$='.might']").first.click()


def company(page):
    press(page, "Lead a company")
    press(page, "Muster a company")
    with page.expect_navigation():
        page.get_by_role("button", name="Example of Minas Tirith").click()


def main():
    with TemporaryDirectory() as data, sync_playwright() as playwright:
        chromium, server = playwright.chromium.launch(executable_path=find_chromium()), Server(data)
        try:
            for stage, screen in {
                table: LAPTOP,
                campaign: LAPTOP,
                companion: PHONE,
                company: PHONE,
            }.items():
                page = chromium.new_page(reduced_motion="reduce", **screen)
                page.set_default_timeout(PATIENCE)
                page.goto(server.address)
                stage(page)
                page.wait_for_timeout(3000)  # For the map's pictures, and for the tap to be sent.
                file = ROOT / "docs" / "pictures" / f"{stage.__name__}.webp"
                page.screenshot(path=file, type="webp", quality=70)
                page.close()
        finally:
            server.kill()


if __name__ == "__main__":
    main()
