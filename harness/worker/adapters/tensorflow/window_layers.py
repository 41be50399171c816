"""Convolution and pooling."""

from __future__ import annotations

from typing import Any, Sequence

import tensorflow as tf

from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.tensorflow import bind
from harness.worker.conditions import of_rank
from harness.worker.windows import data_format, per_axis

NOT_ON_CPU = [
    r"CPU implementations do not yet support dilation rates",
    r"Gradients for grouped convolutions are not supported on CPU",
]
_NOT_IN_CONVOLUTION = [
    *NOT_ON_CPU,
    r"`strides > 1` not supported in conjunction with `dilation_rate > 1`",
    r"input and filter must have the same depth: \d+ vs \d+ \[Op:Conv3D\]",  # groups
    r"channels in filter .* must match last dimension of input .* \[Op:Conv3D\]",  # the same without oneDNN
]


def _explicit_padding(padding: Any) -> Any:
    sides = per_axis(padding, 2)
    return [[0, 0], *([side, side] for side in sides), [0, 0]] if any(sides) else "VALID"


def named_padding(
    lengths: Sequence[int], spans: list[int], strides: list[int], sides: list[int], ceil_mode: bool
) -> str:
    """VALID or SAME, whichever puts the windows where these attributes do."""
    if not any(sides) and not ceil_mode:
        return "VALID"
    valid = same = True
    for length, span, stride, side in zip(lengths, spans, strides, sides):
        stride = max(stride, 1)  # the kernel is the one to reject it
        room = length + 2 * side - span
        last = min(-(-room // stride), (length + side - 1) // stride) if ceil_mode else room // stride
        valid = valid and side == 0 and last == room // stride
        same = same and last == (length - 1) // stride and side == max(last * stride + span - length, 0) // 2
    if not valid and not same:
        raise Unsupported("the kernel takes no padding or ceil_mode but what VALID or SAME amount to")
    return "VALID" if valid else "SAME"


def _filters(weight: Native, channels: int, groups: int) -> Native:
    """Kernel axes first. The number of groups follows from the shapes."""
    if channels != weight.shape[1] * groups:
        raise Unsupported("the kernel takes no groups but those that the shapes imply")
    return tf.transpose(weight, [*range(2, len(weight.shape)), 1, 0])


def _with_bias(y: Native, bias: Native) -> Native:
    """The kernels take none, so layers add it."""
    return y if bias is None else tf.nn.bias_add(y, bias)


@bind("conv1d", "tf.nn.convolution", only_channels_last=True, when=of_rank(3), missing=_NOT_IN_CONVOLUTION)
@bind("conv3d", "tf.nn.convolution", only_channels_last=True, when=of_rank(5), missing=_NOT_IN_CONVOLUTION)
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


@bind("conv2d", "tf.nn.conv2d", only_channels_last=True, when=of_rank(4), missing=NOT_ON_CPU)
def conv2d(x: Native, weight: Native, bias: Native, stride: Any, padding: Any, dilation: Any, groups: int) -> Native:
    padding = padding.upper() if isinstance(padding, str) else _explicit_padding(padding)
    filters = _filters(weight, x.shape[-1], groups)
    return _with_bias(tf.nn.conv2d(x, filters, per_axis(stride, 2), padding, dilations=per_axis(dilation, 2)), bias)


@bind(
    "conv_transpose2d",
    "tf.nn.conv2d_transpose",
    only_channels_last=True,
    when=of_rank(4),
    missing=NOT_ON_CPU,
    refusals={"refuses_empty": r"filter must not have zero elements"},
)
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
        tf.nn.conv2d_transpose(x, filters, shape, strides, _explicit_padding(padding), dilations=dilations), bias
    )


@bind(
    "max_pool2d",
    "tf.nn.max_pool2d",
    only_channels_last=True,
    missing=[r'"EXPLICIT" is not in the list of allowed values[\s\S]*MaxPoolGradGrad'],
)
def max_pool2d(x: Native, kernel_size: Any, stride: Any, padding: Any, dilation: Any, ceil_mode: bool) -> Native:
    kernel, strides = per_axis(kernel_size, 2), per_axis(kernel_size if stride is None else stride, 2)
    if ceil_mode:
        return tf.nn.max_pool2d(
            x, kernel, strides, named_padding(x.shape[1:3], kernel, strides, per_axis(padding, 2), True)
        )
    return tf.nn.max_pool2d(x, kernel, strides, _explicit_padding(padding))


@bind(
    "max_pool2d", "tf.nn.pool", only_channels_last=True, when=lambda call: per_axis(call.attrs["dilation"], 2) != [1, 1]
)
def dilated_max_pool2d(
    x: Native, kernel_size: Any, stride: Any, padding: Any, dilation: Any, ceil_mode: bool
) -> Native:
    kernel, strides = per_axis(kernel_size, 2), per_axis(kernel_size if stride is None else stride, 2)
    if max(strides) > 1:
        raise Unsupported("pool takes a dilation only without a stride")
    spans = [step * (size - 1) + 1 for size, step in zip(kernel, per_axis(dilation, 2))]
    padding = named_padding(x.shape[1:3], spans, strides, per_axis(padding, 2), False)
    return tf.nn.pool(x, kernel, "MAX", strides, padding, dilations=per_axis(dilation, 2))


@bind("avg_pool2d", "tf.nn.avg_pool2d", only_channels_last=True, when=of_rank(4))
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


@bind("adaptive_avg_pool2d", "tf.keras.ops.adaptive_average_pool", only_channels_last=True, when=of_rank(4))
def adaptive_avg_pool2d(x: Native, output_size: Any) -> Native:
    return tf.keras.ops.adaptive_average_pool(x, tuple(per_axis(output_size, 2)), "channels_last")
