"""Points, legality and the files that players write."""

import pytest

from dagor.battles.match import arrange
from dagor.content import files
from dagor.content.song.book import samples, traits
from dagor.content.song.scenarios import read_skirmish, shipped_skirmish
from dagor.content.song.warbands import Member, Warband, problems_of, ready_made
from dagor.core.errors import BadInput
from dagor.games.sobh.profile import points_for

CAMP = ["Black Númenórean", {"name": "Orc warrior", "count": 4}]


def band(*members, limit=300):
    return Warband(name="Band", limit=limit, members=list(members))


@pytest.mark.parametrize(
    ("quality", "combat", "extras", "points"),
    [(5, 2, 0, 10), (4, 3, 0, 23), (3, 3, 7, 44), (2, 2, 15, 63), (6, 0, -5, 1)],
)
def test_the_points_formula(quality, combat, extras, points):
    assert points_for(quality, combat, extras) == points


def test_the_sample_profiles_cost_what_is_printed():
    printed = {
        "Elf warrior": 38,
        "Elf archer": 63,
        "Dwarf warrior": 34,
        "Dwarf veteran": 40,
        "Ranger": 56,
        "Ranger captain": 66,
        "Orc warrior": 23,
        "Orc archer": 21,
        "Orc chief": 100,
        "Wildman": 24,
        "Wildman chieftain": 66,
        "Black Númenórean": 63,
    }
    assert {name: Member.model_validate(name).points for name in printed} == printed
    tower = shipped_skirmish("ambush-at-minas-ergal").spec.tower
    assert [each.points for each in (tower.skagger, tower.spider, tower.baashab)] == [23, 66, 166]


def test_every_trait_that_does_not_cost_three():
    costs = {trait.id: trait.cost for trait in traits().all() if trait.cost != 3}
    fifteen = ["entangle", "hero", "leader", "magic-user", "terror", "tough"]
    sizes = {"huge": 5, "gargantuan": 9, "mounted": 6}
    moves = {"long-move": 10, "short-move": -3, "slow": -5}
    bows = {"shooter-short": 2, "shooter-medium": 4, "shooter-long": 7}
    others = {"coward": -2, "evil": 0, "fear-of-sunlight": 0}
    assert costs == dict.fromkeys(fifteen, 15) | sizes | moves | bows | others


def test_the_personalities():
    marked = {trait.id for trait in traits().all() if trait.personality}
    assert marked == {"hero", "leader", "magic-user", "terror", "tough"}


def test_everything_ready_made_is_legal():
    assert [problems_of(each) for each in ready_made().all()] == [[]] * len(ready_made().all())
    assert all(problems_of(band(each.name, limit=600)) == [] for each in samples().all())


@pytest.mark.parametrize(
    ("members", "problem"),
    [
        ([], "no models"),
        ([{"name": "Orc warrior", "count": 14}], "costs 322 points"),
        (["Orc chief", "Wildman chieftain"], "a third: 100"),
        ([{"name": "Ranger", "traits": ["Coward", "Steadfast"]}], "both Coward and Steadfast"),
        ([{"name": "Ranger", "traits": ["Long Move", "Short Move"]}], "both Long Move and"),
        ([{"name": "X", "quality": 6, "combat": 0, "count": 21}] * 2, "42 models"),
        ([{"name": "X", "quality": 6, "combat": 0, "count": 9, "traits": "gargantuan"}], "large"),
    ],
)
def test_what_is_illegal(members, problem):
    (found,) = problems_of(band(*members))
    assert problem in found


@pytest.mark.parametrize(
    ("good", "evil", "problem"),
    [
        (band("Wildman"), band(*CAMP), "Elves, Dwarves and Rangers"),
        (band("Ranger"), band(*CAMP, "Ranger"), "Orcs, Wildmen and fell creatures"),
        (band("Ranger"), band(*CAMP, {"name": "Wildman", "traits": "Mounted"}), "Mounted"),
        (band("Ranger"), band(CAMP[1]), "exactly one Black"),
        (band("Ranger"), band(*CAMP, CAMP[0]), "exactly one Black"),
        (band("Ranger"), band(CAMP[1], {"name": CAMP[0], "traits": []}), "Magic-User"),
        (band("Ranger"), band(CAMP[0], "Orc chief", *["Wildman"] * 3), "4 models"),
        (band("Ranger", limit=100), band(*CAMP, *["Wildman"] * 2), "203 points, and may spend 200"),
    ],
)
def test_the_forces_at_minas_ergal(good, evil, problem):
    ambush = shipped_skirmish("ambush-at-minas-ergal")
    ambush.between([band("Ranger outrider", limit=100), band(*CAMP, "Wildman")])
    with pytest.raises(BadInput, match=problem):
        ambush.between([good, evil])


def test_a_file_reads_as_people_type_it():
    typed = """\ufeffName: Rohirrim\r
Members:\r
  - {Name: Rider, Count: 2, Quality: 4+, Combat: "3", Traits: [mounted, LONG MOVE, Heavy Armor]}\r
  - elf archer\r
"""
    warband = files.loaded(typed.encode(), "band.yaml").parse(Warband)
    assert (warband.models, warband.points) == (3, 2 * 51 + 63)


def test_a_misspelt_trait_names_its_line_and_the_nearest():
    typed = b"name: A\nmembers:\n  - {name: B, quality: 4, combat: 2, traits: [Forrester]}\n"
    with pytest.raises(BadInput, match=r"band.yaml, line 3.*Did you mean forester"):
        files.loaded(typed, "band.yaml").parse(Warband)


def test_a_scenario_survives_as_a_document_and_needs_room_to_deploy():
    document = shipped_skirmish("song-of-blades").document()
    assert read_skirmish(files.Source("saved", document)).document() == document
    document["board"]["terrain"] = [{"kind": "boulder", "rect": [0, 0, 36, 6]}]
    with pytest.raises(BadInput, match="no room to deploy"):
        read_skirmish(files.Source("saved", document))


def test_unequal_warbands_are_remarked_on(caplog):
    few = Warband(name="Stragglers", members=["Ranger"])
    arrange("song-of-blades", "quick", 1, armies=["wood-elves", "orc-raiders"])
    assert caplog.messages == []
    arrange("song-of-blades", "quick", 1, armies=[few, "orc-raiders"])
    assert f"unequal. Stragglers have {few.points} points, and Orc Raiders" in caplog.text
