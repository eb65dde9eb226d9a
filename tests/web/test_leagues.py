"""A league from its pairings to its season's end."""

import re
from io import BytesIO
from types import SimpleNamespace
from zipfile import ZipFile

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from dagor.armies.examples import example_armies
from dagor.battles.orders import scenario_of
from dagor.companies.book import SCOUT
from dagor.companies.corrections import amend
from dagor.companies.dealings import Recruit, Retire, carry_out
from dagor.companies.engagements import Engagement
from dagor.web.companies.keeping import open_company
from dagor.web.leagues.annals import Annals
from dagor.web.leagues.models import Fixture, Minute
from dagor.web.packs.editions import latest_edition, put_in_force, upload
from tests.content.test_group_packs import TEXT
from tests.web.leaguers import TERMS, Leaguer, Tally, begin, challenge, fought
from tests.web.members import Browser
from tests.web.visitor import RemoteGame, let_the_computer_play


@pytest.fixture
def club(public):
    olive = Leaguer("Olive")
    league = olive.found()
    ann, bob = Leaguer("Ann").muster(league), Leaguer("Bob").muster(league, "angmar")
    ann.step("rename", name="Tower Guard")
    bob.step("rename", name="Red Eye")
    return SimpleNamespace(
        league=league, olive=olive, ann=ann, bob=bob, page=f"{league.address}/organise"
    )


def points(league, season=0):
    league.refresh_from_db()
    return {r.company.owner.name: r.standing.points for r in Annals(league).seasons[season].rows}


def test_a_real_table_fills_both_aftermaths_once_it_is_confirmed_and_only_once(club):
    ann, bob = club.ann, club.bob
    fixture = begin(challenge(club.league, ann, bob), [ann, bob])
    assert "in a battle" in ann.step("deal", deal=Retire(member=5).model_dump_json())
    tally, fallen = Tally(fixture, ann), bob.ledger.company.member(5)
    tally.tap(ann, ann.ledger.company.member(1), "caused")
    tally.tap(ann, ann.ledger.company.member(1), "kills")
    tally.tap(bob, fallen, "fell")
    tally.propose(ann)
    ann.read(fixture.address)
    assert ann.question is None
    tally.confirm(bob)
    assert "Its battle is over" in ann.read("/")
    for player in (ann, bob, ann):
        assert "Aftermath</h1>" in player.read(f"{fixture.address}/onward")
    assert (ann.ledger.company.member(1).experience, ann.ledger.company.games) == (4, 1)
    assert fallen.name in bob.question.text
    assert "An aftermath to finish" in bob.read("/")
    revision = bob.row.revision
    assert bob.step("roll") == ""
    written = bob.ledger.entries
    assert "already done" in bob.step("roll", revision=revision)
    assert bob.ledger.entries == written
    assert next(e.text for e in written if e.kind == "injury") in ann.read(fixture.address)
    assert points(club.league) == {"Ann": 3, "Bob": 0}


def test_a_player_who_takes_back_the_opponents_side_cannot_record_the_result_alone(club):
    players = [club.ann, club.bob]
    fixture = begin(challenge(club.league, *players), players)
    keeper = next(each for each in players if each.player == fixture.table.owner)
    tally, side = Tally(fixture, keeper), fixture.table.places.exclude(player=keeper.player).get()
    keeper.visitor.send("delete", f"{tally.path}/sides/{side.side}/invitation")
    tally.propose(keeper)
    keeper.read(fixture.address)
    assert (keeper.row.engaged, keeper.question) == (True, None)
    assert club.olive.at(fixture, "confirm", reason="I saw it.") == ""
    assert keeper.ledger.company.won == 1


@pytest.mark.parametrize(("limit", "last"), [(12, 12), ("", 30)])
def test_a_league_can_set_its_own_turn_limit(club, limit, last):
    assert "Turn limit" in club.olive.refusal(club.page, do="terms", **TERMS, turn_limit=0)
    club.olive.do(club.page, "terms", **TERMS, turn_limit=limit)
    assert ("stop after turn 12" in club.ann.read(club.league.address)) == bool(limit)
    order = Engagement.model_validate(fought(club.league, club.ann, club.bob).engagement).order
    assert scenario_of(order).setup.victory.turns == last


