from __future__ import annotations

import tensorflow as tf

from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.tensorflow import bind


@bind("sum", "tf.reduce_sum")
def sum_(x: Native, axis: int | tuple[int, ...] | None, keepdims: bool) -> Native:
    return tf.reduce_sum(x, axis, keepdims)


@bind("mean", "tf.reduce_mean")
def mean(x: Native, axis: int | tuple[int, ...] | None, keepdims: bool) -> Native:
    return tf.reduce_mean(x, axis, keepdims)


@bind("prod", "tf.reduce_prod")
def prod(x: Native, axis: int | tuple[int, ...] | None, keepdims: bool) -> Native:
    return tf.reduce_prod(x, axis, keepdims)


@bind("max", "tf.reduce_max")
def max_(x: Native, axis: int | tuple[int, ...] | None, keepdims: bool) -> Native:
    return tf.reduce_max(x, axis, keepdims)


@bind("min", "tf.reduce_min")
def min_(x: Native, axis: int | tuple[int, ...] | None, keepdims: bool) -> Native:
    return tf.reduce_min(x, axis, keepdims)


@bind("logsumexp", "tf.reduce_logsumexp")
def logsumexp(x: Native, axis: int | tuple[int, ...] | None, keepdims: bool) -> Native:
    return tf.reduce_logsumexp(x, axis, keepdims)


@bind("sum", "tf.sparse.reduce_sum", storages=["coo"])
def sparse_sum(x: Native, axis: int | tuple[int, ...] | None, keepdims: bool) -> Native:
    return tf.sparse.reduce_sum(x, axis, keepdims)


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


@bind("var", "tf.math.reduce_variance")
def var(x: Native, axis: int | tuple[int, ...] | None, keepdims: bool, correction: float) -> Native:
    if correction:
        raise Unsupported("tf.math.reduce_variance has no correction")
    return tf.math.reduce_variance(x, axis, keepdims)


@bind("std", "tf.math.reduce_std")
def std(x: Native, axis: int | tuple[int, ...] | None, keepdims: bool, correction: float) -> Native:
    if correction:
        raise Unsupported("tf.math.reduce_std has no correction")
    return tf.math.reduce_std(x, axis, keepdims)


@bind("norm", "tf.norm")
def norm(x: Native, ord: float, axis: int | tuple[int, ...] | None, keepdims: bool) -> Native:
    if ord <= 0 or isinstance(axis, tuple):
        raise Unsupported("tf.norm has vector norms of positive order, over one axis or all")
    return tf.norm(x, ord, axis, keepdims)


@bind("cumsum", "tf.math.cumsum")
def cumsum(x: Native, axis: int | None) -> Native:
    return tf.math.cumsum(tf.reshape(x, [-1])) if axis is None else tf.math.cumsum(x, axis)


@bind("cumprod", "tf.math.cumprod")
def cumprod(x: Native, axis: int | None) -> Native:
    return tf.math.cumprod(tf.reshape(x, [-1])) if axis is None else tf.math.cumprod(x, axis)
