"""Give a Keras layer a case's tensors as its weights, so that gradients reach them."""

from __future__ import annotations

import tensorflow as tf

from harness.worker.adapter import Native


def with_weights(layer: Native, input_shape: Native, *weights: Native) -> Native:
    """Build the layer. In the scope that comes back, its weights are those of these that are not None, in order."""
    layer.build(tuple(input_shape))
    given = [weight for weight in weights if weight is not None]
    return tf.keras.StatelessScope([(layer.weights[position], weight) for position, weight in enumerate(given)])