def test_a_league_can_insist_on_the_servers_dice(club):
    club.olive.do(club.page, "terms", **TERMS, server_dice="on", raw_recruits="on")
    fought(club.league, club.ann, club.bob)
    assert (club.ann.question.kind, club.ann.ledger.company.options.raw_recruits) == ("spend", True)
    assert "server's dice" in club.ann.step("type", die0=6)


@pytest.mark.parametrize("insists", [True, False])
def test_no_roll_is_set_on_screen_where_the_league_insists_on_the_servers_dice(club, insists):
    club.olive.do(club.page, "terms", **TERMS, **{"server_dice": "on"} if insists else {})
    players = [club.ann, club.bob]
    fixture = begin(challenge(club.league, *players), players, "screen")
    game = RemoteGame(club.ann.visitor, fixture.game_id)
    game.wait()
    answer = game.submit("propose", ruling={"tool": "next-dice", "faces": [6]})
    assert answer.status_code == (422 if insists else 200)
    assert ("server's dice" in answer.text) == insists


def test_companies_fight_as_part_of_armies_for_experience_but_no_gold(club):
    players = [club.ann, club.bob]
    fixture = challenge(club.league, *players)
    purses = [each.ledger.company.gold for each in players]
    first, second = sorted(players, key=lambda p: 'value="propose"' not in p.read(fixture.address))
    both = {"army-0": "rohan", "army-1": "rohan"}
    assert first.at(fixture, "propose", way="table", scenario="to-the-death", **both) == ""
    assert second.read(fixture.address).count("points in all") == 1
    assert "no such army" in second.at(fixture, "accept", **dict.fromkeys(both, "nothing"))
    assert second.at(fixture, "accept", **dict.fromkeys(both, "mordor")) == ""
    assert fixture.stage == "arranged"
    assert first.at(fixture, "accept") == ""
    forces = Engagement.model_validate(fixture.engagement).order.forces
    armies = example_armies()
    assert {each.name for each in forces} == {armies["rohan"].name, armies["mordor"].name}
    tally = Tally(fixture, first)
    tally.propose(first)
    tally.confirm(second)
    first.read(fixture.address)
    for player, gold in zip(players, purses, strict=True):
        player.finish(face=4)
        company = player.ledger.company
        assert (company.games, company.gold) == (1, gold)
        assert all(member.experience for member in company.heroes)


