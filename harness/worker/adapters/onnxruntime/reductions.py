"""Reductions and softmax."""

from __future__ import annotations

import numpy as np

from harness.worker.adapter import Native
from harness.worker.adapters.onnxruntime import bind
from harness.worker.adapters.onnxruntime.common import table
from harness.worker.adapters.onnxruntime.node import run_node

table(
    max="run_node('ReduceMax', x, axes(axis), keepdims=int(keepdims))",
    min="run_node('ReduceMin', x, axes(axis), keepdims=int(keepdims))",
    logsumexp="run_node('ReduceLogSumExp', x, axes(axis), keepdims=int(keepdims))",
    var=None,
    std=None,
)
table(
    conventions=["keeps_integer_dtype"],
    sum="run_node('ReduceSum', x, axes(axis), keepdims=int(keepdims))",
    prod="run_node('ReduceProd', x, axes(axis), keepdims=int(keepdims))",
)


table(conventions=["empty_mean_is_zero"], mean="run_node('ReduceMean', x, axes(axis), keepdims=int(keepdims))")


@bind("argmax", "ArgMax")
def argmax(x: Native, axis: int | None, keepdims: bool) -> Native:
    if axis is None:
        return run_node("ArgMax", x.ravel(), axis=0).reshape((1,) * x.ndim if keepdims else ())
    return run_node("ArgMax", x, axis=axis, keepdims=int(keepdims))


@bind("argmin", "ArgMin")
def argmin(x: Native, axis: int | None, keepdims: bool) -> Native:
    if axis is None:
        return run_node("ArgMin", x.ravel(), axis=0).reshape((1,) * x.ndim if keepdims else ())
    return run_node("ArgMin", x, axis=axis, keepdims=int(keepdims))


table(only={"ord": 1}, norm="run_node('ReduceL1', x, axes(axis), keepdims=int(keepdims))")
table(
    when=lambda call: call.attrs["ord"] != 1,
    only={"ord": 2},
    norm="run_node('ReduceL2', x, axes(axis), keepdims=int(keepdims))",
)


@bind("cumsum", "CumSum", conventions=["keeps_integer_dtype"])
def cumsum(x: Native, axis: int | None) -> Native:
    return run_node("CumSum", x.ravel() if axis is None else x, np.array(axis or 0, np.int64))


@bind("cumprod", "CumProd", conventions=["keeps_integer_dtype"])
def cumprod(x: Native, axis: int | None) -> Native:
    return run_node("CumProd", x.ravel() if axis is None else x, np.array(axis or 0, np.int64), opset=26)


table(softmax="run_node('Softmax', x, axis=axis)", log_softmax="run_node('LogSoftmax', x, axis=axis)")
