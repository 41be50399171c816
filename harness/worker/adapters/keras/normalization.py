"""Batch norm and its relatives. GroupNormalization is bound in the plain mode already."""

from __future__ import annotations

import tensorflow as tf

from harness.worker.adapter import Native
from harness.worker.adapters.tensorflow import bind
from harness.worker.adapters.tensorflow.common import table
from harness.worker.adapters.tensorflow.layer_weights import with_weights
from harness.worker.adapters.tensorflow.normalization import bind_batch_norm_layer
from harness.worker.arguments import Axis, rms_eps

bind_batch_norm_layer()


@bind("layer_norm", "tf.keras.layers.LayerNormalization")
def layer_norm(x: Native, gamma: Native, beta: Native, axis: Axis, eps: float) -> Native:
    layer = tf.keras.layers.LayerNormalization(
        axis, eps, center=beta is not None, scale=gamma is not None, dtype=x.dtype.name
    )
    with with_weights(layer, x.shape, gamma, beta):
        return layer(x)


@bind("rms_norm", "tf.keras.layers.RMSNormalization")
def rms_norm(x: Native, gamma: Native, axis: Axis, eps: float | None) -> Native:
    """The layer always has a scale, which starts as ones."""
    layer = tf.keras.layers.RMSNormalization(axis, rms_eps(eps, x.dtype), dtype=x.dtype.name)
    with with_weights(layer, x.shape, gamma):
        return layer(x)


table(only={"eps": 1e-12}, l2_normalize="tf.keras.layers.UnitNormalization(axis, dtype=x.dtype.name)(x)")
