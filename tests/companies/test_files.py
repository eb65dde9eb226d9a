"""The company file, and the printed roster."""

import io
from pathlib import Path

import pytest
from pypdf import PdfReader

from dagor.companies.costs import cost_of, effective_rating_of, rating_of
from dagor.companies.files import company_text
from dagor.companies.legality import problems_of, warnings_of
from dagor.companies.printing import card_of, roster_pdf
from dagor.companies.roster import Roster
from dagor.core.errors import BadInput
from tests.companies.staging import BOOK, hero, points, read, veterans

TYPED = (Path(__file__).parent / "saves" / "grey-watch.yaml").read_text(encoding="utf-8")


def test_a_typed_company_is_priced():
    roster = Roster(BOOK, read(TYPED))
    assert [cost_of(roster, each).points for each in roster.company.members] == [42, 18, 15]
    assert (rating_of(roster), effective_rating_of(roster)) == (75, 60)
    assert problems_of(roster) == warnings_of(roster) == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("minas-tirith", "MINAS TIRITH"),
        ("Númenórean Foresight", "numenorean foresight"),
        ("{attacks: 1}", "{Attack: 1}"),
        ("[Shield]", "shield"),
        ("rank: sergeant", "Rank: Sergeant\n    gear:\n    might: ''"),
        ("members:\n", "members:\n  -\n"),
        ("\n", "\r\n"),
    ],
)
def test_it_is_read_as_people_type_it(old, new):
    assert read(TYPED.replace(old, new)) == read(TYPED)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("minas-tirith", "minas-tirth", "line 2 .*Did you mean minas-tirith"),
        ("gold: 4", "gold: -4", "line 3 "),
        ("Citadel Guard", "Citadel Gard", "line 23 .*Did you mean citadel-guard"),
        ("Spear, Horse", "Spear, Hrose", r"line 25 .*gear\[2\]"),
        ("[Parry]", "[Pary]", "line 14 .*Did you mean parry"),
        ("Leg Wound", "Head Wound", "line 15 "),
        ("attacks: 1", "attacks: 999999999", "line 12 "),
        ("rank: sergeant", "rank: follower", "line 19 .*nobody else"),
        ("experience: 6", "xp: 6", "line 20 .*no such key"),
        ("name: Hirgon", 'name: "Hir\\0gon"', "line 22: .*control character"),
        ("gold: 4", "format: 2", "line 3 .*update Dagor"),
        ("    experience:", "    number: 1\n    experience:", "has the number 1 already"),
    ],
)
def test_errors_name_the_line(old, new, cause):
    with pytest.raises(BadInput, match=f"company.yaml, .*{cause}"):
        read(TYPED.replace(old, new))


def test_a_likely_slip_and_other_packs_are_warned_of():
    roster = Roster(BOOK, read("packs: v1\n" + TYPED.replace("experience: 11", "experience: 1")))
    assert problems_of(roster) == []
    assert [each[:24] for each in warnings_of(roster)] == [
        "It began under packs v1,",
        "Anborn has more advances",
    ]


@pytest.mark.parametrize(
    ("faction", "first"),
    [
        ("lothlorien", hero(rules=["Drego", "Stormcaller", "Stormcaller"], gear=["Elven Cloak"])),
        ("goblin-town", hero(rules=["Mutation (Terror)", "Mutation"], gear=["Shield"])),
        ("fiefdoms-of-gondor", hero(rules=["The Foe of My Father (Warg)"], name="No")),
        ("rohan", hero(rules=["Pureblood Steed"], remounts=["Pureblood Steed"], might=0)),
    ],
)
def test_u8_export_and_import_give_the_same_company(faction, first):
    members = first | {"advances": {"wounds": 1}}, {"troop": "Pack Animal", "number": 7}
    more = {"stored": ["Bow"], "enlisted": 9, "won": 2, "options": {"raw_recruits": True}}
    ledger = veterans(*members, faction=faction, **more)
    text = company_text(ledger.roster)
    again = Roster(BOOK, read(text))
    assert (again.company, company_text(again)) == (ledger.company, text)
    assert cost_of(again, again.company.member(1)).points == points(ledger)


def test_a_hobbit_who_has_risen_from_fight_one_to_six_is_imported_again():
    roster = veterans(hero(advances={"fight": 5}), faction="shire").roster
    assert (roster.profile_of(roster.company.member(1)).fight, problems_of(roster)) == (6, [])
    assert read(company_text(roster)) == roster.company


def test_a_card_shows_a_member_as_it_now_is():
    roster = Roster(BOOK, read(TYPED))
    [figure] = card_of(roster, roster.company.member(1)).figures
    assert [value for _, value in figure.stats] == ['5"', "3/4+", "3", "6", "2", "1", "3"]
    assert figure.boxes == (("Wounds", 1), ("Might", 1), ("Will", 1), ("Fate", 1))
    [bodyguard] = card_of(roster, roster.company.member(3)).figures[0].abilities
    assert bodyguard.summary == BOOK.library.abilities.find("bodyguard-2012").summary


def test_u3_the_pdf_shows_the_same_working_and_takes_names_as_text():
    roster = Roster(BOOK, read(TYPED.replace("Hirgon", "'#panic() *Hirgon*'")))
    pages = PdfReader(io.BytesIO(roster_pdf(roster))).pages
    text = "".join("".join(page.extract_text() for page in pages).split())
    for words in ["#panic() *Hirgon*", "Effective Rating 60", "Misses the next game", "Leg Wound"]:
        assert "".join(words.split()) in text
    assert "".join(cost_of(roster, roster.company.member(1)).working.split()) in text
