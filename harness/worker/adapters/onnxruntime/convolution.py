from __future__ import annotations

from typing import Any

from harness.worker.adapter import Native
from harness.worker.adapters.onnxruntime import adapter, bind
from harness.worker.adapters.onnxruntime.node import run_node
from harness.worker.windows import of_rank, per_axis

adapter.missing_kernel += (r"Dilation not supported for AutoPadType",)


@bind("conv1d", "Conv", when=of_rank(3))
@bind("conv2d", "Conv", when=of_rank(4))
@bind("conv3d", "Conv", when=of_rank(5))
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


@bind("conv_transpose2d", "ConvTranspose")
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
