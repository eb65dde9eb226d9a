"""A campaign's battles: agreeing how to fight, the three ways, and the report that flows back."""

import pytest

from dagor.web import storage
from dagor.web.campaigns import keeping
from dagor.web.campaigns.computer import CAMPAIGNS
from dagor.web.campaigns.models import Clash
from dagor.web.models import Game
from tests.campaigns.world.staging import GONDOR, MORDOR, ROHAN, Stage, army, band, host
from tests.web.visitor import RemoteGame
from tests.web.warlords import Warlord, campaign_of, hosted, let_the_computer_play

pytestmark = pytest.mark.usefixtures("public")


@pytest.fixture
def players():
    return [Warlord(name) for name in ("Ann", "Bob", "Cid")]


def at_ash(*players, **fields):
    """Gondor's second army attacks Mordor's."""
    stage = Stage.raised(GONDOR, MORDOR, ROHAN).march(GONDOR, 2, "ash").until("battles")
    return hosted(stage, players[0], *players, **fields)


def with_an_ally(*players):
    """Rohan's second army joins in."""
    stage = Stage.raised(GONDOR, MORDOR, ROHAN).put(ROHAN, 2, "fields").allied(GONDOR, ROHAN)
    stage.dice.faces = [6]
    stage.march(GONDOR, 2, "ash").march(ROHAN, 2, "ash").until("battles")
    return hosted(stage, players[0], *players)


def results(row):
    row.refresh_from_db()
    return [each["text"] for each in keeping.events_of(row) if each["kind"] == "fought"]


def test_no_list_is_shown_until_all_agree_and_an_entered_result_counts_once_confirmed(players):
    ann, bob, cid = players
    row = at_ash(*players)
    page = f"{row.address}/battles/1"
    ann.does("way", page, way="table")
    bob.does("way", page, way="screen")
    assert "Orc" not in ann.words(page)
    assert "Only those who are in a battle" in cid.tries("way", page, way="table")
    bob.does("way", page, way="table")
    assert ("10 × Orc Warrior" in ann.words(page), "Orc" in cid.words(page)) == (True, False)  # noqa: RUF001
    assert "only 10 fought" in ann.tries("enter", page, winner=0, **{"fallen:mordor-2.1": 11})
    ann.does("enter", page, winner=0, **{"fallen:mordor-2.1": 9})
    bob.does("enter", page, winner=0, **{"fallen:mordor-2.1": 4, "found:gondor-2.0": "A horn"})
    assert "has changed" in ann.tries("confirm", page, proposal=1)
    assert results(row) == []
    ann.does("confirm", page, proposal=2)
    assert "not waiting" in ann.tries("confirm", page, proposal=2)
    assert results(row) == ["The battle of Ash is won by Gondor. Fallen: Gondor 0; Mordor 4."]
    assert campaign_of(row).view(MORDOR).points(2) == 40 + 6 * 5
    assert "has A horn" in ann.words()
    assert ("Orc Warrior" in ann.words(page), "Orc" in cid.words(page)) == (True, False)


def test_players_who_each_enter_the_same_result_have_agreed_on_it(players):
    row = at_ash(*players)
    for each in players[:2]:
        each.parleys(way="table")
    for each in players[:2]:
        each.parleys(result={"winner": 0, "tolls": {"mordor-2.1": {"fallen": 4}}})
    assert results(row) == ["The battle of Ash is won by Gondor. Fallen: Gondor 0; Mordor 4."]


def test_the_companions_result_needs_its_casualties_and_an_allys_word(players):
    ann, bob, cid = players
    row = with_an_ally(*players)
    table = [each.parleys(way="table") for each in players][-1].json()["ground"]

    def agree():
        winner = campaign_of(row).battle(1).side_ids[0]
        ann.visitor.send("put", f"{table}/result", {"winner": winner})
        revision = bob.visitor.send("get", table).json()["revision"]
        bob.visitor.send("post", f"{table}/result/confirmation", {"revision": revision})
        let_the_computer_play(row)

    agree()
    assert "what became of every model" in ann.words(f"{row.address}/battles/1")
    units = bob.visitor.send("get", f"{table}/guide").json()["units"]
    orcs = next(unit["id"] for unit in units if unit["name"] == "Orc Warrior")
    seen = bob.visitor.send("get", table).json()["revision"]
    tap = {"id": "a", "key": f"{orcs}.fell", "value": 1, "moment": 0, "seen": seen}
    bob.visitor.send("post", f"{table}/taps", {"taps": [tap]})
    agree()
    assert "Waiting for Rohan to confirm" in ann.words()
    assert cid.parleys(confirm=1).json()["settled"]
    assert results(row)[0].endswith("Fallen: Gondor and Rohan 0; Mordor 1.")


