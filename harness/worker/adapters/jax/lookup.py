from __future__ import annotations

from typing import Any

import jax
import jax.numpy as jnp

from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.jax import bind
from harness.worker.windows import axis_pairs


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


@bind("embedding", "jax.numpy.take")
def embedding(indices: Native, weight: Native, padding_idx: int | None, scale_grad_by_freq: bool) -> Native:
    if padding_idx is not None or scale_grad_by_freq:
        raise Unsupported("take has neither padding_idx nor scale_grad_by_freq")
    return jnp.take(weight, indices, axis=0)
