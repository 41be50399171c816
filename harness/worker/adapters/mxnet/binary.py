from __future__ import annotations

import mxnet as mx

from harness.protocol.calls import Call
from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.mxnet import adapter, bind

adapter.lacks("floor_divide", "logaddexp")


@bind("add", "mxnet.ndarray.broadcast_add")
def add(a: Native, b: Native, alpha: float) -> Native:
    if alpha != 1:
        raise Unsupported("mxnet.ndarray.broadcast_add has no alpha")
    return mx.nd.broadcast_add(a, b)


@bind("subtract", "mxnet.ndarray.broadcast_sub")
def subtract(a: Native, b: Native, alpha: float) -> Native:
    if alpha != 1:
        raise Unsupported("mxnet.ndarray.broadcast_sub has no alpha")
    return mx.nd.broadcast_sub(a, b)


@bind("multiply", "mxnet.ndarray.broadcast_mul")
def multiply(a: Native, b: Native) -> Native:
    return mx.nd.broadcast_mul(a, b)


@bind("divide", "mxnet.ndarray.broadcast_div")
def divide(a: Native, b: Native) -> Native:
    return mx.nd.broadcast_div(a, b)


@bind("remainder", "mxnet.ndarray.broadcast_mod")
def remainder(a: Native, b: Native) -> Native:
    return mx.nd.broadcast_mod(a, b)


@bind("pow", "mxnet.ndarray.broadcast_power")
def power(a: Native, b: Native) -> Native:
    return mx.nd.broadcast_power(a, b)


@bind("maximum", "mxnet.ndarray.broadcast_maximum")
def maximum(a: Native, b: Native) -> Native:
    return mx.nd.broadcast_maximum(a, b)


@bind("minimum", "mxnet.ndarray.broadcast_minimum")
def minimum(a: Native, b: Native) -> Native:
    return mx.nd.broadcast_minimum(a, b)


@bind("hypot", "mxnet.ndarray.broadcast_hypot")
def hypot(a: Native, b: Native) -> Native:
    return mx.nd.broadcast_hypot(a, b)


@bind("atan2", "mxnet.numpy.arctan2", storages=["dense"], when=lambda call: hasattr(mx, "np"))
def atan2(a: Native, b: Native) -> Native:
    return mx.np.arctan2(a.as_np_ndarray(), b.as_np_ndarray()).as_nd_ndarray()


@bind("where", "mxnet.ndarray.where")
def where(condition: Native, a: Native, b: Native) -> Native:
    if not condition.shape == a.shape == b.shape:
        raise Unsupported("mxnet.ndarray.where does not broadcast")
    return mx.nd.where(condition.astype(a.dtype), a, b)  # it takes a mask as numbers


@bind("prelu", "mxnet.ndarray.LeakyReLU")
def prelu(x: Native, weight: Native) -> Native:
    return mx.nd.LeakyReLU(x, weight, act_type="prelu")


def _any_sparse(call: Call) -> bool:
    return any(tensor and tensor.storage != "dense" for tensor in call.inputs.values())


@bind("add", "mxnet.ndarray.sparse.add", when=_any_sparse)
def sparse_add(a: Native, b: Native, alpha: float) -> Native:
    if alpha != 1:
        raise Unsupported("mxnet.ndarray.sparse.add has no alpha")
    return mx.nd.sparse.add(a, b)


@bind("subtract", "mxnet.ndarray.sparse.subtract", when=_any_sparse)
def sparse_subtract(a: Native, b: Native, alpha: float) -> Native:
    if alpha != 1:
        raise Unsupported("mxnet.ndarray.sparse.subtract has no alpha")
    return mx.nd.sparse.subtract(a, b)


@bind("multiply", "mxnet.ndarray.sparse.multiply", when=_any_sparse)
def sparse_multiply(a: Native, b: Native) -> Native:
    return mx.nd.sparse.multiply(a, b)


@bind("divide", "mxnet.ndarray.sparse.divide", when=_any_sparse)
def sparse_divide(a: Native, b: Native) -> Native:
    return mx.nd.sparse.divide(a, b)
