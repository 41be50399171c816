from __future__ import annotations

import paddle.nn.functional as F

from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.paddle import bind
from harness.worker.arguments import has_heads_in_batches


@bind("attention", "paddle.nn.functional.scaled_dot_product_attention", when=has_heads_in_batches)
def attention(
    q: Native, k: Native, v: Native, mask: Native, is_causal: bool, scale: float | None, enable_gqa: bool
) -> Native:
    if is_causal and mask is not None:
        raise Unsupported("paddle takes either a mask or is_causal")
    q, k, v = (x.transpose([0, 2, 1, 3]) for x in (q, k, v))
    y = F.scaled_dot_product_attention(q, k, v, mask, is_causal=is_causal, scale=scale, enable_gqa=enable_gqa)
    return y.transpose([0, 2, 1, 3])
