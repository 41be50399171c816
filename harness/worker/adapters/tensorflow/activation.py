from __future__ import annotations

import math

import tensorflow as tf

from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.tensorflow import bind


def _has_keras_3(_: object) -> bool:
    """Keras 2 lacks these activations, and its hard_sigmoid is another function."""
    return hasattr(tf.keras.activations, "celu")


@bind("relu", "tf.nn.relu")
def relu(x: Native) -> Native:
    return tf.nn.relu(x)


@bind("relu6", "tf.nn.relu6")
def relu6(x: Native) -> Native:
    return tf.nn.relu6(x)


@bind("leaky_relu", "tf.nn.leaky_relu")
def leaky_relu(x: Native, negative_slope: float) -> Native:
    return tf.nn.leaky_relu(x, negative_slope)


@bind("elu", "tf.nn.elu")
def elu(x: Native, alpha: float) -> Native:
    return tf.nn.elu(x)


@bind("elu", "tf.keras.activations.elu", when=lambda call: call.attrs["alpha"] != 1)
def elu_with_alpha(x: Native, alpha: float) -> Native:
    return tf.keras.activations.elu(x, alpha)


@bind("selu", "tf.nn.selu")
def selu(x: Native) -> Native:
    return tf.nn.selu(x)


@bind("celu", "tf.keras.activations.celu", when=_has_keras_3)
def celu(x: Native, alpha: float) -> Native:
    return tf.keras.activations.celu(x, alpha)


@bind("hardsigmoid", "tf.keras.activations.hard_sigmoid", when=_has_keras_3)
def hardsigmoid(x: Native) -> Native:
    return tf.keras.activations.hard_sigmoid(x)


@bind("hardswish", "tf.keras.activations.hard_silu", when=_has_keras_3)
def hardswish(x: Native) -> Native:
    return tf.keras.activations.hard_silu(x)


@bind("hardtanh", "tf.keras.activations.hard_tanh", when=_has_keras_3)
def hardtanh(x: Native, min_val: float, max_val: float) -> Native:
    if (min_val, max_val) != (-1, 1):
        raise Unsupported("hard_tanh has no min_val or max_val")
    return tf.keras.activations.hard_tanh(x)


@bind("clip", "tf.clip_by_value")
def clip(x: Native, min: float | None, max: float | None) -> Native:
    return tf.clip_by_value(x, -math.inf if min is None else min, math.inf if max is None else max)


@bind("sigmoid", "tf.math.sigmoid")
def sigmoid(x: Native) -> Native:
    return tf.math.sigmoid(x)


@bind("log_sigmoid", "tf.math.log_sigmoid")
def log_sigmoid(x: Native) -> Native:
    return tf.math.log_sigmoid(x)


@bind("softplus", "tf.math.softplus")
def softplus(x: Native, beta: float) -> Native:
    if beta != 1:
        raise Unsupported("tf.math.softplus has no beta")
    return tf.math.softplus(x)


@bind("tanh", "tf.math.tanh", storages=["dense", "coo"])
def tanh(x: Native) -> Native:
    return tf.math.tanh(x)


@bind("softsign", "tf.nn.softsign")
def softsign(x: Native) -> Native:
    return tf.nn.softsign(x)


@bind("silu", "tf.nn.silu")
def silu(x: Native) -> Native:
    return tf.nn.silu(x)


@bind("mish", "tf.keras.activations.mish")
def mish(x: Native) -> Native:
    return tf.keras.activations.mish(x)


@bind("gelu", "tf.nn.gelu")
def gelu(x: Native, approximate: str) -> Native:
    return tf.nn.gelu(x, approximate == "tanh")
