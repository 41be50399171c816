"""Order and sets, and the reductions that skip elements."""

from __future__ import annotations

import tensorflow as tf

from harness.protocol.dtypes import FLOATS
from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.tensorflow import bind
from harness.worker.adapters.tensorflow.common import table

table(missing=[r"No WhereOp available for float16"], nonzero="tf.where(x)")
table(
    argsort="tf.argsort(x, axis, 'DESCENDING' if descending else 'ASCENDING', stable)",
    bincount="tf.math.bincount(x, weights, minlength)",
    logcumsumexp="tf.math.cumulative_logsumexp(tf.reshape(x, [-1]) if axis is None else x, axis or 0)",
    count_nonzero="tf.math.count_nonzero(x, axis, keepdims)",
    quantile="tf.keras.ops.quantile(x, q, axis, interpolation, keepdims)",
    cummax=None,
    cummin=None,
)
table(
    nansum="tf.experimental.numpy.nansum(x, axis, keepdims=keepdims)",
    nanmean="tf.experimental.numpy.nanmean(x, axis, keepdims=keepdims)",
)
table(
    when=lambda call: call.dtype in FLOATS,  # of integers it is a float
    conventions=["values_only", "mean_of_middles"],
    median="tf.keras.ops.median(x, axis, keepdims)",
)


@bind("sort", "tf.sort", conventions=["values_only"])
def sort(x: Native, axis: int, descending: bool, stable: bool) -> Native:
    return tf.sort(x, axis, "DESCENDING" if descending else "ASCENDING")  # values alone show no stability


@bind("topk", "tf.math.top_k", only={"largest": True})
def topk(x: Native, k: int, axis: int, largest: bool) -> Native:
    if axis not in (-1, len(x.shape) - 1):
        raise Unsupported("tf.math.top_k works along the last axis")
    return tf.math.top_k(x, k)


@bind("kthvalue", "tf.raw_ops.NthElement", conventions=["values_only"])
def kthvalue(x: Native, k: int, axis: int, keepdims: bool) -> Native:
    if axis not in (-1, len(x.shape) - 1):
        raise Unsupported("NthElement works along the last axis")
    y = tf.raw_ops.NthElement(input=x, n=k - 1)
    return tf.expand_dims(y, -1) if keepdims else y


@bind("unique", "tf.unique_with_counts", conventions=["in_order_of_appearance"])
def unique(x: Native, return_inverse: bool, return_counts: bool) -> Native:
    y, inverse, *counts = (tf.unique_with_counts if return_counts else tf.unique)(tf.reshape(x, [-1]))
    return [y, tf.reshape(inverse, x.shape), *counts] if return_inverse else [y, *counts]


@bind("searchsorted", "tf.searchsorted")
def searchsorted(sorted_sequence: Native, x: Native, right: bool) -> Native:
    values = tf.reshape(x, [-1]) if len(sorted_sequence.shape) == 1 else x
    return tf.reshape(tf.searchsorted(sorted_sequence, values, "right" if right else "left"), x.shape)
