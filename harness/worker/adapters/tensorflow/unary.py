from __future__ import annotations

import tensorflow as tf

from harness.protocol.calls import Call
from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.tensorflow import bind

DENSE_OR_COO = ("dense", "coo")


def _has_numpy_dtype(call: Call) -> bool:
    """tf.experimental.numpy is defined for NumPy's types only."""
    return call.dtype != "bfloat16"


@bind("abs", "tf.math.abs", storages=DENSE_OR_COO)
def absolute(x: Native) -> Native:
    return tf.math.abs(x)


@bind("negative", "tf.math.negative", storages=DENSE_OR_COO)
def negative(x: Native) -> Native:
    return tf.math.negative(x)


@bind("square", "tf.math.square", storages=DENSE_OR_COO)
def square(x: Native) -> Native:
    return tf.math.square(x)


@bind("reciprocal", "tf.math.reciprocal")
def reciprocal(x: Native) -> Native:
    return tf.math.reciprocal(x)


@bind("sqrt", "tf.math.sqrt", storages=DENSE_OR_COO)
def sqrt(x: Native) -> Native:
    return tf.math.sqrt(x)


@bind("rsqrt", "tf.math.rsqrt")
def rsqrt(x: Native) -> Native:
    return tf.math.rsqrt(x)


@bind("exp", "tf.math.exp")
def exp(x: Native) -> Native:
    return tf.math.exp(x)


@bind("expm1", "tf.math.expm1")
def expm1(x: Native) -> Native:
    return tf.math.expm1(x)


@bind("log", "tf.math.log")
def log(x: Native) -> Native:
    return tf.math.log(x)


@bind("log1p", "tf.math.log1p")
def log1p(x: Native) -> Native:
    return tf.math.log1p(x)


@bind("log2", "tf.experimental.numpy.log2", when=_has_numpy_dtype)
def log2(x: Native) -> Native:
    return tf.experimental.numpy.log2(x)


@bind("log10", "tf.experimental.numpy.log10", when=_has_numpy_dtype)
def log10(x: Native) -> Native:
    return tf.experimental.numpy.log10(x)


@bind("sin", "tf.math.sin", storages=DENSE_OR_COO)
def sin(x: Native) -> Native:
    return tf.math.sin(x)


@bind("cos", "tf.math.cos")
def cos(x: Native) -> Native:
    return tf.math.cos(x)


@bind("tan", "tf.math.tan", storages=DENSE_OR_COO)
def tan(x: Native) -> Native:
    return tf.math.tan(x)


@bind("sinh", "tf.math.sinh")
def sinh(x: Native) -> Native:
    return tf.math.sinh(x)


@bind("cosh", "tf.math.cosh")
def cosh(x: Native) -> Native:
    return tf.math.cosh(x)


@bind("asin", "tf.math.asin", storages=DENSE_OR_COO)
def asin(x: Native) -> Native:
    return tf.math.asin(x)


@bind("acos", "tf.math.acos")
def acos(x: Native) -> Native:
    return tf.math.acos(x)


@bind("atan", "tf.math.atan", storages=DENSE_OR_COO)
def atan(x: Native) -> Native:
    return tf.math.atan(x)


@bind("asinh", "tf.math.asinh", storages=DENSE_OR_COO)
def asinh(x: Native) -> Native:
    return tf.math.asinh(x)


@bind("acosh", "tf.math.acosh")
def acosh(x: Native) -> Native:
    return tf.math.acosh(x)


@bind("atanh", "tf.math.atanh", storages=DENSE_OR_COO)
def atanh(x: Native) -> Native:
    return tf.math.atanh(x)


@bind("erf", "tf.math.erf", storages=DENSE_OR_COO)
def erf(x: Native) -> Native:
    return tf.math.erf(x)


@bind("erfc", "tf.math.erfc")
def erfc(x: Native) -> Native:
    return tf.math.erfc(x)


@bind("lgamma", "tf.math.lgamma")
def lgamma(x: Native) -> Native:
    return tf.math.lgamma(x)


@bind("sign", "tf.math.sign", storages=DENSE_OR_COO)
def sign(x: Native) -> Native:
    return tf.math.sign(x)


@bind("floor", "tf.math.floor")
def floor(x: Native) -> Native:
    return tf.math.floor(x)


@bind("ceil", "tf.math.ceil")
def ceil(x: Native) -> Native:
    return tf.math.ceil(x)


@bind("round", "tf.math.round")
def rounded(x: Native, decimals: int) -> Native:
    if decimals:
        raise Unsupported("tf.math.round has no decimals")
    return tf.math.round(x)
