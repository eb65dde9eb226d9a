"""A coordinator and two players play a year of the Palantír campaign, and the map is edited."""

import pytest
from playwright.sync_api import expect

from dagor.campaigns.files import CampaignFile
from dagor.campaigns.palantir.drawing import sheet_of
from dagor.campaigns.palantir.hexmap import load_map
from tests.browser.axe import serious_violations
from tests.browser.server import Server, free_port
from tests.campaigns.palantir.staging import ANGMAR, WARG, looking

PASSWORD = "the white tower 9"
LEFT_OUT = ("Buhrdur", "Mount Gram", "Cardolan", "The Elves", "The Dwarves")


class WithLoadedDice(Server):
    """Fours and fives by turns: no general is tempted, and a fallen hero lives to be taken."""

    program = (
        "-c",
        "import itertools, dagor.battles.table_dice as dice, dagor.cli.main as cli;"
        "dice.fair_face = itertools.cycle((4, 5)).__next__; cli.main()",
    )


@pytest.fixture
def server(chromium, tmp_path):
    port = free_port()
    address = f"http://127.0.0.1:{port}"
    server = WithLoadedDice(tmp_path, port=port, DAGOR_URL=address)
    yield server
    server.kill()


class Person:
    def __init__(self, player):
        self.page = player.page

    def settled(self):
        expect(self.page.locator("body")).not_to_have_attribute("aria-busy", "true")

    def press(self, words, within="main"):
        self.page.locator(within).get_by_role("button", name=words).first.click()
        self.settled()

    def go(self, words):
        roles = (self.page.get_by_role(role, name=words) for role in ("button", "link"))
        with self.page.expect_navigation():
            next(roles).or_(next(roles)).first.click()

    def unfold(self, id):
        if self.page.locator(f"#{id}").get_attribute("open") is None:
            self.page.click(f"#{id} > summary")
        return self.page.locator(f"#{id}")

    def choose(self, select, **option):
        select.select_option(**option)
        self.settled()

    def tap(self, hex):
        sheet, chart = sheet_of(load_map()), self.page.locator("#chart")
        chart.scroll_into_view_if_needed()
        (x, y), box = sheet.point(hex), self.page.locator("#marks").bounding_box()
        scale = box["width"] / sheet.size[0]
        self.page.mouse.click(box["x"] + x * scale, box["y"] + y * scale)
        self.settled()

    def sees(self, words, within="main"):
        expect(self.page.locator(within)).to_contain_text(words)

    def marks(self, selector):
        return self.page.locator(f"#marks {selector}")

    def is_sound(self, name):
        width = self.page.viewport_size["width"]
        assert self.page.evaluate("() => document.documentElement.scrollWidth") <= width, name
        assert serious_violations(self.page) == [], name

    def joins(self, link, name):
        self.page.goto(link)
        self.page.fill("[name=own_name]", name)
        with self.page.expect_navigation():
            self.page.keyboard.press("Enter")

    def moves(self, force, to):
        form = self.unfold("correcting")
        form.locator("[name=change]").select_option("move")
        form.locator("[name=force]").select_option(force)
        form.locator("[name=reason]").fill("The war is further on.")
        self.tap(to)
        expect(form.locator("[name=hex]")).to_have_value(to)
        self.press("Make the correction")
        expect(self.marks(f"[data-force={force}] title")).to_contain_text(to)


def founding(cid, server, **seats):
    cid.page.goto(server.organiser_link)
    cid.page.fill("[name=name]", "Cid")
    for field in cid.page.locator("[type=password]").all():
        field.fill(PASSWORD)
    with cid.page.expect_navigation():
        cid.page.keyboard.press("Enter")
    cid.page.goto(f"{server.address}campaigns/new?kind=palantir")
    for name, by in (dict.fromkeys(LEFT_OUT, "") | seats).items():
        cid.page.get_by_label(name, exact=True).select_option(by)


def test_a_lone_player_marches_by_tapping_the_map_on_a_phone(visit, server):
    cid = Person(visit(phone=True))
    founding(cid, server, Angmar="me", Arthedain="computer")
    cid.go("Begin the campaign")
    cid.press("Spend nothing")
    cid.page.click("#pick-angmar-1")
    expect(cid.marks("[data-overlay=reach]")).to_be_in_viewport()
    cid.tap("AH9")
    cid.sees("It reaches AH9 this season. The way costs 2 of its", "#aim")
    cid.is_sound("aim")
    cid.press("March here")
    cid.press("Seal these orders")
    cid.sees("at AH9. It holds.", "#pick-angmar-1")


