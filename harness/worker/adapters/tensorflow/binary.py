from __future__ import annotations

import tensorflow as tf

from harness.protocol.calls import Call
from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.tensorflow import adapter, bind

adapter.missing_kernel += (r"_SparseSparseM(ax|in)imumGrad\(\) takes",)  # placeholders for gradients that it lacks


@bind("add", "tf.add")
def add(a: Native, b: Native, alpha: float) -> Native:
    if alpha != 1:
        raise Unsupported("tf.add has no alpha")
    return tf.add(a, b)


@bind("subtract", "tf.subtract")
def subtract(a: Native, b: Native, alpha: float) -> Native:
    if alpha != 1:
        raise Unsupported("tf.subtract has no alpha")
    return tf.subtract(a, b)


@bind("multiply", "tf.multiply")
def multiply(a: Native, b: Native) -> Native:
    return tf.multiply(a, b)


@bind("divide", "tf.divide")
def divide(a: Native, b: Native) -> Native:
    return tf.divide(a, b)


@bind("floor_divide", "tf.math.floordiv")
def floor_divide(a: Native, b: Native) -> Native:
    return tf.math.floordiv(a, b)


@bind("remainder", "tf.math.floormod")
def remainder(a: Native, b: Native) -> Native:
    return tf.math.floormod(a, b)


@bind("pow", "tf.pow")
def power(a: Native, b: Native) -> Native:
    return tf.pow(a, b)


@bind("maximum", "tf.maximum")
def maximum(a: Native, b: Native) -> Native:
    return tf.maximum(a, b)


@bind("minimum", "tf.minimum")
def minimum(a: Native, b: Native) -> Native:
    return tf.minimum(a, b)


@bind("atan2", "tf.atan2")
def atan2(a: Native, b: Native) -> Native:
    return tf.atan2(a, b)


@bind("hypot", "tf.experimental.numpy.hypot")
def hypot(a: Native, b: Native) -> Native:
    if a.dtype == tf.bfloat16:
        raise Unsupported("tf.experimental.numpy has no bfloat16")
    return tf.experimental.numpy.hypot(a, b)


@bind("logaddexp", "tf.experimental.numpy.logaddexp")
def logaddexp(a: Native, b: Native) -> Native:
    if a.dtype == tf.bfloat16:
        raise Unsupported("tf.experimental.numpy has no bfloat16")
    return tf.experimental.numpy.logaddexp(a, b)


@bind("where", "tf.where")
def where(condition: Native, a: Native, b: Native) -> Native:
    return tf.where(condition, a, b)


def _sparse_of_one_shape(call: Call) -> bool:
    a, b = (tensor for tensor in call.inputs.values() if tensor)
    return "coo" in (a.storage, b.storage) and a.values.shape == b.values.shape


@bind("add", "tf.sparse.add", storages=["dense", "coo"], when=_sparse_of_one_shape)
def sparse_add(a: Native, b: Native, alpha: float) -> Native:
    if alpha != 1:
        raise Unsupported("tf.sparse.add has no alpha")
    return tf.sparse.add(a, b)


@bind("maximum", "tf.sparse.maximum", storages=["coo"], when=_sparse_of_one_shape)
def sparse_maximum(a: Native, b: Native) -> Native:
    return tf.sparse.maximum(a, b)


@bind("minimum", "tf.sparse.minimum", storages=["coo"], when=_sparse_of_one_shape)
def sparse_minimum(a: Native, b: Native) -> Native:
    return tf.sparse.minimum(a, b)


@bind("prelu", "tf.keras.layers.PReLU")
def prelu(x: Native, weight: Native) -> Native:
    layer = tf.keras.layers.PReLU(dtype=x.dtype.name)
    layer.built = True  # without a variable of its own, so that it can take this tensor
    layer.alpha = tf.reshape(weight, [-1] + [1] * (len(x.shape) - 2) if len(x.shape) else [])
    return layer(x)
