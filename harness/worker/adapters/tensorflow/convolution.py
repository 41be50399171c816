from __future__ import annotations

from typing import Any

import tensorflow as tf

from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.tensorflow import adapter, bind
from harness.worker.adapters.tensorflow.padding import explicit_padding, named_padding
from harness.worker.windows import data_format, of_rank, per_axis

adapter.missing_kernel += (
    r"`strides > 1` not supported in conjunction with `dilation_rate > 1`",
    r"CPU implementations do not yet support dilation rates",
    r"Gradients for grouped convolutions are not supported on CPU",
    r"input and filter must have the same depth: \d+ vs \d+ \[Op:Conv3D\]",  # groups
    r"channels in filter .* must match last dimension of input .* \[Op:Conv3D\]",  # the same without oneDNN
)


def _filters(weight: Native, channels: int, groups: int) -> Native:
    """Kernel axes first. The number of groups follows from the shapes."""
    if channels != weight.shape[1] * groups:
        raise Unsupported("the kernel takes no groups but those that the shapes imply")
    return tf.transpose(weight, [*range(2, len(weight.shape)), 1, 0])


def _with_bias(y: Native, bias: Native) -> Native:
    """The kernels take none, so layers add it."""
    return y if bias is None else tf.nn.bias_add(y, bias)


@bind("conv1d", "tf.nn.convolution", only_channels_last=True, when=of_rank(3))
@bind("conv3d", "tf.nn.convolution", only_channels_last=True, when=of_rank(5))
def convolution(
    x: Native, weight: Native, bias: Native, stride: Any, padding: Any, dilation: Any, groups: int
) -> Native:
    rank = len(x.shape) - 2
    stride, dilation = per_axis(stride, rank), per_axis(dilation, rank)
    if not isinstance(padding, str):
        spans = [step * (size - 1) + 1 for size, step in zip(weight.shape[2:], dilation)]
        padding = named_padding(x.shape[1:-1], spans, stride, per_axis(padding, rank), False)
    filters, layout = _filters(weight, x.shape[-1], groups), data_format("DHW"[-rank:], True)
    return _with_bias(tf.nn.convolution(x, filters, stride, padding.upper(), layout, dilation), bias)


@bind("conv2d", "tf.nn.conv2d", only_channels_last=True, when=of_rank(4))
def conv2d(x: Native, weight: Native, bias: Native, stride: Any, padding: Any, dilation: Any, groups: int) -> Native:
    padding = padding.upper() if isinstance(padding, str) else explicit_padding(padding)
    filters = _filters(weight, x.shape[-1], groups)
    return _with_bias(tf.nn.conv2d(x, filters, per_axis(stride, 2), padding, dilations=per_axis(dilation, 2)), bias)


@bind("conv_transpose2d", "tf.nn.conv2d_transpose", only_channels_last=True, when=of_rank(4))
def conv_transpose2d(
    x: Native, weight: Native, bias: Native, stride: Any, padding: Any, output_padding: Any, groups: int, dilation: Any
) -> Native:
    strides, dilations, extras = per_axis(stride, 2), per_axis(dilation, 2), per_axis(output_padding, 2)
    if any(extra >= step > 0 for extra, step in zip(extras, strides)):
        raise Unsupported("conv2d_transpose takes no output_padding that reaches the stride")
    axes = zip(x.shape[1:3], weight.shape[2:], strides, dilations, per_axis(padding, 2), extras)
    lengths = [(n - 1) * step + gap * (size - 1) + 1 - 2 * side + extra for n, size, step, gap, side, extra in axes]
    shape = [x.shape[0], *lengths, weight.shape[1] * groups]
    filters = tf.transpose(weight, [2, 3, 1, 0])
    return _with_bias(
        tf.nn.conv2d_transpose(x, filters, shape, strides, explicit_padding(padding), dilations=dilations), bias
    )
