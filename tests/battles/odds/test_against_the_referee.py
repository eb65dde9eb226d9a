"""The odds against the frequencies of the referee's own seeded play, staged apart from them."""

from collections import Counter
from math import cos, radians, sin, sqrt
from random import Random

import pytest

from dagor import BadInput, odds
from dagor.content.library import library
from dagor.core.actions import NOBODY, Action
from dagor.core.dice import SeededDice
from dagor.games.sbg import casting, courage, duel, fighting, shots
from dagor.games.sbg.battle import Battle
from dagor.games.sbg.odds.fights import FightOdds
from dagor.games.sbg.odds.policy import Policy
from dagor.games.sbg.odds.probing import Probe
from dagor.games.sbg.retreats import retreats
from dagor.games.sbg.table import FIGHT, Fight
from dagor.games.sbg.tactics import duellists
from tests.support.staging import GOOD, TOUCH, hero, shipped, stage, wall, warrior

PROFILES = [it for it in library().profiles.all() if it.attacks and it.factions and not it.howdah]
HEROES = [it for it in PROFILES if it.might]
SMALL = [it for it in PROFILES if it.base_mm == 25 and "infantry" in it.keywords]
ALL_MIGHT = ["duel", "hits", "wounds", "fate"]


def assert_agree(counts, trials, chances):
    """Within 4.5 standard errors, and never what is said to be impossible."""
    for key, chance in chances.items():
        slack = 4.5 * sqrt(chance * (1 - chance) / trials) + (2 / trials if 0 < chance < 1 else 0)
        assert abs(counts[key] / trials - chance) <= slack, (
            key,
            counts[key] / trials,
            float(chance),
        )


def play(table, steps, dice, listening=False):
    """On a copy, by the policy that spends Might on everything and strikes in turn."""
    battle = Battle(table.copy(), dice, listening)
    battle.steps = list(steps)
    battle.advance()
    while (decision := battle.decision) is not None:
        battle.act(decision.side, choose(battle.table, decision))
    return battle


def choose(table, decision):
    fight, options = table.fight, decision.options(table)
    match decision.kind:
        case "OfferReroll":
            return reroll(table, fight, decision) or options[-1]
        case "OfferDuelMight":
            side, enemy = decision.side, fight.opposing(decision.side)
            tie = duel.best_fight(table, fight, side) <= duel.best_fight(table, fight, enemy)
            bests = {
                owner: score
                for score, owner in sorted(zip(fight.scores, fight.owners, strict=True))
            }
            needed = duel.best_score(table, fight, enemy) + tie
            enough = [it for it in options[:-1] if bests[it.model] + it.amount == needed]
            return min(enough, key=lambda it: it.amount, default=options[-1])
        case "ChooseStrikes":
            losers = [
                it for it in duellists(table, fight, fight.opposing(decision.side)) if it.on_table
            ]
            target = min(it.id for it in losers) if losers else options[0].target
            own = [it for it in options if it.target == target and it.model == options[0].model]
            return own[0] if len(losers) > 1 else own[-1]
        case "OfferMight":
            gamble = decision.purpose == "to-wound" and decision.enough == 0
            return options[-1 if gamble or decision.purpose in ("endure", "ward") else 0]
        case "OfferFate" | "BackAway" | "OfferWill":
            return options[0]
    return options[-1]


def reroll(table, fight, offer):
    if duel.leading_side(table, fight) != fight.opposing(offer.side) or offer.risked_by != NOBODY:
        return None
    pick = max if offer.forced else min
    die = pick(offer.dice(table), key=fight.scores.__getitem__)
    return Action("reroll", fight.owners[die], amount=die)


def drawn(luck, profiles, mounted=False):
    profile = luck.choice(profiles)
    options = [
        it for it in sorted(profile.options) if mounted or not library().wargear.find(it).mount
    ]
    return {"profile": profile.id, "gear": luck.sample(options, min(len(options), 1))}


def radius(figure):
    items = [*library().profiles.find(figure["profile"]).wargear, *figure["gear"]]
    mounts = [it for it in (library().wargear.find(name).mount for name in items) if it]
    return library().profiles.find((mounts or [figure["profile"]])[-1]).base_mm / 50.8


def staged_fight(lone, crowd, spear, banner):
    """The lone model charges, with its enemies round it and a spear behind the first of them."""

    def figure(name, it, run, degrees):
        x, y = 20 + run * cos(radians(degrees)), 12 + run * sin(radians(degrees))
        return shipped(name, it["profile"], x, y, *it["gear"])

    good, run = [figure("lone", lone, 0, 0)], radius(lone) + 25 / 50.8 + 0.004
    evil = [figure(f"foe{n}", it, run, 120 * n) for n, it in enumerate(crowd)]
    evil += [figure("spear", spear, run + 0.988, 0)] if spear else []
    good += [figure("flag", banner, radius(lone) + 2.9, 180)] if banner else []
    game = stage(good, evil)
    for model in game.table.models:
        model.moved_x, model.moved_y = model.x, model.y
    fighting_ids = [game.lone.id, *(game[f"foe{n}"].id for n in range(len(crowd)))]
    for each in fighting_ids:
        game[each].engaged = True
    return game, fighting_ids


