"""Dense, Embedding and resizing."""

from __future__ import annotations

from typing import Any

import tensorflow as tf

from harness.protocol.calls import Call
from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.tensorflow import bind
from harness.worker.adapters.tensorflow.layer_weights import with_weights
from harness.worker.arguments import PLAIN_LOOKUP
from harness.worker.conditions import of_rank
from harness.worker.windows import output_size, per_axis


@bind("linear", "tf.keras.layers.Dense")
def linear(x: Native, weight: Native, bias: Native) -> Native:
    rows = x[None] if len(x.shape) == 1 else x
    layer = tf.keras.layers.Dense(weight.shape[0], use_bias=bias is not None, dtype=x.dtype.name)
    with with_weights(layer, rows.shape, tf.transpose(weight), bias):
        y = layer(rows)
    return y[0] if len(x.shape) == 1 else y


@bind("embedding", "tf.keras.layers.Embedding", only_in_backward=PLAIN_LOOKUP)
def embedding(indices: Native, weight: Native, padding_idx: int | None, scale_grad_by_freq: bool) -> Native:
    layer = tf.keras.layers.Embedding(weight.shape[0], weight.shape[-1], dtype=weight.dtype.name)
    with with_weights(layer, indices.shape, weight):
        return layer(indices)


@bind(
    "interpolate",
    "tf.keras.layers.Resizing",
    only_channels_last=True,
    when=of_rank(4),
    only={"align_corners": False},
    conventions=["keys_cubic"],
)
def interpolate(
    x: Native,
    size: Any,
    scale_factor: Any,
    mode: str,
    align_corners: bool,
    recompute_scale_factor: bool,
    antialias: bool,
) -> Native:
    if mode not in ("nearest-exact", "bilinear", "bicubic"):
        raise Unsupported("Resizing is for images, its nearest is nearest-exact, and it has no area")
    sizes = output_size(x.shape[1:3], size, scale_factor, recompute_scale_factor)
    if len(sizes) != 2:
        raise Unsupported("Resizing takes a height and a width")
    layer = tf.keras.layers.Resizing(
        *sizes, mode.replace("-exact", ""), antialias=antialias, data_format="channels_last", dtype=x.dtype.name
    )
    return layer(x)


def _repeats_pixels(call: Call) -> bool:
    attrs = call.attrs
    factors = [] if attrs["scale_factor"] is None else per_axis(attrs["scale_factor"], 2)
    is_whole = bool(factors) and all(factor % 1 == 0 for factor in factors)
    return of_rank(4)(call) and attrs["mode"] == "nearest" and is_whole


@bind(
    "interpolate",
    "tf.keras.layers.UpSampling2D",
    only_channels_last=True,
    when=_repeats_pixels,
    only={"size": None, "align_corners": False, "antialias": False},
)
def upsample(
    x: Native,
    size: Any,
    scale_factor: Any,
    mode: str,
    align_corners: bool,
    recompute_scale_factor: bool,
    antialias: bool,
) -> Native:
    factors = [int(factor) for factor in per_axis(scale_factor, 2)]
    return tf.keras.layers.UpSampling2D(factors, "channels_last", dtype=x.dtype.name)(x)
