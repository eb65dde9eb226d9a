"""Recruiting, buying and moving gear, and retiring."""

import pytest

from dagor.companies import dealings as deals
from dagor.companies.costs import rating_of
from dagor.companies.dealings import Buy, Move, PutAside, Recruit, Withdraw, carry_out
from dagor.companies.legality import problems_of
from dagor.core.errors import Illegal
from tests.companies.staging import GONDOR, aftermath, example, hero, points, veterans

ARCHERS = [hero(gear=["Longbow"]), {"troop": "Ranger of Gondor"}]


def refused(ledger, deal, words):
    before = ledger.company, list(ledger.entries)
    with pytest.raises(Illegal, match=words):
        carry_out(ledger, deal)
    assert (ledger.company, ledger.entries) == before


def test_u4_every_way_of_buying_is_charged():
    ledger = example(gold=7)
    carry_out(ledger, Recruit(troop=GONDOR, name="Iorlas"))
    assert (ledger.company.gold, ledger.company.member(8).name) == (0, "Iorlas")
    refused(ledger, Buy(member=8, item="Shield"), "costs 1 Gold and the company has 0: it is 1 sh")
    refused(ledger, deals.BuySalve(), "5 short")
    refused(ledger, Recruit(troop="Pack Animal"), "10 short")


def test_u6_a_deal_sent_twice_is_made_once():
    ledger = example(gold=20)
    first, again = (carry_out(ledger, Recruit(troop=GONDOR), key="k") for _ in range(2))
    assert (again, ledger.company.gold) == (first, 13)


def test_u9_every_kind_of_bow_counts_and_the_injured_too():
    ledger = veterans(*ARCHERS, {"misses_next_game": True}, {}, {}, {}, gold=50)
    refused(ledger, Buy(member=4, item="bow"), "2 of 6 members have bows")
    refused(ledger, Recruit(troop="Ranger of Gondor"), "2 of 6 members have bows")
    carry_out(ledger, Recruit(troop="Local Scout"))
    carry_out(ledger, Buy(member=7, item="bow"))
    refused(ledger, Move(member=7, item="bow", to=4), "2 of 6")
    carry_out(ledger, Recruit(troop=GONDOR))
    carry_out(ledger, Buy(member=4, item="bow"))
    assert ledger.roster.bows == 3


@pytest.mark.parametrize(
    ("faction", "item", "counts"),
    [("isengard", "Crossbow", 1), ("rohan", "Throwing Spear", 0), ("far-harad", "Blowpipe", 0)],
)
def test_u9_what_is_a_bow(faction, item, counts):
    assert veterans(hero(gear=[item]), faction=faction).roster.bows == counts


def test_half_of_arnor_may_have_bows():
    ledger = veterans(hero(), {}, {"troop": "Hobbit Archer"}, faction="arnor", gold=8)
    carry_out(ledger, Recruit(troop="Hobbit Archer"))
    refused(ledger, Recruit(troop="Hobbit Archer"), "under one in 2")


@pytest.mark.parametrize(
    ("faction", "members", "deal", "words"),
    [
        ("minas-tirith", [{}] * 15, Recruit(troop=GONDOR), "15 of its 15"),
        ("misty-mountains", [{}] * 23, Recruit(troop="Warg Marauder"), "23 of its 25"),
        ("shire", [{"troop": "Waywatcher"}] * 3, Recruit(troop="Ranger of Arnor"), "3 Rangers"),
        ("minas-tirith", [{}], Recruit(troop="Citadel Guard"), "cannot recruit"),
        ("minas-tirith", [{"troop": "Local Scout"}], Recruit(troop="Local Scout"), "only one"),
        ("minas-tirith", [{}], Buy(member=1, item="horse"), "not open"),
        ("minas-tirith", [{}], Buy(member=1, item="map"), "not open"),
        ("minas-tirith", [hero()], Buy(member=1, item="horn"), "Only a Warrior"),
        ("minas-tirith", [hero()], Buy(member=1, item="Blade Poison"), "not open"),
        ("barad-dur", [hero()], Buy(member=1, item="Hunting Dog"), "not open"),
        ("minas-tirith", [{}, {"gear": "Horn"}], Buy(member=1, item="horn"), "only one Horn"),
        ("minas-tirith", [hero(lost=True)], Buy(member=1, item="shield"), "Lost In Battle"),
        ("isengard", [hero(gear="Pike")], Buy(member=1, item="shield"), "has Pike"),
        ("mount-gundabad", [{}], Buy(member=1, item="Fell Warg"), "not yet earned"),
        ("rohan", [hero()], Buy(member=1, item="Pureblood Steed"), "not open"),
        ("minas-tirith", [{}], PutAside(member=1, item="Heavy Armour"), "Basic gear"),
        ("minas-tirith", [hero(), {}], deals.Appoint(member=2), "no Hero is left"),
    ],
)
def test_refusals(faction, members, deal, words):
    refused(veterans(*members, faction=faction, gold=99), deal, words)


