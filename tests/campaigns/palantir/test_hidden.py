"""Scouts, ambushes, the Palantír's powers, and what rivals can learn of the hidden."""

import pytest

from dagor.campaigns.autoplay import order_for
from dagor.campaigns.palantir.orders import CouncilOrder, Directions, SeasonOrder
from dagor.core.game import is_visible
from tests.campaigns.palantir.staging import (
    ANGMAR,
    ARTHEDAIN,
    CARDOLAN,
    FREE_TOWN,
    GRAM,
    MAN,
    ORC,
    RANGER,
    STONE,
    WARG,
    Stage,
    looking,
    muster,
    plain_map,
    refused,
)

WAIT = {"ambush_up_to": 500}


def priority_rules(stage):
    terms = stage.battle.order(stage.war.library).terms
    return [(r.effect.priority, r.when is None) for each in terms.special_rules for r in each.rules]


@pytest.mark.parametrize(
    ("troops", "words"),
    [
        ({"angmar-warg-rider+shield": 13}, "at most 150 points, not 156"),
        ({"cave-troll": 1}, "cannot be"),
    ],
)
def test_a_scout_unit_is_small_and_of_the_right_troops(troops, words):
    stage = Stage()
    stage.correct("points", faction=ANGMAR, amount=100)
    with refused(words):
        stage.war.give(ANGMAR, {"arrangements": [muster(troops, scouts=True)]})


def test_a_scout_unit_of_exactly_150_points_is_legal_and_is_seen_only_by_its_allies():
    stage = Stage(ARTHEDAIN, ANGMAR, CARDOLAN)
    stage.correct("points", faction=ARTHEDAIN, amount=50)
    order = SeasonOrder(arrangements=[muster({"dunedain": 6}, scouts=True, name="Shadows")])
    id = stage.war.view(ARTHEDAIN).after(order).forces[-1].id
    stage.go(arthedain=dict(order) | {"directions": {id: {"route": ["H10"]}}})
    assert (stage.state.forces[id].points, stage.state.forces[id].hex) == (150, "H10")
    for seat, knows in [(ARTHEDAIN, True), (CARDOLAN, True), (ANGMAR, False), (None, False)]:
        assert (id in stage.war.view(seat).state.forces) == knows
        assert ("Shadows" in " ".join(stage.told(seat))) == knows


def test_scouts_must_be_in_command_to_move_freely():
    stage = Stage()
    scouts = stage.put(ARTHEDAIN, "AA10", {RANGER: 5}, "scouts")
    assert stage.go((scouts, "AF10")).state.forces[scouts.id].hex == "U10"


def test_scouts_end_their_move_more_than_six_hexes_from_friends_in_the_field():
    stage = Stage(ARTHEDAIN, ANGMAR, CARDOLAN)
    stage.at(CARDOLAN, "T10")
    scouts = stage.put(ARTHEDAIN, "J10", {RANGER: 5}, "scouts")
    assert "N10" not in stage.war.view(ARTHEDAIN).reach(scouts.id)
    assert stage.go((scouts, "P10")).state.forces[scouts.id].hex == "M10"
    stage.at(CARDOLAN, "P10")
    stage.go((scouts, {}))
    assert plain_map().distance(scouts.hex, "P10") == 7


def test_scouts_may_close_with_friends_to_join_a_battle():
    stage = Stage()
    host, scouts = stage.at(ARTHEDAIN, "J10"), stage.put(ARTHEDAIN, "R10", {RANGER: 5}, "scouts")
    stage.at(ANGMAR, "M10")
    stage.go((host, "M10"), (scouts, "M10"))
    assert [each.key for each in stage.battle.sides[0]] == [host.id, scouts.id]


def test_scouts_ambush_an_enemy_who_comes_within_a_hex():
    stage = Stage()
    scouts, host = stage.put(ARTHEDAIN, "T11", {RANGER: 10}, "scouts"), stage.at(ANGMAR, "W10")
    stage.go((scouts, WAIT), (host, "Q10"))
    assert (stage.asked, stage.battle.scenario, host.hex) == ("Battles", "palantir-ambush", "T10")
    assert stage.battle.seats == [ARTHEDAIN, ANGMAR]
    assert scouts.id in stage.war.view(None).state.forces
    stage.fight(0)
    assert (scouts.hex, scouts.id in stage.war.view(ANGMAR).state.forces) == ("T11", False)
    assert host.hex != "T10"