def test_on_a_real_table_a_company_may_forfeit_only_once_it_is_broken(club):
    ann, bob = club.ann, club.bob
    tally = Tally(begin(challenge(club.league, ann, bob), [ann, bob]), ann)
    members = ann.ledger.company.members

    def forfeit():
        return ann.visitor.send("put", f"{tally.path}/result", {"winner": None, "forfeit": True})

    assert "Withdraw from the battle" in ann.read(f"{tally.path}/result")
    for member in members[: len(members) // 2 + 1]:
        tally.tap(ann, member, "fell")
    assert "once it is Broken, or after 10 full turns" in forfeit().text
    tally.send(ann, "clock", 1)
    assert forfeit().status_code == 200
    tally.confirm(bob)
    ann.read(tally.fixture.address)
    assert (ann.ledger.company.defeats, bob.ledger.company.won) == (1, 1)


def test_on_screen_each_player_has_their_own_seats_and_a_bot_game_need_not_count(club):
    players = [club.ann, club.bob]
    fixture = begin(challenge(club.league, *players), players, "screen", bot="on")
    seats = {(seat.side, seat.player_id, bool(seat.bot)) for seat in fixture.game.seats.all()}
    assert [len(set(each)) for each in zip(*seats, strict=True)] == [2, 2, 2]
    person = next(p for p in players if (p.player.pk, False) in [seat[1:] for seat in seats])
    assert f"{fixture.address}/onward" in person.read(f"/games/{fixture.game_id}")
    game = RemoteGame(person.visitor, fixture.game_id)
    while not game.state["result"]:
        game.step()
    person.read(club.league.address)
    assert [each.ledger.company.games for each in players] == [1, 1]
    assert set(points(club.league).values()) == {0}
    club.olive.do(club.page, "terms", **TERMS, bot_games_count="on")
    assert sum(points(club.league).values()) in (2, 3)


def test_the_battle_waits_for_a_local_scout_to_move_a_piece_of_terrain(club):
    ann, bob, company = club.ann, club.bob, open_company(club.ann.row)
    amend(company.ledger, company.ledger.company.model_copy(update={"gold": 30}), "Olive", "Gift")
    carry_out(company.ledger, Recruit(troop=SCOUT))
    company.save()
    fixture = begin(challenge(club.league, ann, bob), [ann, bob])
    assert (fixture.table, fixture.address in ann.read("/")) == (None, True)
    piece = re.search(r'value="(\d+)">1\. ', ann.read(fixture.address))[1]
    assert bob.post(fixture.address, do="scout", revision=fixture.revision).status_code == 403
    assert "up to 6 inches" in ann.at(fixture, "scout", piece=piece, east=7)
    assert "finite" in ann.at(fixture, "scout", piece=piece, east="nan")
    order = Engagement.model_validate(fixture.engagement).order
    before = scenario_of(order).document()["board"]["terrain"]
    ways = ({"east": 0.5}, {"east": -0.5})
    assert any(ann.at(fixture, "scout", piece=piece, **way) == "" for way in ways)
    after = fixture.table.scenario["board"]["terrain"]
    assert [at for at, each in enumerate(after) if each != before[at]] == [int(piece)]


def test_a_company_with_nobody_fit_loses_without_a_fight(club):
    ann, bob, company = club.ann, club.bob, open_company(club.bob.row)
    now = company.ledger.company
    hurt = tuple(each.model_copy(update={"misses_next_game": True}) for each in now.members)
    amend(company.ledger, now.model_copy(update={"members": hurt}), "Olive", "Plague")
    company.save()
    fixture = challenge(club.league, ann, bob)
    assert "Mercenary 1" in bob.read(fixture.address)
    assert "points, of 85" in bob.at(fixture, "propose", way="table", hire=["shield spear"] * 12)
    assert (bob.at(fixture, "propose", way="table"), ann.at(fixture, "accept")) == ("", "")
    assert (fixture.table, points(club.league)) == (None, {"Ann": 3, "Bob": 0})


def test_a_rescue_that_is_owed_overrules_the_plan_and_the_page_says_why(club):
    ann, bob, company = club.ann, club.bob, open_company(club.ann.row)
    for member in bob.ledger.company.members[3:]:  # So that he chooses, before her loss and after.
        assert bob.step("deal", deal=Retire(member=member.number).model_dump_json()) == ""
    fixture = challenge(club.league, ann, bob)
    assert 'name="scenario"' in bob.read(fixture.address)
    assert bob.at(fixture, "propose", way="table", scenario="ambush", part="attack") == ""
    assert "proposes Ambush" in ann.read(fixture.address)
    now = company.ledger.company
    members = (now.members[0].model_copy(update={"lost": True}), *now.members[1:])
    amend(company.ledger, now.model_copy(update={"members": members}), "Olive", "Taken")
    company.save()
    pages = ann.read(fixture.address) + bob.read(fixture.address)
    assert pages.count("Tower Guard has a lost Hero or Standard to win back") == 2
    assert ("proposes Rescue" in pages, 'value="propose"' in pages) == (True, True)
    assert not re.search('name="scenario"|name="part"|it is Red Eye', pages)
    assert ann.at(fixture, "accept") == ""
    assert (fixture.title, Tally(fixture, ann).side_of(ann)) == ("Rescue", "attacker")


@pytest.mark.sweep
def test_three_companies_fight_the_champion(club):
    players = [club.ann, club.bob, Leaguer("Cat").muster(club.league, "rohan")]
    fixture = begin(challenge(club.league, *players), players, "bots", "")
    let_the_computer_play(fixture.game_id)
    assert "The Champion" in club.ann.read(fixture.address)
    assert [each.ledger.company.games for each in players] == [1, 1, 1]


def test_a_round_pairs_those_who_are_here_with_a_late_joiner_and_a_bye(club):
    league, late = club.league, Browser()
    assert late.submit(f"/leagues/join/{league.invitation}", own_name="Cat").url == league.address
    cat = late.submit(f"/companies/new?league={league.id}", example="rohan").url.split("/")[2]
    Leaguer("Absent").muster(league)
    for player in (club.ann, club.bob):
        player.do(league.address, "arrive", company=player.id, here="")
    here = re.findall(r'name="present" value="(\w+)" checked', club.olive.read(league.address))
    assert here == [club.ann.id, club.bob.id]
    fields = {"do": "pair", "revision": 0, "present": [*here, cat]}
    assert club.ann.post(league.address, **fields).status_code == 403
    assert club.olive.refusal(league.address, **fields) == ""
    assert "already done" in club.olive.refusal(league.address, **fields)
    rounds = sorted((each.stage, each.contestants.count()) for each in Fixture.objects.all())
    assert rounds == [("arranged", 2), ("fought", 1)]
    assert sorted(points(league).values()) == [0, 0, 0, 1]


def test_only_the_organiser_reverses_a_death_and_the_ledger_keeps_both_entries(club):
    ann, bob = club.ann, club.bob
    tally = Tally(begin(challenge(club.league, ann, bob), [ann, bob]), ann)
    tally.tap(bob, bob.ledger.company.member(5), "fell")
    tally.propose(ann)
    tally.confirm(bob)
    bob.read(bob.path)
    alive, rating = bob.ledger.company.member(5), bob.row.rating
    bob.finish(face=1)
    assert bob.ledger.company.get(5) is None
    death = next(each for each in bob.ledger.entries if each.kind == "injury")
    fields = {"do": "reverse", "entry": death.number, "revision": bob.row.revision}
    page = f"{bob.path}/ledger"
    assert [p.post(page, **fields, reason="Mine").status_code for p in (ann, bob)] == [403, 403]
    assert "reason" in club.olive.refusal(page, **fields)
    assert club.olive.refusal(page, **fields, reason="He only fled.") == ""
    assert (bob.ledger.company.member(5), bob.row.rating) == (alive, rating)
    assert f"<del>{death.text}</del>" in ann.read(page)
    assert "Reason: He only fled." in ann.read(club.league.address)


def test_the_organiser_acts_for_an_absent_player_only_with_a_reason_that_is_logged(club):
    ann, bob, olive = club.ann, club.bob, club.olive
    fought(club.league, ann, bob)
    step = {"do": "settle", "revision": bob.row.revision}
    assert ann.post(bob.path, do="act", reason="Why not").status_code == 403
    assert [each.post(bob.path, **step).status_code for each in (ann, olive)] == [403, 403]
    olive.do(bob.path, "act", reason="Bob has gone home.")
    assert (bob.step("settle", by=olive), bob.question) == ("", None)
    last = Minute.objects.latest("id")
    assert (last.text[:22], last.reason) == ("Olive acts for Red Eye", "Bob has gone home.")
    olive.do(bob.path, "stop")
    assert olive.post(bob.path, do="rename", name="Mine").status_code == 403


def test_correcting_an_old_result_shows_its_effects_first_and_keeps_later_rolls(club):
    ann, bob, fixtures = club.ann, club.bob, []
    for _ in range(2):
        fixtures.append(fought(club.league, ann, bob))
        for player in (ann, bob):
            player.finish(face=3)
    page, before = f"{fixtures[0].address}/correct", ann.ledger
    wounds = re.findall(r'name="(wounds\.[^"]+)"', club.olive.read(page))
    fields = dict.fromkeys(wounds, 0) | {"winner": fixtures[0].engagement["sides"][1]}
    assert "Tower Guard: -4 Gold." in club.olive.post(page, **fields).text
    assert ann.ledger.entries == before.entries
    fields |= {"apply": "", "reason": "Wrong way round.", "revision": fixtures[0].revision}
    assert ann.post(page, **fields).status_code == 403
    assert club.olive.refusal(page, **fields) == ""
    assert "already done" in club.olive.refusal(page, **fields)
    assert points(club.league) == {"Ann": 3, "Bob": 3}
    assert ann.ledger.company.gold == before.company.gold - 4
    assert ann.ledger.standing[: len(before.standing)] == before.standing


def test_a_battle_is_awarded_or_called_off_and_a_season_keeps_its_own_scoring(club):
    league, olive, players = club.league, club.olive, [club.ann, club.bob]
    fixture = begin(challenge(league, *players), players)
    assert "still being fought" in olive.refusal(club.page, do="end")
    assert olive.at(fixture, "award", winner=club.bob.id, reason="Ann left.") == ""
    assert (club.ann.row.engaged, club.bob.ledger.company.games) == (False, 0)
    assert olive.at(challenge(league, *players), "waive", reason="No time.") == ""
    olive.do(club.page, "end")
    assert "Red Eye won the season." in club.ann.read(league.address)
    foe = {"company": club.ann.id, "foe": club.bob.id}
    assert "is over" in club.ann.refusal(league.address, do="challenge", **foe)
    olive.do(club.page, "resume")
    olive.do(club.page, "terms", **TERMS | {"win": 10})
    assert [points(league, season)["Bob"] for season in (0, 1)] == [0, 3]


def test_a_removed_player_is_shut_out_and_the_old_invitation_is_spent(club):
    club.olive.do(club.page, "remove", player=club.bob.player.pk, reason="Moved away.")
    paths = (club.league.address, club.ann.path, f"/leagues/join/{club.league.invitation}")
    assert [club.bob.client.get(path).status_code for path in paths] == [404] * 3
    assert club.bob.row.withdrawn


def test_a_league_keeps_its_packs_until_its_organiser_moves_it(club):
    upload(club.olive.player, TEXT.encode(), "a.yaml")
    put_in_force(edition := latest_edition())
    assert "The packs have changed" in club.olive.read(club.page)
    assert "changed again" in club.olive.refusal(club.page, do="move", edition="")
    assert club.ann.row.league.edition is None
    club.olive.do(club.page, "move", edition=edition.id)
    assert club.ann.row.league.edition == edition


def test_the_static_site_needs_nothing_else_and_keeps_text_as_text(club):
    club.ann.step("rename", name="<b>../x</b>")
    club.ann.step("rename", name="<img src=x>", member=1)
    fought(club.league, club.ann, club.bob)
    site = ZipFile(BytesIO(club.bob.client.get(f"{club.league.address}/site.zip").content))
    pages = {name: site.read(name).decode() for name in site.namelist() if name != "style.css"}
    whole = "".join(pages.values())
    assert set(re.findall(r'(?:href|src|action)="([^"]*)"', whole)) == set(site.namelist())
    assert len(pages) == 4
    assert "&lt;b&gt;../x&lt;/b&gt; beat Red Eye" in pages["index.html"]
    assert not re.search(f"<img|<b>\\.|<script|<form|{club.league.invitation}", whole)


def test_a_long_chronicle_is_read_a_page_at_a_time(club, monkeypatch):
    league, ann = club.league, club.ann
    first = fought(league, ann, club.bob).address
    ann.finish(face=3)
    second = fought(league, ann, Leaguer("Cat").muster(league, "rohan")).address
    monkeypatch.setattr("dagor.web.leagues.pages._A_PAGE", 1)
    pages = [ann.read(f"{league.address}?page={number}") for number in (1, 2, 3)]
    shown = [(first in page, second in page) for page in pages]
    assert shown == [(False, True), (True, False), (False, False)]
    assert "?page=2" in pages[0]


def test_no_page_makes_more_queries_as_the_league_grows(club):
    league, ann = club.league, club.ann

    def queries():
        ann.finish(face=3)
        counts = []
        for path in ("/companies", league.address, f"{league.address}/site.zip", ann.path, first):
            with CaptureQueriesContext(connection) as made:
                assert ann.client.get(path).status_code == 200
            counts.append(len(made))
        return counts

    first = fought(league, ann, club.bob).address
    few = queries()
    fought(league, ann, Leaguer("Cat").muster(league, "rohan"))
    assert queries() == few
    assert max(few) <= 14
