"""Order and sets, and the reductions that skip elements."""

from __future__ import annotations

from harness.worker.adapter import Native
from harness.worker.adapters.onnxruntime import bind
from harness.worker.adapters.onnxruntime.common import table
from harness.worker.adapters.onnxruntime.node import run_node

table(
    topk="run_node('TopK', x, np.array([k], np.int64), axis=axis, largest=int(largest), outputs=2)",
    nonzero="run_node('NonZero', x).T",
    sort=None,
    argsort=None,
    kthvalue=None,
    median=None,
    quantile=None,
    cummax=None,
    cummin=None,
    searchsorted=None,
    bincount=None,
    nansum=None,
    nanmean=None,
    logcumsumexp=None,
    count_nonzero=None,
)


@bind("unique", "Unique")
def unique(x: Native, return_inverse: bool, return_counts: bool) -> Native:
    y, _, inverse, counts = run_node("Unique", x, outputs=4)
    results = [y, inverse.reshape(x.shape)] if return_inverse else [y]
    return [*results, counts] if return_counts else results