@pytest.mark.parametrize("directions", [{}, {"ambush_up_to": 89}])
def test_an_enemy_walks_over_scouts_who_choose_not_to_ambush(directions):
    stage = Stage()
    scouts, host = stage.put(ARTHEDAIN, "T10", {RANGER: 10}, "scouts"), stage.at(ANGMAR, "W10")
    stage.go((scouts, directions), (host, "Q10"))
    assert (host.hex, stage.state.battles_begun) == ("Q10", 0)


def test_scouts_ambush_by_moving_into_contact():
    stage = Stage()
    scouts, host = stage.put(ARTHEDAIN, "P10", {RANGER: 10}, "scouts"), stage.at(ANGMAR, "T10")
    stage.go((scouts, {"follow": host.id}))
    assert (stage.battle.scenario, stage.battle.place, scouts.hex) == (
        "palantir-ambush",
        "T10",
        "S10",
    )


def test_the_palantir_is_taken_up_unguarded_and_lost_in_defeat():
    stage = Stage()
    good, evil = stage.at(ARTHEDAIN, "R20"), stage.at(ANGMAR, "X19")
    stage.go((good, "V20"))
    assert (stage.war.holder, stage.war.view(None).state.stone.seen_at) == (ARTHEDAIN, "V20")
    stage.go((evil, "V20")).fight(0)
    assert stage.war.carrier is evil


@pytest.mark.parametrize("route", [[], ["V10"]])
def test_a_force_takes_up_the_palantir_that_is_left_where_it_stands(route):
    stage = Stage()
    host = stage.at(ANGMAR, "T10")
    stage.correct("stone", hex="T10")
    assert stage.go((host, {"route": route})).war.carrier is host


def test_a_free_town_that_wins_the_palantir_hands_it_to_a_friend():
    stage = Stage()
    evil = stage.at(ANGMAR, "AC17")
    stage.correct("stone", force=evil.id)
    stage.go((evil, FREE_TOWN)).fight(1)
    assert stage.war.carrier.kind == "garrison"
    good = stage.at(ARTHEDAIN, "Y17")
    assert stage.go((good, FREE_TOWN)).war.carrier is good


@pytest.mark.parametrize("count", [2, 5])
def test_of_enemy_scouts_in_one_hex_only_the_first_to_show_themselves_become_an_army(count):
    stage = Stage()
    good = stage.put(ARTHEDAIN, "T10", {RANGER: 5}, "scouts")
    evil = stage.put(ANGMAR, "T10", {WARG: 5}, "scouts")
    stage.go(
        arthedain={"arrangements": [{"do": "split", "force": good.id, "warriors": {RANGER: 5}}]},
        angmar={"arrangements": [{"do": "split", "force": evil.id, "warriors": {WARG: count}}]},
    )
    assert (good.kind, evil.kind, evil.models) == ("army", "scouts", 5)
    assert "no army can form there" in stage.told(ANGMAR, "note")[0]


@pytest.mark.parametrize(("hex", "first"), [("P10", ANGMAR), ("O10", ARTHEDAIN)])
def test_the_holders_forces_within_six_hexes_move_first(hex, first):
    stage = Stage()
    stage.correct("stone", force=stage.at(ANGMAR, "V10").id)
    band, good = stage.put(ANGMAR, hex, {ORC: 5}), stage.at(ARTHEDAIN, "L10")
    stage.go((band, {"follow": good.id}), (good, {"follow": band.id}))
    assert stage.battle.seats[0] == first


@pytest.mark.parametrize(
    ("hex", "rules"), [("P10", [("defender", True)]), ("O10", [("attacker", False)])]
)
def test_the_holder_always_has_priority_in_a_battle_within_six_hexes(hex, rules):
    stage = Stage()
    stage.correct("stone", force=stage.at(ANGMAR, "V10").id)
    stage.put(ANGMAR, hex, {ORC: 5})
    stage.go((stage.at(ARTHEDAIN, "L10"), hex))
    assert priority_rules(stage) == rules


def test_the_palantir_tracks_the_hidden_within_six_hexes_so_that_they_can_be_attacked():
    stage = Stage(ARTHEDAIN, ANGMAR, GRAM)
    host = stage.at(ANGMAR, "Z10")
    stage.correct("stone", force=host.id)
    scouts = stage.put(ARTHEDAIN, "S10", {RANGER: 10}, "scouts")
    assert scouts.id not in stage.war.view(ANGMAR).state.forces
    stage.go((scouts, WAIT | {"route": ["T10"]}))
    assert stage.told(ANGMAR, "tracked") == [f"The Palantír shows {scouts.name} at T10."]
    assert scouts.id not in stage.war.view(GRAM).state.forces
    stage.go((host, {"follow": scouts.id}))
    assert (stage.battle.scenario, stage.battle.seats) == ("pitched-battle", [ANGMAR, ARTHEDAIN])


