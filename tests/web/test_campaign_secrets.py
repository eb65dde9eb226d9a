"""Nobody learns a faction's secrets: not a rival, an organiser, or the next at a laptop."""

import re

import pytest
from django.db import transaction
from django.urls import reverse

from dagor.web.accounts.models import Player
from dagor.web.campaigns.models import CampaignSeat, StoredCampaign
from tests.campaigns.world.staging import GONDOR, MORDOR, ROHAN, Stage, host
from tests.web.visitor import Visitor
from tests.web.warlords import Warlord, campaign_of, content_of, hosted

pytestmark = pytest.mark.usefixtures("public")
_REVEALED = r'has militia in \w+|"regions": \["\w+"\]'
"""Once movement is over, the rules tell everyone where militia stand."""


def everything_shown(player, moved=False):
    """Each page, export and answer of the API that a player can ask for, and some refusals."""
    row, pause = player.war, player.pause
    pages = ["/screen", "/chronicle", "/organise", "/map.svg", "/site.zip", "/battles/1"]
    pages += [
        f"/seats/{player.faction}{more}" for more in ("", "?at=ash", "?at=slag", "/chronicle")
    ]
    pages += [f"/seats/mordor{more}" for more in ("", "/chronicle", "/lists/army-1")]
    calls = ["", "/revision", "/chronicle", "/chronicle?faction=mordor", "/battles/1"]
    calls += [f"/seats/{player.faction}", "/seats/mordor", f"/seats/mordor/lists/army-1/{pause}"]
    paths = ["/", "/campaigns", *(row.address + each for each in pages)]
    paths += [f"/api{row.address}{each}" for each in calls]
    answers = {path: player.client.get(path) for path in paths}
    for order in ({"path": ["slag"]}, {"scouts": [{"faction": MORDOR, "number": 1}]}):
        answers[str(order)] = player.api("put", "/order", {"pause": pause, "order": order})
    answers["result"] = player.parleys(result={"winner": 0, "tolls": {"mordor-2.1": {"fallen": 9}}})
    shown = {key: f"{each.status_code}\n{content_of(each)}" for key, each in answers.items()}
    return {key: re.sub(_REVEALED, "", text) if moved else text for key, text in shown.items()}


def test_a_rival_is_shown_the_same_wherever_militia_scouts_and_lists_stand(monkeypatch):
    """U16. Ann is the campaign's organiser too."""
    ann, bob, cid = map(Warlord, ("Ann", "Bob", "Cid"))
    monkeypatch.setattr("dagor.battles.table_dice.fair_face", lambda: 5)

    def world(warriors, militia, scouted):
        lists = {MORDOR: (host(MORDOR, 12 - warriors), host(MORDOR, warriors))}
        stage = Stage.raised(GONDOR, MORDOR, ROHAN, **lists).put(GONDOR, 1, "fields")
        fixed = {"id": "a1", "gallery": "b2", "chartered": "c3"}
        with transaction.atomic():
            row = hosted(stage, ann, ann, bob, cid, **fixed)
            bob.chooses(f"militia:{militia}", f"scout:gondor-{scouted}")
            for _ in range(warriors % 3):
                bob.edits("militia-1", "fewer", at="1")
            bob.does("seal")
            seen = [everything_shown(ann)]
            for player in (ann, cid):
                player.gives({})
            seen.append(everything_shown(ann))
            ann.gives({"path": ["ash"]})
            while campaign_of(row).call:
                {GONDOR: ann, MORDOR: bob, ROHAN: cid}[campaign_of(row).awaited()[0]].gives({})
            seen += [everything_shown(each, moved=True) for each in (ann, cid)]
            own = bob.words()
            transaction.set_rollback(True)
        return seen, own

    (one, own), (other, other_own) = world(10, "dark", 1), world(3, "slag", 2)
    for first, second in zip(one, other, strict=True):
        for key in first:
            assert first[key].splitlines() == second[key].splitlines(), key
    assert own != other_own
    assert one[2]["/campaigns/a1/battles/1"].startswith("200")
    assert {text[:3] for key, text in one[0].items() if "seats/mordor" in key} == {"403"}


def test_an_organiser_sees_secrets_only_by_a_choice_that_all_are_told_of():
    ann, bob = Warlord("Ann"), Warlord("Bob")
    row = hosted(Stage.raised(), ann, ann, bob)
    assert (ann.client.get(bob.desk).status_code, "secrets" in bob.words()) == (403, False)
    assert bob.post(f"{row.address}/file").status_code == 403
    ann.organises("see")
    assert "Orc Captain" in ann.words(bob.desk)
    assert ann.post(bob.desk, do="take", shortcut="nothing", pause=ann.pause).status_code == 403
    assert "Ann, the organiser, has the view of everything open" in bob.words()
    ann.organises("unsee")
    assert ann.client.get(bob.desk).status_code == 403
    assert "could see other factions" in bob.words()
    StoredCampaign.objects.update(looked=None)
    assert ann.client.get(f"{row.address}/file").status_code == 405
    assert ann.post(f"{row.address}/file").status_code == 200
    assert "Ann downloads the campaign's file, with every faction's secrets." in bob.words()
    assert "could see other factions" in bob.words()


