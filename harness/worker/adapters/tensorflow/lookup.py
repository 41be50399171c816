from __future__ import annotations

from typing import Any

import tensorflow as tf

from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.tensorflow import bind
from harness.worker.windows import axis_pairs


@bind("pad", "tf.pad")
def pad(x: Native, pad: Any, mode: str, value: float) -> Native:
    if mode in ("replicate", "circular") or min(pad, default=0) < 0:
        raise Unsupported("pad neither replicates, wraps nor crops")
    return tf.pad(x, tf.reshape(tf.constant(axis_pairs(pad, len(x.shape)), tf.int32), [-1, 2]), mode, value)


@bind("embedding", "tf.nn.embedding_lookup")
def embedding(indices: Native, weight: Native, padding_idx: int | None, scale_grad_by_freq: bool) -> Native:
    if padding_idx is not None or scale_grad_by_freq:
        raise Unsupported("embedding_lookup has neither padding_idx nor scale_grad_by_freq")
    return tf.nn.embedding_lookup(weight, indices)
