"""Making a scenario in the editor, as a player does."""

import re

import pytest
from playwright.sync_api import expect

from dagor.content.scenarios import scenario_specs
from tests.browser.axe import serious_violations

NAME = re.compile("The scenario.s name")
# Each value of the document that has no control on show, with its place.
_UNSHOWN = """document_ => {
    const ids = new Set([...document.querySelectorAll("[id^='at/']")].map(each => each.id));
    const shown = place => ["", ":notes"].some(role => ids.has(`at/${place.join("/")}${role}`));
    const leaves = (part, place) => typeof part === "object"
        ? Object.entries(part).flatMap(([key, each]) => leaves(each, [...place, key]))
        : shown(place) || (typeof part === "string" && /^\\d+$/.test(place.at(-1))
            && shown(place.slice(0, -1))) ? [] : [place.join("/")];
    return leaves(document_, []);
}"""
_UNFOLD = """() => {
    for (let fold; fold = document.querySelector(".fold[aria-expanded=false]");) fold.click();
}"""


class Author:
    def __init__(self, player, source=None):
        self.player, self.page = player, player.page
        self.page.get_by_role("link", name="Editor", exact=True).click()
        if source:
            self.page.get_by_label("From another").select_option(source)
        self.press("Make your own version" if source else "Make a new scenario")
        self.saved()

    def saved(self):
        self.page.wait_for_selector("#editor[aria-busy=false] #state[data-state=saved]")

    @property
    def document(self):
        """As the server has it."""
        self.saved()
        address = self.page.url.partition("#")[0].replace("/editor/", "/api/drafts/")
        return self.page.request.get(address).json()["document"]

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def open(self, tab):
        self.saved()
        self.page.get_by_role("tab", name=tab).click()

    def choose(self, menu, name, nth=0):
        """The last menu of that name."""
        unfolded = self.page.locator(".menu", has_text=menu).last
        unfolded.locator("summary").click()
        unfolded.get_by_role("button", name=name).nth(nth).click()

    def recruit(self, side, name, count):
        self.page.get_by_label("Add a profile by name").nth(side).fill(name)
        self.page.keyboard.press("Enter")
        self.page.locator(".side").nth(side).get_by_label("How many").last.fill(str(count))

    def pixel(self, x, y):
        self.page.locator("#stage").scroll_into_view_if_needed()
        box = self.page.locator("#world").bounding_box()
        return box["x"] + box["width"] * x / 36, box["y"] + box["height"] * (1 - y / 36)

    def tap(self, x, y):
        press = self.page.touchscreen.tap if self.player.phone else self.page.mouse.click
        press(*self.pixel(x, y))

    def drag(self, start, end):
        self.player.slide([self.pixel(*start)], [self.pixel(*end)])

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)


@pytest.mark.sweep
def test_a_new_scenario_with_a_special_rule_is_balanced_and_played(visit):
    author = Author(visit())
    page = author.page
    page.get_by_label(NAME).fill("The Quarrel")
    page.get_by_label("West to east").fill("12")
    page.get_by_label("South to north").fill("20")
    author.open("Forces")
    author.recruit(0, "orc warrior", 2)
    author.recruit(1, "orc warrior", 5)
    author.open("Rules")
    author.choose("Add a special rule", "Hatred")
    page.get_by_label("Which dice").select_option(label="Failed")
    words = "Each Good model re-rolls failed rolls To Wound."
    expect(page.locator(".words")).to_have_text(words)

    author.open("Play")
    page.get_by_role("link", name="Balance it").click()
    page.get_by_label("Games").fill("50")
    page.get_by_label("Seed", exact=True).fill("1")
    page.locator("#margin").fill("15")
    author.press("Begin the study")
    author.press("Open the balanced scenario in the editor")
    page.wait_for_url("**/editor/*")
    balanced = author.document
    good, evil = (side["force"][0].get("count", 1) for side in balanced["sides"])
    assert (balanced["name"], evil - good < 3) == ("The Quarrel (balanced)", True)

    author.open("Play")
    author.press("Begin the battle")
    author.player.wait()
    expect(page.locator("body.table")).to_contain_text("The Quarrel (balanced)")
    expect(page.locator("body.table")).to_contain_text(words)
    author.player.to_the_end()


@pytest.mark.parametrize("phone", [pytest.param(False, marks=pytest.mark.sweep), True])
def test_things_are_drawn_moved_reshaped_and_deleted(visit, phone):
    author = Author(visit(phone=phone))
    author.press("+ Terrain")
    author.drag((4, 12), (14, 22))
    assert author.document["board"]["terrain"] == [{"kind": "building", "rect": [4, 12, 14, 22]}]
    author.drag((9, 17), (12, 18))
    author.drag((17, 23), (20, 25))
    assert author.document["board"]["terrain"][0]["rect"] == [7, 13, 20, 25]

    author.press("+ Terrain")
    author.page.get_by_label("Kind of terrain").select_option(label="Low wall")
    for corner in (24, 12), (30, 12), (30, 20):
        author.tap(*corner)
    author.press("Finish")
    author.press("+ Objective")
    author.tap(24, 24)
    author.press("+ Zone")
    author.drag((2, 2), (12, 6))
    author.tap(12, 18)
    author.press("Delete")
    document = author.document
    assert document["board"]["terrain"] == [
        {"kind": "low-wall", "line": [[24, 12], [30, 12], [30, 20]]}
    ]
    assert document["objectives"] == [{"name": "Objective 1", "at": [24, 24]}]
    assert document["sides"][0]["deploy"] == {"rect": [2, 2, 12, 6]}
    author.press("Undo")
    assert len(author.document["board"]["terrain"]) == 2
    assert author.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert serious_violations(author.page) == []


