"""A company as a force, and what its battle tells the aftermath."""

import pytest

from dagor.battles.orders import pieces_to_shift, scenario_of
from dagor.battles.reckoning import report_of
from dagor.battles.terrain_shifts import TerrainShift
from dagor.companies.book import DOG, MERCENARY, PACK_ANIMAL, SCOUT
from dagor.companies.company import Company, Member, Options
from dagor.companies.costs import cost_of
from dagor.companies.engagements import engage
from dagor.companies.fielding import force_of
from dagor.companies.lineups import Lineup, line_up
from dagor.companies.outcomes import outcome_of
from dagor.companies.roster import Roster
from dagor.companies.scouting import scouted, scouts_to_come
from dagor.content.scenarios import scenario_from_document
from dagor.core.dice import ScriptedDice
from dagor.core.errors import BadInput, Illegal
from dagor.games.sbg.courage import is_fearless
from dagor.games.sbg.victory import conclude
from tests.support.invariants import examine, replay
from tests.support.levies import force, pitched
from tests.support.scenes import Scene
from tests.support.veterans import BOOK, FACTIONS, clash, veteran_company

ORCS = force("Orcs", (2, "orc-warrior-2012"), alignment="evil")
NAMES = ("Anborn", "Beren", "Cirion", "Damrod", "Eradan", "Findegil", "Golasgil", "Hallas")


def roster(*rows, faction="minas-tirith", **more):
    troop = next(iter(BOOK.factions.find(faction).recruits))
    members = [
        Member(**{"number": at + 1, "name": NAMES[at], "troop": troop} | row)
        for at, row in enumerate(rows)
    ]
    return Roster(BOOK, Company(name="The Watch", faction=faction, members=members, **more))


def lineup(own, side="c1", **more):
    return Lineup(side=side, company=own.company, rating=0, **more)


def fielded(own, enemy=ORCS, **more):
    return Scene(pitched(force_of(BOOK, lineup(own, **more)), enemy, edition=2012))


def test_a_hero_brings_his_advances_injuries_stores_gear_and_rules():
    own = roster(
        {"rank": "lieutenant", "might": 2, "will": 1, "fate": 3, "gear": ("shield",),
         "advances": ("fight", "shoot", "defence", "attacks", "wounds", "courage"),
         "injuries": ("leg-wound", "leg-wound", "arm-wound", "old-battle-wound"),
         "rules": ("parry", "white-sword-of-gondor")},
        {},
    )  # fmt: skip
    game = fielded(own)
    names = ("move", "fight", "shoot", "strength", "defence", "attacks", "courage")
    assert [game.value("anborn", name) for name in names] == [4, 4, 3, 2, 6, 2, 4]
    assert [game.value("beren", name) for name in names] == [6, 3, 4, 3, 5, 1, 3]
    hero = game["anborn"]
    assert (hero.kit.hero, hero.wounds, hero.might, hero.will, hero.fate) == (True, 2, 2, 1, 3)
    assert hero.kit.traits.parries.base == hero.kit.traits.two_handed.base == 1
    assert hero.kit.points == cost_of(own, own.company.member(1)).points
    assert not game["beren"].kit.hero


def test_a_leg_wound_does_not_slow_his_horse():
    game = fielded(roster({"rank": "hero", "gear": ("horse",), "injuries": ("leg-wound",)}))
    assert game.value("anborn", "move") == 10


def test_everyone_has_a_lasting_id_and_those_who_miss_the_game_are_left_out():
    own = roster(
        {"rank": "lieutenant", "gear": ("horse", DOG)},
        {"misses_next_game": True},
        {"rank": "sergeant", "lost": True},
        {"troop": "osgiliath-veteran-2012"},
        {"troop": PACK_ANIMAL, "rank": "follower"},
    )
    for defending, more in ((False, []), (True, ["c1:5"])):
        recruits = fielded(own, defending=defending).scenario.recruits
        ids = [each.lasting_id for each in recruits if each.side == 0]
        assert ids == ["c1:1", "c1:1/mount", "c1:1:hunting-dog", "c1:4", *more]


def test_the_most_seasoned_hero_stands_in_for_an_absent_lieutenant():
    own = roster(
        {"rank": "lieutenant", "misses_next_game": True},
        {"rank": "sergeant", "experience": 3},
        {"rank": "sergeant", "experience": 9},
        {"troop": "citadel-guard-2012"},
        {"experience": 30},
        options=Options(sworn_protector=True),
    )
    game = fielded(own).put("damrod", 2, 2).put("eradan", 4, 2).put("beren", 6, 2)
    assert [is_fearless(game.table, game[who]) for who in ("damrod", "eradan")] == [False, False]
    game.put("cirion", 8, 2)
    assert [is_fearless(game.table, game[who]) for who in ("damrod", "eradan")] == [True, True]


