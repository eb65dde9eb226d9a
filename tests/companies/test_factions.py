"""The 27 factions, against the printed lists."""

import pytest

from dagor.companies.costs import effective_rating_of, rating_of
from dagor.companies.gear import open_to
from dagor.companies.legality import problems_of
from dagor.companies.mustering import Muster, Mustering, draw_name, example_muster
from dagor.core.errors import Illegal
from tests.companies.staging import BOOK, FACTIONS, GONDOR, hero, veterans

# Members and Gold of the example, then the limits on members and Heroes, and each recruit's Gold.
PRINTED = {
    "angmar": (9, 60, 15, 5, [5, 8, 6, 15]),
    "arnor": (7, 59, 15, 5, [8, 8, 4]),
    "barad-dur": (9, 60, 15, 5, [5, 8, 8]),
    "dol-guldur": (9, 60, 15, 5, [5, 8, 25, 40]),
    "durins-folk": (6, 60, 15, 5, [8, 7]),
    "erebor-and-dale": (7, 60, 15, 5, [8, 7, 7]),
    "far-harad": (7, 60, 15, 5, [8, 23]),
    "fiefdoms-of-gondor": (7, 59, 15, 5, [8, 9, 8, 8]),
    "goblin-town": (14, 60, 25, 5, [4, 8]),
    "harad": (8, 60, 15, 5, [6, 7, 8]),
    "isengard": (8, 60, 15, 5, [5, 8, 8]),
    "khand": (7, 56, 15, 5, [7]),
    "lake-town": (10, 58, 20, 6, [5, 5]),
    "last-alliance": (7, 60, 15, 5, [7, 9]),
    "lothlorien": (7, 58, 15, 5, [7]),
    "minas-morgul": (9, 60, 15, 5, [5, 5, 9]),
    "minas-tirith": (7, 60, 15, 5, [7, 8, 8, 9]),
    "mirkwood": (7, 60, 15, 5, [8, 9]),
    "misty-mountains": (10, 59, 25, 5, [4, 8, 20, 35]),
    "mount-gundabad": (7, 60, 15, 5, [8, 9, 9]),
    "rhun": (7, 59, 15, 5, [7]),
    "rivendell": (6, 60, 15, 5, [8]),
    "rohan": (8, 58, 15, 5, [6]),
    "shadow-of-saruman": (12, 60, 20, 6, [4, 5]),
    "shire": (14, 59, 25, 8, [3, 4, 8]),
    "thranduils-halls": (6, 60, 15, 5, [7]),
    "umbar": (7, 56, 15, 5, [7, 7]),
}


def test_there_are_27_of_which_12_are_good():
    assert list(PRINTED) == FACTIONS
    assert sum(each.alignment == "good" for each in BOOK.factions.all()) == 12
    assert [len(each) for each in BOOK.common.survivors.values()] == [22, 22]


@pytest.mark.parametrize("name", FACTIONS)
def test_a_faction_is_as_printed_and_its_example_is_legal(name):
    faction, mustering = BOOK.factions.find(name), Mustering(BOOK, example_muster(BOOK, name))
    company = mustering.found().company
    limits = faction.most_members, faction.most_heroes, list(faction.recruits.values())
    assert (len(company.members), mustering.spent, *limits) == PRINTED[name]
    assert company.gold == 60 - mustering.spent
    assert len({member.name for member in company.members}) == len(company.members)
    assert len(faction.rules) == 5


@pytest.mark.parametrize("name", FACTIONS)
def test_a_faction_names_only_what_exists(name):
    faction = BOOK.factions.find(name)
    for gift in (*faction.rules, *BOOK.skills):
        assert all(BOOK.entry(gift, entry).id == entry for entry in gift.entries)
    for item in (*faction.warrior_gear, *faction.hero_gear, *faction.only, *faction.earned):
        assert BOOK.item(item).id == item
    assert {troop for line in faction.promotions for troop in line.of} <= set(faction.troops)
    notes = ("only_heroes", "never_heroes", "never_advance", "twice_as_strong", "fight_seven")
    kinds = [kind for note in notes for kind in getattr(faction, note)]
    kinds += [kind for gift in faction.rules for kind in (*gift.only, *gift.never, *gift.gives_to)]
    kinds += [*(kind for some in faction.only.values() for kind in some), *faction.names]
    for kind in kinds:
        assert any(BOOK.is_among(troop, [kind]) for troop in faction.troops), kind


def test_names_fit_the_troop_and_never_run_out():
    erebor = BOOK.factions.find("erebor-and-dale")
    assert draw_name(BOOK, erebor, "dwarf-ranger-2012", [], 1) in BOOK.names["dwarf"]
    assert draw_name(BOOK, erebor, "warrior-of-dale", [], 1) in BOOK.names["dale"]
    assert draw_name(BOOK, erebor, "warrior-of-dale", BOOK.names["dale"], 1).endswith(" 2")


def test_hobbits_and_ruffians_have_family_names_and_every_culture_has_a_list():
    for faction, troop, culture, known in [
        ("shire", "battlin-brandybuck-2012", "hobbit", "Bodo Proudfoot"),
        ("shadow-of-saruman", "ruffian-2012", "bree", "Rowlie Appledore"),
    ]:
        others = set(BOOK.names[culture]) - {known}
        assert draw_name(BOOK, BOOK.factions.find(faction), troop, others, 1) == known
    assert "Beranwyn" in BOOK.names["beorning"]
    assert "Treowine" in BOOK.names["woodmen"]
    assert len(BOOK.names.keys() - {"umbar"}) == 13


