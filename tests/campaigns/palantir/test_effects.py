"""The Palantír's yearly effects, with the values of R129."""

import json
from pathlib import Path

import pytest
import yaml

from dagor.campaigns.autoplay import RANDOM, order_for
from dagor.campaigns.palantir.campaign import PalantirCampaign
from dagor.campaigns.palantir.setting import usual_setting
from dagor.content.files import Source
from dagor.core.errors import BadInput
from tests.campaigns.palantir.staging import (
    ANGMAR,
    ARTHEDAIN,
    CARDOLAN,
    GRAM,
    WARG,
    looking,
    refused,
)

RELEASED = Path(__file__).parents[2] / "web/saves/0.1.0/palantir.tables.yaml"
NAMES = ["Ensnared", "Clouded", "Far sight", "Fair roads", "Summons", "Mastery"]


def packs(stage):
    """Scouts of both enemies, far from the stone."""
    hexes = {ANGMAR: "AC10", GRAM: "AC2"}
    return [stage.put(faction, hex, {WARG: 5}, "scouts") for faction, hex in hexes.items()]


def hidden_enemies_seen(stage, seat=ARTHEDAIN):
    forces = stage.war.view(seat).state.forces.values()
    return {f.faction for f in forces if f.hidden and stage.war.hostile(f.faction, ARTHEDAIN)}


def test_the_rows_are_named_as_ruled():
    assert [usual_setting().tables.effects[face].name for face in range(1, 7)] == NAMES


@pytest.mark.parametrize(
    ("face", "order", "rating", "seen", "movement", "points"),
    [
        (1, {}, 3, set(), 0, (100, 0)),
        (2, {}, 4, set(), 0, (100, 0)),
        (3, {"watch": ANGMAR}, 4, {ANGMAR}, 0, (100, 0)),
        (3, {"watch": GRAM}, 4, {GRAM}, 0, (100, 0)),
        (4, {}, 4, set(), 1, (100, 0)),
        (5, {}, 4, set(), 0, (150, 100)),
        (6, {"boon": 3, "watch": GRAM}, 5, {GRAM}, 0, (100, 0)),
        (6, {"boon": 4}, 5, set(), 1, (100, 0)),
        (6, {"boon": 5}, 5, set(), 0, (150, 100)),
    ],
)
def test_each_effect_does_its_own_part_for_the_holder_and_for_the_year(
    face, order, rating, seen, movement, points
):
    """A 2 is 100 points of reinforcements and no allies, and a 3 is 150 and 100."""
    stage = looking(face)
    packs(stage)
    for faction in (ARTHEDAIN, CARDOLAN):
        stage.script(f"allies:{faction}", 2)
    stage.go(arthedain=order)
    for faction, (recruits, allies) in {ARTHEDAIN: points, CARDOLAN: (100, 0)}.items():
        assert stage.state.purses[faction] == 100 + recruits
        came = sum(f.points for f in stage.war.forces_of(faction) if f.kind == "allies")
        assert allies - 10 < came <= allies
    stage.until(2, 3)
    assert [stage.war.view(each).rating for each in (ARTHEDAIN, CARDOLAN)] == [rating, 3]
    assert (hidden_enemies_seen(stage), hidden_enemies_seen(stage, CARDOLAN)) == (seen, set())
    bonuses = [stage.roll(f"movement:{each}-1").bonus for each in (ARTHEDAIN, CARDOLAN)]
    assert bonuses == [movement, 0]
    stage.correct("stone", hex="T20")
    assert (hidden_enemies_seen(stage), stage.war.view(ARTHEDAIN).rating) == (seen, rating)
    stage.until(3, asked="Council")
    assert (hidden_enemies_seen(stage), stage.state.realms[ARTHEDAIN].effects) == (set(), [])


@pytest.mark.parametrize(
    ("face", "seat", "order", "words"),
    [
        (6, ARTHEDAIN, {"boon": 6}, r"offers 3 \(Far sight\), 4 \(Fair roads\) and 5"),
        (6, ARTHEDAIN, {"boon": 4, "watch": ANGMAR}, "no enemy to choose"),
        (3, ARTHEDAIN, {"boon": 5}, "no choice of effects"),
        (3, ARTHEDAIN, {"watch": CARDOLAN}, "one enemy who is in the war"),
        (3, ARTHEDAIN, {"watch": "mordor"}, "one enemy who is in the war"),
        (4, ARTHEDAIN, {"watch": ANGMAR}, "no enemy to choose"),
        (3, CARDOLAN, {"watch": ANGMAR}, "no enemy to choose"),
        (6, ANGMAR, {"boon": 5}, "no choice of effects"),
    ],
)
def test_only_what_was_rolled_can_be_chosen(face, seat, order, words):
    with refused(words):
        looking(face).war.give(seat, order)


