"""Convolution and pooling."""

from __future__ import annotations

from typing import Any

from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.onnxruntime import bind
from harness.worker.adapters.onnxruntime.node import run_node
from harness.worker.conditions import of_rank
from harness.worker.windows import per_axis

_NO_DILATED_SAME = [r"Dilation not supported for AutoPadType"]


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


@bind(
    "conv_transpose2d",
    "ConvTranspose",
    refusals={"refuses_output_padding": r"output_padding \(\d+\) may be too large for stride"},
)
def conv_transpose2d(
    x: Native, weight: Native, bias: Native, stride: Any, padding: Any, output_padding: Any, groups: int, dilation: Any
) -> Native:
    return run_node(
        "ConvTranspose",
        x,
        weight,
        bias,
        strides=per_axis(stride, 2),
        pads=per_axis(padding, 2) * 2,
        output_padding=per_axis(output_padding, 2),
        dilations=per_axis(dilation, 2),
        group=groups,
    )


def _window(kernel_size: Any, stride: Any, padding: Any, ceil_mode: bool) -> dict[str, Any]:
    return {
        "kernel_shape": per_axis(kernel_size, 2),
        "strides": per_axis(kernel_size if stride is None else stride, 2),
        "pads": per_axis(padding, 2) * 2,
        "ceil_mode": int(ceil_mode),
        "opset": 22,  # the first to drop a window that starts in the padding at the end
    }


@bind("max_pool2d", "MaxPool")
def max_pool2d(x: Native, kernel_size: Any, stride: Any, padding: Any, dilation: Any, ceil_mode: bool) -> Native:
    return run_node("MaxPool", x, dilations=per_axis(dilation, 2), **_window(kernel_size, stride, padding, ceil_mode))


@bind("avg_pool2d", "AveragePool")
def avg_pool2d(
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
    window = _window(kernel_size, stride, padding, ceil_mode)
    return run_node("AveragePool", x, count_include_pad=int(count_include_pad), **window)


@bind("adaptive_avg_pool2d", "GlobalAveragePool", when=of_rank(4))
def adaptive_avg_pool2d(x: Native, output_size: Any) -> Native:
    if per_axis(output_size, 2) != [1, 1]:
        raise Unsupported("ONNX has no adaptive pooling but to an output_size of 1")
    return run_node("GlobalAveragePool", x)
