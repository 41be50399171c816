"""Moving data."""

from __future__ import annotations

from itertools import accumulate
from typing import Any

import mxnet as mx

from harness.worker.adapter import Native
from harness.worker.adapters.mxnet import adapter, bind
from harness.worker.conditions import of_rank
from harness.worker.index_conditions import keeps_first_axis_only
from harness.worker.subscripts import HELPERS, position, without_minus_ones
from harness.worker.table import Table
from harness.worker.windows import per_axis

table = Table(adapter, {"mx": mx, "per_axis": per_axis, **HELPERS}, {"mx.nd": "mxnet.ndarray", "mx": "mxnet"})

table(
    identity="mx.nd.identity(x)",
    transpose="mx.nd.swapaxes(x, axis0, axis1)",
    squeeze="mx.nd.squeeze(x, axis=axis)",
    concat="mx.nd.concat(*given(a, b, c, d, e, f, g, h), dim=axis)",
    flip="mx.nd.flip(x, from_the_start(axes_or_all(axis, x.ndim), x.ndim))",
    tile="mx.nd.tile(x, reps)",
    diagonal="mx.np.diagonal(x.as_np_ndarray(), offset, axis1, axis2).as_nd_ndarray()",
    triu=None,
    sliding_window=None,
)
table(
    when=lambda call: call.attrs["dtype"] not in ("bfloat16", "int16"),
    cast="mx.nd.cast(x, dtype)",
    arange="mx.nd.arange(start, end, step, dtype=dtype)",
)
table(
    when=lambda call: call.dtype != "bfloat16",  # in which the kernel corrupts memory, and later cases die
    missing=[r"Transpose support at most 6 dimensions"],
    permute="mx.nd.transpose(x, from_the_start(axes, x.ndim))",
)
table(
    when=lambda call: all(tensor.values.ndim for tensor in call.inputs.values() if tensor),  # a scalar would gain two
    unsqueeze="mx.nd.expand_dims(x, axis)",
    stack="mx.nd.stack(*given(a, b, c, d, e, f, g, h), axis=axis)",
    one_hot="mx.nd.one_hot(x, num_classes, dtype='int64')",
)
table(
    storages=["dense"],
    roll="mx.np.roll(x.as_np_ndarray(), shifts, axis).as_nd_ndarray()",
    tril="mx.np.tril(x.as_np_ndarray(), diagonal).as_nd_ndarray()",
    full_like="mx.np.full_like(x.as_np_ndarray(), fill_value).as_nd_ndarray()",
)
table(  # 0 and the numbers below -1 are codes
    when=lambda call: all(length > 0 or length == -1 for length in call.attrs["shape"]),
    missing=[r"MKLDNN doesn't support \d+ dimensions"],
    reshape="mx.nd.reshape(x, shape or (1,))",
)
table(when=lambda call: isinstance(call.attrs["repeats"], int), repeat_interleave="mx.nd.repeat(x, repeats, axis)")
table(
    when=of_rank(4),
    unfold="mx.nd.im2col(x, per_axis(kernel_size, 2), per_axis(stride, 2), per_axis(dilation, 2), "
    "per_axis(padding, 2))",
)
table(
    when=of_rank(4),
    conventions=["depth_column_row"],
    pixel_shuffle="mx.nd.depth_to_space(x, upscale_factor)",
    pixel_unshuffle="mx.nd.space_to_depth(x, downscale_factor)",
)


@bind("flatten", "mxnet.ndarray.flatten", when=keeps_first_axis_only)
def flatten(x: Native, start_axis: int, end_axis: int) -> Native:
    return mx.nd.flatten(x)


@bind(
    "broadcast_to",
    "mxnet.ndarray.broadcast_to",
    when=lambda call: 0 not in call.attrs["shape"],  # 0 keeps a length
    missing=[r"Too many reduction axes"],
)
def broadcast_to(x: Native, shape: tuple[int, ...]) -> Native:
    lined_up = x.reshape((1,) * (len(shape) - x.ndim) + x.shape)
    return mx.nd.broadcast_to(lined_up, without_minus_ones(shape, x.shape) or (1,))


@bind("split", "mxnet.ndarray.split_v2", when=lambda call: call.shapes is not None)  # it is not told the last size
def split(x: Native, sizes: tuple[int, ...], axis: int) -> Native:
    return mx.nd.split_v2(x, tuple(accumulate(sizes[:-1])), axis)


@bind("slice", "mxnet.ndarray.slice")
def sliced(x: Native, axis: int, start: int | None, end: int | None, step: int) -> Native:
    whole: Any = (None,) * position(axis, x.ndim)
    return mx.nd.slice(x, (*whole, start), (*whole, end), (*whole, step))
