from __future__ import annotations

import numpy as np

from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.onnxruntime import adapter, bind
from harness.worker.adapters.onnxruntime.node import run_node

adapter.lacks("log_sigmoid")


@bind("relu", "Relu")
def relu(x: Native) -> Native:
    return run_node("Relu", x)


@bind("relu6", "Clip")
def relu6(x: Native) -> Native:
    return run_node("Clip", x, np.array(0, x.dtype), np.array(6, x.dtype))


@bind("leaky_relu", "LeakyRelu")
def leaky_relu(x: Native, negative_slope: float) -> Native:
    return run_node("LeakyRelu", x, alpha=negative_slope)


@bind("elu", "Elu")
def elu(x: Native, alpha: float) -> Native:
    return run_node("Elu", x, alpha=alpha)


@bind("selu", "Selu")
def selu(x: Native) -> Native:
    return run_node("Selu", x)


@bind("celu", "Celu")
def celu(x: Native, alpha: float) -> Native:
    return run_node("Celu", x, alpha=alpha)


@bind("hardsigmoid", "HardSigmoid")
def hardsigmoid(x: Native) -> Native:
    return run_node("HardSigmoid", x, alpha=1 / 6, beta=0.5)


@bind("hardswish", "HardSwish")
def hardswish(x: Native) -> Native:
    return run_node("HardSwish", x)


@bind("hardtanh", "Clip")
def hardtanh(x: Native, min_val: float, max_val: float) -> Native:
    return run_node("Clip", x, np.array(min_val, x.dtype), np.array(max_val, x.dtype))


@bind("clip", "Clip", conventions=["finite_default_bounds"])
def clip(x: Native, min: float | None, max: float | None) -> Native:
    return run_node("Clip", x, *(None if bound is None else np.array(bound, x.dtype) for bound in (min, max)))


@bind("sigmoid", "Sigmoid")
def sigmoid(x: Native) -> Native:
    return run_node("Sigmoid", x)


@bind("softplus", "Softplus")
def softplus(x: Native, beta: float) -> Native:
    if beta != 1:
        raise Unsupported("Softplus has no beta")
    return run_node("Softplus", x)


@bind("tanh", "Tanh")
def tanh(x: Native) -> Native:
    return run_node("Tanh", x)


@bind("softsign", "Softsign")
def softsign(x: Native) -> Native:
    return run_node("Softsign", x)


@bind("silu", "Swish")
def silu(x: Native) -> Native:
    return run_node("Swish", x, opset=24)


@bind("mish", "Mish")
def mish(x: Native) -> Native:
    return run_node("Mish", x)


@bind("gelu", "Gelu", conventions=["float32_constants"])
def gelu(x: Native, approximate: str) -> Native:
    return run_node("Gelu", x, approximate=approximate)
