"""The editor's forms: the published JSON Schema, with the words of labels.yaml.

A form is a list of fields, each with a `shape`, whose `kind` is `form`, `list`, `tuple`, `map`,
`either`, `choice`, `text`, `number` or `flag`. The page draws any part of a scenario from these.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from math import isfinite
from pathlib import Path
from typing import Any

from dagor.content import files
from dagor.content.files import Place, Source
from dagor.content.folding import ABOUT_A_MODEL
from dagor.content.json_schema import json_schema
from dagor.content.vocabulary import LONGEST_NAME
from dagor.core.errors import BadInput
from dagor.web.handbook.terms import terms

Json = dict[str, Any]
WHOLE = "ScenarioSpec"
_LARGEST_NUMBER = 1e15


@cache
def labels() -> Json:
    found: Json = files.read(Path(__file__).with_name("labels.yaml")).data
    return found


def option(value: object, label: str = "", heading: str = "", needs: str = "") -> Json:
    plain = str(value).replace("-", " ").replace("_", " ")
    words = label or plain
    extras = {"heading": heading, "needs": needs}
    return {"value": value, "label": words[:1].upper() + words[1:]} | {
        key: each for key, each in extras.items() if each
    }


@cache
def forms() -> dict[str, Json]:
    schema = json_schema("scenario")
    return {name: _form(name, each) for name, each in {**schema["$defs"], WHOLE: schema}.items()}


def _form(name: str, schema: Json) -> Json:
    """Its fields are in the order of its labels, and then of the schema."""
    own, properties = labels().get(name, {}), schema["properties"]
    fields = []
    for key in dict.fromkeys([*own, *properties]):
        told = _told(labels()["any"].get(key)) | _told(own.get(key))
        if name == "When" and key in (each.strip("_") for each in ABOUT_A_MODEL):
            told["needs"] = "model"
        field = {"key": key, "label": option(key)["label"], "shape": _shape(properties[key], told)}
        field |= {mark: each for mark, each in told.items() if mark not in ("from", "parts")}
        if key in schema.get("required", []):
            field["required"] = True
        if properties[key].get("default") not in (None, [], {}):
            field["default"] = properties[key]["default"]
        fields.append(field)
    kinds = {each["required"][0] for each in schema.get("oneOf", [])}
    return {"fields": fields, "kinds": [each["key"] for each in fields if each["key"] in kinds]}


def _told(entry: str | Json | None) -> Json:
    return {"label": entry} if isinstance(entry, str) else dict(entry or {})


def _shape(schema: Json, told: Json) -> Json:
    if "$ref" in schema:
        return {"kind": "form", "form": schema["$ref"].rpartition("/")[2]}
    if "anyOf" in schema:
        first, *others = [each for each in schema["anyOf"] if each.get("type") != "null"]
        if others in ([], [first.get("items")]):
            return _shape(first, told)
        return {"kind": "either", "shapes": [_shape(each, told) for each in (first, *others)]}
    if "prefixItems" in schema:
        parts = [_shape(each, {}) for each in schema["prefixItems"]]
        return {"kind": "tuple", "parts": parts, "labels": told["parts"]}
    if schema["type"] == "array":
        bounds = {"least": schema.get("minItems", 0), "most": schema.get("maxItems")}
        return {"kind": "list", "of": _shape(schema["items"], told), **bounds}
    if schema["type"] == "object":
        keys = _shape({"type": "string", **schema.get("propertyNames", {})}, told)
        return {"kind": "map", "keys": keys, "of": _shape(schema["additionalProperties"], {})}
    return _plain_shape(schema, told)


def _plain_shape(schema: Json, told: Json) -> Json:
    if "enum" in schema or "const" in schema:
        values = schema.get("enum") or [schema["const"]]
        return {"kind": "choice", "options": _options(values, told.get("from", ""))}
    if schema["type"] == "string" and "from" in told:
        return {"kind": "choice", "from": told["from"]}
    if schema["type"] == "string":
        most = schema.get("maxLength", LONGEST_NAME)
        return {"kind": "text", "most": most, "long": most > LONGEST_NAME}
    if schema["type"] == "boolean":
        return {"kind": "flag"}
    least, whole = schema.get("minimum"), schema["type"] == "integer"
    return {"kind": "number", "least": least, "most": schema.get("maximum"), "whole": whole}


def _options(values: list[Any], glossary: str) -> list[Json]:
    """In the order of their glossary, if they have one."""
    if glossary == "traits":
        groups = terms().traits.items()
        return [option(k, words, heading) for heading, some in groups for k, words in some.items()]
    known = {
        "characteristics": terms().characteristics,
        "rolls": terms().rolls,
        "states": terms().states,
        "statuses": labels()["statuses"],
    }.get(glossary, {})
    return [option(value, known.get(value, "")) for value in dict.fromkeys([*known, *values])]


def require_form(document: object) -> None:
    """Refuse what the forms could not show. Anything else may be a draft, whatever its faults."""
    for _ in parts_of(document):
        pass
    assert isinstance(document, dict)
    if "sides" not in document or "board" not in document:
        raise BadInput("A scenario needs its `sides` and its `board`.")


def parts_of(document: object) -> Iterator[tuple[Place, str, Json]]:
    """The place, the form's name and the content of every part that has a form, outermost first."""
    return _parts(document, {"kind": "form", "form": WHOLE}, ())


@cache
def _shapes_in(form: str) -> dict[str, Json]:
    return {field["key"]: field["shape"] for field in forms()[form]["fields"]}


def _parts(value: Any, shape: Json, place: Place) -> Iterator[tuple[Place, str, Json]]:
    kind, inner = shape["kind"], []
    if kind == "either":
        fits = (s for s in shape["shapes"] if (s["kind"] == "form") == isinstance(value, dict))
        yield from _parts(value, next(fits, shape["shapes"][0]), place)
    elif kind == "form" and isinstance(value, dict):
        yield place, shape["form"], value
        shapes = _shapes_in(shape["form"])
        for key in value.keys() - shapes:
            raise _unfit((*place, key), "no such key belongs here.")
        inner = [(key, each, shapes[key]) for key, each in value.items()]
    elif kind == "map" and isinstance(value, dict) and all(isinstance(k, str) for k in value):
        inner = [(key, each, shape["of"]) for key, each in value.items()]
    elif kind == "tuple" and isinstance(value, list) and len(value) == len(shape["parts"]):
        inner = [(at, each, shape["parts"][at]) for at, each in enumerate(value)]
    elif kind == "list" and isinstance(value, list):
        if len(value) > (shape["most"] or len(value)):
            raise _unfit(place, f"it has {len(value)} entries, and the limit is {shape['most']}.")
        inner = [(at, each, shape["of"]) for at, each in enumerate(value)]
    elif kind in ("form", "map", "tuple", "list") or not _is_plain(value):
        raise _unfit(place, f"this is not of the kind that belongs here, which is a {kind}.")
    for key, each, its_shape in inner:
        yield from _parts(each, its_shape, (*place, key))


def _is_plain(value: object) -> bool:
    if isinstance(value, int | float):
        return abs(value) < _LARGEST_NUMBER and isfinite(value)
    return value is None or isinstance(value, str)


def _unfit(place: Place, cause: str) -> BadInput:
    return BadInput(Source("The scenario", None).describe(place, cause))
