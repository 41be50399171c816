from __future__ import annotations

import tensorflow as tf

from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.tensorflow import bind


@bind("relu", "tf.nn.relu")
def relu(x: Native) -> Native:
    return tf.nn.relu(x)


@bind("elu", "tf.nn.elu")
def elu(x: Native, alpha: float) -> Native:
    if alpha != 1:
        raise Unsupported("tf.nn.elu has no alpha")
    return tf.nn.elu(x)