def random_fight(luck):
    lone = drawn(luck, HEROES if luck.random() < 0.7 else PROFILES, mounted=True)
    crowd = [drawn(luck, SMALL) for _ in range(luck.randint(1, 3))]
    spear = {"profile": "orc-warrior", "gear": ["spear"]} if luck.random() < 0.5 else None
    banner = {"profile": "warrior-of-rohan", "gear": ["banner"]} if luck.random() < 0.5 else None
    lone |= {"charged": True, "two_handed": luck.random() < 0.3}
    heroic = luck.choice(["strike", "strength", "defence", "", "", ""])
    lone |= {f"heroic_{heroic}": True} if heroic else {}
    special = luck.choice(["feint", "piercing-strike", None, None])
    crowd[0]["special"] = special
    return lone, crowd, spear, banner, heroic


def check_fight(seed, trials):
    luck = Random(seed)
    while True:
        lone, crowd, spear, banner, heroic = random_fight(luck)
        a = {"models": [lone, banner | {"nearby": True}] if banner else [lone]}
        b = {"models": [*crowd, spear | {"support": True}] if spear else crowd}
        for side in (a, b):
            side |= {"might_on": ALL_MIGHT, "strikes": "in-turn"}
        question = {"kind": "fight", "a": a, "b": b, "priority": "a"}
        a["trapped"] = True  # Until it is known, since that has the most outcomes to count.
        try:
            if not set(odds(question).left_out) - {"Brutal power attacks"}:
                break
        except BadInput:
            continue
    game, ids = staged_fight(lone, crowd, spear, banner)
    table, fight = game.table, Fight([0, 1], ids)
    table.phase, table.fights, game.lone.charged = FIGHT, [fight], True
    if heroic:
        free = heroic == "defence" and game.lone.kit.traits.free_heroic_defence.is_possible()
        game.lone.heroic, game.lone.might = heroic, game.lone.might - (not free)
    fighting.begin_fight(Battle(table, game.dice, False), fight)
    game.lone.two_handed = game.lone.two_handed or lone["two_handed"]
    game.foe0.special = crowd[0]["special"] or ""
    if spear:
        game.spear.supporting, fight.supporters = game.foe0.id, [game.spear.id]
    a["trapped"] = not retreats(table, game.lone, 1.0, 1)
    figures, counts, dice = odds(question).figures, Counter(), SeededDice(seed)
    for _ in range(trials):
        battle = play(table, [fighting.AfterDuel(), duel.PrepareDuel()], dice, True)
        won = next(it for it in battle.take_events() if it["kind"] in ("duel-won", "horn"))
        after = battle.table.models
        counts["wins"] += won.get("side", after[won.get("model", 0)].side) == GOOD
        counts["falls"] += after[ids[0]].slain
        counts[sum(after[each].slain for each in ids[1:])] += 1
    slain = figures.get("slain_by_a", {1: figures["p_a_kills"]})
    assert_agree(
        counts, trials, {"wins": figures["p_a_wins"], "falls": figures["p_b_kills"]} | slain
    )


@pytest.mark.parametrize("seed", range(8))
def test_a_random_fight_of_shipped_profiles(seed):
    check_fight(seed, 200)


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(100, 220))
def test_many_more_fights(seed):
    check_fight(seed, 700)


@pytest.mark.parametrize(
    ("shooter", "gear", "target", "mount"),
    [
        ("haradrim-warrior", "bow", "rider-of-rohan", []),
        ("faramir-captain-of-gondor", "bow", "orc-captain", ["warg"]),
        ("uruk-hai-warrior", "crossbow", "grim-hammer", []),
    ],
)
def test_a_shot_over_a_wall(shooter, gear, target, mount):
    archer, foe = shipped("archer", shooter, 10, 10, gear), shipped("foe", target, 16, 10, *mount)
    game = stage([archer], [foe], terrain=[wall(14, 0.8)])
    game.table.phase, game.archer.weapon, game.foe.might = "shoot", 0, 0
    ask = {"kind": "shooting", "shooters": [{"profile": shooter, "gear": [gear]}], "obstacles": 1}
    ask |= {"target": {"profile": target, "gear": mount, "might": 0}, "might_on": ALL_MIGHT}
    figures, counts, dice = odds(ask).figures, Counter(), SeededDice(1)
    for _ in range(800):
        events = play(game.table, [shots.RollToHit(0, game.foe.id, 1)], dice, True).take_events()
        hurt = next((it["model"] for it in events if it["kind"] == "wounded"), None)
        counts[hurt] += 1
    expected = {game.foe.id: figures["unsaved"].get(1, 0)}
    if game.foe.mounted:
        expected[game.foe.mount] = figures["mount_wounds"][1]
    assert_agree(counts, 800, expected)


