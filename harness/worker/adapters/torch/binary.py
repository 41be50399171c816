from __future__ import annotations

import torch
import torch.nn.functional as F

from harness.worker.adapter import Native
from harness.worker.adapters.torch import adapter, bind

adapter.missing_kernel += (
    r"add\(sparse, dense\) is not supported",
    r"sparse addition does not currently support broadcasting",
    r"sparse_mask\(\): operands have incompatible sizes",  # a csr operand does not broadcast
)


@bind("add", "torch.add")
def add(a: Native, b: Native, alpha: float) -> Native:
    return torch.add(a, b, alpha=alpha)


@bind("subtract", "torch.sub")
def subtract(a: Native, b: Native, alpha: float) -> Native:
    return torch.sub(a, b, alpha=alpha)


@bind("multiply", "torch.mul")
def multiply(a: Native, b: Native) -> Native:
    return torch.mul(a, b)


@bind("divide", "torch.div", storages=["dense"])
def divide(a: Native, b: Native) -> Native:
    return torch.div(a, b)


@bind("floor_divide", "torch.floor_divide", storages=["dense"])
def floor_divide(a: Native, b: Native) -> Native:
    return torch.floor_divide(a, b)


@bind("remainder", "torch.remainder", storages=["dense"])
def remainder(a: Native, b: Native) -> Native:
    return torch.remainder(a, b)


@bind("pow", "torch.pow", storages=["dense"])
def power(a: Native, b: Native) -> Native:
    return torch.pow(a, b)


@bind("maximum", "torch.maximum", storages=["dense"])
def maximum(a: Native, b: Native) -> Native:
    return torch.maximum(a, b)


@bind("minimum", "torch.minimum", storages=["dense"])
def minimum(a: Native, b: Native) -> Native:
    return torch.minimum(a, b)


@bind("atan2", "torch.atan2", storages=["dense"])
def atan2(a: Native, b: Native) -> Native:
    return torch.atan2(a, b)


@bind("hypot", "torch.hypot", storages=["dense"])
def hypot(a: Native, b: Native) -> Native:
    return torch.hypot(a, b)


@bind("logaddexp", "torch.logaddexp", storages=["dense"])
def logaddexp(a: Native, b: Native) -> Native:
    return torch.logaddexp(a, b)


@bind("where", "torch.where", storages=["dense"])
def where(condition: Native, a: Native, b: Native) -> Native:
    return torch.where(condition, a, b)


@bind("prelu", "torch.nn.functional.prelu", storages=["dense"])
def prelu(x: Native, weight: Native) -> Native:
    return F.prelu(x, weight)
