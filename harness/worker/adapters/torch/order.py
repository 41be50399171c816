"""Order and sets, and the reductions that skip elements."""

from __future__ import annotations

import torch

from harness.worker.adapter import Native
from harness.worker.adapters.torch import bind
from harness.worker.adapters.torch.common import table

table(
    sort="torch.sort(x, dim=axis, descending=descending, stable=stable)",
    argsort="torch.argsort(x, dim=axis, descending=descending, stable=stable)",
    topk="torch.topk(x, k, axis, largest)",
    kthvalue="torch.kthvalue(x, k, axis, keepdims)",
    cummax="torch.cummax(x, axis)",
    cummin="torch.cummin(x, axis)",
    unique="torch.unique(x, return_inverse=return_inverse, return_counts=return_counts)",
    searchsorted="torch.searchsorted(sorted_sequence, x, right=right)",
    bincount="torch.bincount(x, weights, minlength)",
    nonzero="torch.nonzero(x)",
    nansum="torch.nansum(x, axis, keepdims)",
    nanmean="torch.nanmean(x, axis, keepdims)",
    logcumsumexp="torch.logcumsumexp(x.flatten() if axis is None else x, axis or 0)",
)
table(
    missing=[r"must be either float or double dtype"],
    quantile="torch.quantile(x, q, axis, keepdims, interpolation=interpolation)",
)
table(only={"keepdims": False}, count_nonzero="torch.count_nonzero(x, axis)")


@bind("median", "torch.median")
def median(x: Native, axis: int | None, keepdims: bool) -> Native:
    if axis is None:
        return torch.median(x).reshape([1] * x.ndim if keepdims else [])
    return torch.median(x, axis, keepdims)
