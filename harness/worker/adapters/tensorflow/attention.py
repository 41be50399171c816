from __future__ import annotations

import tensorflow as tf

from harness.worker.adapter import Native
from harness.worker.adapters.tensorflow import bind
from harness.worker.arguments import has_heads_in_batches


@bind("attention", "tf.keras.ops.dot_product_attention", when=has_heads_in_batches)
def attention(
    q: Native, k: Native, v: Native, mask: Native, is_causal: bool, scale: float | None, enable_gqa: bool
) -> Native:
    q, k, v = (tf.transpose(x, [0, 2, 1, 3]) for x in (q, k, v))
    bias, mask = (None, mask) if mask is None or mask.dtype == tf.bool else (mask, None)
    return tf.transpose(tf.keras.ops.dot_product_attention(q, k, v, bias, mask, scale, is_causal), [0, 2, 1, 3])
