from __future__ import annotations

import torch
import torch.nn.functional as F

from harness.worker.adapter import Native
from harness.worker.adapters.torch import bind


@bind("relu", "torch.nn.functional.relu")
def relu(x: Native) -> Native:
    return F.relu(x)


@bind("relu6", "torch.nn.functional.relu6")
def relu6(x: Native) -> Native:
    return F.relu6(x)


@bind("leaky_relu", "torch.nn.functional.leaky_relu")
def leaky_relu(x: Native, negative_slope: float) -> Native:
    return F.leaky_relu(x, negative_slope)


@bind("elu", "torch.nn.functional.elu")
def elu(x: Native, alpha: float) -> Native:
    return F.elu(x, alpha)


@bind("selu", "torch.nn.functional.selu")
def selu(x: Native) -> Native:
    return F.selu(x)


@bind("celu", "torch.nn.functional.celu")
def celu(x: Native, alpha: float) -> Native:
    return F.celu(x, alpha)


@bind("hardsigmoid", "torch.nn.functional.hardsigmoid")
def hardsigmoid(x: Native) -> Native:
    return F.hardsigmoid(x)


@bind("hardswish", "torch.nn.functional.hardswish")
def hardswish(x: Native) -> Native:
    return F.hardswish(x)


@bind("hardtanh", "torch.nn.functional.hardtanh")
def hardtanh(x: Native, min_val: float, max_val: float) -> Native:
    return F.hardtanh(x, min_val, max_val)


@bind("clip", "torch.clip")
def clip(x: Native, min: float | None, max: float | None) -> Native:
    return torch.clip(x, min, max)


@bind("sigmoid", "torch.sigmoid")
def sigmoid(x: Native) -> Native:
    return torch.sigmoid(x)


@bind("log_sigmoid", "torch.nn.functional.logsigmoid")
def log_sigmoid(x: Native) -> Native:
    return F.logsigmoid(x)


@bind("softplus", "torch.nn.functional.softplus")
def softplus(x: Native, beta: float) -> Native:
    return F.softplus(x, beta)


@bind("tanh", "torch.tanh")
def tanh(x: Native) -> Native:
    return torch.tanh(x)


@bind("softsign", "torch.nn.functional.softsign", storages=["dense"])
def softsign(x: Native) -> Native:
    return F.softsign(x)


@bind("silu", "torch.nn.functional.silu")
def silu(x: Native) -> Native:
    return F.silu(x)


@bind("mish", "torch.nn.functional.mish")
def mish(x: Native) -> Native:
    return F.mish(x)


@bind("gelu", "torch.nn.functional.gelu")
def gelu(x: Native, approximate: str) -> Native:
    return F.gelu(x, approximate=approximate)
