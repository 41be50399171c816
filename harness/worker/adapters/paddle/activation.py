from __future__ import annotations

import paddle
import paddle.nn.functional as F

from harness.worker.adapter import Native
from harness.worker.adapters.paddle import bind


@bind("relu", "paddle.nn.functional.relu")
def relu(x: Native) -> Native:
    return F.relu(x)


@bind("relu6", "paddle.nn.functional.relu6")
def relu6(x: Native) -> Native:
    return F.relu6(x)


@bind("leaky_relu", "paddle.nn.functional.leaky_relu")
def leaky_relu(x: Native, negative_slope: float) -> Native:
    return F.leaky_relu(x, negative_slope)


@bind("elu", "paddle.nn.functional.elu")
def elu(x: Native, alpha: float) -> Native:
    return F.elu(x, alpha)


@bind("selu", "paddle.nn.functional.selu")
def selu(x: Native) -> Native:
    return F.selu(x)


@bind("celu", "paddle.nn.functional.celu")
def celu(x: Native, alpha: float) -> Native:
    return F.celu(x, alpha)


@bind("hardsigmoid", "paddle.nn.functional.hardsigmoid")
def hardsigmoid(x: Native) -> Native:
    return F.hardsigmoid(x, slope=1 / 6, offset=0.5)


@bind("hardswish", "paddle.nn.functional.hardswish")
def hardswish(x: Native) -> Native:
    return F.hardswish(x)


@bind("hardtanh", "paddle.nn.functional.hardtanh")
def hardtanh(x: Native, min_val: float, max_val: float) -> Native:
    return F.hardtanh(x, min_val, max_val)


@bind("clip", "paddle.clip")
def clip(x: Native, min: float | None, max: float | None) -> Native:
    return paddle.clip(x, min, max)


@bind("sigmoid", "paddle.nn.functional.sigmoid")
def sigmoid(x: Native) -> Native:
    return F.sigmoid(x)


@bind("log_sigmoid", "paddle.nn.functional.log_sigmoid")
def log_sigmoid(x: Native) -> Native:
    return F.log_sigmoid(x)


@bind("softplus", "paddle.nn.functional.softplus")
def softplus(x: Native, beta: float) -> Native:
    return F.softplus(x, beta)


@bind("tanh", "paddle.nn.functional.tanh")
def tanh(x: Native) -> Native:
    return F.tanh(x)


@bind("softsign", "paddle.nn.functional.softsign")
def softsign(x: Native) -> Native:
    return F.softsign(x)


@bind("silu", "paddle.nn.functional.silu")
def silu(x: Native) -> Native:
    return F.silu(x)


@bind("mish", "paddle.nn.functional.mish")
def mish(x: Native) -> Native:
    return F.mish(x)


@bind("gelu", "paddle.nn.functional.gelu")
def gelu(x: Native, approximate: str) -> Native:
    return F.gelu(x, approximate == "tanh")
