"""Those who come in a model's price are lost for good like any other."""

import pytest

from dagor.battles.orders import scenario_of
from dagor.battles.reports import Departure, ModelReport
from dagor.campaigns.world.orders import Purchase
from dagor.campaigns.world.purchases import replacing
from dagor.campaigns.world.recruiting import bill_of
from tests.campaigns.world.staging import GONDOR, MORDOR, Stage, army, band, host

BEAST = "great-beast-of-gorgoroth"


def defended_by(*warbands):
    stage = Stage.raised()
    stage.view(MORDOR).secrets.hosts[2].army = army(*warbands)
    return stage.march(GONDOR, 2, "ash")


def fielded(stage):
    """The profile of each defender and part of one, by its id in the battle."""
    library = stage.campaign.library
    recruits = scenario_of(stage.battle().order(library), library).recruits
    return {each.lasting_id: each.troop.profile.id for each in recruits if each.side == 1}


def lose(stage, *profiles):
    left, ids = fielded(stage), []
    for profile in profiles:
        ids.append(next(key for key in left if left[key] == profile and key not in ids))
    battle = stage.battle()
    stage.campaign.settle(battle.number, battle.entered(stage.campaign.library, 1, ids))
    return stage


@pytest.mark.parametrize(
    ("master", "slain"),
    [
        ("kings-champion", ["kings-champions-herald"]),
        (BEAST, ["orc-warrior", "orc-warrior", "orc-commander"]),
        ("dernhelm", ["meriadoc-brandybuck-knight-of-the-mark"]),
        ({"profile": "treebeard", "options": ["merry-pippin"]}, ["meriadoc-brandybuck"]),
        ({"profile": "treebeard", "options": ["merry-pippin"]}, ["peregrin-took"]),
    ],
)
def test_the_slain_of_a_retinue_are_not_in_the_next_battle(master, slain):
    stage = defended_by(band(master))
    expected = list(fielded(stage).values())
    for profile in slain:
        expected.remove(profile)
    kept = lose(stage, *slain).view(MORDOR).army(2)
    assert list(fielded(defended_by(*kept.warbands)).values()) == expected


def test_a_retinue_is_replaced_for_a_price():
    stage = lose(defended_by(band(BEAST)), "orc-warrior", "orc-warrior", "orc-commander")
    view = stage.until("purchase").view(MORDOR)
    assert bill_of(view, replacing(view)).cost == 2 * (5 + 1) + 30
    before = view.treasury
    stage.give("purchase", mordor=replacing(view))
    assert stage.view(MORDOR).treasury == before - 42
    assert len(fielded(stage.march(GONDOR, 2, "ash"))) == 12  # with the howdah and the commander


def test_a_named_heros_companion_is_dead_for_ever():
    stage = lose(defended_by(band("sharkey")), "worm")
    assert list(stage.lands.dead) == ["worm"]
    bill = bill_of(
        stage.view(MORDOR), Purchase(armies=dict.fromkeys((1, 2), army(band("sharkey"))))
    )
    assert [bill.soldiers[number][0].unit.lost for number in (1, 2)] == [["worm"], ["worm"]]


def test_one_tally_for_the_heralds_of_two_champions_is_shared():
    stage = defended_by(band("kings-champion"), band("kings-champion"), *host(MORDOR).warbands)
    battle, library = stage.battle(), stage.campaign.library
    report = battle.entered(library, 1, [])
    others = [model for model in report.models if "+" not in model.id]
    fell = (Departure(way="fell"),) * 2
    tally = ModelReport(id="mordor-2.0+0", name="Herald", side="defender", count=4, departures=fell)
    losses = battle.losses(report.model_copy(update={"models": (*others, tally)}), library)
    assert losses["mordor-2"].retainers == {n: ["kings-champions-herald"] for n in (0, 1)}