def test_masterys_far_sight_is_chosen_on_a_phone(visit, server):
    stage = looking(6)
    pack = stage.put(ANGMAR, "AC10", {WARG: 5}, "scouts")
    for faction in stage.war.awaited()[1:]:
        stage.war.give(faction, {})
    cid = Person(visit(phone=True))
    brought_in(cid, server, stage)
    cid.page.get_by_role("radio", name="Summons").check()
    expect(cid.page.get_by_label("See the hidden forces of")).to_have_count(0)
    cid.page.get_by_role("radio", name="Far sight").check()
    cid.choose(cid.page.get_by_label("See the hidden forces of"), value=ANGMAR)
    expect(cid.marks(f"[data-force={pack.id}]")).to_have_count(0)
    cid.is_sound("mastery")
    cid.press("Seal these orders")
    cid.sees("You see the hidden forces of Angmar.", "#stone")
    expect(cid.marks(f"[data-force={pack.id}]")).to_have_count(1)


def brought_in(cid, server, stage):
    """A staged campaign, with Cid in its first seat."""
    founding(cid, server)
    file = CampaignFile.of(stage.war, "The North", stage.log).written(compressed=True)
    cid.page.goto(f"{server.address}campaigns")
    cid.page.get_by_label("file").set_input_files({"name": "a.gz", "mimeType": "", "buffer": file})
    cid.go("Bring it in")
    cid.page.click("#seat-0 summary")
    with cid.page.expect_navigation():
        cid.page.click("#seat-0 [value=me]")
    cid.go("To the map")


def founded(visit, server):
    """Cid coordinates, Ann plays Arthedain on a phone, and Bob plays Angmar."""
    cid = Person(visit())
    founding(cid, server, Angmar="link", Arthedain="link")
    cid.is_sound("founding")
    cid.go("Begin the campaign")
    bob, ann = Person(visit()), Person(visit(phone=True))
    links = cid.page.locator("#seats code").all_inner_texts()
    for person, name, link in zip((bob, ann), ("Bob", "Ann"), links, strict=True):
        person.joins(link, name)
    cid.go("Coordinate")
    return cid, ann, bob


@pytest.mark.sweep
def test_a_year_with_an_ambush_a_cut_supply_line_and_a_prisoner(visit, server):
    cid, ann, bob = founded(visit, server)
    cid.sees("Arthedain: Ann", "#waiting")
    cid.page.once("dialog", lambda asked: asked.accept())
    cid.press("Open the view of everything")
    for force, to in {"arthedain-1": "AH9", "arthedain-2": "AF20", "angmar-1": "AG15"}.items():
        cid.moves(force, to)
    form = cid.unfold("instructing")
    form.locator("textarea").fill("Watch the Iron Road.")
    form.get_by_text("Arthedain").click()
    cid.press("Send it")
    expect(form.locator("textarea")).to_have_value("")
    cid.is_sound("coordinator")
    ann.sees("Watch the Iron Road.")

    ann.choose(ann.page.get_by_label("Reinforcements", exact=True), value="1")
    ann.sees("Command Rating 3: your general commands 3 other forces, up to 18 hexes away")
    ann.is_sound("council")
    ann.press("Seal these orders")
    bob.press("Spend nothing")

    ann.page.click("#pick-arthedain-2")
    expect(ann.marks("[data-overlay=reach]")).to_be_in_viewport()
    ann.choose(ann.unfold("conduct").locator("[name=ambush_up_to]"), label="Ambush any")
    ann.sees("It ambushes any enemy", "#force")
    ann.is_sound("scouts")
    ann.press("Done")
    ann.unfold("recruiting")
    ann.press("Spend it all on the usual troops")
    ann.sees("Recruit", "#arrangements")
    ann.press("Seal these orders")
    bob.page.click("#pick-angmar-1")
    for overlay in ("reach", "command", "supply-cut"):
        expect(bob.marks(f"[data-overlay={overlay}]")).to_have_count(1)
    bob.is_sound("reach")
    bob.tap("AF22")
    bob.sees("cuts its line to Carn Dûm at AH9", "#aim")
    bob.is_sound("aim")
    bob.press("March here")
    expect(bob.marks("[data-force=arthedain-2]")).to_have_count(0)
    assert "Watch the Iron Road" not in bob.page.content()
    bob.press("Seal these orders")

    for person in (ann, bob):
        person.go("To the battle")
        person.sees("Scouts' Ambush")
        person.go("Fight on a real table")
    ann.sees("Enter the result")
    ann.page.locator("[name=winner]").first.check()
    ann.page.get_by_label("Slain: Angmar Orc Captain").first.fill("1")
    ann.page.get_by_label("Fled: Angmar Orc Warrior").first.fill("3")
    ann.is_sound("result")
    ann.press("Enter this result")
    bob.go("Confirm the result below")
    for person in (ann, bob):
        person.go("Back to the map")
    bob.sees("Angmar Orc Captain", "#prisoners")
    bob.sees("The Host of Angmar is cut off.")
    bob.is_sound("spring")

    bob.page.click("#pick-angmar-1")
    bob.press("Halt")
    ann.page.click("#pick-arthedain-2")
    ann.choose(ann.unfold("conduct").locator("[name=ambush_up_to]"), label="Stay hidden")
    ann.press("Done")
    ann.unfold("dealings")
    ann.is_sound("prisoners")
    ann.page.select_option("[name=carry_on]", label="In a year")
    ann.press("Seal these orders")
    for season in ("Spring", "Summer", "Fall"):
        bob.sees(season, "#banner")
        bob.press("Seal these orders")
    cid.sees("Year 2 of 10", "#banner")
    ann.sees("is tortured")

    cid.go("The public log")
    cid.page.click("#earlier")
    cid.go("Winter of year 1")
    cid.sees("is taken prisoner")
    cid.is_sound("log")
    assert "Watch the Iron Road" not in cid.page.content()
    edit_the_map(cid, ann, bob)


