"""Each program's form, in lists made up in its shape."""

import json

import pytest

from tests.armies.importing.reading import imported, warbands

CAPTAIN = ["1 captain-of-rohan horse shield", "6 rider-of-rohan", "2 warrior-of-rohan bow"]

TEXT_2024 = """
    Kingdom of Rohan
    ----------------------------------------
    | Points: 158 | Units: 9 | Broken: 5 dead | Quartered: 2 left |
    | Bows: 8 | Throwing weapons: 0 | Might/Will/Fate: 2 / 1 / 1 |
    ----------------------------------------
    Warband 1 (158 points)
    Captain of Rohan *GENERAL* (60 points)
    ~ Horse
    ~ Shield
    6x Rider of Rohan (84 points)
    2x Warrior of Rohan (14 points)
    ~ Bow
    ===== Army Bonuses =====
    ~ 3 Riders of Rohan may do something.
"""
TEXT_2018 = """
    | Total Points: 158 | Total Units: 9 | Break Point: 4.5 |

    Alliance Level: n/a
    ----------------------------------------
    Warband 1 (158 points)
    Captain of Rohan *LEADER* (60 points)
    - Horse
    - Shield
    6x Rider of Rohan (84 points)
    2x Warrior of Rohan (14 points)
    - Bow
    ----------------------------------------
    Created with MESBG List Builder
"""
TABLETOP = """
    (Captain of Rohan: Horse, Shield, leader)
        (6x Rider of Rohan: )
        (2x Warrior of Rohan: Bow)
"""
TRACKER = """
    General information
    Captain Of Rohan
    Rohan [9 Models, 158 pts]
    Break Point (number of casualties) : 5 Quartered (25% survivors) : 2

    Shooting models
    Bow limit Rohan2/825%

    Rohan 1 Captain Of Rohan Horse , Shield 60
    Rohan 0 Horse
    Rohan 6 Rider Of Rohan No additional equipment 14
    Rohan 2 Warrior Of Rohan Bow 7
"""
TRACKER_TABLE = """
    | Captain of Rohan | |
    | Rohan [9 Models, 158 pts] | |
    | Rohan | 1 | Captain of Rohan | Horse , Shield | 60 |
    | Rohan | 6 | Rider of Rohan | 14 | |
    | Rohan | 2 | Warrior of Rohan | Bow | 7 |
"""
SCRIBE_PRINT = """
    New Roster (Middle-Earth Strategy Battle Game) [8 Warriors, 158 Points]
    Strategy Battle Game (Rohan) [8 Warriors, 158 Points]
    Hero of Fortitude [8 Warriors, 158 Points]
    Captain of Rohan [8 Warriors, 158 Points]
    Categories: HERO OF FORTITUDE
    Captain of Rohan [60 Points]
    Selections: Armour, Horse [10 Points], Leader (Fortitude), Shield [5 Points], Sword
    Hero: Captain of Rohan, Wargear: Armour
    Warband [8 Warriors, 98 Points]
    Rider of Rohan [6 Warriors, 84 Points]
    Selections: Armour, Bow, Horse, 6x Rider [6 Warriors,
    84 Points], Shield
    Warrior of Rohan [2 Warriors, 14 Points]
    Selections: Armour, Bow [2 Points], 2x Warrior [2 Warriors, 12 Points]
    Selection Rules
    Expert Rider: Riders of Rohan are good at this.
"""
SCRIBE_TEXT = """
    ++ Strategy Battle Game (Rohan) [8 Warriors, 158 Points] ++

    Ride for Ruin!

    + Hero of Fortitude +

    Captain of Rohan [8 Warriors, 158 Points]
    . Captain of Rohan [60 Points]: Horse [10 Points], Leader (Fortitude), Shield [5 Points]
    . Warband [8 Warriors, 98 Points]
    . . Rider of Rohan [6 Warriors, 84 Points]
    . . . 6x Rider [6 Warriors, 84 Points]
    . . Warrior of Rohan: Bow, 2x Warrior

    ++ Total: [8 Warriors, 158 Points] ++

    Created with BattleScribe
"""
SHEET = """
    Points;Unit;Notes;Wargear;Qty
    60;Captain of Rohan;painted;"Horse; shield; leader";1
    84;Rider of Rohan;;;6.0
    ;;;;
    14;Warrior of Rohan;;Bow;2
    158;Total;;;
"""
OWN = """
    name: Scouts
    warbands:
      - leader: true
        hero: {profile: Captain of Rohan, options: [Horse, Shield]}
        followers:
          - {count: 6, profile: riders of rohan}
          - {count: 2, profile: warrior-of-rohan, options: [bow]}
"""


