from __future__ import annotations

import torch
import torch.nn.functional as F

from harness.worker.adapter import Native
from harness.worker.adapters.torch import bind


@bind("softmax", "torch.nn.functional.softmax", storages=["dense"])
def softmax(x: Native, axis: int) -> Native:
    return F.softmax(x, axis)


@bind("softmax", "torch.sparse.softmax", storages=["coo"], conventions=["stored_entries_only"])
def sparse_softmax(x: Native, axis: int) -> Native:
    return torch.sparse.softmax(x, axis)


@bind("log_softmax", "torch.nn.functional.log_softmax", storages=["dense"])
def log_softmax(x: Native, axis: int) -> Native:
    return F.log_softmax(x, axis)


@bind("log_softmax", "torch.sparse.log_softmax", storages=["coo"], conventions=["stored_entries_only"])
def sparse_log_softmax(x: Native, axis: int) -> Native:
    return torch.sparse.log_softmax(x, axis)
