"""The README and docs/: every link leads somewhere, and every example works."""

import re
import shlex
from collections import namedtuple
from pathlib import Path

import pytest
import yaml
from typer.main import get_command

from dagor.armies.files import read_army
from dagor.campaigns.palantir.hexmap import load_map
from dagor.campaigns.world.world import load_world
from dagor.cli.main import app
from dagor.content.library import library
from dagor.content.scenarios import load_scenario
from tests.cli.conftest import dagor  # noqa: F401 - a fixture
from tests.processes import ROOT

PAGES = {
    path: path.read_text(encoding="utf-8")
    for path in [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]
}
FENCED = re.compile(r"(?:`([\w.-]+)`:\n\n)?^```(\w*)\n(.*?)^```", re.DOTALL | re.MULTILINE)
Block = namedtuple("Block", "page file language text")
BLOCKS = [
    Block(path.name, *found) for path, text in PAGES.items() for found in FENCED.findall(text)
]

SLOW_PAGES = ("lab.md", "world-campaign.md", "world-maps.md", "palantir-campaign.md", "hex-maps.md")
SLOW_COMMANDS = ("campaign", "lab")
NEED_A_SERVER = {"serve", "recover", "backup", "restore", "--scheduler"}


def prose(path):
    return re.sub(r"^```.*?^```", "", PAGES[path], flags=re.DOTALL | re.MULTILINE)


def links(path):
    found = re.findall(r'\]\(([^)]+)\)|src="([^"]+)"', prose(path))
    return [link for link in map("".join, found) if not link.startswith("https://")]


def anchors(path):
    """As GitHub makes them."""
    headings = re.findall(r"^#+ (.*)", prose(path), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", words.lower()).replace(" ", "-") for words in headings}


def leads_somewhere(path, link):
    name, _, anchor = link.partition("#")
    target = (path.parent / name).resolve() if name else path
    return target.exists() and (not anchor or anchor in anchors(target))


def test_every_link_leads_somewhere():
    every = [(path, link) for path in PAGES for link in links(path)]
    assert len(every) > 200
    assert [(path.name, link) for path, link in every if not leads_somewhere(path, link)] == []


def test_the_index_has_every_page():
    index = ROOT / "docs" / "README.md"
    assert {path.name for path in ROOT.glob("docs/*.md")} - set(links(index)) == {index.name}


def test_every_page_that_the_source_names_exists():
    files = [*ROOT.glob("src/**/*.py"), *ROOT.glob("src/**/*.yaml"), *ROOT.glob("benchmarks/*.py")]
    text = "".join(path.read_text(encoding="utf-8") for path in files)
    assert [
        name for name in re.findall(r"docs/[\w-]+\.md", text) if not (ROOT / name).exists()
    ] == []


@pytest.fixture
def files(dagor):  # noqa: F811
    """An empty folder, but for the files that the manual gives."""
    given = {block.file: block.text for block in BLOCKS if block.file}
    pack = ROOT / "src/dagor/web/static/dagor/example-pack.yaml"
    given["league.yaml"] = pack.read_text(encoding="utf-8")
    given["my-other-scenario.yaml"] = given["my-scenario.yaml"].replace("count: 10", "count: 8")
    for name, text in given.items():
        Path(name).write_text(text, encoding="utf-8")
    return dagor


def examples(language, is_slow=lambda block: False):
    return [
        pytest.param(block, id=block.page, marks=[pytest.mark.sweep] if is_slow(block) else [])
        for block in BLOCKS
        if block.language == language
    ]


def as_a_pack(data):
    """Some examples are only a part of one: a list of abilities, or of an ability's rules."""
    if isinstance(data, dict):
        return data
    whole = {"id": "gift", "name": "Gift", "summary": "", "rules": data}
    return {"abilities": data if "id" in data[0] else [whole]}


@pytest.mark.parametrize("block", examples("yaml"))
def test_a_file_is_accepted(block, files):
    data, file = yaml.safe_load(block.text), Path("example.yaml")
    file.write_text(block.text, encoding="utf-8")
    keys = set(data) if isinstance(data, dict) else set()
    if "regions" in keys:
        assert load_world(file).name == data["name"]
    elif "rows" in keys:
        assert load_map(file).name == data["name"]
    elif "warbands" in keys:
        assert read_army(file, library()).name == data["name"]
    elif "members" in keys:
        command = ["company", "check"] if "faction" in keys else ["warband"]
        assert data["name"] in files(*command, file).out
    elif "kind" in keys:
        assert "%" in files("odds", file).out
    elif keys & {"sides", "parties"}:
        whole = yaml.safe_load(Path("my-scenario.yaml").read_bytes()) | data
        file.write_text(yaml.safe_dump(whole), encoding="utf-8")
        assert load_scenario(file).spec.name == whole["name"]
    else:
        file.write_text(yaml.safe_dump(as_a_pack(data)), encoding="utf-8")
        assert "passed its checks" in files("pack", "check", file).out


@pytest.mark.parametrize("block", examples("python", lambda block: block.page in SLOW_PAGES))
def test_a_program_runs(block, files):
    program = compile(block.text, block.page, "exec")
    if "urlopen" not in block.text:  # tests/web/test_live.py gives that one a server.
        exec(program, {})


def commands(block):
    """The arguments of each line that runs Dagor."""
    lines = re.findall(r"^(?:\w+=\S+ )*(?:dagor|python run\.py)\b(.*)", block.text, re.MULTILINE)
    given = [shlex.split(line, comments=True) for line in lines]
    served = [words if words and words[0][0] != "-" else ["serve", *words] for words in given]
    return [words for words in served if words[0] not in ("check", "sweep", "bench")]


def parse(words):
    command = get_command(app)
    while hasattr(command, "commands"):
        command, words = command.commands[words[0]], words[1:]
    command.make_context("dagor", list(words))


def shortened(words):
    """With as few games as the command takes."""
    least = {"simulate": "1", "career": "1", "study": "2", "compare": "2", "balance": "50"}
    fewer = [part for word in words[:2] if word in least for part in ("--games", least[word])]
    return [*words, *fewer]


SHELL = [block for block in BLOCKS if block.language in ("sh", "") and commands(block)]


@pytest.mark.parametrize("block", SHELL, ids=lambda block: block.page)
@pytest.mark.parametrize("slow", [False, pytest.param(True, marks=pytest.mark.sweep)])
def test_the_commands_run_in_order(block, slow, files):
    for words in commands(block):
        parse(words)
        is_slow = words[0] in SLOW_COMMANDS or block.page in SLOW_PAGES
        if not NEED_A_SERVER & set(words) and (slow or not is_slow):
            seeded = words[0] in ("play", "simulate") and "--seed" not in words
            assert files(*shortened(words), *(["--seed", "1"] if seeded else [])).out
