"""Batch norm and its relatives."""

from __future__ import annotations

import torch.nn.functional as F

from harness.worker.adapter import Native
from harness.worker.adapters.torch import bind
from harness.worker.adapters.torch.common import table
from harness.worker.arguments import Axis, axes_last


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


@bind("layer_norm", "torch.nn.functional.layer_norm", storages=["dense"])
def layer_norm(x: Native, gamma: Native, beta: Native, axis: Axis, eps: float) -> Native:
    order, back, lengths = axes_last(x.shape, axis)
    return F.layer_norm(x.permute(order), lengths, gamma, beta, eps).permute(back)


@bind("rms_norm", "torch.nn.functional.rms_norm", storages=["dense"])
def rms_norm(x: Native, gamma: Native, axis: Axis, eps: float | None) -> Native:
    order, back, lengths = axes_last(x.shape, axis)
    return F.rms_norm(x.permute(order), lengths, gamma, eps).permute(back)


table(
    storages=["dense"],
    group_norm="F.group_norm(x, num_groups, gamma, beta, eps)",
    instance_norm="F.instance_norm(x, weight=gamma, bias=beta, eps=eps)",
    l2_normalize="F.normalize(x, 2, axis, eps)",
)
