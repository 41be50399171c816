"""What the bindings share: the names that a row may use, and the words of the dispatcher."""

from __future__ import annotations

import mxnet as mx

from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.mxnet import BFLOAT16, adapter
from harness.worker.conditions import has_dtype, is_not_all_float32, takes_gradient
from harness.worker.table import Table
from harness.worker.windows import per_axis

table = Table(adapter, {"mx": mx, "per_axis": per_axis}, {"mx.nd": "mxnet.ndarray", "mx": "mxnet"})

adapter.unregistered = {
    r"[Oo]perator \w+ is non-differentiable because it didn't register FGradient": takes_gradient,
    r"This operation only supports? (floating point|32-bit and 64-bit)": is_not_all_float32,
    r"Unknown type enum 12": has_dtype("bfloat16"),
    r"Unknown type enum 7|Operator \w+ does not support boolean type": has_dtype("bool"),
    r"could not create a primitive descriptor": has_dtype("bfloat16"),  # oneDNN, without AVX-512
    r"[Oo]perator \w+ is not implemented for (GPU|gpu)": lambda call: "cuda" in adapter.options,
}
adapter.unknown_to_old_releases = [
    r"Cannot find argument '\w+'",
    r"Invalid Input: '\w+', valid values are",
    r"Unsupported data type",
]


def transposed(x: Native, order: list[int]) -> Native:
    """The kernel overruns its buffer in bfloat16, which would be blamed on the operator that the binding is for."""
    if x.dtype != BFLOAT16:
        return x.transpose(order)
    if order != sorted(order):
        raise Unsupported("the kernel needs a transposition, which corrupts memory in bfloat16")
    return x
