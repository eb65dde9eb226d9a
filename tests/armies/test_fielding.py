"""An army's cost, its exports, and what the engine makes of it."""

from io import BytesIO

import pytest
from pypdf import PdfReader

from dagor.armies.assessment import Assessment
from dagor.armies.cards import figures_of
from dagor.armies.costs import cost_of
from dagor.armies.exports import plain_text, tabletop_text
from dagor.armies.forces import participants_of
from dagor.armies.printing import roster_pdf
from dagor.armies.recruiting import recruiting_of
from dagor.content.files import Source
from dagor.content.scenarios import Scenario
from dagor.core.errors import BadInput
from dagor.games.sbg.courage import leads
from dagor.games.sbg.table import Table
from tests.armies.written import LIBRARY, army

HOST = army(
    "the-witch-king-of-angmar horse might=2 | 6 morannon-orc spear shield",
    "war-mumak-of-harad rocks > 4 haradrim-warrior spear",
    name="The Host",
    points=500,
)


def table_of(fielded):
    sides = [
        {"id": side, "name": side, "alignment": side, "deploy": {"rect": [0, 0, 48, 48]}}
        | {"force": participants_of(each, LIBRARY)}
        for side, each in {"good": fielded, "evil": army("lurtz")}.items()
    ]
    document = {"id": "x", "name": "X", "sides": sides, "board": {"size": [48, 48]}}
    return Table(Scenario(Source("test", document)).setup)


def figures(text):
    return figures_of(participants_of(army(text), LIBRARY)[0], LIBRARY)


def text_of(pdf):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(BytesIO(pdf)).pages).split())


def test_the_bill_shows_how_each_cost_is_made_up():
    bill = cost_of(HOST, LIBRARY)
    assert [(line.working, line.points) for line in bill.lines()] == [
        ("70 + Horse 10 + 2 extra Might 10", 90),
        ("7 + Shield 1 + Spear 1", 54),
        ("275 + Rocks 20", 323),
        ("6 + Spear 1", 28),
    ]
    assert (bill.points, bill.models) == (467, 12)


@pytest.mark.parametrize(
    ("warband", "points", "models"),
    [
        ("kings-champion | 2 iron-shield", 190, 7),
        ("great-beast-of-gorgoroth", 150, 10),
        ("the-mumak-war-leader > 3 mahud-warrior", 424, 4),
        ("dernhelm | 4 rider-of-rohan", 131, 5),
        ("| 2 war-mumak-of-harad > 3 haradrim-warrior", 586, 8),
    ],
)
def test_the_break_point_is_the_engines(warband, points, models):
    assessed, table = Assessment(army(warband), LIBRARY), table_of(army(warband))
    assert (assessed.bill.points, assessed.bill.models) == (points, models)
    assert (models, assessed.break_point) == (len(table.armies[0]), table.break_point(0))


def test_the_leader_and_the_warbands_are_groups():
    rows = participants_of(army("orc-captain | orc-warrior", "lurtz"), LIBRARY)
    assert [row.group for row in rows] == ["warband-1", "warband-1", "leader"]


@pytest.mark.parametrize(("warbands", "said"), [([], "has no models"), (["lurts"], "mean lurtz")])
def test_what_cannot_be_fielded_is_refused(warbands, said):
    with pytest.raises(BadInput, match=said):
        participants_of(army(*warbands), LIBRARY)


def test_whoever_can_be_recruited_has_a_price_and_a_card():
    for profile in filter(recruiting_of(LIBRARY).is_recruitable, LIBRARY.profiles.all()):
        assert cost_of(army(profile.id), LIBRARY).points > 0, profile.id
        assert profile.name in [figure.name for figure in figures(profile.id)]


def test_a_card_has_its_wargear_applied():
    (plain,) = figures("warrior-of-rohan")
    (armed,) = figures("warrior-of-rohan shield helmingas")
    assert dict(armed.stats) == dict(plain.stats) | {"S": "4", "D": "5"}
    assert armed.boxes == ()
    rider, mount = figures("ringwraith fell-beast will=9 fate=1")
    assert rider.boxes == (("Wounds", 1), ("Will", 9), ("Fate", 1))
    assert (mount.name, mount.boxes) == ("Fell Beast", (("Wounds", 3),))


