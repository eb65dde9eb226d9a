"""Founding and running a campaign: seats, orders, deadlines, the computer, and its file."""

import gzip
import json
from datetime import timedelta
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db.models import F
from django.utils import timezone

from dagor.campaigns.world.campaign import WorldCampaign
from dagor.web import notices, storage
from dagor.web.campaigns import keeping
from dagor.web.campaigns.computer import play_due
from dagor.web.campaigns.models import CampaignEntry, CampaignSeat, StoredCampaign
from dagor.web.packs.editions import latest_edition
from tests.campaigns.world.staging import GONDOR, MORDOR, ROHAN, Stage, small_world
from tests.content.test_group_packs import TEXT
from tests.web.visitor import Visitor
from tests.web.warlords import Warlord, campaign_of, hosted, let_the_computer_play, link_to, opened

pytestmark = pytest.mark.usefixtures("public")


@pytest.fixture
def ann():
    return Warlord("Ann")


@pytest.fixture
def bob():
    return Warlord("Bob")


def found(founder, **fields):
    """On an uploaded map, which the form carries from its first answer to its second."""
    file = SimpleUploadedFile("ours.yaml", small_world().model_dump_json().encode())
    carried = founder.post("/campaigns/new", map=file).context
    given = {key: carried[key] for key in ("map_name", "map_text")}
    return founder.post("/campaigns/new", **given | {"do": "found", "name": "Ours"} | fields)


def told(row, kind):
    return [e["text"] for e in keeping.events_of(opened(row).row) if e["kind"] == kind]


def test_a_campaign_is_founded_on_an_uploaded_map_and_a_link_seats_one_friend(ann, bob):
    seats = {"by:gondor": "me", "by:mordor": "link", "by:rohan": "computer"}
    assert found(ann, turns="7", hours="24", **seats).url.endswith("/organise")
    row = StoredCampaign.objects.get()
    campaign, link = campaign_of(row), link_to(row, MORDOR)
    assert (campaign.state.seats, campaign.last_turn) == ([GONDOR, MORDOR, ROHAN], 7)
    assert campaign.realm.world.region("white").name == "White"
    assert link in ann.read(f"{row.address}/organise")
    assert "your own link" in ann.read(link)
    assert bob.client.get(row.address).status_code == 404
    assert bob.post(link).url == f"{row.address}/seats/mordor"
    assert Warlord("Cid").post(link).status_code == 404
    assert told(row, "notice") == ["Bob takes command of Mordor."]
    ann.sit(row, GONDOR).organises("vacate", faction=ROHAN)
    assert "played another faction" in bob.read(link_to(row, ROHAN))
    assert (
        bob.visitor.send("post", link_to(row, ROHAN).replace("s/join", "-invitations")).status_code
        == 403
    )


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"by:gondor": "me"}, "two factions at least"),
        ({"by:gondor": "me", "by:mordor": "laptop"}, "Say who plays Mordor"),
        ({"by:gondor": "me", "by:mordor": "link", "turns": "soon"}, "turn limit must be a whole"),
        ({"by:gondor": "me", "by:mordor": "link", "name": " "}, "Give the campaign a name"),
    ],
)
def test_a_founding_that_cannot_be_is_explained_and_keeps_nothing(ann, fields, words):
    answer = found(ann, **fields)
    assert (answer.status_code, words in answer.text) == (400, True)
    assert not StoredCampaign.objects.exists()


def test_a_bad_map_is_refused_with_its_line(ann):
    file = SimpleUploadedFile("ours.yaml", b"name: Ours\nregions: 3\n")
    assert "ours.yaml, line 2" in ann.refusal("/campaigns/new", map=file)


def test_spending_nothing_is_an_order_and_can_be_changed_until_the_last_is_in(ann, bob):
    """U17."""
    row = hosted(Stage.raised(), ann, ann, bob)
    assert "Waiting for Gondor (Ann) and Mordor (Bob)" in ann.words()
    assert "Spend tactical points" in bob.read("/")
    pause = ann.pause
    ann.does("take", shortcut="nothing")
    assert "Waiting for Mordor (Bob)." in bob.words()
    assert "campaigns are waiting" not in ann.read("/")
    ann.does("unseal")
    ann.chooses("upgrade:fields", "influence", "strike:influence:None")
    ann.does("seal")
    bob.does("take", shortcut="nothing")
    assert told(row, "tactics") == [
        "Gondor spends on an upgrade of Fields to 20.",
        "Mordor spends nothing.",
    ]
    assert "moved on" in ann.tries("unseal", pause=pause)
    assert ann.api("put", "/order", {"pause": pause, "order": {}}).status_code == 409