def mustered(faction, *troops):
    ranks = ["lieutenant", "sergeant", "sergeant", *["warrior"] * 30]
    rows = [(each, []) if isinstance(each, str) else each for each in troops]
    volunteers = [
        {"troop": troop, "gear": gear, "rank": rank}
        for (troop, gear), rank in zip(rows, ranks, strict=False)
    ]
    return Mustering(BOOK, Muster(name="New", faction=faction, volunteers=volunteers))


@pytest.mark.parametrize(
    ("faction", "troops", "problem"),
    [
        ("minas-tirith", [GONDOR] * 9, "costs 63 Gold, which is 3 too many"),
        ("minas-tirith", [GONDOR] * 2, "one Lieutenant and two Sergeants"),
        ("minas-tirith", [GONDOR, GONDOR, "Citadel Guard"], "cannot recruit a Citadel Guard"),
        ("minas-tirith", [(GONDOR, ["horse"]), GONDOR, GONDOR], "Horse is not open"),
        ("minas-tirith", [*["Ranger of Gondor"] * 3, *[GONDOR] * 3], "3 bows"),
        ("minas-morgul", ["Black Numenorean"] * 2 + ["Orc Warrior"], "cannot be a Hero"),
        ("fiefdoms-of-gondor", ["Knight of Dol Amroth"] * 3, "only the Lieutenant"),
        ("shire", ["Hobbit Militia"] * 3 + ["Ranger of Arnor"], "Rangers must be a Hero"),
        ("shire", ["Ranger of Arnor"] * 4 + ["Hobbit Militia"] * 9, "4 Rangers"),
        ("goblin-town", ["Goblin Warrior"] * 2 + [("Wild Warg", ["shield"])], "not open"),
    ],
)
def test_an_illegal_muster_is_refused(faction, troops, problem):
    with pytest.raises(Illegal, match=problem):
        mustered(faction, *troops).found()


def test_a_muster_offers_warriors_gear_at_warriors_prices():
    mustering = mustered("minas-tirith", (GONDOR, ["shield"]), GONDOR, GONDOR)
    assert mustering.bills[0].working == "Warrior of Minas Tirith 7, Shield 1"
    assert {"spear": 1, "bow": 1, "horn": 15}.items() <= mustering.gear_for(0).items()
    assert not {"shield", "horse", "map"} & set(mustering.gear_for(0))
    assert rating_of(mustering.roster) == effective_rating_of(mustering.roster) == 22 + 25


def test_beasts_wear_only_their_own_hides():
    ledger = veterans(hero(troop="Spider"), {"rank": "sergeant"}, {}, faction="mirkwood")
    assert [open_to(ledger.roster, each) for each in ledger.company.members] == [
        ["hardened-carapace", "chitinous-plating"],
        ["thick-hide", "iron-hide"],
        [],
    ]


@pytest.mark.parametrize(
    ("faction", "members", "problem"),
    [
        ("minas-tirith", [hero(), *[{}] * 15], "fills 16 places"),
        ("minas-tirith", [hero(), *[{"rank": "hero"}] * 5], "6 Heroes"),
        ("minas-tirith", [hero(), hero()], "one Lieutenant, and has 2"),
        ("minas-tirith", [hero(), *[{"rank": "sergeant"}] * 3], "3 Sergeants"),
        ("minas-tirith", [hero(might=4)], "Might stops at 3"),
        ("minas-tirith", [hero(experience=101)], "stops at 100"),
        ("minas-tirith", [hero(advances={"strength": 2})], "Strength has risen by 2"),
        ("minas-tirith", [hero(advances={"fight": 4})], "may rise by 3"),
        ("minas-tirith", [hero(rules=["Parry", "Parry"])], "picked too often"),
        ("minas-tirith", [hero(rules=["Shaman"])], "not a rule of Minas Tirith"),
        ("minas-tirith", [hero(), {"rules": ["Parry"]}], "only a Hero"),
        ("minas-tirith", [hero(), {"troop": "Orc"}], "has no Orc Warrior"),
        ("minas-tirith", [hero(gear=["Bow", "Longbow"], experience=1)], "has Bow"),
        ("minas-tirith", [hero(gear=["Scourge"])], "not open"),
        ("minas-tirith", [hero(), *[{"gear": ["Horn"]}] * 2], "only one Horn"),
        ("minas-tirith", [hero(remounts=["Heavy Armour"])], "not a mount"),
        ("misty-mountains", [hero(), *[{"troop": "Warg Marauder"}] * 9], "fills 28 places"),
        ("isengard", [hero(rules=["Expert Tracker"])], "not for an Orc Warrior"),
        ("isengard", [hero(troop="Feral Uruk-hai")], "cannot be a Hero"),
        ("lothlorien", [hero(rules=["Drego"]), {"rank": "hero", "rules": ["Drego"]}], "Only one"),
    ],
)
def test_what_is_illegal_in_a_veteran_company(faction, members, problem):
    assert problem in " ".join(problems_of(veterans(*members, faction=faction).roster))


def test_a_typed_pack_animal_carries_no_horse():
    roster = veterans(hero(), {"troop": "Pack Animal"}, stored=["Bow", "Horse"]).roster
    assert problems_of(roster) == ["A Pack Animal cannot carry a Horse."]


def test_a_note_binds_its_own_faction_unless_the_group_says_otherwise():
    guard = hero(troop="Iron Guard")
    assert problems_of(veterans(guard, faction="erebor-and-dale").roster) == []
    strict = veterans(guard, faction="erebor-and-dale", options={"notes_for_all": True})
    assert "cannot be a Hero" in problems_of(strict.roster)[-1]