@pytest.mark.parametrize(
    ("caster", "power", "target", "might"),
    [
        ("saruman", "immobilise-18", "faramir-captain-of-gondor", 3),
        ("gandalf-the-grey", "sorcerous-blast", "orc-captain", 3),
    ],
)
def test_a_spell(caster, power, target, might):
    game = stage([shipped("caster", caster, 10, 10)], [shipped("foe", target, 12, 10)])
    ask = {"kind": "spell", "caster": caster, "power": power, "target": target, "will": 2}
    figures = odds(ask | {"resist": 1, "might": might, "resist_might": game.foe.might}).figures
    known = [it.id for it in game.caster.kit.powers].index(power)
    counts, dice = Counter(), SeededDice(2)
    for _ in range(500):
        battle = Battle(game.table.copy(), dice, True)
        battle.push(casting.Cast(0, known, game.foe.id, 2))
        battle.advance()
        while (asked := battle.decision) is not None:
            options = asked.options(battle.table)
            battle.act(asked.side, options[-1 if asked.kind == "OfferStrongerCast" else 0])
        ends = [it["resisted"] for it in battle.take_events() if it["kind"] == "power"]
        counts[ends[0] if ends else None] += 1
    assert_agree(counts, 500, {True: figures["p_resisted"], False: figures["p_takes_effect"]})


def test_a_courage_test_near_a_wraith():
    game = stage(
        [shipped("man", "captain-of-rohan", 10, 10)], [shipped("foe", "ringwraith", 12, 10)]
    )
    ask = {"kind": "courage", "model": "captain-of-rohan", "enemies": ["ringwraith"], "spend": True}
    dice, test = SeededDice(3), courage.TakeCourageTest(0, courage.TERROR, True)
    counts = Counter(play(game.table, [test], dice).table.passed for _ in range(500))
    chance = odds(ask | {"cause": "terror", "roll": "lowest-two"}).figures["p_pass"]
    assert_agree(counts, 500, {True: chance})


def gifts(*effects):
    return [{"effect": {"grant": it} if isinstance(it, str) else it} for it in effects]


def saves(trait, score):
    return {"grant": trait, "amount": score}


ODDITIES = {
    "re-rolls": (
        gifts("own-duel-reroll", "forces-duel-reroll"),
        gifts("clumsy", {"add": "duel-rerolls", "amount": 2}),
        4,
    ),
    "once a fight": (gifts("rerolls-a-wound-die", "parries"), gifts("parries"), 6),
    "two dice to wound": (gifts("rerolls-a-wound-die", "strikes-deal-d3"), gifts("elven-made"), 9),
    "saves": (
        gifts(saves("cheats-death", 5), "charges-as-cavalry"),
        gifts(saves("shrugs-off-wounds", 5), saves("keeps-footing", 4), saves("slips-traps", 4)),
        5,
    ),
}


@pytest.mark.parametrize("trials", [200, pytest.param(8000, marks=pytest.mark.sweep)])
@pytest.mark.parametrize("name", ODDITIES)
def test_rules_that_few_profiles_have(name, trials):
    ours, theirs, defence = ODDITIES[name]
    stores = {"strength": 4, "attacks": 2, "might": 1, "fate": 1}
    evil = [
        hero("orc", 10 + TOUCH, 10, rules=theirs, defence=defence, **stores),
        warrior("goblin", 10, 10 + TOUCH, defence=defence),
    ]
    game = stage([hero("man", 10, 10, rules=ours, wounds=2, **stores)], evil)
    table, fight = game.table, Fight([0, 1], [0, 1, 2])
    table.phase, table.fights, game.man.charged = FIGHT, [fight], True
    fighting.begin_fight(Battle(table, game.dice, False), fight)
    spare, policy = table.copy(), Policy(frozenset(ALL_MIGHT), strikes_in_turn=True)
    exact = FightOdds(Probe(spare), (0, 1), spare.models, [], (policy, policy), in_order=True)
    ends = exact.results(exact.bodies, False).map(lambda end: tuple(it[0] for it in end[3]))
    counts, dice = Counter(), SeededDice(4)
    for _ in range(trials):
        after = play(table, [fighting.AfterDuel(), duel.PrepareDuel()], dice).table
        counts[tuple(model.wounds for model in after.models)] += 1
    assert set(counts) <= set(ends.ways)
    assert_agree(counts, trials, ends.chances())
