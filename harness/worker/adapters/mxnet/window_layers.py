"""Convolution and pooling."""

from __future__ import annotations

from typing import Any

import mxnet as mx

from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.mxnet import bind
from harness.worker.adapters.mxnet.common import table
from harness.worker.conditions import of_rank
from harness.worker.windows import data_format, per_axis, to_one_element

NO_HALF_GEMM = [r"FP16 gemm on cpu not implemented"]
_OVERHANGING = {"refuses_overhanging_kernel": r"kernel size (\(\d+\) )?exceeds input"}


@bind("conv1d", "mxnet.ndarray.Convolution", when=of_rank(3), missing=NO_HALF_GEMM)
@bind("conv2d", "mxnet.ndarray.Convolution", when=of_rank(4), missing=NO_HALF_GEMM)
@bind("conv3d", "mxnet.ndarray.Convolution", when=of_rank(5), missing=[*NO_HALF_GEMM, r"Dilate is not supported in 3d"])
def convolution(
    x: Native, weight: Native, bias: Native, stride: Any, padding: Any, dilation: Any, groups: int
) -> Native:
    if padding == "same":
        raise Unsupported("Convolution has no padding `same`")
    rank = x.ndim - 2
    return mx.nd.Convolution(
        x,
        weight,
        bias,
        kernel=weight.shape[2:],
        stride=per_axis(stride, rank),
        dilate=per_axis(dilation, rank),
        pad=per_axis(0 if padding == "valid" else padding, rank),
        num_filter=weight.shape[0],
        num_group=groups,
        no_bias=bias is None,
    )


_OF_DECONVOLUTION: dict[str, Any] = {
    "missing": [*NO_HALF_GEMM, r"Only 1D or 2D Deconvolution is natively supported|Dilate is not supported in 3d"],
    "refusals": {"refuses_output_padding": r"adj\(\w\) must be \w+ than stride"},
}


@bind("conv_transpose1d", "mxnet.ndarray.Deconvolution", when=of_rank(3), **_OF_DECONVOLUTION)
@bind("conv_transpose2d", "mxnet.ndarray.Deconvolution", when=of_rank(4), **_OF_DECONVOLUTION)
@bind("conv_transpose3d", "mxnet.ndarray.Deconvolution", when=of_rank(5), **_OF_DECONVOLUTION)
def deconvolution(
    x: Native, weight: Native, bias: Native, stride: Any, padding: Any, output_padding: Any, groups: int, dilation: Any
) -> Native:
    rank = x.ndim - 2
    return mx.nd.Deconvolution(
        x,
        weight,
        bias,
        kernel=weight.shape[2:],
        stride=per_axis(stride, rank),
        dilate=per_axis(dilation, rank),
        pad=per_axis(padding, rank),
        adj=per_axis(output_padding, rank),
        num_filter=weight.shape[1] * groups,
        num_group=groups,
        no_bias=bias is None,
    )


def _window(
    x: Native, kernel_size: Any, stride: Any, padding: Any, ceil_mode: bool, channels_last: bool
) -> dict[str, Any]:
    rank = x.ndim - 2
    kernel, pad = per_axis(kernel_size, rank), per_axis(padding, rank)
    stride = kernel if stride is None else per_axis(stride, rank)
    for length, size, step, side in zip(x.shape[1:-1] if channels_last else x.shape[2:], kernel, stride, pad):
        if ceil_mode and step > 0 and -((size - length - 2 * side) // step) * step >= length + side:
            raise Unsupported("Pooling's `full` convention keeps a last window that starts beyond the input")
    window = {"kernel": kernel, "stride": stride, "pad": pad, "pooling_convention": "full" if ceil_mode else "valid"}
    return {**window, "layout": data_format("DHW"[-rank:], True)} if channels_last else window


@bind("max_pool1d", "mxnet.ndarray.Pooling", when=of_rank(3), refusals=_OVERHANGING)
@bind("max_pool2d", "mxnet.ndarray.Pooling", when=of_rank(4), refusals=_OVERHANGING)
@bind("max_pool3d", "mxnet.ndarray.Pooling", when=of_rank(5), refusals=_OVERHANGING)
def max_pool(
    x: Native, kernel_size: Any, stride: Any, padding: Any, dilation: Any, ceil_mode: bool, channels_last: bool
) -> Native:
    if set(per_axis(dilation, 1)) != {1}:
        raise Unsupported("Pooling takes no dilation")
    return mx.nd.Pooling(x, pool_type="max", **_window(x, kernel_size, stride, padding, ceil_mode, channels_last))


@bind("avg_pool1d", "mxnet.ndarray.Pooling", when=of_rank(3), refusals=_OVERHANGING)
@bind("avg_pool2d", "mxnet.ndarray.Pooling", when=of_rank(4), refusals=_OVERHANGING)
@bind("avg_pool3d", "mxnet.ndarray.Pooling", when=of_rank(5), refusals=_OVERHANGING)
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
    if divisor_override not in (None, 1):
        raise Unsupported("Pooling takes no divisor_override but 1, which is its sum")
    window = _window(x, kernel_size, stride, padding, ceil_mode, channels_last)
    if not count_include_pad:  # old releases lack it
        window["count_include_pad"] = False
    return mx.nd.Pooling(x, pool_type="sum" if divisor_override else "avg", **window)


table(
    when=of_rank(4), adaptive_avg_pool2d="mx.nd.contrib.AdaptiveAvgPooling2D(x, output_size=per_axis(output_size, 2))"
)


@bind("adaptive_avg_pool1d", "mxnet.ndarray.Pooling", when=to_one_element(3))
@bind("adaptive_avg_pool3d", "mxnet.ndarray.Pooling", when=to_one_element(5))
def global_avg_pool(x: Native, output_size: Any) -> Native:
    return mx.nd.Pooling(x, kernel=[1] * (x.ndim - 2), pool_type="avg", global_pool=True)


@bind("adaptive_max_pool2d", "mxnet.ndarray.Pooling", when=to_one_element(4))
def global_max_pool(x: Native, output_size: Any) -> Native:
    return mx.nd.Pooling(x, kernel=[1, 1], pool_type="max", global_pool=True)
