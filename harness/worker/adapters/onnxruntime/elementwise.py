"""Element-wise operators."""

from __future__ import annotations

import numpy as np

from harness.worker.adapter import Native
from harness.worker.adapters.onnxruntime import bind
from harness.worker.adapters.onnxruntime.common import table
from harness.worker.adapters.onnxruntime.node import run_node
from harness.worker.conditions import has_floating_input, is_not_all_float32

table(
    abs="run_node('Abs', x)",
    negative="run_node('Neg', x)",
    reciprocal="run_node('Reciprocal', x)",
    sqrt="run_node('Sqrt', x)",
    exp="run_node('Exp', x)",
    log="run_node('Log', x)",
    sin="run_node('Sin', x)",
    cos="run_node('Cos', x)",
    tan="run_node('Tan', x)",
    sinh="run_node('Sinh', x)",
    cosh="run_node('Cosh', x)",
    asin="run_node('Asin', x)",
    acos="run_node('Acos', x)",
    atan="run_node('Atan', x)",
    asinh="run_node('Asinh', x)",
    acosh="run_node('Acosh', x)",
    atanh="run_node('Atanh', x)",
    erf="run_node('Erf', x)",
    sign="run_node('Sign', x)",
    floor="run_node('Floor', x)",
    ceil="run_node('Ceil', x)",
    square=None,
    rsqrt=None,
    expm1=None,
    log1p=None,
    log2=None,
    log10=None,
    erfc=None,
    lgamma=None,
    trunc=None,
)
table(only={"decimals": 0}, round="run_node('Round', x)")
table(
    relu="run_node('Relu', x)",
    relu6="run_node('Clip', x, np.array(0, x.dtype), np.array(6, x.dtype))",
    leaky_relu="run_node('LeakyRelu', x, alpha=negative_slope)",
    elu="run_node('Elu', x, alpha=alpha)",
    selu="run_node('Selu', x)",
    celu="run_node('Celu', x, alpha=alpha)",
    hardsigmoid="run_node('HardSigmoid', x, alpha=1 / 6, beta=0.5)",
    hardswish="run_node('HardSwish', x)",
    hardtanh="run_node('Clip', x, np.array(min_val, x.dtype), np.array(max_val, x.dtype))",
    sigmoid="run_node('Sigmoid', x)",
    tanh="run_node('Tanh', x)",
    softsign="run_node('Softsign', x)",
    silu="run_node('Swish', x, opset=24)",
    mish="run_node('Mish', x)",
    log_sigmoid=None,
)


@bind("clip", "Clip", conventions=["finite_default_bounds"])
def clip(x: Native, min: float | None, max: float | None) -> Native:
    return run_node("Clip", x, *(None if bound is None else np.array(bound, x.dtype) for bound in (min, max)))


table(
    when=is_not_all_float32, conventions=["float32_attributes"], celu="run_node('Celu', x, opset=28, alpha=alpha)"
)  # the first with other types
table(only={"beta": 1}, softplus="run_node('Softplus', x)")
table(conventions=["float32_constants"], gelu="run_node('Gelu', x, approximate=approximate)")
table(
    multiply="run_node('Mul', a, b)",
    remainder="run_node('Mod', a, b, opset=28)",  # the first with floored division of floats
    pow="run_node('Pow', a, b)",
    maximum="run_node('Max', a, b)",
    minimum="run_node('Min', a, b)",
    where="run_node('Where', condition, a, b)",
    floor_divide=None,
    atan2=None,
    hypot=None,
    logaddexp=None,
)
table(when=has_floating_input, divide="run_node('Div', a, b)")  # of integers it is another operator
table(only={"alpha": 1}, add="run_node('Add', a, b)", subtract="run_node('Sub', a, b)")


@bind("prelu", "PRelu")
def prelu(x: Native, weight: Native) -> Native:
    per_channel = (weight.size,) + (1,) * (x.ndim - 2) if x.ndim else ()
    return run_node("PRelu", x, weight.reshape(per_channel))
