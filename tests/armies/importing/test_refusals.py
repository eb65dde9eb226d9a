"""What is not a list, or is too much of one."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dagor.armies.importing import decoded
from dagor.core.errors import BadInput
from tests.armies.importing import test_forms
from tests.armies.importing.reading import imported

ROSTER = b'<?xml version="1.0"?>\n<roster id="1" name="Rohan" battleScribeVersion="2.03"/>'
ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(25))
REFUSED = {
    "no line names any models": "Good morning,\nsee you on Thursday.",
    "limit of 10,000 lines": "\n".join(["Lurtz"] * 10_001),
    "line 2: the line is longer than the limit of 2,000 characters": "Lurtz\n" + "x" * 2_001,
    "limited to 50,000 characters": "\n".join(["very " * 300] * 40),
    "limit of 1,000 rows": "(1x Ent: )\n" * 1_001,
    "Line 1: 99999 models is over the limit of 600": "99999 Orcs",
    "has 800 models, and the limit is 600": "400 Orcs\n400 Orcs",
    "has 41 warbands, and the limit is 40": "41 Orc Captains",
    "nested more than 200 deep": '{"version": ' + "[" * 5_000,
    "nested more than 40 deep": "warbands: " + "[" * 100,
    "more than 200,000 values": ALIASES + "warbands: *a25",
    "cannot be read: EOF while parsing a list at line 2": '{"version": "1",\n"warbands": [',
    r"\(warbands\[1\].units\[1\].quantity\)": '{"warbands": [{"units": [{"quantity": -2}]}]}',
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_the_file_and_the_cause(cause):
    with pytest.raises(BadInput, match=f"^list.txt.*{cause}"):
        imported(REFUSED[cause])


def test_bytes_are_unicode_within_a_limit():
    assert decoded("Théoden".encode("utf-8-sig"), "a") == "Théoden"
    assert decoded("Théoden".encode("utf-16"), "a") == "Théoden"
    with pytest.raises(BadInput, match="a, line 2: this is not UTF-8"):
        decoded("Rohan\nThéoden".encode("cp1252"), "a")
    with pytest.raises(BadInput, match="limit of 1,000,000 bytes"):
        decoded(b" " * 1_000_001, "a")


PIECES = sorted({word for text, _ in test_forms.FORMS.values() for word in text.split()})


@settings(max_examples=150, deadline=None, derandomize=True, database=None)
@given(
    st.sampled_from([text for text, _ in test_forms.FORMS.values()] + [""]),
    st.lists(st.sampled_from([*PIECES, "\n", "with", ";", "0"]) | st.text(max_size=3), max_size=12),
    st.integers(0, 700),
)
def test_a_damaged_list_is_imported_or_refused(text, pieces, at):
    try:
        result = imported(text[:at] + " ".join(pieces) + text[at:])
    except BadInput as error:
        refusal = str(error)
    else:
        refusal = None
        assert all(line.profile for line in result.bill.lines())
    assert refusal is None or refusal.startswith("list.txt")


def zipped(name):
    with ZipFile(archive := BytesIO(), "w", ZIP_DEFLATED) as files:
        files.writestr(name, ROSTER)
    return archive.getvalue()


@pytest.mark.parametrize(
    ("content", "advice"),
    [
        (ROSTER, "Open it in BattleScribe"),
        (zipped("Rohan 500.ros"), "Open it in BattleScribe"),
        (zipped("xl/workbook.xml"), "save it as CSV"),
        (b"%PDF-1.7", "select all"),
        (b"<!DOCTYPE html>\n<p>3 Orcs", "select all"),
        (b"\x89PNG\r\n", "a picture"),
    ],
    ids=["ros", "rosz", "xlsx", "pdf", "html", "png"],
)
def test_a_file_of_another_kind_is_met_with_what_to_do(content, advice):
    with pytest.raises(BadInput, match=advice):
        decoded(content, "a")


@pytest.mark.parametrize(
    "row", ["3 Xyzzies", "3 x Xyzzies", "3x Xyzzies", "3xXyzzies", "3 xXyzzies"]
)
def test_a_name_keeps_its_first_x(row):
    (question,) = imported(f"Lurtz\n{row}").questions
    assert question.written == "Xyzzies"
