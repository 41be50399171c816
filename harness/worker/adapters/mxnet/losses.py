"""Loss functions."""

from __future__ import annotations

import mxnet as mx

from harness.protocol.calls import Call
from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.mxnet import BFLOAT16, adapter, bind
from harness.worker.adapters.mxnet.common import transposed
from harness.worker.conditions import ignores_no_target, target_has_shape_of_x


def _samples(x: Native, reduction: str, own: str = "mean") -> Native:
    """Gluon's losses reduce each sample by their `own` reduction: so each element is a sample, or all are one."""
    if reduction not in ("none", own):
        raise Unsupported(f"this loss of mxnet has no reduction {reduction!r}")
    return x.reshape((-1, 1) if reduction == "none" else (1, -1))


def by_element(loss: Native, x: Native, reduction: str, *others: Native, own: str = "mean") -> Native:
    y = loss(*[None if one is None else _samples(one, reduction, own) for one in (x, *others)])
    return y.reshape(x.shape) if reduction == "none" else y


def _by_class(x: Native, target: Native, weight: Native, reduction: str, from_logits: bool) -> Native:
    if weight is not None:
        raise Unsupported("mxnet's losses have no class weights")
    if x.ndim == 1:
        raise Unsupported("mxnet's losses need a batch")
    if reduction == "sum":
        raise Unsupported("this loss of mxnet has no reduction 'sum'")
    soft, order = target.shape == x.shape, [0, *range(2, x.ndim), 1]
    sites = (-1, 1) if reduction == "none" else (1, -1)
    loss = mx.gluon.loss.SoftmaxCrossEntropyLoss(sparse_label=not soft, from_logits=from_logits)
    label = transposed(target, order).reshape((*sites, x.shape[1])) if soft else target.reshape(sites)
    scores = transposed(x, order).reshape((*sites, x.shape[1]))
    y = loss(scores.copy() if x.dtype == BFLOAT16 else scores, label)  # in that type it takes no view
    return y.reshape((x.shape[0], *x.shape[2:])) if reduction == "none" else y


@bind("cross_entropy", "mxnet.gluon.loss.SoftmaxCrossEntropyLoss", when=ignores_no_target)
def cross_entropy(
    x: Native, target: Native, weight: Native, ignore_index: int, reduction: str, label_smoothing: float
) -> Native:
    if label_smoothing:
        raise Unsupported("mxnet's losses have no label smoothing")
    return _by_class(x, target, weight, reduction, from_logits=False)


def _sums_plainly_over_rows(call: Call) -> bool:
    x, attrs = call.inputs["x"], call.attrs
    plain = not (call.inputs["weight"] or attrs["label_smoothing"] or target_has_shape_of_x(call))
    return bool(x and x.values.ndim == 2) and attrs["reduction"] == "sum" and plain and ignores_no_target(call)


@bind("cross_entropy", "mxnet.ndarray.softmax_cross_entropy", when=_sums_plainly_over_rows)
def summed_cross_entropy(x: Native, target: Native, **_: object) -> Native:
    return mx.nd.softmax_cross_entropy(x, target.astype(x.dtype))  # it takes the classes as numbers


@bind("nll_loss", "mxnet.gluon.loss.SoftmaxCrossEntropyLoss", when=ignores_no_target)
def nll_loss(x: Native, target: Native, weight: Native, ignore_index: int, reduction: str) -> Native:
    return _by_class(x, target, weight, reduction, from_logits=True)  # its name for log-probabilities


@bind("bce_with_logits", "mxnet.gluon.loss.SigmoidBinaryCrossEntropyLoss", when=target_has_shape_of_x)
def bce_with_logits(x: Native, target: Native, weight: Native, pos_weight: Native, reduction: str) -> Native:
    weights = [None if one is None else one.broadcast_to(x.shape) for one in (weight, pos_weight)]
    return by_element(mx.gluon.loss.SigmoidBinaryCrossEntropyLoss(), x, reduction, target, *weights)


@bind("mse_loss", "mxnet.gluon.loss.L2Loss", when=target_has_shape_of_x)
def mse_loss(x: Native, target: Native, reduction: str) -> Native:
    return by_element(mx.gluon.loss.L2Loss(weight=2.0), x, reduction, target)  # it halves the square


@bind("l1_loss", "mxnet.gluon.loss.L1Loss", when=target_has_shape_of_x)
def l1_loss(x: Native, target: Native, reduction: str) -> Native:
    return by_element(mx.gluon.loss.L1Loss(), x, reduction, target)


@bind("huber_loss", "mxnet.gluon.loss.HuberLoss", conventions=["divided_by_delta"], when=target_has_shape_of_x)
def huber_loss(x: Native, target: Native, reduction: str, delta: float) -> Native:
    return by_element(mx.gluon.loss.HuberLoss(delta), x, reduction, target)


@bind("kl_div", "mxnet.gluon.loss.KLDivLoss", when=target_has_shape_of_x)
def kl_div(x: Native, target: Native, reduction: str, log_target: bool) -> Native:
    if log_target:
        raise Unsupported("mxnet's KLDivLoss has no log_target")
    own = "mean" if adapter.is_before("1.9.0") else "sum"
    return by_element(mx.gluon.loss.KLDivLoss(), x, reduction, target, own=own)
