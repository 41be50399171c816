from __future__ import annotations

from typing import Any

import numpy as np

from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.onnxruntime import bind
from harness.worker.adapters.onnxruntime.node import run_node
from harness.worker.windows import output_size, per_axis


@bind("interpolate", "Resize")
def interpolate(
    x: Native,
    size: Any,
    scale_factor: Any,
    mode: str,
    align_corners: bool,
    recompute_scale_factor: bool,
    antialias: bool,
) -> Native:
    if mode == "area":
        raise Unsupported("Resize has no area mode")
    scales = sizes = None
    if scale_factor is not None and size is None and not recompute_scale_factor and not align_corners:
        scales = np.array([1, 1, *per_axis(scale_factor, x.ndim - 2)], np.float32)
    else:  # its aligned corners are those of the scaled length, not of the whole pixels in it
        recomputed = recompute_scale_factor or (align_corners and size is None)
        sizes = np.array([*x.shape[:2], *output_size(x.shape[2:], size, scale_factor, recomputed)], np.int64)
    coordinates = "align_corners" if align_corners else "asymmetric" if mode == "nearest" else "half_pixel"
    return run_node(
        "Resize",
        x,
        None,
        scales,
        sizes,
        mode="nearest" if "nearest" in mode else "cubic" if mode == "bicubic" else "linear",
        coordinate_transformation_mode=coordinates,
        nearest_mode="floor" if mode == "nearest" else "round_prefer_ceil",
        cubic_coeff_a=-0.5 if antialias else -0.75,
        exclude_outside=int(antialias),
        antialias=int(antialias),
    )
