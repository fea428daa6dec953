"""A reply's shape as a strict JSON Schema: every field required and every object closed."""

from collections.abc import Collection
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema


class _Strict(GenerateJsonSchema):
    """Titles, defaults and docstrings are left out: they cost tokens and are not for the model."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        fields = super().model_schema(schema)["properties"]
        return {
            "type": "object",
            "properties": fields,
            "required": list(fields),
            "additionalProperties": False,
        }


def strict_schema(shape: type[BaseModel]) -> JsonSchemaValue:
    return shape.model_json_schema(schema_generator=_Strict)


def without(schema: Any, keywords: Collection[str]) -> Any:
    """For a provider that refuses some bounds. The reply is still validated against them."""
    if isinstance(schema, list):
        return [without(each, keywords) for each in schema]
    if not isinstance(schema, dict):
        return schema
    # A bound is a number, so a field that happens to be named `maximum` stays.
    return {
        key: without(value, keywords)
        for key, value in schema.items()
        if key not in keywords or isinstance(value, dict)
    }
