"""A world campaign, on a laptop that is passed round and on a phone."""

import re

import pytest
from playwright.sync_api import expect

from dagor.campaigns.files import CampaignFile
from tests.browser.axe import serious_violations
from tests.campaigns.world.staging import GONDOR, MORDOR, Stage, host, small_world


class Commander:
    def __init__(self, page, faction, name=""):
        """With a name, they play at the laptop."""
        self.page, self.faction, self.name = page, faction, name

    def press(self, words, within="main"):
        self.page.locator(within).get_by_role("button", name=words).first.click()
        expect(self.page.locator("body")).not_to_have_attribute("aria-busy", "true")

    def sit(self):
        if self.name and not self.page.url.endswith(self.faction.lower()):
            if "/seats/" in self.page.url:
                self.page.get_by_role("link", name="Hide, and pass the laptop").click()
            self.press(f"I am {self.name}", "#curtain")
        expect(self.page.locator("#orders")).to_contain_text(self.faction)
        return self

    def seal(self, words, within="#orders"):
        """And wait until the page has moved on, to the curtain or to what is asked next."""
        before = self.page.locator("#banner").get_attribute("data-revision")
        self.press(words, within)
        expect(self.page.locator("#banner")).not_to_have_attribute("data-revision", before)

    def tap(self, region):
        self.page.get_by_role("button", name="Show the whole map").click()
        box = self.page.locator(f"[data-region={region}]").bounding_box()
        self.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        expect(self.page.locator("#picked h3")).to_have_text(region.title())

    def sees(self, words):
        expect(self.page.locator("main")).to_contain_text(words)

    def raise_a_captain(self, number, hero):
        self.page.get_by_role("link", name=f"Buy troops for army {number}").click()
        self.press("Add a warband")
        self.press(re.compile(f"^{hero}"), "#choices")
        self.page.get_by_role("link", name="Done with this list").click()


def in_order_of_play(laptop, players, moves, play):
    for _ in range(moves):
        expect(laptop.locator("#awaited")).to_have_text(re.compile(r"for \w+ \(\w+\)\."))
        player = next(p for p in players if p.faction in laptop.inner_text("#awaited"))
        play(player.sit())
        revision = player.page.locator("#banner").get_attribute("data-revision")
        for each in players:
            expect(each.page.locator("#banner")).to_have_attribute("data-revision", revision)


def bring_in(page, server, stage, name):
    file = CampaignFile.of(stage.campaign, "The War", stage.events).written(compressed=True)
    page.goto(f"{server.address}campaigns")
    page.get_by_label("Your name").fill(name)
    page.get_by_label("file").set_input_files({"name": "a.gz", "mimeType": "", "buffer": file})
    page.get_by_role("button", name="Bring it in").click()
    return page


def test_orders_are_given_on_the_map_and_nothing_of_them_is_left_behind_the_curtain(visit, server):
    laptop = bring_in(visit(phone=True).page, server, Stage.raised(), "Fay")
    for number, name in enumerate(("Bob", "Cid")):
        laptop.click(f"#seat-{number} summary")
        laptop.fill(f"#seat-{number} [name=guest]", name)
        with laptop.expect_navigation():
            laptop.click(f"#seat-{number} [value=guest]")
    laptop.get_by_role("link", name="To the map").click()
    bob = Commander(laptop, "Gondor", "Bob").sit()
    bob.tap("woods")
    bob.press("Raise militia", "#picked")
    expect(laptop.locator("#notes")).to_have_text("Militia 15")
    assert "woods" not in laptop.url
    assert laptop.evaluate("document.documentElement.scrollWidth") <= 390
    assert serious_violations(laptop) == []
    laptop.click("#pass")
    expect(laptop.locator("#curtain")).to_be_visible()
    laptop.go_back()
    expect(laptop.locator("#curtain")).to_be_visible()
    assert "Militia" not in laptop.content()


