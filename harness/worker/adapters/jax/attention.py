from __future__ import annotations

import jax

from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.jax import bind
from harness.worker.arguments import has_heads_in_batches


@bind("attention", "jax.nn.dot_product_attention", when=has_heads_in_batches)
def attention(
    q: Native, k: Native, v: Native, mask: Native, is_causal: bool, scale: float | None, enable_gqa: bool
) -> Native:
    if v.shape[-1] != k.shape[-1]:
        raise Unsupported("jax needs as many features in v as in k")
    q, k, v = (x.swapaxes(1, 2) for x in (q, k, v))
    bias, mask = (None, mask) if mask is None or mask.dtype == bool else (mask, None)
    return jax.nn.dot_product_attention(q, k, v, bias, mask, scale=scale, is_causal=is_causal).swapaxes(1, 2)