def test_nobody_waits_for_an_eliminated_faction(ann, bob):
    """U17."""
    stage, cid = Stage.raised(GONDOR, MORDOR, ROHAN), Warlord("Cid")
    stage.hand(GONDOR, "hall", "east", "west")
    for camp in stage.realm.camps_of(ROHAN):
        stage.campaign.disband(camp)
    row = hosted(stage.next_turn(), ann, ann, bob, cid)
    assert "Waiting for Gondor (Ann) and Mordor (Bob)." in cid.words()
    assert "campaigns are waiting" not in cid.read("/")
    for player in (ann, bob):
        player.does("take", shortcut="nothing")
    assert campaign_of(row).call.topic == "tactics"


def test_the_builder_buys_on_the_campaigns_terms_and_one_tap_repeats_the_purchase(ann, bob):
    row = hosted(Stage.raised().next_turn(), ann, ann, bob)
    saved = campaign_of(row).state.purses[GONDOR]
    offered = ann.api("get", f"/lists/army-1/{ann.pause}/choices?verb=begin").json()["html"]
    assert "Captain of Minas Tirith" in offered
    assert "Orc Captain" not in offered
    assert "Knight of Dol Amroth" not in offered
    assert ann.edits("army-1", "begin", value="orc-captain")["problems"]
    assert "none of the lists of your faction" in ann.tries("seal")
    ann.does("clear")
    built = ann.edits("army-1", "more", at="2")
    assert (built["points"], built["problems"]) == (50 + 11 * 7, [])
    assert campaign_of(row).state.purses[GONDOR] == saved
    ann.does("seal")
    bob.does("take", shortcut="nothing")
    assert campaign_of(row).state.purses[GONDOR] == saved - 7
    while campaign_of(row).state.turn == 2:
        awaited = campaign_of(row).awaited()[0]
        (ann if awaited == GONDOR else bob).gives({})
    before = campaign_of(row).view(GONDOR).points(1)
    ann.does("take", shortcut="repeat")
    bob.gives({})
    assert campaign_of(row).view(GONDOR).points(1) == before + 7


def test_legal_moves_are_marked_on_the_map_and_a_later_one_can_be_given_early(ann, bob):
    row = hosted(Stage.raised().until("march"), ann, ann, bob)
    assert ann.html().count('class="spot open"') == 2
    assert "March to Fields" in ann.words(f"{ann.desk}?at=fields")
    assert "no longer" in ann.tries("choose", option="1:wild")
    bob.chooses("1:slag")
    ann.chooses("1:fields")
    assert campaign_of(row).realm.camp(MORDOR, 1).region == "slag"
    assert "Attack Ash" in ann.words(f"{ann.desk}?at=ash")


def test_a_deadline_can_be_paused_and_once_passed_is_resolved_once(ann, bob, monkeypatch):
    """U18."""
    row = hosted(Stage.raised(), ann, ann, bob, clock={"hours": 24})
    now, hall, pause = timezone.now(), row.address, ann.pause

    def hours_later(hours):
        monkeypatch.setattr(timezone, "now", lambda: now + timedelta(hours=hours))

    bob.does("take", shortcut="nothing")
    hours_later(23)
    assert "has not passed" in bob.tries("auto-resolve", hall)
    assert ann.organises("pause") == ""
    hours_later(500)
    assert "The deadline is paused" in bob.words()
    assert "has not passed" in bob.tries("auto-resolve", hall)
    assert ann.organises("resume") == ""
    hours_later(500.9)
    assert "Go on without them" not in bob.words()
    hours_later(501.1)
    assert "Go on without them" in bob.words()
    bob.does("auto-resolve", hall)
    revision = opened(row).row.revision
    assert "moved on" in bob.tries("auto-resolve", hall, pause=pause)
    assert "has not passed" in bob.tries("auto-resolve", hall)
    assert opened(row).row.revision == revision
    assert told(row, "absent") == ["Default orders were given for Gondor."]
    assert list(campaign_of(row).state.secrets[GONDOR].militia) == ["white"]


def test_the_computer_can_cover_for_the_absent_and_hold_a_seat_for_a_while(ann, bob):
    row = hosted(Stage.raised(), ann, ann, bob, computer_covers=True)
    assert "Give a reason" in ann.organises("go-on")
    assert ann.organises("go-on", reason="It is late.") == ""
    let_the_computer_play(row)
    assert campaign_of(row).call.topic == "march"
    assert "Give a reason" in ann.organises("to-computer", faction=MORDOR)
    ann.does("to-computer")
    assert "Take it back first" in ann.api("put", "/order", {"pause": ann.pause, "order": {}}).text
    let_the_computer_play(row)
    assert campaign_of(row).awaited() == [MORDOR]
    ann.does("take-back")
    assert told(row, "notice")[-2:] == [
        "Ann hands Gondor to the computer.",
        "Ann hands Gondor to Ann.",
    ]


