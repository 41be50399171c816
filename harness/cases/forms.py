"""The forms of call: a Python number, one tensor twice, and a result that is written into a tensor."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from harness.cases.schema import CaseModel
from harness.cases.tensors import TensorSpec
from harness.common.errors import unknown
from harness.common.yamlfile import BadValue
from harness.ops.definition import Operator, Shape

NEW = "new"  # for `into`: a buffer that is no input


def twin_name(raw: Any) -> str | None:
    """The input that a written tensor says it is."""
    return str(raw["same_as"]) if isinstance(raw, dict) and raw.get("same_as") is not None else None


def is_number(raw: Any) -> bool:
    return isinstance(raw, dict) and raw.get("scalar") is not None


def twin(op: Operator, name: str, raw: dict[str, Any], inputs: Mapping[str, TensorSpec]) -> TensorSpec:
    """`inputs` are those that have values of their own."""
    other = str(raw["same_as"])
    tensors = [key for key in op.data if inputs.get(key) and inputs[key].is_own_tensor]
    if name not in op.data:
        raise BadValue(f"{name} cannot be another input: only {', '.join(op.data)} can", ["same_as"])
    if other not in tensors:
        raise BadValue(unknown("tensor", other, tensors), ["same_as"])
    if more := sorted(key for key, value in raw.items() if key != "same_as" and value is not None):
        raise BadValue(f"{name} is {other} itself, so it has no {more[0]} of its own", [more[0]])
    return replace(inputs[other], model=inputs[other].model.model_copy(update={"same_as": other}))


def check_into(
    op: Operator, model: CaseModel, inputs: Mapping[str, TensorSpec], shapes: Mapping[str, Shape] | None, dtype: str
) -> None:
    """`dtype` is y's."""
    if shapes is None:
        raise BadValue("invalid input has no result to write into a tensor")
    if len(shapes) > 1 or op.state or any(spec.model.storage != "dense" for spec in inputs.values()):
        raise BadValue("into is for a call with dense inputs, one output and no state")
    if model.forward_mode or model.grad or ("order" in model.model_fields_set and model.order):
        raise BadValue("a result that is written into a tensor has no derivatives: leave order and grad out")
    if model.into == NEW:
        return
    tensors = [name for name in op.data if name in inputs and inputs[name].is_own_tensor]
    if model.into not in tensors:
        raise BadValue(unknown("tensor", model.into, [*tensors, NEW]))
    spec = inputs[model.into]
    if (spec.shape, spec.dtype) != (shapes["y"], dtype):
        raise BadValue(
            f"the result is {dtype} {list(shapes['y'])}, but {model.into} is {spec.dtype} {list(spec.shape)}"
        )
    if spec.model.layout == "expanded":
        raise BadValue(f"the elements of {model.into} share their memory, so it cannot hold a result")
