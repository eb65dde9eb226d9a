"""A player's pages in the Palantír campaign. The staged map is in tests/campaigns/palantir."""

import re
from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction
from django.utils import timezone

from dagor.campaigns.palantir import victory
from dagor.campaigns.palantir.setting import usual_setting
from dagor.core.dice import SeededDice
from dagor.web.campaigns.models import CampaignSeat, Clash, StoredCampaign
from tests.campaigns.palantir.staging import (
    ANGMAR,
    ARTHEDAIN,
    CARDOLAN,
    DWARF,
    DWARVES,
    GRAM,
    MAN,
    ORC,
    RANGER,
    WARG,
    Stage,
    beaten_with_captain,
    looking,
)
from tests.web.northerners import forces, load_the_dice, on_the_server, point_of
from tests.web.warlords import Warlord, campaign_of, content_of, let_the_computer_play, link_to

HOST = "arthedain-1"


@pytest.fixture
def pair(public, monkeypatch):
    load_the_dice(monkeypatch)
    return Warlord("Ann"), Warlord("Bob")


def test_a_campaign_is_founded_without_the_faction_that_cardolan_spies_on(pair):
    ann, seats = pair[0], {"by:cardolan": "me", "by:angmar": "computer"}
    assert 'value="168" selected' in ann.html("/campaigns/new?kind=palantir")
    wish = {"do": "found", "name": "North", "turns": "3", "option:dice_battles": "yes"}
    lone = ann.refusal(
        "/campaigns/new?kind=palantir", **wish, **seats | {"by:elves": "link", "by:angmar": ""}
    )
    assert "a good faction and an evil one" in lone
    ann.post("/campaigns/new?kind=palantir", **wish, **seats)
    row = StoredCampaign.objects.get()
    assert campaign_of(row).rules.dice_battles
    assert "Year 1 of 3 · The new year" in ann.sit(row, CARDOLAN).words()


def test_reach_cost_command_and_supply_are_shown_before_a_route_is_given(pair):
    (ann, bob), stage = pair, Stage()
    stage.at(ARTHEDAIN, "F10")
    stage.at(ANGMAR, "D10")
    row = on_the_server(stage, ann, ann, bob)
    page = ann.html(f"{ann.desk}?at={HOST}")
    assert {"reach", "command", "supply-cut"} <= set(re.findall(r'data-overlay="(.*?)"', page))
    assert "up to 24 hexes away" in page
    aimed = ann.words(f"{ann.desk}?at={HOST}&point={point_of(row, 'P10')}")
    assert "It reaches L10 this season. The whole way costs 10, and takes about 2 seasons." in aimed
    assert "has no way to M13, in mountains" in ann.words(f"{ann.desk}?at={HOST}@M13")
    assert "Did you mean town" in ann.tries("aim", force=HOST, to="Markett")

    ann.does("spend", **{f"spend:movement:{HOST}": "2"})
    ann.does("march", force=HOST, hex="P10")
    ann.does("extend", force=HOST, hex="P12")
    assert "marches to P12, by P10" in ann.words()
    assert "up to 12 hexes away" in ann.words()
    assert forces(row)[HOST].directions.route == []
    ann.does("send", carry_on="3")
    bob.does("march", force="angmar-1", hex="H15")
    bob.does("send")
    assert forces(row)[HOST].hex == "M10"  # 4, less 1 for Winter, and 2 more: a hex further
    assert campaign_of(row).awaited() == [ANGMAR]
    assert "carry on as ordered until the Winter of year 2" in ann.words()
    ann.does("wake")
    assert campaign_of(row).awaited() == [ARTHEDAIN, ANGMAR]


def recruit(player, key, profile, count):
    """In the builder. Gives the list as it then stands, and the new row's key."""
    built = player.edits(key, "add", at="0", value=profile)
    row = re.findall(r'<li class="row" id="key-(.*?)"', built["html"])[-1]
    for _ in range(count - 1):
        built = player.edits(key, "more", at=row)
    return built["html"], row


