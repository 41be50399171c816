"""Activations, and the layers that merge two tensors."""

from __future__ import annotations

from harness.protocol.calls import Call
from harness.worker.adapters.tensorflow.common import table

table(
    relu="tf.keras.layers.ReLU(dtype=x.dtype.name)(x)",
    relu6="tf.keras.layers.ReLU(6, dtype=x.dtype.name)(x)",
    elu="tf.keras.layers.ELU(alpha, dtype=x.dtype.name)(x)",
    softmax="tf.keras.layers.Softmax(axis, dtype=x.dtype.name)(x)",
)
table(
    missing=[r"negative_slope value of a Leaky ReLU layer cannot be None or negative"],
    leaky_relu="tf.keras.layers.LeakyReLU(negative_slope, dtype=x.dtype.name)(x)",
)

# What a layer's `activation` names. The plain mode has bound those that TensorFlow lacks.
table(
    exp="tf.keras.activations.exponential(x)",
    selu="tf.keras.activations.selu(x)",
    sigmoid="tf.keras.activations.sigmoid(x)",
    log_sigmoid="tf.keras.activations.log_sigmoid(x)",
    tanh="tf.keras.activations.tanh(x)",
    softsign="tf.keras.activations.softsign(x)",
    silu="tf.keras.activations.silu(x)",
    gelu="tf.keras.activations.gelu(x, approximate == 'tanh')",
    log_softmax="tf.keras.activations.log_softmax(x, axis)",
)
table(only={"beta": 1}, softplus="tf.keras.activations.softplus(x)")


def _are_batches_alike(call: Call) -> bool:
    """These layers line tensors of different ranks up by their batch axis, which is not how NumPy broadcasts."""
    a, b = (tensor for tensor in call.inputs.values() if tensor)
    return a.values.ndim == b.values.ndim and a.dtype == b.dtype


_MERGING = {"when": _are_batches_alike, "missing": [r"Cannot merge tensors with different batch sizes"]}
table(
    **_MERGING,
    multiply="tf.keras.layers.Multiply(dtype=a.dtype.name)([a, b])",
    maximum="tf.keras.layers.Maximum(dtype=a.dtype.name)([a, b])",
    minimum="tf.keras.layers.Minimum(dtype=a.dtype.name)([a, b])",
)
table(
    **_MERGING,
    only={"alpha": 1},
    add="tf.keras.layers.Add(dtype=a.dtype.name)([a, b])",
    subtract="tf.keras.layers.Subtract(dtype=a.dtype.name)([a, b])",
)
