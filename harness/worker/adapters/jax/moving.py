"""Moving data."""

from __future__ import annotations

from itertools import accumulate
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from harness.worker.adapter import Native
from harness.worker.adapters.jax import adapter, bind
from harness.worker.conditions import of_rank
from harness.worker.subscripts import HELPERS, along
from harness.worker.table import Table
from harness.worker.windows import per_axis

table = Table(adapter, {"jax": jax, "jnp": jnp, **HELPERS}, {"jnp": "jax.numpy"})

table(
    identity="jnp.copy(x)",
    cast="jnp.astype(x, dtype)",
    reshape="jnp.reshape(x, shape)",
    transpose="jnp.swapaxes(x, axis0, axis1)",
    permute="jnp.transpose(x, axes)",
    squeeze="jnp.squeeze(x, axis)",
    unsqueeze="jnp.expand_dims(x, axis)",
    broadcast_to="jnp.broadcast_to(x, without_minus_ones(shape, x.shape))",
    concat="jnp.concatenate(given(a, b, c, d, e, f, g, h), axis)",
    stack="jnp.stack(given(a, b, c, d, e, f, g, h), axis)",
    flip="jnp.flip(x, axis)",
    roll="jnp.roll(x, shifts, axis)",
    tile="jnp.tile(x, reps)",
    tril="jnp.tril(x, diagonal)",
    triu="jnp.triu(x, diagonal)",
    diagonal="jnp.diagonal(x, offset, axis1, axis2)",
    full_like="jnp.full_like(x, fill_value)",
    arange="jnp.arange(start, end, step, dtype)",
    one_hot="jax.nn.one_hot(x, num_classes, dtype='int64')",
    sliding_window=None,
    pixel_shuffle=None,
    pixel_unshuffle=None,
)


# It takes its axes as the bounds of a slice, which are never out of range.
@bind("flatten", "jax.lax.collapse", when=lambda call: call.shapes is not None)
def flatten(x: Native, start_axis: int, end_axis: int) -> Native:
    return jax.lax.collapse(x, start_axis, None if end_axis == -1 else end_axis + 1)


@bind("split", "jax.numpy.split", when=lambda call: call.shapes is not None)  # it is not told the last size
def split(x: Native, sizes: tuple[int, ...], axis: int) -> Native:
    return jnp.split(x, list(accumulate(sizes[:-1])), axis)


@bind("slice", "jax.Array.__getitem__")
def sliced(x: Native, axis: int, start: int | None, end: int | None, step: int) -> Native:
    return x[along(axis, x.ndim, slice(start, end, step))]


@bind("repeat_interleave", "jax.numpy.repeat")
def repeat_interleave(x: Native, repeats: Any, axis: int | None) -> Native:
    return jnp.repeat(x, repeats if isinstance(repeats, int) else np.array(repeats, np.int64), axis)


@bind("unfold", "jax.lax.conv_general_dilated_patches", when=of_rank(4))
def unfold(x: Native, kernel_size: Any, dilation: Any, padding: Any, stride: Any) -> Native:
    margins = [(margin, margin) for margin in per_axis(padding, 2)]
    patches = jax.lax.conv_general_dilated_patches(
        x, per_axis(kernel_size, 2), per_axis(stride, 2), margins, rhs_dilation=per_axis(dilation, 2)
    )
    return jax.lax.collapse(patches, 2)
