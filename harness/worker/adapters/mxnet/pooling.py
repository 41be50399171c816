from __future__ import annotations

from typing import Any

import mxnet as mx

from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.mxnet import bind
from harness.worker.windows import per_axis


def _window(
    x: Native, kernel_size: Any, stride: Any, padding: Any, ceil_mode: bool, channels_last: bool
) -> dict[str, Any]:
    kernel, pad = per_axis(kernel_size, 2), per_axis(padding, 2)
    stride = kernel if stride is None else per_axis(stride, 2)
    for length, size, step, side in zip(x.shape[1:3] if channels_last else x.shape[2:], kernel, stride, pad):
        if ceil_mode and step > 0 and -((size - length - 2 * side) // step) * step >= length + side:
            raise Unsupported("Pooling's `full` convention keeps a last window that starts beyond the input")
    window = {"kernel": kernel, "stride": stride, "pad": pad, "pooling_convention": "full" if ceil_mode else "valid"}
    return {**window, "layout": "NHWC"} if channels_last else window


@bind("max_pool2d", "mxnet.ndarray.Pooling")
def max_pool2d(
    x: Native, kernel_size: Any, stride: Any, padding: Any, dilation: Any, ceil_mode: bool, channels_last: bool
) -> Native:
    if per_axis(dilation, 2) != [1, 1]:
        raise Unsupported("Pooling takes no dilation")
    return mx.nd.Pooling(x, pool_type="max", **_window(x, kernel_size, stride, padding, ceil_mode, channels_last))


@bind("avg_pool2d", "mxnet.ndarray.Pooling")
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
    if divisor_override not in (None, 1):
        raise Unsupported("Pooling takes no divisor_override but 1, which is its sum")
    window = _window(x, kernel_size, stride, padding, ceil_mode, channels_last)
    if not count_include_pad:  # old releases lack it
        window["count_include_pad"] = False
    return mx.nd.Pooling(x, pool_type="sum" if divisor_override else "avg", **window)


@bind("adaptive_avg_pool2d", "mxnet.ndarray.contrib.AdaptiveAvgPooling2D")
def adaptive_avg_pool2d(x: Native, output_size: Any) -> Native:
    return mx.nd.contrib.AdaptiveAvgPooling2D(x, output_size=per_axis(output_size, 2))
