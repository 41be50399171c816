"""Optax's losses. They are of single examples or elements, and leave the reduction to their caller."""

from __future__ import annotations

from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.jax import adapter, bind
from harness.worker.adapters.jax.companions import companion
from harness.worker.conditions import ignores_no_target, target_has_shape_of_x

optax = companion("optax")

adapter.lacks("nll_loss", "l1_loss", why="neither JAX nor Optax has this loss")


def _reduced(losses: Native, reduction: str) -> Native:
    if reduction == "none":
        return losses
    return losses.sum() if reduction == "sum" else losses.mean()


def _class_axis(x: Native) -> int:
    return 1 if x.ndim > 1 else 0


@bind(
    "cross_entropy",
    "optax.losses.softmax_cross_entropy_with_integer_labels",
    when=ignores_no_target,
    only={"label_smoothing": 0},
)
def cross_entropy(
    x: Native, target: Native, weight: Native, ignore_index: int, reduction: str, label_smoothing: float
) -> Native:
    if weight is not None:
        raise Unsupported("Optax's losses have no class weights")
    return _reduced(optax.losses.softmax_cross_entropy_with_integer_labels(x, target, _class_axis(x)), reduction)


@bind("cross_entropy", "optax.losses.softmax_cross_entropy", when=target_has_shape_of_x)
def soft_cross_entropy(
    x: Native, target: Native, weight: Native, ignore_index: int, reduction: str, label_smoothing: float
) -> Native:
    if weight is not None:
        raise Unsupported("Optax's losses have no class weights")
    if label_smoothing:
        target = optax.losses.smooth_labels(target, label_smoothing, axis=_class_axis(x))
    return _reduced(optax.losses.softmax_cross_entropy(x, target, _class_axis(x)), reduction)


@bind("bce_with_logits", "optax.losses.sigmoid_binary_cross_entropy")
def bce_with_logits(x: Native, target: Native, weight: Native, pos_weight: Native, reduction: str) -> Native:
    if weight is not None or pos_weight is not None:
        raise Unsupported("Optax's losses have no weights")
    return _reduced(optax.losses.sigmoid_binary_cross_entropy(x, target), reduction)


@bind("mse_loss", "optax.losses.squared_error", when=target_has_shape_of_x)
def mse_loss(x: Native, target: Native, reduction: str) -> Native:
    return _reduced(optax.losses.squared_error(x, target), reduction)


@bind("huber_loss", "optax.losses.huber_loss")
def huber_loss(x: Native, target: Native, reduction: str, delta: float) -> Native:
    return _reduced(optax.losses.huber_loss(x, target, delta=delta), reduction)


def _summed_axes(x: Native, target: Native, reduction: str) -> tuple[int, ...]:
    return tuple(range(1, max(x.ndim, target.ndim))) if reduction == "batchmean" else ()


@bind("kl_div", "optax.losses.kl_divergence")
def kl_div(x: Native, target: Native, reduction: str, log_target: bool) -> Native:
    return _reduced(optax.losses.kl_divergence(x, target, _summed_axes(x, target, reduction)), reduction)


@bind("kl_div", "optax.losses.kl_divergence_with_log_targets", when=lambda call: call.attrs["log_target"])
def kl_div_of_logarithms(x: Native, target: Native, reduction: str, log_target: bool) -> Native:
    losses = optax.losses.kl_divergence_with_log_targets(x, target, _summed_axes(x, target, reduction))
    return _reduced(losses, reduction)
