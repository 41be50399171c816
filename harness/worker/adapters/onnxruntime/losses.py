"""Loss functions."""

from __future__ import annotations

from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.onnxruntime import bind
from harness.worker.adapters.onnxruntime.common import table
from harness.worker.adapters.onnxruntime.node import run_node

table(
    bce_with_logits=None,
    mse_loss=None,
    l1_loss=None,
    huber_loss=None,
    kl_div=None,
)


@bind("cross_entropy", "SoftmaxCrossEntropyLoss")
def cross_entropy(
    x: Native, target: Native, weight: Native, ignore_index: int, reduction: str, label_smoothing: float
) -> Native:
    if x.ndim < 2 or target.shape == x.shape or label_smoothing:
        raise Unsupported("ONNX takes a batch of class indices, without label smoothing")
    inputs = (x, target) if weight is None else (x, target, weight)
    return run_node("SoftmaxCrossEntropyLoss", *inputs, ignore_index=ignore_index, reduction=reduction)


@bind("nll_loss", "NegativeLogLikelihoodLoss")
def nll_loss(x: Native, target: Native, weight: Native, ignore_index: int, reduction: str) -> Native:
    if x.ndim < 2:
        raise Unsupported("ONNX has no nll_loss without a batch")
    inputs = (x, target) if weight is None else (x, target, weight)
    return run_node("NegativeLogLikelihoodLoss", *inputs, ignore_index=ignore_index, reduction=reduction)
