from __future__ import annotations

import paddle
import paddle.nn.functional as F

from harness.protocol.calls import Call
from harness.worker.adapter import Native
from harness.worker.adapters.paddle import adapter, bind

adapter.missing_kernel += (r"Not support CPU kernel of 'sparse.matmul'",)


def _starts_sparse(call: Call) -> bool:
    a = call.inputs["a"]
    return bool(a and a.storage != "dense")


@bind("matmul", "paddle.matmul")
def matmul(a: Native, b: Native) -> Native:
    return paddle.matmul(a, b)


@bind(
    "matmul",
    "paddle.sparse.matmul",
    storages=["dense", "coo", "csr"],
    when=_starts_sparse,
)
def sparse_matmul(a: Native, b: Native) -> Native:
    return paddle.sparse.matmul(a, b)


@bind("linear", "paddle.nn.functional.linear")
def linear(x: Native, weight: Native, bias: Native) -> Native:
    return F.linear(x, paddle.t(weight), bias)
