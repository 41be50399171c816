"""Indexing."""

from __future__ import annotations

from typing import Any

import numpy as np
import tensorflow as tf

from harness.protocol.calls import Call
from harness.worker.adapter import Native
from harness.worker.adapters.tensorflow import bind
from harness.worker.adapters.tensorflow.common import table
from harness.worker.index_conditions import (
    counts_from_the_start,
    has_coordinates,
    has_index_vector,
    has_one_shape,
    has_stackable_indices,
    puts_whole_values,
    shape_of,
    spans_other_axes,
)
from harness.worker.subscripts import coordinates, given

table(when=spans_other_axes, gather="tf.experimental.numpy.take_along_axis(x, index, axis)")
table(when=has_index_vector, index_select="tf.gather(x, index, axis=axis)")
table(when=has_one_shape, masked_select="tf.boolean_mask(x, mask)")


@bind("masked_fill", "tf.where")
def masked_fill(x: Native, mask: Native, value: float) -> Native:
    return tf.where(mask, np.array(value).astype(x.dtype.as_numpy_dtype), x)


def _stacks(call: Call) -> bool:
    return has_stackable_indices(call) and counts_from_the_start(call)


@bind("index", "tf.gather_nd", when=_stacks)
def subscripted(x: Native, index: Native, index1: Native, index2: Native, index3: Native, axis: Any) -> Native:
    return tf.gather_nd(x, tf.stack(given(index, index1, index2, index3), -1))


@bind("index_put", "tf.tensor_scatter_nd_update", when=lambda call: _stacks(call) and puts_whole_values(call))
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
    put = tf.tensor_scatter_nd_add if accumulate else tf.tensor_scatter_nd_update
    return put(x, tf.stack(given(index, index1, index2, index3), -1), values)


table(
    when=has_index_vector, only={"axis": 0, "alpha": 1}, index_add="tf.tensor_scatter_nd_add(x, index[:, None], source)"
)


def _coordinates(index: Native, axis: int) -> Native:
    return tf.stack([tf.cast(one, index.dtype) for one in coordinates(index, axis)], -1)


@bind("scatter", "tf.tensor_scatter_nd_update", when=has_coordinates)
def scatter(x: Native, index: Native, src: Native, axis: int) -> Native:
    return tf.tensor_scatter_nd_update(x, _coordinates(index, axis), src)


@bind("scatter_add", "tf.tensor_scatter_nd_add", when=has_coordinates)
def scatter_add(x: Native, index: Native, src: Native, axis: int) -> Native:
    return tf.tensor_scatter_nd_add(x, _coordinates(index, axis), src)


@bind(
    "scatter_reduce",
    "tf.tensor_scatter_nd_max",
    when=lambda call: has_coordinates(call) and call.attrs["reduce"] in ("sum", "amax", "amin"),
    only={"include_self": True},
)
def scatter_reduce(x: Native, index: Native, src: Native, reduce: str, axis: int, include_self: bool) -> Native:
    kernels = {"sum": tf.tensor_scatter_nd_add, "amax": tf.tensor_scatter_nd_max, "amin": tf.tensor_scatter_nd_min}
    return kernels[reduce](x, _coordinates(index, axis), src)


def _has_bags_as_rows(call: Call) -> bool:
    """Each must hold an index."""
    shape = shape_of(call, "indices")
    return not call.inputs["offsets"] and len(shape) == 2 and all(shape) and call.attrs["mode"] != "max"


@bind("embedding_bag", "tf.nn.embedding_lookup_sparse", when=_has_bags_as_rows, only={"padding_idx": None})
def embedding_bag(
    indices: Native,
    weight: Native,
    offsets: None,
    per_sample_weights: Native,
    mode: str,
    include_last_offset: bool,
    padding_idx: None,
) -> Native:
    factors = None if per_sample_weights is None else tf.RaggedTensor.from_tensor(per_sample_weights)
    return tf.nn.embedding_lookup_sparse(weight, tf.RaggedTensor.from_tensor(indices), factors, mode)
