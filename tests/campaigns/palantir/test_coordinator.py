"""Instructions, events, corrections and changes to the setting."""

import pytest

from dagor.campaigns.palantir.campaign import PalantirCampaign
from dagor.core.errors import BadInput, Illegal
from tests.campaigns.palantir.staging import (
    ANGMAR,
    ARTHEDAIN,
    CARDOLAN,
    MAN,
    ORC,
    ORC_CAPTAIN,
    RANGER,
    Rigged,
    Stage,
    beaten_with_captain,
    muster,
    small_setting,
)


def test_an_instruction_is_public_or_for_some_and_stops_them_carrying_on():
    stage = Stage().go(angmar={"carry_on": 9})
    stage.war.instruct("Gil", "We meet on Sunday.", [ARTHEDAIN])
    assert stage.war.awaited() == [ARTHEDAIN]
    stage.war.instruct("Gil", "Burn Bree.", ["Angmar"])
    stage.war.instruct("Gil", "Snow.")
    assert stage.told(ANGMAR, "instruction") == ["Gil: Burn Bree.", "Gil: Snow."]
    assert (stage.told(None, "instruction"), stage.war.awaited()) == (
        ["Gil: Snow."],
        [ARTHEDAIN, ANGMAR],
    )


def test_an_event_is_triggered_once_in_the_summary_when_its_condition_holds():
    stage = Stage()
    gift = [{"do": "points", "faction": ARTHEDAIN, "amount": 75}]
    held = {"faction": "Arthedain", "hex": "d10"}
    stage.war.schedule({"text": "A hoard.", "to": [ARTHEDAIN], "when_held": held, "changes": gift})
    stage.war.schedule({"text": "A comet.", "year": 3})
    stage.until(2).go((stage.host(ARTHEDAIN), "D10")).until(2, 3)
    assert (stage.told(ARTHEDAIN, "event"), stage.war.view(ARTHEDAIN).state.happenings) == ([], [])
    stage.until(5)
    assert (stage.state.purses[ARTHEDAIN], stage.told(None, "event")) == (575, ["A comet."])
    assert stage.told(ARTHEDAIN, "event")[0] == "A hoard."


def test_no_view_shows_the_troops_that_a_coming_event_will_bring():
    stage = Stage()
    before = stage.war.view(ARTHEDAIN).state.model_dump()
    drake = {"do": "add", "faction": ANGMAR, "models": ["cave-drake"]}
    stage.war.schedule({"text": "It wakes.", "to": [ANGMAR], "changes": [drake]})
    assert stage.war.view(ARTHEDAIN).state.model_dump() == before
    assert "cave-drake" in [hero.troop for _, hero in stage.until(2).war.serving()]


def test_the_coordinator_sets_any_scenario_before_or_after_contact():
    stage = Stage()
    stage.correct("scenario", hex="F10", scenario="Hold Ground")
    stage.at(ANGMAR, "F10")
    stage.go((stage.host(ARTHEDAIN), "F10"))
    assert (stage.asked, stage.battle.scenario) == ("Battles", "hold-ground")
    stage.correct("scenario", hex="F10", scenario="reconnoitre")
    assert stage.war.automatic_report(stage.battle).scenario == "reconnoitre"


def test_a_correction_is_logged_for_all_without_showing_where_the_hidden_are():
    stage = Stage()
    scouts = stage.put(ARTHEDAIN, "P10", {RANGER: 2}, "scouts")
    stage.correct("move", force=scouts.id, to="Q11")
    (public,) = stage.told(ANGMAR, "correction")
    assert ("A test." in public, "Q11" in public) == (True, False)
    assert "Q11" in stage.told(ARTHEDAIN, "correction")[1]


@pytest.mark.parametrize(("faction", "held"), [(ANGMAR, 1), (ARTHEDAIN, 0)])
def test_a_base_that_is_corrected_keeps_its_prisoners_unless_it_changes_sides(faction, held):
    stage, _ = beaten_with_captain()
    stage.correct("base", hex="AM10", kind="town", faction=faction)
    assert (stage.state.bases["AM10"].kind, len(stage.state.prisoners)) == ("town", held)


def test_a_correction_that_spoils_a_sealed_order_asks_for_it_again():
    stage = Stage()
    stage.war.give(ARTHEDAIN, {"arrangements": [muster({MAN: 12})]})
    stage.correct("points", faction=ARTHEDAIN, amount=-10)
    assert stage.war.awaited() == [ARTHEDAIN, ANGMAR]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"do": "points", "faction": "Angmir", "amount": 1}, "Did you mean angmar"),
        ({"do": "move", "force": "angmar-1", "to": "B10"}, "An enemy holds"),
        ({"do": "move", "force": "angmar-1", "to": "M13"}, "No force can stand"),
        (
            {"do": "add", "faction": ANGMAR, "models": [{"profile": ORC, "count": 251}]},
            "at most 250",
        ),
        ({"do": "remove", "force": "angmar-1", "warriors": {ORC: 11}}, "has 10"),
        ({"do": "wounds", "hero": "angmar-angmar-orc-captain-1", "lost": 2}, "at least 1 Wound"),
        ({"do": "stone"}, "either"),
        ({"do": "base", "hex": "B10", "kind": "town", "faction": ANGMAR}, "An enemy army"),
        ({"do": "free", "hero": "nobody"}, "no prisoner"),
        ({"do": "explode"}, "explode"),
    ],
)
def test_a_bad_correction_changes_nothing(change, words):
    stage = Stage()
    before = stage.war.save()
    with pytest.raises((BadInput, Illegal), match=words):
        stage.war.correct(change, "Gil", "Why not.")
    assert (stage.war.save(), stage.war.take_events()) == (before, [])


def test_the_tables_and_the_map_can_be_changed_in_mid_campaign():
    stage = Stage()
    rules = stage.war.rules
    tables = dict(rules.tables) | {"reinforcements": {1: 7}, "terrain": {"plain": 3, "hills": 2}}
    stage.correct("setting", setting=rules.changed(tables=tables))
    stage.go((stage.host(ARTHEDAIN), "Z10"))
    assert stage.host(ARTHEDAIN).hex == "D10"
    loaded = PalantirCampaign.load(stage.war.setting, stage.war.save(), Rigged(), stage.war.library)
    assert loaded.tables.terrain["plain"] == 3
    assert stage.until(2).state.purses[ANGMAR] == 107
    with pytest.raises(BadInput, match="cannot change"):
        stage.correct("setting", setting=small_setting((CARDOLAN, ANGMAR)))


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"recruits": ["orc-worrier"]}, "Angmar: There is no profile"),
        ({"recruits": [{"profile": ORC, "options": ["horse"]}]}, "cannot take Horse"),
        ({"garrison": [ORC_CAPTAIN]}, "warriors only"),
        ({"forces": [{"name": "Mob", "models": [ORC]}]}, "must be a hero"),
        ({"id": "mordor"}, "no home for Angmar"),
        ({"alliance": "good"}, "a good faction and an evil one"),
    ],
)
def test_a_bad_roster_is_refused_with_its_cause(changes, words):
    good, evil = small_setting((ARTHEDAIN, ANGMAR)).factions
    with pytest.raises(BadInput, match=words):
        Stage(factions=[good, dict(evil) | changes])
