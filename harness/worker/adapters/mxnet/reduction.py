from __future__ import annotations

import mxnet as mx

from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.mxnet import adapter, bind

adapter.lacks("logsumexp", "cumprod")


@bind("sum", "mxnet.ndarray.sum")
def sum_(x: Native, axis: int | tuple[int, ...] | None, keepdims: bool) -> Native:
    return mx.nd.sum(x, axis=axis, keepdims=keepdims)


@bind("mean", "mxnet.ndarray.mean")
def mean(x: Native, axis: int | tuple[int, ...] | None, keepdims: bool) -> Native:
    return mx.nd.mean(x, axis=axis, keepdims=keepdims)


@bind("prod", "mxnet.ndarray.prod")
def prod(x: Native, axis: int | tuple[int, ...] | None, keepdims: bool) -> Native:
    return mx.nd.prod(x, axis=axis, keepdims=keepdims)


@bind("max", "mxnet.ndarray.max")
def max_(x: Native, axis: int | tuple[int, ...] | None, keepdims: bool) -> Native:
    return mx.nd.max(x, axis=axis, keepdims=keepdims)


@bind("min", "mxnet.ndarray.min")
def min_(x: Native, axis: int | tuple[int, ...] | None, keepdims: bool) -> Native:
    return mx.nd.min(x, axis=axis, keepdims=keepdims)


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
def var(x: Native, axis: int | tuple[int, ...] | None, keepdims: bool, correction: float) -> Native:
    if correction % 1:
        raise Unsupported("mxnet.numpy.var takes whole corrections only")
    y = mx.np.var(x.as_np_ndarray(), axis, ddof=int(correction), keepdims=keepdims or axis is None)
    return (y.reshape(1) if axis is None and not keepdims else y).as_nd_ndarray()


@bind("var", "mxnet.ndarray.moments", when=lambda call: not call.attrs["correction"] and hasattr(mx.nd, "moments"))
def biased_var(x: Native, axis: int | tuple[int, ...] | None, keepdims: bool, correction: float) -> Native:
    return mx.nd.moments(x, axes=tuple(range(x.ndim)) if axis is None else axis, keepdims=keepdims)[1]


@bind("std", "mxnet.numpy.std", storages=["dense"], when=lambda call: hasattr(mx, "np"))
def std(x: Native, axis: int | tuple[int, ...] | None, keepdims: bool, correction: float) -> Native:
    if correction % 1:
        raise Unsupported("mxnet.numpy.std takes whole corrections only")
    y = mx.np.std(x.as_np_ndarray(), axis, ddof=int(correction), keepdims=keepdims or axis is None)
    return (y.reshape(1) if axis is None and not keepdims else y).as_nd_ndarray()


@bind("norm", "mxnet.ndarray.norm")
def norm(x: Native, ord: float, axis: int | tuple[int, ...] | None, keepdims: bool) -> Native:
    if ord not in (1, 2):
        raise Unsupported("mxnet.ndarray.norm has the orders 1 and 2 only")
    return mx.nd.norm(x, ord=int(ord), axis=axis, keepdims=keepdims)


@bind("cumsum", "mxnet.ndarray.cumsum", when=lambda call: hasattr(mx.nd, "cumsum"))
def cumsum(x: Native, axis: int | None) -> Native:
    return mx.nd.cumsum(x, axis=axis)
