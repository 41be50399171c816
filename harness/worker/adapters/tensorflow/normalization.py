"""Batch norm and its relatives."""

from __future__ import annotations

import tensorflow as tf

from harness.worker.adapter import Native
from harness.worker.adapters.tensorflow import adapter, bind
from harness.worker.adapters.tensorflow.common import table
from harness.worker.adapters.tensorflow.layer_weights import with_weights
from harness.worker.arguments import Axis, axes_last, rms_eps
from harness.worker.conditions import Condition


@bind(
    "batch_norm",
    "tf.raw_ops.FusedBatchNormV3",
    conventions=["momentum_weights_new", "unbiased_running_var"],
    float32_inputs=["gamma", "beta", "running_mean", "running_var"],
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
    channels_last: bool,
) -> Native:
    shape = x.shape
    if len(shape) < 4:  # the kernel takes ranks 4 and 5
        x = tf.reshape(x, [shape[0], 1, *shape[1:]] if channels_last else [*shape, 1, 1][:4])
    y, mean, variance = tf.raw_ops.FusedBatchNormV3(
        x=x,
        scale=tf.ones_like(running_mean) if fix_gamma or gamma is None else gamma,
        offset=tf.zeros_like(running_mean) if beta is None else beta,
        mean=running_mean,
        variance=running_var,
        epsilon=eps,
        exponential_avg_factor=1 - momentum,
        data_format=("N{}C" if channels_last else "NC{}").format("DHW" if len(shape) == 5 else "HW"),
        is_training=training,
    )[:3]
    if not training:  # the kernel's statistics then have no meaning, and no caller stores them
        mean, variance = running_mean, running_var
    return tf.reshape(y, shape) if len(shape) < 4 else y, mean, variance


def batch_norm_layer(
    x: Native,
    gamma: Native,
    beta: Native,
    running_mean: Native,
    running_var: Native,
    training: bool,
    eps: float,
    momentum: float,
    fix_gamma: bool,
    channels_last: bool,
) -> Native:
    gamma, axis = None if fix_gamma else gamma, -1 if channels_last else 1
    layer = tf.keras.layers.BatchNormalization(
        axis, momentum, eps, center=beta is not None, scale=gamma is not None, dtype=x.dtype.name
    )
    with with_weights(layer, x.shape, gamma, beta, running_mean, running_var):
        return layer(x, training=training), layer.moving_mean.value, layer.moving_variance.value


def bind_batch_norm_layer(when: Condition | None = None) -> None:
    refusals = {"refuses_extrapolating_momentum": r"`momentum` must be a float in the range"}
    bind("batch_norm", "tf.keras.layers.BatchNormalization", when=when, refusals=refusals)(batch_norm_layer)


# The fused kernel has no float64, and a compiled graph cannot make the layer's variables.
bind_batch_norm_layer(when=lambda call: call.dtype == "float64" and "xla" not in adapter.options)

table(layer_norm="tf.keras.ops.layer_normalization(x, gamma, beta, axis, eps)")


@bind("rms_norm", "tf.keras.ops.rms_normalization")
def rms_norm(x: Native, gamma: Native, axis: Axis, eps: float | None) -> Native:
    order, back, lengths = axes_last(x.shape, axis)  # the scale is lined up with the last axes
    y = tf.keras.ops.rms_normalization(
        tf.transpose(x, order), gamma, list(range(-len(lengths), 0)), rms_eps(eps, x.dtype)
    )
    return tf.transpose(y, back)


@bind("group_norm", "tf.keras.layers.GroupNormalization")
def group_norm(x: Native, gamma: Native, beta: Native, num_groups: int, eps: float, channels_last: bool) -> Native:
    layer = tf.keras.layers.GroupNormalization(
        num_groups, -1 if channels_last else 1, eps, center=False, scale=False, dtype=x.dtype.name
    )
    layer.build(x.shape)  # without variables of its own, so that it can take these tensors
    layer.scale, layer.gamma, layer.center, layer.beta = gamma is not None, gamma, beta is not None, beta
    return layer(x)


@bind("instance_norm", "tf.keras.layers.GroupNormalization")
def instance_norm(x: Native, gamma: Native, beta: Native, eps: float, channels_last: bool) -> Native:
    return group_norm(x, gamma, beta, -1, eps, channels_last)


@bind("l2_normalize", "tf.math.l2_normalize")
def l2_normalize(x: Native, axis: Axis, eps: float) -> Native:
    return tf.math.l2_normalize(x, axis, eps * eps)  # its epsilon bounds the squared norm
