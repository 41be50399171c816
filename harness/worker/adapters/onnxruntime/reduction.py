from __future__ import annotations

import numpy as np

from harness.worker.adapter import Native
from harness.worker.adapters.onnxruntime import adapter, bind
from harness.worker.adapters.onnxruntime.node import run_node

adapter.lacks("var", "std")


def _axes(axis: int | tuple[int, ...] | None) -> Native:
    return None if axis is None else np.array(axis, np.int64, ndmin=1)


@bind("sum", "ReduceSum")
def sum_(x: Native, axis: int | tuple[int, ...] | None, keepdims: bool) -> Native:
    return run_node("ReduceSum", x, _axes(axis), keepdims=int(keepdims))


@bind("mean", "ReduceMean", conventions=["empty_mean_is_zero"])
def mean(x: Native, axis: int | tuple[int, ...] | None, keepdims: bool) -> Native:
    return run_node("ReduceMean", x, _axes(axis), keepdims=int(keepdims))


@bind("prod", "ReduceProd")
def prod(x: Native, axis: int | tuple[int, ...] | None, keepdims: bool) -> Native:
    return run_node("ReduceProd", x, _axes(axis), keepdims=int(keepdims))


@bind("max", "ReduceMax")
def max_(x: Native, axis: int | tuple[int, ...] | None, keepdims: bool) -> Native:
    return run_node("ReduceMax", x, _axes(axis), keepdims=int(keepdims))


@bind("min", "ReduceMin")
def min_(x: Native, axis: int | tuple[int, ...] | None, keepdims: bool) -> Native:
    return run_node("ReduceMin", x, _axes(axis), keepdims=int(keepdims))


@bind("logsumexp", "ReduceLogSumExp")
def logsumexp(x: Native, axis: int | tuple[int, ...] | None, keepdims: bool) -> Native:
    return run_node("ReduceLogSumExp", x, _axes(axis), keepdims=int(keepdims))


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


@bind("norm", "ReduceL1", when=lambda call: call.attrs["ord"] == 1)
def l1_norm(x: Native, ord: float, axis: int | tuple[int, ...] | None, keepdims: bool) -> Native:
    return run_node("ReduceL1", x, _axes(axis), keepdims=int(keepdims))


@bind("norm", "ReduceL2", when=lambda call: call.attrs["ord"] == 2)
def l2_norm(x: Native, ord: float, axis: int | tuple[int, ...] | None, keepdims: bool) -> Native:
    return run_node("ReduceL2", x, _axes(axis), keepdims=int(keepdims))


@bind("cumsum", "CumSum")
def cumsum(x: Native, axis: int | None) -> Native:
    return run_node("CumSum", x.ravel() if axis is None else x, np.array(axis or 0, np.int64))


@bind("cumprod", "CumProd")
def cumprod(x: Native, axis: int | None) -> Native:
    return run_node("CumProd", x.ravel() if axis is None else x, np.array(axis or 0, np.int64), opset=26)
