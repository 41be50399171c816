"""Loss functions."""

from __future__ import annotations

import torch.nn.functional as F

from harness.worker.adapter import Native
from harness.worker.adapters.torch import bind
from harness.worker.adapters.torch.common import table

_INT32_CLASSES = [r"expected (scalar type|target dtype to be) Long.* but (found|got) Int"]


@bind("cross_entropy", "torch.nn.functional.cross_entropy", storages=["dense"], missing=_INT32_CLASSES)
def cross_entropy(
    x: Native, target: Native, weight: Native, ignore_index: int, reduction: str, label_smoothing: float
) -> Native:
    return F.cross_entropy(
        x, target, weight, ignore_index=ignore_index, reduction=reduction, label_smoothing=label_smoothing
    )


table(
    storages=["dense"],
    missing=_INT32_CLASSES,
    nll_loss="F.nll_loss(x, target, weight, ignore_index=ignore_index, reduction=reduction)",
)
table(
    storages=["dense"],
    mse_loss="F.mse_loss(x, target, reduction=reduction)",
    l1_loss="F.l1_loss(x, target, reduction=reduction)",
    huber_loss="F.huber_loss(x, target, reduction, delta)",
    kl_div="F.kl_div(x, target, reduction=reduction, log_target=log_target)",
)


@bind("bce_with_logits", "torch.nn.functional.binary_cross_entropy_with_logits", storages=["dense"])
def bce_with_logits(x: Native, target: Native, weight: Native, pos_weight: Native, reduction: str) -> Native:
    return F.binary_cross_entropy_with_logits(x, target, weight, reduction=reduction, pos_weight=pos_weight)
