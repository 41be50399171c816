"""Moving data."""

from __future__ import annotations

from typing import Any

import paddle
import paddle.nn.functional as F

from harness.worker.adapter import Native
from harness.worker.adapters.paddle import adapter, bind
from harness.worker.conditions import of_rank
from harness.worker.index_conditions import shape_of
from harness.worker.subscripts import HELPERS, along
from harness.worker.table import Table
from harness.worker.windows import data_format, per_axis

table = Table(adapter, {"paddle": paddle, "F": F, "per_axis": per_axis, **HELPERS}, {"F": "paddle.nn.functional"})

table(
    identity="paddle.clone(x)",
    cast="paddle.cast(x, dtype)",
    transpose="paddle.swapaxes(x, axis0, axis1)",
    permute="paddle.transpose(x, list(axes))",
    squeeze="paddle.squeeze(x, axis)",
    unsqueeze="paddle.unsqueeze(x, axis)",
    flatten="paddle.flatten(x, start_axis, end_axis)",
    broadcast_to="paddle.broadcast_to(x, list(shape))",
    concat="paddle.concat(given(a, b, c, d, e, f, g, h), axis)",
    stack="paddle.stack(given(a, b, c, d, e, f, g, h), axis)",
    split="paddle.split(x, list(sizes), axis)",
    flip="paddle.flip(x, axes_or_all(axis, x.ndim))",
    roll="paddle.roll(x, shifts, axis)",
    tile="paddle.tile(x, list(reps))",
    tril="paddle.tril(x, diagonal)",
    triu="paddle.triu(x, diagonal)",
    diagonal="paddle.diagonal(x, offset, axis1, axis2)",
    sliding_window="paddle.unfold(x, axis, size, step)",
    full_like="paddle.full_like(x, fill_value)",
)
table(missing=[r"there is no \w+ kernel for arange"], arange="paddle.arange(start, end, step, dtype)")
table(  # beside elements, a 0 keeps a length
    when=lambda call: 0 not in call.attrs["shape"] or 0 in shape_of(call, "x"), reshape="paddle.reshape(x, list(shape))"
)
table(
    when=of_rank(4),
    unfold="F.unfold(x, per_axis(kernel_size, 2), per_axis(stride, 2), per_axis(padding, 2), per_axis(dilation, 2))",
)
table(conventions=["ones_as_floats"], one_hot="F.one_hot(x, num_classes).astype('int64')")


@bind("slice", "paddle.Tensor.__getitem__")
def sliced(x: Native, axis: int, start: int | None, end: int | None, step: int) -> Native:
    return x[along(axis, x.ndim, slice(start, end, step))]


@bind("repeat_interleave", "paddle.repeat_interleave")
def repeat_interleave(x: Native, repeats: Any, axis: int | None) -> Native:
    counts = repeats if isinstance(repeats, int) else paddle.to_tensor(repeats, "int64")
    return paddle.repeat_interleave(x, counts, axis)


@bind("pixel_shuffle", "paddle.nn.functional.pixel_shuffle", when=of_rank(4))
def pixel_shuffle(x: Native, upscale_factor: int, channels_last: bool) -> Native:
    return F.pixel_shuffle(x, upscale_factor, data_format("HW", channels_last))


@bind("pixel_unshuffle", "paddle.nn.functional.pixel_unshuffle", when=of_rank(4))
def pixel_unshuffle(x: Native, downscale_factor: int, channels_last: bool) -> Native:
    return F.pixel_unshuffle(x, downscale_factor, data_format("HW", channels_last))
