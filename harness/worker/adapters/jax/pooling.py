from __future__ import annotations

from typing import Any

import jax
import jax.numpy as jnp

from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.jax import adapter, bind
from harness.worker.windows import per_axis

adapter.missing_kernel += (r"VJP not implemented for select_and_gather \(MaxPool\) with window dilation",)
adapter.lacks("avg_pool2d", "adaptive_avg_pool2d", why="JAX has no average pooling; Flax divides a sum over windows")


@bind("max_pool2d", "jax.lax.reduce_window")
def max_pool2d(
    x: Native, kernel_size: Any, stride: Any, padding: Any, dilation: Any, ceil_mode: bool, channels_last: bool
) -> Native:
    if ceil_mode:
        raise Unsupported("reduce_window has no ceil_mode")

    def on_all_axes(value: Any, neutral: int) -> list[int]:
        return [neutral, *per_axis(value, 2), neutral] if channels_last else [neutral, neutral, *per_axis(value, 2)]

    return jax.lax.reduce_window(
        x,
        -jnp.inf,
        jax.lax.max,
        on_all_axes(kernel_size, 1),
        on_all_axes(kernel_size if stride is None else stride, 1),
        [(side, side) for side in on_all_axes(padding, 0)],
        window_dilation=on_all_axes(dilation, 1),
    )
