from __future__ import annotations

import torch.nn.functional as F

from harness.worker.adapter import Native
from harness.worker.adapters.torch import adapter, bind


@bind("cross_entropy", "torch.nn.functional.cross_entropy", storages=["dense"])
def cross_entropy(
    x: Native, target: Native, weight: Native, ignore_index: int, reduction: str, label_smoothing: float
) -> Native:
    return F.cross_entropy(
        x, target, weight, ignore_index=ignore_index, reduction=reduction, label_smoothing=label_smoothing
    )


@bind("nll_loss", "torch.nn.functional.nll_loss", storages=["dense"])
def nll_loss(x: Native, target: Native, weight: Native, ignore_index: int, reduction: str) -> Native:
    return F.nll_loss(x, target, weight, ignore_index=ignore_index, reduction=reduction)


@bind("bce_with_logits", "torch.nn.functional.binary_cross_entropy_with_logits", storages=["dense"])
def bce_with_logits(x: Native, target: Native, weight: Native, pos_weight: Native, reduction: str) -> Native:
    return F.binary_cross_entropy_with_logits(x, target, weight, reduction=reduction, pos_weight=pos_weight)


@bind("mse_loss", "torch.nn.functional.mse_loss", storages=["dense"])
def mse_loss(x: Native, target: Native, reduction: str) -> Native:
    return F.mse_loss(x, target, reduction=reduction)


@bind("l1_loss", "torch.nn.functional.l1_loss", storages=["dense"])
def l1_loss(x: Native, target: Native, reduction: str) -> Native:
    return F.l1_loss(x, target, reduction=reduction)


@bind("huber_loss", "torch.nn.functional.huber_loss", storages=["dense"])
def huber_loss(x: Native, target: Native, reduction: str, delta: float) -> Native:
    return F.huber_loss(x, target, reduction, delta)


@bind("kl_div", "torch.nn.functional.kl_div", storages=["dense"])
def kl_div(x: Native, target: Native, reduction: str, log_target: bool) -> Native:
    return F.kl_div(x, target, reduction=reduction, log_target=log_target)


# torch takes class indices as int64 or uint8 only.
adapter.missing_kernel += (r"expected (scalar type|target dtype to be) Long.* but (found|got) Int",)
