"""Convolution and pooling."""

from __future__ import annotations

from typing import Any

import jax
import jax.numpy as jnp

from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.jax import bind
from harness.worker.conditions import of_rank
from harness.worker.windows import data_format, per_axis


def _with_bias(y: Native, bias: Native, channels_last: bool) -> Native:
    """The kernels take none, so layers add it."""
    if bias is None:
        return y
    if bias.shape != (y.shape[-1 if channels_last else 1],):
        raise Unsupported("the kernel takes no bias, and so checks none")
    return y + (bias if channels_last else jnp.expand_dims(bias, range(1, y.ndim - 1)))


@bind("conv1d", "jax.lax.conv_general_dilated", when=of_rank(3))
@bind("conv2d", "jax.lax.conv_general_dilated", when=of_rank(4))
@bind("conv3d", "jax.lax.conv_general_dilated", when=of_rank(5))
def convolution(
    x: Native, weight: Native, bias: Native, stride: Any, padding: Any, dilation: Any, groups: int, channels_last: bool
) -> Native:
    rank = x.ndim - 2
    spatial = "DHW"[-rank:]
    layout = data_format(spatial, channels_last)
    y = jax.lax.conv_general_dilated(
        x,
        weight,
        per_axis(stride, rank),
        padding.upper() if isinstance(padding, str) else [(side, side) for side in per_axis(padding, rank)],
        rhs_dilation=per_axis(dilation, rank),
        dimension_numbers=(layout, "OI" + spatial, layout),
        feature_group_count=groups,
    )
    return _with_bias(y, bias, channels_last)


@bind("conv_transpose1d", "jax.lax.conv_transpose", when=of_rank(3))
@bind("conv_transpose2d", "jax.lax.conv_transpose", when=of_rank(4))
@bind("conv_transpose3d", "jax.lax.conv_transpose", when=of_rank(5))
def conv_transpose(
    x: Native,
    weight: Native,
    bias: Native,
    stride: Any,
    padding: Any,
    output_padding: Any,
    groups: int,
    dilation: Any,
    channels_last: bool,
) -> Native:
    if groups != 1:
        raise Unsupported("conv_transpose takes no groups")
    rank = x.ndim - 2
    spatial = "DHW"[-rank:]
    sides, extras, strides, dilations = (per_axis(one, rank) for one in (padding, output_padding, stride, dilation))
    if any(extra and not 0 < extra < max(steps) for extra, *steps in zip(extras, strides, dilations)):
        raise Unsupported("conv_transpose takes output_padding as less padding at the end, and so checks none")
    layout = data_format(spatial, channels_last)
    pads, axes = [(side, side - extra) for side, extra in zip(sides, extras)], (layout, "OI" + spatial, layout)
    y = jax.lax.conv_transpose(
        x, weight, strides, pads, dilations, axes, transpose_kernel=True, use_consistent_padding=True
    )
    return _with_bias(y, bias, channels_last)


_NO_DILATED_GRADIENT = [r"VJP not implemented for select_and_gather \(MaxPool\) with window dilation"]


@bind("max_pool1d", "jax.lax.reduce_window", when=of_rank(3), missing=_NO_DILATED_GRADIENT)
@bind("max_pool2d", "jax.lax.reduce_window", when=of_rank(4), missing=_NO_DILATED_GRADIENT)
@bind("max_pool3d", "jax.lax.reduce_window", when=of_rank(5), missing=_NO_DILATED_GRADIENT)
def max_pool(
    x: Native, kernel_size: Any, stride: Any, padding: Any, dilation: Any, ceil_mode: bool, channels_last: bool
) -> Native:
    if ceil_mode:
        raise Unsupported("reduce_window has no ceil_mode")

    def on_all_axes(value: Any, neutral: int) -> list[int]:
        values = per_axis(value, x.ndim - 2)
        return [neutral, *values, neutral] if channels_last else [neutral, neutral, *values]

    return jax.lax.reduce_window(
        x,
        -jnp.inf,
        jax.lax.max,
        on_all_axes(kernel_size, 1),
        on_all_axes(kernel_size if stride is None else stride, 1),
        [(side, side) for side in on_all_axes(padding, 0)],
        window_dilation=on_all_axes(dilation, 1),
    )
