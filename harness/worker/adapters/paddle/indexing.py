"""Indexing."""

from __future__ import annotations

from typing import Any

import paddle

from harness.worker.adapter import Native
from harness.worker.adapters.paddle import bind
from harness.worker.adapters.paddle.common import table
from harness.worker.index_conditions import indexes_leading_axes, reads_as_in_numpy, shape_of
from harness.worker.subscripts import given, subscript

table(
    gather="paddle.take_along_axis(x, index, axis, broadcast=False)",
    scatter="paddle.put_along_axis(x, index, src, axis, broadcast=False)",
    scatter_add="paddle.put_along_axis(x, index, src, axis, 'add', broadcast=False)",
    masked_fill="paddle.masked_fill(x, mask, value)",
    masked_select="paddle.masked_select(x, mask)",
    embedding_bag=None,
)
table(when=lambda call: shape_of(call, "index") != (), index_select="paddle.index_select(x, index, axis)")


@bind("scatter_reduce", "paddle.put_along_axis")
def scatter_reduce(x: Native, index: Native, src: Native, reduce: str, axis: int, include_self: bool) -> Native:
    name = {"sum": "add", "prod": "mul"}.get(reduce, reduce)
    return paddle.put_along_axis(x, index, src, axis, name, include_self, broadcast=False)


@bind("index_add", "paddle.index_add")
def index_add(x: Native, index: Native, source: Native, axis: int, alpha: float) -> Native:
    if alpha == 1:  # Paddle 2 has no alpha
        return paddle.index_add(x, index, axis, source)
    return paddle.index_add(x, index, axis, source, alpha=alpha)


@bind("index", "paddle.Tensor.__getitem__", when=reads_as_in_numpy)
def subscripted(x: Native, index: Native, index1: Native, index2: Native, index3: Native, axis: Any) -> Native:
    return x[subscript(x.ndim, axis, index, index1, index2, index3)]


@bind("index_put", "paddle.index_put", when=indexes_leading_axes)
def index_put(
    x: Native,
    index: Native,
    values: Native,
    index1: Native,
    index2: Native,
    index3: Native,
    axis: Any,
    accumulate: bool,
) -> Native:
    return paddle.index_put(x, tuple(given(index, index1, index2, index3)), values, accumulate)
