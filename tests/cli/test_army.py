import json
from pathlib import Path

import pytest

from tests.processes import output

TYPED = "Rohan - 150pts\nEomer on horse\n3 Riders of Rohan\nBoromir\n"


@pytest.fixture
def typed(dagor):
    Path("list.txt").write_text(TYPED, encoding="utf-8-sig")
    return "list.txt"


def test_import_reports_and_writes_what_matched(dagor, typed):
    told = json.loads(dagor("army", "import", typed, "--out", "army.yaml", "--json").out)
    assert list(told) == ["models", "points", "stated_points", "unmatched", "warnings"]
    assert (told["models"], told["points"], told["stated_points"]) == (4, 152, 150)
    assert told["unmatched"][0].startswith("Line 4: Boromir: Several profiles fit. Did you mean")
    assert told["warnings"] == ["The list states 150 points, and what was imported costs 152 here."]
    checked = json.loads(dagor("army", "check", "army.yaml", "--json").out)
    assert checked == {"models": 4, "points": 152, "legal": True, "problems": []}


def test_the_suggested_answer_settles_a_name(dagor, typed):
    assert '--read "boromir=boromir-of-gondor"' in dagor("army", "import", typed).out
    settled = dagor("army", "import", typed, "--read", "Boromir=boromir-of-gondor").out
    assert "Rohan: 5 models, 247 points (150 stated)" in settled
    assert "Unmatched" not in settled


def test_other_commands_refuse_a_list_that_does_not_all_match(dagor, typed):
    assert "list.txt: Line 4: Boromir" in dagor("army", "check", typed, status=2).err


def test_check_does_not_mend_an_army_file(dagor):
    Path("army.yaml").write_text("warbands:\n- hero: {profile: Lurtz, options: [Horse]}\n")
    assert "Lurtz cannot take Horse" in dagor("army", "check", "army.yaml", status=1).out


def test_export_and_print(dagor):
    Path("list.txt").write_text("Lurtz\n2 Uruk-hai Scouts w/ shields")
    tabletop = dagor("army", "export", "list.txt", "--as", "tabletop").out
    assert tabletop == "(Lurtz: )\n    (2x Uruk-hai Scout: Shield)\n"
    dagor("army", "print", "list.txt")
    assert Path("list.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["missing.txt"], "missing.txt: No such file"),
        (["list.txt", "--out", "list.txt"], "would replace the list itself"),
        (["list.txt", "--out", "no/folder.yaml"], "Cannot save to"),
        (["list.txt", "--list", "2"], "holds 1 list, so has no list 2"),
        (["list.txt", "--read", "Boromir"], "--read takes NAME=PROFILE"),
    ],
)
def test_bad_input_loses_nothing(dagor, typed, arguments, cause):
    assert cause in dagor("army", "import", *arguments, status=2).err
    assert Path(typed).read_text(encoding="utf-8-sig") == TYPED


def test_what_is_sent_to_a_file_is_utf_8_whatever_the_code_page(dagor):
    Path("rohan.txt").write_text("Eomer on horse")
    windows = {"PYTHONIOENCODING": "cp1252"}
    assert "Éomer" in output("-m", "dagor", "army", "export", "rohan.txt", environment=windows)