def test_the_computers_order_counts_though_a_person_sealed_while_it_thought(ann, bob):
    row = hosted(Stage.raised(GONDOR, MORDOR, ROHAN), ann, ann, bob, None)
    assert StoredCampaign.objects.get().due

    def think_while_ann_seals(work, job):
        ann.gives({"influence": 1})
        return work(job)

    play_due(row.id, think_while_ann_seals)
    assert sorted(campaign_of(row).state.sealed) == [GONDOR, ROHAN]
    assert not StoredCampaign.objects.get().due


def test_the_computer_alone_stops_until_it_is_told_to_play_on(ann, monkeypatch):
    monkeypatch.setattr(keeping, "TURNS_ALONE", 1)
    monkeypatch.setattr(WorldCampaign, "automatic_report", lambda c, b: b.entered(c.library, 1, []))
    row = hosted(Stage.raised(), ann, None, None)
    let_the_computer_play(row)
    assert (opened(row).row.turn, "computer has stopped" in ann.read(row.address)) == (3, True)
    ann.sit(row, "").does("play-on", row.address)
    assert StoredCampaign.objects.get().due


def test_a_commit_from_a_stale_revision_stores_nothing(ann, bob):
    row = hosted(Stage.raised(), ann, ann, bob)
    stale = opened(row)
    stale.campaign.give(GONDOR, {"influence": 3})
    bob.gives({})
    entries = CampaignEntry.objects.count()
    with pytest.raises(storage.Stale):
        stale.commit({"kind": "order"})
    assert (list(campaign_of(row).state.sealed), CampaignEntry.objects.count()) == (
        [MORDOR],
        entries,
    )


def test_a_correction_needs_the_organiser_and_a_reason_and_everyone_reads_it(ann, bob):
    row = hosted(Stage.raised(), ann, ann, bob)
    fields = {"its:what": "owner", "its:region": "wild", "its:faction": GONDOR}
    assert (
        bob.post(f"{row.address}/organise", do="correct", reason="Mine", **fields).status_code
        == 403
    )
    assert "Give a reason" in ann.organises("correct", **fields)
    assert ann.organises("correct", reason="A slip.", **fields) == ""
    assert campaign_of(row).realm.owner("wild") == GONDOR
    assert "Ann made a correction: Wild is held by Gondor. Reason: A slip." in bob.words()


def test_the_organiser_changes_the_terms_and_deletes_the_campaign_only_by_its_name(ann, bob):
    row = hosted(Stage.raised(), ann, ann, bob)
    assert ann.organises("terms", name="Ours", hours="72", absent="computer", way="table") == ""
    assert "a deadline of 72 hours, the computer's orders for the absent" in bob.words()
    assert opened(row).row.deadline.due > timezone.now() + timedelta(hours=71)
    assert "Type the campaign's name" in ann.organises("delete", name="The War")
    assert ann.organises("delete", name="ours") == ""
    assert (StoredCampaign.objects.count(), CampaignEntry.objects.count()) == (0, 0)


def test_a_recap_meets_a_player_who_returns_months_later(ann, bob):
    row = hosted(Stage.raised().allied(GONDOR, MORDOR), ann, ann, bob)
    assert "Where you left off" not in ann.words()
    CampaignSeat.objects.filter(campaign=row).update(acted=F("acted") - timedelta(days=93))
    recap = ann.words().partition("Where you left off")[2].partition("Read it all")[0]
    assert "3 months ago" in recap
    assert "You hold 3 regions worth 120 a turn" in recap
    assert "Gondor and Mordor are now allies." in recap


def test_one_notice_goes_out_for_each_pause_that_is_kept_waiting(ann, bob, monkeypatch):
    sent = []
    monkeypatch.setattr(notices, "_send", lambda player, *rest: sent.append((player.name, rest[1])))
    row = hosted(Stage.raised(), ann, ann, bob)
    ann.gives({})
    notices.send_due(None)
    assert sent == []
    StoredCampaign.objects.update(updated=F("updated") - 2 * notices.QUIET)
    for _ in range(2):
        notices.send_due(None)
    assert sent == [("Bob", row.address)]


