"""Minas Ergal before the alarm: setting up, orders, observation and waking the camp."""

import json
from math import atan2, dist

import pytest

from dagor.bots.sobh import make_bot
from dagor.content.song.scenarios import shipped_skirmish
from dagor.core.actions import Action
from dagor.core.dice import SeededDice
from dagor.core.errors import Illegal
from dagor.games.sobh.ergal.orders import read_orders
from dagor.games.sobh.ergal.sentries import chance_of_alarm
from dagor.games.sobh.skirmish import Skirmish
from dagor.games.sobh.text.narration import narrate
from tests.support.skirmishes import BASE, LONG, MEDIUM, SHORT, TOUCH, ambush, block, man

GOOD, EVIL = 0, 1
BLIND = [1, 1, 1]
HEDGE = [block("solid", 13, 25, 13.5, 35, 0.6)]
STRIDE = MEDIUM + BASE


def until(kind, side, orders="stand"):
    game = Skirmish.begin(shipped_skirmish("ambush-at-minas-ergal").setup, SeededDice(1), True)
    bots, asked = [make_bot("quick", 1), make_bot("quick", 2)], []
    while (game.decision.kind, game.decision.side) != (kind, side):
        now = game.decision
        asked.append((now.kind, now.side))
        if now.kind == "WriteOrders" and not now.given:
            game.act(EVIL, Action("orders", option=orders))
        else:
            game.act(now.side, bots[now.side].choose(game.view(now.side)))
    return game, asked


def named(game, name):
    return next(each for each in game.table.fighters if each.name == name)


def may_place(game, fighter, x, y):
    return game.decision.allows(game.table, Action("place", fighter.id, x=x, y=y))


def test_the_table_is_four_feet_square_with_wooded_edges_and_tents_round_a_central_tower():
    scenario = shipped_skirmish("ambush-at-minas-ergal")
    board, drawn = scenario.setup.board, scenario.board()["terrain"]
    rim = [spot for at in range(1, 48) for spot in ((at, 2), (at, 46), (2, at), (46, at))]
    wooded = sum(board.is_in(("woods",), float(x), float(y), 0.1) for x, y in rim)
    assert (board.width, board.depth, scenario.spec.tower.at) == (48, 48, (24, 24))
    assert wooded > 0.85 * len(rim)
    in_camp = [
        it["kind"] for it in drawn if all(dist(p, (24, 24)) < 2.85 + LONG for p in it["points"])
    ]
    assert set(in_camp) == {"floor", "tower", "tent", "campfire"}


def test_good_picks_the_hour_then_evil_deploys_and_gives_orders_then_good_deploys():
    assert list(dict.fromkeys(until("Deploy", GOOD)[1])) == [
        ("ChooseHour", GOOD),
        ("PostSentries", EVIL),
        ("Deploy", EVIL),
        ("WriteOrders", EVIL),
    ]


def test_four_sentries_are_posted_and_none_is_a_personality():
    game, _ = until("PostSentries", EVIL)
    with pytest.raises(Illegal, match="personality"):
        game.act(EVIL, Action("post", named(game, "Wildman chieftain").id))
    assert until("Deploy", EVIL)[1].count(("PostSentries", EVIL)) == 4


def test_evil_deploys_in_the_camp_and_its_sentries_beyond_long_of_the_edges():
    game, _ = until("Deploy", EVIL)
    chief = named(game, "Wildman chieftain")
    sentry = next(each for each in game.table.fighters if each.sentry)
    rim = 24 - 2.85 - LONG - BASE / 2
    assert [may_place(game, chief, 24, y) for y in (24, rim + 0.01, rim - 0.01)] == [
        False,
        True,
        False,
    ]
    line = LONG + BASE / 2
    assert [may_place(game, sentry, 24, y) for y in (24, line + 0.01, line - 0.01)] == [
        False,
        True,
        False,
    ]
    with pytest.raises(Illegal, match="still to be placed"):
        game.act(EVIL, Action("done"))


def test_good_deploys_within_long_of_any_edge():
    game, _ = until("Deploy", GOOD)
    ranger, line = named(game, "Ranger"), LONG + BASE / 2
    assert all(
        may_place(game, ranger, *at) for at in ((2, 24), (46, 24), (24, 46), (9, line - 0.01))
    )
    assert not may_place(game, ranger, 9, line + 0.01)


def test_every_sentry_needs_orders():
    game, _ = until("WriteOrders", EVIL)
    with pytest.raises(Illegal, match="no orders yet"):
        game.act(EVIL, Action("done"))
    with pytest.raises(Illegal, match="no sentry"):
        game.act(EVIL, Action("orders", named(game, "Hill-troll").id, option="stand"))


def test_changing_the_orders_changes_nothing_that_good_can_see():
    def seen(orders):
        game, _ = until("Deploy", GOOD, orders)
        view, models = game.view(GOOD), range(len(game.table.fighters))
        assert game.view(EVIL).orders_of(next(m for m in models if game.table.fighters[m].sentry))
        told = [view.orders_of(model) for model in models]
        imagined = view.imagine(SeededDice(3)).save()
        return json.dumps([game.take_events(), view.table.save(), told, imagined])

    assert seen("inward 7, repeat") == seen("outward 2, anticlockwise 5")


