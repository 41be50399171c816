from __future__ import annotations

import paddle
import paddle.nn.functional as F

from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.paddle import bind


@bind("softmax", "paddle.nn.functional.softmax")
def softmax(x: Native, axis: int) -> Native:
    return F.softmax(x, axis)


@bind("log_softmax", "paddle.nn.functional.log_softmax")
def log_softmax(x: Native, axis: int) -> Native:
    return F.log_softmax(x, axis)


@bind("softmax", "paddle.sparse.nn.functional.softmax", storages=["coo", "csr"], conventions=["stored_entries_only"])
def sparse_softmax(x: Native, axis: int) -> Native:
    if x.is_sparse_csr() and axis != -1:
        raise Unsupported("the softmax of a csr tensor takes axis -1 only")
    return paddle.sparse.nn.functional.softmax(x, axis)