def edit_the_map(cid, ann, bob):
    cid.go("Coordinate")
    cid.go("Edit the map")
    for hex in ("M30", "P31"):
        cid.tap(hex)
    cid.is_sound("editor")
    cid.press("Lay a road")
    cid.tap("N30")
    cid.sees("Road (road)", "#removing")
    cid.press("Woods")
    cid.page.fill("#using [name=reason]", "Settlers.")
    cid.go("Use it from now on")
    bob.sees("Changed from now on: map.")
    for person, link in ((ann, "Company"), (ann, "Tables"), (cid, "Tables")):
        person.go(link)
        person.is_sound(link)


@pytest.mark.sweep
def test_recruits_a_guest_a_retreat_and_a_companys_aftermath(visit, server):
    cid, ann, bob = founded(visit, server)
    cid.page.once("dialog", lambda asked: asked.accept())
    cid.press("Open the view of everything")
    places = {"arthedain-1": "AF22", "arthedain-company": "AF23", "angmar-1": "AE20"}
    for force, to in places.items():
        cid.moves(force, to)
    standing = ann.unfold("standing")
    standing.get_by_label("A guest commands my allies").check()
    standing.get_by_label("The computer sees to my company").uncheck()
    ann.press("Keep these standing orders")
    ann.press("Seal these orders")
    bob.press("Spend nothing")

    ann.go("The guest who commands your allies")
    ann.is_sound("invitation")
    dee = Person(visit(phone=True))
    dee.joins(ann.page.locator("#guest code").inner_text(), "Dee")
    dee.is_sound("guest")
    dee.page.click("#pick-arthedain-3")
    expect(dee.marks("[data-overlay=reach]")).to_be_in_viewport()
    dee.tap("W19")
    dee.is_sound("guest-aim")
    dee.press("March here")
    dee.press("Seal these orders")

    ann.go("Back to the map")
    ann.unfold("recruiting")
    ann.is_sound("recruiting")
    ann.go("Choose troops and wargear")
    ann.is_sound("no-recruits")
    ann.page.get_by_role("button", name="Add followers").click()
    ann.sees("Hobbit Archer", "#picker")
    ann.is_sound("choices")
    ann.page.locator("#picker").get_by_role("button", name="Ranger of Arnor").click()
    ann.page.get_by_label("One more Ranger of Arnor").click()
    ann.sees("16 of", "#standing")
    if not (spear := ann.page.locator(".chip", has_text="Spear")).is_visible():
        ann.page.click(".row summary")
    spear.click()
    ann.sees("18 of", "#standing")
    ann.is_sound("recruits")
    ann.go("Done with this list")
    ann.sees("Recruit 2 Ranger of Arnor with Spear for a new army: 18 points.", "#arrangements")
    ann.is_sound("recruited")
    ann.press("Seal these orders")
    bob.page.click("#pick-angmar-1")
    expect(bob.marks("[data-overlay=reach]")).to_be_in_viewport()
    bob.tap("AF22")
    bob.press("Attack", "#aim")
    bob.press("Seal these orders")

    ann.sees("Stand or retreat", "#orders")
    ann.is_sound("attacked")
    ann.page.get_by_label("Fighting Retreat").check()
    ann.press("Seal these orders")
    for person in (ann, bob):
        person.go("To the battle")
        person.sees("Fighting Retreat")
        person.go("Fight on a real table")
    ann.sees("Enter the result")
    ann.page.locator("[name=winner]").nth(1).check()
    ann.is_sound("retreat")
    ann.press("Enter this result")
    bob.go("Confirm the result below")
    ann.go("Back to the map")
    ann.sees("The Host of Arthedain falls back")
    ann.is_sound("after-the-battle")
    ann.go("choices to make")
    for step in range(12):
        ann.is_sound(f"company-{step}")
        if not ann.page.locator("#question").count():
            break
        ann.page.locator("#question button").first.click()
        ann.settled()
    expect(ann.page.locator("#question")).to_have_count(0)
    dee.sees("at W19", "#pick-arthedain-3")
