"""The transposed convolutions and pools whose kernels take padding by name alone, and max pools with indices."""

from __future__ import annotations

from typing import Any

import tensorflow as tf

from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.tensorflow import bind
from harness.worker.adapters.tensorflow.window_layers import NOT_ON_CPU, named_padding
from harness.worker.conditions import of_rank
from harness.worker.windows import data_format, per_axis, returns_indices

_OF_TRANSPOSED: dict[str, Any] = {
    "only_channels_last": True,
    "only": {"groups": 1},
    "missing": NOT_ON_CPU,
    "refusals": {"refuses_empty": r"filter must not have zero elements"},
}


@bind("conv_transpose1d", "tf.nn.conv_transpose", when=of_rank(3), **_OF_TRANSPOSED)
@bind("conv_transpose3d", "tf.nn.conv_transpose", when=of_rank(5), **_OF_TRANSPOSED)
def conv_transpose(
    x: Native, weight: Native, bias: Native, stride: Any, padding: Any, output_padding: Any, groups: int, dilation: Any
) -> Native:
    rank = len(x.shape) - 2
    strides, dilations, sides, extras = (per_axis(one, rank) for one in (stride, dilation, padding, output_padding))
    if any(extra >= step > 0 for extra, step in zip(extras, strides)):
        raise Unsupported("conv_transpose takes no output_padding that reaches the stride")
    spans = [gap * (size - 1) + 1 for size, gap in zip(weight.shape[2:], dilations)]
    axes = zip(x.shape[1:-1], spans, strides, sides, extras)
    lengths = [(n - 1) * step + span - 2 * side + extra for n, span, step, side, extra in axes]
    named, shape = named_padding(lengths, spans, strides, sides, False), [x.shape[0], *lengths, weight.shape[1]]
    if named == "SAME" and [-(-length // max(step, 1)) for length, step in zip(lengths, strides)] != x.shape[1:-1]:
        raise Unsupported("the kernel takes no padding but what VALID or SAME amount to")
    filters = tf.transpose(weight, [*range(2, rank + 2), 1, 0])
    y = tf.nn.conv_transpose(x, filters, shape, strides, named, dilations=dilations)
    return y if bias is None else tf.nn.bias_add(y, bias)


def _window(x: Native, kernel_size: Any, stride: Any, padding: Any, ceil_mode: bool, dilation: Any = 1) -> Any:
    rank = len(x.shape) - 2
    kernel, strides = per_axis(kernel_size, rank), per_axis(kernel_size if stride is None else stride, rank)
    spans = [gap * (size - 1) + 1 for size, gap in zip(kernel, per_axis(dilation, rank))]
    return kernel, strides, named_padding(x.shape[1:-1], spans, strides, per_axis(padding, rank), ceil_mode)


@bind("max_pool1d", "tf.nn.max_pool", only_channels_last=True, when=of_rank(3))
@bind("max_pool3d", "tf.nn.max_pool", only_channels_last=True, when=of_rank(5))
def max_pool(x: Native, kernel_size: Any, stride: Any, padding: Any, dilation: Any, ceil_mode: bool) -> Native:
    kernel, strides, named = _window(x, kernel_size, stride, padding, ceil_mode, dilation)
    if set(per_axis(dilation, 1)) == {1}:
        return tf.nn.max_pool(x, kernel, strides, named, data_format("DHW"[-len(kernel) :], True))
    if max(strides) > 1:
        raise Unsupported("pool takes a dilation only without a stride")
    return tf.nn.pool(x, kernel, "MAX", strides, named, dilations=per_axis(dilation, len(kernel)))


@bind("max_pool2d", "tf.nn.max_pool_with_argmax", only_channels_last=True, when=returns_indices(4))
def max_pool_with_argmax(
    x: Native, kernel_size: Any, stride: Any, padding: Any, dilation: Any, ceil_mode: bool, return_indices: bool
) -> Native:
    if per_axis(dilation, 2) != [1, 1]:
        raise Unsupported("max_pool_with_argmax takes no dilation")
    y, positions = tf.nn.max_pool_with_argmax(x, *_window(x, kernel_size, stride, padding, ceil_mode))
    return y, tf.transpose(positions // x.shape[-1], [0, 3, 1, 2])  # its indices run through the channels too


@bind("avg_pool1d", "tf.nn.avg_pool", only_channels_last=True, when=of_rank(3), only={"divisor_override": None})
@bind("avg_pool3d", "tf.nn.avg_pool", only_channels_last=True, when=of_rank(5), only={"divisor_override": None})
def avg_pool(
    x: Native,
    kernel_size: Any,
    stride: Any,
    padding: Any,
    ceil_mode: bool,
    count_include_pad: bool,
    divisor_override: None,
) -> Native:
    if count_include_pad and any(per_axis(padding, 1)):
        raise Unsupported("avg_pool never counts the padding")
    kernel, strides, named = _window(x, kernel_size, stride, padding, ceil_mode)
    return tf.nn.avg_pool(x, kernel, strides, named, data_format("DHW"[-len(kernel) :], True))


@bind("adaptive_avg_pool1d", "tf.keras.ops.adaptive_average_pool", only_channels_last=True, when=of_rank(3))
@bind("adaptive_avg_pool3d", "tf.keras.ops.adaptive_average_pool", only_channels_last=True, when=of_rank(5))
def adaptive_avg_pool(x: Native, output_size: Any) -> Native:
    return tf.keras.ops.adaptive_average_pool(x, tuple(per_axis(output_size, len(x.shape) - 2)), "channels_last")


@bind("adaptive_max_pool2d", "tf.keras.ops.adaptive_max_pool", only_channels_last=True, when=of_rank(4))
def adaptive_max_pool2d(x: Native, output_size: Any) -> Native:
    return tf.keras.ops.adaptive_max_pool(x, tuple(per_axis(output_size, 2)), "channels_last")
