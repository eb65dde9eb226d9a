import json
import re
from pathlib import Path

import pytest

from dagor.armies.examples import example_armies
from dagor.armies.files import army_text, document_of, read_army
from dagor.armies.legality import problems_of
from dagor.core.errors import BadInput
from tests.armies.written import LIBRARY, army

FIXTURE = Path(__file__).with_name("format-1.yaml")
EXPECTED = army(
    "mordor: *the-witch-king-of-angmar armoured-horse might=2 will=12 fate=1"
    "| 6 morannon-orc shield spear | mordor-troll",
    "war-mumak-of-harad rocks > 4 haradrim-warrior bow-with-poisoned-arrows > 4 haradrim-warrior",
    name="Lôtrâth's Riders",
    points=800,
)
LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 39))


@pytest.fixture
def read(tmp_path):
    def from_text(text, encoding="utf-8"):
        (tmp_path / "army.yaml").write_bytes(text.encode(encoding))
        return read_army(tmp_path / "army.yaml", LIBRARY)

    return from_text


def test_format_1_opens():
    assert read_army(FIXTURE, LIBRARY) == EXPECTED


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_it_opens_as_windows_saves_it(read, encoding):
    assert read(FIXTURE.read_text(encoding="utf-8").replace("\n", "\r\n"), encoding) == EXPECTED


def test_what_is_written_is_read_back(read):
    odd = [army(name=name) for name in ("no", "1e3", "a: b # c", "中土 🐉")]
    for each in [EXPECTED, army("| ruffian", edition=2012), *odd, *example_armies().values()]:
        assert read(army_text(each)) == each
        assert read(json.dumps(document_of(each), ensure_ascii=False)) == each


def test_it_is_read_as_people_type_it(read):
    typed = "Name: 300\nPoints:\nWarbands:\n- Hero: LURTZ\n  Followers:\n- hero: {profile: Uglúk}\n"
    assert read(typed) == army("lurtz", "ugluk", name="300")
    assert read('{"format": 1.0, "name": "", "points": 500.0, "edition": "2012"}') == army(
        points=500, edition=2012
    )


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("name: A\nformat: 2\nhorses: 3", "line 2 .*in format 2, .* up to format 1"),
        ("format: soon", "line 1 .*should be the number 1"),
        ("warbands:\n- hero: lurtz\n- hero: lurts", "line 3 .*Did you mean lurtz"),
        ("warbands:\n- hero:\n    profile: lurtz\n    options: [sheild]", "line 4 .*mean shield"),
        ("warbands:\n- faction: gondorr", "line 2 .*no faction called"),
        ("warbands:\n- followers:\n  - {count: 0, profile: ent}", "line 3 .*count"),
        ("warbands:\n- hero: {count: 2, profile: lurtz}", "line 2 .*one hero"),
        ("warbands:\n- heroe:", "line 2 .*no such key"),
        ("edition: 2024", "line 1 .*2012 or 2018"),
        ("- lurtz", "set of keys and values"),
        ("warbands: [{followers: [&a {count: 400, profile: ent}, *a]}]", "800 models.* is 600"),
        ("warbands: [" + "{}, " * 41 + "]", "at most 40"),
        pytest.param("#" * 1_000_001, "larger than the limit", id="size"),
        pytest.param("[" * 50 + "]" * 50, "nested more than 40 deep", id="nesting"),
        pytest.param(LAUGHS, "more than 200,000 values", id="aliases"),
    ],
)
def test_a_fault_is_named_with_its_place(read, text, said):
    with pytest.raises(BadInput, match=f"army.yaml.*{said}"):
        read(text)


def test_the_manuals_example_is_legal(read):
    manual = (Path(__file__).parents[2] / "docs" / "armies.md").read_text(encoding="utf-8")
    blocks = dict(re.findall(r"```(\w+)\n(.*?)```", manual, re.DOTALL))
    assert problems_of(read(blocks["yaml"]), LIBRARY) == []
