from __future__ import annotations

import torch
import torch.nn.functional as F

from harness.worker.adapter import Native
from harness.worker.adapters.torch import bind


@bind("matmul", "torch.matmul", storages=["dense", "coo", "csr"])
def matmul(a: Native, b: Native) -> Native:
    return torch.matmul(a, b)


@bind("linear", "torch.nn.functional.linear", storages=["dense", "coo", "csr"])
def linear(x: Native, weight: Native, bias: Native) -> Native:
    return F.linear(x, weight, bias)
