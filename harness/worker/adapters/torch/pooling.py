from __future__ import annotations

from typing import Any

import torch.nn.functional as F

from harness.worker.adapter import Native
from harness.worker.adapters.torch import bind
from harness.worker.windows import per_axis


@bind("max_pool2d", "torch.nn.functional.max_pool2d", storages=["dense"])
def max_pool2d(x: Native, kernel_size: Any, stride: Any, padding: Any, dilation: Any, ceil_mode: bool) -> Native:
    return F.max_pool2d(x, kernel_size, stride, padding, dilation, ceil_mode)


@bind("avg_pool2d", "torch.nn.functional.avg_pool2d", storages=["dense"])
def avg_pool2d(
    x: Native,
    kernel_size: Any,
    stride: Any,
    padding: Any,
    ceil_mode: bool,
    count_include_pad: bool,
    divisor_override: int | None,
) -> Native:
    stride = kernel_size if stride is None else stride
    return F.avg_pool2d(x, kernel_size, stride, padding, ceil_mode, count_include_pad, divisor_override)


@bind("adaptive_avg_pool2d", "torch.nn.functional.adaptive_avg_pool2d", storages=["dense"])
def adaptive_avg_pool2d(x: Native, output_size: Any) -> Native:
    return F.adaptive_avg_pool2d(x, per_axis(output_size, 2))
