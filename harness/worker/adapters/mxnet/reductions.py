"""Reductions and softmax."""

from __future__ import annotations

import mxnet as mx

from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.mxnet import bind
from harness.worker.adapters.mxnet.common import table
from harness.worker.arguments import Axis

table(
    sum="mx.nd.sum(x, axis=axis, keepdims=keepdims)",
    mean="mx.nd.mean(x, axis=axis, keepdims=keepdims)",
    prod="mx.nd.prod(x, axis=axis, keepdims=keepdims)",
    max="mx.nd.max(x, axis=axis, keepdims=keepdims)",
    min="mx.nd.min(x, axis=axis, keepdims=keepdims)",
    logsumexp=None,
    cumprod=None,
)


@bind("argmax", "mxnet.ndarray.argmax", storages=["dense"], conventions=["indices_as_floats"])
def argmax(x: Native, axis: int | None, keepdims: bool) -> Native:
    if axis is None:
        index = mx.nd.argmax(x.reshape((-1,)), axis=0).reshape((1,) * x.ndim if keepdims else (1,))
    else:
        index = mx.nd.argmax(x, axis=axis, keepdims=keepdims)
    return index.astype("int64")


@bind("argmin", "mxnet.ndarray.argmin", storages=["dense"], conventions=["indices_as_floats"])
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


@bind("norm", "mxnet.ndarray.norm")
def norm(x: Native, ord: float, axis: Axis, keepdims: bool) -> Native:
    if ord not in (1, 2):
        raise Unsupported("mxnet.ndarray.norm has the orders 1 and 2 only")
    return mx.nd.norm(x, ord=int(ord), axis=axis, keepdims=keepdims)


table(when=lambda call: hasattr(mx.nd, "cumsum"), cumsum="mx.nd.cumsum(x, axis=axis)")
table(softmax="mx.nd.softmax(x, axis=axis)", log_softmax="mx.nd.log_softmax(x, axis=axis)")