def test_raw_recruits_fight_worse():
    game = fielded(roster({"unpainted": True}, {}, options=Options(raw_recruits=True)))
    assert [game.value(0, "fight"), game.value(0, "courage"), game.value(1, "fight")] == [2, 2, 3]


@pytest.mark.parametrize(("rules", "base"), [(("burly",), 25), (("burly", "terror"), 40)])
def test_a_second_mutation_takes_a_larger_base(rules, base):
    game = fielded(roster({"rank": "hero", "rules": rules}, faction="goblin-town"))
    assert game[0].radius * 2 * 25.4 == pytest.approx(base)


def test_seven_members_and_three_mercenaries_of_whom_one_is_bribed_are_a_force_of_nine():
    own, rival = roster(*[{}] * 7), roster(*[{"rank": "hero", "fate": 3}] * 8)
    turnout = line_up(own, "c1", ScriptedDice([4, 1, 2]), [rival], [[], [], ["bow"]])
    table = Scene(pitched(force_of(BOOK, turnout), ORCS)).table
    assert (len(table.armies[0]), table.break_point(0)) == (9, 5)


def test_a_spider_brings_a_spare_broodling_for_each_point_of_will():
    spider = {"rank": "hero", "troop": "spider-2012", "will": 2, "rules": ("progeny-2012",)}
    game = fielded(roster(spider, faction="mirkwood"))
    assert [each.name for each in game.scenario.recruits if each.spare] == [
        "Broodling 1",
        "Broodling 2",
    ]
    assert len(game.table.armies[0]) == 1


@pytest.mark.parametrize(("taker", "lost"), [("cirion", True), ("beren", False), (None, False)])
def test_a_fallen_standard_is_lost_to_an_enemy_who_holds_it_at_the_end(taker, lost):
    own = lineup(roster({"gear": ("company-standard",)}, {}))
    other = roster({"name": "Cirion"})
    rival = lineup(other, "c2")
    game = Scene(pitched(force_of(BOOK, own), force_of(BOOK, rival), edition=2012))
    game.near("beren", "anborn", 2, 180).against("cirion", "anborn")
    assert game.value("beren", "fight") == 4
    game.slay("cirion", "anborn").another_turn(game[taker or "beren"].side)
    assert game.value("beren", "fight") == 3
    if taker:
        game.near(taker, "fallen-standard").do(taker, "lift", "fallen-standard")
    conclude(game.battle, 1, "Time.")
    game.events("result")
    report = report_of(game.scenario, game.log, "screen", [[], []])
    assert outcome_of(report, own, [rival]).standard_lost == lost
    assert outcome_of(report, rival, [own]).deeds[0].bonus == 2 * lost


def test_plunder_rolled_in_the_battle_reaches_the_aftermath():
    corsair = {"rank": "hero", "rules": ("pillage-and-plunder",)}
    own = lineup(roster(corsair, {}, faction="umbar"))
    game = Scene(pitched(force_of(BOOK, own), ORCS, edition=2012)).against("anborn", "orc")
    game.slay("anborn", "orc").play_until(lambda: game.events("plundered"), 6)
    conclude(game.battle, 0, "Time.")
    game.events("result")
    report = report_of(game.scenario, game.log, "screen", [[], []])
    assert [each.plunder for each in outcome_of(report, own).deeds] == [1, 0]


def test_scouts_move_a_piece_each_the_lower_rating_first():
    scout = {"troop": SCOUT, "rank": "follower"}
    game = engage(
        [
            roster({}, {}, scout),
            roster({}, scout),
        ],
        3,
        "to-the-death",
    )
    assert scouts_to_come(BOOK, game) == [1, 0]
    circles = {at: each.circle for at, each in pieces_to_shift(game.order, BOOK.library).items()}
    first, second, *_ = [at for at, c in circles.items() if c and 8 < c[0] < 40 and 8 < c[1] < 40]
    with pytest.raises(Illegal, match="whose turn"):
        scouted(BOOK, game, 0, TerrainShift(piece=first, east=6))
    with pytest.raises(BadInput, match="up to 6 inches"):
        scouted(BOOK, game, 1, TerrainShift(piece=first, east=5, north=4))
    after = scouted(BOOK, game, 1, TerrainShift(piece=first, east=6))
    with pytest.raises(BadInput, match="moved already"):
        scouted(BOOK, after, 0, TerrainShift(piece=first, east=-6))
    after = scouted(BOOK, after, 0, TerrainShift(piece=second, north=-6))
    was, now = (scenario_of(each.order).spec.board.terrain for each in (game, after))
    assert now[first].circle[0] - was[first].circle[0] == pytest.approx(6)
    assert now[second].circle[1] - was[second].circle[1] == pytest.approx(-6)
    unguided = engage([roster({}), roster({})], 3)
    assert scouts_to_come(BOOK, after) == scouts_to_come(BOOK, unguided) == []


