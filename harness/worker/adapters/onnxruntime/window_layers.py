"""Convolution and pooling."""

from __future__ import annotations

from typing import Any

import numpy as np

from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.onnxruntime import bind
from harness.worker.adapters.onnxruntime.node import run_node
from harness.worker.conditions import of_rank
from harness.worker.windows import per_axis, to_one_element

_NO_DILATED_SAME = [r"Dilation not supported for AutoPadType"]
_OUTPUT_PADDING = {"refuses_output_padding": r"output_padding \(\d+\) may be too large for stride"}


@bind("conv1d", "Conv", when=of_rank(3), missing=_NO_DILATED_SAME)
@bind("conv2d", "Conv", when=of_rank(4), missing=_NO_DILATED_SAME)
@bind("conv3d", "Conv", when=of_rank(5), missing=_NO_DILATED_SAME)
def convolution(
    x: Native, weight: Native, bias: Native, stride: Any, padding: Any, dilation: Any, groups: int
) -> Native:
    rank = x.ndim - 2
    window: dict[str, Any] = {"strides": per_axis(stride, rank), "dilations": per_axis(dilation, rank)}
    if isinstance(padding, str):
        window["auto_pad"] = "SAME_UPPER" if padding == "same" else "VALID"
    else:
        window["pads"] = per_axis(padding, rank) * 2
    return run_node("Conv", x, weight, bias, group=groups, **window)


@bind("conv_transpose1d", "ConvTranspose", when=of_rank(3), refusals=_OUTPUT_PADDING)
@bind("conv_transpose2d", "ConvTranspose", when=of_rank(4), refusals=_OUTPUT_PADDING)
@bind("conv_transpose3d", "ConvTranspose", when=of_rank(5), refusals=_OUTPUT_PADDING)
def conv_transpose(
    x: Native, weight: Native, bias: Native, stride: Any, padding: Any, output_padding: Any, groups: int, dilation: Any
) -> Native:
    rank = x.ndim - 2
    return run_node(
        "ConvTranspose",
        x,
        weight,
        bias,
        strides=per_axis(stride, rank),
        pads=per_axis(padding, rank) * 2,
        output_padding=per_axis(output_padding, rank),
        dilations=per_axis(dilation, rank),
        group=groups,
    )


def _window(rank: int, kernel_size: Any, stride: Any, padding: Any, ceil_mode: bool) -> dict[str, Any]:
    return {
        "kernel_shape": per_axis(kernel_size, rank),
        "strides": per_axis(kernel_size if stride is None else stride, rank),
        "pads": per_axis(padding, rank) * 2,
        "ceil_mode": int(ceil_mode),
        "opset": 22,  # the first to drop a window that starts in the padding at the end
    }


@bind("max_pool1d", "MaxPool", when=of_rank(3))
@bind("max_pool2d", "MaxPool", when=of_rank(4))
@bind("max_pool3d", "MaxPool", when=of_rank(5))
def max_pool(
    x: Native, kernel_size: Any, stride: Any, padding: Any, dilation: Any, ceil_mode: bool, return_indices: bool
) -> Native:
    rank = x.ndim - 2
    window = {"dilations": per_axis(dilation, rank), **_window(rank, kernel_size, stride, padding, ceil_mode)}
    if not return_indices:
        return run_node("MaxPool", x, **window)
    y, positions = run_node("MaxPool", x, outputs=2, **window)
    planes = np.arange(x.shape[0] * x.shape[1]).reshape(x.shape[:2] + (1,) * rank)
    return y, positions - planes * int(np.prod(x.shape[2:]))  # its indices run through all of x


@bind("avg_pool1d", "AveragePool", when=of_rank(3))
@bind("avg_pool2d", "AveragePool", when=of_rank(4))
@bind("avg_pool3d", "AveragePool", when=of_rank(5))
def avg_pool(
    x: Native,
    kernel_size: Any,
    stride: Any,
    padding: Any,
    ceil_mode: bool,
    count_include_pad: bool,
    divisor_override: int | None,
) -> Native:
    if divisor_override is not None:
        raise Unsupported("AveragePool takes no divisor_override")
    window = _window(x.ndim - 2, kernel_size, stride, padding, ceil_mode)
    return run_node("AveragePool", x, count_include_pad=int(count_include_pad), **window)


@bind("adaptive_avg_pool1d", "GlobalAveragePool", when=to_one_element(3))
@bind("adaptive_avg_pool2d", "GlobalAveragePool", when=to_one_element(4))
@bind("adaptive_avg_pool3d", "GlobalAveragePool", when=to_one_element(5))
def global_avg_pool(x: Native, output_size: Any) -> Native:
    return run_node("GlobalAveragePool", x)


@bind("adaptive_max_pool2d", "GlobalMaxPool", when=to_one_element(4))
def global_max_pool(x: Native, output_size: Any) -> Native:
    return run_node("GlobalMaxPool", x)
