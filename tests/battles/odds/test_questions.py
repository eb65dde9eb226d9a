"""What an answer names, what is refused, and that new rules reach the odds."""

from fractions import Fraction as F

import pytest

from dagor import BadInput, odds
from dagor.content.excerpts import Excerpt
from dagor.content.files import Source
from dagor.content.group_packs import checked
from dagor.content.inspection import SHELVES
from dagor.content.library import library
from dagor.games.sbg.odds import omissions

MAN = {"fight": 3, "strength": 3, "defence": 4}
HERO = {"fight": 5, "strength": 4, "defence": 6, "attacks": 3, "wounds": 3, "might": 3, "fate": 3}


def fight(a, b, kind="fight"):
    return {"kind": kind, "a": {"models": a}, "b": {"models": b}}


def with_gift(**gift):
    pack = {"abilities": [{"id": "gift", "name": "A Gift", "summary": "", **gift}]}
    packs = library().with_pack(checked(Source("pack", pack), library()))
    return odds(fight([MAN | {"abilities": ["gift"]}], [MAN | {"wounds": 2}]), packs)


@pytest.mark.parametrize(
    ("effects", "kills"),
    [
        ([{"grant": "strikes-deal-d3"}], F(1, 6) * F(2, 3)),
        ([{"grant": "strikes-slay"}, {"reroll": "to-wound", "dice": "failed"}], F(5, 18)),
        ([{"grant": "strikes-deal-two"}, {"grant": "rerolls-a-wound-die"}], F(5, 18)),
        ([{"add": "doubled-attacks", "amount": 1}], F(1, 18)),
    ],
)
def test_a_new_ability_changes_the_odds(effects, kills):
    answer = with_gift(rules=[{"effect": each} for each in effects])
    assert (answer.figures["p_a_kills"], answer.left_out) == (kills, [])


@pytest.mark.parametrize(
    "gift",
    [
        {"enforced": False},
        {"rules": [{"effect": {"grant": "risky-reroll", "amount": 4}}]},
        {"rules": [{"when": {"state": "duelled-a-six"}, "effect": {"add": "strength"}}]},
        {"rules": [{"when": {"short_of": "wounds"}, "effect": {"add": "attacks"}}]},
    ],
)
def test_an_ability_that_the_odds_cannot_express_is_named(gift):
    assert with_gift(**gift).document()["left_out"] == ["A Gift"]


def test_a_trait_that_the_odds_have_not_heard_of_is_named(monkeypatch):
    monkeypatch.setattr(omissions, "_KNOWN", omissions._KNOWN - {"parries"})
    assert with_gift(rules=[{"effect": {"grant": "parries"}}]).left_out == ["A Gift"]


def test_feats_and_brutal_attacks_are_named():
    left_out = odds(fight(["bat-swarm", "mordor-troll"], ["the-dark-lord-sauron"])).left_out
    assert "Brutal power attacks" in left_out
    assert "Lingering Cold" in odds(fight(["mordor-troll"], ["tom-the-troll"])).left_out
    assert "The Bringer of Death" in odds(fight(["mordor-troll"], ["bolg"])).left_out


def test_like_heroes_who_spend_might_on_everything_are_evenly_matched():
    side = {"models": [HERO | {"wounds": 2, "fate": 2}], "might_on": ["wounds", "fate"]}
    document = odds({"kind": "to-the-death", "a": side, "b": side}).document()
    assert float(F(document["p_a_survives"])) == pytest.approx(0.5, abs=1e-12)


def test_a_house_rule_reaches_bare_figures():
    rule = {"name": "Keen", "summary": "", "rules": [{"effect": {"bonus": "to-wound"}}]}
    packs = library().with_pack(checked(Source("pack", {"house_rules": [rule]}), library()))
    assert odds(fight([MAN], [MAN]), packs).figures["p_a_kills"] == F(1, 4)


def test_an_excerpt_finds_what_the_whole_library_does():
    excerpt = Excerpt()
    for shelf in SHELVES:
        for entry in getattr(library(), shelf).all():
            assert getattr(excerpt, shelf).find(entry.id) == entry
    assert excerpt.profiles.find("FARAMIR, Captain of Gondor").id == "faramir-captain-of-gondor"


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ({"kind": "brawl"}, "(kind)"),
        (fight(["orc-warior"], [MAN]), "(a.models[1]): There is no profile called"),
        (fight([{"fight": 3}], [MAN]), "or else its strength, defence"),
        (fight([MAN], [MAN | {"count": 7}] * 2), "the limit is 12 a side"),
        (fight([MAN | {"support": True}], [MAN]), "somebody must be in the fight"),
        (fight([MAN, {"profile": "orc-warrior", "support": True}], [MAN]), "cannot support"),
        (fight([MAN | {"heroic_strike": True}], [MAN]), "cannot declare Heroic Strike"),
        (fight([{"profile": "orc-warrior", "shielding": True}], [MAN]), "cannot shield"),
        (fight([{"profile": "orc-warrior", "cavalry_charge": True}], [MAN]), "has no mount"),
        (fight([HERO | {"count": 12}], [HERO | {"count": 12}]), "too many ways"),
        (fight([HERO | {"count": 3}], [HERO | {"count": 3}], "to-the-death"), "too many ways"),
        ({"kind": "shooting", "shooters": ["orc-warrior"], "defence": 4}, "nothing to shoot with"),
        ({"kind": "shooting", "shoot": 4, "strength": 2, "defence": 4, "shots": 61}, "(shots)"),
        ({"kind": "courage"}, "exactly one of model, courage"),
        ({"kind": "spell", "caster": "saruman", "power": "immobilise-18", "will": 12}, "12 Will"),
    ],
)
def test_a_bad_question_is_refused_with_its_cause(question, words):
    with pytest.raises(BadInput) as refusal:
        odds(question)
    assert words in str(refusal.value)


@pytest.mark.sweep
def test_every_profile_can_be_asked_about():
    for profile in library().profiles.all():
        name = profile.id
        for question in (
            fight([{"profile": name, "charged": True}], ["orc-captain", "orc-warrior"]),
            fight([name], ["orc-warrior"], "to-the-death"),
            {"kind": "courage", "model": name, "cause": "broken"},
        ):
            assert odds(question, library()).report().headlines
        shot = {"kind": "shooting", "shoot": 1, "strength": 10, "target": name}
        clear, covered = (odds(shot | {"obstacles": n}, library()).figures for n in (0, 2))
        assert covered["p_one_shot_wounds"] * 4 == clear["p_one_shot_wounds"], name