def test_recruits_are_chosen_in_the_army_builder(pair):
    (ann, bob), stage = pair, Stage()
    row = on_the_server(stage, ann, ann, bob)
    ann.does("muster", into=HOST)
    assert "0 of 100 points" in ann.words(f"{ann.desk}/lists/recruits-1")
    offered = ann.api("get", f"/lists/recruits-1/{ann.pause}/choices?verb=add&at=0").json()["html"]
    assert {MAN, "hobbit-archer", "dunedain", "captain-of-arnor"} <= set(offered.split('"'))
    assert not {"malbeth-the-seer", "aragorn-strider", ORC} & set(offered.split('"'))
    _, rangers = recruit(ann, "recruits-1", RANGER, 2)
    ann.edits("recruits-1", "take", at=rangers, value="spear")
    page, captains = recruit(ann, "recruits-1", "captain-of-arnor", 2)
    assert "That costs 128 points, and you have 100." in page
    assert "you have 100" in ann.tries("send")
    assert "Not legal" not in ann.edits("recruits-1", "fewer", at=captains)["html"]
    ann.does("muster", into="scouts")
    page = ann.api("get", f"/lists/recruits-2/{ann.pause}/choices?verb=add&at=0").json()["html"]
    assert (RANGER in page, MAN in page) == (True, False)
    recruit(ann, "recruits-2", RANGER, 1)
    ann.does("undo")
    ann.does("muster-usual", into="army")
    assert "24 of 27 points" in ann.words(f"{ann.desk}/lists/recruits-2")
    for player in pair:
        player.does("send")
    assert forces(row)[HOST].warriors == {MAN: 10, f"{RANGER}+spear": 2}
    assert (len(forces(row)[HOST].heroes), campaign_of(row).state.purses[ARTHEDAIN]) == (2, 3)


def test_forces_are_recruited_split_joined_and_set_to_build(pair):
    (ann, bob), stage = pair, Stage()
    stage.war.post(ARTHEDAIN, 100, "A gift")
    band = stage.put(ARTHEDAIN, "E12", {MAN: 3})
    row = on_the_server(stage, ann, ann, bob)
    ann.does("muster", into="scouts", name="Eyes")
    recruit(ann, "recruits-1", RANGER, 5)
    eyes = re.search(r'data-pick="(arthedain-[a-z]+)"', ann.html())[1]
    ann.does("split", force=HOST, name="Rear", **{f"count:{MAN}": "4"})
    ann.does("march", force="arthedain-3", hex="C10")
    ann.does("undo")
    assert "Rear" not in ann.words()
    ann.does("split", force=HOST, name="Van", **{f"count:{MAN}": "2"})
    assert "marches to" not in ann.words().partition("Take back")[0]
    ann.does("merge", force="arthedain-3", other=HOST)
    ann.does("build", force=band.id, kind="tower", name="Lookout")
    ann.does("conduct", force=eyes, ambush_up_to="300")
    ann.does("standing", when_attacked="stand", **{"at_least:allies": "3", "most:allies": "2"})
    ann.does("send")
    assert "Recruit 5 Ranger of Arnor for Eyes: 40 points." in ann.words().replace(" \u00d7", "")
    bob.does("send")
    state = campaign_of(row).state
    assert (state.purses[ARTHEDAIN], state.sites["E12"].name) == (60, "Lookout")
    assert state.forces[HOST].warriors == {MAN: 10}
    assert state.forces[eyes].directions.ambush_up_to == 300
    assert [(h.roll, h.at_least, h.most) for h in state.realms[ARTHEDAIN].standing.habits] == [
        ("allies", 3, 2)
    ]


