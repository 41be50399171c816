"""Loss functions."""

from __future__ import annotations

import tensorflow as tf

from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.tensorflow import adapter, bind
from harness.worker.conditions import ignores_no_target, target_has_shape_of_x

adapter.lacks("nll_loss", why="TensorFlow has no loss on log-probabilities")

adapter.lacks("kl_div", why="Keras's KLDivergence takes probabilities, not their logarithms")


def _classes_last(x: Native) -> Native:
    return tf.transpose(x, [0, *range(2, len(x.shape)), 1]) if len(x.shape) > 2 else x


def _is_keras_3() -> bool:
    return hasattr(tf.keras, "ops")


def loss_settings(x: Native, reduction: str) -> dict[str, str]:
    """Keras 3 computes in the loss's dtype. Keras 2 has none, and knows the mean only by its long name."""
    settings = {"reduction": "sum_over_batch_size" if reduction == "mean" else reduction}
    return {**settings, "dtype": x.dtype.name} if _is_keras_3() else settings


def by_element(loss: Native, x: Native, target: Native, weight: Native = None) -> Native:
    """Keras's losses average over the last axis first, so they get one of length one."""
    return loss(target[..., None], x[..., None], weight)


@bind("cross_entropy", "tf.keras.losses.SparseCategoricalCrossentropy")
def cross_entropy(
    x: Native, target: Native, weight: Native, ignore_index: int, reduction: str, label_smoothing: float
) -> Native:
    if weight is not None or label_smoothing:
        raise Unsupported("Keras has neither class weights nor label smoothing for class indices")
    loss = tf.keras.losses.SparseCategoricalCrossentropy(True, ignore_index, **loss_settings(x, reduction))
    return loss(target, _classes_last(x))


@bind(
    "cross_entropy",
    "tf.nn.sparse_softmax_cross_entropy_with_logits",
    when=lambda call: (
        call.attrs["reduction"] == "none"
        and not (call.inputs["weight"] or call.attrs["label_smoothing"])
        and ignores_no_target(call)
    ),
)
def unreduced_cross_entropy(
    x: Native, target: Native, weight: Native, ignore_index: int, reduction: str, label_smoothing: float
) -> Native:
    return tf.nn.sparse_softmax_cross_entropy_with_logits(target, _classes_last(x))


@bind("cross_entropy", "tf.keras.losses.CategoricalCrossentropy", when=target_has_shape_of_x)
def soft_cross_entropy(
    x: Native, target: Native, weight: Native, ignore_index: int, reduction: str, label_smoothing: float
) -> Native:
    if weight is not None:
        raise Unsupported("Keras's losses have no class weights")
    loss = tf.keras.losses.CategoricalCrossentropy(True, label_smoothing, **loss_settings(x, reduction))
    return loss(_classes_last(target), _classes_last(x))


@bind("bce_with_logits", "tf.keras.losses.BinaryCrossentropy", when=lambda call: not call.inputs["pos_weight"])
def bce_with_logits(x: Native, target: Native, weight: Native, pos_weight: Native, reduction: str) -> Native:
    loss = tf.keras.losses.BinaryCrossentropy(True, **loss_settings(x, reduction))
    return by_element(loss, x, target, None if weight is None else tf.broadcast_to(weight, x.shape))


@bind("bce_with_logits", "tf.nn.weighted_cross_entropy_with_logits", when=lambda call: bool(call.inputs["pos_weight"]))
def weighted_bce_with_logits(x: Native, target: Native, weight: Native, pos_weight: Native, reduction: str) -> Native:
    if weight is not None or reduction != "none":
        raise Unsupported("TensorFlow has neither a weight nor a reduction beside pos_weight")
    return tf.nn.weighted_cross_entropy_with_logits(target, x, pos_weight)


@bind("mse_loss", "tf.keras.losses.MeanSquaredError", when=target_has_shape_of_x)
def mse_loss(x: Native, target: Native, reduction: str) -> Native:
    return by_element(tf.keras.losses.MeanSquaredError(**loss_settings(x, reduction)), x, target)


@bind("l1_loss", "tf.keras.losses.MeanAbsoluteError", when=target_has_shape_of_x)
def l1_loss(x: Native, target: Native, reduction: str) -> Native:
    return by_element(tf.keras.losses.MeanAbsoluteError(**loss_settings(x, reduction)), x, target)


@bind("huber_loss", "tf.keras.losses.Huber", when=target_has_shape_of_x)
def huber_loss(x: Native, target: Native, reduction: str, delta: float) -> Native:
    if x.dtype != tf.float32 and not _is_keras_3():
        raise Unsupported("Keras 2's Huber gives float32 only")
    return by_element(tf.keras.losses.Huber(delta, **loss_settings(x, reduction)), x, target)
