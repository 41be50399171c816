"""Validate parsed YAML or TOML with pydantic, and word its faults for people."""

from collections.abc import Iterable
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from harness.common.errors import unknown
from harness.common.yamlfile import BadValue

Model = TypeVar("Model", bound=BaseModel)


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True, arbitrary_types_allowed=True)


class BadValues(Exception):
    def __init__(self, faults: Iterable[BadValue]) -> None:
        self.faults = list(faults)


def validated(model: type[Model], raw: Any, kind: str = "key") -> Model:
    """Raises `BadValues`. `kind` is what an unknown key is called."""
    try:
        return model.model_validate(raw)
    except ValidationError as error:
        faults: dict[tuple[str | int, ...], BadValue] = {}
        for detail in error.errors(include_url=False):
            fault = _fault(model, raw, dict(detail), kind)
            faults.setdefault(fault.path, fault)  # a union reports once per member
        raise BadValues(faults.values()) from None


def _fault(model: type[BaseModel], raw: Any, detail: dict[str, Any], kind: str) -> BadValue:
    location = detail["loc"]
    path = _written_part(raw, location)
    if detail["type"] == "extra_forbidden":
        return BadValue(unknown(kind, location[-1], _keys_at(model, location[:-1])), path)
    if detail["type"] == "missing" and isinstance(location[-1], str):
        return BadValue(f"the {kind} {location[-1]!r} is missing", (*path, location[-1]))
    cause = detail.get("ctx", {}).get("error")
    if isinstance(cause, ValueError):
        return BadValue(str(cause), (*path, *getattr(cause, "path", ())))
    name = next((key for key in reversed(path) if isinstance(key, str)), "this")
    if detail["type"] == "literal_error":
        return BadValue(unknown(name, detail["input"], detail["ctx"]["expected"].split("'")[1::2]), path)
    demand = "should be a mapping" if detail["type"] in ("model_type", "dict_type") else detail["msg"]
    demand = demand.removeprefix("Input ").split(", ")[0].replace("tuple", "list")
    return BadValue(f"{name}: {demand}, not {repr(detail['input'])[:60]}", path)


def _written_part(raw: Any, location: Iterable[Any]) -> tuple[str | int, ...]:
    path = []
    for key in location:
        if (isinstance(raw, dict) and key in raw) or (isinstance(raw, list) and key in range(len(raw))):
            path.append(key)
            raw = raw[key]
    return tuple(path)


def _keys_at(model: type[BaseModel], location: Iterable[str | int]) -> list[str]:
    for key in location:
        if isinstance(key, str) and key in model.model_fields:
            model = _model_within(model.model_fields[key].annotation) or model
    return [field.alias or name for name, field in model.model_fields.items()]


def _model_within(annotation: Any) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_model_within, getattr(annotation, "__args__", ()))), None)