def test_a_mount_keeps_its_own_will_and_fate():
    assert {"Will", "Fate"} <= dict(figures("gandalf-the-white shadowfax")[1].boxes).keys()


def test_plain_text():
    assert plain_text(HOST, LIBRARY).splitlines() == [
        "The Host | 467 of 500 points",
        "Lists: Mordor, The Serpent Horde | Allies: Historical | Leader: The Witch-king of Angmar"
        " | Models: 12 | Broken at: 7 casualties"
        " | Bows: 0 (limit 2) in Mordor; 0 (limit 2) in The Serpent Horde",
        "",
        "Warband 1 (144 points)",
        "The Witch-king of Angmar (90 points) - leader",
        "  ~ Horse (10 points)",
        "  ~ 2 extra Might (10 points)",
        "6x Morannon Orc (54 points)",
        "  ~ Shield (1 point)",
        "  ~ Spear (1 point)",
        "",
        "Warband 2 (323 points)",
        "War Mûmak of Harad (295 points)",
        "  ~ Rocks (20 points)",
        "  4x Haradrim Warrior (28 points) - in the howdah",
        "    ~ Spear (1 point)",
    ]


def test_tabletop_text():
    assert tabletop_text(HOST, LIBRARY).splitlines() == [
        "(The Witch-king of Angmar: Horse, 2 Might)",
        "    (6x Morannon Orc: Shield, Spear)",
        "",
        "(War Mûmak of Harad: Rocks)",
        "    (4x Haradrim Warrior: Spear, in the howdah)",
    ]
    two = army("orc-captain", "*orc-captain")
    assert tabletop_text(two, LIBRARY) == "(Orc Captain: )\n\n(Orc Captain: leader)\n"


def test_the_roster_has_the_bill_the_cards_and_the_rules():
    text = text_of(roster_pdf(HOST, LIBRARY))
    for words in ("467 of 500 points", "70 + Horse 10 + 2 extra Might 10", "7 casualties"):
        assert words in text
    assert "Haradrim Commander" in text
    assert LIBRARY.abilities.find("will-of-evil").summary[:30] in text
    assert "not legal" not in text


def test_the_roster_marks_what_is_wrong_or_not_enforced():
    text = text_of(
        roster_pdf(army("war-mumak-of-harad > gone | avenger-bolt-thrower swift-reload"), LIBRARY)
    )
    for words in ("not legal", "gone (missing)", "Swift Reload†", "† not enforced"):
        assert words in text


def test_a_name_prints_as_it_was_typed():
    name = 'Éowyn Рохан Ελλάς 中土 군대 #panic("x") *b* $x$ ] \\'
    pdf = roster_pdf(army(name=name), LIBRARY)
    assert name.replace(" ", "") in text_of(pdf).replace(" ", "")
    assert b"NotoSansCJK" in pdf


GONDOR = "captain-of-minas-tirith | warrior-of-minas-tirith"
MUMAK = "| war-mumak-of-harad > haradrim-warrior"


@pytest.mark.parametrize(
    ("warbands", "hero", "alliance"),
    [
        ([GONDOR, "isildur | warrior-of-numenor"], 0, "impossible"),
        ([GONDOR, "theoden-king-of-rohan | warrior-of-rohan"], 0, "historical"),
        ([MUMAK, "azog | hunter-orc"], 2, "impossible"),
    ],
)
def test_among_impossible_allies_a_hero_leads_only_its_own_list(warbands, hero, alliance):
    assert Assessment(army(*warbands), LIBRARY).alliance == alliance
    table = table_of(army(*warbands))
    own, other = (m for m in table.armies[0] if not m.kit.hero and not m.kit.war_beast)
    assert table.models[hero].kit.hero
    led = [leads(table, table.models[hero], each) for each in (own, other)]
    assert led == [True, alliance != "impossible"]
