"""Convolution and pooling."""

from __future__ import annotations

from typing import Any

import tensorflow as tf

from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.tensorflow import bind
from harness.worker.adapters.tensorflow.layer_weights import with_weights
from harness.worker.adapters.tensorflow.window_layers import NOT_ON_CPU, named_padding
from harness.worker.conditions import of_rank
from harness.worker.windows import per_axis

_NOT_IN_CONVOLUTION = [*NOT_ON_CPU, r"`strides > 1` not supported in conjunction with `dilation_rate > 1`"]


def _padding(x: Native, kernel: Any, stride: Any, padding: Any, dilation: Any, ceil_mode: bool) -> str:
    if isinstance(padding, str):
        return padding
    rank = len(x.shape) - 2
    spans = [step * (size - 1) + 1 for size, step in zip(per_axis(kernel, rank), per_axis(dilation, rank))]
    return named_padding(x.shape[1:-1], spans, per_axis(stride, rank), per_axis(padding, rank), ceil_mode).lower()


@bind("conv1d", "tf.keras.layers.Conv1D", only_channels_last=True, when=of_rank(3), missing=_NOT_IN_CONVOLUTION)
@bind("conv2d", "tf.keras.layers.Conv2D", only_channels_last=True, when=of_rank(4), missing=_NOT_IN_CONVOLUTION)
@bind("conv3d", "tf.keras.layers.Conv3D", only_channels_last=True, when=of_rank(5), missing=_NOT_IN_CONVOLUTION)
def convolution(
    x: Native, weight: Native, bias: Native, stride: Any, padding: Any, dilation: Any, groups: int
) -> Native:
    rank, kernel = len(x.shape) - 2, list(weight.shape[2:])
    layer = getattr(tf.keras.layers, f"Conv{rank}D")(
        weight.shape[0],
        kernel,
        strides=per_axis(stride, rank),
        padding=_padding(x, kernel, stride, padding, dilation, False),
        data_format="channels_last",
        dilation_rate=per_axis(dilation, rank),
        groups=groups,
        use_bias=bias is not None,
        dtype=x.dtype.name,
    )
    with with_weights(layer, x.shape, tf.transpose(weight, [*range(2, len(weight.shape)), 1, 0]), bias):
        return layer(x)


def _transposed_padding(kernel: list[int], padding: Any, output_padding: Any, dilation: Any) -> str:
    """A transposed convolution's padding is that of the plain one which it undoes."""
    spans = [step * (size - 1) + 1 for size, step in zip(kernel, per_axis(dilation, 2))]
    axes = list(zip(spans, per_axis(padding, 2), per_axis(output_padding, 2)))
    if not any(side for _, side, _ in axes):
        return "valid"
    if all(side == span // 2 == (span - span % 2 - extra) // 2 for span, side, extra in axes):
        return "same"
    raise Unsupported("Conv2DTranspose takes no padding but what valid or same amount to")


@bind(
    "conv_transpose2d",
    "tf.keras.layers.Conv2DTranspose",
    only_channels_last=True,
    when=of_rank(4),
    only={"groups": 1},
    missing=[*_NOT_IN_CONVOLUTION, r"`output_padding` must be strictly less than `strides`"],
    refusals={"refuses_empty": r"filter must not have zero elements"},
)
def conv_transpose2d(
    x: Native, weight: Native, bias: Native, stride: Any, padding: Any, output_padding: Any, groups: int, dilation: Any
) -> Native:
    kernel = list(weight.shape[2:])
    layer = tf.keras.layers.Conv2DTranspose(
        weight.shape[1],
        kernel,
        strides=per_axis(stride, 2),
        padding=_transposed_padding(kernel, padding, output_padding, dilation),
        output_padding=per_axis(output_padding, 2),
        data_format="channels_last",
        dilation_rate=per_axis(dilation, 2),
        use_bias=bias is not None,
        dtype=x.dtype.name,
    )
    with with_weights(layer, x.shape, tf.transpose(weight, [2, 3, 1, 0]), bias):
        return layer(x)


def _pooled(kind: Any, x: Native, kernel_size: Any, stride: Any, padding: Any, ceil_mode: bool) -> Native:
    kernel, strides = per_axis(kernel_size, 2), per_axis(kernel_size if stride is None else stride, 2)
    padding = _padding(x, kernel, strides, padding, 1, ceil_mode)
    return kind(kernel, strides, padding, data_format="channels_last", dtype=x.dtype.name)(x)


@bind("max_pool2d", "tf.keras.layers.MaxPooling2D", only_channels_last=True)
def max_pool2d(x: Native, kernel_size: Any, stride: Any, padding: Any, dilation: Any, ceil_mode: bool) -> Native:
    if per_axis(dilation, 2) != [1, 1]:
        raise Unsupported("MaxPooling2D has no dilation")
    return _pooled(tf.keras.layers.MaxPooling2D, x, kernel_size, stride, padding, ceil_mode)


@bind(
    "avg_pool2d",
    "tf.keras.layers.AveragePooling2D",
    only_channels_last=True,
    when=of_rank(4),
    only={"divisor_override": None},
)
def avg_pool2d(
    x: Native,
    kernel_size: Any,
    stride: Any,
    padding: Any,
    ceil_mode: bool,
    count_include_pad: bool,
    divisor_override: int | None,
) -> Native:
    if count_include_pad and any(per_axis(padding, 2)):
        raise Unsupported("AveragePooling2D never counts the padding")
    return _pooled(tf.keras.layers.AveragePooling2D, x, kernel_size, stride, padding, ceil_mode)


@bind("adaptive_avg_pool2d", "tf.keras.layers.AdaptiveAveragePooling2D", only_channels_last=True, when=of_rank(4))
def adaptive_avg_pool2d(x: Native, output_size: Any) -> Native:
    sizes = tuple(per_axis(output_size, 2))
    return tf.keras.layers.AdaptiveAveragePooling2D(sizes, data_format="channels_last", dtype=x.dtype.name)(x)
