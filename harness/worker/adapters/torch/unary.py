from __future__ import annotations

import torch

from harness.worker.adapter import Native
from harness.worker.adapters.torch import adapter, bind

# Derivative formulas that need arithmetic which sparse tensors lack.
adapter.missing_kernel += (
    r"add\(sparse, dense\) is not supported",
    r"self has size \[\] while .* addition does not currently support broadcasting",
    r"Sparse division requires a scalar",
    r"memory format option is only supported by strided tensors",
)


@bind("abs", "torch.abs")
def absolute(x: Native) -> Native:
    return torch.abs(x)


@bind("negative", "torch.negative")
def negative(x: Native) -> Native:
    return torch.negative(x)


@bind("square", "torch.square")
def square(x: Native) -> Native:
    return torch.square(x)


@bind("reciprocal", "torch.reciprocal")
def reciprocal(x: Native) -> Native:
    return torch.reciprocal(x)


@bind("sqrt", "torch.sqrt")
def sqrt(x: Native) -> Native:
    return torch.sqrt(x)


@bind("rsqrt", "torch.rsqrt")
def rsqrt(x: Native) -> Native:
    return torch.rsqrt(x)


@bind("exp", "torch.exp")
def exp(x: Native) -> Native:
    return torch.exp(x)


@bind("expm1", "torch.expm1")
def expm1(x: Native) -> Native:
    return torch.expm1(x)


@bind("log", "torch.log")
def log(x: Native) -> Native:
    return torch.log(x)


@bind("log1p", "torch.log1p")
def log1p(x: Native) -> Native:
    return torch.log1p(x)


@bind("log2", "torch.log2")
def log2(x: Native) -> Native:
    return torch.log2(x)


@bind("log10", "torch.log10")
def log10(x: Native) -> Native:
    return torch.log10(x)


@bind("sin", "torch.sin")
def sin(x: Native) -> Native:
    return torch.sin(x)


@bind("cos", "torch.cos")
def cos(x: Native) -> Native:
    return torch.cos(x)


@bind("tan", "torch.tan")
def tan(x: Native) -> Native:
    return torch.tan(x)


@bind("sinh", "torch.sinh")
def sinh(x: Native) -> Native:
    return torch.sinh(x)


@bind("cosh", "torch.cosh")
def cosh(x: Native) -> Native:
    return torch.cosh(x)


@bind("asin", "torch.asin")
def asin(x: Native) -> Native:
    return torch.asin(x)


@bind("acos", "torch.acos")
def acos(x: Native) -> Native:
    return torch.acos(x)


@bind("atan", "torch.atan")
def atan(x: Native) -> Native:
    return torch.atan(x)


@bind("asinh", "torch.asinh")
def asinh(x: Native) -> Native:
    return torch.asinh(x)


@bind("acosh", "torch.acosh")
def acosh(x: Native) -> Native:
    return torch.acosh(x)


@bind("atanh", "torch.atanh")
def atanh(x: Native) -> Native:
    return torch.atanh(x)


@bind("erf", "torch.erf")
def erf(x: Native) -> Native:
    return torch.erf(x)


@bind("erfc", "torch.erfc")
def erfc(x: Native) -> Native:
    return torch.erfc(x)


@bind("lgamma", "torch.lgamma")
def lgamma(x: Native) -> Native:
    return torch.lgamma(x)


@bind("sign", "torch.sign")
def sign(x: Native) -> Native:
    return torch.sign(x)


@bind("floor", "torch.floor")
def floor(x: Native) -> Native:
    return torch.floor(x)


@bind("ceil", "torch.ceil")
def ceil(x: Native) -> Native:
    return torch.ceil(x)


@bind("round", "torch.round")
def rounded(x: Native, decimals: int) -> Native:
    return torch.round(x, decimals=decimals) if decimals else torch.round(x)
