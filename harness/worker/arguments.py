"""Arguments of the normalisations and losses, as their bindings need them."""

from __future__ import annotations

from typing import Any, Sequence

from harness.protocol.calls import Call

Axis = Any  # a number or several


def axes_last(shape: Sequence[int], axis: Axis) -> tuple[list[int], list[int], list[int]]:
    """The order that moves these axes to the end, the order that undoes it, and their lengths."""
    every = list(range(len(shape)))
    moved = sorted([every[one] for one in ([axis] if isinstance(axis, int) else axis)])
    order = [one for one in every if one not in moved] + moved
    return order, [order.index(one) for one in every], [shape[one] for one in moved]


def rms_eps(eps: float | None, dtype: object) -> float:
    """By default the machine epsilon of float64 for that dtype, and of float32 for the others."""
    return (2.0**-52 if "float64" in str(dtype) else 2.0**-23) if eps is None else eps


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