def test_dwarves_are_told_to_tunnel_and_angmar_drives_one_force_at_a_time(pair):
    (ann, bob), stage = pair, Stage(DWARVES, ANGMAR)
    miners, orcs = stage.put(DWARVES, "K18", {DWARF: 8}), stage.put(ANGMAR, "AM10", {ORC: 2})
    row = on_the_server(stage, ann, ann, bob)
    assert 'name="tunnellers"' in ann.html(f"{ann.desk}?at={miners.id}")
    ann.does("conduct", force=miners.id, tunnellers="6")
    for force in ("angmar-1", orcs.id):
        bob.does("conduct", force=force, driven="on")
    assert "It can move 12" in bob.words(f"{bob.desk}?at={orcs.id}")
    for player in pair:
        player.does("send")
    assert forces(row)[miners.id].directions.tunnellers == 6
    assert [id for id, force in forces(row).items() if force.directions.driven] == [orcs.id]


def test_a_prisoner_is_exchanged_by_matching_offers(pair):
    (ann, bob), (stage, hero) = pair, beaten_with_captain()
    row = on_the_server(stage, ann, ann, bob, None)
    assert "holds no prisoner" in ann.tries("release", hero=hero.id)
    ann.does("exchange", faction=ANGMAR, want=hero.id)
    for player in pair:
        player.does("send")
    let_the_computer_play(row)
    assert f'name="give" value="{hero.id}" checked' in bob.html()
    bob.does("exchange", faction=ARTHEDAIN, give=hero.id)
    for player in pair:
        player.does("send")
    let_the_computer_play(row)
    assert f"{hero.name} is exchanged" in ann.words()


def test_the_palantir_is_handed_on(pair):
    (ann, bob), stage = pair, Stage()
    stage.correct("stone", force=HOST)
    row = on_the_server(stage, ann, ann, bob)
    assert 'data-overlay="stone"' in ann.html()
    assert 'data-overlay="stone"' not in bob.html()
    ann.does("pass-stone", to="garrison-b10")
    for player in pair:
        player.does("send")
    assert campaign_of(row).state.stone.carrier == "garrison-b10"


def test_a_defender_retreats_and_one_player_leaves_a_small_battle_to_the_bots(pair):
    (ann, bob), stage = pair, Stage(dice_battles=True)
    stage.at(ARTHEDAIN, "H10")
    stage.go((stage.at(ANGMAR, "J10"), "H10"))
    row = on_the_server(stage, ann, ann, bob)
    assert "Host angmar (90 points) against Host arthedain (135 points)" in ann.words()
    ann.does("send", **{"contact:H10": "retreat"})
    assert campaign_of(row).battle(1).scenario == "fighting-retreat"
    battle = f"{row.address}/battles/1"
    assert "only the organiser" in bob.tries("scenario", battle, scenario="pitched-battle")
    ann.does("way", battle, way="table")
    bob.does("way", battle, way="bots")
    let_the_computer_play(row)
    assert Clash.objects.get().settled


def test_an_ambush_with_a_company_in_it_is_taken_to_the_screen(pair):
    (ann, bob), stage = pair, Stage(companies=True)
    scouts = stage.put(ARTHEDAIN, "T11", {RANGER: 6}, "scouts")
    stage.state.forces["angmar-company"].hex = "V10"
    march = (stage.at(ANGMAR, "W10"), "T10"), (stage.state.forces["angmar-company"], "U10")
    row = on_the_server(stage.go((scouts, {"ambush_up_to": 300}), *march), ann, ann, bob)
    for player in pair:
        player.does("way", f"{row.address}/battles/1", way="screen")
    assert "Ambush" in bob.words(f"/games/{Clash.objects.get().game_id}")
    assert "angmar-company" in [each.key for each in campaign_of(row).battle(1).contingents]
    late = {"change": "scenario", "set_scenario": "pitched-battle", "reason": "So."}
    place = campaign_of(row).battle(1).place
    assert "has begun" in ann.tries("correct", f"{row.address}/coordinate", hex=place, **late)


def test_a_large_battle_goes_to_the_bots_only_if_both_wish_it(pair):
    (ann, bob), stage = pair, Stage()
    stage.put(ARTHEDAIN, "H10", {MAN: 38})
    stage.at(ANGMAR, "Z10")
    stage.go((stage.put(ANGMAR, "J10", {ORC: 60}), "H10")).go()
    row = on_the_server(stage, ann, ann, bob)
    bob.does("way", f"{row.address}/battles/1", way="bots")
    assert Clash.objects.get().way == ""


