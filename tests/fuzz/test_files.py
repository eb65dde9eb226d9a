"""Every kind of file that the commands read, damaged: it is refused in words, or it works."""

import json
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml
from hypothesis import strategies as st

from dagor.armies.exports import plain_text, tabletop_text
from dagor.armies.files import army_text
from dagor.armies.importing import import_text, read_text
from dagor.battles.match import arrange
from dagor.battles.odds.answers import odds
from dagor.campaigns.autoplay import seated, step
from dagor.campaigns.kinds import KINDS
from dagor.campaigns.palantir import drawing as hex_drawing
from dagor.campaigns.palantir.hexmap import load_map
from dagor.campaigns.palantir.map_files import map_text
from dagor.campaigns.world import drawing as world_drawing
from dagor.campaigns.world.starts import opening_marks, starts_of
from dagor.campaigns.world.world import load_world
from dagor.companies.book import book_of
from dagor.companies.files import company_text, read_company
from dagor.companies.roster import Roster
from dagor.companies.sides import with_companies
from dagor.content import files
from dagor.content.group_packs import checked
from dagor.content.library import PACKS, library
from dagor.content.pack_changes import changes_between
from dagor.content.song.warbands import problems_of, warband_given
from dagor.core.dice import SeededDice
from dagor.core.errors import BadInput
from tests.armies.importing.test_forms import BUILDER, FORMS, PARTICIPANTS
from tests.battles.odds.test_known_answers import CASES
from tests.content.test_group_packs import TEXT as PACK
from tests.support.damage import edited, mangled, survives

ROOT = Path(__file__).parents[2]
ARMIES = ROOT / "src/dagor/armies/example_armies"
TYPED = """Gondor - 500pts
Warband 1
Boromir w/ banner, horse & shield (leader) - 215
- WoMT x12: 4 with shield, 4 with spear & shield, 4 with bow
Warband 2: Witch-king of Angmar 3/14/2 on fell beast
War Mûmak of Harad with 12 Haradrim Warriors
3x Knights of Minas Tirith
  - shields
Total: 420
"""


def texts(folder, pattern):
    return [path.read_text(encoding="utf-8") for path in sorted(folder.glob(pattern))]


def in_manual(page, key):
    """The page's examples that have a key."""
    (text,) = texts(ROOT / "docs", page)
    blocks = [block.partition("```")[0] for block in text.split("```yaml\n")[1:]]
    found = [block for block in blocks if key in yaml.safe_load(block)]
    assert found, f"{page} has no example with `{key}`."
    return found


def play(scenario, decisions=150, **setting):
    match = arrange(scenario, "quick", 1, **setting)
    json.dumps(match.scenario.document(), allow_nan=False)
    game, bots = match.begin(0, listening=True)
    for _ in range(decisions):
        if game.decision is not None:
            side = game.decision.side
            game.act(side, bots[side].choose(game.view(side)))


def army_list(path):
    army = import_text(read_text(path), str(path), library()).army
    for text in (plain_text(army, library()), tabletop_text(army, library()), army_text(army)):
        text.encode()


def company(path):
    book = book_of(library())
    company_text(Roster(book, read_company(path, book))).encode()
    play("to-the-death", 20, armies=with_companies([str(path), "angmar"], book, 1))


def warband(path):
    problems_of(warband_given(path))
    play("song-of-blades", 10, armies=[path, "orc-raiders"])


def pack(path):
    changes_between(library(), library().with_pack(checked(files.read(path), library())))


def question(path):
    answer = odds(files.read(path))
    json.dumps(answer.document(), allow_nan=False)
    answer.report()


def first_orders(kind, path, *factions):
    campaign = KINDS.find(kind).campaign.usual(SeededDice(1), 1, list(factions), path)
    for _ in range(4):
        step(campaign, seated(campaign.state.seats, ["random"]), 1)


def world_map(path):
    world = load_world(path)
    starts_of(world, world.factions[:8])
    ElementTree.fromstring(world_drawing.draw(world, opening_marks(world, world.factions[:8])))
    first_orders("world", path)


def hex_map(path):
    hexmap = load_map(path)
    assert files.loaded(map_text(hexmap).encode(), "Its export").parse(type(hexmap)) == hexmap
    ElementTree.fromstring(hex_drawing.base_layer(hexmap))
    first_orders("palantir", path, "elves", "angmar")


def _warbands():
    shelf = files.read(PACKS / "song/book/warbands.yaml").data["warbands"]
    return [*map(json.dumps, shelf), *in_manual("song-of-blades.md", "members")]


def _packs():
    shipped = texts(PACKS, "armies/fangorn.yaml") + texts(PACKS, "core/terrain.yaml")
    return [PACK, PACK, *in_manual("packs.md", "house_rules"), *shipped]


def small_scenarios():
    small = [text for text in texts(PACKS, "*/scenarios/*.yaml") if len(text) < 6000]
    return small + texts(ROOT, "tests/battles/skirmish.yaml") + texts(PACKS, "song/games/*.yaml")


def _questions():
    return [json.dumps(each["question"]) for each in CASES.values()] + in_manual("odds.md", "kind")


# What uses the file, its samples, and how many examples a check tries.
# A sweep tries 100 times as many.
KINDS_OF_FILE = {
    "army list": (army_list, lambda: [*(t for t, _ in FORMS.values()), PARTICIPANTS, TYPED], 25),
    "typed list": (army_list, lambda: [TYPED], 10),
    "army file": (army_list, lambda: [BUILDER, *texts(ARMIES, "*.yaml")], 10),
    "company": (
        company,
        lambda: texts(ROOT, "tests/companies/saves/*") + in_manual("company-files.md", "members"),
        5,
    ),
    "warband": (warband, _warbands, 4),
    "pack": (pack, _packs, 5),
    "scenario": (play, small_scenarios, 5),
    "open scenario": (
        lambda path: play(path, armies=["rohan", "isengard"]),
        lambda: texts(PACKS, "*/open-scenarios/*.yaml"),
        3,
    ),
    "odds": (question, _questions, 15),
    "world map": (world_map, lambda: in_manual("world-maps.md", "regions"), 2),
    "hex map": (hex_map, lambda: in_manual("hex-maps.md", "rows"), 2),
    "Middle-earth": (world_map, lambda: texts(PACKS, "world/maps/*.yaml"), 0.5),
    "Eriador": (hex_map, lambda: texts(PACKS, "palantir/maps/*.yaml"), 0.5),
}


@pytest.mark.parametrize(
    ("kind", "examples"),
    [
        *((kind, count) for kind, (_, _, count) in KINDS_OF_FILE.items() if count >= 1),
        *(
            pytest.param(kind, int(100 * count), marks=pytest.mark.sweep)
            for kind, (_, _, count) in KINDS_OF_FILE.items()
        ),
    ],
)
def test_a_damaged_file_is_refused_in_words_or_works(kind, examples, tmp_path):
    use, samples, _ = KINDS_OF_FILE[kind]
    file, written = tmp_path / "given.yaml", samples()

    def attempt(content):
        file.write_bytes(content)
        try:
            use(file)
        except BadInput as refusal:
            assert 10 < len(str(refusal).encode()) < 5000  # noqa: PT017
            return False
        return True

    inputs = mangled([text.encode() for text in written])
    if not kind.endswith("list"):
        documents = [yaml.load(text, yaml.CSafeLoader) for text in written]
        inputs = st.one_of(inputs, *(edited(documents) for _ in range(4)))
    accepted = survives(attempt, inputs, examples, tmp_path)
    assert examples < 50 or set(accepted) == {True, False}
