from __future__ import annotations

import tensorflow as tf

from harness.worker.adapter import Native
from harness.worker.adapters.tensorflow import bind
from harness.worker.arguments import Axis, axes_last, rms_eps


@bind("layer_norm", "tf.keras.ops.layer_normalization")
def layer_norm(x: Native, gamma: Native, beta: Native, axis: Axis, eps: float) -> Native:
    return tf.keras.ops.layer_normalization(x, gamma, beta, axis, eps)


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
