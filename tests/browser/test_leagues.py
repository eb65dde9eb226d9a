"""A club night and a solo career, on phones."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import serious_violations
from tests.browser.conftest import PATIENCE, PHONE, POLICY
from tests.browser.player import Player

PASSWORD = "the white tower 9"
# Taking part in one more battle brings each of them to 5 Experience, and so to an advance.
SEASONED = b"""
name: The Westfold Watch
faction: rohan
members:
  - {name: Dunhere, troop: Warrior of Rohan, rank: lieutenant, experience: 4}
  - {name: Fastred, troop: Warrior of Rohan, rank: sergeant, experience: 4}
  - {name: Horn, troop: Warrior of Rohan, rank: sergeant, experience: 4}
  - {name: Herefara, troop: Warrior of Rohan, rank: hero, experience: 4}
  - {name: Harding, troop: Warrior of Rohan, rank: hero, experience: 4}
"""


class Phone:
    def __init__(self, page):
        self.page, self.taps = page, 0

    def tap(self, target):
        self.taps += 1
        target.first.tap()

    def go(self, words):
        """Tap a button or a link that leads to a page."""
        roles = (self.page.get_by_role(role, name=words) for role in ("button", "link"))
        self.submit(next(roles).or_(next(roles)))

    def submit(self, target):
        with self.page.expect_navigation():
            self.tap(target)

    def sees(self, words):
        expect(self.page.locator("main")).to_contain_text(words)

    def is_sound(self):
        assert self.page.evaluate("() => document.documentElement.scrollWidth") <= 390
        assert serious_violations(self.page) == []

    def finish_the_aftermath(self, own_dice=False):
        question = self.page.locator("#question")
        while question.count():
            if own_dice and question.get_attribute("data-kind") == "dice":
                for die in question.locator("fieldset:has(input)").all():
                    self.tap(die.locator("label", has_text="4"))
                self.go(re.compile(r"^4$|Enter these dice"))
            else:
                self.submit(question.get_by_role("button"))
        self.sees("Aftermath:")


@pytest.fixture
def phone(chromium, club):
    contexts, faults = [], []

    def at(address):
        contexts.append(chromium.new_context(reduced_motion="reduce", **PHONE))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", lambda said: POLICY in said.text and faults.append(said.text))
        page.on("response", lambda answer: answer.status >= 500 and faults.append(answer.url))
        page.goto(address)
        return Phone(page)

    yield at
    for context in contexts:
        context.close()
    assert faults == []


def join_and_muster(club, phone):
    ann = phone(club.organiser_link)
    for field, words in (("name", "Ann"), ("new", PASSWORD), ("again", PASSWORD)):
        ann.page.fill(f"[name={field}]", words)
    ann.go("Become the organiser")
    ann.go("Companies")
    ann.go("Found a league")
    ann.page.get_by_label("Name of the league").fill("Tuesday Knights")
    ann.go("Found the league")
    ann.go("Invite players")
    bob = phone(ann.page.locator("#secret").text_content())
    bob.page.get_by_label("Your name").fill("Bob")
    bob.go("Join the league")
    bob.go("Muster a company")
    bob.go("Example of Minas Morgul")
    bob.go("To the league")
    bob.go("I am here tonight")

    ann.go("Tuesday Knights")
    ann.go("Muster a company")
    ann.go("My own of Minas Tirith")
    ann.page.get_by_label("Name of the company").fill("The Tower Guard")
    ann.tap(ann.page.locator("#volunteer-0 summary"))
    ann.tap(ann.page.locator("#volunteer-0 label", has_text="Shield"))
    expect(ann.page.locator("#volunteer-0 summary")).not_to_contain_text("Shield")
    ann.is_sound()
    ann.go("Found the company")
    ann.go("To the league")
    ann.go("I am here tonight")
    ann.go("Pair round 1")
    return ann, bob


def fight_on_a_table(ann, bob):
    ann.go(" against ")
    bob.page.goto(ann.page.url)
    chooser, other = (ann, bob) if ann.page.locator("[value=propose]").count() else (bob, ann)
    chooser.page.locator("[name=scenario]").select_option("to-the-death")
    chooser.is_sound()
    chooser.go("Propose this battle")
    other.sees("proposes To The Death")
    other.go("Accept, and begin")
    chooser.sees("The battle is on the table")
    chooser.go("Open the companion")
    for player, counts in ((ann, ("caused", "fell")), (bob, ("fell",))):
        own = player.page.locator("#tabs .side.good" if player is ann else "#tabs .side.evil")
        player.tap(own)
        for what in counts:
            dial = player.page.locator(f".units .dial[data-key$='.{what}']:visible").last
            player.tap(dial)
            expect(dial.locator("b")).to_have_text("1")
        player.page.wait_for_function("() => !Object.keys(localStorage).join().includes('.tap.')")
        player.taps = 0
    ann.tap(ann.page.locator("#tabs").get_by_role("button", name="Battle"))
    ann.go("Result and report")
    ann.tap(ann.page.get_by_role("radio", name="The Tower Guard"))
    ann.go("Propose this result")
    bob.go("See it")
    bob.go("Confirm this result")


def go_solo(bob):
    bob.go("Companies")
    bob.go("Muster a company")
    bob.tap(bob.page.get_by_text("Import a company's file"))
    upload = {"name": "watch.yaml", "mimeType": "text/yaml", "buffer": SEASONED}
    bob.page.get_by_label("The file").set_input_files(upload)
    bob.submit(bob.page.get_by_role("button", name="Import", exact=True))
    bob.go("Begin a solo career")
    bob.go("Next battle")
    bob.page.locator("[name=scenario]").select_option("to-the-death")
    bob.go("Fight")
    player = Player(bob.page, phone=True)
    player.wait()
    while not player.is_over:
        player.carry_on(hurried=True)
    bob.go("On to the aftermath")
    bob.sees("Experience:")
    bob.finish_the_aftermath()
    bob.sees(re.compile(r"(Dunhere|Fastred|Horn|Herefara|Harding) gains"))
    bob.go("Back to the career")
    bob.go("Next battle")
    bob.sees("How will you fight?")


@pytest.mark.sweep
def test_two_players_fight_a_league_battle_and_one_goes_on_to_a_career(club, phone):
    ann, bob = join_and_muster(club, phone)
    fight_on_a_table(ann, bob)
    for player in (bob, ann):
        player.go("On to the aftermath")
        player.finish_the_aftermath(own_dice=player is bob)
        assert player.taps < 20
    expect(ann.page.locator(".tale", has_text="Defeat by").locator(".die").first).to_be_visible()
    expect(bob.page.locator("[data-stamp]")).to_have_count(0)
    expect(bob.page.locator(".tale", has_text="Victory over").locator(".die").first).to_be_visible()
    ann.go("Back to the league")
    expect(ann.page.locator(".standings tbody tr").first).to_contain_text("The Tower Guard")
    ann.is_sound()
    ann.page.close()
    go_solo(bob)