@pytest.mark.sweep
def test_the_board_is_worked_by_the_keys(visit):
    author = Author(visit())
    author.page.get_by_role("button", name="+ Terrain").press("Enter")
    author.page.locator("#stage").focus()
    author.keys("Enter")
    west, south, east, north = author.document["board"]["terrain"][0]["rect"]
    author.keys("ArrowRight", "ArrowRight", "Shift+ArrowUp", "h", "ArrowLeft")
    moved = [west + 0.5, south, east + 1, north + 0.5]
    assert author.document["board"]["terrain"][0]["rect"] == moved
    author.keys("Escape", "n", "ArrowUp", "Shift+N", "Delete")
    document = author.document
    assert (document["sides"][0]["deploy"]["within"], document["board"]["terrain"]) == (8.5, [])
    author.keys("Control+z")
    assert len(author.document["board"]["terrain"]) == 1


@pytest.mark.sweep
def test_a_fault_is_shown_beside_its_cause_and_ground_fought_over_moves_as_one(visit):
    author = Author(visit())
    page = author.page
    expect(page.get_by_role("tab", name="Forces 2 faults")).to_be_visible()
    author.open("Forces")
    author.choose("Use a whole army", "Mordor")
    author.recruit(0, "warrior minas tirith", 6)
    page.locator(".side").first.get_by_text("Shield").click()
    expect(page.locator(".side h2").first).to_contain_text("6 models · 48 points")
    author.open("Victory")
    author.choose("Add a way to win", "Evil wins by slaying the leader of Good")
    expect(page.locator(".card").last.locator(".fault")).to_contain_text("No model")
    assert serious_violations(page) == []
    author.open("Play")
    page.locator("#faults button").click()
    author.press("Delete: Way to win 3")
    author.choose("Add a way to win", "Good wins by holding the centre")
    author.saved()
    author.tap(18, 18)
    author.drag((18, 18), (10, 20))
    more = author.document["victory"]["wins"][2]["when"]["more"]
    assert [more[key]["count"]["each"]["in"]["centre"] for key in more] == [[10, 20], [10, 20]]
    author.open("Play")
    expect(page.get_by_role("button", name="Begin the battle")).to_be_visible()
    assert serious_violations(page) == []


@pytest.mark.sweep
def test_the_captions_of_zones_on_the_same_ground_can_both_be_read(visit):
    author = Author(visit(phone=True))
    author.open("Victory")
    author.choose("Add a way to win", "Good wins by getting a third off")
    author.open("Board")
    upper, lower = (
        author.page.locator(".caption", has_text=words).bounding_box()
        for words in ("Evil deploys", "Way out")
    )
    assert lower["y"] - upper["y"] >= 12  # the height of the type


@pytest.mark.sweep
def test_work_outlasts_a_lost_server_and_a_second_window(visit):
    author = Author(visit())
    page, name = author.page, author.page.get_by_label(NAME)
    page.on("dialog", lambda dialog: dialog.accept())
    page.route("**/api/drafts/*", lambda route: route.abort())
    name.fill("Written in the dark")
    expect(page.locator("#state")).to_contain_text("cannot be reached")
    address = page.url
    page.goto("about:blank")
    page.unroute("**/api/drafts/*")
    page.goto(address)
    expect(name).to_have_value("Written in the dark")
    assert author.document["name"] == "Written in the dark"

    other = page.context.new_page()
    other.goto(address)
    with other.expect_response("**/api/drafts/*"):
        other.get_by_label(NAME).fill("Theirs")
    name.fill("Mine")
    expect(page.get_by_text("What you see here is kept in this browser")).to_be_visible()
    with page.expect_response(lambda answer: answer.status == 409):
        author.press("Undo")
    author.press("Redo")
    other.get_by_label(NAME).fill("Theirs again")
    other.wait_for_selector("#state[data-state=saved]")
    page.reload()
    expect(name).to_have_value("Mine")
    author.press("Keep mine as a copy")
    expect(name).to_have_value("Mine (copy)")
    page.goto(re.sub("/editor/.*", "/editor", address))
    expect(page.locator(".drafts h3").nth(1)).to_have_text("Theirs again")
    assert serious_violations(page) == []


@pytest.mark.sweep
@pytest.mark.parametrize("source", [*(spec.id for spec in scenario_specs()), "pitched-battle"])
def test_every_value_of_a_shipped_scenario_has_a_control_and_looking_changes_none(visit, source):
    author = Author(visit(), source)
    before, unshown = author.document, None
    for tab in ("Board", "Forces", "Set-up", "Rules", "Victory", "Story"):
        author.open(tab)
        author.page.evaluate(_UNFOLD)
        missing = set(author.page.evaluate(_UNSHOWN, before))
        unshown = missing if unshown is None else unshown & missing
    on_the_board = re.compile(r"board/terrain/|objectives/|sides/\d/id$")
    assert {place for place in unshown if not on_the_board.match(place)} == set()
    assert author.document == before
