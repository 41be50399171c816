"""Convolution and pooling."""

from __future__ import annotations

from typing import Any

import paddle.nn.functional as F

from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.paddle import bind
from harness.worker.conditions import of_rank
from harness.worker.windows import data_format, per_axis, returns_indices

_SPATIAL = {1: "L", 2: "HW", 3: "DHW"}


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


_OUTPUT_PADDING = {
    "refuses_output_padding": r"Output_\w+ and padding.* are inconsistent|output_width.* are mismatching"
}


@bind("conv_transpose1d", "paddle.nn.functional.conv1d_transpose", when=of_rank(3), refusals=_OUTPUT_PADDING)
@bind("conv_transpose2d", "paddle.nn.functional.conv2d_transpose", when=of_rank(4), refusals=_OUTPUT_PADDING)
@bind("conv_transpose3d", "paddle.nn.functional.conv3d_transpose", when=of_rank(5), refusals=_OUTPUT_PADDING)
def conv_transpose(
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
    rank = x.ndim - 2
    return getattr(F, f"conv{rank}d_transpose")(
        x,
        weight,
        bias,
        stride=per_axis(stride, rank),
        padding=per_axis(padding, rank),
        output_padding=output_padding and per_axis(output_padding, rank),
        dilation=per_axis(dilation, rank),
        groups=groups,
        data_format=data_format(_SPATIAL[rank], channels_last),
    )


def _window(x: Native, kernel_size: Any, stride: Any, padding: Any, dilation: Any = 1) -> list[Any]:
    rank = x.ndim - 2
    if per_axis(dilation, rank) != [1] * rank:
        raise Unsupported(f"max_pool{rank}d takes no dilation")
    return [per_axis(kernel_size, rank), stride and per_axis(stride, rank), per_axis(padding, rank)]


@bind("max_pool2d", "paddle.nn.functional.max_pool2d", when=of_rank(4))
@bind("max_pool3d", "paddle.nn.functional.max_pool3d", when=of_rank(5))
def max_pool(
    x: Native, kernel_size: Any, stride: Any, padding: Any, dilation: Any, ceil_mode: bool, channels_last: bool
) -> Native:
    window, layout = (
        _window(x, kernel_size, stride, padding, dilation),
        data_format(_SPATIAL[x.ndim - 2], channels_last),
    )
    return getattr(F, f"max_pool{x.ndim - 2}d")(x, *window, ceil_mode=ceil_mode, data_format=layout)


@bind("max_pool1d", "paddle.nn.functional.max_pool1d", when=of_rank(3))
@bind("max_pool2d", "paddle.nn.functional.max_pool2d", when=returns_indices(4))
@bind("max_pool3d", "paddle.nn.functional.max_pool3d", when=returns_indices(5))
def max_pool_channels_first(
    x: Native, kernel_size: Any, stride: Any, padding: Any, dilation: Any, ceil_mode: bool, return_indices: bool
) -> Native:
    window = _window(x, kernel_size, stride, padding, dilation)
    return getattr(F, f"max_pool{x.ndim - 2}d")(x, *window, return_mask=return_indices, ceil_mode=ceil_mode)


@bind("avg_pool1d", "paddle.nn.functional.avg_pool1d", when=of_rank(3), only={"divisor_override": None})
def avg_pool1d(
    x: Native,
    kernel_size: Any,
    stride: Any,
    padding: Any,
    ceil_mode: bool,
    count_include_pad: bool,
    divisor_override: None,
) -> Native:
    return F.avg_pool1d(x, *_window(x, kernel_size, stride, padding), not count_include_pad, ceil_mode)


@bind("avg_pool2d", "paddle.nn.functional.avg_pool2d", when=of_rank(4))
@bind("avg_pool3d", "paddle.nn.functional.avg_pool3d", when=of_rank(5))
def avg_pool(
    x: Native,
    kernel_size: Any,
    stride: Any,
    padding: Any,
    ceil_mode: bool,
    count_include_pad: bool,
    divisor_override: int | None,
    channels_last: bool,
) -> Native:
    window, layout = _window(x, kernel_size, stride, padding), data_format(_SPATIAL[x.ndim - 2], channels_last)
    return getattr(F, f"avg_pool{x.ndim - 2}d")(x, *window, ceil_mode, not count_include_pad, divisor_override, layout)


@bind("adaptive_avg_pool2d", "paddle.nn.functional.adaptive_avg_pool2d", when=of_rank(4))
@bind("adaptive_avg_pool3d", "paddle.nn.functional.adaptive_avg_pool3d", when=of_rank(5))
def adaptive_avg_pool(x: Native, output_size: Any, channels_last: bool) -> Native:
    rank = x.ndim - 2
    layout = data_format(_SPATIAL[rank], channels_last)
    return getattr(F, f"adaptive_avg_pool{rank}d")(x, per_axis(output_size, rank), layout)


@bind("adaptive_avg_pool1d", "paddle.nn.functional.adaptive_avg_pool1d", when=of_rank(3))
def adaptive_avg_pool1d(x: Native, output_size: Any) -> Native:
    return F.adaptive_avg_pool1d(x, per_axis(output_size, 1))


@bind("adaptive_max_pool2d", "paddle.nn.functional.adaptive_max_pool2d", when=of_rank(4))
def adaptive_max_pool2d(x: Native, output_size: Any, return_indices: bool) -> Native:
    return F.adaptive_max_pool2d(x, per_axis(output_size, 2), return_indices)
