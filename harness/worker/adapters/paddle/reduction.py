from __future__ import annotations

import paddle

from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.paddle import bind


@bind("sum", "paddle.sum")
def sum_(x: Native, axis: int | tuple[int, ...] | None, keepdims: bool) -> Native:
    return paddle.sum(x, axis, keepdim=keepdims)


@bind("mean", "paddle.mean")
def mean(x: Native, axis: int | tuple[int, ...] | None, keepdims: bool) -> Native:
    return paddle.mean(x, axis, keepdim=keepdims)


@bind("prod", "paddle.prod")
def prod(x: Native, axis: int | tuple[int, ...] | None, keepdims: bool) -> Native:
    return paddle.prod(x, axis, keepdim=keepdims)


@bind("max", "paddle.max", conventions=["whole_gradient_to_each_tie"])
def max_(x: Native, axis: int | tuple[int, ...] | None, keepdims: bool) -> Native:
    return paddle.max(x, axis, keepdim=keepdims)


@bind("min", "paddle.min", conventions=["whole_gradient_to_each_tie"])
def min_(x: Native, axis: int | tuple[int, ...] | None, keepdims: bool) -> Native:
    return paddle.min(x, axis, keepdim=keepdims)


@bind("logsumexp", "paddle.logsumexp")
def logsumexp(x: Native, axis: int | tuple[int, ...] | None, keepdims: bool) -> Native:
    return paddle.logsumexp(x, axis, keepdim=keepdims)


@bind("sum", "paddle.sparse.sum", storages=["coo", "csr"])
def sparse_sum(x: Native, axis: int | tuple[int, ...] | None, keepdims: bool) -> Native:
    if x.is_sparse_csr() and not (keepdims and axis in (None, -1, 1)):
        raise Unsupported("the sum of a csr tensor is over its last axis or all, and stays a matrix")
    return paddle.sparse.sum(x, -1 if x.is_sparse_csr() and axis else axis, keepdim=keepdims)


@bind("argmax", "paddle.argmax")
def argmax(x: Native, axis: int | None, keepdims: bool) -> Native:
    return paddle.argmax(x, axis, keepdims)


@bind("argmin", "paddle.argmin")
def argmin(x: Native, axis: int | None, keepdims: bool) -> Native:
    return paddle.argmin(x, axis, keepdims)


@bind("var", "paddle.var")
def var(x: Native, axis: int | tuple[int, ...] | None, keepdims: bool, correction: float) -> Native:
    if correction in (0, 1):
        return paddle.var(x, axis, unbiased=bool(correction), keepdim=keepdims)
    return paddle.var(x, axis, keepdim=keepdims, correction=correction)


@bind("std", "paddle.std")
def std(x: Native, axis: int | tuple[int, ...] | None, keepdims: bool, correction: float) -> Native:
    if correction not in (0, 1):
        raise Unsupported("paddle.std has the corrections 0 and 1 only")
    return paddle.std(x, axis, unbiased=bool(correction), keepdim=keepdims)


@bind("norm", "paddle.linalg.vector_norm")
def norm(x: Native, ord: float, axis: int | tuple[int, ...] | None, keepdims: bool) -> Native:
    return paddle.linalg.vector_norm(x, ord, list(axis) if isinstance(axis, tuple) else axis, keepdims)


@bind("cumsum", "paddle.cumsum")
def cumsum(x: Native, axis: int | None) -> Native:
    return paddle.cumsum(x, axis)


@bind("cumprod", "paddle.cumprod")
def cumprod(x: Native, axis: int | None) -> Native:
    return paddle.cumprod(x, axis)
