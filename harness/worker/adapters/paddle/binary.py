from __future__ import annotations

import paddle
import paddle.nn.functional as F

from harness.protocol.calls import Call
from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.paddle import bind


@bind("add", "paddle.add")
def add(a: Native, b: Native, alpha: float) -> Native:
    return paddle.add(a, b) if alpha == 1 else paddle.add(a, b, alpha=alpha)  # Paddle 2 has no alpha


@bind("subtract", "paddle.subtract")
def subtract(a: Native, b: Native, alpha: float) -> Native:
    return paddle.subtract(a, b) if alpha == 1 else paddle.subtract(a, b, alpha=alpha)  # Paddle 2 has no alpha


@bind("multiply", "paddle.multiply")
def multiply(a: Native, b: Native) -> Native:
    return paddle.multiply(a, b)


@bind("divide", "paddle.divide")
def divide(a: Native, b: Native) -> Native:
    return paddle.divide(a, b)


@bind("floor_divide", "paddle.floor_divide")
def floor_divide(a: Native, b: Native) -> Native:
    return paddle.floor_divide(a, b)


@bind("remainder", "paddle.remainder")
def remainder(a: Native, b: Native) -> Native:
    return paddle.remainder(a, b)


@bind("pow", "paddle.pow")
def power(a: Native, b: Native) -> Native:
    return paddle.pow(a, b)


@bind("maximum", "paddle.maximum")
def maximum(a: Native, b: Native) -> Native:
    return paddle.maximum(a, b)


@bind("minimum", "paddle.minimum")
def minimum(a: Native, b: Native) -> Native:
    return paddle.minimum(a, b)


@bind("atan2", "paddle.atan2")
def atan2(a: Native, b: Native) -> Native:
    return paddle.atan2(a, b)


@bind("hypot", "paddle.hypot")
def hypot(a: Native, b: Native) -> Native:
    return paddle.hypot(a, b)


@bind("logaddexp", "paddle.logaddexp")
def logaddexp(a: Native, b: Native) -> Native:
    return paddle.logaddexp(a, b)


@bind("where", "paddle.where")
def where(condition: Native, a: Native, b: Native) -> Native:
    return paddle.where(condition, a, b)


@bind("prelu", "paddle.nn.functional.prelu")
def prelu(x: Native, weight: Native, channels_last: bool) -> Native:
    return F.prelu(x, weight, "NHWC" if channels_last else "NCHW")


def _alike(call: Call) -> bool:
    return len({(tensor.storage, tensor.values.shape) for tensor in call.inputs.values() if tensor}) == 1


@bind("add", "paddle.sparse.add", storages=["coo", "csr"], when=_alike)
def sparse_add(a: Native, b: Native, alpha: float) -> Native:
    if alpha != 1:
        raise Unsupported("paddle.sparse.add has no alpha")
    return paddle.sparse.add(a, b)


@bind("subtract", "paddle.sparse.subtract", storages=["coo", "csr"], when=_alike)
def sparse_subtract(a: Native, b: Native, alpha: float) -> Native:
    if alpha != 1:
        raise Unsupported("paddle.sparse.subtract has no alpha")
    return paddle.sparse.subtract(a, b)


@bind("multiply", "paddle.sparse.multiply", storages=["coo", "csr"], when=_alike)
def sparse_multiply(a: Native, b: Native) -> Native:
    return paddle.sparse.multiply(a, b)


@bind("divide", "paddle.sparse.divide", storages=["coo", "csr"], when=_alike)
def sparse_divide(a: Native, b: Native) -> Native:
    return paddle.sparse.divide(a, b)