def test_an_army_does_not_get_inside_a_citadel_by_helping_scouts_who_are_hunted_there():
    stage = Stage()
    holder, good = stage.host(ANGMAR), stage.at(ARTHEDAIN, "AK10")
    stage.correct("stone", force=holder.id)
    scouts = stage.put(ARTHEDAIN, "AM10", {RANGER: 3}, "scouts")
    stage.go((holder, {"follow": scouts.id}), (good, "AM10")).fight(1)
    assert (good.hex, stage.state.bases["AM10"].faction) == ("AL10", ANGMAR)


def test_a_hidden_carrier_leaves_the_world_its_last_known_location():
    stage = Stage(companies=True)
    company = stage.state.forces["arthedain-company"]
    company.hex = "R20"
    stage.go((company, {"route": [STONE, "T17"]}))
    rival = stage.war.view(ANGMAR)
    assert (stage.war.carrier, rival.war.carrier, rival.war.stone_hex) == (company, None, STONE)
    assert (rival.state.stone.missing, stage.told(ANGMAR, "palantir")) == (False, [])
    assert stage.go((stage.at(ANGMAR, "W20"), STONE)).war.view(None).state.stone.missing
    stage.at(ARTHEDAIN, "T17")
    stage.go(arthedain={"arrangements": [{"do": "pass-stone", "to": "arthedain-1"}]})
    assert stage.war.view(ANGMAR).war.stone_hex == "T17"


def all_that_a_rival_gets(scouts_at, company_at):
    stage = Stage(companies=True)
    scouts = stage.put(ARTHEDAIN, scouts_at, {RANGER: 10}, "scouts")
    company, host = stage.state.forces["arthedain-company"], stage.at(ANGMAR, "W10")
    company.hex = company_at
    war, got = stage.war, []
    for goal in ("T10", "Q10"):
        view = war.view(ANGMAR).after(SeasonOrder())
        got += [view.state.model_dump(), view.reach(host.id), view.supply(host.id), view.rolls]
        got += [view.forecast(host.id, Directions(route=[goal])), order_for(war, ANGMAR, 1)]
        got += [war.view(None).state.model_dump(), war.awaited(), war.standings()]
        for hidden in (scouts.id, company.id, "arthedain-9"):
            with refused("can see no force") as refusal:
                war.give(ANGMAR, {"directions": {host.id: {"follow": hidden}}})
            got.append(str(refusal.value).replace(hidden, ""))
        assert len(set(got[-3:])) == 1
        stage.go((host, goal))
    return got, [event for event in stage.log if is_visible(event, 1)]


@pytest.mark.parametrize("hexes", [("T10", "AE10"), ("Z10", "Q10")])
def test_a_rival_gets_the_same_wherever_scouts_and_companies_hide(hexes):
    assert all_that_a_rival_gets(*hexes) == all_that_a_rival_gets("K15", "B10")


def test_a_rival_sees_no_routes_rolls_treasury_or_command_points():
    stage = Stage()
    plain = stage.go().war.view(ANGMAR).state.model_dump()
    stage = Stage()
    stage.correct("points", faction=ARTHEDAIN, amount=70)
    order = {"spend": {"priority:arthedain": 1}, "standing": {"muster": False, "prisoners": "army"}}
    stage.go((stage.host(ARTHEDAIN), {"raze": True}), arthedain=order)
    stage.war.give(ARTHEDAIN, {"directions": {"arthedain-1": {"route": ["K10"]}}})
    assert stage.war.view(ANGMAR).state.model_dump() == plain


def all_that_others_get(face, **choices):
    """With a spy on the holder, and a guest who commands his allies."""
    stage = looking(face, companies=True)
    stage.script("allies:arthedain", 4)
    packs = [stage.put(f, hex, {WARG: 5}, "scouts") for f, hex in ((ANGMAR, "AC10"), (GRAM, "AC2"))]
    war, got = stage.war, []
    stage.go(arthedain=choices | {"standing": {"guest": True}})
    for goals in (("AB10", "AB2"), ("AA10", "AA2")):
        for seat in (ANGMAR, GRAM, CARDOLAN, "arthedain-guest", None):
            got += [war.view(seat).state.model_dump(), stage.told(seat)]
            got += [seat and order_for(war, seat, 1), war.awaited(), war.standings()]
        stage.go(*zip(packs, goals, strict=True))
    return got, stage.told(ARTHEDAIN, "tracked")


