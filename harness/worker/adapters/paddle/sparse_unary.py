from __future__ import annotations

import paddle

from harness.worker.adapter import Native
from harness.worker.adapters.paddle import bind

SPARSE = ("coo", "csr", "row_sparse")


@bind("relu", "paddle.sparse.nn.functional.relu", storages=SPARSE)
def sparse_relu(x: Native) -> Native:
    return paddle.sparse.nn.functional.relu(x)


@bind("relu6", "paddle.sparse.nn.functional.relu6", storages=SPARSE)
def sparse_relu6(x: Native) -> Native:
    return paddle.sparse.nn.functional.relu6(x)


@bind("leaky_relu", "paddle.sparse.nn.functional.leaky_relu", storages=SPARSE)
def sparse_leaky_relu(x: Native, negative_slope: float) -> Native:
    return paddle.sparse.nn.functional.leaky_relu(x, negative_slope)


@bind("tanh", "paddle.sparse.tanh", storages=SPARSE)
def sparse_tanh(x: Native) -> Native:
    return paddle.sparse.tanh(x)


@bind("abs", "paddle.sparse.abs", storages=SPARSE)
def sparse_abs(x: Native) -> Native:
    return paddle.sparse.abs(x)


@bind("negative", "paddle.sparse.neg", storages=SPARSE)
def sparse_negative(x: Native) -> Native:
    return paddle.sparse.neg(x)


@bind("square", "paddle.sparse.square", storages=SPARSE)
def sparse_square(x: Native) -> Native:
    return paddle.sparse.square(x)


@bind("sqrt", "paddle.sparse.sqrt", storages=SPARSE)
def sparse_sqrt(x: Native) -> Native:
    return paddle.sparse.sqrt(x)


@bind("expm1", "paddle.sparse.expm1", storages=SPARSE)
def sparse_expm1(x: Native) -> Native:
    return paddle.sparse.expm1(x)


@bind("log1p", "paddle.sparse.log1p", storages=SPARSE)
def sparse_log1p(x: Native) -> Native:
    return paddle.sparse.log1p(x)


@bind("sin", "paddle.sparse.sin", storages=SPARSE)
def sparse_sin(x: Native) -> Native:
    return paddle.sparse.sin(x)


@bind("tan", "paddle.sparse.tan", storages=SPARSE)
def sparse_tan(x: Native) -> Native:
    return paddle.sparse.tan(x)


@bind("sinh", "paddle.sparse.sinh", storages=SPARSE)
def sparse_sinh(x: Native) -> Native:
    return paddle.sparse.sinh(x)


@bind("asin", "paddle.sparse.asin", storages=SPARSE)
def sparse_asin(x: Native) -> Native:
    return paddle.sparse.asin(x)


@bind("atan", "paddle.sparse.atan", storages=SPARSE)
def sparse_atan(x: Native) -> Native:
    return paddle.sparse.atan(x)


@bind("asinh", "paddle.sparse.asinh", storages=SPARSE)
def sparse_asinh(x: Native) -> Native:
    return paddle.sparse.asinh(x)


@bind("atanh", "paddle.sparse.atanh", storages=SPARSE)
def sparse_atanh(x: Native) -> Native:
    return paddle.sparse.atanh(x)
