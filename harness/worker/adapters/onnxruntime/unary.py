from __future__ import annotations

from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.onnxruntime import adapter, bind
from harness.worker.adapters.onnxruntime.node import run_node

adapter.lacks("square", "rsqrt", "expm1", "log1p", "log2", "log10", "erfc", "lgamma")


@bind("abs", "Abs")
def absolute(x: Native) -> Native:
    return run_node("Abs", x)


@bind("negative", "Neg")
def negative(x: Native) -> Native:
    return run_node("Neg", x)


@bind("reciprocal", "Reciprocal")
def reciprocal(x: Native) -> Native:
    return run_node("Reciprocal", x)


@bind("sqrt", "Sqrt")
def sqrt(x: Native) -> Native:
    return run_node("Sqrt", x)


@bind("exp", "Exp")
def exp(x: Native) -> Native:
    return run_node("Exp", x)


@bind("log", "Log")
def log(x: Native) -> Native:
    return run_node("Log", x)


@bind("sin", "Sin")
def sin(x: Native) -> Native:
    return run_node("Sin", x)


@bind("cos", "Cos")
def cos(x: Native) -> Native:
    return run_node("Cos", x)


@bind("tan", "Tan")
def tan(x: Native) -> Native:
    return run_node("Tan", x)


@bind("sinh", "Sinh")
def sinh(x: Native) -> Native:
    return run_node("Sinh", x)


@bind("cosh", "Cosh")
def cosh(x: Native) -> Native:
    return run_node("Cosh", x)


@bind("asin", "Asin")
def asin(x: Native) -> Native:
    return run_node("Asin", x)


@bind("acos", "Acos")
def acos(x: Native) -> Native:
    return run_node("Acos", x)


@bind("atan", "Atan")
def atan(x: Native) -> Native:
    return run_node("Atan", x)


@bind("asinh", "Asinh")
def asinh(x: Native) -> Native:
    return run_node("Asinh", x)


@bind("acosh", "Acosh")
def acosh(x: Native) -> Native:
    return run_node("Acosh", x)


@bind("atanh", "Atanh")
def atanh(x: Native) -> Native:
    return run_node("Atanh", x)


@bind("erf", "Erf")
def erf(x: Native) -> Native:
    return run_node("Erf", x)


@bind("sign", "Sign")
def sign(x: Native) -> Native:
    return run_node("Sign", x)


@bind("floor", "Floor")
def floor(x: Native) -> Native:
    return run_node("Floor", x)


@bind("ceil", "Ceil")
def ceil(x: Native) -> Native:
    return run_node("Ceil", x)


@bind("round", "Round")
def rounded(x: Native, decimals: int) -> Native:
    if decimals:
        raise Unsupported("Round has no decimals")
    return run_node("Round", x)
