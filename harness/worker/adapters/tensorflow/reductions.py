"""Reductions and softmax."""

from __future__ import annotations

import tensorflow as tf

from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.tensorflow import bind
from harness.worker.adapters.tensorflow.common import table
from harness.worker.arguments import Axis

table(
    mean="tf.reduce_mean(x, axis, keepdims)",
    max="tf.reduce_max(x, axis, keepdims)",
    min="tf.reduce_min(x, axis, keepdims)",
    logsumexp="tf.reduce_logsumexp(x, axis, keepdims)",
)
table(
    conventions=["keeps_integer_dtype"],
    sum="tf.reduce_sum(x, axis, keepdims)",
    prod="tf.reduce_prod(x, axis, keepdims)",
)
table(storages=["coo"], sum="tf.sparse.reduce_sum(x, axis, keepdims)")


@bind("argmax", "tf.argmax")
def argmax(x: Native, axis: int | None, keepdims: bool) -> Native:
    if axis is None:
        return tf.reshape(tf.argmax(tf.reshape(x, [-1])), [1] * len(x.shape) if keepdims else [])
    index = tf.argmax(x, axis)
    return tf.expand_dims(index, axis) if keepdims else index


@bind("argmin", "tf.argmin")
def argmin(x: Native, axis: int | None, keepdims: bool) -> Native:
    if axis is None:
        return tf.reshape(tf.argmin(tf.reshape(x, [-1])), [1] * len(x.shape) if keepdims else [])
    index = tf.argmin(x, axis)
    return tf.expand_dims(index, axis) if keepdims else index


table(
    only={"correction": 0},
    var="tf.math.reduce_variance(x, axis, keepdims)",
    std="tf.math.reduce_std(x, axis, keepdims)",
)


@bind("var", "tf.experimental.numpy.var", when=lambda call: call.attrs["correction"] != 0)
def corrected_var(x: Native, axis: Axis, keepdims: bool, correction: float) -> Native:
    if correction % 1 or abs(correction) >= 2**31:
        raise Unsupported("tf.experimental.numpy.var takes the correction as an int32")
    return tf.experimental.numpy.var(x, axis, ddof=int(correction), keepdims=keepdims)


@bind("norm", "tf.norm")
def norm(x: Native, ord: float, axis: Axis, keepdims: bool) -> Native:
    if isinstance(axis, tuple):
        raise Unsupported("tf.norm has vector norms over one axis or all")
    return tf.norm(x, ord, axis, keepdims)


@bind("norm", "tf.keras.ops.norm", when=lambda call: call.attrs["ord"] <= 0)
def norm_of_low_order(x: Native, ord: float, axis: Axis, keepdims: bool) -> Native:
    if isinstance(axis, tuple):
        raise Unsupported("tf.keras.ops.norm has vector norms over one axis")
    if axis is None:
        return tf.reshape(tf.keras.ops.norm(tf.reshape(x, [-1]), ord), [1] * len(x.shape) if keepdims else [])
    return tf.keras.ops.norm(x, ord, axis, keepdims)


@bind("cumsum", "tf.math.cumsum", conventions=["keeps_integer_dtype"])
def cumsum(x: Native, axis: int | None) -> Native:
    return tf.math.cumsum(tf.reshape(x, [-1])) if axis is None else tf.math.cumsum(x, axis)


@bind("cumprod", "tf.math.cumprod", conventions=["keeps_integer_dtype"])
def cumprod(x: Native, axis: int | None) -> Native:
    return tf.math.cumprod(tf.reshape(x, [-1])) if axis is None else tf.math.cumprod(x, axis)


table(softmax="tf.nn.softmax(x, axis)", log_softmax="tf.nn.log_softmax(x, axis)")


@bind("softmax", "tf.sparse.softmax", storages=["coo"], conventions=["stored_entries_only"])
def sparse_softmax(x: Native, axis: int) -> Native:
    if len(x.shape) < 2 or axis not in (-1, len(x.shape) - 1):
        raise Unsupported("tf.sparse.softmax works along the last of two or more axes")
    return tf.sparse.softmax(x)