@pytest.mark.parametrize(
    ("item", "gold"),
    [("Company Standard", 30), ("Horn", 15), ("Climbing Ropes", 1), ("Bodkin Arrows", 5),
     ("Concealing Cloak", 2), ("Map", 10), ("Blade Poison", 2), ("Arrow Poison", 2),
     ("Scourge", 1), ("Torch", 1), ("Hunting Dog", 5)],
)  # fmt: skip
def test_additional_equipment_adds_its_gold_in_points(item, gold):
    faction = "rohan" if item == "Hunting Dog" else "harad"
    ledger = veterans(hero(advances={"attacks": 1}), {}, faction=faction, gold=30)
    before = rating_of(ledger.roster)
    carry_out(ledger, Buy(member=2 if gold >= 15 else 1, item=item))
    assert (30 - ledger.company.gold, rating_of(ledger.roster) - before) == (gold, gold)


def test_gear_passes_only_between_those_who_would_pay_the_same():
    ledger = veterans(hero(advances={"wounds": 1}), {"rank": "hero"}, {"gear": "Shield"})
    refused(ledger, Move(member=3, item="shield", to=1), "costs C 1 and A 5")
    carry_out(ledger, Move(member=3, item="shield", to=2))
    assert [each.gear for each in ledger.company.members] == [(), ("shield",), ()]


def test_better_armour_replaces_worse():
    ledger = veterans(hero(gear="Armour"), faction="lothlorien", gold=2)
    carry_out(ledger, Buy(member=1, item="Heavy Armour"))
    assert ledger.company.member(1).gear == ("heavy-armour",)


def test_a_pack_animal_holds_ten_items_for_warriors():
    members = hero(gear=["Shield", "Spear"]), {}, {"troop": "Pack Animal"}
    ledger = veterans(*members, stored=["Lance"] * 9)
    carry_out(ledger, PutAside(member=1, item="shield"))
    assert carry_out(ledger, PutAside(member=1, item="spear")).text.endswith("Given up: Spear.")
    assert rating_of(ledger.roster) == 22 + 7 + 10
    refused(ledger, Withdraw(member=1, item="shield"), "Only a Warrior")
    refused(ledger, Withdraw(member=2, item="lance"), "not open")
    carry_out(ledger, Withdraw(member=2, item="shield"))
    assert (points(ledger, 2), len(ledger.company.stored)) == (8, 9)


def test_a_stored_horn_is_still_the_companys_one_horn():
    ledger = veterans(hero(), {"gear": "Horn"}, {"troop": "Pack Animal"}, gold=15)
    carry_out(ledger, PutAside(member=2, item="horn"))
    refused(ledger, Buy(member=2, item="horn"), "only one Horn")
    carry_out(ledger, Withdraw(member=2, item="horn"))
    assert (ledger.company.member(2).gear, problems_of(ledger.roster)) == (("horn",), [])
    two = veterans(hero(), {"gear": "Horn"}, {"troop": "Pack Animal"}, stored=["Horn"])
    assert problems_of(two.roster) == ["A company has only one Horn."]


def test_a_pack_animal_carries_no_other_animal():
    ledger = veterans(hero(gear=["Horse", "Hunting Dog"]), {"troop": "Pack Animal"})
    for item in ("horse", "hunting-dog"):
        carry_out(ledger, PutAside(member=1, item=item))
    assert (ledger.company.stored, ledger.company.member(1).gear) == ((), ())


def test_a_salve_cancels_a_missed_game_but_finds_nobody():
    ledger = veterans(hero(lost=True), {"misses_next_game": True}, gold=5)
    refused(ledger, deals.UseSalve(member=2), "has none")
    carry_out(ledger, deals.BuySalve())
    assert rating_of(ledger.roster) == 29
    refused(ledger, deals.UseSalve(member=1), "no injury")
    carry_out(ledger, deals.UseSalve(member=2))
    assert (ledger.company.member(2).is_fit, ledger.company.salves) == (True, 0)


@pytest.mark.parametrize(
    ("faction", "member", "mount", "gold"),
    [
        ("rohan", {"troop": "Rider of Rohan"}, "horse", 6),
        ("rohan", {"troop": "Son of Eorl"}, "pureblood-steed", 13),
        ("rohan", {"rank": "hero", "rules": "Pureblood Steed"}, "pureblood-steed", 6),
        ("mount-gundabad", {"gear": "Fell Warg"}, "fell-warg", 6),
    ],
)
def test_a_dead_mount_is_bought_again(faction, member, mount, gold):
    ledger = veterans(member, hero(), faction=faction, gold=gold)
    before = points(ledger)
    aftermath(ledger, {1: {"mount_fell": True}}, 1)
    carry_out(ledger, Buy(member=1, item=mount))
    assert ledger.roster.mount_of(ledger.company.member(1)).id == mount
    assert (ledger.company.gold, points(ledger)) == (0, before)


def test_the_retired_free_their_relics_but_not_their_numbers():
    ledger = veterans({"rank": "hero"}, hero(rules="Drego"), faction="lothlorien", gold=7)
    carry_out(ledger, deals.Retire(member=2))
    carry_out(ledger, Recruit(troop="Wood Elf Warrior"))
    assert [(m.number, m.rank) for m in ledger.company.members] == [
        (1, "lieutenant"),
        (3, "warrior"),
    ]
    game = aftermath(ledger, {1: {"wounds": 4}}, 5)
    assert "Drego" in [answer.label for answer in game.question.answers]


def test_offers_say_why_not():
    offers = {each.label: each for each in deals.company_offers(example(gold=7).roster)}
    assert (offers[GONDOR].gold, offers[GONDOR].refusal) == (7, None)
    assert "1 short" in offers["Ithilien Guard"].refusal
