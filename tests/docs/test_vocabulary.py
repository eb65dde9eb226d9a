"""docs/content.md names the whole vocabulary or leads to it, and its example plays."""

import re
from pathlib import Path

import dagor
from dagor.content.schema import ScenarioSpec
from dagor.games.sbg.board import GROUNDS
from dagor.games.sbg.heroic_actions import BY_PHASE
from dagor.games.sbg.power_effects import POWER_TARGETS
from dagor.web.handbook.terms import terms

DOCS = Path(__file__).parents[2] / "docs"
MANUAL = "".join(
    (DOCS / page).read_text(encoding="utf-8")
    for page in ("content.md", "feats.md", "procedures.md")
)
PROSE = re.sub(r"```.*?```", "", MANUAL, flags=re.DOTALL)
EXPLAINED = {words.partition(":")[0] for words in re.findall(r"`([^`]+)`", PROSE)}


def words_of(schema):
    """Every key and every choice in a JSON schema. The terms are among the choices."""
    if isinstance(schema, dict):
        yield from schema.get("properties", [])
        yield from map(str, schema.get("enum", []))
        schema = [*schema.pop("properties", {}).values(), *schema.values()]
    for part in schema if isinstance(schema, list) else []:
        yield from words_of(part)


def test_every_key_and_term_is_explained():
    words = set(words_of(ScenarioSpec.model_json_schema()))
    assert {"clear_of_enemy", "flaming-arrows", "resist-dice", "thrown-rider", "aloft"} <= words
    heroic = [name for names in BY_PHASE.values() for name in names]
    traits = {trait for some in terms().traits.values() for trait in some}
    assert {*words, *GROUNDS, *POWER_TARGETS, *heroic} - EXPLAINED - traits == set()


def test_the_example_plays(tmp_path):
    file = tmp_path / "ford.yaml"
    file.write_text(re.search(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)[1], encoding="utf-8")
    reasons = {dagor.play(file, seed=seed).reason for seed in range(8)}
    assert any(reason in MANUAL for reason in reasons)
