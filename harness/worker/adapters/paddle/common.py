"""What the bindings share: the names that a row may use, and the words of the dispatcher."""

import paddle
import paddle.nn.functional as F

from harness.worker.adapters.paddle import adapter
from harness.worker.conditions import always, has_dtype, takes_gradient, writes_into
from harness.worker.table import Table

table = Table(adapter, {"paddle": paddle, "F": F}, {"F": "paddle.nn.functional"})

adapter.unregistered = {
    **{f"there is no {dtype} kernel for": has_dtype(dtype) for dtype in adapter.dtypes},
    r"y must be scalar type, but received": writes_into,
    r"The kernel `\w+` is not registered": always,
    r"doesn't have any grad ?op": takes_gradient,
}
adapter.unknown_to_old_releases = [r"cumprod\(\): argument .* must be int, but got NoneType"]
