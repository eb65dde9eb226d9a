"""The published schemas, as a validator that is not pydantic reads them."""

import jsonschema_rs
import pytest

from dagor.content import files
from dagor.content.json_schema import json_schema
from dagor.content.library import PACKS
from dagor.content.scenarios import scenario_from_document
from dagor.core.errors import BadInput
from tests.content.test_group_packs import EXAMPLE
from tests.lab.staging import brawl

SCENARIO = jsonschema_rs.validator_for(json_schema("scenario"))


def faults(validator, document):
    return [(each.instance_path, each.message[:200]) for each in validator.iter_errors(document)]


def test_every_shipped_scenario_fits_as_it_is_written():
    paths = sorted(PACKS.glob("*/scenarios/*.yaml"))
    assert len(paths) >= 26
    assert [(p.name, f) for p in paths for f in faults(SCENARIO, files.read(p).data)] == []


def test_both_are_valid_schemas_and_the_example_pack_fits():
    for kind in ("scenario", "pack"):
        jsonschema_rs.meta.validate(json_schema(kind))
    assert faults(jsonschema_rs.validator_for(json_schema("pack")), files.read(EXAMPLE).data) == []


@pytest.mark.parametrize(
    "change",
    [
        {"colour": "red"},
        {"board": {"size": [5, 24]}},
        {"board": {"size": [24, 121]}},
        {"victory": {"turns": 0}},
        {"rules": [{"effect": {}}]},
        {"rules": [{"effect": {"add": "fight", "grant": "terror"}}]},
        {"rules": [{"effect": {"grant": "wings"}}]},
        {"board": {"size": [24, 24], "terrain": [{"kind": "tree", "circle": [1, 1, 0]}]}},
    ],
)
def test_it_refuses_what_dagor_refuses(change):
    assert SCENARIO.is_valid(brawl(1, 1))
    assert not SCENARIO.is_valid(brawl(1, 1, **change))
    with pytest.raises(BadInput):
        scenario_from_document(brawl(1, 1, **change))


def test_spare_models_are_limited_too():
    document = brawl(1, 1)
    document["sides"][0]["force"] += [{"profile": "orc-warrior", "count": 301, "spare": True}] * 2
    with pytest.raises(BadInput, match="602 spare models"):
        scenario_from_document(document)