def unit(slug, *options, quantity=1):
    chosen = [{"id": "OPT1", "name": name, "quantity": 1} for name in options]
    return {"model_id": slug, "options": chosen, "quantity": quantity}


def builder(*bands, **more):
    listed = [
        {"id": f"w{at}", "hero": hero, "units": units, "meta": {"points": points}}
        for at, (points, hero, *units) in enumerate(bands)
    ]
    document = {"metadata": {"leader": "w0"}, "warbands": listed, "edition": "v2024"}
    return json.dumps(document | more, indent="\t")


BUILDER = builder(
    (
        158,
        unit("[kingdom-of-rohan] captain-of-rohan", "Horse", "Shield"),
        unit("[kingdom-of-rohan] rider-of-rohan", quantity=6),
        unit("[kingdom-of-rohan] warrior-of-rohan", "Bow", quantity=2),
    )
)
FORMS = {
    "text 2024": (TEXT_2024, 158),
    "text 2018": (TEXT_2018, 158),
    "tabletop": (TABLETOP, None),
    "tracker": (TRACKER, 158),
    "tracker table": (TRACKER_TABLE, 158),
    "scribe print": (SCRIBE_PRINT, 158),
    "scribe text": (SCRIBE_TEXT, 158),
    "sheet": (SHEET, 158),
    "own": (OWN, None),
    "builder": (BUILDER, 158),
}
SAVINGS = {
    "as it is": lambda text: text,
    "windows": lambda text: text.replace("\n", "\r\n"),
    "double spaced": lambda text: text.replace("\n", "\n\n"),
    "fenced": lambda text: f"```\n{text}\n```",
}


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_warband(form, saving):
    text, stated = FORMS[form]
    result = imported(SAVINGS[saving](text))
    assert warbands(result) == [CAPTAIN]
    assert result.army.warbands[0].leader
    assert (result.bill.points, result.stated_points) == (158, stated)
    assert result.unmatched + result.warnings == []


def test_what_another_edition_has_and_ours_lacks_is_named():
    result = imported(
        builder(
            (
                300,
                unit("[the-iron-hills] iron-hills-captain", "Exchange shield for Mattock"),
                unit("[the-iron-hills] iron-hills-warrior", "Shield and spear", quantity=3),
                unit("[army-of-carn-dum] hill-troll"),
            )
        )
    )
    assert warbands(result) == [["1 iron-hills-captain", "3 iron-hills-dwarf spear"]]
    assert [each.split(":")[0] for each in result.unmatched] == ["1 Hill Troll"]
    assert result.warnings == [
        'Iron Hills Captain has no option "Mattock" here, so goes without.',
        "The list states 300 points, and what was imported costs 116 here.",
    ]


def test_the_army_list_decides_between_versions_of_a_hero():
    wraith = "[{}] the-witch-king-of-angmar"
    mordor = imported(builder((70, unit(wraith.format("minas-morgul")))))
    guldur = imported(builder((75, unit(wraith.format("rise-of-the-necromancer")))))
    assert warbands(mordor) == [["1 the-witch-king-of-angmar"]]
    assert warbands(guldur) == [["1 the-witch-king-of-angmar-nazgul-of-dol-guldur"]]
    assert (len(mordor.warnings), len(guldur.warnings)) == (0, 1)


def test_one_row_may_be_a_family_and_an_option_a_profile():
    family = builder((0, unit("[x] bard-the-bowman"), unit("[x] bard's-family")))
    chariot = builder((250, unit("[x] iron-hills-captain", "Iron Hills Chariot")))
    assert imported(family).bill.models == 4
    assert warbands(imported(chariot)) == [["1 iron-hills-chariot-captain"]]


