import pytest
from django.core.management import call_command
from django.db import IntegrityError, transaction
from django.db.models import Max
from django.db.models.functions import Length

from dagor.battles.gestures import Gesture
from dagor.battles.thinking import saved_scenario
from dagor.core.game import Game as Engine
from dagor.games.sbg import battle
from dagor.web import storage
from dagor.web.models import Entry, Game, GameScenario, Seat

FARAMIR = 0


def latest():
    return Entry.objects.latest("sequence")


def everything():
    return [list(table.objects.order_by("pk").values()) for table in (Game, Seat, Entry)]


def test_the_migrations_match_the_models(db, capsys):
    call_command("makemigrations", check=True, dry_run=True)
    assert "No changes" in capsys.readouterr().out


def test_a_whole_battle_keeps_every_entry_but_only_one_snapshot_a_turn(browser):
    game = browser.begin("evil")
    while game.state["result"] is None:
        game.step()
    entries = list(Entry.objects.order_by("sequence"))
    assert [entry.sequence for entry in entries] == list(range(1, game.state["revision"] + 1))
    turns = [entry.snapshot["battle"]["table"]["turn"] for entry in entries if entry.opens_turn]
    assert turns == list(range(game.state["turn"] + 1))
    last_roll = max(entry.sequence for entry in entries if entry.dice)
    assert not any(e.snapshot and not e.opens_turn for e in entries if e.sequence < last_roll)
    assert game.log()[-1].endswith(game.state["result"]["reason"])
    assert game.submit("finish").status_code == 422
    assert browser.send("get", "/games").json()[0]["over"]


def test_a_command_sent_twice_is_applied_once_with_no_second_roll(browser):
    game = browser.begin("evil")
    game.step()
    game.step()
    revision = game.state["revision"]
    first = game.close()
    stored = everything()
    again = game.submit("act", revision, action={"verb": "done"})
    assert latest().dice
    assert (again.status_code, again.json()) == (200, first)
    assert everything() == stored


def test_of_two_clashing_commands_the_second_stores_nothing(browser):
    browser.begin()
    first, second = (storage.open_game(Game.objects.get()) for _ in range(2))
    first.sitting.finish(first.row.host_id)
    second.sitting.finish(first.row.host_id)
    storage.commit(first, {"kind": "finish"})
    stored = everything()
    with pytest.raises(storage.Stale):
        storage.commit(second, {"kind": "finish"})
    assert everything() == stored


def test_a_commit_that_fails_halfway_leaves_no_trace(browser):
    browser.begin()
    game = storage.open_game(Game.objects.get())
    squatter = latest()
    squatter.pk, squatter.sequence = None, 2
    squatter.save()
    stored = everything()
    with pytest.raises(IntegrityError):
        storage.commit(game, {"kind": "finish"})
    assert everything() == stored


def test_opening_a_game_runs_no_step_and_reads_no_pack(browser, monkeypatch):
    game = browser.begin().until_move()
    row = GameScenario.objects.get()
    row.document["profiles"][0]["courage"] = 1
    row.save()
    storage.live.cache_clear()
    monkeypatch.setattr(Engine, "advance", lambda _: pytest.fail("The rules ran."))
    state = game.read().json()["state"]
    assert state["revision"] == game.state["revision"]
    assert {cell["name"]: cell["value"] for cell in game.sheet(FARAMIR)["rows"][0]}["C"] == "1"


def test_a_bot_turn_that_is_due_is_found_from_the_database_alone(browser):
    game = browser.begin("evil")
    saved_scenario.cache_clear()
    storage.live.cache_clear()
    assert game.read().json()["state"]["due"]
    assert game.wait()["state"]["prompt"]["side"] == 1
    assert game.wait()["entries"] == []


def test_undo_takes_back_one_choice_at_a_time_and_keeps_the_entries(browser):
    game = browser.begin()
    game.do("gesture", models=[FARAMIR], x=24, y=27)
    game.do("gesture", models=[FARAMIR], x=27, y=24)
    game.do("orders", topic="fate", mode="ask")
    game.do("undo")
    assert game.place_of(FARAMIR) == (24, 27)
    update = game.do("undo")
    assert game.figure(FARAMIR) is None
    assert not game.state["can_undo"]
    assert game.log() == ["Deployment"]
    assert sorted(update["taken_back"]) == [2, 3, 5]
    assert Seat.objects.get(number=0).orders["fate"] == "ask"


def test_undo_stops_at_a_reply_of_the_bot_though_no_die_was_rolled(browser):
    game = browser.begin("evil", scenario="raiding-of-pelargir")
    game.do("act", action=game.state["prompt"]["choices"][0]["action"])
    assert game.state["can_undo"]
    game.wait()
    assert (len(game.state["chosen"]), game.state["can_undo"]) == (2, False)
    assert not any(entry.dice for entry in Entry.objects.all())


