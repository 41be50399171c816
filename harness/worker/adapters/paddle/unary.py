from __future__ import annotations

import paddle

from harness.worker.adapter import Native
from harness.worker.adapters.paddle import adapter, bind

adapter.lacks("erfc")


@bind("abs", "paddle.abs")
def absolute(x: Native) -> Native:
    return paddle.abs(x)


@bind("negative", "paddle.neg")
def negative(x: Native) -> Native:
    return paddle.neg(x)


@bind("square", "paddle.square")
def square(x: Native) -> Native:
    return paddle.square(x)


@bind("reciprocal", "paddle.reciprocal")
def reciprocal(x: Native) -> Native:
    return paddle.reciprocal(x)


@bind("sqrt", "paddle.sqrt")
def sqrt(x: Native) -> Native:
    return paddle.sqrt(x)


@bind("rsqrt", "paddle.rsqrt")
def rsqrt(x: Native) -> Native:
    return paddle.rsqrt(x)


@bind("exp", "paddle.exp")
def exp(x: Native) -> Native:
    return paddle.exp(x)


@bind("expm1", "paddle.expm1")
def expm1(x: Native) -> Native:
    return paddle.expm1(x)


@bind("log", "paddle.log")
def log(x: Native) -> Native:
    return paddle.log(x)


@bind("log1p", "paddle.log1p")
def log1p(x: Native) -> Native:
    return paddle.log1p(x)


@bind("log2", "paddle.log2")
def log2(x: Native) -> Native:
    return paddle.log2(x)


@bind("log10", "paddle.log10")
def log10(x: Native) -> Native:
    return paddle.log10(x)


@bind("sin", "paddle.sin")
def sin(x: Native) -> Native:
    return paddle.sin(x)


@bind("cos", "paddle.cos")
def cos(x: Native) -> Native:
    return paddle.cos(x)


@bind("tan", "paddle.tan")
def tan(x: Native) -> Native:
    return paddle.tan(x)


@bind("sinh", "paddle.sinh")
def sinh(x: Native) -> Native:
    return paddle.sinh(x)


@bind("cosh", "paddle.cosh")
def cosh(x: Native) -> Native:
    return paddle.cosh(x)


@bind("asin", "paddle.asin")
def asin(x: Native) -> Native:
    return paddle.asin(x)


@bind("acos", "paddle.acos")
def acos(x: Native) -> Native:
    return paddle.acos(x)


@bind("atan", "paddle.atan")
def atan(x: Native) -> Native:
    return paddle.atan(x)


@bind("asinh", "paddle.asinh")
def asinh(x: Native) -> Native:
    return paddle.asinh(x)


@bind("acosh", "paddle.acosh")
def acosh(x: Native) -> Native:
    return paddle.acosh(x)


@bind("atanh", "paddle.atanh")
def atanh(x: Native) -> Native:
    return paddle.atanh(x)


@bind("erf", "paddle.erf")
def erf(x: Native) -> Native:
    return paddle.erf(x)


@bind("lgamma", "paddle.lgamma")
def lgamma(x: Native) -> Native:
    return paddle.lgamma(x)


@bind("sign", "paddle.sign")
def sign(x: Native) -> Native:
    return paddle.sign(x)


@bind("floor", "paddle.floor")
def floor(x: Native) -> Native:
    return paddle.floor(x)


@bind("ceil", "paddle.ceil")
def ceil(x: Native) -> Native:
    return paddle.ceil(x)


@bind("round", "paddle.round")
def rounded(x: Native, decimals: int) -> Native:
    return paddle.round(x, decimals) if decimals else paddle.round(x)
