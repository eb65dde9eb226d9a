"""`dagor odds`."""

import json
from pathlib import Path

QUESTION = """\
kind: Fight
a: {models: [Warrior of Minas Tirith]}
b:
  models:
    - {fight: 3, strength: 3, defense: 4}
"""


def test_a_file_is_answered_for_people_and_for_scripts(dagor):
    Path("odds.yaml").write_text(QUESTION)
    answer = json.loads(dagor("odds", "odds.yaml", "--json").out)
    assert (answer["p_a_wins"], answer["wounds_by_a"]) == ("1/2", {"0": "5/6", "1": "1/6"})
    assert "50.0%  A wins the duel" in dagor("odds", "odds.yaml").out


def test_a_slip_is_told_with_its_line(dagor):
    Path("odds.yaml").write_text(QUESTION.replace("fight: 3", "fight: 30"))
    assert "odds.yaml, line 5 (b.models[1].fight)" in dagor("odds", "odds.yaml", status=2).err