def test_a_snapshot_of_the_greatest_battle_is_stored_small(browser):
    browser.begin(scenario="the-battle-of-pelennor-fields").step()
    assert Entry.objects.aggregate(most=Max(Length("snapshot")))["most"] < 40_000


def test_undo_stops_at_a_roll(browser):
    game = browser.begin("evil")
    game.step()
    game.step()
    assert game.state["can_undo"]
    game.close()
    refusal = game.submit("undo")
    assert not game.state["can_undo"]
    assert (refusal.status_code, refusal.json()["rule"]) == (422, "Undo")


def test_unreadable_steps_resume_from_the_start_of_the_turn_with_a_log_entry(browser):
    game = browser.begin(opponent=None).until_move()
    deployed = [(model["x"], model["y"]) for model in game.state["models"]]
    actors = game.state["prompt"]["actors"]
    x, y = game.place_of(actors[0])
    game.do("gesture", models=actors, x=x, y=y + 1)
    for entry in Entry.objects.filter(snapshot__isnull=False):
        entry.snapshot["battle"]["steps"].append({"step": "RetiredStep"})
        entry.save()
    storage.live.cache_clear()

    state = game.read().json()["state"]
    assert (state["turn"], state["can_undo"]) == (1, False)
    assert [(model["x"], model["y"]) for model in state["models"]] == deployed
    assert sum("the turn begins again" in line for line in game.log()) == 1


def make_game_newer():
    Game.objects.update(format=storage.FORMAT + 1)
    return storage.FORMAT


def make_battle_newer():
    entry = latest()
    entry.snapshot["battle"]["format"] += 1
    entry.save()
    return battle.FORMAT


@pytest.mark.parametrize("make_newer", [make_game_newer, make_battle_newer])
def test_a_newer_format_is_refused_unharmed_naming_both_versions(browser, make_newer):
    game = browser.begin()
    ours = make_newer()
    storage.live.cache_clear()
    stored = everything()
    for response in (game.read(), game.submit("finish"), browser.client.get(game.path)):
        assert response.status_code == 400
        assert f"format {ours + 1}" in response.content.decode()
        assert f"format {ours}" in response.content.decode()
    assert everything() == stored


def test_a_move_and_its_news_take_few_queries_however_long_the_game(
    browser, django_assert_max_num_queries
):
    game = browser.begin()
    for x in range(20, 28):
        # The session, its player, the game; a savepoint's two ends round three writes.
        with django_assert_max_num_queries(8):
            game.do("gesture", models=[FARAMIR], x=x, y=27)
    with django_assert_max_num_queries(4):
        game.read()


def test_a_game_that_is_kept_open_is_not_trusted_after_a_rollback(browser):
    game = browser.begin()
    revision = game.state["revision"]
    with transaction.atomic():
        game.do("gesture", models=[FARAMIR], x=24, y=27)
        transaction.set_rollback(True)
    elsewhere = storage.open_game(Game.objects.get())
    elsewhere.sitting.order(elsewhere.row.host_id, Gesture([FARAMIR], 27, 24))
    storage.commit(elsewhere, {"kind": "gesture"})
    game.state = game.read().json()["state"]
    assert (game.state["revision"], game.place_of(FARAMIR)) == (revision + 1, (27, 24))


def test_a_command_that_could_not_be_stored_is_not_remembered(browser, monkeypatch):
    game = browser.begin()
    with monkeypatch.context() as broken:
        broken.setattr("dagor.web.game_queries.insert_entry", lambda _: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            game.submit("gesture", models=[FARAMIR], x=24, y=27)
    assert game.read().json()["state"] == game.state


def test_a_game_that_is_kept_open_answers_just_as_a_reloaded_one_does(browser):
    game = browser.begin(opponent=None)

    def give(kind, **details):
        game.read()
        before = game.state["revision"]
        kept = game.submit(kind, **details).json()
        storage.live.cache_clear()
        assert browser.send("get", f"{game.path}?after={before}").json() == kept
        game.state = kept["state"]
        return game.state["can_undo"]

    assert not give("orders", topic="fate", mode="ask")
    assert give("gesture", models=[FARAMIR], x=24, y=27)
    assert give("orders", topic="fate", mode="automatic")
    assert not give("undo")
    game.until_move()
    actors = game.state["prompt"]["actors"]
    x, y = game.place_of(actors[0])
    assert give("gesture", models=actors, x=x, y=y + 1)
    assert not give("concede")
