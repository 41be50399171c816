from __future__ import annotations

import torch.nn.functional as F

from harness.worker.adapter import Native
from harness.worker.adapters.torch import bind
from harness.worker.arguments import Axis, axes_last


@bind("layer_norm", "torch.nn.functional.layer_norm", storages=["dense"])
def layer_norm(x: Native, gamma: Native, beta: Native, axis: Axis, eps: float) -> Native:
    order, back, lengths = axes_last(x.shape, axis)
    return F.layer_norm(x.permute(order), lengths, gamma, beta, eps).permute(back)


@bind("rms_norm", "torch.nn.functional.rms_norm", storages=["dense"])
def rms_norm(x: Native, gamma: Native, axis: Axis, eps: float | None) -> Native:
    order, back, lengths = axes_last(x.shape, axis)
    return F.rms_norm(x.permute(order), lengths, gamma, eps).permute(back)


@bind("group_norm", "torch.nn.functional.group_norm", storages=["dense"])
def group_norm(x: Native, gamma: Native, beta: Native, num_groups: int, eps: float) -> Native:
    return F.group_norm(x, num_groups, gamma, beta, eps)


@bind("instance_norm", "torch.nn.functional.instance_norm", storages=["dense"])
def instance_norm(x: Native, gamma: Native, beta: Native, eps: float) -> Native:
    return F.instance_norm(x, weight=gamma, bias=beta, eps=eps)


@bind("l2_normalize", "torch.nn.functional.normalize", storages=["dense"])
def l2_normalize(x: Native, axis: Axis, eps: float) -> Native:
    return F.normalize(x, 2, axis, eps)
