"""docs/limits.md, held to the code."""

import re
from importlib import import_module
from operator import attrgetter
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from dagor.content.schema import ScenarioSpec
from tests.web.test_routes import request

PAGE = Path(__file__).parents[2] / "docs" / "limits.md"
SHAPES = ScenarioSpec.model_json_schema()


def code(module, names):
    return [attrgetter(name)(import_module(f"dagor.{module}")) for name in names.split()]


def longest(shape, keys):
    """The one length that the schema allows each of some lists."""
    fields = (SHAPES["$defs"].get(shape) or SHAPES)["properties"]
    (most,) = {int(re.findall(r"maxItems': (\d+)", str(fields[key]))[-1]) for key in keys.split()}
    return [most]


def greatest(shape, key):
    field = SHAPES["$defs"][shape]["properties"][key]
    return [min(float(each) for each in re.findall(r"(?:maximum|le)': ([\d.]+)", str(field)))]


def each(*lists):
    (figure,) = {figure for figures in lists for figure in figures}
    return [figure]


def deepest_json(browser):
    def is_read(depth):
        return "JSON" not in browser.send("post", "/odds", "[" * depth + "1" + "]" * depth).text

    return [next(depth for depth in (199, 200, 201) if not is_read(depth + 1))]


@pytest.fixture
def limits(browser):
    """How each row begins, and its figures in order."""
    return {
        "Requests by a player": code("web.rates", "PLAYER.at_once PLAYER.a_second"),
        "Requests by all": code("web.rates", "STRANGERS.at_once STRANGERS.a_second"),
        "A request's address": code("web.protocol", "LARGEST_HEAD"),
        "Processor time": code("web.rates", "WORK.at_once WORK.a_second"),
        "Wrong passwords": code("web.accounts.throttle", "MINUTES GUESSES GUESSES_FROM GUESSES_AT"),
        "Asking for": code("web.accounts.throttle", "MINUTES LETTERS_TO LETTERS_FROM"),
        "A request with": code("web.settings", "LARGEST_BODY") + deepest_json(browser),
        "A list, company": code("content.files", "MOST_BYTES"),
        "Nesting": code("content.files", "MOST_DEPTH"),
        "Once YAML": code("content.files", "MOST_VALUES MOST_LETTERS"),
        "A number": code("content.files", "MOST_DIGITS"),
        "A name": code("content.vocabulary", "LONGEST_NAME LONGEST_TEXT"),
        "A battle's file": code("web.replays.pages", "LARGEST_FILE")
        + code("battles.recordings", "MOST_EVENTS _MOST_TURNS"),
        "A battle's or": code("battles.recordings", "MOST_BYTES"),
        "Models in": code("content.schema", "MOST_MODELS"),
        "A side of": greatest("BoardSpec", "size"),
        "Pieces": longest("BoardSpec", "terrain") + longest("PieceSpec", "polygon"),
        "Turns": greatest("VictorySpec", "turns"),
        "Steps": longest("", "deployment arrivals"),
        "Objectives": each(
            longest("", "objectives milestones markers parties rewards"),
            longest("VictorySpec", "contests"),
        ),
        "Special": longest("", "special_rules") + code("content.schema", "MOST_HOUSE_RULES"),
        "Rules or": each(longest("Ability", "rules"), longest("VictorySpec", "wins draws ends")),
        "Profiles": longest("", "profiles wargear abilities"),
        "Factions": longest("", "factions powers"),
        "Kinds": longest("", "terrain"),
        "Packs": code("web.packs.editions", "MOST_PACKS"),
        "An army": code("armies.army", "MOST_WARBANDS MOST_ROWS"),
        "A list to": code("armies.importing", "MOST_ROWS")
        + code("armies.importing.forms", "MOST_LINES MOST_CHARACTERS MOST_TYPED"),
        "A company's": code("companies.files", "MOST_MEMBERS"),
        "A warband": code("content.song.warbands", "MOST_MEMBERS"),
        "A fight": code("battles.odds.questions", "MOST_A_SIDE")
        + code("games.sbg.odds.duels", "_MOST_HEROES"),
        "A volley": code("battles.odds.questions", "MOST_SHOTS MOST_SHOOTERS MOST_OBSTACLES"),
        "Outcomes": code("games.sbg.odds.spread", "MOST_EFFORT"),
        "Games of": code("lab.briefs", "MOST_GAMES") + code("web.lab.keeping", "MOST_SHARED_GAMES"),
        "Studies on": code("web.lab.keeping", "MOST_UNDER_WAY MOST_SHARED_MINUTES"),
        "Companies in": code("web.leagues.running", "MOST_ENTRANTS"),
        "A world map": code("campaigns.world.world", "MOST_REGIONS MOST_FACTIONS"),
        "A world campaign": code("campaigns.world.state", "MOST_FACTIONS LONGEST_CAMPAIGN"),
        "A hex map": code("campaigns.palantir.grid", "MOST_ROWS MOST_COLUMNS"),
        "Armies,": each(
            code("web.armies.keeping", "MOST_ARMIES"),
            code("web.warbands.keeping", "MOST_WARBANDS"),
            code("web.companies.keeping", "MOST_COMPANIES"),
            code("web.leagues.running", "MOST_LEAGUES"),
        ),
        "Campaigns,": each(
            code("web.campaigns.founding", "MOST_CAMPAIGNS"),
            code("web.replays.importing", "MOST_IMPORTS"),
        ),
        "Scenarios in": code("web.editor.keeping", "MOST_DRAFTS"),
        "Studies |": code("web.lab.keeping", "MOST_KEPT"),
        "API tokens": code("web.accounts.keys", "MOST_TOKENS"),
        "A player's name": code("web.accounts.forms", "LONGEST_NAME LONGEST_PASSWORD"),
        "A game's chat": code("web.chat", "MOST_MESSAGES") + code("web.models", "LONGEST_MESSAGE"),
        "A battle in": code("web.companion.taps", "MOST_IN_A_BATTLE MOST_AT_ONCE"),
    }


def test_the_manual_states_each_limit_as_the_code_has_it(limits):
    stated = {}
    for row in re.findall(r"(?m)^\| (?!Of )(.*)", PAGE.read_text(encoding="utf-8")):
        name = next((name for name in limits if row.startswith(name)), row)
        figures = re.findall(r"\d+(?:\.\d+)?", row.replace(",", ""))
        stated[name] = [float(figure) for figure in figures]
    assert stated == limits


@pytest.mark.parametrize("path", ["/companies/new", "/warbands", "/editor", "/campaigns/a/tables"])
def test_a_page_that_takes_a_file_takes_one_as_large_as_is_stated(browser, path):
    def status(size):
        file = SimpleUploadedFile("a.yaml", b"#" * size)
        return request(browser, "post", path, {"file": file}).status_code

    assert status(1_000_000) != 413
    assert status(1_100_000) == 413