def test_the_alarm_turns_the_orders_face_up():
    evil = [man(13, 10, orders="inward 7, repeat"), man(40, 30, orders="outward 2")]
    scene = ambush([man(10, 10)], evil).activate(0)
    assert (scene.game.view(GOOD).orders_of(1), scene.told("unsealed")) == ("", [])
    view = scene.do("charge", 0, 1).game.view(GOOD)
    assert [view.orders_of(model) for model in (1, 2)] == ["inward 7, repeat", "outward 2"]
    assert view.imagine(SeededDice(3)).orders == scene.game.orders
    assert [line.text for line in narrate(scene.table.setup, scene.told("unsealed"))] == [
        "Man 1.0 had these orders: inward 7, repeat.",
        "Man 1.1 had these orders: outward 2.",
    ]


def test_the_sources_complex_order_repeats_and_a_plain_one_runs_out():
    orders = read_orders("Clockwise 3, outward, inward 1; anticlockwise 3. Repeat.")
    cycle = ["clockwise"] * 3 + ["outward", "inward"] + ["anticlockwise"] * 3
    assert [orders.way_in(turn) for turn in range(1, 17)] == cycle * 2
    assert read_orders("c3 o1 i1 a3 r").written() == orders.written()
    assert [read_orders("inward 2").way_in(turn) for turn in (2, 3)] == ["inward", "stand"]


@pytest.mark.parametrize(
    "text", ["", "repeat", "north 2", "3", "c 0", "c 10", "c 1 2", "c " * 9, "c²"]
)
def test_unclear_orders_are_refused(text):
    with pytest.raises(Illegal, match="step"):
        read_orders(text)


def watch(orders, dice, x=34, y=24):
    return ambush([man(3, 40)], [man(x, y, orders=orders), man(24, 30)], first=EVIL, dice=dice)


@pytest.mark.parametrize(
    ("way", "end"),
    [("outward", (34 + STRIDE, 24)), ("inward", (34 - STRIDE, 24)), ("stand", (34, 24))],
)
def test_a_sentry_goes_out_or_in_or_stands(way, end):
    assert watch(way, [*BLIND, 6]).at(1) == pytest.approx(end)


@pytest.mark.parametrize(("way", "turning"), [("clockwise", -1), ("anticlockwise", 1)])
def test_a_sentry_goes_a_move_round_the_tower(way, turning):
    x, y = watch(way, [*BLIND, 6]).at(1)
    assert (dist((x, y), (24, 24)), dist((x, y), (34, 24))) == pytest.approx((10, STRIDE))
    assert atan2(y - 24, x - 24) * turning > 0


def test_a_sentry_stops_short_of_the_tower():
    scene = watch("inward", [*BLIND, 6], x=29)
    assert (27.3 < scene.at(1)[0] < 28, scene.table.found) == (True, 0)


def test_a_failed_activation_uses_up_its_turn_of_the_orders():
    scene = watch("inward 1, outward 1", [*BLIND, 1])
    assert scene.at(1) == (34, 24)
    assert scene.do("done", dice=[*BLIND, 6]).at(1) == pytest.approx((34 + STRIDE, 24))


def test_only_the_sentries_act_until_the_alarm_and_watching_causes_no_turnover():
    evil = [man(34, 24, orders="stand"), man(24, 34, orders="stand"), man(24, 30)]
    scene = ambush([man(3, 40)], evil, first=EVIL, dice=[*BLIND, 1] * 2)
    rolls = [(each["model"], each["purpose"], len(each["faces"])) for each in scene.told("quality")]
    assert rolls == [(m, *roll) for m in (1, 2) for roll in (("observation", 3), ("activation", 1))]
    assert scene.asked == ("Activate", GOOD)


def is_spotted(gap, successes, night, terrain=(), traits=()):
    intruder = man(0, 0, *traits)
    intruder = (intruder[0], 12 + BASE / 2 + intruder[0].radius + gap, 30.0, {})
    dice = [4] * successes + [3] * (3 - successes)
    sentry = man(12, 30, orders="stand", people="orc")
    return ambush([intruder], [sentry], (), terrain, EVIL, dice, night=night).table.alarm


def test_the_first_worked_example():
    """An Orc of Quality 4 passes twice by day; a man in the open is less than twice Long away."""
    assert is_spotted(2 * LONG - 0.5, 2, night=False)


def test_the_second_worked_example():
    """Twice again, by night; the man is behind terrain, further than a Short and a Medium."""
    assert not is_spotted(SHORT + MEDIUM + 0.5, 2, night=True, terrain=HEDGE)
    assert is_spotted(SHORT + MEDIUM, 2, night=True, terrain=HEDGE)


