from __future__ import annotations

from typing import Any

import tensorflow as tf

from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.tensorflow import adapter, bind
from harness.worker.adapters.tensorflow.padding import explicit_padding, named_padding
from harness.worker.windows import per_axis

adapter.missing_kernel += (r'"EXPLICIT" is not in the list of allowed values[\s\S]*MaxPoolGradGrad',)


@bind("max_pool2d", "tf.nn.max_pool2d", only_channels_last=True)
def max_pool2d(x: Native, kernel_size: Any, stride: Any, padding: Any, dilation: Any, ceil_mode: bool) -> Native:
    kernel, strides = per_axis(kernel_size, 2), per_axis(kernel_size if stride is None else stride, 2)
    if ceil_mode:
        return tf.nn.max_pool2d(
            x, kernel, strides, named_padding(x.shape[1:3], kernel, strides, per_axis(padding, 2), True)
        )
    return tf.nn.max_pool2d(x, kernel, strides, explicit_padding(padding))


@bind(
    "max_pool2d", "tf.nn.pool", only_channels_last=True, when=lambda call: per_axis(call.attrs["dilation"], 2) != [1, 1]
)
def dilated_max_pool2d(
    x: Native, kernel_size: Any, stride: Any, padding: Any, dilation: Any, ceil_mode: bool
) -> Native:
    kernel, strides = per_axis(kernel_size, 2), per_axis(kernel_size if stride is None else stride, 2)
    if max(strides) > 1 or any(per_axis(padding, 2)):
        raise Unsupported("pool takes a dilation only without stride and padding")
    return tf.nn.pool(x, kernel, "MAX", strides, "VALID", dilations=per_axis(dilation, 2))


@bind("avg_pool2d", "tf.nn.avg_pool2d", only_channels_last=True)
def avg_pool2d(
    x: Native,
    kernel_size: Any,
    stride: Any,
    padding: Any,
    ceil_mode: bool,
    count_include_pad: bool,
    divisor_override: int | None,
) -> Native:
    kernel, sides = per_axis(kernel_size, 2), per_axis(padding, 2)
    if divisor_override is not None or (count_include_pad and any(sides)):
        raise Unsupported("avg_pool2d never counts the padding, and takes no divisor_override")
    strides = kernel if stride is None else per_axis(stride, 2)
    return tf.nn.avg_pool2d(x, kernel, strides, named_padding(x.shape[1:3], kernel, strides, sides, ceil_mode))


@bind("adaptive_avg_pool2d", "tf.keras.ops.adaptive_average_pool", only_channels_last=True)
def adaptive_avg_pool2d(x: Native, output_size: Any) -> Native:
    return tf.keras.ops.adaptive_average_pool(x, tuple(per_axis(output_size, 2)), "channels_last")