def test_taking_over_a_rivals_seat_is_announced_as_seeing_its_secrets():
    ann, bob = Warlord("Ann"), Warlord("Bob")
    hosted(Stage.raised(GONDOR, MORDOR, ROHAN), ann, ann, bob, None)
    assert "Bob plays Mordor" in ann.organises("me", faction=MORDOR)
    ann.organises("guest", faction=ROHAN, guest="Cid")
    assert "could see other factions" in bob.words()


def test_the_clubs_organiser_cannot_watch_the_battles_of_rivals_in_a_campaign():
    ann, bob, cid = map(Warlord, ("Ann", "Bob", "Cid"))
    Player.objects.filter(pk=cid.player.pk).update(is_organiser=True)
    stage = Stage.raised(GONDOR, MORDOR, ROHAN).march(GONDOR, 2, "ash")
    row = hosted(stage.until("battles"), ann, ann, bob, cid)
    ground = [each.parleys(way="screen") for each in (ann, bob)][-1].json()["ground"]
    assert (ann.client.get(ground).status_code, cid.client.get(ground).status_code) == (200, 404)
    CampaignSeat.objects.filter(campaign=row, faction=ROHAN).update(player=None)
    assert cid.client.get(ground).status_code == 200


def test_a_laptop_shows_one_faction_at_a_time_and_nothing_once_it_is_passed_on():
    ann = Warlord("Ann")
    row = hosted(Stage.raised(), ann, ann, ann)
    hall, gondor, mordor = row.address, f"{row.address}/seats/gondor", ann.desk
    assert ann.client.get(mordor).url == hall
    assert "Treasury" not in ann.words(hall)
    ann.does("lift", hall, faction=MORDOR)
    ann.does("watchword", watchword="ash nazg")
    ann.chooses("militia:slag")
    page = ann.client.get(mordor)
    assert ("Militia in Slag" in page.text, "no-store" in page["Cache-Control"]) == (True, True)
    assert ann.client.get(gondor).url == hall
    assert ann.post(mordor, do="seal", pause=ann.pause).url == hall
    for path in (mordor, f"{mordor}/chronicle", f"{mordor}/lists/militia-1"):
        assert ann.client.get(path).url == hall
    assert ann.api().status_code == 403
    assert "not the watchword" in ann.tries("lift", hall, faction=MORDOR, watchword="mellon")
    ann.does("lift", hall, faction=GONDOR)
    assert "Militia in Slag" not in ann.words(gondor)
    ann.html(hall)
    assert ann.client.get(gondor).url == hall
    ann.does("lift", hall, faction=MORDOR, watchword="ash nazg")
    ann.client.get(f"{hall}/screen", headers={"X-Dagor-Update": "1"})
    assert "Militia in Slag" in ann.words()
    ann.html(f"{hall}/screen")
    assert ann.client.get(mordor).url == hall
    ann.organises("forget-watchword", faction=MORDOR)
    ann.does("lift", hall, faction=MORDOR)
    assert "Ann clears the watchword of Mordor." in ann.words()


def test_a_second_browser_at_a_private_server_sees_no_secret_unannounced(settings):
    ann, bob = Warlord("Ann"), Warlord("Bob")
    settings.DAGOR_PRIVATE = True
    stage = Stage.raised(GONDOR, MORDOR, ROHAN).put(ROHAN, 1, "wild").march(ROHAN, 1, "ash")
    row, stranger = hosted(stage.until("battles"), ann, ann, bob, None), Visitor().client
    ground = bob.parleys(way="screen").json()["ground"]
    assert "sign in" in stranger.get(row.address).text
    for path in (ann.desk, bob.desk, f"{row.address}/organise"):
        assert stranger.get(path).status_code == 403
    answers = [each.get(ground).status_code for each in (stranger, ann.client, bob.client)]
    assert answers == [404, 404, 200]
    token = {"csrfmiddlewaretoken": stranger.cookies["dagor_csrf"].value}
    stranger.post(reverse("carry-on", args=[bob.player.pk]), token)
    assert stranger.get(bob.desk).status_code == 200
    assert all("Someone has signed in as Bob" in each.words() for each in (ann, bob))


def test_a_second_browser_at_a_passed_laptop_meets_the_same_curtain(settings):
    ann = Warlord("Ann")
    settings.DAGOR_PRIVATE = True
    row = hosted(Stage.raised(), ann, ann, ann)
    ann.does("lift", row.address, faction=MORDOR)
    ann.does("watchword", watchword="ash nazg")
    ann.client.cookies.clear()
    assert "Treasury" not in ann.words(row.address)
    assert ann.client.get(ann.desk).url == row.address
    assert "not the watchword" in ann.tries("lift", row.address, faction=MORDOR)
    ann.does("lift", row.address, faction=MORDOR, watchword="ash nazg")
    assert "Treasury" in ann.words()