def test_mercenaries_do_not_put_a_scout_later_and_a_tie_is_rolled_off():
    scout = {"troop": SCOUT, "rank": "follower"}
    strong, weak = roster({}, {}, {}, scout), roster({}, scout)
    for seed in range(8):
        game = engage([strong, weak], seed, "to-the-death", hires={1: [[], []]})
        assert game.lineups[0].rating == game.lineups[1].rating
        assert scouts_to_come(BOOK, game) == [1, 0]
    level = (engage([weak, weak], seed, "to-the-death") for seed in range(8))
    assert {tuple(scouts_to_come(BOOK, game)) for game in level} == {(0, 1), (1, 0)}


ELSEWHERE = {
    # Before the battle, or after it.
    "hired-blade", "sellswords", "money-talks", "local-knowledge", "loyalty-is-fleeting", "hardy",
    "favour-of-the-court", "wealth-without-measure", "hunting-dog",
    # Natural weapons, and what a chariot's keyword brings.
    "claws-and-teeth", "venomous-fangs", "the-chariot-and-magic", "defensive-bulwark",
    "chariot-charge",
    # A change of gear that a ruling waives.
    "khandish-horseman",
}  # fmt: skip


def everything_a_company_can_have():
    packs, common = BOOK.library, BOOK.common
    troops = [*BOOK.troops, MERCENARY, "broodling-2012", "hunting-dog-2012"]
    troops += [troop for side in common.survivors.values() for troop in side]
    found = [BOOK.entry(gift, each) for gift in BOOK.skills for each in gift.entries]
    gear = [*common.equipment, *common.prices]
    abilities = ["sworn-protector"]
    for faction in FACTIONS:
        found += [BOOK.entry(gift, each) for gift in faction.rules for each in gift.entries]
        gear += [*faction.warrior_gear, *faction.hero_gear]
        abilities += [*faction.abilities.values(), *faction.hero_abilities.values()]
    gear += [item for troop in troops for item in BOOK.profile(troop).wargear]
    troops += [mount for item in gear if (mount := BOOK.item(item).mount)]
    abilities += [each for troop in troops for each in BOOK.profile(troop).abilities]
    found += [*map(BOOK.item, gear), *map(packs.abilities.find, abilities)]
    return found, [packs.powers.find(power) for each in found for power in each.powers]


def test_nothing_that_a_company_can_have_is_only_shown():
    entries, powers = everything_a_company_can_have()
    assert (len(BOOK.skills), sum(len(faction.rules) for faction in FACTIONS)) == (15, 135)
    assert [each.id for each in (*entries, *powers) if not each.enforced] == []
    acts = ("rules", "feats", "powers", "missile", "keywords", "armour", "mount")
    idle = {each.id for each in entries if not any(getattr(each, key, None) for key in acts)}
    assert idle <= ELSEWHERE


def test_a_companys_battle_keeps_all_its_rules_in_its_document():
    scenario = clash(3)
    assert scenario_from_document(scenario.document()).document() == scenario.document()


@pytest.mark.parametrize("seed", [12, 17])
def test_veterans_play_at_random_under_the_umpire(seed):
    replay(examine(clash(seed), ["random", "quick"], seed, turns=3), reload_every=40)


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(3 * len(FACTIONS)))
def test_veterans_of_every_faction_play_under_the_umpire(seed):
    bots = [["random", "random"], ["quick", "random"], ["quick", "quick"]][seed // len(FACTIONS)]
    replay(examine(clash(seed), bots, seed), reload_every=15)


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(len(FACTIONS)))
def test_veterans_of_every_faction_play_the_scenarios(seed):
    rosters = [veteran_company(FACTIONS[(seed + at) % len(FACTIONS)], seed) for at in (0, 13)]
    examine(scenario_of(engage(rosters, seed).order), ["quick", "random"], seed, turns=7)