def test_on_screen_each_ally_commands_their_own_models_and_the_report_comes_back_once(players):
    ann, bob, cid = players
    row = with_an_ally(*players)
    for each in players:
        each.parleys(way="screen")
    game = storage.peek(storage.games().get())
    commanders = {
        game.scenario.recruits[model].lasting_id.partition("-")[0]: seat.player
        for force, seat in zip(game.sitting.forces, game.row.seats.all(), strict=True)
        for model in force.models
    }
    assert commanders == {GONDOR: ann.player, MORDOR: bob.player, ROHAN: cid.player}
    assert f"{row.address}/battles/1" in cid.html(f"/games/{game.row.id}")
    cid.does("to-computer")
    assert [bool(s.bot) for s in storage.games().get().seats.all() if s.player == cid.player] == [
        True
    ]
    RemoteGame(bob.visitor, game.row.id).do("concede")
    assert list(CAMPAIGNS.due()) == [row]
    for _ in range(2):
        let_the_computer_play(row)
    assert results(row) == [
        "The battle of Ash is won by Gondor and Rohan. Fallen: Gondor and Rohan 0; Mordor 0."
    ]
    assert (campaign_of(row).realm.owner("ash"), list(CAMPAIGNS.due())) == (GONDOR, [])


def test_bots_finish_a_battle_on_screen_from_where_it_stands_when_time_is_up(players):
    row = at_ash(*players)
    for each in players[:2]:
        each.parleys(way="screen")
    assert players[0].organises("go-on", reason="Bob is at sea.") == ""
    assert "done already" in players[0].organises("go-on", reason="Again.")
    assert all(seat.bot for seat in storage.games().get().seats.all())
    assert Clash.objects.get().game_id == Game.objects.get(due=True).id
    assert results(row) == []


def test_players_may_agree_on_another_scenario_and_bots_then_fight_that(players):
    ann, bob, _ = players
    row = at_ash(*players)
    ann.parleys(scenario="to-the-death")
    assert "gondor proposes to the death" in bob.words(f"{row.address}/battles/1").lower()
    assert campaign_of(row).battle(1).scenario == "pitched-battle"
    bob.parleys(scenario="to-the-death")
    for each in (ann, bob):
        assert each.parleys(way="bots").json()["troops"] == []
    let_the_computer_play(row)
    assert (Clash.objects.get().report["scenario"], len(results(row))) == ("to-the-death", 1)


def test_the_computer_follows_its_opponents_wish_but_stays_behind_its_walls(players):
    ann = players[0]
    stage = Stage.raised().put(GONDOR, 2, "slag").march(GONDOR, 2, "dark").until("battles")
    hosted(stage, ann, ann, None)
    assert "behind its walls" in ann.parleys(scenario="pitched-battle").json()["detail"]
    assert ann.parleys(way="bots").json()["way"] == "bots"


def test_a_campaign_of_bots_battles_waits_for_nobody(players):
    row = at_ash(*players, way="bots")
    assert "campaigns are waiting" not in players[0].read("/")
    let_the_computer_play(row)
    assert Clash.objects.get().report["fought"] == "bots"


def test_the_companion_charges_no_survivor_with_the_mount_of_a_rider_who_fell(players):
    ann, bob, _ = players
    riders = army(band("orc-captain", (6, "warg-rider")))
    stage = Stage.raised(mordor=(host(MORDOR), riders)).march(GONDOR, 2, "ash")
    row = hosted(stage.until("battles"), ann, ann, bob)
    table = [each.parleys(way="table") for each in (ann, bob)][-1].json()["ground"]
    units = bob.visitor.send("get", f"{table}/guide").json()["units"]
    rider = next(unit["id"] for unit in units if unit["name"] == "Warg Rider")
    warg = next(unit["id"] for unit in units if unit["part_of"] == rider)
    # Two Wargs are shot, and one of their riders then falls. A third falls, and then his Warg.
    keys = [f"{warg}.fell"] * 2 + [f"{rider}.fell-apart", f"{rider}.fell", f"{warg}.fell-apart"]
    taps = [
        {"id": f"t{n}", "key": k, "value": 1, "moment": 0, "seen": 0} for n, k in enumerate(keys)
    ]
    bob.visitor.send("post", f"{table}/taps", {"taps": taps})
    ann.visitor.send("put", f"{table}/result", {"winner": "defender"})
    revision = bob.visitor.send("get", table).json()["revision"]
    bob.visitor.send("post", f"{table}/result/confirmation", {"revision": revision})
    let_the_computer_play(row)
    told = [each.words(f"{row.address}/battles/1") for each in (ann, bob)]
    assert ["The second army of Mordor lost" in each for each in told] == [False, True]
    left = campaign_of(row).view(MORDOR).soldiers[2][1:]
    assert sorted(bool(each.unit.without) for each in left) == [False, False, False, True]
