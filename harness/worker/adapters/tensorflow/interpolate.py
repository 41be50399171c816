from __future__ import annotations

from typing import Any

import tensorflow as tf

from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.tensorflow import bind
from harness.worker.windows import output_size


def _size(x: Native, size: Any, scale_factor: Any, mode: str, recomputed: bool) -> list[int]:
    if len(x.shape) != 4 or mode in ("linear", "trilinear", "area"):
        raise Unsupported("TensorFlow resizes images only, and its area weighs parts of pixels")
    if x.dtype != tf.float32 and "nearest" not in mode:
        raise Unsupported(f"{mode} resizing gives float32 only")
    return output_size(x.shape[1:3], size, scale_factor, recomputed)


@bind("interpolate", "tf.image.resize", only_channels_last=True, conventions=["keys_cubic"])
def interpolate(
    x: Native,
    size: Any,
    scale_factor: Any,
    mode: str,
    align_corners: bool,
    recompute_scale_factor: bool,
    antialias: bool,
) -> Native:
    size = _size(x, size, scale_factor, mode, recompute_scale_factor)
    return tf.image.resize(x, size, mode.replace("-exact", ""), antialias=antialias)


@bind(
    "interpolate",
    "tf.compat.v1.image.resize",
    only_channels_last=True,
    when=lambda call: call.attrs["align_corners"] or call.attrs["mode"] == "nearest",
)
def interpolate_from_corners(
    x: Native,
    size: Any,
    scale_factor: Any,
    mode: str,
    align_corners: bool,
    recompute_scale_factor: bool,
    antialias: bool,
) -> Native:
    if antialias or mode == "nearest-exact":
        raise Unsupported("the resize that starts from the corners has neither antialias nor nearest-exact")
    size = _size(x, size, scale_factor, mode, recompute_scale_factor)
    return tf.compat.v1.image.resize(x, size, mode, align_corners)
