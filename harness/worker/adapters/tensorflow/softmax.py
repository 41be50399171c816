from __future__ import annotations

import tensorflow as tf

from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.tensorflow import bind


@bind("softmax", "tf.nn.softmax")
def softmax(x: Native, axis: int) -> Native:
    return tf.nn.softmax(x, axis)


@bind("log_softmax", "tf.nn.log_softmax")
def log_softmax(x: Native, axis: int) -> Native:
    return tf.nn.log_softmax(x, axis)


@bind("softmax", "tf.sparse.softmax", storages=["coo"], conventions=["stored_entries_only"])
def sparse_softmax(x: Native, axis: int) -> Native:
    if len(x.shape) < 2 or axis not in (-1, len(x.shape) - 1):
        raise Unsupported("tf.sparse.softmax works along the last of two or more axes")
    return tf.sparse.softmax(x)
