"""Reading a call, for the rules that are given one: `when`, `accepts` and `nearest`."""

import numpy as np

from harness.ops.definition import Shapes
from harness.protocol.calls import Call


def values_of(call: Call, name: str) -> np.ndarray:
    tensor = call.inputs[name]
    assert tensor
    return tensor.values


def shapes_of(call: Call) -> Shapes:
    return Shapes(**{name: tensor and tensor.values.shape for name, tensor in call.inputs.items()}, **call.attrs)


def has_empty_input(call: Call) -> bool:
    return any(tensor and not tensor.values.size for tensor in call.inputs.values())
