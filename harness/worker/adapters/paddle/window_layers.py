"""Convolution and pooling."""

from __future__ import annotations

from typing import Any

import paddle.nn.functional as F

from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.paddle import bind
from harness.worker.windows import data_format, per_axis


@bind("conv1d", "paddle.nn.functional.conv1d")
def conv1d(
    x: Native, weight: Native, bias: Native, stride: Any, padding: Any, dilation: Any, groups: int, channels_last: bool
) -> Native:
    stride, dilation = per_axis(stride, 1), per_axis(dilation, 1)
    padding = padding if isinstance(padding, str) else per_axis(padding, 1)
    return F.conv1d(x, weight, bias, stride, padding, dilation, groups, data_format("L", channels_last))


@bind("conv2d", "paddle.nn.functional.conv2d")
def conv2d(
    x: Native, weight: Native, bias: Native, stride: Any, padding: Any, dilation: Any, groups: int, channels_last: bool
) -> Native:
    stride, dilation = per_axis(stride, 2), per_axis(dilation, 2)
    padding = padding if isinstance(padding, str) else per_axis(padding, 2)
    return F.conv2d(x, weight, bias, stride, padding, dilation, groups, data_format("HW", channels_last))


@bind("conv3d", "paddle.nn.functional.conv3d")
def conv3d(
    x: Native, weight: Native, bias: Native, stride: Any, padding: Any, dilation: Any, groups: int, channels_last: bool
) -> Native:
    stride, dilation = per_axis(stride, 3), per_axis(dilation, 3)
    padding = padding if isinstance(padding, str) else per_axis(padding, 3)
    return F.conv3d(x, weight, bias, stride, padding, dilation, groups, data_format("DHW", channels_last))


@bind(
    "conv_transpose2d",
    "paddle.nn.functional.conv2d_transpose",
    refusals={"refuses_output_padding": r"Output_height and padding.* are inconsistent"},
)
def conv_transpose2d(
    x: Native,
    weight: Native,
    bias: Native,
    stride: Any,
    padding: Any,
    output_padding: Any,
    groups: int,
    dilation: Any,
    channels_last: bool,
) -> Native:
    return F.conv2d_transpose(
        x,
        weight,
        bias,
        stride=per_axis(stride, 2),
        padding=per_axis(padding, 2),
        output_padding=output_padding and per_axis(output_padding, 2),
        dilation=per_axis(dilation, 2),
        groups=groups,
        data_format=data_format("HW", channels_last),
    )


@bind("max_pool2d", "paddle.nn.functional.max_pool2d")
def max_pool2d(
    x: Native, kernel_size: Any, stride: Any, padding: Any, dilation: Any, ceil_mode: bool, channels_last: bool
) -> Native:
    if per_axis(dilation, 2) != [1, 1]:
        raise Unsupported("max_pool2d takes no dilation")
    window = per_axis(kernel_size, 2), stride and per_axis(stride, 2), per_axis(padding, 2)
    return F.max_pool2d(x, *window, ceil_mode=ceil_mode, data_format=data_format("HW", channels_last))


@bind("avg_pool2d", "paddle.nn.functional.avg_pool2d")
def avg_pool2d(
    x: Native,
    kernel_size: Any,
    stride: Any,
    padding: Any,
    ceil_mode: bool,
    count_include_pad: bool,
    divisor_override: int | None,
    channels_last: bool,
) -> Native:
    window = per_axis(kernel_size, 2), stride and per_axis(stride, 2), per_axis(padding, 2)
    return F.avg_pool2d(
        x, *window, ceil_mode, not count_include_pad, divisor_override, data_format("HW", channels_last)
    )


@bind("adaptive_avg_pool2d", "paddle.nn.functional.adaptive_avg_pool2d")
def adaptive_avg_pool2d(x: Native, output_size: Any, channels_last: bool) -> Native:
    return F.adaptive_avg_pool2d(x, per_axis(output_size, 2), data_format("HW", channels_last))
