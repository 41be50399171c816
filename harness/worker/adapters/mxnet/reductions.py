"""Reductions and softmax."""

from __future__ import annotations

import math

import mxnet as mx

from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.mxnet import bind
from harness.worker.adapters.mxnet.common import table
from harness.worker.arguments import Axis

table(
    mean="mx.nd.mean(x, axis=axis, keepdims=keepdims)",
    max="mx.nd.max(x, axis=axis, keepdims=keepdims)",
    min="mx.nd.min(x, axis=axis, keepdims=keepdims)",
    logsumexp=None,
    cumprod=None,
)
table(
    conventions=["keeps_integer_dtype"],
    sum="mx.nd.sum(x, axis=axis, keepdims=keepdims)",
    prod="mx.nd.prod(x, axis=axis, keepdims=keepdims)",
)

_NO_SPARSE_RESHAPE = [r"Function reshape .* is not supported for SparseNDArray"]


@bind("argmax", "mxnet.ndarray.argmax", missing=_NO_SPARSE_RESHAPE, conventions=["indices_as_floats"])
def argmax(x: Native, axis: int | None, keepdims: bool) -> Native:
    if axis is None:
        index = mx.nd.argmax(x.reshape((-1,)), axis=0).reshape((1,) * x.ndim if keepdims else (1,))
    else:
        index = mx.nd.argmax(x, axis=axis, keepdims=keepdims)
    return index.astype("int64")


@bind("argmin", "mxnet.ndarray.argmin", missing=_NO_SPARSE_RESHAPE, conventions=["indices_as_floats"])
def argmin(x: Native, axis: int | None, keepdims: bool) -> Native:
    if axis is None:
        index = mx.nd.argmin(x.reshape((-1,)), axis=0).reshape((1,) * x.ndim if keepdims else (1,))
    else:
        index = mx.nd.argmin(x, axis=axis, keepdims=keepdims)
    return index.astype("int64")


@bind("var", "mxnet.numpy.var", storages=["dense"], when=lambda call: hasattr(mx, "np"))
def var(x: Native, axis: Axis, keepdims: bool, correction: float) -> Native:
    if correction % 1:
        raise Unsupported("mxnet.numpy.var takes whole corrections only")
    y = mx.np.var(x.as_np_ndarray(), axis, ddof=int(correction), keepdims=keepdims or axis is None)
    return (y.reshape(1) if axis is None and not keepdims else y).as_nd_ndarray()


@bind("var", "mxnet.ndarray.moments", when=lambda call: not call.attrs["correction"] and hasattr(mx.nd, "moments"))
def biased_var(x: Native, axis: Axis, keepdims: bool, correction: float) -> Native:
    return mx.nd.moments(x, axes=tuple(range(x.ndim)) if axis is None else axis, keepdims=keepdims)[1]


@bind("std", "mxnet.numpy.std", storages=["dense"], when=lambda call: hasattr(mx, "np"))
def std(x: Native, axis: Axis, keepdims: bool, correction: float) -> Native:
    if correction % 1:
        raise Unsupported("mxnet.numpy.std takes whole corrections only")
    y = mx.np.std(x.as_np_ndarray(), axis, ddof=int(correction), keepdims=keepdims or axis is None)
    return (y.reshape(1) if axis is None and not keepdims else y).as_nd_ndarray()


@bind("norm", "mxnet.numpy.linalg.norm", storages=["dense"])
def norm(x: Native, ord: float, axis: Axis, keepdims: bool) -> Native:
    if isinstance(axis, tuple):
        raise Unsupported("mxnet has vector norms over several axes for the orders 1 and 2 only")
    mx.set_np_shape(True)  # which its backward pass needs too
    order = str(ord) if math.isinf(ord) else ord
    if axis is None:
        y = mx.np.linalg.norm(x.reshape((1, -1)).as_np_ndarray(), order, 1)
        return y.as_nd_ndarray().reshape((1,) * x.ndim if keepdims else (1,))
    return mx.np.linalg.norm(x.as_np_ndarray(), order, axis, keepdims or x.ndim == 1).as_nd_ndarray()


table(when=lambda call: call.attrs["ord"] in (1, 2), norm="mx.nd.norm(x, ord=int(ord), axis=axis, keepdims=keepdims)")
table(
    when=lambda call: hasattr(mx.nd, "cumsum"), conventions=["keeps_integer_dtype"], cumsum="mx.nd.cumsum(x, axis=axis)"
)
table(softmax="mx.nd.softmax(x, axis=axis)", log_softmax="mx.nd.log_softmax(x, axis=axis)")
