"""Questions about a call, by which a binding is chosen or an error is believed."""

from __future__ import annotations

from typing import Callable

from harness.protocol.calls import NUMBER, Call

Condition = Callable[[Call], bool]


def always(call: Call) -> bool:
    return True


def has_sparse_input(call: Call) -> bool:
    return any(tensor and tensor.storage != "dense" for tensor in call.inputs.values())


def has_number(call: Call) -> bool:
    return any(tensor and tensor.layout == NUMBER for tensor in call.inputs.values())


def writes_into(call: Call) -> bool:
    return bool(call.into)


def takes_tangents(call: Call) -> bool:
    return bool(call.tangents)


def takes_gradient(call: Call) -> bool:
    return bool(call.wrt)


def has_dtype(dtype: str) -> Condition:
    return lambda call: any(tensor and tensor.dtype == dtype for tensor in call.inputs.values())


def is_not_all_float32(call: Call) -> bool:
    return any(tensor and tensor.dtype != "float32" for tensor in call.inputs.values())


def of_rank(rank: int) -> Condition:
    """For a kernel that serves several operators, and tells them apart by x's rank."""
    return lambda call: any(name == "x" and x and x.values.ndim == rank for name, x in call.inputs.items())


def target_has_shape_of_x(call: Call) -> bool:
    x, target = call.inputs["x"], call.inputs["target"]
    return bool(x and target and x.values.shape == target.values.shape)


def ignores_no_target(call: Call) -> bool:
    target = call.inputs["target"]
    return bool(target and not (target.values == call.attrs["ignore_index"]).any())


def has_heads_in_batches(call: Call) -> bool:
    """Whether q, k and v have rank 4 and one batch size, and no heads to broadcast."""
    shapes = [tensor.values.shape for name, tensor in call.inputs.items() if tensor and name != "mask"]
    leading = {shape[: 1 if call.attrs["enable_gqa"] else 2] for shape in shapes}
    return all(len(shape) == 4 for shape in shapes) and len(leading) == 1 and shapes[1][1] == shapes[2][1]
