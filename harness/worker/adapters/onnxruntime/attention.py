from __future__ import annotations

from harness.worker.adapter import Native
from harness.worker.adapters.onnxruntime import adapter, bind
from harness.worker.adapters.onnxruntime.node import run_node
from harness.worker.arguments import has_heads_in_batches

# Its kernel does not broadcast a mask along the queries.
adapter.missing_kernel += (r"inconsistent q_sequence_length \(between attn_mask and Q\)",)


@bind("attention", "Attention", when=has_heads_in_batches)
def attention(
    q: Native, k: Native, v: Native, mask: Native, is_causal: bool, scale: float | None, enable_gqa: bool
) -> Native:
    return run_node("Attention", q, k, v, mask, opset=23, is_causal=int(is_causal), scale=scale)
