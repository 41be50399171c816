from __future__ import annotations

import mxnet as mx

from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.mxnet import adapter, bind

adapter.lacks("erfc")


@bind("abs", "mxnet.ndarray.abs")
def absolute(x: Native) -> Native:
    return mx.nd.abs(x)


@bind("negative", "mxnet.ndarray.negative")
def negative(x: Native) -> Native:
    return mx.nd.negative(x)


@bind("square", "mxnet.ndarray.square")
def square(x: Native) -> Native:
    return mx.nd.square(x)


@bind("reciprocal", "mxnet.ndarray.reciprocal")
def reciprocal(x: Native) -> Native:
    return mx.nd.reciprocal(x)


@bind("sqrt", "mxnet.ndarray.sqrt")
def sqrt(x: Native) -> Native:
    return mx.nd.sqrt(x)


@bind("rsqrt", "mxnet.ndarray.rsqrt")
def rsqrt(x: Native) -> Native:
    return mx.nd.rsqrt(x)


@bind("exp", "mxnet.ndarray.exp")
def exp(x: Native) -> Native:
    return mx.nd.exp(x)


@bind("expm1", "mxnet.ndarray.expm1")
def expm1(x: Native) -> Native:
    return mx.nd.expm1(x)


@bind("log", "mxnet.ndarray.log")
def log(x: Native) -> Native:
    return mx.nd.log(x)


@bind("log1p", "mxnet.ndarray.log1p")
def log1p(x: Native) -> Native:
    return mx.nd.log1p(x)


@bind("log2", "mxnet.ndarray.log2")
def log2(x: Native) -> Native:
    return mx.nd.log2(x)


@bind("log10", "mxnet.ndarray.log10")
def log10(x: Native) -> Native:
    return mx.nd.log10(x)


@bind("sin", "mxnet.ndarray.sin")
def sin(x: Native) -> Native:
    return mx.nd.sin(x)


@bind("cos", "mxnet.ndarray.cos")
def cos(x: Native) -> Native:
    return mx.nd.cos(x)


@bind("tan", "mxnet.ndarray.tan")
def tan(x: Native) -> Native:
    return mx.nd.tan(x)


@bind("sinh", "mxnet.ndarray.sinh")
def sinh(x: Native) -> Native:
    return mx.nd.sinh(x)


@bind("cosh", "mxnet.ndarray.cosh")
def cosh(x: Native) -> Native:
    return mx.nd.cosh(x)


@bind("asin", "mxnet.ndarray.arcsin")
def asin(x: Native) -> Native:
    return mx.nd.arcsin(x)


@bind("acos", "mxnet.ndarray.arccos")
def acos(x: Native) -> Native:
    return mx.nd.arccos(x)


@bind("atan", "mxnet.ndarray.arctan")
def atan(x: Native) -> Native:
    return mx.nd.arctan(x)


@bind("asinh", "mxnet.ndarray.arcsinh")
def asinh(x: Native) -> Native:
    return mx.nd.arcsinh(x)


@bind("acosh", "mxnet.ndarray.arccosh")
def acosh(x: Native) -> Native:
    return mx.nd.arccosh(x)


@bind("atanh", "mxnet.ndarray.arctanh")
def atanh(x: Native) -> Native:
    return mx.nd.arctanh(x)


@bind("erf", "mxnet.ndarray.erf")
def erf(x: Native) -> Native:
    return mx.nd.erf(x)


@bind("lgamma", "mxnet.ndarray.gammaln")
def lgamma(x: Native) -> Native:
    return mx.nd.gammaln(x)


@bind("sign", "mxnet.ndarray.sign")
def sign(x: Native) -> Native:
    return mx.nd.sign(x)


@bind("floor", "mxnet.ndarray.floor")
def floor(x: Native) -> Native:
    return mx.nd.floor(x)


@bind("ceil", "mxnet.ndarray.ceil")
def ceil(x: Native) -> Native:
    return mx.nd.ceil(x)


@bind("round", "mxnet.ndarray.round", conventions=["ties_away"])
def rounded(x: Native, decimals: int) -> Native:
    if decimals:
        raise Unsupported("mxnet.ndarray.round has no decimals")
    return mx.nd.round(x)
