"""Order and sets, and the reductions that skip elements."""

from __future__ import annotations

import paddle

from harness.worker.adapter import Native
from harness.worker.adapters.paddle import bind
from harness.worker.adapters.paddle.common import table

table(conventions=["values_only"], sort="paddle.sort(x, axis, descending, stable=stable)")
table(
    argsort="paddle.argsort(x, axis, descending, stable=stable)",
    topk="paddle.topk(x, k, axis, largest)",
    kthvalue="paddle.kthvalue(x, k, axis, keepdims)",
    median="paddle.median(x, axis, keepdims, mode='min')",
    quantile="paddle.quantile(x, q, axis, keepdims, interpolation=interpolation)",
    cummax="paddle.cummax(x, axis)",
    cummin="paddle.cummin(x, axis)",
    searchsorted="paddle.searchsorted(sorted_sequence, x, right=right)",
    bincount="paddle.bincount(x, weights, minlength)",
    nonzero="paddle.nonzero(x)",
    nansum="paddle.nansum(x, axis, keepdim=keepdims)",
    nanmean="paddle.nanmean(x, axis, keepdims)",
    logcumsumexp="paddle.logcumsumexp(x, axis)",
    count_nonzero="paddle.count_nonzero(x, axis, keepdims)",
)


@bind("unique", "paddle.unique")
def unique(x: Native, return_inverse: bool, return_counts: bool) -> Native:
    results = paddle.unique(x, return_inverse=return_inverse, return_counts=return_counts)
    return [results[0], results[1].reshape(x.shape), *results[2:]] if return_inverse else results