def test_a_guest_is_given_the_allies_and_sees_none_of_the_hosts_own(pair):
    (ann, bob), stage, cid = pair, Stage(council=True), Warlord("Cid")
    stage.script(f"allies:{ARTHEDAIN}", 6)
    row = on_the_server(stage, bob, ann, bob)
    ann.does("standing", guest="on")
    for player in pair:
        player.does("send")
    link = link_to(row, "arthedain-guest")
    assert link in ann.html(f"{row.address}/guest")
    assert link not in bob.html(f"{row.address}/guest")
    cid.post(link)
    (allies,) = [force for force in forces(row).values() if force.kind == "allies"]
    cid.sit(row, "arthedain-guest").does("march", force=allies.id, hex="D10")
    assert "no such force" in cid.tries("march", force=HOST, hex="D10")
    assert "Command Rating" not in cid.words(f"{cid.desk}?at={allies.id}")
    assert cid.client.get(f"{row.address}/company").status_code == 403
    for player in (ann, bob, cid):
        player.does("send")
    assert forces(row)[allies.id].hex == "D10"


@pytest.mark.sweep
def test_a_company_is_brought_in_and_its_player_sees_to_it_after_a_battle(pair):
    (ann, bob), stage = pair, Stage(companies=True)
    stage.at(ANGMAR, "E10")
    row = on_the_server(stage, ann, ann, bob)
    page, own = f"{row.address}/company", ann.muster()
    junk = SimpleUploadedFile("mine.yaml", b"name: Mine")
    assert "mine.yaml, line 1" in ann.tries("enter", page, file=junk)
    ann.does("enter", page, company=own.id)
    assert (
        forces(row)["arthedain-company"].name
        == campaign_of(row).view(ARTHEDAIN).company.company.name
    )
    assert "Minas Tirith" in ann.words(page)
    ann.does("standing", when_attacked="stand")
    ann.does("march", force=HOST, hex="E10")
    ann.does("march", force="arthedain-company", hex="D10")
    ann.does("send")
    bob.does("standing", when_attacked="stand")
    bob.does("send")
    for player in pair:
        player.does("way", f"{row.address}/battles/1", way="table")
    ann.does("enter", f"{row.address}/battles/1", winner="0")
    bob.does("confirm", f"{row.address}/battles/1", proposal="1")
    assert "choices to make" in ann.words()
    while (question := campaign_of(row).view(ARTHEDAIN).company_question).kind != "spend":
        ann.does("choose", page, answer=question.answers[0].id, step=question.pause)
    revision = re.search(r'name="revision" value="(\d+)"', ann.html(page))[1]
    deal = {"deal": '{"deal": "rename", "name": "The Watch"}', "revision": revision}
    ann.does("deal", page, **deal)
    assert "already done" in ann.tries("deal", page, **deal)
    assert forces(row)["arthedain-company"].name == "The Watch"


def everything_shown(player):
    row = player.war
    pages = ["/screen", "/chronicle", "/coordinate", "/coordinate?at=G12", "/map.svg", "/site.zip"]
    pages += ["/company", "/tables", "/seats/angmar", "/seats/angmar/chronicle"]
    picks = ["", HOST, f"{HOST}@G12", f"{HOST}@K12", "G12", "angmar-2", "angmar-company"]
    pages += [f"/seats/arthedain?at={at}" for at in picks]
    paths = [*(row.address + each for each in pages), f"/api{player.desk}"]
    answers = {path: player.client.get(path) for path in paths}
    shown = {key: f"{each.status_code}\n{content_of(each)}" for key, each in answers.items()}
    for id in ("angmar-2", "angmar-9", "angmar-company"):
        shown[id] = player.tries("follow", force=HOST, other=id).replace(id, "")
        shown[id] += player.tries(
            "correct", f"{row.address}/coordinate", change="move", force=id, hex="A1", reason="So"
        )
    assert shown["angmar-2"] == shown["angmar-9"] == shown["angmar-company"] != ""
    return shown


