from __future__ import annotations

import torch.nn.functional as F

from harness.worker.adapter import Native
from harness.worker.adapters.torch import bind


@bind(
    "batch_norm",
    "torch.nn.functional.batch_norm",
    storages=["dense", "coo", "row_sparse"],
    conventions=["momentum_weights_new", "unbiased_running_var"],
)
def batch_norm(
    x: Native,
    gamma: Native,
    beta: Native,
    running_mean: Native,
    running_var: Native,
    training: bool,
    eps: float,
    momentum: float,
    fix_gamma: bool,
) -> Native:
    weight = None if fix_gamma else gamma
    y = F.batch_norm(x, running_mean, running_var, weight, beta, training, 1 - momentum, eps)
    return y, running_mean, running_var
