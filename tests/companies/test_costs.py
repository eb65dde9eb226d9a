"""Points, and what a member's profile comes to."""

import pytest

from dagor.companies.costs import cost_of
from tests.companies.staging import hero, points, profile, veterans

RIDER = {"troop": "Rider of Rohan", "rank": "sergeant"}


def test_u3_every_cost_shows_how_it_is_made_up():
    plain = veterans(hero(gear=["Shield"]))
    assert points(plain) == 23
    fierce = veterans(hero(gear=["Shield"], advances={"attacks": 1}))
    cost = cost_of(fierce.roster, fierce.company.member(1))
    assert cost.points == 37
    assert cost.working == (
        "Warrior of Minas Tirith 7, 1 Might 5, 1 Will 5, 1 Fate 5, +1 Attacks 10, "
        "Shield (second price) 5"
    )


@pytest.mark.parametrize(
    ("faction", "member", "expected"),
    [
        ("minas-tirith", {"gear": ["Spear", "Shield"]}, 9),
        ("minas-tirith", {"rank": "sergeant"}, 12),
        ("minas-tirith", hero(advances={"shoot": 1}), 22),
        (
            "minas-tirith",
            hero(advances={"fight": 1, "strength": 1, "defense": 1, "courage": 1}),
            42,
        ),
        ("minas-tirith", hero(advances={"wounds": 1}, gear=["Horse", "Map"]), 52),
        ("minas-tirith", hero(injuries=["Arm Wound"], rules=["White Sword of Gondor"]), 27),
        ("minas-tirith", hero(gear=["Hunting Dog"]), 27),
        ("minas-tirith", hero(troop="Ranger of Gondor", advances={"attacks": 1}), 33),
        ("minas-tirith", {"troop": "Local Scout", "gear": ["Short Bow"]}, 11),
        ("rivendell", hero(advances={"attacks": 1}, gear=["Heavy Armour"]), 43),
        ("last-alliance", hero(gear=["Heavy Armor"]), 23),
        ("isengard", hero(advances={"attacks": 1}, gear=["Spear"]), 35),
        ("barad-dur", {"rank": "sergeant", "rules": ["Shaman"]}, 20),
        ("barad-dur", {"rank": "sergeant", "rules": ["Shaman", "Shaman"]}, 25),
        ("mirkwood", {"rank": "sergeant", "rules": ["Behemoth"]}, 23),
        ("rohan", {"rank": "sergeant", "rules": ["Pureblood Steed"]}, 16),
        ("rohan", {"troop": "Rider of Rohan", "remounts": ["Horse"]}, 7),
        ("rohan", RIDER, 18),
        ("rohan", RIDER | {"rules": ["Pureblood Steed"]}, 18 - 6 + 5),
        ("rohan", RIDER | {"rules": ["Pureblood Steed"], "remounts": ["Horse"]}, 18 - 6 + 5),
        ("rohan", RIDER | {"rules": ["Red Shield of the Westfold"]}, 18 + 5),
        ("khand", hero(advances={"wounds": 1}, gear=["Chariot"]), 62),
    ],
)
def test_points(faction, member, expected):
    assert points(veterans(member, faction=faction)) == expected


def test_injuries_and_advances_change_the_profile():
    hurts = ["Leg Wound"] * 6 + ["Arm Wound"] * 4
    now = profile(veterans(hero(advances={"fight": 2, "shoot": 1}, injuries=hurts)))
    assert (now.move, now.fight, now.shoot, now.strength, now.might) == (1, 5, 3, 1, 1)


def test_raw_recruits_only_if_the_group_plays_it():
    raw = profile(veterans({"unpainted": True}, options={"raw_recruits": True}))
    usual = profile(veterans({"unpainted": True}))
    assert (raw.fight, raw.courage, usual.fight, usual.courage) == (2, 2, 3, 3)


def test_sworn_protector_is_for_warriors_of_30_experience_who_are_no_bodyguards():
    members = [{"experience": 30}, {"experience": 29}, hero(experience=30)]
    members.append({"troop": "Citadel Guard", "experience": 30})
    ledger = veterans(*members, options={"sworn_protector": True})
    assert [points(ledger, n) for n in (1, 2, 3, 4)] == [8, 7, 22, 8]
    assert ["sworn-protector" in profile(ledger, n).abilities for n in (1, 2)] == [True, False]
    assert points(veterans(*members)) == 7


@pytest.mark.parametrize(
    ("faction", "member", "ability", "has"),
    [
        ("rohan", hero(), "expert-rider", True),
        ("rohan", {}, "expert-rider", False),
        ("mirkwood", hero(), "pack-leader", True),
        ("isengard", hero(troop="Wild Warg"), "pack-leader", False),
        ("dol-guldur", {"troop": "Castellan of Dol Guldur"}, "leads-nobody", True),
        ("thranduils-halls", hero(troop="Mirkwood Ranger"), "knife-fighters", True),
        ("thranduils-halls", hero(troop="Mirkwood Ranger", rules="Bladelord"), "knife-fighters", 0),
    ],
)
def test_a_factions_notes_give_abilities(faction, member, ability, has):
    assert (ability in profile(veterans(member, faction=faction)).abilities) == has
