"""Names that players choose, in the log's sentences."""

import pytest

from dagor.games.sbg.text.grammar import does

MANY = """Orc Raiders; The Wardens of the Golden Wood; Drums in the Deep; Wood-elves; The Elves;
Hillmen of Rhudaur; Durin's Folk; The Fighting Uruk-hai; Haradrim; The Rohirrim; The Dúnedain;
Orc Raiders (evil); Scouts 2; Merry and Pippin; Men of the West"""
ONE = """Good; The Host of the Elves; The Muster of Edoras; Imladris; Legolas; Arthedain; Chaos;
The Fortress; Mount Gram; Faramir's Company; The Black Omen; Faramir, Captain of Rangers; (; 7"""


@pytest.mark.parametrize(("names", "verb"), [(MANY, "have"), (ONE, "has")])
def test_a_verb_agrees_with_the_chief_noun(names, verb):
    names = [name.strip() for name in names.split(";")]
    assert [does(name, "has Priority") for name in names] == [f"{n} {verb} Priority" for n in names]


def test_each_kind_of_verb_loses_its_ending():
    deeds = ["is Broken", "goes first", "chooses", "marches", "carries it", "places its army"]
    expected = ["are Broken", "go first", "choose", "march", "carry it", "place their army"]
    assert [does("Orcs", deed).removeprefix("Orcs ") for deed in deeds] == expected
