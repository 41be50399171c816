from __future__ import annotations

from typing import Any

import jax

from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.jax import bind
from harness.worker.windows import output_size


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
