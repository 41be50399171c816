from __future__ import annotations

from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.onnxruntime import adapter, bind
from harness.worker.adapters.onnxruntime.node import run_node

adapter.lacks("floor_divide", "atan2", "hypot", "logaddexp")


@bind("add", "Add")
def add(a: Native, b: Native, alpha: float) -> Native:
    if alpha != 1:
        raise Unsupported("Add has no alpha")
    return run_node("Add", a, b)


@bind("subtract", "Sub")
def subtract(a: Native, b: Native, alpha: float) -> Native:
    if alpha != 1:
        raise Unsupported("Sub has no alpha")
    return run_node("Sub", a, b)


@bind("multiply", "Mul")
def multiply(a: Native, b: Native) -> Native:
    return run_node("Mul", a, b)


@bind("divide", "Div")
def divide(a: Native, b: Native) -> Native:
    return run_node("Div", a, b)


@bind("remainder", "Mod")
def remainder(a: Native, b: Native) -> Native:
    return run_node("Mod", a, b, opset=28)  # the first with floored division of floats


@bind("pow", "Pow")
def power(a: Native, b: Native) -> Native:
    return run_node("Pow", a, b)


@bind("maximum", "Max")
def maximum(a: Native, b: Native) -> Native:
    return run_node("Max", a, b)


@bind("minimum", "Min")
def minimum(a: Native, b: Native) -> Native:
    return run_node("Min", a, b)


@bind("where", "Where")
def where(condition: Native, a: Native, b: Native) -> Native:
    return run_node("Where", condition, a, b)


@bind("prelu", "PRelu")
def prelu(x: Native, weight: Native) -> Native:
    per_channel = (weight.size,) + (1,) * (x.ndim - 2) if x.ndim else ()
    return run_node("PRelu", x, weight.reshape(per_channel))
