"""Moving data."""

from __future__ import annotations

from typing import Any

import tensorflow as tf

from harness.worker.adapter import Native
from harness.worker.adapters.tensorflow import adapter, bind
from harness.worker.conditions import of_rank
from harness.worker.index_conditions import keeps_first_axis_only
from harness.worker.subscripts import HELPERS, along, lined_up_for_tiling, position
from harness.worker.table import Table
from harness.worker.windows import per_axis

table = Table(adapter, {"tf": tf, **HELPERS}, {})

table(
    identity="tf.identity(x)",
    cast="tf.cast(x, dtype)",
    reshape="tf.reshape(x, tf.constant(shape, tf.int64))",
    transpose="tf.experimental.numpy.swapaxes(x, axis0, axis1)",
    permute="tf.transpose(x, tf.constant(axes, tf.int32))",
    squeeze="tf.squeeze(x, axis)",
    unsqueeze="tf.expand_dims(x, axis)",
    concat="tf.concat(given(a, b, c, d, e, f, g, h), axis)",
    stack="tf.stack(given(a, b, c, d, e, f, g, h), axis)",
    split="tf.split(x, list(sizes), axis)",
    flip="tf.reverse(x, axes_or_all(axis, len(x.shape)))",
    roll="tf.roll(x, shifts, axis)",
    repeat_interleave="tf.repeat(x, repeats, axis)",
    tril="tf.experimental.numpy.tril(x, diagonal)",
    triu="tf.experimental.numpy.triu(x, diagonal)",
    diagonal="tf.experimental.numpy.diagonal(x, offset, axis1, axis2)",
    full_like="tf.experimental.numpy.full_like(x, fill_value)",
    one_hot="tf.one_hot(x, num_classes, dtype=tf.int64)",
)
table(
    missing=[r"Broadcast between .* is not supported yet"],
    broadcast_to="tf.broadcast_to(x, tf.constant(without_minus_ones(shape, x.shape), tf.int32))",
)
table(missing=[r"there is no kernel for \w+"], arange="tf.range(start, end, step, dtype)")
table(when=lambda call: call.attrs["axis"] is None, roll="tf.experimental.numpy.roll(x, shifts, axis)")
table(
    when=lambda call: not call.attrs["diagonal"],
    only={"diagonal": 0},
    tril="tf.linalg.band_part(x, -1, 0)",
    triu="tf.linalg.band_part(x, 0, -1)",
)
table(
    when=of_rank(4),
    only_channels_last=True,
    conventions=["depth_column_row"],
    missing=[r"'block_size' of 1 must be at least minimum 2"],
    pixel_shuffle="tf.nn.depth_to_space(x, upscale_factor)",
    pixel_unshuffle="tf.nn.space_to_depth(x, downscale_factor)",
)


@bind("flatten", "tf.keras.layers.Flatten", when=keeps_first_axis_only)
def flatten(x: Native, start_axis: int, end_axis: int) -> Native:
    return tf.keras.layers.Flatten(dtype=x.dtype.name)(x)


@bind("slice", "tf.strided_slice")
def sliced(x: Native, axis: int, start: int | None, end: int | None, step: int) -> Native:
    return x[along(axis, len(x.shape), slice(start, end, step))]


@bind("tile", "tf.tile")
def tile(x: Native, reps: tuple[int, ...]) -> Native:
    shape, multiples = lined_up_for_tiling(x.shape, reps)
    return tf.tile(tf.reshape(x, tf.constant(shape, tf.int32)), tf.constant(multiples, tf.int32))


@bind("sliding_window", "tf.signal.frame")
def sliding_window(x: Native, size: int, step: int, axis: int) -> Native:
    frames = tf.signal.frame(x, size, step, axis=axis)
    within = position(axis, len(x.shape)) + 1
    return tf.transpose(frames, [one for one in range(len(frames.shape)) if one != within] + [within])


@bind("unfold", "tf.image.extract_patches", when=of_rank(4), only={"padding": 0})
def unfold(x: Native, kernel_size: Any, dilation: Any, padding: Any, stride: Any) -> Native:
    sizes, strides, rates = ([1, *per_axis(pair, 2), 1] for pair in (kernel_size, stride, dilation))
    patches = tf.image.extract_patches(tf.transpose(x, [0, 2, 3, 1]), sizes, strides, rates, "VALID")
    batch, height, width, depth = patches.shape
    by_channel = tf.reshape(patches, [batch, height * width, sizes[1] * sizes[2], x.shape[1]])
    return tf.reshape(tf.transpose(by_channel, [0, 3, 2, 1]), [batch, depth, height * width])
