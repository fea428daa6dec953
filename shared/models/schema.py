"""A reply's shape as a strict JSON Schema: every field required and every object closed."""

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
