"""What the bindings share: the names that a row may use, and the words of the dispatcher."""

import mxnet as mx

from harness.worker.adapters.mxnet import adapter
from harness.worker.conditions import is_not_all_float32, takes_gradient
from harness.worker.table import Table
from harness.worker.windows import per_axis

table = Table(adapter, {"mx": mx, "per_axis": per_axis}, {"mx.nd": "mxnet.ndarray", "mx": "mxnet"})

adapter.unregistered = {
    r"[Oo]perator \w+ is non-differentiable because it didn't register FGradient": takes_gradient,
    r"This operation only supports? (floating point|32-bit and 64-bit)": is_not_all_float32,
    r"[Oo]perator \w+ is not implemented for (GPU|gpu)": lambda call: "cuda" in adapter.options,
}
adapter.unknown_to_old_releases = [
    r"Cannot find argument '\w+'",
    r"Invalid Input: '\w+', valid values are",
    r"Unsupported data type",
]
