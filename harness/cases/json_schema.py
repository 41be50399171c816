"""A JSON Schema of case files for editors, generated from the models and the operators."""

from typing import Any

from harness.cases.attributes import attribute_model
from harness.cases.edges import families
from harness.cases.schema import CaseModel, TensorModel
from harness.ops import operators
from harness.ops.definition import Operator

Schema = dict[str, Any]


def json_schema() -> Schema:
    case, tensor = CaseModel.model_json_schema(), TensorModel.model_json_schema()
    definitions = case.pop("$defs") | tensor.pop("$defs") | {"TensorModel": tensor}
    definitions["Tensor"] = {"anyOf": [{"type": ["number", "string", "boolean", "array", "null"]}, _ref("TensorModel")]}
    keys = case["properties"]
    keys["id"] = {"type": ["string", "number"]}
    keys["op"] = {"type": "array", "items": {"enum": sorted(operators())}}
    keys["dtype"] = {"type": "array", "items": keys["dtype"]}
    keys["edges"]["items"] = {"enum": ["all", *sorted(families())]}
    keys["upstream"] |= _ref("Tensor")
    keys["inputs"]["additionalProperties"] = keys["directions"]["additionalProperties"] = _ref("Tensor")
    keys["matrix"] = {
        "description": "Dotted paths with lists of values, or named variants; the product expands.",
        "type": "object",
        "additionalProperties": {"type": ["array", "object"]},
    }
    del case["required"]  # the file's defaults may hold any of them
    case["allOf"] = [_for_operator(op) for _, op in sorted(operators().items())]
    cases = {"type": "array", "items": _ref("Case")}
    file = case | {"title": "opconform cases", "properties": keys | {"cases": cases, "anchors": {}}}
    dialect = "https://json-schema.org/draft/2020-12/schema"
    return {"$schema": dialect, **_as_written(file | {"$defs": definitions | {"Case": case}})}


def _ref(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


def _for_operator(op: Operator) -> Schema:
    attrs = attribute_model(op).model_json_schema()
    attrs.pop("required", None)
    inputs = {"propertyNames": {"enum": list(op.inputs)}}
    return {
        "if": {"properties": {"op": {"const": op.name}}, "required": ["op"]},
        "then": {"properties": {"inputs": inputs, "attrs": attrs}},
    }


def _as_written(schema: Any) -> Any:
    """Files may put one item for a list, and YAML parsers take numbers such as `nan` and `1e-5` for text."""
    if isinstance(schema, list):
        return [_as_written(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    loose = {key: _as_written(value) for key, value in schema.items() if key != "default"}
    if loose.get("type") == "number":
        return loose | {"type": ["number", "string"], "pattern": r"^[-+]?(\.?(nan|NaN|inf)|[\d.]+[eE][-+]?\d+)$"}
    if loose.get("type") == "array" and "items" in loose:
        return {"anyOf": [loose, loose["items"]], "description": loose.get("description", "")}
    return loose
