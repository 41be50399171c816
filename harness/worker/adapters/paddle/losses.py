"""Loss functions."""

from __future__ import annotations

import paddle
import paddle.nn.functional as F

from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.paddle import bind
from harness.worker.adapters.paddle.common import table
from harness.worker.conditions import target_has_shape_of_x


def _classes_last(x: Native) -> Native:
    return x.transpose([0, *range(2, x.ndim), 1]) if x.ndim > 2 else x


@bind(
    "cross_entropy",
    "paddle.nn.functional.cross_entropy",
    conventions=["weights_whole_samples"],
)
def cross_entropy(
    x: Native, target: Native, weight: Native, ignore_index: int, reduction: str, label_smoothing: float
) -> Native:
    soft = target.shape == x.shape
    # Its label smoothing, and its weights for probabilities, take the classes to be last.
    x, target = _classes_last(x), _classes_last(target) if soft else target
    y = F.cross_entropy(x, target, weight, ignore_index, reduction, soft, label_smoothing=label_smoothing)
    return y.reshape(x.shape[:-1]) if reduction == "none" else y  # it keeps a label's axis of classes


@bind("nll_loss", "paddle.nn.functional.nll_loss")
def nll_loss(x: Native, target: Native, weight: Native, ignore_index: int, reduction: str) -> Native:
    if x.ndim == 1 or target.dtype != paddle.int64:
        raise Unsupported("paddle's nll_loss takes a batch of int64 classes only")
    return F.nll_loss(x, target, weight, ignore_index, reduction)


table(
    conventions=["constant_target"],
    bce_with_logits="F.binary_cross_entropy_with_logits(x, target, weight, reduction, pos_weight)",
)
table(mse_loss="F.mse_loss(x, target, reduction)", l1_loss="F.l1_loss(x, target, reduction)")


@bind("huber_loss", "paddle.nn.functional.smooth_l1_loss", when=target_has_shape_of_x)
def huber_loss(x: Native, target: Native, reduction: str, delta: float) -> Native:
    return F.smooth_l1_loss(x, target, reduction, delta)  # despite its name, it does not divide by delta


@bind("kl_div", "paddle.nn.functional.kl_div", conventions=["constant_target"], when=target_has_shape_of_x)
def kl_div(x: Native, target: Native, reduction: str, log_target: bool) -> Native:
    """In Paddle 2 there is no log_target, and the fourth argument is a name."""
    return F.kl_div(x, target, reduction, log_target=True) if log_target else F.kl_div(x, target, reduction)
