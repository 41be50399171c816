"""Element-wise operators."""

from __future__ import annotations

import paddle
import paddle.nn.functional as F

from harness.protocol.calls import Call
from harness.worker.adapter import Native
from harness.worker.adapters.paddle import bind
from harness.worker.adapters.paddle.common import table
from harness.worker.conditions import has_number

table(
    abs="paddle.abs(x)",
    negative="paddle.neg(x)",
    square="paddle.square(x)",
    reciprocal="paddle.reciprocal(x)",
    sqrt="paddle.sqrt(x)",
    rsqrt="paddle.rsqrt(x)",
    exp="paddle.exp(x)",
    expm1="paddle.expm1(x)",
    log="paddle.log(x)",
    log1p="paddle.log1p(x)",
    log2="paddle.log2(x)",
    log10="paddle.log10(x)",
    sin="paddle.sin(x)",
    cos="paddle.cos(x)",
    tan="paddle.tan(x)",
    sinh="paddle.sinh(x)",
    cosh="paddle.cosh(x)",
    asin="paddle.asin(x)",
    acos="paddle.acos(x)",
    atan="paddle.atan(x)",
    asinh="paddle.asinh(x)",
    acosh="paddle.acosh(x)",
    atanh="paddle.atanh(x)",
    erf="paddle.erf(x)",
    lgamma="paddle.lgamma(x)",
    sign="paddle.sign(x)",
    floor="paddle.floor(x)",
    ceil="paddle.ceil(x)",
    trunc="paddle.trunc(x)",
    erfc=None,
)


@bind("round", "paddle.round")
def rounded(x: Native, decimals: int) -> Native:
    return paddle.round(x, decimals=decimals) if decimals else paddle.round(x)


table(
    relu="F.relu(x)",
    relu6="F.relu6(x)",
    leaky_relu="F.leaky_relu(x, negative_slope)",
    elu="F.elu(x, alpha)",
    selu="F.selu(x)",
    celu="F.celu(x, alpha)",
    hardsigmoid="F.hardsigmoid(x, slope=1 / 6, offset=0.5)",
    hardswish="F.hardswish(x)",
    hardtanh="F.hardtanh(x, min_val, max_val)",
    clip="paddle.clip(x, min, max)",
    sigmoid="F.sigmoid(x)",
    log_sigmoid="F.log_sigmoid(x)",
    softplus="F.softplus(x, beta)",
    tanh="F.tanh(x)",
    softsign="F.softsign(x)",
    silu="F.silu(x)",
    mish="F.mish(x)",
    gelu="F.gelu(x, approximate == 'tanh')",
)

table(
    storages=["coo", "csr", "row_sparse"],
    relu="paddle.sparse.nn.functional.relu(x)",
    relu6="paddle.sparse.nn.functional.relu6(x)",
    leaky_relu="paddle.sparse.nn.functional.leaky_relu(x, negative_slope)",
    tanh="paddle.sparse.tanh(x)",
    abs="paddle.sparse.abs(x)",
    negative="paddle.sparse.neg(x)",
    square="paddle.sparse.square(x)",
    sqrt="paddle.sparse.sqrt(x)",
    expm1="paddle.sparse.expm1(x)",
    log1p="paddle.sparse.log1p(x)",
    sin="paddle.sparse.sin(x)",
    tan="paddle.sparse.tan(x)",
    sinh="paddle.sparse.sinh(x)",
    asin="paddle.sparse.asin(x)",
    atan="paddle.sparse.atan(x)",
    asinh="paddle.sparse.asinh(x)",
    atanh="paddle.sparse.atanh(x)",
)


table(add="paddle.add(a, b, alpha=alpha)", subtract="paddle.subtract(a, b, alpha=alpha)")
table(  # Paddle 2 has no alpha
    when=lambda call: call.attrs["alpha"] == 1,
    only={"alpha": 1},
    add="paddle.add(a, b)",
    subtract="paddle.subtract(a, b)",
)
table(
    multiply="paddle.multiply(a, b)",
    divide="paddle.divide(a, b)",
    floor_divide="paddle.floor_divide(a, b)",
    remainder="paddle.remainder(a, b)",
    pow="paddle.pow(a, b)",
    maximum="paddle.maximum(a, b)",
    minimum="paddle.minimum(a, b)",
    atan2="paddle.atan2(a, b)",
    hypot="paddle.hypot(a, b)",
    logaddexp="paddle.logaddexp(a, b)",
    where="paddle.where(condition, a, b)",
)
# Its operators take a number where its functions want a tensor.
table(when=has_number, only={"alpha": 1}, add="a + b", subtract="a - b")
table(when=has_number, multiply="a * b", divide="a / b", floor_divide="a // b", remainder="a % b", pow="a ** b")


@bind("prelu", "paddle.nn.functional.prelu")
def prelu(x: Native, weight: Native, channels_last: bool) -> Native:
    return F.prelu(x, weight, "NHWC" if channels_last else "NCHW")


def _alike(call: Call) -> bool:
    return len({(tensor.storage, tensor.values.shape) for tensor in call.inputs.values() if tensor}) == 1


table(
    storages=["coo", "csr"],
    when=_alike,
    only={"alpha": 1},
    add="paddle.sparse.add(a, b)",
    subtract="paddle.sparse.subtract(a, b)",
)
table(
    storages=["coo", "csr"], when=_alike, multiply="paddle.sparse.multiply(a, b)", divide="paddle.sparse.divide(a, b)"
)
