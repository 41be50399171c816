"""Element-wise operators."""

from __future__ import annotations

import math

import tensorflow as tf

from harness.protocol.calls import Call
from harness.worker.adapter import Native
from harness.worker.adapters.tensorflow import bind
from harness.worker.adapters.tensorflow.common import table
from harness.worker.conditions import Condition, has_dtype

table(
    storages=["dense", "coo"],
    abs="tf.math.abs(x)",
    negative="tf.math.negative(x)",
    square="tf.math.square(x)",
    sqrt="tf.math.sqrt(x)",
    sin="tf.math.sin(x)",
    tan="tf.math.tan(x)",
    asin="tf.math.asin(x)",
    atan="tf.math.atan(x)",
    asinh="tf.math.asinh(x)",
    atanh="tf.math.atanh(x)",
    tanh="tf.math.tanh(x)",
    erf="tf.math.erf(x)",
    sign="tf.math.sign(x)",
)
table(
    reciprocal="tf.math.reciprocal(x)",
    rsqrt="tf.math.rsqrt(x)",
    exp="tf.math.exp(x)",
    expm1="tf.math.expm1(x)",
    log="tf.math.log(x)",
    log1p="tf.math.log1p(x)",
    cos="tf.math.cos(x)",
    sinh="tf.math.sinh(x)",
    cosh="tf.math.cosh(x)",
    acos="tf.math.acos(x)",
    acosh="tf.math.acosh(x)",
    erfc="tf.math.erfc(x)",
    lgamma="tf.math.lgamma(x)",
    floor="tf.math.floor(x)",
    ceil="tf.math.ceil(x)",
    trunc="tf.keras.ops.trunc(x)",
)


table(
    log2="tf.experimental.numpy.log2(x)",
    log10="tf.experimental.numpy.log10(x)",
    hypot="tf.experimental.numpy.hypot(a, b)",
    logaddexp="tf.experimental.numpy.logaddexp(a, b)",
)
table(
    when=has_dtype("bfloat16"),  # which NumPy lacks, so that the functions above widen it
    log2="tf.keras.ops.log2(x)",
    log10="tf.keras.ops.log10(x)",
    hypot="tf.keras.ops.hypot(a, b)",
    logaddexp="tf.keras.ops.logaddexp(a, b)",
)
table(only={"decimals": 0}, round="tf.math.round(x)")
table(when=lambda call: call.attrs["decimals"] != 0, round="tf.keras.ops.round(x, decimals)")


def _has_keras_3(_: object) -> bool:
    """Keras 2 lacks these activations, and its hard_sigmoid is another function."""
    return hasattr(tf.keras.activations, "celu")


table(
    relu="tf.nn.relu(x)",
    relu6="tf.nn.relu6(x)",
    leaky_relu="tf.nn.leaky_relu(x, negative_slope)",
    selu="tf.nn.selu(x)",
    sigmoid="tf.math.sigmoid(x)",
    log_sigmoid="tf.math.log_sigmoid(x)",
    softsign="tf.nn.softsign(x)",
    silu="tf.nn.silu(x)",
    mish="tf.keras.activations.mish(x)",
    gelu="tf.nn.gelu(x, approximate == 'tanh')",
)


table(only={"alpha": 1}, elu="tf.nn.elu(x)")
table(when=lambda call: call.attrs["alpha"] != 1, elu="tf.keras.activations.elu(x, alpha)")
table(
    when=_has_keras_3,
    celu="tf.keras.activations.celu(x, alpha)",
    hardsigmoid="tf.keras.activations.hard_sigmoid(x)",
    hardswish="tf.keras.activations.hard_silu(x)",
)
table(when=_has_keras_3, only={"min_val": -1, "max_val": 1}, hardtanh="tf.keras.activations.hard_tanh(x)")


@bind("clip", "tf.clip_by_value")
def clip(x: Native, min: float | None, max: float | None) -> Native:
    lowest, highest = (x.dtype.min, x.dtype.max) if x.dtype.is_integer else (-math.inf, math.inf)
    return tf.clip_by_value(x, lowest if min is None else min, highest if max is None else max)


table(only={"beta": 1}, softplus="tf.math.softplus(x)")
table(only={"alpha": 1}, add="tf.add(a, b)", subtract="tf.subtract(a, b)")
table(
    multiply="tf.multiply(a, b)",
    divide="tf.divide(a, b)",
    floor_divide="tf.math.floordiv(a, b)",
    remainder="tf.math.floormod(a, b)",
    pow="tf.pow(a, b)",
    maximum="tf.maximum(a, b)",
    minimum="tf.minimum(a, b)",
    atan2="tf.atan2(a, b)",
    where="tf.where(condition, a, b)",
)


def _sparse_of_one_shape(call: Call) -> bool:
    a, b = (tensor for tensor in call.inputs.values() if tensor)
    return "coo" in (a.storage, b.storage) and a.values.shape == b.values.shape


table(storages=["dense", "coo"], when=_sparse_of_one_shape, only={"alpha": 1}, add="tf.sparse.add(a, b)")
table(
    storages=["coo"],
    when=_sparse_of_one_shape,
    missing=[r"_SparseSparseM(ax|in)imumGrad\(\) takes"],  # placeholders for the gradients
    maximum="tf.sparse.maximum(a, b)",
    minimum="tf.sparse.minimum(a, b)",
)


def _spreads_dense_over(name: str) -> Condition:
    """Whether this operand alone is sparse, and need not be broadcast."""

    def when(call: Call) -> bool:
        sparse = {name: one.values.shape for name, one in call.inputs.items() if one and one.storage == "coo"}
        return list(sparse) == [name] and call.shape in (None, sparse[name])

    return when


_BY_DENSE = {"storages": ["dense", "coo"], "conventions": ["absent_entries_stay_zero"]}
table(
    **_BY_DENSE,
    when=_spreads_dense_over("a"),
    multiply="tf.SparseTensor.__mul__(a, b)",
    divide="tf.SparseTensor.__truediv__(a, b)",
)
table(**_BY_DENSE, when=_spreads_dense_over("b"), multiply="tf.SparseTensor.__mul__(b, a)")


@bind("prelu", "tf.keras.layers.PReLU")
def prelu(x: Native, weight: Native) -> Native:
    layer = tf.keras.layers.PReLU(dtype=x.dtype.name)
    layer.built = True  # without a variable of its own, so that it can take this tensor
    layer.alpha = tf.reshape(weight, [-1] + [1] * (len(x.shape) - 2) if len(x.shape) else [])
    return layer(x)