@pytest.mark.parametrize("face", [3, 6])
def test_nobody_else_learns_whom_far_sight_watches_or_what_it_shows(face):
    (one, shown), (other, other_shown) = (
        all_that_others_get(face, watch=enemy) for enemy in (ANGMAR, GRAM)
    )
    assert one == other
    assert (len(shown), len(other_shown), shown != other_shown) == (2, 2, True)


def test_an_enemy_cannot_tell_that_the_holder_has_a_choice_to_make():
    def seen(face):
        stage = looking(face)
        before = stage.war.view(ANGMAR).state.model_dump(), stage.war.awaited()
        return before, stage.go().war.view(ANGMAR).state.model_dump(), stage.told(ANGMAR)

    assert seen(2) == seen(3) == seen(6)


def test_trying_each_enemy_in_a_preview_shows_none_of_their_scouts():
    stage = looking(3)
    scouts = stage.put(ANGMAR, "AC10", {WARG: 5}, "scouts")
    stage.war.give(ARTHEDAIN, {"watch": ANGMAR})
    view = stage.war.view(ARTHEDAIN)
    assert scouts.id not in view.state.forces | view.after(CouncilOrder(watch=ANGMAR)).state.forces


def seen_of_a_new_army(*before):
    stage = Stage()
    stage.war.post(ARTHEDAIN, 200, "A gift")
    stage.go(arthedain={"arrangements": [*before, muster({"dunedain": 1, RANGER: 2})]})
    return stage.war.view(ANGMAR).state.model_dump(), stage.told(ANGMAR)


def test_no_number_of_a_force_or_hero_and_no_kind_of_troop_betrays_new_scouts():
    scouts = muster({"dunedain": 2, f"{RANGER}+spear": 3}, scouts=True)
    assert seen_of_a_new_army(scouts, scouts) == seen_of_a_new_army()


def test_scouts_who_are_seen_do_not_tell_how_many_came_before_them():
    def first_id(cipher):
        stage = Stage()
        stage.state.realms[ARTHEDAIN].cipher = cipher
        return stage.put(ARTHEDAIN, "T10", {RANGER: 1}, "scouts").id

    assert len({first_id(cipher) for cipher in range(4)}) > 1
    stage = Stage()
    assert stage.state.realms[ARTHEDAIN].cipher
    assert stage.war.view(ANGMAR).state.realms[ARTHEDAIN].cipher == 0
    assert len({stage.put(ARTHEDAIN, "T10", {RANGER: 1}, "scouts").id for _ in range(70)}) == 70


def test_a_faction_that_carries_on_looks_like_one_whose_orders_are_in():
    carrying_on, prompt = Stage().go(arthedain={"carry_on": 2}).war, Stage().go().war
    prompt.give(ARTHEDAIN, {})
    for war in (carrying_on, prompt):
        assert (war.awaited(), war.ready()) == ([ANGMAR], [ARTHEDAIN])


@pytest.mark.parametrize(("scouts", "spent"), [(0, 0), (0, 4), (10, 0)])
def test_a_general_who_seems_to_waver_is_asked_whatever_he_has_hidden_or_spent(scouts, spent):
    stage = Stage()
    host = stage.at(ARTHEDAIN, "T10")
    stage.state.realms[ARTHEDAIN].spent = spent
    if scouts:
        stage.put(ARTHEDAIN, "B18", {RANGER: scouts}, "scouts")
    stage.go((stage.at(ANGMAR, "V10"), "T10")).fight(0, stage.models(host, MAN))
    assert (stage.asked, stage.war.awaited()) == ("Wavering", [ARTHEDAIN])
    assert len(stage.state.rolls) == (0 if scouts else 1)


def test_no_correction_is_refused_for_what_is_secret():
    stage = Stage()
    scouts = stage.put(ARTHEDAIN, "T1", {RANGER: 3}, "scouts")
    stage.correct("points", faction=ARTHEDAIN, amount=-101)
    assert stage.state.purses[ARTHEDAIN] == 0
    map = plain_map().model_dump()
    map["rows"] = ["." * 19 + "~" + "." * 20, *map["rows"][1:]]
    stage.correct("setting", setting=stage.war.rules.changed(map=map))
    assert plain_map().distance(scouts.hex, "T1") == 1
    assert scouts.name in stage.told(ARTHEDAIN, "note")[-1]
    assert scouts.name not in " ".join(stage.told(ANGMAR))