def test_a_choice_that_is_left_out_is_the_first_on_offer_and_is_not_made_again():
    stage = looking(6)
    stage.at(GRAM, "P10")
    realm = stage.go().state.realms[ARTHEDAIN]
    assert (realm.boon.name, realm.watched) == ("Far sight", GRAM)
    for order in ({"boon": 5}, {"watch": ANGMAR}):
        with refused("now"):
            stage.war.give(ARTHEDAIN, order)


@pytest.mark.parametrize(("face", "asked"), [(3, True), (4, False), (6, True)])
def test_a_holder_who_is_carrying_on_is_asked_when_he_has_a_choice(face, asked):
    stage = looking(2).until(2, 3)
    stage.dice.coming = [4] * 5 + [face]
    stage.go(arthedain={"carry_on": 8})
    assert (stage.asked, ARTHEDAIN in stage.war.awaited()) == ("Council", asked)


def test_far_sight_follows_the_watched_and_spoils_their_ambush():
    stage = looking(3)
    watched, other = packs(stage)
    stage.go(arthedain={"watch": ANGMAR})
    stage.correct("stone", force="garrison-b10")
    host = stage.at(ARTHEDAIN, "Y11")
    stage.go((watched, {"route": ["AB10"], "ambush_up_to": 500}), (other, "AB2"))
    assert stage.told(ARTHEDAIN, "tracked") == [f"The Palantír shows {watched.name} at AB10."]
    stage.go((host, "AB11"))
    assert (host.hex, stage.state.battles_begun) == ("AB11", 0)


def test_the_choices_outlast_saving():
    war = looking(6).go(arthedain={"boon": 3, "watch": GRAM}).war
    saved = json.loads(json.dumps(war.save()))
    assert PalantirCampaign.load(war.setting, saved, war.dice, war.library).state == war.state


@pytest.mark.parametrize(
    ("reinforcements", "hex", "stone", "boon"),
    [(2, "B10", "arthedain-1", 5), (2, "P10", "arthedain-1", 4), (6, "P10", "garrison-b10", 3)],
)
def test_the_computer_takes_troops_or_speed_for_the_stone_or_else_sight(
    reinforcements, hex, stone, boon
):
    stage = looking(6)
    stage.script("reinforcements:arthedain", reinforcements)
    stage.at(ARTHEDAIN, hex)
    stage.correct("stone", force=stone)
    order = order_for(stage.war, ARTHEDAIN, 1)
    assert (order.boon, order.watch is not None) == (boon, boon == 3)
    stage.war.give(ARTHEDAIN, order)


def test_the_computer_watches_an_enemy_who_is_near_and_any_random_choice_is_legal():
    stage = looking(6)
    for seed in range(8):
        stage.war.checked(ARTHEDAIN, order_for(stage.war, ARTHEDAIN, seed, RANDOM))
    stage = looking(3)
    for near, far in ((GRAM, ANGMAR), (ANGMAR, GRAM)):
        stage.at(near, "H10")
        stage.at(far, "AK10")
        assert order_for(stage.war, ARTHEDAIN, 1).watch == near


@pytest.mark.parametrize(("face", "sight", "rating"), [(4, 12, 4), (6, 6, 5)])
def test_the_tables_of_the_first_release_play_as_they_did(face, sight, rating):
    stage = looking(face, tables=yaml.safe_load(RELEASED.read_text(encoding="utf-8"))["tables"])
    view = stage.war.view(ARTHEDAIN)
    assert (view.boons, view.watchable()) == ({}, {})
    for hex, seen in (("N10", sight == 12), ("O10", False)):
        scouts = stage.put(ANGMAR, hex, {WARG: 5}, "scouts")
        assert stage.war.sees(ARTHEDAIN, scouts) == seen
    assert stage.go().war.view(ARTHEDAIN).rating == rating


@pytest.mark.parametrize(("row", "words"), [(7, "is not there"), (6, "offers a choice itself")])
def test_a_table_can_offer_only_its_own_plain_rows(row, words):
    tables = usual_setting().tables
    data = tables.model_dump()
    data["effects"][6]["choose"] = [row]
    with pytest.raises(BadInput, match=words):
        Source("The tables", data).parse(type(tables))
