"""Reductions and softmax."""

from __future__ import annotations

import paddle

from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.paddle import bind
from harness.worker.adapters.paddle.common import table
from harness.worker.arguments import Axis

table(
    sum="paddle.sum(x, axis, keepdim=keepdims)",
    mean="paddle.mean(x, axis, keepdim=keepdims)",
    logsumexp="paddle.logsumexp(x, axis, keepdim=keepdims)",
    argmax="paddle.argmax(x, axis, keepdims)",
    argmin="paddle.argmin(x, axis, keepdims)",
    cumsum="paddle.cumsum(x, axis)",
)
table(
    conventions=["keeps_integer_dtype"],
    prod="paddle.prod(x, axis, keepdim=keepdims)",
    cumprod="paddle.cumprod(x, axis)",
)
table(
    conventions=["whole_gradient_to_each_tie"],
    max="paddle.max(x, axis, keepdim=keepdims)",
    min="paddle.min(x, axis, keepdim=keepdims)",
)
table(
    when=lambda call: call.dtype in ("uint8", "int8", "int16"),  # it widens bool and int32 alone
    conventions=["keeps_integer_dtype"],
    sum="paddle.sum(x, axis, keepdim=keepdims)",
)


@bind("sum", "paddle.sparse.sum", storages=["coo", "csr"])
def sparse_sum(x: Native, axis: Axis, keepdims: bool) -> Native:
    if x.is_sparse_csr() and not (keepdims and axis in (None, -1, 1)):
        raise Unsupported("the sum of a csr tensor is over its last axis or all, and stays a matrix")
    return paddle.sparse.sum(x, -1 if x.is_sparse_csr() and axis else axis, keepdim=keepdims)


@bind("var", "paddle.var")
def var(x: Native, axis: Axis, keepdims: bool, correction: float) -> Native:
    if correction in (0, 1):
        return paddle.var(x, axis, unbiased=bool(correction), keepdim=keepdims)
    return paddle.var(x, axis, keepdim=keepdims, correction=correction)


@bind("std", "paddle.std")
def std(x: Native, axis: Axis, keepdims: bool, correction: float) -> Native:
    if correction not in (0, 1):
        raise Unsupported("paddle.std has the corrections 0 and 1 only")
    return paddle.std(x, axis, unbiased=bool(correction), keepdim=keepdims)


@bind("norm", "paddle.linalg.vector_norm")
def norm(x: Native, ord: float, axis: Axis, keepdims: bool) -> Native:
    return paddle.linalg.vector_norm(x, ord, list(axis) if isinstance(axis, tuple) else axis, keepdims)


table(softmax="F.softmax(x, axis)", log_softmax="F.log_softmax(x, axis)")


@bind("softmax", "paddle.sparse.nn.functional.softmax", storages=["coo", "csr"], conventions=["stored_entries_only"])
def sparse_softmax(x: Native, axis: int) -> Native:
    if x.is_sparse_csr() and axis != -1:
        raise Unsupported("the softmax of a csr tensor takes axis -1 only")
    return paddle.sparse.nn.functional.softmax(x, axis)
