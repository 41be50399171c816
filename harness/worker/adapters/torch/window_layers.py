"""Convolution and pooling."""

from __future__ import annotations

from typing import Any

import torch.nn.functional as F

from harness.worker.adapter import Native
from harness.worker.adapters.torch import bind
from harness.worker.adapters.torch.common import table

_WIDE_PADDING = {"refuses_wide_padding": r"pad should be (at most|smaller than or equal to) half of"}

table(
    storages=["dense"],
    conv1d="F.conv1d(x, weight, bias, stride, padding, dilation, groups)",
    conv2d="F.conv2d(x, weight, bias, stride, padding, dilation, groups)",
    conv3d="F.conv3d(x, weight, bias, stride, padding, dilation, groups)",
    conv_transpose2d="F.conv_transpose2d(x, weight, bias, stride, padding, output_padding, groups, dilation)",
)
table(
    storages=["dense"],
    refusals=_WIDE_PADDING,
    max_pool2d="F.max_pool2d(x, kernel_size, stride, padding, dilation, ceil_mode)",
)
table(
    storages=["dense"],
    refusals={"refuses_empty": r"grad_output to have non-zero size"},
    adaptive_avg_pool2d="F.adaptive_avg_pool2d(x, per_axis(output_size, 2))",
)


@bind("avg_pool2d", "torch.nn.functional.avg_pool2d", storages=["dense"], refusals=_WIDE_PADDING)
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