def test_the_file_brings_a_campaign_back_whole_and_a_damaged_one_keeps_nothing(ann, bob):
    row = hosted(Stage.raised().next_turn(), ann, ann, bob)
    bob.gives({"court": [GONDOR]})
    content = ann.post(f"{row.address}/file").content
    address = bob.post("/campaigns", file=SimpleUploadedFile("a.gz", content)).url
    copy = StoredCampaign.objects.get(id=address.split("/")[2])
    assert campaign_of(copy).save() == campaign_of(row).save()
    assert keeping.events_of(copy)[:-1] == keeping.events_of(opened(row).row)
    assert [seat.commander for seat in opened(copy).seats] == ["An open seat"] * 2
    data = json.loads(gzip.decompress(content))
    next(e for e in data["history"] if e["kind"] == "map")["marks"]["owners"] = {"x": GONDOR}
    for damaged, words in ((json.dumps(data), "edited"), (json.dumps(data | {"format": 99}), "99")):
        assert words in bob.refusal("/campaigns", file=SimpleUploadedFile("a", damaged.encode()))
    assert StoredCampaign.objects.count() == 2


def test_a_campaign_keeps_its_packs_until_its_organiser_moves_it(ann, bob):
    row = hosted(Stage.raised(), ann, ann, bob)
    olive = Warlord("Olive")
    type(olive.player).objects.filter(pk=olive.player.pk).update(is_organiser=True)
    olive.post("/packs", file=SimpleUploadedFile("a.yaml", TEXT.encode()))
    edition = latest_edition()
    olive.post("/packs", adopt=edition.number)
    shipped = len(campaign_of(row).library.packs)
    assert "Move the campaign" in ann.read(f"{row.address}/organise")
    assert ann.organises("packs", edition=edition.id) == ""
    assert len(campaign_of(row).library.packs) == shipped + 1
    assert "Move the campaign" not in ann.read(f"{row.address}/organise")


def test_spectators_read_the_chronicle_until_their_link_is_withdrawn(ann, bob):
    stage = Stage.raised().tactics(gondor={"militia": [{"region": "woods"}]})
    row = hosted(stage.march(GONDOR, 2, "wild").next_turn(), ann, ann, bob)
    stranger = Visitor().client
    assert stranger.get(f"/campaigns/watch/{row.gallery}", follow=True).status_code == 200
    first, second = (stranger.get(f"{row.address}/chronicle?turn={n}").text for n in (0, 1))
    assert ("Gondor claims Wild" in first, "Gondor claims Wild" in second) == (False, True)
    assert ("2, in Fields" in first, "Gondor, army 2, in Wild" in second) == (True, True)
    site = ZipFile(BytesIO(stranger.get(f"{row.address}/site.zip").content))
    assert {"index.html", "base.svg", "turn-0.html", "turn-1.html"} < set(site.namelist())
    turn = site.read("turn-1.html").decode()
    assert ("Gondor claims Wild" in turn, "Militia muster" in turn) == (True, False)
    assert "Militia muster in Woods" in ann.words(f"{ann.desk}/chronicle?turn=1")
    assert stranger.get(f"{row.address}/map.pdf?turn=1&paper=a4").content.startswith(b"%PDF")
    ann.organises("gallery")
    assert stranger.get(f"{row.address}/screen").status_code == 302


def test_pages_take_as_few_queries_in_turn_200_as_in_turn_2(
    ann, bob, django_assert_max_num_queries
):
    stage = Stage.raised().next_turn()
    stage.campaign.state.turn = 200
    stage.events.extend(
        {"kind": "x", "turn": n, "text": "", "audience": None} for n in range(3, 200)
    )
    row = hosted(stage, ann, ann, bob)
    budgets = {ann.desk: 6, f"{row.address}/chronicle?turn=100": 7, f"{row.address}/screen": 6}
    for path, most in (budgets | {"/campaigns": 4, f"/api{ann.desk}": 4}).items():
        ann.html(path)
        with django_assert_max_num_queries(most):
            ann.html(path)
    assert len(keeping.events_of(row, 100, 101)) == 2
    with django_assert_max_num_queries(18):
        ann.post(ann.desk, do="take", shortcut="nothing", pause=row.pause)
    assert list(campaign_of(row).state.sealed) == [GONDOR]


@pytest.mark.parametrize(("first_at", "tied"), [("fields", True), ("white", False)])
def test_a_player_chooses_which_of_two_equally_near_armies_sends_a_scout(ann, first_at, tied):
    row = hosted(Stage.raised().put(GONDOR, 1, first_at), ann, ann, Warlord("Bob"))
    ann.chooses(*["scout:mordor-2"] * 3)
    assert ("from army 2 instead" in ann.words()) == tied
    if tied:
        ann.chooses("sender:mordor-2:2")
        assert "from army 2, at +2" in ann.words()
        assert "from army 1 instead" in ann.words()
        ann.does("seal")
        assert '"sent_by": 2' in json.dumps(campaign_of(row).save())
