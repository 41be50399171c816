"""Questions about a call, by which a binding is chosen or an error is believed."""

from __future__ import annotations

from typing import Callable, Iterable

from harness.protocol.calls import NUMBER, Call, Shape
from harness.protocol.dtypes import FLOATS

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


def has_floating_input(call: Call) -> bool:
    return any(tensor and tensor.dtype in FLOATS for tensor in call.inputs.values())


def of_rank(rank: int) -> Condition:
    """For a kernel that serves several operators, and tells them apart by x's rank."""
    return lambda call: any(name == "x" and x and x.values.ndim == rank for name, x in call.inputs.items())


def target_has_shape_of_x(call: Call) -> bool:
    x, target = call.inputs["x"], call.inputs["target"]
    return bool(x and target and x.values.shape == target.values.shape)


def ignores_no_target(call: Call) -> bool:
    target = call.inputs["target"]
    return bool(target and not (target.values == call.attrs["ignore_index"]).any())


def has_matching_heads(call: Call) -> bool:
    """Whether attention's q, k and v have one rank, 4 at most, and no heads to broadcast."""
    q, k, v = _shapes(call, "qkv")
    grouped = call.attrs["enable_gqa"]
    least = 3 if grouped else 2
    return least <= len(q) == len(k) == len(v) <= 4 and k[-3:-2] == v[-3:-2] and (grouped or q[-3:-2] == k[-3:-2])


def has_heads_in_batches(call: Call) -> bool:
    """The same, and no batch to broadcast."""
    return has_matching_heads(call) and len({shape[:-3] for shape in _shapes(call, "qkv")}) == 1


def _shapes(call: Call, names: Iterable[str]) -> list[Shape]:
    return [tensor.values.shape for tensor in map(call.inputs.get, names) if tensor]
