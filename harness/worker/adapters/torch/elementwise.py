"""Element-wise operators."""

from __future__ import annotations

import torch

from harness.worker.adapter import Native
from harness.worker.adapters.torch import bind
from harness.worker.adapters.torch.common import table

# The arithmetic that sparse tensors lack. The formulas of derivatives run into it too.
_SPARSE_ARITHMETIC = [
    r"add\(sparse, dense\) is not supported",
    r"sparse addition does not currently support broadcasting",
    r"sparse_mask\(\): operands have incompatible sizes",  # a csr operand does not broadcast
    r"Sparse division requires a scalar",
    r"memory format option is only supported by strided tensors",
]

table(
    missing=_SPARSE_ARITHMETIC,
    abs="torch.abs(x)",
    negative="torch.negative(x)",
    square="torch.square(x)",
    reciprocal="torch.reciprocal(x)",
    sqrt="torch.sqrt(x)",
    rsqrt="torch.rsqrt(x)",
    exp="torch.exp(x)",
    expm1="torch.expm1(x)",
    log="torch.log(x)",
    log1p="torch.log1p(x)",
    log2="torch.log2(x)",
    log10="torch.log10(x)",
    sin="torch.sin(x)",
    cos="torch.cos(x)",
    tan="torch.tan(x)",
    sinh="torch.sinh(x)",
    cosh="torch.cosh(x)",
    asin="torch.asin(x)",
    acos="torch.acos(x)",
    atan="torch.atan(x)",
    asinh="torch.asinh(x)",
    acosh="torch.acosh(x)",
    atanh="torch.atanh(x)",
    erf="torch.erf(x)",
    erfc="torch.erfc(x)",
    lgamma="torch.lgamma(x)",
    sign="torch.sign(x)",
    floor="torch.floor(x)",
    ceil="torch.ceil(x)",
    trunc="torch.trunc(x)",
)


@bind("round", "torch.round")
def rounded(x: Native, decimals: int) -> Native:
    return torch.round(x, decimals=decimals) if decimals else torch.round(x)


table(
    relu="F.relu(x)",
    relu6="F.relu6(x)",
    leaky_relu="F.leaky_relu(x, negative_slope)",
    elu="F.elu(x, alpha)",
    selu="F.selu(x)",
    celu="F.celu(x, alpha)",
    hardsigmoid="F.hardsigmoid(x)",
    hardswish="F.hardswish(x)",
    hardtanh="F.hardtanh(x, min_val, max_val)",
    clip="torch.clip(x, min, max)",
    sigmoid="torch.sigmoid(x)",
    log_sigmoid="F.logsigmoid(x)",
    softplus="F.softplus(x, beta)",
    tanh="torch.tanh(x)",
    silu="F.silu(x)",
    mish="F.mish(x)",
    gelu="F.gelu(x, approximate=approximate)",
)
table(storages=["dense"], softsign="F.softsign(x)")
table(
    missing=_SPARSE_ARITHMETIC,
    add="torch.add(a, b, alpha=alpha)",
    subtract="torch.sub(a, b, alpha=alpha)",
    multiply="torch.mul(a, b)",
)
table(
    storages=["dense"],
    divide="torch.div(a, b)",
    floor_divide="torch.floor_divide(a, b)",
    remainder="torch.remainder(a, b)",
    pow="torch.pow(a, b)",
    maximum="torch.maximum(a, b)",
    minimum="torch.minimum(a, b)",
    atan2="torch.atan2(a, b)",
    hypot="torch.hypot(a, b)",
    logaddexp="torch.logaddexp(a, b)",
    where="torch.where(condition, a, b)",
    prelu="F.prelu(x, weight)",
)
