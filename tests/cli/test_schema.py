import json


def test_each_schema_is_printed(dagor):
    assert "sides" in json.loads(dagor("schema").out)["required"]
    assert "house_rules" in json.loads(dagor("schema", "pack").out)["properties"]
    assert "scenario and pack" in dagor("schema", "army", status=2).err