@pytest.mark.parametrize(
    ("night", "terrain", "successes", "reach"),
    [
        (False, [], 1, LONG),
        (False, HEDGE, 1, MEDIUM),
        (True, [], 1, MEDIUM),
        (True, HEDGE, 1, SHORT),
        (False, [], 3, 3 * LONG),
        (False, HEDGE, 3, 2 * LONG + MEDIUM),
        (True, [block("woods", 13, 25, 15, 35)], 3, 2 * MEDIUM + SHORT),
        (False, [block("solid", 13, 25, 14, 35, 9)], 1, MEDIUM),
    ],
)
def test_the_observation_table(night, terrain, successes, reach):
    assert is_spotted(reach, successes, night, terrain)
    assert not is_spotted(reach + 0.01, successes, night, terrain)


def test_no_success_spots_nothing():
    assert not is_spotted(0.5, 0, night=False)


def test_a_rider_is_seen_at_long_by_night_and_behind_terrain():
    assert is_spotted(2 * LONG, 2, True, HEDGE, ["mounted"])
    assert not is_spotted(2 * LONG + 0.01, 2, True, HEDGE, ["mounted"])


def test_the_chance_of_the_alarm():
    scene = ambush([man(3, 40)], [man(20, 10, orders="stand")], night=True)
    gaps = [MEDIUM, 2 * MEDIUM, 3 * MEDIUM, 3 * MEDIUM + 0.1]
    chances = [chance_of_alarm(scene.table, scene[0], 20 + BASE + gap, 10.0) for gap in gaps]
    assert chances == pytest.approx([7 / 8, 1 / 2, 1 / 8, 0])


def test_the_alarm_frees_all_but_the_sentries_who_have_moved():
    evil = [man(40, 30, orders="inward"), man(14, 10, orders="stand"), man(24, 30)]
    scene = ambush([man(10, 10)], evil, first=EVIL, dice=[*BLIND, 6, 6, 1, 1])
    assert scene.asked == ("Activate", EVIL)
    assert [each.id for each in scene.game.decision.ready(scene.table)][:2] == [2, 3]
    assert scene.do("done").do("done").asked == ("Activate", EVIL)
    assert len(scene.tested("observation")) == 2


@pytest.mark.parametrize(
    ("dice", "others", "state", "alarm"),
    [
        ([5, 1], [], {"orders": "stand"}, False),
        ([5, 4], [], {"orders": "stand"}, True),
        ([1, 6], [], {"orders": "stand"}, True),
        ([5, 1], [man(14, 10 + BASE + LONG)], {"orders": "stand"}, True),
        ([5, 1], [man(14, 10.1 + BASE + LONG)], {"orders": "stand"}, False),
        ([5, 1], [], {}, True),
    ],
)
def test_an_attack_raises_the_alarm_unless_it_removes_a_lone_sentry(dice, others, state, alarm):
    scene = ambush([man(10, 10, "shooter-long")], [man(14, 10, **state), *others]).activate(0)
    assert scene.do("shoot", 0, 1, dice=dice).table.alarm == alarm


def test_a_spell_or_standing_in_contact_raises_the_alarm():
    caster = ambush([man(10, 10, "magic-user")], [man(13, 10)]).activate(0)
    assert caster.do("transfix", 0, 1, amount=1, dice=[6]).table.alarm
    assert ambush([man(10, 10)], [man(13, 10)]).activate(0).do("charge", 0, 1).table.alarm


@pytest.mark.parametrize(
    ("traits", "people", "night", "needed"),
    [
        ([], "orc", False, 5),
        ([], "orc", True, 4),
        ([], "wildman", False, 4),
        (["coward", "fear-of-sunlight"], "orc", False, 5),
        (["fear-of-sunlight"], "orc", True, 4),
    ],
)
def test_orcs_are_cowards_by_day(traits, people, night, needed):
    evil = [man(10 + TOUCH, 10), man(14, 10, *traits, people=people)]
    scene = ambush([man(10, 10, c=6)], evil, night=night).activate(0)
    assert scene.do("attack", 0, 1, dice=[6, 1, 6, 6, 6]).tested("morale") == [(2, needed)]


@pytest.mark.parametrize("morale", [[6, 6, 6], [1, 6, 6], [1, 1, 1]])
def test_a_friend_within_long_of_a_slain_sentry_raises_the_alarm_even_if_he_then_flees(morale):
    camp = [man(40, 40), man(42, 40), man(44, 40), man(44, 44)]
    evil = [man(10 + TOUCH, 10, sentry=True, c=1), man(16, 10), *camp]
    scene = ambush([man(10, 10, c=6)], evil).activate(0)
    assert scene.do("attack", 0, 1, dice=[6, 1, *morale]).table.alarm


def test_a_lone_sentry_dies_unheard_even_if_a_friend_then_flees_his_way():
    evil = [man(20, 3, "leader", sentry=True, c=1), man(23, 5 + LONG)]
    scene = ambush([man(20 - TOUCH, 3, c=6), man(40, 40)], evil).activate(0)
    table = scene.do("attack", 0, 2, dice=[6, 1, 1, *[6] * 17]).table
    sentry, friend = table.fighters[2:4]
    assert friend.base.is_within(LONG, sentry.base)
    assert not table.alarm
