from __future__ import annotations

import paddle
import paddle.nn.functional as F

from harness.worker.adapter import Native
from harness.worker.adapters.paddle import bind


@bind("relu", "paddle.nn.functional.relu")
def relu(x: Native) -> Native:
    return F.relu(x)


@bind("relu", "paddle.sparse.nn.functional.relu", storages=["coo", "csr", "row_sparse"])
def sparse_relu(x: Native) -> Native:
    return paddle.sparse.nn.functional.relu(x)


@bind("elu", "paddle.nn.functional.elu")
def elu(x: Native, alpha: float) -> Native:
    return F.elu(x, alpha)