def test_a_rival_is_shown_the_same_wherever_scouts_and_a_company_stand(pair, monkeypatch):
    """U16. Ann is the coordinator too."""
    ann, bob = pair

    def world(scouts, company, wargs):
        load_the_dice(monkeypatch)
        stage = Stage(companies=True)
        stage.at(ARTHEDAIN, "H10")
        stage.at(ANGMAR, "V10")
        pack = stage.put(ANGMAR, scouts, {WARG: wargs}, "scouts")
        stage.state.forces["angmar-company"].hex = company
        with transaction.atomic():
            row = on_the_server(stage, ann, ann, bob, id="a7", gallery="b2", chartered="c3")
            bob.does("march", force=pack.id, hex=scouts[0] + "15")
            bob.does("send")
            ann.does("send")
            seen, own = everything_shown(ann), bob.words()
            assert campaign_of(row).state.season == 1
            transaction.set_rollback(True)
        return seen, own

    (one, own), (other, other_own) = world("G12", "W18", 5), world("K12", "AF3", 9)
    for key in one:
        assert one[key].splitlines() == other[key].splitlines(), key
    assert own != other_own
    assert {text[:3] for key, text in one.items() if "seats/angmar" in key} == {"403"}


def test_masterys_choices_are_made_on_the_page_with_the_years_rolls(pair):
    (ann, bob), stage = pair, looking(6, ARTHEDAIN, ANGMAR, GRAM)
    pack = stage.put(GRAM, "AC2", {WARG: 5}, "scouts")
    row = on_the_server(stage, ann, ann, bob, None)
    assert ("Spend nothing" in ann.words(), "Spend nothing" in bob.words()) == (False, True)
    assert "no choice of effects" in bob.tries("boon", boon="5")
    ann.does("watch", faction=ANGMAR)
    ann.does("boon", boon="5")
    assert "See the hidden forces of" not in ann.words()
    ann.does("boon", boon="3")
    ann.does("watch", faction=GRAM)
    ann.does("send")
    assert "Watch the hidden forces of Mount Gram." in ann.words()
    assert pack.id not in ann.html()
    bob.does("send")
    let_the_computer_play(row)
    assert "You see the hidden forces of Mount Gram." in ann.words()
    assert pack.id in ann.html()


def test_a_rival_is_shown_the_same_whomever_far_sight_watches(pair, monkeypatch):
    """Bob is the coordinator too. His scouts' finding the stone is told to whoever sees them."""
    ann, bob = pair

    def world(enemy):
        load_the_dice(monkeypatch)
        stage = looking(6, ARTHEDAIN, ANGMAR, GRAM)
        pack = stage.put(ANGMAR, "AC10", {WARG: 5}, "scouts")
        stage.correct("stone", hex="AB10")
        stage.war.give(GRAM, {})
        with transaction.atomic():
            row = on_the_server(stage, bob, ann, bob, None, id="d4", gallery="e5", chartered="f6")
            offered = ann.api().json()["view"]["boons"]
            assert [(each["boon"], len(each["watch"])) for each in offered] == [
                (3, 2),
                (4, 0),
                (5, 0),
            ]
            ann.gives({"boon": 3, "watch": enemy})
            bob.gives({})
            let_the_computer_play(row)
            bob.gives({"directions": {pack.id: {"route": ["AB10"]}}})
            ann.gives({})
            pages = ["/screen", "/chronicle", "/coordinate", "/map.svg", "/site.zip"]
            paths = [*(row.address + each for each in pages), bob.desk, f"{bob.desk}/chronicle"]
            paths += [f"/api{bob.desk}", f"/api{row.address}/chronicle?faction=angmar"]
            answers = {path: bob.client.get(path) for path in paths}
            assert {each.status_code for each in answers.values()} == {200}
            seen = {path: content_of(each) for path, each in answers.items()}
            shown = pack.id in ann.api().json()["view"]["state"]["forces"]
            transaction.set_rollback(True)
        return seen, shown

    (one, shown), (other, other_shown) = world(ANGMAR), world(GRAM)
    for key in one:
        assert one[key].splitlines() == other[key].splitlines(), key
    assert (shown, other_shown) == (True, False)


