"""Order and sets, and the reductions that skip elements."""

from __future__ import annotations

import mxnet as mx

from harness.protocol.calls import Call
from harness.worker.adapter import Native
from harness.worker.adapters.mxnet import bind
from harness.worker.adapters.mxnet.common import table
from harness.worker.conditions import of_rank


def _has_numpy_api(call: Call) -> bool:
    return hasattr(mx, "np")


_NO_KERNEL = [r"This operation does not support float16", r"Unknown type enum 7"]  # that of bool

table(
    missing=_NO_KERNEL, conventions=["values_only"], only={"stable": False}, sort="mx.nd.sort(x, axis, not descending)"
)
table(missing=_NO_KERNEL, only={"stable": False}, argsort="mx.nd.argsort(x, axis, not descending, dtype='int64')")
table(
    missing=_NO_KERNEL,
    when=lambda call: call.attrs["k"] > 0,  # any other k stands for all elements
    topk="mx.nd.topk(x, axis, k, 'both', not largest, dtype='int64')",
)
table(
    nansum="mx.nd.nansum(x, axis=axis, keepdims=keepdims)",
    kthvalue=None,
    median=None,
    cummax=None,
    cummin=None,
    searchsorted=None,
    nanmean=None,
    logcumsumexp=None,
    count_nonzero=None,
)
table(
    storages=["dense"],
    when=lambda call: _has_numpy_api(call) and not of_rank(0)(call),  # a scalar would arrive as a vector
    nonzero="mx.npx.nonzero(x.as_np_ndarray())",
)


@bind("quantile", "mxnet.numpy.quantile", storages=["dense"], when=_has_numpy_api)
def quantile(x: Native, q: float, axis: int | None, keepdims: bool, interpolation: str) -> Native:
    with mx.np_shape():
        y = mx.np.quantile(x.as_np_ndarray(), q, axis, interpolation=interpolation, keepdims=keepdims)
        return y.reshape(y.shape or 1).as_nd_ndarray()


@bind("unique", "mxnet.numpy.unique", storages=["dense"], missing=_NO_KERNEL, when=_has_numpy_api)
def unique(x: Native, return_inverse: bool, return_counts: bool) -> Native:
    results = mx.np.unique(x.as_np_ndarray(), return_inverse=return_inverse, return_counts=return_counts)
    return [results[0], results[1].reshape(x.shape), *results[2:]] if return_inverse else results


@bind("bincount", "mxnet.numpy.bincount", storages=["dense"], when=_has_numpy_api)
def bincount(x: Native, weights: Native, minlength: int) -> Native:
    weights = None if weights is None else weights.as_np_ndarray()
    return mx.np.bincount(x.as_np_ndarray(), weights, minlength).as_nd_ndarray()