@pytest.mark.sweep
def test_three_players_play_two_turns_with_an_alliance_militia_and_a_siege(visit, server):
    laptop, phone = visit(size={"width": 1000, "height": 700}).page, visit(phone=True).page
    laptop.goto(f"{server.address}campaigns/new")
    laptop.get_by_text("The map:").click()
    ours = {"name": "ours.yaml", "mimeType": "text/yaml"}
    with laptop.expect_navigation():
        laptop.get_by_label("Your own map").set_input_files(
            ours | {"buffer": small_world().model_dump_json().encode()}
        )
    for faction, by in {"Mordor": "link", "Rohan": "laptop", "Isengard": ""}.items():
        laptop.get_by_label(faction, exact=True).select_option(by)
    laptop.get_by_label("Who plays Rohan").fill("Cid")
    laptop.get_by_label("Your name").fill("Ann")
    laptop.get_by_role("button", name="Begin the campaign").click()
    phone.goto(laptop.inner_text("#seat-1 code"))
    phone.get_by_label("Your name").fill("Bob")
    phone.get_by_role("button", name="Take command").tap()
    phone.wait_for_url("**/mordor")
    laptop.get_by_role("link", name="To the map").click()
    ann, cid = Commander(laptop, "Gondor", "Ann"), Commander(laptop, "Rohan", "Cid")
    players = ann, cid, (bob := Commander(phone, "Mordor"))
    starts = {ann: "Fields", bob: "Slag", cid: "East"}
    in_order_of_play(laptop, players, 3, lambda p: p.seal(f"Start in {starts[p]}"))

    cid.sit().seal("Take the computer")
    ann.sit().seal("Take the computer")
    for number in (1, 2):
        bob.raise_a_captain(number, "Orc Captain")
    bob.sees("It costs 80 points")
    bob.seal("Seal these orders")

    for player, ally in ((ann, "Rohan"), (cid, "Gondor")):
        player.sit().sees("3 of 3 left")
        laptop.get_by_text("Alliances and influence").click()
        player.press(f"Ally with {ally}")
        if player is ann:
            ann.tap("woods")
            ann.press("Raise militia", "#picked")
            ann.sees("Militia in Woods")
        player.seal("Seal these orders")
    bob.seal("Spend nothing")
    bob.sees("are now allies")

    def advancing_on(region):
        def move(player):
            if player is ann and "Army 2" in laptop.inner_text("#orders"):
                ann.tap(region)
                ann.seal("Attack", "#picked")
            else:
                player.seal("Stay", "#shortcut-nothing")

        return move

    in_order_of_play(laptop, players, 6, advancing_on("ash"))
    bob.sees("Gondor takes Ash from Mordor")
    bob.seal("Repeat the last purchase")
    cid.sit().seal("Spend nothing")
    ann.sit().seal("Spend nothing")
    ann.sit().tap("dark")
    ann.press("A ram and ladders for army 2", "#picked")
    ann.seal("Seal these orders")
    cid.sit().seal("Spend nothing")
    phone.get_by_label("Pick a place").select_option("Dark")
    bob.press("Raise militia", "#picked")
    bob.sees("Militia in Dark, worth 90")
    assert phone.evaluate("document.documentElement.scrollWidth") <= 390
    assert serious_violations(phone) == []
    bob.seal("Seal these orders")
    in_order_of_play(laptop, players, 6, advancing_on("dark"))

    for player in (ann, bob):
        player.page.get_by_role("link", name="To the battle").click()
        player.sees("The siege of Dark")
        assert "Orc" not in laptop.content()
        player.press("Fight on a real table")
    laptop.get_by_role("radio", name="Mordor").check()
    laptop.get_by_label("Slain: Orc Captain").first.fill("1")
    ann.press("Enter this result")
    bob.press("Confirm the result")
    ann.sees("The siege of Dark is won by Mordor. Fallen: Gondor 0; Mordor 1.")
    ann.sees("Turn 3")


@pytest.mark.sweep
def test_a_siege_is_fought_on_screen_and_its_result_comes_back(visit, server):
    stage = Stage.raised(gondor=(host(GONDOR), host(GONDOR, 12)), mordor=(host(MORDOR, 3),) * 2)
    stage.hand(GONDOR, "ash").put(GONDOR, 2, "ash").put(MORDOR, 2, "slag")
    stage.tactics(gondor={"siege": {2: "ladders"}}).to_move(GONDOR, 2)
    stage.campaign.plan(MORDOR, 2, [])
    player = visit()
    page = bring_in(player.page, server, stage, "Eve")
    for number, way in enumerate(("me", "to-computer")):
        page.click(f"#seat-{number} summary")
        with page.expect_navigation():
            page.click(f"#seat-{number} [value={way}]")
    page.get_by_role("link", name="To the map").click()
    gondor = Commander(page, "Gondor").sit()
    gondor.tap("dark")
    gondor.seal("Attack", "#picked")
    page.get_by_role("link", name="To the battle").click()
    page.get_by_role("button", name="Fight on screen").click()
    page.wait_for_url("**/games/*")
    player.wait()
    assert player.title == "Set out the equipment"
    player.point_at((24, 15))
    expect(page.locator(".work.ram")).to_have_count(1)
    while not player.is_over:
        player.carry_on(hurried=True)
    victor = "Gondor" if "Victory for Gondor" in page.inner_text("#result") else "Mordor"
    page.locator("#result").get_by_role("link", name="campaign").click()
    gondor.sees(f"The siege of Dark is won by {victor}.")
    gondor.sees("The second army of Gondor lost")
    assert ("Gondor takes Dark" in page.inner_text("main")) == (victor == "Gondor")
    page.get_by_role("link", name="Back to the map").click()
    gondor.sees("Turn 2")
