"""Products, attention, resizing and lookup."""

from __future__ import annotations

from typing import Any

import jax
import jax.numpy as jnp

from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.jax import bind
from harness.worker.adapters.jax.common import table
from harness.worker.arguments import PLAIN_LOOKUP, of_rank_4
from harness.worker.conditions import has_heads_in_batches
from harness.worker.windows import axis_pairs, output_size

table(matmul="jnp.matmul(a, b)")


@bind("attention", "jax.nn.dot_product_attention", when=has_heads_in_batches)
def attention(
    q: Native, k: Native, v: Native, mask: Native, is_causal: bool, scale: float | None, enable_gqa: bool
) -> Native:
    if v.shape[-1] != k.shape[-1]:
        raise Unsupported("jax needs as many features in v as in k")
    shape = q.shape
    q, k, v = (x.reshape(of_rank_4(x.shape)).swapaxes(1, 2) for x in (q, k, v))
    bias, mask = (None, mask) if mask is None or mask.dtype == bool else (mask, None)
    y = jax.nn.dot_product_attention(q, k, v, bias, mask, scale=scale, is_causal=is_causal)
    return y.swapaxes(1, 2).reshape(shape)


@bind("interpolate", "jax.image.resize")
def interpolate(
    x: Native,
    size: Any,
    scale_factor: Any,
    mode: str,
    align_corners: bool,
    recompute_scale_factor: bool,
    antialias: bool,
    channels_last: bool,
) -> Native:
    if mode in ("nearest", "area") or align_corners:
        raise Unsupported("resize has no align_corners, its nearest is nearest-exact, and its area splits pixels")
    sizes = output_size(x.shape[1:-1] if channels_last else x.shape[2:], size, scale_factor, recompute_scale_factor)
    shape = (x.shape[0], *sizes, x.shape[-1]) if channels_last else (*x.shape[:2], *sizes)
    return jax.image.resize(
        x, shape, {"nearest-exact": "nearest", "bicubic": "bicubic-pytorch"}.get(mode, mode), antialias
    )


@bind("pad", "jax.numpy.pad")
def pad(x: Native, pad: Any, mode: str, value: float) -> Native:
    if mode == "constant":
        return jnp.pad(x, axis_pairs(pad, x.ndim), constant_values=value)
    if min(pad, default=0) < 0:
        raise Unsupported("only constant padding crops")
    return jnp.pad(x, axis_pairs(pad, x.ndim), {"replicate": "edge", "circular": "wrap"}.get(mode, mode))


@bind(
    "pad", "jax.lax.pad", when=lambda call: call.attrs["mode"] == "constant" and min(call.attrs["pad"], default=0) < 0
)
def pad_and_crop(x: Native, pad: Any, mode: str, value: float) -> Native:
    return jax.lax.pad(x, jnp.array(value, x.dtype), [(*pair, 0) for pair in axis_pairs(pad, x.ndim)])


table(only_in_backward=PLAIN_LOOKUP, embedding="jnp.take(weight, indices, axis=0)")
