"""The JSON Schema of scenario files and packs, for editors and other programs."""

from __future__ import annotations

from functools import cache
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from dagor.content.schema import GroupPack, ScenarioSpec
from dagor.content.vocabulary import Listed, OneOf, Schema

FILES: dict[str, type[Schema]] = {"scenario": ScenarioSpec, "pack": GroupPack}
# Pydantic leaves a bound under its own name when it follows a validator.
_BOUNDS = {"ge": "minimum", "le": "maximum", "gt": "exclusiveMinimum"}


class _Generator(GenerateJsonSchema):
    def generate_inner(self, schema: Any) -> JsonSchemaValue:
        return {_BOUNDS.get(k, k): v for k, v in _bounds_last(super().generate_inner(schema))}

    def function_before_schema(
        self, schema: core_schema.BeforeValidatorFunctionSchema
    ) -> JsonSchemaValue:
        plain = super().function_before_schema(schema)
        if schema["function"]["function"] is Listed.func:
            return {"anyOf": [plain, plain["items"]]}
        return plain

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        described, model = super().model_schema(schema), schema["cls"]
        if issubclass(model, OneOf):
            described["oneOf"] = [
                {"required": [key], "properties": {key: {"not": {"type": "null"}}}}
                for key in (model.model_fields[name].alias or name for name in model.kinds)
            ]
        return described

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def _bounds_last(schema: JsonSchemaValue) -> list[tuple[str, Any]]:
    """Since they narrow those that came before the validator."""
    return sorted(schema.items(), key=lambda item: item[0] in _BOUNDS)


@cache
def json_schema(kind: str) -> dict[str, Any]:
    """Of one of `FILES`, in its plain spelling."""
    described = FILES[kind].model_json_schema(schema_generator=_Generator)
    return {"$schema": _Generator.schema_dialect, **described, "title": f"A Dagor {kind}"}
