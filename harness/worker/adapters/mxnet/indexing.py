"""Indexing."""

from __future__ import annotations

from typing import Any

import mxnet as mx

from harness.protocol.calls import Call
from harness.worker.adapter import Native
from harness.worker.adapters.mxnet import bind
from harness.worker.adapters.mxnet.common import table
from harness.worker.index_conditions import has_stackable_indices, shape_of, spans_other_axes
from harness.worker.subscripts import given


def _picks_one(call: Call) -> bool:
    shape, axis = shape_of(call, "index"), call.attrs["axis"]
    return spans_other_axes(call) and -len(shape) <= axis < len(shape) and shape[axis] == 1


table(when=_picks_one, gather="mx.nd.pick(x, index, axis, keepdims=True)")
table(when=lambda call: len(shape_of(call, "index")) < 2, index_select="mx.nd.take(x, index, axis)")
table(
    when=lambda call: len(shape_of(call, "x")) == 1 and shape_of(call, "mask") == shape_of(call, "x"),
    masked_select="mx.nd.contrib.boolean_mask(x, mask)",
)
table(
    scatter=None,
    scatter_add=None,
    scatter_reduce=None,
    index_add=None,
    index_put=None,
    masked_fill=None,
    embedding_bag=None,
)


@bind(
    "index", "mxnet.ndarray.gather_nd", when=lambda call: has_stackable_indices(call) and bool(shape_of(call, "index"))
)
def subscripted(x: Native, index: Native, index1: Native, index2: Native, index3: Native, axis: Any) -> Native:
    return mx.nd.gather_nd(x, mx.nd.stack(*given(index, index1, index2, index3)))