def test_a_2018_file_notes_its_codes_a_blank_row_and_a_warband_without_a_hero():
    coded = [{"option_id": "OPT7", "opt_quantity": 1}]
    hero = {"model_id": "[rohan] éomer,_marshal_of_the_riddermark", "options": coded}
    riders = {"model_id": "[rohan] rider_of_rohan", "quantity": 2, "options": []}
    bands = [
        {"hero": hero, "units": [{"id": "a", "name": None}]},
        {"hero": None, "units": [riders]},
    ]
    result = imported(json.dumps({"version": "6.0.0", "warbands": bands}))
    assert warbands(result) == [["1 eomer-marshal-of-the-riddermark"], ["2 rider-of-rohan"]]
    assert result.stated_points is None
    blank, codes, headless = result.warnings
    assert blank == "Warband 1 has a blank row, which is left out."
    assert "the wargear needs choosing for Éomer, Marshal of the Riddermark." in codes
    assert headless == "Warband 2 has no hero."


def test_tabletop_miniatures_that_are_parts_of_another_are_not_counted_again():
    result = imported("""
        (War Mumak of Harad: )
            (1x Haradrim Commander: )
            (1x Mumak: )
            (1x Howdah: Rocks)

        (King's Champion Group: )
            (1x King's Champion: )
            (1x Herald: )
            (1x Herald: )

        (Ringwraith B: Horse)
    """)
    assert warbands(result) == [
        ["1 war-mumak-of-harad rocks"],
        ["1 kings-champion"],
        ["1 ringwraith horse 1 might 10 will 1 fate"],
    ]
    assert result.unmatched == []


def test_a_tournament_page_offers_each_army_and_names_the_siege_crew():
    page = TRACKER + (
        "    General information\n    Mordor [4 Models, 50 pts]\n"
        "    Mordor 0 Mordor Siege Bow 50\n    Mordor 2 Orc Crew 0\n"
    )
    first, second = imported(page), imported(page, which=2)
    assert (warbands(first), first.lists) == ([CAPTAIN], ["Rohan", "Mordor"])
    assert first.warnings == ["The page holds 2 armies, and this is one of them."]
    assert warbands(second) == [["1 mordor-siege-bow"]]
    assert second.unmatched == [
        "Line 16: 2 Orc Crew: Dagor has no profiles for a siege engine's crew."
    ]


def test_battlescribe_adds_extra_will_to_the_profiles():
    result = imported("""
        ++ Strategy Battle Game (Mordor) [80 Points] ++
        Ringwraith [80 Points]
        . Ringwraith [80 Points]: Extra Might [5 Points], 4x Extra Will [20 Points]
    """)
    assert warbands(result) == [["1 ringwraith 1 might 11 will"]]
    assert result.warnings == []


PARTICIPANTS = """
    PARTICIPANTS

    Good: Elladan & Elrohir with heavy armour; Háma, Captain of Rohan, on horse; 15 Warriors of
    Rohan: 5 with shield, 4 with throwing spear & shield and 6 with no additional wargear.

    Evil: 2 War Mûmakil of Harad, each with 6 Haradrim Warriors: 4 with bow, 2 with spear;
    Serpent Guards.
"""


def test_participants_are_read_a_side_at_a_time_or_together():
    both, good, evil = (imported(PARTICIPANTS, which=which) for which in (1, 2, 3))
    assert warbands(good) == [
        ["1 elladan heavy-armour", "1 elrohir heavy-armour"],
        [
            "1 hama-captain-of-rohan horse",
            "5 warrior-of-rohan shield",
            "4 warrior-of-rohan shield throwing-spears",
            "6 warrior-of-rohan",
        ],
    ]
    assert good.warnings == []
    crew = "(4 haradrim-warrior bow-with-poisoned-arrows) (2 haradrim-warrior spear)"
    assert [band[0] for band in warbands(evil)] == [f"1 war-mumak-of-harad {crew}"] * 2
    assert evil.warnings == ['Line 6: "Serpent Guards" has no number, so is counted as one.']
    assert [each.bill.models for each in (both, good, evil)] == [33, 18, 15]
    assert "The text holds both sides, and they are imported as one army." in both.warnings


@pytest.mark.parametrize("between", ",;\t")
def test_a_cell_may_hold_line_breaks(between):
    sheet = 'Qty/Unit/Wargear\n1/Captain of Rohan/"horse\nshield"\n6.00E+00/Rider of Rohan/'
    result = imported(sheet.replace("/", between))
    assert (warbands(result), result.unmatched) == ([CAPTAIN[:2]], [])