def test_spending_nothing_is_an_order_and_nobody_waits_for_a_beaten_faction(pair):
    """U17."""
    (ann, bob), cid = pair, Warlord("Cid")
    stage = Stage(ARTHEDAIN, ANGMAR, CARDOLAN, council=True, companies=True)
    victory.put_out(stage.war, CARDOLAN)
    stage.state.rolls = [roll for roll in stage.state.rolls if roll.faction != CARDOLAN]
    row = on_the_server(stage, ann, ann, bob, cid)
    assert "You are out of the war" in cid.words()
    for player in pair:
        player.does("take", shortcut="nothing")
    assert "Waiting for Arthedain (Ann) and Angmar (Bob)." in cid.words()
    assert campaign_of(row).view(ARTHEDAIN).rating == 4
    assert CampaignSeat.objects.get(faction=CARDOLAN).errand == ""


def test_a_deadline_is_paused_and_once_it_passes_hidden_forces_go_on_once(pair, monkeypatch):
    """U18."""
    (ann, bob), stage = pair, Stage(companies=True)
    stage.go((stage.state.forces["angmar-company"], "AA10"))
    row = on_the_server(stage, ann, ann, bob, clock={"hours": 24})
    desk, start, now = (
        f"{row.address}/coordinate",
        forces(row)["angmar-company"].hex,
        timezone.now(),
    )
    ann.does("pause", desk)
    monkeypatch.setattr(timezone, "now", lambda: now + timedelta(days=2))
    assert "has not passed" in bob.tries("auto-resolve")
    ann.does("resume", desk)
    monkeypatch.setattr(timezone, "now", lambda: now + timedelta(days=4))
    assert "Go on without them" in bob.words()
    pause = bob.pause
    bob.does("auto-resolve")
    assert "moved on" in ann.tries("auto-resolve", pause=pause)
    assert campaign_of(row).state.season == 2
    assert forces(row)["angmar-company"].hex != start


@pytest.mark.sweep
def test_a_whole_war_is_shown_at_every_pause_and_comes_back_from_its_file(pair, monkeypatch):
    monkeypatch.setattr("dagor.battles.table_dice.fair_face", SeededDice(3).d6)
    ann, others = pair[0], usual_setting().by_id.keys() - {ANGMAR}
    wish = {"name": "North", "way": "bots", "turns": "5", "option:dice_battles": "yes"}
    seats = {f"by:{ANGMAR}": "me"} | {f"by:{faction}": "computer" for faction in others}
    ann.post("/campaigns/new?kind=palantir", do="found", **wish, **seats)
    StoredCampaign.objects.update(seed=3)
    row = StoredCampaign.objects.get()
    ann.sit(row, ANGMAR)
    while let_the_computer_play(row) or not campaign_of(row).state.over:
        view = campaign_of(row).view(ANGMAR)
        for force in view.forces[:3]:
            assert force.name in ann.words(f"{ann.desk}?at={force.id}")
            assert "To " in ann.words(f"{ann.desk}?at={force.id}@{view.war.stone_hex}")
        if view.asked == "Season":
            ann.does("adopt", shortcut="suggested")
            ann.does("send")
        else:
            ann.does("take", shortcut="suggested")
    assert "Victory for" in ann.words()
    for page in ("coordinate", "company", "chronicle", "editor", "screen"):
        assert "Ended in year" in ann.words(f"{row.address}/{page}")
    file = SimpleUploadedFile("north.json.gz", ann.post(f"{row.address}/file").content)
    assert ann.refusal("/campaigns", file=file) == ""
    assert (
        campaign_of(StoredCampaign.objects.exclude(id=row.id).get()).save()
        == campaign_of(row).save()
    )
