import json
from pathlib import Path

import pytest

from dagor.companies.book import book_of
from dagor.companies.sides import with_companies
from tests.companies.staging import FACTIONS, read


def test_a_new_company_is_written_checked_and_printed(dagor):
    made = json.loads(
        dagor(*["company", "new", "Rohan", "--example", "--out", "r.yaml", "--json"]).out
    )
    assert [made[key] for key in ("rating", "effective_rating", "gold", "legal")] == [83, 83, 2, 1]
    assert [each["points"] for each in made["members"]] == [22, 12, 12, 7, 7, 7, 8, 8]
    assert json.loads(dagor("company", "check", "r.yaml", "--json").out) == made
    assert "Warrior of Rohan 6, Throwing Spears 2" in dagor("company", "check", "r.yaml").out
    dagor("company", "print", "r.yaml", "--out", "r.pdf")
    assert Path("r.pdf").read_bytes().startswith(b"%PDF")


def test_an_illegal_company_is_still_priced(dagor):
    member = {"name": "A", "troop": "Warrior of Rohan", "rank": "lieutenant", "might": 4}
    Path("c.json").write_text(json.dumps({"name": "C", "faction": "rohan", "members": [member]}))
    checked = json.loads(dagor("company", "check", "c.json", "--json", status=1).out)
    assert (checked["rating"], checked["problems"]) == (36, ["A: Might stops at 3."])


def test_a_career_carries_on_from_a_file(dagor):
    dagor("company", "new", "rivendell", "--example", "--name", "Exiles", "--out", "r.yaml")
    told = dagor("company", "career", "r.yaml", "--games", 1, "--seed", 1, "--out", "r.yaml").out
    assert "Against" in told
    assert read(Path("r.yaml").read_text(encoding="utf-8")).games == 1


def test_a_faction_alone_shows_its_lists(dagor):
    assert "17/30" in dagor("company", "new", "khand").out


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("new rohn --example", "Did you mean rohan"),
        ("new rohan --json", "Add --example"),
        ("check gone.yaml", "gone.yaml: No such file"),
        ("career rohan --games -1", "from 0 to 1,000"),
        ("career rohan --games 1000 --out gone/a.yaml", "a folder that exists"),
        ("new rohan --example --name Eo\x1bred", "control character"),
        ("print a.yaml --out a.yaml", "own file"),
    ],
)
def test_bad_input(dagor, command, cause):
    assert cause in dagor("company", *command.split(), status=2).err


def test_a_company_file_fights_a_faction(dagor):
    dagor(*["company", "new", "rivendell", "--example", "--out", "r.yaml"])
    played = dagor(
        *[
            "play",
            "pitched-battle",
            "--army",
            "r.yaml",
            "--army",
            "rivendell",
            "--seed",
            "1",
            "--json",
        ]
    )
    result = json.loads(played.out)
    assert 0 < result["model_turns"] <= 12 * result["turns"]


@pytest.mark.parametrize(
    ("given", "armies"),
    [("rohan isengard", []), ("rohan mordor", ["rohan", "mordor"]), ("army:rohan rhun", ["rohan"])],
)
def test_which_factions_mean_armies(given, armies):
    sides = with_companies(given.split(), book_of(), 0)
    assert [each for each in sides if isinstance(each, str)] == armies


def test_a_new_company_replaces_no_file(dagor):
    Path("veterans.yaml").write_text("name: The Grey Watch")
    refused = dagor("company", "new", "rohan", "--example", "--out", "veterans.yaml", status=2)
    assert "veterans.yaml exists" in refused.err
    assert Path("veterans.yaml").read_text() == "name: The Grey Watch"


def test_a_career_repeats_with_its_seed(dagor):
    command = ["company", "career", "durins-folk", "--games", "1", "--seed", "2", "--json"]
    first = dagor(*command).out
    assert (json.loads(first)["games"], dagor(*command).out) == (1, first)


@pytest.mark.sweep
@pytest.mark.parametrize("faction", FACTIONS)
def test_thirty_games(dagor, faction):
    command = f"company career {faction} --games 30 --seed 1 --out c.yaml --json"
    grown = json.loads(dagor(*command.split()).out)
    assert (grown.pop("games"), grown["problems"]) == (30, [])
    assert json.loads(dagor("company", "check", "c.yaml", "--json").out) == grown
